"""The designs of experiments: which versions of a deck play how many games."""

import math
from collections.abc import Iterable
from concurrent.futures import Executor
from typing import NamedTuple, SupportsIndex

from fluxx_core.packs import Deck
from fluxx_core.sim.differences import (
    ComparisonFigures,
    VersionGames,
    comparison_figures,
    strength_of,
)
from fluxx_core.sim.plans import (
    SKILL_SHARE,
    Plan,
    against_random,
    derived_seed,
)
from fluxx_core.sim.screening import games_for_leaders, screened_cards, screening_plan
from fluxx_core.sim.simulation import ProgressCallback, require_function, run_plans

GAMES = 2_000  # for each of two versions; a few cards that are left out share the same total
_SKILL_SHARE_OF_LEADERS = 0.15
_MOST_UNSCREENED = 12  # cards that each get games of their own by default


class Runner:
    """Plays the stages of one experiment, and counts their games together for `progress`.

    No two plans share a seed, because the intervals assume independent games.
    """

    def __init__(
        self,
        workers: SupportsIndex | None,
        executor: Executor | None,
        progress: ProgressCallback | None,
    ) -> None:
        require_function("progress", progress)
        self._workers, self._executor, self._progress = workers, executor, progress
        self._done = 0

    def play(self, versions: list[tuple[str, Plan]], skill_share: float) -> list[VersionGames]:
        """Plays each named version among the bots, and that share as many against random play."""
        plans = [
            each._replace(seed=derived_seed(plan.seed, name, plan.left_out, kind))
            for name, plan in versions
            for kind, each in (("bots", plan), ("random", against_random(plan, skill_share)))
        ]
        tallies = run_plans(plans, self._workers, self._executor, self._tell)
        self._done += sum(tally.games for tally in tallies)
        return list(map(VersionGames, plans[::2], tallies[::2], tallies[1::2]))

    def _tell(self, done: int) -> None:
        if self._progress:
            self._progress(self._done + done)


def compare_versions(plan: Plan, other: Deck, runner: Runner) -> ComparisonFigures:
    """Plays the plan with its own deck and with the other, and compares the two."""
    a, b = runner.play([("a", plan), ("b", plan._replace(deck=other))], SKILL_SHARE)
    return comparison_figures(a, b, plan.seed, 1, has_goals=True)


def games_in(plan: Plan, skill_share: float = SKILL_SHARE) -> int:
    """Returns how many games a version plays, with those against random play."""
    return plan.games + against_random(plan, skill_share).games


class EachAlone(NamedTuple):
    """An ablation in which each of n cards gets the plan's games, and the whole deck √n times."""

    plan: Plan
    ids: list[str]

    @property
    def games(self) -> int:
        return games_in(self._whole()) + len(self.ids) * games_in(self.plan)

    def run(self, runner: Runner) -> dict[str, ComparisonFigures]:
        versions = [("b", self.plan._replace(left_out=id)) for id in self.ids]
        whole, *others = runner.play([("a", self._whole()), *versions], SKILL_SHARE)
        return _compared_with(whole, others, self.plan.seed, len(others))

    def _whole(self) -> Plan:
        """Returns the plan of the control, by Dunnett's square-root rule."""
        return self.plan._replace(games=round(self.plan.games * math.sqrt(len(self.ids))))


class ScreenThenConfirm(NamedTuple):
    """An ablation in which one pool of games picks the leaders, which then get games alone.

    The sizes fit a minute of one core. `python -m tools.calibrate ranking` tells what they find.
    """

    plan: Plan
    ids: list[str]
    whole_games: int = 1_500
    pool_games: int = 2_000
    leaders: int = 8
    leader_games: int = 300
    finalists: int = 4  # the leaders that play a second round
    finalist_games: int = 450

    @property
    def games(self) -> int:
        """About how many it plays."""
        alone = self.leaders * self.leader_games + self.finalists * self.finalist_games
        pool = games_in(self.plan._replace(games=self.pool_games))
        return pool + games_in(
            self.plan._replace(games=self.whole_games + alone), _SKILL_SHARE_OF_LEADERS
        )

    def run(self, runner: Runner) -> dict[str, ComparisonFigures]:
        plan = self.plan
        whole_plan = plan._replace(games=self.whole_games)
        [whole] = runner.play([("a", whole_plan)], _SKILL_SHARE_OF_LEADERS)
        pool_plan = screening_plan(plan._replace(games=self.pool_games), self.ids, whole.tally)
        [pool] = runner.play([("screen", pool_plan)], SKILL_SHARE)
        cards = screened_cards(pool)
        shares = games_for_leaders(cards, self.leaders, self.leader_games)
        results = self.confirm(whole, shares, runner)
        return results | {it.id: it.figures(plan.seed) for it in cards if it.id not in results}

    def confirm(
        self, whole: VersionGames, shares: dict[str, int], runner: Runner
    ) -> dict[str, ComparisonFigures]:
        """Leaves each leader out for its share of games. Those nearest to a change then play on."""
        seed, comparisons = self.plan.seed, 2 * len(shares)  # as if all played both rounds
        first = self._round("b", shares, runner)
        results = _compared_with(whole, first.values(), seed, comparisons)
        ranked = sorted(results, key=lambda id: strength_of(results[id]), reverse=True)
        undecided = [id for id in ranked if not strength_of(results[id])[0]]
        finalists = dict.fromkeys(undecided[: self.finalists], self.finalist_games)
        second = self._round("b again", finalists, runner) if finalists else {}
        both = [first[id].joined(second[id]) for id in finalists]
        return results | _compared_with(whole, both, seed, comparisons)

    def _round(self, name: str, shares: dict[str, int], runner: Runner) -> dict[str, VersionGames]:
        versions = [(name, self.plan._replace(left_out=id, games=n)) for id, n in shares.items()]
        return dict(zip(shares, runner.play(versions, _SKILL_SHARE_OF_LEADERS), strict=True))


def design_for(plan: Plan, ids: list[str], chooses_games: bool) -> EachAlone | ScreenThenConfirm:
    """Returns the way to leave those cards out. Unless it `chooses_games`, the plan's hold."""
    if not chooses_games:
        return EachAlone(plan, ids)
    if len(ids) > _MOST_UNSCREENED:
        return ScreenThenConfirm(plan, ids)
    share = 2 * GAMES / (len(ids) + math.sqrt(len(ids)))
    return EachAlone(plan._replace(games=int(round(share, -1))), ids)


def _compared_with(
    whole: VersionGames, others: Iterable[VersionGames], seed: int, comparisons: int
) -> dict[str, ComparisonFigures]:
    return {
        it.plan.left_out or "": comparison_figures(whole, it, seed, comparisons, has_goals=False)
        for it in others
    }
