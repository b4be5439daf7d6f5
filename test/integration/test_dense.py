"""The options of a search with a dense model, on the default one. test_bundled_models.py has its accuracy."""

import csv
import json
import re
import struct
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from sample_faces import ASTRONAUT_FACE, HOPPER_FACE, get_corners
from support import (ROOT, boxes, import_conda_package, import_package, need_opencl, records, refusal, run,
                     y4m)

MODEL_PATH = ROOT / "cascades/face_cnn.safetensors"
FACE = ASTRONAUT_FACE.crop(128, 20, 320, 212)
SMALL_FACE = HOPPER_FACE.crop_around_face(0.5).resize_face(45)
CPU = ("--device", "cpu")


@pytest.fixture(autouse=True)
def input_images(in_scratch_folder):
    FACE.save("face.png")
    pair = Image.new("RGB", (300, 192), "gray")
    pair.paste(SMALL_FACE.image)
    pair.paste(FACE.image, (108, 0))
    pair.save("pair.png")


def find_boxes(path, *options):
    return boxes(path, *options, *CPU)


def find_face(*options, face=FACE):
    """Returns the only box in the image of `face`, after checking it and its landmarks against the labels."""
    (box,) = find_boxes(face.save("input.png"), "--landmarks", *options)
    assert face.compute_iou(box) > 0.7 and face.compute_landmark_error(box["landmarks"]) < 0.25
    return box


def flatten(points):
    return [value for point in points for value in point]


def read_model():
    """Returns the bundled model's header and its tensor data."""
    content = MODEL_PATH.read_bytes()
    (header_size,) = struct.unpack_from("<Q", content)
    return json.loads(content[8:8 + header_size]), content[8 + header_size:]


def serialize_model(header, data):
    text = json.dumps(header).encode()
    return struct.pack("<Q", len(text)) + text + data


def test_the_default_is_face_cnn():
    expected = find_boxes("pair.png")
    assert [box["label"] for box in expected] == ["face", "face"]
    for options in (("-m", "face_cnn"), ("--model", MODEL_PATH), ("--find", "face")):
        assert find_boxes("pair.png", *options) == expected


def test_landmarks_have_one_decimal_and_do_not_change_the_boxes():
    found = find_boxes("pair.png", "--landmarks")
    values = flatten(point for box in found for point in box.pop("landmarks"))
    assert len(values) == 20 and values == [round(value, 1) for value in values]
    assert found == find_boxes("pair.png")


def test_landmarks_need_a_model_that_has_them():
    assert "no model has any" in refusal("face.png", "-c", "face_wild", "--landmarks")
    found = find_boxes("face.png", "-c", "eye", "--find", "face", "--landmarks")
    assert {(box["label"], "landmarks" in box) for box in found} == {("face", True), ("eye", False)}


def test_landmarks_in_csv():
    Image.new("L", (40, 30)).save("blank.png")
    output = run("face.png", "blank.png", "--landmarks", "--format", "csv", *CPU).out
    face_row, blank_row = csv.DictReader(output.splitlines())
    columns = [f"landmark{number}_{axis}" for number in range(1, 6) for axis in "xy"]
    assert [float(face_row[column]) for column in columns] == flatten(find_face()["landmarks"])
    assert [blank_row[column] for column in columns] == [""] * 10


def test_landmarks_in_coco():
    coco = json.loads(run("face.png", "--landmarks", "--format", "coco", *CPU).out)
    (annotation,), (category,) = coco["annotations"], coco["categories"]
    assert annotation["keypoints"] == flatten((x, y, 2) for x, y in find_face()["landmarks"])
    assert annotation["num_keypoints"] == 5
    assert category["keypoints"] == ["right_eye", "left_eye", "nose", "right_mouth", "left_mouth"]


def test_landmarks_in_yolo():
    (box,) = find_boxes("face.png", "--landmarks", "--yolo", "labels")
    values = [float(word) for word in Path("labels/face.txt").read_text().split()]
    expected = flatten((x / FACE.image.width, y / FACE.image.height, 2) for x, y in box["landmarks"])
    assert values[5:] == pytest.approx(expected, abs=1e-4)
    data_yaml = Path("labels/data.yaml").read_text()
    assert "kpt_shape: [5, 3]" in data_yaml and "flip_idx: [1, 0, 2, 4, 3]" in data_yaml


@pytest.mark.parametrize("options", [("--format", "coco", "-o", "labels.json"), ("--yolo", "labels")])
def test_training_reads_the_written_landmarks(options):
    Path("images").mkdir()
    for index in range(16):
        FACE.crop(index, 0, 176 + index, 192).save(f"images/{index}.png")
    run("images", "--landmarks", *options, *CPU)
    result = run("train", "--annotations", options[-1], "--steps", 1, "--no-verifier", "--initial", "none",
                 "--time-limit", 0, "-o", "a.safetensors", *CPU)
    assert "1 class and 5 keypoints" in result.err


def test_draw_marks_each_landmark():
    landmarks = np.array(find_face("--draw", "dots.png")["landmarks"])
    run("face.png", "--draw", "plain.png", *CPU)
    is_changed = (np.asarray(Image.open("dots.png")) != np.asarray(Image.open("plain.png"))).any(axis=2)
    distances = np.linalg.norm(np.argwhere(is_changed)[:, None, ::-1] + 0.5 - landmarks, axis=2)
    assert distances.min(axis=0).max() < 1 and distances.min(axis=1).max() < 6


def test_landmarks_in_python():
    detect = import_package()
    expected = find_face()
    (box,) = detect.faces("face.png", landmarks=True, device="cpu")
    assert box[:4] == tuple(expected[key] for key in ("x", "y", "width", "height"))
    assert flatten(box.landmarks) == flatten(expected["landmarks"])
    (plain,) = detect.faces("face.png", device="cpu")
    assert plain == box and plain.landmarks == ()


def test_a_held_box_has_landmarks():
    frames = [FACE.crop(3 * index, 0, 176 + 3 * index, 192) for index in range(5)]
    paths = [frame.save(f"{index}.png") for index, frame in enumerate(frames)]
    frames[2].image.resize((1, 1), Image.BOX).resize(frames[2].image.size).save(paths[2])
    Path("clip.y4m").write_bytes(b"".join(y4m(*paths)))
    found = records("clip.y4m", "--track", "--landmarks", *CPU)
    for index, (frame, frame_record) in enumerate(zip(frames, found, strict=True)):
        (box,) = frame_record["boxes"]
        assert box["track"] == 1 and box.get("held", False) == (index == 2)
        assert frame.compute_iou(box) > 0.7 and frame.compute_landmark_error(box.pop("landmarks")) < 0.25
    assert found == records("clip.y4m", "--track", *CPU)


def test_boxes_from_keeps_landmarks():
    run("face.png", "--landmarks", "-o", "boxes.jsonl", "--draw", "expected.png", "--yolo", "expected", *CPU)
    assert boxes("--boxes-from", "boxes.jsonl", "--draw", "actual.png") == [find_face()]
    assert Image.open("actual.png").tobytes() == Image.open("expected.png").tobytes()
    coco = json.loads(run("--boxes-from", "boxes.jsonl", "--format", "coco", "--yolo", "actual").out)
    assert coco["annotations"][0]["keypoints"] == flatten((x, y, 2) for x, y in find_face()["landmarks"])
    assert Path("actual/face.txt").read_text() == Path("expected/face.txt").read_text()


def test_find_refuses_an_unknown_object():
    assert "no bundled model finds 'giraffe'; choose from: face" in refusal("face.png", "--find", "giraffe")


def test_find_does_not_repeat_a_named_model():
    assert find_boxes("pair.png", "--find", "face", "--model", "face_cnn") == find_boxes("pair.png")


@pytest.mark.parametrize("options, is_expected", [
    (("-c", "face", "--blur", "out.png"), True), (("-c", "face"), False), (("--blur", "out.png"), False),
    (("-c", "eye", "--blur", "out.png"), False),
    (("-c", "face", "--find", "face", "--blur", "out.png"), False)])
def test_blur_with_a_stock_face_cascade_recommends_find(options, is_expected):
    assert ("--find face hides more" in run("face.png", *options, *CPU).err) == is_expected


def test_min_neighbors_counts_proposals():
    box = find_face()
    assert find_face("--min-neighbors", box["neighbors"] - 1) == box
    assert find_boxes("face.png", "--min-neighbors", box["neighbors"]) == []
    raw_boxes = find_boxes("face.png", "--min-neighbors", 0)
    assert sum(FACE.compute_iou(raw_box) > 0.5 for raw_box in raw_boxes) >= box["neighbors"] > 1


def test_min_neighbors_1_adds_weak_boxes_and_min_score_replaces_the_threshold():
    header, data = read_model()
    header["__metadata__"]["defaults"] = '{"min_score":0.999}'
    Path("strict.safetensors").write_bytes(serialize_model(header, data))
    strict = ("face.png", "-m", "strict.safetensors")
    (box,) = find_boxes("face.png")
    assert find_boxes(*strict) == []
    assert find_boxes(*strict, "--min-neighbors", 1)[0] == box
    assert find_boxes(*strict, "--min-score", box["score"]) == [box]
    assert find_boxes("face.png", "--min-score", box["score"] + 0.001) == []


def test_size_limits_and_largest_select_one_of_two_faces():
    (small,) = find_boxes("pair.png", "--max-size", 70)
    assert SMALL_FACE.compute_iou(small) > 0.7
    for options in (("--min-size", 70), ("--min-size", "35%"), ("--largest",)):
        (large,) = find_boxes("pair.png", *options)
        assert FACE.compute_iou({**large, "x": large["x"] - 108}) > 0.7


def test_a_region_keeps_the_coordinates_of_the_image():
    find_face("--roi", "31,17,140,160")
    (box,) = find_boxes("pair.png", "--roi", "0,0,100,192")
    assert SMALL_FACE.compute_iou(box) > 0.7


@pytest.mark.parametrize("option", ["--mirror", "--equalize", "--thorough"])
def test_other_passes_give_one_box_with_ordered_landmarks(option):
    find_face(option)


def test_angles_map_boxes_and_landmarks_back():
    assert find_face("--angles", "90,180", face=FACE.rotate_90())["angle"] in (0, 90, 180)
    raw_boxes = find_boxes("input.png", "--angles", 90, "--min-neighbors", 0, "--landmarks")
    box = next(box for box in raw_boxes if box["angle"] == 90)
    assert FACE.rotate_90().compute_iou(box) > 0.7
    assert FACE.rotate_90().compute_landmark_error(box["landmarks"]) < 0.25


def test_a_dense_model_encloses_a_cascade():
    found = find_boxes("face.png", "-c", "eye", "--inside", "face_cnn")
    (face_index,) = [index for index, box in enumerate(found) if box["label"] == "face"]
    eyes = sorted(get_corners(box) for box in found if box.get("parent") == face_index)
    for (left, top, right, bottom), (x, y) in zip(eyes, FACE.landmarks[:2], strict=True):
        assert left < x < right and top < y < bottom


def test_a_cascade_encloses_a_dense_model():
    found = find_boxes("face.png", "--label", "inner", "--inside", "face", "--landmarks")
    (inner,) = [box for box in found if box["label"] == "inner"]
    assert found[inner["parent"]]["label"] == "face"
    assert FACE.compute_iou(inner) > 0.6 and FACE.compute_landmark_error(inner["landmarks"]) < 0.25


def test_scale_factor_has_no_effect():
    assert find_boxes("pair.png", "--scale-factor", 1.9) == find_boxes("pair.png")


@pytest.mark.parametrize("pyramid", ["linear", "none"])
def test_other_pyramids_are_refused(pyramid):
    assert "needs --pyramid gaussian" in refusal("face.png", "-m", "face_cnn", "--pyramid", pyramid)


def test_review_starts_with_the_boxes_of_blur():
    run("pair.png", "--review", "review", *CPU)
    job = json.loads(re.search(r'id="job".*?>(.*?)</script>', Path("review/index.html").read_text(), re.S)[1])
    hidden = find_boxes("pair.png", "--blur", "hidden.png")
    assert job["photos"][0]["record"]["boxes"] == hidden and len(hidden) == 2


@pytest.mark.parametrize("device", ["reference", "opencl", "auto"])
def test_every_device_gives_the_same_bytes(device):
    if device == "opencl":
        need_opencl()
    search = (SMALL_FACE.save("small.jpg"), "--landmarks", "--mirror", "--min-neighbors", 1, "--device")
    expected = run(*search, "cpu").out
    assert '"landmarks"' in expected
    assert run(*search, device, env={"POCL_WORK_GROUP_SPECIALIZATION": "0"}).out == expected


def test_invalid_files_are_refused():
    header, data = read_model()
    foreign_header = {"weight": {"dtype": "F32", "shape": [1], "data_offsets": [0, 4]}}
    later_header = {**header, "__metadata__": {**header["__metadata__"], "detect_version": "99"}}
    for content, cause in [
            (b"", "empty"), (serialize_model(header, data[:-100]), "ends before its data"),
            (serialize_model(header, data)[:100], "header"), (serialize_model(later_header, data), "newer"),
            (serialize_model(foreign_header, bytes(4)), "detect_version")]:
        Path("bad.safetensors").write_bytes(content)
        message = refusal("face.png", "-m", "bad.safetensors")
        assert "bad.safetensors" in message and cause in message


def test_the_safetensors_package_opens_the_model(monkeypatch):
    safetensors = import_conda_package("safetensors", monkeypatch)
    with safetensors.safe_open(MODEL_PATH, "numpy") as model:
        assert json.loads(model.metadata()["classes"]) == ["face"]
        assert {(name.split(".")[-1], model.get_tensor(name).dtype.name) for name in model.keys()} == {
            ("weight", "int8"), ("bias", "int32")}
