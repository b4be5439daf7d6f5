"""Cascade files as people have them, and the files that get named in their place."""

import gzip
import os
from pathlib import Path

import pytest

from support import AS_PLAIN_USER, ROOT, boxes, copy, refusal, run

pytestmark = pytest.mark.usefixtures("pictures")

XML = (ROOT / "cascades/lbpcascade_frontalface.xml").read_text()
SMALL = (ROOT / "test/fuzz/seeds/cascade/haar.xml").read_text()

FORMS = {
    "byte-order mark": XML.encode("utf-8-sig"),
    "UTF-16": XML.encode("utf-16"),
    "big-endian UTF-16": ("\ufeff" + XML).encode("utf-16-be"),
    "CRLF": XML.replace("\n", "\r\n").encode(),
    "leading blank lines": ("\n \n" + XML).encode(),
    "no declaration": XML.split("\n", 1)[1].encode(),
    "comment among numbers": XML.replace("0 -1 46", "0 -1 <!-- feature --> 46").encode(),
    "gzip": gzip.compress(XML.encode()),
}

MISTAKES = {
    "web page": (b"\n\n<!DOCTYPE html>\n<html><body><br>&lt;opencv_storage&gt;", "download the raw file"),
    "Git LFS": (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "git lfs pull"),
    "empty": (b"", "the file is empty"),
    "YAML": (b"%YAML:1.0\n---\ncascade:\n", "only XML cascades"),
    "JSON": (b'{"cascade": {}}', "only XML cascades"),
    "HOG": (SMALL.replace("HAAR", "HOG").encode(), "line 5, featureType: this is a HOG cascade"),
    "trainer's parameters": (b"<opencv_storage><params/></opencv_storage>", "use cascade.xml"),
    "cut": (XML[:20000].encode(), "truncated or corrupt"),
    "cut gzip": (FORMS["gzip"][:2000], "gzip data is cut off"),
    "rectangle": (SMALL.replace("0 2 12 8", "1 2 12 8").encode(), "features[0]/rects[0]: the rectangle"),
    "index": (SMALL.replace("0 -1 0 1.5", "0 -1 2 1.5").encode(), "line 13, stages[0]/weakClassifiers[0]"),
    "cycle": (SMALL.replace("-1 -2 0 0.125", "1 -2 0 0.125").encode(), "a cycle"),
    "NaN": (SMALL.replace("0.75", "nan").encode(), "'nan' is not a finite number"),
    "decimal comma": (SMALL.replace("0.75", "0,75").encode(), "'0,75' is not a finite number"),
    "huge window": (SMALL.replace(">12<", ">99999<").encode(), "from 3 to 1024"),
    "deep": (b"<a>" * 100000 + b"</a>" * 100000, "nested deeper than the limit of 32"),
    "gzip bomb": (gzip.compress(b"<a>" + b"0" * (1 << 20)) * 4000, "the limit of 32 MiB"),
}


def found_with(cascade):
    return [{**box, "label": None} for box in boxes("face.png", "-c", cascade)]


@pytest.mark.parametrize("form", FORMS)
def test_forms_of_one_cascade(form):
    assert FORMS[form] != XML.encode()
    Path("mine.xml").write_bytes(FORMS[form])
    assert found_with("mine.xml") == found_with("face_lbp") != []


@pytest.mark.parametrize("mistake", MISTAKES)
def test_wrong_files(mistake):
    content, cause = MISTAKES[mistake]
    Path("mine.xml").write_bytes(content)
    message = refusal("face.png", "-c", "mine.xml")
    assert message.startswith("cascade mine.xml: ") and cause in message


def test_swapped_arguments():
    Path("mine.xml").write_text(XML)
    assert "are the arguments swapped?" in refusal("mine.xml", "--cascade", "face.png")


def test_what_is_no_file():
    Path("folder.xml").mkdir()
    os.mkfifo("pipe.xml")
    Path("secret.xml").touch(mode=0)
    assert "not a regular file" in refusal("face.png", "-c", "./folder.xml")
    assert "not a regular file" in refusal("face.png", "-c", "./pipe.xml")
    assert "not a regular file" in refusal("face.png", "-c", "/dev/zero")
    assert "No such file" in refusal("face.png", "-c", "elsewhere/face.xml")
    assert "Permission denied" in refusal("face.png", "-c", "secret.xml", prefix=AS_PLAIN_USER)


def test_a_cascade_through_a_pipe():
    assert len(boxes("face.png", "-c", "/dev/stdin", stdin=XML.encode())) == 1


def test_a_mistyped_name_gets_a_suggestion():
    assert "did you mean 'face'?" in refusal("face.png", "-c", "fase")


def test_a_file_wins_over_a_bundled_name():
    copy(ROOT / "cascades/haarcascade_eye.xml", "face.xml")
    assert found_with("face.xml") == found_with("eye") != found_with("face")


def test_the_label_is_the_name_less_folder_and_extension():
    Path("models").mkdir()
    Path("models/my.face.xml.gz").write_bytes(FORMS["gzip"])
    assert boxes("face.png", "-c", "models/my.face.xml.gz")[0]["label"] == "my.face"


def test_every_listed_cascade_runs_by_both_names():
    rows = [line.split() for line in run("cascades").out.splitlines()[1:]]
    files = {row[0]: row[0] if row[3] == "-" else row[3] for row in rows}
    paths = {path.stem: path for path in (ROOT / "cascades").iterdir() if path.suffix not in ("", ".md")}
    assert set(files.values()) == paths.keys()
    for name, file in files.items():
        assert found_with(name) == found_with(paths[file].name)
