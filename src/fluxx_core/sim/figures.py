"""The figures of a balance report, worked out from a tally."""

import json
import math
from bisect import bisect_left
from dataclasses import asdict, dataclass, fields
from itertools import accumulate
from typing import Any

from fluxx_core.engine.model.cards import FIXED_TYPES
from fluxx_core.sim.plans import Plan
from fluxx_core.sim.tally import Tally

OUTCOMES = ("won", "lost", "stalemate", "loop", "capped", "failed")
_Z = 1.959964  # for 95 %


@dataclass(frozen=True, slots=True)
class Rate:
    """Wins out of tries, with Wilson's 95 % interval."""

    wins: int
    games: int
    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, wins: int, games: int) -> "Rate":
        """Returns the rate and its interval for those counts."""
        if not games:
            return cls(0, 0, 0.0, 0.0, 1.0)
        middle = (wins + _Z**2 / 2) / (games + _Z**2)
        spread = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
        low, high = max(0.0, middle - spread), min(1.0, middle + spread)
        return cls(wins, games, round(wins / games, 4), round(low, 4), round(high, 4))


@dataclass(frozen=True, slots=True)
class CardFigures:
    """How often a card was played, and how often its players and holders won."""

    plays: int
    when_played: Rate  # of a player, in the games in which they played it
    when_held: Rate  # in the games in which it came to their hand or table


@dataclass(frozen=True, slots=True)
class Lengths:
    """The lengths of games, in turns."""

    mean: float
    shortest: int
    median: int
    ninetieth_percentile: int
    longest: int
    games_by_turns: dict[int, int]


@dataclass(frozen=True, slots=True)
class BalanceFigures:
    """The data of a `Report`. docs/simulating.md describes each field."""

    deck: str
    games: int
    seed: int
    max_turns: int
    outcomes: dict[str, int]
    lengths: Lengths
    seats: list[Rate]
    bots: dict[str, Rate]
    wins_by_goal: dict[str, int]
    goals_that_never_won: list[str]
    cards: dict[str, CardFigures]
    failures: list[dict[str, Any]]
    wins_without_goal: int
    uses_by_card: dict[str, int]
    blocks_by_card: dict[str, int]

    def to_dict(self) -> dict[str, Any]:
        """Returns the figures as plain JSON data."""
        return as_json(self)


def field_values(record: Any) -> dict[str, Any]:
    """Returns the public fields of a dataclass, by name."""
    names = [field.name for field in fields(record) if not field.name.startswith("_")]
    return {name: getattr(record, name) for name in names}


def as_json(record: object) -> dict[str, Any]:
    return dict(json.loads(json.dumps(field_values(record), default=asdict)))


def balance_figures(plan: Plan, tally: Tally) -> BalanceFigures:
    counts, cards = tally.counts, plan.deck.cards
    outcomes, games, wins = outcomes_of(tally), tally.games, _most_first(tally.of("wins with"))
    return BalanceFigures(
        deck=plan.deck.id,
        games=games,
        seed=plan.seed,
        max_turns=plan.max_turns,
        outcomes=outcomes,
        lengths=lengths_of(tally),
        seats=[
            Rate.of(counts["seat wins", seat], games - outcomes["failed"]) for seat in plan.players
        ],
        bots={
            name: Rate.of(counts["bot wins", name], counts["bot", name]) for name, _ in plan.bots
        },
        wins_by_goal=wins,
        goals_that_never_won=[
            id for id in sorted(cards) if cards[id].type == "goal" and id not in wins
        ],
        cards={
            id: CardFigures(
                counts["plays", id],
                Rate.of(counts["players who won", id], counts["players", id]),
                Rate.of(counts["holders who won", id], counts["holders", id]),
            )
            for id in sorted(cards)
            if cards[id].type not in (*FIXED_TYPES, "blank")
        },
        failures=tally.failures,
        wins_without_goal=counts["wins without", "goal"],
        uses_by_card=_most_first(tally.of("uses")),
        blocks_by_card=_most_first(tally.of("blocked")),
    )


def _most_first(counts: dict[str, int]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))


def outcomes_of(tally: Tally) -> dict[str, int]:
    return {kind: tally.counts["outcome", kind] for kind in OUTCOMES}


def lengths_of(tally: Tally) -> Lengths:
    games_by_turns = dict(sorted(tally.of("turns").items()))
    if not games_by_turns:
        return Lengths(0.0, 0, 0, 0, 0, {})
    turns, running = list(games_by_turns), list(accumulate(games_by_turns.values()))
    median, ninetieth = (turns[bisect_left(running, share * running[-1])] for share in (0.5, 0.9))
    mean = sum(length * games for length, games in games_by_turns.items()) / running[-1]
    return Lengths(round(mean, 2), turns[0], median, ninetieth, turns[-1], games_by_turns)
