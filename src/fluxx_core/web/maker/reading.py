"""Finds the sentences that say a card. What none of them says is kept as a piece of script."""

import re
import textwrap
from collections.abc import Iterator
from functools import cache
from typing import Any

from fluxx_core import Card
from fluxx_core.web.maker.sentences import (
    BLANK,
    NAME,
    PRINTED,
    Filled,
    Form,
    Keys,
    Sentence,
    options_of,
    sentences,
)

_STATEMENT_START = re.compile(r"\n(?=\S)(?!else\b)")
_MOST_STATEMENTS = 3  # of one sentence
# What a script may have or lack: the noun of `numeral(2) cards`, and the `s` of `draws`.
_OPTIONAL = re.compile(r"(?<=\)) cards?\b|(?<=\bdraw)s\b")


def form_of(card: Card) -> Form:
    """Returns the card as the maker shows it: its name and the like, and its sentences."""
    keys = card.definition
    printed = {key: keys.pop(key) for key in PRINTED if key in keys}
    offered = [each for each in sentences().values() if card.type in each.places]
    slot, found = keys.pop("slot", None), list[Filled]()
    for piece in _pieces_of(keys):
        if slot and (filled := _first_match(offered, piece | {"slot": slot})):
            found.append(filled)
            slot = None
        else:
            found.append(_first_match(offered, piece) or {"piece": piece})
    if slot:
        found.append({"piece": {"slot": slot}})
    return {"printed": printed, "sentences": found}


def _pieces_of(keys: Keys) -> Iterator[Keys]:
    """Yields the card's keys, cut into the parts that one sentence could say."""
    for key, value in keys.items():
        if key in ("needs", "when", "before", "reactions"):
            yield from ({key: [each]} for each in value)
        elif key == "passive":
            yield from ({key: each} for each in _statements(value))
        elif key == "condition":
            tests = [{key: each} for each in value.strip().split(" and ")]
            goals = [each for each in sentences().values() if "goal" in each.places]
            is_plain = all(_first_match(goals, each) for each in tests)
            yield from tests if is_plain else [{key: value.strip()}]
        else:
            yield {key: value}


def _steps_in(script: str) -> list[Filled]:
    """Returns a script as sentences, each of which says as many statements as it can."""
    steps = [each for each in sentences().values() if isinstance(each.template, str)]
    statements, found = _statements(script), list[Filled]()
    while statements:
        for count in range(min(_MOST_STATEMENTS, len(statements)), 0, -1):
            if filled := _first_match(steps, "\n".join(statements[:count])):
                break
        found.append(filled or {"piece": statements[0]})
        del statements[:count]
    return found


def _statements(script: str) -> list[str]:
    """Returns each line that is not indented, with its block."""
    return [each.rstrip() for each in _STATEMENT_START.split(textwrap.dedent(script).strip())]


def _first_match(offered: list[Sentence], piece: Keys | str) -> Filled | None:
    for sentence in offered:
        blanks: dict[str, str] = {}
        if _matches(sentence.template, piece, blanks):
            steps = _steps_in(blanks.pop("steps")) if sentence.has_steps else []
            return {"id": sentence.id, "blanks": blanks, "steps": steps}
    return None


def _matches(template: Any, value: Any, blanks: dict[str, str]) -> bool:
    """Returns whether the value is the template filled in, and notes with what in `blanks`."""
    if type(template) is not type(value):
        return False
    if isinstance(template, dict):
        is_alike = template.keys() == value.keys()
        return is_alike and all(_matches(template[key], value[key], blanks) for key in template)
    if isinstance(template, list):
        return _matches(template[0], value[0], blanks)
    if not isinstance(template, str):
        return bool(template == value)
    found = _pattern_of(template).fullmatch(value.rstrip())
    blanks |= found.groupdict() if found else {}
    return found is not None


@cache
def _pattern_of(template: str) -> re.Pattern[str]:
    """Returns the pattern of a template's fillings, with a group for each blank."""
    pattern, seen = "", set[str]()
    for place, part in enumerate(BLANK.split(template.replace("\n  {steps}", "\n{steps}"))):
        if place % 2 == 0:
            pattern += "(?:s| cards?)?".join(map(re.escape, _OPTIONAL.split(part)))
        elif part == "steps":
            pattern += r"(?P<steps>(?: .*(?:\n+|\Z))+)" if pattern else "(?P<steps>(?s:.+))"
        elif part in seen:
            pattern += f"(?P={part})"
        else:
            options = options_of(part)
            pattern += f"(?P<{part}>{'|'.join(map(re.escape, options)) if options else NAME})"
            seen.add(part)
    return re.compile(pattern)
