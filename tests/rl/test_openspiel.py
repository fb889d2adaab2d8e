"""The OpenSpiel game, under OpenSpiel's own checks and its own search."""

import random

import numpy as np
import pytest

import fluxx_core as fluxx
from fluxx_core.bots import evaluate

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel is not installed on Windows")
pytest.importorskip("fluxx_core.rl.openspiel")


def after(game, steps, seed):
    state, dice = game.new_initial_state(), random.Random(seed)
    for _ in range(steps):
        if not state.is_terminal():
            state.apply_action(dice.choice(state.legal_actions()))
    return state


@pytest.mark.slow
@pytest.mark.parametrize("name", ["fluxx", "fluxx(deck=expedition,players=3)"])
def test_it_passes_the_random_simulation_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


def test_a_history_leads_to_one_state_and_the_winner_gets_1():
    game = pyspiel.load_game("fluxx", {"deck": "star", "players": 3})
    end, again = after(game, 3_000, 1), game.new_initial_state()
    for action in end.history():
        again.apply_action(action)
    assert again.game.save() == end.game.save()
    assert end.game.winner == f"player_{end.returns().index(1)}"
    assert sorted(end.returns()) == [-1, -1, 1]


def test_a_resampled_state_looks_the_same_only_to_its_player():
    state = after(pyspiel.load_game("fluxx"), 16, 2)
    player, sampler = state.current_player(), pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    samples = [state.resample_from_infostate(player, sampler) for _ in range(5)]
    for sample in samples:
        assert sample.information_state_string(player) == state.information_state_string(player)
        assert sample.observation_tensor(player) == state.observation_tensor(player)
        assert sample.legal_actions() == state.legal_actions()
    assert len({each.observation_string(1 - player) for each in samples}) > 1
    assert "turn_started" in state.information_state_string(player)
    assert "turn_started" not in state.observation_string(player)


@pytest.mark.slow
def test_its_own_search_plays_a_game():
    from open_spiel.python.algorithms import ismcts, mcts

    class Estimate(mcts.RandomRolloutEvaluator):  # whole rollouts at each decision take a minute
        def evaluate(self, state):
            return [evaluate(state.game, f"player_{seat}") for seat in range(2)]

    game, dice = pyspiel.load_game("fluxx"), np.random.RandomState(1)
    state = after(game, 8, 1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, dice), 2, 3, random_state=dice)
    state.apply_action(bot.step(state))
    bot = ismcts.ISMCTSBot(game, Estimate(), 2, 10, random_state=dice)
    while not state.is_terminal():
        action = dice.choice(state.legal_actions()) if state.current_player() else bot.step(state)
        state.apply_action(action)
    assert state.game.outcome.kind == "won"


def test_wrong_parameters_and_actions_are_refused():
    with pytest.raises(fluxx.FluxxError, match="`players`"):
        pyspiel.load_game("fluxx(players=1)")
    with pytest.raises(fluxx.PackError, match="did you mean `star`"):
        pyspiel.load_game("fluxx(deck=stra)")
    state = after(pyspiel.load_game("fluxx"), 8, 1)
    with pytest.raises(fluxx.IllegalChoice):
        state.apply_action(state.legal_actions_mask().index(0))
