"""However a run ends, --resume finishes it with the bytes of an unbroken one, or says why it will not."""

import os
import random
import signal
import time
from pathlib import Path

import pytest

from support import ROOT, copy, parse, refusal, run, running, tree, y4m

pytestmark = pytest.mark.usefixtures("pictures")

OUT = Path("out.jsonl")
STATE = Path("out.jsonl.resume")
RESUME = ("-o", OUT, "--resume")


@pytest.fixture
def job(pictures):
    """Inputs of every sort, some of them twice."""
    copy("face.png", "in/a.png", os.fsdecode(b"in/b\xff.png"), os.fsdecode(b"in/b\xfe.png"), "in/z\n.png")
    copy("cut.png", "in/c.png")
    video = b"".join(y4m(*["face.png"] * 3))
    Path("in/d.y4m").write_bytes(video)
    Path("in/e.y4m").write_bytes(video[:-1])
    Path("in/f.y4m").write_bytes(video[:40])
    return ["in", "missing.png", "in/a.png", "in/d.y4m", "in/d.y4m", "in/e.y4m", "-c", "face_lbp"]


@pytest.mark.parametrize("options", [(), ("--roi", "500,0,9,9")])
def test_from_every_record_and_from_within_it(job, options):
    run(*job, *options, *RESUME, code=3)
    whole = OUT.read_bytes()
    assert whole == run(*job, *options, code=3).stdout
    for end in (at + 1 for at, byte in enumerate(whole) if byte == ord("\n")):
        for cut in (end, end - 1):
            OUT.write_bytes(whole[:cut])
            run(*job, *options, *RESUME, code=3)
            assert OUT.read_bytes() == whole, f"cut at byte {cut}"


def test_killed_at_random_moments(job):
    job += ["in"] * 40
    whole = run(*job, code=3).stdout
    moments = random.Random(1)
    kills = 0
    for size in sorted([0, *moments.sample(range(len(whole)), 20)]):
        with running(*job, *RESUME) as process:
            while process.poll() is None and not (OUT.exists() and OUT.stat().st_size >= size):
                time.sleep(0.0005)
        kills += process.returncode == -signal.SIGKILL
    run(*job, *RESUME, code=3)
    assert kills > 0 and OUT.read_bytes() == whole


def test_finished_inputs_are_not_opened_and_new_ones_are_added():
    copy("face.png", "in/b.png")
    run("in", "-o", OUT)
    Path("in/b.png").write_text("spoilt")
    copy("blank.png", "in/a.png")
    assert "1 done before" in run("in", *RESUME, "--verbose").err
    assert [(one["file"], len(one["boxes"])) for one in parse(OUT.read_bytes())] == [
        ("in/b.png", 1), ("in/a.png", 0)]


@pytest.mark.parametrize("option", [
    "--scale-factor 1.2", "--min-neighbors 4", "--min-size 30", "--max-size 90%", "--roi 0,0,90,90",
    "--equalize", "--cascade eye", "--inside upperbody", "--mirror", "--angles 15",
    "--thorough", "--largest", "--min-score 0.5", "--shard 0/2", "--max-pixels 99999",
    "--max-candidates 999", "--min-score face=0.5"])
def test_other_options_are_refused(option):
    run("face.png", "-o", OUT)
    before = OUT.read_bytes(), STATE.read_bytes()
    assert f"other options: {option.split()[0]} was" in refusal("face.png", *option.split(), *RESUME)
    assert (OUT.read_bytes(), STATE.read_bytes()) == before


@pytest.mark.parametrize("model, cause", [
    ("face_wild", "other options: --pyramid was"), ("face_cnn", "omit --pyramid")])
def test_another_pyramid_is_refused(model, cause):
    run("face.png", "-c", model, "-o", OUT)
    before = OUT.read_bytes(), STATE.read_bytes()
    assert cause in refusal("face.png", "--pyramid", "linear", *RESUME)
    assert (OUT.read_bytes(), STATE.read_bytes()) == before


def test_options_that_change_no_record_are_free():
    search = ("face.png", "blank.png", "-c", "face")
    run("face.png", "-c", "face", "-o", OUT)
    run(*search, *RESUME, "-j", 3, "--device", "reference", "--scale-factor", "1.10", "-v")
    assert OUT.read_bytes() == run(*search).stdout


def test_a_changed_cascade_is_refused():
    copy(ROOT / "cascades/lbpcascade_frontalface.xml", "mine.xml")
    run("face.png", "-c", "mine.xml", "-o", OUT)
    copy(ROOT / "cascades/lbpcascade_profileface.xml", "mine.xml")
    assert "--cascade was mine (" in refusal("face.png", "-c", "mine.xml", *RESUME)


@pytest.mark.parametrize("state, cause", [
    (None, "is missing"), ("", "is damaged"), ("[]", "is damaged"), ("[" * 100000, "is damaged"),
    ('{"version":1,"settings":{"cascade":5}}', "is damaged"), ('{"version":2}', "another release")],
    ids=range(6))
def test_a_bad_state_is_refused(state, cause):
    run("face.png", "-o", OUT)
    STATE.unlink()
    if state is not None:
        STATE.write_text(state)
    message = refusal("face.png", *RESUME)
    assert cause in message and "--force" in message


@pytest.mark.parametrize("line", [
    "not JSON", "5", "{}", '{"file":5}', '{"file":"a","frame":"1"}', '{"file":"a","frame":-2}',
    '{"file":"a","frame":1e300}', '{"file":"a","frame":18446744073709551615}'])
def test_a_damaged_record_is_refused(line):
    run("face.png", "-o", OUT)
    OUT.write_text(OUT.read_text() + line + "\n")
    assert "its record 2 is damaged" in refusal("face.png", *RESUME)


def test_another_format_takes_the_state_away():
    run("face.png", "-o", OUT)
    run("face.png", "-o", OUT, "--force", "--format", "csv")
    assert "is missing" in refusal("face.png", *RESUME)


def test_only_a_file_can_be_resumed():
    assert "not a regular file" in refusal("face.png", "-o", "/dev/null", "--resume")


def test_a_second_writer_is_refused():
    with running("cut.png", "--paths-from", "-", "-o", OUT) as first:
        assert b"cut.png" in first.stderr.readline()
        for option in ("--resume", "--force"):
            assert "another run is writing" in refusal("face.png", "-o", OUT, option)
        first.communicate(b"blank.png\n")
    assert OUT.read_bytes() == run("cut.png", "blank.png", code=3).stdout


def done(path=OUT):
    return sorted((one["file"], one.get("frame"), "error" in one) for one in parse(path.read_bytes()))


def test_any_missing_frames_are_done_wherever_the_others_lie(job):
    run(*job, *RESUME, code=3)
    lines, whole = OUT.read_bytes().splitlines(keepends=True), done()
    choices = random.Random(2)
    for _ in range(10):
        OUT.write_bytes(b"".join(choices.sample(lines, choices.randrange(1, len(lines)))))
        run(*job, *RESUME, code=3)
        assert done() == whole


def test_no_input_takes_the_name_of_a_finished_picture():
    job = ("one", "two", "--blur", "b", *RESUME)
    Path("one").mkdir()
    for name in ("a.png", os.fsdecode(b"\xff.png")):
        copy("face.png", f"two/{name}")
    run(*job)
    finished = {path: path.read_bytes() for path in Path("b").iterdir()}
    for path in Path("two").iterdir():
        copy("blank.png", f"one/{path.name}")
        path.unlink()
    run(*job)
    assert len(tree("b")) == 4 and {path: path.read_bytes() for path in finished} == finished


def test_earlier_failures_are_in_the_summary():
    run("cut.png", *RESUME, code=3)
    assert "1 failed (1 of them before; add --refresh" in run("cut.png", "face.png", *RESUME, code=3).err


@pytest.mark.parametrize("first_run", [RESUME, ("-o", OUT)])
def test_refresh(first_run):
    copy("face.png", "in/changed.png", "in/gone.png", "in/same.png")
    copy("cut.png", "in/cut.png")
    time.sleep(0.02)  # File times are coarse.
    run("in", *first_run, code=3)
    OUT.chmod(0o600)
    time.sleep(0.02)
    copy("blank.png", "in/changed.png", "in/new.png")
    os.utime("in/changed.png", (0, 0))
    Path("in/gone.png").unlink()
    said = run("in", *RESUME, "--refresh", "-v", code=3).err
    assert "1 done before" in said and "dropped 1 record of" in said
    assert sorted(OUT.read_bytes().splitlines()) == run("in", code=3).stdout.splitlines()

    copy("face.png", "in/cut.png")
    assert "3 done before" in run("in", *RESUME, "--refresh", "-v").err
    assert sorted(OUT.read_bytes().splitlines()) == run("in").stdout.splitlines()
    assert OUT.stat().st_mode & 0o777 == 0o600


def test_refresh_keeps_the_records_of_a_folder_that_is_away():
    copy("face.png", "in/a.png")
    run("in", *RESUME)
    before = OUT.read_bytes()
    Path("in").rename("away")
    Path("list").write_text("in\n")
    assert "in/, which is missing" in refusal("--paths-from", "list", *RESUME, "--refresh")
    Path("in").mkdir()
    assert "in/, which is missing or empty" in refusal("in", *RESUME, "--refresh")
    assert OUT.read_bytes() == before and not list(Path().glob(".*"))


def test_refresh_restores_deleted_outputs():
    copy("face.png", "in/a.png", "in/b.png", "in/c.png")
    Path("in/d.y4m").write_bytes(b"".join(y4m("face.png", "face.png")))
    time.sleep(0.02)  # File times are coarse.
    job = ("in", "-c", "face_lbp", "--blur", "out", "--yolo", "labels", *RESUME)
    run(*job)
    expected_records = sorted(OUT.read_bytes().splitlines())
    deleted_paths = map(Path, ("out/a.png", "labels/b.txt", "out/d.y4m.1.png"))
    deleted = {path: path.read_bytes() for path in deleted_paths}
    for path in deleted:
        path.unlink()
    assert "1 done before" in run(*job, "--refresh", "-v").err
    assert {path: path.read_bytes() for path in deleted} == deleted
    assert sorted(OUT.read_bytes().splitlines()) == expected_records
