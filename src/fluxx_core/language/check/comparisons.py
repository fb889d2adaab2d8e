"""Checks `is`, `is not` and `is in`, whose meaning depends on the types of both sides."""

from fluxx_core.engine.model.values import CARD, KIND, NUMBER, PLAYER, TRUTH, WORD, ZONE
from fluxx_core.language import tree
from fluxx_core.language.check import hints
from fluxx_core.language.check.coercion import a_type, as_cards, as_items, as_list, fit, mismatch
from fluxx_core.language.check.scope import LastComparison, Scope
from fluxx_core.language.definition import Problem
from fluxx_core.language.facts import constants_of
from fluxx_core.language.tree import NOTHING, UNKNOWN, Expr, Relation, Span
from fluxx_core.wording import closest, did_you_mean, is_slip, listed, quoted


def check_is(scope: Scope, span: Span, left: Expr, words: list[str], right: Expr) -> Expr:
    """The node of a comparison with `is`, whose two sides are checked already.

    `words` are the `not` and the `in` that follow the `is`.
    """
    found = _relation(scope, left, words, right)
    items = (right.span.text.strip("[]"),)
    scope.comparison = LastComparison(
        scope.line, span, left.span.text, "not" in words, items, right.type.one, None, not found
    )
    if found is None:
        return tree.Invalid(span, TRUTH, (left, right))
    if left.type == WORD and left.options and constants_of(right) is not None:
        _report_impossible_words(scope, left, left.options, right)
    return tree.Is(span, TRUTH, *found, is_negated="not" in words)


def _relation(
    scope: Scope, left: Expr, words: list[str], right: Expr
) -> tuple[Expr, Relation, Expr] | None:
    """The two sides, coerced, with what `is` means for them. None after a mistake."""
    is_in = "in" in words
    if (left.type, right.type) == (KIND, CARD) and not is_in:
        left, right = right, left
    if is_in and left.type.base != "zone":
        right = as_cards(right)
    if UNKNOWN in (left.type, right.type):
        return None
    if right.type == NOTHING and not is_in and left.type not in (NUMBER, TRUTH):
        return as_items(left), "empty", right
    if left.type.many or (left.type.base == "zone" and right.type.base in ("kind", "card")):
        mismatch(scope, left, "one value", "test its items, as in `any(LIST where it is ...)`")
    elif right.type.many and not is_in:
        mismatch(scope, right, "one value", hints.for_comparison(scope, left, right, words))
    elif left.type == CARD and right.type.base == "kind":
        return left, "of_kind", as_list(right)
    elif left.options == tree.CARD_IDS and right.type.base == "kind":
        return left, "id_of_kind", as_list(right)
    elif right.type.base not in (left.type.base, "nothing"):
        wanted = f"{a_type(left.type)} to compare with {quoted(left.span.text)}"
        mismatch(scope, right, wanted, hints.for_comparison(scope, left, right, words))
    elif is_in:
        return left, "in", as_list(right)
    else:
        return left, "same" if left.type in (CARD, PLAYER, ZONE) else "equal", right
    return None


def _report_impossible_words(
    scope: Scope, left: Expr, options: frozenset[str], right: Expr
) -> None:
    for word in sorted((right.options or options) - options):
        if near := closest(word, options):
            meant = right.span.text.replace(f'"{word}"', f'"{near}"')
            hint = did_you_mean(meant, is_slip(word, near, options))
        else:
            hint = "it is " + listed((f'"{option}"' for option in sorted(options)), "or")
        scope.report("E312", right.span, f'{quoted(left.span.text)} is never "{word}"', hint)


def as_joined_test(scope: Scope, value: Expr) -> Expr:
    """One side of an `and` or an `or`, which must be a whole test."""
    if value.type in (TRUTH, UNKNOWN):
        return value
    if not _continues_a_comparison(scope, value):
        fit(scope, value, TRUTH)
        if value.type == KIND and scope.it_type == CARD:  # as in `where milk or bread`
            items, problem = (value.span.text.strip("[]"),), scope.deck.problems[-1]
            scope.comparison = LastComparison(
                scope.line, value.span, "it", False, items, KIND, problem, False
            )
    return tree.Invalid(value.span, TRUTH, (value,), is_implicit=True)


def _continues_a_comparison(scope: Scope, value: Expr) -> bool:
    """Report `it is milk or bread` as one mistake, however long it goes on."""
    last, line = scope.comparison, scope.line
    if last is None or last.line is not line:
        return False
    joint = line.text[last.span.end - line.start : value.span.start - line.start].strip()
    if joint not in ("or", "and") or (value.type.one != last.type and not last.is_invalid):
        return False
    span = last.span._replace(end=value.span.end)
    if last.is_invalid:  # what the whole should be is clear only once that is mended
        scope.comparison = last._replace(span=span)
        return True
    items = (*last.items, value.span.text.strip("[]"))
    test = f"{last.subject} is not " if last.is_negated else f"{last.subject} is "
    meant = f"{test}in [{', '.join(items)}]"
    # No card has two ids, so `milk and bread` lists cards, where `keeper and food` narrows them.
    are_ids = all(scope.visible.kinds.get(item, "").startswith("id:") for item in items)
    if joint == "and" and last.type == KIND and not are_ids and not last.is_negated:
        meant = " and ".join(test + item for item in items)
    message = f"{quoted(value.span.text)} is no test by itself: `{joint}` joins whole tests"
    problem = Problem("E304", message, did_you_mean(meant), span.path, span.start, span.end)
    if scope.deck.problems and scope.deck.problems[-1] is last.problem:
        scope.deck.problems.pop()
    scope.deck.add(problem)
    scope.comparison = last._replace(items=items, span=span, problem=problem)
    return True
