"""`import detect`: the images and options that it takes, and its errors."""

import errno
import gc
import gzip
import json
import os
import pickle
import resource
import shutil
import threading
import weakref
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from support import ASTRONAUT, HOPPER, PATIENCE, ROOT, boxes, import_package, run

detect = import_package()
pytestmark = pytest.mark.usefixtures("pictures")


@pytest.fixture
def rgb(pictures):
    return np.asarray(Image.open("face.png"))


@pytest.fixture(scope="module")
def raw():
    """Its many boxes change with any misread pixel."""
    return detect.Detector("face", min_neighbors=0)


def as_records(found):
    return [{name: value for name, value in box._asdict().items() if value is not None} for box in found]


def test_the_default_is_the_programs(rgb):
    expected = boxes("face.png")
    assert expected
    for image in ("face.png", Path("face.png"), Image.open("face.png"), rgb):
        assert as_records(detect.faces(image)) == as_records(detect.Detector().find(image)) == expected
    assert as_records(detect.faces(HOPPER, min_size=100)) == boxes(HOPPER, "--min-size", 100)
    assert as_records(detect.faces(rgb, pyramid="linear")) == boxes("face.png", "--pyramid", "linear")
    assert run("--version").out == f"detect {detect.__version__}\n"


@pytest.mark.parametrize("cascade, keywords, flags", [
    ("face", dict(scale_factor=1.3, min_neighbors=0), "--scale-factor 1.3 --min-neighbors 0"),
    ("face", dict(min_size=(50, 52), max_size="56%"), "--min-size 50x52 --max-size 56%"),
    ("face", dict(roi=(10, 10, 80, 80), equalize=True), "--roi 10,10,80,80 --equalize"),
    ("face", dict(mirror=True, angles=[-20, 20]), "--mirror --angles -20,20"),
    ("face", dict(thorough=True, pyramid="none"), "--thorough --pyramid none"),
    ("eye", dict(inside="face", min_neighbors=0, largest=True), "--inside face --min-neighbors 0 --largest"),
    ("face", dict(label="caf\u00e9", device="reference"), "--label caf\u00e9"),
    (["face", "face_lbp"], dict(min_score={"face_lbp": 1}), "--min-score face_lbp=1"),
    (["face", "face_lbp"], dict(label=["a", "a"], min_score=0.1), "--label a --label a --min-score 0.1"),
])
def test_the_keywords_are_the_flags(cascade, keywords, flags):
    named = [word for name in np.atleast_1d(cascade) for word in ("-c", name)]
    expected = boxes("face.png", *named, *flags.split())
    assert expected and expected != boxes("face.png", *named)
    assert as_records(detect.Detector(cascade, **keywords).find("face.png")) == expected


def test_a_file_is_turned_upright_and_its_warnings_are_passed_on():
    face = Image.open("face.png")
    exif = Image.Exif()
    exif[274] = 6
    face.rotate(90).save("turned.png", exif=exif)
    assert detect.faces("turned.png") == detect.faces("face.png")

    face.save("two.tif", save_all=True, append_images=[face])
    with pytest.warns(RuntimeWarning, match="two.tif: only the first page") as caught:
        assert detect.faces("two.tif") == detect.faces("face.png")
    assert caught[0].filename == __file__
    Path("cut.png").write_bytes(Path("face.png").read_bytes()[:-1000])
    with pytest.warns(RuntimeWarning, match="cut.png: "):
        assert detect.faces("cut.png", partial=True)


def test_arrays_of_any_layout(rgb, raw):
    gray = rgb[..., 1].copy()
    rgba = np.dstack([rgb, gray])
    for plain in (gray, gray[..., None], rgb, rgba):
        layouts = [
            np.asfortranarray(plain),
            plain[::-1].copy()[::-1],
            plain[:, ::-1].copy()[:, ::-1],
            plain[..., ::-1].copy()[..., ::-1],
            plain.repeat(2, 0).repeat(3, 1)[::2, ::3],
            np.hstack([plain, plain])[:, :96],
        ]
        expected = raw.find(plain)
        assert len(expected) > 10 and all(raw.find(layout) == expected for layout in layouts)
    assert raw.find(rgba) == raw.find(rgba[..., :3]) == raw.find(rgb)
    assert raw.find(rgb[..., ::-1].copy(), bgr=True) == raw.find(rgb) != raw.find(rgb, bgr=True)
    assert raw.find(np.broadcast_to(gray[..., None], (96, 96, 3)), bgr=True) == raw.find(gray)
    assert raw.find(memoryview(gray.tobytes()).cast("B", [96, 96])) == raw.find(gray)
    assert raw.find(np.broadcast_to(gray[0], (96, 96))) == raw.find(gray[:1, :1]) == []

    class Tensor:
        def __array__(self):
            return rgb

    assert raw.find(Tensor()) == raw.find(rgb)


def test_gray_rows_are_searched_where_they_lie():
    huge = np.zeros((20_000, 20_000), np.uint8)[1:, 1:]
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    assert detect.Detector("face", min_size=19_000, pyramid="linear", device="cpu").find(huge) == []
    assert resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before < 100_000


@pytest.mark.parametrize("mode", ["L", "LA", "P", "RGBA", "CMYK", "YCbCr"])
def test_pil_modes(mode, raw):
    image = Image.open("face.png").convert(mode)
    assert raw.find(image, bgr=True) == raw.find(np.asarray(image.convert("RGB"))) != []


@pytest.mark.parametrize("image, kind, cause", [
    *((np.zeros((30, 30), name), TypeError, f"uint8, not {name}")
      for name in ("float32", "uint16", "int8", "int64", "bool", "object")),
    (np.zeros((3, 30, 30), np.uint8), ValueError, r"has \(3, 30, 30\); move the channels"),
    (np.zeros((30, 30, 2), np.uint8), ValueError, r"has \(30, 30, 2\)$"),
    (np.zeros((2, 30, 30, 3), np.uint8), ValueError, "find_many"),
    (np.uint8(1), ValueError, r"has \(\)"),
    (b"\x89PNG", detect.ImageError, "^the file of 4 bytes: "),
    (np.zeros(9, np.uint8), ValueError, "pass that as bytes"),
    (np.zeros((0, 30), np.uint8), ValueError, "no pixels"),
    (Image.new("L", (0, 3)), ValueError, "no pixels"),
    (np.broadcast_to(np.uint8(0), (1, 2**32 + 30)), detect.Error, "a side is longer than"),
    (Image.new("I;16", (30, 30)), TypeError, "more than 8 bits"),
    ([[0] * 30] * 30, TypeError, "not list"),
    (None, TypeError, "cv2.imread"),
    ("face.png\0.jpg", ValueError, "null character"),
    ("missing.png", FileNotFoundError, "^missing.png: No such file"),
    ("cut.png", detect.ImageError, "^cut.png: .*PNG"),
    (".", OSError, "folder"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_what_is_no_image_is_refused(image, kind, cause, raw):
    with pytest.raises(kind, match=cause):
        raw.find(image)


@pytest.mark.parametrize("keywords, kind, cause", [
    (dict(cascade="fase"), ValueError, "did you mean 'face'"),
    (dict(cascade="face.png"), ValueError, "this is an image, not a cascade"),
    (dict(cascade=[]), ValueError, "at least one cascade"),
    (dict(cascade=3), TypeError, "a name or a path, not int"),
    (dict(label=["a", "b"]), ValueError, "one name for each cascade"),
    (dict(scale_factor=1), ValueError, "scale factor"),
    (dict(scale_factor="1.1"), TypeError, "scale_factor: expected a number, not '1.1'"),
    (dict(min_neighbors=2**40), ValueError, "min_neighbors: "),
    (dict(min_size=0.5), TypeError, "min_size: "),
    (dict(min_size="big"), ValueError, "min_size: "),
    (dict(roi=(1, 2, 3)), TypeError, r"\(x, y, width, height\)"),
    (dict(mirror="no"), TypeError, "True or False"),
    (dict(pyramid="cubic"), ValueError, "gaussian, linear or none"),
    (dict(min_score={"dog": 0.5}), ValueError, "dog"),
    (dict(min_score={"face": "high"}), TypeError, "^min_score: expected a number"),
    (dict(min_score={0: 0.5}), TypeError, "^min_score: expected labels"),
    (dict(max_pixels=2**48 + 1), ValueError, "max_pixels: "),
    (dict(device="cuda"), ValueError, "no device 'cuda'"),
    (dict(device="opencl:99"), detect.Error, "no device opencl:99"),
    (dict(threads=-1), ValueError, "threads: "),
    (dict(minSize=30), TypeError, "minSize"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_wrong_option_is_refused_at_once(keywords, kind, cause):
    with pytest.raises(kind, match=cause):
        detect.Detector(**keywords)


@pytest.mark.parametrize("keywords, code", [
    (dict(roi=(500, 0, 9, 9)), "bad_region"),
    (dict(max_candidates=1), "too_many_candidates"),
    (dict(max_pixels=100), "too_large"),
])
def test_an_error_has_its_code_and_can_be_pickled(keywords, code):
    with pytest.raises(detect.Error, match="^face.png: ") as caught:
        detect.Detector("face", **keywords).find("face.png")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), str(copy), copy.code) == (caught.type, str(caught.value), code)


def test_max_pixels_can_be_raised_as_far_as_the_programs():
    found = detect.faces("face.png", max_pixels=2**48)
    assert as_records(found) == boxes("face.png", "--max-pixels", 2**48) != []


def test_a_missing_file_has_its_errno(raw):
    with pytest.raises(FileNotFoundError) as caught:
        raw.find("missing.png")
    assert caught.value.errno == pickle.loads(pickle.dumps(caught.value)).errno == errno.ENOENT


@pytest.mark.parametrize("search", [detect.Detector.find, lambda detector, one: detector.find_many([one])])
def test_a_failed_search_frees_its_image_with_no_garbage_collection(search):
    detector = detect.Detector("face_lbp", roi=(500, 0, 9, 9))
    image = np.zeros((30, 30), np.uint8)
    freed = threading.Event()
    weakref.finalize(image, freed.set)
    gc.disable()
    try:
        with pytest.raises(detect.UsageError):
            search(detector, image)
        del image
        assert freed.wait(PATIENCE)
    finally:
        gc.enable()


def test_faces_points_to_the_detector_for_a_cascade():
    with pytest.raises(TypeError, match=r"use detect.Detector\(cascade=...\)"):
        detect.faces("face.png", cascade="eye")


def test_a_cascade_in_a_pipe_is_refused():
    os.mkfifo("mine.xml")
    with pytest.raises(detect.UsageError, match="mine.xml: this is a pipe"):
        detect.Detector("mine.xml")


def test_a_bundled_cascade_in_place_of_a_missing_file_is_announced():
    with pytest.warns(RuntimeWarning, match="there is no file face.xml here"):
        assert detect.Detector("face.xml").find("face.png") == detect.Detector("face").find("face.png")


def test_names_that_are_no_utf8():
    shutil.copy("face.png", "\udcff.png")
    xml = (ROOT / "cascades/lbpcascade_frontalface.xml").read_bytes()
    Path("\udcfe.xml.gz").write_bytes(gzip.compress(xml))
    assert [box.label for box in detect.Detector("\udcfe.xml.gz").find("\udcff.png")] == ["\udcfe"]
    with pytest.raises(ValueError, match="\udcfd.xml"):
        detect.Detector("\udcfd.xml")


def test_a_gzipped_cascade_is_read_as_the_program_reads_it():
    xml = (ROOT / "cascades/lbpcascade_frontalface.xml").read_bytes()
    Path("face.xml.gz").write_bytes(gzip.compress(xml[:500]) + gzip.compress(xml[500:]) + b"\r\nsignature")
    found = detect.Detector("face.xml.gz").find("face.png")
    assert found and found == detect.Detector("face_lbp", label="face").find("face.png")


def test_find_many(rgb, raw):
    images = ["face.png", rgb[5:], "blank.png", Image.open("face.png").rotate(5)] * 3
    expected = [raw.find(image) for image in images]
    assert raw.find_many(images) == raw.find_many(iter(images)) == expected
    assert raw.find_many(np.stack([rgb, rgb])) == [expected[0]] * 2
    assert raw.find_many([]) == []
    for one in ("face.png", rgb, rgb[..., 0], Image.open("face.png")):
        with pytest.raises(TypeError, match="for one, use find"):
            raw.find_many(one)

    with pytest.raises(detect.ImageError, match="cut.png") as caught:
        raw.find_many([rgb, "cut.png", None])
    assert caught.value.__notes__ == ["It is the image at index 1."]
    cut, none, whole = raw.find_many(["cut.png", None, rgb], return_exceptions=True)
    assert cut.code == "corrupt" and isinstance(none, TypeError) and whole == expected[0]


def test_find_many_reports_the_error_of_one_small_array_in_a_batch(rgb):
    detector = detect.Detector("face_lbp", roi=(20, 0, 9, 9))
    results = detector.find_many([rgb[:30, :width] for width in (30, 10, 30)] * 300, return_exceptions=True)
    assert [result if result == [] else result.code for result in results] == [[], "bad_region", []] * 300


def test_the_content_of_a_file_is_an_image():
    data = Path("face.png").read_bytes()
    expected = detect.faces("face.png")
    assert detect.faces(data) == expected
    assert detect.Detector().find_many([data, bytearray(data)]) == [expected] * 2


@pytest.mark.parametrize("extension", ["png", "tif"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_pil_image_is_turned_as_its_file_is(orientation, extension):
    exif = Image.Exif()
    exif[274] = orientation
    Image.open("face.png").save(path := f"turned.{extension}", exif=exif, compression="tiff_lzw")
    detector = detect.Detector(min_neighbors=0, device="cpu")
    expected = detector.find(path)
    assert expected and detector.find(Image.open(path)) == expected
    assert detector.find_many([Image.open(path)]) == [expected]


def test_find_and_model_select_models():
    expected = detect.faces("face.png")
    for keywords in ({"find": "face"}, {"find": ["Face"], "model": "face_cnn"}, {"model": "face_cnn"}):
        assert detect.Detector(**keywords).find("face.png") == expected
    with pytest.raises(detect.UsageError, match="no bundled model finds 'cow'"):
        detect.Detector(find=["face", "cow"])


def test_errors_name_keywords_and_keep_the_users_text():
    shutil.copy("face.png", "a --roi.png")
    with pytest.raises(detect.Error, match="^a --roi.png: .*raise max_pixels to"):
        detect.faces("a --roi.png", max_pixels=9)
    with pytest.raises(detect.UsageError, match="^min_score names the label 'a --roi'"):
        detect.Detector(min_score={"a --roi": 0.5})
    with pytest.raises(detect.UsageError, match='needs pyramid="gaussian"'):
        detect.Detector("face_cnn", pyramid="linear")


def test_a_warning_of_find_many_names_the_caller():
    Image.open("face.png").save("pages.tif", save_all=True, append_images=[Image.open("face.png")])
    with pytest.warns(RuntimeWarning, match="pages.tif: only the first") as caught:
        detect.Detector().find_many(["pages.tif"])
    assert caught[0].filename == __file__


def test_find_many_with_iterators_that_reuse_their_frame(rgb, raw):
    frames = [np.roll(rgb, shift, 1) for shift in range(8)]
    expected = [raw.find(frame) for frame in frames]

    def into_one_array():
        array = np.empty_like(rgb)
        for array[:] in frames:
            yield array

    first, *others = map(Image.fromarray, frames)
    first.save("frames.tif", save_all=True, append_images=others)
    assert raw.find_many(into_one_array()) == expected
    assert raw.find_many(ImageSequence.Iterator(Image.open("frames.tif"))) == expected


def test_threads_share_a_detector(rgb, raw):
    found = []
    threads = [threading.Thread(target=lambda: found.append(raw.find(rgb))) for _ in range(8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert found == [raw.find(rgb)] * 8


def test_evaluate():
    Path("info.dat").write_text("face.png 1 24 22 50 50\nblank.png 0\n")
    flags = "-c face -c face_lbp --min-size 30x32 --angles 10,20 --min-score face=0.2 --mirror".split()
    report = detect.evaluate(Path("info.dat"), ["face", "face_lbp"], min_size=(30, 32), angles=[10, 20],
                             min_score={"face": 0.2}, mirror=True, largest=False, overlap=None)
    assert report == json.loads(run("evaluate", "--annotations", "info.dat", *flags, "--format", "json").out)

    with pytest.raises(detect.UsageError, match="did you mean overlap"):
        detect.evaluate("info.dat", overlapp=0.3)
    Path("info.dat").write_text("face.png 1 24 22 50 50\ncut.png 0\n")
    with pytest.warns(RuntimeWarning) as caught:
        assert detect.evaluate("info.dat", "face")["found"] == 1
    assert "cut.png" in str(caught[0].message)


def test_evaluate_takes_the_values_that_a_detector_does():
    Path("info.dat").write_text("face.png 1 24 22 50 50\n")
    plain = detect.evaluate("info.dat", "face", mirror=True, min_size=30)
    assert plain["found"] == 1
    assert detect.evaluate("info.dat", "face", mirror=np.True_, largest=np.False_, min_size=np.int64(30),
                           angles=[]) == plain
    with pytest.raises(detect.UsageError, match="at least one cascade"):
        detect.evaluate("info.dat", [])


@pytest.mark.parametrize("keywords, kind, cause", [
    (dict(examples=np.zeros((30, 30, 3), np.uint8)), TypeError, "^examples: an image must be in a file"),
    (dict(examples=Image.new("L", (30, 30))), TypeError, "^examples: an image must be in a file"),
    (dict(backgrounds=[np.zeros((30, 30), np.uint8)]), TypeError, "^backgrounds: an image must be in a file"),
    (dict(backgrounds=["x" * 1000] * 10_000), detect.UsageError, "name their folder"),
    (dict(examples=[]), detect.UsageError, "nothing to learn from"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_what_train_cannot_learn_from(keywords, kind, cause):
    with pytest.raises(kind, match=cause):
        detect.train(output="mine.xml", **dict(examples="face.png", backgrounds="blank.png") | keywords)


def test_train(capsys):
    Image.open(ASTRONAUT).convert("L").resize((128, 128)).crop((0, 64, 128, 128)).save("background.png")
    options = dict(examples="face.png", backgrounds=["background.png"], window=(10, 10), effort="quick",
                   no_verifier=True)
    cascade = detect.train(output=b"-face.xml", **options)
    assert cascade == Path("-face.xml") and "stage 1: " in capsys.readouterr().err
    assert detect.CascadeClassifier(cascade).getOriginalWindowSize() == (10, 10)

    with pytest.raises(detect.UsageError, match="add force"):
        detect.train(output=cascade, **options)
    Path("train").mkdir()
    with pytest.raises(detect.UsageError, match="nothing to learn from"):
        detect.train(output="other.xml")
