"""A comparison as a page with charts."""

from collections.abc import Iterable

from fluxx_core.cli.compare.measures import PROMISE, Measure
from fluxx_core.cli.compare.pairs import Pair
from fluxx_core.cli.compare.rankings import Ranking, strongest
from fluxx_core.cli.reports import markup
from fluxx_core.cli.reports.markup import name_of, paragraph, table
from fluxx_core.printing.pages import as_text
from fluxx_core.sim.comparison import ENDINGS

_KEY = (
    "The dot is the change that was seen, and the band its range. The line is no change, and "
    "the green around it is too little to matter. An orange band is clear of the line."
)
_HEADINGS = ("A", "B", "Range of change", "", "less \u2190 \u2192 more")
_COLUMNS = ("length", "first_seat", "skill")
_ROOM = 1.08  # on a track, beyond its furthest mark


def pair_page(pair: Pair) -> str:
    def row(name: str, it: Measure, reach: float) -> tuple[str, ...]:
        figures = (it.figure(it.change.a), it.figure(it.change.b), it.range())
        return name, *figures, _stressed(it, it.verdict), _chart(it, reach)

    measures, goals, comparison = pair.measures(), pair.goals(), pair.comparison
    # Shares have one scale, so that their bands can be compared by eye.
    reaches = {it.unit: _reach(m for m in measures if m.unit == it.unit) for it in measures}
    reach = _reach(it for _, it in goals)
    lengths = {
        f"A: {pair.a_name}": comparison.a.lengths.games_by_turns,
        f"B: {pair.b_name}": comparison.b.lengths.games_by_turns,
    }
    body = [
        *_answer(pair),
        "<h2>The figures</h2>",
        paragraph(_KEY, "aside"),
        table(("", *_HEADINGS), [row(it.words.title, it, reaches[it.unit]) for it in measures]),
        "<h2>Game length</h2>",
        markup.histogram(lengths),
        "<h2>Each goal's share of the wins</h2>",
        table(("Goal", *_HEADINGS), [row(name_of(card), it, reach) for card, it in goals]),
    ]
    return markup.page(pair.title, body)


def ranking_page(ranking: Ranking) -> str:
    cards = ranking.rows()
    columns = {key: it for key, it in cards[0][1].items() if key in _COLUMNS}
    reaches = {key: _reach(measures[key] for _, measures in cards) for key in columns}
    rows = []
    for card, measures in cards:
        cells = [
            _stressed(it := measures[key], it.difference()) + _chart(it, reaches[key])
            for key in columns
        ]
        ending = strongest({key: it for key, it in measures.items() if key in ENDINGS})
        is_seen = ending.change.a or ending.change.b
        words = f"{ending.words.title} {ending.difference()}" if is_seen else "none"
        rows.append((name_of(card), *cells, _stressed(ending, words)))
    body = [
        *_answer(ranking),
        "<h2>The cards, the largest change first</h2>",
        paragraph(f"What changes when the card is left out, in turns or points. {_KEY}", "aside"),
        table(
            ("Without", *(it.words.title for it in columns.values()), "Games without a winner"),
            rows,
            "grid",
        ),
    ]
    return markup.page(ranking.title, body)


def _answer(answer: Pair | Ranking) -> list[str]:
    parts = [paragraph(line) for line in answer.setting()]
    parts += [paragraph(line, "failure") for line, _ in answer.failures()]
    for kind, heading, lines in answer.findings().sections():
        points = "".join(f"<li>{as_text(line)}</li>" for line in lines)
        parts.append(f'<section class="{kind}"><h2>{heading}</h2><ul>{points}</ul></section>')
    advice, flags = answer.advice()
    if advice:
        parts.append(f"<p>{as_text(advice)} <code>{as_text(flags)}</code></p>")
    return [*parts, paragraph(PROMISE, "aside")]


def _stressed(it: Measure, words: str) -> str:
    return f"<strong>{words}</strong>" if it.change.is_clear else f"<small>{words}</small>"


def _reach(measures: Iterable[Measure]) -> float:
    """How far a track goes to each side of no change."""
    changes = [it.change for it in measures]
    marks = (abs(mark or 0) for it in changes for mark in (it.low, it.high, it.negligible))
    return _ROOM * max(marks, default=1)


def _chart(it: Measure, reach: float) -> str:
    def at(difference: float) -> float:
        return 0.5 + difference / reach / 2

    change = it.change
    if change.a is None or change.b is None or change.low is None or change.high is None:
        return ""
    marks = markup.span("slight", at(-change.negligible), at(change.negligible))
    marks += markup.estimate(at(change.b - change.a), at(change.low), at(change.high), at(0))
    track = markup.track(marks, "clear" * change.is_clear)
    return f'<div title="{it.range()}">{track}</div>'
