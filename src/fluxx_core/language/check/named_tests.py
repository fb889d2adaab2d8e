"""Checks the tests that a pack names under `tests`, by copying each in where it is used."""

from collections.abc import Iterator

from fluxx_core.engine.model.values import TRUTH
from fluxx_core.language import tree
from fluxx_core.language.check.coercion import fit
from fluxx_core.language.check.scope import Capabilities, DeckScope, Scope
from fluxx_core.language.facts import depth_of, is_pronoun
from fluxx_core.language.syntax.parser import DEEPEST_VALUE, Syntax
from fluxx_core.language.tree import ANY_EVENT, UNKNOWN, Expr, Span

_DEEPEST_TESTS = 4  # inside one another


def check_named_test(scope: Scope, name: Syntax, subject: Expr | None) -> Expr:
    """The node of `SUBJECT is NAME`, or of the bare name. In the test, `it` is the subject."""
    deck, (namespace, text) = scope.deck, scope.visible.tests[name.text]
    test, invalid = (namespace, f"test {name.text}"), tree.Invalid(scope.span(name), TRUTH)
    deck.tests_used.add((namespace, name.text))
    if test in scope.callers:
        scope.report("E309", name, f"the test `{name.text}` would need itself")
        return invalid
    if deck.routine_budget <= 0 or len(_tests_around(scope)) >= _DEEPEST_TESTS:
        scope.report("E204", name, "with its tests written out, this is too long")
        return invalid
    deck.routine_budget -= len(text)
    node = _written_out(scope, namespace, name.text, subject)
    if deck.routine_budget <= 0 or depth_of(node) > DEEPEST_VALUE:
        scope.report("E204", name, "with its tests written out, this is too long")
        return invalid
    nodes = list(tree.walk([node]))
    is_sound = not any(isinstance(each, tree.Invalid) for each in nodes)
    if is_sound and subject and subject not in nodes and not is_pronoun(subject, "you"):
        message = f"the test `{name.text}` is the same for everyone and everything: it has no `it`"
        hint = f"in pack.yaml, write `it` for what is tested; or write just `{name.text}` here"
        scope.report("E306", name, message, hint)
    return node


def _tests_around(scope: Scope) -> list[str]:
    return [name for _, name in scope.callers if name.startswith("test ")]


def _written_out(caller: Scope, namespace: str, name: str, subject: Expr | None) -> Expr:
    scope = caller.without_names(caller.line, {"it": subject} if subject else caller.bound)
    scope.namespace, scope.path = namespace, ("namespaces", namespace, "tests", name)
    scope.callers = (*caller.callers, (namespace, f"test {name}"))
    scope.it = None if subject else caller.it
    scope.line = scope.parse_value(scope.deck.definition["namespaces"][namespace]["tests"][name])
    if not scope.line.syntax:
        return tree.Invalid(scope.head[0], TRUTH)
    return fit(scope, scope.check(scope.line.syntax), TRUTH)


def check_unused_tests(deck: DeckScope) -> Iterator[Expr]:
    """Warn of each test that nothing uses, and check it as far as it can be without a subject."""
    used, is_sound = set(deck.tests_used), not deck.has_errors(0)
    for key, namespace in deck.definition["namespaces"].items():
        for name in namespace.get("tests", ()):
            if (key, name) not in used and deck.routine_budget > 0:
                deck.stop_at_the_error_limit()
                scope = Scope(deck, key, (), Capabilities("do", ANY_EVENT, UNKNOWN))
                span = Span(("namespaces", key, "tests", name), 0, 0, name)
                yield _written_out(scope, key, name, tree.Invalid(span, UNKNOWN))
                if is_sound:
                    scope.report("W405", span, f"no card uses the test `{name}`")
