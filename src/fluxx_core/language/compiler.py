"""The compiler's entry point, and the way back from effect objects to the tree."""

from collections.abc import Iterator
from dataclasses import dataclass

from fluxx_core.engine.model.deck import CompiledDeck
from fluxx_core.engine.runtime.script import Program, Statement
from fluxx_core.garbage import collection_paused
from fluxx_core.language import tree
from fluxx_core.language.check.cards import check_deck
from fluxx_core.language.definition import DeckDefinition, Problem
from fluxx_core.language.facts import Usage, usage_of
from fluxx_core.language.lower.cards import lower_deck
from fluxx_core.language.lower.statements import Options, Trace
from fluxx_core.language.lower.values import Observer


@dataclass(frozen=True, slots=True)
class Compilation:
    """A deck as the compiler leaves it."""

    compiled: CompiledDeck | None  # None if any problem is an error
    problems: list[Problem]
    cards: tuple[tree.Card, ...]  # their trees, in the order of the definition
    unused: tuple[tree.Node, ...]  # those of the routines and tests that no card uses
    usage: list[Usage]  # the names that each card mentions
    is_cut_short: bool  # at `MOST_ERRORS`; there are no `cards` then

    @property
    def traceable_spans(self) -> set[tree.Span]:
        """The statements and tests that a `trace` can be told of."""
        return set(_traced_spans(self.cards))


@collection_paused()
def compile_deck(
    definition: DeckDefinition,
    trace: Trace | None = None,
    takes_shortcuts: bool = True,
    observer: Observer | None = None,
) -> Compilation:
    """Check a deck and, if it has no errors, lower it.

    With a `trace`, running scripts report each line that they reach. Without shortcuts there is no
    cache and no quick path, and games go the same way. An `observer` is told what each node is
    lowered to.
    """
    deck = check_deck(definition)
    usage = [usage_of(card) for card in deck.cards]
    compiled = None
    if deck.is_sound:
        compiled = lower_deck(definition, deck, usage, Options(takes_shortcuts, trace, observer))
    return Compilation(compiled, deck.problems, deck.cards, deck.unused, usage, deck.is_cut_short)


def statement_node(statement: Statement) -> tree.Statement | None:
    """The line that an effect object was lowered from. None for the clearing of `aside`."""
    source = statement.site.source
    return source if isinstance(source, tree.Statement) else None


def program_node(program: Program) -> tree.Ability | tree.Delayed:
    """The key of a card, or the delayed block, that a program was lowered from."""
    assert isinstance(program.source, tree.Ability | tree.Delayed)
    return program.source


def _traced_spans(cards: tuple[tree.Card, ...]) -> Iterator[tree.Span]:
    for node in tree.walk(cards):
        if isinstance(node, tree.Ability):
            yield from (child.span for child in node.children if isinstance(child, tree.Typed))
        elif isinstance(node, tree.Line) and not (isinstance(node, tree.Delayed) and node.repeats):
            yield node.span
