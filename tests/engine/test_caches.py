"""The caches, the index of abilities and the frameless paths change nothing but the speed."""

import pytest

import fluxx_core as fluxx
from fluxx_core.engine.rules.abilities import is_in_force
from fluxx_core.scenarios.truth import truth_of
from tests.support import DECKS, NAMES, decisions, deck, play_out, without_shortcuts
from tests.sweeps import some


@pytest.mark.parametrize("name", DECKS)
def test_a_game_without_caches_goes_the_same_way(name):
    plain = without_shortcuts(deck(name))
    for seed in some(range(20), 7, DECKS.index(name)):
        players = NAMES[: 2 + seed % 4]
        game, slow = (
            fluxx.Game(each, players, seed=seed, hide_hands=seed % 2)
            for each in (deck(name), plain)
        )
        for decision in decisions(game, seed, 250):
            if decision.number > 1:
                slow.choose(game.history[-1])
            assert (slow.decision, truth_of(slow)) == (decision, truth_of(game))
            assert slow._state.fuel.left == game._state.fuel.left
            assert slow._state.log.step_size == game._state.log.step_size
        slow.choose(game.history[-1])
        assert slow.outcome == game.outcome
        assert slow.view("p0") == game.view("p0")
        assert slow.events("p0") == game.events("p0")


@pytest.mark.parametrize("name", DECKS)
def test_the_index_holds_just_the_abilities_in_force(name):
    for seed in some(range(4), 4, DECKS.index(name)):
        game = fluxx.Game(deck(name), NAMES[:3], seed=seed, hide_hands=False)
        for decision in decisions(game, seed, 150):
            for state in (game._state, game.sample(decision.player, 1)._state):
                cards = [card for card in state.deck.instances if is_in_force(state, card)]
                live = [
                    (hook, each)
                    for source in (*cards, *state.lasting)
                    for each in source.listeners
                    for hook in each.ability.hooks
                ]
                indexed = [
                    (hook, each) for hook, filed in enumerate(state.in_force) for each in filed
                ]
                assert len(indexed) == len(live) and set(indexed) == set(live)


@pytest.mark.parametrize("name", ["standard", "creepers", "star", "fluxx4"])
def test_a_sample_is_the_same_without_shortcuts(name):
    slow = without_shortcuts(deck(name))
    for seed in range(3):
        games = [fluxx.Game(each, NAMES[:3], seed=seed) for each in (deck(name), slow)]
        for decision in decisions(games[0], seed, 50):
            games[1].replay(games[0].history[len(games[1].history) :])
            quick, plain = (game.sample(decision.player, decision.number) for game in games)
            assert quick.view(decision.player) == plain.view(decision.player)
            assert play_out(quick, seed, 3).save() == play_out(plain, seed, 3).save()
