"""What the terminal's tables and the page both say."""

from fluxx_core.cli.arguments import counted
from fluxx_core.packs import Card, Deck
from fluxx_core.sim.report import CardFigures, Rate, Report

CAUTION = (
    "A card that goes with winning need not cause it: players who are ahead often play more. "
    "To see what a card causes, use `fluxx compare DECK --leave-out`."
)
NO_GOAL = "No goal, as by elimination"
UNPLAYED = "Creepers, and cards that nobody played"
UNPLAYED_HEADINGS = ("Held", "Acted", "Blocked", "Its holder's win rate")
UNPLAYED_KEY = (
    "Held: how many players had it. Acted: how often its power or trigger ran. "
    "Blocked: in how many games it barred a player who met a goal."
)


def setting(report: Report) -> str:
    games, bots = counted(report.games, "game"), ", ".join(report.bots)
    return f"{games} of {len(report.seats)} players ({bots}), seed {report.seed}."


def outcomes(report: Report) -> str:
    names = {"capped": f"capped at {report.max_turns:,} turns"}
    shown = [(kind, n) for kind, n in report.outcomes.items() if n or kind == "capped"]
    return ", ".join(f"{n:,} {names.get(kind, kind)}" for kind, n in shown) + "."


def lengths(report: Report) -> str:
    turns = report.lengths
    return (
        f"Median {turns.median} turns, mean {turns.mean:.1f}; nine in ten end within "
        f"{turns.ninetieth_percentile}. Shortest {turns.shortest}, longest {turns.longest}."
    )


def interval(rate: Rate) -> str:
    return f"{rate.rate:.1%} ({rate.low:.1%} to {rate.high:.1%})" if rate.games else ""


def win_rates(report: Report) -> dict[str, Rate]:
    seats = {f"Seat {number}": rate for number, rate in enumerate(report.seats, 1)}
    return seats | {f"Bot {name}": rate for name, rate in report.bots.items()}


def never_won(report: Report, deck: Deck) -> str:
    names = ", ".join(deck.cards[id].name for id in report.goals_that_never_won)
    return f"Goals that never won: {names or 'none'}."


def ways_to_win(report: Report, deck: Deck) -> list[tuple[Card | None, int]]:
    """The commonest first. None stands for no goal."""
    ways: list[tuple[Card | None, int]] = [
        (deck.cards[id], wins) for id, wins in report.wins_by_goal.items()
    ]
    if report.wins_without_goal:
        ways.append((None, report.wins_without_goal))
    return sorted(ways, key=lambda way: -way[1])


def ranked_cards(report: Report) -> list[tuple[str, CardFigures]]:
    played = [(id, card) for id, card in report.cards.items() if card.plays]
    return sorted(played, key=lambda pair: -pair[1].when_played.rate)


def unplayed_cards(report: Report, deck: Deck) -> list[tuple[Card, Rate, tuple[str, ...]]]:
    """Each with its holders' win rate, and its figures for `UNPLAYED_HEADINGS`."""
    rows = []
    for id, card in deck.cards.items():
        figures = report.cards.get(id)  # which a card that is always in force has not
        uses, blocks = report.uses_by_card.get(id, 0), report.blocks_by_card.get(id, 0)
        if card.type == "creeper" or (not figures.plays if figures else uses or blocks):
            held = figures.when_held if figures else Rate.of(0, 0)
            cells = (f"{held.games:,}", f"{uses:,}", f"{blocks:,}", interval(held))
            rows.append((card, held, cells))
    return sorted(rows, key=lambda row: (row[0].type != "creeper", -row[1].games))
