from collections import Counter

import pytest

import fluxx_core as fluxx
from fluxx_core.engine.model.chance import Chance, key_from
from tests.support import DECKS, NAMES, deck, play_out, start
from tests.sweeps import some


def by_hand(game, seed):
    """The same rolls, through `choose`."""
    game, dice, rolls = game.clone(), Chance(b"p" + key_from(seed), 0), b""
    game._state.config = game._state.config.without_formalities()
    while game.decision:
        rolls = rolls or dice.next_bytes(504)
        options = game._state.options
        game.choose(options[int.from_bytes(rolls[:3], "little") % len(options)])
        rolls = rolls[3:]
    return game.outcome


@pytest.mark.parametrize("name", DECKS)
def test_a_playout_is_an_ordinary_game_and_leaves_the_original_alone(name):
    for seed in some(range(4), 4, DECKS.index(name)):
        game = play_out(fluxx.Game(deck(name), NAMES[: 2 + seed], seed=seed), seed, 7 * seed)
        text = game.save()
        assert game.playout(seed) == by_hand(game, seed) == fluxx.Game.load(text).playout(seed)
        assert game.save() == text


def test_each_option_is_as_likely_as_another():
    vote = "{id: vote, type: action, name: Vote, effect: 'choose p from players\n\n  p wins'}"
    game = start(vote, players=["ann", "bob", "cat"], hands={"ann": ["vote"]})
    wins = Counter(game.playout(seed).winner for seed in range(900))
    assert wins.keys() == {"ann", "bob", "cat"} and min(wins.values()) > 250
    assert len({game.playout().winner for _ in range(60)}) > 1


def test_a_game_that_is_over_gives_its_outcome():
    game = play_out(fluxx.Game(deck("standard"), NAMES[:2], seed=1), 1, 5_000)
    assert game.playout(1) == game.outcome and game.outcome.kind == "won"


def test_a_loop_names_its_cards():
    imp = (
        "{id: imp, type: keeper, name: Imp, when: [{if: 'true', do: move this to you.next.table}]}"
    )
    assert start(imp, hands={"ann": ["imp"]}).playout(1) == fluxx.Outcome("loop", (), ("imp",))


def test_a_game_that_cannot_end_is_given_up():
    idle = "{id: idle, type: action, name: Idle, effect: move this to you.hand}"
    game = start(idle, rules=["play_all"], hands={"ann": ["idle"]})
    assert game.playout(1) == fluxx.Outcome("capped", (), ())


def test_a_wrong_seed_is_refused():
    with pytest.raises(fluxx.FluxxError, match="a seed is"):
        fluxx.Game(deck("standard"), NAMES[:2]).playout(1.5)


@pytest.mark.parametrize("name", DECKS)
def test_a_playout_with_a_depth_gives_a_game_that_goes_on(name):
    game = fluxx.Game(deck(name), NAMES[:3], seed=1, at_once=True, undo=True)
    text = game.save()
    for depth in (0, 1, 2, 7, 30):
        later = game.playout(1, depth=depth)
        assert later.outcome or later.decision.number == game.decision.number + depth
        assert (later.history, later.events()) == ([], [])
        loaded = fluxx.Game.load(later.save())
        assert loaded.decision == later.decision
        assert play_out(loaded, 1, 10).view() == play_out(later, 1, 10).view()
    assert game.playout(1, depth=100_000).outcome == game.playout(1)
    assert game.save() == text


@pytest.mark.parametrize("depth", [-1, 1.5, "3", True])
def test_a_wrong_depth_is_refused(depth):
    with pytest.raises(fluxx.FluxxError, match="`depth` must be a whole number"):
        fluxx.Game(deck("standard"), NAMES[:2]).playout(depth=depth)
