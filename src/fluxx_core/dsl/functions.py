"""The language's functions."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, NamedTuple

from fluxx_core.dsl.coercion import as_cards, as_list, fit, joined, mismatch
from fluxx_core.dsl.context import BAD, UNKNOWN, Context, Typed
from fluxx_core.engine.expressions import Binary, Get, Literal, Supposing, Unary
from fluxx_core.engine.script import Scope
from fluxx_core.engine.settings import numeral
from fluxx_core.engine.shortcuts import Numeral
from fluxx_core.engine.state import State
from fluxx_core.engine.values import CARD, NUMBER, TRUTH, ZONE, plus

Argument = tuple[Typed, Any]  # with its node


class Function(NamedTuple):
    form: str
    least: int
    most: int
    check: Callable[[Context, list[Argument]], Typed]


def _count(context: Context, arguments: list[Argument]) -> Typed:
    items = _items(context, arguments[0])
    return Typed(Unary(sum if items.type.base == "truth" else len, items.expression), NUMBER)


def _any(context: Context, arguments: list[Argument]) -> Typed:
    items = _items(context, arguments[0])
    return Typed(Unary(any if items.type.base == "truth" else bool, items.expression), TRUTH)


def _of_numbers(operate: Callable[[Sequence[int]], int]) -> Any:
    def check(context: Context, arguments: list[Argument]) -> Typed:
        lists = [
            Typed(fit(context, value, NUMBER.listed, node), NUMBER.listed)
            for value, node in arguments
        ]
        if any(value.expression is BAD.expression for value in lists):
            return Typed(BAD.expression, NUMBER)
        return Typed(Unary(operate, joined(lists, NUMBER.listed).expression), NUMBER)

    return check


def _first(context: Context, arguments: list[Argument]) -> Typed:
    items = _items(context, arguments[0])
    if len(arguments) == 2:
        count = fit(context, arguments[1][0], NUMBER, arguments[1][1])
        return Typed(Binary(_leading, items.expression, count), items.type, items.options)
    if items.type is UNKNOWN:
        return BAD
    nothing = items.type.one.nothing
    one = Unary(lambda found: found[0] if found else nothing, items.expression)
    return Typed(one, items.type.one, items.options)


def _last(context: Context, arguments: list[Argument]) -> Typed:
    items, node = _items(context, arguments[0]), arguments[0][1]
    backward = items._replace(expression=Unary(lambda found: found[::-1], items.expression))
    return _first(context, [(backward, node), *arguments[1:]])


def _random(context: Context, arguments: list[Argument]) -> Typed:
    items, node = _items(context, arguments[0]), arguments[0][1]
    shuffled = items._replace(expression=Get(items.expression, _shuffled, ()))
    return _first(context, [(shuffled, node), *arguments[1:]])


def _numeral(context: Context, arguments: list[Argument]) -> Typed:
    context.facts.settings.add("numeral_bonus")
    number = fit(context, arguments[0][0], NUMBER, arguments[0][1])
    if isinstance(number, Literal):
        return Typed(Numeral(number.constant), NUMBER)
    return Typed(Get(number, lambda state, scope, number: numeral(state, number), 0), NUMBER)


def _supposing(context: Context, arguments: list[Argument]) -> Typed:
    cards, zone, test = (
        fit(context, value, type, node)
        for (value, node), type in zip(arguments, (CARD.listed, ZONE, TRUTH), strict=True)
    )
    return Typed(Supposing(cards, zone, test), TRUTH)


def _items(context: Context, argument: Argument) -> Typed:
    value, node = argument
    if value.type == NUMBER:
        mismatch(context, NUMBER, "a list", node)
        return BAD
    return as_list(as_cards(value))


def _leading(items: Sequence[Any], count: int) -> Sequence[Any]:
    return items[: max(0, count)]


def _shuffled(state: State, scope: Scope, items: Sequence[Any]) -> Sequence[Any]:
    state.spend(5 + len(items), scope.this)
    return state.shuffled(items)


FUNCTIONS = {
    "count": Function("count(LIST)", 1, 1, _count),
    "any": Function("any(LIST)", 1, 1, _any),
    "sum": Function("sum(NUMBERS)", 1, 99, _of_numbers(lambda found: reduce(plus, found, 0))),
    "min": Function("min(NUMBERS)", 1, 99, _of_numbers(lambda found: min(found, default=0))),
    "max": Function("max(NUMBERS)", 1, 99, _of_numbers(lambda found: max(found, default=0))),
    "first": Function("first(LIST)` or `first(LIST, NUMBER)", 1, 2, _first),
    "last": Function("last(LIST)` or `last(LIST, NUMBER)", 1, 2, _last),
    "random": Function("random(LIST)` or `random(LIST, NUMBER)", 1, 2, _random),
    "numeral": Function("numeral(NUMBER)", 1, 1, _numeral),
    "supposing": Function("supposing(CARDS, ZONE, TEST)", 3, 3, _supposing),
}
