"""One match."""

import ctypes
import os
import uuid
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar, Literal, SupportsIndex

from warkeep import _arguments, _library
from warkeep._arguments import MOST_INT32, MOST_UINT64, Path, whole
from warkeep._content import Content, make_origin, open_content
from warkeep._errors import InputError
from warkeep._handle import Handle
from warkeep._library import REFEREE, Error, library
from warkeep._player import Player
from warkeep._view import SCRIPT_ERRORS, UNSUPPORTED, View

_MOST_PLAYERS = 24
# Python hears of Ctrl-C only between calls.
_STEPS_PER_CALL = 200


@dataclass(frozen=True, slots=True)
class Seat:
    """Who plays in a slot. What is None stays as the map has it. Teams count from 1."""

    who: Literal["user", "easy", "normal", "insane", "closed"]
    race: Literal["human", "orc", "undead", "nightelf", "random"] | None = None
    _: KW_ONLY
    team: int | None = None
    name: str | None = None


def _make_seat(slot: object, seat: Any) -> _library.Seat:
    if isinstance(seat, str):
        who: Any
        race: Any
        who, has_race, race = seat.partition(":")
        if ":" in race:
            raise ValueError(f"{seat!r}: give a team as Seat(who, race, team=N), counting from 1")
        seat = Seat(who, race if has_race else None)
    if not isinstance(seat, Seat):
        raise TypeError(f'a player is a Seat, or a str such as "insane:orc", not {seat!r}')
    return _library.Seat(
        ctypes.sizeof(_library.Seat),
        whole(slot, "a player's slot", 0, _MOST_PLAYERS - 1),
        _arguments.choice(seat.who, "who plays", ("user", "easy", "normal", "insane", "closed")) + 1,
        _arguments.choice(seat.race, "a race", (None, "human", "orc", "undead", "nightelf", "random")),
        0 if seat.team is None else whole(seat.team, "a team", 1, _MOST_PLAYERS),
        None if seat.name is None else _arguments.text(seat.name, "a player's name"),
    )


def _make_options(seed: object, players: object, difficulty: object, operation_limit: object) -> _library.GameOptions:
    if not isinstance(players, Mapping):
        raise TypeError(f'players must map slots to seats, as in {{0: "user", 1: "easy"}}, not {players!r}')
    seats = [_make_seat(slot, seat) for slot, seat in players.items()]
    return _library.GameOptions(
        ctypes.sizeof(_library.GameOptions),
        whole(seed, "seed", 0, MOST_UINT64),
        (_library.Seat * len(seats))(*seats),
        len(seats),
        _arguments.choice(difficulty, "difficulty", ("normal", "easy", "hard")),
        -1 if operation_limit is None else whole(operation_limit, "operation_limit", 1, 2**63 - 1),
    )


def _write_whole(path: str, contents: bytes) -> None:
    """Leaves what was there if it fails."""
    path = os.path.realpath(path)
    part = f"{path}.{uuid.uuid4().hex}.part"
    try:
        with open(part, "xb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        os.replace(part, path)
    except OSError as cause:
        raise type(cause)(cause.errno, cause.strerror, path) from None
    finally:
        if os.path.exists(part):
            os.remove(part)


class Game:
    """A match, which has run its script's `main` and waits to be stepped.

    Args:
        content: a `Content`, or the `map` of one that is to be loaded for this game alone.
        seed: the same content, seed and calls give the same game on any machine.
        players: seats by slot, such as {0: "user:human", 1: "insane"}. On a melee map, naming any closes the others.
        difficulty: of a mission.
        operation_limit: for each script thread, or None for none.

    Calls release the GIL, so games on different threads run in parallel. Calls on one game take turns.
    """

    STEPS_PER_SECOND: ClassVar[int] = 40

    def __init__(
        self,
        content: Content | Path,
        *,
        seed: SupportsIndex = 1,
        players: Mapping[int, Seat | str] | None = None,
        difficulty: Literal["easy", "normal", "hard"] = "normal",
        operation_limit: int | None = 3_000_000,
    ) -> None:
        options = _make_options(seed, {} if players is None else players, difficulty, operation_limit)
        if not isinstance(content, Content):
            content = Content(_arguments.path(content, "content, unless it is a Content,"))
        error, loaded = Error(), content._loaded
        self._adopt(content, Handle(library.warkeep_game_start(loaded.address, options, error), error))

    def _adopt(self, content: Content, handle: Handle) -> "Game":
        self._content, self._handle = content, handle
        self._table_sizes: dict[tuple[int, int], int] = {}
        return self

    @property
    def content(self) -> Content:
        return self._content

    def player(self, slot: SupportsIndex) -> Player:
        """To read the game through this player's fog, and to command their units."""
        player = Player(self, whole(slot, "a player's slot", 0, _MOST_PLAYERS - 1))
        player.status()
        return player

    @property
    def referee(self) -> View:
        """To read the game with no fog and no secrets."""
        return View(self, REFEREE)

    def step(self, steps: SupportsIndex | None = None, *, seconds: float | None = None) -> int:
        """Advances by steps of 25 ms, or by the nearest to `seconds`; by default one. Gives how many it took.

        It stops early when the game is over. The events and messages of the call before are forgotten.
        """
        if seconds is None:
            wanted = 1 if steps is None else whole(steps, "steps", 0, MOST_INT32)
        elif steps is None:
            wanted = round(_arguments.real(seconds, "seconds", 0, 1e7) * self.STEPS_PER_SECOND)
            if seconds and not wanted:
                raise ValueError(f"{seconds} seconds is less than a step, which is 0.025")
        else:
            raise ValueError("give steps or seconds, not both")
        handle, function, taken = self._handle, library.warkeep_game_step, 0
        with handle as address:
            while True:
                more: int = function(address, min(wanted - taken, _STEPS_PER_CALL), handle.error)
                if more < 0:
                    raise handle.error.exception()
                function, taken = library.warkeep_game_step_more, taken + more
                if more < _STEPS_PER_CALL or taken == wanted:
                    return taken

    @property
    def steps(self) -> int:
        return self.referee.status().steps

    @property
    def seconds(self) -> float:
        return self.steps / self.STEPS_PER_SECOND

    @property
    def is_over(self) -> bool:
        """Every user, or with no user every player, has an outcome; or the script has left the map."""
        return self.referee.status().is_over

    def hash(self) -> str:
        """Of the world, as `warkeep run --json` gives it."""
        number, handle = ctypes.c_uint64(), self._handle
        with handle as address:
            if not library.warkeep_game_hash(address, number, handle.error):
                raise handle.error.exception()
        return f"{number.value:016x}"

    def script_errors(self) -> list[str]:
        """Each with its file, line and call stack, since the game was started or loaded."""
        return self.referee._texts(SCRIPT_ERRORS)

    def unsupported(self) -> list[str]:
        """What the map has reached that is not built, since the game was started or loaded."""
        return self.referee._texts(UNSUPPORTED)

    def clone(self) -> "Game":
        """An independent game, which the same calls take to the same end."""
        error = Error()
        with self._handle as address:
            handle = Handle(library.warkeep_game_clone(address, error), error)
        return type(self).__new__(type(self))._adopt(self._content, handle)

    def to_bytes(self) -> bytes:
        """A save, as a .wks file holds it."""
        size, handle = ctypes.c_size_t(), self._handle
        with handle as address:
            save = library.warkeep_game_save(address, size, handle.error)
            if not save:
                raise handle.error.exception()
        try:
            return ctypes.string_at(save, size.value)
        finally:
            library.warkeep_free(save)

    def save(self, path: Path) -> None:
        """Writes a .wks file, whole or not at all. `warkeep play` opens it."""
        name = _arguments.path(path, "path")
        if not name.lower().endswith(".wks"):
            raise ValueError(f"{name}: the name of a save ends in .wks")
        _write_whole(name, self.to_bytes())

    @classmethod
    def from_bytes(
        cls, save: bytes, content: Content | None = None, *, data: Path | Iterable[Path] | None = None
    ) -> "Game":
        """Resumes a save. Without `content` it loads what the save names, on `data` if that has moved."""
        if not isinstance(save, bytes | bytearray | memoryview):
            raise TypeError(f"a save is bytes, not {type(save).__name__}")
        if not isinstance(content, Content | None):
            raise TypeError(f"content must be a Content, not {content!r}")
        save = bytes(save)
        if content is None:
            content = open_content(make_origin(None, None, data, None)._replace(save=save))
        elif data is not None:
            raise ValueError("give content or data, not both")
        error, loaded = Error(), content._loaded
        handle = Handle(library.warkeep_game_load(loaded.address, save, len(save), error), error)
        return cls.__new__(cls)._adopt(content, handle)

    @classmethod
    def load(cls, path: Path, content: Content | None = None, *, data: Path | Iterable[Path] | None = None) -> "Game":
        """`from_bytes` of a file, which the program may have written."""
        name = _arguments.path(path, "path")
        try:
            if os.path.getsize(name) > MOST_INT32 or not os.path.isfile(name):
                raise InputError("not a save")
            with open(name, "rb") as file:
                return cls.from_bytes(file.read(), content, data=data)
        except OSError as cause:
            raise InputError(f"{name}: {cause.strerror}") from None
        except InputError as cause:
            raise InputError(f"{name}: {str(cause).removeprefix('the save: ')}") from None

    def close(self) -> None:
        """Frees the game now, and not when it is collected. Tables that were read stay valid."""
        self._handle.close()

    def __enter__(self) -> "Game":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __copy__(self) -> "Game":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self)._unpickle, (self.to_bytes(), self._content)

    @classmethod
    def _unpickle(cls, save: bytes, content: Content) -> "Game":
        """Stored pickles name this. If the bundled game has changed since, the save has its own copies."""
        try:
            return cls.from_bytes(save, content)
        except InputError:
            return cls.from_bytes(save)

    def __repr__(self) -> str:
        state = "closed" if self._handle.is_closed else f"at {self.seconds:g} s"
        return f"<warkeep.Game {self._content.map.name!r} {state}>"
