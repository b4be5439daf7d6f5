"""More passes and selection, together with folders, resuming, the formats and pictures."""

import csv
import io
from pathlib import Path

from PIL import Image

from support import ASTRONAUT, boxes, copy, parse, record, records, refusal, run, y4m

PORTRAIT = (114, 4, 334, 224)


def test_angles_are_counter_clockwise():
    for angle in (30, 90, 180, -90):
        Image.open(ASTRONAUT).crop(PORTRAIT).rotate(angle, Image.BICUBIC, expand=True).save("turned.png")
        found = record("turned.png", "-c", "face", "--angles", f"-30,{angle % 360}")
        (box,) = found["boxes"]
        assert box["angle"] == angle
        assert abs(2 * box["x"] + box["width"] - found["width"]) < 14


def test_parts_name_their_parent_in_every_format():
    Image.open(ASTRONAUT).crop(PORTRAIT).save("portrait.png")
    arguments = ["portrait.png", "-c", "eye", "--inside", "face", "--angles", "10"]
    found = boxes(*arguments)
    assert [found[box["parent"]]["label"] for box in found if box["label"] == "eye"] == ["face", "face"]
    rows = list(csv.DictReader(io.StringIO(run(*arguments, "--format", "csv").out)))
    assert [(row["angle"], row["parent"]) for row in rows] == [
        (str(box["angle"]), str(box.get("parent", ""))) for box in found]
    assert len(record(*arguments, "--crop", "c")["written"]) == 3


def test_selection():
    every = boxes(ASTRONAUT, "-c", "face", "-c", "eye")
    assert boxes(ASTRONAUT, "-c", "face", "-c", "eye", "--min-score", "0.8") == [
        box for box in every if box["score"] >= 0.8]
    largest = boxes(ASTRONAUT, "-c", "face", "-c", "eye", "--largest")
    assert {box["label"]: box["width"] for box in largest} == {
        label: max(box["width"] for box in every if box["label"] == label) for label in ("face", "eye")}
    assert len(largest) == 2


def test_a_thorough_run_resumes_to_the_same_bytes(pictures):
    copy("face.png", "in/a.png", "in/b.png", "in/c.png")
    run("in", "--thorough", "--blur", "b", "-o", "out.jsonl")
    whole = Path("out.jsonl").read_bytes()
    assert all(len(one["boxes"]) == 1 for one in parse(whole))
    Path("out.jsonl").write_bytes(whole[:len(whole) // 2])
    Path("b/c.png").unlink()
    assert "--thorough was on" in refusal("in", "--blur", "b", "-o", "out.jsonl", "--resume")
    run("in", "--thorough", "--blur", "b", "-o", "out.jsonl", "--resume")
    assert Path("out.jsonl").read_bytes() == whole and Path("b/c.png").exists()


def test_a_narrow_image_is_not_turned_onto_a_huge_canvas():
    Image.new("L", (60000, 24)).save("strip.pgm")
    assert record("strip.pgm", "--angles", "45", code=3)["error"]["code"] == "too_large"
    assert boxes("strip.pgm", "--angles", "90") == []


def test_a_video_after_an_image_that_takes_all_memory(pictures):
    Image.new("L", (5700, 5700)).save("large.pgm")
    Path("video.y4m").write_bytes(b"".join(y4m(*["blank.png"] * 20)))
    options = ["--pyramid", "none", "--angles", "10", "--roi", "0,0,30,30", "-j1"]
    assert len(records("face.png", "large.pgm", "video.y4m", *options)) == 22
