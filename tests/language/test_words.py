"""The small words, and the names of release 1 that outrank them."""

import pytest

from tests.language.table import THREE, after, card, has, table
from tests.sweeps import some

TABLES = {"ann": ["milk", "bread"], "bob": ["brain"], "cy": ["party"]}


def shown(script, *cards):
    game = table(card("show", effect=script), *cards, players=THREE, tables=TABLES, goals=["toast"])
    [args] = [event.args for event in after(game, "show").events() if event.kind == "revealed"]
    return " ".join([*args["cards"], *args["players"], *args["words"]])


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("all(players where any(it.keepers))", "yes"),
        ("all(keepers where it is food)", "no"),
        ("all(keepers.face_up)", "yes"),
        ("most(players, count(it.keepers))", "ann"),
        ("fewest(players, count(it.keepers)) is nothing", "yes"),
        ("most(keepers.owner as p, count(keepers where it.owner is p))", "ann"),
        ("players as p where any(keepers where it.owner is p and it is not food)", "bob cy"),
        ("keepers where any(opponents as p where it.owner is p.next)", "milk bread party"),
        ("[this.type, first(keepers).type]", "action keeper"),
        ("keepers where it is in goals.needs", "bread"),
        ("[turn.number, remainder(7, 3), remainder(7, 0), remainder(-1, 3)]", "1 1 0 2"),
        ("[min(players, count(it.keepers)), sum(opponents as p, p.seat), max(1, 2)]", "1 5 2"),
        ("card_names where it is food and it is not in [milk, bread]", "chocolate cookies"),
        ("card_names where any(you.keepers as held where held is it)", "bread milk"),
        ("count([nothing, you])", "1"),
    ],
)
def test_a_value(value, expected):
    assert shown(f"reveal {value}") == expected


def test_a_local_can_start_as_nothing():
    assert shown("let last be nothing\nfor p in players\n  set last to p\nreveal last") == "cy"


def test_a_loop_over_a_range():
    assert shown("let total be 0\nfor n in 1 to 4\n  add n to total\nreveal total") == "10"


def test_a_card_goes_to_a_place_in_a_pile():
    bury = card("bury", effect="move you.keepers to draw_pile at 3")
    game = after(
        table(bury, tables=TABLES | {"cy": []}, players=THREE, draw=["sun", "moon", "eye", "time"]),
        "bury",
    )
    assert has(game, draw=["eye", "milk", "bread", "time"])


def test_several_players_draw():
    game = table(card("fill", effect="players draw 2 - count(it.hand)"), players=THREE)
    assert has(after(game, "fill"), hand_sizes={"ann": 2, "bob": 3, "cy": 2})


def test_a_scripts_shuffle_is_heard():
    when = [{"event": "shuffled", "if": "event.zone is draw_pile", "do": "reveal you"}]
    assert shown("shuffle discards\nshuffle draw_pile", card("ear", "meta", when=when)) == "ann"


NEW_WORDS = """
    until when before copy roll rolls as asking at of game from if all most fewest nothing
    eliminated all_cards partners can_return early_powers kinds playable counts_for seat type
    needs has_power number numerals remainder memory limit_leeway doubles regular
    may pay pays give gives take takes stop has have one some card cards a anyone nobody everyone
    two by cause tags text qualifies tie_break barred ignores safe_from any_time moves flip"""


@pytest.mark.parametrize("word", some(NEW_WORDS.split(), 6))
def test_a_pack_of_release_1_may_use_a_new_word_as_its_own(word):
    acts = "" if word == "if" else f"{word} draws 0\n"
    assert shown(f"let {word} be you.next\n{acts}reveal {word}") == "bob"
    assert shown(f"choose 2 {word} from you.keepers\nreveal {word}") == "milk bread"
    own = card(word, "keeper", numbers={word: 7})
    assert shown(f"reveal (out_of_game where it is {word}).{word}", own) == "7"
    assert shown(f"reveal out_of_game where it is {word}", card("x", "keeper", tags=[word])) == "x"
