import copy
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import fluxx_core as fluxx
from fluxx_core import rl
from tests.support import BUNDLED, deck


@pytest.mark.filterwarnings("ignore::UserWarning")  # advice that masked observations cannot follow
@pytest.mark.parametrize("name", BUNDLED)
def test_pettingzoos_own_tests_pass(name):
    api_test(rl.env(deck(name), 3), num_cycles=150)
    seed_test(lambda: rl.env(deck(name), 2), num_cycles=60)


def test_a_whole_game_rewards_the_winner_and_shows_no_secret():
    env = rl.env(deck("star"), 2)
    env.reset(seed=1)
    totals = {}
    for agent in env.agent_iter():
        observation, reward, is_over, _, _ = env.last()
        if is_over:
            totals[agent] = reward
            env.step(None)
            continue
        twin = copy.copy(env.unwrapped)
        twin.game = twin.game.sample(agent, 1)
        assert np.array_equal(twin.observe(agent)["observation"], observation["observation"])
        legal = np.flatnonzero(observation["action_mask"])
        assert (
            tuple(env.unwrapped.options[action] for action in legal)
            == env.unwrapped.game.decision.options
        )
        env.step(legal[0])
    assert sorted(totals.values()) == [-1, 1] and totals[env.unwrapped.game.winner] == 1


def test_a_masked_action_is_refused_and_a_long_game_is_truncated():
    env = rl.env(deck("standard"), 2, max_decisions=1)
    env.reset(seed=1)
    mask = env.last()[0]["action_mask"]
    with pytest.raises(fluxx.IllegalChoice):
        env.step(np.argmin(mask))
    env.step(np.argmax(mask))
    assert all(env.truncations.values())


def test_the_extras_are_optional_and_say_how_to_get_them():
    code = """
import sys, fluxx_core
fluxx_core.load_deck("standard"), fluxx_core.simulate, fluxx_core.bots, fluxx_core.rl
print(sorted({"rich", "numpy", "dask", "distributed", "pettingzoo"} & sys.modules.keys()))
sys.modules.update(pettingzoo=None, distributed=None)
try:
    fluxx_core.rl.env()
except fluxx_core.FluxxError as error:
    print(error)
from fluxx_core.cli import main
main(["simulate", "--scheduler", "unused"])
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (
        done.stdout
        == '[]\nthe PettingZoo environment needs the extra `rl`: pip install "fluxx_core[rl]"\n'
    )
    assert (
        done.stderr == 'error: --scheduler needs the extra `dask`: pip install "fluxx_core[dask]"\n'
    )
