"""A text of cards that is being written, and the questions that an editor asks about it."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from fluxx_core.editing.completion import Completion, offers_at, with_cursor
from fluxx_core.editing.fields import Field, fields_in, kind_of
from fluxx_core.editing.index import DeckIndex, index_for
from fluxx_core.editing.meanings import meaning_of
from fluxx_core.editing.words import Token, Word, tokens_of
from fluxx_core.errors import Diagnostic, PackError
from fluxx_core.language import tree
from fluxx_core.packs.assembly import add_cards_from
from fluxx_core.packs.deck import Deck, contents_of
from fluxx_core.packs.files import PathLike, pack_around, real
from fluxx_core.packs.loader import PackLoader
from fluxx_core.packs.source import SourceFile
from fluxx_core.packs.validator import PackValidator
from fluxx_core.scenarios.loading import read_suite

_LONGEST_WORD = 100  # characters on each side of the cursor
_WORD = re.compile(r"\w*")


class Draft:
    """A YAML text that may have any mistake. Get one from `of_text` or `of_file`.

    It never changes, so make a new one after each edit. Lines and columns count from 1, and a
    column counts code points.
    """

    def __init__(self, source: SourceFile, kind: str, load: Callable[[str], PackLoader]) -> None:
        self._source, self._kind, self._load = source, kind, load

    @classmethod
    def of_text(cls, text: str, deck: Deck, *, max_length: int | None = None) -> "Draft":
        """The cards of a text, as `deck.with_cards` would add them. It reads no file."""

        def load(text: str) -> PackLoader:
            loader = PackLoader()
            with suppress(PackError):
                add_cards_from(contents_of(deck), SourceFile("<cards>", text), max_length, loader)
            return loader

        return cls(SourceFile("<cards>", text), "cards", load)

    @classmethod
    def of_file(
        cls, path: PathLike, texts: Mapping[Path, str], *, allow: Iterable[PathLike] = ()
    ) -> "Draft":
        """A file with the rest of its pack. `texts` has its text, and those of other open files.

        Of a pack's scenarios, only those among `texts` are checked.
        """
        file, allowed = Path(os.path.abspath(path)), list(allow)
        others = {real(each): as_saved(text) for each, text in texts.items()}
        home = pack_around(file)
        opened = [Path(os.path.abspath(each)) for each in texts]
        beside = [it for it in opened if home and pack_around(it) == home]
        scenarios = [it for it in beside if kind_of(it, others) == "scenarios"]

        def load(text: str) -> PackLoader:
            validator = PackValidator([*allowed, home or file])
            validator.loader.files.unsaved = others | {real(file): as_saved(text)}
            with suppress(PackError):  # a limit was passed, and the diagnostics say which
                if home:
                    validator.deck_of([home])
                read_suite(validator, scenarios if home else [file])
            return validator.loader

        return cls(SourceFile(str(file), texts[Path(path)]), kind_of(file, others), load)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """The errors and warnings, with their fixes. Those of a file cover its whole pack."""
        return self._loader.reporter.diagnostics()

    def completions(self, line: int, column: int) -> list[Completion]:
        """All that can stand in the place of the word at the cursor, the likeliest first."""
        source, offset = self._source, self._source.offset_at(line, column)
        backwards = source.text[max(0, offset - _LONGEST_WORD) : offset][::-1]
        start = offset - _length_of_word(backwards)
        end = offset + _length_of_word(source.text[offset : offset + _LONGEST_WORD])
        before, after = source.text[:start], source.text[end:]
        if (found := with_cursor(source.name, before, after, self._kind)) is None:
            return []
        text, field = found
        deck = index_for(field, list(map(DeckIndex, self._load(text).compiled)))
        columns = source.place(start).column, source.place(end).column
        colon = "" if after.lstrip("\"' ").startswith(":") else ": "
        offers = {word: (kind, detail) for word, kind, detail in offers_at(field, deck)}
        return [
            Completion(word + colon if kind == "key" else word, kind, detail, *columns)
            for word, (kind, detail) in offers.items()
        ]

    def meaning(self, line: int, column: int) -> str:
        """What the word there means, or "". Code stands in backticks."""
        found = self._token_at(line, column)
        return meaning_of(*found) if found else ""

    def declaration(self, line: int, column: int) -> tuple[str, int, int] | None:
        """The file, line and column where the name there is declared, if the author declares it."""
        if (found := self._token_at(line, column)) is None:
            return None
        token, deck = found
        span = deck.declaration(token.kind, token.name)
        if token.kind == "local" and isinstance(token.node, tree.LocalRef | tree.Binding):
            span = deck.span_of(token.node.local.declared_at)
        return (span.source.name, span.place.line, span.place.column) if span else None

    def read_back(self, line: int, column: int) -> str:
        """The card there in plain English, or "" if it has an error."""
        offset = self._source.offset_at(line, column)
        for deck in self._decks:
            for index, node in reversed(list(enumerate(it.node for it in deck.entries))):
                if node and node.source.name == self._source.name and node.start <= offset:
                    lines = range(node.place.line, self._source.place(node.end - 1).line + 1)
                    errors = (it for it in self.diagnostics if it.severity == "error")
                    if any(it.file == node.source.name and it.line in lines for it in errors):
                        return ""
                    return (offset <= node.end and deck.read_back(index)) or ""
        return ""

    def words(self) -> list[Word]:
        """The words that have a meaning, in order, for colouring them."""
        found = {}
        for field, deck in self._fields:
            for token in tokens_of(field, deck):
                line, column, end_line, end_column = token.span.extent
                if line == end_line and column < end_column:
                    found[line, column] = Word(line, column, end_column, token.kind)
        return [found[place] for place in sorted(found)]

    @cached_property
    def _loader(self) -> PackLoader:
        return self._load(self._source.text)

    @cached_property
    def _decks(self) -> list[DeckIndex]:
        return list(map(DeckIndex, self._loader.compiled))

    @cached_property
    def _fields(self) -> list[tuple[Field, DeckIndex]]:
        fields = fields_in(self._source, self._kind) if self._decks else None
        return [(it, deck) for it in fields or () if (deck := index_for(it, self._decks))]

    def _token_at(self, line: int, column: int) -> tuple[Token, DeckIndex] | None:
        """Returns the word under the cursor, or else the one that ends just before it."""
        offset = self._source.offset_at(line, column)
        found = [
            (token, deck)
            for field, deck in self._fields
            if field.node.start <= offset <= field.node.end
            for token in tokens_of(field, deck)
            if token.span.start <= offset <= token.span.end and token.name
        ]
        return found[-1] if found else None


def as_saved(text: str) -> bytes:
    """Returns an editor's text as a file's bytes. The BOM leaves no doubt about the encoding."""
    return f"\ufeff{text}".encode(errors="surrogatepass")


def _length_of_word(text: str) -> int:
    """Returns the length of the word that the text starts with."""
    word = _WORD.match(text)
    return word.end() if word else 0
