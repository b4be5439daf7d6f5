"""`detect.CascadeClassifier` beside cv2's."""

import os
import random
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support import ASTRONAUT, ROOT, import_package

detect = import_package()
cv2 = pytest.importorskip("cv2")

FACE = "haarcascade_frontalface_default.xml"
BGR = cv2.resize(cv2.imread(str(ASTRONAUT))[:256, 100:356], (128, 128), interpolation=cv2.INTER_AREA)
GRAY = cv2.cvtColor(BGR, cv2.COLOR_BGR2GRAY)


class Both:
    def __init__(self, name):
        path = detect.data.haarcascades + name
        self.ours, self.theirs = detect.CascadeClassifier(path), cv2.CascadeClassifier(path)

    def count(self, *arguments, **keywords):
        """Checks that they agree, and gives the number of boxes. cv2's order depends on its threads."""
        ours, theirs = (one.detectMultiScale2(*arguments, **keywords) for one in (self.ours, self.theirs))
        assert type(ours) is type(theirs) and list(map(form, ours)) == list(map(form, theirs))
        assert rows(*ours) == rows(*theirs)
        alone = self.ours.detectMultiScale(*arguments, **keywords)
        assert form(alone) == form(ours[0]) and np.array_equal(alone, ours[0])
        return len(alone)


def form(result):
    return (result.dtype, result.shape, result.flags.writeable) if isinstance(result, np.ndarray) else result


def rows(boxes, counts):
    return sorted((*box, count) for box, count in zip(boxes, counts))


@pytest.fixture(scope="module")
def both():
    return Both(FACE)


@pytest.mark.parametrize("image", [
    GRAY, GRAY[..., None], BGR, cv2.cvtColor(BGR, cv2.COLOR_BGR2BGRA), GRAY[10:100, 20:110], BGR[7:, 13:-5],
    BGR[..., 2], BGR[..., ::-1], GRAY[:, ::-1], BGR.repeat(2, 0).repeat(2, 1)[::2, ::2],
    np.asfortranarray(GRAY),
])
def test_images(image, both):
    assert both.count(image) == 1 and both.count(image, 1.1, 0) > 10


@pytest.mark.parametrize("image", [np.zeros_like(GRAY), GRAY[:10, :10], GRAY[:1], GRAY[:0], BGR[:, :0]])
def test_empty_results(image, both):
    assert both.count(image) == 0 and both.ours.detectMultiScale(image) == ()


def test_arguments(both):
    assert both.count(GRAY, 1.2, 1, detect.CASCADE_SCALE_IMAGE, (30, 30), (80, 80))
    assert both.count(image=GRAY, scaleFactor=np.float32(1.05), minNeighbors=np.int64(5), minSize=[30, 30],
                      maxSize=np.array([90, 90]), flags=detect.CASCADE_FIND_BIGGEST_OBJECT)
    assert both.count(GRAY, None, None, None, None, None)
    assert both.count(GRAY, 2, -1, minSize=(-5, -5), maxSize=(0, 10))
    assert both.count(GRAY, 1.1, 0, minSize=(50, 50), maxSize=(30, 30))
    assert both.count(GRAY, 1.1, 0, minSize=(50, 50), maxSize=(-1, -1))
    assert both.count(GRAY, maxSize=(2**31 - 1, 2**31 - 1))
    assert both.count(GRAY, minSize=(2**31 - 1, 2**31 - 1)) == 0
    for name in (name for name in dir(cv2) if name.startswith("CASCADE_")):
        assert getattr(detect, name) == getattr(cv2, name)


@pytest.mark.parametrize("name", [FACE, "haarcascade_smile.xml", "lbpcascade_frontalface.xml"])
def test_random_calls(name):
    both, chance = Both(name), random.Random(1)
    assert both.ours.getOriginalWindowSize() == both.theirs.getOriginalWindowSize()
    found = 0
    for _ in range(40):
        top, left, bottom, right = (chance.randrange(25) for _ in range(4))
        sizes = [(chance.randrange(limit), chance.randrange(limit)) for limit in (60, 150)]
        found += both.count(chance.choice([GRAY, BGR])[top:128 - bottom, left:128 - right],
                            chance.uniform(1.05, 1.5), chance.randrange(4), 0, *sizes)
    assert found > 20


@pytest.mark.parametrize("arguments", [
    [GRAY.astype(np.float32)], [np.dstack([GRAY, GRAY])], [GRAY, 1.0], [GRAY, 1.1, 3.0],
    [GRAY, 1.1, 3, (30, 30)], [GRAY, 1.1, 3, 0, (30.5, 30.5)], [GRAY, 1.1, 3, 0, 30],
])
def test_both_refuse(arguments, both):
    with pytest.raises(cv2.error):
        both.theirs.detectMultiScale(*arguments)
    with pytest.raises((TypeError, detect.error)):
        both.ours.detectMultiScale(*arguments)


@pytest.mark.parametrize("arguments, cause", [
    (["photo.jpg"], "takes an array"), ([Image.fromarray(GRAY)], "takes an array"),
    ([GRAY, 1.1, 3, [30, 30]], "^flags: expected a whole number"), ([GRAY, [1.1]], "^scaleFactor: "),
])
def test_a_wrong_type_is_named(arguments, cause, both):
    with pytest.raises(TypeError, match=cause):
        both.ours.detectMultiScale(*arguments)


@pytest.mark.parametrize("module", [cv2, detect])
def test_loading(module):
    classifier = module.CascadeClassifier()
    assert classifier.empty() is True
    assert classifier.load(detect.data.haarcascades + FACE) is True and classifier.empty() is False
    assert classifier.load(FACE) is False and classifier.empty()
    with pytest.raises(module.error, match="empty"):
        module.CascadeClassifier("missing.xml").detectMultiScale(GRAY)
    Path("page.xml").write_text("<html>")
    with pytest.raises(module.error):
        classifier.load("page.xml")
    assert classifier.empty()


def test_an_empty_classifier_names_its_file():
    with pytest.raises(detect.error, match="there is no file 'missing.xml'"):
        detect.CascadeClassifier("missing.xml").detectMultiScale(GRAY)


def test_the_data_folder():
    assert detect.data.haarcascades.endswith(os.sep)
    for source in ROOT.glob("cascades/*.xml"):
        assert Path(detect.data.haarcascades + source.name).read_bytes() == source.read_bytes()
    assert Path(detect.data.haarcascades + "haarcascade_license_plate_rus_16stages.xml").exists()
