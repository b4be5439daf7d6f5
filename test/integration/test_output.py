"""The output formats, the output file, and output that cannot be written."""

import csv
import fcntl
import io
import json
import os
import resource
import signal
from pathlib import Path

import pytest

from support import ROOT, SCHEMA, boxes, copy, parse, records, refusal, run, running

pytestmark = pytest.mark.usefixtures("pictures")

MIXED = ("face.png", "cut.png", "blank.png", "-c", "face", "-c", "eye")


def rows(*arguments, **options):
    text = run(*arguments, "--format", "csv", **options).stdout.decode()
    return list(csv.DictReader(io.StringIO(text, newline=""), strict=True))


@pytest.mark.parametrize("wrong", [
    {"file": "a"},
    {"file": "a", "width": 1, "height": 1, "boxes": [{"x": 0}]},
    {"file": "a", "width": 1, "height": 1, "boxes": [], "error": {"code": "corrupt", "message": "cut"}},
    {"file": "a", "error": {"code": "other", "message": "cut"}},
])
def test_the_schema_refuses_what_is_no_record(wrong):
    SCHEMA.check_schema(SCHEMA.schema)
    assert not SCHEMA.is_valid(wrong)


def test_json_is_one_array_of_the_same_records():
    assert json.loads(run(*MIXED, "--format", "json", code=3).stdout) == records(*MIXED, code=3)
    assert json.loads(run("--paths-from", "-", "--format", "json").stdout) == []


def test_csv():
    *found, cut, blank = rows(*MIXED, code=3)
    empty = dict.fromkeys(blank, "")
    assert found == [
        {**empty, "file": "face.png", "image_width": "96", "image_height": "96",
         **{key: str(value) for key, value in box.items()}, "score": f"{box['score']:.3f}"}
        for box in records(*MIXED, code=3)[0]["boxes"]]
    assert cut == {**empty, "file": "cut.png", "error": "corrupt"}
    assert blank == {**empty, "file": "blank.png", "image_width": "40", "image_height": "30"}
    assert run("--paths-from", "-", "--format", "csv").out == ",".join(empty) + "\n"


@pytest.mark.parametrize("name, cell", [
    *((name, "'" + name) for name in ("=1+1", "+1", "-1", "@A1", "\t=1", " =1")),
    *((name, name) for name in ("a,b", 'say "a"', "two\r\nlines", "a=b", "ż"))])
def test_csv_cells_are_quoted_and_defused(name, cell):
    copy("face.png", name + ".png")
    copy(ROOT / "cascades/lbpcascade_frontalface.xml", name + ".xml")
    (row,) = rows("-c", f"./{name}.xml", "--format", "csv", "--paths-from", "-", "-0",
                  stdin=(name + ".png").encode())
    assert (row["file"], row["label"]) == (cell + ".png", cell)


def test_text_has_only_the_boxes():
    result = run(*MIXED, "--format", "text", code=3)
    assert result.out.splitlines() == ["{x} {y} {width} {height} {label} face.png".format(**box)
                                       for box in boxes("face.png", "-c", "face", "-c", "eye")]
    assert result.err.startswith("detect: cut.png: ")


def test_a_warning_goes_where_the_format_has_room():
    Path("open.png").write_bytes(Path("face.png").read_bytes()[:-12])
    result = run("open.png")
    (warning,) = parse(result.stdout)[0]["warnings"]
    assert result.err == ""
    assert run("open.png", "--format", "csv").err == f"detect: open.png: {warning}\n"


def test_a_failed_file_is_in_neither_list():
    assert run(*MIXED, "-l", code=3).out == "face.png\n"
    assert run(*MIXED, "-L", code=3).out == "blank.png\n"


def test_boxes_come_by_falling_score():
    found = boxes("face.png", "-c", "eye", "-c", "face", "-c", "smile", "--min-neighbors", 1)
    assert len(found) > 3
    assert found == sorted(found, key=lambda b: (-b["score"], -b["neighbors"], b["y"], b["x"], b["width"]))


@pytest.mark.parametrize("form", ["jsonl", "json", "csv", "text"])
def test_an_output_file_is_kept_unless_forced(form):
    expected = run("face.png", "--format", form).stdout
    Path("out").touch()
    assert run("face.png", "--format", form, "-o", "out").out == ""
    assert "--force" in refusal("blank.png", "--format", form, "-o", "out")
    assert Path("out").read_bytes() == expected
    Path("out").write_bytes(expected * 2)
    run("face.png", "--format", form, "-o", "out", "--force")
    assert Path("out").read_bytes() == expected


def test_an_input_is_never_the_output():
    os.symlink("face.png", "link")
    assert "is an input too" in refusal("face.png", "-o", "link", "--force")
    assert len(boxes("face.png")) == 1


@pytest.mark.parametrize("name", ["-", "/dev/stdout", "/dev/fd/1"])
def test_other_names_of_standard_output(name):
    Path("log").write_bytes(b"before\n")
    with open("log", "ab") as log:
        run("face.png", "-o", name, stdout=log)
    assert Path("log").read_bytes() == b"before\n" + run("face.png").stdout


@pytest.mark.parametrize("arguments", [
    "face.png", "face.png -l", "face.png --format json", "--help", "cascades"])
def test_a_full_disk(arguments):
    with open("/dev/full", "wb") as full:
        assert run(*arguments.split(), stdout=full, code=3).err == (
            "detect: cannot write to standard output: No space left on device\n")


def test_a_file_that_cannot_grow_keeps_whole_records_and_resumes():
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    inputs = ["face.png"] * 20
    assert "File too large" in run(*inputs, "-o", "out", code=3, preexec_fn=limit).err
    assert 0 < len(parse(Path("out").read_bytes())) < 20
    run(*inputs, "-o", "out", "--resume")
    assert Path("out").read_bytes() == run(*inputs).stdout


def test_a_missing_output_folder():
    assert run("face.png", "-o", "no/out", code=3).err == (
        "detect: cannot write to no/out: No such file or directory\n")


def test_closed_streams():
    run("face.png", "cut.png", "-", "-o", "out", code=3, preexec_fn=lambda: (os.close(0), os.close(2)))
    assert [one["file"] for one in parse(Path("out").read_bytes())] == ["face.png", "cut.png", "-"]
    assert "cannot write to standard output" in run("face.png", code=3, preexec_fn=lambda: os.close(1)).err


def test_a_pipe_that_does_not_block():
    def shrink_and_unblock():
        fcntl.fcntl(1, fcntl.F_SETPIPE_SZ, 4096)
        os.set_blocking(1, False)

    search = ("face.png", "-c", ROOT / "test/fuzz/seeds/cascade/haar.xml", "--min-neighbors", 0)
    expected = run(*search).stdout
    assert len(expected) > 100000 and run(*search, preexec_fn=shrink_and_unblock).stdout == expected


@pytest.mark.parametrize("parent_ignores_it", [False, True])
def test_a_reader_that_leaves_ends_the_run_quietly(parent_ignores_it):
    with running(*["face.png"] * 5000, restore_signals=not parent_ignores_it) as process:
        assert parse(process.stdout.readline())
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", -signal.SIGPIPE)
