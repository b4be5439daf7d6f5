"""The files that `--review` writes. test_review_page.py operates the page in a browser."""

import json
import re
from pathlib import Path

import pytest
from PIL import Image

from support import ASTRONAUT, HOPPER, boxes, copy, record, records, refusal, run, running, tree, y4m

pytestmark = pytest.mark.usefixtures("pictures")


def read_job():
    page = Path("review/index.html").read_text()
    return json.loads(re.search(r'id="job".*?>(.*?)</script>', page, re.S)[1])


def test_the_page_has_every_record_and_a_preview_of_each():
    copy("face.png", "in/sub/face.png")
    copy("cut.png", "in/cut.png")
    Path("in/clip.y4m").write_bytes(b"".join(y4m("blank.png", "blank.png")))
    expected = records("in", "--review", "review", code=3)
    assert [photo["failure"] or photo["record"] for photo in read_job()["photos"]] == expected
    assert tree("review") == ["index.html", "previews/clip.y4m.0.jpg", "previews/clip.y4m.1.jpg",
                              "previews/sub/face.png.jpg", "strip/sub/face.png.jpg"]


def test_weak_boxes_are_limited_and_a_video_has_smaller_previews():
    row = Image.new("L", (96 * 22, 96))
    for x in range(0, row.width, 96):
        row.paste(Image.open("face.png"), (x, 0))
    row.save("row.png")
    Path("row.y4m").write_bytes(b"".join(y4m("row.png", "row.png")))
    run("row.png", "row.y4m", "-c", "face", "--min-score", "0.999", "--review", "review")
    assert [(len(entry["weak"]), Image.open(f"review/{entry['preview']}").width)
            for entry in read_job()["photos"]] == [(20, 2112), (5, 1056), (5, 1056)]


def test_it_starts_with_what_a_blur_hides_and_offers_what_was_nearly_found():
    assert "unblurred" in run(ASTRONAUT, "--review", "review").err
    assert read_job()["photos"][0]["record"]["boxes"] == boxes(ASTRONAUT, "--blur", "b")
    run("face.png", "-c", "face", "--min-score", "0.99", "--review", "review")
    (photo,) = read_job()["photos"]
    assert photo["record"]["boxes"] == []
    assert photo["weak"] == boxes("face.png", "-c", "face", "--min-neighbors", 1) != []


def test_weak_boxes_of_very_low_score_are_not_offered():
    run(HOPPER, "--review", "review")
    assert min(box["score"] for box in boxes(HOPPER, "--min-neighbors", 1)) < 0.1
    assert all(box["score"] >= 0.1 for box in read_job()["photos"][0]["weak"])


def test_a_video_starts_with_the_boxes_that_a_blur_holds():
    Image.new("L", (96, 96)).save("dark.png")
    Path("clip.y4m").write_bytes(b"".join(y4m("face.png", "face.png", "dark.png", "face.png")))
    hidden = [one["boxes"] for one in records("clip.y4m", "--blur", "b")]
    run("clip.y4m", "--review", "review")
    assert [photo["record"]["boxes"] for photo in read_job()["photos"]] == hidden and all(hidden)


def test_previews_are_bare_also_beside_a_blur_with_metadata():
    exif = Image.Exif()
    exif[0x13B] = "An artist"
    Image.open("face.png").save("a.jpg", exif=exif)
    run("a.jpg", "--review", "review", "--blur", "b", "--keep-metadata", "--picture-format", "png")
    assert not Image.open("review/previews/a.jpg").getexif()
    assert len(boxes("review/previews/a.jpg")) == 1
    assert read_job()["blurOptions"] == ["--blur", "b", "--picture-format", "png", "--keep-metadata"]


def test_the_next_command_corrects_blurred_thumbnails_and_keeps_a_video_silent():
    run("face.png", "--review", "review", "--thumbnail", "t", "--thumbnail-size", "9x9")
    assert read_job()["blurOptions"] == ["--blur", "blurred/"]
    options = ["--blur", "b", "--thumbnail", "t", "--thumbnail-size", "9x9", "--max-pixels", "9999", "--mute"]
    run("face.png", "--review", "review", *options)
    assert read_job()["blurOptions"] == options


def test_a_bad_box_leaves_the_others_on_the_page():
    valid_box = {"x": 9, "y": 8, "width": 20, "height": 30, "label": "face", "neighbors": 1, "score": 0.5}
    imported = [{"file": "face.png", "boxes": [{**valid_box, "x": 500}, valid_box]},
                {"file": "blank.png", "width": 1234, "height": 99, "boxes": [valid_box]}]
    run("--boxes-from", "-", "--review", "review", stdin=json.dumps(imported).encode(), code=3)
    entries = read_job()["photos"]
    assert [(entry["record"]["boxes"], entry["failure"]["error"]["code"]) for entry in entries] == [
        ([valid_box], "bad_region"), ([], "bad_region")]


def test_a_mistyped_input_leaves_the_page():
    run("face.png", "--review", "review")
    before = read_job()
    assert "index.html" not in run("fcae.png", "--review", "review", code=3).err
    assert read_job() == before


def test_copies_do_not_join_the_previews_of_an_earlier_run():
    run("face.png", "--no-search", "--review", "out/review")
    for directory in ("out", "out/review"):
        assert "unblurred previews of the review in out/review" in refusal("face.png", "--blur", directory)
    run("face.png", "--blur", "out/blurred")


def test_copies_do_not_join_the_previews_of_an_interrupted_run():
    with running("face.png", "-", "--no-search", "--review", "out") as process:
        process.stdout.readline()
        process.kill()
    assert tree("out") == ["previews/face.png.jpg", "strip/face.png.jpg"]
    for directory in (".", "out", "out/previews", "out/previews/sub", "out/strip/"):
        assert "unblurred previews of the review in" in refusal("blank.png", "--blur", directory)


def test_no_search_starts_with_labels_and_no_boxes():
    assert boxes("face.png", "--review", "review", "--no-search", "--label", "cat", "--label", "dog") == []
    assert read_job()["labels"] == ["cat", "dog"] and read_job()["photos"][0]["weak"] == []


def test_imported_boxes_keep_their_review():
    imported = [{**record("face.png"), "reviewed": True}, record("blank.png")]
    Path("imported.jsonl").write_text("\n".join(map(json.dumps, imported)))
    run("--boxes-from", "imported.jsonl", "--review", "review")
    assert [(photo["record"]["boxes"], photo["reviewed"]) for photo in read_job()["photos"]] == [
        (imported[0]["boxes"], True), ([], False)]


def test_only_our_own_page_is_replaced_and_previews_are_no_inputs():
    copy(HOPPER, "in/a.jpg")
    for directory in ("in/review", "in/review", "review"):
        assert len(records("in", "--no-search", "--review", directory)) == 1
    Path("review/index.html").write_text("my gallery")
    assert "--overwrite" in refusal("in", "--review", "review")
    run("in", "--no-search", "--review", "review", "--overwrite")
    assert len(read_job()["photos"]) == 1


@pytest.mark.parametrize("arguments, words", [
    ("--review blank.png", "expected a directory"),
    ("--review page.html", "expected a directory"),
    ("--review out --blur out/", "unblurred previews among"),
    ("--review out/review --blur ./out", "unblurred previews among"),
    ("--review r -o a.jsonl --resume", "--boxes-from a.jsonl --review r"),
    ("--review r -q", "would miss photos"),
    ("--no-search", "add --review"),
    ("--no-search --review r --blur b", "after the review"),
    ("--no-search --review r --yolo y", "after the review"),
    ("--no-search --review r -c eye", "options that search"),
])
def test_refusals(arguments, words):
    before = tree(".")
    assert words in refusal("face.png", *arguments.split())
    assert tree(".") == before
