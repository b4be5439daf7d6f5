"""The copy of an animation is one animation, and a blur tracks it."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from support import records, run
from videos import FACE, film, scene

pytestmark = pytest.mark.usefixtures("pictures")

DURATIONS = [70, 300, 50, 120]


def save_animation(name, **options):
    """A moving face, which cannot be detected in frame 2."""
    frames = [scene((20 + 3 * i, 10)).clip(32) for i in range(4)]
    frames[2][10:80, 26:90] = np.sort(FACE, axis=None).reshape(FACE.shape).clip(32)
    first, *others = (Image.fromarray(frame) for frame in frames)
    first.save(name, save_all=True, append_images=others, duration=DURATIONS, loop=3, **options)


def read_frames(name):
    """The pixels and the duration of each frame."""
    frames = [(np.asarray(frame.convert("RGB")), frame.info.get("duration"))
              for frame in ImageSequence.Iterator(Image.open(name))]
    return np.stack([pixels for pixels, _ in frames]), [duration for _, duration in frames]


@pytest.mark.parametrize("name", ["a.gif", "a.png", "a.webp"])
def test_a_blurred_animation_differs_only_in_the_tracked_face(name):
    save_animation(name, lossless=True)
    for output, path in [("out", f"out/{name}"), (f"b{name}", f"b{name}")]:
        found = records(name, "--blur", output, "--blur-style", "solid")
        assert [[(box["track"], "held" in box) for box in one["boxes"]] for one in found] == [
            [(1, i == 2)] for i in range(4)]
        assert [one.get("written", []) for one in found] == [[], [], [], [path]]
        pixels, durations = read_frames(path)
        assert durations == DURATIONS and Image.open(path).info["loop"] == 3
        assert Image.open(path).format == Image.open(name).format
        assert not pixels[:, 30:64, 45:68].any()
        assert (pixels[:, :, 130:] == read_frames(name)[0][:, :, 130:]).all()
    run(name, "--blur", "out")  # The provenance mark allows the replacement.


def test_the_output_name_selects_the_format():
    save_animation("a.gif")
    for name, expected_format in [("b.webp", "WEBP"), ("b.apng", "PNG")]:
        run("a.gif", "--draw", name)
        assert (Image.open(name).format, read_frames(name)[1]) == (expected_format, DURATIONS)
    for options in (["c.png"], ["c", "--picture-format", "png"]):
        found = records("a.gif", "--blur", *options)
        assert [(len(one["boxes"]), len(one["written"])) for one in found] == [(1, 1)] * 4
    assert "name a video file" in run(film("a.mp4"), "--blur", "d.gif", code=3).out
    assert not Path("d.gif").exists()


def test_a_full_gif_palette_keeps_the_source_colors():
    first = Image.open("face.png").convert("RGB").quantize(256)
    first.save("a.gif", save_all=True, append_images=[first.rotate(180)])
    found = records("a.gif", "--blur", "b.gif")
    difference = np.abs(read_frames("b.gif")[0].astype(int) - read_frames("a.gif")[0])
    box = found[0]["boxes"][0]
    assert difference[0, box["y"]:box["y"] + box["height"], box["x"]:box["x"] + box["width"]].mean() > 10
    assert difference[0, :, :3].mean() < 0.5 and "loop" not in Image.open("b.gif").info


def test_a_truncated_animation_is_written_only_with_partial():
    save_animation("a.gif")
    Path("a.gif").write_bytes(Path("a.gif").read_bytes()[:-300])
    assert "--partial writes one" in run("a.gif", "--blur", "b.gif", code=3).out
    assert not Path("b.gif").exists()
    run("a.gif", "--blur", "b.gif", "--partial")
    assert read_frames("b.gif")[1] == DURATIONS
