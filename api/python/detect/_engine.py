"""A detector of the C++ side, for whichever process asks: the first, a fork, or one that unpickled it."""

import functools
import os
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from . import _native
from ._cascades import Cascade, path_bytes
from ._errors import Error, MissingImageError, error_for, rename_flags, warn
from ._images import Path, copy_pil_pixels, is_file, is_pil_image, view_array
from ._options import Options
from ._threads import call_interruptibly

# Ctrl-C can wait this long. After a search that was so quick, images up to its size are spared the change of
# threads, which would take longer than all else that Python adds.
_QUICK_SECONDS = 0.1

# The process that first may have called OpenCL. A driver does not work in a fork of it.
_opencl_owner: int | None = None


class Settings(NamedTuple):
    cascades: tuple[Cascade, ...]
    inside: Cascade | None
    options: Options


class Engine:
    """It has no lock, which a fork might leave locked. If threads open it at once, one's result stays."""

    def __init__(self, settings: Settings, base: "Engine | None" = None) -> None:
        """With `base`, it shares that one's cascades, threads and device."""
        self.settings = settings
        self._base = base
        self._options: dict[str, Any] = dict(settings.options)
        self._pid: int | None = None
        self._quick_area = 0

    def __reduce__(self) -> tuple[Callable[[Settings], "Engine"], tuple[Settings]]:
        # A pool of processes unpickles it again for each task.
        return shared_engine, (self.settings,)

    @property
    def threads(self) -> int:
        return int(self._options.get("threads") or _native.usable_cores())

    def native(self) -> _native.Engine:
        if self._pid != os.getpid():
            self._opened = self._base.native().with_options(self._options) if self._base else self._open()
            self._quick_area = 0
            self._pid = os.getpid()
        return self._opened

    def find(self, image: Any, bgr: bool) -> "list[_native.Row]":
        if is_file(image):
            return self.find_in_file(image, warn)
        if is_pil_image(image):
            return self.find_in_pixels(copy_pil_pixels(image), False)
        return self.find_in_pixels(view_array(image), bool(bgr))

    def find_in_pixels(self, pixels: memoryview, bgr: bool) -> "list[_native.Row]":
        search, arrays = self.native().find_in_arrays, [(pixels, bgr)]
        start = time.monotonic()
        area = pixels.shape[0] * pixels.shape[1] if pixels.shape else 0
        (rows,) = search(arrays) if area <= self._quick_area else call_interruptibly(search, arrays)
        self._quick_area = max(self._quick_area, area) if time.monotonic() - start < _QUICK_SECONDS else 0
        return rows

    def find_in_file(self, file: Path | bytes | bytearray,
                     on_warning: Callable[[str], None]) -> "list[_native.Row]":
        """`file` is a path, or as bytes the file's content."""
        if isinstance(file, (bytes, bytearray)):
            name, source, is_content = f"the file of {len(file)} bytes", bytes(file), True
        else:
            name, source, is_content = os.fsdecode(file), path_bytes(file), False
        search = self.native().find_in_file
        try:
            rows, warnings = call_interruptibly(search, source, is_content, self._options)
        except Error as error:
            is_missing = error.code == "unreadable" and not is_content and not os.path.exists(source)
            kind = MissingImageError if is_missing else None
            raise error_for(error.code, f"{name}: {error}", kind) from None
        for warning in warnings:
            on_warning(f"{name}: {rename_flags(warning)}")
        return rows

    def _open(self) -> _native.Engine:
        cascades, inside, _ = self.settings
        wanted = [cascade.load(self._options) for cascade in cascades]
        enclosing = inside.load(self._options) if inside else None
        device = _usable_device(self._options.get("device", "auto").lower())
        return call_interruptibly(_native.Engine.open, wanted, enclosing, self._options, device, self.threads)


@functools.lru_cache(maxsize=8)
def shared_engine(settings: Settings) -> Engine:
    """For callers that do not keep theirs."""
    return Engine(settings)


def _usable_device(device: str) -> str:
    global _opencl_owner
    if device != "auto" and not device.startswith(("gpu", "opencl")):
        return device
    _opencl_owner = _opencl_owner or os.getpid()
    if _opencl_owner == os.getpid():
        return device
    if device != "auto":
        warn(f"OpenCL does not survive a fork, so this process finds the same boxes on the CPU; for device "
             f"{device!r}, start it with multiprocessing's 'spawn'")
    return "cpu"
