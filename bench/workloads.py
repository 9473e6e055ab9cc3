"""The command of each workload."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from measuring import Command

HERE = Path(__file__).parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
DATA = Path(os.environ.get("WARKEEP_REFERENCE", CACHE / "warkeep-reference")) / "install"
MAPS = Path(os.environ.get("WARKEEP_CORPUS", "../shared/corpus")) / "maps"
MELEE_MAP = MAPS / "echo-isles-1-30.w3x"
BATTLE = HERE / "battle.j"
CHECKSUMS = dict(map(str.split, (HERE / "scripts/expected.tsv").read_text().splitlines()))


@dataclass(frozen=True)
class Workloads:
    build: Path

    def script(self, name: str) -> Command:
        return [self.build / "warkeep", "run", HERE / f"scripts/{name}.j", "--seconds", "0", "--op-limit", "0"]

    def game(self, path: str | Path, seconds: int, *options: str) -> Command:
        return [self.build / "warkeep", "run", path, "--data", DATA, "--seconds", str(seconds), "--json", *options]

    def melee(self, first: str, second: str, seconds: int = 7200) -> Command:
        return self.game(MELEE_MAP, seconds, "--player", f"0=normal:{first}", "--player", f"1=normal:{second}")

    def mission(self, seconds: int) -> Command:
        return self.game("Maps/Campaign/Human07.w3m", seconds)

    def dota(self, seconds: int) -> Command:
        return self.game(MAPS / "dota-allstars-6-37.w3x", seconds)

    def tower_defence(self) -> Command:
        played = ["--map", str(MAPS / "green-circle-td-3-4.w3x"), "--data", str(DATA), "--json"]
        return [self.build / "warkeep", "test", HERE / "tower-defence.j", *played]

    def steps(self, path: Path, rounds: int) -> Command:
        return [self.build / "bench_steps", DATA, path, "120", str(rounds)]

    def parts(self) -> Command:
        return [self.build / "bench_parts", DATA, MELEE_MAP]

    def large_battle(self, ranks: int, files: int, size: str) -> Path:
        """Writes a map for the battle with other armies."""
        folder = self.build / f"battle-{ranks}-by-{files}"
        folder.mkdir(exist_ok=True)
        script = re.sub(r"RANKS = \d+", f"RANKS = {ranks}", BATTLE.read_text())
        (folder / "war3map.j").write_text(re.sub(r"FILES = \d+", f"FILES = {files}", script))
        (folder / "map.txt").write_text(f"[Map]\nName=Battle\nSize={size}\n[Players]\n0=West\n1=East\n")
        return folder
