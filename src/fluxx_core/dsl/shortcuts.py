"""Recognising the common shapes of a checked value, and giving each a quicker effect object."""

from fluxx_core.engine import shortcuts as quick
from fluxx_core.engine.expressions import (
    And,
    Binary,
    Get,
    IsOfKind,
    It,
    Literal,
    Read,
    Unary,
    Where,
    You,
    contents,
)
from fluxx_core.engine.script import Expression
from fluxx_core.engine.vocabulary import MEMBERS, NAMES


def shortened(expression: Expression) -> Expression:
    """Its parts are already as short as they get."""
    match expression:
        case Get(You(), read, _):
            return quick.Yours(read)
        case Get(It(), read, _):
            return quick.Its(read)
        case Get(quick.Yours(member), read, _) if read is contents and member is _HAND:
            return quick.YourHand()
        case Read(read) if read is MEMBERS["event"]["card"].read:
            return quick.EventCard()
        case Where(cards, IsOfKind(It(), Literal(kinds)), _):
            return quick.OfKinds(cards, frozenset(kinds), expression)
        case Unary(operate, Where(items, test, cost)) if operate is bool:
            return quick.AnyWhere(items, test, cost)
        case Binary(operate, left, Literal(right)):
            return quick.Against(operate, left, right)
    return expression


def needs_a_card_in_play(test: Expression | None, this_is_in_play: bool) -> bool:
    """Whether the test fails unless `event.card` is in play."""
    match test:
        case And(left, right):
            return any(needs_a_card_in_play(part, this_is_in_play) for part in (left, right))
        case Binary(_, quick.Yours(read) | Read(read), quick.EventCard()):
            return read in _TABLED  # only `is in` takes a list
        case Binary(_, quick.EventCard(), Read(read)):
            return this_is_in_play and read is NAMES["this"].read  # only `is` takes two cards
    return False


_HAND = MEMBERS["player"]["hand"].read
_TABLED = (NAMES["keepers"].read, NAMES["creepers"].read)
