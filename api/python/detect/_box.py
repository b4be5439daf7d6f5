"""`Box`, and its conversions to and from the rows of the C++ side."""

import math
import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ._errors import UsageError
from ._options import to_integer, to_real, validate

if TYPE_CHECKING:
    from ._native import InputRow, Row


class _BoxFields(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    label: str
    neighbors: int
    """How many windows agree on it."""
    score: float
    """From 0 to 1. It ranks boxes, and is no probability."""
    angle: float | None
    """Degrees counter-clockwise, where several angles were searched."""
    parent: int | None
    """With `inside`, the index of the enclosing box."""


class Box(_BoxFields):
    """Something that was found, in pixels from the top left. `x, y, width, height = box[:4]` works too.

    `landmarks`, `track` and `held` are not among the tuple's nine fields.
    """

    landmarks: tuple[tuple[float, float], ...] = ()
    """With `landmarks=True`, its keypoints as (x, y)."""
    track: int | None = None
    """From a `Tracker`, the number of its object, from 1."""
    held: bool = False
    """Whether a `Tracker` predicted it, in a frame in which it was not found."""


# A `Box`, or (x, y, width, height).
BoxLike = Box | Sequence[float]


def to_box(row: "Row") -> Box:
    box = Box(*row[:9])
    if row[9]:
        box.landmarks = tuple(row[9])
    if row[10]:
        box.track, box.held = row[10:]
    return box


def to_row(box: Any) -> "InputRow":
    if not isinstance(box, Box):
        return *validate("box", _to_rectangle, box), b"", 1, 1.0, None, None, [], None, False
    return (*validate("box", _to_rectangle, box[:4]), os.fsencode(box.label), *box[5:], box.landmarks,
            box.track, box.held)


def to_rows(boxes: Any) -> "list[InputRow]":
    if isinstance(boxes, (Box, str)) or not isinstance(boxes, Iterable):
        raise TypeError(f"boxes: expected a list of boxes, not {type(boxes).__name__}")
    return [to_row(box) for box in boxes]


def _to_rectangle(value: Any) -> tuple[int, ...]:
    """The whole pixels that cover it."""
    if isinstance(value, (str, bytes)) or not hasattr(value, "__len__") or len(value) != 4:
        raise TypeError("expected a Box or (x, y, width, height)")
    x, y, width, height = numbers = [to_real(number) for number in value]
    if not all(map(math.isfinite, numbers)) or width <= 0 or height <= 0:
        raise UsageError("expected finite numbers, and a width and height above 0")
    left, top = math.floor(x), math.floor(y)
    return tuple(map(to_integer, (left, top, math.ceil(x + width) - left, math.ceil(y + height) - top)))
