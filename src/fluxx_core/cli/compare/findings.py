"""The answer in plain words, as the terminal and the page both give it."""

from collections.abc import Iterable
from typing import NamedTuple

from fluxx_core.cli.reports.failures import Failure, failure_line
from fluxx_core.sim.comparison import Version
from fluxx_core.sim.tally import KEPT_FAILURES

Advice = tuple[str, str]  # a sentence, and the flags that it ends in; either may be empty

_LONGEST_LIST = 6
_MOST_CHANGES = 10  # in words; the tables have all


class Findings(NamedTuple):
    changed: list[str]
    unclear: list[str]
    same: list[str]

    def sections(self) -> list[tuple[str, str, list[str]]]:
        """Each that has anything to say: its kind, its heading and its sentences."""
        changed = self.changed or ["Nothing that these games can show."]
        if len(changed) > _MOST_CHANGES + 1:
            changed = [*changed[:_MOST_CHANGES], f"And {len(changed) - _MOST_CHANGES} more."]
        headings = ("What changed", "Cannot tell yet", "About the same")
        every = zip(self._fields, headings, (changed, self.unclear, self.same), strict=True)
        return [
            (kind if getattr(self, kind) else "unclear", heading, lines)
            for kind, heading, lines in every
            if lines
        ]


def failures_of(versions: dict[str, Version]) -> list[tuple[str, Failure]]:
    """The first few, each with its line."""
    every = [(name, it) for name, version in versions.items() for it in version.failures]
    return [(failure_line(it, name), it) for name, it in every[:KEPT_FAILURES]]


def in_a_row(words: Iterable[str], most: int = _LONGEST_LIST) -> str:
    """`a, b and c`."""
    every = list(words)
    if len(every) > most:
        every[most - 1 :] = [f"{len(every) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(every[:-1]), *every[-1:]]))
