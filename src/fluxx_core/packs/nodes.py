"""YAML values that know where they were written. Every scalar is still text."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from fluxx_core.language.syntax.parser import LONGEST_SCRIPT
from fluxx_core.packs.source import FileSpan

# An emoji as JSON escapes it: two halves, which YAML's parsers refuse or leave apart.
SURROGATE_PAIR = r"\\u([dD][89abAB][0-9a-fA-F]{2})\\u([dD][c-fC-F][0-9a-fA-F]{2})"
_BLANK = " \t\n"  # what YAML may add, drop or fold; it hands on all else in order
# By kind of quote: one character that is not blank, or one escape, as the file has it.
_WRITTEN = {
    '"': re.compile(SURROGATE_PAIR + r"|\\(?:x..|u....|U........|.)|[^ \t\n]", re.DOTALL),
    "'": re.compile(r"''|[^ \t\n]"),
}
_UNQUOTED = re.compile(r"[^ \t\n]")
_NEEDS_QUOTES = re.compile(r"""^(?:[\[\]{},"'#&*!|>%@`]|[-?](?: |$)|$)|:(?: |$)| #""")
_ESCAPED_BLANK = re.compile(r"\\(?:[ \t\ntn]|(?:x|u00|U000000)(?:20|09|0[aA]))")


@dataclass(slots=True, eq=False)
class YamlNode(FileSpan):
    """A YAML value, and its span in the file."""

    def at(self, path: Iterable[str | int]) -> "YamlNode":
        """Returns the value down that path, or the last one on the way that was written."""
        node = self
        for step in path:
            if isinstance(node, YamlMap) and step in node.entries:
                node = node.entries[str(step)][1]
            elif isinstance(node, YamlList) and isinstance(step, int) and step < len(node.items):
                node = node.items[step]
            elif step != 0:  # one value may stand for a list of one
                break
        return node

    def key(self, name: str) -> FileSpan:
        """Returns where that key of this mapping was written, or else the first line."""
        return (
            self.entries[name][0]
            if isinstance(self, YamlMap) and name in self.entries
            else self.head
        )

    @property
    def head(self) -> FileSpan:
        """The first line, which is all that a message should mark of a long value."""
        return FileSpan(self.source, self.start, min(self.end, self.source.line_end(self.start)))


@dataclass(slots=True, eq=False)
class YamlScalar(YamlNode):
    """A scalar, as text."""

    text: str = ""
    style: str = ""  # a quote, `|`, `>`, or nothing if plain
    is_in_flow: bool = False  # inside YAML's brackets or braces, where a comma ends a plain text
    _places: dict[int, tuple[int, int]] | None = None  # of each letter of the text in the file
    hash_at: int | None = None  # where YAML saw a comment begin that was kept as part of the text

    @property
    def is_empty(self) -> bool:
        return not self.text and not self.style

    @property
    def head(self) -> FileSpan:
        is_one_line = self.end <= self.source.line_end(self.start)
        return self if is_one_line else YamlNode(self.source, self.start, self.end).head

    def replaced(self, text: str) -> tuple[FileSpan, str]:
        is_a_list = text.startswith("[")
        return (self, text) if is_a_list else self.span(0, len(self.text)).replaced(text)

    def span(self, start: int, end: int) -> FileSpan:
        """Returns where `text[start:end]` is in the file, despite indents, folds and escapes."""
        if self._places is None:
            letters = enumerate(self.text[:LONGEST_SCRIPT])
            offsets = (offset for offset, letter in letters if letter not in _BLANK)
            self._places = dict(zip(offsets, self._written(), strict=False))
        written = self._places
        if not written:
            return YamlNode(self.source, self.start, self.end).head
        first = self._locate(start, written)
        if end <= start:
            return FileSpan(self.source, first, first)
        last = written[end - 1][1] if end - 1 in written else self._locate(end - 1, written) + 1
        return _ScalarPart(self.source, first, max(first, last), scalar=self, part=(start, end))

    def _written(self) -> Iterator[tuple[int, int]]:
        """Yields the start and end in the file of each character of the text that is not blank."""
        start = self.start + bool(self.style)
        if self.style in ("|", ">"):
            start = self.source.line_end(start)
        matches = _WRITTEN.get(self.style, _UNQUOTED).finditer(self.source.text, start, self.end)
        return (match.span() for match in matches if not _ESCAPED_BLANK.fullmatch(match[0]))

    def _locate(self, offset: int, written: dict[int, tuple[int, int]]) -> int:
        """Returns the file offset of an offset in the text, which may be that of a blank."""
        if offset in written:
            return written[offset][0]
        before = max((known for known in written if known < offset), default=None)
        after = min((known for known in written if known > offset), default=None)
        if after is not None and (before is None or "\n" in self.text[before:offset]):
            return max(self.start, written[after][0] - (after - offset))  # in the indentation
        end = written[before][1] if before is not None else self.start
        return min(end + offset - (before or 0) - 1, self.source.line_end(end), self.end)


@dataclass(slots=True, eq=False, kw_only=True)
class _ScalarPart(FileSpan):
    """A part of a scalar. What replaces it gets the quotes and escapes that YAML needs."""

    scalar: YamlScalar
    part: tuple[int, int]  # its start and end in the scalar's text

    def replaced(self, text: str) -> tuple[FileSpan, str]:
        scalar, (start, end) = self.scalar, self.part
        if scalar.style == '"':
            return self, json.dumps(text, ensure_ascii=False)[1:-1]
        if scalar.style:
            return self, text.replace("'", "''") if scalar.style == "'" else text
        whole = scalar.text[:start] + text + scalar.text[end:]
        if _NEEDS_QUOTES.search(whole) or (scalar.is_in_flow and re.search(r"[,\[\]{}]", whole)):
            is_simple = "'" not in whole and "\n" not in whole
            return scalar, f"'{whole}'" if is_simple else json.dumps(whole, ensure_ascii=False)
        return self, text


@dataclass(slots=True, eq=False)
class YamlList(YamlNode):
    """A sequence."""

    items: list[YamlNode] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class YamlMap(YamlNode):
    """A mapping. `entries` has each key's node and its value, by the key's text."""

    entries: dict[str, tuple[YamlScalar, YamlNode]] = field(default_factory=dict)
    extra_merges: list[YamlScalar] = field(default_factory=list)  # each `<<` after the first


def is_nothing(node: YamlNode) -> bool:
    """Whether YAML would read the node as null."""
    return isinstance(node, YamlScalar) and not node.style and node.text in ("", "~", "null")
