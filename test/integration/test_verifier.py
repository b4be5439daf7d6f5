"""Searching with a cascade that has a verifier: `face_wild`."""

import re
from pathlib import Path

import pytest
from PIL import Image

from support import (ASTRONAUT, CAT, HOPPER, ROOT, boxes, compute_iou, need_opencl, record, records, refusal,
                     run)

FACE = (181, 68, 271, 172)  # The astronaut's.
WILD_XML = (ROOT / "cascades/face_wild.xml").read_text()
WILD = ("-c", "face_wild")


def corners(box):
    return box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]


def the_face(*arguments, at=FACE):
    (box,) = boxes(*arguments)
    assert compute_iou(corners(box), at) > 0.7
    return box


def with_min_score(score):
    Path("own.xml").write_text(re.sub("<minScore>.*?<", f"<minScore>{score}<", WILD_XML))
    return ("-c", "own.xml")


def test_face_wild_has_the_label_face():
    box = the_face(ASTRONAUT, *WILD)
    assert box["label"] == "face" and box["height"] > box["width"] and box["score"] > 0.9
    assert {box["label"] for box in boxes(ASTRONAUT, "-c", "face_wild", "-c", "eye")} == {"face", "eye"}
    assert len(boxes(HOPPER, *WILD)) == 1


@pytest.mark.parametrize("pyramid", ["linear", "none"])
def test_the_other_pyramids_keep_the_stock_cascade(pyramid):
    assert boxes(ASTRONAUT, "--pyramid", pyramid) == boxes(ASTRONAUT, "--pyramid", pyramid, "-c", "face")


def test_the_name_face_is_still_the_stock_cascade():
    assert [corners(box) for box in boxes(ASTRONAUT, "-c", "face")] == [
        (175, 65, 273, 163), (264, 322, 338, 396)]


@pytest.mark.parametrize("device", ["reference", "opencl"])
def test_every_device_gives_the_same_bytes(device, pictures):
    if device == "opencl":
        need_opencl()
    Image.open(HOPPER).reduce(3).save("small.png")
    search = (*WILD, "face.png", "small.png", "blank.png", "--min-neighbors", 0, "--device")
    expected = run(*search, "cpu").out
    assert expected.count('"face"') >= 2
    assert run(*search, device, env={"POCL_WORK_GROUP_SPECIALIZATION": "0"}).out == expected


def test_a_face_at_a_tenth_of_the_brightness():
    Image.open(ASTRONAUT).convert("L").point(lambda gray: gray // 10).save("dark.png")
    the_face("dark.png", *WILD)


@pytest.mark.parametrize("part", [(205, 20, 400, 220), (120, 95, 330, 260), (80, 20, 245, 220),
                                  (120, 0, 330, 150), (185, 80, 265, 165)],
                         ids=["left", "top", "right", "bottom", "all"])
def test_a_face_that_the_edge_cuts(part):
    Image.open(ASTRONAUT).crop(part).save("part.png")
    shown = (*map(max, FACE[:2], part[:2]), *map(min, FACE[2:], part[2:]))
    box = the_face("part.png", *WILD, at=[edge - origin for edge, origin in zip(shown, part[:2] * 2)])
    left, top, right, bottom = corners(box)
    assert min(left, top) >= 0 and right <= part[2] - part[0] and bottom <= part[3] - part[1]


def test_a_face_that_fills_a_large_picture():
    Image.open(ASTRONAUT).crop(FACE).resize((900, 1040), Image.BICUBIC).save("close.png")
    assert compute_iou(corners(boxes("close.png", *WILD)[0]), (0, 0, 900, 1040)) > 0.7


def test_tiny_and_narrow_pictures():
    sizes = [(1, 1), (2, 2), (9, 11), (70000, 3), (3, 70000)]
    for number, size in enumerate(sizes):
        Image.linear_gradient("L").resize(size).save(f"{number}.pgm")
    assert [one["boxes"] for one in records(".", *WILD)] == [[]] * len(sizes)


def test_the_file_says_which_boxes_are_weak():
    strict = (ASTRONAUT, *with_min_score(0.999))
    assert boxes(*strict) == boxes(*strict, "--min-neighbors", 2) == []
    box = the_face(*strict, "--min-score", 0.9)
    assert boxes(*strict, "--min-score", "own=0.9") == [box] == boxes(*strict, "--min-neighbors", 1)[:1]
    assert boxes(*strict, "--min-neighbors", 1, "--min-score", 0.9) == [box]
    assert boxes(ASTRONAUT, *WILD, "--min-score", box["score"] + 0.001) == []


def test_min_neighbors_counts_windows():
    box = the_face(ASTRONAUT, *WILD)
    assert boxes(ASTRONAUT, *WILD, "--min-neighbors", box["neighbors"] - 1) == [box]
    assert boxes(ASTRONAUT, *WILD, "--min-neighbors", box["neighbors"]) == []
    raw = [one for one in boxes(ASTRONAUT, *WILD, "--min-neighbors", 0)
           if compute_iou(corners(one), FACE) > 0.4]
    assert len(raw) > 1 and sum(one["neighbors"] for one in raw) >= 0.9 * box["neighbors"]


@pytest.mark.parametrize("option", ["--blur", "--review"])
def test_hiding_leans_to_finding(option):
    score = the_face(ASTRONAUT, *WILD)["score"]

    def needing(times_the_odds):
        odds = times_the_odds * score / (1 - score)
        return (ASTRONAUT, *with_min_score(odds / (1 + odds)))

    assert boxes(*needing(1.7)) == boxes(*needing(1.7), "--draw", "drawn") == []
    the_face(*needing(1.7), option, "a")
    assert boxes(*needing(2.4), option, "b") == []
    assert boxes(*needing(1.7), option, "c", "--min-score", score + 0.001) == []


def test_size_limits_hold_for_the_corrected_box():
    box = the_face(ASTRONAUT, *WILD)
    width, height = box["width"], box["height"]
    the_face(ASTRONAUT, *WILD, "--min-size", f"{width - 4}x{height - 4}", "--max-size", height + 4)
    the_face(ASTRONAUT, *WILD, "--min-size", "15%", "--max-size", "25%")
    assert boxes(ASTRONAUT, *WILD, "--min-size", 75, "--max-size", 75) == []
    assert boxes(ASTRONAUT, *WILD, "--min-size", width + 6) == []
    assert boxes(ASTRONAUT, *WILD, "--max-size", height - 6) == []


@pytest.mark.parametrize("options", [
    ("--roi", "150,40,200,170"), ("--mirror",), ("--thorough",), ("--equalize",), ("--largest",),
    ("--scale-factor", 1.03), ("--scale-factor", 2)], ids=lambda options: " ".join(map(str, options)))
def test_other_searches_give_one_box_and_a_like_score(options):
    expected = the_face(ASTRONAUT, *WILD)["score"]
    assert the_face(ASTRONAUT, *WILD, *options)["score"] == pytest.approx(expected, abs=0.03)


def test_a_region_is_all_that_is_searched():
    assert boxes(ASTRONAUT, *WILD, "--roi", "0,200,512,312") == []
    assert the_face(ASTRONAUT, *WILD, "--roi", "200,50,200,200", at=(200, *FACE[1:]))["x"] == 200


def test_a_verifier_encloses_and_is_enclosed():
    found = boxes(ASTRONAUT, "-c", "eye", "--inside", "face_wild")
    assert [(box["label"], box.get("parent")) for box in found] == [("face", None), ("eye", 0), ("eye", 0)]
    found = boxes(ASTRONAUT, *WILD, "--label", "checked", "--inside", "face")
    (checked,) = [box for box in found if box["label"] == "checked"]
    assert corners(found[checked["parent"]]) == (175, 65, 273, 163)


@pytest.mark.parametrize("angle", [0, 90, 180, -45])
def test_the_angle_is_that_of_the_face(angle):
    Image.open(HOPPER).reduce(2).rotate(angle, Image.BICUBIC, expand=True).save("turned.png")
    assert [box["angle"] for box in boxes("turned.png", *WILD, "--angles", "-45,20,90,180")] == [angle]


def test_thorough_finds_a_face_that_is_tilted_too_far():
    Image.open(HOPPER).reduce(3).rotate(60, Image.BICUBIC, expand=True).save("turned.png")
    plain = max([0] + [box["score"] for box in boxes("turned.png", *WILD)])
    (box,) = boxes("turned.png", *WILD, "--thorough")
    assert box["angle"] == 30 and box["score"] > plain + 0.05


def test_too_many_candidates_fail_only_that_image(pictures):
    failed, blank = records(ASTRONAUT, *WILD, "blank.png", "--max-candidates", 20, code=3)
    assert failed["error"]["code"] == "too_many_candidates" and blank["boxes"] == []


def test_pooling_with_a_plain_cascade_keeps_the_stronger_box():
    pooled = boxes(ASTRONAUT, "-c", "face_wild", "-c", "face")
    assert pooled == boxes(ASTRONAUT, *WILD) + boxes(ASTRONAUT, "-c", "face")[1:]
    assert record(CAT, "-c", "face_wild", "-c", "face", "--min-score", 0.95)["boxes"] == []


def test_a_job_resumes_only_with_the_options_that_it_began_with(pictures):
    job = ("face.png", "-o", "out.jsonl", "--resume")
    run(*job, *WILD)
    assert "--min-neighbors" in refusal(*job, "--min-neighbors", 3)
    assert "--scale-factor" in refusal(*job, "--scale-factor", 1.1)
    assert "--min-score" in refusal(*job, "--min-score", 0)
    assert "--cascade" in refusal(*job, "-c", "face")


def test_a_verifier_of_a_later_release_is_refused():
    Path("later.xml").write_text(WILD_XML.replace("<version>1<", "<version>2<"))
    assert "use a newer release" in refusal(ASTRONAUT, "-c", "later.xml")
