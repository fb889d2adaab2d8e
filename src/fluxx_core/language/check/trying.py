"""Tries out the replacement that a hint offers, so that following it leads to no other error."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from operator import getitem
from typing import Any, cast

from fluxx_core.language.definition import DeckDefinition, KeyPath, Problem
from fluxx_core.wording import Suggestion, did_you_mean

_MOST_TRIED = 20  # hints of a deck, since each costs another check of its card
_MOST_STEPS = 4  # replacements that are joined into one
_NEAR_MISSES = ("E302", "E306", "E307")  # the words are sound, but not on this card

Check = Callable[[DeckDefinition, KeyPath], list[Problem]]  # the part that the path leads into


def with_tried_hints(
    problems: list[Problem], definition: DeckDefinition, check: Check
) -> list[Problem]:
    """The problems, with each guess completed, or withdrawn if it leads nowhere."""
    guesses = [it for it in problems if isinstance(it.hint, Suggestion) and not it.hint.is_sure]
    known = {it.message for it in problems}
    tried = {it: _tried(it, known, definition, check) for it in guesses[:_MOST_TRIED]}
    return [tried.get(it, it) for it in problems]


def _tried(problem: Problem, known: set[str], definition: DeckDefinition, check: Check) -> Problem:
    """`known` are the messages that the author gets anyway."""
    path, part = problem.path, cast(Any, definition)
    text = original = reduce(getitem, path, part)
    if not isinstance(text, str):
        return problem
    # All that is replaced lies between the first `start` and the last `after` characters.
    start, after = problem.start, len(text) - problem.end
    step = best = problem
    for _ in range(_MOST_STEPS):
        if not isinstance(step.hint, Suggestion):
            break
        start, after = min(start, step.start), min(after, len(text) - step.end)
        text = text[: step.start] + step.hint.replacement + text[step.end :]
        end = len(text) - after
        found = check(_with_text(definition, path, text), path)
        errors = [it for it in found if it.code.startswith("E") and it.path == path]
        caused = [it for it in errors if it.start < end and it.end > start]
        if not caused and step is not problem:
            hint = did_you_mean(text[start:end])
            best = replace(problem, hint=hint, start=start, end=len(original) - after)
        # A line that did not parse has hidden its other mistakes.
        uncovered = [
            it
            for it in errors
            if it.message not in known
            and isinstance(it.hint, Suggestion)
            and "\n" not in text[min(start, it.start) : max(end, it.end)]
        ]
        if not (caused or uncovered):
            return best
        step = (caused or uncovered)[0]
    if step.code in _NEAR_MISSES and step.hint:
        nearest = f"the nearest is `{text[start:end]}`, but {step.message}; {step.hint}"
        return replace(problem, hint=nearest)
    return replace(problem, hint=None)


def _with_text(part: Any, path: Sequence[str | int], text: str) -> Any:
    """A copy of a part of a definition, with the text at the end of the path."""
    if not path:
        return text
    copy = part.copy()
    copy[path[0]] = _with_text(part[path[0]], path[1:], text)
    return copy
