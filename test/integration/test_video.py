"""Reading video files: their kinds, folders, resuming, and bad input."""

import subprocess
from pathlib import Path

import pytest

from support import boxes, command, copy, parse, record, records, run, tree
from videos import ffmpeg, film, probe, times, turn

pytestmark = pytest.mark.usefixtures("pictures")

X265 = "-c:v libx265 -preset ultrafast -x265-params log-level=none -pix_fmt yuv420p10le"


def assert_shows_the_face(found, frames):
    (face,) = boxes("face.png", "-c", "face")
    assert [one["frame"] for one in found] == list(range(frames))
    for one in found:
        (box,) = one["boxes"]
        assert all(abs(box[side] - face[side]) <= 5 for side in ("x", "y", "width", "height"))


@pytest.mark.parametrize("name, options", [
    ("h264.mp4", ""),
    ("hlg.mov", f"{X265} -color_primaries bt2020 -color_trc arib-std-b67 -colorspace bt2020nc"),
    ("prores.mov", "-c:v prores -pix_fmt yuv422p10le"),
    ("odd.webm", "-vf pad=97:99,format=yuv420p -deadline realtime"),
    ("rgb.mkv", "-c:v ffv1 -pix_fmt bgr0"),
    ("packed.avi", "-c:v rawvideo -pix_fmt yuyv422"),
    ("camcorder.mts", "-flags +ildct"),
    ("bare.h264", ""),
    ("squeezed.mp4", "-vf scale=48:96,setsar=2"),
    ("no-extension", "-f mp4")])
def test_what_cameras_write(name, options):
    found = records(film(name, options), "-c", "face")
    assert_shows_the_face(found, 6)
    assert [one["time"] for one in found] == [0, 0.04, 0.08, 0.12, 0.16, 0.2]


@pytest.mark.parametrize("stored, rotate, orientation",
                         [("transpose=cclock", 270, 6), ("transpose=clock", 90, 8), ("hflip,vflip", 180, 3)])
def test_a_turned_video_is_searched_upright(stored, rotate, orientation):
    film("stored.mp4", f"-vf pad=96:120,{stored}", frames=2)
    turn("stored.mp4", rotate)
    found = records("stored.mp4", "-c", "face")
    assert_shows_the_face(found, 2)
    assert (found[0]["width"], found[0]["height"], found[0]["orientation"]) == (96, 120, orientation)


def test_times_at_a_variable_rate():
    film("clip.mkv", "-vf settb=1/1000,setpts=N*N*30+7000 -fps_mode passthrough -enc_time_base 1/1000")
    assert [one["time"] for one in records("clip.mkv")] == [0, 0.03, 0.12, 0.27, 0.48, 0.75]


def test_times_go_on_through_streams_that_were_joined():
    Path("joined.ts").write_bytes(2 * Path(film("part.ts", frames=20)).read_bytes())
    assert [one["time"] for one in records("joined.ts", "--every", 10)] == [0, 0.4, 0.8, 1.2]


def test_csv_has_columns_for_video():
    header, _, row = run(film("clip.mp4", frames=2), "--track", "--format", "csv").out.splitlines()
    assert header.endswith(",parent,error,time,track,held") and row.endswith(",,,,0.04,1,0")


def test_a_video_through_a_pipe():
    assert len(records("-", stdin=Path(film("clip.mkv")).read_bytes())) == 6
    film("long.mp4", "-vf noise=alls=90:allf=t -crf 0 -preset ultrafast", frames=25)
    assert "name the file" in record("-", stdin=Path("long.mp4").read_bytes(), code=3)["error"]["message"]
    with open("long.mp4") as file:
        assert len(parse(subprocess.check_output(command("-", "--every", 20), stdin=file))) == 2


def test_the_videos_of_a_folder():
    copy(film("clip.mp4", frames=2), "in/a.MP4", "in/sub/b.mov", "in/c.avi")
    copy("face.png", "in/face.png")
    assert "passed over 3 videos, such as in/a.MP4; add --videos" in run("in").err
    everything = run("in", "--videos", "-l").out.split()
    assert everything == ["in/a.MP4", "in/c.avi", "in/face.png", "in/sub/b.mov"]
    shards = [run("in", "--videos", "-l", "--shard", f"{part}/2").out.split() for part in (0, 1)]
    assert sorted(shards[0] + shards[1]) == everything

    run("in", "--videos", "--blur", "in/out")
    assert tree("in/out") == ["a.MP4", "c.avi.mp4", "face.png", "sub/b.mov"]
    assert run("in", "--videos", "-l").out.split() == everything


@pytest.mark.parametrize("options", [["--every", 2], ["--track"], ["--blur", "out"]], ids=lambda o: o[0])
def test_resuming(options):
    copy(film("clip.mp4"), "in/a.mp4", "in/b.mp4")
    job = ("in", "--videos", "-o", "job.jsonl", "--resume", *options)
    run(*job)
    whole = Path("job.jsonl").read_text()
    lines = whole.splitlines(keepends=True)
    Path("job.jsonl").write_text("".join(lines[:-2]))
    Path("in/a.mp4").write_text("A finished video is not opened again.")
    searched = len(lines) // 2 if options[0] != "--every" else 2
    assert run(*job, "-v").err.splitlines()[-1].startswith(f"detect: {searched} images in ")
    assert Path("job.jsonl").read_text() == whole


@pytest.mark.parametrize("name, options",
                         [("clip.mp4", "-movflags faststart"), ("clip.mkv", ""), ("clip.avi", "")])
def test_a_video_that_is_cut(name, options):
    whole = Path(film(name, f"-g 1 -c:v libx264 {options}", frames=12)).read_bytes()
    Path(name).write_bytes(whole[:len(whole) * 3 // 4])
    *good, last = records(name, "--blur", "out.mp4", code=3)
    assert 5 < len(good) < 12 and all(one["boxes"] for one in good)
    assert (last["frame"], last["error"]["code"]) == (len(good), "corrupt")
    assert "--partial" in last["error"]["message"] and not [*Path().glob("out*"), *Path().glob(".detect*")]

    found = records(name, "--blur", "out.mp4", "--partial")
    assert len(found) == len(good) == len(times("out.mp4")) and found[-1]["warnings"]


@pytest.mark.parametrize("name, options, filler", [
    ("clip.wmv", "", b""), ("clip.ogv", "-c:v libtheora", b""), ("clip.avi", "-c:v mjpeg", b"\0")])
def test_a_cut_that_the_decoder_does_not_notice(name, options, filler):
    whole = Path(film(name, f"-g 1 -q:v 5 {options}", frames=30)).read_bytes()
    assert len(records(name, "--every", 10)) == 3
    cut = int(probe(name, "-show_entries", "packet=pos")["packets"][25]["pos"]) - 8
    Path(name).write_bytes(whole[:cut] + filler * (len(whole) - cut))
    assert "ends before" in records(name, "--every", 10, code=3)[-1]["error"]["message"]


def test_an_avi_that_is_padded_is_whole():
    Path("padded.avi").write_bytes(Path(film("clip.avi", "-c:v mjpeg")).read_bytes() + bytes(4096))
    assert len(records("padded.avi")) == 6


def test_an_mp4_that_is_cut_between_two_frames():
    film("clip.mp4", "-g 1 -movflags faststart")
    last = probe("clip.mp4", "-show_entries", "packet=pos")["packets"][-1]
    Path("clip.mp4").write_bytes(Path("clip.mp4").read_bytes()[:int(last["pos"])])
    assert ["error" in one for one in records("clip.mp4", code=3)] == [False] * 5 + [True]


def test_the_frames_after_damage_are_searched():
    film("clip.mp4", "-g 1")
    third = probe("clip.mp4", "-show_entries", "packet=pos,size")["packets"][2]
    with open("clip.mp4", "r+b") as file:
        file.seek(int(third["pos"]))
        file.write(bytes(int(third["size"])))
    *good, last = records("clip.mp4", code=3)
    assert [one["time"] for one in good] == [0, 0.04, 0.12, 0.16, 0.2] and last["error"]["code"] == "corrupt"


@pytest.mark.parametrize("threads", [1, 3])
def test_damage_inside_a_frame(threads):
    film("clip.ts", "-c:v libx264 -g 1")
    video = bytearray(Path("clip.ts").read_bytes())
    middle = int(probe("clip.ts", "-show_entries", "packet=pos")["packets"][2]["pos"]) + 2 * 188
    del video[middle:middle + 3 * 188]
    Path("clip.ts").write_bytes(video)
    assert records("clip.ts", "-j", threads, code=3)[-1]["error"]["code"] == "corrupt"


def test_files_that_hold_no_video():
    Path("no-index.mp4").write_bytes(Path(film("clip.mp4")).read_bytes()[:1500])
    ffmpeg("-f lavfi -i sine=d=0.1 -i face.png -map 0 -map 1 -c:v png -disposition:v attached_pic song.mp4")
    Path("empty.mp4").touch()
    Path("page.mp4").write_text("<html>Sign in</html>")
    found = records("no-index.mp4", "song.mp4", "empty.mp4", "page.mp4", "clip.mp4", "--max-pixels", 9,
                    code=3)
    causes = ["index is missing", "no video in it", "empty", "web page", "--max-pixels"]
    assert all(cause in one["error"]["message"] for cause, one in zip(causes, found, strict=True))


@pytest.mark.parametrize("text", ["ffconcat version 1.0\nfile part.ts\n",
                                  "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\npart.ts\n#EXT-X-ENDLIST\n"])
def test_a_playlist_opens_no_other_file(text):
    film("part.ts")
    for name in ("list.m3u8", "list.mp4"):
        Path(name).write_text(text)
        assert "this is a playlist" in record(name, code=3)["error"]["message"]


def test_a_photo_loads_no_video_library():
    film("clip.mp4", frames=1)
    assert "libavformat" in run("clip.mp4", env={"LD_DEBUG": "files"}).err
    assert "libavformat" not in run("face.png", "--blur", "out.png", env={"LD_DEBUG": "files"}).err
