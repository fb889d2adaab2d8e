"""The effect objects that give a value. Each list costs fuel where it is made or fetched."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, dataclass_transform

from fluxx_core.engine.cards import Piece
from fluxx_core.engine.moves import arrive, landing_place
from fluxx_core.engine.places import Zone
from fluxx_core.engine.script import Expression, Scope
from fluxx_core.engine.state import State
from fluxx_core.engine.winning import counts_as

T = TypeVar("T")
Reader = Callable[[State, Scope, Any], Any]

_SUPPOSING_COST = 60


@dataclass_transform(frozen_default=True, eq_default=False)
def immutable(cls: type[T]) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` would slowly make one up
    return dataclass(frozen=True, slots=True, eq=False, repr=False)(cls)


@immutable
class Literal(Expression):
    constant: Any

    def value(self, state: State, scope: Scope) -> Any:
        return self.constant


@immutable
class Local(Expression):
    name: str
    nothing: Any

    def value(self, state: State, scope: Scope) -> Any:
        held = scope.locals.get(self.name, self.nothing)
        if self.nothing == ():
            state.spend(len(held) // 4, scope.this)
        return held


class You(Expression):
    __slots__ = ()

    def value(self, state: State, scope: Scope) -> Any:
        return scope.you


class It(Expression):
    __slots__ = ()

    def value(self, state: State, scope: Scope) -> Any:
        return scope.it


@immutable
class Read(Expression):
    """A built-in name, or a member of `turn` or `event`."""

    read: Reader

    def value(self, state: State, scope: Scope) -> Any:
        return self.read(state, scope, None)


@immutable
class Get(Expression):
    """A member of one value, or a function of it."""

    subject: Expression
    read: Reader
    nothing: Any

    def value(self, state: State, scope: Scope) -> Any:
        subject = self.subject.value(state, scope)
        return self.nothing if subject is None else self.read(state, scope, subject)


@immutable
class GetEach(Expression):
    subjects: Expression
    read: Reader
    gives_lists: bool

    def value(self, state: State, scope: Scope) -> Any:
        found: list[Any] = []
        for subject in self.subjects.value(state, scope):
            member = self.read(state, scope, subject)
            if self.gives_lists:
                found += member
                state.spend(1 + len(member) // 4, scope.this)
            elif member is not None:
                found.append(member)
        state.spend(len(found), scope.this)
        return found


@immutable
class Join(Expression):
    """A list of values and lists, flattened. Nothing adds no item."""

    parts: tuple[tuple[Expression, bool], ...]  # each with whether it is a list

    def value(self, state: State, scope: Scope) -> Any:
        items: list[Any] = []
        for part, is_list in self.parts:
            found = part.value(state, scope)
            if is_list:
                items += found
                state.spend(len(found), scope.this)
            elif found is not None:
                items.append(found)
        return items


@immutable
class Where(Expression):
    items: Expression
    test: Expression
    cost: int

    def value(self, state: State, scope: Scope) -> Any:
        items = self.items.value(state, scope)
        state.spend(self.cost * len(items), scope.this)
        outer, kept = scope.it, []
        for scope.it in items:
            if self.test.value(state, scope):
                kept.append(scope.it)
        scope.it = outer
        return kept


@immutable
class And(Expression):
    left: Expression
    right: Expression

    def value(self, state: State, scope: Scope) -> Any:
        return self.left.value(state, scope) and self.right.value(state, scope)


@immutable
class Or(Expression):
    left: Expression
    right: Expression

    def value(self, state: State, scope: Scope) -> Any:
        return self.left.value(state, scope) or self.right.value(state, scope)


@immutable
class Unary(Expression):
    operate: Callable[[Any], Any]
    operand: Expression

    def value(self, state: State, scope: Scope) -> Any:
        return self.operate(self.operand.value(state, scope))


@immutable
class Binary(Expression):
    operate: Callable[[Any, Any], Any]
    left: Expression
    right: Expression

    def value(self, state: State, scope: Scope) -> Any:
        return self.operate(self.left.value(state, scope), self.right.value(state, scope))


@immutable
class IsOfKind(Expression):
    card: Expression
    kinds: Expression

    def value(self, state: State, scope: Scope) -> Any:
        card, kinds = self.card.value(state, scope), self.kinds.value(state, scope)
        if card is None:
            return False
        if card in state.face_down:
            return f"type:{card.type}" in kinds
        if scope.judges_goal and "counts_as" in state.hooks:
            return any(counts_as(state, card, kind) for kind in kinds)
        return not card.kinds.isdisjoint(kinds)


@immutable
class Supposing(Expression):
    cards: Expression
    zone: Expression
    test: Expression

    def value(self, state: State, scope: Scope) -> Any:
        aim = self.zone.value(state, scope)
        routes = [
            (card, state.place[card.index], destination)
            for card in dict.fromkeys(self.cards.value(state, scope))
            if (destination := landing_place(state, card, aim))
        ]
        state.spend(_SUPPOSING_COST + 10 * len(routes) + len(state.place) // 50, scope.this)
        twin = state.clone()
        try:
            arrive(twin, routes, scope.you, "supposed")
            return self.test.value(twin, scope)
        finally:
            state.fuel = twin.fuel
            state.reading |= twin.reading


@immutable
class Probe(Expression):
    """Tells a coverage run that a test or a statement was reached."""

    notify: Callable[[], object]
    inner: Expression

    def value(self, state: State, scope: Scope) -> Any:
        self.notify()
        return self.inner.value(state, scope)


def contents(state: State, scope: Scope, zone: Zone) -> Sequence[Piece]:
    cards = state.piles.get(zone, ())
    if len(cards) > 16:
        state.spend(len(cards) // 8, scope.this)
    return visible(state, scope, cards) if state.face_down else cards


def visible(state: State, scope: Scope, cards: Sequence[Piece]) -> Sequence[Piece]:
    """No goal sees a face-down card."""
    return [card for card in cards if card not in state.face_down] if scope.judges_goal else cards
