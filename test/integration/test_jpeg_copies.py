"""A JPEG's copy keeps its tables and its untouched blocks, and nothing of the hidden ones."""

import io
import json
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, JpegImagePlugin

from support import ASTRONAUT, PANORAMA_XMP, need, record, records, run

BOX = (40, 36, 40, 44)
# In both, an MCU at the right and bottom edges has blocks that only pad it.
PHOTO = Image.open(ASTRONAUT).convert("RGB").crop((160, 50, 309, 183))
NOISE = Image.fromarray(np.random.default_rng(1).integers(0, 256, (133, 149, 3), dtype=np.uint8))


def write_boxes(*boxes, label="face"):
    entries = [dict(zip(("x", "y", "width", "height"), box), label=label) for box in boxes]
    Path("boxes.json").write_text(json.dumps({"file": "a.jpg", "boxes": entries}))


def copy_jpeg(*options, kind="--blur"):
    run("--boxes-from", "boxes.json", kind, "copy.jpg", "--overwrite", *options)
    return Image.open(io.BytesIO(Path("copy.jpg").read_bytes()))


def get_coding(image):
    return image.quantization, JpegImagePlugin.get_sampling(image), "progressive" in image.info, image.mode


def transcode(*options):
    need("jpegtran")
    Path("a.jpg").write_bytes(subprocess.check_output(["jpegtran", *options, "a.jpg"]))


@pytest.mark.parametrize("kind", ["--blur", "--draw"])
@pytest.mark.parametrize("options", [dict(subsampling=0, quality=100), dict(subsampling=1, optimize=True),
                                     dict(quality=30, optimize=True), dict(progressive=True)])
def test_only_the_blocks_at_a_box_change(kind, options):
    PHOTO.save("a.jpg", **options)
    source = Image.open("a.jpg")
    write_boxes()
    assert np.array_equal(copy_jpeg(kind=kind), source)
    write_boxes(BOX)
    copy = copy_jpeg(kind=kind)
    assert get_coding(copy) == get_coding(source)
    is_changed = (np.array(copy) != np.array(source)).any(axis=2)
    assert is_changed[36:80, 40:80].any() and not is_changed[98:].any() and not is_changed[:, :30].any()


@pytest.mark.parametrize("mode, subsampling", [("RGB", 0), ("RGB", 1), ("RGB", 2), ("L", 2)])
@pytest.mark.parametrize("style", ["gaussian", "mosaic", "solid"])
def test_a_blur_of_the_planes_looks_like_one_of_the_pixels(mode, subsampling, style):
    PHOTO.convert(mode).save("a.jpg", quality=95, subsampling=subsampling)
    write_boxes(BOX, (120, 110, 29, 23))
    run("--boxes-from", "boxes.json", "--blur", "copy.png", "--blur-style", style)
    difference = np.array(copy_jpeg("--blur-style", style), int) - np.array(Image.open("copy.png"))
    assert abs(difference[36:80, 40:80]).mean() < 3 and abs(difference[110:, 120:]).mean() < 3


def test_a_large_box_is_blurred_from_the_means_of_its_blocks():
    PHOTO.resize((400, 400)).save("a.jpg", quality=95, subsampling=0)
    write_boxes((70, 70, 250, 250))
    run("--boxes-from", "boxes.json", "--blur", "copy.png")
    assert abs(np.array(copy_jpeg(), int) - np.array(Image.open("copy.png"))).mean() < 1


@pytest.mark.parametrize("x", [0, 2])
def test_a_blur_continues_across_the_seam(x):
    PHOTO.save("a.jpg", quality=95)
    data = Path("a.jpg").read_bytes()
    xmp = b"http://ns.adobe.com/xap/1.0/\0" + PANORAMA_XMP.format(400).encode()
    Path("a.jpg").write_bytes(data[:2] + b"\xff\xe1" + (2 + len(xmp)).to_bytes(2, "big") + xmp + data[2:])
    write_boxes((x, 30, 60, 60), label="plate")
    copy = np.array(copy_jpeg("--blur-style", "solid").convert("L"))
    assert copy[30:90, -8:].max() < 20 and copy[30:90, :70].max() < 20 and copy[30:90, 90:120].mean() > 50


@pytest.mark.parametrize("image, quality",
                         [(PHOTO, 20), (PHOTO, 90), (NOISE, 100), (Image.new("RGB", PHOTO.size), 90)])
def test_every_entropy_coding_gives_the_same_pixels(image, quality):
    """Optimized tables lack symbols for the new blocks. libjpeg transcodes the last two codings."""
    image.save("a.jpg", quality=quality)
    write_boxes((3, 5, 21, 30), (61, 70, 88, 63), label="plate")
    for style in ("solid", "mosaic"):
        transcode()
        expected = copy_jpeg("--blur-style", style)
        for options in (["-optimize"], ["-restart", "1B"], ["-optimize", "-restart", "7B"], ["-progressive"],
                        ["-arithmetic"]):
            transcode(*options)
            assert np.array_equal(copy_jpeg("--blur-style", style), expected), options


@pytest.mark.parametrize("options", [{}, dict(subsampling=0), dict(progressive=True)])
def test_no_coefficient_of_a_hidden_block_survives(options):
    """The box ends at the corner of the image, where blocks are padded with what it hides."""
    write_boxes((96, 80, 53, 53))
    copies = set()
    for secret in (PHOTO, NOISE, Image.new("RGB", PHOTO.size)):
        image = PHOTO.copy()
        image.paste(secret.crop((0, 0, 53, 53)), (96, 80))
        image.save("a.jpg", quality=100, **options)
        copy_jpeg("--blur-style", "solid", "--pad", "0")
        copies.add(re.sub(rb"source \w{16}", b"", Path("copy.jpg").read_bytes()))
    assert len(copies) == 1


def test_an_ellipse_leaves_the_blocks_in_its_corners():
    NOISE.convert("L").save("a.jpg", quality=100)
    write_boxes((52, 52, 32, 32))
    copy = np.array(copy_jpeg("--pad", "150%"))
    assert np.array_equal(copy[:16, :16], np.array(Image.open("a.jpg"))[:16, :16])


def test_a_rotated_copy_keeps_the_tables():
    exif = Image.Exif()
    exif[274] = 6
    PHOTO.save("a.jpg", quality=60, exif=exif)
    write_boxes(BOX)
    copy = copy_jpeg("--blur-style", "solid")
    assert copy.size == (133, 149) and get_coding(copy) == get_coding(Image.open("a.jpg"))
    assert np.array(copy)[40:76, 44:76].mean() < 5


def test_an_explicit_quality_replaces_the_tables():
    PHOTO.save("a.jpg", quality=60)
    PHOTO.save("expected.jpg", quality=95, subsampling=0)
    write_boxes(BOX)
    assert get_coding(copy_jpeg("--picture-quality", "95")) == get_coding(Image.open("expected.jpg"))


def test_nothing_outside_the_image_data_is_copied():
    PHOTO.save("a.jpg")
    data = Path("a.jpg").read_bytes()
    write_boxes(BOX)
    for stray in (b"", b"secret" * 5, b"\xff\x93\0\x08secret"):
        Path("a.jpg").write_bytes(data[:2] + b"\xff\xfe\0\x08secret" + data[2:-2] + stray + b"\xff\xd9secret")
        copy_jpeg()
        assert b"secret" not in Path("copy.jpg").read_bytes()


def test_damage_is_found_without_decoding_the_pixels():
    PHOTO.save("a.jpg")
    data = Path("a.jpg").read_bytes()
    write_boxes(BOX)
    for end in (b"", b"\xff\xd9"):
        Path("a.jpg").write_bytes(data[:-500] + end)
        assert record("--boxes-from", "boxes.json", "--blur", "out", code=3)["error"]["code"] == "corrupt"
        assert copy_jpeg("--partial").size == PHOTO.size


def test_each_image_of_a_joined_file_gets_its_copy():
    PHOTO.save("a.jpg")
    source = np.array(Image.open("a.jpg"))
    Path("a.jpg").write_bytes(Path("a.jpg").read_bytes() * 3)
    Path("boxes.json").write_text("".join(f'{{"file":"a.jpg","frame":{i},"boxes":[]}}\n' for i in range(3)))
    written = [one["written"][0] for one in records("--boxes-from", "boxes.json", "--blur", "out")]
    assert len(written) == 3 and all(np.array_equal(Image.open(path), source) for path in written)
