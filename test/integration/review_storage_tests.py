"""What the page of `--review` stores in the browser, and what it saves. `browser` is Chromium and Firefox."""

import json
import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

from review_support import (IMAGE_SIZE, Keys, get_rects, make_box, review_photos, review_records,
                            review_video, run_shell, save_records, write_gray_video)
from browser import Page, wait_until
from support import parse, run

FALSE_BOX = make_box(10, 10, 40, 40)
FACE_BOX = make_box(100, 100, 60, 60)
# The localStorage that release 1.1's page left for `create_release_review`, and the records that it saved.
RELEASE_STATE = json.loads((Path(__file__).parent / "released/review_storage.json").read_text())


@pytest.fixture(params=["chromium", "firefox"])
def browser(request):
    return request.getfixturevalue(request.param)


def create_release_review():
    write_gray_video(2)
    for name in ("a.png", "b.png"):
        Image.new("RGB", IMAGE_SIZE, "gray").save(name)
    face_parts = [{**FACE_BOX, "label": "face"}, make_box(110, 110, 20, 10, label="eye", parent=1)]
    review_records([{"file": "a.png", "boxes": [FALSE_BOX, *face_parts]}, {"file": "b.png", "boxes": []},
                    *({"file": "clip.y4m", "frame": index,
                       "boxes": [{**FALSE_BOX, "track": 1}, {**FACE_BOX, "track": 2}]} for index in (0, 1))])


def open_with_local_storage(browser, items):
    page = Page(browser)
    browser.execute_script("""for (const [name, value] of Object.entries(arguments[0]))
                                localStorage.setItem(`detect ${location.pathname} ${name}`, value)""", items)
    page.reload()
    return page


def test_a_track_of_release_1_1_that_the_new_run_lacks_stays_one_track(chromium):
    review_video([[], []])
    page = open_with_local_storage(chromium, {f"previews/clip.y4m.{index}.jpg 0": json.dumps({
        "record": {"file": "clip.y4m", "frame": index, "width": 400, "height": 300}, "start": f"{index}",
        "boxes": [[0, 10 + index, 10, 40, 40, "face", 1, 0.5, {"track": 7}]], "dropped": [],
        "reviewed": False, "isSaved": False}) for index in (0, 1)})
    assert [box["track"] for record in save_records(page) for box in record["boxes"]] == [1, 1]


def test_the_work_of_release_1_1_opens_whole(browser):
    create_release_review()
    page = open_with_local_storage(browser, RELEASE_STATE["items"])
    assert browser.execute_script("return localStorage.length") == 0
    page.reload()
    assert (page.get_text("#name"), page.count("#sheet .deleted")) == ("clip.y4m, frame 1", 1)
    assert page.evaluate("#order", "element.value") == ["unreviewed"] and page.warns_before_leaving()
    assert [{**record, "written": []} for record in save_records(page)] == [
        {**record, "written": []} for record in RELEASE_STATE["records"]]


def test_the_commands_stop_unless_the_last_save_has_arrived(browser):
    review_photos({"a.png": []}, "--blur-style", "solid")
    page = Page(browser)
    page.download()
    run_shell(page.get_texts("#commands code")[0])
    page.press(Keys.ESCAPE)
    page.drag((100, 100), (150, 150))
    page.reload()
    download = page.download()
    move, blur, train = page.get_texts("#commands code")

    shutil.move("Downloads", "Elsewhere")
    for command in (blur, train):
        assert "is not from the last Save" in run_shell(f"{move}\n{command}", succeeds=False)
    assert not Path("blurred").exists()

    shutil.move("Elsewhere", "Downloads")
    download.rename("Downloads/corrected (1).jsonl")
    run_shell(f"{move}\n{blur}")
    assert Image.open("blurred/a.png").getpixel((125, 125)) == (0, 0, 0)
    assert parse(Path("corrected.jsonl.~1~").read_bytes())[0]["boxes"] == []


def test_two_tabs_share_their_work_but_not_their_undo(browser):
    review_photos({"a.png": []})
    page = Page(browser)
    page.drag((10, 10), (50, 50))
    first_tab = browser.current_window_handle
    browser.switch_to.new_window("tab")
    Page(browser).drag((100, 100), (150, 150))
    assert page.count("#sheet .box") == 2
    browser.close()
    browser.switch_to.window(first_tab)
    wait_until(lambda: page.count("#sheet .box") == 2)
    page.press("z", modifiers=[Keys.CONTROL])
    assert page.get_texts("#boxes .detail") == ["50 × 50"]
    page.press("y", modifiers=[Keys.CONTROL])
    page.reload()
    assert page.get_texts("#boxes .detail") == ["40 × 40", "50 × 50"]

    review_photos({"a.png": []}, directory="other")
    assert Page(browser, "other").count("#sheet .box") == 0


def test_deleted_boxes_are_offered_again_and_a_photo_can_be_reset(chromium):
    review_photos({"a.png": [FALSE_BOX, FACE_BOX]})
    page = Page(chromium)
    page.drag((200, 200), (230, 240))
    page.press(Keys.DELETE)
    page.click_point((130, 130))
    page.press(Keys.DELETE)
    page.drag((30, 30), (33, 30))
    page.reload()
    assert page.get_texts("#suggestions .deleted .detail") == ["60 × 60", "30 × 40"]

    review_photos({"a.png": [FALSE_BOX, {**FACE_BOX, "x": 102}]})
    page.reload()
    assert page.count("#sheet .deleted") == 2
    page.click_point((130, 130))
    assert page.get_texts("#boxes .detail") == ["40 × 40", "60 × 60"] and page.count("#sheet .deleted") == 1
    page.press(Keys.ENTER)
    page.click("#reset")
    page.reload()
    assert page.count("#sheet .deleted") == 0 and page.get_text("#progress-text") == "0 of 1 reviewed"
    assert get_rects(save_records(page)[0]) == [(10, 10, 40, 40), (102, 100, 60, 60)]


def test_a_deletion_survives_a_review_of_the_saved_file(chromium):
    review_photos({"a.png": [FALSE_BOX, FACE_BOX]})
    page = Page(chromium)
    page.press(Keys.DOWN, Keys.DELETE, Keys.ENTER)
    run("--boxes-from", page.download(), "--review", "review")
    page.reload()
    page.drag((200, 200), (230, 240))
    review_photos({"a.png": [FALSE_BOX, FACE_BOX]})
    page.reload()
    assert page.get_texts("#boxes .detail") == ["60 × 60", "30 × 40"] and page.count("#sheet .deleted") == 1


def test_work_survives_a_run_with_other_boxes(chromium):
    new_box = make_box(300, 20, 50, 50)
    review_photos({"a.png": [FALSE_BOX, FACE_BOX], "b.png": [FACE_BOX], "c.png": [FACE_BOX]})
    page = Page(chromium)
    page.click("#boxes .row button")
    page.drag((200, 200), (230, 240))
    page.press(Keys.ENTER)
    page.press(Keys.ENTER)

    review_photos({"a.png": [new_box, {**FALSE_BOX, "x": 12}, {**FACE_BOX, "y": 103}], "b.png": [],
                   "c.png": [new_box]})
    page.reload()
    page.press(Keys.LEFT, Keys.LEFT)
    assert "adds 1" in page.get_text("#warnings") and page.warns_before_leaving()
    expected = [([(100, 100, 60, 60), (200, 200, 30, 40), (300, 20, 50, 50)], False),
                ([(100, 100, 60, 60)], True), ([(300, 20, 50, 50)], False)]
    for _ in range(2):
        assert [(get_rects(record), "reviewed" in record) for record in save_records(page)] == expected
        page.reload()


def test_a_reviewed_record_replaces_only_saved_work(chromium):
    review_photos({"a.png": [], "b.png": []})
    page = Page(chromium)
    for _ in range(2):
        page.drag((10, 10), (50, 50))
        page.press(Keys.ENTER)
    _, second = save_records(page)
    page.drag((30, 30), (130, 30))
    review_photos({"a.png": [make_box(70, 70, 9, 9)], "b.png": second["boxes"]}, reviewed=True)
    page.reload()
    assert [(get_rects(record), record["reviewed"]) for record in save_records(page)] == [
        ([(70, 70, 9, 9)], True), ([(110, 10, 40, 40)], True)]


def test_boxes_that_an_older_file_lacks_are_reported(chromium):
    review_photos({"a.png": [], "b.png": []})
    page = Page(chromium)
    page.press(Keys.ENTER, "r")
    older_records = save_records(page)
    page.drag((10, 10), (50, 50))
    save_records(page)
    review_records(older_records)
    page.reload()
    chromium.find_element("id", "order").send_keys("W")
    assert page.get_text("#name") == "b.png" and "lacks 1 of your boxes" in page.get_text("#warnings")
    save_records(page)
    assert "not hidden: 1 box in 1 file" in page.get_text("#caveats")


def test_work_follows_a_renamed_image_and_is_kept_for_a_missing_one(chromium):
    review_photos({"a.png": []})
    page = Page(chromium)
    page.drag((10, 10), (50, 50))
    page.press(Keys.ENTER)
    os.rename("a.png", "renamed.png")
    Image.new("RGB", IMAGE_SIZE, "red").save("a.png")
    run("a.png", "--no-search", "--review", "review")
    page.reload()
    assert (page.get_text("#orphan-count"), page.get_text("#progress-text")) == ("1 image", "0 of 1 reviewed")
    page.press(Keys.ENTER)
    (orphan,) = parse(page.download("#save-orphans", "earlier.jsonl").read_bytes())
    assert (orphan["file"], get_rects(orphan)) == ("a.png", [(10, 10, 40, 40)])
    assert page.evaluate("#orphans", "element.hidden") == [True]

    run("a.png", "renamed.png", "--no-search", "--review", "review")
    page.reload()
    assert [(get_rects(record), record["reviewed"]) for record in save_records(page)] == [
        ([], True), ([(10, 10, 40, 40)], True)]


def test_a_full_storage_is_reported_and_loses_nothing(chromium):
    review_photos({"a.png": []})
    page = Page(chromium)
    page.drag((100, 100), (150, 150))
    chromium.execute_script("IDBTransaction.prototype.commit = IDBTransaction.prototype.abort")
    page.drag((10, 10), (50, 50))
    wait_until(lambda: "cannot keep" in page.get_text("#saved"))
    assert get_rects(save_records(page)[0]) == [(100, 100, 50, 50), (10, 10, 40, 40)]
    assert "go on from the saved file" in page.get_text("#saved")
