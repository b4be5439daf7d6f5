"""Labels of images with an Exif orientation, and XMP regions, for which exiftool is the oracle."""

import json
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageOps

from support import copy, need, records, refusal, run, tree

pytestmark = pytest.mark.usefixtures("pictures")
STORED_SIZE = (40, 20)
CORNER_BOX = (2, 4, 6, 8)  # Inside both the stored and the upright frame.
BOX_KEYS = ("x", "y", "width", "height")


def save_image(path, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    Path(path).parent.mkdir(exist_ok=True)
    Image.new("L", STORED_SIZE).save(path, exif=exif)


def to_upright(box, orientation):
    """Transposes a mask with Pillow."""
    mask = Image.new("L", STORED_SIZE)
    mask.paste(255, (box[0], box[1], box[0] + box[2], box[1] + box[3]))
    mask.getexif()[0x0112] = orientation
    left, top, right, bottom = ImageOps.exif_transpose(mask).getbbox()
    return left, top, right - left, bottom - top


def write_coco(entries, **members):
    """`entries` maps an orientation to the labeled size and the box of the image with that name."""
    images, annotations = [], []
    for orientation, ((width, height), box) in entries.items():
        name = f"{orientation}.jpg"
        save_image(name, orientation)
        images.append({"id": orientation, "file_name": name, "width": width, "height": height})
        annotations.append({"image_id": orientation, "bbox": box})
    Path("coco.json").write_text(json.dumps({"images": images, "annotations": annotations, **members}))


def import_boxes(*arguments, code=0):
    """For each image, its only box or its error message."""
    return [one["error"]["message"] if "error" in one else tuple(one["boxes"][0][key] for key in BOX_KEYS)
            for one in records("--draw", "out", "--boxes-from", *arguments, code=code)]


def run_exiftool(*arguments):
    need("exiftool")
    return subprocess.run(["exiftool", "-q", "-n", *arguments], check=True, capture_output=True).stdout


def test_an_ambiguous_file_needs_the_option():
    write_coco({orientation: (STORED_SIZE, CORNER_BOX) for orientation in range(1, 9)})
    unrotated, *messages = import_boxes("coco.json", code=3)
    assert unrotated == CORNER_BOX and all("--label-orientation" in message for message in messages)
    assert tree("out") == ["1.jpg"]
    assert import_boxes("coco.json", "--label-orientation", "upright") == [CORNER_BOX] * 8
    assert import_boxes("coco.json", "--label-orientation", "stored") == [
        to_upright(CORNER_BOX, orientation) for orientation in range(1, 9)]
    assert "--label-orientation" in run("evaluate", "--annotations", "coco.json", "-c", "eye", code=3).err
    assert "needs --boxes-from" in refusal("1.jpg", "--label-orientation", "stored")


@pytest.mark.parametrize("size, box, is_stored", [
    (STORED_SIZE, (30, 4, 6, 8), True), (STORED_SIZE, (2, 28, 6, 8), False), ((20, 40), CORNER_BOX, False)])
def test_one_image_shows_the_orientation_of_the_others(size, box, is_stored):
    write_coco({3: (STORED_SIZE, CORNER_BOX), 6: (size, box), 8: (size, CORNER_BOX)})
    assert import_boxes("coco.json") == [
        to_upright(labeled, orientation) if is_stored else labeled
        for orientation, labeled in ((3, CORNER_BOX), (6, box), (8, CORNER_BOX))]


def test_contradictions_fail_their_images():
    write_coco({3: (STORED_SIZE, CORNER_BOX), 6: ((20, 40), CORNER_BOX), 8: (STORED_SIZE, CORNER_BOX)})
    first, second, third = import_boxes("coco.json", code=3)
    assert second == CORNER_BOX and "does not show" in first and "does not show" in third
    assert "contradicts" in import_boxes("coco.json", "--label-orientation", "stored", code=3)[1]


def test_label_studio_is_upright():
    write_coco({3: (STORED_SIZE, CORNER_BOX), 6: (STORED_SIZE, CORNER_BOX)},
               info={"contributor": "Label Studio"})
    assert import_boxes("coco.json") == [CORNER_BOX] * 2
    Path("3.xml").write_text(
        "<annotation><owner><name>Label Studio</name></owner><size><width>40</width><height>20</height>"
        "</size><object><bndbox><xmin>2</xmin><ymin>4</ymin><xmax>8</xmax><ymax>12</ymax></bndbox></object>"
        "</annotation>")
    assert import_boxes("3.xml") == [CORNER_BOX]


def test_yolo_is_upright_unless_the_option_is_given():
    save_image("in/a.jpg", 6)
    Path("in/a.txt").write_text("0 0.25 0.25 0.5 0.5")
    assert import_boxes("in") == [(0, 0, 10, 20)]
    assert import_boxes("in", "--label-orientation", "stored") == [to_upright((0, 0, 20, 10), 6)]


@pytest.fixture
def upright_boxes():
    """Writes an image for each orientation, and records in which the stored box is `CORNER_BOX`."""
    expected = [to_upright(CORNER_BOX, orientation) for orientation in range(1, 9)]
    with open("records.jsonl", "w") as file:
        for orientation, box in enumerate(expected, 1):
            save_image(f"in/{orientation}.jpg", orientation)
            face = {**dict(zip(BOX_KEYS, box)), "label": "face"}
            print(json.dumps({"file": f"in/{orientation}.jpg", "boxes": [face]}), file=file)
    return expected


@pytest.mark.parametrize("options", ["--xmp labels", "--voc labels", "--format coco -o labels",
                                     "--draw out --format csv -o labels"])
def test_own_files_read_back_with_any_orientation(upright_boxes, options):
    run("--boxes-from", "records.jsonl", *options.split(), "--exclude", "[5-8].jpg")
    assert import_boxes("labels", "--images", "in", "--exclude", "[5-8].jpg") == upright_boxes[:4]
    run("--boxes-from", "records.jsonl", *options.split(), "--force")
    assert import_boxes("labels", "--images", "in") == upright_boxes
    report = run("evaluate", "--annotations", "labels", "--images", "in", "--records", "records.jsonl")
    assert report.out.startswith("Found 8 of 8")


def test_exiftool_reads_stored_regions(upright_boxes):
    run("--boxes-from", "records.jsonl", "--xmp", "in")
    sidecars = json.loads(run_exiftool("-json", "-struct", *(f"in/{i}.jpg.xmp" for i in range(1, 9))))
    assert [sidecar.get("Orientation", 1) for sidecar in sidecars] == list(range(1, 9))
    assert [sidecar["RegionInfo"] for sidecar in sidecars] == [{
        "AppliedToDimensions": {"W": 40, "H": 20, "Unit": "pixel"},
        "RegionList": [{"Type": "Face",
                        "Area": {"X": 0.125, "Y": 0.4, "W": 0.15, "H": 0.4, "Unit": "normalized"}}]}] * 8


def test_regions_that_exiftool_writes(upright_boxes):
    area = "Area={X=0.125,Y=0.4,W=0.15,H=0.4,Unit=normalized}"
    regions = f"RegionList=[{{{area},Type=Face,Name=Ann}},{{Area={{X=0.5,Y=0.5}},Type=Focus}}]"
    # The dimensions are those of a raw file with twice the resolution.
    dimensions = "AppliedToDimensions={W=80,H=40,Unit=pixel}"
    run_exiftool("-o", "%d%f.xmp", f"-RegionInfo={{{dimensions},{regions}}}", "in")
    assert import_boxes("in", "--class", "face") == upright_boxes


def test_doubtful_sidecars_fail_their_images(upright_boxes):
    run("--boxes-from", "records.jsonl", "--xmp", "in")
    template = Path("in/1.jpg.xmp").read_text()
    Path("in/1.jpg.xmp").write_text("")
    Path("in/2.jpg.xmp").write_text('<x:xmpmeta><rdf:Description xmp:Rating="3"/></x:xmpmeta>')
    Path("in/3.jpg.xmp").write_text("<x:xmpmeta><MP:RegionInfo/></x:xmpmeta>")
    Path("in/4.jpg.xmp").write_text(template.replace('h="20"', 'h="30"'))
    Path("in/6.jpg.xmp").write_text(template.replace('w="40"', 'w="10"'))
    results = import_boxes("in", "in", code=3)
    for index, cause in {0: "is empty", 1: "no sidecar with regions", 2: "Microsoft's", 3: "image of 40x30",
                         5: "--label-orientation"}.items():
        assert cause in results[index]
    assert tree("out") == ["5.jpg", "7.jpg", "8.jpg"]


def test_sidecars_keep_extensions_classes_and_corrections():
    copy("blank.png", "in/a.jpg", "in/a.png")
    box = dict(zip(BOX_KEYS, CORNER_BOX))
    Path("records.json").write_text(json.dumps([
        {"file": "in/a.jpg", "boxes": [{**box, "label": "<ä> & b"}, {**box, "label": "face_lbp"}]},
        {"file": "in/a.png", "boxes": []}]))
    run("--boxes-from", "records.json", "--xmp", "xmp")
    assert tree("xmp") == ["a.jpg.xmp", "a.png.xmp"]
    imported = records("--boxes-from", "xmp", "--draw", "out")
    assert [[box["label"] for box in one["boxes"]] for one in imported] == [["<ä> & b", "face"], []]
    assert "--overwrite" in run("in", "--xmp", "xmp", code=3).err
