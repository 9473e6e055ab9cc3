"""Checks for what ctypes would wrap around or cut short in silence."""

import math
import operator
import os
from collections.abc import Sequence
from typing import Any, TypeAlias

Path: TypeAlias = str | os.PathLike[str]

MOST_INT32 = 2**31 - 1
MOST_UINT64 = 2**64 - 1


def whole(value: Any, name: str, least: int, most: int) -> int:
    if type(value) is int and least <= value <= most:
        return value
    try:
        number = operator.index(value)
    except TypeError:
        number = None
    if number is None or value is True or value is False:
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def real(value: Any, name: str, least: float, most: float) -> float:
    try:
        is_finite = math.isfinite(value)
    except TypeError:
        raise TypeError(f"{name} must be a number, not {value!r}") from None
    except OverflowError:
        is_finite = False
    if not is_finite or not least <= value <= most:
        raise ValueError(f"{name} must be from {least:g} to {most:g}, not {value}")
    return float(value)


def choice(value: object, name: str, words: Sequence[str | None]) -> int:
    if not isinstance(value, str | None) or value not in words:
        raise ValueError(f"{name} must be one of {', '.join(word for word in words if word)}, not {value!r}")
    return words.index(value)


def text(value: object, name: str) -> bytes:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a str, not {value!r}")
    if "\0" in value:
        raise ValueError(f"{name} must not hold a null character")
    return value.encode(errors="surrogateescape")


def path(value: object, name: str) -> str:
    if not isinstance(value, str | os.PathLike):
        raise TypeError(f"{name} must be a str or a path, not {value!r}")
    decoded = os.fsdecode(value)
    text(decoded, name)
    return decoded
