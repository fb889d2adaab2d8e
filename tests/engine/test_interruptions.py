"""What is left of a swap, a draw or a win when a card or a player steps in."""

import pytest

import fluxx_core as fluxx
from fluxx_core.scenarios.truth import truth_of
from tests.support import play, start

DRAW = ["eye", "love", "music", "money", "sleep", "dreams"]
GUARD = """
- id: guard
  type: rule
  name: Guard
  before: [{event: card_moved, if: event.card is milk, do: %s}]
- {id: trade, type: action, name: Trade, effect: swap you.table with you.next.table}
"""
HEAP = """
- id: heap
  type: rule
  name: Heap
  before:
    - {event: card_moved, if: event.how is "draw" and any(discards), do: set event.card to last(discards)}
"""  # noqa: E501


@pytest.mark.parametrize("stop", ["cancel", "set event.destination to event.origin"])
@pytest.mark.parametrize("card", ["exchange_keepers", "trade"])
@pytest.mark.parametrize(
    "tables", [{"ann": ["sun"], "bob": ["milk"]}, {"ann": ["milk"], "bob": ["sun"]}]
)
def test_there_is_no_swap_if_one_half_is_stopped(stop, card, tables):
    game = start(GUARD % stop, rules=["guard"], hands={"ann": [card]}, tables=tables, draw=DRAW)
    assert truth_of(play(game, card))["tables"] == tables


def test_zones_are_swapped_but_for_a_card_that_is_held_back():
    tables = {"ann": ["sun"], "bob": ["milk", "moon"]}
    game = start(
        GUARD % "cancel", rules=["guard"], hands={"ann": ["trade"]}, tables=tables, draw=DRAW
    )
    assert truth_of(play(game, "trade"))["tables"] == {"ann": ["moon"], "bob": ["milk", "sun"]}


@pytest.mark.parametrize(
    ("discard", "hand"),
    [
        (["milk", "sun", "moon", "time"], ["time", "moon", "sun"]),
        (["milk", "sun"], ["sun", "milk", "eye"]),
        (["milk"], ["milk", "eye", "love"]),
    ],
)
def test_each_redirected_draw_sees_what_the_last_one_took(discard, hand):
    truth = truth_of(start(HEAP, rules=["heap", "draw_3"], discard=discard, draw=DRAW))
    assert truth["hands"]["ann"] == hand
    assert truth["draw"] == [id for id in DRAW if id not in hand]


@pytest.mark.parametrize(
    ("pile", "hand", "table", "left"),
    [
        ("war love milk sun moon", "moon sun", "", "war love milk"),
        ("love milk sun taxes", "sun milk", "taxes", "love"),
        ("war love milk sun taxes", "sun milk", "taxes", "war love"),
        ("war death love taxes sun", "sun love", "taxes", "war death"),
        ("war death sun", "sun", "death war", ""),
    ],
)
def test_a_substituted_card_is_drawn_as_what_it_is(pile, hand, table, left):
    bottom = HEAP.replace(" and any(discards)", "").replace("discards", "draw_pile")
    bottom += "".join(
        f"- {{id: {id}, type: creeper, name: X}}\n" for id in ("war", "death", "taxes")
    )
    truth = truth_of(start(bottom, rules=["heap", "draw_2"], draw=pile.split()))
    found = truth["hands"]["ann"], truth["tables"]["ann"], truth["draw"]
    assert found == (hand.split(), table.split(), left.split())


def test_a_draw_that_a_surprise_redirects_skips_no_card():
    cards = """
    - id: decoy
      type: surprise
      name: Decoy
      reactions: [{event: card_moved, if: event.how is "draw", do: set event.card to first(discards)}]
    """  # noqa: E501
    game = start(cards, rules=["draw_2"], hands={"bob": ["decoy"]}, discard=["milk"], draw=DRAW)
    assert truth_of(play(game, "decoy"))["hands"]["ann"] == ["milk", "eye"]


def test_each_part_of_a_move_finds_a_stand_in_of_its_own():
    cards = """
    - id: bribe
      type: rule
      name: Bribe
      before:
        - event: card_moved
          if: event.origin is you.table and any(you.hand)
          do: |
            choose payment from you.hand
            set event.card to payment
    - {id: wreck, type: action, name: Wreck, effect: discard you.table}
    """
    tables, hands = {"ann": ["sun", "moon", "time", "milk"]}, {"ann": ["wreck", "toast", "bread"]}
    game = play(
        start(cards, rules=["bribe"], tables=tables, hands=hands, draw=DRAW), "wreck", "eye"
    )
    game = fluxx.Game.load(game.save())
    assert game.decision.options == ("bread", "toast")
    truth = truth_of(play(game, "toast"))
    assert (truth["tables"]["ann"], truth["hands"]["ann"]) == (["moon", "time", "milk"], [])


@pytest.mark.parametrize("ending", ["play first(discards)", "you.next wins"])
def test_a_player_who_is_leaving_cannot_win(ending):
    effect = f'choose w from ["x", "y"]\\nreveal w\\n{ending}'.replace('"', '\\"')
    given = {"hands": {"ann": ["trick"]}, "tables": {"bob": ["milk", "cookies"]}}
    game = start(
        f'{{id: trick, type: action, name: Trick, effect: "{effect}"}}',
        players=["ann", "bob", "cat"],
        discard=["milk_and_cookies"],
        draw=DRAW,
        **given,
    )
    game.choose("trick")
    assert play(game.clone(), "x").winner == "bob"
    game.leave("bob")
    assert (play(game, "x").outcome, game.players) == (None, ("ann", "cat"))


def test_nobody_wins_if_everyone_is_leaving():
    game = play(start(draw=["draw_3_play_2", "sun", "moon", "eye"]), "draw_3_play_2")
    game.leave("bob")
    game.leave("ann")
    assert game.outcome == fluxx.Outcome("stalemate", (), ())
