"""Writing label files, and taking corrected ones back with --boxes-from."""

import json
import os
import shutil
from pathlib import Path

import pytest

from support import boxes, copy, record, records, refusal, run, running, tree, y4m

pytestmark = pytest.mark.usefixtures("pictures")
BOX = {"x": 1, "y": 2, "width": 3, "height": 4}
SEARCH = ("-c", "face")


def save(path, *all_records):
    Path(path).write_text("".join(json.dumps(one) + "\n" for one in all_records))


def places(found):
    return {(one["file"], one.get("frame")): [[box[key] for key in (*BOX, "label")] for box in one["boxes"]]
            for one in found}


def errors(*arguments):
    return {one["file"]: one["error"]["message"] for one in records(*arguments, code=3) if "error" in one}


@pytest.mark.parametrize("options", ["--yolo given", "--voc given", "--format coco -o given"])
def test_labels_read_back_to_the_same_boxes_and_pictures(options):
    copy("face.png", "photos/day 1/a&b.v2.png")
    copy("blank.png", "photos/a&b.v2.png")
    Path("photos/clip.y4m").write_bytes(b"".join(y4m("face.png", "face.png")))
    search = ("photos", *SEARCH, "--label", "<no>: ä")
    searched = records(*search, "--draw", "out")
    pictures = tree("out")
    for _ in range(2):
        run(*search, *options.split(), "--force")
    for inputs in (["photos"], ["--images", "photos"]):
        assert places(records("--boxes-from", "given", *inputs, "--draw", "out")) == places(searched)
    assert tree("out") == pictures


def test_a_corrected_label_file_is_kept():
    run("face.png", *SEARCH, "--yolo", "labels")
    assert tree("labels") == ["classes.txt", "data.yaml", "face.txt"]
    Path("labels/face.txt").write_text("")
    Path("labels/classes.txt").write_text("hand\nface\n")
    copy("face.png", "new.png")
    assert list(errors("face.png", "new.png", *SEARCH, "--yolo", "labels")) == ["face.png"]
    assert Path("labels/face.txt").read_text() == "" and Path("labels/new.txt").read_text().startswith("1 ")
    assert "classes.txt exists" in refusal("face.png", "-c", "eye", "--yolo", "labels")
    run("face.png", *SEARCH, "--yolo", "labels", "--overwrite")
    assert Path("labels/face.txt").read_text().startswith("0 ")


def test_images_that_would_share_a_label_file_fail():
    copy("blank.png", "in/a.png", "in/a.jpg", "in/classes.png", "in/b.png")
    failed = errors("in", "--yolo", "labels")
    assert "in/a.jpg and in/a.png" in failed["in/a.png"]
    assert set(failed) == {"in/a.jpg", "in/a.png", "in/classes.png"}
    assert tree("labels") == ["b.txt", "classes.txt", "data.yaml"]


def test_every_box_counts_and_a_doubtful_one_fails_its_image():
    def voc(name, xmax, difficult=0):
        return (f"<object><name>{name}</name><difficult>{difficult}</difficult>"
                f"<bndbox><xmin>1.5</xmin><ymin>2</ymin><xmax>{xmax}</xmax><ymax>6</ymax></bndbox></object>")

    copy("blank.png", *(f"in/{name}.png" for name in ("good", "flat", "empty", "bare")))
    Path("in/good.xml").write_text(f"<annotation>{voc('a', 4.2, difficult=1)}{voc('b', 99)}</annotation>")
    Path("in/flat.xml").write_text(f"<annotation>{voc('a', 1.5)}</annotation>")
    Path("in/empty.xml").write_text("")
    failed = errors("--boxes-from", "in", "--blur", "out")
    assert "has no area" in failed["in/flat.png"] and "no label file" in failed["in/bare.png"]
    assert "in/empty.xml is empty" in failed["in/empty.png"]
    assert tree("out") == ["good.png"]
    given = records("--boxes-from", "in/good.xml", "--blur", "out")
    assert places(given) == {("in/good.png", None): [[1, 2, 4, 4, "a"], [1, 2, 39, 4, "b"]]}
    assert len(boxes("--boxes-from", "in/good.xml", "--class", "b", "--blur", "out")) == 1


def test_voc_files_lead_back_to_unusual_names():
    names = ["in/ a.png", "in/b\\c.png", "in/d\te.png", os.fsdecode(b"in/f\xff.png")]
    copy("blank.png", *names)
    run("in", "--voc", "boxes")
    assert len(records("--boxes-from", "boxes", "--blur", "out")) == len(names)


def test_a_second_file_adds_to_the_first():
    save("one", {"file": "blank.png", "boxes": [BOX]})
    save("two", {"file": "./blank.png", "boxes": [BOX, {**BOX, "x": 9}]})
    both = boxes("--boxes-from", "one", "--boxes-from", "two", "--blur", "out")
    assert [box["x"] for box in both] == [1, 9]


def test_a_named_pipe_is_waited_for():
    os.mkfifo("pipe")
    with running("--boxes-from", "pipe", "--blur", "out") as process:
        save("pipe", {"file": "blank.png", "boxes": []})
        assert process.wait() == 0 and tree("out") == ["blank.png"]


def test_a_record_for_no_input_is_an_error():
    copy("blank.png", "in/a.png", "in/b.png", "in/c.png")
    save("given", *({"file": f"in/{name}.png", "boxes": [BOX]} for name in "abc"))
    given = ("--boxes-from", "given", "--blur", "out")
    assert len(records("in", *given, "--exclude", "b.png")) == 2
    assert sum(len(records("in", *given, "--shard", f"{i}/2")) for i in range(2)) == 3
    assert list(errors("in/a.png", "in/b.png", *given)) == ["in/c.png"]
    Path("in/b.png").unlink()
    for inputs in ("in", "", "in --exclude b.png", "in --shard 0/2", "in --shard 1/2"):
        first, *rest = records(*inputs.split(), *given, code=3)
        assert "given, line 2" in first["error"]["message"] and not any("error" in one for one in rest)


def test_a_record_for_no_frame_is_an_error():
    Path("clip.y4m").write_bytes(b"".join(y4m("blank.png")))
    for name in ("clip.y4m", "blank.png"):
        save("given", {"file": name, "boxes": []}, {"file": name, "frame": 7, "boxes": [BOX]})
        assert "for frame 7" in run("--boxes-from", "given", "--blur", "out", code=3).err


@pytest.mark.parametrize("inputs, folder", [
    ("photos", "out"), ("photos", "out/photos"), (".", "../out"), ("photos/day1 photos/day2", "out"),
    ("photos/day1/a.png photos/day2/a.png", "out"), ("photos more", "out")])
def test_corrected_pictures_replace_the_first(inputs, folder, monkeypatch):
    copy("blank.png", "work/photos/day1/a.png", "work/photos/day2/a.png", "work/more/deep/b.png")
    monkeypatch.chdir("work")
    first = records(*inputs.split(), "--blur", folder)
    for kept in (first, first[::-1], first[-1:]):
        save("given", *kept)
        again = records("--boxes-from", "given", "--blur", folder)
        assert [one["written"] for one in again] == [one["written"] for one in kept]


def test_records_without_pictures_keep_their_subfolders():
    copy("blank.png", "all/photos/day1/a.png", "all/photos/day2/a.png")
    run("all/photos", "-o", "given")
    run("--boxes-from", "given", "--blur", "out")
    assert tree("out") == ["day1/a.png", "day2/a.png"]


def test_labels_find_their_photos_beside_copies_of_them():
    copy("face.png", "photos/a.png")
    run("photos", *SEARCH, "--yolo", "labels", "--blur", "hidden")
    assert record("--boxes-from", "labels", "--blur", "hidden")["file"] == "photos/a.png"
    shutil.copytree("photos", "backup")
    assert "found twice" in errors("--boxes-from", "labels", "--blur", "hidden")["labels/a"]


def test_options_that_would_do_nothing():
    assert "needs --boxes-from" in refusal("face.png", "--class", "face")
    assert "no corners" in refusal("corners", "face.png", "--format", "coco")
    assert "only with --format jsonl" in refusal("face.png", "--format", "coco", "-o", "x", "--resume")
