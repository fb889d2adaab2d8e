"""Each kind of reason, in its words."""

import json
from pathlib import Path

import pytest

import fluxx_core as fluxx
from fluxx_core.design import why
from fluxx_core.scenarios.positions import Given, arrange
from tests.language.table import FILLER, card, table
from tests.support import deck, play, play_out, start, write


def texts(game, *kinds, **options):
    return [each.text for each in why(game, 0, **options) if each.kind in kinds]


@pytest.mark.parametrize(
    ("effect", "reason"),
    [
        ("move first(goals) to you.table", "a goal cannot lie on a table (Toast)"),
        ("move you.creepers to you.hand", "a Creeper cannot lie in a hand (Taxes)"),
        ("move you.keepers to you.table", "Milk is there already"),
        ("discard keepers where it is bread", "Milk does not pass `it is bread`"),
        ("discard opponents.keepers", "`opponents.keepers` is empty (`opponents` is bob)"),
        ("draw count(rules)", "`count(rules)` is 0"),
        ("swap you.next.hand with you.next.table", "both are empty"),
        ("play first(rules)", "`rules` is empty"),
        ("draw 1 from you.hand", "it draws from that very hand"),
        ("play this", "Trick is being played already"),
        ("set turn.played to turn.played", "it stays 1"),
        ("reveal rules", "`rules` is empty"),
        ("for each in rules\n  draw 1", "`rules` is empty"),
    ],
)
def test_a_statement_that_did_nothing_says_why(effect, reason):
    given = {"goals": ["toast"], "tables": {"ann": ["milk", "taxes"]}, "rules": []}
    hands = {"ann": ["trick"]}
    cards = json.dumps([card("trick", effect=effect)])
    game = play(start(cards, "creepers", hands=hands, draw=FILLER, **given), "trick")
    line = effect.splitlines()[0]
    assert texts(game, "nothing") == [f"Trick: `{line}` did nothing: {reason}."]


@pytest.mark.parametrize(
    ("effect", "reason"),
    [
        ("move [first(goals), first(you.hand)] to you.table", "left some cards where they were: "),
        ("draw 99", "ran short: it found only "),
        ("choose one from goals", "did not ask ann, who had no choice but Toast."),
        ("choose one from rules", "gave ann nothing to pick: `rules` is empty."),
    ],
)
def test_a_statement_that_did_less_than_it_says_tells_how(effect, reason):
    game = play(table(card("trick", effect=effect), goals=["toast"]), "trick")
    [text] = texts(game, "nothing")
    assert text.startswith(f"Trick: `{effect}` {reason}")


def test_what_falls_short_inside_a_value_is_not_blamed_on_the_statement():
    idle = card("idle", "keeper", passive="add 1 to (opponents where any(it.keepers)).draw_count")
    effect = "draw you.draw_count\nreveal supposing(goals, you.table, you)"
    game = table(card("trick", effect=effect), idle, goals=["toast"], tables={"ann": ["idle"]})
    reasons = why(play(game, "trick"), card="trick")
    assert [each.kind for each in reasons if "`" in each.text] == ["ran", "ran"]


def test_a_false_test_names_the_part_that_decided_and_its_values():
    effect = "if any(you.keepers) and count(you.hand) > 2 + 1\n  draw 1"
    game = play(table(card("trick", effect=effect), tables={"ann": ["milk"]}), "trick")
    [reason] = texts(game, "false")
    assert reason.endswith(
        ": `count(you.hand) > 2 + 1` is false (`count(you.hand)` is 1, `2 + 1` is 3)."
    )


def test_it_tells_who_heard_an_event_and_who_let_it_pass():
    def listener(id, test):
        return card(id, "keeper", when=[{"event": "card_played", "if": test, "do": "draw 1"}])

    cards = listener("keen", "event.card is food"), listener("deaf", "event.card is goal")
    game = play(table(*cards, hands={"ann": ["milk"]}, tables={"bob": ["keen", "deaf"]}), "milk")
    assert texts(game, "heard") == ["Keen: heard `card_played` (ann, Milk)."]
    assert texts(game, "not_heard") == [
        "Deaf: let `card_played` (ann, Milk) pass: "
        "`event.card is goal` is false (Milk is `food` and `keeper`)."
    ]


def test_it_says_why_each_goal_is_unmet_or_barred():
    tables, hands = {"ann": ["bread", "toaster", "war"]}, {"bob": ["milk"]}
    game = start(base="creepers", goals=["toast"], tables=tables, hands=hands, draw=FILLER)
    assert texts(game, "goal") == [
        "Toast: met by ann, but barred: War blocks the win.",
        "Toast: not met by bob, for lack of Bread and The Toaster.",
    ]
    game = start(goals=["five_keepers"], tables={"ann": ["milk"]}, draw=FILLER)
    assert "is false (`count(you.keepers)` is 1" in texts(game, "goal")[0]


def test_it_says_why_a_power_is_not_offered_and_a_passive_is_idle():
    lamp = card("lamp", "keeper", power={"if": "any(rules)", "do": "draw 1"})
    drum = card("drum", "keeper", passive="if any(goals)\n  add 1 to you.draw_count")
    game = table(lamp, drum, tables={"ann": ["lamp", "drum"]}, hands={"ann": ["milk"]})
    assert texts(game, "idle", "false") == [
        "Lamp: its power is not offered to ann: `rules` is empty.",
        "Drum: its passive changes no `draw_count` now.",
        "Drum: skipped `if any(goals)`: `goals` is empty.",
    ]


def test_a_card_with_only_a_text_is_pointed_out():
    game = play(table(card("wish", text="Draw 3 cards.")), "wish")
    assert texts(game, "idle") == [
        "Wish: it has no `effect`, and the engine does not read its `text`."
    ]


def test_a_reason_has_the_file_and_line_even_within_a_routine(tmp_path):
    manifest = "id: mine\ninclude: [standard]\nroutines:\n  tidy:\n    do: |\n      discard rules\n"
    cards = (
        "- id: trick\n  type: action\n  name: Trick\n  effect: |\n    run tidy\n    discard goals\n"
    )
    write(tmp_path, {"pack.yaml": manifest, "cards.yaml": cards})
    game = arrange(fluxx.load_deck(tmp_path), Given(hands={"ann": ["trick"]}, draw=FILLER))
    found = [each for each in why(play(game, "trick")) if each.kind == "nothing"]
    assert [(each.card, Path(each.file).name, each.line) for each in found] == [
        ("trick", "pack.yaml", 6),
        ("trick", "cards.yaml", 6),
    ]


def test_by_default_it_tells_of_the_last_input_and_changes_nothing():
    game = play_out(fluxx.Game(deck("star"), ["ann", "bob", "cy"], seed=4, first="bob"), 1, 30)
    before = game.save()
    for each in (game, fluxx.Game.load(before)):
        inputs = [reason.text for reason in why(each) if reason.kind == "input"]
        assert [text.partition(": ")[2] for text in inputs] == game.history[-1:]
        assert len(texts(each, "input")) == len(game.history)
    assert (game.save(), game._state.tracer) == (before, None)


def test_every_line_adds_what_ran_and_a_card_narrows_it():
    game = play(table(card("trick", effect="draw 1\ndiscard rules")), "trick")
    assert texts(game, "ran") == []
    assert "Trick: `draw 1`." in texts(game, "ran", every_line=True)
    assert {each.card for each in why(game, 0, card="trick") if each.kind != "now"} == {"trick"}


def test_a_runaway_card_is_cut_short():
    game = play(table(card("spin", effect="repeat until any(rules)\n  discard goals")), "spin")
    assert game.outcome.kind == "loop"
    assert texts(game, "cut") == ["The rest of this step is left out, after 2,000 lines."]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"since": -1}, "0 or more"),
        ({"since": "x"}, "0 or more"),
        ({"card": "mlik"}, "did you mean `milk`"),
        ({"card": []}, "no card"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(fluxx.FluxxError, match=message):
        why(start(draw=FILLER), **arguments)


def test_a_swap_that_one_side_refuses_is_not_said_to_do_nothing():
    memory = {"tide": {"of": "game", "starts": 5}, "depth": "number"}
    trick = card("trick", memory=memory, effect="swap tide with first(draw_pile).depth")
    said = texts(play(table(trick), "trick"), "nothing", "ran", every_line=True)
    [reason] = [text for text in said if "`swap tide" in text]
    assert "did nothing" not in reason
