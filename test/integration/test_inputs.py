"""Folders, lists, odd names and things that are no files: each input gets one record, in order."""

import base64
import os
import resource
import shutil
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image

from support import (AS_PLAIN_USER, boxes, copy, files, need_plain_build, parse, record, records, refusal,
                     run, running)

pytestmark = pytest.mark.usefixtures("pictures")

ODD_NAMES = ["a b.png", "two\nlines.png", "-dash.png", 'quote"\\.png', "tab\t\x1b[2J.png", "żółw 🐢.png",
             os.fsdecode(b"caf\xe9.png"), "x" * 251 + ".png"]


def outcomes(found):
    return {one["file"]: one["error"]["code"] if "error" in one else len(one["boxes"]) for one in found}


def name_of(one):
    return os.fsdecode(base64.b64decode(one["file_bytes"])) if "file_bytes" in one else one["file"]


def test_failures_do_not_stop_the_others():
    Path("empty.png").touch()
    Path("notes.png").write_text("not a picture")
    names = ["missing.png", "cut.png", "face.png", "empty.png", "notes.png", "/dev/zero", "", "blank.png"]
    result = run(*names, code=3)
    assert list(outcomes(parse(result.stdout)).items()) == list(zip(names, [
        "unreadable", "corrupt", 1, "unsupported", "unsupported", "unreadable", "unreadable", 0]))
    assert result.err.count("\n") == 6 and "detect: missing.png: No such file or directory\n" in result.err


def test_a_folder_is_walked_in_bytewise_order_by_extension():
    taken = ["in/10.png", "in/9.PNG", "in/Z.Jpeg", "in/a/deep/er.png", "in/a.png", "in/é.png"]
    copy("face.png", *taken, "in/.hidden.png", "in/._a.png", "in/.git/x.png", "in/notes.txt", "in/png")
    assert files("in") == files("in/") == taken
    assert files("./in/../in")[0] == "./in/../in/10.png"
    assert "5 hidden or other files passed over" in run("in", "--verbose").err
    assert outcomes(records("in/notes.txt", "in/.git")) == {"in/notes.txt": 1, "in/.git/x.png": 1}


def test_a_folder_without_images_says_so():
    copy("face.png", "in/notes.txt")
    result = run("in")
    assert result.out == "" and "0 images" in result.err


def test_links_and_named_pipes():
    copy("face.png", "in/real.png")
    for name, target in {"link.png": "real.png", "dangling.png": "gone", "loop.png": "loop.png", "up": "..",
                         "zero.png": "/dev/zero", "../alias": "in"}.items():
        os.symlink(target, f"in/{name}")
    os.mkfifo("in/pipe.png")
    assert outcomes(records("in", code=3)) == {
        "in/dangling.png": "unreadable", "in/link.png": 1, "in/loop.png": "unreadable", "in/real.png": 1}
    assert len(records("alias", code=3)) == 4
    assert outcomes(records("in/pipe.png", "face.png", code=3)) == {
        "in/pipe.png": "unreadable", "face.png": 1}


def test_what_may_not_be_read():
    copy("face.png", "in/a/x.png", "in/b/x.png", "in/c.png", "in/d.png")
    modes = {"in/a": 0o000, "in/b": 0o400, "in/c.png": 0o000}
    for path, mode in modes.items():
        os.chmod(path, mode)
    found = records("in", code=3, prefix=AS_PLAIN_USER)
    for path in modes:
        os.chmod(path, 0o700)
    assert outcomes(found) == {
        "in/a": "unreadable", "in/b/x.png": "unreadable", "in/c.png": "unreadable", "in/d.png": 1}


def test_any_file_name():
    names = sorted((f"in/{name}" for name in ODD_NAMES), key=os.fsencode)
    copy("face.png", *names)
    found = records("in")
    assert [name_of(one) for one in found] == names
    assert [one["file"] for one in found if "file_bytes" in one] == ["in/caf\ufffd.png"]
    listed = run("in", "-l", "-0")
    assert listed.out == "\0".join(names) + "\0"
    assert records("--paths-from", "-", "-0", stdin=listed.stdout) == records(*names) == found
    assert run("in", "-l").out.count("\n") == len(names)


def test_a_name_cannot_steer_the_terminal():
    assert run("\x1b[2J\n.png", code=3).err == "detect: \\x1b[2J\\x0a.png: No such file or directory\n"


@pytest.mark.parametrize("content", [
    "face.png\nü b.png".encode(),
    "face.png\r\n\r\n  \r\nü b.png\r\n".encode("utf-8-sig"),
    "face.png\r\nü b.png\r\n".encode("utf-16"),
    "\ufeffface.png\nü b.png\n".encode("utf-16-be"),
    "face.png\rü b.png\r".encode(),
    "face.png \nü b.png\t\n".encode(),
])
def test_lists_as_they_are_saved(content):
    copy("blank.png", "ü b.png")
    Path("list.txt").write_bytes(content)
    assert files("--paths-from", "list.txt") == files("--paths-from", "-", stdin=content) == [
        "face.png", "ü b.png"]


def test_a_list_comes_after_the_inputs_and_names_anything():
    copy("face.png", "in/a.png", "-", "--help", "blank.png ")
    assert files("--paths-from", "-", "blank.png", stdin=b"in\n-\n--help\nblank.png \nin\n") == [
        "blank.png", "in/a.png", "-", "--help", "blank.png ", "in/a.png"]
    assert files("--paths-from", "/dev/null") == []


def test_a_list_is_worked_on_as_it_comes():
    with running("--paths-from", "-") as process:
        for name in ("face.png", "blank.png"):
            process.stdin.write(name.encode() + b"\n")
            assert parse(process.stdout.readline())[0]["file"] == name


@pytest.mark.parametrize("name, cause", [("gone", "No such"), (".", "Is a directory"), ("face.png", "NUL")])
def test_a_bad_list_is_refused_before_the_output_is_touched(name, cause):
    Path("out").write_text("precious")
    assert cause in refusal("blank.png", "--paths-from", name, "-o", "out", "--force")
    assert Path("out").read_text() == "precious"


def test_a_piped_list_that_goes_bad():
    assert "add -0" in refusal("--paths-from", "-", stdin=b"face.png\0")
    result = run("--paths-from", "-", "--format", "json", stdin=b"face.png\nblank.png\0", code=3)
    assert "add -0" in result.err and result.stdout == run("face.png", "--format", "json").stdout


def test_many_inputs_need_few_descriptors():
    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (32, 32))

    assert len(records(*["face.png"] * 200, "-j", 8, preexec_fn=limit)) == 200


def test_shards_follow_the_documented_hash_wherever_the_folder_is():
    names = [f"{number % 3}/{number}.png" for number in range(60)]
    copy("blank.png", *(f"in/{name}" for name in names))
    shutil.copytree("in", "moved/copy")

    def part_of(name):
        return (zlib.crc32(name.encode()) * 2654435761 % 2**32) * 4 >> 32

    for part in range(4):
        expected = sorted(name for name in names if part_of(name) == part)
        assert len(expected) > 5
        for folder in ("in", "moved/copy"):
            assert files(folder, "--shard", f"{part}/4") == [f"{folder}/{name}" for name in expected]
        assert files(*names[:9], "--shard", f"{part}/4", cwd="in") == [n for n in names[:9] if n in expected]


def test_a_portrait_photo_is_searched_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    upright = Image.open("face.png").crop((0, 0, 90, 96))
    upright.save("upright.png")
    upright.rotate(90, expand=True).save("phone.png", exif=exif)
    assert record("phone.png") == {**record("upright.png"), "file": "phone.png", "orientation": 6}


def test_limits():
    assert len(boxes("face.png", "--max-pixels", 96 * 96)) == 1
    assert outcomes(records("face.png", "blank.png", "--max-pixels", 96 * 96 - 1, code=3)) == {
        "face.png": "too_large", "blank.png": 0}
    stock = ("face.png", "-c", "face")
    candidates = len(boxes(*stock, "--min-neighbors", 0))
    assert len(boxes(*stock, "--max-candidates", candidates)) == 1
    assert outcomes(records(*stock, "blank.png", "--max-candidates", candidates - 1, code=3)) == {
        "face.png": "too_many_candidates", "blank.png": 0}


@pytest.mark.parametrize("side, code", [(60000, "too_large"), (15000, "corrupt")])
def test_a_small_file_that_claims_a_huge_size_takes_no_memory(side, code):
    need_plain_build()
    png = Path("blank.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    Path("a.png").write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    Path("a.ppm").write_bytes(b"P6 %d %d 255\nabc" % (side, side))
    Path("a.y4m").write_bytes(b"YUV4MPEG2 W%d H%d\nFRAME\nabc" % (side, side))

    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20))

    assert outcomes(records("a.png", "a.ppm", "a.y4m", "face.png", "-j", 1, code=3, preexec_fn=limit)) == {
        "a.png": code, "a.ppm": code, "a.y4m": code, "face.png": 1}
