"""Pages, frames, pictures that follow each other on standard input, and --partial."""

import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageColor, ImageSequence

from support import need, parse, record, records, refusal, run, running

pytestmark = pytest.mark.usefixtures("pictures")


def found(*arguments, **options):
    return [(one.get("frame"), len(one["boxes"])) for one in records(*arguments, **options)]


def seen(image):
    """The pixels as they look on a coloured page."""
    return Image.alpha_composite(Image.new("RGBA", image.size, "teal"), image.convert("RGBA")).tobytes()


def test_a_face_on_a_later_page_is_found_and_each_page_gets_its_picture():
    face = Image.open("face.png")
    names = [f"two.{extension}" for extension in ("tif", "gif", "webp", "png")]
    for name in names:
        Image.new("RGB", face.size, "gray").save(name, save_all=True, append_images=[face.copy()])
    face.save("one.tif")
    assert found(*names, "one.tif", "--draw", "out", "--picture-format", "png") == (
        [(0, 0), (1, 1)] * 4 + [(None, 1)])
    assert {"two.tif.0.png", "two.tif.1.png", "two.webp.1.png", "two.png.1.png", "one.tif.png"} <= {
        path.name for path in Path("out").iterdir()}
    assert "only the first page" in run("resize", "two.gif", "--size", "9x9", "-o", "a.png").err


def test_frames_are_blended_and_disposed_of_as_in_a_viewer():
    frames = []
    colors = ("red", "blue", "yellow", "white")
    for i, color in enumerate(colors):
        frames.append(Image.new("RGBA", (20, 20)))
        frames[-1].paste(color, (3 * i, 2 * i, 3 * i + 9, 2 * i + 9))
    more = {"save_all": True, "append_images": frames[1:]}
    frames[0].copy().save("kept.png", **more, blend=1, disposal=0)
    frames[0].copy().save("replaced.png", **more, blend=0, disposal=[0, 1, 0, 0])
    frames[0].copy().save("restored.png", **more, blend=1, disposal=[0, 2, 1, 0])
    frames[0].copy().save("still-first.png", **more, default_image=True)
    # Left to make their palettes, Pillow 11 writes one of these frames in black.
    indexed = [frame.getchannel("A").point(lambda alpha: alpha and i + 1) for i, frame in enumerate(frames)]
    for frame in indexed:
        frame.putpalette(b"".join(bytes(ImageColor.getrgb(color)) for color in ("black", *colors)))
    indexed[0].save("cleared.gif", save_all=True, append_images=indexed[1:], disposal=2, transparency=0,
                    optimize=False)
    frames[0].copy().save("mixed.gif", **more, disposal=[1, 3, 1, 1])
    frames[0].copy().save("lossless.webp", **more, lossless=True)
    names = ["kept.png", "replaced.png", "restored.png", "still-first.png", "cleared.gif", "mixed.gif",
             "lossless.webp"]
    run(*names, "--draw", "copies")
    names += [f"copies/{name}" for name in names]
    made = records(*names, "--draw", "out", "--picture-format", "png")
    for name in names:
        ours = [seen(Image.open(one["written"][0])) for one in made if one["file"] == name]
        # Pillow 9 does not read back its own cleared frames.
        source = Path(name).name
        expected = frames if source == "cleared.gif" else ImageSequence.Iterator(Image.open(source))
        assert ours == [seen(frame) for frame in expected], name


def test_every_picture_from_ffmpeg_is_a_frame():
    need("ffmpeg")
    codecs = ("mjpeg", "png", "ppm", "bmp", "tiff", "gif")
    outputs = " ".join(f"-frames:v 3 -c:v {codec} -f image2pipe {codec}" for codec in codecs)
    subprocess.run(f"ffmpeg -nostdin -v error -loop 1 -i face.png {outputs}".split(), check=True)
    stream = b"".join(Path(codec).read_bytes() for codec in codecs)
    assert found("-", stdin=stream) == [(frame, 1) for frame in range(18)]


def test_a_second_view_and_a_trailer_are_no_frames():
    Image.open("face.png").save("stereo.mpo", save_all=True, append_images=[Image.open("face.png")])
    stereo = Path("stereo.mpo").read_bytes()
    assert found("stereo.mpo", "-", stdin=stereo + b"a trailer") == [(None, 1)] * 2
    assert found("-", stdin=stereo * 2) == [(0, 1), (1, 1)]


def test_a_live_stream_of_pictures_is_answered_as_it_comes():
    Image.open("face.png").save("face.jpg")
    picture = Path("face.jpg").read_bytes()
    with running("-") as process:
        process.stdin.write(picture * 2)
        assert [parse(process.stdout.readline())[0]["frame"] for _ in range(2)] == [0, 1]
        process.stdin.write(picture)
        assert parse(process.stdout.readline())[0]["frame"] == 2


def test_partial_searches_what_a_cut_file_has():
    tall = Image.effect_noise((96, 300), 50).convert("RGB")
    tall.paste(Image.open("face.png"))
    names = ["tall.jpg", "tall.png", "tall.ppm", "tall.gif", "tall.tif", "tall.webp"]
    for name in names:
        tall.save(name)
        whole = Path(name).read_bytes()
        Path(name).write_bytes(whole[:len(whole) * 3 // 4])
    assert [one["error"]["code"] for one in records(*names, code=3)] == ["corrupt"] * len(names)
    for one in records(*names, "--partial"):
        assert len(one["boxes"]) == 1 and one["warnings"][0].endswith("only what is there was read"), one
    assert "warnings" not in record("face.png", "--partial")

    run("face.png", "-o", "job.jsonl", "--resume")
    assert "--partial" in refusal("face.png", "-o", "job.jsonl", "--resume", "--partial")
