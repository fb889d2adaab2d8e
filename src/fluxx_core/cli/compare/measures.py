"""The words and figures for one measure of a comparison."""

from typing import NamedTuple

from fluxx_core.cli.arguments import counted
from fluxx_core.sim import Comparison
from fluxx_core.sim.changes import Change

PROMISE = (
    "In 19 runs of 20, every true change lies in its range. From 50% to 53% is 3 points. "
    "Bots are not people: try a change at a table too."
)


class Words(NamedTuple):
    title: str  # of its row
    topic: str  # within a sentence
    more: str  # what can be said if there is more of it
    less: str
    whole: str  # what its figures count

    def doubt(self, games_needed: int | None) -> str:
        """Of an unclear change."""
        if games_needed is None:
            lack = "were won" if self.whole == "of wins" else "came to an end"
            return f"{capitalised(self.topic)}: too few games {lack}."
        return f"{capitalised(self.topic)}: about {counted(games_needed, 'game')} each would tell."


def share_words(title: str, topic: str, happens: str, whole: str) -> Words:
    return Words(title, topic, f"{happens} more often", f"{happens} less often", whole)


_TURNS = "turns"
_WORDS = {
    "length": Words("Length in turns", "length", "games are longer", "games are shorter", _TURNS),
    "first_seat": share_words(
        "First seat wins", "the first seat's edge", "the first seat wins", "of wins"
    ),
    "skill": share_words(
        "Skill beats chance", "how often skill beats chance", "skill beats chance", "of wins"
    ),
    "loop": share_words("Endless loops", "loops", "cards loop without end", "of games"),
    "stalemate": share_words("Stalemates", "stalemates", "games end in stalemate", "of games"),
    "capped": share_words("Never finished", "unfinished games", "games fail to finish", "of games"),
    "lost": share_words("Everyone loses", "games that all lose", "everyone loses", "of games"),
    "no_goal": share_words(
        "Won with no goal", "wins with no goal", "a player wins with no goal", "of wins"
    ),
}
_ONLY_IF_SEEN = ("capped", "lost", "no_goal")
_VERDICTS = {"more": "more", "less": "less", "same": "about the same", "unclear": "cannot tell"}


class Measure(NamedTuple):
    words: Words
    change: Change

    @property
    def verdict(self) -> str:
        if self._is_in_turns and self.change.is_clear:
            return "longer" if self.change.verdict == "more" else "shorter"
        return _VERDICTS[self.change.verdict]

    @property
    def unit(self) -> str:
        return _TURNS if self._is_in_turns else "points"

    def figure(self, value: float | None) -> str:
        return "none" if value is None else f"{value:.1f}" if self._is_in_turns else f"{value:.1%}"

    def difference(self) -> str:
        a, b = self.change.a, self.change.b
        return "" if a is None or b is None else self.amount(b - a, "+")

    def range(self) -> str:
        low, high = self.change.low, self.change.high
        if low is None or high is None:
            return ""
        return f"{self.amount(low, '+')} to {self.amount(high, '+')} {self.unit:6}"

    def amount(self, difference: float, sign: str = "") -> str:
        """In turns, or in percentage points."""
        amount = difference * (1 if self._is_in_turns else 100)
        if self.change.is_clear and round(amount, 1) == 0:  # which must not look like no change
            return f"{amount:{sign}.2f}"
        return f"{amount:{sign}z.1f}"

    def finding(self) -> str:
        """Of a clear change; to follow such words as "In B,"."""
        words, change = self
        claim, way = (words.more, "up") if change.verdict == "more" else (words.less, "down")
        return (
            f"{claim}: {self.figure(change.b)} {words.whole}, {way} from {self.figure(change.a)}."
        )

    def bound(self) -> str:
        """Of one that is about the same."""
        furthest = max(abs(self.change.low or 0), abs(self.change.high or 0))
        return f"{self.words.topic} (within {self.amount(furthest)} {self.unit})"

    @property
    def _is_in_turns(self) -> bool:
        return self.words.whole == _TURNS


def measures_of(comparison: Comparison) -> dict[str, Measure]:
    return {
        key: Measure(_WORDS[key], change)
        for key, change in comparison.changes.items()
        if key not in _ONLY_IF_SEEN or change.a or change.b
    }


def players_of(comparison: Comparison) -> str:
    return f"{len(comparison.bots)} players ({', '.join(dict.fromkeys(comparison.bots))})"


def about_skill(comparison: Comparison) -> str:
    if not comparison.b.games_against_random:
        return "Skill was not measured, since the first bot plays at random."
    games = counted(comparison.b.games_against_random, "more game")
    skill = f"Skill is how often {comparison.bots[0]} beats random play, in {games} each"
    return f"{skill}; chance alone would give {1 / len(comparison.bots):.0%}."


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
