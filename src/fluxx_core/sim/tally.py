"""The counts of some games of one plan. They add up in any order, so workers cannot matter."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from fluxx_core.sim.plans import Plan
from fluxx_core.sim.records import Record, record_of_failure

Counts = Counter[tuple[str, Any]]

KEPT_FAILURES = 20


@dataclass
class Tally:
    plan: int  # its place among the plans of the run
    counts: Counts = field(default_factory=Counter)
    failures: list[dict[str, Any]] = field(default_factory=list)  # the earliest few
    records: list[Record] = field(default_factory=list)  # of one batch: a sum has none

    @property
    def games(self) -> int:
        return sum(self.of("outcome").values())

    def add(self, other: "Tally") -> None:
        self.counts.update(other.counts)
        self.failures += other.failures
        self._trim()

    def fail(
        self, plan: Plan, number: int, error: str, history: list[str], traceback: str = ""
    ) -> None:
        self.counts["outcome", "failed"] += 1
        failure = {"game": number, "seed": plan.seed_of(number), "players": plan.players}
        self.failures.append(failure | {"error": error, "history": history, "traceback": traceback})
        self._trim()
        if plan.keeps_records:
            self.records.append(record_of_failure(plan, number, error, history))

    def of(self, topic: str) -> dict[Any, int]:
        return {key: count for (its, key), count in self.counts.items() if its == topic}

    def _trim(self) -> None:
        self.failures.sort(key=lambda failure: failure["game"])
        del self.failures[KEPT_FAILURES:]


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
