"""detect pyramid, resize, filter and corners. The unit and oracle tests cover their arithmetic."""

import io
from pathlib import Path

import pytest
from PIL import Image, ImageFilter

from support import ASTRONAUT, HOPPER, copy, need_opencl, parse, record, records, refusal, run, y4m

ONE_IMAGE = [("resize", "--size", "9x7"), ("filter", "--kernel", "box")]
SQUARE_CORNERS = [(8, 8), (23, 8), (8, 23), (23, 23)]


def save_rows(name, *rows):
    Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows))).save(name)


def pixels(name):
    return list(Image.open(name).getdata())


def places(found):
    return [(corner["x"], corner["y"]) for corner in found["corners"]]


@pytest.fixture
def square():
    image = Image.new("L", (32, 32))
    image.paste(255, (8, 8, 24, 24))
    image.save("square.png")


def test_pyramid_goes_down_to_16_pixels_from_the_gray_image():
    assert run("pyramid", ASTRONAUT, "-o", "levels").err == ""
    levels = [Image.open(path) for path in sorted(Path("levels").iterdir())]
    assert [(level.mode, level.width) for level in levels] == [("L", 512 >> i) for i in range(6)]
    gray = Image.open(ASTRONAUT).convert("L").getdata()
    assert max(abs(a - b) for a, b in zip(levels[0].getdata(), gray)) <= 1


def test_pyramid_kinds_levels_and_borders():
    save_rows("ramp.png", *[range(0, 240, 30)] * 8)
    run("pyramid", "ramp.png", "-o", "half", "--levels", 2)
    assert pixels("half/1.png") == [31, 90, 150, 198] * 4
    run("pyramid", "ramp.png", "-o", "orb", "--levels", 5, "--kind", "orb")
    assert [Image.open(f"orb/{i}.png").width for i in range(5)] == [8, 7, 6, 5, 4]
    result = run("pyramid", "ramp.png", "-o", "inner", "--levels", 2, "--border", "undefined")
    assert result.err == "detect: inner/1.png: the valid part is 1,1,2,2\n"


@pytest.mark.parametrize("options, expected", [
    ("", [0, 15, 35, 55, 75, 90]),
    ("--sampling top-left", [0, 20, 40, 60, 80, 90]),
    ("--sampling top-left --align-corners", [0, 18, 36, 54, 72, 90]),
    ("--interpolation nearest", [0, 30, 30, 60, 90, 90]),
    ("--border constant", [0, 15, 35, 55, 75, 75]),
    ("--border constant:240", [40, 15, 35, 55, 75, 115]),
])
def test_resize(options, expected):
    save_rows("ramp.png", [0, 30, 60, 90])
    run("resize", "ramp.png", "-o", "out.png", "--size", "6x1", *options.split())
    assert pixels("out.png") == expected


@pytest.mark.parametrize("options, expected", [
    ("--kernel 1,2,1", [0, 25, 50, 25, 0]),
    ("--kernel -1,0,1 --bias 128", [128, 228, 128, 28, 128]),
    ("--kernel 1,0,0 --anchor 2,0", [0, 0, 0, 0, 100]),
    ("--kernel 1,3 --divisor 1", [0, 0, 255, 100, 0]),
    ("--kernel 1,0,0 --kernel 0,0,1 --bias 1", [2, 102, 2, 102, 2]),
    ("--kernel 1 laplacian", [0, 100, 0, 100, 0]),
    ("--kernel 1,1,1 --border constant:30", [10, 33, 33, 33, 10]),
])
def test_filter(options, expected):
    save_rows("dot.png", [0, 0, 100, 0, 0])
    run("filter", "dot.png", "-o", "out.png", *options.split())
    assert pixels("out.png") == expected


def test_filter_blurs_each_colour_and_keeps_alpha():
    colour = Image.open(ASTRONAUT).convert("RGB").crop((200, 80, 260, 120))
    Image.merge("RGBA", (*colour.split(), colour.getchannel("G"))).save("in.png")
    result = run("filter", "in.png", "-o", "out.png", "--kernel", "gaussian", "--border", "undefined")
    assert result.err == "detect: out.png: the valid part is 1,1,58,38\n"
    out = Image.open("out.png")
    expected = colour.filter(ImageFilter.Kernel((3, 3), [1, 2, 1, 2, 4, 2, 1, 2, 1]))
    assert out.convert("RGB").crop((1, 1, 59, 39)).tobytes() == expected.crop((1, 1, 59, 39)).tobytes()
    assert out.getchannel("A").tobytes() == colour.getchannel("G").tobytes()


@pytest.mark.parametrize("command", ONE_IMAGE)
def test_the_output_format_follows_the_name_and_streams_work(command):
    run(*command, HOPPER, "-o", "new/out.JPG")
    run(*command, HOPPER, "-o", "out.png")
    assert (Image.open("new/out.JPG").format, Image.open("out.png").format) == ("JPEG", "PNG")
    piped = run(*command, "-", "-o", "-", stdin=HOPPER.read_bytes()).stdout
    assert piped == Path("out.png").read_bytes() and Image.open(io.BytesIO(piped)).mode == "RGB"
    assert "end it in .png, .jpg or .webp" in refusal(*command, HOPPER, "-o", "out.gif")


@pytest.mark.parametrize("command", ONE_IMAGE)
def test_a_failure_names_the_file_and_leaves_the_output_alone(command, pictures):
    Path("out.png").write_text("old")
    for name in ("cut.png", "missing.png"):
        assert run(*command, name, "-o", "out.png", code=3).err.startswith(f"detect: {name}: ")
    assert Path("out.png").read_text() == "old"
    Path("folder.png").mkdir()
    before = sorted(Path().iterdir())
    assert "folder.png is not a" in run(*command, "face.png", "-o", "folder.png", code=3).err
    assert sorted(Path().iterdir()) == before


def test_no_output_replaces_the_input():
    copy(ASTRONAUT, "levels/2.png")
    Path("link.png").symlink_to("levels/2.png")
    for command in ONE_IMAGE:
        assert "is an input too" in refusal(*command, "link.png", "-o", "levels/2.png")
    assert "is an input too" in refusal("pyramid", "levels/2.png", "-o", "levels")
    assert [path.read_bytes() for path in Path("levels").iterdir()] == [ASTRONAUT.read_bytes()]


@pytest.mark.parametrize("arguments, words", [
    ("pyramid a.png", "name one with -o"),
    ("pyramid a.png b.png -o out", "one image, not 2"),
    ("pyramid a.png -o out --levels 0", "--levels"),
    ("pyramid a.png -o out --border constant:256", "from 0 to 255"),
    ("pyramid a.png -o out --border mirror", "replicate, constant, undefined"),
    ("pyramid a.png -o out --device opencl:99", "detect devices"),
    ("resize a.png -o b.png", "--size"),
    ("resize a.png -o b.png --size 0x5", "--size"),
    ("resize a.png -o b.png --size 99999x99999", "--max-pixels"),
    ("resize a.png -o b.png --size 9x9 --align-corners", "--sampling top-left"),
    ("filter a.png -o b.png", "--kernel"),
    ("filter a.png -o b.png --kernel blur", "box, gaussian, sharpen"),
    ("filter a.png -o b.png --kernel 1,2;3", "differ in length"),
    ("filter a.png -o b.png --kernel box --divisor 0", "cannot divide by 0"),
    ("filter a.png -o b.png --kernel box --bias 1e99", "--bias"),
    ("filter a.png -o b.png --kernel box --anchor 3,0", "outside the 3x3 kernel"),
    ("corners a.png --block-size 4", "3, 5, 7"),
    ("corners a.png --threshold 1 --quality 0.1", "choose one"),
    ("corners a.png --min-distance -1", "minimum distance"),
])
def test_bad_usage_is_refused_before_anything_is_read_or_written(arguments, words):
    if "opencl" in arguments:
        need_opencl()
    assert words in refusal(*arguments.split())
    assert not list(Path().iterdir())


def test_corners_of_a_square(square):
    found = record("corners", "square.png")
    assert places(found) == SQUARE_CORNERS
    assert [corner["strength"] for corner in found["corners"]] == pytest.approx([0.097191] * 4, abs=1e-6)
    assert places(record("corners", "square.png", "--min-distance", 16)) == [(8, 8), (23, 23)]
    for option in (("--threshold", 0.1), ("--quality", 1), ("--sensitivity", 0.25)):
        assert record("corners", "square.png", *option)["corners"] == []
    for option in ("--gradient-size", "--block-size"):
        assert record("corners", "square.png", option, 7)["corners"] != found["corners"]


def test_corners_take_folders_and_streams_in_every_format(square, pictures):
    for name in ("blank.png", "cut.png", "square.png"):
        copy(name, f"in/{name}")
    blank, cut, found = records("corners", "in", code=3)
    assert (blank["corners"], cut["error"]["code"], places(found)) == ([], "corrupt", SQUARE_CORNERS)
    strength = found["corners"][0]["strength"]
    assert run("corners", "in", "--format", "csv", code=3).out.splitlines() == [
        "file,frame,image_width,image_height,x,y,strength,error",
        "in/blank.png,,40,30,,,,",
        "in/cut.png,,,,,,,corrupt",
        *(f"in/square.png,,32,32,{x},{y},{strength}," for x, y in SQUARE_CORNERS)]
    assert run("corners", "square.png", "--format", "text").out.startswith(f"8 8 {strength} square.png\n")
    assert run("corners", "in", "-l", code=3).out == "in/square.png\n"
    frames = records("corners", "-", stdin=b"".join(y4m("square.png", "square.png")))
    assert [(one["frame"], places(one)) for one in frames] == [(0, SQUARE_CORNERS), (1, SQUARE_CORNERS)]


def test_corners_are_drawn(square):
    assert record("corners", "square.png", "--draw", "out")["written"] == ["out/square.png"]
    drawn = Image.open("out/square.png")
    assert all(len(set(drawn.getpixel(place))) > 1 for place in SQUARE_CORNERS)
    assert drawn.getpixel((16, 16)) == (255, 255, 255)


def test_corners_resume_only_with_the_same_options(square, pictures):
    run("corners", "square.png", "-o", "out.jsonl")
    assert "cannot resume" in refusal("corners", "square.png", "-o", "out.jsonl", "--resume", "--quality", 1)
    assert "cannot resume" in refusal("square.png", "-o", "out.jsonl", "--resume")
    run("corners", "square.png", "face.png", "-o", "out.jsonl", "--resume")
    assert parse(Path("out.jsonl").read_bytes()) == records("corners", "square.png", "face.png")


@pytest.mark.parametrize("device", ["cpu", "reference", "opencl"])
def test_every_device_gives_the_same_bytes(device):
    if device == "opencl":
        need_opencl()

    def outputs(folder, *options):
        run("pyramid", HOPPER, "-o", folder, "--kind", "orb", "--levels", 3, *options)
        run("resize", HOPPER, "-o", f"{folder}/resized.png", "--size", "333x777", *options)
        run("filter", HOPPER, "-o", f"{folder}/filtered.png", "--kernel", "box", "sobel-x", *options)
        corners = run("corners", HOPPER, ASTRONAUT, *options).stdout
        return corners, {path.name: path.read_bytes() for path in Path(folder).iterdir()}

    assert outputs("chosen", "--device", device) == outputs("auto")
