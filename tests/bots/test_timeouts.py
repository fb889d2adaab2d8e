import pytest

import fluxx_core as fluxx
from fluxx_core.bots import timeout_answer
from tests.support import DECKS, NAMES, decisions, deck, play, start

VETO = """
- id: objection
  type: surprise
  name: Objection
  reactions: [{event: card_played, do: cancel}]
"""


def test_it_does_not_play_the_goal_that_an_opponent_meets():
    game = start(
        tables={"bob": ["bread", "cookies"]}, hands={"ann": ["baked_goods"]}, draw=["sun", "eye"]
    )
    assert (game.decision.default, timeout_answer(game)) == ("baked_goods", "sun")


@pytest.mark.parametrize("always_ask", [False, True])
@pytest.mark.parametrize(("card", "answer"), [("eye", "pass"), ("night_and_day", "objection")])
def test_it_passes_unless_that_loses(card, answer, always_ask):
    game = start(
        VETO,
        always_ask=always_ask,
        tables={"ann": ["sun", "moon"]},
        hands={"ann": [card], "bob": ["objection"]},
        draw=["love", "peace", "milk"],
    )
    assert timeout_answer(play(game, card), "bob") == answer


@pytest.mark.parametrize("name", DECKS)
def test_it_is_on_offer_and_needs_no_secret(name):
    game = fluxx.Game(deck(name), NAMES[:3], seed=2, at_once=True, hide_hands=True)
    for count, _ in enumerate(decisions(game, 2, 30)):
        if count % 7 == 0:
            player, _, options, *_ = game.decisions[-1]
            answer = timeout_answer(game, player)
            assert answer in options
            assert answer == timeout_answer(game.sample(player, 9))


def test_only_a_player_who_is_asked_has_one():
    with pytest.raises(fluxx.FluxxError, match="not waiting for 'p1'"):
        timeout_answer(fluxx.Game(deck("standard"), NAMES[:2], seed=1), "p1")
