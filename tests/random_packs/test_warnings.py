"""What a warning says can never happen does not happen in play.

FLUXX_RANDOM_PACKS raises the number of packs.
"""

from collections import Counter

import pytest

import fluxx_core as fluxx
from fluxx_core.analysis import find_warnings
from fluxx_core.engine.model.zones import Zone
from fluxx_core.language import tree
from fluxx_core.language.compiler import compile_deck
from fluxx_core.packs.contents import DeckContents
from fluxx_core.packs.deck import contents_of
from tests.random_packs.inputs import blame, give, new_game, random_inputs
from tests.random_packs.packs import random_deck
from tests.sweeps import how_many

pytestmark = pytest.mark.skipif(fluxx.compiled, reason="compiled effect objects cannot be watched")

PACKS = how_many("FLUXX_RANDOM_PACKS", quick=4, thorough=4)  # CI is thorough only when compiled
GAMES = 4
MOST_INPUTS = 80


def is_empty(value, state):
    return not (state.piles[value.index] if isinstance(value, Zone) else value)


# What a message says of the value that it marks, and whether that is borne out.
CLAIMS = {
    "is never true": lambda value, _: value is not True,
    "can never be met": lambda value, _: value is not True,
    "is always true here": lambda value, _: value is True,
    "never finds anything": is_empty,
}
IDLE = ("never moves a card", "never takes a card", "never does anything")
EXCEPTIONS = ("fails only for `nothing`", "unless the winner is leaving")


class Watch:
    """A deck whose doubted values and lines check themselves as they are worked out."""

    def __init__(self, deck):
        definition, lowered = contents_of(deck).definition, []
        # Without shortcuts, each value that is written has an object of its own.
        compiled = compile_deck(
            definition, takes_shortcuts=False, observer=lambda *pair: lowered.append(pair)
        )
        self.deck = fluxx.Deck(DeckContents(deck.id, deck.name, definition, {}, compiled.compiled))
        self.checks = Counter()
        marked = {
            (warning.path, warning.start, warning.end): warning
            for warning in find_warnings(compiled, definition["namespaces"])
            if not any(words in warning.message for words in EXCEPTIONS)
        }
        for node, result in lowered:
            is_a_may = isinstance(node, tree.Choose) and node.target.local.declared_by == "may"
            warning = None if is_a_may else marked.get(node.span[:3])  # that is about its verb
            if warning and isinstance(result, list):
                self._watch_a_line(result[0], warning)
            elif warning and not node.is_implicit:
                self._watch_a_value(result, warning)

    def _watch_a_value(self, expression, warning):
        holds = next((claim for words, claim in CLAIMS.items() if words in warning.message), None)
        work_out = expression.value

        def value(state, scope):
            found = work_out(state, scope)
            assert holds(found, state), warning
            self.checks[warning.code] += 1
            return found

        if holds:
            expression.value = value

    def _watch_a_line(self, statement, warning):
        carry_out = statement.run

        def run(state, script):
            assert "this line never runs" not in warning.message, warning
            before = list(state.place), len(state.stack)
            may_pause = carry_out(state, script)
            if any(words in warning.message for words in IDLE):
                assert (list(state.place), len(state.stack)) == before, warning
                self.checks[warning.code] += 1
            elif "anywhere new" in warning.message:
                assert list(state.place) == before[0], warning
            return may_pause

        statement.run = run


def checks_of(pack):
    watch = Watch(random_deck(pack))
    for seed in range(GAMES * pack, GAMES * (pack + 1)):
        given = []
        with blame(pack, seed, given):
            game = new_game(watch.deck, seed)
            for input in random_inputs(game, seed, MOST_INPUTS):
                given.append(input)
                give(game, input)
    return watch.checks


def test_no_game_proves_a_warning_wrong():
    checks = sum(map(checks_of, range(PACKS)), Counter())
    assert checks.keys() >= {"W305", "W306", "W307", "W308"}
