#!/usr/bin/python3
"""review_page.py DETECT [PHOTO_COUNT | VIDEO]: times the page of --review. VIDEO is looped to 5 minutes."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

sys.dont_write_bytecode = True
ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "test/integration"))

from browser import Page, start_chromium  # noqa: E402

VIDEO_SECONDS = 300
PLAYBACK_SECONDS = 10


def create_photo_review(detect, photo_count):
    Image.open(ROOT / "data/grace_hopper.jpg").reduce(4).save("photo.jpg")
    boxes = [{"x": x, "y": 40, "width": 18, "height": 24, "score": 0.9} for x in range(0, 100, 20)]
    with open("boxes.jsonl", "w") as records:
        for index in range(photo_count):
            os.symlink("photo.jpg", f"IMG_{index:05}.jpg")
            print(json.dumps({"file": f"IMG_{index:05}.jpg", "boxes": boxes}), file=records)
    subprocess.run([detect, "--boxes-from", "boxes.jsonl", "--review", "review", "-L"], check=True)


def create_video_review(detect, video):
    subprocess.run(["ffmpeg", "-v", "error", "-stream_loop", "-1", "-i", video, "-t", str(VIDEO_SECONDS),
                    "-an", "-c", "copy", "clip.mkv"], check=True)
    subprocess.run([detect, "clip.mkv", "--review", "review", "-L"], check=True)


def time_opening(driver):
    """Milliseconds from the navigation to a frame with the image, as the median of five."""
    return statistics.median(Page(driver).driver.execute_script("return performance.now()") for _ in range(5))


def time_click(page, button_id):
    """Milliseconds from the click to a frame with its result."""
    start = page.driver.execute_script(
        "const start = performance.now(); document.getElementById(arguments[0]).click(); return start",
        button_id)
    page.wait_until_drawn()
    return page.driver.execute_script("return performance.now()") - start


def measure_photos(driver):
    print(f"opens in {time_opening(driver):.0f} ms")
    page = Page(driver)
    print(f"the next photo takes {statistics.median(time_click(page, 'approve') for _ in range(20)):.0f} ms")


def measure_video(driver):
    byte_count = sum(path.stat().st_blocks * 512 for path in Path("review").rglob("*"))
    print(f"{byte_count / 1e6:.0f} MB on disk; opens in {time_opening(driver):.0f} ms")
    page = Page(driver)
    print(f"{page.get_text('#track-count')}; {page.get_text('#progress-text')}")
    frame_index = driver.execute_async_script(
        "play.click(); setTimeout(() => arguments[1](document.getElementById('frame-number').valueAsNumber), "
        "arguments[0])", 1000 * PLAYBACK_SECONDS)
    print(f"plays {frame_index / PLAYBACK_SECONDS:.1f} frames a second")
    page.press("t")
    print(f"deleting a track takes {time_click(page, 'delete-track'):.0f} ms")
    page.press("t")
    page.click("#ruler", x_fraction=0.999)
    print(f"carrying a box over all frames takes {time_click(page, 'carry-track'):.0f} ms")
    print(f"with work on every frame, opens in {time_opening(driver):.0f} ms")
    print(f"Save takes {time_click(page, 'save'):.0f} ms")


def main(detect, subject="10000"):
    detect = Path(detect).resolve()
    video = None if subject.isdigit() else Path(subject).resolve()
    with tempfile.TemporaryDirectory() as directory, start_chromium() as driver:
        os.chdir(directory)
        if video:
            create_video_review(detect, video)
            measure_video(driver)
        else:
            create_photo_review(detect, int(subject))
            measure_photos(driver)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 1 else sys.exit(__doc__)
