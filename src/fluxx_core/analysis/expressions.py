"""What an expression can give and which ways a test can go, with the warnings about either."""

from collections.abc import Callable, Iterable
from functools import reduce
from math import inf
from typing import TypeVar, assert_never

from fluxx_core.analysis import members
from fluxx_core.analysis.comparisons import Comparison
from fluxx_core.analysis.context import (
    Branches,
    Context,
    Knowledge,
    fresh,
    merged,
    new_symbol,
    quote,
    worded,
)
from fluxx_core.analysis.values import (
    ANY,
    FALSE,
    TRUE,
    YOU,
    Cause,
    EarlierTest,
    Value,
    Why,
    calculate,
    either,
    nothing,
    number,
    one_of,
    total_of,
    truth,
    unknown,
)
from fluxx_core.engine.effects.members import CONTENTS
from fluxx_core.engine.model.values import NUMBER
from fluxx_core.engine.rules.settings import NUMERALS
from fluxx_core.engine.runtime.scope import FOR_A_GOAL
from fluxx_core.language import facts, tree
from fluxx_core.language.tree import Expr
from fluxx_core.language.words import Function

_Result = TypeVar("_Result", Value, Branches)


def evaluate(context: Context, node: Expr, known: Knowledge) -> Value:
    """All that the expression can give."""
    match node:
        case tree.Constant() | tree.Negative() if (fixed := facts.constants_of(node)) is not None:
            value = context.deck.constant(next(iter(fixed), None))
            return value._replace(symbol=context.symbol(value.sort, *fixed))
        case tree.Pronoun(word="you"):
            return context.made(Value("player", 1, 1, YOU), known, "you")
        case tree.Pronoun():
            values = {"this": context.this, "it": context.it, "target": context.target}
            return known.about(values[node.word])
        case tree.NamedItem():
            return known.about(context.named[node.depth])
        case tree.LocalRef():
            return known.about(known.locals[node.local.key])
        case tree.MemberRef(subject=None):
            context.aside_is_empty &= not facts.opens_aside(node)  # cards may be sent there
            return members.of_the_game(context, node.name, node.member, known)
        case tree.MemberRef(subject=tree.Typed() as subject):
            value = evaluate(context, subject, known)
            return members.of(context, node.name, node.member, value, subject.type.many, known)
        case tree.CardsIn() if context.aside_is_empty and facts.opens_aside(node.operand):
            hint = "write `aside` after the `draw`; a block for later has an `aside` of its own"
            return fresh(nothing("card", Cause("this script has set no card aside", hint)))
        case tree.CardsIn():
            value = evaluate(context, node.operand, known)
            return members.of(context, "", CONTENTS, value, node.operand.type.many, known)
        case tree.AsList():
            return evaluate(context, node.operand, known)
        case tree.ListOf():
            return joined(context, node.items, known)
        case tree.PickOf():
            players, picks = (evaluate(context, it, known) for it in (node.players, node.picks))
            return context.made(unknown(node.type), known, "picks", players.symbol, picks.symbol)
        case tree.Range():
            return _range(context, node, known)
        case tree.Where():
            return _where(context, node, known)
        case tree.Each():
            items, each = _for_each(context, node, evaluate, known)
            if each is None:
                return fresh(nothing("number", items.why))
            value = each._replace(least=items.least, most=items.most, is_distinct=False, wider=None)
            return context.made(value, known, "each", items.symbol, each.symbol)
        case tree.Call():
            return _call(context, node, known)
        case tree.Negative():
            return _calculated(context, None, "-", node.operand, known)
        case tree.Arithmetic():
            return _calculated(context, node.left, node.operator, node.right, known)
        case tree.Not() | tree.Logic() | tree.Compare() | tree.Is():
            return _as_truth(branch(context, node, known))
        case tree.Constant() | tree.MemberRef() | tree.Invalid():
            return fresh(unknown(node.type))
        case _:
            assert_never(node)


def joined(context: Context, parts: Iterable[Expr], known: Knowledge) -> Value:
    """One list of all the parts' items."""
    values = [evaluate(context, part, known) for part in parts]
    if len(values) < 2:
        return values[0] if values else context.made(nothing("nothing"), known, "[]")
    least, most = sum(value.least for value in values), sum(value.most for value in values)
    found = reduce(either, values).sized(least, most)
    is_distinct = least == most == found.can.bit_count() and all(
        value.can > 0 and value.can.bit_count() == value.most for value in values
    )
    found = found._replace(is_distinct=is_distinct and found.sort in ("word", "kind"))
    return context.made(found, known, "list", *(value.symbol for value in values))


def _calculated(
    context: Context, first: Expr | None, operator: str, second: Expr, known: Knowledge
) -> Value:
    left = evaluate(context, first, known) if first else number(0, 0)
    right = evaluate(context, second, known)
    return context.made(
        calculate(left, operator, right), known, operator, left.symbol, right.symbol
    )


def _range(context: Context, node: tree.Range, known: Knowledge) -> Value:
    low, high = evaluate(context, node.low, known), evaluate(context, node.high, known)
    least, most = node.limits or (-inf, inf)
    is_sure = max(low.high, least) <= min(high.low, most)
    found = Value("number", int(is_sure), inf, ANY, None, max(low.low, least), min(high.high, most))
    if found.is_void:
        text = "a range counts up, and this one ends before it starts"
        found = nothing("number", Cause(text, "put the lower end first"))
    return context.made(found, known, "range", low.symbol, high.symbol, node.limits)


def _call(context: Context, node: tree.Call, known: Knowledge) -> Value:
    function, first = node.function, node.arguments[0]
    match function:
        case Function.COUNT:
            return _count(
                context, evaluate(context, first, known), first.type.base == "truth", known
            )
        case Function.ANY:
            return _as_truth(branch(context, node, known))
        case Function.SUM | Function.MIN | Function.MAX:
            numbers = joined(context, node.arguments, known)
            _check_for_several_numbers(context, node)
            found = total_of(numbers) if function is Function.SUM else one_of(numbers, NUMBER)
            return context.made(found, known, function, numbers.symbol)
        case Function.FIRST | Function.LAST | Function.RANDOM:
            items, *counts = (evaluate(context, each, known) for each in node.arguments)
            found = _first_few(items, counts[0]) if counts else one_of(items, node.type)
            if function is Function.RANDOM:
                return fresh(found)
            return context.made(found, known, function, items.symbol, *(n.symbol for n in counts))
        case Function.NUMERAL:
            written = evaluate(context, first, known)
            if context.deck.adjusted.isdisjoint((NUMERALS, "numeral_bonus")):
                return written
            return context.made(number(-inf, inf), known, function, written.symbol, known.moment)
        case Function.REMAINDER:
            return _calculated(context, first, "%", node.arguments[1], known)
        case Function.SUPPOSING:
            for argument in node.arguments[:2]:
                evaluate(context, argument, known)
            return fresh(evaluate(context, node.arguments[2], known.later()))
        case Function.ALL:
            items, test = _for_each(context, first, branch, known)
            if test is None:
                return fresh(truth(TRUE, items.why))
            can = (TRUE if test.yes or not items.least else 0) | (FALSE if test.no else 0)
            return context.made(truth(can, test.cause), known, function, items.symbol, test.symbol)
        case Function.MOST | Function.FEWEST:
            items, each = _for_each(context, first, evaluate, known, is_ranking=True)
            found = one_of(items, node.type, may_be_missing=True)
            return context.made(found, known, function, items.symbol, each and each.symbol)
        case _:
            assert_never(function)


def _check_for_several_numbers(context: Context, call: tree.Call) -> None:
    """Warn of `max(count(players.hand))`, which counts all hands together."""
    context.visit(call)
    if len(call.arguments) == 1 and tree.written(call.arguments[0]).type == NUMBER:
        name = call.function.name.lower()
        cause = Cause(f"it is given only one, so `{name}` just gives that")
        hint = f"to look at a number for each player, write `{name}(players, count(it.hand))`"
        context.warn("W311", f"`{name}` is for several numbers", cause, hint, call)


def _first_few(items: Value, count: Value) -> Value:
    least, most = min(items.least, max(0, count.low)), min(items.most, max(0, count.high))
    if items.most and not most:
        return nothing(items.sort, worded(count.why) or Cause("it takes none of the list"))
    return items._replace(least=least, most=most, needed=(), wider=None)


def _count(context: Context, items: Value, is_of_truths: bool, known: Knowledge) -> Value:
    """The number of items in a list or, of truths, of those that hold."""
    if is_of_truths:
        size = number(0, items.most) if items.can & TRUE else number(0, 0, items.why)
        return context.made(size, known, "truths", items.symbol)
    why: Why = items.why if not items.most or (items.least and items.wider) else None
    if items.needed:
        needs = " and ".join(f"`{kind.partition(':')[2]}`" for kind in items.needed)
        why = Cause(f"whoever has what the goal `needs` has {needs} on the table")
    size = number(items.least if items.most else 0, items.most, why)
    if items.most and items.sort == "card" and items.is_distinct:
        cards = (items.can & context.deck.all).bit_count()
        cause = Cause(f"this deck has only {cards} such {'card' if cards == 1 else 'cards'}")
        size = size.between(cause, 0, max(cards, items.least))
    size = context.made(size, known, "count", items.symbol)
    narrower = size.between(items.why or Cause("the list is empty"), items.least, items.most)
    return size if narrower.is_void else narrower


# Searches. One item stands for all that the list can have.


def _for_each(
    context: Context,
    search: Expr,
    follow: Callable[[Context, Expr, Knowledge], _Result],
    known: Knowledge,
    is_ranking: bool = False,
) -> tuple[Value, _Result | None]:
    """The items of a search, and what its body gives for one. None if there is never an item."""
    assert isinstance(search, tree.Where | tree.Each)
    body = search.test if isinstance(search, tree.Where) else search.value
    items = evaluate(context, search.items, known)
    if not items.most:
        return items, None
    outer = context.it, context.named, context.depth
    if search.name:
        context.named += (_item_of(context, items),)
    else:
        context.it = _item_of(context, items)
    context.depth += 1
    result = follow(context, body, known)
    context.it, context.named, context.depth = outer
    context.visit(search)
    if is_ranking and not facts.varies_with(search.name, body):
        cause = Cause("they all tie, and on a tie there is no answer")
        hint = "say whose number is meant with `it`, as in `most(players, count(it.hand))`"
        context.warn("W310", "this is the same for every item", cause, hint, search, body)
    elif (
        items.sort == "player"
        and not facts.varies_with(search.name, body)
        and facts.acts_for_you([body])
    ):
        cause = Cause("it looks at `you`, and never at the player in question")
        hint = "write `it` for each of those players, or the name that follows `as`"
        context.warn("W310", "this is the same for every player", cause, hint, search, body)
    return items, result


def _item_of(context: Context, items: Value) -> Value:
    """Two searches of one list share the item's symbol, so like searches give like results."""
    return items.item(context.symbol("it", items.symbol, context.depth))


def _where(context: Context, node: tree.Where, known: Knowledge) -> Value:
    items, test = _for_each(context, node, branch, known)
    if test is None:
        return items
    found = nothing(items.sort, test.cause)
    if test.yes:
        needed = _needs_kept(context, items.needed, node.test)
        least = items.least if test.no is None else len(needed)
        item = test.yes.about(_item_of(context, items))
        found = item._replace(least=least, most=items.most, needed=needed)
    return context.made(found, known, "where", items.symbol, test.symbol)


def _needs_kept(context: Context, needed: tuple[str, ...], test: Expr) -> tuple[str, ...]:
    """Those of a goal's needs whose cards are sure to pass the test."""
    deck, kinds = context.deck, facts.kinds_tested(test)
    if not needed or not kinds or context.depth:
        return ()
    unsure = deck.tabled & ~deck.must_be(kinds, are_face_up=True)
    return tuple(it for it in needed if it in kinds or not deck.may_be([it], FOR_A_GOAL) & unsure)


# Tests


def branch(context: Context, test: Expr, known: Knowledge) -> Branches:
    """The ways that a test can go. After a warning it goes both, so one mistake is told once."""
    found = _branches(context, test, known)
    if test.is_implicit or context.is_quiet:
        return found
    context.visit(test)
    if found.cause is None or found.cause.is_lack or (found.yes and not found.is_odd):
        return found
    if found.yes:
        hint = "test for something that can go either way, or take this test out"
        context.warn("W306", f"{quote(test)} is always true here", found.cause, hint, test)
    else:
        hint = "test for something that can be so, or take this test out"
        context.warn("W305", f"{quote(test)} is never true here", found.cause, hint, test)
    if subject := found.subject:
        most = 1 if subject.sort in ("number", "truth") and subject.most == 1 else inf
        known = known.knowing(Value(subject.sort, subject.least, most, symbol=subject.symbol))
    return Branches(new_symbol(), known, known)


def _as_truth(test: Branches) -> Value:
    return truth((TRUE if test.yes else 0) | (FALSE if test.no else 0), test.cause, test.symbol)


def _branches(context: Context, test: Expr, known: Knowledge) -> Branches:
    match test:
        case tree.Logic():
            return _logic_branches(context, test, known)
        case tree.Not():
            return _negated(context, branch(context, test.operand, known))
        case tree.Call(function=Function.ANY):
            return _has_any(context, test.arguments[0], EarlierTest(test, True), known)
        case tree.Is(relation="empty"):
            found = _has_any(context, test.left, EarlierTest(test, test.is_negated), known)
            found = _negated(context, found)
            return _negated(context, found) if test.is_negated else found
        case tree.Is() | tree.Compare():
            left, right = evaluate(context, test.left, known), evaluate(context, test.right, known)
            comparison = Comparison(context, known, test, left, right)
            if isinstance(test, tree.Compare):
                return comparison.ordered(test.operator)
            special = {"of_kind": comparison.of_kind, "id_of_kind": comparison.id_of_kind}
            found = special.get(test.relation, comparison.among)()
            return _negated(context, found) if test.is_negated else found
    value = evaluate(context, test, known)
    yes, no = (
        known.knowing(value.narrowed(EarlierTest(test, way == TRUE), way))
        if value.can & way
        else None
        for way in (TRUE, FALSE)
    )
    if (yes and no) or isinstance(test, tree.Constant):
        return Branches(value.symbol, yes, no)
    return Branches(
        value.symbol, yes, no, worded(value.why) or context.range_of("it", value), value
    )


def _negated(context: Context, test: Branches) -> Branches:
    symbol = context.symbol("not", test.symbol)
    return Branches(symbol, test.no, test.yes, test.cause, test.subject, test.yes is None)


def _logic_branches(context: Context, test: tree.Logic, known: Knowledge) -> Branches:
    """The branches of an `and` or an `or`."""
    first, is_and = branch(context, test.left, known), test.operator == "and"
    goes_on = first.yes if is_and else first.no
    if goes_on is None:
        return first._replace(is_odd=False)
    second = branch(context, test.right, goes_on)
    symbol = context.symbol(test.operator, first.symbol, second.symbol)
    if is_and:
        yes, no = through_both, through_either = second.yes, merged(first.no, second.no)
    else:
        no, yes = through_both, through_either = second.no, merged(first.yes, second.yes)
    if not is_and and no is None and first.yes and second.cause and not second.cause.is_lack:
        text = "whenever its first part is false, its second part is true"
        cause = Cause(text, "if both must hold, join them with `and`")
        return Branches(symbol, yes, None, cause, is_odd=True)
    if through_both is None:
        return Branches(symbol, yes, no, second.cause)
    if through_either or not first.cause or not second.cause:
        return Branches(symbol, yes, no)
    return Branches(symbol, yes, no, second.cause if second.cause.is_lack else first.cause)


def _has_any(context: Context, node: Expr, held: EarlierTest, known: Knowledge) -> Branches:
    """The branches of a test for an item in a list. `held` is its outcome if there is one."""
    items, failed = evaluate(context, node, known), held._replace(holds=not held.holds)
    # `x is nothing` asks for any item, even in a list of truths.
    is_of_truths = node.type.base == "truth" and isinstance(held.test, tree.Call)
    size = _count(context, items, is_of_truths, known)
    symbol, yes, no = context.symbol("any", size.symbol), None, None
    if size.high:
        yes = known.knowing(items.narrowed(held, items.can, 1), size.between(held, 1, inf))
    if not size.low:
        empty = nothing(items.sort, failed)._replace(symbol=items.symbol)
        no = known.knowing(empty if items.most and not is_of_truths else items)
        no = no.knowing(size.between(failed, 0, 0))
    if (yes and no) or facts.constants_of(node) is not None:
        return Branches(symbol, yes, no)
    cause = worded(size.widest(lambda size: size.low > 0 or not size.high).why)
    fallback = Cause("there is always one" if yes else "nothing has been put into it")
    return Branches(symbol, yes, no, cause or fallback, items)
