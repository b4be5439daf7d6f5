"""Videos on the page of `--review`: the timeline, edits of tracks, and playback."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

from review_support import (IMAGE_SIZE, Keys, get_rects, make_box, review_records, review_video,
                            run_shell, save_records)
from browser import Page, wait_until
from support import parse

FRAME_COUNT = 10


def make_tracks(left_number=1, right_number=2):
    """One object that moves 10 pixels a frame, and a still one from frame 2 on."""
    return [[make_box(20 + 10 * index, 20, 40, 40, label="face", score=0.9, track=left_number),
             *([make_box(300, 200, 50, 50, label="face", score=0.8, track=right_number)] * (index >= 2))]
            for index in range(FRAME_COUNT)]


def list_frames_by_track(records):
    frames_by_track = {}
    for record in records:
        for box in record["boxes"]:
            frames_by_track.setdefault(box["track"], []).append(record["frame"])
    return frames_by_track


def seek_frame(page, index, selector="#ruler"):
    page.click(selector, x_fraction=(index + 0.5) / FRAME_COUNT)


def read_y4m_frames(path):
    frames = Path(path).read_bytes().split(b"FRAME\n")[1:]
    return [Image.frombytes("L", IMAGE_SIZE, frame) for frame in frames]


def test_the_timeline_shows_each_track_and_the_tile_its_frame(chromium):
    review_video(make_tracks())
    page = Page(chromium)
    assert page.get_texts(".lane b") == ["1", "2"]
    close_ups = page.evaluate(".lane .close-up", "element.style.backgroundImage")
    assert close_ups == [f'url("previews/clip.y4m.{index}.jpg")' for index in (0, 2)]
    ruler, span = page.get_bounds("#ruler"), page.get_bounds("[data-track='2'] .span")
    assert (span["left"], span["right"]) == pytest.approx(
        (ruler["left"] + 0.2 * ruler["width"], ruler["right"]), abs=1)

    page.click("[data-track='2'] .lane-header")
    assert (page.get_text("#name"), page.get_text("#sheet .selected")) == ("clip.y4m, frame 2", "2")
    page.type_into("#frame-number", "7")
    assert (page.get_text(".tile .frame"), page.get_text("#time")) == ("frame 7", "0:00.28")


def test_track_edits_reach_the_copy(chromium):
    review_video(make_tracks(), "--blur", "out.y4m", "--blur-style", "solid", "--pad", "0%")
    page = Page(chromium)
    page.click("[data-track='2'] .lane-header")
    page.click("#delete-track")
    seek_frame(page, 6, "[data-track='1'] .spans")
    page.click("#split-track")
    seek_frame(page, 7)
    page.click("#trim-after")
    seek_frame(page, 1, "[data-track='1'] .spans")
    page.click("#trim-before")
    page.drag((100, 200), (140, 240))
    seek_frame(page, 5)
    page.click("#carry-track")
    page.drag((120, 220), (200, 220))

    records = parse(page.download().read_bytes())
    assert list_frames_by_track(records) == {1: [1, 2, 3, 4, 5], 3: [6, 7], 4: [1, 2, 3, 4, 5]}
    assert "10 video frames" in page.get_text("#caveats") and "photo" not in page.get_text("#next-steps")
    run_shell(" && ".join(page.get_texts("#commands code")))
    frames = read_y4m_frames("out.y4m")
    assert len(frames) == FRAME_COUNT
    for index, frame in enumerate(frames):
        expected = Image.new("L", IMAGE_SIZE)
        if 1 <= index <= 7:
            expected.paste(1, (20 + 10 * index, 20, 60 + 10 * index, 60))
        if 1 <= index <= 5:
            expected.paste(1, (80 + 20 * index, 200, 120 + 20 * index, 240))
        assert not ImageChops.difference(frame.point(lambda value: value != 128), expected).getbbox(), index


def test_a_box_is_interpolated_between_the_frames_where_it_was_set(chromium):
    review_video([[]] * FRAME_COUNT)
    page = Page(chromium)
    seek_frame(page, 2)
    page.drag((100, 100), (140, 140))
    seek_frame(page, 8)
    page.drag((120, 120), (180, 120))
    page.press(Keys.HOME, "c", "l", "plate", Keys.ENTER)
    records = save_records(page)
    assert [box["x"] for record in records for box in record["boxes"]] == [100, 100, *range(100, 161, 10)]

    review_records(records, directory="other")
    page = Page(chromium, "other")
    seek_frame(page, 4, ".lane .spans")
    page.type_into("#height", "80")
    saved_boxes = [box for record in save_records(page) for box in record["boxes"]]
    assert [box["height"] for box in saved_boxes] == [40, 40, 40, 60, 80, 70, 60, 50, 40]
    assert {(box["label"], box["track"]) for box in saved_boxes} == {("plate", 1)}


def test_a_deleted_track_is_one_undo_step_and_can_be_restored_after_a_reload(chromium):
    review_video(make_tracks())
    page = Page(chromium)
    expected = save_records(page)
    page.press("t")
    page.press(Keys.DELETE, modifiers=[Keys.SHIFT])
    page.press("z", modifiers=[Keys.CONTROL])
    assert page.count(".span.deleted") == 0
    page.press("y", modifiers=[Keys.CONTROL])
    page.reload()
    assert page.count(".span.deleted") == 1 and page.count("#sheet .box") == 0
    page.press("t")
    page.click("#restore-track")
    assert save_records(page) == expected

    page.press(Keys.RIGHT, "s]", Keys.END)
    assert page.evaluate(".lane:has(.span.deleted)", "element.dataset.track") == ["3"]
    page.click("#reset")
    assert save_records(page) == expected


def test_a_new_run_does_not_mix_track_numbers(chromium):
    review_video(make_tracks())
    page = Page(chromium)
    page.drag((100, 200), (140, 240))
    page.press(Keys.RIGHT * 3, "c")
    seek_frame(page, 5, "[data-track='2'] .spans")
    page.press("]")
    review_video(make_tracks(left_number=2, right_number=3))
    for _ in range(2):
        page.reload()
        assert list_frames_by_track(save_records(page)) == {2: [*range(10)], 3: [2, 3, 4, 5], 4: [0, 1, 2, 3]}


def test_playback_blurs_every_frame_and_only_seen_frames_are_marked(chromium):
    review_video(make_tracks(), "--blur-style", "solid")
    page = Page(chromium)
    page.press("+")
    seek_frame(page, 4)
    seek_frame(page, 5)
    page.press(Keys.ENTER)
    assert (page.get_text("#progress-text"), page.get_text("#name")) == (
        "2 of 10 reviewed", "clip.y4m, frame 6")

    page.press("0", Keys.HOME)
    chromium.execute_script("""
        window.blurCounts = {};
        const record = () => blurCounts[preview.firstChild.src] ??= blurs.querySelectorAll("canvas").length;
        new MutationObserver(record).observe(blurs, {childList: true});""")
    page.press(" ")
    wait_until(lambda: page.get_text("#play") == "Play")
    assert chromium.execute_script("return Object.values(blurCounts)") == [1, 1] + [2] * 8
    page.press(Keys.ENTER)
    assert page.get_text("#progress-text") == "All 10 reviewed"

    seek_frame(page, 5, "[data-track='1'] .spans")
    page.press("s")
    assert page.get_text("#progress-text") == "All 10 reviewed"
    page.press("]", Keys.ENTER)
    assert page.get_texts("#name, #progress-text") == ["clip.y4m, frame 6", "6 of 10 reviewed"]


def test_zoom_and_selection_outlast_a_frame_and_no_key_deletes_a_track_off_screen(chromium):
    review_video(make_tracks())
    page = Page(chromium)
    page.press("ttz")
    zoomed = page.get_bounds("#sheet")
    assert zoomed["width"] > 1000
    page.press(Keys.LEFT)
    assert (page.count("#sheet .selected"), page.count("#sheet .predicted")) == (0, 1)
    page.press(Keys.RIGHT * 3)
    assert page.get_bounds("#sheet") == zoomed and page.get_text("#sheet .selected") == "2"

    for keys, modifiers in ((Keys.DELETE, [Keys.SHIFT]), ("]", [])):
        page.press(Keys.LEFT * 12, modifiers=[Keys.SHIFT])
        page.press(keys, modifiers=modifiers)
    page.press(Keys.HOME)
    page.press(Keys.DELETE, modifiers=[Keys.SHIFT])
    assert (page.count(".span.deleted"), page.get_text("#name")) == (0, "clip.y4m, frame 2")
    page.press(Keys.DELETE, modifiers=[Keys.SHIFT])
    assert page.count(".span.deleted") == 1


def test_a_carried_box_that_crosses_another_track_leaves_it_and_is_restored_whole(chromium):
    review_video(make_tracks())
    page = Page(chromium)
    page.drag((295, 195), (355, 255))
    page.press(Keys.END)
    page.drag((325, 225), (315, 215))
    expected = save_records(page)
    assert get_rects(expected[-1]) == [(285, 185, 60, 60), (110, 20, 40, 40), (300, 200, 50, 50)]
    page.click("#delete-track")
    page.click("#restore-track")
    page.click("#reset")
    page.reload()
    page.click("[data-track='3'] .lane-header")
    page.click("#restore-track")
    assert save_records(page) == expected


def test_a_click_on_a_lane_does_not_scroll_another_under_the_pointer(chromium):
    review_video([[make_box(30 * index, 20, 20, 20, track=index + 1), make_box(9, 99, 20, 20, track=20)]
                  for index in range(FRAME_COUNT)])
    page = Page(chromium)
    bounds = page.get_bounds("[data-track='2']")
    seek_frame(page, 9, "[data-track='2'] .spans")
    assert page.get_bounds(".lane.selected") == bounds


def test_videos_photos_and_pages_share_the_strip(chromium):
    frames = [Image.new("L", (40, 30), value) for value in (0, 100, 200)]
    for name in ("a.gif", "b.tif"):
        frames[0].save(name, save_all=True, append_images=frames[1:])
    review_records([{"file": name, "frame": index, "boxes": [make_box(1, 1, 9, 9)]}
                    for name in ("a.gif", "b.tif") for index in range(3)])
    page = Page(chromium)
    assert page.get_texts(".tile .frame") == ["frame 0", "frame 0", "frame 1", "frame 2"]
    assert page.evaluate("#timeline, #untracked", "element.hidden") == [False, False]
    page.press(Keys.RIGHT * 4)
    assert page.get_text("#name") == "a.gif, frame 2"
    page.press(Keys.PAGE_DOWN)
    assert page.get_text("#name") == "b.tif, frame 0"
    assert page.evaluate("#timeline", "element.hidden") == [True]
