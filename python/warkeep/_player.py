"""A player's commands."""

import ctypes
from collections.abc import Callable, Iterable
from typing import Any, SupportsIndex, TypeAlias

import numpy as np

from warkeep import _arguments, _library
from warkeep._arguments import MOST_INT32, MOST_UINT64, whole
from warkeep._enums import Refusal
from warkeep._library import library
from warkeep._names import code, find_order
from warkeep._tables import Table
from warkeep._view import DIALOG, Dialog, View

Thing: TypeAlias = SupportsIndex | np.void
"""An id, or a row that has one."""
Units: TypeAlias = Thing | Table | Iterable[Thing]

_AT_NOTHING, _AT_POINT, _AT_TARGET = range(3)
_CHAT, _CLICK_DIALOG, _SKIP_CINEMATIC, _SELECT, _DESELECT, _LEAVE = range(1, 7)
_ORDER_SIZE = ctypes.sizeof(_library.Order)
_FARTHEST = 1e9
_ONE_ID = ctypes.c_uint64 * 1


def _id_of(thing: Any, name: str) -> int:
    if isinstance(thing, np.void) and "id" in (thing.dtype.names or ()):
        thing = thing["id"]
    return whole(thing, name, 0, MOST_UINT64)


def _ids_of(units: Any) -> ctypes.Array[ctypes.c_uint64]:
    if type(units) is int:
        return _ONE_ID(_id_of(units, "a unit's id"))
    if isinstance(units, np.ndarray):
        units = (units["id"] if "id" in (units.dtype.names or ()) else units).ravel().tolist()
    elif isinstance(units, np.void | str | bytes) or not isinstance(units, Iterable):
        units = (units,)
    ids = [_id_of(unit, "a unit's id") for unit in units]
    return (ctypes.c_uint64 * len(ids))(*ids)


def _point_of(point: Any) -> tuple[float, float]:
    if isinstance(point, np.void) and {"x", "y"} <= set(point.dtype.names or ()):
        point = point["x"], point["y"]
    try:
        x, y = point
    except (TypeError, ValueError):
        raise TypeError(f"a point is a pair of numbers, or a row with x and y, not {point!r}") from None
    return _arguments.real(x, "x", -_FARTHEST, _FARTHEST), _arguments.real(y, "y", -_FARTHEST, _FARTHEST)


class Player(View):
    """One player's knowledge and commands.

    A command is carried out at once. It gives None if it was taken, or else a `Refusal`, having changed nothing.
    """

    @property
    def slot(self) -> int:
        return self._slot

    def _order_number(self, order: object) -> int:
        if not isinstance(order, str):
            return whole(order, "an order", 1, 2**32 - 1)
        if number := find_order(order):
            return number
        if len(order) == 4 and order.isascii() and code(order) in self._game.content._codes:
            return code(order)
        raise ValueError(f"{order!r} is neither an order's name nor the code of a type in this game")

    def _submit(
        self,
        function: Callable[..., int],
        units: Units,
        order: object,
        target: Thing | None,
        point: object,
        item: Thing | None,
        queued: bool,
        queue_place: SupportsIndex | None,
    ) -> Refusal | None:
        given = _library.Order(_ORDER_SIZE, self._order_number(order))
        if target is not None and point is not None:
            raise ValueError("an order has a target or a point, not both")
        if target is not None:
            given.aim, given.target = _AT_TARGET, _id_of(target, "the target's id")
        if point is not None:
            given.aim = _AT_POINT
            given.x, given.y = _point_of(point)
        if item is not None:
            given.item = _id_of(item, "the item's id")
        if queued:
            given.is_queued = 1
        if queue_place is not None:
            given.queue_place = whole(queue_place, "queue_place", 1, MOST_INT32)
        return self._send(function, _ids_of(units), given)

    def _order_one(
        self, unit: int, order: int, aim: int = _AT_NOTHING, x: float = 0, y: float = 0, target: int = 0
    ) -> None:
        """For the environments, whose numbers need no checks."""
        self._send(library.warkeep_game_order, _ONE_ID(unit), _library.Order(_ORDER_SIZE, order, aim, x, y, target))

    def _send(
        self, function: Callable[..., int], ids: ctypes.Array[ctypes.c_uint64], given: _library.Order
    ) -> Refusal | None:
        handle = self._game._handle
        with handle as address:
            answer = function(address, self._slot, ids, len(ids), given, handle.error)
            if answer < 0:
                raise handle.error.exception()
        return Refusal(answer) if answer else None

    def order(
        self,
        units: Units,
        order: str | SupportsIndex,
        *,
        target: Thing | None = None,
        point: Iterable[float] | np.void | None = None,
        item: Thing | None = None,
        queued: bool = False,
        queue_place: SupportsIndex | None = None,
    ) -> Refusal | None:
        """Orders one unit, or a group. It counts as taken if any of them takes it.

        Args:
            units: ids, or rows of `units()`.
            order: a name such as "move", "attack", "harvest", "smart" or "thunderbolt"; the code of what to train,
                build, research, learn or buy; or the number of either.
            target: a unit, item or destructable that the player knows of.
            point: x and y. A building's site must be in sight.
            item: for "dropitem".
            queued: it waits behind the orders that the units have.
            queue_place: for "cancel": the `place` of a job, which counts from 1; by default the last.
        """
        return self._submit(library.warkeep_game_order, units, order, target, point, item, queued, queue_place)

    def check(
        self,
        units: Units,
        order: str | SupportsIndex,
        *,
        target: Thing | None = None,
        point: Iterable[float] | np.void | None = None,
        item: Thing | None = None,
        queue_place: SupportsIndex | None = None,
    ) -> Refusal | None:
        """What `order` would answer. Nothing changes."""
        return self._submit(library.warkeep_game_check, units, order, target, point, item, False, queue_place)

    def _input(self, kind: int, number: int = 0, target: int = 0, text: bytes | None = None) -> Refusal | None:
        given = _library.Input(ctypes.sizeof(_library.Input), kind, number, target, text)
        handle = self._game._handle
        with handle as address:
            answer = library.warkeep_game_input(address, self._slot, given, handle.error)
            if answer < 0:
                raise handle.error.exception()
        return Refusal(answer) if answer else None

    def chat(self, text: str) -> Refusal | None:
        return self._input(_CHAT, text=_arguments.text(text, "a chat line"))

    def dialog(self) -> Dialog | None:
        """The one in front of the player. A game of one user stands still until it is answered."""
        texts = self._texts(DIALOG)
        return Dialog(message=texts[0], buttons=tuple(texts[1:])) if texts else None

    def click(self, button: SupportsIndex) -> Refusal | None:
        """Answers the dialog with one of its buttons, counted from 0."""
        return self._input(_CLICK_DIALOG, whole(button, "button", 0, MOST_INT32))

    def skip_cinematic(self) -> Refusal | None:
        return self._input(_SKIP_CINEMATIC)

    def select(self, unit: Thing) -> Refusal | None:
        """Only scripts care: orders need no selection."""
        return self._input(_SELECT, target=_id_of(unit, "a unit's id"))

    def deselect(self, unit: Thing | None = None) -> Refusal | None:
        """One unit, or all."""
        return self._input(_DESELECT, target=0 if unit is None else _id_of(unit, "a unit's id"))

    def leave(self) -> Refusal | None:
        return self._input(_LEAVE)

    def __repr__(self) -> str:
        return f"<warkeep.Player {self._slot} of {self._game!r}>"
