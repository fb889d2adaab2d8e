"""A deck as one table, from which `importing` makes the same deck again."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from fluxx_core._resources import CARDDEFS
from fluxx_core.errors import MissingExtra
from fluxx_core.files import write_files
from fluxx_core.language.definition import SCRIPT_KEYS
from fluxx_core.language.names import visible_from
from fluxx_core.packs import Deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.packs.files import real
from fluxx_core.sheets import model
from fluxx_core.sheets.bundled import bundled_includes
from fluxx_core.sheets.contents import Data, data_of
from fluxx_core.sheets.delimited import as_text_cell, escaped, grid_of
from fluxx_core.sheets.model import SheetError
from fluxx_core.sheets.pictures import Pictures
from fluxx_core.sheets.yaml_text import as_yaml
from fluxx_core.wording import listed

Table = list[list[str | int]]

_FIXED_COLUMNS = ("id", "type", "name", "text", "tags", "copies", "needs", "effect")


def export_deck(deck: Deck, path: Path, log: model.Messages) -> list[Path]:
    """Writes a deck from `load_deck` as CSV or xlsx. Returns the pictures that were copied."""
    packs, pictures, art = _Packs(deck), Pictures(), path.with_name(f"{path.stem}_art")
    cards = sorted(_card_rows(deck, packs), key=lambda row: bool(row["from"]))  # its own first
    rows = [_pack_row(deck, packs), *cards, *_other_rows(deck, packs)]
    scripts = str([row.get(key) for row in rows for key in (*SCRIPT_KEYS, "needs")])
    lost = packs.names - {it for row in rows for it in (row.get("id"), *row.get("tags", ()))}
    if lost := lost.intersection(re.findall(r"\w+", scripts)):
        log.note(None, f"an import will stop at {listed(sorted(lost))}: the deck has no such card")
    for row in rows:
        for key in filter(row.get, model.PICTURE_KEYS):
            digest = pictures.add(row[key].path, row[key].data)
            row[key] = pictures.place_picture(path.parent, digest, art)
    used = {key for row in rows for key, value in row.items() if value} | {*_FIXED_COLUMNS}
    headings = [key for key in (*model.CARD_KEYS, *model.EXPORT_KEYS) if key in used]
    headings += sorted(used.difference(headings), key=lambda key: key.split()[::-1])
    table: Table = [[*headings], *([_cell(row.get(key)) for key in headings] for row in rows)]
    grid_of([as_text_cell(str(cell)) for cell in row] for row in table)  # within an import's limits
    write = _as_xlsx if path.suffix.lower() == ".xlsx" else _as_csv
    write_files(pictures.copies | {path: write(table)})
    return list(pictures.copies)


class _Packs:
    """A deck's packs: the bundled ones are included again, and the author's become one."""

    def __init__(self, deck: Deck) -> None:
        self._deck, self._namespaces = deck, contents_of(deck).definition["namespaces"]
        self._namespace_by_id = {
            card["id"]: card["namespace"] for card in contents_of(deck).definition["cards"]
        }
        self.manifests: dict[str, Data] = {}  # the author's, each after those that it includes
        self.routines: Data = {}
        self.names: set[str] = set()  # the author's ids and tags
        self.includes: dict[str, None] = {}  # the bundled packs' names, as an ordered set
        self.bundled_in: dict[str, str] = {}  # by card id: the bundled pack that brings it
        self._add(list(self._namespaces)[-1])
        for key in self.manifests:
            for name, (_, routine) in visible_from(key, self._namespaces).routines.items():
                if self.routines.get(name, routine) != routine:
                    raise SheetError(f"the deck has different routines called `{name}`; rename one")

    def _add(self, key: str) -> None:
        manifest = data_of(
            contents_of(self._deck).files.nodes.get(("namespaces", key)), "pack.json#"
        )
        for number, other in enumerate(self._namespaces[key]["includes"]):
            if name := self._bundled_name(other):
                self.includes[name] = None
                written = manifest["include"][number] if manifest else name
                include = name if isinstance(written, str) else written | {"pack": name}
                for id in bundled_includes([include])[name] & self._namespace_by_id.keys():
                    if self._bundled_name(self._namespace_by_id[id]):
                        self.bundled_in.setdefault(id, name)
            elif other not in self.manifests:
                self._add(other)
        self.manifests[key] = manifest
        self.routines |= self._namespaces[key]["routines"]
        self.names.update(self._namespaces[key]["ids"], self._namespaces[key]["tags"])

    def _bundled_name(self, key: str) -> str | None:
        node = contents_of(self._deck).files.nodes.get(("namespaces", key))
        if node is None or key == list(self._namespaces)[-1]:
            return None
        folder = real(Path(node.source.name).parent)
        return folder.name if folder.parent == real(CARDDEFS) else None


def _cell(value: object) -> str | int:
    if isinstance(value, str | int):
        return value
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ", ".join(value)
    return as_yaml(value) if value else ""


def _pack_row(deck: Deck, packs: _Packs) -> Data:
    manifests = list(filter(None, packs.manifests.values()))
    row: Data = {
        "id": deck.id.replace("+", "-")[:64],
        "type": "pack",
        "name": deck.name[:200],
        "text": manifests[-1].get("description") if manifests else None,
        "back": contents_of(deck).files.pictures.back,
        "include": list(packs.includes),
    }
    for key in model.DECLARATION_KEYS:
        row[key] = {name: it for each in manifests for name, it in each.get(key, {}).items()}
    for key in ("events", "allow"):
        row[key] = list(dict.fromkeys(it for each in manifests for it in each.get(key, ())))
    return row | {
        f"name ({code})": it.get("name") for code, it in contents_of(deck).translations.items()
    }


def _card_rows(deck: Deck, packs: _Packs) -> Iterator[Data]:
    for number, id in enumerate(deck.cards):
        back = contents_of(deck).files.pictures.backs.get(id)
        row = data_of(contents_of(deck).files.nodes["cards", number]) | {
            "art": contents_of(deck).files.pictures.art.get(id),
            "back": None if back is contents_of(deck).files.pictures.back else back,
            "own_type": deck.cards[id].subtype,
            "in_force": "false" if deck.meta.get(id) is False else None,
            "from": packs.bundled_in.get(id),
        }
        for language, translation in contents_of(deck).translations.items():
            texts = translation["cards"].get(id, {})
            row |= {f"{key} ({language})": text for key, text in texts.items()}
        yield row


def _other_rows(deck: Deck, packs: _Packs) -> Iterator[Data]:
    """Yields the rows for routines, and for translated words and questions."""
    for name, it in packs.routines.items():
        yield {"id": name, "type": "routine", "takes": it.get("takes"), "effect": it["do"]}
    for type in ("word", "question"):
        rows: dict[str, Data] = {}
        for language, translation in contents_of(deck).translations.items():
            for text, theirs in translation.get(f"{type}s", {}).items():
                rows.setdefault(text, {"type": type, "name": text})[f"name ({language})"] = theirs
        yield from rows.values()


def _as_csv(table: Table) -> bytes:
    text = io.StringIO()
    rows = ([as_text_cell(it) if isinstance(it, str) else it for it in row] for row in table)
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel takes a legacy code page


def _as_xlsx(table: Table) -> bytes:
    try:
        from openpyxl import Workbook, styles
    except ImportError:
        raise MissingExtra.named("sheets", "writing an xlsx file") from None
    book, data, wrapped = Workbook(), io.BytesIO(), styles.Alignment(vertical="top", wrap_text=True)
    tab = book.worksheets[0]
    tab.title, tab.freeze_panes = "Cards", "D2"
    for column, values in enumerate(zip(*table, strict=True), 1):
        for number, value in enumerate(values, 1):
            if isinstance(value, int):
                tab.cell(number, column, value).alignment = wrapped
            elif value:  # the cell's format keeps `=1+1` a text, but not the following
                is_at_risk = re.match(r"['\s]", value) or escaped(value) != value
                text = as_text_cell(value) if is_at_risk else value
                cell = tab.cell(number, column, escaped(text))
                cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
        longest = max(len(line) for value in values for line in str(value).split("\n"))
        tab.column_dimensions[model.column_letters(column)].width = min(50, max(10, longest + 2))
        tab.cell(1, column).font = styles.Font(bold=True)
    book.save(data)
    return data.getvalue()
