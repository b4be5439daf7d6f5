"""What scripts rely on. The files in released/ may grow; a changed line there breaks someone's script."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from support import ASTRONAUT, CAT, HOPPER, ROOT, commands, copy, options_in_help, run

RELEASED = Path(__file__).parent / "released"
RUNS = re.findall(r"^\$ detect (.*)\n((?:.*\n)*?)exit (\d)$", (RELEASED / "runs.txt").read_text(), re.M)


@pytest.fixture(autouse=True)
def samples():
    for photo in (ASTRONAUT, CAT, HOPPER):
        copy(photo, f"data/{photo.name}")
    Path("codec").symlink_to(ROOT / "test/data/codec")
    Path("gray.y4m").write_bytes(b"YUV4MPEG2 W32 H24 Cmono\n" + (b"FRAME\n" + bytes(32 * 24)) * 3)


def without_messages(text):
    """Their wording is for people, and may change."""
    return re.sub(r'"message":"(\\.|[^"\\])+"', '"message":"..."', text)


@pytest.mark.parametrize("arguments, output, code", RUNS, ids=[arguments for arguments, *_ in RUNS])
def test_records_and_exit_codes(arguments, output, code):
    assert without_messages(run(*shlex.split(arguments), code=int(code)).out) == output


def test_commands_and_options():
    released = {tuple(line.split()[1:]) for line in (RELEASED / "options.txt").read_text().splitlines()}
    assert released == {(*command, option) for command in [(), *((name,) for name in commands())]
                        for option in options_in_help(*command)}


def test_names_of_cascades():
    rows = [line.split() for line in run("cascades").out.splitlines()[1:]]
    assert [f"{row[0]} {row[3]}" for row in rows] == (RELEASED / "cascades.txt").read_text().splitlines()


def test_a_run_that_the_first_release_left_half_done():
    job = ("data", "gray.y4m", "codec/exif6.jpg", "-c", "face", "-c", "cat", "--min-size", "10%",
           "--scale-factor", 1.2)
    copy(RELEASED / "half.jsonl", "out.jsonl")
    copy(RELEASED / "half.jsonl.resume", "out.jsonl.resume")
    assert "4 done before" in run(*job, "-o", "out.jsonl", "--resume", "--verbose").err
    assert Path("out.jsonl").read_bytes() == run(*job).stdout


def test_a_run_with_a_video_and_pictures_that_the_first_release_left_half_done():
    shutil.copytree(RELEASED / "pictures_job", ".", dirs_exist_ok=True)
    before = {path: path.read_bytes() for path in Path("out").iterdir()}
    run("in", "--blur", "out", "-o", "job.jsonl", "--resume")
    assert Path("job.jsonl").read_bytes() == Path("whole.jsonl").read_bytes()
    assert {path: path.read_bytes() for path in before} == before and len(list(Path("out").iterdir())) == 6
