"""Runs the program as a user does, and checks every record that it is asked for against the schema."""

import contextlib
import importlib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
DETECT = Path(os.environ.get("DETECT", ROOT / "build/detect")).resolve()
PACKAGES = DETECT.parent / "python"
ASTRONAUT = ROOT / "data/astronaut.png"
CAT = ROOT / "data/chelsea.png"
HOPPER = ROOT / "data/grace_hopper.jpg"
SCHEMA = jsonschema.Draft202012Validator(json.loads((ROOT / "docs/record.schema.json").read_text()))

# Its field is the width of the image, of the 400 pixels of a full circle.
PANORAMA_XMP = ('<x:xmpmeta xmlns:x="adobe:ns:meta/">'
                '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
                '<rdf:Description xmlns:p="http://ns.google.com/photos/1.0/panorama/"'
                ' p:FullPanoWidthPixels="400">'
                '<p:ProjectionType>equirectangular</p:ProjectionType>'
                '<p:CroppedAreaImageWidthPixels>{}</p:CroppedAreaImageWidthPixels>'
                '</rdf:Description></rdf:RDF></x:xmpmeta>')

# Only a hang takes this long.
PATIENCE = 300
# Root reads and writes anything, unless it gives that up.
AS_PLAIN_USER = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []


def command(*arguments):
    return [os.fspath(DETECT), *(a if isinstance(a, bytes) else str(a) for a in arguments)]


def run(*arguments, code=0, stdin=b"", env=None, prefix=(), **options):
    """Runs detect and checks its exit code. The result has `stdout` as bytes, and `out` and `err` as text."""
    options.setdefault("stdout", subprocess.PIPE)
    result = subprocess.run([*prefix, *command(*arguments)], input=stdin, stderr=subprocess.PIPE,
                            env={**os.environ, **(env or {})}, timeout=PATIENCE, **options)
    result.out = os.fsdecode(result.stdout or b"")
    result.err = os.fsdecode(result.stderr)
    assert result.returncode == code, result.err
    return result


@contextlib.contextmanager
def running(*arguments, **options):
    """A run in the background, with pipes for all three streams. It is killed at the end of the block."""
    pipes = {stream: subprocess.PIPE for stream in ("stdin", "stdout", "stderr")}
    with subprocess.Popen(command(*arguments), **{"bufsize": 0, **pipes, **options}) as process:
        try:
            yield process
        finally:
            process.kill()


def parse(lines):
    """The records in some bytes of JSON lines."""
    assert lines.endswith(b"\n") or not lines
    found = [json.loads(line.decode()) for line in lines.splitlines()]
    for one in found:
        SCHEMA.validate(one)
    return found


def records(*arguments, **options):
    return parse(run(*arguments, **options).stdout)


def record(*arguments, **options):
    (only,) = records(*arguments, **options)
    return only


def boxes(*arguments, **options):
    return record(*arguments, **options)["boxes"]


def compute_iou(a, b):
    """The intersection over union of two boxes, each (left, top, right, bottom)."""
    def compute_area(left, top, right, bottom):
        return max(0, right - left) * max(0, bottom - top)
    intersection = compute_area(*map(max, a[:2], b[:2]), *map(min, a[2:], b[2:]))
    return intersection / (compute_area(*a) + compute_area(*b) - intersection)


def check_detects_annotated_objects(annotations, image_count, *options):
    """Checks that each of the first `image_count` images of an info.dat has one box, at an IoU above 0.5."""
    for line in Path(annotations).read_text().splitlines()[:image_count]:
        file_name, _, *annotation = line.split()
        x, y, width, height = map(int, annotation)
        (box,) = boxes(Path(annotations).parent / file_name, *options)
        detected = (box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"])
        assert compute_iou(detected, (x, y, x + width, y + height)) > 0.5, file_name


def files(*arguments, **options):
    return [one["file"] for one in records(*arguments, **options)]


def refusal(*arguments, **options):
    """The one line that a run says when it refuses to start."""
    result = run(*arguments, code=2, **options)
    assert result.out == "" and result.err.startswith("detect: ") and result.err.count("\n") == 1
    return result.err.removeprefix("detect: ").rstrip("\n")


def commands():
    table = run("--help").out.split("Other commands")[1].split("\n\n")[0]
    return re.findall(r"^  (\w+)", table, re.MULTILINE)


def options_in_help(*command):
    terms = re.findall(r"^  (-[\w-]+(?:, -[\w-]+)*)", run(*command, "--help").out, re.MULTILINE)
    return {name for term in terms for name in term.split(", ")}


def copy(source, *targets):
    for target in map(Path, targets):
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)


def tree(folder):
    return sorted(str(path.relative_to(folder)) for path in Path(folder).rglob("*") if path.is_file())


def y4m(*pictures):
    """The header of a gray video, and a frame for each of these files of one size."""
    images = [Image.open(picture).convert("L") for picture in pictures]
    return [b"YUV4MPEG2 W%d H%d F25:1 Cmono\n" % images[0].size, *(b"FRAME\n" + i.tobytes() for i in images)]


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")


def need_opencl():
    if "opencl:0" not in run("devices").out:
        pytest.skip("there is no OpenCL device")


def need_plain_build():
    if re.search(rb"__[at]san_init", DETECT.read_bytes()):
        pytest.skip("a sanitizer takes more memory than this test allows")


def import_package():
    """The build's Python package, which the Pythons that a test starts can import too."""
    if not PACKAGES.exists():
        pytest.skip("this build has no Python package", allow_module_level=True)
    sys.path.insert(0, str(PACKAGES))
    os.environ["PYTHONPATH"] = str(PACKAGES)
    return importlib.import_module("detect")


def import_conda_package(name, monkeypatch):
    """A package that scripts/test installs beside the program. The test is skipped if it is absent."""
    site_packages = "lib/python{}.{}/site-packages".format(*sys.version_info)
    monkeypatch.syspath_prepend(DETECT.parent / name / site_packages)
    return pytest.importorskip(name)
