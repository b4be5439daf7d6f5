"""What a script needs of cv2 to run cascades. The names are cv2's."""

import functools
import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ._cascades import read_cascade
from ._engine import Engine, Settings, shared_engine
from ._errors import UsageError, error_for
from ._images import Array, Path, is_path, is_pil_image, view_array
from ._options import normalize_options, pair, to_integer, to_real, validate

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

    from ._native import Row

    Numbers = NDArray[numpy.int32] | tuple[()]

# Values for `flags`, which OpenCV 4 ignores too.
CASCADE_DO_CANNY_PRUNING = 1
CASCADE_SCALE_IMAGE = 2
CASCADE_FIND_BIGGEST_OBJECT = 4
CASCADE_DO_ROUGH_SEARCH = 8


class CascadeClassifier:
    """In place of `cv2.CascadeClassifier`, with the boxes that it has in OpenCV 4.

    Unlike that, any number of threads may use it at once, and it can be pickled.
    """

    def __init__(self, filename: Path | None = None) -> None:
        self._engine: Engine | None = None
        self._empty_reason = "no cascade has been loaded"
        if filename is not None:
            self.load(filename)

    def load(self, filename: Path) -> bool:
        """Returns False if there is no such file, and raises `UsageError` for one that is no cascade."""
        self._engine = None
        name = os.fsdecode(filename)
        if not os.path.exists(name):
            self._empty_reason = f"there is no file {name!r}; OpenCV's own are in detect.data.haarcascades"
            return False
        self._empty_reason = f"{name!r} could not be loaded"
        cascade = read_cascade(os.path.join(".", name))  # With a folder, it is not taken for a bundled one.
        if cascade.is_dense():
            raise UsageError(f"{name!r} is a dense model, which cv2 cannot load; use detect.Detector")
        self._engine = shared_engine(Settings((cascade,), None, normalize_options(pyramid="linear")))
        return True

    def empty(self) -> bool:
        """Whether no cascade is loaded."""
        return self._engine is None

    def getOriginalWindowSize(self) -> tuple[int, int]:
        """The width and height of the smallest box that it can find."""
        return self._loaded().settings.cascades[0].load({}).window()

    def detectMultiScale(self, image: Array, scaleFactor: float | None = 1.1, minNeighbors: int | None = 3,
                         flags: int | None = 0, minSize: Sequence[int] | None = None,
                         maxSize: Sequence[int] | None = None) -> "Numbers":
        """An array with x, y, width and height for each box, the strongest first; or `()` if there is none.

        Args:
            image: An array of uint8: gray, BGR or BGRA.
            scaleFactor: The ratio of one size searched to the next.
            minNeighbors: Keep a box only if more windows than this agree on it. 0 gives the windows.
            flags: Ignored.
            minSize, maxSize: Of a box, as (width, height).
        """
        rows = self._search(image, scaleFactor, minNeighbors, flags, minSize, maxSize)
        return _to_array([row[:4] for row in rows])

    def detectMultiScale2(self, image: Array, scaleFactor: float | None = 1.1, minNeighbors: int | None = 3,
                          flags: int | None = 0, minSize: Sequence[int] | None = None,
                          maxSize: Sequence[int] | None = None) -> tuple["Numbers", "Numbers"]:
        """The boxes of `detectMultiScale`, and for each the number of windows that agree on it."""
        rows = self._search(image, scaleFactor, minNeighbors, flags, minSize, maxSize)
        return _to_array([row[:4] for row in rows]), _to_array([row[5] for row in rows])

    def _search(self, image: Array, scale_factor: Any, min_neighbors: Any, flags: Any, min_size: Any,
                max_size: Any) -> "list[Row]":
        if is_path(image) or is_pil_image(image):
            raise TypeError("a classifier takes an array, as cv2's does; a Detector also takes paths and PIL "
                            "images")
        if flags is not None:
            validate("flags", to_integer, flags)  # A size that came too early shows here.
        engine = _get_engine(
            self._loaded(),
            1.1 if scale_factor is None else validate("scaleFactor", to_real, scale_factor),
            3 if min_neighbors is None else validate("minNeighbors", to_integer, min_neighbors),
            (0, 0) if min_size is None else validate("minSize", pair, min_size),
            (0, 0) if max_size is None else validate("maxSize", pair, max_size))
        pixels = view_array(image)
        return engine.find_in_pixels(pixels, True) if pixels.nbytes else []

    def _loaded(self) -> Engine:
        if self._engine is None:
            raise error_for("bad_cascade", f"the classifier is empty, since {self._empty_reason}")
        return self._engine


def _to_array(items: list[Any]) -> "Numbers":
    import numpy  # Whoever has an array has NumPy; the rest of the package does without.
    return numpy.array(items, numpy.int32) if items else ()


@functools.lru_cache(maxsize=32)
def _get_engine(base: Engine, scale_factor: float, min_neighbors: int, min_size: tuple[int, int],
                max_size: tuple[int, int]) -> Engine:
    """An engine for these arguments. Those that cv2 takes and we refuse become ones with the same result."""
    min_neighbors = max(min_neighbors, 0)
    min_size = max(min_size[0], 0), max(min_size[1], 0)
    if 0 in max_size:
        max_size = 0, 0
    elif max_size[0] < min_size[0] or max_size[1] < min_size[1]:
        max_size = max(min_size[0], 1), max(min_size[1], 1)  # cv2 searches the size nearest to the minimum.
    options = normalize_options(pyramid="linear", scale_factor=scale_factor, min_neighbors=min_neighbors,
                                min_size=min_size, max_size=max_size)
    return Engine(base.settings._replace(options=options), base)
