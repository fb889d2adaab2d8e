"""Going on with changed cards, and putting a card into a hand."""

import json
import random
from contextlib import suppress
from pathlib import Path

import pytest
import yaml

import fluxx_core as fluxx
from fluxx_core.design import as_scenario, scenarios_in, why, with_card_in_hand, with_deck
from fluxx_core.scenarios.truth import truth_of
from fluxx_core.testing import run_scenarios
from tests.language.table import card, checked, has, table
from tests.support import decisions, deck, play, play_out, start, write


def deck_with(*cards):
    return deck("standard").with_cards(json.dumps(cards))


def test_a_changed_card_does_the_new_thing_from_the_same_position():
    game = table(card("trick", effect="draw 1"), hands={"ann": ["trick", "milk"]}, rules=["play_3"])
    before = play(game, "milk").save()
    changed = checked(with_deck(game, deck_with(card("trick", effect="draw 3"))))
    assert (truth_of(changed), changed.turn) == (truth_of(game), game.turn)
    assert changed.decision.number > game.decision.number and game.save() == before
    assert has(play(changed, "trick"), hand_sizes={"ann": 4})


def test_new_cards_join_the_draw_pile_and_removed_ones_vanish():
    old = card("cup", "keeper"), card("odd", "keeper")
    game = play(table(*old, hands={"ann": ["cup"]}, tables={"bob": ["odd"]}), "cup")
    new = card("jug", "keeper", copies=2), card("odd", effect="draw 1"), card("law", "meta")
    changed = checked(with_deck(game, deck_with(*new)))
    draw = truth_of(changed)["draw"]
    assert (draw.count("jug"), "odd" in draw) == (2, True)
    assert has(changed, tables={"ann": [], "bob": []}) and changed.view().basics[-1].id == "law"


def test_a_goal_that_is_now_met_wins():
    game = table(card("aim", "goal", needs=["bread"]), goals=["aim"], tables={"bob": ["milk"]})
    assert with_deck(game, deck_with(card("aim", "goal", needs=["milk"]))).winner == "bob"


def test_a_card_cannot_change_in_the_middle_of_its_effect_but_its_text_can():
    trick = card("trick", effect="choose gift from you.hand\ndiscard gift")
    game = play(table(trick, hands={"ann": ["trick", "milk"]}), "trick")
    with pytest.raises(fluxx.FluxxError, match="`Trick` has changed, and is in use"):
        with_deck(game, deck_with(trick | {"effect": "draw 1"}))
    assert with_deck(game, deck_with(trick | {"text": "New."})).decision.options == ("milk", "sun")


@pytest.mark.parametrize(
    ("old", "new"), [("expedition", "standard"), ("standard", "expedition"), ("star", "creepers")]
)
def test_even_a_whole_other_deck_goes_on_or_says_why_not(old, new):
    game, changed = fluxx.Game(deck(old), ["ann", "bob", "cy"], seed=2, at_once=True), 0
    for number, _ in enumerate(decisions(game, 1, 60)):
        if number % 10 == 9:
            with suppress(_InUse):
                play_out(checked(_with_deck(game, deck(new))), 1, 20)
                changed += 1
    assert changed


class _InUse(Exception):
    pass


def _with_deck(game, other):
    try:
        return with_deck(game, other)
    except fluxx.FluxxError as error:
        assert "is in use" in str(error)
        raise _InUse from error


def test_any_card_is_put_into_a_hand_and_can_be_explained_afterwards():
    game = table(card("trick", effect="discard goals"), hands={}, rules=["play_3"])
    given = checked(with_card_in_hand(with_card_in_hand(game, "trick", "ann"), "play_3", "bob"))
    assert has(given, hands={"ann": ["sun", "trick"], "bob": ["play_3"]}, rules=[])
    assert has(game, hands={"ann": ["sun"]})
    played = play(with_card_in_hand(game, "trick", "ann"), "trick")
    assert [each.card for each in why(played) if each.kind == "nothing"] == ["trick"]


@pytest.mark.parametrize(
    ("id", "player", "message"),
    [
        ("mlik", "ann", "did you mean `milk`"),
        ("milk", "zed", "not in this"),
        ("sun", "ann", "already"),
    ],
)
def test_what_cannot_be_put_into_a_hand_is_named(id, player, message):
    with pytest.raises(fluxx.FluxxError, match=message):
        with_card_in_hand(table(card("cup", "keeper")), id, player)


def test_a_packs_scenarios_are_listed_with_their_places():
    name, file, line = scenarios_in("classic")[0]
    assert name in Path(file).read_text("utf-8").splitlines()[line - 1]


def test_a_blank_card_cannot_be_put_into_a_hand():
    game = start("- {id: empty, type: blank, name: Empty}", draw=["sun", "moon"])
    with pytest.raises(fluxx.FluxxError, match="cannot go there"):
        with_card_in_hand(game, "empty", "ann")


def written(game, folder):
    """The game as a scenario, which must pass."""
    text = as_scenario(game)
    [result] = run_scenarios(write(folder, {"game.yaml": text}))
    assert result, str(result)
    return text


def test_a_given_card_is_an_input_of_the_history_the_explanation_and_the_scenario(tmp_path):
    cards = deck_with(card("trick", effect="discard goals"))
    game = play_out(fluxx.Game(cards, ["ann", "bob"], seed=1, hide_hands=False), 2, 3)
    before, player = game.history, game.turn.player
    game = play(with_card_in_hand(game, "trick", player), "trick")
    assert game.history == [*before, f"give:trick:{player}", "trick"]

    twin = fluxx.Game(cards, ["ann", "bob"], seed=1, hide_hands=False)
    twin.replay(game.history)
    assert twin.save() == game.save()
    for each in (game, fluxx.Game.load(game.save())):
        inputs = [it.text.partition(": ")[2] for it in why(each, 0) if it.kind == "input"]
        assert inputs == [*before, "give:trick", "trick"]
        [scenario] = yaml.safe_load(written(each, tmp_path))["scenarios"]
        assert [option for step in scenario["steps"][:-1] for option in step.values()] == inputs


@pytest.mark.parametrize("name", ["standard", "star", "expedition"])
def test_a_game_with_cards_given_all_along_is_written_from_its_first_turn(name, tmp_path):
    game = fluxx.Game(deck(name), ["ann", "bob", "cy"], seed=3, at_once=True, undo="own_cards")
    dice, ids = random.Random(1), list(deck(name).cards)
    while game.decision and len(game.history) < 60:
        with suppress(fluxx.FluxxError):
            game = with_card_in_hand(game, dice.choice(ids), dice.choice(game.players))
        play_out(game, dice.random(), 2)
    gifts = sum(each.startswith("give:") for each in game.history)
    assert written(game, tmp_path).count("give:") == gifts > 3


def test_a_gift_that_is_refused_leaves_no_input_and_a_scenario_says_why(tmp_path):
    game = table(card("cup", "keeper"))
    before = game.save()
    with pytest.raises(fluxx.FluxxError, match="already"):
        game.replay(["give:sun:ann"])
    assert game.save() == before
    text = "deck: standard\nscenarios:\n- {name: A, given: {hands: {ann: [sun]}}, steps: [ann: %s]}"
    for step, said in (("give:sun", "is with `ann` already"), ("give:snu", "has no card `snu`")):
        [result] = run_scenarios(write(tmp_path, {"a.yaml": text % f'"{step}"'}))
        assert not result and said in result.explanation


def test_explanations_reach_back_past_a_change_of_cards_with_the_cards_of_their_time():
    hands = {"ann": ["trick", "milk", "bread"]}
    game = play(
        table(card("trick", effect="discard goals"), hands=hands, rules=["play_3"]), "trick"
    )
    game = with_deck(
        game, deck_with(card("trick", effect="discard keepers"), card("cup", "keeper"))
    )
    game = play(with_card_in_hand(game, "trick", "ann"), "trick")
    told = [each.text for each in why(game, 0) if each.kind in ("input", "nothing")]
    assert [each.partition(" did nothing")[0] for each in told] == [
        *("ann: trick", "Trick: `discard goals`"),
        "The game goes on with changed cards.",
        *("ann: give:trick", "ann: trick", "Trick: `discard keepers`"),
    ]
    assert [each.text for each in why(game) if each.kind == "input"] == ["ann: trick"]


@pytest.mark.parametrize(
    ("changed", "steps"),
    [
        ([card("trick", effect="draw 1", text="New.")], ["trick", "give:trick", "trick"]),
        ([card("trick", effect="draw 2")], ["give:trick", "trick"]),
        ([card("trick", effect="draw 1"), card("cup", "keeper")], ["trick", "give:trick", "trick"]),
    ],
    ids=["the same past", "another past", "a new card"],
)
def test_a_scenario_has_the_plays_after_a_change_of_cards_in_mid_turn(changed, steps, tmp_path):
    hands = {"ann": ["trick", "milk"]}
    game = play(table(card("trick", effect="draw 1"), hands=hands, rules=["play_2"]), "trick")
    game = play(with_card_in_hand(with_deck(game, deck_with(*changed)), "trick", "ann"), "trick")
    [scenario] = yaml.safe_load(written(game, tmp_path))["scenarios"]
    assert game.turn.player == "bob"
    assert scenario["steps"][:-1] == [{"ann": each} for each in steps]


def test_a_scenario_starts_before_a_lasting_effect_during_which_a_card_was_added(tmp_path):
    spell = card("spell", effect="until turn_starts for you\n  set draw_count to 2")
    game = play(table(spell, hands={"ann": ["spell"]}), "spell")
    game = with_deck(game, deck_with(spell, card("cup", "keeper")))
    text = written(play(with_card_in_hand(game, "cup", "bob"), "cup"), tmp_path)
    steps = yaml.safe_load(text)["scenarios"][0]["steps"][:-1]
    assert steps == [{"ann": "spell"}, {"bob": "give:cup"}, {"bob": "cup"}]


def test_a_scenario_of_a_game_with_a_new_card_starts_after_the_last_shuffle(tmp_path):
    mix = card("mix", effect="move discards to draw_pile\nshuffle draw_pile")
    game = play(table(mix, hands={"ann": ["mix"]}, discard=["milk", "bread", "toast"]), "mix")
    game = with_deck(game, deck_with(mix, card("cup", "keeper")))
    text = written(play(with_card_in_hand(game, "cup", "bob"), "cup"), tmp_path)
    assert yaml.safe_load(text)["scenarios"][0]["steps"][:-1] == [
        {"bob": "give:cup"},
        {"bob": "cup"},
    ]
