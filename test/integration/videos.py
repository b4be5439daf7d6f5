"""Makes small videos, and looks into them, with ffmpeg."""

import json
import shlex
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image

from support import ASTRONAUT, HOPPER, need

FACE = np.asarray(Image.open(ASTRONAUT).convert("L").crop((160, 50, 288, 190)).reduce(2))
OTHER_FACE = np.asarray(Image.open(HOPPER).convert("L").crop((136, 80, 392, 360)).reduce(4))


def ffmpeg(arguments):
    need("ffmpeg")
    return subprocess.run(["ffmpeg", "-v", "error", "-nostdin", "-y", *shlex.split(arguments)],
                          stdout=subprocess.PIPE, check=True).stdout


def film(name, options="", frames=6, sound=""):
    """A video of face.png. With `sound`, which names a codec, it has a tone too."""
    tone = f"-f lavfi -i sine=d={frames / 25} -c:a {sound}" if sound else ""
    ffmpeg(f"-loop 1 -t {frames / 25} -i face.png {tone} -pix_fmt yuv420p {options} {name}")
    return name


def probe(file, *options):
    need("ffprobe")
    return json.loads(subprocess.check_output(
        ["ffprobe", "-v", "error", "-of", "json", *(options or ["-show_streams", "-show_format"]), file]))


def streams(file):
    return probe(file)["streams"]


def times(file, kind="v"):
    packets = probe(file, "-select_streams", kind, "-show_entries", "packet=pts_time")["packets"]
    return sorted(float(packet["pts_time"]) for packet in packets)


def pixels(file, shape, pixel_format="gray"):
    """All frames, as a player shows them."""
    raw = ffmpeg(f"-i {file} -fps_mode passthrough -pix_fmt {pixel_format} -f rawvideo -")
    return np.frombuffer(raw, np.uint8).reshape(-1, *shape).astype(int)


def scene(*places, ground=100, size=(96, 240)):
    """A gray frame with a face at each (x, y), and the second face in front of the first."""
    frame = np.full(size, ground, np.uint8)
    for (x, y), face in zip(places, (FACE, OTHER_FACE)):
        frame[y:y + face.shape[0], x:x + face.shape[1]] = face
    return frame


def write_y4m(name, frames):
    height, width = frames[0].shape
    body = b"".join(b"FRAME\n" + frame.astype(np.uint8).tobytes() for frame in frames)
    Path(name).write_bytes(b"YUV4MPEG2 W%d H%d F25:1 Cmono\n" % (width, height) + body)
    return name


def read_y4m(video):
    """The frames in the bytes of a gray video."""
    header, body = video.split(b"\n", 1)
    width, height = (int(field[1:]) for field in header.split()[1:3])
    return np.frombuffer(body, np.uint8).reshape(-1, 6 + width * height)[:, 6:].reshape(-1, height, width)


def turn(file, degrees):
    """Has players turn an MP4 file counter-clockwise. ffmpeg's option for that differs between releases."""
    cosine, sine = {90: (0, 1), 180: (-1, 0), 270: (0, -1)}[degrees]
    video = bytearray(Path(file).read_bytes())
    matrix = video.index(b"tkhd") + 44
    video[matrix:matrix + 20] = (np.array([cosine, -sine, 0, sine, cosine]) << 16).astype(">i4").tobytes()
    Path(file).write_bytes(video)
