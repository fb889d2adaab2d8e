"""The figures of a comparison, worked out from the tallies of two versions of a deck."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from fluxx_core.sim.figures import Lengths, as_json, lengths_of, outcomes_of
from fluxx_core.sim.intervals import Mean, MeasuredChange, Proportion, change_of
from fluxx_core.sim.plans import Plan
from fluxx_core.sim.tally import Tally

ENDINGS = ("loop", "stalemate", "capped", "lost")  # of games without a winner

# Bonferroni's rule. Five questions (length, first seat, skill, endings, goals) have this chance
# each that any of their intervals misses, so all intervals of a run hold together 19 times in 20.
_RISK = 0.01
# Leaving cards out asks nothing about goals, and most about length. These are multiples of `_RISK`.
_LENGTH_IN_A_RANKING, _OTHERS_IN_A_RANKING = 3, 2 / 3
# What is too small to matter: a part of A's length, and differences of shares.
_NEGLIGIBLE_LENGTH, _NEGLIGIBLE_WINS, _NEGLIGIBLE_ENDING, _NEGLIGIBLE_GOAL = 0.1, 0.05, 0.02, 0.05
_NEGLIGIBLE_PART = 0.25  # of an ending or a goal that is common, if that is more


class VersionGames(NamedTuple):
    """The games that one version of the deck played."""

    plan: Plan
    tally: Tally
    against_random: Tally  # empty if the first bot is random itself

    def joined(self, more: "VersionGames") -> "VersionGames":
        """Returns these games together with more of the same version."""
        plan = self.plan._replace(games=self.plan.games + more.plan.games)
        both = VersionGames(plan, Tally(self.tally.plan), Tally(self.against_random.plan))
        for each in (self, more):
            both.tally.add(each.tally)
            both.against_random.add(each.against_random)
        return both

    def length(self) -> Mean | None:
        """Returns the mean length without capped games, of which a few would outweigh the rest."""
        return Mean.of(self.tally.of("turns to the end"))

    def share_of_wins(self, topic: str, key: str) -> Proportion | None:
        """Returns the tally's count for that topic and key, as a share of the games won."""
        return Proportion.of(self.tally.counts[topic, key], self.tally.counts["outcome", "won"])

    def skill(self) -> Proportion | None:
        """Returns the first bot's share of the wins against random play."""
        counts = self.against_random.counts
        return Proportion.of(counts["bot wins", self.plan.bots[0].name], counts["outcome", "won"])

    def ending(self, kind: str) -> Proportion | None:
        """Returns the share of games with that outcome, among those that did not fail."""
        counts = self.tally.counts
        return Proportion.of(
            counts["outcome", kind], self.tally.games - counts["outcome", "failed"]
        )


@dataclass(frozen=True, slots=True)
class VersionFigures:
    """The figures of one side of a comparison."""

    deck: str
    games: int
    games_against_random: int
    outcomes: dict[str, int]
    lengths: Lengths
    failures: list[dict[str, Any]]


@dataclass(frozen=True, slots=True)
class ComparisonFigures:
    """The data of a `Comparison`. docs/simulating.md describes each field."""

    a: VersionFigures
    b: VersionFigures
    bots: list[str]
    seed: int
    max_turns: int
    changes: dict[str, MeasuredChange]
    goals: dict[str, MeasuredChange]
    is_screened: bool  # the figures are from a screen's pool of games, and have no ranges

    def to_dict(self) -> dict[str, Any]:
        """Returns the figures as plain JSON data."""
        return as_json(self)


def strength_of(figures: ComparisonFigures) -> tuple[float, float]:
    """Returns the `strength` of the largest change. Its first part is 0 unless that is clear."""
    return max(change.strength for change in figures.changes.values())


def comparison_figures(
    a: VersionGames, b: VersionGames, seed: int, comparisons: int, has_goals: bool
) -> ComparisonFigures:
    """Compares two versions. `comparisons` is how many the run makes, which share the risk."""

    def change(
        shares: list[Proportion | None], negligible: float, siblings: int = 1
    ) -> MeasuredChange:
        return change_of(shares[0], shares[1], risk / siblings, negligible, games)

    def change_of_part(
        shares: list[Proportion | None], negligible: float, siblings: int
    ) -> MeasuredChange:
        rarer = min(it.value if it else 0 for it in shares)
        return change(shares, max(negligible, round(_NEGLIGIBLE_PART * rarer, 3)), siblings)

    both, risk, games, length = (a, b), _RISK / comparisons, b.plan.games, a.length()
    turns = round(_NEGLIGIBLE_LENGTH * max(1, length.value if length else 0), 2)
    length_risk = risk if has_goals else risk * _LENGTH_IN_A_RANKING
    changes = {"length": change_of(length, b.length(), length_risk, turns, games)}
    risk = risk if has_goals else risk * _OTHERS_IN_A_RANKING
    firsts = [it.share_of_wins("seat wins", it.plan.players[0]) for it in both]
    changes["first_seat"] = change(firsts, _NEGLIGIBLE_WINS)
    if b.against_random.games:
        changes["skill"] = change([it.skill() for it in both], _NEGLIGIBLE_WINS)
    for kind in ENDINGS:
        changes[kind] = change_of_part(
            [it.ending(kind) for it in both], _NEGLIGIBLE_ENDING, len(ENDINGS)
        )
    goals = {}
    if has_goals:
        ids = sorted({id for it in both for id in _ways_to_win(it)})
        for id in ids:
            shares = [it.share_of_wins("wins with", id) for it in both]
            goals[id] = change_of_part(shares, _NEGLIGIBLE_GOAL, len(ids) + 1)
        shares = [it.share_of_wins("wins without", "goal") for it in both]
        changes["no_goal"] = change_of_part(shares, _NEGLIGIBLE_GOAL, len(ids) + 1)
    goals = dict(sorted(goals.items(), key=lambda pair: pair[1].strength, reverse=True))
    bots = [bot.name for bot in a.plan.bots]
    return ComparisonFigures(
        _version(a), _version(b), bots, seed, a.plan.max_turns, changes, goals, False
    )


def figures_of_a_screen(
    present: VersionGames, absent: VersionGames, seed: int
) -> ComparisonFigures:
    """Compares the games of a pool with and without one card. That gives no verdict."""
    figures = comparison_figures(present, absent, seed, 1, has_goals=False)
    rough = {
        key: replace(change, verdict="unclear", low=None, high=None, games_needed=None)
        for key, change in figures.changes.items()
    }
    return replace(figures, changes=rough, is_screened=True)


def _ways_to_win(played: VersionGames) -> list[str]:
    """Returns the ids of the version's goals, and of the other cards that won a game."""
    goals = [id for id, card in played.plan.deck.cards.items() if card.type == "goal"]
    return [*goals, *played.tally.of("wins with")]


def _version(played: VersionGames) -> VersionFigures:
    plan, tally, against_random = played
    return VersionFigures(
        deck=plan.deck.id,
        games=tally.games,
        games_against_random=against_random.games,
        outcomes=outcomes_of(tally),
        lengths=lengths_of(tally),
        failures=[*tally.failures, *against_random.failures],
    )
