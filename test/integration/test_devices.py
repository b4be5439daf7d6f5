"""Devices and threads change nothing in the records, and neither does a missing driver or a bad cache."""

import os
import select
from pathlib import Path

import pytest

from support import AS_PLAIN_USER, CAT, HOPPER, PATIENCE, copy, need_opencl, refusal, run, running, y4m

pytestmark = pytest.mark.usefixtures("pictures")

# One program for all of these tests, since compiling it is what takes their time.
SEARCH = ("face.png", "blank.png", "-c", "face_lbp", "--min-neighbors", 0)


@pytest.fixture
def no_drivers(tmp_path):
    (tmp_path / "vendors").mkdir()
    return {"OCL_ICD_VENDORS": str(tmp_path / "vendors"), "OCL_ICD_FILENAMES": ""}


@pytest.fixture(scope="module")
def own_cache(tmp_path_factory):
    """An environment with an empty cache for detect. The driver keeps its own through all these tests."""
    need_opencl()
    driver = str(tmp_path_factory.mktemp("driver"))
    return lambda: {"XDG_CACHE_HOME": os.path.abspath("cache"), "POCL_CACHE_DIR": driver}


@pytest.fixture
def expected():
    result = run(*SEARCH, "--device", "reference")
    assert "face_lbp" in result.out
    return result.stdout


@pytest.mark.parametrize("device", ["auto", "cpu"])
def test_no_driver_is_needed(device, no_drivers, expected):
    result = run(*SEARCH, "--device", device, env=no_drivers)
    assert (result.stdout, result.err) == (expected, "")


@pytest.mark.parametrize("device, remedy", [
    ("gpu", "install your GPU's OpenCL driver"), ("opencl", "pocl-opencl-icd"),
    ("opencl:0", "detect devices")])
def test_a_missing_device_is_refused_with_the_remedy(device, remedy, no_drivers):
    assert remedy in refusal("face.png", "--device", device, "-o", "out.jsonl", env=no_drivers)
    assert not Path("out.jsonl").exists()


def test_the_list_of_devices_without_a_driver(no_drivers):
    lines = run("devices", env=no_drivers).out.splitlines()
    assert [line.split()[0] for line in lines] == ["DEVICE", "cpu", "reference"]


def test_a_damaged_cache_entry_is_a_miss(own_cache, expected):
    assert run(*SEARCH, "--device", "opencl", env=own_cache()).stdout == expected
    entries = {path: path.read_bytes() for path in Path("cache/detect").iterdir()}
    assert entries
    assert run(*SEARCH, "--device", "opencl", env=own_cache()).stdout == expected
    damaged = {path: content[:-1000] + bytes(500) for path, content in entries.items()}
    for path, content in damaged.items():
        path.write_bytes(content)
    result = run(*SEARCH, "--device", "opencl", env=own_cache())
    assert (result.stdout, result.err) == (expected, "")
    assert not any(path.read_bytes() == content for path, content in damaged.items())


def test_an_unwritable_cache_is_a_miss(own_cache, expected):
    Path("cache").mkdir(mode=0o555)
    result = run(*SEARCH, "--device", "opencl", env=own_cache(), prefix=AS_PLAIN_USER)
    assert (result.stdout, result.err) == (expected, "")


def test_devices_are_found_without_a_home(tmp_path):
    need_opencl()
    nowhere = ["env", "-u", "XDG_CACHE_HOME", "-u", "POCL_CACHE_DIR", "HOME=/dev/null", f"TMPDIR={tmp_path}"]
    assert "opencl:0" in run("devices", prefix=nowhere).out


def test_every_thread_count_gives_the_same_bytes():
    for number, source in enumerate([HOPPER, "face.png", "cut.png", "blank.png", CAT, *["face.png"] * 40]):
        copy(source, f"photos/{number:02}.png")
    search = ("photos", "-c", "face", "-c", "eye", "--min-neighbors", 1)
    assert len({run(*search, "-j", threads, code=3).stdout for threads in (1, 2, 7, 64)}) == 1


@pytest.mark.parametrize("threads", [1, 12])
def test_a_batch_on_opencl_gives_the_records_and_pictures_of_the_cpu(threads, own_cache):
    for number, source in enumerate([HOPPER, *["face.png", "cut.png", "face.png", "blank.png"] * 10]):
        copy(source, f"photos/{number:02}.png")
    Path("photos/20.y4m").write_bytes(b"".join(y4m(*["face.png"] * 20)))
    # The photo has too many candidates, and takes small images that share its launches down with it.
    search = ("photos", "-c", "face_lbp", "--equalize", "--max-candidates", 20, "--blur", "out")

    def outcome(device):
        result = run(*search, "-j", threads, "--device", device, env=own_cache(), code=3)
        return result.out, {path.name: path.read_bytes() for path in Path("out").rename(device).rglob("*.*")}

    lines, pictures = outcome("cpu")
    assert lines.count("too_many_candidates") == 1 and lines.count('"label"') == 40 and len(pictures) >= 40
    assert outcome("opencl") == (lines, pictures)


def test_a_record_from_opencl_does_not_wait_for_a_pipe_that_stalls(own_cache):
    piped = HOPPER.read_bytes()
    with running(HOPPER, "-", "-c", "face_lbp", "--device", "opencl", "-j", 1,
                 env={**os.environ, **own_cache()}) as process:
        process.stdin.write(piped[:2000])
        assert select.select([process.stdout], [], [], PATIENCE)[0]
        first = process.stdout.readline()
        second, _ = process.communicate(piped[2000:], timeout=PATIENCE)
    assert first + second == run(HOPPER, "-", "-c", "face_lbp", stdin=piped).stdout
