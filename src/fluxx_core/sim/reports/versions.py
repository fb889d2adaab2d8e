"""The report of `compare` on two versions of a deck."""

from collections.abc import Mapping
from typing import NamedTuple

from fluxx_core.packs import Card, Deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.sim.differences import ComparisonFigures
from fluxx_core.sim.reports.document import (
    BulletList,
    DataTable,
    DocumentBlock,
    Heading,
    Histogram,
    Paragraph,
    ReportDocument,
    TableCell,
    TableColumn,
    TableRow,
)
from fluxx_core.sim.reports.measures import (
    CHART_KEY,
    CONFIDENCE_NOTE,
    LONGEST_LIST,
    SCREEN_NOTE,
    Measure,
    about_skill,
    capitalised,
    chart_scale,
    failures_of,
    findings,
    first_rows,
    measures_of,
    players_of,
    share_words,
)
from fluxx_core.wording import counted, in_a_row

_COLUMNS = (
    TableColumn("A"),
    TableColumn("B"),
    TableColumn("Range of change"),
    TableColumn("", is_text=True),
    TableColumn("less \u2190 \u2192 more", is_page_only=True),
)
_TERMINAL_GOALS = 5  # rows, unless more have changed


class DeckVersion(NamedTuple):
    """One side of a comparison."""

    deck: Deck
    name: str  # as it was typed, since two versions of a deck often have one name
    left_out: str | None = None  # the id of a card that was taken out of `deck`


def versions_document(result: ComparisonFigures, a: DeckVersion, b: DeckVersion) -> ReportDocument:
    title = f"From {a.name} (A) to {b.name} (B)"
    measures, goals = list(measures_of(result).values()), _goals(result, a.deck, b.deck)
    games = f"{counted(result.b.games, 'game')} of each, for {players_of(result)}"
    setting = [*_edits(a, b), Paragraph(f"{games}, seed {result.seed}. {about_skill(result)}")]
    verdicts = _findings(measures, list(goals.values()))
    if result.is_screened:
        games = f"{counted(result.a.games, 'game')} with it and {result.b.games:,} without."
        setting, verdicts = [*_edits(a, b), Paragraph(f"{games} {SCREEN_NOTE}")], []
    advice = _advice([*measures, *goals.values()])
    failures = failures_of({"of A": result.a, "of B": result.b})

    # Measures of one unit share a scale, so that their bands can be compared by eye.
    scales = {it.unit: chart_scale(m for m in measures if m.unit == it.unit) for it in measures}
    rows = [_row(it.words.title, it, scales[it.unit]) for it in measures]
    figures = DataTable([TableColumn(""), *_COLUMNS], rows)
    goal_scale = chart_scale(goals.values())
    goal_rows = [_row(card, it, goal_scale) for card, it in goals.items()]
    lengths = {
        f"A: {a.name}": result.a.lengths.games_by_turns,
        f"B: {b.name}": result.b.lengths.games_by_turns,
    }

    page: list[DocumentBlock] = [*setting, *failures, *verdicts, *advice, CONFIDENCE_NOTE]
    page += [Heading("The figures"), Paragraph(CHART_KEY, "aside"), figures]
    page += [Heading("Game length"), Histogram(lengths)]
    if goals:
        page.append(Heading("Each goal's share of the wins"))
        page.append(DataTable([TableColumn("Goal"), *_COLUMNS], goal_rows))
        shown = max(_TERMINAL_GOALS, sum(it.change.is_clear for it in goals.values()))
        subheading = [TableCell("Share of wins", "heading")]
        figures = figures._replace(rows=[*rows, [], subheading, *first_rows(goal_rows, shown)])
    terminal: list[DocumentBlock] = [Heading(title), *setting, *verdicts, figures]
    terminal += [*advice, CONFIDENCE_NOTE, *failures]
    return ReportDocument(title, page, terminal)


def _row(name: str | Card, measure: Measure, scale: float) -> TableRow:
    a, b = measure.figure(measure.change.a), measure.figure(measure.change.b)
    chart = TableCell(chart=measure.chart(scale))
    return name, a, b, measure.range(), measure.cell(measure.verdict), chart


def _goals(result: ComparisonFigures, a: Deck, b: Deck) -> dict[Card, Measure]:
    """Returns each goal's share of the wins, the largest change first."""
    cards, found = {**a.cards, **b.cards}, {}
    for id, change in result.goals.items():
        name = cards[id].name
        words = share_words(name, name, f"{name} wins", "of wins")
        if id not in a.cards:
            words = words._replace(more=f"{name} is a new way to win")
        elif id not in b.cards:
            words = words._replace(less=f"{name} is gone")
        found[cards[id]] = Measure(words, change)
    return found


def _findings(measures: list[Measure], goals: list[Measure]) -> list[BulletList]:
    changed = [f"In B, {it.finding()}" for it in (*measures, *goals) if it.change.is_clear]
    unclear = [
        it.words.unclear_sentence(it.change.games_needed)
        for it in measures
        if it.change.verdict == "unclear"
    ]
    if unclear_goals := [it for it in goals if it.change.verdict == "unclear"]:
        hardest = max(unclear_goals, key=lambda it: it.change.games_needed or 0)
        words = hardest.words._replace(topic=_shares_of(unclear_goals))
        unclear.append(words.unclear_sentence(hardest.change.games_needed))
    same = [it.bound() for it in measures if it.change.verdict == "same"]
    if steady_goals := [it for it in goals if it.change.verdict == "same"]:
        same.append(_shares_of(steady_goals))
    return findings(changed, unclear, [f"{capitalised(in_a_row(same))}."] if same else [])


def _shares_of(goals: list[Measure]) -> str:
    if len(goals) == 1:
        return f"the share of {goals[0].words.title}"
    return f"the shares of {len(goals)} goals"


def _advice(measures: list[Measure]) -> list[Paragraph]:
    if games := max(it.change.games_needed or 0 for it in measures):
        advice = "To settle what is open, run this again with"
        return [Paragraph(advice, command=f"--games {games}")]
    return []


def _edits(first: DeckVersion, second: DeckVersion) -> list[Paragraph]:
    """Returns which cards were added, removed and edited."""
    a, b = _definitions(first), _definitions(second)
    edits = {
        "Only in B": [b[id] for id in b if id not in a],
        "Only in A": [a[id] for id in a if id not in b],
        "Edited": [b[id] for id in b if id in a and a[id] != b[id]],
    }
    lines = [
        f"{heading}: {in_a_row((str(card['name']) for card in cards), most=LONGEST_LIST)}"
        for heading, cards in edits.items()
        if cards
    ]
    return [Paragraph(line) for line in lines or ["A and B have the same cards."]]


def _definitions(version: DeckVersion) -> dict[str, Mapping[str, object]]:
    """Returns each card's keys by its id, without the name of the pack that it is in."""
    cards = contents_of(version.deck).cards
    return {id: {**keys, "namespace": ""} for id, keys in cards.items() if id != version.left_out}
