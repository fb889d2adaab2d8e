"""A first import: lists of many shapes, what is guessed, and what is refused."""

import csv
import io
import json
import sys
from pathlib import Path

import pytest

from fluxx_core import load_deck
from fluxx_core.installation import command_to_add
from tests.pictures import png
from tests.sheets.lists import ROWS, cards, ods, write, xlsx

CARDS = {
    "majak": {"type": "keeper", "name": "Maják"},
    "gull": {"type": "keeper", "name": "The Gull", "text": "Křičí, a všude.", "copies": 2},
    "safe_harbour": {"type": "goal", "name": "Safe Harbour", "needs": ["majak", "gull"]},
    "high_tide": {"type": "action", "name": "High Tide", "text": "Pass your hand.\nNo peeking."},
}


def table(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
SHAPES = {
    "plain.csv": table(),
    "tabs.tsv": table(delimiter="\t"),
    "bars.txt": table(delimiter="|", lineterminator="\r", quoting=csv.QUOTE_ALL),
    "declared.csv": "sep=;\n" + table(delimiter=";"),
    "utf16.csv": table().encode("utf-16"),
    "padded.csv": table(quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "titled.csv": table([["Sea, Sand"], [], *ROWS[:3], ["", ""], *ROWS[3:], ["Total", "", "5"]]),
    "headings.csv": table([["KIND", "Card Name", "description", "Requires", "Qty"], *ROWS[1:]]),
    "turned.csv": table([row[::-1] for row in ROWS]),
    "exponent.csv": table().replace(",2\r", ",2E+00\r"),
    "book.xlsx": xlsx(Notes=[["To do"]], Cards=ROWS),
    "book.ods": ods(ROWS),
    "list.json": json.dumps({"size": 4, "cards": RECORDS}, indent="\t"),
    "json.txt": json.dumps(RECORDS),
    "lines.jsonl": "\n".join(map(json.dumps, RECORDS)),
    "grouped.yaml": """
keepers:
  majak: {name: Maják}
  gull: {name: The Gull, flavor: "Křičí, a všude.", count: 2}
goals:
  safe_harbour: {name: Safe Harbour, requires: [majak, gull]}
actions:
  high_tide: {name: High Tide, effect: "Pass your hand.\\nNo peeking."}
""",
}


@pytest.mark.parametrize("name", SHAPES)
def test_each_shape_gives_the_same_cards(fluxx, name):
    write(name, SHAPES[name])
    fluxx(f"import {name} pack --alone")
    assert cards() == {id: {"id": id} | card for id, card in CARDS.items()}


def test_a_small_list_joins_standard_validates_and_prints(fluxx):
    write("list.csv", table([["Sea Fluxx"], *ROWS]))
    said = fluxx("import list.csv pack")
    assert "includes `standard`" in said
    assert "cards.yaml:17: high_tide (High Tide) has no `effect`" in said
    deck = load_deck(Path("pack"))
    assert deck.name == "Sea Fluxx" and len(deck.cards) == 104
    fluxx("validate pack")
    fluxx("print pack -o cards.html")
    assert "Safe Harbour" in Path("cards.html").read_text("utf-8")


def test_columns_without_a_header_are_guessed_aloud(fluxx):
    write("list.csv", "keeper,Buoy,,ok\nkeeper,Gull,Loud.,ok\nnew_rule,Calm,Draw less.,ok\n")
    assert "A for `type`, B for `name`, C for `text`" in fluxx("import list.csv pack --alone")
    assert list(cards()) == ["buoy", "gull", "calm"]


def test_tabs_and_headings_give_the_type(fluxx):
    write("book.xlsx", xlsx(Keepers=[["Name"], ["Buoy"]], More=[["Name"], ["Actions"], ["Dive"]]))
    fluxx("import book.xlsx pack --alone")
    assert {id: card["type"] for id, card in cards().items()} == {
        "buoy": "keeper",
        "dive": "action",
    }


def test_any_name_gets_an_id_and_goals_find_it(fluxx):
    names = ["You", "42", "Маяк", "Salt & Pepper"]
    keepers = "".join(f"Keeper,{name},\n" for name in names)
    write("list.csv", f"Type,Name,Needs\nGoal,Маяк,{' + '.join(names).upper()}\n{keepers}")
    fluxx("import list.csv pack --alone")
    assert cards()["mayak_goal"]["needs"] == ["the_you", "card_42", "mayak", "salt_and_pepper"]


def test_prose_stays_text_and_a_script_is_a_script(fluxx):
    prose = "Take a card(s) from a player(your choice)"
    write("list.csv", f"Type,Name,Effect\nAction,A,draw 2\nAction,B,{prose}\nGoal,C,Be tall.\n")
    assert "c (C) has no `condition`" in fluxx("import list.csv pack --alone")
    assert (cards()["a"]["effect"], cards()["b"]["text"]) == ("draw 2", prose)


def test_pictures_are_copied_from_the_folder_of_the_list_only(fluxx):
    write("secret.png", png((1, 1, 1)))
    write("in/pictures/a.png", png())
    write("in/list.csv", "Type,Name,Art\nKeeper,A,pictures\\a.png\nKeeper,B,../secret.png\n")
    said = fluxx("import in/list.csv pack --alone")
    assert "row 3, column C: left out the picture `../secret.png`: it leads out" in said
    assert Path("pack", cards()["a"]["art"]).read_bytes() == png() and "art" not in cards()["b"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Spell,A", "row 3, column A: `Spell` is no type of card"),
        ("Sp\x1b[2Jell,A", "`Sp\\x1b[2Jell` is no type"),
        ("Keeper,,,x", "row 3: this keeper has no name"),
        ("Goal,A,Lighthose", "row 3, column C: no Keeper or Creeper is called `Lighthose`; did"),
        ("Keeper,A,,,some", "row 3, column E: the copies must be a whole number"),
        ("Keeper,A,,,5000", "row 3, column E: `copies`"),
        (f"Keeper,{'a' * 300}", "row 3, column B: `name`"),
        ("Keeper,#REF!", "row 3, column B: `#REF!` is a formula's error"),
        ("Action,A,,discard whatever", "row 3, column D: unknown name `whatever`; if this"),
        ("Action,A,,One, two, three", "row 3, column F: this row has more cells"),
        ('Action,"A', "row 3: a quote is never closed"),
    ],
)
def test_a_failure_names_the_place_and_leaves_nothing(fluxx, row, message):
    write("list.csv", f"Type,Name,Needs,Effect,Copies\nKeeper,Lighthouse\n{row}\n")
    assert message in fluxx("import list.csv new/pack --alone", status=1)
    assert not Path("new").exists()


def test_a_formula_without_a_result_is_no_empty_cell(fluxx):
    write("book.xlsx", xlsx(Cards=[["Type", "Name", "Text"], ["Keeper", "A", "=B2"]]))
    assert "row 2, column C: this formula" in fluxx("import book.xlsx pack", status=1)


@pytest.mark.parametrize("encoding", ["cp1250", "cp1252", "mac_roman"])
def test_a_legacy_encoding_is_never_guessed(fluxx, encoding):
    write("list.csv", "Type,Name\nKeeper,Kite\nKeeper,Café\n".encode(encoding))
    said = fluxx("import list.csv pack", status=1)
    assert "line 3" in said and "CSV UTF-8" in said and encoding in said
    fluxx(f"import list.csv pack --encoding {encoding}")
    assert cards()["cafe"]["name"] == "Café"


def test_each_new_file_names_a_schema_that_is_there(fluxx):
    write("list.csv", "Type,Name,Name (cs)\nKeeper,Kite,Drak\n")
    fluxx("import list.csv pack")
    fluxx("new new")
    schemas = {"cards.yaml": "card", "pack.yaml": "pack", "locales/cs.yaml": "locale"}
    for name, schema in schemas.items():
        path = Path("pack", name)
        comment, _, target = path.read_text("utf-8").splitlines()[0].partition("=")
        assert comment == "# yaml-language-server: $schema"
        expected = Path(f"new/.schema/{schema}.json").read_text("utf-8")
        assert (path.parent / target).read_text("utf-8") == expected


@pytest.mark.parametrize("name", ["book.xlsx", "book.ods"])
def test_a_missing_extra_says_what_to_install(fluxx, monkeypatch, name):
    monkeypatch.setitem(sys.modules, "defusedxml", None)
    write(name, SHAPES[name])
    assert command_to_add("sheets") in fluxx(f"import {name} pack", status=1)


def test_a_spreadsheet_in_a_pack_gets_a_note_that_is_no_warning(fluxx):
    write("pack/pack.yaml", "id: pack\nname: Pack\ninclude: [standard]\n")
    write("pack/list.csv", table())
    said = fluxx("validate --strict pack")
    assert said.count("note: a pack does not read") == 1 and "fluxx import" in said
    assert "fluxx import" in fluxx("export pack/list.csv -o out.csv")
