"""docs/language.md has a row for all that the language has, and each row's example compiles."""

import json
import re

import pytest
import yaml

from fluxx_core import load_deck
from fluxx_core.engine.effects.vocabulary import MEMBERS
from fluxx_core.engine.model.events import EVENTS
from fluxx_core.engine.rules.settings import SETTINGS
from fluxx_core.language.names import built_in_names
from fluxx_core.language.words import FUNCTIONS, SPELLINGS
from fluxx_core.packs.schemas import schema_at
from tests.pictures import png
from tests.support import ROOT, errors_of, write

PAGE = (ROOT / "docs" / "language.md").read_text("utf-8")
# The page's last table has these, with no example.
SELDOM_NEEDED = {
    "Key": ("per_step", "per_target"),
    "Setting": ("counts_as", "numeral_bonus"),
    "Event": ("win_check",),
}


def rows():
    found = []
    for line in PAGE.splitlines():
        cells = [cell.strip() for cell in re.split(r" \|(?= |$)", line.removeprefix("|"))[:-1]]
        if line.startswith("| ") and not line.startswith("| `"):
            table = cells[0] if line.endswith("| Example |") else None
        elif line.startswith("| `") and table:
            found.append((table, cells[0].strip("`"), cells[1], cells[-1].strip("`")))
    return found


def card_for(table, name, second, example):
    script = example + "\n  draw 1" * example.startswith(
        ("if ", "for ", "repeat ", "when ", "before ")
    )
    script += "\n  add 1 to draw_count" * example.startswith("until ")
    if table == "Key":
        return {"type": second.replace("any", "keeper")} | yaml.safe_load(example)
    if table == "Setting":
        return {"type": "keeper", "passive": script}
    if name == "target":
        return {"type": "keeper", "power": {"target": "keepers", "do": script}}
    if table == "Event":
        type = "surprise" if second == "`reactions`" else "keeper"
        return {"type": type, second.split("`")[1]: [{"event": name, "do": script}]}
    return {"type": "keeper", "before": [{"event": "card_moved", "do": script}]}


@pytest.mark.parametrize("row", rows(), ids=lambda row: f"{row[0]} {row[1]}")
def test_the_example_compiles(row, tmp_path):
    assert row[1] in row[3] or row[0] == "Event"
    card = {"id": "example", "name": "Example"} | card_for(*row)
    if picture := card.get("art") or card.get("back"):  # only a card in a file can name one
        write(tmp_path, {"card.yaml": json.dumps(card), picture: png()})
        assert "example" in load_deck(tmp_path).cards
    else:
        assert errors_of(json.dumps(card, ensure_ascii=False)) == []


def test_nothing_is_missing():
    def listed(table):
        seldom = {name for name in SELDOM_NEEDED.get(table, ()) if f"\n| `{name}` |" in PAGE}
        return {name for its, name, *_ in rows() if its == table} | seldom

    keys = [
        schema_at(f"card.json#/$defs/{part}")["properties"] for part in ("card", "power", "trigger")
    ]
    assert listed("Key") == {key for part in keys for key in part}
    assert listed("Statement") == SPELLINGS.keys() - {"else", "secretly"}
    assert listed("Name") == set(built_in_names()) - SETTINGS.keys()
    assert listed("Function") == FUNCTIONS.keys()
    assert listed("Setting") == SETTINGS.keys()
    assert listed("Event") == EVENTS.keys()
    for table, of in (("Of a player", "player"), ("Of a card", "card"), ("Of `turn`", "turn")):
        assert listed(table) == MEMBERS[of].keys() - SETTINGS.keys()
