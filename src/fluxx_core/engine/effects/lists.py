"""The effect objects that make a list or sum one up. A list costs fuel where it is made."""

from typing import Any, Final

from fluxx_core.engine.effects.operators import Binary, Unary, is_of_a_kind
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.values import distinct, plus
from fluxx_core.engine.runtime.scope import Expression, Scope


class Join(Expression):
    """`[A, B]`: values and lists as one flat list. `nothing` adds no item."""

    def __init__(self, parts: list[Expression]) -> None:
        self.parts: Final = parts

    def value(self, state: State, scope: Scope) -> Any:
        items: list[Any] = []
        for part in self.parts:
            found = part.value(state, scope)
            if isinstance(found, list):
                items.extend(found)
                state.fuel.spend(len(found), scope.this)
            elif found is not None:
                items.append(found)
        return items


class Where(Expression):
    """`LIST where TEST`."""

    def __init__(self, items: Expression, test: Expression, cost: int, first_only: bool) -> None:
        self.items: Final = items
        self.test: Final = test
        self.cost: Final = cost  # of the test
        self.first_only: Final = first_only  # inside `any`, one item is enough

    def value(self, state: State, scope: Scope) -> Any:
        items: list[Any] = self.items.value(state, scope)
        state.fuel.spend(self.cost * len(items), scope.this)
        outer, kept = scope.it, []
        for item in items:
            scope.it = item
            if self.test.value(state, scope) is True:
                kept.append(item)
                if self.first_only:
                    break
        scope.it = outer
        return kept


class OfKinds(Expression):
    """A shortcut for `CARDS where it is KIND`, which costs the same fuel as a `Where`."""

    def __init__(self, cards: Expression, kinds: list[str], cost: int, first_only: bool) -> None:
        self.cards: Final = cards
        self.kinds: Final = kinds
        self.cost: Final = cost
        self.first_only: Final = first_only

    def value(self, state: State, scope: Scope) -> Any:
        cards: list[CardInstance] = self.cards.value(state, scope)
        state.fuel.spend(self.cost * len(cards), scope.this)
        kept = []
        for card in cards:
            if is_of_a_kind(state, scope, card, self.kinds):
                kept.append(card)
                if self.first_only:
                    break
        return kept


class ForEach(Expression):
    """Works a value out for each item, which is `it` or has a name."""

    def __init__(self, items: Expression, each: Expression, cost: int, is_named: bool) -> None:
        self.items: Final = items
        self.each: Final = each
        self.cost: Final = cost  # for one item
        self.is_named: Final = is_named

    def value(self, state: State, scope: Scope) -> Any:
        return self.results(state, scope, self.items.value(state, scope))

    def results(self, state: State, scope: Scope, items: list[Any]) -> list[Any]:
        state.fuel.spend(self.cost * len(items), scope.this)
        it, named, results = scope.it, scope.named, []
        for item in items:
            if self.is_named:
                scope.named = [*named, item]
            else:
                scope.it = item
            results.append(self.each.value(state, scope))
        scope.it, scope.named = it, named
        return results


class NamedWhere(ForEach):
    """`LIST as NAME where TEST`."""

    def value(self, state: State, scope: Scope) -> Any:
        items: list[Any] = self.items.value(state, scope)
        results = self.results(state, scope, items)
        return [item for number, item in enumerate(items) if results[number] is True]


class All(ForEach):
    """`all(LIST where TEST)`."""

    def value(self, state: State, scope: Scope) -> Any:
        return False not in self.results(state, scope, self.items.value(state, scope))


class Most(ForEach):
    """The item with the highest number, or nothing on a tie."""

    def __init__(
        self, items: Expression, each: Expression, cost: int, is_named: bool, nothing: Any
    ) -> None:
        super().__init__(items, each, cost, is_named)
        self.nothing: Final = nothing

    def value(self, state: State, scope: Scope) -> Any:
        items = distinct(self.items.value(state, scope))
        numbers: list[int] = self.results(state, scope, items)
        best, is_tied = 0, not numbers
        for place in range(1, len(numbers)):
            if numbers[place] >= numbers[best]:
                best, is_tied = place, numbers[place] == numbers[best]
        return self.nothing if is_tied else items[best]


class Range(Binary):
    """From one number to another, both included."""

    def value(self, state: State, scope: Scope) -> Any:
        low: int = self.left.value(state, scope)
        high: int = self.right.value(state, scope)
        state.fuel.spend(max(0, high - low), scope.this)
        return list(range(low, high + 1))


class Count(Unary):
    """`count(LIST)`."""

    def value(self, state: State, scope: Scope) -> Any:
        items: list[Any] = self.operand.value(state, scope)
        return len(items)


class CountTruths(Unary):
    """`count` of a list of truths: how many hold."""

    def value(self, state: State, scope: Scope) -> Any:
        truths: list[bool] = self.operand.value(state, scope)
        return truths.count(True)


class HasAny(Unary):
    """`any(LIST)`."""

    def value(self, state: State, scope: Scope) -> Any:
        items: list[Any] = self.operand.value(state, scope)
        return len(items) > 0


class Sum(Unary):
    """`sum(NUMBERS)`."""

    def value(self, state: State, scope: Scope) -> Any:
        numbers: list[int] = self.operand.value(state, scope)
        total = 0
        for number in numbers:
            total = plus(total, number)
        return total


class Extreme(Unary):
    """`min` or `max`."""

    def __init__(self, operand: Expression, is_max: bool) -> None:
        super().__init__(operand)
        self.is_max: Final = is_max

    def value(self, state: State, scope: Scope) -> Any:
        numbers: list[int] = self.operand.value(state, scope)
        best = numbers[0] if numbers else 0
        for number in numbers:
            if (number > best) == self.is_max:
                best = number
        return best


class First(Unary):
    """`first(LIST)`."""

    def __init__(self, operand: Expression, nothing: Any) -> None:
        super().__init__(operand)
        self.nothing: Final = nothing

    def value(self, state: State, scope: Scope) -> Any:
        items: list[Any] = self.operand.value(state, scope)
        return items[0] if items else self.nothing


class FirstFew(Binary):
    """`first(LIST, NUMBER)`."""

    def value(self, state: State, scope: Scope) -> Any:
        items: list[Any] = self.left.value(state, scope)
        count: int = self.right.value(state, scope)
        return items[: max(0, count)]


class Backward(Unary):
    """A list in reverse, for `last`."""

    def value(self, state: State, scope: Scope) -> Any:
        items: list[Any] = self.operand.value(state, scope)
        return items[::-1]


class AtRandom(Unary):
    """A list in random order, for `random`."""

    def value(self, state: State, scope: Scope) -> Any:
        items: list[Any] = self.operand.value(state, scope)
        state.fuel.spend(5 + len(items), scope.this)
        return state.chance.shuffled(items)
