"""The bots' evaluation of a position, as programs get it."""

import pytest

import fluxx_core as fluxx
from fluxx_core.bots import evaluate
from tests.support import NAMES, decisions, deck, play, start


def test_it_rises_as_a_player_nears_a_goal_and_is_certain_at_the_end():
    given = {"goals": ["milk_and_cookies"], "draw": ["sun", "moon", "time"]}
    far = start(hands={"ann": ["bread"]}, **given)
    near = start(hands={"ann": ["milk"]}, tables={"ann": ["cookies"]}, **given)
    assert 0 < evaluate(far, "ann") < evaluate(near, "ann") < 1
    assert evaluate(near, "bob") < evaluate(far, "bob")
    play(near, "milk")
    assert (evaluate(near, "ann"), evaluate(near, "bob")) == (1, 0)


@pytest.mark.parametrize("name", ["star", "expedition"])
def test_it_uses_no_secret_and_changes_nothing(name):
    game = fluxx.Game(deck(name), NAMES[:3], seed=2)
    for decision in decisions(game, 2, 60):
        text, player = game.save(), decision.player
        assert evaluate(game, player) == pytest.approx(evaluate(game.sample(player, 1), player))
        assert game.save() == text


def test_a_stranger_is_refused_and_one_who_left_has_no_chance():
    game = fluxx.Game(deck("standard"), NAMES[:3], seed=1)
    with pytest.raises(fluxx.FluxxError, match="`zed` is not in this game"):
        evaluate(game, "zed")
    game.leave("p2")
    assert evaluate(game, "p2") == 0
