"""Parses scripts and values. Each line is parsed by itself, so one mistake hides no other."""

import io
import pickle
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lark import PostLex

from fluxx_core.language.syntax.english import phrases_at
from fluxx_core.language.syntax.errors import ParseError, explain, reworded
from fluxx_core.language.syntax.prepared import prepared
from fluxx_core.language.words import SPELLINGS, VERBS, Construct
from fluxx_core.wording import SPELT_NUMBERS

LONGEST_SCRIPT = 20_000  # characters
DEEPEST_VALUE = 40
DEEPEST_BLOCK = 20
# Decks share most of their lines, so a process keeps the trees of the latest short ones.
_CACHED_LINES, _SHORT_LINE = 2_000, 160

BLANK = re.compile(r"\{([^{}]*)\}")  # in the text after `asking` or `tell`
DELAYED_RULES = ("until", "when", "before")
BLOCK_RULES = ("if", "else_if", "else", "for", "repeat", "repeat_until", "may", *DELAYED_RULES)
_NAME_PART = {"let": 0, "for": 0, "roll": 0, "choose": 2}  # which part is the new local's name
# Where an earlier release takes for a local what is now a keyword: as who acts, as what is picked,
# and as what is moved or added.
_NEW_KEYWORDS = "|".join(
    f"{word}s?" if spelling.is_new else f"{word}s" for word, spelling in SPELLINGS.items()
)
_MAY_BE_A_LOCAL = re.compile(
    rf"^({_NEW_KEYWORDS}|copies)\b|\b(as|asking|at|from|if|of|has|have)(?= +from\b)"
    r"|(?<!choose )(?<!chooses )\bup(?= +to\b)"
)
_QUOTED = re.compile(r'"[^"]*"')
_COMMENT = re.compile(r'("[^"\n]*")|#[^\n]*')
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")  # as pasted from a web page

_GRAMMAR = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
_LINE_RULES = re.findall(r"-> (\w+)", _GRAMMAR.partition("?line:")[2].partition("\n\n")[0])
if _unmatched := {*_LINE_RULES} ^ {*VERBS, *(construct.value for construct in Construct)}:
    raise ImportError(f"only one of grammar.lark and words.py has {sorted(_unmatched)}")


class Syntax(NamedTuple):
    """A node of a line's untyped tree, or a token. Its offsets count from the start of the line."""

    rule: str
    start: int
    end: int
    text: str
    parts: tuple["Syntax", ...] = ()

    def __bool__(self) -> bool:
        return self.rule != ABSENT.rule

    def walk(self) -> Iterator["Syntax"]:
        yield self
        for part in self.parts:
            yield from part.walk()


ABSENT = Syntax("absent", 0, 0, "")  # an optional part that is left out; it counts as false


@dataclass(slots=True, eq=False)
class SourceLine:
    """A line of a script with its block, or the whole text of a value."""

    syntax: Syntax  # `ABSENT` if it does not parse; see `_converted` for a "sentence"
    text: str
    start: int  # its offset in the script
    number: int  # of the line, from 1
    body: list["SourceLine"] = field(default_factory=list)
    otherwise: "SourceLine | None" = None  # the `else` or `else if` that follows

    @property
    def statement(self) -> Syntax:
        """Its syntax without the subject, the `may` and the `asking` of a sentence."""
        return self.syntax.parts[2] if self.syntax.rule == "sentence" else self.syntax

    @property
    def rule(self) -> str:
        return self.statement.rule

    @property
    def is_optional(self) -> bool:
        """Whether it has a `may`."""
        return self.syntax.rule == "sentence" and bool(self.syntax.parts[1])

    @property
    def can_branch(self) -> bool:
        """Whether an `else` can follow it."""
        return self.rule in ("if", "else_if", "pay") or self.is_optional

    @property
    def can_have_a_body(self) -> bool:
        return self.rule in BLOCK_RULES or self.can_branch

    @property
    def assigned_name(self) -> str | None:
        """The bare name to which the line gives a value, if it does."""
        parts = self.statement.parts
        if self.rule in _NAME_PART:
            return parts[_NAME_PART[self.rule]].text
        if self.rule in ("set", "add"):
            path = parts[0] if self.rule == "set" else parts[1]
            return path.text if path.rule == "name" else None
        return None

    def walk(self) -> Iterator["SourceLine"]:
        line: SourceLine | None = self
        while line:
            yield line
            for inner in line.body:
                yield from inner.walk()
            line = line.otherwise


class _Parsed(NamedTuple):
    """The trees of one line, which may have two readings."""

    syntax: Syntax
    as_keyword: Syntax = ABSENT  # if `syntax` takes the first word for a name, as in `roll wins`


def blanks_in(text: str) -> list[str]:
    """The text of each `{blank}`, once, in the order of a `Wording`'s parts."""
    return list(dict.fromkeys(blank.strip() for blank in BLANK.findall(text)))


class _NamesEverywhere(PostLex):
    """Makes Lark's contextual lexer accept a name in every state. It changes no token."""

    always_accept = ("NAME",)

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        return stream


@cache
def build_parser(strict: bool = False) -> Lark:
    """The parser of lines and values. With `strict`, Lark refuses a grammar with conflicts."""
    if prepared().parser and not strict:
        return Lark.load(io.BytesIO(prepared().parser))
    return Lark(
        _GRAMMAR,
        parser="lalr",
        start=["line", "value"],
        postlex=_NamesEverywhere(),
        strict=strict,
    )


class Parser:
    """Parses the scripts of one deck, and caches their lines, since cards repeat each other's."""

    def __init__(self) -> None:
        self._parsed: dict[tuple[str, str], _Parsed | ParseError] = {}
        self._split: dict[str, list[tuple[int, int, int, str]]] = {}  # scripts, as logical lines

    def value(self, text: str, errors: list[ParseError]) -> SourceLine:
        """The text of a key such as `if`, as one line. Mistakes are added to `errors`."""
        if len(text) > LONGEST_SCRIPT:
            errors.append(_too_long())
            return SourceLine(ABSENT, "", 0, 1)
        padded = without_comments(text).replace("\n", " ").rstrip(" ")
        text = padded.lstrip(" ")
        start = len(padded) - len(text)
        return SourceLine(self._line(text, start, "value", errors).syntax, text, start, 1)

    def script(
        self, text: str, errors: list[ParseError], names: Iterable[str] = ()
    ) -> list[SourceLine]:
        """The outermost lines. `names` are the pack's own, which outrank newer keywords."""
        if len(text) > LONGEST_SCRIPT:
            errors.append(_too_long())
            return [SourceLine(ABSENT, "", 0, 1)]
        own_names: set[str | None] = set(names)
        top: list[SourceLine] = []
        levels: list[tuple[int, list[SourceLine]]] = []
        last: SourceLine | None = None
        if text not in self._split:
            self._split[text] = list(logical_lines(without_comments(text)))
        for number, start, indent, words in self._split[text]:
            syntax, as_keyword = self._line(words, start, "line", errors)
            if as_keyword and words.split()[0] not in own_names:
                syntax = as_keyword
            line = SourceLine(syntax, words, start, number)
            own_names.add(line.assigned_name)
            levels = levels or [(indent, top)]
            problem = None
            if last and indent > levels[-1][0]:
                if last.syntax and not last.can_have_a_body:
                    problem = "this line is indented, but the one above opens no block"
                levels.append((indent, last.body))
            elif last:
                _require_a_body(last, errors)
                deepest = levels[-1][0]
                while len(levels) > 1 and indent <= levels[-2][0]:
                    levels.pop()
                if indent not in (levels[-1][0], deepest) and line.syntax:
                    problem = "this line's indentation matches none above it"
                    levels[-1] = (indent, levels[-1][1])
            if problem:
                hint = "line it up with the lines that it belongs to"
                errors.append(ParseError("E202", problem, hint, start, start + len(words)))
            if len(levels) > DEEPEST_BLOCK:
                message = f"blocks are nested more than {DEEPEST_BLOCK} deep"
                errors.append(ParseError("E204", message, None, start, start + len(words)))
                return [SourceLine(ABSENT, "", 0, 1)]
            _add(line, levels[-1][1], errors)
            last = line
        if last:
            _require_a_body(last, errors)
        return top

    def _line(self, text: str, start: int, rule: str, errors: list[ParseError]) -> _Parsed:
        if (text, rule) not in self._parsed:
            parse = _parse_and_keep if len(text) <= _SHORT_LINE else _parse
            self._parsed[text, rule] = parse(text, rule)
        found = self._parsed[text, rule]
        if isinstance(found, ParseError):
            errors.append(found._replace(start=start + found.start, end=start + found.end))
            return _Parsed(ABSENT)
        return found


def _parse(text: str, rule: str) -> _Parsed | ParseError:
    if not text:
        return ParseError("E201", "there is nothing here but a comment or blanks", None, 0, 0)
    if pickled := prepared().lines.get((text, rule)):
        return _Parsed(*pickle.loads(pickled))
    parser = build_parser()
    # If the line parses with the newer keywords as names, release 1 read it that way.
    masked = _MAY_BE_A_LOCAL.sub(lambda word: "z" * len(word[0]), text) if rule == "line" else text
    older = _try_to_parse(masked) if masked != text else None
    try:
        trees = [older or parser.parse(text, start=rule)]
    except UnexpectedInput as error:
        return explain(error, text, parser, rule == "line")
    if older and masked[0] != text[0] and (newer := _try_to_parse(text)):
        trees.append(newer)
    if any(map(_is_too_deep, trees)):
        message = f"this has more than {DEEPEST_VALUE} parts inside one another"
        return ParseError(
            "E204", message, "name some of them with `let`, or use a list", 0, len(text)
        )
    found = [_converted(tree, text)[0] for tree in trees]
    for node in found[0].walk():
        is_english = _is_plain_english(node, text)
        if is_english and (mistake := reworded(text, node.start, parser, rule == "line")):
            return mistake
    if rule == "line":  # its first and last keywords are not in the tree
        found = [syntax._replace(start=0, end=len(text), text=text) for syntax in found]
    return _Parsed(*found)


_parse_and_keep = lru_cache(_CACHED_LINES)(_parse)  # cached for the whole process


def _try_to_parse(line: str) -> Tree[Token] | None:
    try:
        return build_parser().parse(line, start="line")
    except UnexpectedInput:
        return None


def _ungrouped(node: Tree[Token]) -> Tree[Token]:
    """What is inside any number of brackets."""
    while node.data == "group" and isinstance(inner := node.children[1], Tree):
        node = inner
    return node


def _is_plain_english(node: Syntax, line: str) -> bool:
    """Whether it parses only by taking a word for a number, as `your hand` does."""
    if node.rule not in ("counted", "pick") or node.parts[1].rule == "number":
        return False
    return node.parts[1].text not in SPELT_NUMBERS and any(phrases_at(line, node.start))


def _is_too_deep(tree: Tree[Token]) -> bool:
    level = [tree]
    for _ in range(DEEPEST_VALUE):
        level = [it for node in level for it in _ungrouped(node).children if isinstance(it, Tree)]
        if not level:
            return False
    return True


def _converted(node: Tree[Token] | Token | None, text: str) -> tuple[Syntax, list[int]]:
    """Lark's tree as `Syntax`, and its start and end with the brackets around it, if it has any.

    Lark can note positions itself, but that makes parsing about a quarter slower.
    """
    if node is None:
        return ABSENT, []
    if isinstance(node, Token):
        start, end = node.start_pos or 0, node.end_pos or 0
        return Syntax(node.type, start, end, text[start:end]), [start, end]
    if node.data == "group":
        ends = [_converted(bracket, text)[1] for bracket in node.children[::2]]
        return _converted(_ungrouped(node), text)[0], [ends[0][0], ends[1][1]]
    parts: list[Syntax] = []
    offsets: list[int] = []
    for child in node.children:
        part, extent = _converted(child, text)
        offsets += extent
        if part.rule in ("items", "moment"):  # these only group parts
            parts += part.parts
        elif part.rule not in ("RPAR", "LSQB", "RSQB"):
            parts.append(part)
    if node.data in ("not", "negative"):
        del parts[0]
    start, end = (offsets[0], offsets[-1]) if offsets else (0, 0)
    rule, parts = _normalized(str(node.data), parts)
    return Syntax(rule, start, end, text[start:end], tuple(parts)), offsets and [start, end]


def _normalized(rule: str, parts: list[Syntax]) -> tuple[str, list[Syntax]]:
    """The rule and the parts, with the forms of one thing made alike.

    A "sentence" has its subject, `may`, statement and question. A "pick" has its `up to`, amount,
    unit and list; a "counted" has the first three.
    """
    if rule == "may":
        subject, may, question = parts
        return "sentence", [subject, may, may._replace(rule="may"), question]
    if rule == "one_of":
        return "pick", [ABSENT, parts[0]._replace(rule="name"), ABSENT, parts[1]]
    return rule, [ABSENT, *parts] if rule == "counted" and len(parts) == 2 else parts


def _too_long() -> ParseError:
    return ParseError(
        "E204", f"a script may have at most {LONGEST_SCRIPT:,} characters", None, 0, 1
    )


def without_comments(text: str) -> str:
    text = _ODD_SPACE.sub(" ", text)
    return _COMMENT.sub(lambda match: match[1] or " " * len(match[0]), text)


def logical_lines(text: str) -> Iterator[tuple[int, int, int, str]]:
    """Each line's number, offset, indentation and text. It goes on until its brackets close."""
    rows = text.split("\n")
    bare = [_QUOTED.sub("", row) for row in rows]
    opened = (sum(map(row.count, "([")) - sum(map(row.count, ")]")) for row in bare)
    depths = [0, *accumulate(opened)]  # before each row
    lowest = list(accumulate(reversed(depths), min))[::-1]  # from each row on
    number = offset = 0
    while number < len(rows):
        end = number + 1
        is_closed = lowest[end] <= depths[number]
        while is_closed and depths[end] > depths[number]:
            end += 1
        joined = " ".join(rows[number:end])
        indent = len(joined) - len(joined.lstrip(" "))
        if joined.strip(" \t"):
            yield number + 1, offset + indent, indent, joined.strip(" ")
        offset += len(joined) + 1
        number = end


def _require_a_body(line: SourceLine, errors: list[ParseError]) -> None:
    if line.rule in BLOCK_RULES:
        keyword = "may" if line.is_optional else line.text.split()[0]
        message = f"`{keyword}` has no indented lines under it"
        hint = "indent the lines that belong to it"
        errors.append(ParseError("E202", message, hint, line.start, line.start + len(line.text)))


def _add(line: SourceLine, block: list[SourceLine], errors: list[ParseError]) -> None:
    """Append the line to the block or, if it is an `else`, to the `if` that ends the block."""
    if not line.rule.startswith("else"):
        block.append(line)
        return
    previous = block[-1] if block else None
    while previous and previous.otherwise:
        previous = previous.otherwise
    if previous and (previous.can_branch or not previous.syntax):
        previous.otherwise = line
    else:
        hint = "put it right after an `if` block, as far indented as the `if`"
        errors.append(
            ParseError("E202", "this `else` has no `if`", hint, line.start, line.start + 4)
        )
        line.syntax = ABSENT
        block.append(line)
