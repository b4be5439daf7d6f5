"""`Tracker`, for a live loop."""

import itertools
from collections.abc import Iterable

from . import _native
from ._box import Box, BoxLike, to_box, to_rows
from ._errors import UsageError
from ._images import Array, PilImage, is_pil_image, view_pixels
from ._options import to_real, validate

_MAX_HOLD_SECONDS = 10
_MIN_FPS, _MAX_FPS = 0.001, 10_000


class Tracker:
    """Links the boxes of a video's frames into tracks, and keeps an object's box while it is missed.

    Unlike the program, it cannot look ahead: nothing is reported for an object before it is first found.
    """

    def __init__(self, hold: float = 0.5, fps: float = 30) -> None:
        """
        Args:
            hold: For how many seconds a missed object keeps its track and its box.
            fps: The calls of `update` in one second of the video.
        """
        if not 0 <= validate("hold", to_real, hold) <= _MAX_HOLD_SECONDS:
            raise UsageError(f"hold: expected 0 to {_MAX_HOLD_SECONDS} seconds, not {hold!r}")
        if not _MIN_FPS <= validate("fps", to_real, fps) <= _MAX_FPS:
            raise UsageError(f"fps: expected a rate from {_MIN_FPS} to {_MAX_FPS}, not {fps!r}")
        self._native = _native.Tracker(float(hold))
        self._fps = float(fps)
        self._frame_indices = itertools.count()

    def update(self, image: Array | PilImage, boxes: Iterable[BoxLike] | None, *,
               bgr: bool = False) -> list[Box]:
        """The boxes of the next frame, each with its `track`. Those that were predicted are `held`.

        Args:
            image: The frame. Its pixels tell objects apart, and show a cut, which ends all tracks.
            boxes: What was found in it, or None if it was not searched.
            bgr: As for `Detector.find`.
        """
        pixels, rows = view_pixels(image), None if boxes is None else to_rows(boxes)
        time = next(self._frame_indices) / self._fps
        is_bgr = bool(bgr) and not is_pil_image(image)
        return [to_box(row) for row in self._native.update(time, pixels, is_bgr, rows)]
