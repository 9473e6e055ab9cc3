"""Runs programs, and reports the CPU time, memory and instructions that they take."""

import os
import re
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


class BenchError(Exception):
    """A workload did not do its job, so its time means nothing."""


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    output: str

    def figures(self) -> dict[str, float]:
        """The output's lines of a name and a number."""
        return {name: float(value) for name, value in map(str.split, self.output.splitlines())}


def run(command: Command) -> Run:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(command, stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise BenchError(f"{' '.join(map(str, command))} failed:\n{errors.read() or output.read()}")
        return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output.read())


def best_of(rounds: int, *commands: Command) -> list[Run]:
    """The fastest run of each. They take turns, so that a slow spell of the machine hits all alike."""
    turns = [[run(command) for command in commands] for _ in range(rounds)]
    return [min(runs, key=lambda one: one.seconds) for runs in zip(*turns, strict=True)]


def count_instructions(command: Command) -> int:
    with tempfile.TemporaryDirectory() as folder:
        counts = Path(folder, "counts")
        run(["valgrind", "--tool=cachegrind", "--cache-sim=no", f"--cachegrind-out-file={counts}", *command])
        summary = re.search(r"^summary: (\d+)", counts.read_text(), re.MULTILINE)
    if not summary:
        raise BenchError("valgrind gave no count")
    return int(summary[1])
