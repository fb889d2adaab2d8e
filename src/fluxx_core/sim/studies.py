"""The games that compare a deck with other versions of it."""

import math
from collections.abc import Iterable
from concurrent.futures import Executor
from typing import NamedTuple, SupportsIndex

from fluxx_core.sim.comparison import Comparison, Played, comparison_of
from fluxx_core.sim.lineup import Bots, is_random
from fluxx_core.sim.omissions import cards_called
from fluxx_core.sim.plans import Entrant, Plan, derived_seed
from fluxx_core.sim.running import Progress, run
from fluxx_core.sim.simulation import MAX_TURNS, DeckSource, loaded, plan_of

GAMES = 2_000  # of each of two versions; a longer list of versions shares out as many in all
_FEWEST_GAMES = 50


def compare(
    a: DeckSource,
    b: DeckSource,
    *,
    players: SupportsIndex | None = None,
    bots: Bots = "greedy",
    games: SupportsIndex = GAMES,
    seed: SupportsIndex = 0,
    workers: SupportsIndex | None = None,
    executor: Executor | None = None,
    max_turns: SupportsIndex = MAX_TURNS,
    progress: Progress | None = None,
) -> Comparison:
    """What changes from one version of a deck to another. The arguments are as for `simulate`.

    Each version plays `games`, and half as many again of the first bot against random play.
    """
    study = Study.of_versions(plan_of(a, players, bots, games, seed, max_turns), b)
    return study.run(workers, executor, progress)[0]


def rank_cards(
    deck: DeckSource,
    cards: str | Iterable[str] | None = None,
    *,
    players: SupportsIndex | None = None,
    bots: Bots = "greedy",
    games: SupportsIndex | None = None,
    seed: SupportsIndex = 0,
    workers: SupportsIndex | None = None,
    executor: Executor | None = None,
    max_turns: SupportsIndex = MAX_TURNS,
    progress: Progress | None = None,
) -> dict[str, Comparison]:
    """By id, what leaving each card out changes, the largest change first.

    `cards` are ids, tags or types; by default, all cards. `games` is for each card.
    """
    deck = loaded(deck)
    ids = cards_called(deck, cards)
    games = games_for_each(ids) if games is None else games
    study = Study.of_cards(plan_of(deck, players, bots, games, seed, max_turns), ids)
    return ranked(ids, study.run(workers, executor, progress))


def games_for_each(ids: list[str]) -> int:
    share = 2 * GAMES / (len(ids) + math.sqrt(len(ids)))
    return max(_FEWEST_GAMES, int(round(share, -1)))


def ranked(ids: list[str], comparisons: list[Comparison]) -> dict[str, Comparison]:
    def strength(pair: tuple[str, Comparison]) -> tuple[float, float]:
        return max(change.strength for change in pair[1].changes.values())

    return dict(sorted(zip(ids, comparisons, strict=True), key=strength, reverse=True))


class Study(NamedTuple):
    """No two of its plans share a seed: the intervals take their games for independent."""

    base: Plan
    others: list[Plan]

    @classmethod
    def of_versions(cls, plan: Plan, other: DeckSource) -> "Study":
        return cls(plan, [plan._replace(deck=loaded(other))])

    @classmethod
    def of_cards(cls, plan: Plan, ids: list[str]) -> "Study":
        """All are compared with the whole deck, which is worth √n times the games (Dunnett)."""
        base = plan._replace(games=round(plan.games * math.sqrt(len(ids))))
        return cls(base, [plan._replace(left_out=id) for id in ids])

    @property
    def games(self) -> int:
        return sum(plan.games for plan in self.plans())

    def run(
        self, workers: SupportsIndex | None, executor: Executor | None, progress: Progress | None
    ) -> list[Comparison]:
        plans = self.plans()
        tallies = run(plans, workers, executor, progress)
        base, *others = map(Played, plans[::2], tallies[::2], tallies[1::2])
        return [
            comparison_of(base, it, self.base.seed, len(others), has_goals=not it.plan.left_out)
            for it in others
        ]

    def plans(self) -> list[Plan]:
        """For each version, the games among the bots and then those against random play."""
        plans = []
        for side, plan in [("a", self.base), *(("b", other) for other in self.others)]:
            for kind, each in (("bots", plan), ("random", _against_random(plan))):
                seed = derived_seed(plan.seed, side, plan.left_out, kind)
                plans.append(each._replace(seed=seed))
        return plans


def _against_random(plan: Plan) -> Plan:
    first, seats = plan.bots[0], len(plan.bots)
    chance = Entrant(f"not {first.name}", "random")  # a name that cannot be the first bot's
    rounds = 0 if is_random(first) else math.ceil(plan.games / 2 / seats)  # of one game a seat
    return plan._replace(bots=(first, *[chance] * (seats - 1)), games=rounds * seats)
