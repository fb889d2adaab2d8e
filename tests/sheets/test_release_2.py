"""Files that release 2 wrote. Never rewrite those in release_2/.

`pack` was imported from `harbour.csv` with `--include standard` and then edited: it got scripts, a
comment, a changed text and a second file, and lost a card. `exported.csv` is its export.
"""

import shutil
from pathlib import Path

import pytest

from fluxx_core import load_deck
from tests.sheets.lists import cards, write

STORED = Path(__file__).with_name("release_2")
SCRIPT = "  # for now\n  # Three was too strong.\n  effect: |\n    draw 2\n"


@pytest.fixture
def again(fluxx):
    """Imports the stored list into the stored pack, after some replacements in the list."""
    shutil.copytree(STORED, ".", dirs_exist_ok=True)

    def run(*replacements, options="", status=0):
        text = Path("harbour.csv").read_text("utf-8")
        for old, new in replacements:
            assert old in text
            text = text.replace(old, new)
        write("harbour.csv", text)
        return fluxx(f"import harbour.csv pack {options}", status)

    return run


def test_a_changed_list_updates_the_pack_and_keeps_the_work_in_it(again):
    before = cards()
    again(
        ("Draw two cards.", "Draw a pair."),
        ("Low Tide", "Ebb Tide"),
        ("Bird,2", "Bird,3"),
        ("Racek", "Chechtavý racek"),
        ("Creeper,Fog", "Keeper,Anchor,,,,,,,\nCreeper,Fog"),
    )
    after = cards()
    assert list(after) == [*before, "anchor"]  # `time_out` stays deleted
    assert f"text: Draw a pair.{SCRIPT}" in Path("pack/cards.yaml").read_text("utf-8")
    assert after["gull"].items() >= {"text": "Shrill.", "copies": 3, "art": "art/gull.svg"}.items()
    assert after["lighthouse"]["numbers"]["lamps"] == 2
    for id in ("hoard", "play_5", "safe_harbour"):
        assert after[id] == before[id]
    assert after["night_light"] == before["night_light"] | {"text": "Lighthouse and Moon"}
    tides = Path("pack/tides.yaml").read_text("utf-8")
    assert tides == (STORED / "pack/tides.yaml").read_text("utf-8").replace("Low Tide", "Ebb Tide")
    assert "Chechtavý racek" in Path("pack/locales/cs.yaml").read_text("utf-8")
    assert load_deck(Path("pack")).cards["low_tide"].name == "Ebb Tide"
    assert "up to date" in again()


def test_the_same_list_brings_what_release_2_dropped(again):
    again()
    after = cards()
    assert after["draw_2"]["passive"] == "set draw_count to numeral(2)"
    assert after["draw_6"]["slot"] == "draw" and after["milk"]["tags"] == ["food"]
    assert after["flock"]["needs"] == ["2 gull"] and "condition" not in after["flock"]
    assert after["lighthouse"]["numbers"] == {"lamps": 2, "weight": 9}


def test_its_record_still_tells_which_side_changed(again):
    assert "`text` of `gull` has changed on both sides" in again(("Loud.", "Quiet."), status=1)


def test_its_export_gives_the_same_cards(fluxx, again):
    fluxx("import exported.csv copy")
    assert cards("copy").items() >= cards().items()
    # A bundled card that has changed since comes in as exported, among the pack's own.
    assert sorted(load_deck(Path("copy")).cards) == sorted(load_deck(Path("pack")).cards)
