"""Finding the cards in JSON or YAML.

A mapping with a name is a card. Any other mapping is a group, which hands its card keys down to the
cards in it; under a key such as `keepers`, that includes their type.
"""

import re

from fluxx_core.language.definition import NESTED_SCRIPT_KEYS
from fluxx_core.packs.nodes import YamlList, YamlMap, YamlNode, YamlScalar, is_nothing
from fluxx_core.sheets import model
from fluxx_core.sheets.model import CARD_KEYS, GOALS, Budget, CardList, Cell, Messages, Place, Row
from fluxx_core.sheets.vocabulary import key_of, type_of
from fluxx_core.sheets.yaml_text import on_one_line, parse_yaml, plain
from fluxx_core.wording import as_name, quoted

Entries = dict[str, YamlNode]

# Keys at the top of a file that describe the list, unless they hold cards.
_ABOUT = ("about", "info", "meta", "metadata", "deck", "game", "pack", "settings", "authors")
_SHARED = {*CARD_KEYS} - {"id", "name", "type"}  # the keys that a group hands down
# The keys whose value may hold mappings or lists. Any other takes only texts.
_STRUCTURED_KEYS = (*NESTED_SCRIPT_KEYS, "numbers", "memory", "needs")
_EXAMPLE = "write cards like this: `keepers: [{name: Kite, text: It flies.}, {name: Drum}]`"


def read_outline(text: str, type: str | None, log: Messages) -> CardList:
    """Returns the cards in a JSON or YAML text. `type` is the one that the file's name gives."""
    if text.lstrip().startswith(("{", "[")):  # JSON may be indented with tabs
        text = re.sub(r"(?m)^\t+", lambda tabs: " " * len(tabs[0]), text)
    outline = _Outline(log)
    for document in parse_yaml(text):
        outline.walk(document, type, {}, is_top=True)
    keys = {key: None for row in outline.found.rows for key in row.cells}
    for row in outline.found.rows:  # a key that some cards have is a column for all
        row.cells = {key: row.filled(key) for key in keys}
    return outline.found


def _entries(node: YamlNode) -> Entries:
    return {name: it for name, (_, it) in node.entries.items()} if isinstance(node, YamlMap) else {}


def _text_at(node: YamlNode, key: str) -> str:
    """The text that a mapping has under any spelling of that key."""
    found = (it for name, it in _entries(node).items() if key_of(name) == key)
    return next((it.text for it in found if isinstance(it, YamlScalar) and not is_nothing(it)), "")


def _has_mappings(node: YamlNode) -> bool:
    children = node.items if isinstance(node, YamlList) else _entries(node).values()
    return any(isinstance(child, YamlMap) for child in children)


def _holds_cards(node: YamlNode, type: str | None, is_top: bool) -> bool:
    """Whether a mapping is a group, even if it has a name, as a whole deck may."""
    inner = {name: it for name, it in _entries(node).items() if not isinstance(it, YamlScalar)}
    containers = [value for name, value in inner.items() if as_name(name) == "cards"]
    if any(is_top or _has_mappings(it) for it in containers):
        return True
    if _text_at(node, "name") and (type_of(_text_at(node, "type")) or (type and not is_top)):
        return False
    for name, value in inner.items():
        is_needs = key_of(name) == "needs" and (type in GOALS or not is_top)
        is_key = is_needs or (key_of(name) and not type_of(name))
        if _text_at(value, "name") or (not is_key and (type_of(name) or _has_mappings(value))):
            return True
    return False


class _Outline:
    """Walks a document. `shared` always has the entries that the groups above hand down."""

    def __init__(self, log: Messages) -> None:
        self.log, self.found, self.budget = log, CardList(), Budget()

    def walk(self, node: YamlNode, type: str | None, shared: Entries, is_top: bool = False) -> None:
        entries = _entries(node)
        is_flat = all(isinstance(value, YamlScalar) for value in entries.values())
        is_card = _text_at(node, "name") or (is_flat and entries.keys() & {*CARD_KEYS})
        if is_card and not _holds_cards(node, type, is_top):
            self._add(node, type, shared, entries)
        elif isinstance(node, YamlMap):
            self._walk_group(node, type, shared, is_top and not (is_flat and type))
        elif isinstance(node, YamlList) and not any(isinstance(it, YamlList) for it in node.items):
            for item in node.items:
                self.walk(item, type, shared)
        elif is_top or isinstance(node, YamlList):
            self.log.refuse(_place(node), f"this is no list of cards; {_EXAMPLE}")
        elif not is_nothing(node):
            self._add(node, type, shared, {"name": node})

    def _walk_group(self, node: YamlMap, type: str | None, shared: Entries, is_top: bool) -> None:
        entries = _entries(node)
        handed = {key: it for key, it in entries.items() if key in _SHARED and not _entries(it)}
        is_described = is_top or "cards" in map(as_name, entries)  # its texts are no cards
        written = [type_of(_text_at(node, key)) for key in ("type", "category", "name")]
        type = next(filter(None, written), type) if is_described or "type" in entries else type
        for name, (key, value) in node.entries.items():
            heading, is_text = type_of(name), isinstance(value, YamlScalar)
            is_about = is_top and as_name(name) in _ABOUT and not _has_mappings(value)
            is_about = is_about and not _holds_cards(value, None, is_top=True)
            is_type = name.lower() == "type" and type_of(_text_at(node, "type"))
            if name in handed or is_type or (heading and is_nothing(value)):
                continue
            if is_about or (is_text and is_described and not heading):
                title = plain(value) if key_of(name) == "name" else _text_at(value, "name")
                if is_top and title and not self.found.title:
                    self.found.title = title
                else:
                    self.log.note(_place(key), f"left out {quoted(name)}: it is about the list")
            elif heading and not is_text and not (type and _text_at(value, "name")):
                is_named = "name" in map(str.lower, _entries(value))  # `Title` may be a Keeper
                if isinstance(value, YamlMap) and not is_named:
                    self._walk_group(value, heading, shared | handed, is_top=False)
                else:
                    self.walk(value, heading, shared | handed)
            elif is_text and handed and not is_nothing(value):  # `art: paint` may be a card too
                self.log.refuse(_place(key), f"cannot tell the cards from the keys; {_EXAMPLE}")
            else:
                self._walk_entry(key, value, type, shared | handed, is_top)

    def _walk_entry(
        self, key: YamlScalar, value: YamlNode, type: str | None, shared: Entries, is_top: bool
    ) -> None:
        """Walks an entry whose key may be a card's name or id, or the label of a group."""
        entries, word = _entries(value), as_name(key.text)
        is_whole_deck = is_top and word in _ABOUT
        is_group = word == "cards" or _holds_cards(value, type, is_whole_deck)
        could_be_a_card = not entries or any(map(key_of, entries))
        could_be_a_name = not type_of(key.text) and key.text != "type"
        if isinstance(value, YamlMap) and not is_group and could_be_a_card:
            self._add(key, type, shared, entries, label=key)
        elif is_group or _has_mappings(value):
            self.walk(value, type, shared, is_whole_deck)
        elif type in GOALS and isinstance(value, YamlList):
            self._add(key, type, shared, {"name": key, "needs": value})
        elif type and isinstance(value, YamlScalar) and could_be_a_name:
            self._add(key, type, shared, {"name": key, "text": value})
        else:
            self.log.refuse(_place(key), f"cannot tell what {quoted(key.text)} is; {_EXAMPLE}")

    def _add(
        self,
        at: YamlNode,
        type: str | None,
        shared: Entries,
        own: Entries,
        label: YamlScalar | None = None,
    ) -> None:
        """Adds a card's row. `label` is the key above it: its name, or its id if it has a name."""
        own = {key: it for key, it in own.items() if not (key in shared and is_nothing(it))}
        row, keys = Row(_place(at), type), {*map(key_of, own)}
        self.budget.spend(1, "rows", row.place)
        entries = {name: it for name, it in shared.items() if key_of(name) not in keys} | own
        for name, value in entries.items():
            key = key_of(name)
            is_list = key in model.LIST_KEYS
            items = value.items if isinstance(value, YamlList) and is_list else [value]
            cells = [_cell(item) for item in items if str(plain(item) or "").strip()]
            for cell in cells:
                self.budget.check(len(cell.text), "characters in a cell", cell.place)
                self.budget.spend(len(cell.text), "characters", cell.place)
            fits = key in _STRUCTURED_KEYS or all(isinstance(item, YamlScalar) for item in items)
            is_rival = not is_list and key != name and (key in entries or key in row.cells)
            if key and fits and not is_rival:
                row.cells.setdefault(key, []).extend(cells)
            elif cells:
                row.others[name] = _cell(value)
        if label:
            row.cells.setdefault("id" if "name" in row.cells else "name", [_cell(label)])
        self.found.rows.append(row)


def _cell(node: YamlNode) -> Cell:
    if not isinstance(node, YamlScalar):
        return Cell(on_one_line(plain(node)), _place(node))
    is_cut = not node.style and re.compile(r"[ \t]*#[^\s#]").match(node.source.text, node.end)
    problem = "a `#` starts a comment, which cuts this short; put the whole text in quotes"
    return Cell(node.text, _place(node), problem if is_cut else "")


def _place(node: YamlNode) -> Place:
    return Place(node.place.line, unit="line")
