"""The effect objects for tests and arithmetic."""

from typing import Any, Final

from fluxx_core.engine.actions.moves import carry_out, routes_to
from fluxx_core.engine.actions.transfers import AS_USUAL
from fluxx_core.engine.model import topics
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.fuel import SUPPOSING_COST
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.values import divided, plus, remainder, times
from fluxx_core.engine.rules.settings import counts_as, has_kind, numeral
from fluxx_core.engine.runtime.scope import FOR_A_GOAL, FOR_KINDS, Expression, Scope


class Unary(Expression):
    """The base of the operators with one operand."""

    def __init__(self, operand: Expression) -> None:
        self.operand: Final = operand


class Binary(Expression):
    """The base of the operators with two operands."""

    def __init__(self, left: Expression, right: Expression) -> None:
        self.left: Final = left
        self.right: Final = right


class And(Binary):
    """`A and B`."""

    def value(self, state: State, scope: Scope) -> Any:
        return self.left.value(state, scope) is True and self.right.value(state, scope) is True


class Or(Binary):
    """`A or B`."""

    def value(self, state: State, scope: Scope) -> Any:
        return self.left.value(state, scope) is True or self.right.value(state, scope) is True


class Not(Unary):
    """`not A`."""

    def value(self, state: State, scope: Scope) -> Any:
        return self.operand.value(state, scope) is not True


class IsSame(Binary):
    """`A is B` for cards, players and zones."""

    def value(self, state: State, scope: Scope) -> Any:
        left, right = self.left.value(state, scope), self.right.value(state, scope)
        return left is right and left is not None


class IsEqual(Binary):
    """`A is B` for numbers, words and the like."""

    def value(self, state: State, scope: Scope) -> Any:
        left, right = self.left.value(state, scope), self.right.value(state, scope)
        return left is not None and bool(left == right)


class IsIn(Binary):
    """`A is in LIST`."""

    def value(self, state: State, scope: Scope) -> Any:
        items: list[Any] = self.right.value(state, scope)
        return self.left.value(state, scope) in items


class IsOfKind(Binary):
    """`CARD is KIND`, for a list of kinds."""

    def value(self, state: State, scope: Scope) -> Any:
        card: CardInstance | None = self.left.value(state, scope)
        kinds: list[str] = self.right.value(state, scope)
        return card is not None and is_of_a_kind(state, scope, card, kinds)


class NamesOneOf(Binary):
    """Whether a kind is among the kinds, or is the id of a card that has one of them printed."""

    def value(self, state: State, scope: Scope) -> Any:
        id: str | None = self.left.value(state, scope)
        kinds: list[str] = self.right.value(state, scope)
        copies = None if id is None else state.deck.copies.get(id.removeprefix("id:"))
        return id in kinds if copies is None else not copies[0].kinds.isdisjoint(kinds)


def is_of_a_kind(state: State, scope: Scope, card: CardInstance, kinds: list[str]) -> bool:
    """Returns whether the card has one of the kinds. A face-down card shows only its type."""
    if state.is_face_down(card):
        return "type:" + card.type in kinds
    for kind in kinds:
        if scope.purpose == FOR_A_GOAL:
            if counts_as(state, card, kind):
                return True
        elif kind in card.kinds if scope.purpose == FOR_KINDS else has_kind(state, card, kind):
            return True
    return False


class Compare(Binary):
    """`A < B`, and likewise `<=`, `>` and `>=`."""

    def __init__(self, left: Expression, sign: str, right: Expression) -> None:
        super().__init__(left, right)
        self.if_less: Final = "<" in sign
        self.if_equal: Final = "=" in sign
        self.if_greater: Final = ">" in sign

    def value(self, state: State, scope: Scope) -> Any:
        left: int = self.left.value(state, scope)
        right: int = self.right.value(state, scope)
        return self.if_less if left < right else self.if_greater if left > right else self.if_equal


class Plus(Binary):
    """`A + B`."""

    def value(self, state: State, scope: Scope) -> Any:
        return plus(self.left.value(state, scope), self.right.value(state, scope))


class Minus(Binary):
    """`A - B`."""

    def value(self, state: State, scope: Scope) -> Any:
        left: int = self.left.value(state, scope)
        right: int = self.right.value(state, scope)
        return plus(left, -right)


class Times(Binary):
    """`A * B`."""

    def value(self, state: State, scope: Scope) -> Any:
        return times(self.left.value(state, scope), self.right.value(state, scope))


class Divided(Binary):
    """`A / B`."""

    def value(self, state: State, scope: Scope) -> Any:
        return divided(self.left.value(state, scope), self.right.value(state, scope))


class Remainder(Binary):
    """`remainder(A, B)`."""

    def value(self, state: State, scope: Scope) -> Any:
        return remainder(self.left.value(state, scope), self.right.value(state, scope))


class Numeral(Unary):
    """`numeral(N)`: a number that is written on the card, as passives change it."""

    def value(self, state: State, scope: Scope) -> Any:
        return numeral(state, self.operand.value(state, scope), scope.this)


class Supposing(Expression):
    """`supposing(CARDS, ZONE, VALUE)`: the value if those cards lay there."""

    def __init__(self, cards: Expression, zone: Expression, supposed: Expression) -> None:
        self.cards: Final = cards
        self.zone: Final = zone
        self.supposed: Final = supposed

    def value(self, state: State, scope: Scope) -> Any:
        state.will_read(topics.TABLES | topics.ATTACHMENTS)  # for the Creepers that would follow
        aim = self.zone.value(state, scope)
        cards: list[CardInstance] = self.cards.value(state, scope)
        # A card that cannot go there is no shortfall of the statement, so a clone hears of it.
        routes = routes_to(state.clone() if state.wants_shortfalls() else state, cards, aim)
        state.fuel.spend(SUPPOSING_COST + 10 * len(routes) + len(state.place) // 50, scope.this)
        twin, aside = state.hypothetical(), scope.aside
        carry_out(twin, routes, scope.you, "move", AS_USUAL)
        found = self.supposed.value(twin, scope)
        scope.aside = aside  # one that was opened meanwhile is only imagined
        state.add_reads_of(twin)
        return found
