"""The shape of a blur, and the seam of 360-degree images."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

from support import ASTRONAUT, PANORAMA_XMP, boxes, record, refusal, run


def blur_boxes(source, labelled_boxes, *options):
    """The pixels of a PNG copy. Each box is (x, y, width, height, label)."""
    names = ("x", "y", "width", "height", "label")
    entries = [dict(zip(names, box)) for box in labelled_boxes]
    Path("boxes.json").write_text(json.dumps({"file": source, "boxes": entries}))
    run("--boxes-from", "boxes.json", "--blur", "copy.png", "--overwrite", *options)
    return np.array(Image.open("copy.png")).astype(int)


def compute_mask(width, height, pad):
    """The formula of the manual."""
    padded_width, padded_height = (length + 2 * (length * pad // 100) for length in (width, height))
    corner = max(width / padded_width, height / padded_height)
    if corner == 1:
        return np.ones((padded_height, padded_width))
    inner = (corner + 2) / 3
    exponent = max(2, 1 / np.log2(inner / corner))
    u, v = (abs((2 * np.arange(length) + 1) / length - 1) ** exponent
            for length in (padded_width, padded_height))
    t = np.clip((1 - (u + v[:, None]) ** (1 / exponent)) / (1 - inner), 0, 1)
    return t * t * (3 - 2 * t)


@pytest.mark.parametrize("width, height, pad",
                         [(50, 60, 20), (41, 17, 60), (70, 80, 2), (4, 30, 20), (30, 30, 0)])
def test_an_ellipse_follows_the_manual_and_hides_the_whole_box(width, height, pad):
    Image.new("L", (120, 120), 255).save("white.png")
    pixels = blur_boxes("white.png", [(30, 20, width, height, "face")],
                        "--blur-style", "solid", "--pad", f"{pad}%")
    mask = compute_mask(width, height, pad)
    left, top = 30 - width * pad // 100, 20 - height * pad // 100
    expected = np.full((120, 120), 255.0)
    expected[top:top + mask.shape[0], left:left + mask.shape[1]] -= 255 * mask
    assert abs(pixels - expected).max() <= 0.51
    assert not pixels[20:20 + height, 30:30 + width].any()


def test_the_label_selects_the_shape_unless_the_option_does():
    Image.new("L", (120, 60), 255).save("white.png")

    def get_corners(*options):
        pixels = blur_boxes("white.png", [(10, 10, 30, 30, "face"), (70, 10, 30, 30, "plate")],
                            "--blur-style", "solid", *options)
        return pixels[4, 4], pixels[4, 64]
    assert get_corners() == (255, 0)
    assert get_corners("--blur-shape", "rectangle") == (0, 0)
    assert get_corners("--blur-shape", "ellipse") == (255, 255)
    assert "needs --blur" in refusal("white.png", "--blur-shape", "ellipse")


def test_a_soft_edge_does_not_reveal_invisible_colors():
    copies = []
    for hidden_color in (0, 255):
        Image.new("RGBA", (50, 50), (hidden_color, 0, 0, 0)).save("clear.png")
        copies.append(blur_boxes("clear.png", [(10, 10, 30, 30, "face")], "--blur-style", "solid"))
    assert np.array_equal(*copies) and len(np.unique(copies[0][..., 3])) > 5


def save_panorama(path, shift, cropped_width=400):
    """400x200 pixels with one face, about 50 pixels wide, whose center is in column `shift`."""
    image = Image.new("RGB", (400, 200), "gray")
    image.paste(Image.open(ASTRONAUT).convert("RGB").crop((96, 0, 352, 256)).resize((128, 128)), (136, 30))
    info = PngImagePlugin.PngInfo()
    info.add_itxt("XML:com.adobe.xmp", PANORAMA_XMP.format(cropped_width))
    Image.fromarray(np.roll(np.array(image), shift - 200, axis=1)).save(path, pnginfo=info)


@pytest.mark.parametrize("shift, box_count", [(0, 2), (-12, 2), (12, 2), (40, 1), (-40, 1)])
def test_a_face_at_the_seam_is_found_once_and_hidden_whole(shift, box_count):
    save_panorama("a.png", shift)
    found = record("a.png", "--largest", "--blur", "copy.png", "--blur-style", "solid")["boxes"]
    assert len(found) == box_count and all(0 <= box["x"] <= 400 - box["width"] for box in found)
    assert len(boxes("a.png", "--min-score", "0.6")) == box_count
    assert not np.roll(np.array(Image.open("copy.png")), 200 - shift, axis=1)[72:108, 183:217].any()


def test_a_partial_panorama_has_no_seam():
    save_panorama("a.png", 0, cropped_width=300)
    assert blur_boxes("a.png", [(0, 50, 40, 40, "face")], "--blur-style", "solid")[70, -1].any()


@pytest.mark.parametrize("style", ["gaussian", "mosaic"])
def test_a_blur_across_the_seam_equals_one_in_the_middle(style):
    save_panorama("middle.png", 200)
    middle = blur_boxes("middle.png", [(175, 60, 50, 60, "face")], "--blur-style", style)
    save_panorama("seam.png", 10)
    parts = [(0, 60, 35, 60, "face"), (385, 60, 15, 60, "face")]
    assert np.array_equal(blur_boxes("seam.png", parts, "--blur-style", style), np.roll(middle, -190, axis=1))


@pytest.mark.parametrize("extension", ["jpg", "png", "webp"])
def test_a_copy_keeps_the_projection(extension):
    save_panorama("a.png", 0)
    blur_boxes("a.png", [])
    run("--boxes-from", "boxes.json", "--blur", f"first.{extension}")
    pixels = blur_boxes(f"first.{extension}", [(0, 50, 40, 40, "face")], "--blur-style", "solid")
    assert not pixels[70, -1].any()
