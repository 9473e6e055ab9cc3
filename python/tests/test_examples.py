import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import learn_skirmish
import ray_matches
import warkeep
from warkeep.envs import SkirmishEnv


def test_a_little_learning_earns_more_than_the_random_policy(tmp_path):
    env = SkirmishEnv(step_seconds=learn_skirmish.STEP_SECONDS)
    weights, curve = learn_skirmish.train(env, rounds=16)
    baseline, learned = (learn_skirmish.evaluate(env, each, 16) for each in (np.zeros_like(weights), weights))
    assert learned[1] > baseline[1] + 0.1
    learn_skirmish.plot(curve, baseline, tmp_path / "curve.png")
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")


def test_the_manuals_examples_run(capsys):
    page = (Path(__file__).parents[2] / "docs/python.md").read_text()
    examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    for example in examples:
        exec(example, {})
    assert len(examples) == 2
    assert capsys.readouterr().out.endswith("DEFEAT\n")


@pytest.mark.ray
def test_matches_on_ray_end_as_they_do_in_one_process():
    players = {0: "insane:human", 1: "easy:undead"}
    command = [sys.executable, ray_matches.__file__, "--games", "4", "--workers", "2", "--players", *players.values()]
    lines = subprocess.check_output(command, text=True, timeout=600).splitlines()

    content = warkeep.Content("two-fords")
    alone = [ray_matches.play(content, players, 1800, seed) for seed in range(1, 5)]
    assert [line.split()[-1] for line in lines if line.startswith("seed")] == [result.hash for result in alone]
    wins = sum(result.winner == 0 for result in alone)
    assert wins > 0
    assert f"insane:human: {wins} of 4 ({wins / 4:.0%})" in lines
