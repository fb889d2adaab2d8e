"""Screening many cards in one pool of games, to find the few that deserve games of their own.

Each game lacks a random third of the cards, so it tells a little about every one. That measures a
card in a smaller deck, and the cards that come out best are partly lucky. So a screen only picks
the leaders: what is reported of them comes from new games.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from fluxx_core.sim.differences import ENDINGS, ComparisonFigures, VersionGames, figures_of_a_screen
from fluxx_core.sim.figures import lengths_of
from fluxx_core.sim.intervals import FEWEST_GAMES, Proportion
from fluxx_core.sim.plans import Plan
from fluxx_core.sim.tally import Counts, Tally

_SHARE_LEFT_OUT = 1 / 3  # of the deck's cards
_LONGEST = 4  # times the 90th percentile of the whole deck's games
_CLEAR_SCORE = 12  # above it, a card needs fewer games the higher it scores
_LEAST_VARIANCE = 1e-4  # of a logarithm, for a deck whose games are all of one length
_FEWEST_SHARE = 0.2  # of a leader's usual games


class ScreenedCard(NamedTuple):
    """What the pool shows of one card."""

    id: str
    score: float  # its largest change in any measure, in standard errors
    present: VersionGames
    absent: VersionGames

    def figures(self, seed: int) -> ComparisonFigures:
        return figures_of_a_screen(self.present, self.absent, seed)


def screening_plan(plan: Plan, ids: list[str], whole: Tally) -> Plan:
    """Returns the plan of the pool. `whole` has games of the whole deck.

    A smaller deck often cannot be won, so its games are capped once they are far longer than those.
    """
    usual = lengths_of(whole).ninetieth_percentile or plan.max_turns
    return plan._replace(
        screened=tuple(ids),
        absent_share=min(0.5, _SHARE_LEFT_OUT * len(plan.deck.cards) / len(ids)),
        max_turns=min(plan.max_turns, _LONGEST * usual),
    )


def screened_cards(pool: VersionGames) -> list[ScreenedCard]:
    """Returns what the pool shows of each card, the highest score first."""
    cards = []
    for id in pool.plan.screened:
        parts = _split(pool.tally, id), _split(pool.against_random, id)
        present, absent = (VersionGames(pool.plan, *each) for each in zip(*parts, strict=True))
        cards.append(ScreenedCard(id, _score(present, absent), present, absent))
    return sorted(cards, key=lambda card: card.score, reverse=True)


def games_for_leaders(cards: list[ScreenedCard], leaders: int, games: int) -> dict[str, int]:
    """Shares out the games of that many leaders, by id. Drastic cards leave room for more."""
    shares, left = {}, leaders * games
    for card in cards:
        share = max(_FEWEST_SHARE, (_CLEAR_SCORE / max(card.score, _CLEAR_SCORE)) ** 2)
        if (wanted := math.ceil(share * games)) > left:
            break
        shares[card.id], left = wanted, left - wanted
    return shares


def _split(tally: Tally, id: str) -> tuple[Tally, Tally]:
    """Returns the games that had the card, and those that lacked it."""
    absent = Tally(tally.plan, tally.without.get(id, Counts()))
    present = Tally(tally.plan, tally.counts - absent.counts)
    for failure in tally.failures:
        (absent if id in failure["left_out"] else present).failures.append(failure)
    return present, absent


def _score(present: VersionGames, absent: VersionGames) -> float:
    shares = (_shares_of(present), _shares_of(absent))
    scores = [_score_of_shares(a, b) for a, b in zip(*shares, strict=True) if a and b]
    return max([_score_of_lengths(present, absent), *scores])


def _shares_of(games: VersionGames) -> list[Proportion | None]:
    first_seat = games.share_of_wins("seat wins", games.plan.players[0])
    return [first_seat, games.skill(), *map(games.ending, ENDINGS)]


def _score_of_shares(a: Proportion, b: Proportion) -> float:
    """Returns the z of the test of two proportions, with a correction for continuity."""
    pooled = (a.value * a.games + b.value * b.games) / (a.games + b.games)
    weight = 1 / a.games + 1 / b.games
    error = math.sqrt(max(0.0, pooled * (1 - pooled) * weight))
    return max(0.0, abs(b.value - a.value) - weight / 2) / error if error else 0.0


def _score_of_lengths(present: VersionGames, absent: VersionGames) -> float:
    """Returns the z of the lengths' logarithms, which a few very long games cannot sway.

    Games against random play count too. Each kind gives a difference, weighted by its precision.
    """
    total = precision = 0.0
    for a, b in ((present.tally, absent.tally), (present.against_random, absent.against_random)):
        lengths = a.of("turns"), b.of("turns")
        if min(sum(each.values()) for each in lengths) >= FEWEST_GAMES:
            (one, its_variance), (other, others_variance) = map(_mean_log, lengths)
            weight = 1 / (its_variance + others_variance)
            total, precision = total + weight * (other - one), precision + weight
    return abs(total) / math.sqrt(precision) if precision else 0.0


def _mean_log(games_by_turns: Mapping[int, int]) -> tuple[float, float]:
    """Returns the mean logarithm of the lengths, and the variance of that mean."""
    logs = [(math.log1p(turns), count) for turns, count in sorted(games_by_turns.items())]
    games = sum(games_by_turns.values())
    mean = sum(log * count for log, count in logs) / games
    variance = sum((log - mean) ** 2 * count for log, count in logs) / (games - 1)
    return mean, max(variance, _LEAST_VARIANCE) / games
