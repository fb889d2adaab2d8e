"""Parses YAML text into nodes that know their place. It builds no object, so runs nothing."""

import re
from collections import deque
from typing import Any

import yaml

from fluxx_core.garbage import collection_paused
from fluxx_core.packs import limits
from fluxx_core.packs.limits import Quota
from fluxx_core.packs.nodes import SURROGATE_PAIR, YamlList, YamlMap, YamlNode, YamlScalar
from fluxx_core.packs.reporter import Reporter
from fluxx_core.packs.source import FileSpan, SourceFile
from fluxx_core.wording import quoted, replacing

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
# Where YAML needs a real space: in the indentation, after a dash, and after a key.
_NO_BREAK_SPACE = re.compile(r"^[ -]*(\w+:)?\xa0", re.MULTILINE)
_SLASHES = re.compile(r"^ *(//) ", re.MULTILINE)
_SURROGATE = re.compile("[\ud800-\udfff]")
_PAIR_IN_QUOTES = re.compile(rf"{SURROGATE_PAIR}|\\.", re.DOTALL)
_STAND_IN = r"\ufffd\ufffd"  # as long as a pair, so that every place stays true
_PAIR_OR_STAND_IN = re.compile(f"{SURROGATE_PAIR}|{re.escape(_STAND_IN)}")
_QUOTE_IT = "put the whole text in double quotes, or on the next line under a `|`"
_NO_BREAK_ERROR = ("this is a no-break space", replacing(" ", "type an ordinary space", True))
_IN_BRACES = "inside {...}, a text with a comma or a bracket needs quotes; or write one key a line"

# Words in the parser's message, with the message and the hint to give instead.
_PARSER_ERRORS = (
    (
        "mapping values",
        "a `:` cannot stand here",
        f"if it is part of a text, {_QUOTE_IT}; if it ends a key, line the key up with the others",
    ),
    ("',' or '}'", "something is wrong inside these braces, or they are never closed", _IN_BRACES),
    (
        "',' or ']'",
        "something is wrong inside these brackets, or they are never closed",
        "put commas between the items and `]` after the last",
    ),
    ("end of stream", "a quote is never closed", _QUOTE_IT),
    ("document indicator", "a quote is never closed", _QUOTE_IT),
    ("document separator", "a quote is never closed", _QUOTE_IT),
    (
        "expected ':'",
        "this line has no `:` after its key",
        "write `key: value`, or indent the line if it continues a text",
    ),
    ("escape", "this `\\` starts no known escape", "write `\\\\`, or use single quotes"),
    ("any token", "a value cannot start with this character", _QUOTE_IT),
    ("alphabetic or numeric", "a value cannot start with `*` or `&`", _QUOTE_IT),
    ("comment or", "nothing may follow `|` or `>` on its line", "start the text on the next line"),
)


class _Unreadable(Exception):
    """Ends the reading of a file, after the reason has been reported."""


@collection_paused()
def read_documents(
    source: SourceFile, reporter: Reporter, quota: Quota, max_length: int | None = None
) -> list[YamlNode] | None:
    """Returns the documents that are not empty, or None if the text is no YAML.

    `max_length` limits the text's characters, with its aliases expanded.
    """
    if control := _CONTROL.search(source.text):
        message = f"the file holds the invisible control character U+{ord(control[0]):04X}"
        reporter.add("E002", FileSpan(source, *control.span()), message, "delete it")
        return None
    builder = _NodeBuilder(source, reporter, quota, max_length)
    try:
        return builder.documents()
    except _Unreadable:
        pass
    except yaml.MarkedYAMLError as error:
        builder.report_syntax_error(error)
    except (yaml.YAMLError, ValueError, OverflowError):
        span = FileSpan(source, builder.reached, builder.reached + 1)
        reporter.add("E003", span, "a text after this holds a `\\` escape that is no character")
    return None


def _mask_pairs(text: str) -> str:
    """Returns the text for the parser, with a stand-in for each escaped surrogate pair."""
    return _PAIR_OR_STAND_IN.sub(lambda _: _STAND_IN, text)


def _unmask_pairs(node: YamlScalar) -> str:
    """Returns the node's text with its surrogate pairs put back."""
    start = node.source.line_end(node.start) if node.style in ("|", ">") else node.start
    written = node.source.text[start : node.end]
    if not re.search(SURROGATE_PAIR, written):
        return node.text
    if node.style != '"':  # then a backslash is just a character, so they go back as written
        pairs = (match[0] for match in _PAIR_OR_STAND_IN.finditer(written))
        return _PAIR_OR_STAND_IN.sub(lambda match: next(pairs, match[0]), node.text)
    try:
        return str(yaml.load(_PAIR_IN_QUOTES.sub(_as_one_escape, written), _LOADER))
    except yaml.YAMLError as error:  # its place would count from this text, not from the file
        raise ValueError from error


def _as_one_escape(match: re.Match[str]) -> str:
    """Returns a surrogate pair as YAML's one escape for that character; other escapes stay."""
    if not match[1]:
        return match[0]
    return f"\\U{ord(bytes.fromhex(match[1] + match[2]).decode('utf-16-be')):08x}"


class _NodeBuilder:
    """Builds nodes from PyYAML's parser events, within the limits on size and depth."""

    def __init__(
        self, source: SourceFile, reporter: Reporter, quota: Quota, max_length: int | None
    ) -> None:
        self.source, self.reporter, self.quota = source, reporter, quota
        text = source.text
        self.may_have_pairs = "\\u" in text
        self.events = yaml.parse(_mask_pairs(text) if self.may_have_pairs else text, _LOADER)
        # Those that have not been reached yet.
        self.no_break_spaces = deque(_NO_BREAK_SPACE.finditer(text) if "\xa0" in text else ())
        # By anchor: its node, and how many values and characters an alias of it stands for.
        self.anchors: dict[str, tuple[YamlNode, int, int]] = {}
        self.length, self.max_length = len(source.text), max_length  # with aliases expanded
        self.reached = 0  # the offset up to which the text has been read

    def documents(self) -> list[YamlNode]:
        found = [
            self._node(next(self.events), 0)
            for event in self.events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        self._check_spaces(len(self.source.text))
        return [node for node in found if not (isinstance(node, YamlScalar) and node.is_empty)]

    def report_syntax_error(self, error: yaml.MarkedYAMLError) -> None:
        problem = error.problem or ""
        at = self.source.offset(error.problem_mark)
        opened = self.source.offset(error.context_mark) if error.context_mark else at
        line = self.source.line(self.source.place(at).line)
        message, hint = "this line does not fit with those above it", "check its indentation"
        if "nesting" in problem:  # the parser looks ahead, and has a limit of its own
            self._too_deep(at)
        if self.no_break_spaces and self.no_break_spaces[0].start() <= at:
            at, (message, hint) = self.no_break_spaces[0].end() - 1, _NO_BREAK_ERROR
        elif "tab" in problem or "'\\t'" in problem or re.match(r"[ -]*\t", line):
            at = self.source.text.rfind("\n", 0, at) + 1 + max(0, line.find("\t"))
            message, hint = "a tab cannot indent a line", "use spaces"
        elif line.startswith("```"):
            message, hint = "this is a Markdown fence, not YAML", "delete the lines with backticks"
        elif slashes := _SLASHES.search(self.source.text, max(0, opened - 200), at + 2):
            at, message, hint = slashes.start(1), "`//` starts no comment in YAML", "use `#`"
        elif known := next((row for row in _PARSER_ERRORS if row[0] in problem), None):
            _, message, hint = known
            if "never closed" in message or "no `:`" in message:
                at = at if self.source.line_end(opened) >= at else opened
        elif re.search(r""":\s+["'\[{]""", line[: self.source.place(at).column]):
            message = "a value that starts with a quote or a bracket cannot go on after it closes"
            hint = "put it on the next line under a `|`"
        self.reporter.add("E003", FileSpan(self.source, at, at + 1), message, hint)

    def _node(self, event: Any, depth: int, is_in_flow: bool = False) -> YamlNode:
        source, before, length_before = self.source, self.quota.values, self.length
        start, end = source.offset(event.start_mark), source.offset(event.end_mark)
        self.reached = end
        node: YamlNode
        if self.no_break_spaces:
            self._check_spaces(start)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                message = f"{quoted('*' + str(event.anchor))} refers to no `&` anchor above it"
                self._fail(FileSpan(source, start, end), message, _QUOTE_IT)
            node, values, characters = self.anchors[str(event.anchor)]
            self._spend(values, start, end)
            self._expand(FileSpan(source, start, end), characters)
            return node
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self._fail(
                FileSpan(source, start, start + 1), "a value cannot start with `!`", _QUOTE_IT
            )
        if isinstance(event, yaml.ScalarEvent):
            if event.anchor or event.tag:
                start += len(re.findall(r"^(?:[&!]\S*\s*)*", source.text[start:end])[0])
            node = YamlScalar(source, start, end, event.value, event.style or "", is_in_flow)
            if self.no_break_spaces:
                self._check_spaces(end, node)
            if self.may_have_pairs:
                node.text = _unmask_pairs(node)
            self._spend(1 + len(event.value) // limits.CHARACTERS_PER_VALUE, start, end)
            if event.style == '"' and _SURROGATE.search(node.text):
                self._fail(node.head, "this text holds a `\\` escape that is no character", None)
        else:
            if depth >= limits.NESTING:
                self._too_deep(start)
            self._spend(1, start, end)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            most = limits.ITEMS * (1 if is_list else 2)
            items, end = self._items(depth + 1, most, bool(event.flow_style))
            node = YamlList(source, start, end, items) if is_list else self._map(start, end, items)
        if event.anchor:
            characters = end - start + self.length - length_before
            self.anchors[event.anchor] = (node, before - self.quota.values, characters)
        return node

    def _items(self, depth: int, most: int, is_flow: bool) -> tuple[list[YamlNode], int]:
        items = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            items.append(self._node(event, depth, is_flow))
            if len(items) > most:
                self.reporter.stop(
                    items[-1].head, f"no list or mapping may have more than {limits.ITEMS:,} items"
                )
        return items, self.source.offset(event.end_mark)

    def _map(self, start: int, end: int, items: list[YamlNode]) -> YamlMap:
        entries: dict[str, tuple[YamlScalar, YamlNode]] = {}
        merged: list[YamlNode] = []
        merges: list[YamlScalar] = []
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key, YamlScalar):
                self._fail(key.head, "a key must be a plain word", _QUOTE_IT)
            elif key.text == "<<" and not key.style:
                merges.append(key)
                merged += value.items if isinstance(value, YamlList) else [value]
            elif key.text in entries:
                first = entries[key.text][0].place.line
                message = f"duplicate key {quoted(key.text)}: line {first} has it already"
                hint = "keep one; if a new card starts here, put `- ` before each card"
                self.reporter.add("E004", key, message, hint)
                if key.text == "id":  # the rest is another card's, and would only add noise
                    raise _Unreadable
            else:
                entries[key.text] = (key, value)
        extra = dict.fromkeys(merges[1:])
        for other in merged:
            if isinstance(other, YamlMap):
                extra |= dict.fromkeys(other.extra_merges[:1])
                entries |= {
                    name: pair for name, pair in other.entries.items() if name not in entries
                }
            else:
                self._fail(other.head, "`<<` can merge only mappings", "write `<<: *anchor`")
        return YamlMap(self.source, start, end, entries, list(extra))

    def _check_spaces(self, end: int, text: YamlScalar | None = None) -> None:
        """Refuse a no-break space before `end` where YAML needs a real one, so not in a text."""
        while self.no_break_spaces and self.no_break_spaces[0].end() <= end:
            odd = self.no_break_spaces.popleft()
            is_inside = text is not None and text.start < odd.start()
            if not (text and is_inside and (text.style or odd[1])):
                self._fail(FileSpan(self.source, odd.end() - 1, odd.end()), *_NO_BREAK_ERROR)

    def _spend(self, values: int, start: int, end: int) -> None:
        """Charge that many values to the pack's quota."""
        self.quota.values -= values
        if self.quota.values < 0:
            message = f"the pack holds more than {limits.VALUES:,} values, with aliases expanded"
            self.reporter.stop(YamlNode(self.source, start, end).head, message)

    def _expand(self, alias: FileSpan, characters: int) -> None:
        """Count the characters that an alias stands for toward `max_length`."""
        self.length += characters - (alias.end - alias.start)
        if self.max_length is not None and self.length > self.max_length:
            limit = f"the limit of {self.max_length:,} characters"
            self.reporter.stop(alias, f"with its aliases expanded, the text is longer than {limit}")

    def _too_deep(self, at: int) -> None:
        message = f"lists and mappings are nested more than {limits.NESTING} deep"
        self.reporter.stop(FileSpan(self.source, at, at + 1), message)

    def _fail(self, span: FileSpan, message: str, hint: str | None) -> None:
        self.reporter.add("E003", span, message, hint)
        raise _Unreadable
