"""The search of many images at once. Small arrays go in batches, since a thread costs more than they do."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ._engine import Engine
from ._errors import Error, warn
from ._images import is_file, is_pil_image, view_pixels
from ._threads import map_in_order

if TYPE_CHECKING:
    from ._native import Row

# A batch ends at this many pixels. Each array counts as at least `_MIN_ARRAY_AREA`.
_BATCH_AREA = 100_000
_MIN_ARRAY_AREA = 200

# Arrays with whether each is BGR; or a file; or the error of an image that is neither.
_Batch = Any


class _Results(NamedTuple):
    outcomes: "Sequence[list[Row] | Exception]"
    warnings: Sequence[str] = ()


def find_in_images(engine: Engine, images: Iterable[Any], bgr: bool) -> "Iterator[list[Row] | Exception]":
    """The rows or the error of each image, in order."""
    for results in map_in_order(_make_batches(images, bgr), lambda batch: _search_batch(engine, batch),
                                max_concurrency=engine.threads + 1):
        if isinstance(results, Exception):
            yield results
            continue
        # Only the caller's thread has the frame that a warning should name.
        for warning in results.warnings:
            warn(warning)
        yield from results.outcomes


def _make_batches(images: Iterable[Any], bgr: bool) -> Iterator[_Batch]:
    # An iterator may fill the same array with its next frame.
    may_change = not (isinstance(images, Sequence) or hasattr(images, "ndim"))
    arrays: list[tuple[memoryview, bool]] = []
    area = 0
    for image in images:
        source = _take_snapshot(image, may_change)
        if is_array := isinstance(source, memoryview):
            arrays.append((source, bgr and not is_pil_image(image)))
            area += max(math.prod((source.shape or ())[:2]), _MIN_ARRAY_AREA)
        if arrays and (area >= _BATCH_AREA or not is_array):
            yield arrays
            arrays, area = [], 0
        if not is_array:
            yield source
    if arrays:
        yield arrays


def _take_snapshot(image: Any, may_change: bool) -> Any:
    """What another thread can search later: pixels, a file, or the error of the image."""
    if is_file(image):
        return bytes(image) if isinstance(image, bytearray) else image
    try:
        pixels = view_pixels(image)
    except Exception as error:
        return error.with_traceback(None)
    if not may_change or is_pil_image(image) or not pixels.nbytes:
        return pixels
    return memoryview(pixels.tobytes()).cast("B", pixels.shape or ())


def _search_batch(engine: Engine, batch: _Batch) -> _Results:
    if isinstance(batch, Exception):
        return _Results([batch])
    if not isinstance(batch, list):
        warnings: list[str] = []
        return _Results([engine.find_in_file(batch, warnings.append)], warnings)
    try:
        return _Results(engine.native().find_in_arrays(batch))
    except (Error, MemoryError) as error:
        if len(batch) == 1:
            return _Results([error.with_traceback(None)])
    return _Results([_search_batch(engine, [array]).outcomes[0] for array in batch])
