"""Finds a place for a building, by what the player knows."""

import numpy as np
import numpy.typing as npt

from warkeep import CELL_SIZE, Cell, Player, Refusal, Table, UnitFlag

Point = tuple[float, float]

_OF_THE_SITE = frozenset(
    {
        Refusal.BAD_SITE,
        Refusal.NEEDS_BLIGHT,
        Refusal.NEEDS_WATER,
        Refusal.NEEDS_MINE,
        Refusal.TOO_NEAR_MINE,
        Refusal.TARGET_UNSEEN,
    }
)
_PITCH, _TOWN_RADIUS, _LANE = 128, 1200, 64
_MINE_CLEARANCE, _HALL_REACH, _TOWN_OF_MINE, _CLAIM_RADIUS = 560, 1000, 1300, 400
_SECONDS_BETWEEN_SEARCHES = 5


def places(table: Table) -> npt.NDArray[np.complex128]:
    return np.asarray(table["x"] + 1j * table["y"], np.complex128)


def distances(points: npt.NDArray[np.complex128], others: npt.NDArray[np.complex128]) -> npt.NDArray[np.float64]:
    """From each point to the nearest of the others."""
    return np.asarray(np.abs(points[:, None] - others).min(axis=1, initial=np.inf), np.float64)


def _spiral(radius: int) -> npt.NDArray[np.complex128]:
    steps = np.arange(-(radius // _PITCH), radius // _PITCH + 1) * _PITCH
    offsets = (steps[:, None] + 1j * steps).ravel()
    offsets = offsets[np.abs(offsets) <= radius]
    return np.asarray(offsets[np.argsort(offsets.real**2 + offsets.imag**2, kind="stable")], np.complex128)


class Surveyor:
    """Keeps the last good site of each type, so that a mask usually costs one check."""

    def __init__(self, player: Player, home: complex) -> None:
        self._player, self._home = player, home
        self._sites: dict[int, Point] = {}
        self._next_search: dict[int, float] = {}

    def _candidates(self, kind: np.void, units: Table) -> npt.NDArray[np.complex128]:
        flags = units["flags"]
        is_mine = flags & UnitFlag.GOLD_MINE != 0
        in_sight = places(units[is_mine & (flags & UnitFlag.REMEMBERED == 0)])
        if kind["flags"] & UnitFlag.GOLD_MINE:
            return in_sight
        halls = places(units[(flags & UnitFlag.HALL != 0) & (flags & UnitFlag.OWN != 0)])
        if kind["flags"] & UnitFlag.HALL:
            free = in_sight[distances(in_sight, halls) > _TOWN_OF_MINE]
            return (free[:, None] + _spiral(_HALL_REACH)).ravel()
        around = (
            np.append(self._home, halls[np.abs(halls - self._home) > _CLAIM_RADIUS])[:, None] + _spiral(_TOWN_RADIUS)
        ).ravel()
        return np.asarray(around[distances(around, places(units[is_mine])) > _MINE_CLEARANCE], np.complex128)

    def _search(self, builder: int, kind: np.void, units: Table, claimed: npt.NDArray[np.complex128]) -> Point | None:
        info = self._player.game.content.map
        is_blocked = self._player.cells() & (Cell.NO_WALK | Cell.UNEXPLORED) != 0
        reach = int((max(kind["width"], kind["height"]) / 2 + _LANE) // CELL_SIZE)
        candidates = self._candidates(kind, units)
        for place in candidates[distances(candidates, claimed) > _CLAIM_RADIUS].tolist():
            x, y = int((place.real - info.left) // CELL_SIZE), int((place.imag - info.bottom) // CELL_SIZE)
            # A lane around each building keeps the town open.
            is_tight = min(x, y) < reach or is_blocked[y - reach : y + reach, x - reach : x + reach].any()
            if is_tight and not kind["flags"] & UnitFlag.GOLD_MINE:
                continue
            refusal = self._player.check(builder, kind["code"], point=(place.real, place.imag))
            if refusal not in _OF_THE_SITE:
                return place.real, place.imag
        return None

    def find(
        self, builder: int, kind: np.void, units: Table, claimed: npt.NDArray[np.complex128], seconds: float
    ) -> Point | None:
        """Where the order would be taken now. `claimed` are the sites that other builders are on their way to."""
        code = int(kind["code"])
        site = self._sites.get(code)
        if site and self._player.check(builder, code, point=site) in _OF_THE_SITE:
            site = None
        if site is None and seconds >= self._next_search.get(code, 0):
            site = self._search(builder, kind, units, claimed)
            self._next_search[code] = seconds + (0 if site else _SECONDS_BETWEEN_SEARCHES)
        if site is None:
            self._sites.pop(code, None)
            return None
        self._sites[code] = site
        return None if self._player.check(builder, code, point=site) else site

    def forget(self) -> None:
        """After an order to build, which the other sites must make room for."""
        self._sites.clear()
