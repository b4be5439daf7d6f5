"""Copies look like their input, and say no more than they should."""

import io
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat, IptcImagePlugin, PngImagePlugin

from support import records, refusal, run

pytestmark = pytest.mark.usefixtures("pictures")

EXIF, GPS, INTEROPERABILITY = 0x8769, 0x8825, 0xA005
CORNER = (0, 90, 96, 96)  # No box reaches it.
XMP = b"""<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:tiff="http://ns.adobe.com/tiff/1.0/"
 xmlns:ext="http://iptc.org/std/Iptc4xmpExt/2008-02-29/" xmlns:g="http://ns.google.com/photos/1.0/image/"
 tiff:Orientation="6" g:Data="PICTURE"><dc:rights>XMP-RIGHTS</dc:rights>
<ext:PersonInImage>XMP-PERSON</ext:PersonInImage></rdf:Description></rdf:RDF></x:xmpmeta>"""


def copies(*arguments):
    return [Image.open(path) for one in records(*arguments, "--pad", "0%") for path in one["written"]]


def fixed(*numbers):
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)


def profile(model, tags, kind=b"mntr", connection=b"XYZ "):
    tags = {b"wtpt": b"XYZ \0\0\0\0" + fixed(0.9642, 1, 0.8249), **tags}
    end, table = 132 + 12 * len(tags), b""
    for name, content in tags.items():
        table += name + struct.pack(">II", end, len(content))
        end += len(content)
    header = struct.pack(">I4xI", end, 4 << 24) + kind + model + connection + bytes(12) + b"acsp" + bytes(28)
    header += fixed(0.9642, 1, 0.8249)
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + b"".join(tags.values())


def gamma(exponent):
    return b"para" + bytes(8) + fixed(exponent)


ADOBE = profile(b"RGB ", {
    b"rXYZ": b"XYZ \0\0\0\0" + fixed(0.6097, 0.3111, 0.0195), b"rTRC": gamma(2.2),
    b"gXYZ": b"XYZ \0\0\0\0" + fixed(0.2053, 0.6257, 0.0609), b"gTRC": gamma(2.2),
    b"bXYZ": b"XYZ \0\0\0\0" + fixed(0.1492, 0.0632, 0.7446), b"bTRC": gamma(2.2)})


def looks(image, icc=None):
    """The mean colour of the corner in a viewer that heeds profiles."""
    icc = icc or image.info.get("icc_profile")
    image = image.crop(CORNER)
    if icc:
        screen = ImageCms.createProfile("sRGB")
        image = ImageCms.profileToProfile(image, io.BytesIO(icc), screen, outputMode="RGB")
    return pytest.approx(ImageStat.Stat(image.convert("RGB")).mean, abs=2)


def assert_copies_look_like(name, icc=None):
    expected = looks(Image.open(name), icc)
    for copy in copies(name, "--draw", "drawn", "--blur", "blurred.jpg", "--overwrite"):
        assert looks(copy).expected == expected


def painted(mode, color):
    image = Image.open("face.png").convert(mode)
    image.paste(color, (0, 88, 96, 96))
    return image


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.tif", "a.webp"])
def test_a_profile_is_carried_over(name):
    Image.open("face.png").save(name, icc_profile=ADOBE)
    made = copies(name, "--draw", "d", "--crop", "c", "--blur", "b")
    assert [copy.info["icc_profile"] for copy in made] == [ADOBE] * 3


def test_a_gray_profile_holds_when_boxes_are_drawn_in_colour():
    painted("L", 100).save("a.png", icc_profile=profile(b"GRAY", {b"kTRC": gamma(1.4)}))
    assert_copies_look_like("a.png")


@pytest.mark.parametrize("name", ["a.jpg", "a.tif"])
def test_inks_are_converted_by_their_profile(name):
    # On this press, each ink only darkens, and the paper is yellowish.
    corners = b"".join(bytes([230 - 50 * bin(inks).count("1"), 128, 150]) for inks in range(16))
    ramp = bytes(range(256))
    table = b"mft1\0\0\0\0\4\3\2\0" + fixed(1, 0, 0, 0, 1, 0, 0, 0, 1) + ramp * 4 + corners + ramp * 3
    press = profile(b"CMYK", {b"A2B0": table}, b"prtr", b"Lab ")
    painted("CMYK", (200, 20, 90, 10)).save(name, icc_profile=press)
    assert_copies_look_like(name)


def test_adobe_rgb_that_only_exif_states_gets_a_profile():
    exif = Image.Exif()
    exif[EXIF] = {0xA001: 0xFFFF, INTEROPERABILITY: {1: "R03"}}
    painted("RGB", (200, 90, 40)).save("a.jpg", exif=exif)
    assert_copies_look_like("a.jpg", ADOBE)


def test_a_png_keeps_its_gamma_and_no_comment():
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", 100000))
    chunks.add_text("Comment", "private")
    painted("RGB", (50, 50, 50)).save("a.png", pnginfo=chunks, icc_profile=None)
    as_png, as_jpeg = copies("a.png", "--draw", "d", "--blur", "b.jpg", "--keep-metadata")
    assert as_png.info["gamma"] == 1 and b"private" not in Path(as_png.filename).read_bytes()
    assert looks(as_jpeg) == [122] * 3


def test_a_png_in_pq_is_mapped_to_ordinary_range():
    Image.new("RGB", (96, 96), (105, 105, 105)).save("a.png")  # The light of a gray card.
    png, chunk = Path("a.png").read_bytes(), b"cICP\x09\x10\0\1"
    Path("a.png").write_bytes(png[:33] + struct.pack(">I8sI", 4, chunk, zlib.crc32(chunk)) + png[33:])
    assert looks(copies("a.png", "--blur", "b")[0]) == [118] * 3


def test_what_was_erased_stays_erased():
    erased = Image.open("face.png").convert("RGBA")
    erased.paste((200, 100, 50, 0), CORNER)
    erased.save("a.webp", lossless=True, exact=True)
    erased.save("a.tif")
    erased.convert("LA").save("gray.png")
    erased.convert("RGB").save("keyed.png", transparency=(200, 100, 50))
    erased.quantize().save("palette.png")
    names = ["a.webp", "a.tif", "gray.png", "keyed.png", "palette.png"]
    for copy in copies(*names, "--draw", "d", "--blur", "b"):
        assert not any(copy.crop(CORNER).tobytes()), copy.filename
    assert looks(copies("a.tif", "--blur", "flat.jpg")[0]) == [255] * 3


def test_16_bits_stay_16_bits():
    deep = Image.open("face.png").convert("L").convert("I").point(lambda value: value * 256 + 77)
    deep.convert("I;16").save("a.tif")
    deep.save("a.png")
    deep.save("a.pgm")
    for copy in copies("a.tif", "a.png", "a.pgm", "--blur", "b"):
        assert list(copy.crop(CORNER).getdata()) == list(deep.crop(CORNER).getdata()), copy.filename


def segment(number, content):
    return bytes([0xFF, 0xE0 + number]) + struct.pack(">H", len(content) + 2) + content


def resource(number, content):
    return b"8BIM" + struct.pack(">H2xI", number, len(content)) + content + bytes(len(content) % 2)


@pytest.fixture
def phone_photo(pictures):
    """Stored on its side, with a picture in each place where one can hide."""
    exif = Image.Exif()
    exif.update({0x112: 6, 0x13B: "EXIF-ARTIST", 0x10E: "EXIF-CAPTION", GPS: {0x1B: b"EXIF-PLACE"},
                 EXIF: {0x9003: "2020:01:02 03:04:05", 0x927C: b"PICTURE", 0xA002: 999}})
    block = bytearray(exif.tobytes())
    next_directory = 6 + 10 + 12 * struct.unpack(">H", block[14:16])[0]
    block[next_directory:next_directory + 4] = struct.pack(">I", len(block) - 6)
    block += struct.pack(">HHHIIHHIII", 2, 0x201, 4, 1, len(block) + 24, 0x202, 4, 1, 10, 0)
    block += b"\xff\xd8\xffPICTURE"
    iptc = b"".join(b"\x1c\2" + struct.pack(">BH", number, len(text)) + text
                    for number, text in ((80, b"IPTC-AUTHOR"), (90, b"IPTC-CITY"), (202, b"PICTURE")))
    Image.open("face.png").rotate(90).save("a.jpg", quality=95)
    Path("a.jpg").write_bytes(
        b"\xff\xd8" + segment(1, block) + segment(1, b"http://ns.adobe.com/xap/1.0/\0" + XMP)
        + segment(13, b"Photoshop 3.0\0" + resource(1036, b"PICTURE") + resource(1028, iptc))
        + Path("a.jpg").read_bytes()[2:] + b"PICTURE")


def words_in(copy):
    words = ("EXIF-ARTIST", "EXIF-CAPTION", "EXIF-PLACE", "XMP-RIGHTS", "XMP-PERSON", "IPTC-AUTHOR",
             "IPTC-CITY", "PICTURE", "Orientation")
    content = Path(copy.filename).read_bytes().replace(b"\n", b"")
    return {word for word in words if word.encode() in content or word.encode().hex().encode() in content}


@pytest.mark.usefixtures("phone_photo")
@pytest.mark.parametrize("extension", ["jpg", "png"])
def test_metadata_is_kept_on_request_but_no_picture_and_no_hidden_person(extension):
    targets = ["--draw", f"d.{extension}", "--crop", f"c.{extension}", "--blur", f"b.{extension}"]
    assert [words_in(copy) for copy in copies("a.jpg", *targets)] == [set()] * 3

    drawn, crop, blurred = copies("a.jpg", *targets, "--keep-metadata")
    assert words_in(blurred) == {"EXIF-ARTIST", "XMP-RIGHTS", "IPTC-AUTHOR"}
    assert words_in(drawn) == words_in(crop) == words_in(blurred) | {
        "EXIF-CAPTION", "EXIF-PLACE", "XMP-PERSON", "IPTC-CITY"}
    for copy in (drawn, crop, blurred):
        assert copy.getexif()[0x112] == 1
        assert copy.getexif().get_ifd(EXIF) == {0x9003: "2020:01:02 03:04:05", 0xA002: copy.width}
    assert max(ImageStat.Stat(ImageChops.difference(blurred, Image.open("face.png")).crop(CORNER)).mean) < 5
    if extension == "jpg":
        assert IptcImagePlugin.getiptcinfo(blurred) == {(2, 80): b"IPTC-AUTHOR"}


@pytest.mark.usefixtures("phone_photo")
def test_metadata_is_read_from_other_formats_too():
    run("a.jpg", "--draw", "a.png", "--keep-metadata", "--min-size", "999")
    face = Image.open("face.png")
    face.save("a.tif", tiffinfo={0x13B: "EXIF-ARTIST", 700: XMP})
    face.save("a.webp", exif=Image.open("a.png").getexif(), xmp=XMP)
    from_png, from_tiff, from_webp = copies("a.png", "a.tif", "a.webp", "--blur", "b", "--keep-metadata")
    assert words_in(from_png) == {"EXIF-ARTIST", "XMP-RIGHTS", "IPTC-AUTHOR"}
    assert words_in(from_tiff) == words_in(from_webp) == {"EXIF-ARTIST", "XMP-RIGHTS"}


def test_keep_metadata_needs_a_picture_and_is_part_of_a_job():
    assert refusal("face.png", "--keep-metadata").startswith("--keep-metadata needs --draw DIR")
    job = ["face.png", "--blur", "b", "-o", "job.jsonl", "--resume"]
    run(*job)
    assert "--keep-metadata" in refusal(*job, "--keep-metadata")
