"""The report of `rank_cards` on a deck without each of its cards."""

from collections.abc import Iterable, Mapping
from statistics import median_high

from fluxx_core.packs import Card, Deck
from fluxx_core.sim.differences import ENDINGS, ComparisonFigures
from fluxx_core.sim.reports.document import (
    BulletList,
    DataTable,
    DocumentBlock,
    Heading,
    Paragraph,
    ReportDocument,
    TableColumn,
    TableRow,
    failure_blocks,
)
from fluxx_core.sim.reports.measures import (
    CHART_KEY,
    CONFIDENCE_NOTE,
    LONGEST_LIST,
    SCREEN_NOTE,
    Measure,
    about_skill,
    chart_scale,
    failures_of,
    findings,
    first_rows,
    measures_of,
    players_of,
)
from fluxx_core.wording import counted, in_a_row

_CardMeasures = dict[Card, dict[str, Measure]]  # for each card that was left out, by key

_CHARTED_MEASURES = ("length", "first_seat", "skill")
_TERMINAL_CARDS = 10  # rows, unless more have changed
_SHORT_LIST = 5  # cards that are suggested for a closer look


def ranking_document(results: Mapping[str, ComparisonFigures], deck: Deck) -> ReportDocument:
    """Returns the report. `results` are by the card's id, the largest change first."""
    title, first = f"{deck.name}: what each card does", next(iter(results.values()))
    alone = {id: each for id, each in results.items() if not each.is_screened}
    screened = {deck.cards[id]: each for id, each in results.items() if each.is_screened}
    cards = {deck.cards[id]: measures_of(each) for id, each in alone.items()}
    setting = [
        *_about_the_screen(list(screened.values()), len(cards)),
        *_introduction(first, alone),
    ]
    verdicts = _findings(cards, deck)
    advice = [*_advice(cards, first.seed), *_runners_up(list(screened), first.seed)]
    versions = {f"without {id}": each.b for id, each in alone.items()}
    failures = failures_of({"of the whole deck": first.a} | versions)
    for each in list(screened.values())[:1]:  # any card's two sides hold the whole pool
        failures += failure_blocks(
            [("of the screen", it) for it in each.a.failures + each.b.failures]
        )

    key = f"What changes when the card is left out, in turns or points. {CHART_KEY}"
    page: list[DocumentBlock] = [*setting, *failures, *verdicts, *advice, CONFIDENCE_NOTE]
    page += [Heading("The cards, the largest change first"), Paragraph(key, "aside"), _grid(cards)]
    if screened:
        page += [
            Heading("The other cards"),
            Paragraph(SCREEN_NOTE, "aside"),
            _rough_table(screened),
        ]
    terminal: list[DocumentBlock] = [Heading(title), *setting, *verdicts, _largest_changes(cards)]
    terminal += [*advice, CONFIDENCE_NOTE, *failures]
    return ReportDocument(title, page, terminal)


def _about_the_screen(screened: list[ComparisonFigures], leaders: int) -> list[Paragraph]:
    if not screened:
        return []
    games, cards = screened[0].a.games + screened[0].b.games, len(screened) + leaders
    pool = f"{cards} cards were screened in {counted(games, 'game')}, each without some of them."
    return [Paragraph(f"{pool} The {leaders} that stood out were then left out one at a time.")]


def _runners_up(screened: list[Card], seed: int) -> list[Paragraph]:
    """Returns how to look at the cards that came next in the screen."""
    if not screened:
        return []
    flags = f"--leave-out {','.join(card.id for card in screened[:_SHORT_LIST])} --seed {seed + 1}"
    advice = "The other cards may matter too. Try those that came next in the screen with"
    return [Paragraph(advice, command=flags)]


def _rough_table(screened: Mapping[Card, ComparisonFigures]) -> DataTable:
    """Returns the page's table of the cards that were only screened."""
    cards = {card: measures_of(each) for card, each in screened.items()}
    first = next(iter(cards.values()))
    keys = [key for key in first if key in _CHARTED_MEASURES]
    rows: list[TableRow] = [
        [card, *(it[key].difference() if key in it else "" for key in keys)]
        for card, it in cards.items()
    ]
    headings = ("Without", *(first[key].words.title for key in keys))
    return DataTable([*map(TableColumn, headings)], rows, "figures")


def _introduction(
    result: ComparisonFigures, alone: Mapping[str, ComparisonFigures]
) -> list[Paragraph]:
    which = "the card" if len(alone) == 1 else f"each of {len(alone)} cards"
    fewest, most = (pick(each.b.games for each in alone.values()) for pick in (min, max))
    games = f"{counted(most, 'game')} without {which}"
    if fewest < most:
        games = f"{fewest:,} to {games}"
    games += f" and {result.a.games:,} of the whole deck"
    lines = [f"{games}, for {players_of(result)}, seed {result.seed}. {about_skill(result)}"]
    figures = [
        f"{each.words.title.lower()} {each.figure(each.change.a)}"
        for each in measures_of(result).values()
        if each.change.a
    ]
    if figures:
        lines.append(f"With the whole deck: {'; '.join(figures)}.")
    return [Paragraph(line) for line in lines]


def _findings(cards: _CardMeasures, deck: Deck) -> list[BulletList]:
    changed = [
        f"Without {card.name}{_needed_by(card, deck)}, {it.finding()}"
        for card, measures in cards.items()
        for it in measures.values()
        if it.change.is_clear
    ]
    same = [
        card.name
        for card, measures in cards.items()
        if all(it.change.verdict == "same" for it in measures.values())
    ]
    sentence = f"The game hardly changes without {in_a_row(same, most=LONGEST_LIST)}."
    return findings(changed, _unclear_sentences(cards), [sentence] if same else [])


def _needed_by(card: Card, deck: Deck) -> str:
    goals = sum(card.id in " ".join(other.needs).split() for other in deck.cards.values())
    return f" (needed by {counted(goals, 'goal')})" if goals else ""


def _unclear_sentences(cards: _CardMeasures) -> list[str]:
    """Returns for each measure how many cards leave it unclear, and the median games needed."""
    unclear: dict[str, list[tuple[Card, Measure]]] = {}
    for card, measures in cards.items():
        for key, it in measures.items():
            if it.change.verdict == "unclear":
                unclear.setdefault(key, []).append((card, it))
    sentences = []
    for found in unclear.values():
        card, first = found[0]
        needed = [it.change.games_needed for _, it in found if it.change.games_needed]
        which = card.name if len(found) == 1 else f"{len(found)} cards"
        words = first.words._replace(topic=f"{first.words.topic}, for {which}")
        sentences.append(words.unclear_sentence(median_high(needed) if needed else None))
    return sentences


def _advice(cards: _CardMeasures, seed: int) -> list[Paragraph]:
    """Returns how to look closer at the cards whose largest change is unclear, if any is."""
    ids = [
        card.id
        for card, measures in cards.items()
        if _strongest(measures.values()).change.verdict == "unclear"
    ]
    if not ids:
        return []
    order = "Where it cannot tell, the order is mostly chance."
    if len(cards) <= _SHORT_LIST:
        return [Paragraph(order)]
    # A new seed, since the games that put these cards at the top would favour them again.
    flags = f"--leave-out {','.join(ids[:_SHORT_LIST])} --seed {seed + 1}"
    advice = f"{order} A short list of cards gets more games for each, so look closer with"
    return [Paragraph(advice, command=flags)]


def _grid(cards: _CardMeasures) -> DataTable:
    """Returns the page's table, with a chart for each card and measure."""
    first = next(iter(cards.values()))
    keys = [key for key in first if key in _CHARTED_MEASURES]
    scales = {key: chart_scale(measures[key] for measures in cards.values()) for key in keys}
    rows: list[TableRow] = []
    for card, measures in cards.items():
        cells = [measures[key].cell(measures[key].difference(), scales[key]) for key in keys]
        ending = _strongest(it for key, it in measures.items() if key in ENDINGS)
        is_seen = ending.change.a or ending.change.b
        words = f"{ending.words.title} {ending.difference()}" if is_seen else "none"
        rows.append([card, *cells, ending.cell(words)])
    headings = ("Without", *(first[key].words.title for key in keys), "Games without a winner")
    return DataTable([*map(TableColumn, headings)], rows, "grid")


def _largest_changes(cards: _CardMeasures) -> DataTable:
    """Returns the terminal's table, with each card's largest change."""
    largest = {card: _strongest(measures.values()) for card, measures in cards.items()}
    rows: list[TableRow] = [
        (card, it.words.title, it.range(), it.cell(it.verdict)) for card, it in largest.items()
    ]
    shown = max(_TERMINAL_CARDS, sum(it.change.is_clear for it in largest.values()))
    columns = [TableColumn("Without"), TableColumn("Largest change", is_text=True)]
    columns += [TableColumn("Its range"), TableColumn("", is_text=True)]
    return DataTable(columns, first_rows(rows, shown))


def _strongest(measures: Iterable[Measure]) -> Measure:
    return max(measures, key=lambda it: it.change.strength)
