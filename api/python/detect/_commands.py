"""`train` and `evaluate`. Each runs the program, so that Ctrl-C stops it as cleanly as in a terminal."""

import errno
import json
import os
import pathlib
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from typing import IO, Any

from ._errors import Error, UsageError, rename_flags, warn
from ._images import Path, is_pil_image

_PROGRAM = pathlib.Path(__file__).with_name("detect")
_NOTHING_RAN = 2
_SEPARATORS = {"window": "x", "min_size": "x", "max_size": "x", "roi": ",", "angles": ","}


def train(annotations: Path | None = None, *, output: Path, **options: Any) -> pathlib.Path:
    """Makes a model as `detect train` does, and returns the path of its file, `output`.

    Its progress and its closing report go to `sys.stderr`. After Ctrl-C, `resume=True` goes on.

    Args:
        annotations: The labels of photos, in any format that detect reads.
        options: The command's other flags, such as `examples="logo.png"`, `backgrounds=["a/", "b/"]`,
            `window=(24, 24)`, `mirror=True` and `class_="cone"`.
    """
    words = _command_line({"annotations": annotations, "output": output, **options})
    if not any(word.startswith(("--annotations=", "--examples=")) for word in words):
        raise UsageError("there is nothing to learn from; give annotations, or examples and backgrounds")
    code, report, messages = _run("train", words, on_message=lambda line: print(line, file=sys.stderr))
    if code != 0:
        raise _failure(code, messages[-1:])
    print(report, end="", file=sys.stderr)
    return pathlib.Path(os.fsdecode(output))


def evaluate(annotations: Path, cascade: Path | list[Path] | None = None, **options: Any) -> dict[str, Any]:
    """Measures a detector on labelled photos, and returns the report of `detect evaluate --format json`.

    What the command would say besides, such as that an image was left out, comes as warnings.

    Args:
        annotations: The labels, in any format that detect reads.
        cascade: As for `Detector`.
        options: The command's other flags, such as `images="photos/"`, `min_size=30` and `class_="cone"`.
    """
    flags = {"annotations": os.fspath(annotations), "cascade": cascade, **options, "format": "json"}
    words = _command_line(flags)
    if cascade is not None and not any(word.startswith("--cascade=") for word in words):
        raise UsageError("a detector needs at least one cascade")
    code, report, messages = _run("evaluate", words)
    if code < 0 or not report:
        raise _failure(code, messages)
    for message in messages:
        warn(message)
    return dict(json.loads(report))


def _run(command: str, words: list[str],
         on_message: Callable[[str], None] = lambda line: None) -> tuple[int, str, list[str]]:
    """The exit code, the output and the messages."""
    messages = []
    values = [word.partition("=")[2] for word in words]
    with tempfile.TemporaryFile() as output, _start(command, words, output) as process:
        try:
            for line in process.stderr or ():
                messages.append(rename_flags(line.removeprefix("detect: ").rstrip("\n"), values))
                on_message(messages[-1])
        except BaseException:
            _stop(process)
            raise
        code = process.wait()
        output.seek(0)
        return code, output.read().decode(errors="replace"), messages


def _start(command: str, words: list[str], output: IO[bytes]) -> subprocess.Popen[str]:
    try:
        return subprocess.Popen([_PROGRAM, command, *words], stdin=subprocess.DEVNULL, stdout=output,
                                stderr=subprocess.PIPE, errors="replace")
    except OSError as error:
        if error.errno != errno.E2BIG:
            raise
        raise UsageError("so many paths do not fit a command line; name their folder instead") from None


def _stop(process: subprocess.Popen[str]) -> None:
    """A terminal's Ctrl-C has reached the program too, and a notebook's has not. SIGPIPE suits both: it ends
    the program after the file that it is writing, also as a second signal."""
    process.send_signal(signal.SIGPIPE)
    process.wait()


def _command_line(flags: Mapping[str, Any]) -> list[str]:
    return [word for keyword, value in flags.items() for word in _words(keyword, value)]


def _words(keyword: str, value: Any) -> Iterator[str]:
    flag = "--" + keyword.rstrip("_").replace("_", "-")
    dimensions = getattr(value, "ndim", None)
    if is_pil_image(value) or dimensions and dimensions > 1:
        raise TypeError(f"{keyword}: an image must be in a file; save it, and give its path")
    if dimensions == 0:
        value = value.item()  # NumPy's True is not Python's.
    if value is None or value is False:
        return
    if value is True:
        yield flag
    elif isinstance(value, Mapping):
        yield from (f"{flag}={label}={number}" for label, number in value.items())
    elif isinstance(value, (str, bytes, os.PathLike)):
        yield f"{flag}={os.fsdecode(value)}"
    elif not hasattr(value, "__iter__"):
        yield f"{flag}={value}"
    elif keyword in _SEPARATORS:
        if joined := _SEPARATORS[keyword].join(map(str, value)):
            yield f"{flag}={joined}"
    else:
        yield from (word for one in value for word in _words(keyword, one))


def _failure(code: int, messages: list[str]) -> Error:
    if code < 0:
        return Error(f"detect was ended by signal {-code}")
    return (UsageError if code == _NOTHING_RAN else Error)("\n".join(messages))
