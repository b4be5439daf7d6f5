"""`Detector`, and `faces` on top of it."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, overload

from . import _native
from ._batches import find_in_images
from ._box import Box, to_box
from ._cascades import Cascade, load_bundled, read_cascade
from ._engine import Engine, Settings, shared_engine
from ._errors import UsageError
from ._images import Image, Path, is_file, is_pil_image, is_shape_of_image
from ._options import normalize_options, text, validate

Size = int | tuple[int, int] | str

_DEFAULTS = Settings((Cascade(),), None, ())


class Detector:
    """Cascades and options, set up on a device. Keep it: making one can take seconds on a GPU.

    Any number of threads may use it at once. It can be pickled, with its cascades, and survives a fork.
    """

    def __init__(
        self,
        cascade: Path | Sequence[Path] | None = None,
        *,
        model: Path | Sequence[Path] | None = None,
        find: str | Sequence[str] | None = None,
        label: str | Sequence[str] | None = None,
        inside: Path | None = None,
        scale_factor: float | None = None,
        min_neighbors: int | None = None,
        min_size: Size | None = None,
        max_size: Size | None = None,
        roi: tuple[int, int, int, int] | None = None,
        equalize: bool | None = None,
        pyramid: Literal["gaussian", "linear", "none"] | None = None,
        mirror: bool | None = None,
        angles: Iterable[float] | None = None,
        thorough: bool | None = None,
        largest: bool | None = None,
        min_score: float | Mapping[str, float] | None = None,
        landmarks: bool | None = None,
        max_candidates: int | None = None,
        max_pixels: int | None = None,
        partial: bool | None = None,
        device: str | None = None,
        threads: int | None = None,
    ) -> None:
        """Each keyword is the flag of that name in `detect --help`, and None is the flag left out.

        Args:
            cascade: A .safetensors or XML file, a name that `detect models` lists, or several. By default
                it is "face_cnn", which finds far more faces than OpenCV's "face".
            model: The same as `cascade`.
            find: Objects, such as "face", for each of which the best bundled model is added.
            label: What to call the finds: one for each cascade.
            inside: Search only within what this cascade finds, and report both.
            scale_factor: For a cascade, the ratio of one size searched to the next.
            min_neighbors: Keep a box only if more windows than this agree on it.
            min_size, max_size: Of a box: 40, (40, 60), or "5%" of the image's shorter side.
            roi: Search only this (x, y, width, height).
            equalize: Equalise the histogram first.
            pyramid: "linear" gives the boxes of OpenCV 4.
            mirror, angles: Also find the mirror image, or objects turned by these degrees.
            thorough: Find more, in several times the time.
            largest: Keep only the largest box of each label.
            min_score: Keep only boxes with this score, in place of the model's own threshold. A dictionary
                gives one for each label.
            landmarks: Fill each box's `landmarks`. A face has five: eyes, nose and mouth corners.
            max_candidates, max_pixels: Refuse an image with more candidates, or a file with more pixels.
            partial: Search what there is of a cut file, with a warning.
            device: "auto", "gpu", "opencl", "opencl:N", "cpu" or "reference". The boxes are the same on all.
            threads: By default, one for each usable core.
        """
        keywords = {name: value for name, value in locals().items() if name not in ("self", "cascade")}
        self._engine = Engine(_settings(cascade, **keywords))
        self._engine.native()  # A mistake shows here, and not at the first image.

    @property
    def device(self) -> str:
        """Where it computes now, for people. With "auto" that may change."""
        return self._engine.native().device()

    def find(self, image: Image, *, bgr: bool = False) -> list[Box]:
        """The boxes in an image, by falling score.

        Args:
            image: The path or the bytes of a file, a PIL image, or an array of uint8 with the shape
                (height, width) or (height, width, channels). Its colors are RGB or RGBA, and its strides
                are free.
            bgr: An array's colours are BGR or BGRA instead, as cv2 has them.

        Raises:
            TypeError, UsageError: It is no image, or has another type of samples or another shape.
            ImageError: The file cannot be read.
        """
        return [to_box(row) for row in self._engine.find(image, bgr)]

    @overload
    def find_many(self, images: Iterable[Image], *, bgr: bool = False,
                  return_exceptions: Literal[False] = False) -> list[list[Box]]: ...

    @overload
    def find_many(self, images: Iterable[Image], *, bgr: bool = False,
                  return_exceptions: Literal[True]) -> list[list[Box] | Exception]: ...

    def find_many(self, images: Iterable[Image], *, bgr: bool = False,
                  return_exceptions: bool = False) -> Any:
        """As `find` for each image, in order. It reads and searches several at once, and holds only those.

        An image that fails raises its exception. With `return_exceptions`, that takes the place of its boxes,
        and the others go on.
        """
        if is_file(images) or is_pil_image(images) or is_shape_of_image(getattr(images, "shape", ())):
            raise TypeError("find_many takes several images; for one, use find")
        self._engine.native()
        results: list[list[Box] | Exception] = []
        for index, outcome in enumerate(find_in_images(self._engine, images, bool(bgr))):
            if isinstance(outcome, Exception) and not return_exceptions:
                outcome.add_note(f"It is the image at index {index}.")
                try:
                    raise outcome
                finally:
                    del outcome  # Its traceback holds this frame, and that cycle would keep the images alive.
            results.append(outcome if isinstance(outcome, Exception) else [to_box(row) for row in outcome])
        return results


def faces(image: Image, *, bgr: bool = False, **options: Any) -> list[Box]:
    """The faces in an image, by falling score.

    This is `Detector(**options).find(image, bgr=bgr)`, but it keeps the detector for the next call.
    """
    if keywords := options.keys() & {"cascade", "model", "find"}:
        keyword = min(keywords)
        raise TypeError(f"faces takes no {keyword}; use detect.Detector({keyword}=...).find(image)")
    engine = shared_engine(_settings(None, **options) if options else _DEFAULTS)
    return [to_box(row) for row in engine.find(image, bgr)]


def _settings(cascade: Any, /, model: Any = None, find: Any = None, label: Any = None,
              inside: Path | None = None, **options: Any) -> Settings:
    names = [name for given in (cascade, model) if given is not None for name in _to_sequence(given)]
    cascades = [read_cascade(name) for name in names]
    if find is not None:
        objects = [os.fsencode(name) for given in _to_sequence(find)
                   for name in validate("find", text, given).replace(",", " ").split()]
        named = {one.bundled for one in cascades}
        cascades += [load_bundled(name) for name in _native.list_object_models(objects) if name not in named]
    elif cascade is None and model is None:
        cascades = [Cascade()]
    if not cascades:
        raise UsageError("a detector needs at least one cascade")
    if label is not None:
        labels = [validate("label", text, one) for one in _to_sequence(label)]
        if len(labels) != len(cascades) or not all(labels):
            raise UsageError(f"label: expected one name for each cascade, not {label!r}")
        cascades = [one._replace(label=name) for one, name in zip(cascades, labels)]
    enclosing = None if inside is None else read_cascade(inside)
    return Settings(tuple(cascades), enclosing, normalize_options(**options))


def _to_sequence(value: Any) -> Sequence[Any]:
    return value if isinstance(value, (list, tuple)) else [value]
