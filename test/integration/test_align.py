"""`--crop --align`, against a plain least-squares fit onto ArcFace's template."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support import ASTRONAUT, boxes, records, refusal, run

pytestmark = pytest.mark.usefixtures("in_scratch_folder")
TEMPLATE = np.array([[38.2946, 51.6963], [73.5318, 51.5014], [56.0252, 71.7366], [41.5493, 92.3655],
                     [70.7299, 92.2041]])


def compute_expected_crop(image, landmarks, size, pad):
    template = (TEMPLATE - 56) * min(size) / 112 / (1 + 2 * pad) + np.array(size) / 2
    rows = [row for x, y in landmarks for row in ([x, -y, 1, 0], [y, x, 0, 1])]
    a, b, x, y = np.linalg.lstsq(np.array(rows), template.ravel(), rcond=None)[0]
    # PIL's coordinates are those of pixel corners, and the template's are pixel indices.
    to_corners = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]])
    to_image = to_corners @ np.linalg.inv(to_corners @ [[a, -b, x], [b, a, y], [0, 0, 1]])
    # Supersampling stands in for the low-pass filter.
    factor = round(1 / np.hypot(a, b))
    coefficients = (to_image @ np.diag([1 / factor, 1 / factor, 1]))[:2].ravel()
    large = image.transform((factor * size[0], factor * size[1]), Image.AFFINE, coefficients, Image.BILINEAR)
    return np.asarray(large.resize(size, Image.LANCZOS), float)


@pytest.mark.parametrize("degrees, zoom, size, pad, max_error", [
    (0, 1, (112, 112), 0, 0.6), (25, 1, (112, 112), 0, 0.6), (-20, 1, (200, 260), 0.4, 0.8),
    (15, 4, (112, 112), 0, 2.5)])
def test_a_crop_equals_the_least_squares_warp(degrees, zoom, size, pad, max_error):
    image = Image.open(ASTRONAUT).convert("RGB").crop((70, 0, 380, 290)).rotate(degrees, Image.BICUBIC)
    (image := image.resize((zoom * image.width, zoom * image.height), Image.BICUBIC)).save("in.bmp")
    options = ["--crop-size", "{}x{}".format(*size), "--pad", f"{100 * pad}%"] if pad else []
    (box,) = boxes("in.bmp", "--largest", "--crop", "out.png", "--align", *options)
    expected = compute_expected_crop(image, box["landmarks"], size, pad)
    assert np.abs(np.asarray(Image.open("out.png")) - expected).mean() < max_error


def test_a_box_without_landmarks_fails_only_its_image():
    for name in "ab":
        Image.open(ASTRONAUT).save(f"{name}.png")
    found = records("a.png", "b.png", "--landmarks")
    del found[0]["boxes"][0]["landmarks"]
    Path("boxes.jsonl").write_text("".join(json.dumps(record) + "\n" for record in found))
    result = run("--boxes-from", "boxes.jsonl", "--crop", "out/", "--align", code=3)
    assert "a.png" in result.err and "five distinct landmarks" in result.err
    assert [Image.open(path).size for path in Path("out").iterdir()] == [(112, 112)]


@pytest.mark.parametrize("options, cause", [
    ([], "--align needs --crop"), (["--crop", "out/", "-c", "eye"], "no model has any"),
    (["--crop", "out/", "-c", "eye", "-c", "face_cnn"], "the model for 'eye' does not have")])
def test_align_is_refused_without_crops_or_landmarks(options, cause):
    assert cause in refusal(ASTRONAUT, "--align", *options)
