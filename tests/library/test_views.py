"""Views and events for other programs: their types, schemas, keys and printed forms."""

import json
import pickle
from collections import defaultdict
from functools import cache
from typing import get_args

import pytest
from jsonschema import Draft202012Validator

import fluxx_core as fluxx
from fluxx_core import types
from fluxx_core.engine.model.events import HOWS, How
from fluxx_core.scenarios.loading import load_suite
from fluxx_core.scenarios.running import run_scenario
from fluxx_core.sim.figures import OUTCOMES
from fluxx_core.text import _templates
from fluxx_core.views.event_types import TypedEvent
from fluxx_core.views.events import ENTRY_FIELDS
from tests.support import DECKS, NAMES, ROOT, decisions, deck, play, play_out, start
from tools.view_schemas import event_schema, view_schema


def test_the_literals_agree_with_their_tables():
    kinds = ENTRY_FIELDS.keys() - HOWS | {"drew", "moved"}
    assert set(get_args(types.EventKind)) == kinds
    typed = [kind for each in get_args(TypedEvent) for kind in get_args(get_args(each)[0])]
    assert sorted(typed) == sorted(kinds)
    assert get_args(How) == HOWS
    assert get_args(types.OutcomeKind) == OUTCOMES
    for prefix, literal in (("progress.bar.", types.BarReason), ("why_not.", types.RefusalReason)):
        worded = {key.removeprefix(prefix) for key in _templates("en") if key.startswith(prefix)}
        assert set(get_args(literal)) == worded


@pytest.mark.parametrize(("name", "make"), [("view", view_schema), ("event", event_schema)])
def test_the_schemas_are_up_to_date(name, make):
    written = (ROOT / "schema" / "output" / f"{name}.json").read_text("utf-8")
    assert written == make(), "run `python -m tools.write_schemas`"
    Draft202012Validator.check_schema(json.loads(written))


@cache
def validator(name):
    """It also refuses keys that the schema does not name, which a client should pass over."""
    schema = json.loads((ROOT / "schema" / "output" / f"{name}.json").read_text("utf-8"))
    for record in (schema, *schema["$defs"].values()):
        record["additionalProperties"] = False
    return Draft202012Validator(schema)


@pytest.mark.parametrize("name", DECKS)
def test_views_and_events_fit_their_schemas(name):
    game = fluxx.Game(deck(name), NAMES[:3], seed=3, undo="own_cards")
    game.join("late")
    for decision in decisions(game, 3, 400):
        if decision.number % 100 == 20:
            validator("view").validate(game.view(decision.player, full=True).to_dict())
            if game.view(decision.player).can_undo:
                game.undo(decision.player)
    validator("view").validate(game.view().to_dict())
    shapes = {
        (event.kind, *((key, type(value)) for key, value in event.args.items())): event
        for viewer in (None, "p0")
        for event in game.events(viewer)
    }
    for event in shapes.values():
        validator("event").validate(event.to_dict())


def test_the_schema_of_events_knows_the_arguments_of_each_kind():
    event = fluxx.Game(deck("standard"), NAMES[:2], seed=1).events()[0].to_dict()
    assert validator("event").is_valid(event)
    assert not validator("event").is_valid(event | {"kind": "game_ended"})


@pytest.mark.parametrize("name", DECKS)
def test_a_sample_has_the_key_of_the_true_game(name):
    game = fluxx.Game(deck(name), NAMES[:3], seed=5, at_once=True, undo="own_cards")
    for _ in decisions(game, 5, 60):
        player = game.decisions[-1].player
        key = game.view(player).key
        assert game.sample(player, 1).view(player).key == key
        assert game.view(player, language="cs", full=True).key == key
    assert pickle.loads(pickle.dumps(key)) in {key}


@pytest.mark.parametrize("name", ["standard", "expedition"])
def test_keys_are_equal_exactly_if_the_views_are(name):
    by_key, by_text = defaultdict(set), defaultdict(set)
    game = play_out(fluxx.Game(deck(name), NAMES[:3], seed=1), 1, 25)
    for seed in range(30):
        world = game.sample(game.decision.player, seed % 3)
        for _ in decisions(world, seed, 4):
            for view in map(world.view, (None, *world.players)):
                by_key[view.key].add(text := json.dumps(view.to_dict()))
                by_text[text].add(view.key)
    assert len(by_key) > 30
    assert {len(each) for each in (*by_key.values(), *by_text.values())} == {1}


def test_a_view_prints_what_its_viewer_knows():
    game = start(
        hands={"ann": ["milk", "jackpot"], "bob": ["bread", "love"]},
        tables={"bob": ["cookies"]},
        goals=["milk_and_cookies"],
        draw=["sun", "moon", "time"],
    )
    assert str(game.view("ann")).splitlines() == [
        "Turn 1 (ann), as ann sees it",
        "  rules        basic_rules",
        "  goals        milk_and_cookies",
        "  ann's hand   milk, jackpot, sun",
        "  bob's hand   2 unknown",
        "  bob's table  cookies",
        "  draw pile    2 unknown",
        f"  now          {game.view('ann').decision.prompt.text}",
        "  options      jackpot, milk, sun",
    ]
    won = play(
        start(hands={"ann": ["milk"]}, tables={"ann": ["cookies"]}, goals=["milk_and_cookies"]),
        "milk",
    )
    assert str(won.view()).endswith("won by ann")


def test_a_name_stays_text_on_a_terminal_and_in_a_notebook():
    view = fluxx.Game(deck("expedition"), ["<b>ann", "\x1b[2Jbob"], seed=1).view("<b>ann")
    assert "\x1b" not in str(view) + view._repr_html_()
    assert "&lt;b&gt;ann" in view._repr_html_() and "<b>" not in view._repr_html_()


@pytest.mark.slow
def test_the_rarer_events_fit_the_schema_too():
    hosted = start(undo="own_cards", hands={"ann": ["milk", "sun"]}, rules=["play_2"])
    play(hosted, "milk").undo("ann")
    hosted.join("cy")
    hosted.leave("bob")
    games = [run_scenario(each)[0] for each in load_suite([ROOT / "carddefs"]).scenarios]
    shapes = {
        (event.kind, *((key, type(value)) for key, value in event.args.items())): event
        for game in (hosted, *games)
        for event in (*game.events(), *game.events(game.players[0]))
    }
    for event in shapes.values():
        validator("event").validate(event.to_dict())
    assert len({kind for kind, *_ in shapes}) >= 33
