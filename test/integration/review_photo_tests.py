"""Photos on the page of `--review`, with the mouse and the keyboard."""

import os
import shutil

import pytest
from PIL import Image, ImageChops, ImageOps

from review_support import (SHIFT_MODIFIER, Keys, get_rects, make_box, review_photos, review_records,
                            run_shell, save_records, set_weak_boxes)
from browser import Page, wait_until
from support import boxes, copy, parse, run, tree

CROWD = [make_box(10 + 30 * column, 10 + 28 * row, 12, 12, label="face")
         for row in range(10) for column in range(13)]


def get_labels(record):
    return [box["label"] for box in record["boxes"]]


def is_on_screen(page, selector):
    stage, box = page.get_bounds("#stage"), page.get_bounds(selector)
    return all(stage[low] <= box[low] and box[high] <= stage[high]
               for low, high in (("left", "right"), ("top", "bottom")))


def get_selected_rect(page):
    return tuple(map(int, page.evaluate("#numbers input", "element.value")))


def test_add_a_box_reload_save_and_blur_a_large_rotated_photo(chromium):
    size = (1501, 4503)
    exif = Image.Exif()
    exif[0x112] = 6
    stored = Image.new("L", size[::-1], 200)
    stored.paste(90, (0, 0, 900, 700))
    os.makedirs("in/sub")
    stored.save("in/sub/a.png", exif=exif)
    run("in", "--no-search", "--review", "review", "--blur-style", "solid", "--pad", "10%")
    assert Image.open("review/previews/sub/a.png.jpg").getpixel((700, 100)) == 90

    page = Page(chromium, image_size=size)
    assert not page.warns_before_leaving()
    page.drag((1234, 3001), (1001, 3334))
    assert page.warns_before_leaving()
    page.press(Keys.ENTER)
    page.reload()
    assert page.get_text("#progress-text") == "All 1 reviewed" and page.warns_before_leaving()

    (record,) = parse(page.download().read_bytes())
    assert get_rects(record) == [(1001, 3001, 233, 333)] and record["reviewed"]
    assert not page.warns_before_leaving()
    move, blur, train = page.get_texts("#commands code")
    run_shell(f"{move} && {blur}")
    upright = ImageOps.exif_transpose(Image.open("in/sub/a.png"))
    blurred = Image.open("blurred/sub/a.png")
    assert ImageChops.difference(upright, blurred).getbbox() == (978, 2968, 1257, 3367)
    assert blurred.crop((978, 2968, 1257, 3367)).getextrema() == (0, 0)
    assert "only 1 labeled object" in run_shell(train, succeeds=False)


def test_move_resize_relabel_delete_and_undo(chromium):
    review_photos({"a.png": [make_box(50, 50, 100, 100, label="face"),
                             make_box(70, 70, 20, 20, label="eye", parent=0),
                             make_box(300, 200, 50, 50, label="face")]})
    page = Page(chromium)
    page.drag((80, 80), (110, 90))
    page.drag((149, 149), (169, 400))
    page.press("l", "cat & dog", Keys.ENTER)
    page.drag((60, 200), (90, 230), modifiers=SHIFT_MODIFIER)
    page.press("2a")
    page.click_point((325, 225))
    page.press(Keys.DELETE)
    (record,) = save_records(page)
    assert get_rects(record) == [(50, 50, 120, 250), (100, 80, 20, 20), (60, 200, 30, 30)]
    assert [(box["label"], box.get("parent")) for box in record["boxes"]] == [
        ("cat & dog", None), ("eye", 0), ("face", None)]

    page.press("z" * 6 + "y", modifiers=[Keys.CONTROL])
    page.click("#boxes .row button")
    page.click("#boxes .row")
    page.type_into("#width", "207")
    (record,) = save_records(page)
    assert get_rects(record) == [(100, 80, 207, 20), (300, 200, 50, 50)]
    assert "parent" not in record["boxes"][0]


def test_boxes_are_exact_when_zoomed_and_panned(chromium):
    review_photos({"a.png": []})
    page = Page(chromium)
    fitted = page.get_bounds("#sheet")
    ((x, y),) = page.to_viewport((300, 100))
    chromium.execute_cdp_cmd("Input.dispatchMouseEvent",
                             {"type": "mouseWheel", "x": x, "y": y, "deltaX": 0, "deltaY": -600})
    wait_until(lambda: page.get_bounds("#sheet")["width"] > 3 * fitted["width"])
    zoomed = page.get_bounds("#sheet")
    page.drag((300, 100), (305, 100), button="right")
    assert page.get_bounds("#sheet")["x"] > zoomed["x"]
    page.drag((291, 93), (302, 107))
    page.press("0")
    assert page.get_bounds("#sheet") == fitted and get_selected_rect(page) == (291, 93, 11, 14)


def test_a_drag_adds_a_box_unless_it_starts_on_an_outlined_one(chromium):
    review_photos({"a.png": [make_box(100, 100, 50, 50)]})
    page = Page(chromium)
    for screen_distance, selects in ((5, False), (1, False), (5, True)):
        if selects:
            page.click_point((125, 125))
        (x, y), end = page.to_viewport((150, 125), (200, 160))
        page.send_mouse((x + screen_distance, y), end)
        assert page.get_texts("#boxes .detail")[0] == "50 × 50" and page.count("#boxes .row") == 2
        page.press("z", modifiers=[Keys.CONTROL])

    page.press("h")
    page.drag((110, 125), (60, 160))
    page.drag((80, 140), (70, 140))
    assert page.count("#boxes .row") == 2 and get_selected_rect(page) == (50, 125, 50, 35)


def test_choosing_a_label_leaves_the_selected_box(chromium):
    run("face.png", "--no-search", "--label", "cat", "--label", "dog", "--review", "review")
    page = Page(chromium, image_size=(96, 96))
    page.drag((5, 5), (20, 20))
    page.click("#labels button:nth-child(2)")
    page.drag((30, 5), (45, 20))
    page.reload()
    assert page.get_texts("#labels [aria-pressed=true]") == ["dog"]
    page.drag((55, 5), (70, 20))
    page.press("1")
    page.drag((5, 50), (20, 70))
    assert page.get_texts("#boxes .label") == ["cat", "dog", "dog", "cat"]

    page.press("l", "dgo", Keys.ENTER)
    assert page.get_texts("#labels button") == ["cat", "dog", "dgo"]
    page.click("#apply-label")
    page.press(Keys.ESCAPE, "l", "brid", Keys.ENTER, "l", "bird", Keys.ENTER)
    assert page.get_texts("#labels button") == ["cat", "dog", "bird"]
    page.press("2")
    assert get_labels(save_records(page)[0]) == ["cat", "dog", "dog", "cat"]
    assert "--class=dog" in page.get_texts("#commands code")[-1]


def test_a_double_click_acts_once(chromium):
    review_photos({"a.png": CROWD[:3], "b.png": [], "c.png": []})
    set_weak_boxes(CROWD[50:53])
    page = Page(chromium)
    page.click("#suggestions .row button", click_count=2)
    assert page.count("#boxes .row") == 4
    page.click("#boxes .row button", click_count=2)
    assert page.count("#boxes .row") == 3
    page.click("#approve", click_count=2)
    assert (page.get_text("#name"), page.get_text("#progress-text")) == ("b.png", "1 of 3 reviewed")
    page.click("#next")
    page.click("#previous", click_count=2)
    assert page.get_text("#name") == "a.png"


def test_the_view_follows_the_selection(chromium):
    review_photos({"a.png": CROWD})
    page = Page(chromium)
    page.press(Keys.DOWN, "z")
    zoomed_width = page.get_bounds("#sheet")["width"]
    for key in (Keys.UP, Keys.DOWN * 8):
        page.press(key)
        assert is_on_screen(page, "#sheet .selected") and page.get_bounds("#sheet")["width"] == zoomed_width

    page.press(Keys.DOWN * 10, modifiers=[Keys.SHIFT])
    assert not is_on_screen(page, "#sheet .selected")
    page.press("z")
    assert is_on_screen(page, "#sheet .selected") and page.get_bounds("#sheet")["width"] == zoomed_width

    page.press(Keys.LEFT * 10, modifiers=[Keys.SHIFT])
    page.press(Keys.DELETE)
    assert is_on_screen(page, "#sheet .selected") and page.count("#sheet .box") == 130
    page.press(Keys.DELETE, Keys.DELETE, Keys.DOWN)
    assert page.count("#sheet .box") == 129 and get_selected_rect(page) == (250, 10, 12, 12)


def test_the_keyboard_accepts_weak_boxes_without_marking_the_photo(chromium):
    review_photos({"a.png": CROWD[:3]})
    set_weak_boxes([make_box(25, y, 12, 12) for y in (20, 120, 220)])
    page = Page(chromium)
    page.evaluate("#boxes", "element.focus()")
    page.press(Keys.TAB, Keys.DOWN, Keys.DOWN, Keys.ENTER, Keys.ENTER)
    assert get_selected_rect(page) == (25, 120, 12, 12)
    page.press(Keys.ESCAPE, "w", Keys.ENTER, Keys.ENTER)
    assert get_selected_rect(page) == (25, 220, 12, 12)
    page.evaluate("#suggestions button", "element.focus()")
    page.press(Keys.ENTER, Keys.ENTER)
    assert (page.count("#sheet .box"), page.get_text("#progress-text")) == (6, "0 of 1 reviewed")

    page.evaluate("#undo", "element.focus()")
    page.press(Keys.ENTER * 4)
    assert (page.count("#sheet .box"), page.get_text("#progress-text")) == (3, "0 of 1 reviewed")
    page.press(Keys.ESCAPE, Keys.ENTER)
    assert page.get_text("#progress-text") == "All 1 reviewed"


def test_the_keyboard_adds_moves_and_resizes_a_box(chromium):
    review_photos({"a.png": []})
    page = Page(chromium)
    page.press("n")
    x, y, width, height = get_selected_rect(page)
    assert (x + width / 2, y + height / 2) == (200, 150)
    page.press(Keys.RIGHT * 3, modifiers=[Keys.CONTROL])
    page.press(Keys.DOWN, modifiers=[Keys.CONTROL, Keys.SHIFT])
    assert get_selected_rect(page) == (x + 6, y, width, height + 2)


def test_typed_coordinates_change_only_themselves(chromium):
    review_photos({"a.png": [make_box(100, 100, 50, 60)]})
    page = Page(chromium)
    page.press(Keys.DOWN)
    for name, text, expected in [("width", "-20", (100, 100, 50, 60)), ("height", "0", (100, 100, 50, 60)),
                                 ("x", Keys.DELETE, (100, 100, 50, 60)), ("x", "390", (350, 100, 50, 60)),
                                 ("y", "-9", (350, 0, 50, 60)), ("height", "999", (350, 0, 50, 300))]:
        page.type_into(f"#{name}", text)
        assert get_selected_rect(page) == expected


def test_a_click_accepts_a_weak_box_of_a_search(chromium):
    run("face.png", "-c", "face", "--min-score", "0.99", "--review", "review")
    page = Page(chromium, image_size=(96, 96))
    page.drag((44, 44), (52, 52))
    assert (page.count("#sheet .weak"), page.count("#sheet .box")) == (1, 1), "a small box does not cover it"
    page.click_point((35, 35))
    assert (page.count("#sheet .weak"), page.count("#sheet .box")) == (0, 2)
    assert page.get_text("#sheet") == ""


@pytest.mark.parametrize("options", ["", "--blur-shape rectangle", "--blur-shape ellipse --pad 60%"])
def test_the_preview_has_the_shape_of_the_blur(chromium, options):
    review_photos({"a.png": [make_box(5, 60, 130, 170, label="face"),
                             make_box(250, 90, 90, 60, label="plate")]},
                  "--blur", "blurred", "--blur-style", "solid", *options.split())
    page = Page(chromium)
    page.press("h")
    difference = ImageChops.difference(page.capture_image(), Image.open("blurred/a.png").convert("L"))
    # The stage's background shows at the border, and a rectangle's edge lies between screen pixels.
    assert difference.crop((1, 1, 399, 299)).getextrema()[1] < 48


def test_landmarks_are_shown_and_saved(chromium):
    (expected,) = boxes("face.png", "--landmarks", "--review", "review")
    page = Page(chromium, image_size=(96, 96))
    positions = page.evaluate("#sheet .landmark", "(({x, y}) => [x, y])(element.getBoundingClientRect())")
    assert positions == [pytest.approx(point, abs=0.5) for point in page.to_viewport(*expected["landmarks"])]
    page.press(Keys.DOWN)
    page.type_into("#x", str(expected["x"] - 3))
    page.reload()
    assert save_records(page)[0]["boxes"] == [{**expected, "x": expected["x"] - 3}]


def test_orders_and_marks(chromium):
    copy("face.png", "a.png", "b.png", "c.png")
    scores = {"a.png": 0.95, "b.png": 0.5, "cut.png": 1, "c.png": 0.8}
    review_records([{"file": name, "boxes": [make_box(9, 9, 9, 9, score=score)]}
                    for name, score in scores.items()], code=3)
    page = Page(chromium)
    for order, expected in (("Failed", "cut a b c"), ("Doubtful", "cut b c a")):
        chromium.find_element("id", "order").send_keys(order[0])
        assert page.get_texts(".tile .name") == [f"{stem}.png" for stem in expected.split()]
    assert "PNG" in page.get_text("#error-message")
    for key in (Keys.ENTER, Keys.RIGHT, Keys.ENTER, Keys.RIGHT):
        page.press(key)
    page.click("#approve")
    assert (page.get_text("#name"), page.get_text("#progress-text")) == ("c.png", "2 of 3 reviewed, 1 failed")
    assert [("error" in record, "reviewed" in record) for record in save_records(page)] == [
        (False, True), (False, True), (True, False), (False, False)]


def test_a_photo_without_a_preview_cannot_be_marked(chromium):
    review_photos({"a.png": []})
    shutil.rmtree("review/previews")
    page = Page(chromium)
    page.press(Keys.ENTER, "r")
    page.click("#approve")
    page.click("#reviewed")
    assert "preview is missing" in page.get_text("#error-message")
    assert page.get_text("#progress-text") == "0 of 1 reviewed"
    assert page.evaluate("#reviewed", "element.checked") == [False]
    assert all("ERR_FILE_NOT_FOUND" in line["message"] for line in chromium.get_log("browser")
               if line["source"] != "intervention")


def test_a_photo_without_labels_is_an_error_until_it_is_reviewed(chromium):
    review_records([{"file": "blank.png", "boxes": []}], "face.png", "blank.png", code=3)
    page = Page(chromium, image_size=(96, 96))
    page.drag((20, 20), (70, 80))
    assert "has no record" in page.get_text("#warnings") and "error" in save_records(page)[0]
    page.press(Keys.ENTER)
    assert get_rects(save_records(page)[0]) == [(20, 20, 50, 60)]


def test_names_and_labels_stay_text(chromium):
    label = "</script><img src=x onerror=alert(1)> it's {{style}}"
    names = [b'in/<!--<script> "#1" 100%?.png', b"in/\xff\\n).png"]
    for name in names:
        copy("face.png", os.fsdecode(name))
    run("in", "-c", "face", "--label", label, "--review", "review")
    page = Page(chromium)
    for name in names:
        assert page.get_texts("#name, #boxes .label") == [name.decode(errors="replace"), label]
        page.press(Keys.ENTER)
    page.download()
    run_shell(" && ".join(page.get_texts("#commands code")[:2]))
    assert tree("blurred") == tree("in")
