"""The words, figures and charts for the measures of a comparison, which its two reports share."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from fluxx_core.sim.differences import ComparisonFigures, VersionFigures
from fluxx_core.sim.intervals import MeasuredChange
from fluxx_core.sim.reports.document import (
    BulletList,
    DocumentBlock,
    IntervalChart,
    Paragraph,
    TableCell,
    TableRow,
    failure_blocks,
)
from fluxx_core.sim.tally import KEPT_FAILURES
from fluxx_core.wording import counted

CONFIDENCE_NOTE = Paragraph(
    "In 19 runs of 20, every true change lies in its range. From 50% to 53% is 3 points. "
    "Bots are not people: try a change at a table too.",
    "aside",
)
SCREEN_NOTE = (
    "These figures come only from the screen, whose games each lacked many cards. They are largely "
    "chance, so they have no range and no verdict."
)
CHART_KEY = (
    "The dot is the change that was seen, and the band its range. The line is no change, and "
    "the green around it is too little to matter. An orange band is clear of the line."
)
LONGEST_LIST = 6  # of cards within a sentence
_MOST_CHANGES = 10  # in sentences; the tables have all
_CHART_MARGIN = 1.08  # a chart reaches this many times as far as its furthest mark


class MeasureWords(NamedTuple):
    """The phrases for one measure."""

    title: str  # of its row
    topic: str  # within a sentence
    more: str  # what can be said if there is more of it
    less: str
    counted_in: str  # what its figures count

    def unclear_sentence(self, games_needed: int | None) -> str:
        """Returns the sentence for a change that cannot be told from chance."""
        if games_needed is None:
            lack = "were won" if self.counted_in == "of wins" else "came to an end"
            return f"{capitalised(self.topic)}: too few games {lack}."
        return f"{capitalised(self.topic)}: about {counted(games_needed, 'game')} each would tell."


def share_words(title: str, topic: str, happens: str, counted_in: str) -> MeasureWords:
    """Returns the phrases for a measure that is a share of games or of wins."""
    return MeasureWords(title, topic, f"{happens} more often", f"{happens} less often", counted_in)


_TURNS = "turns"
_WORDS = {
    "length": MeasureWords(
        "Length in turns", "length", "games are longer", "games are shorter", _TURNS
    ),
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
_ONLY_IF_SEEN = ("capped", "lost", "no_goal")  # measures that are left out if no game had them
_VERDICTS = {"more": "more", "less": "less", "same": "about the same", "unclear": "cannot tell"}


class Measure(NamedTuple):
    """One measured change, with the phrases for it."""

    words: MeasureWords
    change: MeasuredChange

    @property
    def verdict(self) -> str:
        if self._is_in_turns and self.change.is_clear:
            return "longer" if self.change.verdict == "more" else "shorter"
        return _VERDICTS[self.change.verdict]

    @property
    def unit(self) -> str:
        return _TURNS if self._is_in_turns else "points"

    def figure(self, value: float | None) -> str:
        """Formats one version's value, in turns or as a percentage."""
        return "none" if value is None else f"{value:.1f}" if self._is_in_turns else f"{value:.1%}"

    def difference(self) -> str:
        a, b = self.change.a, self.change.b
        return "" if a is None or b is None else self.amount(b - a, "+")

    def range(self) -> str:
        """Formats the confidence interval of the change, with its unit."""
        low, high = self.change.low, self.change.high
        if low is None or high is None:
            return ""
        return f"{self.amount(low, '+')} to {self.amount(high, '+')} {self.unit:6}"

    def amount(self, difference: float, sign: str = "") -> str:
        """Formats a difference in turns, or in percentage points."""
        amount = difference * (1 if self._is_in_turns else 100)
        if self.change.is_clear and round(amount, 1) == 0:  # which must not look like no change
            return f"{amount:{sign}.2f}"
        return f"{amount:{sign}z.1f}"

    def finding(self) -> str:
        """Returns the words for a clear change, to follow such words as "In B,"."""
        words, change = self
        claim, way = (words.more, "up") if change.verdict == "more" else (words.less, "down")
        a, b = self.figure(change.a), self.figure(change.b)
        return f"{claim}: {b} {words.counted_in}, {way} from {a}."

    def bound(self) -> str:
        """Returns the words for a measure that is about the same."""
        furthest = max(abs(self.change.low or 0), abs(self.change.high or 0))
        return f"{self.words.topic} (within {self.amount(furthest)} {self.unit})"

    def cell(self, text: str, scale: float | None = None) -> TableCell:
        """Returns a cell that stresses a clear change, with a chart if it is given a `scale`."""
        chart = self.chart(scale) if scale else None
        return TableCell(text, "strong" if self.change.is_clear else "muted", chart)

    def chart(self, scale: float) -> IntervalChart | None:
        """Returns the change on a chart that reaches `scale` to each side of no change."""
        change = self.change
        if change.a is None or change.b is None or change.low is None or change.high is None:
            return None
        marks = (change.b - change.a, change.low, change.high)
        value, low, high = (0.5 + mark / scale / 2 for mark in marks)
        negligible = change.negligible / scale / 2
        return IntervalChart(value, low, high, 0.5, negligible, change.is_clear, self.range())

    @property
    def _is_in_turns(self) -> bool:
        return self.words.counted_in == _TURNS


def measures_of(comparison: ComparisonFigures) -> dict[str, Measure]:
    """Returns the measures to show, by key. A rare ending is left out if no game had it."""
    return {
        key: Measure(_WORDS[key], change)
        for key, change in comparison.changes.items()
        if key not in _ONLY_IF_SEEN or change.a or change.b
    }


def players_of(comparison: ComparisonFigures) -> str:
    return f"{len(comparison.bots)} players ({', '.join(dict.fromkeys(comparison.bots))})"


def about_skill(comparison: ComparisonFigures) -> str:
    if not comparison.b.games_against_random:
        return "Skill was not measured, since the first bot plays at random."
    games = counted(comparison.b.games_against_random, "more game")
    skill = f"Skill is how often {comparison.bots[0]} beats random play, in {games} each"
    return f"{skill}; chance alone would give {1 / len(comparison.bots):.0%}."


def chart_scale(measures: Iterable[Measure]) -> float:
    """Returns a scale at which the charts of all these measures fit."""
    changes = [it.change for it in measures]
    marks = (abs(mark or 0) for it in changes for mark in (it.low, it.high, it.negligible))
    return _CHART_MARGIN * max(marks, default=1)


def findings(changed: list[str], unclear: list[str], same: list[str]) -> list[BulletList]:
    """Returns a list for each verdict that has sentences, and always one for what changed."""
    if len(changed) > _MOST_CHANGES + 1:
        changed = [*changed[:_MOST_CHANGES], f"And {len(changed) - _MOST_CHANGES} more."]
    lists = [
        BulletList("What changed", [*map(Paragraph, changed)], "changed"),
        BulletList("Cannot tell yet", [*map(Paragraph, unclear)], "unclear"),
        BulletList("About the same", [*map(Paragraph, same)], "same"),
    ]
    if not changed:
        nothing = Paragraph("Nothing that these games can show.")
        lists[0] = lists[0]._replace(items=[nothing], style="unclear")
    return [each for each in lists if each.items]


def failures_of(versions: Mapping[str, VersionFigures]) -> list[DocumentBlock]:
    """Returns the first few failed games. Each version's key names it within a sentence."""
    every = [(name, it) for name, version in versions.items() for it in version.failures]
    return failure_blocks(every[:KEPT_FAILURES])


def first_rows(rows: list[TableRow], count: int) -> list[TableRow]:
    """Returns that many rows for a terminal, and one that says how many more the page has."""
    if len(rows) <= count:
        return rows
    return [*rows[:count], [TableCell(f"{len(rows) - count} more in --html", "muted")]]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
