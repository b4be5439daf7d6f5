"""No run destroys or exposes a file: what may be replaced, what is an input, and who may read a picture."""

import base64
import os
import signal
import stat
import time
from pathlib import Path

import pytest
from PIL import Image

from support import ASTRONAUT, HOPPER, ROOT, copy, files, parse, record, records, refusal, run, running, tree

pytestmark = pytest.mark.usefixtures("pictures")


def mode(path):
    return stat.S_IMODE(os.stat(path).st_mode)


@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
def test_a_picture_replaces_only_an_unchanged_one_of_ours(name):
    Image.open("face.png").save(name)
    made = Path("out", name)
    record(name, "--blur", "out")
    info = Image.open(made).info
    assert "made by detect" in str(info.get("comment") or info["Comment"])
    record(name, "--blur", "out", "--blur-style", "solid")

    ours = made.read_bytes()
    retouched = ours[:-40] + bytes([ours[-40] ^ 1]) + ours[-39:]
    for users in (Path(name).read_bytes(), retouched, ours + b"x", b""):
        made.write_bytes(users)
        error = record(name, "--blur", "out", code=3)["error"]
        assert error["code"] == "write_failed" and f"{made} exists" in error["message"]
        assert "--overwrite" in error["message"] and made.read_bytes() == users
    record(name, "--blur", "out", "--blur-style", "solid", "--overwrite")
    assert made.read_bytes() == ours


def test_an_input_stays_protected_if_it_is_replaced_during_the_run():
    copy("face.png", "out/a.png", "replacement.png")
    with running("blank.png", "-", "out/a.png", "-j", 1, "--blur", "out", "--overwrite") as process:
        process.stdout.readline()
        os.replace("replacement.png", "out/a.png")
        process.communicate(Path("blank.png").read_bytes())
        assert process.returncode == 0
    assert Path("out/a.png").read_bytes() == Path("face.png").read_bytes()


def test_nothing_replaces_a_write_protected_file():
    copy("blank.png", "out/face.png", "records", "levels/1.png")
    for path in ("out/face.png", "records", "levels/1.png"):
        os.chmod(path, 0o444)
    assert "write-protected" in record("face.png", "--blur", "out", "--overwrite", code=3)["error"]["message"]
    assert "write-protected" in run("face.png", "-o", "records", "--force", code=3).err
    assert "write-protected" in run("resize", "face.png", "--size", 9, "-o", "out/face.png", code=3).err
    assert "write-protected" in run("pyramid", "face.png", "-o", "levels", "--overwrite", code=3).err
    assert {Path(path).read_bytes() for path in ("out/face.png", "records", "levels/1.png")} == {
        Path("blank.png").read_bytes()}
    assert tree("levels") == ["1.png"]


@pytest.mark.parametrize("arguments, stdin", [
    ("in -o link", b""), ("--paths-from list -o link", b""), ("--paths-from - -o link", b"in/a.png\n"),
    ("--paths-from list -o list", b""), ("face.png -c mine.xml -o mine.xml", b""),
    ("face.png --inside mine.xml -o mine.xml", b""), ("--boxes-from boxes --blur out -o boxes", b""),
    ("face.png --paths-from job.resume -o job", b"")])
def test_force_spares_all_that_the_run_reads(arguments, stdin):
    copy("face.png", "in/a.png")
    os.link("in/a.png", "link")
    copy(ROOT / "cascades/lbpcascade_frontalface.xml", "mine.xml")
    Path("list").write_text("in/a.png\n")
    copy("list", "job.resume")
    Path("boxes").write_text('{"file":"face.png","boxes":[]}')
    before = {path: Path(path).read_bytes() for path in tree(".")}
    assert "is an input too" in refusal(*arguments.split(), "--force", stdin=stdin)
    assert {path: Path(path).read_bytes() for path in before} == before


def test_a_file_that_is_named_like_the_state_is_spared():
    Path("anna.resume").write_text("Curriculum vitae")
    assert "not detect's" in refusal("face.png", "-o", "anna")
    run("face.png", "-o", "anna", "--format", "csv")
    assert Path("anna.resume").read_text() == "Curriculum vitae"


@pytest.mark.parametrize("output", ["new/../face.png", "link.png", "new/../link.png"])
def test_an_operator_spares_its_input(output):
    Path("link.png").symlink_to("face.png")
    assert "is an input too" in refusal("resize", "face.png", "--size", 9, "-o", output)


def test_an_operator_replaces_its_output_as_cp_does():
    copy("blank.png", "real.png")
    os.chmod("real.png", 0o660)
    Path("link.png").symlink_to("real.png")
    run("resize", "face.png", "--size", 9, "-o", "link.png")
    assert Path("link.png").is_symlink() and Image.open("real.png").size == (9, 9)
    assert mode("real.png") == 0o660


def test_a_pyramid_removes_only_its_own_older_levels():
    run("pyramid", "face.png", "-o", "levels", "--levels", 5)
    copy("blank.png", "levels/3.png")
    run("resize", "face.png", "--size", 9, "-o", "levels/7.png")
    run("pyramid", "blank.png", "-o", "levels", "--levels", 2)
    assert tree("levels") == ["0.png", "1.png", "3.png", "7.png"]
    assert "--overwrite" in run("pyramid", "face.png", "-o", "levels", "--levels", 4, code=3).err
    assert Image.open("levels/0.png").size == Image.open("blank.png").size


@pytest.mark.parametrize("source, expected", [(0o600, 0o600), (0o440, 0o640), (0o444, 0o644)])
def test_a_picture_is_no_more_readable_than_its_photo(source, expected):
    record("face.png", "--blur", "again", umask=0o022)
    os.chmod("face.png", source)
    written = record("face.png", "--crop", "new", "--blur", "again", umask=0o022)["written"]
    run("filter", "face.png", "--kernel", "box", "-o", "box.png", umask=0o022)
    assert {mode(path) for path in [*written, "box.png"]} == {expected}


def test_a_picture_that_leaves_a_private_folder_is_private():
    copy("face.png", "private/in/a.png")
    os.chmod("private", 0o700)
    run("private/in", "--blur", "out", "--draw", "private/out", umask=0o022)
    assert (mode("out/a.png"), mode("private/out/a.png")) == (0o600, 0o644)


def test_the_frames_of_one_file_take_no_other_files_name():
    copy("face.png", "in/a.0.png")
    face = Image.open("face.png")
    face.save("in/a.png", save_all=True, append_images=[face.rotate(5)])
    run("in", "--blur", "out", "--picture-format", "png")
    assert tree("out") == ["a.0.png", "a.png.0.png", "a.png.1.png"]


def test_resume_takes_no_file_of_the_users_for_a_copy():
    copy("blank.png", "out/blank.png")
    for _ in range(2):
        run("face.png", "blank.png", "--blur", "out", "-o", "job", "--resume", "--refresh", code=3)
        assert Path("out/blank.png").read_bytes() == Path("blank.png").read_bytes()


def test_pictures_of_earlier_runs_are_no_inputs_unless_they_are_asked_for():
    copy(HOPPER, "in/photo.jpg")
    run("in", "--crop", "in/crops")
    result = run("in", "--blur", "public")
    assert tree("public") == ["photo.jpg"]
    assert "passed over 1 picture that detect made, in/crops/photo.0.jpg" in result.err
    assert files("in") == ["in/photo.jpg"]
    assert files("in/crops") == files("in/crops/photo.0.jpg") == ["in/crops/photo.0.jpg"]


def test_photos_in_the_folder_for_pictures_are_counted():
    copy("face.png", "in/a.png", "in/best/b.png")
    assert "passed over 1 photo in a folder for pictures, in/best/b.png" in run("in", "--blur", "in/best").err


def test_an_error_names_the_older_picture_that_still_stands():
    copy("face.png", "a.png")
    record("a.png", "--blur", "b", "--crop", "c")
    copy("cut.png", "a.png")
    message = record("a.png", "--blur", "b", "--crop", "c", code=3)["error"]["message"]
    assert message.endswith("an older picture still stands: b/a.png, c/a.0.png")


def test_any_name_gets_a_picture_that_its_record_leads_to():
    names = [b"caf\xe9.png", b"a" * 251 + b".bmp", b"a" * 250 + b"b.bmp", "\xe9".encode() * 125 + b".png"]
    copy("face.png", *(os.fsdecode(b"in/" + name) for name in names))
    found = records("in", "--blur", "b", "--crop", "c")
    paths = {base64.b64decode(path) for one in found for path in one.get("written_bytes", [])}
    paths |= {path.encode() for one in found if "written_bytes" not in one for path in one["written"]}
    assert len(paths) == 2 * len(names) and all(map(os.path.isfile, paths))
    assert sum("written_bytes" in one for one in found) == 1
    run("face.png", "-o", "r" * 255)
    run("face.png", "-o", "r" * 255, "--resume")


def write_boxes(count):
    box = '{"x":1,"y":1,"width":2,"height":2}'
    Path("boxes").write_text(f'{{"file":"face.png","boxes":[{",".join([box] * count)}]}}')


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGPIPE])
def test_a_signal_leaves_no_draft(ending):
    write_boxes(20)
    for attempt in range(8):
        folder = Path(f"out{attempt}")
        with running(*["face.png"] * 3000, "--boxes-from", "boxes", "--crop", folder, "-j", 4) as process:
            process.stdout.readline()
            time.sleep(attempt / 1000)
            process.stdout.close() if ending == signal.SIGPIPE else process.terminate()
            if ending == signal.SIGTERM:
                process.stdout.read()
            assert process.wait() == -ending
        assert not list(folder.glob(".*"))


def test_sigpipe_as_a_second_signal_waits_for_the_record():
    write_boxes(9000)
    with running("face.png", "--boxes-from", "boxes", "--blur", "out") as process:
        start = process.stdout.read(1)  # The rest does not fit the pipe.
        for ending in signal.SIGTERM, signal.SIGPIPE:
            process.send_signal(ending)
            time.sleep(0.05)
        assert len(parse(start + process.stdout.read())[0]["boxes"]) == 9000
        assert process.wait() in (-signal.SIGTERM, -signal.SIGPIPE)


def test_one_input_may_go_to_a_file_or_to_standard_output():
    found = record(ASTRONAUT, "-c", "face", "--draw", "d.JPG", "--crop", "c.png", "--blur", "new/b.png")
    assert found["written"] == ["d.JPG", "c.png", "new/b.png"] and Image.open("d.JPG").format == "JPEG"
    assert len(found["boxes"]) > 1 and Image.open("c.png").width == found["boxes"][0]["width"]
    assert run(ASTRONAUT, "-c", "face", "--blur", "-").stdout == Path("new/b.png").read_bytes()
    piped = run("-", "-c", "face", "--blur", "-", "-o", "records", stdin=ASTRONAUT.read_bytes())
    Path("piped.png").write_bytes(piped.stdout)  # Its mark has another source tag.
    assert Image.open("piped.png").tobytes() == Image.open("new/b.png").tobytes()
    assert '"boxes"' in Path("records").read_text()
    assert "nothing was found" in run("blank.png", "--crop", "none.png").err and not Path("none.png").exists()
    assert record("face.png", "--blur", "folder.png/")["written"] == ["folder.png/face.png"]
    assert record("face.png", "--blur", "folder.png")["written"] == ["folder.png/face.png"]


@pytest.mark.parametrize("arguments, remedy", [
    ("--blur blank.png face.png", "'detect INPUT... --blur out/'"),
    ("--blur blank.png cut.png face.png", "'detect INPUT... --blur out/'"),
    ("--blur face.png", "'detect photo.jpg --blur out/'"),
    ("face.png --blur face.png --overwrite", "is an input too"),
    (". --draw new.png", "exactly one input file"),
    ("face.png blank.png --blur -", "exactly one input file"),
    ("face.png --blur new.bmp", ".jpg, .png or .webp"),
    ("face.png --blur new.png --draw ./new.png", "--draw and --blur have the same output path"),
    ("face.png --blur - -l", "add -o FILE"),
    ("face.png -o new.JPG", "--draw new.JPG or --blur new.JPG"),
    ("face.png -o new.mp4", "--blur new.mp4"),
    ("face.png --crop new --pad 0.2", "type 20%")])
def test_a_likely_slip_gets_what_to_type_and_changes_nothing(arguments, remedy):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert remedy in refusal(*arguments.split())
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
