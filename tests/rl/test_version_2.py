"""The two environments of version 2. FLUXX_RANDOM_PACKS raises the number of random packs."""

import copy
import os
import random
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

import fluxx_core as fluxx
from fluxx_core.bots import RandomBot
from fluxx_core.installation import command_to_add
from fluxx_core.rl import fluxx_v2
from fluxx_core.rl.fluxx_v2.encoder import observe_quickly
from tests.random_packs.packs import random_deck
from tests.support import ADD_ONS, deck, play, start

PACKS = int(os.environ.get("FLUXX_RANDOM_PACKS", "3"))
AGENTS = ["player_0", "player_1"]
WIN = "- {id: triumph, type: basic, name: T, power: {do: win}}"


def steps(env, seed):
    """Play at random, and stop before each step."""
    dice = random.Random(seed)
    env.reset(seed)
    for agent in env.agent_iter():
        seen, _, terminated, truncated, _ = env.last()
        yield agent, seen
        env.step(None if terminated or truncated else dice.choice(seen["action_mask"].nonzero()[0]))


def are_equal(one, other):
    return all(np.array_equal(one[key], other[key]) for key in ("observation", "action_mask"))


@pytest.mark.filterwarnings("ignore::UserWarning")  # advice that masked observations cannot follow
@pytest.mark.parametrize("name", ["standard", "+".join(ADD_ONS)])
def test_pettingzoos_own_tests_pass(name):
    api_test(fluxx_v2.env(deck(name), 3), num_cycles=30)
    seed_test(lambda: fluxx_v2.env(deck(name), 2), num_cycles=20)
    render_test(lambda **options: fluxx_v2.env(deck(name), max_decisions=5, **options))


def test_gymnasiums_own_check_passes():
    env = gymnasium.make("fluxx_core.rl.fluxx_v2:Fluxx-v2", deck=deck("star"), players=3)
    check_env(env.unwrapped)
    _, info = env.reset(seed=1)
    assert np.array_equal(env.get_wrapper_attr("action_masks")(), info["action_mask"])


@pytest.mark.parametrize("name", ["standard", "star", "+".join(ADD_ONS), *range(PACKS)])
def test_each_option_has_its_action_and_an_observation_is_that_of_the_view(name):
    cards = deck(name) if isinstance(name, str) else random_deck(name)
    env, quick = fluxx_v2.env(cards, 3, max_decisions=100), 0
    encoder = env.encoder
    assert len(set(encoder.features)) == len(encoder.features)
    for agent, seen in (each for seed in range(2) for each in steps(env, seed)):
        view = env.game.view(agent)
        assert are_equal(seen, encoder.observe(view))
        assert env.observation_space(agent).contains(seen)
        options = [encoder.option(view, each) for each in seen["action_mask"].nonzero()[0]]
        assert sorted(options) == sorted(view.decision.options if view.decision else ())
        quick += observe_quickly(*encoder.parts, env.game, agent) is not None
    assert env.state_space.contains(env.state())
    assert quick > 10 or not isinstance(name, str)


def test_the_quick_way_counts_copies_queues_and_large_figures_as_a_view_does():
    cards = """
    - {id: twin, type: keeper, name: Twin, copies: 3}
    - {id: glut, type: rule, name: Glut, passive: set hand_limit to 5000}
    - id: trial
      type: action
      name: Trial
      effect: |
        add [you, you] to turn.queue
        add you.next to turn.skips
        reveal [you.next.hand, first(draw_pile)] to you
        add you.previous to eliminated
        set turn.played to unlimited
        move this to out_of_game
        choose x from players
    """
    agents = [*AGENTS, "player_2"]
    game = start(
        cards,
        players=agents,
        first="player_1",
        hands={"player_1": ["trial", "twin", "twin"], "player_2": ["twin"]},
        rules=["glut"],
        draw=["sun", "moon"],
    )
    encoder = fluxx_v2.Encoder(game.deck, 3)
    before = observe_quickly(*encoder.parts, game, "player_1")
    assert are_equal(before, encoder.observe(game.view("player_1")))
    assert before["observation"].max() == 1000
    after = observe_quickly(*encoder.parts, play(game, "trial"), "player_1")
    assert are_equal(after, encoder.observe(game.view("player_1")))


@pytest.mark.parametrize("name", ["standard", "expedition"])
def test_secrets_change_the_state_but_no_observation(name):
    env, differences = fluxx_v2.env(deck(name), max_decisions=25), 0
    for agent, seen in steps(env, 1):
        if env.game.decision and env.game.decision.player == agent:
            twin = copy.copy(env)
            twin.game = env.game.sample(agent, 1)
            assert are_equal(twin.observe(agent), seen)
            differences += not np.array_equal(twin.state(), env.state())
    assert differences > 20


def test_the_state_holds_every_secret():
    cards = "- {id: vault, type: basic, name: V, when: [{event: turn_starts, do: set code to 7}],"
    cards += " memory: {code: {of: game, seen_by: nobody}}}"
    given = {"hands": {"player_1": ["milk"]}, "tables": {"player_1": ["love"]}}
    game = start(cards, players=AGENTS, draw=["eye", "sun", "moon"], face_down=["love"], **given)
    env = fluxx_v2.env(game.deck)
    env.game = game
    ids = sorted(game.deck.cards)
    state = dict(zip([*env.encoder.features, *ids, *AGENTS], env.state().tolist(), strict=True))
    wanted = {"hand:+0:eye": 1, "hand:+1:milk": 1, "table:+1:love": 1, "face_down:love": 1}
    wanted |= {"value:code": 7, "draw_pile:moon": 1, "sun": 1, "moon": 0.5, "player_1": 1}
    assert {name: state[name] for name in wanted} == wanted


def test_those_who_have_no_surprise_are_asked_too():
    def idle_reactions(**options):
        env = fluxx_v2.env(deck("star"), max_decisions=15, **options)
        return sum(env.game.decision.options == ("pass",) for _ in steps(env, 1))

    assert idle_reactions(hide_hands=False) == 0 and idle_reactions() > 0


def test_a_whole_team_is_rewarded():
    env = fluxx_v2.env(deck("expedition_teams").with_cards(WIN), 4)
    env.reset(1)
    env.step(env.encoder.actions.index("use:triumph"))
    assert list(env.rewards.values()) == [1, -1, 1, -1] and all(env.terminations.values())


def test_a_masked_action_is_refused_and_the_episode_goes_on():
    env = fluxx_v2.env(deck("standard"))
    env.reset(1)
    for action in (env.encoder.actions.index("player:+1"), 0, -1, None, "milk"):
        with pytest.raises(fluxx.IllegalChoice):
            env.step(action)
    twin = copy.deepcopy(env)
    env.step(env.last()[0]["action_mask"].argmax())
    assert (len(env.game.history), len(twin.game.history)) == (1, 0)


def test_the_single_agent_sits_anywhere_and_is_rewarded_for_its_own_result():
    env = fluxx_v2.gym_env(deck("standard").with_cards(WIN), opponents=RandomBot)
    win, results = env.encoder.actions.index("use:triumph"), set()
    for seed in range(20):
        env.reset(seed=seed)
        is_over = False
        while not is_over:
            assert env.game.decision.player == env.agent
            mask = env.action_masks()
            _, reward, is_over, _, _ = env.step(win if seed % 2 and mask[win] else mask.argmax())
        assert reward == (1 if env.game.winner == env.agent else -1)
        results.add((env.agent, reward))
    assert len(results) == 4


def test_a_masked_action_loses_the_single_agents_episode():
    env = fluxx_v2.gym_env(deck("standard"))
    _, info = env.reset(seed=1)
    _, *result, after = env.step(info["action_mask"].argmin())
    assert result == [-1, True, False] and after["illegal_action"]
    with pytest.raises(fluxx.IllegalChoice, match="call `reset`"):
        env.step(info["action_mask"].argmax())


def test_opponents_fill_the_seats_from_the_agents_left():
    asked = {}

    class Spy(RandomBot):
        def choose(self, view, sample):
            asked[view.viewer] = True
            return super().choose(view, sample)

    env = fluxx_v2.gym_env(deck("classic"), 3, opponents=[Spy, "random"], max_decisions=12)
    env.reset(seed=2)
    while not (result := env.step(env.action_masks().argmax()))[3]:
        assert not result[2]
    assert list(asked) == [f"player_{(int(env.agent[-1]) + 1) % 3}"] and result[1] == 0


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"opponents": "clever"}, "there is no bot `clever`"),
        ({"opponents": RandomBot()}, "makes a bot when called with a seed"),
        ({"opponents": lambda: RandomBot()}, "makes a bot when called with a seed"),
        ({"opponents": len}, "makes a bot when called with a seed"),
        ({"opponents": ["random"] * 2}, "lists 2 bots, but the other seats are 1"),
        ({"players": 13}, "`players`"),
        ({"max_decisions": 0}, "before the agent had anything to decide"),
    ],
)
def test_a_bad_argument_is_named(options, why, monkeypatch):
    monkeypatch.setattr("fluxx_core.rl.fluxx_v2.single_agent._MOST_DEALS", 3)
    with pytest.raises(fluxx.FluxxError, match=why):
        fluxx_v2.gym_env(deck("classic"), **options).reset()


def test_without_the_extra_it_says_how_to_get_it():
    code = "import sys; sys.modules['gymnasium'] = None; from fluxx_core.rl import fluxx_v2"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert f"`fluxx_v2` needs the extra `rl`: {command_to_add('rl')}" in done.stderr
