"""Times quarter-second steps of the four-against-four skirmish, in CPU time of one thread.

usage: bots.py [SECONDS]
"""

import sys
import time
from collections.abc import Callable

import numpy as np

import warkeep
from warkeep.envs import MeleeEnv, SkirmishEnv

TARGET = 10_000


def rate(work: Callable[[], int], seconds: float) -> float:
    """`work` gives how many times it did its thing."""
    count, started = 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        count += work()
    return count / spent


def play_episode(env: SkirmishEnv, choose: Callable[[np.ndarray, int], np.ndarray]) -> int:
    observation, _ = env.reset()
    steps, is_over, is_late = 0, False, False
    while not (is_over or is_late):
        observation, _, is_over, is_late, _ = env.step(choose(observation, steps))
        steps += 1
    return steps


def play_bare(content: warkeep.Content) -> int:
    game = warkeep.Game(content, players={0: "normal", 1: "normal"})
    player, steps = game.player(0), 0
    while game.step(10):
        player.units(), player.events(), player.status()
        steps += 1
    return steps


def play_melee(env: MeleeEnv) -> int:
    _, info = env.reset()
    for _ in range(300):
        *_, info = env.step(env.action_space.sample(info["action_mask"]))
    return 300


def main() -> int:
    seconds = float(sys.argv[1]) if len(sys.argv) > 1 else 3
    env, melee = SkirmishEnv(), MeleeEnv()
    env.reset(seed=1)
    melee.reset(seed=1)
    drawn = np.random.default_rng(1).integers(0, env.FIRST_ATTACK + env.foe_count, (1024, env.unit_count))
    volleys = [np.full(env.unit_count, env.FIRST_ATTACK + foe) for foe in range(env.foe_count)]
    middle = warkeep.Game(env.content)
    middle.step(seconds=10)

    def first_foe(observation: np.ndarray, _: int) -> np.ndarray:
        return volleys[int(observation[env.unit_count :, 0].argmax())]

    skirmishes = {
        "Skirmish-v0, all attack one foe": rate(lambda: play_episode(env, first_foe), seconds),
        "Skirmish-v0, random orders": rate(lambda: play_episode(env, lambda _, step: drawn[step]), seconds),
        "Game.step with units, events and status": rate(lambda: play_bare(env.content), seconds),
    }
    others = {
        "Game.clone in mid-fight": rate(lambda: bool(middle.clone()), seconds),
        "Melee-v0, steps of one second": rate(lambda: play_melee(melee), seconds),
    }
    for name, figure in (skirmishes | others).items():
        print(f"{name:42}{figure:9,.0f} a second")
    if min(skirmishes.values()) < TARGET:
        print(f"A skirmish is under the target of {TARGET:,} steps a second.")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
