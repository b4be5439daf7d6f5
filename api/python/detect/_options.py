"""Checks the types of a detector's keywords, and gives each the one form that the C++ side takes.

That side has the defaults, and checks the ranges.
"""

import numbers
import os
import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any

from . import _native
from ._errors import UsageError

Options = tuple[tuple[str, Hashable], ...]

# Twice this still fits an int of C++, so a position plus a length does.
_MAX_MAGNITUDE = 1_000_000_000


def normalize_options(**given: Any) -> Options:
    """Those that are not None."""
    if unknown := given.keys() - _VALIDATORS.keys():
        raise TypeError(f"there is no option {min(unknown)!r}; help(detect.Detector) lists them")
    return tuple(_normalize_option(name, value) for name, value in given.items() if value is not None)


def _normalize_option(name: str, value: Any) -> tuple[str, Hashable]:
    if name in _BY_LABEL and isinstance(value, Mapping):
        return f"{name}_by_label", validate(name, _scores_by_label, value)
    return name, validate(name, _VALIDATORS[name], value)


def validate(name: str, form: Callable[[Any], Any], value: Any) -> Any:
    try:
        return form(value)
    except (TypeError, UsageError) as error:
        raise type(error)(f"{name}: {error}, not {value!r}") from None


def _integer(value: Any) -> int:
    if isinstance(value, bool) or not isinstance(value, (int, numbers.Integral)):
        raise TypeError("expected a whole number")
    return int(value)


def to_integer(value: Any) -> int:
    if abs(number := _integer(value)) > _MAX_MAGNITUDE:
        raise UsageError(f"expected a number within {_MAX_MAGNITUDE} of 0")
    return number


def _count(value: Any, maximum: int) -> int:
    if not 1 <= (number := _integer(value)) <= maximum:
        raise UsageError(f"expected a number from 1 to {maximum}")
    return number


def to_real(value: Any) -> float:
    if isinstance(value, bool) or not isinstance(value, (float, numbers.Real)):
        raise TypeError("expected a number")
    return float(value)


def text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError("expected a string")
    return value


def pair(value: Any) -> tuple[int, ...]:
    """A size as cv2 takes it, where the largest int may stand for no limit."""
    return _to_integers(value, 2, "(width, height)",
                        lambda side: max(-_MAX_MAGNITUDE, min(_integer(side), _MAX_MAGNITUDE)))


def _to_integers(value: Any, count: int, form: str,
                 each: Callable[[Any], int] = to_integer) -> tuple[int, ...]:
    try:
        if len(value) == count:
            return tuple(map(each, value))
    except TypeError:
        pass
    raise TypeError(f"expected {form} in whole pixels")


def _flag(value: Any) -> bool:
    if value not in (False, True):
        raise TypeError("expected True or False")
    return bool(value)


def _size_limit(value: Any) -> tuple[float, ...]:
    """Width, height and percentage."""
    if isinstance(value, numbers.Integral):
        return to_integer(value), to_integer(value), 0
    if not isinstance(value, str):
        return *_to_integers(value, 2, "a side or (width, height)"), 0
    if match := re.fullmatch(r"(\d+)(?:[xX](\d+))?", value):
        return to_integer(int(match[1])), to_integer(int(match[2] or match[1])), 0
    if re.fullmatch(r"(\d+\.?\d*|\.\d+)%", value):
        return 0, 0, float(value[:-1])
    raise UsageError("expected a size such as 40, (40, 60) or '5%'")


def _angles(value: Any) -> tuple[float, ...]:
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise TypeError("expected degrees, such as [-30, 30]")
    return tuple(map(to_real, value))


def _scores_by_label(scores: Mapping[Any, Any]) -> tuple[tuple[bytes, float], ...]:
    if not all(isinstance(label, str) for label in scores):
        raise TypeError("expected labels as the keys, such as {'eye': 0.7}")
    return tuple((os.fsencode(label), to_real(score)) for label, score in scores.items())


# By the names that `_native.describe_options` uses.
_TYPE_VALIDATORS: dict[str, Callable[[Any], Hashable]] = {
    "flag": _flag,
    "integer": to_integer,
    "real": to_real,
    "text": text,
    "angles": _angles,
    "size_limit": _size_limit,
    "region": lambda value: _to_integers(value, 4, "(x, y, width, height)"),
}
_BY_LABEL = {keyword for keyword, _, by_label in _native.describe_options() if by_label}
_VALIDATORS: dict[str, Callable[[Any], Hashable]] = {
    **{keyword: _TYPE_VALIDATORS[name] for keyword, name, _ in _native.describe_options()},
    "max_pixels": lambda value: _count(value, maximum=2**48),
    "partial": _flag,
    "device": text,
    "threads": lambda value: _count(value, maximum=1024),
}
