"""The cache of query results. Each is kept until something that it read changes.

A cached result costs the same fuel as a new one, so that nothing but speed depends on the cache.
"""

from typing import Any, Final

from fluxx_core.engine import mypyc_attr
from fluxx_core.engine.model import topics
from fluxx_core.engine.model.fuel import BASE_BUDGET, Fuel
from fluxx_core.engine.model.topics import QUERIES, Query

# The rules make the same queries after every step, which no card could help. So a query has a
# budget of its own, and the game pays one part in this many of what it used.
_DISCOUNT: Final = 16
_MOST_SUBJECTS: Final = 32  # kept for one query, as they are searched one by one
_UNKNOWN: Final = object()


@mypyc_attr(free_list_len=1)
class CacheEntry:
    """One result in the linked list of a query's results, which clones share."""

    __slots__ = ("all_reads", "cost", "length", "older", "reads", "subject", "value")

    def __init__(
        self, subject: object, value: Any, reads: int, cost: int, older: "CacheEntry | None"
    ) -> None:
        self.subject = subject
        self.value = value
        self.reads = reads  # a bit mask of the topics that the value depends on
        self.cost = cost  # in fuel
        self.older = older
        self.length: int = 1 if older is None else older.length + 1
        self.all_reads: int = reads if older is None else reads | older.all_reads


class Cache:
    """The results of one game's queries, and what the query under way has read so far."""

    def __init__(
        self, fuel: Fuel, is_on: bool, results: list[CacheEntry | None] | None = None
    ) -> None:
        self._fuel: Final = fuel
        self._is_on: Final = is_on
        self._results: list[CacheEntry | None] = results or [None] * len(QUERIES)
        self._shares_results = False  # whether a copy may hold that list too
        self._all_reads = topics.NOTHING
        self.changed = topics.NOTHING  # since the last query; a step makes many edits in a row
        # While a query is evaluated: what it has read, and the results of those that it made.
        self._is_working = False
        self.reading = topics.NOTHING
        self._nested_results: dict[tuple[object, ...], Any] | None = None

    def copy(self, fuel: Fuel) -> "Cache":
        twin = Cache(fuel, self._is_on, self._results)
        twin._shares_results = self._shares_results = True
        twin._all_reads = self._all_reads
        twin.changed = self.changed
        twin._is_working = self._is_working
        return twin

    def result(self, query: Query, state: object, subject: object) -> Any:
        if self.changed:
            self._drop_stale_results()
        if self._is_working:
            return self._nested(query, state, subject)
        entry = self._results[query.number]
        while entry is not None and entry.subject is not subject:
            entry = entry.older
        if entry is None:
            entry = self._evaluate(query, state, subject)
        if entry.cost >= _DISCOUNT:
            self._fuel.spend(entry.cost // _DISCOUNT)
        return entry.value

    def cached(self, query: Query, subject: object) -> Any:
        if self.changed:
            self._drop_stale_results()
        entry = self._results[query.number]
        while entry is not None and entry.subject is not subject:
            entry = entry.older
        return None if entry is None else entry.value

    def copy_results(self, query: Query, twin: "Cache") -> None:
        self._drop_stale_results()
        twin._drop_stale_results()
        self._all_reads |= twin._all_reads
        self._results_to_edit()[query.number] = twin._results[query.number]

    def _drop_stale_results(self) -> None:
        """Drops all results of each query that has read one of the changed topics."""
        changed, self.changed = self.changed, topics.NOTHING
        self._nested_results = None  # a hypothetical clone changes in the middle of a query
        if changed & self._all_reads:
            self._all_reads = topics.NOTHING
            results = self._results_to_edit()
            for slot in range(len(results)):
                entry = results[slot]
                if entry is not None:
                    if entry.all_reads & changed:
                        results[slot] = None
                    else:
                        self._all_reads |= entry.all_reads

    def _results_to_edit(self) -> list[CacheEntry | None]:
        if self._shares_results:
            self._results, self._shares_results = self._results.copy(), False
        return self._results

    def _evaluate(self, query: Query, state: object, subject: object) -> CacheEntry:
        fuel = self._fuel
        left, granted, base = fuel.left, fuel.granted, fuel.base
        fuel.left = fuel.granted = fuel.base = BASE_BUDGET
        fuel.is_for_a_query = True
        self._is_working, self.reading = True, query.reads
        try:
            value = query.work_out(state, subject)
            cost = fuel.granted - fuel.left
        finally:
            fuel.left, fuel.granted, fuel.base, fuel.is_for_a_query = left, granted, base, False
            self._is_working, self._nested_results = False, None
        older = self._results[query.number]
        if older is not None and older.length >= _MOST_SUBJECTS:
            older = None
        entry = CacheEntry(subject, value, self.reading, cost, older)
        if self._is_on:
            self._results_to_edit()[query.number] = entry
            self._all_reads |= entry.reads
        return entry

    def _nested(self, query: Query, state: object, subject: object) -> Any:
        """Returns a query's result for another query, which pays for it once, cached or not."""
        if self._nested_results is None:
            self._nested_results = {}
        parts, key = self._nested_results, (query, subject)
        value = parts.get(key, _UNKNOWN)
        if value is _UNKNOWN:
            self.reading |= query.reads
            value = parts[key] = query.work_out(state, subject)
        return value
