"""The training set of test_golden.py.

A checkpoint holds a hash of its images, so these are generated with integer arithmetic alone and stored as
PGM. Their bytes do not depend on the version of Pillow, unlike those of signs.py.
"""

import random

from PIL import Image

from support import ASTRONAUT

IMAGE_COUNT = 40
WIDTH, HEIGHT = 80, 64


def draw_target(pixels, left, top, size):
    """Draws three concentric rings, alternately dark and bright, into the row-major `pixels`."""
    for y in range(size):
        for x in range(size):
            squared_distance = (2 * x + 1 - size) ** 2 + (2 * y + 1 - size) ** 2
            for radius_in_thirds, value in ((3, 20), (2, 235), (1, 20)):
                if 9 * squared_distance <= (radius_in_thirds * size) ** 2:
                    pixels[(top + y) * WIDTH + left + x] = value


def write_dataset(directory):
    """Writes IMAGE_COUNT images with one object each, and their annotations in info.dat."""
    generator = random.Random(1)

    def sample_integer(start, stop):
        # Only random() is guaranteed to give the same sequence in every version of Python.
        return start + int(generator.random() * (stop - start))

    source = Image.open(ASTRONAUT).getchannel("G")
    directory.mkdir()
    annotations = []
    for index in range(IMAGE_COUNT):
        x, y = sample_integer(0, source.width - WIDTH), sample_integer(0, source.height - HEIGHT)
        pixels = bytearray(source.crop((x, y, x + WIDTH, y + HEIGHT)).tobytes())
        size = sample_integer(24, 44)
        left, top = sample_integer(4, WIDTH - 4 - size), sample_integer(4, HEIGHT - 4 - size)
        draw_target(pixels, left, top, size)
        (directory / f"{index}.pgm").write_bytes(b"P5\n%d %d\n255\n" % (WIDTH, HEIGHT) + pixels)
        annotations.append(f"{index}.pgm 1 {left} {top} {size} {size}\n")
    (directory / "info.dat").write_text("".join(annotations))
