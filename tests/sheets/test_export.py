"""An export holds the whole deck, and its texts stay texts."""

import csv
import json
from pathlib import Path

import openpyxl
import pytest

from fluxx_core import load_deck
from fluxx_core.packs.files import bundled_packs
from fluxx_core.sheets.exporting import export_deck
from fluxx_core.sheets.formats.reading import read_sheet
from fluxx_core.sheets.model import Remarks
from tests.pictures import png, svg
from tests.sheets.lists import cards, write
from tests.support import deck
from tests.sweeps import some

FORMATS = pytest.mark.parametrize("file", ["out.csv", "out.xlsx"])
TEXTS = ["=1+1", "'=1+1", "@a", "-", "007", "1/2", " a ", "\\n", "#REF!", "_x000D_", "\x1b", "'Tis"]


def essence(deck):
    """All but the names of its namespaces, which come from folders."""
    whole = json.loads(deck._json)
    own = list(whole.pop("namespaces").values())[-1]
    parts = {key: own.get(key) for key in ("routines", "memory", "events")}
    return whole | parts | {"cards": [entry["card"] for entry in whole["cards"]]}


def rows_in(file):
    rows = read_sheet(Path(file), None, None, Remarks()).rows
    return [{key: [cell.text for cell in row.cells[key]] for key in row.cells} for row in rows]


def write_pack(*cards, more=""):
    write("pack/pack.yaml", "id: pack\nname: Pack\n" + more)
    basics = {"id": "basics", "type": "basic", "name": "Basics", "passive": "set draw_count to 1"}
    write("pack/cards.yaml", json.dumps([*cards, basics]))


@pytest.mark.parametrize("name", some(bundled_packs(), 4, 2))
def test_a_bundled_deck_comes_back_the_same_from_both_formats(fluxx, name):
    for file in ("out.csv", "out.xlsx"):
        export_deck(deck(name), Path(file), Remarks())
    assert rows_in("out.csv") == rows_in("out.xlsx")  # all that an import takes from its file
    assert "Still without" not in fluxx("import out.csv copy")
    assert essence(load_deck(Path("copy"))) == essence(deck(name))


@FORMATS
def test_texts_stay_texts(fluxx, file):
    write_pack(
        *({"id": f"c{n}", "type": "keeper", "name": t, "text": t} for n, t in enumerate(TEXTS))
    )
    fluxx(f"export pack -o {file}")
    if file.endswith("csv"):
        cells = [
            cell for row in csv.reader(Path(file).read_text("utf-8").splitlines()) for cell in row
        ]
        assert "'=1+1" in cells and not any(cell.startswith(tuple("=+-@")) for cell in cells)
    else:
        cell = openpyxl.load_workbook(file).active["C3"]
        assert (cell.value, cell.data_type) == ("=1+1", "s")
    fluxx(f"import {file} copy")
    assert cards("copy") == cards()


@FORMATS
def test_pictures_travel_beside_the_file(fluxx, file):
    write("pack/a.png", png())
    write("pack/back.svg", svg())
    write_pack({"id": "a", "type": "keeper", "name": "A", "art": "a.png"}, more="back: back.svg\n")
    Path("away").mkdir()
    assert "2 pictures" in fluxx(f"export pack -o away/{file}")
    fluxx(f"import away/{file} copy")
    pictures = load_deck(Path("copy"))._pictures
    assert (pictures.art["a"].data, pictures.back.data) == (png(), svg())


def test_an_included_card_that_is_edited_becomes_the_packs_own(fluxx):
    write("pack/pack.yaml", "id: pack\nname: Pack\ninclude: [standard]\n")
    fluxx("export pack -o out.csv")
    write("out.csv", Path("out.csv").read_bytes().replace(b'"The Moon"', b'"Luna"'))
    assert "`moon` differs" in fluxx("import out.csv copy")
    assert list(cards("copy")) == ["moon"]
    assert load_deck(Path("copy")).cards["moon"].name == "Luna"


def test_a_file_is_replaced_only_if_asked(fluxx):
    write_pack()
    write("out.csv", "mine")
    assert "--force" in fluxx("export pack -o out.csv", status=2)
    assert Path("out.csv").read_text() == "mine"
    fluxx("export pack -o out.csv --force")
    assert b"Basics" in Path("out.csv").read_bytes()


def test_what_could_not_be_imported_is_not_written(fluxx):
    write_pack({"id": "a", "type": "keeper", "name": "A", "text": "a\0"})
    assert "`a` has a zero character" in fluxx("export pack -o out.csv", status=2)
    assert not Path("out.csv").exists()
