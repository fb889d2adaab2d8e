"""Effect objects that do in one step what several of expressions.py would do in turn."""

from collections.abc import Callable
from typing import Any

from fluxx_core.engine.expressions import Reader, immutable
from fluxx_core.engine.script import Expression, Scope
from fluxx_core.engine.settings import numeral
from fluxx_core.engine.state import State


@immutable
class Numeral(Expression):
    number: int

    def value(self, state: State, scope: Scope) -> Any:
        return numeral(state, self.number) if "numeral_bonus" in state.hooks else self.number


@immutable
class Yours(Expression):
    read: Reader

    def value(self, state: State, scope: Scope) -> Any:
        return self.read(state, scope, scope.you)


@immutable
class Its(Expression):
    read: Reader

    def value(self, state: State, scope: Scope) -> Any:
        return self.read(state, scope, scope.it)


class YourHand(Expression):
    """Its cards."""

    __slots__ = ()

    def value(self, state: State, scope: Scope) -> Any:
        cards = state.piles[scope.you.hand]
        state.fuel -= len(cards) // 8
        return cards


class EventCard(Expression):
    __slots__ = ()

    def value(self, state: State, scope: Scope) -> Any:
        return scope.event and scope.event.card


@immutable
class Against(Expression):
    """An operator whose right side is fixed."""

    operate: Callable[[Any, Any], Any]
    left: Expression
    right: Any

    def value(self, state: State, scope: Scope) -> Any:
        return self.operate(self.left.value(state, scope), self.right)


@immutable
class OfKinds(Expression):
    """`CARDS where it is KIND`, or `where it is in [KINDS]`."""

    cards: Expression
    kinds: frozenset[str]
    general: Expression  # for when a card may not be what its kinds say

    def value(self, state: State, scope: Scope) -> Any:
        if state.face_down or "counts_as" in state.hooks:
            return self.general.value(state, scope)
        cards, kinds, kept = self.cards.value(state, scope), self.kinds, []
        state.spend(len(cards), scope.this)
        for card in cards:
            if not kinds.isdisjoint(card.kinds):
                kept.append(card)
        return kept


@immutable
class AnyWhere(Expression):
    """`any(ITEMS where TEST)`, which can stop at the first."""

    items: Expression
    test: Expression
    cost: int

    def value(self, state: State, scope: Scope) -> Any:
        items = self.items.value(state, scope)
        state.spend(self.cost * len(items), scope.this)
        outer, found = scope.it, False
        for scope.it in items:
            if self.test.value(state, scope):
                found = True
                break
        scope.it = outer
        return found
