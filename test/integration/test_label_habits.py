"""Label files as other tools leave them: no box is lost or misplaced in silence."""

import json
from pathlib import Path

import pytest

from support import boxes, copy, refusal, run

pytestmark = pytest.mark.usefixtures("pictures")
BOX = {"x": 1, "y": 2, "width": 3, "height": 4}
LINE = "0 .5 .5 .5 .4\n"
POSE = "0 .7 .7 .2 .2 .65 .65 .75 .65 .7 .7 .66 .75 .74 .75"
GIVEN = ("--blur", "out", "--boxes-from")


def write(files):
    """None stands for a picture of 40 x 30 pixels, and what is not text for JSON."""
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            copy("blank.png", name)
        else:
            Path(name).write_text(content if isinstance(content, str) else json.dumps(content))


def voc(*names):
    edges = "<bndbox><xmin>10</xmin><ymin>9</ymin><xmax>30</xmax><ymax>21</ymax></bndbox>"
    objects = "".join(f"<object><name>{name}</name>{edges}</object>" for name in names)
    return f"<annotation>{objects}</annotation>"


def coco(*files, classes=("face",)):
    """Each image has a box of the last class, in a place of its own."""
    return {"images": [{"id": i, "file_name": name, "width": 40, "height": 30}
                       for i, name in enumerate(files)],
            "annotations": [{"image_id": i, "category_id": len(classes) - 1, "bbox": [10 * i, 0, 9, 9]}
                            for i in range(len(files))],
            "categories": [{"id": i, "name": name} for i, name in enumerate(classes)]}


def scored(*arguments):
    """The images, objects, found and false boxes, and standard error."""
    result = run("evaluate", "--format", "json", "--annotations", *arguments)
    report = json.loads(result.out)
    return [report[key] for key in ("images", "objects", "found", "false_boxes")], result.err


def test_a_class_with_no_boxes_is_refused():
    write({"c.json": coco("blank.png", classes=("faces", "face"))})
    assert "one of 'face' (1)" in refusal(*GIVEN, "c.json", "--class", "faces")


def test_the_classes_that_are_left_out_are_listed():
    write({"d/a.png": None, "d/a.xml": voc("face", "Face", "face.")})
    assert run(*GIVEN, "d", "--class", "face").err.endswith("left out these boxes of d: 'face.' (1)\n")


def test_category_numbers_are_shifted_only_where_that_is_certain():
    def results(*numbers):
        write({"r.json": [{"image_id": "a", "category_id": number, "bbox": [10, 9, 20, 12], "score": 1}
                          for number in numbers]})
        return "--class", "cat", "--records", "r.json"

    write({"y/a.png": None, "y/a.txt": LINE + "1 .1 .1 .1 .1", "y/classes.txt": "cat\ndog",
           "v/a.png": None, "v/a.xml": voc("cat", "dog")})
    counts, notes = scored("y", *results(1, 2))
    assert counts == [1, 1, 1, 0] and "Ultralytics" in notes
    assert scored("y", *results(0, 1)) == scored("v", *results("cat", "dog")) == ([1, 1, 1, 0], "")
    for labels, numbers in (("y", [1]), ("y", [1, 3]), ("v", [1, 2])):
        assert "put names" in refusal("evaluate", "--annotations", labels, *results(*numbers))


def test_a_reviewed_record_replaces_the_others():
    first = {"file": "blank.png", "boxes": [{**BOX, "x": 9}, {**BOX, "x": 19}]}
    reviewed = {"file": "blank.png", "reviewed": True, "boxes": [BOX]}
    write({"r.json": [first, reviewed, first]})
    assert scored("r.json")[0][:2] == [1, 1]


@pytest.mark.parametrize("more", [{"d/pose.yaml": "kpt_shape: [5, 2]\nnames: [face]"},
                                  {"d/data.yaml": "kpt_shape: [5, 2]", "d/labels/classes.txt": "face"}])
def test_keypoints_are_no_polygon(more):
    write({"d/images/a.png": None, "d/labels/a.txt": POSE, **more})
    (box,) = boxes(*GIVEN, "d")
    assert [box[key] for key in (*BOX, "label")] == [24, 18, 8, 6, "face"]


@pytest.mark.parametrize("line, cause", [
    (POSE, "kpt_shape"), ("0 .5 .5 .4 .4 .45 .45 2 .55 .45 2", "with keypoints"),
    ("0 .5 .5 .45 .52 .38 .4 .6 .42 .49 .53 .39 .61 .59 .62", "kpt_shape"),
    ("0 .5 .5 .45 .52 .38 .4 .6 .42 .49 .53 -1 -1 .59 .62", "kpt_shape"),
    ("0 .5 .5 .45 .52 .38 .4 .98 .6 .42 .97 .49 .53 .99 .91", "kpt_shape"),
    ("0 .39 .53 .51 .7 .39 .59", "kpt_shape"),
    ("0 .5 .5 .4 .4 0.91 1", "tracker"), ("0 .5 .5 .4 .4 0.91 7", "tracker"),
    ("0 .1 .1 .4 .1 .4 .4 .1 .4 0.91 1", "tracker"), ("0 0,5 0,5 0,2 0,2", "decimal points")])
def test_doubtful_lines_are_refused(line, cause):
    write({"d/a.png": None, "d/a.txt": line, "d/b.png": None, "d/b.xml": voc("face")})
    assert cause in refusal(*GIVEN, "d")


def test_a_polygon_that_resembles_keypoints_is_outvoted():
    hexagon = "0 .5 .4 .6 .45 .6 .55 .5 .6 .4 .55 .4 .45\n"
    notched = "0 .5 .5 .5 .4 .6 .4 .6 .6 .4 .6 .4 .4 .45 .4\n"
    write({"d/a.png": None, "d/a.txt": 2 * hexagon + notched})
    assert [[box[key] for key in BOX] for box in boxes(*GIVEN, "d")] == [[16, 12, 8, 6]] * 3


@pytest.mark.parametrize("name", ["a.xml", "a.json"])
def test_an_empty_label_file_fails_its_image(name):
    write({"d/a.png": None, f"d/{name}": "\ufeff\n", "d/b.png": None, "d/b.xml": voc("face")})
    for arguments in ((*GIVEN, "d"), ("evaluate", "--annotations", "d")):
        assert f"d/{name} is empty" in run(*arguments, code=3).err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_tilted_box_may_have_a_confidence(encoding):
    write({"d/a.png": None})
    Path("d/a.txt").write_text("0 .1 .1 .4 .1 .4 .4 .1 .4 0.75\r\n", encoding=encoding)
    (box,) = boxes(*GIVEN, "d")
    assert [box[key] for key in (*BOX, "score")] == [4, 3, 12, 9, 0.75]


@pytest.mark.parametrize("other", [
    {"d/a.json": [{"image": "a.png", "annotations": [{"label": "face", "coordinates": BOX}]}]},
    {"d/annotations.xml": '<annotations><image name="a.png"><box label="face"/></image></annotations>'}])
def test_labels_that_are_not_read_are_refused(other):
    write({"d/a.png": None, "d/a.txt": LINE, **other})
    assert "export COCO" in refusal(*GIVEN, "d")


def test_an_empty_text_is_a_label_file_beside_others():
    write({"d/a.png": None, "d/a.txt": "", "d/b.png": None, "d/b.xml": voc("face")})
    assert run(*GIVEN, "d").err == ""


def test_a_list_leads_to_labels_whose_images_are_elsewhere():
    write({"d/data.yaml": "names: [face]\ntrain: train.txt", "d/train.txt": "data/images/train/a.png",
           "d/labels/train/a.TXT": LINE, "d/labels/train/b.txt": LINE, "mine/a.png": None})
    counts, notes = scored("d/data.yaml", "--images", "mine")
    assert counts[:2] == [1, 1] and "the only part" in notes and "d/labels/train/b.txt" in notes


def test_what_is_left_out_or_mixed_is_said():
    write({"d/data.yaml": "names: [face]\ntrain: images/train\nval: images/val", "d/images/more/c.png": None,
           "d/images/train/a.png": None, "d/labels/train/a.txt": LINE,
           "d/images/val/b.png": None, "d/labels/val/b.txt": LINE})
    assert "left out `train`" in run(*GIVEN, "d/data.yaml").err
    assert "d/images/more/c.png" in run(*GIVEN, "d").err
    notes = scored("d/labels", "--images", "d/images")[1]
    assert "train, val of d/labels are taken together" in notes and "d/images/more/c.png" in notes


def test_an_image_with_two_ids_is_one_unless_results_go_by_id():
    write({"c.json": coco("blank.png", "blank.png"), "records": {"file": "blank.png", "boxes": []},
           "results": [{"image_id": 1, "bbox": [10, 0, 9, 9], "score": 1}]})
    assert scored("c.json")[0] == scored("c.json", "--records", "records")[0] == [1, 2, 0, 0]
    assert scored("c.json", "--records", "results")[0] == [2, 2, 1, 0]


def test_the_name_of_a_result_outweighs_its_id():
    write({"c.json": coco("1.png", "2.png"),
           "results": [{"image_id": 1, "file_name": "1.png", "bbox": [0, 0, 9, 9], "score": 1}]})
    assert scored("c.json", "--records", "results")[0] == [2, 2, 1, 0]


def test_a_box_with_no_label_is_hidden_with_any_class():
    labelled = [{**BOX, "x": 9, "label": "face"}, {**BOX, "x": 19, "label": "car"}]
    write({"r.json": {"file": "blank.png", "boxes": [BOX, *labelled]},
           "more.json": {"file": "blank.png", "boxes": [{**BOX, "x": 29}]}})
    hidden = boxes(*GIVEN, "r.json", "--boxes-from", "more.json", "--class", "face")
    assert sorted(box["x"] for box in hidden) == [1, 9, 29]
    assert "left out 1 box with no label" in scored("r.json", "--class", "face")[1]


def test_the_path_of_a_url_is_decoded():
    write({"d/images/a b.png": None, "d/result.json": coco("/data/upload/1/a%20b.png")})
    assert len(boxes(*GIVEN, "d")) == 1


def test_a_point_suggests_a_class():
    write({"blank.json": {"shapes": [{"label": "eye", "points": [[2, 2]], "shape_type": "point"}]}})
    assert "--class" in run(*GIVEN, "blank.json", code=3).out
