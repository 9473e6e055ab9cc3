"""Spreads seeded matches between two computers over Ray's workers, and gathers their win rates.

Every node of a cluster needs the warkeep package, and any map or data at the same path.
"""

import argparse
import os
import site
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import warkeep


class Result(NamedTuple):
    seed: int
    winner: int | None
    seconds: float
    hash: str


def play(content: warkeep.Content, players: Mapping[int, str], seconds: float, seed: int) -> Result:
    game = warkeep.Game(content, seed=seed, players=players)
    game.step(seconds=seconds)
    rows = game.referee.players()
    winners = rows["slot"][rows["outcome"] == warkeep.Outcome.VICTORY].tolist()
    return Result(seed, winners[0] if winners else None, game.seconds, game.hash())


def play_on_ray(
    ray: Any, content: warkeep.Content, players: Mapping[int, str], seconds: float, seeds: Sequence[int]
) -> list[Result]:
    # A Content travels as its name, and each worker loads it once.
    task = ray.remote(play)
    return list(ray.get([task.remote(content, players, seconds, seed) for seed in seeds]))


@contextmanager
def environment(**variables: str) -> Iterator[None]:
    before = os.environ.copy()
    os.environ.update(variables)
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)


@contextmanager
def local_ray(workers: int) -> Iterator[Any]:
    """A Ray that talks to nothing but this machine. Ray must not have been imported yet."""
    with tempfile.TemporaryDirectory(prefix="ray") as home:
        # Even with usage reports off, Ray asks cloud metadata servers where it runs, unless it finds this file.
        Path(home, "ray_bootstrap_config.yaml").write_text("max_workers: 0\n")
        with environment(
            HOME=home,
            PYTHONUSERBASE=site.getuserbase(),
            RAY_USAGE_STATS_ENABLED="0",
            RAY_ACCEL_ENV_VAR_OVERRIDE_ON_ZERO="0",
            # On any system, this makes it take the loopback address and not look for a route to the outside.
            RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",
        ):
            import ray

            if ray._private.ray_constants.ENABLE_RAY_CLUSTER:
                raise RuntimeError("Ray was imported before it could be kept to loopback")
            ray.init(
                "local",
                num_cpus=workers,
                num_gpus=0,
                resources={"TPU": 0},
                include_dashboard=False,
                object_store_memory=100 << 20,
                _temp_dir=home,
            )
            try:
                yield ray
            finally:
                ray.shutdown()


@contextmanager
def cluster_ray(address: str) -> Iterator[Any]:
    import ray

    with ray.init(address):
        yield ray


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--map", default="two-fords")
    parser.add_argument("--data", action="append", help="game data, in place of the bundled game")
    parser.add_argument("--players", nargs=2, default=["normal:human", "normal:undead"], metavar="WHO:RACE")
    parser.add_argument("--games", type=int, default=20, help="with the seeds from 1")
    parser.add_argument("--seconds", type=float, default=1800, help="after which a game is undecided")
    parser.add_argument("--address", help="of a running cluster; without it, a Ray is started on this machine")
    parser.add_argument("--workers", type=int, default=os.cpu_count(), help="of that local Ray")
    arguments = parser.parse_args()
    players = dict(enumerate(arguments.players))
    try:
        content = warkeep.Content(arguments.map, data=arguments.data)
        warkeep.Game(content, players=players)
    except (ValueError, warkeep.WarkeepError) as error:
        parser.error(str(error))
    if min(arguments.games, arguments.workers) < 1:
        parser.error("--games and --workers must be at least 1")

    with cluster_ray(arguments.address) if arguments.address else local_ray(arguments.workers) as ray:
        results = play_on_ray(ray, content, players, arguments.seconds, range(1, arguments.games + 1))
    for result in results:
        print(f"seed {result.seed}: winner {result.winner} after {result.seconds:.0f} s, hash {result.hash}")
    wins = Counter(result.winner for result in results)
    for slot, name in (*players.items(), (None, "undecided")):
        print(f"{name}: {wins[slot]} of {len(results)} ({wins[slot] / len(results):.0%})")


if __name__ == "__main__":
    main()
