"""What the counts of two versions of a deck say about their difference."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from fluxx_core.sim.changes import Change, change_of
from fluxx_core.sim.intervals import Mean, Share
from fluxx_core.sim.plans import Plan
from fluxx_core.sim.report import Lengths, as_json, lengths_of, outcomes_of
from fluxx_core.sim.tally import Tally

ENDINGS = ("loop", "stalemate", "capped", "lost")

# Bonferroni's rule. Five questions (length, first seat, skill, endings, goals) have this chance
# each that any of their intervals misses, so all intervals of a run hold together 19 times in 20.
_RISK = 0.01
# What is too small to matter: a part of A's length, and differences of shares.
_NEGLIGIBLE_LENGTH, _NEGLIGIBLE_WINS, _NEGLIGIBLE_ENDING, _NEGLIGIBLE_GOAL = 0.1, 0.05, 0.02, 0.05
_NEGLIGIBLE_PART = 0.25  # of an ending or a goal that is common, if that is more


class Played(NamedTuple):
    """The games of one version."""

    plan: Plan
    tally: Tally
    against_random: Tally  # of no games, if the first bot is random itself

    def length(self) -> Mean | None:
        """Capped games are a measure of their own. Here a few would drown all the rest."""
        return Mean.of(self.tally.of("turns to the end"))

    def share_of_wins(self, topic: str, key: str) -> Share | None:
        return Share.of(self.tally.counts[topic, key], self.tally.counts["outcome", "won"])

    def skill(self) -> Share | None:
        counts = self.against_random.counts
        return Share.of(counts["bot wins", self.plan.bots[0].name], counts["outcome", "won"])

    def ending(self, kind: str) -> Share | None:
        counts = self.tally.counts
        return Share.of(counts["outcome", kind], self.tally.games - counts["outcome", "failed"])


@dataclass(frozen=True, slots=True)
class Version:
    deck: str
    games: int
    games_against_random: int
    outcomes: dict[str, int]
    lengths: Lengths
    failures: list[dict[str, Any]]


@dataclass(frozen=True, slots=True)
class Comparison:
    """docs/simulating.md describes each field."""

    a: Version
    b: Version
    bots: list[str]
    seed: int
    max_turns: int
    changes: dict[str, Change]
    goals: dict[str, Change]

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data."""
        return as_json(self)


def comparison_of(a: Played, b: Played, seed: int, among: int, has_goals: bool) -> Comparison:
    """`among` is how many comparisons the run makes."""

    def change(shares: list[Share | None], negligible: float, siblings: int = 1) -> Change:
        return change_of(shares[0], shares[1], risk / siblings, negligible, games)

    def change_of_part(shares: list[Share | None], negligible: float, siblings: int) -> Change:
        rarer = min(it.value if it else 0 for it in shares)
        return change(shares, max(negligible, round(_NEGLIGIBLE_PART * rarer, 3)), siblings)

    both, risk, games, length = (a, b), _RISK / among, b.plan.games, a.length()
    turns = round(_NEGLIGIBLE_LENGTH * max(1, length.value if length else 0), 2)
    changes = {"length": change_of(length, b.length(), risk, turns, games)}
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
    return Comparison(_version(a), _version(b), bots, seed, a.plan.max_turns, changes, goals)


def _ways_to_win(played: Played) -> list[str]:
    """Its goals, and the other cards that were seen to win."""
    goals = [id for id, card in played.plan.deck.cards.items() if card.type == "goal"]
    return [*goals, *played.tally.of("wins with")]


def _version(played: Played) -> Version:
    plan, tally, against_random = played
    return Version(
        deck=plan.deck.id,
        games=tally.games,
        games_against_random=against_random.games,
        outcomes=outcomes_of(tally),
        lengths=lengths_of(tally),
        failures=[*tally.failures, *against_random.failures],
    )
