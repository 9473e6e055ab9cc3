"""A small fight, in which the agent orders each of its units."""

from collections.abc import Mapping
from typing import Any, ClassVar, Final

import numpy as np
import numpy.typing as npt
from gymnasium import spaces

from warkeep import Aim, Content, Outcome, Player, Seat, UnitFlag, _tables, order_id
from warkeep._arguments import Path
from warkeep.envs._base import OUTCOME_REWARDS, GameEnv

Observation = npt.NDArray[np.float32]
Action = npt.NDArray[np.integer[Any]]

_ATTACK, _MOVE, _HOLD = order_id("attack"), order_id("move"), order_id("holdposition")
_AT_POINT, _AT_TARGET = int(Aim.POINT), int(Aim.TARGET)
_STRIDE = 256
_DIRECTIONS = ((0, _STRIDE), (_STRIDE, 0), (0, -_STRIDE), (-_STRIDE, 0))
_LONGEST_RANGE, _LONGEST_WAIT = 1000, 3
_ATTACKING, _REMEMBERED = int(UnitFlag.ATTACKING), int(UnitFlag.REMEMBERED)


# With so few units, plain tuples are several times as fast as NumPy.
_FIGHTER = _tables.unpacker(_tables.UNITS, "id flags x y life max_life range order target attack_wait")
_ID_AND_LIFE = _tables.unpacker(_tables.UNITS, "id life")
_Fighter = tuple[int, int, float, float, float, float, float, int, int, float]
_ID: Final = 0
_FLAGS: Final = 1
_X: Final = 2
_Y: Final = 3
_LIFE: Final = 4
_ORDER: Final = 7
_TARGET: Final = 8


def _find_sides(player: Player) -> tuple[list[int], list[int]]:
    """The ids of the player's units, and of those of enemy players."""
    units, players = player.game.referee.units(), player.players()
    foes = players["slot"][players["is_ally"] == 0].tolist()
    owned = list(zip(units["id"].tolist(), units["owner"].tolist(), strict=True))
    return [unit for unit, owner in owned if owner == player.slot], [unit for unit, owner in owned if owner in foes]


class SkirmishEnv(GameEnv[Observation, Action]):
    """The units that the player starts with against those that enemy players start with.

    The observation has a row of FEATURES for each own unit and then for each foe, all zero for one that is dead or
    out of sight. The action has a number for each own unit: GO_ON, HOLD, one of the four from FIRST_MOVE (north, east,
    south and west), or FIRST_ATTACK plus a foe's index. One that is masked counts as GO_ON.

    The reward is the share of life that the foes lost in the step, less that which the own units lost; and at the end
    1 for a victory or -1 for a defeat.
    """

    FEATURES: ClassVar = ("is_present", "x", "y", "life", "range", "attack_wait", "is_attacking", "target")
    GO_ON, HOLD, FIRST_MOVE, FIRST_ATTACK = 0, 1, 2, 6

    def __init__(
        self,
        content: Content | Path = "wardens-yard",
        *,
        slot: int = 0,
        players: Mapping[int, Seat | str] | None = None,
        step_seconds: float = 0.25,
        max_seconds: float = 120,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(content, slot, players, step_seconds, max_seconds, render_mode)
        self.unit_count, self.foe_count = map(len, _find_sides(self._new_player(1)))
        if not self.unit_count or not self.foe_count:
            raise ValueError(f"{self.content.map.name}: a skirmish needs units of player {slot} and of an enemy")
        self._choices = self.FIRST_ATTACK + self.foe_count
        self.observation_space = spaces.Box(-1, 1, (self.unit_count + self.foe_count, len(self.FEATURES)), np.float32)
        self.action_space = spaces.MultiDiscrete([self._choices] * self.unit_count)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        own, foes = _find_sides(self._begin(seed, options))
        # Another seed may give a map more units, or fewer.
        self._ids = (own + [0] * self.unit_count)[: self.unit_count] + (foes + [0] * self.foe_count)[: self.foe_count]
        self._target_features = {
            foe: (i + 1) / self.foe_count for i, foe in enumerate(self._ids[self.unit_count :]) if foe
        }
        self._standing = set(self._ids)
        self._presence: list[bool] = []
        self._look()
        self._first_lives = self._lives
        return self._observe(), self._info(Outcome.UNDECIDED)

    def _look(self) -> None:
        rows = _FIGHTER.iter_unpack(self.player.units().tobytes())
        seen: dict[int, _Fighter] = {row[_ID]: row for row in rows if not row[_FLAGS] & _REMEMBERED}
        self._fighters = fighters = list(map(seen.get, self._ids))
        lives = [fighter[_LIFE] if fighter else 0.0 for fighter in fighters]
        if unseen := self._standing.difference(seen):
            # Only the reward knows the life of a foe under the fog.
            living = dict(_ID_AND_LIFE.iter_unpack(self.player.game.referee.units().tobytes()))
            self._standing -= unseen.difference(living)
            lives = [living.get(unit, 0.0) for unit in self._ids]
        self._lives = sum(lives[: self.unit_count]), sum(lives[self.unit_count :])
        presence = list(map(bool, fighters))
        if presence != self._presence:
            self._presence = presence
            self._mask = np.outer(
                presence[: self.unit_count], [True] * self.FIRST_ATTACK + presence[self.unit_count :]
            ).astype(np.int8)
            self._mask[:, self.GO_ON] = 1

    def _observe(self) -> Observation:
        info = self.content.map
        left, bottom = info.left, info.bottom
        across, up = 2 / (info.right - left), 2 / (info.top - bottom)
        features: list[float] = []
        for fighter in self._fighters:
            if fighter is None:
                features += (0.0,) * len(self.FEATURES)
                continue
            _, flags, x, y, life, max_life, reach, _, target, wait = fighter
            features += (
                1.0,
                (x - left) * across - 1,
                (y - bottom) * up - 1,
                life / max_life,
                reach / _LONGEST_RANGE if reach < _LONGEST_RANGE else 1.0,
                wait / _LONGEST_WAIT if wait < _LONGEST_WAIT else 1.0,
                1.0 if flags & _ATTACKING else 0.0,
                self._target_features.get(target, 0.0),
            )
        return np.array(features, np.float32).reshape(len(self._fighters), -1)

    def _info(self, outcome: Outcome) -> dict[str, Any]:
        return {"action_mask": tuple(self._mask.copy()), "outcome": outcome}

    def action_masks(self) -> npt.NDArray[np.bool_]:
        """The mask of each unit, end to end."""
        self.player  # noqa: B018
        return self._mask.astype(np.bool_).ravel()

    def _command(self, player: Player, fighter: _Fighter, choice: int) -> None:
        if choice >= self.FIRST_ATTACK:
            foe = self._fighters[self.unit_count + choice - self.FIRST_ATTACK]
            # The same order again would cut its swing short.
            if foe and (fighter[_TARGET] != foe[_ID] or fighter[_ORDER] != _ATTACK):
                player._order_one(fighter[_ID], _ATTACK, _AT_TARGET, 0, 0, foe[_ID])
        elif choice >= self.FIRST_MOVE:
            east, north = _DIRECTIONS[choice - self.FIRST_MOVE]
            player._order_one(fighter[_ID], _MOVE, _AT_POINT, fighter[_X] + east, fighter[_Y] + north)
        elif choice == self.HOLD:
            player._order_one(fighter[_ID], _HOLD)

    def _check_action(self, action: npt.ArrayLike) -> list[int]:
        array = np.asarray(action)
        choices: list[int] = array.tolist()
        if (
            array.shape != (self.unit_count,)
            or array.dtype.kind not in "iu"
            or min(choices) < 0
            or max(choices) >= self._choices
        ):
            raise ValueError(
                f"an action is {self.unit_count} whole numbers from 0 to {self._choices - 1}, not {action!r}"
            )
        return choices

    def step(self, action: npt.ArrayLike) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        player = self.player
        for choice, fighter in zip(self._check_action(action), self._fighters, strict=False):
            if choice and fighter:
                self._command(player, fighter, choice)
        player.game.step(self._steps)
        own_before, foes_before = self._lives
        self._look()
        (own, foes), (first_own, first_foes) = self._lives, self._first_lives
        status = player.status()
        outcome = status.outcome or (Outcome.DEFEAT if not own else Outcome.UNDECIDED if foes else Outcome.VICTORY)
        reward = (foes_before - foes) / (first_foes or 1) - (own_before - own) / (first_own or 1)
        is_over = bool(outcome) or status.is_over
        is_late = not is_over and status.steps >= self._last_step
        return self._observe(), reward + OUTCOME_REWARDS.get(outcome, 0.0), is_over, is_late, self._info(outcome)
