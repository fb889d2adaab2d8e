"""How a report shows itself: as plain text for `print`, and as its page in a notebook."""

from collections.abc import Iterator

from fluxx_core.errors import printable
from fluxx_core.packs import Card
from fluxx_core.printing.notebook import framed
from fluxx_core.sim.reports.document import (
    BulletList,
    DataTable,
    DocumentBlock,
    Heading,
    Paragraph,
    ReportDocument,
    TableCell,
)
from fluxx_core.sim.reports.page import render_html


def for_a_notebook(report: ReportDocument) -> str:
    return framed(render_html(report), report.title)


def as_text(report: ReportDocument) -> str:
    """Returns the summary that the commands print, without colours."""
    blocks = ("\n".join(map(printable, _lines(block))) for block in report.terminal)
    return "\n\n".join(filter(None, blocks))


def _lines(block: DocumentBlock) -> Iterator[str]:
    if isinstance(block, Heading | Paragraph):
        yield block.text
    elif isinstance(block, BulletList):
        yield block.heading
        yield from (f"  - {item.text}" for item in block.items)
    elif isinstance(block, DataTable) and block.rows:
        columns = [
            [
                column.heading,
                *(_text(row[number]) if number < len(row) else "" for row in block.rows),
            ]
            for number, column in enumerate(block.columns)
            if not column.is_page_only
        ]
        widths = [max(map(len, cells)) for cells in columns]
        for cells in zip(*columns, strict=True):
            yield "  ".join(map(str.ljust, cells, widths)).rstrip()


def _text(cell: str | Card | TableCell) -> str:
    if isinstance(cell, Card):
        return cell.name
    return cell.text if isinstance(cell, TableCell) else cell
