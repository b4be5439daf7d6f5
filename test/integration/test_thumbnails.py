"""`--thumbnail`, and the format and quality of all pictures."""

import json
from pathlib import Path

import pytest
from PIL import Image, ImageCms, ImageOps, ImageStat

from support import HOPPER, copy, record, records, refusal, run, tree, y4m

pytestmark = pytest.mark.usefixtures("pictures")

RED = (255, 0, 0)


def scene(size, *boxes):
    """A gray picture with red boxes, and the arguments that make pictures of those."""
    image = Image.new("RGB", size, "gray")
    for x, y, width, height in boxes:
        image.paste(RED, (x, y, x + width, y + height))
    image.save("scene.png")
    given = [dict(zip(("x", "y", "width", "height"), box)) for box in boxes]
    Path("boxes.jsonl").write_text(json.dumps({"file": "scene.png", "boxes": given}))
    return "--boxes-from", "boxes.jsonl"


def red_part(path):
    return Image.open(path).getchannel("G").point(lambda green: 255 * (green < 12)).getbbox()


def test_every_input_gets_exactly_one():
    copy("face.png", "in/sub/face.png")
    copy("blank.png", "in/blank.png")
    copy(HOPPER, "in/hopper.jpg")
    Path("in/clip.y4m").write_bytes(b"".join(y4m("face.png", "face.png")))
    run("in", "--thumbnail", "small")
    assert tree("small") == ["blank.png", "clip.y4m.png", "hopper.jpg", "sub/face.png"]
    assert {Image.open(f"small/{name}").size for name in tree("small")} == {(256, 256)}
    assert record("face.png", "--thumbnail", "a.jpg", "--thumbnail-size", "120x63")["written"] == ["a.jpg"]
    assert Image.open("a.jpg").size == (120, 63)


def test_it_is_framed_on_the_face_of_a_turned_photo():
    wide = Image.new("RGB", (400, 96))
    wide.paste(Image.open("face.png"), (304, 0))
    exif = Image.Exif()
    exif[0x112] = 6
    wide.rotate(90, expand=True).save("turned.png", exif=exif)
    run("turned.png", "--thumbnail", "a.png", "--thumbnail-size", "96")
    assert len(record("a.png")["boxes"]) == 1


@pytest.mark.parametrize("option", ["--crop", "--thumbnail"])
def test_a_wide_picture_of_a_narrow_portrait_has_all_of_the_box(option):
    run(*scene((300, 900), (30, 200, 240, 240)), option, "a.png", f"{option}-size", "1200x630")
    left, top, right, bottom = red_part("a.png")
    assert Image.open("a.png").size == (1200, 630) and right - left == pytest.approx(bottom - top, abs=2)


def test_beside_a_blur_it_is_blurred_too():
    run(*scene((300, 200), (20, 50, 60, 60)), "--thumbnail", "a.png", "--blur", "b", "--blur-style", "solid")
    colors = {color for _, color in Image.open("a.png").getcolors(1 << 16)}
    assert (0, 0, 0) in colors and RED not in colors


@pytest.mark.parametrize("name, kind", [("jpg", "JPEG"), ("PNG", "PNG"), ("webp", "WEBP")])
def test_the_format_is_for_all_pictures(name, kind):
    places = "--draw d --crop c --blur b --thumbnail t".split()
    for _ in range(2):  # The second run knows the pictures of the first.
        written = record("face.png", *places, "--picture-format", name)["written"]
    assert [Image.open(path).format for path in written] == [kind] * 4
    assert all(path.endswith(f".{name.lower()}") for path in written)


def test_a_retouched_webp_is_kept():
    run("face.png", "--blur", "a.webp")
    changed = bytearray(Path("a.webp").read_bytes())
    changed[-5] ^= 1
    Path("a.webp").write_bytes(changed)
    assert "--overwrite" in refusal("face.png", "--blur", "a.webp")


def test_inputs_do_not_share_a_webp():
    Image.open("blank.png").save("face.png.webp")
    found = records("face.png", "face.png.webp", "--draw", "d", "--picture-format", "webp")
    assert len(tree("d")) == len({one["written"][0] for one in found}) == 2


@pytest.mark.parametrize("name", ["a.jpg", "a.webp"])
def test_quality_trades_bytes_for_likeness(name):
    sizes = []
    for quality in (10, 60, 99):
        run("face.png", "--thumbnail", name, "--picture-quality", quality)
        sizes.append(Path(name).stat().st_size)
    assert sizes[0] < sizes[1] < sizes[2]


def test_webp_keeps_transparency_profile_and_metadata():
    image = Image.open("face.png")
    image.putalpha(ImageOps.invert(Image.linear_gradient("L").resize(image.size)).point(lambda a: a | 1))
    icc = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    exif = Image.Exif()
    exif[0x13B] = "An artist"
    image.save("a.png", icc_profile=icc, exif=exif)
    whole = "a.png", "--keep-metadata", "--thumbnail", "a.webp", "--thumbnail-size", "96"
    run(*whole)
    made = Image.open("a.webp")
    assert made.getchannel("A").tobytes() == image.getchannel("A").tobytes()
    assert made.info["icc_profile"] == icc and made.getexif()[0x13B] == "An artist"
    run(*whole, "--picture-quality", "100")
    assert Image.open("a.webp").tobytes() == image.tobytes()
    run("blank.png", "--draw", "gray.webp", "--crop", "none", "--thumbnail", "small.webp")
    assert ImageStat.Stat(Image.open("small.webp")).mean == pytest.approx([128] * 3, abs=2)


def test_a_picture_too_long_for_webp_fails_alone():
    Image.new("L", (16384, 1)).save("long.png")
    long, other = records("long.png", "face.png", "--blur", "b", "--picture-format", "webp", code=3)
    assert "at most 16383 pixels" in long["error"]["message"] and other["written"] == ["b/face.png.webp"]


@pytest.mark.parametrize("arguments, words", [
    ("--thumbnail-size 64", "needs --thumbnail"),
    ("--thumbnail t --thumbnail-size 9000x10", "at most 8192"),
    ("--picture-format webp", "--picture-format needs"),
    ("--picture-quality 80", "--picture-quality needs"),
    ("--blur b --picture-format gif", "jpg, jpeg, png, webp"),
    ("--blur b --picture-quality 0", "1 to 100"),
    ("--blur b.png --picture-format jpg", "another format"),
    ("--blur b.png --picture-quality 80", "JPEG and WebP"),
    ("blank.png --thumbnail t.jpg", "exactly one input"),
])
def test_refusals(arguments, words):
    assert words in refusal("face.png", *arguments.split())
