"""The rows of include/warkeep.h as NumPy types, and the memory that the library writes them into."""

import ctypes
import struct
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import numpy.typing as npt

from warkeep._library import Error

Table: TypeAlias = npt.NDArray[Any]
"""A structured array. It views memory that it keeps alive itself, and that no game touches again."""


class Layout(NamedTuple):
    number: int
    row: np.dtype[Any]


def _row(fields: str) -> np.dtype[Any]:
    """From "u8 a b; f4 c": a type and the fields that have it."""
    groups = (group.split() for group in fields.split(";"))
    return np.dtype([(name, kind) for kind, *names in groups for name in names], align=True)


_UNIT = _row(
    "u8 id; u4 type; i4 owner; u4 flags; f4 x y facing radius life max_life mana max_mana armor speed damage range;"
    "i4 level gold lumber; f4 progress; u4 order; u8 target; f4 order_x order_y attack_wait; u4 making;"
    "i4 job_count experience skill_points queued_orders"
)

STATUS = Layout(
    1,
    _row(
        "i8 steps events_lost; f4 hour; i4 is_night is_over is_held outcome gold lumber food_used food_cap local_player"
    ),
)
PLAYERS = Layout(
    2,
    _row(
        "i4 slot is_user is_ally outcome team race gold lumber food_used food_cap kills; f4 start_x start_y; S64 name"
    ),
)
UNITS = Layout(3, _UNIT)
CORPSES = Layout(4, _UNIT)
ITEMS = Layout(5, _row("u8 id carrier; u4 type; i4 slot charges; f4 x y life"))
DESTRUCTABLES = Layout(6, _row("u8 id; u4 type; i4 is_tree; f4 x y life max_life"))
ABILITIES = Layout(
    7,
    _row("u8 unit; u4 type; i4 level; u4 order autocast_order; i4 aims refusal mana_cost; f4 cooldown_left range area"),
)
BUFFS = Layout(8, _row("u8 unit; u4 type; i4 is_positive"))
WARES = Layout(9, _row("u8 shop; u4 type; i4 count"))
RESEARCH = Layout(10, _row("u4 type; i4 player level"))
JOBS = Layout(11, _row("u8 unit; u4 type; i4 place; f4 progress duration"))
EVENTS = Layout(
    12, _row("i8 step; u8 unit other; i4 kind; u4 type; i4 owner; f4 x y; u4 code; f4 amount; i4 other_owner")
)
STARTS = Layout(13, _row("f4 x y"))
TILES = Layout(14, _row("f4 height; u1 fog cliff_level has_water is_ramp"))
CELLS = Layout(15, np.dtype(np.uint8))
MAP = Layout(1001, _row("f4 left bottom right top; i4 width height; u4 slots; i4 is_melee; S128 name"))
TYPES = Layout(
    1002,
    _row(
        "u4 code; i4 kind; u4 flags; i4 gold lumber food_used food_made level_count;"
        "f4 build_time max_life speed damage range cooldown width height; S64 name"
    ),
)
RECIPES = Layout(1003, _row("u4 maker; i4 how; u4 product"))


def unpacker(layout: Layout, names: str) -> struct.Struct:
    """Gives those numbers of a row as a tuple. They must be named in the order that they have there."""
    letters = {"u8": "Q", "i8": "q", "u4": "I", "i4": "i", "f4": "f"}
    fields, form, end = dict(layout.row.fields or {}), "=", 0
    for name in names.split():
        kind, offset = fields[name][:2]
        form += f"{offset - end}x{letters[kind.str[1:]]}"
        end = offset + kind.itemsize
    return struct.Struct(f"{form}{layout.row.itemsize - end}x")


def read(function: Callable[..., int], source: tuple[int, ...], layout: Layout, expected: int, error: Error) -> Table:
    """Has `function` write into fresh memory, and views that."""
    number, row = layout
    while True:
        # A power of two, because ctypes makes a class for each size.
        capacity = 1 << (expected - 1).bit_length()
        memory: Any = (ctypes.c_char * (capacity * row.itemsize))()
        expected = function(*source, number, memory, row.itemsize, capacity, error)
        if expected < 0:
            raise error.exception()
        if expected <= capacity:
            return np.frombuffer(memory, row, expected)
