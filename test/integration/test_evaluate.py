"""detect evaluate, and its average precision beside that of pycocotools."""

import json
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from support import boxes, copy, files, import_conda_package, refusal, run, tree

pytestmark = pytest.mark.usefixtures("pictures")
EVALUATE = ("evaluate", "--annotations", "labels.json")
SEARCH = ("-c", "face")


def write_json(path, value):
    Path(path).write_text(json.dumps(value))


def write_labels(**images):
    """Records with these [x, y, width, height] for each PNG file."""
    keys = ("x", "y", "width", "height")
    write_json("labels.json", [{"file": f"{name}.png", "boxes": [dict(zip(keys, box)) for box in found]}
                               for name, found in images.items()])


def get_face_box():
    (found,) = boxes("face.png", *SEARCH)
    return [found[key] for key in ("x", "y", "width", "height")]


def get_report(*arguments):
    return json.loads(run(*EVALUATE, "--format", "json", *arguments).out)


@pytest.fixture
def pycocotools(monkeypatch):
    import_conda_package("pycocotools", monkeypatch)


def write_random_coco_files(seed):
    """Writes labels.json and results.json. Class c has only crowds, and class d has no labels."""
    generator = random.Random(seed)

    def make_random_box():
        # On a coarse grid, so that overlaps tie as well as scores.
        step = 4 if seed % 2 == 0 else 3.7
        return [step * generator.randint(0, 12), step * generator.randint(0, 12),
                step * generator.randint(2, 8), step * generator.randint(2, 8)]

    ids = generator.sample(range(1000), 60)
    objects, results = [], []
    for image in ids:
        for _ in range(generator.choice([0, 0, 1, 3, 9])):
            box, category = make_random_box(), generator.choice([1, 1, 2, 3])
            objects.append({"id": len(objects) + 1, "image_id": image, "category_id": category, "bbox": box,
                            "area": box[2] * box[3],
                            "iscrowd": int(generator.random() < 0.15 or category == 3)})
            for _ in range(generator.choice([0, 1, 1, 2])):
                near = [number + generator.choice([0, 0, 0, 0, 2, -2]) for number in box]
                results.append({"image_id": image, "category_id": category, "bbox": near,
                                "score": generator.randint(2, 9) / 10})
        results += [{"image_id": image, "category_id": generator.choice([1, 2, 3, 4]),
                     "bbox": make_random_box(), "score": generator.randint(1, 6) / 10}
                    for _ in range(generator.choice([0, 0, 4]))]
    generator.shuffle(results)
    write_json("results.json", results)
    images = [{"id": i, "file_name": f"{i}.jpg", "width": 99, "height": 99} for i in ids]
    categories = [{"id": index + 1, "name": name} for index, name in enumerate("abcd")]
    write_json("labels.json",
               {"info": {}, "annotations": objects, "categories": categories, "images": images})


def run_pycocotools(**parameters):
    from pycocotools.coco import COCO
    from pycocotools.cocoeval import COCOeval
    ground_truth = COCO("labels.json")
    evaluation = COCOeval(ground_truth, ground_truth.loadRes("results.json"), "bbox")
    vars(evaluation.params).update(parameters)
    evaluation.evaluate()
    evaluation.accumulate()
    return evaluation


@pytest.mark.parametrize("seed, overlap", enumerate([0.5, 0.5, 0.3, 0.75, 1.0, 0.1]))
def test_average_precision_is_that_of_pycocotools(seed, overlap, pycocotools):
    write_random_coco_files(seed)
    expected = run_pycocotools(iouThrs=[overlap], catIds=[1]).eval
    actual = get_report("--records", "results.json", "--class", "a", "--overlap", overlap)
    assert actual["ignored"] > 0 and 0 < actual["average_precision"] < 1 and "classes" not in actual
    precisions = expected["precision"][0, :, 0, 0, -1]
    assert actual["average_precision"] == pytest.approx(precisions.mean(), abs=1e-12)
    assert actual["recall"] == pytest.approx(expected["recall"][0, 0, 0, -1], abs=1e-12)


@pytest.mark.parametrize("seed", range(6))
def test_each_class_and_the_mean_are_those_of_pycocotools(seed, pycocotools):
    write_random_coco_files(seed)
    expected = run_pycocotools()
    expected.summarize()
    actual = get_report("--records", "results.json")
    assert 0 < actual["average_precision_50_95"] < actual["average_precision"] < 1
    assert actual["average_precision_50_95"] == pytest.approx(expected.stats[0], abs=1e-12)
    assert actual["average_precision"] == pytest.approx(expected.stats[1], abs=1e-12)
    assert list(actual["classes"]) == ["a", "b", "c"] and actual["classes"]["c"]["objects"] == 0
    for index, name in enumerate("ab"):
        precisions = expected.eval["precision"][:, :, index, 0, -1]
        row = actual["classes"][name]
        assert row["average_precision"] == pytest.approx(precisions[0].mean(), abs=1e-12)
        assert row["average_precision_50_95"] == pytest.approx(precisions.mean(), abs=1e-12)
        assert row == get_report("--records", "results.json", "--class", name)
    for key in ("objects", "ignored", "found", "false_boxes"):
        assert actual[key] == sum(row[key] for row in actual["classes"].values())


def test_a_search_is_scored_by_the_labels_of_its_boxes():
    box = dict(zip(("x", "y", "width", "height"), get_face_box()))
    objects = [{**box, "label": "Face"}, {**box, "label": "mask"}]
    write_json("labels.json", [{"file": "face.png", "boxes": objects}])
    actual = get_report(*SEARCH, "--mistakes", "wrong")
    by_class = {name: row["average_precision"] for name, row in actual["classes"].items()}
    assert by_class == {"Face": 1, "mask": 0}
    assert actual["average_precision"] == 0.5 and tree("wrong") == ["face.png"]
    assert "--class: Face, mask" in refusal(*EVALUATE, *SEARCH, "--label", "head")


def test_pycocotools_loads_our_coco_file(pycocotools):
    from pycocotools.coco import COCO
    run("face.png", "cut.png", "blank.png", *SEARCH, "--format", "coco", "-o", "ours.json", code=3)
    ours = COCO("ours.json")
    assert [image["file_name"] for image in ours.imgs.values()] == ["face.png", "blank.png"]
    (box,) = ours.loadAnns(ours.getAnnIds(imgIds=1, catIds=ours.getCatIds(["face"]), iscrowd=False))
    assert box["bbox"] == get_face_box() and 0 < box["score"] < 1
    assert len(ours.loadRes([box]).anns) == 1


def test_a_search_is_scored_as_its_records_are():
    copy("face.png", "unlabelled.png")
    write_labels(face=[get_face_box(), [0, 0, 10, 10], [5, 5, 0, 5], [96, 0, 5, 5]], blank=[], unlabelled=[])
    searched = get_report(*SEARCH)
    expected = {"images": 3, "objects": 2, "found": 1, "false_boxes": 1, "precision": 0.5, "recall": 0.5}
    assert {key: searched[key] for key in expected} == expected
    assert searched["bad_boxes"] == {"no_area": 1, "outside": 1}
    for name in ("jsonl", "coco"):
        run("face.png", "blank.png", "unlabelled.png", *SEARCH, "--format", name, "-o", name)
        assert get_report("--records", name) == searched
    assert "1 box with no area and 1 box outside" in run(*EVALUATE, *SEARCH).err


def test_the_curve_has_the_boxes_that_the_options_leave_out():
    write_labels(face=[get_face_box()])
    strict = (*SEARCH, "--min-neighbors", 500, "--min-score", 0.99)
    result = get_report(*strict)
    assert (result["found"], result["average_precision"], result["best"]["recall"]) == (0, 1, 1)
    advice = re.search("Best balance: (.*) finds 1", run(*EVALUATE, *strict).out)
    assert get_report(*strict, *advice[1].split())["found"] == 1


def test_the_plot_and_the_mistakes():
    copy("face.png", "sub/<b>&.png", "right.png")
    write_labels(**{"sub/<b>&": [[0, 70, 20, 20]], "right": [get_face_box()]})
    outputs = ("--plot", "plot.svg", "--mistakes", "wrong")
    get_report(*SEARCH, "--label", "<a>&\x01", *outputs)
    assert "<a>&\ufffd on labels.json" in ElementTree.parse("plot.svg").getroot().itertext()
    assert tree("wrong") == ["<b>&.png"]
    first = Image.open("wrong/<b>&.png").convert("RGB")
    x, y, _, height = get_face_box()
    assert first.getpixel((10, 89)) == (255, 225, 25)
    assert first.getpixel((x, y + height // 2)) == (255, 105, 105)

    write_labels(**{"sub/<b>&": [get_face_box()]})
    get_report(*SEARCH, *outputs)
    assert Image.open("wrong/<b>&.png").convert("RGB").getpixel((x - 1, y + height // 2)) == (60, 230, 90)
    Path("plot.svg").write_text(Path("plot.svg").read_text().replace("Recall", "Mine"))
    assert "--overwrite" in refusal(*EVALUATE, *outputs)


def test_an_image_that_fails_is_left_out():
    write_labels(face=[get_face_box()], cut=[[1, 1, 9, 9]])
    result = run(*EVALUATE, *SEARCH, code=3)
    assert result.out.startswith("Found 1 of 1 object ") and "cut.png: " in result.err


def test_missing_images_are_all_listed_first():
    write_labels(face=[], gone=[], lost=[])
    result = run(*EVALUATE, "--mistakes", "wrong", code=2)
    assert [line.split()[1] for line in result.err.splitlines()] == ["gone.png:", "lost.png:", "cannot"]
    assert result.out == "" and not Path("wrong").exists()


def test_a_directory_may_be_called_evaluate():
    assert "needs labels" in refusal("evaluate")
    copy("blank.png", "evaluate/a.png")
    assert files("./evaluate") == ["./evaluate/a.png"]
    assert "Usage: detect evaluate" in run("evaluate", "--help").out
    write_labels(blank=[])
    assert run("evaluate", "--annotations=labels.json").out.startswith("Found 0 of 0")


@pytest.mark.parametrize("arguments, cause", [
    ("--overlap 50", "such as 0.5"), ("--plot p.png", ".svg"), ("photos", "--images"),
    ("--records r -c eye", "drop the options"), ("--images nowhere", "no such folder")])
def test_refusals(arguments, cause):
    write_labels(blank=[])
    assert cause in refusal(*EVALUATE, *arguments.split())
