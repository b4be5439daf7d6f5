"""`blur`, `crop` and `draw`. Each returns a new image of the kind that it is given."""

import importlib
import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeVar

from . import _native
from ._box import BoxLike, to_row, to_rows
from ._errors import UsageError
from ._images import Array, PilImage, copy_pil_pixels, is_pil_image, view_pixels
from ._options import pair, text, to_real, validate

Pixels = TypeVar("Pixels", bound=Array | PilImage)
Choice = TypeVar("Choice")

_MAX_PAD_PERCENT = 1000


def blur(image: Pixels, boxes: Iterable[BoxLike], style: Literal["gaussian", "mosaic", "solid"] = "gaussian",
         shape: Literal["ellipse", "rectangle"] | None = None, pad: str | float = "20%") -> Pixels:
    """A copy of the image in which the boxes are hidden, as by `--blur`.

    Args:
        image: An array or a PIL image, as for `Detector.find`.
        boxes: Each is a `Box` or (x, y, width, height).
        shape: By default, an ellipse with a soft edge for the label "face", and a rectangle for others.
        pad: The percentage of a box's width and height to add on each side.
    """
    arguments = (to_rows(boxes), _choose("style", _native.BlurStyle.__members__, style),
                 None if shape is None else _choose("shape", _native.BlurShape.__members__, shape),
                 validate("pad", _to_percent, pad))
    pixels = _pack_pixels(image, is_copied=True)
    _native.blur(pixels, *arguments)
    return _restore_kind(image, pixels)


def crop(image: Pixels, box: BoxLike, size: int | tuple[int, int] | None = None, pad: str | float = "0%",
         align: bool = False) -> Pixels:
    """The image of one box, as by `--crop`.

    Args:
        size: A side or (width, height). The box is widened to that shape, and scaled.
        pad: The percentage of the box's width and height to add on each side.
        align: Turn and scale a face onto ArcFace's five-point template, at 112x112 by default. The box must
            have been found with `landmarks=True`.
    """
    sides = None if size is None else validate("size", pair, size if hasattr(size, "__len__") else [size] * 2)
    return _restore_kind(image, _native.crop(_pack_pixels(image), [to_row(box)], sides,
                                             validate("pad", _to_percent, pad), bool(align)))


def draw(image: Pixels, boxes: Iterable[BoxLike], *, bgr: bool = False) -> Pixels:
    """A copy of the image with each box's outline, label, score and landmarks, as by `--draw`.

    A gray image becomes RGB. With `bgr`, an array's colors are BGR or BGRA, as cv2 has them.
    """
    swaps_colors = bgr and not is_pil_image(image)
    pixels = _pack_pixels(_swap_red_and_blue(image) if swaps_colors else image)
    drawn = _native.draw(pixels, to_rows(boxes))
    return _restore_kind(image, _swap_red_and_blue(drawn) if swaps_colors else drawn)


def _choose(name: str, choices: Mapping[str, Choice], value: Any) -> Choice:
    if (key := validate(name, text, value).lower()) not in choices:
        raise UsageError(f"{name}: expected one of {', '.join(choices)}, not {value!r}")
    return choices[key]


def _to_percent(value: Any) -> float:
    match = re.fullmatch(r"\s*(\d+\.?\d*|\.\d+)\s*(%?)\s*", value) if isinstance(value, str) else None
    percent = float(match[1]) if match else -1 if isinstance(value, str) else to_real(value)
    if not 0 <= percent <= _MAX_PAD_PERCENT:
        raise UsageError(f"expected a percentage from 0 to {_MAX_PAD_PERCENT}, such as '20%'")
    if 0 < percent < 1 and not (match and match[2]):
        raise UsageError(f"expected a percentage, such as '{100 * percent:g}%' for that fraction of the box")
    return percent


def _to_ndarray(image: Any) -> Any:
    return importlib.import_module("numpy").asarray(view_pixels(image))


def _swap_red_and_blue(image: Any) -> Any:
    array = _to_ndarray(image)
    if array.ndim == 2 or array.shape[2] == 1:
        return array
    swapped = array.copy()
    swapped[..., 0], swapped[..., 2] = array[..., 2], array[..., 0]
    return swapped


def _pack_pixels(image: Any, is_copied: bool = False) -> memoryview:
    """Contiguous pixels. With `is_copied` they are writable, and not the caller's."""
    if is_pil_image(image):
        pixels = copy_pil_pixels(image)
        return memoryview(bytearray(pixels)).cast("B", pixels.shape or ()) if is_copied else pixels
    array = _to_ndarray(image)
    return memoryview(array.copy() if is_copied or not array.flags.c_contiguous else array)


def _restore_kind(original: Pixels, pixels: Any) -> Pixels:
    """A PIL image keeps only its color profile, since its other metadata may show what was hidden."""
    source: Any = original
    if is_pil_image(source):
        height, width, channel_count = (view := memoryview(pixels)).shape or ()
        mode = {1: "L", 3: "RGB", 4: "RGBA"}[channel_count]
        result = importlib.import_module("PIL.Image").frombytes(mode, (width, height), view.tobytes())
        if mode == source.mode and (profile := source.info.get("icc_profile")):
            result.info["icc_profile"] = profile
    else:
        result = _to_ndarray(pixels)
        if view_pixels(source).ndim == 2 and result.shape[2:] == (1,):
            result = result[..., 0]
    restored: Pixels = result
    return restored
