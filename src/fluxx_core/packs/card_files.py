"""Reads the cards of one file into a pack, with the `memory` that they declare."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from fluxx_core.engine.model.cards import CARD_TYPES
from fluxx_core.garbage import collection_paused
from fluxx_core.language.definition import MemoryDefinition, TypeDefinition
from fluxx_core.language.memory import is_the_same
from fluxx_core.language.names import NO_ID_OR_TAG, NO_NUMBER
from fluxx_core.packs import limits
from fluxx_core.packs.conversion import convert
from fluxx_core.packs.model import CardEntry, Pack, take_picture_paths
from fluxx_core.packs.nodes import YamlList, YamlMap, YamlNode, YamlScalar, is_nothing
from fluxx_core.packs.reporter import Reporter
from fluxx_core.packs.schemas import schema_at
from fluxx_core.packs.source import FileSpan, SourceFile
from fluxx_core.packs.yaml_pitfalls import warn_of_pitfalls
from fluxx_core.wording import as_name, quoted

# Keys such as `keepers:`, under which authors wrongly group their cards.
_HEADINGS = {f"{type}{end}" for type in (*CARD_TYPES, "new_rule", "card") for end in ("", "s")}
_DECLARATION = re.compile(r"""\b(id|tags|numbers)["']?\s*:(?=(.{0,300}(?:\n\s*- \w+(?=\n))*))""")


@collection_paused()
def add_cards(
    pack: Pack, source: SourceFile, documents: list[YamlNode] | None, reporter: Reporter
) -> None:
    """Add a file's cards to the pack. `documents` is None if the file could not be parsed."""
    if documents is None:
        _guess_names(pack, source.text)
        return
    nodes = [
        node for top in documents for node in (top.items if isinstance(top, YamlList) else [top])
    ]
    if len(pack.cards) + sum(map(_copies_written, nodes)) > limits.CARDS:
        stop_at_card_limit(nodes[-1].head, reporter)
    types = {
        name: it for each in pack.family() for name, it in each.namespace.get("types", {}).items()
    }
    is_grouped = False
    for node in nodes:
        if isinstance(node, YamlScalar) and node.is_empty:
            continue
        if isinstance(node, YamlMap) and "scenarios" in node.entries:
            hint = "move this file into the pack's `scenarios` folder"
            reporter.add("E101", node.key("scenarios"), "these are scenarios, not cards", hint)
            continue
        if heading := _heading_of(node):
            if not is_grouped:
                _report_heading(node, heading, reporter)
            is_grouped = True
            _guess_names(pack, source.text[node.start : node.end])
            pack.namespace["ids"] += [id for id in _ids_in(node) if id not in NO_ID_OR_TAG]
            continue
        errors, (node, subtype) = reporter.errors, _with_a_built_in_type(node, types)
        data = convert(node, "card.json#/$defs/card", reporter, allowed=pack.allowed)
        if reporter.errors > errors and (data is None or _lacks_a_name(data, node)):
            _guess_names(pack, source.text[node.start : node.end])
        if data is not None:
            _add_card(pack, node, data | subtype, reporter)


def _with_a_built_in_type(
    node: YamlNode, types: Mapping[str, TypeDefinition]
) -> tuple[YamlNode, dict[str, str]]:
    """Returns a card of a pack's own type as one of the type that it is like, and its `subtype`."""
    written = node.at(["type"])
    if not (isinstance(node, YamlMap) and isinstance(written, YamlScalar)):
        return node, {}
    if (name := written.text.lower()) not in types:
        return node, {}
    entry = node.entries["type"][0], replace(written, text=types[name]["like"])
    return replace(node, entries=node.entries | {"type": entry}), {"subtype": name}


def add_entry(pack: Pack, entry: CardEntry, at: FileSpan, reporter: Reporter) -> bool:
    """Put a card into the pack, unless another has its id. Returns whether it is in."""
    id = entry.card["id"]
    first = pack.cards.setdefault(id, entry)
    if first is not entry:
        where = f"at {first.node.place}" if first.node else "in the deck"
        hint = "give it another id"
        if id in pack.brought_by:
            hint += f", or replace the other: leave it out of its include with `except: [{id}]`"
        reporter.add("E105", at, f"another card has the id `{id}`, {where}", hint)
    return first is entry


def stop_at_card_limit(at: FileSpan, reporter: Reporter) -> None:
    reporter.stop(at, f"a deck may have at most {limits.CARDS:,} cards, copies included")


def _copies_written(node: YamlNode) -> int:
    """Returns a card's `copies` unchecked, so that a far too large pack is refused quickly."""
    copies = node.at(["copies"])
    is_number = isinstance(copies, YamlScalar) and re.fullmatch("[0-9]{1,3}|1000", copies.text)
    return int(is_number[0]) if is_number else 1


def _add_card(pack: Pack, node: YamlNode, data: dict[str, Any], reporter: Reporter) -> None:
    allowed = pack.allowed | frozenset(filter(None, data.pop("allow", ())))
    warn_of_pitfalls(node, allowed, reporter)
    if "id" in data and _is_reserved(data["id"], node.at(["id"]), "an id", reporter):
        del data["id"]
        pack.is_damaged = True
    for number, tag in enumerate(data.get("tags", ())):
        if tag and not _is_reserved(tag, node.at(["tags", number]), "a tag", reporter):
            pack.namespace["tags"].append(tag)
    for name in data.get("numbers", ()):
        if name in NO_NUMBER:
            message = f"every card has a `{name}` already, so no number can be called that"
            reporter.add("E106", node.at(["numbers"]).key(name), message, "call it something else")
        else:
            pack.namespace["numbers"].append(name)
    if isinstance(node, YamlMap) and "memory" in node.entries:
        add_memory(pack, {"memory": data.pop("memory", {})}, node, "card", reporter)
    picture_paths = take_picture_paths(data, node)
    card: Any = {"namespace": pack.key, "id": "", "type": "blank", "name": "", **data}
    _fill_in_dropped_values(card, node)
    entry = CardEntry(card, node, allowed, picture_paths)
    if "id" in data:
        pack.namespace["ids"].append(data["id"])
    if "id" not in data or not add_entry(pack, entry, node.at(["id"]), reporter):
        pack.rejects.append(entry)


def _fill_in_dropped_values(card: dict[str, Any], node: YamlNode) -> None:
    """Put placeholders where wrong values were dropped, so that the rest can still be checked."""
    for key in ("tags", "needs"):
        if None in card.get(key, ()):
            card[key] = [name or "keeper" for name in card[key]]
    if "works_in" in card:
        card["works_in"] = [place for place in card["works_in"] if place]
    for key in ("when", "before", "reactions"):
        for number, entry in enumerate(card.get(key, ())):
            if entry and _has_lost_a_key(entry, node.at([key, number])):
                entry.setdefault("event", None)
            is_sound = entry and ("event" in entry or (key == "when" and "if" in entry))
            card[key][number] = entry | {"do": entry.get("do", "")} if is_sound else {"do": ""}
    if "power" in card:
        card["power"].setdefault("do", "")
        if _has_lost_a_key(card["power"], node.at(["power"])):
            card["power"].setdefault("target", None)
            if node.at(["power", "event"]) is not node.at(["power"]):
                card["power"].setdefault("event", None)


def _has_lost_a_key(data: dict[str, Any], node: YamlNode) -> bool:
    """Whether a key was dropped for a mistake, rather than left out for being empty."""
    entries = node.entries if isinstance(node, YamlMap) else {}
    return any(name not in data and not is_nothing(value) for name, (_, value) in entries.items())


def _lacks_a_name(data: dict[str, Any], node: YamlNode) -> bool:
    """Whether a mistake has cost the card its type or a name that scripts could use."""
    is_dropped = any(key not in data and node.at([key]) is not node for key in ("tags", "numbers"))
    numbers = data.get("numbers", {})
    is_dropped |= bool("numbers" in data and _has_lost_a_key(numbers, node.at(["numbers"])))
    return is_dropped or "id" not in data or "type" not in data or None in data.get("tags", ())


def _is_reserved(name: str, at: FileSpan, what: str, reporter: Reporter) -> bool:
    """Whether the name is built in, which is then reported."""
    if name in NO_ID_OR_TAG:
        message = f"{quoted(name)} is a built-in name, so it cannot be {what}"
        is_type = what == "a tag" and name in CARD_TYPES
        hint = "leave it out: the card's `type` says that" if is_type else f"try `the_{name}`"
        reporter.add("E106", at, message, hint)
    return name in NO_ID_OR_TAG


def _guess_names(pack: Pack, text: str) -> None:
    """Declare the names that unreadable cards seem to have, so that their uses give no errors."""
    pack.is_damaged = True
    pack.has_unknown_names |= re.search(r"\bmemory *:", text) is not None
    for key, rest in _DECLARATION.findall(text):
        words = re.findall(r"[a-z][a-z0-9_]*", unicodedata.normalize("NFKC", rest).lower())
        words = [*words[:1], "_".join(words)] if key == "id" else words
        names = pack.namespace["numbers"] if key == "numbers" else pack.namespace["ids"]
        names += [word for word in words if word not in NO_ID_OR_TAG | NO_NUMBER]


def _heading_of(node: YamlNode) -> YamlScalar | None:
    """Returns the first key that has cards under it, if this mapping is no card itself."""
    if not isinstance(node, YamlMap) or {"id", "type"} <= node.entries.keys():
        return None
    card_keys = schema_at("card.json#/$defs/card")["properties"]
    for name, (key, value) in node.entries.items():
        if name not in card_keys and not isinstance(value, YamlScalar):
            is_heading = as_name(name) in _HEADINGS and not {"id", "type"} & node.entries.keys()
            if is_heading or any(map(_is_card, [value, *_children(value)])):
                return key
    return None


def _report_heading(node: YamlNode, key: YamlScalar, reporter: Reporter) -> None:
    """Report cards that are written under headings or ids, where a flat list is wanted."""
    under = node.at([key.text])
    if key.text == "cards" and isinstance(under, YamlList):
        hint = "delete this line: a card file is just a list of cards"
    else:
        hint = "start each card with `- `, and give each its own `id:`, `type:` and `name:`"
    message = f"unknown key {quoted(key.text)}: a card file is a flat list, with no headings"
    reporter.add("E101", key, message, hint)


def _ids_in(node: YamlNode) -> Iterator[str]:
    """Yields the keys that seem to be cards' ids."""
    for group in (node, *_children(node)):
        if isinstance(group, YamlMap):
            yield from (as_name(id) for id, (_, card) in group.entries.items() if _is_card(card))


def _is_card(node: YamlNode) -> bool:
    return isinstance(node, YamlMap) and bool({"id", "type", "name"} & node.entries.keys())


def _children(node: YamlNode) -> list[YamlNode]:
    if isinstance(node, YamlMap):
        return [value for _, value in node.entries.values()]
    return node.items if isinstance(node, YamlList) else []


def add_memory(
    pack: Pack, data: dict[str, Any], node: YamlNode, of: str, reporter: Reporter
) -> None:
    """Add the `memory` of a card's or a pack.yaml's `node`. `of` is the default holder."""
    node = node.at(["memory"])
    for name, (key, value) in node.entries.items() if isinstance(node, YamlMap) else ():
        if name in data.get("memory", ()):
            _add_memory_entry(
                pack, name, _memory_definition(data["memory"][name], of), node, reporter
            )
        elif is_nothing(value):
            hint = f"write `{name}: 0` for a number, or `{name}: pile` for cards that lie there"
            reporter.add("E102", key, f"`{name}` does not say what it holds", hint)
        pack.has_unknown_names |= name not in data.get("memory", ())


def _add_memory_entry(
    pack: Pack, name: str, entry: MemoryDefinition, node: YamlNode, reporter: Reporter
) -> None:
    first = pack.namespace.setdefault("memory", {}).setdefault(name, entry)
    earlier = pack.declarations.setdefault(name, node)
    if not is_the_same(first, entry):
        message = f"the pack remembers another `{name}`, at {earlier.key(name).place}"
        reporter.add("E105", node.key(name), message, "make the two alike, or rename one")


def _memory_definition(written: Any, of: str) -> MemoryDefinition:
    """Returns an entry in full: `coins: 3` gives its `starts`, and `market: pile` its `holds`."""
    if isinstance(written, str):
        is_a_start = re.fullmatch("[-+]?[0-9.]+|true|false", written.lower())
        written = {"starts": written} if is_a_start else {"holds": written.lower()}
    entry: Any = {"of": of, "holds": "number"} | written
    if "starts" in entry and entry["starts"].lower() in ("true", "false"):
        entry |= {"holds": written.get("holds", "truth"), "starts": entry["starts"].lower()}
    found: MemoryDefinition = entry
    return found
