"""What workers send back: counts of what happened, and a record of each game.

Counts add up in any order, so a result does not depend on how the games were shared out.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from fluxx_core.engine.model.records import Outcome
from fluxx_core.sim.plans import Plan

Counts = Counter[tuple[str, Any]]  # by topic and key, such as ("plays", "milk")

KEPT_FAILURES = 20

GameRecord = dict[str, Any]


@dataclass
class Tally:
    """The counts and failures of some games of one plan."""

    plan: int  # its place among the plans of the run
    counts: Counts = field(default_factory=Counter)
    failures: list[dict[str, Any]] = field(default_factory=list)  # the earliest few
    records: list[GameRecord] = field(default_factory=list)  # of one batch; `add` drops them
    without: dict[str, Counts] = field(default_factory=dict)  # by screened card: games lacking it

    @property
    def games(self) -> int:
        return sum(self.of("outcome").values())

    def add(self, other: "Tally") -> None:
        self.counts.update(other.counts)
        for id, counts in other.without.items():
            self.without.setdefault(id, Counts()).update(counts)
        self.failures += other.failures
        self._trim()

    def count(self, plan: Plan, number: int, counts: Counts) -> None:
        """Adds the counts of the game of that number."""
        self.counts.update(counts)
        for id in plan.absent_from(number):
            self.without.setdefault(id, Counts()).update(counts)

    def fail(
        self, plan: Plan, number: int, error: str, history: list[str], traceback: str = ""
    ) -> None:
        """Counts the game of that number as failed."""
        self.count(plan, number, Counts({("outcome", "failed"): 1}))
        failure = {"game": number, "seed": plan.seed_of(number), "players": plan.players}
        if plan.screened:
            failure["left_out"] = plan.absent_from(number)
        self.failures.append(failure | {"error": error, "history": history, "traceback": traceback})
        self._trim()
        if plan.keeps_records:
            self.records.append(record_of_failure(plan, number, error, history))

    def of(self, topic: str) -> dict[Any, int]:
        """Returns the counts of one topic, by key."""
        return {key: count for (its, key), count in self.counts.items() if its == topic}

    def _trim(self) -> None:
        self.failures.sort(key=lambda failure: failure["game"])
        del self.failures[KEPT_FAILURES:]


def describe_error(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def record_of(
    plan: Plan,
    number: int,
    outcome: Outcome,
    turns: int | None,
    plays: list[tuple[str, str]],  # card and player
    history: list[str],
) -> GameRecord:
    """Returns the record of one game. docs/simulating.md describes its fields."""
    seats = [
        {
            "player": player,
            "bot": bot.name,
            "won": player in outcome.winners,
            "played": [id for id, by in plays if by == player],
        }
        for player, bot in plan.seating(number).items()
    ]
    return {
        "game": number,
        "seed": plan.seed_of(number),
        "outcome": outcome.kind,
        "turns": turns,
        "ended_by": list(outcome.cards),
        "error": None,
        "seats": seats,
        "history": history,
    }


def record_of_failure(plan: Plan, number: int, error: str, history: list[str]) -> GameRecord:
    return record_of(plan, number, Outcome("failed"), None, [], history) | {"error": error}


class RecordSorter:
    """Passes records to a callback in the order of their games, whichever arrives first."""

    def __init__(self, callback: Callable[[GameRecord], object]) -> None:
        self._callback = callback
        self._early: dict[int, GameRecord] = {}
        self._next = 0

    def __call__(self, records: Iterable[GameRecord]) -> None:
        self._early.update((record["game"], record) for record in records)
        while self._next in self._early:
            self._callback(self._early.pop(self._next))
            self._next += 1
