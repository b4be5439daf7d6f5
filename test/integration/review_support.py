"""The fixtures and the inputs of the browser tests of `--review`."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from support import DETECT, PATIENCE, need, parse, run

Keys = pytest.importorskip("selenium.webdriver").Keys

from browser import start_chromium, start_firefox  # noqa: E402

IMAGE_SIZE = (400, 300)
SHIFT_MODIFIER = 8


@pytest.fixture(scope="module")
def chromium_driver():
    need("chromium", "chromedriver")
    with start_chromium() as driver:
        yield driver


@pytest.fixture(scope="module")
def firefox():
    need("firefox-esr")
    with start_firefox() as driver:
        yield driver


@pytest.fixture
def chromium(chromium_driver):
    yield chromium_driver
    # Chromium logs an intervention when a test leaves a page that would have warned.
    assert [line for line in chromium_driver.get_log("browser") if line["source"] != "intervention"] == []


def make_box(x, y, width, height, **members):
    return {"x": x, "y": y, "width": width, "height": height, **members}


def review_records(records, *options, directory="review", code=0):
    run("--boxes-from", "-", "--review", directory, *options, stdin=json.dumps(records).encode(), code=code)


def review_photos(boxes_by_name, *options, directory="review", **members):
    """Gray photos of `IMAGE_SIZE` with these boxes. `members` are added to each record."""
    for name in boxes_by_name:
        Image.new("RGB", IMAGE_SIZE, "gray").save(name, "PNG")
    review_records([{"file": name, "boxes": boxes, **members} for name, boxes in boxes_by_name.items()],
                   *options, directory=directory)


def write_gray_video(frame_count):
    frame = b"FRAME\n" + Image.new("L", IMAGE_SIZE, 128).tobytes()
    Path("clip.y4m").write_bytes(b"YUV4MPEG2 W%d H%d F25:1 Cmono\n" % IMAGE_SIZE + frame * frame_count)


def review_video(boxes_by_frame, *options):
    write_gray_video(len(boxes_by_frame))
    review_records([{"file": "clip.y4m", "frame": index, "boxes": boxes}
                    for index, boxes in enumerate(boxes_by_frame)], *options)


def set_weak_boxes(boxes):
    """Gives the page's first photo these weak boxes, as a search would."""
    page = Path("review/index.html")
    weak = json.dumps([{"label": "face", "neighbors": 1, "score": 0.2, **box} for box in boxes])
    page.write_text(page.read_text().replace('"weak":[]', f'"weak":{weak}', 1))


def save_records(page):
    records = parse(page.download().read_bytes())
    page.press(Keys.ESCAPE)
    return records


def get_rects(record):
    return [(box["x"], box["y"], box["width"], box["height"]) for box in record["boxes"]]


def run_shell(command, succeeds=True):
    """Runs a command that the page shows, with ~ as the test's directory. Returns its standard error."""
    environment = {**os.environ, "HOME": os.getcwd(), "PATH": f"{DETECT.parent}:{os.environ['PATH']}"}
    result = subprocess.run(["sh", "-c", command], env=environment, stdin=subprocess.DEVNULL,
                            capture_output=True, timeout=PATIENCE)
    assert (result.returncode == 0) == succeeds, result.stderr
    return os.fsdecode(result.stderr)
