"""Times every workload, and prints one table with the targets.

Times depend on what else the machine is doing, so a miss is marked and does not fail; instructions.py is the guard.

usage: table.py BUILD_FOLDER
"""

import json
import statistics
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from measuring import BenchError, Command, Run, best_of, run
from workloads import BATTLE, CHECKSUMS, DATA, HERE, MAPS, Workloads

# The targets are for a machine on which Lua takes this long.
YARDSTICK: Command = ["lua5.4", HERE / "scripts/fib.lua"]
YARDSTICK_SECONDS = 0.55
ROUNDS = 5
LARGE_BATTLES = [(20, 500, "128,480"), (63, 159, "192,192")]


@dataclass(frozen=True)
class Row:
    workload: str
    measured: str
    value: float
    unit: str
    least: float | None = None
    most: float | None = None

    def is_met(self) -> bool:
        return (self.least is None or self.value >= self.least) and (self.most is None or self.value <= self.most)

    def __str__(self) -> str:
        target = f"≥ {self.least:,g}" if self.most is None else f"≤ {self.most:,g}"
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:#.3g}"
        cells = [self.workload, self.measured, value + self.unit, target + self.unit, "yes" if self.is_met() else "NO"]
        return f"| {' | '.join(cells)} |"


def beside_yardstick(command: Command, rounds: int = ROUNDS) -> tuple[Run, float]:
    """Also gives what its times must be multiplied by."""
    own, lua = best_of(rounds, command, YARDSTICK)
    return own, YARDSTICK_SECONDS / lua.seconds


def game_row(workload: str, command: Command, target: float) -> Row:
    own, scale = beside_yardstick(command)
    report = json.loads(own.output)
    if report["script_errors"]:
        raise BenchError(f"{workload}: {report['script_errors'][0]['message']}")
    played = report["tests"][0]["seconds"] if "tests" in report else report["seconds"]
    measured = f"{played:,.0f} s in {own.seconds:.2f} s: {played / own.seconds:,.0f}×"
    return Row(workload, measured, played / (own.seconds * scale), "×", least=target)


def time_row(workload: str, milliseconds: float, scale: float, target: float) -> Row:
    return Row(workload, f"{milliseconds:#.3g} ms".replace(". ", " "), milliseconds * scale, " ms", most=target)


def script_rows(workloads: Workloads) -> Iterator[Row]:
    ratios = []
    for name, checksum in CHECKSUMS.items():
        twin = HERE / f"scripts/{name}.lua"
        own, lua, luajit = best_of(ROUNDS, workloads.script(name), ["lua5.4", twin], ["luajit", "-joff", twin])
        if {one.output.strip() for one in (own, lua, luajit)} != {checksum}:
            raise BenchError(f"{name} printed the wrong checksum")
        measured = f"{own.seconds:.3f} s; lua5.4 {lua.seconds:.3f} s; `luajit -joff` {luajit.seconds:.3f} s"
        ratio, pays_for_retail_reals = lua.seconds / own.seconds, name == "mandelbrot"
        yield Row(f"Script `{name}`", measured, ratio, "× Lua", least=0.4 if pays_for_retail_reals else 1)
        if not pays_for_retail_reals:
            ratios.append(ratio)
    yield Row("Geometric mean, without `mandelbrot`", "", statistics.geometric_mean(ratios), "× Lua", least=1.5)


def battle_rows(workloads: Workloads) -> Iterator[Row]:
    yield game_row("Battle of 2,000 units", workloads.game(BATTLE, 120), 50)
    steps, scale = beside_yardstick(workloads.steps(BATTLE, 2), 2)
    yield time_row("Its slowest step", steps.figures()["slowest"], scale, 10)
    for ranks, files, size in LARGE_BATTLES:
        small, large = best_of(
            2, workloads.steps(BATTLE, 1), workloads.steps(workloads.large_battle(ranks, files, size), 1)
        )
        cost, usual = large.figures()["mean"], small.figures()["mean"]
        workload = f"20,000 units, each side {ranks} deep"
        yield Row(f"{workload}: a step", f"{cost:.2f} ms against {usual:.2f} ms", cost / usual, "×", most=15)
        memory = f"{large.megabytes:.0f} MB against {small.megabytes:.0f} MB"
        yield Row(f"{workload}: memory", memory, large.megabytes / small.megabytes, "×", most=12)


def retail_rows(workloads: Workloads) -> Iterator[Row]:
    yield game_row("Human07, with AI waves", workloads.mission(1200), 1000)
    start, scale = beside_yardstick(workloads.mission(0))
    yield time_row("From process start to the end of Human07's `main`", start.seconds * 1000, scale, 250)
    yield Row("Its memory", f"{start.megabytes:.0f} MB", start.megabytes, " MB", most=100)
    yield from battle_rows(workloads)


def corpus_rows(workloads: Workloads) -> Iterator[Row]:
    for first, second in ("human", "orc"), ("undead", "nightelf"):
        yield game_row(f"Melee on Echo Isles, {first} against {second}", workloads.melee(first, second), 1000)
    yield game_row("DotA Allstars 6.37, with waves", workloads.dota(1200), 200)
    yield game_row("Green Circle TD, with waves and 320 towers", workloads.tower_defence(), 200)
    parts, scale = beside_yardstick(workloads.parts(), 2)
    figures = parts.figures()
    yield time_row("Compiling `common.j` and `Blizzard.j`", figures["compile"], scale, 20)
    yield time_row("A new melee game from loaded content", figures["new-game"], scale, 10)
    yield time_row("Cloning it after 12 minutes", figures["clone"], scale, 1)


def main(build: Path) -> None:
    print(f"lua5.4 runs fib.lua in {run(YARDSTICK).seconds:.2f} s.\n")
    print(f"| Workload | Measured | At {YARDSTICK_SECONDS} s for fib.lua | Target | Met |\n|---|---|---|---|---|")
    for rows, needs in (retail_rows, [DATA]), (corpus_rows, [DATA, MAPS]), (script_rows, []):
        absent = [str(folder) for folder in needs if not folder.is_dir()]
        if absent:
            print(f"bench: skipping the workloads that need {' and '.join(absent)}", file=sys.stderr)
            continue
        for row in rows(Workloads(build)):
            print(row, flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        main(Path(sys.argv[1]))
    except BenchError as error:
        sys.exit(f"bench: {error}")
