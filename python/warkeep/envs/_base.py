"""What the environments share: a game for each episode, its clock and its picture."""

from collections.abc import Mapping
from typing import Any, TypeVar

import gymnasium
import numpy as np
import numpy.typing as npt

from warkeep import Content, Game, Outcome, Player, Seat, _arguments
from warkeep._arguments import Path
from warkeep.envs._picture import draw

Observation = TypeVar("Observation")
Action = TypeVar("Action")

OUTCOME_REWARDS = {Outcome.VICTORY: 1.0, Outcome.DEFEAT: -1.0}


class GameEnv(gymnasium.Env[Observation, Action]):
    metadata: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        content: Content | Path,
        slot: int,
        players: Mapping[int, Seat | str] | None,
        step_seconds: float,
        max_seconds: float,
        render_mode: str | None,
    ) -> None:
        _arguments.choice(render_mode, "render_mode", (None, "rgb_array"))
        self.render_mode = render_mode
        self.content = content if isinstance(content, Content) else Content(content)
        self._slot, self._players = slot, players
        self._steps = round(_arguments.real(step_seconds, "step_seconds", 0.025, 600) * Game.STEPS_PER_SECOND)
        self._last_step = _arguments.real(max_seconds, "max_seconds", 0.025, 1e7) * Game.STEPS_PER_SECOND
        self.metadata = {**self.metadata, "render_fps": max(1, round(Game.STEPS_PER_SECOND / self._steps))}
        self._player: Player | None = None

    def _new_player(self, seed: int) -> Player:
        return Game(self.content, seed=seed, players=self._players).player(self._slot)

    def _begin(self, seed: int | None, options: dict[str, Any] | None) -> Player:
        if options:
            raise ValueError(f"reset takes no options, not {options!r}")
        super().reset(seed=seed)
        self._player = self._new_player(int(self.np_random.integers(1, 2**63)))
        return self._player

    @property
    def player(self) -> Player:
        """The agent's side of the episode's game, for whatever the observation and the actions leave out."""
        if self._player is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._player

    def render(self) -> npt.NDArray[np.uint8] | None:  # type: ignore[override]
        """What the player knows, from above, with north up."""
        return draw(self.player) if self.render_mode else None

    def close(self) -> None:
        self._player = None
