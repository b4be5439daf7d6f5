"""The videos that --blur and --draw write: what they keep, what they must not, and whose they are."""

import json
import resource
import signal
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support import copy, record, records, refusal, run, running, tree
from videos import ffmpeg, film, pixels, probe, read_y4m, scene, streams, times, turn, write_y4m

pytestmark = pytest.mark.usefixtures("pictures")

SOLID = ("-c", "face", "--blur-style", "solid")
COLORS = ("color_range", "color_space", "color_transfer", "color_primaries", "pix_fmt")


def kinds(file):
    return [stream["codec_name"] for stream in streams(file)]


def test_only_the_boxes_change():
    film("clip.y4m", "-vf pad=160:96", frames=3)
    video = run("clip.y4m", "-c", "face", "--blur", "-", "-o", "found.jsonl").stdout
    Path("out.y4m").write_bytes(video)
    before, after = (pixels(name, (3, 96, 160), "yuv444p") for name in ("clip.y4m", "out.y4m"))
    assert np.array_equal(before[..., 100:], after[..., 100:])
    detail = [np.abs(np.diff(frames[:, 0, 30:70, 30:70])).mean() for frames in (before, after)]
    assert detail[1] < detail[0] / 5
    assert b" F25:1 Ip A1:1 C420jpeg " in video[:80]
    assert Path("found.jsonl").read_text().count('"track":1') == 3


@pytest.mark.parametrize("options", [
    "-vf scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 -color_trc bt709",
    "-pix_fmt yuvj420p -colorspace bt470bg",
    "-c:v libx265 -preset ultrafast -x265-params log-level=none -pix_fmt yuv420p10le "
    "-color_primaries bt2020 -color_trc arib-std-b67 -colorspace bt2020nc"], ids=["709", "full", "hlg"])
def test_the_colours_stay(options):
    Image.new("RGB", (96, 96), (200, 60, 30)).save("face.png")
    run(film("clip.mp4", options, frames=2), "--blur", "out.mp4")
    (before,), (after,) = streams("clip.mp4"), streams("out.mp4")
    assert [after.get(key) for key in COLORS] == [before.get(key) for key in COLORS]
    shown = [pixels(name, (96, 96, 3), "rgb24") for name in ("clip.mp4", "out.mp4")]
    assert np.abs(shown[0] - shown[1]).max() <= 2


def test_the_pictures_of_a_frame_have_its_colours():
    film("clip.mp4", "-vf pad=128:96:color=0xC83C1E,scale=out_color_matrix=bt709 -colorspace bt709", frames=1)
    found = record("clip.mp4", "-c", "face", "--draw", "a.png", "--crop", "crops")
    assert found["written"] == ["a.0.png", "crops/clip.mp4.0.0.png"]
    assert Image.open("a.0.png").getpixel((120, 90)) == pytest.approx((200, 60, 30), abs=4)


@pytest.mark.parametrize("name", ["out.mp4", "out.mkv"])
def test_every_frame_keeps_its_time(name):
    film("clip.mkv", "-vf settb=1/1000,setpts=N*N*30 -fps_mode passthrough -enc_time_base 1/1000")
    found = records("clip.mkv", "--blur", name, "--every", 4)
    assert times(name) == times("clip.mkv") == [one["time"] for one in found]
    assert [one.get("written") for one in found] == [None] * 5 + [[name]]


@pytest.mark.parametrize("source, sound, name, expected", [
    ("clip.mp4", "aac", "out.mov", ["h264", "aac"]),
    ("clip.mov", "pcm_s16le", "out.mp4", ["h264", "aac"]),
    ("clip.mp4", "aac", "out.webm", ["vp9", "opus"]),
    ("clip.ts", "aac", "out.mkv", ["h264", "aac"])])
def test_the_sound_stays(source, sound, name, expected):
    run(film(source, frames=12, sound=sound), "--blur", name, "--every", 6)
    assert kinds(name) == expected and len(times(name)) == 12
    tone = np.frombuffer(ffmpeg(f"-i {name} -ar 8000 -f s16le -"), "<i2")
    assert len(tone) / 8000 == pytest.approx(0.48, abs=0.07)
    assert np.abs(np.fft.rfft(tone, 8000)).argmax() == 440


def test_sound_that_fits_is_copied_unless_muted():
    run(film("clip.mp4", sound="aac"), "--blur", "out.mp4", "--draw", "drawn.mp4")
    for name in ("out.mp4", "drawn.mp4"):
        assert ffmpeg(f"-i {name} -vn -c copy -f adts -") == ffmpeg("-i clip.mp4 -vn -c copy -f adts -")
        assert times(name, "a") == times("clip.mp4", "a")
    run("clip.mp4", "--blur", "out.mp4", "--mute")
    assert kinds("out.mp4") == ["h264"]


@pytest.mark.parametrize("clock, name, start", [("PTS+gte(T,0.5)*0.5/TB", "out.mov", 2.5),
                                                ("PTS*0.8", "out.mp4", 1.6)], ids=["pause", "fast"])
def test_sound_stays_with_the_picture(clock, name, start):
    ffmpeg("-loop 1 -r 2 -t 3 -i face.png -f lavfi -i \"aevalsrc='gte(t,2)*sin(3000*t)':d=3\" "
           f"-af \"asetpts='{clock}'\" -c:a pcm_s16le clip.mkv")
    run("clip.mkv", "--blur", name, "--every", 6)
    heard = np.frombuffer(ffmpeg(f"-i {name} -af aresample=8000:async=1 -f s16le -"), "<i2")
    assert (heard > 10_000).argmax() / 8000 == pytest.approx(start, abs=0.12)


def test_the_tags_inside_vorbis_sound_are_left_out():
    video = Path(film("clip.mkv", "-write_crc32 0", sound="libvorbis")).read_bytes()
    assert b"encoder=Lavc" in video
    Path("clip.mkv").write_bytes(video.replace(b"encoder=Lavc", b"LOCATION=Rio"))
    run("clip.mkv", "--blur", "out.webm")
    assert b"LOCATION=Rio" not in Path("out.webm").read_bytes()
    assert kinds("out.webm") == ["vp9", "vorbis"] and len(ffmpeg("-i out.webm -ar 8000 -f u8 -")) > 1800


def test_a_job_of_the_first_release_finds_the_pictures_of_its_frames():
    job = (film("clip.y4m", frames=2), "-c", "face", "--draw", "out", "-o", "job.jsonl", "--resume")
    run(*job)
    whole = Path("job.jsonl").read_text()
    Path("job.jsonl").write_text(whole.splitlines(keepends=True)[0])
    state, _ = json.JSONDecoder().raw_decode(Path("job.jsonl.resume").read_text())
    Path("job.jsonl.resume").write_text(json.dumps({key: state[key] for key in ("settings", "version")}))
    rounded = np.asarray(Image.open("out/clip.y4m.1.png")) | 1
    Image.fromarray(rounded).save("out/clip.y4m.1.png")
    run(*job)
    assert Path("job.jsonl").read_text() == whole


def test_turned_and_squeezed_pixels_are_hidden_where_they_are_shown():
    film("clip.mp4", "-vf pad=96:192,transpose=cclock,scale=96:96,setsar=2", frames=2)
    turn("clip.mp4", 270)
    first = records("clip.mp4", "--blur", "out.mp4", *SOLID)[0]
    assert (first["width"], first["height"]) == (96, 192)
    assert streams("out.mp4")[0]["display_aspect_ratio"] == "1:2"
    before, after = (pixels(name, (96, 96)) for name in ("clip.mp4", "out.mp4"))
    assert after[:, 15:33, 30:66].max() < 8 and np.abs(before - after)[:, 50:].max() < 8


def test_an_odd_size_gets_one_more_row_and_column():
    run(film("clip.mkv", "-c:v ffv1 -vf format=yuv444p,pad=97:99", frames=1), "--blur", "out.mp4")
    assert [streams("out.mp4")[0][key] for key in ("width", "height", "pix_fmt")] == [98, 100, "yuv420p"]


@pytest.mark.parametrize("height, order", [(96, "tt"), (98, "progressive")])
def test_interlaced_video(height, order):
    film("clip.mts", f"-vf pad=96:{height},setfield=tff -flags +ildct", frames=2)
    run("clip.mts", "--blur", "out.mp4")
    assert streams("out.mp4")[0]["field_order"] == order


def test_pages_of_any_size_become_one_video():
    small, large = Image.open("face.png"), Image.open("face.png").resize((192, 192)).crop((0, 0, 192, 160))
    small.save("pages.tif", save_all=True, append_images=[large, small])
    run("pages.tif", "--blur", "out.mkv", *SOLID)
    frames = pixels("out.mkv", (96, 96))
    assert len(frames) == 3 and frames[:, 40:60, 35:60].max() < 8 and frames[:, 12:20, 90:].min() > 20
    assert run("pages.tif", "--blur", "-").stdout.startswith(b"YUV4MPEG2 W96 H96 ")


@pytest.mark.parametrize("name", ["moving.gif", "moving.png", "moving.webp"])
def test_an_animation_keeps_its_times(name):
    first, *others = (Image.new("RGB", (32, 32), color) for color in ("red", "green", "blue"))
    first.save(name, save_all=True, append_images=others, duration=[70, 300, 50])
    run(name, "--blur", "out.mp4")
    assert times("out.mp4") == [0, 0.07, 0.37]


def test_nothing_else_of_the_source_reaches_the_copy():
    Path("log.srt").write_text("1\n00:00:00,000 --> 00:00:01,000\nGPS 48.8577\n")
    film("plain.mp4", sound="aac")
    ffmpeg("-i plain.mp4 -i face.png -i log.srt -map 0 -map 0:v -map 1 -map 2 -c copy "
           "-c:s mov_text -disposition:v:2 attached_pic -metadata location=+48.8577+002.2950/ "
           "-metadata title=Eileen -metadata:s handler_name=Eileen "
           "-metadata creation_time=2020-02-02T10:00:00Z clip.mp4")
    assert len(streams("clip.mp4")) == 5
    for options in ([], ["--keep-metadata"]):
        assert "another video" in records("clip.mp4", "--blur", "out.mp4", *options)[0]["warnings"][0]
        tags = probe("out.mp4")["format"]["tags"]
        assert kinds("out.mp4") == ["h264", "aac"] and "location" not in tags
        assert not any(trace in Path("out.mp4").read_bytes() for trace in (b"Eileen", b"48.85", b"\x89PNG"))
        assert ("creation_time" in tags) == bool(options)


def test_the_thumbnail_of_a_blurred_video_is_blurred():
    run(film("clip.mp4", frames=2), "--blur", "out.mp4", "--thumbnail", "small.png", *SOLID)
    assert Image.open("small.png").getpixel((128, 128)) == (0, 0, 0)


def test_a_frame_that_failed_is_never_written_bare():
    write_y4m("clip.y4m", [scene((20, 10))] * 3)
    Path("boxes.jsonl").write_text("".join(
        json.dumps({"file": "clip.y4m", "frame": frame, "boxes": []}) + "\n" for frame in (0, 2)))
    job = ("clip.y4m", "--boxes-from", "boxes.jsonl", "--blur")
    assert "no video was written" in records(*job, "out.y4m", code=3)[1]["error"]["message"]
    assert not Path("out.y4m").exists()
    run(*job, "out.y4m", "--partial", code=3)
    for video in (Path("out.y4m").read_bytes(), run(*job, "-", code=3).stdout):
        assert [frame.any() for frame in read_y4m(video)] == [True, False, True]


@pytest.mark.parametrize("name", ["out.mp4", "out.mkv", "out.y4m"])
def test_a_video_replaces_only_one_that_detect_made(name):
    job = (film("clip.mp4", frames=2), "--blur", name)
    run(*job)
    first = Path(name).read_bytes()
    run(*job)
    assert Path(name).read_bytes() == first and len(times(name)) == 2
    Path(name).write_bytes(first[:-1] + bytes([first[-1] ^ 1]))
    assert "add --overwrite" in refusal(*job)
    run(*job, "--overwrite")
    assert "an input too" in refusal(name, "--blur", name, "--overwrite")


def test_a_video_that_cannot_be_written_is_given_up():
    copy(film("clip.mp4", frames=40), "other.mp4", "out/clip.mp4")
    first, *others = records("clip.mp4", "other.mp4", "--blur", "out", "--every", 10, code=3)
    assert first["error"]["code"] == "write_failed" and [one["file"] for one in others] == ["other.mp4"] * 40


def test_a_full_disk_leaves_no_video():
    def limit_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    last = records(film("clip.mp4"), "--blur", "out", code=3, preexec_fn=limit_files)[-1]
    assert "out/clip.mp4 was not written" in last["error"]["message"] and tree("out") == []


def test_an_interrupted_video_leaves_nothing():
    Path("out").mkdir()
    with running("-", "--blur", "out/a.mp4", "--hold", 0) as process:
        process.stdin.write(Path(write_y4m("clip.y4m", [scene()] * 12)).read_bytes())
        while not tree("out"):
            assert process.poll() is None
            time.sleep(0.01)
        process.terminate()
        assert process.wait() == -signal.SIGTERM
    assert tree("out") == []


def test_options_that_do_not_fit():
    assert "a .mp4, .mov, .mkv, .webm or .y4m video" in refusal("a.mp4", "--blur", "out.avi")
    assert "cannot write a file such as out.mp4" in refusal("a.mp4", "--crop", "out.mp4")
    assert refusal("a.mp4", "--mute") == "--mute needs --draw or --blur"
    assert refusal("a.mp4", "--hold", 1) == "--hold needs --track or --blur"
    assert "from 0 to 10 seconds" in refusal("a.mp4", "--track", "--hold", 60)
