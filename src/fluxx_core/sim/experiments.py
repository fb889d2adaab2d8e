"""`compare` and `rank_cards`: experiments that play several versions of a deck."""

from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import SupportsIndex

from fluxx_core.arguments import shown
from fluxx_core.errors import FluxxError
from fluxx_core.packs import Deck
from fluxx_core.packs.deck import ids_named
from fluxx_core.sim.designs import GAMES, Runner, compare_versions, design_for
from fluxx_core.sim.differences import ComparisonFigures, strength_of
from fluxx_core.sim.figures import field_values
from fluxx_core.sim.plans import (
    MAX_TURNS,
    Bots,
    DeckSource,
    as_deck,
    plan_of,
)
from fluxx_core.sim.reports.display import as_text, for_a_notebook
from fluxx_core.sim.reports.page import render_html
from fluxx_core.sim.reports.ranking import ranking_document
from fluxx_core.sim.reports.versions import DeckVersion, versions_document
from fluxx_core.sim.simulation import ProgressCallback


@dataclass(frozen=True, slots=True)
class Comparison(ComparisonFigures):
    """What differs between two versions of a deck, `a` and `b`.

    `changes` has a verdict for each measure, such as `length`, and `goals` one for each goal.
    `print` gives a summary, `to_dict` the data and `to_html` a page.
    """

    _a: DeckVersion = field(repr=False, compare=False)
    _b: DeckVersion = field(repr=False, compare=False)

    def to_html(self) -> str:
        """Returns the page that `fluxx compare A B --html` writes."""
        return render_html(versions_document(self, self._a, self._b))

    def __str__(self) -> str:
        return as_text(versions_document(self, self._a, self._b))

    def _repr_html_(self) -> str:
        return for_a_notebook(versions_document(self, self._a, self._b))


class Ranking(dict[str, Comparison]):
    """What leaving each card out of a deck changes, by the card's id, the largest change first."""

    def __init__(self, comparisons: dict[str, Comparison], deck: Deck) -> None:
        ids = sorted(comparisons, key=lambda id: strength_of(comparisons[id]), reverse=True)
        super().__init__({id: comparisons[id] for id in ids})
        self._deck = deck

    def to_html(self) -> str:
        """Returns the page that `fluxx compare DECK --leave-out --html` writes."""
        return render_html(ranking_document(self, self._deck))

    def __str__(self) -> str:
        return as_text(ranking_document(self, self._deck))

    def _repr_html_(self) -> str:
        return for_a_notebook(ranking_document(self, self._deck))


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
    progress: ProgressCallback | None = None,
) -> Comparison:
    """Returns what changes from one version of a deck to another.

    The arguments are as for `simulate`. Each version plays `games`, and half as many again of the
    first bot against random play.
    """
    plan = plan_of(a, players, bots, games, seed, max_turns)
    first, second = _version(a, plan.deck), _version(b, as_deck(b))
    figures = compare_versions(plan, second.deck, Runner(workers, executor, progress))
    return Comparison(**field_values(figures), _a=first, _b=second)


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
    progress: ProgressCallback | None = None,
) -> Ranking:
    """Returns what leaving each card out changes, by id, the largest change first.

    `cards` are ids, tags or types; by default, all cards. `games` is for each card. Without it,
    more than twelve cards are screened together, and only the leaders get games of their own.
    """
    deck = as_deck(deck)
    ids = card_ids_for(deck, cards)
    plan = plan_of(deck, players, bots, GAMES if games is None else games, seed, max_turns)
    design = design_for(plan, ids, chooses_games=games is None)
    return ranking_of(deck, design.run(Runner(workers, executor, progress)))


def ranking_of(deck: Deck, results: dict[str, ComparisonFigures]) -> Ranking:
    """Returns the ranking for the results of an ablation."""
    whole, comparisons = DeckVersion(deck, deck.id), {}
    for id, figures in results.items():
        smaller = DeckVersion(deck, f"{deck.id} without {id}", left_out=id)
        comparisons[id] = Comparison(**field_values(figures), _a=whole, _b=smaller)
    return Ranking(comparisons, deck)


def _version(source: DeckSource, deck: Deck) -> DeckVersion:
    return DeckVersion(deck, deck.id if isinstance(source, Deck) else str(source))


def card_ids_for(deck: Deck, names: str | Iterable[str] | None) -> list[str]:
    """Returns the ids that these ids, tags and types stand for; for None, all but Basic Rules."""
    cards = [card for card in deck.cards.values() if card.type != "blank"]
    if names is None:
        ids = [card.id for card in cards if card.type != "basic"]
    else:
        given = (
            list(names) if isinstance(names, Iterable) and not isinstance(names, str) else [names]
        )
        if wrong := [name for name in given if not isinstance(name, str)]:
            raise FluxxError(f"`cards` takes ids, tags and types, not {shown(wrong[0])}")
        ids = [id for name in given for id in ids_named(cards, name)]
    if not ids:
        raise FluxxError("there is no card to leave out")
    return list(dict.fromkeys(ids))
