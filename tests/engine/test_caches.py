"""The caches, the index of abilities and the frameless paths change nothing but the speed."""

import pytest

import fluxx_core as fluxx
from fluxx_core.dsl.compiler import compile_deck
from fluxx_core.engine.cards import MOVES, PLAYS
from fluxx_core.engine.listeners import is_live
from fluxx_core.engine.state import State
from fluxx_core.game.positions import truth_of
from fluxx_core.packs import Deck
from tests.support import DECKS, NAMES, decisions, deck


def forgetful(empty):
    return property(lambda self: empty(), lambda self, value: None)


class Uncached(State):
    """Forgets each answer as it is stored, and acts as if something heard every move and play."""

    __slots__ = ()
    steady = known = forgetful(dict)
    calm = forgetful(int)

    @property
    def hooks(self):
        return {MOVES: (), PLAYS: ()} | State.hooks.__get__(self)

    @hooks.setter
    def hooks(self, hooks):
        State.hooks.__set__(self, hooks)

    def clone(self):
        twin = super().clone()
        twin.__class__ = Uncached
        return twin


def without_shortcuts(original, monkeypatch):
    """The deck with only the general effect objects, and every passive run as a script."""
    for module in ("checker", "coercion"):
        monkeypatch.setattr(f"fluxx_core.dsl.{module}.shortened", lambda expression: expression)
    monkeypatch.setattr("fluxx_core.dsl.passives.constant_of", lambda code, change: None)
    book = compile_deck(original._definition).rulebook
    return Deck(original.id, original.name, original._definition, {}, book)


@pytest.mark.parametrize("name", DECKS)
def test_a_game_without_caches_goes_the_same_way(name, monkeypatch):
    plain = without_shortcuts(deck(name), monkeypatch)
    for seed in range(20):
        players = NAMES[: 2 + seed % 4]
        game, slow = (fluxx.Game(each, players, seed=seed) for each in (deck(name), plain))
        slow._state.__class__ = Uncached
        for decision in decisions(game, seed, 250):
            if decision.number > 1:
                slow.choose(game._inputs[1])
            assert (slow.decision, truth_of(slow)) == (decision, truth_of(game))
        slow.choose(game._inputs[1])
        assert slow.outcome == game.outcome
        assert slow.view("p0") == game.view("p0")
        assert slow.events("p0") == game.events("p0")


@pytest.mark.parametrize("name", DECKS)
def test_the_index_holds_just_the_abilities_in_force(name):
    for seed in range(4):
        game = fluxx.Game(deck(name), NAMES[:3], seed=seed)
        for decision in decisions(game, seed, 150):
            for state in (game._state, game.sample(decision.player, 1)._state):
                live = [
                    pair
                    for card in state.book.pieces
                    if is_live(state, card)
                    for pair in card.hooks
                ]
                indexed = [
                    (hook, each) for hook, listeners in state.hooks.items() for each in listeners
                ]
                assert len(indexed) == len(live) and set(indexed) == set(live)
                assert all(state.hooks.values())
