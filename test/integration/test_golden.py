"""The output is byte-identical to that of release 1.1, which wrote the files in released/golden."""

import hashlib
import re
import shlex
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from golden_dataset import write_dataset
from support import ASTRONAUT, CAT, HOPPER, check_detects_annotated_objects, copy, need_opencl, run

GOLDEN = Path(__file__).parent / "released/golden"
TRAIN = ("train", "--annotations", "dataset/info.dat", "--effort", "quick", "--window", "14x14", "--seed", 7)


def load_cases(file_name):
    """Returns a parameter set for each line `$ detect ARGUMENTS` of the file and the output below it."""
    cases = re.findall(r"^\$ detect (.*)\n((?:[^$\n].*\n)+)", (GOLDEN / file_name).read_text(), re.M)
    assert cases
    return [pytest.param(shlex.split(arguments), expected, id=arguments) for arguments, expected in cases]


def get_output(*arguments):
    """Returns standard output. Raw hits are reduced to their count and the SHA-256 digest of the output."""
    result = run(*arguments, env={"POCL_WORK_GROUP_SPECIALIZATION": "0"})
    if ("--min-neighbors", "0") not in zip(arguments, arguments[1:]):
        return result.out
    box_count = result.out.count('"label":')
    return f"{box_count} boxes, sha256 {hashlib.sha256(result.stdout).hexdigest()}\n"


@pytest.fixture(autouse=True)
def input_images(in_scratch_folder):
    for image in (ASTRONAUT, CAT, HOPPER):
        copy(image, f"data/{image.name}")


@pytest.fixture
def dataset(in_scratch_folder):
    write_dataset(Path("dataset"))


@pytest.mark.parametrize("device", ["reference", "cpu", "opencl"])
@pytest.mark.parametrize("arguments, expected", load_cases("backends.txt"))
def test_output_of_every_backend(arguments, expected, device):
    if device == "opencl":
        need_opencl()
    assert get_output(*arguments, "--device", device) == expected


@pytest.mark.parametrize("arguments, expected", load_cases("options.txt"))
def test_output_with_search_options(arguments, expected):
    assert get_output(*arguments, "--device", "cpu") == expected


@pytest.mark.parametrize("arguments, expected", load_cases("trained.txt"))
def test_output_of_a_trained_cascade_with_a_verifier(arguments, expected, dataset):
    copy(GOLDEN / "with_verifier.xml", "target.xml")
    assert get_output(*arguments, "--device", "cpu") == expected


def test_a_job_with_the_default_model_resumes_with_face_wild():
    shutil.copytree(GOLDEN / "default_model_job", ".", dirs_exist_ok=True)
    assert "1 done before" in run("data", "-o", "job.jsonl", "--resume", "--verbose").err
    assert Path("job.jsonl").read_bytes() == Path("expected.jsonl").read_bytes()


def test_training_without_a_verifier(dataset):
    run(*TRAIN, "--no-verifier", "--device", "cpu", "-o", "target.xml")
    assert Path("target.xml").read_bytes() == (GOLDEN / "no_verifier.xml").read_bytes()


def test_training_resumes_from_a_checkpoint_between_stages(dataset):
    copy(GOLDEN / "after_stage_2.resume", "target.xml.resume")
    result = run(*TRAIN, "--no-verifier", "--device", "cpu", "-o", "target.xml", "--resume")
    assert "stage 3:" in result.err and "stage 2:" not in result.err
    assert Path("target.xml").read_bytes() == (GOLDEN / "no_verifier.xml").read_bytes()


def test_training_resumes_from_a_checkpoint_between_networks(dataset):
    copy(GOLDEN / "after_network_1.resume", "target.xml.resume")
    result = run(*TRAIN, "--device", "cpu", "-o", "target.xml", "--resume")
    assert "network 2 of 2" in result.err and "network 1 of 2" not in result.err

    # The second network is trained in floating point, so its weights and minScore depend on the processor.
    actual, expected = (ElementTree.parse(path) for path in ("target.xml", GOLDEN / "with_verifier.xml"))
    for element in ("stages", "features", "verifier/networks/_[1]"):
        path = f"cascade/{element}"
        assert ElementTree.tostring(actual.find(path)) == ElementTree.tostring(expected.find(path))
    assert len(actual.find("cascade/verifier/networks")) == 2
    check_detects_annotated_objects("dataset/info.dat", 3, "-c", "target.xml")
