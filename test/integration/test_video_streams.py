"""What a video's copy must not reveal or lose, and the timing of its streams."""

import signal
import struct
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support import records, run, running, tree
from videos import ffmpeg, film, pixels, probe, scene, streams, times, write_y4m

pytestmark = pytest.mark.usefixtures("pictures")

X265 = "-c:v libx265 -preset ultrafast -x265-params log-level=none"
GRAY = "-f lavfi -i color=gray:32x32:r=5"


def write_copy(source, output, *options, option="--blur"):
    """Returns the warnings of all records as one string."""
    found = records(source, option, output, "-c", "face", *options)
    return "\n".join(warning for record in found for warning in record.get("warnings", []))


def encode_marked_clip(options="", marked=1, audio_seconds=2):
    """Returns 2 seconds of MPEG-TS. If it is marked, a flash and a beep start at 1 second."""
    return ffmpeg(f"-f lavfi -i \"color=black:32x32:r=10:d=2,negate=enable='{marked}*between(t,1,1.2)'\" "
                  f"-f lavfi -i \"aevalsrc='{marked}*sin(6000*t)*between(t,1,1.2)':d={audio_seconds}\" "
                  f"-c:v libx264 -c:a aac -ar 48000 {options} -f mpegts -")


def measure_audio_delay(file):
    """As a player that ignores gaps between audio packets would have it."""
    flash_time = times(file)[(pixels(file, (32, 32))[:, 0, 0] > 128).argmax()]
    samples = np.frombuffer(ffmpeg(f"-i {file} -ac 1 -ar 8000 -f s16le -"), "<i2")
    return max(times(file, "a")[0], 0) + (samples > 10_000).argmax() / 8000 - flash_time


@pytest.mark.parametrize("audio_seconds", [1.7, 2.3])
def test_concatenated_segments_stay_in_sync(audio_seconds):
    blank = encode_marked_clip(marked=0, audio_seconds=audio_seconds)
    Path("clip.ts").write_bytes(3 * blank + encode_marked_clip())
    assert write_copy("clip.ts", "out.mp4") == ""
    assert measure_audio_delay("out.mp4") == pytest.approx(0, abs=0.06)


def test_a_late_audio_stream_is_kept_or_reported():
    def encode_padding(offset):
        return ffmpeg(f"{GRAY}:d=9 -c:v libx264 -bf 0 -output_ts_offset {offset} -muxrate 400k -f mpegts -")

    data = encode_padding(1) + encode_marked_clip("-bf 0 -output_ts_offset 10") + encode_padding(12.1)
    Path("clip.ts").write_bytes(data)
    assert write_copy("clip.ts", "out.mp4") == ""
    assert times("out.mp4", "a")[0] == pytest.approx(9, abs=0.1)
    assert "starts after" in records("-", "-c", "face", "--blur", "piped.mp4", stdin=data)[-1]["warnings"][0]


def write_edit_lists(file, edits):
    """Each edit is a duration and a media time in milliseconds. The media time of an empty edit is None."""
    data = bytearray(Path(file).read_bytes())
    track = movie = data.rindex(b"moov")
    while (track := data.find(b"trak", track + 4)) > 0:
        timescale = struct.unpack_from(">I", data, data.index(b"mdhd", track) + 16)[0]
        content = struct.pack(">II", 0, len(edits)) + b"".join(
            struct.pack(">IiI", duration, -1 if start is None else start * timescale // 1000, 1 << 16)
            for duration, start in edits)
        edit_list = data.index(b"elst", track)
        old_size = struct.unpack_from(">I", data, edit_list - 4)[0]
        data[edit_list + 4:edit_list - 4 + old_size] = content
        for box in (movie, track, data.index(b"edts", track), edit_list):
            size = struct.unpack_from(">I", data, box - 4)[0]
            struct.pack_into(">I", data, box - 4, size + len(content) + 8 - old_size)
    Path(file).write_bytes(data)


def test_edits_within_open_gops_keep_their_frames_and_times():
    ffmpeg(f"-f lavfi -i testsrc=64x64:d=2 -pix_fmt yuv420p {X265}:keyint=8:open-gop=1 clip.mp4")
    write_edit_lists("clip.mp4", [(400, 480), (400, 1000), (400, 760)])
    assert write_copy("clip.mp4", "out.mkv") == ""
    assert times("out.mkv") == pytest.approx([index / 25 for index in range(30)])


@pytest.mark.parametrize("empty_edits, seconds", [([], 1.3), ([(1300, None)], 2.6)])
def test_the_media_that_an_edit_list_removes_is_not_copied(empty_edits, seconds):
    Path("clip.ts").write_bytes(encode_marked_clip())
    ffmpeg("-i clip.ts -c:v libx264 -bf 0 -g 5 -c:a aac clip.mov")
    write_edit_lists("clip.mov", [(800, 0), *empty_edits, (500, 1500)])
    write_copy("clip.mov", "out.mp4")
    samples = np.frombuffer(ffmpeg("-i out.mp4 -ar 8000 -f s16le -"), "<i2")
    assert len(samples) / 8000 == pytest.approx(seconds, abs=0.06)
    assert samples.max() < 1000 and pixels("out.mp4", (32, 32)).max() < 128


@pytest.mark.parametrize("name, codec", [("clip.mov", "qtrle"), ("clip.webm", "libvpx-vp9")])
def test_transparent_pixels_are_black(name, codec):
    image = np.full((32, 64, 4), 255, np.uint8)
    image[:, 32:, 3] = 0
    Image.fromarray(image).save("alpha.png")
    ffmpeg(f"-i alpha.png -c:v {codec} {name}")
    assert "no alpha channel" in write_copy(name, "out.mp4")
    (frame,) = pixels("out.mp4", (32, 64))
    assert frame[:, :28].min() > 240 and frame[:, 36:].max() < 12


def test_cropped_columns_are_not_copied():
    ffmpeg(f"{GRAY}:d=0.4 -vf pad=56:32:24:0:white -bsf:v h264_metadata=crop_left=24 clip.h264")
    write_copy("clip.h264", "out.mp4")
    assert streams("out.mp4")[0]["width"] == 32 and pixels("out.mp4", (32, 32)).max() < 140


def test_a_disabled_audio_track_is_left_out():
    data = bytearray(Path(film("clip.mp4", sound="aac")).read_bytes())
    data[data.rindex(b"tkhd") + 7] = 2
    Path("clip.mp4").write_bytes(data)
    assert "is disabled" in write_copy("clip.mp4", "out.mp4") and len(streams("out.mp4")) == 1


@pytest.mark.parametrize("name", ["clip.mp4", "clip.hevc"])
def test_a_changed_bit_in_an_hevc_wavefront_row_is_damage(name):
    data = Path(film(name, f"-vf scale=256:256 {X265}:info=0:wpp=1:pools=1 -qp 20", frames=2)).read_bytes()
    assert write_copy(name, "intact.y4m") == ""
    for offset in (len(data) // 4, len(data) // 3, len(data) // 2):
        Path(name).write_bytes(data[:offset] + bytes([data[offset] ^ 16]) + data[offset + 1:])
        assert records(name, "-c", "face", "--blur", "out.y4m", code=3)[-1]["error"]["code"] == "corrupt"


def test_no_mpeg_frame_is_lost_at_a_change_of_size():
    Path("clip.m2v").write_bytes(b"".join(
        ffmpeg(f"-f lavfi -i testsrc={size}:d=0.2 -bf 2 -f mpeg2video -") for size in ("32x32", "64x48")))
    assert [record["width"] for record in records("clip.m2v", "-c", "face")] == [32] * 5 + [64] * 5


def test_an_incomplete_hevc_frame_is_damage():
    film("clip.hevc", f"-vf scale=256:256 {X265}:slices=2:bframes=0", frames=1)
    data = Path("clip.hevc").read_bytes()
    Path("clip.hevc").write_bytes(data[:data.rindex(b"\0\0\1")])
    assert records("clip.hevc", "-c", "face", code=3)[-1]["error"]["code"] == "corrupt"


def test_every_unlabeled_audio_channel_is_audible():
    frequencies = 1000 + 300 * np.arange(6)
    tones = 8000 * np.sin(2 * np.pi * np.outer(np.arange(4000) / 8000, frequencies))
    Path("tones.raw").write_bytes(tones.astype("<i2").tobytes())
    ffmpeg(f"{GRAY}:d=0.4 -guess_layout_max 0 -f s16le -ar 8000 -ac 6 -i tones.raw -c:a pcm_s16le clip.mkv")
    assert "6 audio channels of stream 1 were mixed down" in write_copy("clip.mkv", "out.mp4")
    samples = np.frombuffer(ffmpeg("-i out.mp4 -ac 1 -ar 8000 -f s16le -"), "<i2")[1000:3000]
    assert np.abs(np.fft.rfft(samples))[frequencies // 4].min() / 1000 > 1000


def test_the_copy_has_the_size_of_the_largest_frame():
    parts = [ffmpeg(f"{GRAY}:d=0.4 -s {size}x{size} -f h264 -") for size in (32, 64, 48)]
    Path("clip.h264").write_bytes(b"".join(parts))
    assert write_copy("clip.h264", "out.mp4") == "" and streams("out.mp4")[0]["width"] == 64


@pytest.mark.parametrize("name", ["out.mov", "out.webm"])
def test_the_stereo_layout_stays(name):
    film("clip.mkv", "-metadata:s:v stereo_mode=top_bottom", frames=1)
    assert write_copy("clip.mkv", name) == ""
    assert streams(name)[0]["side_data_list"][0]["type"] == "top and bottom"


@pytest.mark.parametrize("name", ["out.mkv", "out.mp4"])
def test_subtitles_and_chapters_are_kept_or_reported(name):
    cue = "1\n00:00:00,200 --> 00:00:00,700\nEileen\n"
    Path("cues.srt").write_text(cue)
    Path("chapters.txt").write_text(
        ";FFMETADATA1\n[CHAPTER]\nTIMEBASE=1/1000\nSTART=0\nEND=800\ntitle=Eileen\n")
    ffmpeg(f"{GRAY}:d=1 -i cues.srt -i chapters.txt -map_chapters 2 -c:s srt clip.mkv")
    assert write_copy("clip.mkv", name, "--keep-metadata", option="--draw") == ""
    assert ffmpeg(f"-copyts -i {name} -f srt -").decode().strip() == cue.strip()
    assert probe(name, "-show_chapters")["chapters"][0]["tags"]["title"] == "Eileen"
    warnings = write_copy("clip.mkv", name, "--keep-metadata")
    assert "subtitles" in warnings and "chapters" in warnings and b"Eileen" not in Path(name).read_bytes()


def test_y4m_keeps_the_times_of_a_variable_rate():
    ffmpeg("-f lavfi -i \"color=black:32x32:r=30:d=1,negate=enable='gte(n,15)',"
           "select='lt(n,15)+not(mod(n,5))'\" -fps_mode passthrough clip.mp4")
    write_copy("clip.mp4", "out.y4m")
    assert streams("out.y4m")[0]["r_frame_rate"] == "30/1"
    assert (pixels("out.y4m", (32, 32))[:, 0, 0] > 128).argmax() == 15


def test_a_moving_face_is_hidden_in_both_fields():
    frame = scene((20, 10))
    frame[1::2] = scene((50, 10))[1::2]
    write_copy(write_y4m("clip.y4m", [frame] * 3), "out.y4m", "--blur-style", "solid")
    assert pixels("out.y4m", frame.shape)[:, 35:60, 40:95].max() == 0


def test_a_face_on_the_seam_of_a_360_degree_video_is_hidden():
    frame = np.roll(scene((0, 10), size=(160, 320)), -32, axis=1)
    ffmpeg(f"-i {write_y4m('clip.y4m', [frame] * 3)} -pix_fmt yuv420p clip.mp4")
    data = bytearray(Path("clip.mp4").read_bytes())
    xml = (b"<GSpherical:StitchingSoftware>test</GSpherical:StitchingSoftware>"
           b"<GSpherical:Spherical>true</GSpherical:Spherical><GSpherical:Stitched>true</GSpherical:Stitched>"
           b"<GSpherical:ProjectionType>equirectangular</GSpherical:ProjectionType>")
    uuid = bytes.fromhex("ffcc8263f8554a938814587a02521fdd")
    box = struct.pack(">I4s", 24 + len(xml), b"uuid") + uuid + xml
    for offset in (data.rindex(b"moov") - 4, data.rindex(b"trak") - 4):
        size = struct.unpack_from(">I", data, offset)[0]
        struct.pack_into(">I", data, offset, size + len(box))
    Path("clip.mp4").write_bytes(data[:offset + size] + box + data[offset + size:])
    run("clip.mp4", "--blur", "out.mp4", "--blur-style", "solid")
    assert streams("out.mp4")[0]["side_data_list"][0]["projection"] == "equirectangular"
    assert np.roll(pixels("out.mp4", frame.shape), 32, axis=2)[:, 35:60, 18:46].max() < 16


def test_the_next_run_removes_the_file_that_sigkill_left():
    Path("out").mkdir()
    with running("-", "-c", "face", "--blur", "out/a.mp4", "--hold", 0) as process:
        process.stdin.write(Path(write_y4m("clip.y4m", [scene()] * 40)).read_bytes())
        while not tree("out"):
            assert process.poll() is None
            time.sleep(0.01)
        process.kill()
        assert process.wait() == -signal.SIGKILL
    run("clip.y4m", "-c", "face", "--blur", "out/a.mp4")
    assert tree("out") == ["a.mp4"]


def test_an_encoder_failure_has_its_cause():
    write_y4m("clip.y4m", [np.zeros((2, 20_000))])
    message = records("clip.y4m", "-c", "face", "--blur", "out.mp4", code=3)[0]["error"]["message"]
    assert "20000x2" in message and "invalid width x height" in message and ".y4m" in message
