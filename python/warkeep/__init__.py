"""Warcraft III maps, headless and deterministic, for bots and tools.

>>> import warkeep
>>> game = warkeep.Game("two-fords", seed=7)
>>> me = game.player(0)
>>> units = me.units()
>>> hall = units[units["type"] == warkeep.code("khal")]
>>> me.order(hall, "kwrk")
>>> print(me.order(hall, "Kcpt"))
No more of those are allowed.
>>> game.step(seconds=30)
1200

The Gymnasium environments are in `warkeep.envs`.
"""

from warkeep._content import Content, MapInfo
from warkeep._enums import Aim, Cell, EventKind, Fog, Making, Outcome, Race, Refusal, TypeKind, UnitFlag
from warkeep._errors import InputError, ScriptError, UnsupportedError, WarkeepError
from warkeep._game import Game, Seat
from warkeep._library import library
from warkeep._names import code, code_text, order_id
from warkeep._player import Player
from warkeep._tables import Table
from warkeep._view import Dialog, Status, View

__version__: str = library.warkeep_version().decode()

STEPS_PER_SECOND = Game.STEPS_PER_SECOND
TILE_SIZE = 128
CELL_SIZE = 32

__all__ = [
    "CELL_SIZE",
    "STEPS_PER_SECOND",
    "TILE_SIZE",
    "Aim",
    "Cell",
    "Content",
    "Dialog",
    "EventKind",
    "Fog",
    "Game",
    "InputError",
    "Making",
    "MapInfo",
    "Outcome",
    "Player",
    "Race",
    "Refusal",
    "ScriptError",
    "Seat",
    "Status",
    "Table",
    "TypeKind",
    "UnitFlag",
    "UnsupportedError",
    "View",
    "WarkeepError",
    "code",
    "code_text",
    "order_id",
]
