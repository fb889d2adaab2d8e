"""Checks a value: resolves its names, finds its type, and builds its node."""

import re
from dataclasses import replace
from typing import assert_never

from fluxx_core.engine.model.values import CARD, KIND, NUMBER, TRUTH, WORD, ZONE, Type
from fluxx_core.language import tree
from fluxx_core.language.check import hints, resolve
from fluxx_core.language.check.coercion import (
    a_type,
    as_cards,
    as_items,
    as_list,
    cards_of_kind,
    fit,
    mismatch,
    named_cards,
)
from fluxx_core.language.check.comparisons import as_joined_test, check_is
from fluxx_core.language.check.having import check_has, continued
from fluxx_core.language.check.named_tests import check_named_test
from fluxx_core.language.check.scope import Scope
from fluxx_core.language.facts import constants_of
from fluxx_core.language.names import NO_LOCAL
from fluxx_core.language.syntax.parser import Syntax
from fluxx_core.language.tree import EMPTY, UNKNOWN, Expr
from fluxx_core.language.words import FUNCTIONS, Function, forms_of
from fluxx_core.wording import did_you_mean, quoted, replacing

LARGEST_NUMBER = 1_000_000_000


def check(scope: Scope, syntax: Syntax) -> Expr:
    """The node of a value of any type."""
    span, parts = scope.span(syntax), syntax.parts
    match syntax.rule:
        case "name":
            return resolve.resolve_name(scope, syntax)
        case "member":
            return _member(scope, syntax)
        case "call":
            return _call(scope, syntax)
        case "number":
            return _number(scope, syntax)
        case "word":
            return _word(scope, syntax)
        case "list":
            return _list(scope, syntax)
        case "is":
            return _is(scope, syntax)
        case "has":
            return check_has(scope, syntax)
        case "pick" | "counted":
            return _pick(scope, syntax)
        case "in_cards":
            if not resolve.is_word(scope, parts[1], "card", "cards"):
                hint = (
                    "a draw takes whatever is on top; to look for a card, `take one of draw_pile`"
                )
                scope.report("E201", parts[1], f"{quoted(parts[1].text)} cannot stand here", hint)
            return resolve.check_amount(scope, parts[0])
        case "where":
            each = _each(scope, syntax, parts[0], parts[1], TRUTH)
            items = each.items
            return tree.Where(span, items.type, items, each.name, each.value, options=items.options)
        case "named":
            hint = f"the form is `LIST as {parts[1].text} where TEST`"
            scope.report("E306", parts[1], "`as` names the item for a `where` that follows", hint)
            return scope.invalid(syntax)
        case "range":
            low, high = (expect(scope, part, NUMBER) for part in parts)
            return tree.Range(span, NUMBER.listed, low, high)
        case "and" | "or":
            sides = parts[0], continued(scope, _joined_parts(syntax)[:-1], parts[1])
            left, right = (as_joined_test(scope, check(scope, part)) for part in sides)
            return tree.Logic(span, TRUTH, left, "and" if syntax.rule == "and" else "or", right)
        case "not":
            return tree.Not(span, TRUTH, expect(scope, parts[0], TRUTH))
        case "negative":
            operand = expect(scope, parts[0], NUMBER)
            constant = constants_of(operand)
            options = frozenset({str(-int(constant[0]))}) if constant else None
            return tree.Negative(span, NUMBER, operand, options=options)
        case "arithmetic" | "compare":
            left, right = expect(scope, parts[0], NUMBER), expect(scope, parts[2], NUMBER)
            if syntax.rule == "compare":
                return tree.Compare(span, TRUTH, left, parts[1].text, right)
            return tree.Arithmetic(span, NUMBER, left, parts[1].text, right)
    raise AssertionError(f"the checker does not know the grammar's rule {syntax.rule}")


def expect(scope: Scope, syntax: Syntax, wanted: Type) -> Expr:
    """The node of a value, coerced to the wanted type."""
    if wanted.many and syntax.rule in ("and", "or"):
        return _report_joined_items(scope, syntax, wanted)
    return fit(scope, check(scope, syntax), wanted)


def _pick(scope: Scope, syntax: Syntax) -> Expr:
    if scope.picker and not scope.can.only_looks:
        return scope.picker.pick(scope, syntax)
    hint = "pick on an earlier line, as in `let rival be one of opponents`"
    if scope.can.only_looks:
        hint = "this key only looks at the game; to test for such a thing, write `any(LIST)`"
    scope.report("E306", syntax, "nobody can be asked to pick here", hint)
    return scope.invalid(syntax)


def _report_joined_items(scope: Scope, syntax: Syntax, wanted: Type) -> Expr:
    """`discard rules and goals` is one mistake, and none of it lies in the two names."""
    values = [as_cards(check(scope, part)) for part in _joined_parts(syntax)]
    invalid = tree.Invalid(scope.span(syntax), TRUTH, tuple(values))
    if all(value.type is not UNKNOWN for value in values):
        texts = ", ".join(value.span.text for value in values)
        hint = did_you_mean(f"one of [{texts}]" if syntax.rule == "or" else f"[{texts}]")
        is_list = all(value.type.base not in ("truth", "number", "word") for value in values)
        mismatch(scope, invalid, a_type(wanted), hint if is_list else None)
    return replace(invalid, type=wanted)


def _joined_parts(syntax: Syntax) -> list[Syntax]:
    """The parts of `a or b or c`."""
    left, right = syntax.parts
    return [*(_joined_parts(left) if left.rule == syntax.rule else [left]), right]


def _number(scope: Scope, syntax: Syntax) -> Expr:
    if len(syntax.text) > 20 or int(syntax.text) > LARGEST_NUMBER:
        message = f"a number may be at most {LARGEST_NUMBER:,}"
        scope.report("E204", syntax, message, "for no limit, write `unlimited`")
        return scope.invalid(syntax)
    return resolve.number_at(scope.span(syntax), int(syntax.text))


def _word(scope: Scope, syntax: Syntax) -> Expr:
    word = syntax.text[1:-1]
    if not re.fullmatch("[a-z][a-z0-9_]{0,63}", word):
        message = "a word has only the small letters a to z, digits and _, and starts with a letter"
        scope.report("E203", syntax, message, hints.for_bad_word(scope, syntax))
    elif word == "done":
        scope.report("E308", syntax, '"done" is kept for ending an `up to` pick')
    else:
        scope.words_seen.add(word)
        return tree.Constant(scope.span(syntax), WORD, word, options=frozenset({word}))
    return scope.invalid(syntax)


def _list(scope: Scope, syntax: Syntax) -> Expr:
    items = [check(scope, part) for part in syntax.parts if part]
    if any(item.type is UNKNOWN for item in items):
        return scope.invalid(syntax, *items)
    if any(item.type.base == "card" for item in items):
        items = [_as_card(scope, item) for item in items]
    type = next((item.type.listed for item in items if item.type.listed != EMPTY), EMPTY)
    for item in items:
        if item.type.listed not in (type, EMPTY):
            mismatch(scope, item, f"{a_type(type.one)}, like the rest of the list")
            return scope.invalid(syntax, *items)
    known = [item.options for item in items if item.options is not None]
    options = frozenset[str]().union(*known) if len(known) == len(items) else None
    return tree.ListOf(scope.span(syntax), type, tuple(items), options=options)


def _as_card(scope: Scope, item: Expr) -> Expr:
    """An item of a list of cards, where a zone or an id stands for its cards."""
    named = named_cards(scope, item, is_one=False) if item.type.base == "kind" else None
    return named or as_cards(item)


def check_subject(scope: Scope, member: Syntax) -> Expr | None:
    """The node of what stands before a dot. None for `turn` and `event`, which are no values."""
    return None if resolve.is_turn_or_event(member.parts[0]) else check(scope, member.parts[0])


def _member(scope: Scope, syntax: Syntax) -> Expr:
    subject, name = check_subject(scope, syntax), syntax.parts[1]
    variable = scope.variables.get(name.text)
    if variable and variable.picked_at and subject and subject.type.base == "player":
        variable.is_used = True
        local, span = variable.local, scope.span(syntax)
        picks = tree.LocalRef(scope.span(name), local.type, local, is_implicit=True)
        is_one = variable.is_one_each and not subject.type.many and local.type is not UNKNOWN
        type = local.type.one if is_one else local.type
        players = as_list(subject)
        return tree.PickOf(span, type, players, picks, variable.picked_at, options=variable.options)
    subject, member = resolve.find_member(scope, syntax, subject)
    if member is None:
        return scope.invalid(syntax, *filter(None, [subject]))
    return resolve.member_ref(scope, syntax, subject, name, member)


def _is(scope: Scope, syntax: Syntax) -> Expr:
    before, relation, after = syntax.parts
    left, words = check(scope, before), [word.text for word in relation.parts]
    if after.text in scope.visible.tests and resolve.is_word(scope, after, after.text):
        return _passes(scope, syntax, left, words)
    if after.rule in ("or", "and") and left.type == CARD:
        items = ", ".join(part.text for part in _joined_parts(after))
        meant = f"{before.text} {'is not' if 'not' in words else 'is'} in [{items}]"
        message = f"`{after.rule}` joins whole tests, not the things to compare with"
        scope.report("E304", syntax, message, did_you_mean(meant))
        return scope.invalid(syntax, left)
    scope.words_wanted = hints.words_of(scope, left)
    right = check(scope, after)
    scope.words_wanted = frozenset()
    span = scope.span(syntax)
    if left.type == KIND and "in" in words and right.type.base in ("card", "zone"):
        cards = cards_of_kind(scope, span, right, left)
        return scope.expand(span, "not any(cards)" if "not" in words else "any(cards)", cards=cards)
    return check_is(scope, span, left, words, right)


def _passes(scope: Scope, syntax: Syntax, subject: Expr, words: list[str]) -> Expr:
    """The node of `SUBJECT is TEST`, for a test that the pack has named."""
    if subject.type.many:
        hint = (
            f"test its items, as in `any({subject.span.text} where it is {syntax.parts[2].text})`"
        )
        mismatch(scope, subject, "one value", hint)
        return scope.invalid(syntax, subject)
    test = check_named_test(scope, syntax.parts[2], subject)
    return tree.Not(scope.span(syntax), TRUTH, test) if "not" in words else test


def _each(
    scope: Scope,
    whole: Syntax,
    source: Syntax,
    body: Syntax,
    wanted: Type,
    items: Expr | None = None,
) -> tree.Each:
    """Check `body` for each item of `source`, whose node is `items` if it is checked already."""
    items = as_items(items or check(scope, _without_its_name(source)))
    type = UNKNOWN if items.type is UNKNOWN else items.type.one
    options = items.options if items.options == tree.CARD_IDS else None
    outer, name = (scope.it, scope.named, scope.picker), None
    scope.picker = None
    if source.rule == "named":
        name = source.parts[1].text
        if name in NO_LOCAL:
            message = f"`{name}` is a built-in name"
            scope.report("E308", source.parts[1], message, "call it something else")
            type = UNKNOWN
        scope.named += ((name, type, options),)
    else:
        scope.it = type, options
    value = fit(scope, check(scope, body), wanted)
    scope.it, scope.named, scope.picker = outer
    return tree.Each(scope.span(whole), wanted.listed, items, name, value, is_implicit=True)


def _without_its_name(source: Syntax) -> Syntax:
    return source.parts[0] if source.rule == "named" else source


def _call(scope: Scope, syntax: Syntax) -> Expr:
    name, *parts = syntax.parts
    function = FUNCTIONS.get(name.text)
    if function and function.least <= len(parts) <= function.most:
        return _known_call(scope, syntax, function, parts)
    # The later arguments of a search may use `it`, so they cannot be checked by themselves.
    is_search = function in (Function.ALL, Function.MOST, Function.FEWEST)
    arguments = [] if is_search else [check(scope, part) for part in parts]
    if function is None:
        hint = hints.for_unknown_function(scope, name.text)
        scope.report("E303", name, f"unknown function {quoted(name.text)}", hint)
    else:
        hint = f"the form is {forms_of(function)}"
        if function in (Function.MOST, Function.FEWEST):
            hint += f", as in `{name.text}(players, count(it.hand))`"
        values = "1 value" if len(parts) == 1 else f"{len(parts)} values"
        scope.report("E305", syntax, f"`{name.text}` cannot take {values}", hint)
    return scope.invalid(syntax, *arguments)


def _known_call(scope: Scope, syntax: Syntax, function: Function, parts: list[Syntax]) -> Expr:
    def call(type: Type, *arguments: Expr, options: frozenset[str] | None = None) -> Expr:
        if type.base == UNKNOWN.base:
            return scope.invalid(syntax, *arguments)
        return tree.Call(scope.span(syntax), type, function, arguments, options=options)

    def checked() -> list[Expr]:
        return [check(scope, part) for part in parts]

    match function:
        case Function.COUNT | Function.ANY:
            [value] = checked()
            items = _list_argument(scope, value)
            _warn_of_a_bare_kind(scope, syntax, value)
            return call(NUMBER if function is Function.COUNT else TRUTH, items)
        case Function.SUM | Function.MIN | Function.MAX:
            return call(NUMBER, *_numbers(scope, syntax, parts))
        case Function.FIRST | Function.LAST | Function.RANDOM:
            value, *counts = checked()
            if function is Function.RANDOM and scope.can.only_looks:
                resolve.forbid(scope, syntax.parts[0], "it must give the same answer each time")
                return scope.invalid(syntax, value, *counts)
            items = _list_argument(scope, value)
            counts = [fit(scope, count, NUMBER) for count in counts]
            type = items.type if counts else items.type.one
            return call(type, items, *counts, options=items.options)
        case Function.NUMERAL | Function.REMAINDER:
            return call(NUMBER, *(fit(scope, value, NUMBER) for value in checked()))
        case Function.SUPPOSING:
            cards, zone, value = checked()
            if not scope.can.has_verdicts:
                resolve.forbid(scope, syntax.parts[0], "it works out such keys itself")
                return scope.invalid(syntax, cards, zone, value)
            value = as_cards(value)
            cards, zone = fit(scope, cards, CARD.listed), fit(scope, zone, ZONE)
            return call(value.type, cards, zone, value, options=value.options)
        case Function.ALL:
            tests = _tests_of_all(scope, parts[0])
            return call(TRUTH if isinstance(tests, tree.Each) else UNKNOWN, tests)
        case Function.MOST | Function.FEWEST:
            each = _each(scope, syntax, parts[0], parts[1], NUMBER)
            return call(each.items.type.one, each, options=each.items.options)
        case _:
            assert_never(function)


def _list_argument(scope: Scope, value: Expr) -> Expr:
    if value.type == NUMBER:
        mismatch(scope, value, "a list")
        return tree.Invalid(value.span, UNKNOWN, (value,), is_implicit=True)
    return as_items(value)


def _numbers(scope: Scope, call: Syntax, parts: list[Syntax]) -> list[Expr]:
    """The arguments of `sum`, `min` or `max`: lists of numbers, or a list and a number for each."""
    if len(parts) != 2:
        values = [check(scope, part) for part in parts]
    else:
        first = check(scope, _without_its_name(parts[0]))
        if first.type.base not in ("number", "nothing") or parts[0].rule == "named":
            # What is unknown may be a number too, and a list of numbers can follow that.
            wanted = NUMBER.listed if first.type is UNKNOWN else NUMBER
            return [_each(scope, call, parts[0], parts[1], wanted, first)]
        values = [first, check(scope, parts[1])]
    return [fit(scope, value, NUMBER.listed) for value in values]


def _tests_of_all(scope: Scope, syntax: Syntax) -> Expr:
    """An `Each` for `LIST where TEST` or for a list of truths. Anything else is reported."""
    if syntax.rule == "where":
        return _each(scope, syntax, syntax.parts[0], syntax.parts[1], TRUTH)
    truths = as_list(check(scope, syntax))
    if truths.type not in (TRUTH.listed, UNKNOWN):
        hint = f"the form is {forms_of(Function.ALL)}"
        scope.report("E304", syntax, "`all` needs something to test of each item", hint)
        return truths
    it = tree.Pronoun(truths.span, TRUTH, "it", is_implicit=True)
    return tree.Each(truths.span, TRUTH.listed, truths, None, it, is_implicit=True)


def _warn_of_a_bare_kind(scope: Scope, call: Syntax, value: Expr) -> None:
    """`any(milk)` asks about the kind, not about a card of it."""
    if value.type.base != "kind" or constants_of(value) is None:
        return
    function, text = call.parts[0].text, value.span.text
    answer = "is always true" if function == "any" else "never changes"
    message = f"{quoted(text)} is a kind, not a card in a place, so this `{function}` {answer}"
    if scope.it_type == CARD and function == "any":
        scope.report("W304", call, message, did_you_mean(hints.test_for(value, text)))
    elif function == "any" and not value.type.many and hints.lies_on_tables(scope, value):
        scope.report("W304", call, message, hints.for_having(text))
    else:
        search = hints.search_for(scope, value, text)
        hint = replacing(search, f"look for the card in a place, as in `{search}`")
        scope.report("W304", value.span, message, hint)
