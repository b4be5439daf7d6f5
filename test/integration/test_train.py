"""`detect train`, end to end, for the stages alone. test_verifier_training.py has the networks."""

import json
import shutil
import signal
import struct
from pathlib import Path

import pytest
from PIL import Image

from signs import check_detects_sign, train_on_dataset
from support import refusal, run, running

QUICK = ("--effort", "quick", "--window", "14x14", "--no-verifier")
LABELS = ("--annotations", "set/info.dat")


@pytest.fixture(scope="module")
def trained_dataset(tmp_path_factory):
    return train_on_dataset(tmp_path_factory.mktemp("set"), *QUICK)


@pytest.fixture(autouse=True)
def dataset_copy(trained_dataset, in_scratch_folder):
    shutil.copytree(trained_dataset, "set")


def test_labeled_images_give_a_cascade_and_a_report():
    check_detects_sign("set/sign.xml")
    before = Path("set/sign.xml").read_bytes()
    result = run("train", *LABELS, *QUICK, "-o", "set/sign.xml", "--resume")
    assert "On 4 validation images:\nFound " in result.out and " of 4 objects" in result.out
    assert result.out.endswith("detect photo.jpg -c set/sign.xml\n")
    assert Path("set/sign.xml").read_bytes() == before


def test_one_image_of_a_logo_is_enough():
    result = run("train", "--examples", "set/sign.png", "--backgrounds", "set/empty", "--effort", "quick",
                 "--no-verifier", "-o", "my logo.xml")
    assert "window of 24x24" in result.err and " left\n" in result.err
    assert "pasted onto backgrounds" in result.out and "-c 'my logo.xml'" in result.out
    check_detects_sign("my logo.xml")


def test_crops_and_a_list_as_windows_saves_it():
    Path("set/bg.txt").write_bytes(b"\xef\xbb\xbf# none has a sign\r\n\r\n" + b"".join(
        b"empty\\%d.png\r\nset/empty/%d.png\r\n" % (i, i + 1) for i in range(0, 40, 2)))
    result = run("train", "--examples", "set/cut", "--backgrounds", "set/bg.txt", *QUICK, "-o", "cut.xml")
    assert "36 examples and the backgrounds of 36 images" in result.err
    check_detects_sign("cut.xml")


def test_a_vec_file_with_lbp_features():
    examples = [Image.open(f"set/cut/{i}.png").resize((14, 14), Image.BOX).tobytes() for i in range(40)]
    Path("signs.vec").write_bytes(struct.pack("<iihh", 99, 196, 0, 0) +
                                  b"".join(struct.pack("<B196h", 0, *example) for example in examples))
    inputs = ("train", "--examples", "signs.vec", "--backgrounds", "set/empty", "-o", "vec.xml")
    assert refusal(*inputs).endswith("look like --window 14x14")
    run(*inputs, *QUICK, "--features", "lbp")
    assert "<featureType>LBP<" in Path("vec.xml").read_text()
    check_detects_sign("vec.xml")


def test_a_killed_training_resumes_to_the_same_file_on_other_threads():
    Path("a.xml").write_text("an older cascade")
    with running("train", *LABELS, *QUICK, "-o", "a.xml", "--force") as process:
        assert any(b"stage 1:" in line for line in process.stderr)
        process.send_signal(signal.SIGSTOP)  # So that it cannot end first.
        assert "another run is training" in refusal("train", *LABELS, *QUICK, "-o", "a.xml", "--resume")
    assert Path("a.xml").read_text() == "an older cascade"
    assert "resuming after stage" in run("train", *LABELS, *QUICK, "-o", "a.xml", "--resume", "-j", 3).err
    assert Path("a.xml").read_bytes() == Path("set/sign.xml").read_bytes()


def test_a_checkpoint_may_reuse_the_inode_of_a_replaced_image():
    with running("train", *LABELS, *QUICK, "-o", "a.xml") as process:
        assert any(b"stage 1:" in line for line in process.stderr)
        process.send_signal(signal.SIGSTOP)
        # A rename gives the checkpoint the image's inode on any file system.
        shutil.copy("set/photos/1.png", "replacement.png")
        Path("set/photos/1.png").replace("a.xml.resume")
        Path("replacement.png").replace("set/photos/1.png")
        process.send_signal(signal.SIGCONT)
        assert process.wait() == 0
    assert Path("a.xml").read_bytes() == Path("set/sign.xml").read_bytes()


def test_conflicting_outputs_and_checkpoints_are_refused():
    command = ("train", *LABELS, *QUICK, "-o", "set/sign.xml")
    assert "exists and is not empty" in refusal(*command)
    assert "has no --seed, and this run has --seed 2" in refusal(*command, "--resume", "--seed", 2)
    assert "is an input too" in refusal("train", *LABELS, "-o", "set/info.dat", "--force")

    shutil.copy("set/photos/1.png", "set/photos/2.png")
    assert "checkpoint does not match the dataset" in run(*command, "--resume", code=2).err
    Path("set/sign.xml").write_text("edited")
    assert "modified after the checkpoint" in refusal(*command, "--resume")
    state = Path("set/sign.xml.resume")
    state.write_bytes(state.read_bytes()[:-20])
    assert "it is damaged" in refusal(*command, "--resume")
    assert Path("set/sign.xml").read_text() == "edited"


def test_all_bad_inputs_are_named_before_any_work():
    Path("bg.txt").write_text("set/empty/0.png\nlost.png\n\ngone.png\n")
    lines = run("train", *LABELS, "--backgrounds", "bg.txt", "-o", "a.xml", code=2).err.splitlines()
    assert lines[:2] == ["detect: bg.txt, line 2: there is no lost.png",
                         "detect: bg.txt, line 4: there is no gone.png"]
    for name in ("set/photos/7.png", "set/empty/9.png"):
        Path(name).write_bytes(Path(name).read_bytes()[:300])
    message = run("train", *LABELS, "--backgrounds", "set/empty", "-o", "a.xml", code=2).err
    assert "photos/7.png: " in message and "empty/9.png: " in message
    assert not list(Path().glob("a.xml*"))


def test_too_little_data_gets_a_message():
    Path("set/few.dat").write_text("".join(Path("set/info.dat").read_text().splitlines(True)[:3]))
    assert "only 3 labeled objects" in refusal("train", "--annotations", "set/few.dat", "-o", "a.xml")
    Image.new("L", (90, 90), 128).save("blank.png")
    Image.new("L", (9, 9)).save("tiny.png")
    logo = ("train", "-o", "a.xml", "--effort", "quick", "--examples")
    assert "needs --backgrounds" in refusal(*logo, "set/sign.png")
    assert "smaller than the window" in refusal(*logo, "set/sign.png", "--backgrounds", "tiny.png")
    assert "too small for a window" in refusal(*logo, "tiny.png", "--backgrounds", "set/empty")
    Image.new("L", (1, 60000)).save("line.png")
    assert "line.png: the object is 1x60000" in refusal(*logo, "line.png", "--backgrounds", "set/empty")
    assert "too little contrast" in refusal(*logo, "blank.png", "--backgrounds", "blank.png")
    Path("set/cut.dat").write_text("".join(f"cut/{i}.png 1 0 0 99 99\n" for i in range(40)))
    assert "no backgrounds" in refusal("train", "--annotations", "set/cut.dat", "-o", "a.xml")
    assert not list(Path().glob("a.xml*"))


def test_outliers_in_a_small_dataset_do_not_stop_the_training():
    lines = Path("set/info.dat").read_text().splitlines(True)[:10]
    lines += ["empty/1.png 1 20 15 36 36\n", "empty/2.png 1 20 15 36 36\n"]
    Path("set/few.dat").write_text("".join(lines))
    result = run("train", "--annotations", "set/few.dat", *QUICK, "-o", "a.xml")
    assert "mining finds no more negatives" in result.out
    check_detects_sign("a.xml")


def test_objects_among_the_backgrounds_are_reported():
    result = run("train", "--examples", "set/cut", "--backgrounds", "set/photos", *QUICK, "-o", "a.xml")
    assert "To improve it:" in result.out and "set/photos/" in result.out and "no label" in result.out


def test_a_good_report_on_one_background_comes_with_a_warning():
    result = run("train", "--examples", "set/cut", "--backgrounds", "set/empty/0.png", *QUICK, "-o", "a.xml")
    assert "The negatives come from only 1 image" in result.out


def test_only_reviewed_records_are_used():
    with open("corrected.jsonl", "w") as file:
        for i, line in enumerate(Path("set/info.dat").read_text().splitlines()):
            name, _, *box = line.split()
            box = dict(zip(("x", "y", "width", "height"), map(int, box)), label="sign")
            record = {"file": "set/" + name, "width": 80, "height": 64, "boxes": [box]}
            print(json.dumps({**record, "reviewed": True} if i < 4 else record), file=file)
    message = run("train", "--annotations", "corrected.jsonl", "-o", "a.xml", code=2).err
    assert "only the 4 reviewed records are used" in message and "only 4 labeled objects" in message
