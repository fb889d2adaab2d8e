"""The vector environment gives what Gymnasium's own would, made of single environments."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

import fluxx_core as fluxx
from fluxx_core.rl import fluxx_v2
from tests.support import deck

ID = "fluxx_core.rl.fluxx_v2:Fluxx-v2"
EASY_GOAL = "{id: any_one, type: goal, name: Any One, needs: [keeper], copies: 9}"


def plain(value):
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, np.ndarray) and value.dtype != object:
        return value.dtype, value.shape, value.tobytes()
    return [*map(plain, value)] if isinstance(value, tuple | np.ndarray) else value


def any_legal(masks, dice):
    return np.array([dice.choice(mask.nonzero()[0]) if mask.any() else 0 for mask in masks])


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("standard", {"hide_hands": False, "max_decisions": 25}),
        ("expedition", {"players": 3, "opponents": ["random", "greedy"], "max_decisions": 20}),
    ],
)
def test_it_steps_as_gymnasiums_own_does(name, options, mode):
    options = options | {"deck": deck(name).with_cards(EASY_GOAL)}
    ours = gymnasium.make_vec(ID, 3, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec(ID, 3, "sync", {"autoreset_mode": mode}, **options)
    assert isinstance(ours, fluxx_v2.VectorAgentEnv)
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    dice, seen, ends = np.random.default_rng(1), ours.reset(seed=7), set()
    assert plain(seen) == plain(theirs.reset(seed=7))
    for step in range(120 if name == "standard" else 30):
        assert np.array_equal(ours.action_masks(), seen[-1]["action_mask"])
        actions = any_legal(ours.action_masks(), dice)
        if step == 1:
            actions[1] = ours.action_masks()[1].argmin()
        seen = _, rewards, terminated, truncated, _ = ours.step(actions)
        assert plain(seen) == plain(theirs.step(actions))
        ended = terminated | truncated
        ends.update(rewards[ended])
        if mode is AutoresetMode.DISABLED and ended.any():
            seen = ours.reset(options={"reset_mask": ended})
            assert plain(seen[0]) == plain(theirs.reset(options={"reset_mask": ended})[0])
    assert ends >= ({-1, 0, 1} if name == "standard" else {-1})


def test_a_wrong_step_changes_nothing_and_a_copy_goes_on_alike():
    envs = fluxx_v2.vector_env(2, deck("standard"), render_mode="ansi")
    with pytest.raises(fluxx.IllegalChoice, match="call `reset`"):
        envs.step([0, 0])
    envs.reset(seed=[1, 2])
    twin, actions = copy.deepcopy(envs), envs.action_masks().argmax(axis=1)
    for wrong in ([actions[0]], [actions[0], -1], [actions[0], 0.5], None, "ab"):
        with pytest.raises(fluxx.IllegalChoice):
            envs.step(wrong)
    assert plain(envs.step(actions)) == plain(twin.step(actions))
    assert envs.render() == twin.render() and all(envs.render())


def test_a_pickled_one_goes_on_alike():
    envs = fluxx_v2.vector_env(2, deck("standard"))
    envs.reset(seed=1)
    envs.step(envs.action_masks().argmax(axis=1))
    twin = pickle.loads(pickle.dumps(envs))
    for _ in range(10):
        actions = envs.action_masks().argmax(axis=1)
        assert plain(envs.step(actions)) == plain(twin.step(actions))


def test_without_autoreset_an_ended_episode_takes_no_step():
    envs = fluxx_v2.vector_env(1, deck("standard"), autoreset_mode="Disabled")
    envs.reset(seed=1)
    assert envs.step(envs.action_masks().argmin(axis=1))[-1]["illegal_action"].all()
    with pytest.raises(fluxx.IllegalChoice, match="call `reset`"):
        envs.step([0])


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: fluxx_v2.vector_env(0), "`num_envs`"),
        (lambda: fluxx_v2.vector_env(1, autoreset_mode="soon"), '"NextStep"'),
        (lambda: fluxx_v2.vector_env(2).reset(seed=[1]), "2 seeds"),
        (lambda: fluxx_v2.vector_env(2).reset(options={"reset_mask": [1]}), "2 truths"),
    ],
)
def test_bad_arguments_are_refused(call, words):
    with pytest.raises(fluxx.FluxxError, match=words):
        call()
