"""What is worked out for each item of a list: `where`, `all`, `most`, `sum` and their like."""

from collections.abc import Callable
from typing import Any, NamedTuple

from fluxx_core.dsl.coercion import as_cards, as_list, fit
from fluxx_core.dsl.context import BAD, IDS, UNKNOWN, Context, Typed
from fluxx_core.dsl.fusing import fixed_kinds_of_it
from fluxx_core.dsl.names import NO_LOCAL
from fluxx_core.engine.effects import lists
from fluxx_core.engine.effects.names import It, Literal, Named
from fluxx_core.engine.effects.operators import Minus
from fluxx_core.engine.model.values import NUMBER, TRUTH, Type
from fluxx_core.engine.runtime.scope import Expression

Check = Callable[[Context, Any], Typed]

FORMS = {
    "all": "all(LIST where TEST)",
    "most": "most(LIST, NUMBER)",
    "fewest": "fewest(LIST, NUMBER)",
}


class _Search(NamedTuple):
    items: Typed
    each: Expression
    cost: int
    is_named: bool


def where(context: Context, check: Check, items_node: Any, test_node: Any) -> Typed:
    items, test, cost, is_named = _search(context, check, items_node, test_node, TRUTH)
    if is_named:
        return items._replace(expression=lists.NamedWhere(items.expression, test, cost, True))
    cost = 1 if fixed_kinds_of_it(test) else cost
    return items._replace(expression=lists.Where(items.expression, test, cost, False))


def call(context: Context, check: Check, node: Any, name: str, arguments: list[Any]) -> Typed:
    form = f"the form is `{FORMS[name]}`"
    if len(arguments) != (1 if name == "all" else 2):
        message = f"`{name}` cannot take {len(arguments)} value{'s' * (len(arguments) > 1)}"
        example = "" if name == "all" else f", as in `{name}(players, count(it.hand))`"
        return context.complain("E305", node, message, form + example)
    if name == "all":
        return _all(context, check, arguments[0], form)
    items, number, cost, is_named = _search(context, check, arguments[0], arguments[1], NUMBER)
    if items.type is UNKNOWN:
        return BAD
    number = number if name == "most" else Minus(Literal(0), number)
    most = lists.Most(items.expression, number, cost, is_named, items.type.one.nothing)
    return Typed(most, items.type.one, items.options)


def numbers_of_each(context: Context, check: Check, items: Typed, nodes: list[Any]) -> Typed:
    """For `sum(LIST, NUMBER)`, `min` and `max`. `items` is the list, already checked."""
    # What is unknown may be a number too, and a list of numbers can follow that.
    wanted = NUMBER.listed if items.type is UNKNOWN else NUMBER
    search = _search(context, check, nodes[0], nodes[1], wanted, items)
    return Typed(lists.ForEach(search.items.expression, *search[1:]), NUMBER.listed)


def without_its_name(node: Any) -> Any:
    return node.children[0] if node.data == "named" else node


def _all(context: Context, check: Check, node: Any, form: str) -> Typed:
    if node.data == "where":
        items, test, cost, is_named = _search(
            context, check, node.children[0], node.children[1], TRUTH
        )
        return Typed(lists.All(items.expression, test, cost, is_named), TRUTH)
    truths = as_list(check(context, node))
    if truths.type not in (TRUTH.listed, UNKNOWN):
        return context.complain("E304", node, "`all` needs something to test of each item", form)
    return Typed(lists.All(truths.expression, It(), 1, False), TRUTH)


def _search(
    context: Context,
    check: Check,
    items_node: Any,
    each_node: Any,
    wanted: Type,
    checked: Typed | None = None,
) -> _Search:
    name = items_node.children[1] if items_node.data == "named" else None
    items = as_list(as_cards(checked or check(context, without_its_name(items_node))))
    item = UNKNOWN if items.type is UNKNOWN else items.type.one
    options = IDS if items.options == IDS else None
    outer, cost = (context.it, context.its_options, context.named), context.facts.cost
    if name in NO_LOCAL:
        context.complain("E308", name, f"`{name}` is a built-in name", "call it something else")
        item = UNKNOWN
    if name is None:
        context.it, context.its_options = item, options
    else:
        context.named = [
            *context.named,
            (str(name), Typed(Named(len(context.named)), item, options)),
        ]
    each = fit(context, check(context, each_node), wanted, each_node)
    context.it, context.its_options, context.named = outer
    return _Search(items, each, context.facts.cost - cost, name is not None)
