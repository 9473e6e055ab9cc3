"""Type codes and orders, by name."""

from functools import lru_cache
from typing import SupportsIndex

from warkeep._arguments import text, whole
from warkeep._library import library

_CODE_SIZE = 4
# Orders that scripts know only by number.
_UNNAMED_ORDERS = {
    "cancel": 851976,
    **{f"moveitem{slot}": 852002 + slot for slot in range(6)},
    **{f"useitem{slot}": 852008 + slot for slot in range(6)},
}


def code(name: str) -> int:
    """The number that tables hold for a type's four characters, such as "hfoo"."""
    encoded = text(name, "a type's code")
    if len(encoded) != _CODE_SIZE:
        raise ValueError(f"a type's code has four characters, not {name!r}")
    return int.from_bytes(encoded, "big")


def code_text(number: SupportsIndex) -> str:
    """The reverse of `code`; empty for zero."""
    encoded = whole(number, "a type's code", 0, 2**32 - 1).to_bytes(_CODE_SIZE, "big")
    return encoded.lstrip(b"\0").decode(errors="surrogateescape")


@lru_cache(maxsize=1024)
def find_order(name: str) -> int:
    """Zero for an unknown name."""
    return _UNNAMED_ORDERS.get(name.lower()) or int(library.warkeep_order_id(text(name, "an order's name")))


def order_id(name: str) -> int:
    """The number that tables hold for an order, such as "attack" or "thunderbolt"."""
    text(name, "an order's name")
    if number := find_order(name):
        return number
    raise ValueError(f"there is no order named {name!r}")
