import os
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import warkeep
from warkeep import Outcome
from warkeep.envs import MeleeEnv, SkirmishEnv

NAMES = ["Warkeep/Skirmish-v0", "Warkeep/Melee-v0"]


@pytest.mark.parametrize("name", NAMES)
def test_gymnasiums_checker_passes(name):
    check_env(gymnasium.make(name, render_mode="rgb_array").unwrapped)


@pytest.mark.parametrize("name", NAMES)
def test_a_pickled_environment_goes_on_alike_and_a_wrong_action_does_no_harm(name):
    env = gymnasium.make(name).unwrapped
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(env.action_space.sample())
    _, info = env.reset(seed=3)
    other = pickle.loads(pickle.dumps(env))
    for wrong in (-1, 10**6, "go", None, 1.5, [1, 2], [0.5] * 4, [99] * 4):
        with pytest.raises((TypeError, ValueError), match="an action"):
            env.step(wrong)
    env.action_space.seed(1)
    for _ in range(20):
        action = env.action_space.sample(info["action_mask"])
        *_, info = env.step(action)
        other.step(action)
    assert env.player.game.hash() == other.player.game.hash()


@pytest.mark.parametrize("name", NAMES)
def test_a_vector_of_them_steps(name):
    envs = gymnasium.make_vec(name, 2, max_seconds=2)
    envs.reset(seed=1)
    assert any(envs.step(envs.action_space.sample())[3].all() for _ in range(10))


def test_the_picture_shows_both_sides_with_west_on_the_left():
    env = SkirmishEnv(render_mode="rgb_array")
    env.reset(seed=1)
    picture = env.render().astype(int)
    red, blue = picture[..., 0], picture[..., 2]
    assert np.nonzero(blue > 240)[1].max() < picture.shape[1] / 2 < np.nonzero(red > 220)[1].min()


def test_a_skirmish_masks_the_dead_and_rewards_add_up():
    env = SkirmishEnv()
    observation, info = env.reset(seed=2)
    env.action_space.seed(2)
    total, is_over = 0, False
    while not is_over:
        observation, reward, is_over, is_late, info = env.step(np.full(4, env.HOLD if total else env.GO_ON))
        total += reward
        mask, is_present = np.array(info["action_mask"]), observation[:, 0]
        assert observation in env.observation_space
        assert not is_late
        assert (mask[:, env.FIRST_ATTACK :] == np.outer(is_present[:4], is_present[4:])).all()
        assert (env.action_masks() == mask.ravel()).all()
    units = env.player.game.referee.units()
    own, foes = (units["life"][units["owner"] == slot].sum() / 1360 for slot in (0, 1))
    assert total == pytest.approx(own - foes + (1 if info["outcome"] == Outcome.VICTORY else -1), abs=1e-4)


def play_a_build_order(env, wishes, steps):
    """Takes the first unmasked wish that is not yet met, and holds that the game takes whatever is unmasked."""
    observation, info = env.reset(seed=1)
    for _ in range(steps):
        counts = dict(zip(env.count_names, observation["counts"].sum(1), strict=True))
        wanted = [name for name, count in wishes if counts[name] < count]
        wanted += ["recall"] * any(name.startswith("build") for name in wanted)
        wanted += ["mine"] * int(observation["player"][-1] > 0)
        action = next((i for i in map(env.action_names.index, wanted) if info["action_mask"][i]), 0)
        observation, _, _, _, info = env.step(action)
        assert info["was_taken"]
        assert observation in env.observation_space
    return dict(zip(env.count_names, observation["counts"][:, 0], strict=True))


def test_melee_actions_raise_a_town_and_an_army():
    wishes = [("build kbar", 1), ("build kfrm", 1), ("train kswd", 2)]
    counts = play_a_build_order(MeleeEnv(step_seconds=3), wishes, 60)
    assert [(name, counts[name]) for name, _ in wishes] == wishes


def test_the_computer_beats_a_random_agent_whose_unmasked_actions_are_all_taken():
    env = MeleeEnv(players={0: "user:undead", 1: "insane:human"}, step_seconds=8)
    _, info = env.reset(seed=4)
    env.action_space.seed(4)
    verbs, is_over = set(), False
    while not is_over:
        action = env.action_space.sample(
            info["action_mask"] * (np.arange(env.action_space.n) < env.action_space.n - 62).astype(np.int8)
        )
        verbs.add(env.action_names[action].split()[0])
        _, reward, is_over, is_late, info = env.step(action)
        assert info["was_taken"]
        assert not is_late
    assert (reward, info["outcome"]) == (-1, Outcome.DEFEAT)
    assert {"build", "train", "learn", "lumber", "attack"} <= verbs


@pytest.mark.parametrize(
    ("race", "worker", "farm"),
    [("human", "hpea", "hhou"), ("orc", "opeo", "otrb"), ("undead", "uaco", "uzig"), ("nightelf", "ewsp", "emow")],
)
def test_each_retail_race_gathers_and_builds(retail, race, worker, farm):
    corpus = Path(os.environ.get("WARKEEP_CORPUS", "../shared/corpus"))
    melee = corpus / "maps/turtle-rock.w3x"
    if not melee.exists():
        pytest.skip("needs the corpus")
    content = warkeep.Content(melee, data=retail)
    env = MeleeEnv(content, players={0: f"user:{race}", 1: "easy:orc"}, step_seconds=2)
    counts = play_a_build_order(env, [(f"build {farm}", 1), (f"train {worker}", 6)], 50)
    assert counts[f"build {farm}"] == 1
    assert counts[f"train {worker}"] >= 6
    assert env.player.status().gold > 500
