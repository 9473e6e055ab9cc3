"""A whole game against the data's own computer player."""

from collections.abc import Mapping
from typing import Any, ClassVar, SupportsIndex

import numpy as np
import numpy.typing as npt
from gymnasium import spaces

from warkeep import Cell, Content, Outcome, Seat, Status, Table, TypeKind, UnitFlag, _arguments
from warkeep._arguments import Path
from warkeep.envs._base import OUTCOME_REWARDS, GameEnv
from warkeep.envs._commander import Commander, list_plays

Observation = dict[str, npt.NDArray[Any]]

_SIDE = 32
_MOST = 1e9
_MARKS = (
    (UnitFlag.OWN, 0),
    (UnitFlag.OWN | UnitFlag.BUILDING, 0),
    (UnitFlag.ALLY, 0),
    (UnitFlag.ENEMY, UnitFlag.NEUTRAL),
    (UnitFlag.ENEMY | UnitFlag.BUILDING, UnitFlag.NEUTRAL),
    (UnitFlag.ENEMY | UnitFlag.NEUTRAL, 0),
    (UnitFlag.GOLD_MINE, 0),
)


def _shrink(grid: npt.NDArray[Any]) -> npt.NDArray[np.float64]:
    """To the mean of each square of the planes."""
    for axis in (0, 1):
        length = grid.shape[axis]
        starts = np.arange(_SIDE) * length // _SIDE
        sizes = np.maximum(np.diff(starts, append=length), 1)
        grid = np.add.reduceat(grid, starts, axis, np.float64) / np.expand_dims(sizes, 1 - axis)
    return grid


class MeleeEnv(GameEnv[Observation, np.int64]):
    """Gathering, building, training and fighting, on a melee map of the bundled game or of retail data.

    `action_names` lists the actions, which follow from the tech tree of the agent's race. The environment picks the
    worker, the site and a spell's target. An action is unmasked exactly when the game would take its order, and one
    that is masked counts as "wait". The reward is 1 for a victory and -1 for a defeat.

    The observation has "player" (PLAYER_FEATURES), "counts" (finished and under way, for each action that makes
    something), "planes" (PLANES, indexed by [plane, y, x]) and "units" (UNIT_FEATURES, the player's own first).
    """

    PLAYER_FEATURES: ClassVar = ("gold", "lumber", "food_used", "food_cap", "hour", "minutes", "idle_workers")
    PLANES: ClassVar = (
        "walkable",
        "fog",
        "own",
        "own_buildings",
        "allies",
        "enemies",
        "enemy_buildings",
        "creeps",
        "mines",
    )
    UNIT_FEATURES: ClassVar = (
        "is_present",
        "type_index",
        "x",
        "y",
        "life",
        "max_life",
        "mana",
        "level",
        "damage",
        "is_own",
        "is_enemy",
        "is_building",
        "is_remembered",
        "is_idle",
    )

    def __init__(
        self,
        content: Content | Path = "two-fords",
        *,
        slot: int = 0,
        players: Mapping[int, Seat | str] | None = None,
        step_seconds: float = 1,
        max_seconds: float = 1800,
        max_units: int = 256,
        render_mode: str | None = None,
    ) -> None:
        seats = {slot: "user:human", int(slot == 0): "normal:undead"} if players is None else players
        super().__init__(content, slot, seats, step_seconds, max_seconds, render_mode)
        self._max_units = _arguments.whole(max_units, "max_units", 1, 65536)
        first = self._new_player(1)
        seat = seats.get(slot)
        race = seat.race if isinstance(seat, Seat) else (seat or "").partition(":")[2]
        if not race or race == "random":
            raise ValueError(f"the actions follow from the agent's race, so players[{slot}] must name one")
        units = first.units()
        self._plays = list_plays(self.content, set(units["type"][units["owner"] == slot].tolist()))
        self.action_names = tuple(play.name for play in self._plays)
        self._made = [play for play in self._plays if play.verb in ("train", "build", "upgrade", "research")]
        self.count_names = tuple(play.name for play in self._made)
        types = self.content.types
        self._type_indexes = {int(types["code"][i]): int(i) for i in np.flatnonzero(types["kind"] == TypeKind.UNIT)}
        self.action_space = spaces.Discrete(len(self._plays))
        self.observation_space = spaces.Dict(
            {
                "player": spaces.Box(-_MOST, _MOST, (len(self.PLAYER_FEATURES),), np.float32),
                "counts": spaces.Box(0, _MOST, (len(self._made), 2), np.float32),
                "planes": spaces.Box(0, 255, (len(self.PLANES), _SIDE, _SIDE), np.uint8),
                "units": spaces.Box(-_MOST, _MOST, (self._max_units, len(self.UNIT_FEATURES)), np.float32),
            }
        )

    def _shares(self, units: Table) -> tuple[npt.NDArray[Any], npt.NDArray[Any]]:
        """How far across the map, and how far up."""
        info = self.content.map
        return (units["x"] - info.left) / (info.right - info.left), (units["y"] - info.bottom) / (
            info.top - info.bottom
        )

    def _planes(self, units: Table) -> npt.NDArray[np.uint8]:
        planes = np.zeros((len(self.PLANES), _SIDE, _SIDE))
        planes[0] = 255 * _shrink(self.player.cells() & int(Cell.NO_WALK | Cell.UNEXPLORED) == 0)
        planes[1] = 127.5 * _shrink(self.player.tiles()["fog"])
        columns, rows = ((share * _SIDE).astype(int).clip(0, _SIDE - 1) for share in self._shares(units))
        for plane, (flags, without) in zip(planes[2:], _MARKS, strict=True):
            is_marked = units["flags"] & int(flags | without) == int(flags)
            np.add.at(plane, (rows[is_marked], columns[is_marked]), 1)
        return planes.clip(0, 255).astype(np.uint8)

    def _unit_rows(self, units: Table) -> npt.NDArray[np.float32]:
        # When there are too many, bystanders are the ones left out.
        order = np.lexsort((units["flags"] & UnitFlag.NEUTRAL != 0, units["flags"] & UnitFlag.OWN == 0))
        units = units[order[: self._max_units]]
        flags = (UnitFlag.OWN, UnitFlag.ENEMY, UnitFlag.BUILDING, UnitFlag.REMEMBERED, UnitFlag.IDLE)
        columns = [
            np.ones(len(units)),
            [self._type_indexes[code] for code in units["type"].tolist()],
            *(2 * share - 1 for share in self._shares(units)),
            *(units[field] for field in ("life", "max_life", "mana", "level", "damage")),
            *(units["flags"] & flag != 0 for flag in flags),
        ]
        rows = np.zeros((self._max_units, len(self.UNIT_FEATURES)), np.float32)
        rows[: len(units)] = np.array(columns).T.clip(-_MOST, _MOST)
        return rows

    def _counts(self, own: Table) -> npt.NDArray[np.float32]:
        codes = np.array([play.number for play in self._made], np.uint32)[:, None]
        research, is_site = self.player.research(), own["flags"] & UnitFlag.UNFINISHED != 0
        finished = (own["type"][~is_site] == codes).sum(1) + (research["type"] == codes) @ research["level"]
        under_way = (np.concatenate([own["type"][is_site], self.player.jobs()["type"], own["order"]]) == codes).sum(1)
        return np.stack([finished, under_way], 1).astype(np.float32)

    def _observe(self, status: Status) -> tuple[Observation, dict[str, Any]]:
        units, seconds = self.player.units(), status.steps / self.player.game.STEPS_PER_SECOND
        self._commander.look(units, seconds)
        self._orders = [self._commander.find_order(play) for play in self._plays]
        own = units[units["flags"] & UnitFlag.OWN != 0]
        idle_worker = UnitFlag.WORKER | UnitFlag.IDLE
        player = (
            status.gold,
            status.lumber,
            status.food_used,
            status.food_cap,
            status.hour,
            seconds / 60,
            np.count_nonzero(own["flags"] & idle_worker == idle_worker),
        )
        observation: Observation = {
            "player": np.array(player, np.float32),
            "counts": self._counts(own),
            "planes": self._planes(units),
            "units": self._unit_rows(units),
        }
        return observation, {"action_mask": self.action_masks().astype(np.int8), "outcome": status.outcome}

    def action_masks(self) -> npt.NDArray[np.bool_]:
        self.player  # noqa: B018
        return np.array([True] + [order is not None for order in self._orders[1:]])

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        self._commander = Commander(self._begin(seed, options))
        return self._observe(self.player.status())

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        player = self.player
        index = _arguments.whole(action, "an action", 0, len(self._plays) - 1)
        refusal = None
        if order := self._orders[index]:
            refusal = player.order(order.units, order.number, target=order.target, point=order.point)
            if self._plays[index].verb == "build":
                self._commander.surveyor.forget()
        player.game.step(self._steps)
        status = player.status()
        observation, info = self._observe(status)
        info["was_taken"] = index == 0 or (order is not None and not refusal)
        is_over = status.is_over or status.outcome != Outcome.UNDECIDED
        is_late = not is_over and status.steps >= self._last_step
        return observation, OUTCOME_REWARDS.get(status.outcome, 0.0), is_over, is_late, info
