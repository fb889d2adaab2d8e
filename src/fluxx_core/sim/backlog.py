"""The games still to be played. Batches are made on demand, so memory does not grow with them."""

from collections.abc import Iterator, Sequence

from fluxx_core.sim.plans import Batch, Plan
from fluxx_core.sim.tally import Tally

POLL_SECONDS = 0.2  # not every end wakes those who wait for it


class Backlog:
    def __init__(self, plans: Sequence[Plan], size: int) -> None:
        self._plans = plans
        self._new = (
            Batch(place, range(start, min(plan.games, start + size)))
            for place, plan in enumerate(plans)
            for start in range(0, plan.games, size)
        )
        self._again: list[Batch] = []
        self._lost_once: set[tuple[int, int]] = set()

    def take(self) -> Batch | None:
        return self._again.pop() if self._again else next(self._new, None)

    def put_back(self, batch: Batch) -> None:
        self._again.append(batch)

    def lose(self, batch: Batch, cause: str) -> list[Tally]:
        """A lost batch is tried once more, game by game. A game that is lost again has failed."""
        if (batch.plan, batch.games[0]) in self._lost_once:
            return [self._failed(batch, f"this game was lost twice on a worker: {cause}")]
        for number in batch.games:
            self._lost_once.add((batch.plan, number))
            self._again.append(Batch(batch.plan, range(number, number + 1)))
        return []

    def abandon(self, cause: str) -> Iterator[Tally]:
        return (self._failed(batch, cause) for batch in iter(self.take, None))

    def _failed(self, batch: Batch, error: str) -> Tally:
        tally = Tally(batch.plan)
        for number in batch.games:
            tally.fail(self._plans[batch.plan], number, error, [])
        return tally
