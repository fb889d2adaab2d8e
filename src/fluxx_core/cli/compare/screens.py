"""A comparison on a terminal."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from fluxx_core.cli.colours import plain
from fluxx_core.cli.compare.measures import PROMISE, Measure
from fluxx_core.cli.compare.pairs import Pair
from fluxx_core.cli.compare.rankings import Ranking, strongest
from fluxx_core.cli.reports.failures import print_failures
from fluxx_core.cli.reports.terminal import Row, name_of, table

_COLOURS = {"changed": "dark_orange", "unclear": "", "same": "green"}
_GOALS, _CARDS = 5, 10  # rows, unless more have changed


def print_pair(pair: Pair, console: Console) -> None:
    def row(name: Text, it: Measure) -> Row:
        return name, it.figure(it.change.a), it.figure(it.change.b), it.range(), _verdict(it)

    _print_answer(pair, console)
    goals = pair.goals()
    shown = max(_GOALS, sum(it.change.is_clear for _, it in goals))
    figures = table(
        ("", "A", "B", "Range of change", ""),
        [row(plain(it.words.title), it) for it in pair.measures()],
        words=(0, 4),
    )
    if goals:
        figures.add_row()
        figures.add_row(Text("Share of wins", "bold"))
    for card, it in goals[:shown]:
        figures.add_row(*row(name_of(card), it))
    _print_figures(pair, figures, len(goals) - shown, console)


def print_ranking(ranking: Ranking, console: Console) -> None:
    _print_answer(ranking, console)
    cards = [(card, strongest(measures)) for card, measures in ranking.rows()]
    shown = max(_CARDS, sum(it.change.is_clear for _, it in cards))
    rows = [(name_of(card), it.words.title, it.range(), _verdict(it)) for card, it in cards[:shown]]
    figures = table(("Without", "Largest change", "Its range", ""), rows, words=(0, 1, 3))
    _print_figures(ranking, figures, len(cards) - shown, console)


def _print_answer(answer: Pair | Ranking, console: Console) -> None:
    console.print(plain(answer.title, "bold"))
    for line in answer.setting():
        console.print(plain(line))
    for kind, heading, lines in answer.findings().sections():
        points = Table.grid()
        for line in lines:
            points.add_row("  - ", plain(line))
        console.print()
        console.print(Text(heading, f"bold {_COLOURS[kind]}"))
        console.print(points)


def _print_figures(answer: Pair | Ranking, figures: Table, hidden: int, console: Console) -> None:
    if hidden > 0:
        figures.add_row(Text(f"{hidden} more in --html", "dim"))
    console.print(figures)
    advice, flags = answer.advice()
    if advice:
        console.print(plain(advice))
    if flags:
        console.print("   ", plain(flags, "bold"), soft_wrap=True)  # on one line, to be copied
    console.print(plain(PROMISE, "dim"))
    failures = answer.failures()
    print_failures([line for line, _ in failures], [it for _, it in failures], console)


def _verdict(it: Measure) -> Text:
    return Text(it.verdict, f"bold {_COLOURS['changed']}" if it.change.is_clear else "dim")
