"""What a caller may pass as an image."""

import importlib
import os
from typing import Any, Protocol

from ._errors import UsageError

_ORIENTATION_TAG = 274
# `ImageOps.exif_transpose` would also copy an upright image, and fails on Exif data that it cannot rewrite.
_TRANSPOSITIONS: dict[object, str] = {2: "FLIP_LEFT_RIGHT", 3: "ROTATE_180", 4: "FLIP_TOP_BOTTOM",
                                      5: "TRANSPOSE", 6: "ROTATE_270", 7: "TRANSVERSE", 8: "ROTATE_90"}


class Array(Protocol):
    """Such as NumPy's, or a tensor on the CPU."""

    def __array__(self) -> Any: ...


class PilImage(Protocol):
    def getbands(self) -> tuple[str, ...]: ...


Path = str | os.PathLike[str]
Image = Array | memoryview | PilImage | Path | bytes | bytearray


def is_path(image: object) -> bool:
    return isinstance(image, str) or hasattr(image, "__fspath__")


def is_file(image: object) -> bool:
    """Whether it is the path or the content of an image file."""
    return isinstance(image, (bytes, bytearray)) or is_path(image)


def is_pil_image(image: object) -> bool:
    return hasattr(image, "getbands")


def is_shape_of_image(shape: tuple[int, ...]) -> bool:
    return len(shape) == 2 or len(shape) == 3 and shape[2] in (1, 3, 4)


def view_array(image: Any) -> memoryview:
    """A view of its bytes, by rows, columns and perhaps channels."""
    try:
        view = memoryview(image)
    except TypeError:
        if not hasattr(image, "__array__"):
            what = ("None, which cv2.imread returns for a file that it cannot read" if image is None else
                    type(image).__name__)
            raise TypeError(f"expected an image, not {what}") from None
        view = memoryview(image.__array__())
    if view.format not in ("B", "<B", ">B"):  # ctypes gives even bytes an order.
        raise TypeError(f"an image has samples of type uint8, not {getattr(image, 'dtype', view.format)}; "
                        f"scale it to the range 0 to 255, and convert it")
    shape = view.shape or ()
    if is_shape_of_image(shape):
        return view
    remedy = ("; give a batch to find_many" if len(shape) == 4 else
              "; move the channels to the last axis" if len(shape) == 3 and shape[0] in (1, 3, 4) else
              "; if it holds a file's content, pass that as bytes" if len(shape) == 1 else "")
    raise UsageError(f"an image has the shape (height, width), or (height, width, channels) with 1, 3 or 4 "
                     f"channels, and this one has {shape}{remedy}")


def copy_pil_pixels(image: Any) -> memoryview:
    """A copy, in gray, RGB or RGBA, turned upright by its Exif orientation."""
    if image.mode.startswith(("I", "F")):  # PIL would clip these to 255 in converting them.
        raise TypeError(f"a PIL image of mode {image.mode} has more than 8 bits a sample; scale it to "
                        f"mode L, or give its file's path")
    if 0 in image.size:
        raise UsageError(f"the image has no pixels: it is {image.width} wide and {image.height} high")
    # PIL turns a TIFF as it loads it, and some versions keep the tag.
    orientation = None if image.format == "TIFF" else image.getexif().get(_ORIENTATION_TAG)
    image.load()
    if transposition := _TRANSPOSITIONS.get(orientation):
        image = image.transpose(importlib.import_module("PIL.Image").Transpose[transposition])
    if image.mode not in ("L", "RGB", "RGBA"):
        has_alpha = "transparency" in image.info or image.mode.lower().endswith("a")
        image = image.convert("RGBA" if has_alpha else "RGB")
    return memoryview(image.tobytes()).cast("B", [image.height, image.width, len(image.mode)])


def view_pixels(image: Any) -> memoryview:
    """The pixels of an array or a PIL image."""
    if is_file(image):
        raise TypeError("expected an array or a PIL image, not a file; open it with PIL.Image.open")
    return copy_pil_pixels(image) if is_pil_image(image) else view_array(image)
