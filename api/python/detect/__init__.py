"""Finds faces and other objects in images.

    detect.faces("photo.jpg")                                        # a list of Box
    detect.Detector("eye", min_size=30).find(image)                  # any cascade, with options
    detect.CascadeClassifier(path).detectMultiScale(gray, 1.1, 3)    # in place of cv2's

`blur`, `crop` and `draw` make images of the boxes, and a `Tracker` follows them through a video. `train`
makes a model for objects of your own, and `evaluate` measures one.
"""

from . import data
from ._box import Box
from ._classifier import (CASCADE_DO_CANNY_PRUNING, CASCADE_DO_ROUGH_SEARCH, CASCADE_FIND_BIGGEST_OBJECT,
                          CASCADE_SCALE_IMAGE, CascadeClassifier)
from ._commands import evaluate, train
from ._detector import Detector, faces
from ._errors import Error, ImageError, MissingImageError, UsageError
from ._native import version as __version__
from ._rendering import blur, crop, draw
from ._tracker import Tracker

error = Error  # As cv2 spells it.

# Tracebacks and stored pickles then have the public names.
for _public in Box, Error, ImageError, MissingImageError, UsageError:
    _public.__module__ = __name__

__all__ = [
    "Box", "Detector", "faces", "blur", "crop", "draw", "Tracker", "train", "evaluate",
    "Error", "ImageError", "MissingImageError", "UsageError",
    "CascadeClassifier", "data", "error",
    "CASCADE_DO_CANNY_PRUNING", "CASCADE_DO_ROUGH_SEARCH", "CASCADE_FIND_BIGGEST_OBJECT",
    "CASCADE_SCALE_IMAGE",
    "__version__",
]
