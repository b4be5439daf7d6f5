"""Runs the manual.

The `sh` and `python` blocks of a page run in order, in one folder with the files of `samples` below. Each
must succeed, in every command of every pipeline. A `json`, `csv` or `text` block that follows with no words
between is its exact output. Other fences, such as `console`, are not run.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from support import ASTRONAUT, CAT, DETECT, HOPPER, PATIENCE, ROOT, copy, import_package, need

BLOCK = re.compile(r"^```(sh|python)\n(.*?)^```\n(?:\n*```(?:json|csv|text)\n(.*?)^```$)?", re.M | re.S)
PAGES = [page for page in sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/*.md")])
         if BLOCK.search(page.read_text())]
INTERPRETERS = {"sh": ["bash", "-euo", "pipefail", "-c"], "python": [sys.executable, "-c"]}


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    need("ffmpeg", "jq", "parallel")
    folder = tmp_path_factory.mktemp("samples")
    for name in ("data", "cascades", "docs"):
        (folder / name).symlink_to(ROOT / name)
    for name in ("bin/detect", "build/detect", "scripts/run"):
        (folder / name).parent.mkdir()
        (folder / name).symlink_to(DETECT)
    copy(ASTRONAUT, folder / "photo.png", folder / "photos/astronaut.png")
    copy(HOPPER, folder / "photo.jpg", folder / "photos/people/grace hopper.jpg")
    copy(CAT, folder / "photos/cat.png")
    copy(ROOT / "cascades/lbpcascade_frontalface.xml", folder / "my_cascade.xml", folder / "stop_sign.xml")
    logo = Image.new("L", (64, 64), "white")
    ImageDraw.Draw(logo).pieslice((6, 6, 58, 58), 40, 320, "black")
    logo.save(folder / "logo.png")
    Image.open(HOPPER).resize((128, 150)).save(folder / "frame.png")
    subprocess.run("ffmpeg -v error -loop 1 -i frame.png -t 2 -r 3 -pix_fmt yuv420p video.mp4".split(),
                   stdin=subprocess.DEVNULL, cwd=folder, check=True)
    return folder


def check(language, code):
    environment = {**os.environ, "PATH": f"{Path('bin').absolute()}:{os.environ['PATH']}",
                   "PARALLEL_HOME": os.getcwd()}
    result = subprocess.run([*INTERPRETERS[language], code], stdin=subprocess.DEVNULL, capture_output=True,
                            env=environment, timeout=PATIENCE)
    assert result.returncode == 0, code + os.fsdecode(result.stderr)
    return os.fsdecode(result.stdout)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_page(page, samples):
    if re.search("^(import|from) detect", page.read_text(), re.M):
        import_package()
    shutil.copytree(samples, ".", symlinks=True, dirs_exist_ok=True)
    for language, code, output in BLOCK.findall(page.read_text()):
        printed = check(language, code)
        if output:
            assert printed == output, code


def test_the_examples_of_the_help(samples):
    shutil.copytree(samples, ".", symlinks=True, dirs_exist_ok=True)
    examples = check("sh", "detect --help").split("Examples:\n")[1].split("\n\n")[0]
    lines = re.findall(r"^  (\S.*?)(?:  |$)", examples, re.M)
    assert len(lines) > 3
    for line in lines:
        check("sh", line)


def anchors_of(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_every_link_leads_somewhere():
    broken = []
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("cascades/*.md")]:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            if not target.exists() or anchor and anchor not in anchors_of(target):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert not broken
