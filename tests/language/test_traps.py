"""Cards that look right. Each does what it seems to, or its warning's hint makes it do so."""

import json
import re

import pytest

from tests.language.table import after, card, has, table
from tests.support import deck


def mended(code, *cards):
    """The cards, with each warning's offer in place of what it marks."""
    text = json.dumps(cards)
    warnings = deck("creepers").with_cards(text).warnings
    assert {each.code for each in warnings} == set(code.split())
    for each in sorted(warnings, key=lambda each: -each.column):
        offer = re.findall("`([^`]+)`", each.hint)[-1]
        text = text[: each.column - 1] + offer + text[each.end_column - 1 :]
    assert not deck("creepers").with_cards(text).warnings
    return json.loads(text)


def test_every_line_of_a_loop_that_changes_kinds_runs():
    passive = (
        "for dish in keepers where it is food\n  set dish.kinds to [creeper]\n  set dish.stink to 1"
    )
    game = table(
        card("spoiled", "rule", numbers={"stink": 0}, passive=passive),
        card("stench", "ungoal", condition="sum(players.table.stink) >= 1"),
        hands={"ann": ["spoiled"]},
        goals=["stench"],
        tables={"bob": ["milk"]},
    )
    assert after(game, "spoiled").outcome.kind == "lost"


def test_what_a_goal_needs_has_its_tags():
    hungry = card("hungry", effect="draw count(goals.needs where it is food)")
    game = after(table(hungry, goals=["milk_and_cookies"]), "hungry")
    assert has(game, hands={"ann": ["sun", "moon", "time"]})


def test_a_tie_can_be_broken():
    rivals = "players where it.winning"
    entry = {"if": f"count({rivals}) > 1", "do": f"most({rivals}, count(it.keepers)) wins"}
    snack = card("snack", "goal", needs=["food"], before=[{"event": "win_check", **entry}])
    tables = {"ann": ["milk"], "bob": ["bread", "brain"]}
    game = table(*mended("W313", snack), hands={"ann": ["snack"]}, tables=tables)
    assert after(game, "snack").outcome.winners == ("bob",)


def test_a_win_by_a_goal_is_not_one_by_an_ungoal():
    entry = {"event": "game_ends", "if": "any(event.cards where it is goal)", "do": "win"}
    cards = mended(
        "W314", card("traitor", "creeper", before=[entry]), card("doom", "ungoal", needs=["milk"])
    )
    game = table(*cards, hands={"ann": ["doom"]}, tables={"ann": ["milk"], "bob": ["traitor"]})
    assert after(game, "doom").outcome.kind == "lost"


def test_an_empty_table_is_not_all_food():
    cards = mended("W315", card("diet", "goal", condition="all(you.keepers where it is food)"))
    for kept, winners in (("brain", None), ("milk", ("ann",))):
        game = after(table(*cards, hands={"ann": ["diet"]}, tables={"ann": [kept]}), "diet")
        assert (game.outcome and game.outcome.winners) == winners


@pytest.mark.parametrize(
    ("goal", "kept", "has_won"),
    [("toast", [], False), ("sixes", ["die"], True), ("sixes", ["die", "pest"], False)],
)
def test_a_sum_meets_only_a_goal_with_a_total_and_respects_creepers(goal, kept, has_won):
    cards = mended(
        "W316 W317",
        card("die", "keeper", numbers={"value": 6}, allow=["W404"]),
        card("pest", "creeper"),
        card("sixes", "goal", needs=["rocket"], numbers={"total": 6}),
        card("plus", "rule", power={"do": "if sum(you.keepers.value) is in goals.total\n  win"}),
    )
    game = table(
        *cards, hands={"ann": ["milk"]}, rules=["plus"], goals=[goal], tables={"ann": kept}
    )
    assert bool(after(game, "use:plus").outcome) == has_won


def test_a_goal_that_everyone_meets_at_once():
    cards = mended("W424", card("dairy", "goal", condition="any(keepers where it is milk)"))
    game = table(*cards, hands={"ann": ["dairy"]}, tables={"bob": ["milk"]})
    assert after(game, "dairy").outcome.winners == ("bob",)


def test_a_surprise_that_asks_about_its_holder_hears_them():
    entry = {"event": "card_played", "if": "event.player is you", "do": "draw 2"}
    echo = card("echo", "surprise", effect="draw 1", reactions=[entry])
    game = after(table(echo, hands={"ann": ["echo", "milk"]}), "milk")
    assert (game.decision.player, "echo" in game.decision.options) == ("ann", True)
