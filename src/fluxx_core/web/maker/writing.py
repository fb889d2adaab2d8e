"""Turns a form into the keys of its card."""

import re
from typing import Any

from fluxx_core.web.maker.sentences import (
    BLANK,
    JOINERS,
    PRINTED,
    STEPS,
    Filled,
    Form,
    Keys,
    sentences,
)

_STEPS_LINE = re.compile(rf"( *){re.escape(STEPS)}")


def keys_of(form: Form) -> Keys:
    """Returns the card. A sentence that has no steps yet adds nothing to it."""
    card = {key: value for key in PRINTED if (value := form["printed"].get(key))}
    shared: dict[str, list[str]] = {}
    for piece in filter(None, map(_piece_of, form["sentences"])):
        for key, value in piece.items():
            if key in JOINERS:
                shared.setdefault(key, []).append(value)
            elif isinstance(value, list):
                card[key] = [*card.get(key, ()), *value]
            else:
                card.setdefault(key, value)
    if len(tests := shared.get("condition", [])) > 1:
        shared["condition"] = [_beside_an_and(each) for each in tests]
    return card | {key: _as_script(JOINERS[key].join(parts)) for key, parts in shared.items()}


def _piece_of(filled: Filled) -> Any:
    """Returns a sentence's keys or script, or None while it lacks its steps."""
    if "piece" in filled:
        return filled["piece"]
    sentence = sentences()[filled["id"]]
    steps = "\n".join(filter(None, map(_piece_of, filled.get("steps", ()))))
    if sentence.has_steps and not steps:
        return None
    return _filled_in(sentence.template, filled["blanks"], steps)


def _filled_in(template: Any, blanks: dict[str, str], steps: str) -> Any:
    if isinstance(template, dict):
        return {key: _filled_in(each, blanks, steps) for key, each in template.items()}
    if isinstance(template, list):
        return [_filled_in(each, blanks, steps) for each in template]
    if template == STEPS:
        return _as_script(steps)
    if not isinstance(template, str):
        return template
    text = BLANK.sub(lambda it: it[0] if it[0] == STEPS else blanks[it[1]], template)
    text = text.replace("opponents draws", "opponents draw").replace("(1) cards", "(1) card")
    return _STEPS_LINE.sub(lambda it: it[1] + steps.replace("\n", f"\n{it[1]}"), text)


def _beside_an_and(test: str) -> str:
    """Returns the test, in brackets if it has a word outside them that binds looser than `and`."""
    depth, outside = 0, set[str]()
    for word in re.findall(r"\w+|[()]", test):
        depth += (word == "(") - (word == ")")
        outside |= set() if depth else {word}
    return f"({test})" if {"or", "where"} & outside else test


def _as_script(text: str) -> str:
    """Returns several lines with a last line end, so that YAML writes them under a plain `|`."""
    return f"{text}\n" if "\n" in text else text
