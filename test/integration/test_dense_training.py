"""`detect train -o FILE.safetensors`, on generated images of two classes with two keypoints."""

import json
import math
import random
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from support import boxes, compute_iou, refusal, run

JOB = ("train", "--annotations", "set/labels.json", "--mirror", "--device", "cpu")
CLASS_COLORS = {"ball": (200, 60, 50), "tile": (50, 90, 210)}


def draw_image(path, generator, class_name):
    """Returns the object's box and keypoints."""
    image = Image.new("RGB", (96, 96), tuple(generator.randrange(110, 170) for _ in range(3)))
    canvas = ImageDraw.Draw(image)
    for _ in range(4):
        end_points = [generator.randrange(96) for _ in range(4)]
        canvas.line(end_points, tuple(generator.randrange(256) for _ in range(3)), 2)
    size = generator.randrange(38, 54)
    x, y = generator.randrange(96 - size), generator.randrange(96 - size)
    draw_shape = canvas.ellipse if class_name == "ball" else canvas.rectangle
    draw_shape((x, y, x + size - 1, y + size - 1), CLASS_COLORS[class_name])
    keypoints = [(x + 0.3 * size, y + 0.35 * size), (x + 0.7 * size, y + 0.35 * size)]
    for u, v in keypoints:
        canvas.ellipse((u - 3, v - 3, u + 3, v + 3), "white")
    image.save(path)
    return [x, y, size, size], keypoints


@pytest.fixture(scope="module")
def trained_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("dense") / "set"
    directory.mkdir()
    generator = random.Random(1)
    names = list(CLASS_COLORS)
    coco = {"images": [], "annotations": [],
            "categories": [{"id": i, "name": name, "keypoints": ["right_dot", "left_dot"]}
                           for i, name in enumerate(names)]}
    for i in range(80):
        box, keypoints = draw_image(directory / f"{i}.png", generator, names[i % 2])
        coco["images"].append({"id": i, "file_name": f"{i}.png"})
        coco["annotations"].append({"image_id": i, "category_id": i % 2, "bbox": box,
                                    "keypoints": [value for point in keypoints for value in (*point, 2)]})
    (directory / "labels.json").write_text(json.dumps(coco))
    result = run(*JOB, "--steps", "250,60", "-o", "set/shapes.safetensors", cwd=directory.parent)
    (directory / "report.txt").write_text(result.err + result.out)
    return directory


@pytest.fixture(autouse=True)
def with_set(trained_directory, in_scratch_folder):
    shutil.copytree(trained_directory, "set")


@pytest.mark.parametrize("class_name", CLASS_COLORS)
def test_the_model_finds_each_class_with_its_keypoints(class_name):
    (x, y, width, height), keypoints = draw_image("new.png", random.Random(class_name), class_name)
    (box,) = boxes("new.png", "-c", "set/shapes.safetensors", "--landmarks")
    assert box["label"] == class_name
    corners = (box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"])
    assert compute_iou(corners, (x, y, x + width, y + height)) > 0.75
    assert max(map(math.dist, box["landmarks"], keypoints)) < 4


def test_the_report_is_of_the_validation_split():
    report = Path("set/report.txt").read_text()
    assert "learning 2 classes and 2 keypoints from 72 objects in 72 images" in report
    assert "and its verifier" in report and "On 8 images of the validation split" in report
    assert "Found 8 of 8 objects" in report


def test_a_time_limit_stops_at_a_checkpoint_that_resumes_to_the_same_file():
    job = (*JOB, "--steps", 6, "--class", "tile", "--initial", "set/shapes.safetensors")
    run(*job, "-o", "whole.safetensors", "-j", 1)
    assert "run again with --resume" in run(*job, "-o", "a.safetensors", "--time-limit", 0).err
    assert not Path("a.safetensors").exists()
    assert Path("a.safetensors.resume").stat().st_size < 16 << 20
    assert "--seed" in refusal(*job, "-o", "a.safetensors", "--resume", "--seed", 2)
    assert "resuming after step 1" in run(*job, "-o", "a.safetensors", "--resume", "-j", 3).err
    assert Path("a.safetensors").read_bytes() == Path("whole.safetensors").read_bytes()


def test_an_initial_model_lowers_the_loss():
    def get_loss(initial):
        log = run(*JOB, "--steps", 30, "--initial", initial, "-o", "a.safetensors", "--force",
                  "--time-limit", 600).err
        return float(re.search(r"step 30 of 30, loss ([\d.]+)", log)[1])
    assert get_loss("set/shapes.safetensors") < get_loss("none")


def test_the_report_names_the_weak_classes():
    assert "To improve it" not in Path("set/report.txt").read_text()
    report = run(*JOB, "--steps", 1, "--initial", "none", "-o", "a.safetensors").out
    assert re.search(r"- 'ball' is weak, .* It has only 3\d objects in 3\d images", report)


def test_one_example_is_enough_for_a_logo():
    logo = Image.new("RGBA", (90, 60))
    ImageDraw.Draw(logo).polygon([(0, 59), (45, 0), (89, 59), (45, 35)], (20, 220, 40, 255))
    logo.save("arrow.png")
    Path("backgrounds").mkdir()
    for i in range(12):
        shutil.copy(f"set/{i}.png", "backgrounds")
    result = run("train", "--examples", "arrow.png", "--backgrounds", "backgrounds", "--steps", 100,
                 "--device", "cpu", "-o", "arrow.safetensors")
    assert "with pasted examples" in result.out
    scene = Image.open("set/50.png").resize((300, 300))
    scene.paste(logo, (150, 40), logo)
    scene.save("scene.png")
    (box,) = boxes("scene.png", "-m", "arrow.safetensors")
    assert box["label"] == "arrow"
    corners = (box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"])
    assert compute_iou(corners, (150, 40, 240, 100)) > 0.6


@pytest.mark.parametrize("options, cause", [
    (("-o", "a.xml", "--steps", 5), "name the output FILE.safetensors"),
    (("-o", "a.xml"), "2 classes, and a cascade has one; name the output FILE.safetensors"),
    (("-o", "a.safetensors", "--examples", "set/0.png"), "--examples shows one class"),
    (("-o", "a.safetensors", "--window", 24), "are for a cascade"),
    (("-o", "a.safetensors", "--initial", "face"), "is a cascade"),
    (("-o", "a.safetensors", "--class", "cow"), "no class 'cow'"),
    (("-o", "set/shapes.safetensors"), "--force")])
def test_bad_options_are_refused(options, cause):
    assert cause in refusal(*JOB, *options)


def test_a_label_is_refused_for_a_model_of_several_classes():
    assert "model of 2 classes" in refusal("set/0.png", "-m", "set/shapes.safetensors", "--label", "shape")
