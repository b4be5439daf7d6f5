"""--draw, --crop, --blur and --boxes-from."""

import json
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from support import ASTRONAUT, HOPPER, boxes, copy, record, records, refusal, run, tree, y4m

pytestmark = pytest.mark.usefixtures("pictures")


def edges(box, pad=0):
    dx, dy = box["width"] * pad // 100, box["height"] * pad // 100
    return box["x"] - dx, box["y"] - dy, box["x"] + box["width"] + dx, box["y"] + box["height"] + dy


def changed(a, b):
    return ImageChops.difference(Image.open(a).convert("RGB"), Image.open(b).convert("RGB")).getbbox()


def test_pictures_change_no_box_and_are_named_in_the_record():
    found = record(HOPPER, "--draw", "d", "--crop", "c", "--blur", "b")
    assert found["boxes"] == boxes(HOPPER)
    assert found["written"] == ["d/grace_hopper.jpg", "c/grace_hopper.0.jpg", "b/grace_hopper.jpg"]
    assert {Image.open(path).format for path in found["written"]} == {"JPEG"}


def test_a_crop_is_the_box_and_a_sized_one_is_not_stretched():
    found = record("face.png", "--crop", "c")
    expected = Image.open("face.png").crop(edges(found["boxes"][0]))
    assert Image.open("c/face.0.png").tobytes() == expected.tobytes()
    record("face.png", "--crop", "sized", "--pad", "10%", "--crop-size", "30x40")
    assert Image.open("sized/face.0.png").size == (30, 40)


@pytest.mark.parametrize("style", ["gaussian", "mosaic", "solid"])
def test_blur_hides_the_face_and_changes_nothing_else(style):
    found = record(ASTRONAUT, "--largest", "--blur", "b", "--blur-style", style,
                   "--blur-shape", "rectangle")
    assert changed(ASTRONAUT, "b/astronaut.png") == edges(found["boxes"][0], 20)
    assert boxes("b/astronaut.png", "--roi", "100,0,250,250") == []


def test_images_without_boxes_are_written_and_failed_ones_are_not():
    records("blank.png", "cut.png", "--draw", "d", "--blur", "b", "--crop", "c", code=3)
    assert (tree("d"), tree("b"), tree("c")) == (["blank.png"], ["blank.png"], [])


def test_pictures_are_upright_and_carry_no_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "a camera's make"
    Image.open(HOPPER).rotate(90, expand=True).save("phone.jpg", exif=exif)
    assert record("phone.jpg", "--blur", "b")["orientation"] == 6
    assert Image.open("b/phone.jpg").size == Image.open(HOPPER).size
    assert b"make" not in Path("b/phone.jpg").read_bytes()


def test_names_follow_the_folder_and_the_format():
    copy("face.png", "in/sub/a.PNG", "in/really-png.jpg")
    Image.open("face.png").save("in/b.bmp")
    Path("in/c.y4m").write_bytes(b"".join(y4m("face.png", "face.png")))
    records("in", "--draw", "in/out", "--crop", "c")
    assert tree("in/out") == ["b.bmp.png", "c.y4m.0.png", "c.y4m.1.png", "really-png.jpg.png", "sub/a.PNG"]
    assert tree("c")[:3] == ["b.bmp.0.png", "c.y4m.0.0.png", "c.y4m.1.0.png"]
    assert len(records("in", "--draw", "in/out")) == 5


def test_names_never_collide_whatever_the_shard():
    inputs = ["x/a.png", "y/a.png", "z/a.png", "b.bmp", "b.bmp.png"]
    copy("face.png", *inputs)
    whole = [one["written"][0] for one in records(*inputs, "--draw", "d")]
    assert whole[0] == "d/a.png" and len(set(whole)) == len(inputs)
    parts = [one for shard in range(3) for one in records(*inputs, "--draw", "d", "--shard", f"{shard}/3")]
    assert sorted(one["written"][0] for one in parts) == sorted(whole)


def test_no_picture_replaces_an_input():
    copy("face.png", "x/a.png")
    copy("blank.png", "d/a.png")
    first, _ = records("x/a.png", "d/a.png", "--draw", "d")
    assert first["written"] != ["d/a.png"]
    assert Path("d/a.png").read_bytes() == Path("blank.png").read_bytes()
    assert "both an input and a directory for images" in refusal("x", "--blur", "./x/")


def test_a_picture_that_cannot_be_written_is_that_inputs_error():
    Path("d/face.png").mkdir(parents=True)
    failed, fine = records("face.png", "blank.png", "--draw", "d", code=3)
    assert failed["error"]["code"] == "write_failed" and "d/face.png" in failed["error"]["message"]
    assert tree("d") == ["blank.png"] and fine["written"] == ["d/blank.png"]


@pytest.mark.parametrize("save", [
    lambda one: json.dumps(one) + "\n",
    lambda one: "\ufeff" + json.dumps([one], indent=2).replace("\n", "\r\n"),
    lambda one: "\n" + json.dumps(one, indent=1) + "\n\n",
])
def test_corrected_boxes_are_used_however_they_were_saved(save):
    given = {"file": "./face.png", "boxes": [{"x": 70, "y": -5, "width": 40.0, "height": 25}]}
    Path("boxes.json").write_bytes(save(given).encode())
    record("--boxes-from", "boxes.json", "--blur", "b", "--pad", "0", "--blur-style", "solid")
    assert changed("face.png", "b/face.png") == (70, 0, 96, 20)


def test_given_boxes_make_the_same_pictures_as_a_search():
    Path("boxes.jsonl").write_bytes(run("face.png", "--draw", "searched").stdout)
    record("face.png", "--boxes-from", "boxes.jsonl", "--draw", "given")
    assert Path("given/face.png").read_bytes() == Path("searched/face.png").read_bytes()


def test_an_image_without_fitting_boxes_gets_no_picture():
    Path("boxes.jsonl").write_text('{"file":"face.png","width":50,"height":50,"boxes":[]}')
    other_size, missing = records("face.png", "blank.png", "--boxes-from=boxes.jsonl", "--blur=b", code=3)
    assert "for an image of 50x50" in other_size["error"]["message"]
    assert "no record for this image" in missing["error"]["message"]
    Path("boxes.jsonl").write_text('{"file":"face.png","boxes":[{"x":96,"y":0,"width":9,"height":9}]}')
    assert record("--boxes-from=boxes.jsonl", "--blur=b", code=3)["error"]["code"] == "bad_region"
    assert tree("b") == []


@pytest.mark.parametrize("text, cause", [
    ('{"file":"face.png","boxes":[]}\n{"file":"a","boxes":[{"x":1,"y":1,"width":5}]}', 'line 2: "height"'),
    ('{"file":"face.png","boxes":[],}', "line 1: syntax error"),
    ('{"file":"face.png"}', '"boxes"'),
    ("", "no records"),
])
def test_bad_given_boxes_are_refused_with_their_place(text, cause):
    Path("boxes.jsonl").write_text(text)
    assert cause in refusal("--boxes-from", "boxes.jsonl", "--blur", "b")


def test_options_that_would_do_nothing_are_refused():
    assert "needs --crop" in refusal("face.png", "--crop-size", "10x10")
    assert "needs --blur" in refusal("face.png", "--draw", "d", "--blur-style", "solid")
    assert "only writes images" in refusal("--boxes-from", "boxes.jsonl")


def test_several_records_for_one_image_are_taken_together():
    faces = run("face.png", "-c", "face").stdout
    Path("boxes.jsonl").write_bytes(faces + run("face.png", "-c", "smile", "--inside", "face").stdout)
    given = boxes("--boxes-from", "boxes.jsonl", "--draw", "d")
    assert [box["label"] for box in given].count("face") == 1 < len(given)
    assert not any("parent" in box for box in given)
