"""Decks and positions as Python data."""

import dataclasses
import json
import pickle

import numpy as np
import pytest

import fluxx_core as fluxx
from fluxx_core.design import as_scenario, why
from fluxx_core.packs.deck import ids_named
from fluxx_core.printing import card_art
from fluxx_core.testing import run_scenarios
from tests.pictures import png
from tests.support import NAMES, deck, play, play_out, write

GULL = {"id": "gull", "type": "keeper", "name": "Gull"}


@pytest.mark.parametrize("name", ["standard", "star", "expedition"])
def test_a_deck_that_is_rebuilt_from_definitions_has_the_same_cards(name):
    cards = list(deck(name).cards.values())[1:]
    definitions = json.loads(json.dumps([card.definition for card in cards]))
    rebuilt = deck(name).without(*(card.id for card in cards)).with_cards(definitions)
    assert [rebuilt.cards[card.id].definition for card in cards] == definitions
    assert rebuilt.options(NAMES[:2]) == deck(name).options(NAMES[:2])


def test_a_definition_has_the_memory_that_its_card_declares():
    counter = "{id: gull, type: keeper, name: Gull, memory: {eggs: 2}, power: {do: draw this.eggs}}"
    definition = deck("standard").with_cards(counter).cards["gull"].definition
    assert deck("classic").with_cards([definition]).cards["gull"].definition == definition
    assert definition["memory"]["eggs"]["starts"] == "2"


def test_decks_and_cards_cannot_be_changed():
    standard = deck("standard")
    card = standard.cards["milk_and_cookies"]
    for target, name in [
        (standard, "id"),
        (standard, "without"),
        (standard, "new"),
        (card, "name"),
        (card, "new"),
    ]:
        with pytest.raises(AttributeError):
            setattr(target, name, 1)
    with pytest.raises(TypeError):
        standard.cards["milk"] = card
    card.definition["needs"].clear()
    assert card.definition["needs"] == ["milk", "cookies"]


def test_a_card_is_plain_data_and_survives_a_pickle():
    card = deck("standard").cards["jackpot"]
    assert json.loads(json.dumps(dataclasses.asdict(card)))["id"] == "jackpot"
    assert pickle.loads(pickle.dumps(card)).definition == card.definition


def test_a_card_draws_itself_and_its_name_stays_text():
    html = deck("standard").with_cards([GULL | {"name": '"><script>'}]).cards["gull"]._repr_html_()
    assert html.startswith("<iframe sandbox ") and html.count("<") == 2
    assert "fluxx-card" in html and "&amp;lt;script" in html


def test_values_keep_their_meaning():
    card = GULL | {
        "name": "No",
        "text": 'a: #1 "\\n" \u2028 🐦',
        "copies": np.int64(2),
        "tags": ("bird",),
    }
    found = deck("standard").with_cards([card]).cards["gull"]
    assert (found.name, found.text, found.copies, found.tags) == ("No", card["text"], 2, ("bird",))


def test_a_changed_deck_has_an_id_of_its_own():
    standard = deck("standard")
    changed = [
        standard.without("milk"),
        standard.without("sun"),
        standard.with_cards([GULL]),
        standard.without("sun").with_cards([GULL]),
    ]
    assert len({standard.id, *(each.id for each in changed)}) == 5
    assert all(each.id.partition("~")[0] == "standard" and each != standard for each in changed)
    assert changed[2] == standard.with_cards(json.dumps(GULL))
    assert fluxx.Game.load(fluxx.Game(changed[0], NAMES[:2]).save()).deck.id == changed[0].id
    assert "milk" in standard.cards and "milk" not in changed[0].cards


def test_a_replaced_card_has_nothing_of_the_old_one(tmp_path):
    files = {"pack.yaml": "id: sea\ninclude: [standard]", "gull.png": png()}
    files["cards.yaml"] = json.dumps(
        [GULL | {"art": "gull.png"}, GULL | {"id": "tern", "art": "gull.png"}]
    )
    smaller = fluxx.load_deck(write(tmp_path, files)).without("gull", "milk")
    changed = smaller.with_cards([GULL, GULL | {"id": "milk", "name": "Juice"}])
    assert card_art(changed, "gull") is None and card_art(changed, "tern")
    assert fluxx.Language(changed, "cs").name("milk") == "Juice"


def test_reasons_keep_their_lines_once_cards_are_left_out():
    def lines(cards):
        game = fluxx.Game.from_position(cards, {"hands": {"ann": ["jackpot"]}}, hide_hands=False)
        return [(it.file, it.line) for it in why(play(game, "jackpot"), card="jackpot") if it.file]

    first = next(iter(deck("standard").cards))
    assert (
        lines(deck("standard").without("milk", "draw_2", *{first} - {"basic_rules", "jackpot"}))
        == lines(deck("standard"))
        != []
    )


@pytest.mark.parametrize("in_a_folder", [True, False])
def test_a_game_of_a_changed_deck_is_written_as_a_scenario_that_passes(in_a_folder, tmp_path):
    richer = deck("standard").cards["jackpot"].definition | {"effect": "draw 4"}
    changed = deck("standard").without("jackpot", "sun").with_cards([richer])
    game = play_out(fluxx.Game(changed, NAMES[:2], seed=1), 1, 30)
    text = as_scenario(game, folder=tmp_path if in_a_folder else None)
    assert "without: [jackpot, sun]" in text
    assert [each.explanation for each in run_scenarios(write(tmp_path, {"s.yaml": text}))] == [""]


def loop():
    items = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    ("card", "message"),
    [
        (GULL | {"colour": "red"}, r"cards\[1\].colour:.*unknown key"),
        (GULL | {"copies": "many"}, r"cards\[1\].copies:.*whole number"),
        (GULL | {"when": [{"event": "turn_starts", "do": "drw 1"}]}, r"cards\[1\].when\[0\].do:"),
        ({"id": "gull", "name": "Gull"}, r"cards\[1\]:.*`type`"),
        (GULL | {"tags": {"bird"}}, r"`cards\[1\].tags` must be .* not a `set`"),
        (GULL | {"tags": loop()}, r"`cards\[1\].tags\[0\].*limits"),
        (GULL | {"art": "gull.png"}, r"cards\[1\].art:"),
        (GULL | {"name": "\ud800"}, r"cards\[1\].name:"),
        ("gull", r"cards\[1\]:"),
    ],
)
def test_a_wrong_card_names_its_key(card, message):
    with pytest.raises(fluxx.FluxxError, match=message):
        deck("standard").with_cards([GULL | {"id": "tern"}, card])


def test_leaving_out_what_is_not_there_is_refused():
    with pytest.raises(fluxx.NotFound, match="`mlik`: did you mean `milk`"):
        deck("standard").without("mlik")
    with pytest.raises(fluxx.FluxxError, match="takes cards' ids"):
        deck("standard").without(["milk"])
    with pytest.raises(fluxx.FluxxError, match="no cards"):
        deck("standard").without(*deck("standard").cards)


def test_a_game_starts_from_a_position():
    given = {
        "players": ("cy", "dee"),
        "first": "dee",
        "hands": {"dee": ["milk"]},
        "tables": {"dee": "cookies"},
        "goals": ["milk_and_cookies"],
        "draw": ["sun", "moon"],
    }
    game = fluxx.Game.from_position(deck("standard"), given, undo=True)
    assert game.decision[:3] == ("dee", "turn", ("milk", "sun"))
    assert game.setup == {"first": "dee", "at_once": False, "hide_hands": True, "undo": True}
    assert fluxx.Game.load(game.save()).view("dee") == game.view("dee")
    game.choose("milk")
    while game.decision:
        game.choose(game.decision.default)
    assert game.winner == "dee"
    openly = fluxx.Game.from_position(deck("standard"), given | {"hide_hands": False})
    assert not openly.setup["hide_hands"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"hand": {}}, r"given.hand:.*did you mean `hands`"),
        ({"hands": {"ann": ["sun", "mlik"]}}, r"given.hands.ann\[1\]:.*no card `mlik`"),
        ({"hands": {"zed": ["sun"]}}, r"given.hands.zed:.*no player"),
        ({"goals": ["sun"]}, r"given.goals\[0\]:.*cannot be in `goals`"),
        ({"draw": ["sun", "sun"]}, r"given.draw\[1\]:.*more often"),
        ({"players": ["ann"]}, r"given.players:"),
        ({"seed": "x"}, r"given.seed:"),
        ({"memory": {"coins": 1}}, r"given.memory.coins:"),
        ("hands: {}", "is a mapping"),
    ],
)
def test_a_wrong_position_names_its_key(given, message):
    with pytest.raises(fluxx.FluxxError, match=message):
        fluxx.Game.from_position(deck("standard"), given)


def test_cards_are_picked_by_a_type_of_the_packs_own_too():
    assert ids_named(deck("quayside").cards.values(), "hazard") == ["squall", "swept_overboard"]
