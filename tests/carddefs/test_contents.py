import ast
import re
import statistics
from collections import Counter, defaultdict

import pytest

from fluxx_core.engine.model.cards import FIXED_TYPES
from fluxx_core.language.compiler import compile_deck
from fluxx_core.packs.deck import contents_of
from tests.support import ADD_ONS, BUNDLED, DECKS, ROOT, deck, start

TYPES = ("keeper", "goal", "rule", "action", "creeper", "surprise")
# Ids that are ordinary words too, and that the source uses in that sense.
ORDINARY = {"sleep", "time"}


@pytest.mark.parametrize(
    ("name", "size", "counts"),
    [
        ("standard", 100, (19, 30, 27, 23, 0, 0)),
        ("classic", 84, (18, 23, 21, 20, 0, 0)),
        ("creepers", 116, (19, 36, 29, 27, 4, 0)),
        ("star", 100, (25, 33, 17, 16, 3, 5)),
        ("curios", 125, (23, 31, 33, 32, 2, 1)),
        ("fluxx4", 100, (19, 29, 24, 22, 4, 0)),
        ("expedition", 105, (20, 28, 21, 25, 5, 3)),
        ("expedition_campfire", 108, (20, 28, 22, 26, 5, 3)),
        ("expedition_league", 107, (20, 28, 22, 25, 5, 3)),
        ("expedition_survival", 110, (20, 28, 22, 26, 6, 3)),
        ("expedition_teams", 108, (20, 29, 22, 25, 5, 3)),
    ],
)
def test_a_deck_has_its_cards(name, size, counts):
    types = Counter(card.type for card in deck(name).cards.values())
    assert (types.total(), *(types[type] for type in TYPES)) == (size, *counts)
    assert all(card.text for card in deck(name).cards.values())
    assert all(card.emoji for card in deck(name).cards.values() if card.type == "keeper")


def ids_of(name, type):
    return {id for id, card in deck(name).cards.items() if card.type == type}


def test_fluxx4_has_its_lists():
    assert ids_of("fluxx4", "basic") == {"basic_rules"}
    assert ids_of("fluxx4", "meta") == {"rules_escalation"}
    assert ids_of("fluxx4", "keeper") == ids_of("standard", "keeper") - {"music"} | {"cosmos"}
    assert ids_of("fluxx4", "creeper") == ids_of("creepers", "creeper")
    newer = {"play_all_but_1", "goal_mill", "mystery_play", "recycling", "swap_plays_for_draws"}
    assert ids_of("fluxx4", "rule") == ids_of("creepers", "rule") - newer
    goals = """
        five_keepers ten_cards_in_hand appliances baked_goods bed_time brain_no_tv chocolate_cookies
        chocolate_milk dreamland hearts_and_minds hippyism milk_and_cookies minds_eye night_and_day
        rocket_science rocket_to_the_moon squishy_chocolate time_is_money toast winning_the_lottery
        party_snacks all_you_need_is_love peace_no_war death_by_chocolate war_is_death
        all_that_is_certain dough interstellar_spacecraft star_gazing
    """
    assert ids_of("fluxx4", "goal") == set(goals.split())
    actions = """
        discard_and_draw draw_2_and_use_em draw_3_play_2 everybody_gets_1 exchange_keepers jackpot
        lets_do_that_again lets_simplify no_limits rotate_hands rules_reset take_another_turn
        todays_special trade_hands trash_a_new_rule use_what_you_take taxation creeper_sweeper
        steal_something trash_something mix_it_all_up its_trash_day
    """
    assert ids_of("fluxx4", "action") == set(actions.split())


def test_fluxx4_includes_every_card_that_it_shares():
    cards = contents_of(deck("fluxx4")).definition["cards"]
    own = {card["id"] for card in cards if card["namespace"] == "fluxx4"}
    elsewhere = {id for name in ("classic", "creepers") for id in deck(name).cards}
    assert own & elsewhere == {"party_snacks", "taxes"}


def test_the_expedition_takes_no_id_of_another_pack():
    owners = defaultdict(set)
    for name in BUNDLED:
        for card in contents_of(deck(name)).definition["cards"]:
            owners[card["id"]].add(card["namespace"])
    shared = {pack for packs in owners.values() if len(packs) > 1 for pack in packs}
    assert not shared & {"expedition", *ADD_ONS}


def test_no_card_is_named_in_the_source():
    ids = {id for name in BUNDLED for id in deck(name).cards} - ORDINARY
    for path in (ROOT / "src").rglob("*.py"):
        words = set()
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            words.update(getattr(node, field, None) for field in ("id", "attr", "name", "arg"))
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                words.update(re.findall(r"\w+_\w+|^\w+$|(?<=[`\":])\w+(?=[`\"]|$)", node.value))
        assert not ids & words, path


def test_the_median_action_is_at_most_four_lines():
    cards = {
        card["id"]: card for name in BUNDLED for card in contents_of(deck(name)).definition["cards"]
    }
    actions = [card["effect"] for card in cards.values() if card["type"] == "action"]
    assert statistics.median(len(script.splitlines()) for script in actions) <= 4


@pytest.mark.parametrize("name", BUNDLED)
def test_the_czech_is_complete(name):
    czech, definition = (
        contents_of(deck(name)).translations["cs"],
        contents_of(deck(name)).definition,
    )
    translated = {id for id, texts in czech["cards"].items() if len(texts) == 2}
    assert translated == deck(name).cards.keys()
    scripts = " ".join(card.get("effect", "") for card in definition["cards"])
    words = set(re.findall(r'"(\w+)"', scripts)) - {"hand_limit", "keeper_limit"}
    for card in definition["cards"]:
        words.update(card.get("tags", ()), card.get("numbers", ()))
    assert words <= czech["words"].keys()
    questions = {text for usage in compile_deck(definition).usage for text in usage.questions}
    assert questions <= czech["questions"].keys()


@pytest.mark.parametrize("name", ["expedition", *ADD_ONS])
def test_every_pick_of_the_expedition_has_a_question_and_its_czech(name):
    own = "".join(path.read_text("utf-8") for path in (ROOT / "carddefs" / name).glob("*.yaml"))
    scripts = re.sub(r"(?m)^  text:.*(\n    .*)*", "", own)
    picks = re.findall(r"(?:\bchooses? .* from|\b(?:one|some) of|you may|1 card)\b.*", scripts)
    questions = re.findall(r' asking "(.*)"', own)
    assert len(picks) == len(questions)
    assert set(questions) <= contents_of(deck(name)).translations["cs"]["questions"].keys()


@pytest.mark.parametrize("name", DECKS)
def test_every_effect_ends_when_each_answer_is_the_default(name):
    cards = deck(name).cards
    for id, card in cards.items():
        if card.type not in ("action", "surprise"):
            continue
        others = [
            each for each in cards if each != id and cards[each].type not in (*FIXED_TYPES, "blank")
        ]
        keepers = [each for each in others if cards[each].type == "keeper" and not cards[each].tags]
        goals = [each for each in others if cards[each].type == "goal"]
        game = start(
            base=name,
            hands={"ann": [id], "bob": goals[:2]},
            tables={"ann": keepers[:2], "bob": keepers[2:4]},
            discard=goals[2:5],
            draw=goals[5:],
        )
        game.choose(id)
        for _ in range(100):
            if game.decision and game.decision.kind != "turn":
                game.choose(game.decision.default)
        assert game.outcome is None and game.decision.kind == "turn", id
