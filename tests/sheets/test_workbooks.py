"""The cells of xlsx and ods files come in as they are shown."""

import datetime
import io

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font

from tests.pictures import png
from tests.sheets.lists import brief, ods, patched, write, xlsx

ROWS = [["Type", "Name", "Text"], ["Keeper", "A", "one"], ["Keeper", "B", "two"]]
A, B = "keeper A|one", "keeper B|two"
CELL = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
STRUCK = (
    '<office:automatic-styles xmlns:s="s"><s:style s:name="cut">'
    '<s:text-properties s:text-line-through-type="single"/></s:style></office:automatic-styles>'
)


@pytest.fixture
def tab():
    return openpyxl.load_workbook(io.BytesIO(xlsx(Cards=ROWS))).active


@pytest.fixture
def run(fluxx, tab):
    """Imports a file, or else `tab`."""

    def run(data=None, status=0):
        write("book", data) if data else tab.parent.save("book")
        return fluxx("import book pack --alone", status)

    return run


@pytest.mark.parametrize(
    ("value", "format", "shown"),
    [
        (0.5, "0%", "50%"),
        (1000, '"$"#,##0', "$1,000"),
        (7, "000", "007"),
        (2.345, "0.00", "2.35"),
        (-3, "0.0", "-3.0"),
        (5, "#,##0.00\\ [$€-407];[RED]\\-#,##0.00\\ [$€-407]", "5.00 €"),
        (2, '"Draw "0', "Draw 2"),
        (0.1 + 0.2, "General", "0.3"),
        (100, "General", "100"),
        (True, "General", "TRUE"),
        (1.5, "# ?/?", None),
        (1 / 3, "General", None),
        (-3, "0;(0)", None),
        (5000, "0,", None),
        (datetime.date(2020, 1, 2), "d-mmm", None),
        ("two", '"Draw "@', None),
    ],
)
def test_a_number_is_as_shown_or_refused(run, tab, value, format, shown):
    tab["C2"], tab["C2"].number_format = value, format
    if shown:
        run()
        assert brief() == [f"keeper A|{shown}", B]
    else:
        assert "tab `Cards`, row 2, column C" in run(status=1)


def test_a_date_or_an_error_in_an_unused_column_does_no_harm(run, tab):
    tab["D1"], tab["D2"], tab["D3"] = "Changed", datetime.date(2020, 1, 2), "#N/A"
    assert "left out `Changed`" in run()
    assert brief() == [A, B]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [("C2:C3", [A, "keeper B|one"]), ("B2:B3", ["keeper A|one\ntwo"]), ("B2:C2", ["keeper A", B])],
)
def test_a_merged_cell_counts_once_for_each_card(run, tab, cells, expected):
    tab.merge_cells(cells)
    run()
    assert brief() == expected


def test_a_merged_heading_names_all_its_columns(run, tab):
    tab["D1"] = "Needs"
    tab.append(["Goal", "G", None, "A", "B"])
    tab.merge_cells("D1:E1")
    run()
    assert brief() == [A, B, "goal G|a b"]


def test_struck_text_is_gone(run, tab):
    tab["C2"] = CellRichText("Draw ", TextBlock(InlineFont(strike=True), "2"), " 3")
    tab["C3"].font = Font(strike=True)
    run()
    assert brief() == ["keeper A|Draw 3", "keeper B"]


@pytest.mark.parametrize("cells", ["B2:B2", "A2:C2"])
def test_a_struck_card_is_left_out(run, tab, cells):
    for cell in tab[cells][0]:
        cell.font = Font(strike=True)
    assert "row 2: left out `Keeper A one`" in run()
    assert brief() == [B]


def test_a_strike_that_depends_on_a_formula_is_refused(run, tab):
    tab.conditional_formatting.add("A2:C3", FormulaRule(["$D2"], font=Font(strike=True)))
    assert "a conditional format strikes text out" in run(status=1)


def test_what_is_hidden_is_left_out(run, tab):
    tab.row_dimensions[2].hidden = tab.column_dimensions["C"].hidden = True
    tab.parent.copy_worksheet(tab).sheet_state = "hidden"
    said = run()
    assert "row 2: left out this row" in said and "column C: left out this column" in said
    assert "hidden tab" in said and brief() == ["keeper B"]


def test_a_pasted_picture_gets_a_note(run, tab):
    tab.add_image(Image(io.BytesIO(png())), "D2")
    assert "left out the pictures in the tab `Cards`" in run()


def test_a_picture_in_a_cell_is_no_error(run):
    book = xlsx(Cards=[["Type", "Name", "Art"], ["Keeper", "A", "#VALUE!"]])
    assert "formula's error" in run(book, status=1)
    assert "left out the pictures" in run(patched(book, 't="e"', 't="e" vm="1"'))


def test_an_escape_that_libreoffice_has_kept_as_text_is_half_a_line_break(run):
    run(patched(xlsx(Cards=ROWS), ">one<", ">a_x005F_x000D_&#10;b<"))
    assert brief() == ["keeper A|a\nb", B]


def test_strict_xlsx_is_read(run):
    old, new = "schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml"
    links = "schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/officeDocument"
    run(patched(xlsx(Cards=ROWS), old, new, *links))
    assert brief() == [A, B]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ('<table:table-cell office:value="0.5"><text:p>50%</text:p></table:table-cell>', "50%"),
        (CELL.format('Draw <text:span text:style-name="cut">2</text:span>3'), "Draw 3"),
        (CELL.format("_x000D_"), "_x000D_"),
        (CELL.format("a_x000D_</text:p><text:p>b"), "a\nb"),
        (CELL.format('a<text:s text:c="2"/>b</text:p><text:p>c'), "a  b\nc"),
        (
            CELL.format(
                "a</text:p><office:annotation><text:p>x</text:p></office:annotation><text:p>"
            ),
            "a",
        ),
    ],
)
def test_an_ods_cell_is_as_shown(run, cell, expected):
    run(patched(ods(ROWS), CELL.format("one"), cell, "<office:body>", STRUCK + "<office:body>"))
    assert brief() == [f"keeper A|{expected}", B]


def test_ods_has_merged_cells_hidden_rows_and_errors(run):
    error = CELL.format("#NV").replace("string", "error")
    assert "column C: `#NV` is a formula's" in run(patched(ods(ROWS), CELL.format("one"), error), 1)
    merged = CELL.format("one").replace(" ", ' table:number-rows-spanned="2" ')
    row = f">{CELL.format('Keeper')}{CELL.format('A')}"
    covered = CELL.format("two").replace("table-cell", "covered-table-cell")
    changes = CELL.format("one"), merged, CELL.format("two"), covered
    assert "hidden" in run(patched(ods(ROWS), *changes, row, ' table:visibility="collapse"' + row))
    assert brief() == ["keeper B|one"]
