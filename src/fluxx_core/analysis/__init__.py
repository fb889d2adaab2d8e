"""Warnings for cards that compile but cannot do what they say.

This is abstract interpretation over the typed tree. Each ability is followed once, with sets in the
place of values: the cards, zones, words or numbers that each could be in any game of this deck. A
set may hold too much but never too little, so what no member of it can do is never done.

Start at `abilities.py`; `values.py` has the sets. `cards.py` and `pitfalls.py` need no sets.
"""

from collections.abc import Collection

from fluxx_core.analysis.abilities import check_needs, find_grants, follow_card
from fluxx_core.analysis.cards import check_cards
from fluxx_core.analysis.context import Findings
from fluxx_core.analysis.deck import DeckSummary
from fluxx_core.analysis.pitfalls import Pitfalls
from fluxx_core.garbage import collection_paused
from fluxx_core.language.compiler import Compilation
from fluxx_core.language.definition import Problem


@collection_paused()
def find_warnings(compilation: Compilation, own: Collection[str]) -> list[Problem]:
    """The warnings for a deck without errors, about the cards and routines of `own` namespaces."""
    assert compilation.compiled
    cards = [card for card in compilation.cards if card.definition["type"] != "blank"]
    deck, findings = DeckSummary(cards, compilation.compiled.zones.declared), Findings()
    find_grants(deck, cards)
    own_cards = {card.span.path: card for card in cards if card.definition["namespace"] in own}
    for card, usage in zip(compilation.cards, compilation.usage, strict=True):
        runs_own = any(namespace in own for namespace, _ in usage.routines)
        if card.span.path in own_cards or (runs_own and card.definition["type"] != "blank"):
            follow_card(deck, card, findings)
    # A routine may be right for the arguments of a script that was too long to follow.
    own_routines = {("namespaces", name) for name in own if findings.is_complete}
    pitfalls = Pitfalls(cards)
    found = [
        *findings.problems(),
        *(it for card in own_cards.values() for it in pitfalls.check(card)),
    ]
    return [
        *(
            it
            for it in dict.fromkeys(found)
            if it.path[:2] in own_cards or it.path[:2] in own_routines
        ),
        *check_cards(compilation, own_cards.values()),
        *(problem for card in own_cards.values() for problem in check_needs(deck, card)),
    ]
