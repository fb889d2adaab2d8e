"""Splits keys and values into words, and says of each what kind of word it is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from fluxx_core.editing.fields import Field
from fluxx_core.editing.index import DeckIndex
from fluxx_core.engine.model.values import KIND
from fluxx_core.language import tree
from fluxx_core.language.names import built_in_names
from fluxx_core.language.syntax.parser import BLANK, DELAYED_RULES, LONGEST_SCRIPT
from fluxx_core.language.syntax.unfinished import keywords
from fluxx_core.language.words import FUNCTIONS
from fluxx_core.packs.source import FileSpan
from fluxx_core.wording import SPELT_NUMBERS

_TOKEN = re.compile(r'"[^"\n]*"?|#[^\n]*|\w+')  # a text, a comment or a word
# The names in a scenario's answer, such as `optional:use:gull@2`.
_IN_AN_ANSWER = re.compile(r"(?:optional:)?(?:use:)?(\w+)(?:@\d+)?")
_EARLIER_WORD = re.compile(r"(\w+) *\.? *$")
_REACH = 80  # characters before a word in which the one before it is looked for


@dataclass(frozen=True, slots=True)
class Word:
    """A word of a draft, on one line. Lines and columns count from 1; the end is just past it.

    Its `kind` is "key", "keyword", "name" (a built-in one), "member", "function", "local", "id",
    "tag", "type", "event", "routine", "test", "memory", "number", "text" or "comment".
    """

    line: int
    column: int
    end_column: int
    kind: str


class Token(NamedTuple):
    """A word, with what it stands for."""

    field: Field
    start: int  # in the field's text
    end: int
    kind: str
    name: str  # as it is declared, so `gull` for the plural `gulls`
    owner: str = ""  # of a member: the word before the dot
    node: tree.Node | None = None

    @property
    def span(self) -> FileSpan:
        return self.field.node.span(self.start, self.end)


def tokens_of(field: Field, deck: DeckIndex) -> Iterator[Token]:
    """Yields the words of a key or a value that mean something to the library."""
    text, holds = field.node.text[:LONGEST_SCRIPT], field.holds
    if holds in ("script", "question"):
        script = _Script(field, deck)
        yield from (script.tokens if holds == "script" else script.quoted)(0, len(text))
    elif holds == "kind":
        for word in re.finditer(r"\w+", text):
            if kind := deck.names.kinds.get(word[0]):
                yield Token(field, *word.span(), kind.partition(":")[0], word[0])
    elif holds == "id":
        if (answer := _IN_AN_ANSWER.fullmatch(text)) and answer[1] in deck.card_index:
            yield Token(field, *answer.span(1), "id", answer[1])
    elif holds not in ("", "pack") and text:
        yield Token(field, 0, len(text), holds, text)


class _Script:
    """The words of one script. The typed tree says what they are, or else their neighbours do."""

    def __init__(self, field: Field, deck: DeckIndex) -> None:
        self.field, self.text, self.names = field, field.node.text, deck.names
        self.ending_at: dict[int, list[tree.Node]] = {}
        for node in deck.nodes.get(deck.path_of(field) or (), ()):
            self.ending_at.setdefault(node.span.end, []).append(node)

    def tokens(self, start: int, end: int) -> Iterator[Token]:
        for match in _TOKEN.finditer(self.text, start, end):
            if match[0][0] == '"':
                yield from self.quoted(*match.span())
            elif match[0][0] == "#":
                yield Token(self.field, *match.span(), "comment", "")
            elif (token := self._word(*match.span())).kind:
                yield token

    def quoted(self, start: int, end: int) -> Iterator[Token]:
        """Yields the parts of a text, and the words in its {blanks}."""
        for blank in BLANK.finditer(self.text, start, end):
            yield Token(self.field, start, blank.start(1), "text", "")
            yield from self.tokens(*blank.span(1))
            start = blank.end(1)
        yield Token(self.field, start, end, "text", "")

    def _word(self, start: int, end: int) -> Token:
        word = self.text[start:end]
        before = self.text[max(0, start - _REACH) : start]
        earlier = found[1] if (found := _EARLIER_WORD.search(before)) else ""
        token = Token(self.field, start, end, "", word, earlier)
        for node in reversed(self.ending_at.get(end, [])):
            is_whole = node.span.start == start
            match node:
                case tree.Constant(value=str(kind)) if is_whole and node.type == KIND:
                    sort, _, name = kind.partition(":")
                    return token._replace(kind=sort, name=name)
                case tree.LocalRef() | tree.Binding() if is_whole and node.local.name == word:
                    kind = "name" if node.local.is_unnamed else "local"
                    return token._replace(kind=kind, node=node)
                case tree.NamedItem() if is_whole and node.span.text == word:
                    return token._replace(kind="local", node=node)
                case tree.MemberRef() | tree.Pronoun() if is_whole and node.span.text == word:
                    token = token._replace(node=token.node or node)
                case tree.MemberRef() if node.name == word:
                    token = token._replace(node=token.node or node)
        is_member, following = before.rstrip(" ").endswith("."), self.text[end : end + 1]
        return token._replace(kind=self._kind_of(word, earlier, is_member, following))

    def _kind_of(self, word: str, earlier: str, is_member: bool, following: str) -> str:
        names = self.names
        is_remembered = word in names.memory or word in names.numbers
        if is_member:
            return "memory" if is_remembered else "member"
        if earlier in ("run", "runs") and word in names.routines:
            return "routine"
        if following == "(" and word in FUNCTIONS:
            return "function"
        # A translated question has no tree to say that an id is spelt like a verb.
        is_translated = self.field.root_kind == "locales" and word in names.kinds
        if word in keywords() and word != "aside" and not is_translated:
            return "keyword"
        if earlier in DELAYED_RULES and word not in built_in_names():
            return "event"
        if earlier == "as":
            return "local"
        if word in names.tests or is_remembered:
            return "memory" if is_remembered else "test"
        if word in names.kinds:
            return names.kinds[word].partition(":")[0]
        if word.isdigit() or word in SPELT_NUMBERS:
            return "number"
        return "name" if word in built_in_names() else ""
