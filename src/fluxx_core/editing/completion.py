"""What can stand at the cursor.

A made-up name is put there, and the rest of the line is filled in so that it parses. The grammar
says which keywords fit. The checker fails at that name, and each candidate is tried in its scope.
"""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from fluxx_core.editing.fields import Field, fields_in
from fluxx_core.editing.index import DeckIndex
from fluxx_core.engine.effects.vocabulary import MEMBERS
from fluxx_core.engine.model.events import EVENTS, event_called
from fluxx_core.engine.model.values import PLAYER, Type
from fluxx_core.language.check.cards import check_deck
from fluxx_core.language.check.coercion import a_type
from fluxx_core.language.check.scope import Scope
from fluxx_core.language.check.statements import IN_A_PASSIVE
from fluxx_core.language.definition import MOST_HINTS, DeckDefinition, KeyPath
from fluxx_core.language.names import built_in_names
from fluxx_core.language.syntax.parser import Syntax, logical_lines, without_comments
from fluxx_core.language.syntax.unfinished import closers, continuation
from fluxx_core.language.tree import UNKNOWN, Invalid, Span
from fluxx_core.language.words import FUNCTIONS, SPELLINGS, forms_of
from fluxx_core.packs.files import pack_names
from fluxx_core.packs.key_hints import suits
from fluxx_core.packs.nodes import YamlMap
from fluxx_core.packs.source import SourceFile
from fluxx_core.wording import third_person

CURSOR = "zqcursorqz"  # the made-up name
_LONGEST_LINE = 1_000  # characters before the cursor
_KEYS_WITH_LINES = ("effect", "when_drawn", "passive", "do")  # the others hold one value
# The start of a line after which it is `draw`, and not `draws`.
_TAKES_A_PLAIN_VERB = re.compile(r"(?:^|\b(?:you|may|players|opponents) )(?:secretly )?$")

Offer = tuple[str, str, str]  # a completion's text, kind and detail


@dataclass(frozen=True, slots=True)
class Completion:
    """A text that can replace the word from `column` to just before `end_column`.

    Its `kind` is as a `Word`'s. Its `detail` is a few words, such as a type or a card's name.
    """

    text: str
    kind: str
    detail: str
    column: int
    end_column: int


def with_cursor(name: str, before: str, after: str, file_kind: str) -> tuple[str, Field] | None:
    """Returns a file's text with `CURSOR` between its two parts, as valid YAML, and that field."""
    line = before.rpartition("\n")[2]
    closed = closers(line)
    for ending in dict.fromkeys(("", ":", closed, f'"{closed}', f"'{closed}")):
        text = before + CURSOR + ending + after
        for field in fields_in(SourceFile(name, text), file_kind) or ():
            if CURSOR in field.node.text:
                return text, field
    return None


def offers_at(field: Field, deck: DeckIndex | None) -> Iterator[Offer]:
    """Yields what can stand for the `CURSOR` in a field, the likeliest first."""
    holds, schema = field.holds, field.schema
    if holds in ("script", "question") and not field.is_key:
        if deck and (path := deck.path_of(field)):
            yield from _in_a_script(deck, path, field.node.text.partition(CURSOR)[0], holds)
    elif holds == "key" or (schema.get("type") == "object" and not field.is_key):
        mapping = field.root.at(field.path)
        present = mapping.entries if isinstance(mapping, YamlMap) else {}
        for key, inner in schema.get("properties", {}).items():
            if key not in present and suits(key, mapping, schema):
                yield key, "key", inner.get("description", "")
    elif schema.get("type") == "boolean":
        yield from (("true", "keyword", ""), ("false", "keyword", ""))
    elif holds == "pack":
        yield from ((name, "name", "a pack") for name in pack_names())
    elif "enum" in schema:
        own = deck.names.types if deck and holds == "type" else {}
        yield from ((word, holds or "keyword", "") for word in (*schema["enum"], *own))
    elif deck and holds == "event" and field.root_kind == "cards":
        yield from _events(deck, "reactions" if field.path[0] == "power" else str(field.path[0]))
    elif deck and holds == "kind":
        tabled = [it for it in deck.definition["cards"] if it["type"] in ("keeper", "creeper")]
        names = {name for card in tabled for name in (card["id"], *card.get("tags", ()))}
        yield from (it for it in _kinds(deck) if it[0] in names)
    elif deck and holds in ("id", "tag") and field.path != ("id",):
        yield from (it for it in _kinds(deck) if it[1] == holds)
    elif deck and field.path == ("slot",):
        slots = {card.get("slot", CURSOR) for card in deck.definition["cards"]} - {CURSOR}
        yield from ((slot, "name", "a slot") for slot in sorted(slots))


def _kinds(deck: DeckIndex) -> Iterator[Offer]:
    """Yields the ids, tags and types that the pack can name."""
    for name, kind in deck.names.kinds.items():
        sort = kind.partition(":")[0]
        is_a_card = sort == "id" and name in deck.card_index
        if CURSOR not in name and (is_a_card or sort != "id"):
            yield name, sort, deck.card(name)["name"] if is_a_card else f"a {sort}"


def _events(deck: DeckIndex, timing: str) -> Iterator[Offer]:
    """Yields the events that `when`, `before` or `reactions` can hear."""
    for name in (*EVENTS, *sorted(deck.names.events)):
        if timing in event_called(name).hooks:
            yield name, "event", ""


def _in_a_script(deck: DeckIndex, path: KeyPath, before: str, holds: str) -> Iterator[Offer]:
    """Yields what can follow the start of the script at `path`."""
    typed = without_comments(before + CURSOR)
    if not typed.endswith(CURSOR):  # it is in a comment
        return
    rule = "line" if path[-1] in _KEYS_WITH_LINES and path[2] != "tests" else "value"
    line = typed.replace("\n", " ")
    if rule == "line":
        *_, (_, _, _, line) = logical_lines(typed + closers(typed))
    line, after = line.partition(CURSOR)[0].lstrip(), ""
    if holds == "question" or line.count('"') % 2:
        if line.rfind("{") <= line.rfind("}"):
            return
        after = "}" if holds == "question" else '}"'
        line, rule = line.rpartition("{")[2], "value"
    if len(line) > _LONGEST_LINE:
        return
    words, ending = continuation(line, rule)
    names = [] if ending is None else _names(deck, path, before + CURSOR + ending + after)
    if rule == "line" and not line:
        words = [it for it in words if path[-1] != "passive" or it in IN_A_PASSIVE]
        yield from _keywords(words, line)
        yield from (it for it in names if it[2] in (a_type(PLAYER), a_type(PLAYER.listed), ""))
    elif "is" in words:  # a value has ended, so a name can only be the noun after a number
        yield from _keywords([*words, "card", "cards"] if names else words, line)
        yield from (it for it in names if it[1] in ("id", "tag", "type", "memory"))
    else:
        yield from (*names, *_keywords(words, line))


def _keywords(words: list[str], line: str) -> Iterator[Offer]:
    """Yields the keywords, each verb only in the form that suits its subject."""
    verbs = {third_person(it): it for it in SPELLINGS if it != "may"}
    pairs = {form: verb for form, verb in verbs.items() if form in words}
    unsuited = pairs.keys() if _TAKES_A_PLAIN_VERB.search(line) else pairs.values()
    for word in words:
        if word not in unsuited:
            spelling = SPELLINGS.get(pairs.get(word, word)) if pairs else None
            yield word, "keyword", forms_of(spelling).replace("`", "") if spelling else ""
    if "up to" in words and "not" in words:  # the grammar takes these for names
        yield from (("one of", "keyword", ""), ("some of", "keyword", ""))


class _Reached(Exception):
    """Ends the check at the cursor. Its argument is what can stand there."""


def _names(deck: DeckIndex, path: KeyPath, script: str) -> list[Offer]:
    """Returns the names that the checker would take for the `CURSOR` in that script."""

    def listener(scope: Scope, code: str, span: Span) -> None:
        if span.text == CURSOR:
            scope.deck.listener = None
            # Most candidates fail, and none needs a hint. With these used up, none is looked for.
            scope.deck.hints = {((), number, ""): None for number in range(MOST_HINTS)}
            raise _Reached(list(_candidates(deck, scope, code)))

    try:
        check_deck(_with_script(deck.definition, path, script), listener)
    except _Reached as reached:
        return list(reached.args[0])
    return []


def _with_script(definition: DeckDefinition, path: KeyPath, script: str) -> DeckDefinition:
    """Returns the definition with another script at `path`, whose card then comes first."""
    cards, namespaces = list(definition["cards"]), dict(definition["namespaces"])
    part: Any
    if path[0] == "cards":
        part = deepcopy(cards.pop(int(path[1])))
        cards.insert(0, part)
    else:
        part = namespaces[str(path[1])] = deepcopy(namespaces[str(path[1])])
    try:
        for step in path[2:-1]:
            part = part[step]
        part[path[-1]] = script
    except (LookupError, TypeError):  # the loader has dropped it for a mistake
        pass
    return DeckDefinition(namespaces=namespaces, cards=cards)


def _candidates(deck: DeckIndex, scope: Scope, code: str) -> Iterator[Offer]:
    """Yields the names that the checker takes where it has reported that code."""
    names = scope.visible
    own = dict.fromkeys(sorted({*names.memory, *names.numbers}), "memory")
    if code == "E311":  # an unknown event
        yield from _events(deck, "before" if scope.line.rule == "before" else "when")
    elif code == "E303":  # an unknown routine
        yield from ((name, "routine", "") for name in names.routines)
    elif code == "E201" and scope.line.rule == "draw":  # an unknown word after the number
        yield "cards", "keyword", ""
    elif code == "E302":  # an unknown member
        syntax = next(it for it in scope.line.syntax.walk() if _is_the_member(it))
        subject, name = syntax.parts
        members = {word: "member" for each in MEMBERS.values() for word in each}
        for word, kind in (own | members | own).items():  # its own come first, and win
            if type := _type_of(scope, syntax._replace(parts=(subject, name._replace(text=word)))):
                yield word, kind, a_type(type)
    elif code == "E301":  # an unknown name
        yield from ((f'"{word}"', "text", "a word") for word in sorted(scope.words_wanted))
        local = dict.fromkeys([*scope.variables, *(it[0] for it in scope.named if it[0])], "local")
        for word, kind in (local | own | dict.fromkeys(built_in_names(), "name") | local).items():
            if word == "turn" or (word == "event" and scope.can.event):
                yield word, kind, ""
            elif type := _type_of(scope, Syntax("name", 0, 0, word)):
                yield word, kind, "" if type is UNKNOWN else a_type(type)
        yield from ((name, "test", "a test") for name in names.tests)
        yield from ((name, "function", " or ".join(it.forms)) for name, it in FUNCTIONS.items())
        yield from _kinds(deck)


def _is_the_member(syntax: Syntax) -> bool:
    return syntax.rule == "member" and syntax.parts[1].text == CURSOR


def _type_of(scope: Scope, syntax: Syntax) -> Type | None:
    """Returns the type that the value would have there, or None if it would be an error."""
    problems = len(scope.deck.problems)
    value = scope.check(syntax)
    is_wrong = scope.deck.has_errors(problems) or isinstance(value, Invalid)
    del scope.deck.problems[problems:]
    return None if is_wrong else value.type
