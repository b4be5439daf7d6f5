"""`detect train` as it is by default: with a verifier."""

import shutil
import signal
from pathlib import Path

import pytest

from signs import check_detects_sign, train_on_dataset
from support import boxes, check_detects_annotated_objects, need_opencl, refusal, run, running

QUICK = ("--effort", "quick", "--window", "14x14")
JOB = ("train", "--annotations", "set/info.dat", *QUICK)


@pytest.fixture(scope="module")
def trained_dataset(tmp_path_factory):
    return train_on_dataset(tmp_path_factory.mktemp("set"), *QUICK)


@pytest.fixture(autouse=True)
def dataset_copy(trained_dataset, in_scratch_folder):
    shutil.copytree(trained_dataset, "set")


def check_trained_model(cascade):
    assert "<verifier>" in Path(cascade).read_text()
    check_detects_sign(cascade)
    assert boxes("new.png", "-c", cascade)[0]["score"] > 0.8


def test_from_labels():
    check_trained_model("set/sign.xml")
    before = Path("set/sign.xml").read_bytes()
    report = run(*JOB, "-o", "set/sign.xml", "--resume").out
    assert "and a verifier of 2 networks" in report and "Found 4 of 4 objects" in report
    assert Path("set/sign.xml").read_bytes() == before
    assert "--no-verifier" in refusal(*JOB, "-o", "set/sign.xml", "--resume", "--no-verifier")


def test_the_stages_work_alone_on_another_pyramid():
    check_detects_annotated_objects("set/info.dat", 3, "-c", "set/sign.xml", "--pyramid", "linear")


@pytest.mark.parametrize("examples", ["set/cut", "set/sign.png"], ids=["crops", "logo"])
def test_from_images_of_the_object_alone(examples):
    run("train", "--examples", examples, "--backgrounds", "set/empty", *QUICK, "-o", "a.xml")
    check_trained_model("a.xml")


def test_a_training_that_is_killed_among_the_networks_resumes_to_the_same_file_on_other_threads():
    with running(*JOB, "-o", "a.xml", "-j", 2) as process:
        assert any(b"network 1 of 2" in line for line in process.stderr)
        process.send_signal(signal.SIGKILL)
    assert not Path("a.xml").exists()
    assert "resuming after network 1" in run(*JOB, "-o", "a.xml", "--resume", "-j", 3).err
    assert Path("a.xml").read_bytes() == Path("set/sign.xml").read_bytes()


def test_the_last_network_trains_on_opencl():
    need_opencl()
    with running(*JOB, "-o", "a.xml") as process:
        assert any(b"network 1 of 2" in line for line in process.stderr)
    run(*JOB, "-o", "a.xml", "--resume", "--device", "opencl", env={"POCL_WORK_GROUP_SPECIALIZATION": "0"})
    check_trained_model("a.xml")
