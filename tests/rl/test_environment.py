import copy
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from pettingzoo.test import render_test

import fluxx_core as fluxx
from fluxx_core.installation import command_to_add
from fluxx_core.rl import fluxx_v2
from tests.support import deck


def test_a_human_is_shown_each_line_of_the_story_once(capsys):
    render_test(lambda **options: fluxx_v2.env(deck("classic"), **options))
    envs = [fluxx_v2.env(deck("classic"), render_mode=mode) for mode in ("human", "ansi")]
    capsys.readouterr()
    for env in envs:
        env.reset(seed=1)
        env.step(np.argmax(env.last()[0]["action_mask"]))
    assert envs[0].render() is None and capsys.readouterr().out == envs[1].render() + "\n"


def test_numpys_integers_are_numbers():
    env = fluxx_v2.env(deck("classic"), np.int64(3), max_decisions=np.uint8(1))
    env.reset(seed=np.int32(1))
    env.step(np.array([np.argmax(env.last()[0]["action_mask"])]))
    assert [each is True for each in env.truncations.values()] == [True] * 3


@pytest.mark.parametrize(
    "options", [{"players": "2"}, {"players": 1}, {"max_decisions": None}, {"render_mode": "rgb"}]
)
def test_a_bad_argument_is_named(options):
    with pytest.raises(fluxx.FluxxError, match=next(iter(options))):
        fluxx_v2.env(deck("classic"), **options)


def test_an_episode_goes_on_after_any_illegal_action():
    env = fluxx_v2.env(deck("classic"), max_decisions=float("inf"))
    env.reset(seed=1)
    for _ in env.agent_iter(5):
        mask = env.last()[0]["action_mask"]
        for action in (
            np.argmin(mask),
            -1,
            None,
            "milk",
            mask,
            float("nan"),
            np.argmax(mask) + 0.5,
        ):
            with pytest.raises(fluxx.IllegalChoice):
                env.step(action)
        env.step(np.argmax(mask))
    assert len(env.unwrapped.game.history) == 5


def test_a_whole_game_rewards_the_winner_and_shows_no_secret():
    env = fluxx_v2.env(deck("star"), 2)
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
        options = [env.encoder.option(env.game.view(agent), action) for action in legal]
        assert sorted(options) == list(env.game.decision.options)
        env.step(legal[0])
    assert sorted(totals.values()) == [-1, 1] and totals[env.unwrapped.game.winner] == 1


def test_a_masked_action_is_refused_and_a_long_game_is_truncated():
    env = fluxx_v2.env(deck("standard"), 2, max_decisions=1)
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
    import fluxx_core.rl.fluxx_v2
except fluxx_core.FluxxError as error:
    print(error)
from fluxx_core.cli import main
main(["simulate", "--scheduler", "unused"])
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == f"[]\n`fluxx_v2` needs the extra `rl`: {command_to_add('rl')}\n"
    assert done.stderr == f"error: --scheduler needs the extra `dask`: {command_to_add('dask')}\n"


def test_gymnasium_makes_it_as_stable_baselines_does_and_collects_frames():
    name = "fluxx_core.rl.fluxx_v2:Fluxx-v2"
    with pytest.warns(UserWarning, match="rgb_array"), pytest.raises(TypeError):
        gymnasium.make(name, render_mode="rgb_array")  # after which it tries without a mode
    env = gymnasium.make(name, render_mode="ansi_list")
    _, info = env.reset(seed=1)
    env.step(info["action_mask"].argmax())
    first, second = env.render()
    assert second.startswith(first) and "plays" in second.removeprefix(first)
