"""Rows that are bundled cards, or rules whose names say it all, play at once."""

import csv
from pathlib import Path

import pytest

from fluxx_core import load_deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.packs.files import bundled_packs
from tests.sheets.lists import cards, snapshot, write
from tests.support import deck


def definitions(deck):
    return {card["id"]: card | {"namespace": ""} for card in contents_of(deck).definition["cards"]}


@pytest.mark.parametrize("name", bundled_packs())
@pytest.mark.slow
def test_the_names_and_types_of_a_deck_give_that_deck(fluxx, name):
    rows = [
        (card["type"], card["name"].upper()) for card in contents_of(deck(name)).definition["cards"]
    ]
    with open("list.csv", "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("Type", "Name"), *rows])
    assert "Still without" not in fluxx("import list.csv pack")
    expected = {id: it | {"name": it["name"].upper()} for id, it in definitions(deck(name)).items()}
    assert definitions(load_deck(Path("pack"))) == expected
    before = snapshot()
    fluxx("import list.csv pack")
    assert snapshot() == before


@pytest.mark.parametrize("option", ["", "--alone"])
def test_a_card_keeps_what_the_list_does_not_say(fluxx, option):
    rows = "Action,Jackpot,Three more.\nKeeper,Milk,Moo\nRule,Draw Two\nAction,Creeper Sweeper\n"
    write("list.csv", "Type,Name,Text,Effect,Tags\n" + rows)
    said = fluxx(f"import list.csv pack {option}")
    assert "took `effect` and `emoji` from the same card in `standard`: `jackpot`" in said
    assert cards()["jackpot"]["effect"] == definitions(deck("standard"))["jackpot"]["effect"]
    assert (cards()["milk"]["text"], cards()["milk"]["tags"]) == ("Moo", ["food"])
    assert cards()["draw_2"]["slot"] == "draw" and "effect" in cards()["creeper_sweeper"]
    assert contents_of(load_deck(Path("pack"))).translations["cs"]["cards"]["milk"] == {
        "name": "Mléko"
    }


@pytest.mark.parametrize(
    ("name", "slot", "script"),
    [
        ("Draw 6", "draw", "set draw_count to numeral(6)"),
        ("PLAY FIVE", "play", "set play_count to numeral(5)"),
        ("Hand Limit: 4", "hand_limit", "set hand_limit to numeral(4)"),
        ("Keeper Limit 1", "keeper_limit", "set keeper_limit to numeral(1)"),
        ("Draw 6 Fish", None, None),
    ],
)
def test_a_name_that_says_it_all_gives_the_script(fluxx, name, slot, script):
    write("list.csv", f"Type,Name\nNew Rule,{name}\n")
    fluxx("import list.csv pack")
    [card] = cards().values()
    assert (card.get("slot"), card.get("passive")) == (slot, script)


def test_basic_rules_follow_their_text(fluxx):
    write("list.csv", 'Type,Name,Text\nBasic Rules,Start,"Draw 2, play 1"\n')
    fluxx("import list.csv pack")
    assert "draw_count to numeral(2)" in cards()["start"]["passive"]
    assert "basic_rules" not in load_deck(Path("pack")).cards


def test_a_namesake_takes_nothing(fluxx):
    rows = "Keeper,The Captain\nGoal,Toast\nAction,Jackpot,,draw 5\nGoal,The Brain (No TV),Captain"
    write("list.csv", "Type,Name,Needs,Effect\n" + rows)
    fluxx("import list.csv pack --alone")
    assert [list(card)[3:] for card in cards().values()] == [
        [],
        ["condition"],
        ["effect"],
        ["needs"],
    ]


def test_scripts_follow_the_ids_that_the_list_gives(fluxx):
    rows = "K1,Keeper,The Party\nK2,Keeper,Time\nG1,Goal,Party Time!\nR1,Rule,Party Bonus\n"
    write("list.csv", "ID,Type,Name\n" + rows)
    fluxx("import list.csv pack --alone")
    assert cards()["g1"]["needs"] == ["k1", "k2"] and "anyone has k1" in cards()["r1"]["passive"]


def test_a_later_row_takes_the_place_of_an_included_card(fluxx):
    write("pack/pack.yaml", "id: pack\ninclude:\n  # All of it.\n  - standard  # 5.0\n")
    write("list.csv", "Type,Name,Text\nKeeper,Milk,Moo\n")
    fluxx("import list.csv pack")
    loaded, manifest = load_deck(Path("pack")), Path("pack/pack.yaml").read_text("utf-8")
    assert len(loaded.cards) == 100 and loaded.cards["milk"].text == "Moo"
    assert "# All of it." in manifest and "# 5.0" in manifest


def test_a_taken_script_is_the_authors_to_change(fluxx):
    write("list.csv", "Id,Type,Name,Effect\na,Action,Jackpot\nb,Rule,Draw 6\nc,Action,No Limits\n")
    fluxx("import list.csv pack")
    before = cards()
    write("pack/cards.yaml", Path("pack/cards.yaml").read_text("utf-8").replace("(3)", "(9)"))
    write("list.csv", "Id,Type,Name,Effect\na,Action,Jackpot\nb,Rule,Draw 7\nc,Action,Free\n")
    fluxx("import list.csv pack")
    assert "(9)" in cards()["a"]["effect"] and "(7)" in cards()["b"]["passive"]
    assert cards()["c"]["effect"] == before["c"]["effect"]
