"""Error messages for lines that do not parse, with a hint at what was meant."""

import re
from collections.abc import Callable
from typing import NamedTuple

from lark import Lark, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from fluxx_core.language.card_names import CardNames
from fluxx_core.language.syntax import english
from fluxx_core.language.words import SPELLINGS, VERBS, forms_of
from fluxx_core.wording import (
    as_name,
    closest,
    did_you_mean,
    is_slip,
    listed,
    quoted,
    replacing,
    respell,
    third_person,
)

_SYNONYMS = {keyword: spelling.synonyms for keyword, spelling in SPELLINGS.items()}
_LONGEST_RETRY = 500  # characters of a line that is parsed again to try a hint
# The verbs as they follow a player's name, as in `rival draws 1`.
_OTHERS_VERBS = sorted({third_person(verb.spelling.keyword) for verb in VERBS.values()})
_OTHERS_VERBS += ["chooses", "rolls", "pays"]
_DASHES = "–—−"  # noqa: RUF001
_CURLY_QUOTATION = re.compile('[“„]([^“”„"#]*)[”“]')
# A hint for each group of characters that no script may have.
_STRAY = {
    "“”„‘’‚«»": 'a script needs straight quotes, as in "left"',  # noqa: RUF001
    "'": 'a word stands in double quotes, as in "left"',
    '"': "this quote is never closed",
    "=": "compare with `is`; give a value with `let NAME be` or `set NAME to`",
    "!": "write `not` or `is not`",
    ":;": "a line needs no punctuation at its end",
    "\t": "use spaces, not tabs",
    _DASHES: "type an ordinary `-`",
    "&|": "write `and` or `or`",
    "{}": "a list stands in [square brackets], and a numeral is written `numeral(3)`",
}

_WORD = re.compile(r"[\w'\u2019&-]+")
_BEFORE_A_KIND = re.compile(r"(\b(is|are|not|or|and|add|discard|move|play)\s|[\[(,])\s*$")
_MOST_WORDS = 6  # of a card's printed name
_REACH = 100  # characters on each side of an error that are searched for such a name

Parses = Callable[[int, int, str], bool]  # whether the line parses with that part replaced


class ParseError(NamedTuple):
    """A mistake in the syntax, from `start` to `end` in a text."""

    code: str
    message: str
    hint: str | None
    start: int
    end: int


def _failure_of(text: str, parser: Lark, is_line: bool) -> int | None:
    """Where the text fails to parse, if it does."""
    if len(text) > _LONGEST_RETRY:
        return 0
    try:
        parser.parse(text, "line" if is_line else "value")
    except UnexpectedInput as error:
        return _offset_of(error, text)
    return None


def _parses(text: str, parser: Lark, is_line: bool) -> bool:
    return _failure_of(text, parser, is_line) is None


def reworded(text: str, at: int, parser: Lark, is_line: bool) -> ParseError | None:
    """An error with a replacement, if plain English that has one stands at that offset.

    That is for the whole line, unless one phrase is all that has to change.
    """

    def parses(mended: str) -> bool:
        return _parses(mended.strip(), parser, is_line)

    is_plain = len(text) <= _LONGEST_RETRY and '"' not in text
    if is_plain and is_line and (mistake := _as_an_entry(text, parses)):
        return mistake
    lines = _lines_for(text, is_line, parses) if is_plain else []
    for start, end, meant in english.phrases_at(text, at):
        mended = text[:start] + meant + text[end:]
        later = _failure_of(mended, parser, is_line)
        # A later mistake of the line, such as a closing colon, casts no doubt on this one.
        is_sure = text[start:end] == "==" and (later is None or later > start + len(meant))
        if is_sure or (lines in ([], [mended]) and parses(mended)):
            return _cannot_say(text, start, end, did_you_mean(meant, is_sure))
    if lines in ([], [text], [text.lower()]) or (len(lines) > 1 and not is_line):
        return None
    return _cannot_say(text, 0, len(text), _offer_of(lines))


def _as_an_entry(text: str, parses: Callable[[str], bool]) -> ParseError | None:
    """The error for a sentence that starts with its moment, and so belongs under `when`."""
    entry = english.entry_for(text)
    if entry is None or not parses(entry[1]):
        return None
    key = f"when: [{{{entry[0]}, do: {entry[1]}}}]"
    return _cannot_say(text, 0, len(text), f"a card in play says that with `{key}`")


def _lines_for(text: str, is_line: bool, parses: Callable[[str], bool]) -> list[str]:
    """The lines that the whole text stands for, if they all parse."""
    lines = english.lines_for(text)
    if not is_line and lines[1:] in (["  win"], ["  you win"]):  # a goal's `condition`
        lines = [lines[0].removeprefix("if ")]
    return lines if all(map(parses, lines)) else []


def _offer_of(lines: list[str]) -> str | None:
    if len(lines) == 1:
        return did_you_mean(lines[0])
    parts = (f"indented `{it.strip()}`" if it[0] == " " else f"`{it}`" for it in lines)
    return f"under a `|`, write each on a line of its own: {', then '.join(parts)}"


def _cannot_say(text: str, start: int, end: int, hint: str | None) -> ParseError:
    code = "E203" if re.search("[=!'\u2019]", text[start:end]) else "E201"
    return ParseError(code, f"a script cannot say {quoted(text[start:end])}", hint, start, end)


def explain(error: UnexpectedInput, text: str, parser: Lark, is_line: bool) -> ParseError:
    """Lark's error as a message for an author. Hints are tried out before they are given."""
    hint: str | None

    def parses_with(start: int, end: int, replacement: str) -> bool:
        return _parses(text[:start] + replacement + text[end:], parser, is_line)

    # The parser takes an unknown word for a player or a number, and fails only after it.
    at = _offset_of(error, text)
    for offset in (at, max(0, at - 2), 0):
        if mistake := reworded(text, offset, parser, is_line):
            return mistake
    if isinstance(error, UnexpectedCharacters):
        return _stray_character(text, error.pos_in_stream or 0, parses_with)
    assert isinstance(error, UnexpectedToken)
    token = error.token
    first = re.match(r"[a-z0-9_]*", text)
    verb = first[0] if first and is_line else ""
    form = f"the form is {forms_of(SPELLINGS[verb])}" if verb in SPELLINGS else None
    if misspelling := _misspelt_keyword(text, at, parses_with):
        return misspelling
    expected = [parser.get_terminal(name).pattern for name in error.accepts or () if name != "$END"]
    keywords = sorted(pattern.value for pattern in expected if pattern.type == "str")
    if token.type == "$END":
        last = re.search(r"\S*$", text)
        start = last.start() if last else 0
        for opener, closer in ("()", "[]"):
            if text.count(opener) > text.count(closer):
                at = _last_unclosed(text, opener, closer)
                return ParseError(
                    "E201", f"a `{opener}` is never closed", f"add `{closer}`", at, at + 1
                )
        if not is_line or form or any(word in text.split() for word in _OTHERS_VERBS):
            message = f"something is missing after {quoted(text[start:])}"
            return ParseError("E201", message, form, start, len(text))
    start, end = token.start_pos or 0, token.end_pos or 0
    if is_line and not form and (start == 0 or "chooses" in keywords):
        return _unknown_statement(text, verb, str(token), start, end, parses_with)
    # `hand` is a letter away from `and`, and the line may even parse with it.
    fitting = [word for word in keywords if word.isalpha() and parses_with(start, end, word)]
    hint = (token != "hand" and respell(token, fitting, english.MISTAKEN_WORDS)) or form
    if token in ("contains", "holds", "hold", "owns", "own"):
        hint = "on a table, write `you have KIND`; in a hand, `any(you.hand where it is KIND)`"
    if hint is None and 0 < len(keywords) <= 3:
        hint = f"expected {listed(keywords, 'or')}"
    return ParseError("E201", f"{quoted(token)} cannot stand here", hint, start, end)


def _offset_of(error: UnexpectedInput, text: str) -> int:
    is_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    return len(text) - 1 if is_end else error.pos_in_stream or 0


def _misspelt_keyword(text: str, at: int, parses_with: Parses) -> ParseError | None:
    """Finds a wrong keyword up to that offset, which the parser may have taken for a name."""
    words = [word for word in re.finditer(r"(?<= )[a-z]+(?= )", text) if word.start() <= at]
    for word in reversed(words[-_MOST_WORDS:]):
        others = [keyword for keyword in english.MISTAKEN_WORDS if keyword != word[0]]
        synonyms = [
            keyword for keyword in others if word[0] in english.MISTAKEN_WORDS[keyword].split()
        ]
        for meant in synonyms or filter(None, [closest(word[0], others)]):
            if parses_with(*word.span(), meant):
                message = f"{quoted(word[0])} cannot stand here"
                hint = did_you_mean(meant, is_slip(word[0], meant, others))
                return ParseError("E201", message, hint, *word.span())
    return None


def _unknown_statement(
    text: str, verb: str, token: str, start: int, end: int, parses_with: Parses
) -> ParseError:
    hint: str | None
    meant = closest(verb, SPELLINGS, _SYNONYMS) if verb else None
    if meant and not parses_with(0, len(verb), meant):
        other = closest(token, _OTHERS_VERBS) if start else None
        hint = None if other else f"the form of `{meant}` is {forms_of(SPELLINGS[meant])}"
    else:
        hint = did_you_mean(meant, is_slip(verb, meant, SPELLINGS))
    if (
        start
        and not hint
        and (other := closest(token, _OTHERS_VERBS))
        and parses_with(start, end, other)
    ):
        hint = respell(token, _OTHERS_VERBS)
        return ParseError("E201", f"{quoted(token)} cannot stand here", hint, start, end)
    word = verb or token
    if word in ("break", "while"):
        hint = "a loop ends by `repeat until TEST`; `stop` ends the whole script"
    elif start and token.isalpha() and not hint:  # the first word may well be a player
        hint = "after a player comes a verb such as `draws`, `discards`, `gives` or `may`"
        return ParseError("E201", f"{quoted(token)} is no verb of the language", hint, start, end)
    hint = hint or "a line starts with a verb such as `choose`, `draw`, `move` or `discard`"
    return ParseError("E201", f"no statement starts with {quoted(word)}", hint, 0, len(word))


def _stray_character(text: str, at: int, parses_with: Parses) -> ParseError:
    letter = text[at]
    if letter.isalpha() or letter == "_":
        start = len(re.sub(r"\w*$", "", text[:at]))
        word = re.split(r"\W", text[start:], maxsplit=1)[0]
        meant = as_name(re.sub("(?<=[a-z])(?=[A-Z][a-z])", "_", word))
        meant = "you" if meant == "i" else meant
        is_sure = meant == word.lower() and parses_with(0, len(text), text.lower())
        hint = did_you_mean(meant, is_sure)
        message = (
            f"{quoted(word)} is no name: names have only the small letters a to z, digits and _"
        )
        return ParseError("E203", message, hint, start, start + len(word))
    hint = next((hint for letters, hint in _STRAY.items() if letter in letters), None)
    if letter in ":;" and text[at + 1 :].strip():
        hint = "write each statement on a line of its own, and indent those that belong to an `if`"
    what = f"the curly quote `{letter}`" if letter in next(iter(_STRAY)) else f"`{letter}`"
    what = "a tab" if letter == "\t" else what
    end = at + 1
    if hint and (quotation := _CURLY_QUOTATION.match(text, at)):
        hint, end = replacing(f'"{quotation[1]}"', hint, is_sure=True), quotation.end()
    elif hint and (letter in _DASHES or (letter in ":;" and end == len(text))):
        hint = replacing("-" if letter in _DASHES else "", hint, is_sure=True)
    return ParseError("E203", f"{what} cannot stand in a script", hint, at, end)


def with_printed_name(error: ParseError, text: str, cards: CardNames) -> ParseError:
    """A better message, if the line fails because it calls a card by its printed name."""
    if error.code not in ("E201", "E203"):
        return error
    first = max(text.rfind("\n", 0, error.start) + 1, error.start - _REACH)
    last = min((text + "\n").index("\n", error.start), error.start + _REACH)
    words = list(_WORD.finditer(text, first, last))
    for number, word in enumerate(words):
        start = word.start()
        if start > error.start or not _BEFORE_A_KIND.search(text[first:start]):
            continue
        if word[0] in SPELLINGS and text[:start].endswith(("and ", "or ", ", ")):
            continue  # `... and draw 5` may be a second statement, though a card has that name
        for end in reversed([each.end() for each in words[number : number + _MOST_WORDS]]):
            written = text[start:end]
            is_words = end > error.start and not re.search(r"[,.()\[\]]", written)
            id = cards.exactly(written) if is_words else None
            if id and id != written:
                message = f"{quoted(written)} is no name here: a script calls a card by its id"
                return ParseError(error.code, message, did_you_mean(id, is_sure=True), start, end)
    return error


def _last_unclosed(text: str, opener: str, closer: str) -> int:
    """The offset of the last opening bracket that has no partner."""
    still_open: list[int] = []
    for offset, letter in enumerate(text):
        if letter == opener:
            still_open.append(offset)
        elif letter == closer and still_open:
            still_open.pop()
    return still_open[-1]
