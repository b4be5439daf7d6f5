"""The package's exceptions, and its warnings."""

import errno
import re
import sys
import warnings
from collections.abc import Iterable


class Error(Exception):
    """A failure of detect's. `code` is its kind, as records spell it, such as "corrupt" or "no_device"."""

    code = "failed"


class UsageError(Error, ValueError):
    """An option, a cascade or an array that cannot be used."""

    code = "bad_argument"


class ImageError(Error, OSError):
    """An image file that cannot be read."""


class MissingImageError(ImageError, FileNotFoundError):
    """An image file that is not there."""

    errno = errno.ENOENT


_KINDS: dict[str, type[Error]] = {
    "bad_argument": UsageError, "bad_cascade": UsageError, "bad_region": UsageError,
    "unreadable": ImageError, "unsupported": ImageError, "corrupt": ImageError,
}


def error_for(code: str, message: str, kind: type[Error] | None = None) -> Error:
    error = kind(message) if kind else _KINDS.get(code, Error)(message)
    error.code = code
    return error


def make_native_error(code: str, message: str) -> Error:
    """The C++ side raises its errors through this."""
    return error_for(code, rename_flags(message.partition(" Use: detect IMAGE")[0]))


def rename_flags(message: str, user_texts: Iterable[str] = ()) -> str:
    """Replaces each flag of the program with its keyword, except within quotes and within `user_texts`."""
    def rename(match: re.Match[str]) -> str:
        if not match["flag"]:
            return match[0]
        keyword = "class_" if match["flag"] == "class" else match["flag"].replace("-", "_")
        return f'{keyword}="{match["value"]}"' if match["value"] else keyword

    kept = [re.escape(text) for text in user_texts if "--" in text] + [r"(?<!\w)'[^']*'"]
    flag = r"(?<![^\s(])--(?P<flag>[a-z][a-z-]*)(?: (?P<value>cpu|gaussian|linear|none|long|lbp|stored)\b)?"
    return re.sub("|".join([*kept, flag]), rename, message)


def warn(message: str) -> None:
    """Blames the first caller outside the package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, RuntimeWarning, level)
