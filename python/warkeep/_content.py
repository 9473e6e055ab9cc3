"""Game data, a map and its compiled script."""

import ctypes
import os
import uuid
import weakref
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, NoReturn

from warkeep import _arguments, _library, _tables
from warkeep._arguments import Path
from warkeep._encoding import decode
from warkeep._library import Error, library
from warkeep._tables import Table


@dataclass(frozen=True, slots=True, kw_only=True)
class MapInfo:
    """Bounds are in world units, and the size in tiles."""

    name: str
    left: float
    bottom: float
    right: float
    top: float
    width: int
    height: int
    slots: tuple[int, ...]
    is_melee: bool


class Origin(NamedTuple):
    """What loads the content again, in any folder."""

    map: str | None
    script: str | None
    data: tuple[str, ...]
    edition: int
    save: bytes | None = None


def _anchor(value: object, name: str) -> str:
    """A name that is no file may be of a bundled map, or of one inside the data."""
    given = _arguments.path(value, name)
    campaign = os.path.dirname(given)
    is_on_disk = os.path.exists(given) or os.path.isfile(campaign)
    return os.path.abspath(given) if is_on_disk else given


def make_origin(
    map: Path | None, script: Path | None, data: Path | Iterable[Path] | None, edition: str | None
) -> Origin:
    folders = (
        () if data is None else data if isinstance(data, Iterable) and not isinstance(data, str | bytes) else [data]
    )
    return Origin(
        None if map is None else _anchor(map, "map"),
        None if script is None else _anchor(script, "script"),
        tuple(_anchor(folder, "data") for folder in folders),
        _arguments.choice(edition, "edition", (None, "roc", "tft")),
    )


class _Loaded:
    """Owns the library's content."""

    def __init__(self, origin: Origin) -> None:
        self.address = 0
        data = (ctypes.c_char_p * len(origin.data))(*(os.fsencode(folder) for folder in origin.data))
        names = (None if name is None else os.fsencode(name) for name in (origin.map, origin.script))
        options = _library.ContentOptions(
            ctypes.sizeof(_library.ContentOptions), *names, data, len(data), origin.edition
        )
        error = Error()
        if origin.save is None:
            self.address = library.warkeep_content_load(options, error)
        else:
            self.address = library.warkeep_content_find(origin.save, len(origin.save), options, error)
        if not self.address:
            raise error.exception()

    def __del__(self, free: Any = library.warkeep_content_free) -> None:
        free(self.address)

    def __reduce__(self) -> NoReturn:
        raise TypeError("loaded content cannot be copied")


class Content:
    """Game data and one map, loaded once for any number of games on any number of threads.

    Args:
        map: a file, a folder, a path inside the data or a bundled map's name. Without one, the empty map.
        data: a Warcraft III install or extracted folder, or several, later ones on top. Without any, the bundled game.
        script: a JASS file to compile after the map's script.
        edition: in place of the map's.

    A pickle holds these arguments and not the files, which must be at the same paths where it is opened.
    """

    def __init__(
        self,
        map: Path | None = None,
        *,
        data: Path | Iterable[Path] | None = None,
        script: Path | None = None,
        edition: Literal["roc", "tft"] | None = None,
    ) -> None:
        self._open(make_origin(map, script, data, edition), uuid.uuid4())

    def _open(self, origin: Origin, token: uuid.UUID) -> None:
        self._loaded = _Loaded(origin)
        self._origin, self._token = origin, token
        _living[token] = self

    def _read(self, layout: _tables.Layout) -> Table:
        loaded = self._loaded
        table = _tables.read(library.warkeep_content_read, (loaded.address,), layout, 1, Error())
        table.flags.writeable = False
        return table

    @cached_property
    def map(self) -> MapInfo:
        left, bottom, right, top, width, height, slots, is_melee, name = self._read(_tables.MAP).item()
        return MapInfo(
            name=decode(name),
            left=left,
            bottom=bottom,
            right=right,
            top=top,
            width=width,
            height=height,
            slots=tuple(slot for slot in range(32) if slots >> slot & 1),
            is_melee=bool(is_melee),
        )

    @cached_property
    def types(self) -> Table:
        """Every type of unit, item, destructable, ability, buff and upgrade, with its name and costs."""
        return self._read(_tables.TYPES)

    @cached_property
    def recipes(self) -> Table:
        """The tech tree: what each unit type trains, builds, researches, becomes, learns, sells and has."""
        return self._read(_tables.RECIPES)

    @cached_property
    def _codes(self) -> frozenset[int]:
        return frozenset(self.types["code"].tolist())

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_content, (tuple(self._origin), self._token)

    def __repr__(self) -> str:
        return f"<warkeep.Content {self.map.name!r}>"


_living: weakref.WeakValueDictionary[uuid.UUID, Content] = weakref.WeakValueDictionary()
# A worker that is sent one content with each of its tasks loads it once.
_lately_unpickled: deque[Content] = deque(maxlen=2)


def open_content(origin: Origin, token: uuid.UUID | None = None) -> Content:
    content = Content.__new__(Content)
    content._open(origin, token or uuid.uuid4())
    return content


def _unpickle_content(origin: tuple[Any, ...], token: uuid.UUID) -> Content:
    content = _living.get(token)
    if content is None:
        content = open_content(Origin(*origin), token)
        _lately_unpickled.append(content)
    return content
