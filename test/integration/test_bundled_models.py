"""The accuracy of the project's own models on the sample images. The tolerances allow for retraining."""

import pytest

from sample_faces import ASTRONAUT_FACE, HOPPER_FACE
from support import CAT, boxes

UPRIGHT_VARIANTS = {
    "original": lambda face: face,
    "gray": lambda face: face.map_pixels(lambda image: image.convert("L")),
    "dark": lambda face: face.map_pixels(lambda image: image.point(lambda value: value // 8)),
    "small": lambda face: face.resize_face(28),
    "close-up": lambda face: face.crop_around_face(0).resize_face(700),
}
VARIANTS = {
    **UPRIGHT_VARIANTS,
    "tiny": lambda face: face.resize_face(14),
    "rotated 90": lambda face: face.rotate_90(),
    "rotated 180": lambda face: face.rotate_90().rotate_90(),
}

for_each_face = pytest.mark.parametrize("sample", [ASTRONAUT_FACE, HOPPER_FACE], ids=["astronaut", "hopper"])


@for_each_face
@pytest.mark.parametrize("variant", VARIANTS)
def test_face_cnn_locates_the_face_and_its_landmarks(sample, variant):
    face = VARIANTS[variant](sample)
    (box,) = boxes(face.save("face.ppm"), "--model", "face_cnn", "--landmarks", "--device", "cpu")
    assert box["label"] == "face" and face.compute_iou(box) > 0.7
    assert face.compute_landmark_error(box["landmarks"]) < 0.25


@for_each_face
@pytest.mark.parametrize("variant", UPRIGHT_VARIANTS)
def test_face_wild_locates_the_face(sample, variant):
    face = VARIANTS[variant](sample)
    (box,) = boxes(face.save("face.ppm"), "--model", "face_wild", "--device", "cpu")
    assert box["label"] == "face" and face.compute_iou(box) > 0.7


@pytest.mark.parametrize("model, options", [
    ("face_cnn", ()), ("face_cnn", ("--blur", "hidden.png")), ("face_wild", ())])
def test_the_cat_has_no_face(model, options):
    assert boxes(CAT, "--model", model, *options, "--device", "cpu") == []
