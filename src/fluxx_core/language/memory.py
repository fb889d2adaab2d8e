"""Checks what a deck declares under `memory`, and makes a member for each value and pile."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fluxx_core.engine.effects.members import (
    Member,
    NamedPile,
    PersonalZone,
    Remembered,
)
from fluxx_core.engine.model import topics
from fluxx_core.engine.model.deck import Memory
from fluxx_core.engine.model.values import CARD, KIND, NUMBER, PLAYER, TRUTH, WORD, Type
from fluxx_core.engine.model.zones import ZoneKind
from fluxx_core.language.card_names import is_name
from fluxx_core.language.definition import DeckDefinition, MemoryDefinition, Problem
from fluxx_core.language.names import (
    NO_ID_OR_TAG,
    NO_LOCAL,
    NO_NUMBER,
    NO_PILE,
    NO_PLAYER_MEMORY,
    visible_from,
)
from fluxx_core.wording import listed, quoted, suggest

MOST_NAMES = 100  # under `memory`, in a whole deck
MOST_PILES_ON_CARDS = 20_000
LARGEST_START = 1_000_000  # of a number's `starts`

_TYPES = {type.base: type for type in (NUMBER, TRUTH, WORD, PLAYER, CARD, KIND)}
_TYPES |= {f"{type.base}s": type.listed for type in (NUMBER, WORD, PLAYER, CARD, KIND)}
_SYNONYMS = {
    "truth": "bool boolean flag",
    "number": "int integer counter count",
    "word": "text string",
    "pile": "zone deck stack",
}
_RESERVED = {"game": NO_ID_OR_TAG, "player": NO_PLAYER_MEMORY, "card": NO_NUMBER}


class Declared(NamedTuple):
    """One name under `memory`."""

    of: str  # "game", "player" or "card"
    member: Member


class _Mistake(Exception):
    """A mistake in a declaration. Its arguments: code, key at fault or None, message and hint."""


@dataclass(slots=True)
class Declarations:
    """All that a deck remembers. A name means one thing in the whole deck, for all its packs."""

    by_name: dict[str, Declared] = field(default_factory=dict)
    zones: list[ZoneKind] = field(default_factory=list)
    memories: list[Memory] = field(default_factory=list)
    refused: set[str] = field(default_factory=set)  # the names whose declarations have errors
    problems: list[Problem] = field(default_factory=list)


def declarations_of(definition: DeckDefinition) -> Declarations:
    """What all packs of the deck declare under `memory`, with the mistakes in it."""
    found, namespaces = Declarations(), definition["namespaces"]
    first: dict[str, MemoryDefinition] = {}
    numbers = {name for namespace in namespaces.values() for name in namespace["numbers"]}
    cards = sum(card.get("copies", 1) for card in definition["cards"])
    for key, namespace in namespaces.items():
        kinds = visible_from(key, namespaces).kinds if namespace.get("memory") else {}
        for name, entry in namespace.get("memory", {}).items():
            try:
                _check_name(name, entry, name in numbers, name in kinds)
                if not is_the_same(first.setdefault(name, entry), entry):
                    message = f"another pack of this deck has `{name}` too, but not the same"
                    raise _Mistake("E105", None, message, "make the two alike, or rename one")
                if name not in found.by_name:
                    _check_limits(found, entry, cards)
                    found.by_name[name] = Declared(entry["of"], _member(found, name, entry))
            except _Mistake as error:
                code, at, message, hint = error.args
                path = ("namespaces", key, "memory", name, *filter(None, [at]))
                found.problems.append(Problem(code, message, hint, path, 0, 0))
                found.refused.add(name)
    return found


def is_the_same(one: MemoryDefinition, other: MemoryDefinition) -> bool:
    """Whether two declarations are equal once their defaults are filled in."""
    starts = {"number": "0", "truth": "false"}.get(one["holds"], "")
    usual = {"starts": starts, "seen_by": "everyone", "in_play": False}
    return {**usual, **one} == {**usual, **other}


def _check_name(name: str, entry: MemoryDefinition, is_a_number: bool, is_a_kind: bool) -> None:
    is_pile = entry["holds"] == "pile"
    if name in _RESERVED[entry["of"]] or (is_pile and name in NO_PILE | NO_LOCAL):
        raise _Mistake("E106", None, f"`{name}` is a built-in name", "call it something else")
    if is_a_number or (is_a_kind and entry["of"] == "game"):
        what = "one of a card's `numbers`" if is_a_number else "a card's id or a tag"
        raise _Mistake("E106", None, f"`{name}` is {what} already", "call it something else")


def _check_limits(found: Declarations, entry: MemoryDefinition, cards: int) -> None:
    if len(found.by_name) >= MOST_NAMES:
        raise _Mistake("E006", None, f"a deck may remember at most {MOST_NAMES} names", None)
    on_cards = 1 + sum(kind.of == "card" for kind in found.zones)
    if (entry["of"], entry["holds"]) == ("card", "pile") and on_cards * cards > MOST_PILES_ON_CARDS:
        message = (
            f"every card has each such pile, and a deck at most {MOST_PILES_ON_CARDS:,} in all"
        )
        raise _Mistake("E006", None, message, "let cards share one name for their piles")


def _member(found: Declarations, name: str, entry: MemoryDefinition) -> Member:
    of, holds, seen_by = entry["of"], entry["holds"], entry.get("seen_by", "everyone")
    if holds != "pile" and holds not in _TYPES:
        known = [*_TYPES, "pile"]
        hint = suggest(holds, known, _SYNONYMS) or f"it can hold {listed(known, 'or')}"
        raise _Mistake("E103", "holds", f"nothing can hold {quoted(holds)}", hint)
    if (of, seen_by) == ("game", "owner"):
        hint = "write `of: player`, or `seen_by: nobody`"
        raise _Mistake("E103", "seen_by", "what the game remembers has no owner", hint)
    if entry.get("in_play") and (holds != "pile" or of == "card"):
        message = "only a pile of the game or of a player can be `in_play`"
        raise _Mistake("E104", "in_play", message, None)
    first = _first_value(entry, _TYPES.get(holds))
    if holds == "pile":
        return _pile(found, name, of, seen_by, entry.get("in_play", False))
    memory = Memory(name, of, _TYPES[holds], first, seen_by)
    if memory.type in (NUMBER, WORD) and first is not None:
        memory.guesses.append(first)
    found.memories.append(memory)
    return Remembered(memory)


def _pile(found: Declarations, name: str, of: str, seen_by: str, is_in_play: bool) -> Member:
    topic = topics.PLACES if is_in_play else topics.PILES
    kind = ZoneKind(name, of, seen_by, topic, True, is_in_play, is_declared=True)
    found.zones.append(kind)
    if of == "player":
        return PersonalZone(kind, 1 + sum(each.of == "player" for each in found.zones))
    return NamedPile(kind)


def _first_value(entry: MemoryDefinition, type: Type | None) -> Any:
    if "starts" not in entry:
        return type and type.nothing
    text = entry["starts"]
    if type == NUMBER and re.fullmatch("[-+]?[0-9]{1,7}", text) and abs(int(text)) <= LARGEST_START:
        return int(text)
    if type == TRUTH and text in ("true", "false"):
        return text == "true"
    if type == WORD and is_name(text) and text != "done":
        return text
    wanted = {
        NUMBER: f"a whole number up to {LARGEST_START:,}",
        TRUTH: "`true` or `false`",
        WORD: "one word in small letters",
    }
    if type is None or type not in wanted:
        hint = "fill it in a `when` entry for `game_starts`"
        raise _Mistake("E104", "starts", "only a number, a truth or a word has `starts`", hint)
    raise _Mistake("E103", "starts", f"this starts as {wanted[type]}, not {quoted(text)}", None)
