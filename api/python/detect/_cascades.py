"""A cascade as plain data, so that another process or machine needs no file to have it."""

import os
import pathlib
from typing import Any, NamedTuple

from . import _native
from ._errors import UsageError, warn
from ._images import Path


class Cascade(NamedTuple):
    """With neither `xml` nor `bundled`, it is the default model."""

    xml: bytes = b""
    bundled: str = ""
    label: str = "face"

    def is_dense(self) -> bool:
        return _native.is_safetensors(self.xml)

    def load(self, options: dict[str, Any]) -> _native.Cascade:
        label = os.fsencode(self.label)
        if self.xml:
            return _native.Cascade.from_xml(self.xml, label)
        return _native.Cascade.bundled(self.bundled or _native.default_cascade(options), label)


def read_cascade(name: Path) -> Cascade:
    """A file, or else a bundled one, as for `--cascade`."""
    if not isinstance(name, (str, os.PathLike)):
        raise TypeError(f"a cascade is a name or a path, not {type(name).__name__}")
    path = pathlib.Path(name)
    if path.is_fifo():
        raise UsageError(f"cascade {path}: this is a pipe; save the cascade as a file first")
    label, notice = _native.check_cascade(path_bytes(name))
    if notice:
        warn(notice)
    if not path.is_file():
        return Cascade(bundled=path.stem, label=label)
    return Cascade(xml=_native.read_xml(path_bytes(name)), label=label)


def load_bundled(name: str) -> Cascade:
    """A bundled model, even if a file has that name."""
    return Cascade(bundled=name, label=_native.get_bundled_label(name))


def path_bytes(path: Path) -> bytes:
    if b"\0" in (encoded := os.fsencode(path)):
        raise UsageError(f"a path cannot hold a null character: {path!r:.100}")
    return encoded
