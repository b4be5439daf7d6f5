"""Progress, the summary and Ctrl-C."""

import contextlib
import json
import os
import re
import signal

import pytest

from support import copy, parse, run, running, y4m

pytestmark = pytest.mark.usefixtures("pictures")

CLEAR = b"\r\x1b[K"


def take_ctrl_c():
    """A shell's background job would pass on that it ignores the signal."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextlib.contextmanager
def on_terminal(*arguments, stream="stderr"):
    """A run whose `stream` is a terminal, and a function that waits for all that this shows."""
    screen, line = os.openpty()

    def shown():
        text = b""
        with contextlib.suppress(OSError):
            while part := os.read(screen, 4096):
                text += part
        return text

    with running(*arguments, **{stream: line}) as process:
        os.close(line)
        yield process, shown
    os.close(screen)


@pytest.fixture
def many(pictures):
    copy("blank.png", "in/a.png", "in/b.png", "in/notes.txt")
    copy("face.png", "in/face.png")


def test_a_terminal_shows_a_summary(many):
    """progress_test.cpp tests the progress line, with an injected clock."""
    with on_terminal("in") as (process, shown):
        assert process.stdout.read() == run("in").stdout
        summary = shown().split(CLEAR)[-1]
    assert re.fullmatch(rb"detect: 3 images in [\d.]+ s: 1 with something found, 0 failed; "
                        rb"1 hidden or other files? passed over\r\n", summary)


def test_a_pipe_shows_no_summary(many):
    assert run("in").err == ""


def test_one_image_needs_no_summary():
    with on_terminal("face.png") as (process, shown):
        assert shown() == b""


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("form", ["jsonl", "json"])
def test_an_interrupted_run_leaves_whole_records(stop, form):
    inputs = ["face.png"] * 5000
    with running(*inputs, "--min-neighbors", 0, "--format", form, preexec_fn=take_ctrl_c) as process:
        text = process.stdout.read(100)
        process.send_signal(stop)
        text += process.stdout.read()
        assert (process.stderr.read(), process.wait()) == (b"", -stop)
    assert 0 < len(parse(text) if form == "jsonl" else json.loads(text)) < len(inputs)


def test_an_interrupted_video_is_in_neither_list():
    header, frame = y4m("blank.png")
    with running("-", "-L", preexec_fn=take_ctrl_c) as process:
        process.stdin.write(header + frame * 1000)
        process.send_signal(signal.SIGINT)
        assert (process.stdout.read(), process.wait()) == (b"", -signal.SIGINT)


def test_nohup_is_honoured():
    def nohup():
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    with running("--paths-from", "-", preexec_fn=nohup) as process:
        for _ in range(2):
            process.stdin.write(b"face.png\n")
            assert parse(process.stdout.readline())
            process.send_signal(signal.SIGHUP)
        process.stdin.close()
        assert process.wait() == 0


@pytest.mark.parametrize("options", ["--format jsonl", "--format json", "--format coco", "--format csv",
                                     "--format text", "--count", "--count --format csv", "-l"])
def test_a_terminal_gets_no_control_characters(options):
    name = "\x1b[31m\x9b\x7f\t\r\nż€"
    copy("face.png", f"{name}.png")
    job = (f"{name}.png", "-c", "face_lbp", "--label", name.replace("\n", ""), *options.split())
    with on_terminal(*job, stream="stdout") as (_, shown):
        text = shown().decode().replace("\r\n", "\n")
    assert "ż€" in text and "\nż" not in text and not re.search("[\0-\t\v-\x1f\x7f-\x9f]", text)
    if options == "--format json":
        assert json.loads(text)[0]["file"] == f"{name}.png"
