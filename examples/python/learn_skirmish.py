"""Learns the four-against-four skirmish by policy gradient, starting from the random policy, and plots the curve.

Each unit scores each of its actions by the same few weights, and draws one by softmax. It needs only NumPy and
Gymnasium, and Matplotlib for the plot.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
import numpy.typing as npt

from warkeep import Outcome
from warkeep.envs import SkirmishEnv

Floats = npt.NDArray[np.float64]

FEATURES = (
    "go on",
    "go on, with a target",
    "hold",
    "move",
    "move away",
    "move away when hurt",
    "attack",
    "attack: its life",
    "attack: its distance",
    "attack: in range",
    "attack: a bowman",
    "attack: my target",
    "attack: friends' target",
)
DIRECTIONS = np.array([1j, 1, -1j, -1])
EPISODES_PER_ROUND, LEARNING_RATE = 16, 0.1
# A swing takes about half a second, so random orders at a quicker pace land no blow to learn from.
STEP_SECONDS = 1
TEST_SEED = 1_000_000


class Episode(NamedTuple):
    has_won: bool
    rewards: list[float]
    gradients: list[Floats]  # of the log-probability of each step's actions


def describe_actions(env: SkirmishEnv, observation: npt.NDArray[np.float32]) -> Floats:
    """FEATURES, indexed by [unit, action, feature]."""
    count, info = env.unit_count, env.content.map
    is_present, x, y, life, reach, _, _, target = observation.T
    # In thousands of world units, as the range is.
    place = (x * (info.right - info.left) + 1j * y * (info.top - info.bottom)) / 2000
    apart = place[:count, None] - place[count:]
    distance = np.abs(apart) + 1e-6
    aims_at = np.round(target[:count, None] * env.foe_count) == np.arange(1, env.foe_count + 1)
    away = (apart / distance**2 * is_present[count:]).sum(1)
    leaves = (np.exp(1j * np.angle(away))[:, None] * DIRECTIONS.conj()).real

    features = np.zeros((count, env.FIRST_ATTACK + env.foe_count, len(FEATURES)))
    moves, attacks = features[:, env.FIRST_MOVE : env.FIRST_ATTACK], features[:, env.FIRST_ATTACK :]
    features[:, env.GO_ON, 0], features[:, env.GO_ON, 1], features[:, env.HOLD, 2] = 1, aims_at.any(1), 1
    moves[..., 3], moves[..., 4], moves[..., 5] = 1, leaves, leaves * (1 - life[:count, None])
    attacks[..., 6], attacks[..., 7], attacks[..., 8] = 1, life[count:], 2 * distance
    attacks[..., 9], attacks[..., 10] = distance < reach[:count, None] + 0.07, reach[count:] > 0.2
    attacks[..., 11], attacks[..., 12] = aims_at, (aims_at.sum(0) - aims_at) / 2
    return features


def play(env: SkirmishEnv, weights: Floats, seed: int) -> Episode:
    random = np.random.default_rng([seed, 1])
    observation, info = env.reset(seed=seed)
    rewards, gradients, is_over, is_late = [], [], False, False
    while not (is_over or is_late):
        features = describe_actions(env, observation)
        scores = np.where(info["action_mask"], features @ weights, -np.inf)
        chances = np.exp(scores - scores.max(1, keepdims=True))
        chances /= chances.sum(1, keepdims=True)
        action = (scores + random.gumbel(size=scores.shape)).argmax(1)
        chances[np.arange(len(action)), action] -= 1
        gradients.append(-chances.ravel() @ features.reshape(-1, len(FEATURES)))
        observation, reward, is_over, is_late, info = env.step(action)
        # Running away until the time is up is no better than losing.
        rewards.append(reward - is_late)
    return Episode(info["outcome"] == Outcome.VICTORY, rewards, gradients)


def policy_gradient(episodes: list[Episode]) -> Floats:
    """REINFORCE, with the round's mean return at each step as the baseline."""
    length = max(len(episode.rewards) for episode in episodes)
    returns, gradients = np.zeros((len(episodes), length + 1)), np.zeros((len(episodes), length, len(FEATURES)))
    is_played = np.zeros((len(episodes), length))
    for i, episode in enumerate(episodes):
        steps = len(episode.rewards)
        returns[i, :steps], gradients[i, :steps], is_played[i, :steps] = episode.rewards, episode.gradients, 1
    for step in reversed(range(length)):
        returns[:, step] += returns[:, step + 1]
    advantages = returns[:, :length] - returns[:, :length].sum(0) / is_played.sum(0)
    return np.asarray(np.einsum("es,esf->f", advantages, gradients), np.float64)


def train(env: SkirmishEnv, rounds: int, seed: int = 0) -> tuple[Floats, Floats]:
    """The weights, by Adam; and each round's share of wins and mean reward."""
    weights, momentum, spread = np.zeros((3, len(FEATURES)))
    curve = np.zeros((rounds, 2))
    seeds = np.random.default_rng(seed).integers(TEST_SEED, size=(rounds, EPISODES_PER_ROUND)).tolist()
    for done in range(1, rounds + 1):
        episodes = [play(env, weights, each) for each in seeds[done - 1]]
        gradient = policy_gradient(episodes)
        momentum = 0.9 * momentum + 0.1 * gradient
        spread = 0.99 * spread + 0.01 * gradient**2
        weights = weights + LEARNING_RATE * momentum / (1 - 0.9**done) / (np.sqrt(spread / (1 - 0.99**done)) + 1e-8)
        curve[done - 1] = np.mean([(episode.has_won, sum(episode.rewards)) for episode in episodes], 0)
        if done % 20 == 0:
            print(f"{done * EPISODES_PER_ROUND:6} episodes: won {curve[done - 20 : done, 0].mean():.0%}", flush=True)
    return weights, curve


def evaluate(env: SkirmishEnv, weights: Floats, games: int) -> Floats:
    """The share of wins and the mean reward, on seeds that training never meets."""
    episodes = [play(env, weights, TEST_SEED + game) for game in range(games)]
    return np.asarray(np.mean([(episode.has_won, sum(episode.rewards)) for episode in episodes], 0), np.float64)


def plot(curve: Floats, baseline: Floats, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure((9, 3.4), layout="constrained")
    episodes = np.arange(1, len(curve) + 1) * EPISODES_PER_ROUND
    for i, (axes, title) in enumerate(zip(figure.subplots(1, 2), ("Share of games won", "Mean reward"), strict=True)):
        smooth = [curve[max(0, end - 10) : end, i].mean() for end in range(1, len(curve) + 1)]
        axes.plot(episodes, curve[:, i], color="tab:blue", alpha=0.25, linewidth=0.8)
        axes.plot(episodes, smooth, color="tab:blue", label="learning (mean of 10 rounds)")
        axes.axhline(baseline[i], color="tab:red", linestyle="--", label="random policy")
        axes.set(title=title, xlabel="episodes")
    axes.legend(loc="center right")
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200, help=f"of {EPISODES_PER_ROUND} episodes each")
    parser.add_argument("--games", type=int, default=200, help="that each policy is tested on")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", type=Path, default=Path("learning.png"))
    arguments = parser.parse_args()
    if min(arguments.rounds, arguments.games) < 1 or arguments.seed < 0:
        parser.error("--rounds and --games must be at least 1, and --seed at least 0")
    if not arguments.plot.parent.is_dir():
        parser.error(f"{arguments.plot.parent}: no such folder")

    env = SkirmishEnv(step_seconds=STEP_SECONDS)
    weights, curve = train(env, arguments.rounds, arguments.seed)
    for name, weight in zip(FEATURES, weights, strict=True):
        print(f"{weight:7.2f}  {name}")
    baseline, learned = (evaluate(env, each, arguments.games) for each in (np.zeros_like(weights), weights))
    print(f"Of {arguments.games} new games, the random policy wins {baseline[0]:.1%} and the learned {learned[0]:.1%}.")
    plot(curve, baseline, arguments.plot)
    print(f"The curve is in {arguments.plot}.")


if __name__ == "__main__":
    main()
