"""Images and video through standard input, and Y4M files."""

import re
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from support import boxes, command, copy, need, need_plain_build, parse, record, records, run, running, y4m

pytestmark = pytest.mark.usefixtures("pictures")


@pytest.fixture
def video(pictures):
    """Its header, then frames with no face, one face and no face."""
    Image.new("L", (96, 96), 128).save("gray.png")
    return y4m("gray.png", "face.png", "gray.png")


def counts(found):
    return [(one["frame"], one["error"]["code"] if "error" in one else len(one["boxes"])) for one in found]


def test_an_image_from_standard_input():
    assert record("-", stdin=Path("face.png").read_bytes()) == {**record("face.png"), "file": "-"}
    assert boxes("/dev/stdin", stdin=Path("face.png").read_bytes()) == boxes("face.png")
    assert record("-", code=3)["error"]["code"] == "unsupported"


def test_a_video_has_a_record_for_each_frame(video):
    Path("clip").write_bytes(b"".join(video))
    copy("clip", "in/clip.Y4M")
    for source in ("clip", "in", "-"):
        assert counts(records(source, stdin=b"".join(video))) == [(0, 0), (1, 1), (2, 0)]


def test_each_frame_is_reported_before_the_next_comes(video):
    with running("-") as process:
        process.stdin.write(video[0])
        for number, frame in enumerate(video[1:]):
            process.stdin.write(frame)
            assert parse(process.stdout.readline())[0]["frame"] == number
        process.stdin.close()
        assert process.wait() == 0


def test_a_video_that_breaks_off(video):
    assert counts(records("-", stdin=b"".join(video)[:-1], code=3)) == [(0, 0), (1, 1), (2, "corrupt")]
    assert "no frames" in record("-", stdin=video[0], code=3)["error"]["message"]


def test_a_video_is_listed_once(video):
    Path("some.y4m").write_bytes(b"".join(video))
    Path("none.y4m").write_bytes(b"".join(video[:2]))
    Path("cut.y4m").write_bytes(b"".join(video)[:-1])
    assert run("some.y4m", "cut.y4m", "none.y4m", "-l", code=3).out == "some.y4m\n"
    assert run("some.y4m", "cut.y4m", "none.y4m", "-L", code=3).out == "none.y4m\n"


def test_quiet_ends_an_endless_video_at_the_first_find(video):
    with running("-", "--quiet") as process, pytest.raises(BrokenPipeError):
        process.stdin.write(b"".join(video))
        for _ in range(100000):
            process.stdin.write(video[1])
    assert process.returncode == 0


def test_a_long_video_runs_in_flat_memory():
    need_plain_build()
    Image.new("L", (640, 480)).save("black.png")
    header, frame = y4m("black.png")
    # Under `auto`, a long job loads the OpenCL driver, which takes memory once.
    with running("-", "--min-size", 400, "-j", 2, "--device", "cpu") as process:
        def peak_kib_after(frames):
            for _ in range(frames):
                process.stdin.write(frame)
                process.stdout.readline()
            return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1])

        process.stdin.write(header)
        early = peak_kib_after(50)
        assert peak_kib_after(500) < early + 8000


@pytest.mark.parametrize("pixels", ["yuv420p", "yuv444p10le", "gray"])
def test_ffmpeg(pixels):
    need("ffmpeg")
    source = ["ffmpeg", "-v", "error", "-loop", "1", "-i", "face.png", "-frames:v", "3", "-pix_fmt", pixels,
              "-strict", "-1", "-f", "yuv4mpegpipe", "-"]
    with subprocess.Popen(source, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as ffmpeg:
        assert counts(parse(subprocess.check_output(command("-"), stdin=ffmpeg.stdout))) == [
            (0, 1), (1, 1), (2, 1)]
