"""A sign that is drawn here, for the tests of `detect train` to learn."""

import random

from PIL import Image, ImageDraw

from support import ASTRONAUT, CAT, boxes, run


def draw_sign(size):
    image = Image.new("RGBA", (96, 96))
    draw = ImageDraw.Draw(image)
    draw.polygon([(48, 0), (95, 95), (0, 95)], "black")
    draw.polygon([(48, 26), (78, 84), (18, 84)], "white")
    draw.rectangle((42, 50, 54, 76), "black")
    return image.resize((size, size), Image.LANCZOS)


def make_scene(source, generator, size=None):
    x, y = generator.randrange(source.width - 80), generator.randrange(source.height - 64)
    image = source.crop((x, y, x + 80, y + 64))
    if size is None:
        return image, None
    box = (generator.randrange(4, 76 - size), generator.randrange(4, 60 - size), size, size)
    image.paste(draw_sign(size), box[:2], draw_sign(size))
    return image, box


def write_dataset(directory):
    """Forty each of photos/ with a sign, their cut/ signs and empty/ photos; info.dat, and sign.png."""
    generator = random.Random(1)
    source = Image.open(ASTRONAUT).convert("L")
    for name in ("photos", "empty", "cut"):
        (directory / name).mkdir()
    lines = []
    for i in range(40):
        image, (x, y, size, _) = make_scene(source, generator, generator.randrange(24, 44))
        image.save(directory / f"photos/{i}.png")
        image.crop((x, y, x + size, y + size)).save(directory / f"cut/{i}.png")
        lines.append(f"photos/{i}.png 1 {x} {y} {size} {size}\n")
        make_scene(source, generator)[0].save(directory / f"empty/{i}.png")
    (directory / "info.dat").write_text("".join(lines))
    draw_sign(96).save(directory / "sign.png")


def train_on_dataset(directory, *options):
    """The set, with sign.xml trained on its labels on one thread."""
    write_dataset(directory)
    run("train", "--annotations", directory / "info.dat", *options, "-j", 1, "-o", directory / "sign.xml")
    return directory


def check_detects_sign(cascade):
    image = Image.open(CAT).convert("L").crop((100, 50, 300, 200))
    image.paste(draw_sign(50), (120, 70), draw_sign(50))
    image.save("new.png")
    best = boxes("new.png", "-c", cascade)[0]
    assert abs(best["x"] + best["width"] / 2 - 145) < 5 and abs(best["y"] + best["height"] / 2 - 95) < 5
    assert 42 < best["width"] < 68
