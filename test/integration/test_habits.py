"""The command line does what was meant, or says what to type."""

import re
import shlex
from pathlib import Path

import pytest
from PIL import Image

from support import ASTRONAUT, ROOT, boxes, copy, files, refusal, run, y4m

pytestmark = pytest.mark.usefixtures("pictures")


def test_the_output_files_name_chooses_csv():
    run("face.png", "-o", "a.CSV")
    assert Path("a.CSV").read_bytes() == run("face.png", "--format", "csv").stdout
    assert "--format jsonl; add that" in refusal("face.png", "-o", "b.csv", "--resume")
    run("face.png", "-o", "b.csv", "--resume", "--format", "jsonl")
    assert Path("b.csv").read_bytes() == run("face.png").stdout


@pytest.mark.parametrize("typed, meant", [
    ("--min-neighbours=2", "--min-neighbors"), ("--minsize 9", "--min-size"), ("--Blur out", "--blur"),
    ("--scale 1.2", "--scale-factor"), ("-cascade eye", "--cascade"), ("-c fcae", "'face'"),
    ("--keep", "--keep-metadata"), ("--thumb", "--thumbnail"),
    ("-c stopsign.xml", "'stop_sign.xml'"), ("-c models/Plate.xml", "'models/plates.xml'")])
def test_a_mistyped_word_gets_a_suggestion(typed, meant):
    copy(ROOT / "cascades/lbpcascade_frontalface.xml", "stop_sign.xml", "models/plates.xml")
    assert f"did you mean {meant}?" in refusal("face.png", *typed.split())


def test_a_mistyped_command_gets_a_suggestion():
    assert "did you mean 'detect devices'?" in run("devcies", code=3).err
    assert "did you mean 'detect resize'?" in run("resise", "face.png", "--size", 9, code=2).err
    copy("face.png", "devcies")
    assert run("devcies").err == ""


def test_a_shared_option_may_precede_a_command():
    assert run("-j", 1, "corners", "face.png").out == run("corners", "face.png").out
    assert "'detect devices' has no option -c" in refusal("-c", "eye", "devices")
    copy("face.png", "corners")
    assert "boxes" in run("-j", 1, "corners").out


def test_suggested_commands_are_quoted_for_the_shell():
    name = "-it's; $a.jpg"
    for arguments in (["evaluate", "--", name], ["face.png", f"--output={name}"],
                      ["face.png", "--review", "review", f"--output={name}l", "--resume"]):
        words = shlex.split(re.split("as in:|type|run:", refusal(*arguments))[-1])
        assert f"./{name}" in [word.removesuffix("l") for word in words]


def test_photos_and_videos_that_a_folder_passes_over_are_counted():
    copy("face.png", "in/a.png", "in/.b.png", "in/._a.png", "in/download", "other/c.png",
         "in/.trip/day/d.png", "in/.git/HEAD")
    for name in ("b.MOV", "c.mp4", "d.CR3", "notes.txt"):
        Path("in", name).write_text("x")
    Path("in/link").symlink_to("../other")
    said = [line.split(";")[0] for line in run("in", "-l").err.splitlines()]
    assert said == ["detect: passed over " + what for what in (
        "2 videos, such as in/b.MOV", "1 RAW photo, in/d.CR3", "1 picture of another type, in/download",
        "1 hidden photo or video, in/.b.png", "1 hidden folder with photos or videos, in/.trip",
        "1 link to a folder, in/link")]
    assert run("in", *(f"--exclude={name}" for name in ("*.mov", "*.mp4", "d*", ".*", "link"))).err == ""


def test_exclude():
    every = ["in/@eaDir/a.png/small.png", "in/[old]/b.png", "in/a.png", "in/day/raw/c.PNG", "in/raw/d.png"]
    copy("blank.png", *every)
    Path("list").write_text("\n".join(every))
    for pattern, left_out in (("@eaDir", [0]), ("[old]", [1]), ("raw/", [3, 4]), ("day/raw", [3]),
                              ("[cd].png", [3, 4]), ("./in/raw", [4]), (Path("in/day").absolute(), [3])):
        kept = [file for i, file in enumerate(every) if i not in left_out]
        for inputs in (["in"], ["--paths-from", "list"], every):
            assert files(*inputs, "--exclude", pattern) == kept
    assert len(files("./in/.", "--exclude", ".*")) == len(every)


def test_paths_in_quotes():
    names = ["a, b.png", 'say "hi".png', "it's.png", '"real".png"']
    copy("blank.png", *names)
    listed = '"a, b.png"\r\n "say ""hi"".png" \r\n\'it\'\\\'\'s.png\'\r\n"real".png"\r\n""\r\n'
    assert files("--paths-from", "-", stdin=listed.encode()) == names


@pytest.mark.parametrize("cascade", ["face", "face_wild"])
def test_a_size_between_two_levels_searches_the_nearest(cascade):
    for size in (90, 95, 100):
        (face,) = boxes(ASTRONAUT, "-c", cascade, "--min-size", size, "--max-size", size)
        assert abs(face["width"] - size) <= size * 0.05
    assert boxes("face.png", "--min-size", 200) == boxes("face.png", "--max-size", 10) == []


def test_count():
    Path("v.y4m").write_bytes(b"".join(y4m("face.png", "face.png")))
    job = ("face.png", "blank.png", "cut.png", "v.y4m", "--count")
    assert run(*job, code=3).out == "1 face.png\n0 blank.png\n2 v.y4m\n"
    run(*job, "-c", "face", "-c", "plate", "--label", "face", "--label", "=a,b", "-o", "n.csv", code=3)
    assert Path("n.csv").read_text().splitlines() == [
        "file,frame,face,\"'=a,b\",error", "face.png,,1,0,", "blank.png,,0,0,", "cut.png,,,,corrupt",
        "v.y4m,0,1,0,", "v.y4m,1,1,0,"]
    assert "does not go with" in refusal(*job, "-l") and "does not go with" in refusal(*job, "--format=json")


def test_cascades_with_one_label_give_one_box_for_each_object():
    both = ("face.png", "-c", "face", "-c", "face_alt2")
    assert sorted(box["label"] for box in boxes(*both, "--label", "a", "--label", "{}")) == ["a", "{}"]
    pooled = run(*both, "--label", "head", "--label", "head", "--format", "text")
    assert [line.split()[4] for line in pooled.out.splitlines()] == ["head"] and pooled.err == ""
    assert "once for each cascade: face, face_alt2" in refusal(*both, "--label", "head")


def test_a_minimum_score_for_one_label():
    def labels(*scores):
        found = boxes("face.png", "-c", "face", "-c", "face_alt2", *(f"--min-score={one}" for one in scores))
        return sorted(box["label"] for box in found)

    assert labels("face=1") == ["face_alt2"]
    assert labels("face=0.1", 1) == ["face"]
    assert "the labels are face" in refusal("face.png", "--min-score", "fase=0.5")


@pytest.mark.parametrize("typed, clean", [
    ("0,25, 0,5, 0,25", "0.25,0.5,0.25"), ("0,25 0,5 0,25", "0.25,0.5,0.25"), ("1 2 1; 2 4 2", "1,2,1;2,4,2"),
    ("0, -0,5, 0; -1, 4, -1", "0,-0.5,0;-1,4,-1"), (" 1, 2, 1; 2,12, 2", "1,2,1;2,12,2")])
def test_a_kernel_is_read_as_its_spacing_shows(typed, clean):
    made = [run("filter", "face.png", "-o", "-", f"--kernel={kernel}").stdout for kernel in (typed, clean)]
    assert made[0] == made[1]


def test_a_kernel_that_can_be_read_two_ways_is_refused():
    assert "decimal sign" in refusal("filter", "face.png", "-o", "-", "--kernel", "1, 0,5, 1")


@pytest.mark.parametrize("kernel, divisor", [
    ("0.1667,0.6667,0.1667;0.6667,-3.3333,0.6667;0.1667,0.6667,0.1667", 1), ("0.33,0.33,0.33,-1", 1),
    ("-0.1,-0.1,-0.1;-0.1,1.3,-0.1;-0.1,-0.1,-0.1", 0.5), ("-8,16.5,-8", 0.5), ("0.001,0.001", 0.002)])
def test_a_sum_counts_as_0_only_within_the_rounding_of_the_weights(kernel, divisor):
    run("filter", "face.png", "-o", "a.png", f"--kernel={kernel}")
    run("filter", "face.png", "-o", "b.png", f"--kernel={kernel}", "--divisor", divisor)
    assert max(abs(a - b) for a, b in zip(Image.open("a.png").tobytes(), Image.open("b.png").tobytes())) <= 1
