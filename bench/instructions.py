"""Counts each workload's instructions, and fails when one needs a twentieth more than instructions.tsv records.

Unlike times, the counts do not depend on what else the machine is doing. They do depend on the compiler and the kind of
processor, so others than the recorded ones are only shown.

usage: instructions.py BUILD_FOLDER [--record]
"""

import platform
import re
import sys
from pathlib import Path

from measuring import BenchError, Command, count_instructions
from workloads import BATTLE, CHECKSUMS, DATA, HERE, MAPS, Workloads

RECORD = HERE / "instructions.tsv"
TOLERANCE = 1.05


def toolchain(build: Path) -> str:
    settings = next(build.glob("CMakeFiles/*/CMakeCCompiler.cmake")).read_text()
    compiler = re.findall(r'set\(CMAKE_C_COMPILER_(?:ID|VERSION) "([^".]*)', settings)
    return " ".join([*compiler, platform.machine()])


def commands(workloads: Workloads) -> dict[str, Command]:
    found = {name: workloads.script(name) for name in CHECKSUMS}
    found["bundled"] = [workloads.build / "warkeep", "run", "--seconds", "600"]
    if DATA.is_dir():
        found |= {
            "start": workloads.mission(0),
            "mission": workloads.mission(600),
            "battle": workloads.game(BATTLE, 40),
        }
    if DATA.is_dir() and MAPS.is_dir():
        found |= {"melee": workloads.melee("human", "orc", 900), "dota": workloads.dota(600)}
        found |= {"tower-defence": workloads.tower_defence()}
    return found


def main(build: Path, records: bool) -> None:
    heading, *lines = RECORD.read_text().splitlines()
    recorded = {name: int(count) for name, count in map(str.split, lines)}
    is_comparable, counts, grown = heading == toolchain(build), {}, []
    print(f"\n| Workload | Million instructions | Recorded for {heading} |\n|---|---|---|")
    for name, command in commands(Workloads(build)).items():
        counts[name] = count_instructions(command) // 10**6
        print(f"| {name} | {counts[name]:,} | {recorded.get(name, 0):,} |", flush=True)
        if is_comparable and counts[name] > recorded.get(name, 0) * TOLERANCE:
            grown.append(name)
    if records:
        kept = (recorded if is_comparable else {}) | counts
        RECORD.write_text(toolchain(build) + "\n" + "".join(f"{name}\t{count}\n" for name, count in kept.items()))
    elif grown:
        raise BenchError(f"more instructions than recorded for {', '.join(grown)}")


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[2:] not in ([], ["--record"]):
        sys.exit(__doc__)
    try:
        main(Path(sys.argv[1]), len(sys.argv) > 2)
    except BenchError as error:
        sys.exit(f"bench: {error}")
