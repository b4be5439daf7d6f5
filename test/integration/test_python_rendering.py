"""`detect.blur`, `crop`, `draw` and `Tracker`, against the program."""

import numpy as np
import pytest
from PIL import Image

from support import ASTRONAUT, import_package, run

detect = import_package()
pytestmark = pytest.mark.usefixtures("in_scratch_folder")


@pytest.fixture(scope="module")
def rgb():
    return np.asarray(Image.open(ASTRONAUT).convert("RGB"))[:256, 100:356]


@pytest.fixture(scope="module")
def faces(rgb):
    return detect.faces(rgb, landmarks=True)


@pytest.mark.parametrize("flags, render", [
    (["--blur"], detect.blur),
    (["--blur-style", "mosaic", "--blur-shape", "rectangle", "--pad", "5%", "--blur"],
     lambda image, boxes: detect.blur(image, boxes, "mosaic", "rectangle", "5%")),
    (["--draw"], detect.draw),
    (["--crop"], lambda image, boxes: detect.crop(image, boxes[0])),
    (["--crop-size", "40x30", "--pad", "10%", "--crop"],
     lambda image, boxes: detect.crop(image, boxes[0], (40, 30), 10)),
    (["--align", "--crop"], lambda image, boxes: detect.crop(image, boxes[0], align=True))])
def test_the_pixels_are_the_programs(rgb, faces, flags, render):
    Image.fromarray(rgb).save("in.png")
    run("in.png", "--landmarks", "-o", "boxes.jsonl")
    run("--boxes-from", "boxes.jsonl", *flags, "out.png")
    expected = np.asarray(Image.open("out.png"))
    assert np.array_equal(render(rgb, faces), expected)
    assert np.array_equal(np.asarray(render(Image.open("in.png"), faces)), expected)


@pytest.mark.parametrize("shape", [(40, 50), (40, 50, 1), (40, 50, 3), (40, 50, 4)])
def test_an_array_keeps_its_shape_and_is_not_changed(shape):
    image = np.full(shape, 200, np.uint8)
    blurred = detect.blur(image, np.array([[10.5, 10, 9, 5]]), style="solid", pad=0)
    assert blurred.shape == shape and (image == 200).all()
    black = np.argwhere(blurred.reshape(40, 50, -1)[..., 0] == 0)
    assert black[[0, -1]].tolist() == [[10, 10], [14, 19]]
    assert detect.crop(image, (0, 0, 20, 20), size=8).shape == (8, 8, *shape[2:])


def test_draw_uses_the_same_colors_in_a_bgr_array(rgb, faces):
    assert np.array_equal(detect.draw(rgb[..., ::-1], faces, bgr=True)[..., ::-1], detect.draw(rgb, faces))


def test_a_pil_image_comes_back_upright_and_without_exif(rgb, faces):
    exif = Image.Exif()
    exif[274] = 6
    Image.fromarray(rgb).rotate(90).save("turned.png", exif=exif)
    blurred = detect.blur(Image.open("turned.png"), faces)
    assert np.array_equal(np.asarray(blurred), detect.blur(rgb, faces)) and not blurred.getexif()


@pytest.mark.parametrize("call, error, cause", [
    (lambda image: detect.blur("a.png", []), TypeError, "PIL.Image.open"),
    (lambda image: detect.blur(image, (1, 2, 3, 4)), TypeError, "expected a Box or"),
    (lambda image: detect.blur(image, [(1, 2, -3, 4)]), ValueError, "above 0"),
    (lambda image: detect.blur(image, [], pad=0.2), ValueError, "'20%'"),
    (lambda image: detect.blur(image, [], style="fog"), ValueError, "gaussian, mosaic, solid"),
    (lambda image: detect.crop(image, (900, 0, 5, 5)), ValueError, "holds nothing"),
    (lambda image: detect.crop(image, (0, 0, 5, 5), size=10**5), ValueError, "at most 8192"),
    (lambda image: detect.crop(image, (0, 0, 5, 5), align=True), ValueError, "five distinct landmarks"),
    (lambda image: detect.Tracker(fps=0), ValueError, "fps")])
def test_bad_arguments_are_refused(rgb, call, error, cause):
    with pytest.raises(error, match=cause):
        call(rgb)


def test_a_tracker_holds_a_missed_face_and_then_ends_its_track(rgb, faces):
    tracker = detect.Tracker(hold=0.3, fps=10)
    frames = [tracker.update(rgb, boxes) for boxes in [faces, None, faces, [], faces] + [[]] * 6 + [faces]]
    assert frames[0] == faces and frames[0][0].landmarks == faces[0].landmarks
    states = [[(box.track, box.held) for box in boxes] for boxes in frames]
    found, held = [(1, False)], [(1, True)]
    assert states == [found, held, found, held, found, held, held, held, [], [], [], [(2, False)]]
