"""Copies of sensor data and lossless files, their print resolution, and whose copy a file is."""

import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support import ASTRONAUT, CAT, boxes, copy, need, record, run, y4m

FACE = Image.open(ASTRONAUT).convert("RGB").crop((96, 0, 352, 256)).resize((96, 96))


def save_pgm(path, samples):
    Path(path).write_bytes(b"P5 96 96 65535\n" + samples.astype(">u2").tobytes())


@pytest.mark.parametrize("bit_count", [8, 10, 12, 14])
def test_unscaled_sensor_values_are_searched_at_their_brightness(bit_count):
    gray = np.array(FACE.convert("L"))
    gray[0, :3], gray[95, 95] = 255, 255
    Image.fromarray(gray).save("a.png")
    samples = gray.astype(int) << bit_count - 8
    samples[0, :3], samples[95, 95] = 65535, 40000  # An overlay, and a defective pixel.
    save_pgm("a.pgm", samples)
    found = record("a.pgm", "--blur", "copy.png")["boxes"]
    assert found and found == boxes("a.png", "--blur", "expected.png")
    assert np.array_equal(np.array(Image.open("copy.png"))[-9:], samples[-9:])

    run("a.pgm", "--blur", "copy.jpg")
    expected = gray if bit_count <= 12 else samples >> 8
    assert abs(np.array(Image.open("copy.jpg"), int) - expected)[-9:].mean() < 3


@pytest.mark.parametrize("offset, telemetry_row", [(7500, None), (32768, None), (0, 0), (29000, -2)])
def test_sensor_values_are_found_despite_an_offset_or_telemetry(offset, telemetry_row):
    samples = np.array(FACE.convert("L"), int) + offset
    if telemetry_row is not None:
        samples[telemetry_row] = np.arange(96) * 600
    save_pgm("a.pgm", samples)
    FACE.convert("L").save("a.png")
    (actual,), (expected,) = boxes("a.pgm"), boxes("a.png")
    assert all(abs(actual[key] - expected[key]) <= 2 for key in ("x", "y", "width", "height"))


@pytest.mark.parametrize("mode, output", [("RGB", "out/a.webp"), ("RGBA", "out/a.webp.png")])
def test_the_copy_of_a_lossless_webp_is_lossless(mode, output):
    image = FACE.convert(mode)
    if mode == "RGBA":
        image.putalpha(200)
    image.save("a.webp", lossless=True)
    assert record("a.webp", "--blur", "out")["written"] == [output]
    assert np.array_equal(np.array(Image.open(output))[-9:], np.array(image)[-9:])


def read_resolution(path):
    image = Image.open(path)
    exif = image.getexif()
    dpi = (exif.get(282, 0), exif.get(283, 0)) if image.format == "WEBP" else image.info.get("dpi", (0, 0))
    return tuple(round(value) for value in dpi)


@pytest.mark.parametrize("source", ["a.jpg", "a.png", "a.tif", "a.bmp"])
def test_the_print_resolution_is_kept_with_the_metadata(source):
    FACE.save(source, dpi=(300, 150))
    for target in ("copy.jpg", "copy.png", "copy.webp"):
        run(source, "--blur", target, "--keep-metadata")
        assert read_resolution(target) == (300, 150)
        run(source, "--blur", target)
        assert read_resolution(target) == (0, 0)


def test_a_rotated_copy_swaps_the_resolutions():
    exif = Image.Exif()
    exif.update({274: 6, 282: 100.0, 283: 50.0, 296: 3})
    FACE.save("a.jpg", exif=exif)
    run("a.jpg", "--draw", "copy.jpg", "--keep-metadata")
    assert read_resolution("copy.jpg") == (127, 254) and Image.open("copy.jpg").getexif()[282] == 50


@pytest.mark.parametrize("options", [["--blur", "out"], ["--draw", "out", "--picture-format", "webp"],
                                     ["--thumbnail", "out.jpg"]])
def test_a_copy_does_not_replace_that_of_another_source(options):
    copy(CAT, "b/1.png")
    os.mkdir("a")
    FACE.save("a/1.png")
    output = Path(record("a/1.png", *options)["written"][0])
    first = output.read_bytes()
    error = record("b/1.png", *options, code=3)["error"]
    assert error["code"] == "write_failed" and "another source" in error["message"]
    assert output.read_bytes() == first
    run("b/1.png", *options, "--overwrite")
    assert output.read_bytes() != first


def test_a_source_stays_the_same_when_it_is_edited_or_moved():
    os.mkdir("card")
    FACE.save("card/1.png")
    run("card", "--blur", "out")
    FACE.rotate(5).save("edited.png")
    os.replace("edited.png", "card/1.png")
    run(Path("card").resolve(), "--blur", "out")
    os.rename("card", "archive")
    run("archive", "--blur", "out", "--pad", "30%")
    copy("archive/1.png", "duplicate/1.png")
    run("duplicate", "--blur", "out", "--pad", "30%")

    shutil.move("duplicate", "removed")
    copy(CAT, "duplicate/1.png")
    run("duplicate", "--blur", "out", code=3)


@pytest.mark.parametrize("path", ["inbox/1.jpg", "inbox/1.png", "inbox/1.webp"])
def test_an_image_with_another_capture_time_is_another_source(path):
    def save_image(angle, capture_time, modification_time):
        exif = Image.Exif()
        exif.update({306: modification_time, 36867: capture_time})
        FACE.rotate(angle).save(path, exif=exif)

    os.mkdir("inbox")
    save_image(0, "2026:05:01 10:00:00", "2026:05:01 10:00:00")
    run("inbox", "--blur", "out")
    save_image(5, "2026:05:01 10:00:00", "2026:06:01 12:00:00")
    run("inbox", "--blur", "out")
    save_image(10, "2026:05:02 09:00:00", "2026:05:02 09:00:00")
    assert "another source" in run("inbox", "--blur", "out", code=3).out


def test_a_piped_image_replaces_only_an_equal_copy():
    FACE.save("a.png")
    for _ in range(2):
        run("-", "--blur", "out", stdin=Path("a.png").read_bytes())
    run("-", "--blur", "out", stdin=CAT.read_bytes(), code=3)


def test_the_copies_of_one_source_have_unrelated_tags():
    FACE.save("a.png")
    run("a.png", "--blur", "first.png", "--draw", "second.png")
    first, second = (Image.open(name).info["Comment"].split("source ")[1]
                     for name in ("first.png", "second.png"))
    assert len(first) == 16 and first[:8] != second[:8] and first[8:] != second[8:]


@pytest.mark.parametrize("output", ["out.mp4", "out.mkv"])
def test_a_video_does_not_replace_that_of_another_source(output):
    need("ffmpeg")
    FACE.save("a.png")
    Path("a.y4m").write_bytes(b"".join(y4m("a.png")))
    Path("b.y4m").write_bytes(b"".join(y4m("a.png", "a.png")))
    run("a.y4m", "--blur", output)
    run("a.y4m", "--blur", output, "--pad", "30%")
    first = Path(output).read_bytes()
    assert "another source" in run("b.y4m", "--blur", output, code=3).out
    assert Path(output).read_bytes() == first


def test_an_animation_does_not_replace_that_of_another_source():
    for directory, angle in (("a", 5), ("b", 10)):
        os.mkdir(directory)
        FACE.save(f"{directory}/1.gif", save_all=True, append_images=[FACE.rotate(angle)])
    run("a", "--blur", "out")
    run("a", "--blur", "out", "--pad", "30%")
    assert "another source" in run("b", "--blur", "out", code=3).out
