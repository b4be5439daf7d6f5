"""Each option does what it says, and a value that makes no sense is refused with its cause."""

import re
from pathlib import Path

import pytest
from PIL import Image, ImageOps

from support import ASTRONAUT, ROOT, boxes, copy, files, record, refusal, run

pytestmark = pytest.mark.usefixtures("pictures")

EYES = ROOT / "cascades/haarcascade_eye.xml"
STOCK = ("face.png", "-c", "face")


def test_the_main_job():
    result = run(ASTRONAUT, "--cascade", "face.xml")
    assert "using the bundled haarcascade_frontalface_alt" in result.err
    assert result.stdout == run(ASTRONAUT, "-c", "face").stdout
    face = boxes(ASTRONAUT, "-c", "face")[0]
    assert face["label"] == "face" and 170 < face["x"] < 185 and 60 < face["y"] < 72


@pytest.mark.parametrize("arguments, cause", [
    ("--scale-factor 1", "at least 1.001"),
    ("--scale-factor 0.9", "at least 1.001"),
    ("--scale-factor nan", "--scale-factor: expected a finite number"),
    ("--scale-factor inf", "--scale-factor: expected a finite number"),
    ("--scale-factor 1,1", "written like 1.5, not '1,1'"),
    ("--min-neighbors -1", "--min-neighbors: expected a whole number from 0"),
    ("--min-neighbors 2.5", "not '2.5'"),
    ("--min-neighbors 99999999999999999999", "expected a whole number"),
    ("--min-size -5", "--min-size: expected a size"),
    ("--min-size 4x4x4", "--min-size: expected a size"),
    ("--max-size 101%", "--max-size: expected a percentage"),
    ("--min-size 50 --max-size 40", "the minimum size is above the maximum"),
    ("--min-size 50% --max-size 40%", "the minimum size is above the maximum"),
    ("--roi 1,2,3", "X,Y,WIDTH,HEIGHT"),
    ("--roi 0,0,0,5", "--roi: expected a whole number from 1"),
    ("--roi 2147483647,0,9,9", "--roi: expected a whole number"),
    ("--pyramid cubic", "--pyramid: expected one of gaussian, linear"),
    ("--angles 10,,20", "--angles: expected a finite number"),
    ("--angles 400", "from -360 to 360"),
    ("--min-score 50", "from 0 to 1"),
    ("--device cuda", "there is no device 'cuda'"),
    ("--device opencl:-1", "there is no device"),
    ("--format xml", "expected one of jsonl, json, csv, text"),
    ("-j 0", "--threads: expected a whole number from 1"),
    ("--max-pixels 0", "--max-pixels: expected a whole number from 1"),
    ("--max-candidates 0", "--max-candidates: expected a whole number from 1"),
    ("--shard 2/2", "--shard: expected a whole number from 0 to 1"),
    ("--shard 0/0", "--shard: expected a whole number from 1"),
    ("--shard 3", "expected I/N"),
    ("-l -L", "does not go with"),
    ("-q --format csv", "does not go with"),
    ("--resume", "add -o FILE"),
    ("--refresh -o out", "add --resume"),
    ("--resume --force -o out", "choose one"),
    ("--resume --format csv -o out", "only with --format jsonl"),
    ("--resume -o out -", "standard input"),
    ("- -", "only once"),
    ("- --paths-from -", "only once"),
    ("--casade eye", "there is no option --casade"),
    ("-x", "there is no option -x"),
    ("--equalize=no", "--equalize takes no value"),
    ("--min-size", "--min-size: 1 required SIZE"),
    ("-o --resume", "--output needs a value: FILE"),
    ("-o -l", "--output needs a value: FILE"),
    ("--force --output= blank.png", "--output= needs a value"),
])
def test_nonsense_is_refused_and_changes_nothing(arguments, cause):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert cause in refusal("face.png", *arguments.split())
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_no_input():
    assert "no input was given" in refusal()


def test_a_repeatable_option_leaves_the_inputs_after_it():
    assert files("-c", "eye", "face.png", "-c", "face", "blank.png") == ["face.png", "blank.png"]


def test_a_name_in_brackets_stays_one():
    copy("face.png", "[a,b]")
    copy(EYES, "[c,d]")
    found = record("[a,b]", "-c", "[c,d]")
    assert found["file"] == "[a,b]" and {box["label"] for box in found["boxes"]} == {"[c,d]"}


def test_a_command_counts_only_as_the_first_argument():
    copy("face.png", "devices", "cascades")
    assert files("blank.png", "devices", "cascades") == ["blank.png", "devices", "cascades"]
    assert files("./devices") == ["./devices"]
    assert "./name" in refusal("devices", "face.png")


@pytest.mark.parametrize("command", ["train", "evaluate"])
def test_train_and_evaluate_are_commands_even_if_a_directory_has_their_name(command):
    copy("face.png", f"{command}/a.png")
    expected = refusal(command)
    assert "--annotations" in expected
    for options in (["--device", "cpu"], ["--device=cpu", "-j1"], ["-j", "1"]):
        assert refusal(*options, command) == expected
    assert run("--device", "cpu", command, "--help").stdout == run(command, "--help").stdout
    assert files(f"./{command}") == [f"./{command}/a.png"]
    assert files("--", command) == files("face.png", command)[1:] == [f"{command}/a.png"]
    assert files("--exclude", command, "face.png") == ["face.png"]


def test_model_is_an_alias_of_cascade():
    expected = run("face.png", "-c", "eye", "-c", "face").stdout
    assert run("face.png", "-m", "eye", "--model", "face").stdout == expected
    assert run("face.png", "--model=eye", "--cascade", "face").stdout == expected
    assert run("models").stdout == run("cascades").stdout
    assert "did you mean --model?" in refusal("face.png", "--modle", "eye")


def test_all_after_two_dashes_is_an_input():
    copy("face.png", "--help", "-l", "--", "--output=")
    assert files("--", "--help", "-l", "--", "--output=") == ["--help", "-l", "--", "--output="]


def test_spellings():
    expected = run("face.png", "--cascade", "eye", "--threads", "1", "--format", "csv").stdout
    assert run("-ceye", "-j1", "--format=CSV", "face.png").stdout == expected
    assert run("--format", "json", "-c", "eye", "-c", "eye", "--format", "csv", "face.png").stdout == expected


def test_neighbors():
    (face,) = boxes(*STOCK)
    assert face["score"] == round(face["neighbors"] / (face["neighbors"] + 5), 3)
    assert boxes(*STOCK, "--min-neighbors", face["neighbors"] - 1) == [face]
    assert boxes(*STOCK, "--min-neighbors", face["neighbors"]) == []
    assert len(boxes(*STOCK, "--min-neighbors", 0)) >= face["neighbors"]


def test_sizes():
    def widths(*options):
        return {box["width"] for box in boxes(*STOCK, "--min-neighbors", 0, *options)}

    every = widths()
    assert widths("--min-size", 48) == widths("--min-size", "50%") == {w for w in every if w >= 48} != every
    assert widths("--max-size", "50x90") == {w for w in every if w <= 50} != every
    assert widths("--min-size", "90%", "--max-size", 40) == set()
    assert 0 < len(widths("--scale-factor", 1.3)) < len(every)


def test_a_region_keeps_the_coordinates_of_the_whole_image():
    Image.open(ASTRONAUT).crop((150, 40, 310, 200)).save("part.png")
    (face,) = boxes("part.png")
    assert boxes(ASTRONAUT, "--roi", "150,40,160,160") == [
        {**face, "x": face["x"] + 150, "y": face["y"] + 40}]
    assert boxes("face.png", "--roi", "-5,-5,900,900") == boxes("face.png")
    assert record("face.png", "--roi", "96,0,9,9", code=3)["error"]["code"] == "bad_region"


def test_equalize_finds_a_face_without_contrast():
    ImageOps.grayscale(Image.open("face.png")).point(lambda value: 100 + value // 16).save("flat.png")
    assert boxes("flat.png", "-c", "face") == []
    assert len(boxes("flat.png", "-c", "face", "--equalize")) == 1


@pytest.mark.parametrize("size", [(1, 1), (1, 500), (500, 1), (19, 19)])
def test_an_image_smaller_than_the_window(size):
    Image.new("L", size).save("tiny.png")
    assert record("tiny.png") == {"file": "tiny.png", "width": size[0], "height": size[1], "boxes": []}


def test_stats_and_verbose_leave_the_records_alone():
    plain = run("face.png")
    stats = run("face.png", "--stats")
    verbose = run("face.png", "--verbose")
    assert plain.stdout == stats.stdout == verbose.stdout and plain.err == ""
    assert re.search(r"\d+ windows, \d+ candidates", stats.err)
    assert "auto: starting on cpu" in verbose.err and "1 image in" in verbose.err


def test_help_and_version():
    text = run("--help").out
    assert text.startswith("Usage: detect [OPTIONS] INPUT...") and "Examples:" in text
    assert max(map(len, text.splitlines())) <= 100
    assert run("face.png", "-h").out == text
    assert run("devices", "--help").out.startswith("Usage: detect devices")
    assert re.fullmatch(r"detect \d+\.\d+\.\d+\n", run("--version").out)
