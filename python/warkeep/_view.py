"""What one player, or the referee, knows of a game."""

import ctypes
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
import numpy.typing as npt

from warkeep import _tables
from warkeep._encoding import decode
from warkeep._enums import Outcome
from warkeep._library import REFEREE, library
from warkeep._tables import Layout, Table

if TYPE_CHECKING:
    from warkeep._game import Game

MESSAGES, DIALOG, SCRIPT_ERRORS, UNSUPPORTED = 1, 2, 3, 4
_CELLS_PER_TILE = 4
_OUTCOMES = tuple(Outcome)
_STATUS = _tables.unpacker(_tables.STATUS, " ".join(_tables.STATUS.row.names or ()))
_STATUS_ROW = ctypes.c_char * _STATUS.size


@dataclass(slots=True, kw_only=True)
class Status:
    """The game's clock, and the reader's own outcome and resources."""

    steps: int
    hour: float
    is_night: bool
    is_over: bool
    is_held: bool
    outcome: Outcome
    gold: int
    lumber: int
    food_used: int
    food_cap: int
    events_lost: int
    local_player: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Dialog:
    message: str
    buttons: tuple[str, ...]


class View:
    """Reads a game as it is at each call. `Game.player` and `Game.referee` make these.

    A table is a structured NumPy array, with the fields of its struct in warkeep.h. The engine writes it straight
    into the memory that the array views. It never changes afterwards, and it outlives the game.
    """

    def __init__(self, game: "Game", slot: int) -> None:
        self._game = game
        self._slot = slot

    @property
    def game(self) -> "Game":
        return self._game

    def _read(self, layout: Layout, expected: int = 0) -> Table:
        handle, sizes, key = self._game._handle, self._game._table_sizes, (self._slot, layout.number)
        with handle as address:
            table = _tables.read(
                library.warkeep_game_read, (address, self._slot), layout, expected or sizes.get(key, 8), handle.error
            )
        if not expected:
            sizes[key] = len(table) + 8
        return table

    def _texts(self, kind: int) -> list[str]:
        handle = self._game._handle
        with handle as address:
            size = library.warkeep_game_texts(address, self._slot, kind, None, 0, handle.error)
            if size < 0:
                raise handle.error.exception()
            texts = ctypes.create_string_buffer(size)
            library.warkeep_game_texts(address, self._slot, kind, texts, size, handle.error)
        return [decode(text) for text in texts.raw.split(b"\0")[:-1]]

    def status(self) -> Status:
        row, handle = _STATUS_ROW(), self._game._handle
        with handle as address:
            if (
                library.warkeep_game_read(address, self._slot, _tables.STATUS.number, row, len(row), 1, handle.error)
                < 0
            ):
                raise handle.error.exception()
        steps, lost, hour, is_night, is_over, is_held, outcome, gold, lumber, food_used, food_cap, local_player = (
            _STATUS.unpack(row)
        )
        return Status(
            steps=steps,
            hour=hour,
            is_night=is_night != 0,
            is_over=is_over != 0,
            is_held=is_held != 0,
            outcome=_OUTCOMES[outcome],
            gold=gold,
            lumber=lumber,
            food_used=food_used,
            food_cap=food_cap,
            events_lost=lost,
            local_player=local_player,
        )

    def players(self) -> Table:
        """Those who are or were in the game."""
        return self._read(_tables.PLAYERS)

    def units(self) -> Table:
        """The living units that the player controls or sees, and then the buildings that they remember."""
        return self._read(_tables.UNITS)

    def corpses(self) -> Table:
        """The dead in sight, and the player's fallen heroes, with the fields of `units`."""
        return self._read(_tables.CORPSES)

    def items(self) -> Table:
        """On the ground in sight, or carried by a unit in sight."""
        return self._read(_tables.ITEMS)

    def destructables(self) -> Table:
        """Trees, gates and the like that stand, as far as the player knows."""
        return self._read(_tables.DESTRUCTABLES)

    def abilities(self) -> Table:
        """The spells, passive abilities and usable items of the units that the player controls."""
        return self._read(_tables.ABILITIES)

    def buffs(self) -> Table:
        return self._read(_tables.BUFFS)

    def wares(self) -> Table:
        """What the shops in sight would sell to the player."""
        return self._read(_tables.WARES)

    def research(self) -> Table:
        return self._read(_tables.RESEARCH)

    def jobs(self) -> Table:
        """The queues of the buildings that the player controls."""
        return self._read(_tables.JOBS)

    def events(self) -> Table:
        """What the player witnessed during the last `Game.step`, and of the commands before it."""
        return self._read(_tables.EVENTS)

    def starts(self) -> Table:
        """The map's start locations, taken or not."""
        return self._read(_tables.STARTS)

    def tiles(self) -> Table:
        """Fog and height, indexed by [y, x] from the south-west."""
        info = self._game.content.map
        return self._read(_tables.TILES, info.width * info.height).reshape(info.height, info.width)

    def cells(self) -> npt.NDArray[np.uint8]:
        """The `Cell` bits of the pathing grid, indexed as the tiles are, and four by four to each."""
        info = self._game.content.map
        width, height = info.width * _CELLS_PER_TILE, info.height * _CELLS_PER_TILE
        return self._read(_tables.CELLS, width * height).reshape(height, width)

    def messages(self) -> list[str]:
        """The game text of the last `Game.step`. Scripts show it to one player, who is the first user."""
        return self._texts(MESSAGES)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_view, (self._game, self._slot)


def _unpickle_view(game: "Game", slot: int) -> View:
    return game.referee if slot == REFEREE else game.player(slot)
