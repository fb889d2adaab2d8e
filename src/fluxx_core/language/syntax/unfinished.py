"""What the grammar says of a line that is still being typed."""

import re
from functools import cache
from typing import NamedTuple

from lark import UnexpectedInput

from fluxx_core.language.syntax.parser import build_parser

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_NAME = "z"  # stands for any name


class Continuation(NamedTuple):
    """How a line can go on."""

    keywords: list[str]
    ending: str | None  # what makes the line whole after a name; None if no name can follow


@cache
def keywords() -> frozenset[str]:
    """All the words of the grammar."""
    words = (_word_of(terminal.name) for terminal in build_parser().terminals)
    return frozenset(part for word in words for part in word.split())


def continuation(text: str, rule: str) -> Continuation:
    """What can follow the start of a "line" or a "value"."""
    following = _accepted(text, rule)
    found = sorted(filter(None, map(_word_of, following)))
    if "NAME" not in following:
        return Continuation(found, None)
    closed = closers(text)
    later = sorted(filter(None, map(_word_of, _accepted(text + _NAME + closed, rule))))
    endings = ["", *(f" {word}{name}" for name in ("", f" {_NAME}") for word in later)]
    whole = (closed + it for it in endings if "$END" in _accepted(text + _NAME + closed + it, rule))
    return Continuation(found, next(whole, None))


def closers(text: str) -> str:
    """The brackets that would close those that the text leaves open."""
    waiting: list[str] = []
    for bracket in re.findall(r'"[^"\n]*"|([][(){}])', text):
        if bracket in _CLOSERS:
            waiting.append(_CLOSERS[bracket])
        elif waiting[-1:] == [bracket]:
            waiting.pop()
    return "".join(reversed(waiting))


def _accepted(text: str, rule: str) -> set[str]:
    """The names of the terminals that can follow the text."""
    parser = build_parser().parse_interactive(text, rule)
    try:
        parser.exhaust_lexer()
    except UnexpectedInput:
        return set()
    return set(parser.accepts())


def _word_of(terminal: str) -> str:
    """The keyword that a terminal stands for, if it is one."""
    if terminal in ("UP_TO", "$END"):
        return "up to" if terminal == "UP_TO" else ""
    pattern = build_parser().get_terminal(terminal).pattern
    return pattern.value if pattern.type == "str" and pattern.value.isalpha() else ""
