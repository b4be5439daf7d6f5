"""--track, --hold and --every on generated scenes. test/unit/tracking has the rules themselves."""

import json
from pathlib import Path

import numpy as np
import pytest

from support import records, run
from videos import FACE, OTHER_FACE, read_y4m, scene, write_y4m

SOLID = ("--blur-style", "solid")
OTHER_SHOT = np.tile(np.arange(240) // 20 % 2 * 100 + 130, (96, 1))


def found_in_clip(*options):
    return records("clip.y4m", "-c", "face", *options)


def features(frame, x, y):
    """From the eyes to the mouth, in a scene with a face at (x, y)."""
    return frame[y + 20:y + 54, x + 16:x + 48]


def test_a_face_that_is_not_found_for_five_frames_is_covered():
    places = [(10 + 5 * i, 10) for i in range(20)]
    frames = [scene(place) for place in places]
    for frame, (x, y) in list(zip(frames, places))[8:13]:
        frame[y:y + 70, x:x + 64] = np.sort(FACE, axis=None).reshape(FACE.shape)
    write_y4m("clip.y4m", frames)
    assert [not one["boxes"] for one in found_in_clip()] == [8 <= i < 13 for i in range(20)]

    found = found_in_clip("--blur", "out.y4m", *SOLID)
    assert [[(box["track"], "held" in box) for box in one["boxes"]] for one in found] == [
        [(1, 8 <= i < 13)] for i in range(20)]
    hidden = read_y4m(Path("out.y4m").read_bytes())
    assert not any(features(frame, *place).any() for frame, place in zip(hidden, places, strict=True))


def test_a_still_face_under_noise_has_a_steady_box():
    noise = np.random.default_rng(1)
    write_y4m("clip.y4m", [np.clip(scene((20, 10), size=(96, 112)) + noise.normal(0, 8, (96, 112)), 0, 255)
                           for _ in range(50)])

    def movement(*options):
        found = [[one["boxes"][0][key] for key in ("x", "y", "width", "height")]
                 for one in found_in_clip(*options)]
        return np.abs(np.diff(found, axis=0)).sum()

    assert movement("--track") < movement() / 3


@pytest.mark.parametrize("model", ["face", "face_cnn"])
def test_faces_that_cross_keep_their_numbers(model):
    write_y4m("clip.y4m", [scene((4 * i, 4), (176 - 4 * i, 22)) for i in range(45)])
    found = records("clip.y4m", "-m", model, "--track")
    first, last = ([box["track"] for box in sorted(found[i]["boxes"], key=lambda box: box["x"])]
                   for i in (0, -1))
    assert len(first) == 2 and last == first[::-1]


def test_a_blur_starts_early_and_lasts_until_a_cut():
    write_y4m("clip.y4m", [scene()] * 8 + [scene((20, 10))] * 2 + [scene()] * 2 + [OTHER_SHOT] * 3)
    found = found_in_clip("--blur", "pictures", "--hold", 0.2)
    assert [one["frame"] for one in found if one["boxes"]] == list(range(3, 12))
    assert all(len(one["written"]) == 1 for one in found)
    assert [one["frame"] for one in found_in_clip("--track") if one["boxes"]] == [8, 9]


def test_every():
    write_y4m("clip.y4m", [scene((10 + 6 * i, 10)) for i in range(11)])
    assert [one["frame"] for one in found_in_clip("--every", 4)] == [0, 4, 8]
    filled = [box for one in found_in_clip("--every", 4, "--track") for box in one["boxes"]]
    assert ["held" in box for box in filled] == [i % 4 != 0 for i in range(11)]
    assert np.abs(np.diff([box["x"] for box in filled]) - 6).max() <= 2


def test_every_searches_both_ends_of_each_shot_for_a_blur():
    shots = [[scene(), scene(), scene((20, 10))], [OTHER_SHOT] * 14, [scene(), scene(), scene((90, 10))]]
    write_y4m("clip.y4m", sum(shots, []))
    found = found_in_clip("--blur", "out.y4m", "--every", 100, "--hold", 0, *SOLID)
    assert [one["frame"] for one in found if one["boxes"]] == [2, 19]
    hidden = read_y4m(Path("out.y4m").read_bytes())
    assert not features(hidden[2], 20, 10).any() and not features(hidden[19], 90, 10).any()


def test_every_hides_a_fast_face_that_only_one_regular_search_finds():
    positions = {index: (14 * (index - 4), 10) for index in range(4, 17)}
    write_y4m("clip.y4m", [scene(positions[index]) if index in positions else scene() for index in range(21)])
    found_in_clip("--blur", "out.y4m", "--every", 10, *SOLID)
    hidden = read_y4m(Path("out.y4m").read_bytes())
    assert [index for index, position in positions.items() if features(hidden[index], *position).any()] == []


def test_another_person_at_the_same_position_gets_another_track():
    replaced = scene()
    replaced[10:80, 20:84] = OTHER_FACE
    write_y4m("clip.y4m", [scene((20, 10))] * 4 + [replaced] * 4)
    found = records("clip.y4m", "--track")
    assert [[box["track"] for box in one["boxes"]] for one in found] == [[1]] * 4 + [[2]] * 4


def test_corrected_records():
    write_y4m("clip.y4m", [scene((20, 10))] * 5)
    found = found_in_clip("--blur", "out.y4m", "--every", 2)
    found[1]["boxes"] = [{"x": 150, "y": 10, "width": 20, "height": 20, "track": "mine", "held": "no"}]
    Path("fixed.jsonl").write_text("".join(json.dumps(one) + "\n" for one in found))
    again = records("--boxes-from", "fixed.jsonl", "--blur", "out.y4m", *SOLID)
    assert again[3]["boxes"] == found[3]["boxes"] and again[3]["boxes"][0]["held"]
    hidden = read_y4m(Path("out.y4m").read_bytes())
    assert [(features(frame, 20, 10).any(), frame[20, 160] > 0) for frame in hidden] == [
        (i == 1, i != 1) for i in range(5)]


def test_boxes_that_are_given_for_some_frames_are_filled_in():
    write_y4m("clip.y4m", [scene()] * 5)
    Path("keys.jsonl").write_text("".join(
        json.dumps({"file": "clip.y4m", "frame": frame,
                    "boxes": [{"x": x, "y": 9, "width": 50, "height": 50}]})
        + "\n" for frame, x in [(0, 10), (3, 25), (4, 27)]))
    found = records("--boxes-from", "keys.jsonl", "--every", 4, "--draw", "out.y4m")
    assert [one["boxes"][0]["x"] for one in found] == [10, 15, 20, 25, 27]
    assert "no record" in run("--boxes-from", "keys.jsonl", "--every", 2, "--draw", "out.y4m", code=3).err
