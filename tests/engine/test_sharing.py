"""Clones share their lists until one is edited, so nothing that one game does may reach another."""

import pytest

from fluxx_core.bots import decide, make_bot
from fluxx_core.engine.model.zones import DRAW_PILE
from tests.random_packs.inputs import PACKS, give, new_game, random_inputs
from tests.random_packs.packs import random_deck
from tests.support import DECKS, deck, play_out


def lists_of(game):
    state = game._state
    return (
        [zone.index for zone in state.place],
        [[*pile] for pile in state.piles],
        [[(each.card, each.ability) for each in listeners] for listeners in state.in_force],
        {**state.hosts},
        [[*uses.values()] for uses in (state.turn_uses, state.step_uses)],
    )


@pytest.mark.parametrize("source", [*DECKS, *range(PACKS)])
def test_neither_a_game_nor_its_clone_changes_the_other(source):
    cards = deck(source) if source in DECKS else random_deck(source)
    for seed in range(3):
        game, never_cloned, kept = new_game(cards, seed), new_game(cards, seed), []
        for number, input in enumerate(random_inputs(game, seed, 50)):
            before = lists_of(game)
            kept.append((game.clone(), before))
            game.view(game.decision.player, full=True)
            decide(make_bot("greedy", number), game)
            play_out(game.clone(), number, 3)
            assert lists_of(game) == before
            give(game, input)
            give(never_cloned, input)
            assert lists_of(game) == lists_of(never_cloned)
        assert all(lists_of(clone) == lists for clone, lists in kept)


def test_a_clone_copies_a_pile_only_to_edit_it():
    state = new_game(deck("standard"), 0)._state
    twin = state.clone()
    assert twin.piles is state.piles and twin.place is state.place
    edited = twin.pile_to_edit(DRAW_PILE)
    assert edited is twin.pile_to_edit(DRAW_PILE)
    copied = [mine for mine, its in zip(twin.piles, state.piles, strict=True) if mine is not its]
    assert copied == [edited]


def test_fuel_counts_the_cards_of_its_own_game():
    game = new_game(deck("standard"), 0)
    twin = play_out(game.clone(), 0, 5)
    assert twin._state.fuel.place is twin._state.place is not game._state.place
    assert game._state.fuel.place is game._state.place
