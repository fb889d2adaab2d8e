"""Works out the parts of a script's values, to say why a test held or a value was nothing."""

from collections.abc import Iterable, Iterator
from typing import Any

from fluxx_core.engine.effects.members import CONTENTS
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.values import TRUTH
from fluxx_core.engine.model.zones import Zone
from fluxx_core.engine.rules.settings import KINDS
from fluxx_core.engine.runtime.scope import Scope
from fluxx_core.explain.naming import Namer, code, joined
from fluxx_core.language import tree
from fluxx_core.language.facts import constants_of, is_call, is_pronoun
from fluxx_core.language.lower.values import ValueLowering
from fluxx_core.language.tree import Expr
from fluxx_core.language.words import Function

_ITEMS_EXPLAINED = 3  # of those that fail a `where`
_PICKING_FUNCTIONS = (Function.FIRST, Function.LAST, Function.RANDOM)
_RANKING_FUNCTIONS = (Function.MOST, Function.FEWEST)


class Inspector:
    """Evaluates tree nodes of one script, at one moment of a game. It changes nothing."""

    def __init__(self, name: Namer, state: State, locals: Iterable[str], scope: Scope) -> None:
        self.name = name
        self.locals = locals  # the keys of the scope's locals, in order
        self.scope = scope
        self._state = state

    def clone_state(self) -> State:
        """Returns a clone of the game, with its own fuel and the same chance."""
        return self._state.clone()

    def value(self, node: Expr) -> Any:
        expression = ValueLowering(self.locals).lower(node)
        return expression.value(self.clone_state(), _copy_of(self.scope))

    def at(self, item: Any, is_named: bool = False) -> "Inspector":
        """Returns an inspector that has the item as `it`, or under the name that `as` gives."""
        scope = _copy_of(self.scope)
        if is_named:
            scope.named = [*scope.named, item]
        else:
            scope.it = item
        return Inspector(self.name, self._state, self.locals, scope)

    def why_so(self, test: Expr) -> str:
        """Returns the part of a test that decided it, with its values."""
        test = tree.written(test)
        if sum(is_call(node, Function.RANDOM) for node in tree.walk([test])) > 1:
            return "chance had it so"  # the second would come out otherwise on its own
        holds = self.value(test) is True
        verdict = f"{code(test.span.text)} is {str(holds).lower()}"
        match test:
            case tree.Not():
                return self.why_so(test.operand)
            case tree.Logic():
                sides = (test.left, test.right)
                deciding = [side for side in sides if (self.value(side) is True) == holds]
                needs_both = holds == (test.operator == "and")
                return "; and ".join(map(self.why_so, deciding if needs_both else deciding[:1]))
            case tree.Call(function=Function.ANY, arguments=[items]) if not holds:
                if items.type.base != TRUTH.base:
                    return self.why_empty(items)
            case tree.Call(function=Function.ALL, arguments=[tree.Each() as each]) if not holds:
                return verdict + self._why_items_fail(each, each.value, most=1)
            case tree.Is():
                return _with_facts(verdict, self._facts_of_is(test, holds))
        return _with_facts(verdict, self.facts(parts_of(test)))

    def why_empty(self, node: Expr) -> str:
        """Returns the part that makes a value nothing or an empty list."""
        node = tree.written(node)
        parts, text = parts_of(node), code(node.span.text)
        is_search = isinstance(node, tree.Where | tree.MemberRef | tree.PickOf)
        is_search |= is_call(node, *_PICKING_FUNCTIONS, *_RANKING_FUNCTIONS)
        if is_search and parts and not self._items(parts[0]):
            return self.why_empty(parts[0])
        if isinstance(node, tree.Where):
            return self._why_none_passes(node)
        if is_call(node, *_RANKING_FUNCTIONS):
            return f"{text} is nothing, since there is a tie"
        is_a_list = node.type.many or node.type.base == "zone"
        facts = self.facts(parts[1:] if is_call(node, *_PICKING_FUNCTIONS) else parts)
        return _with_facts(f"{text} is {'empty' if is_a_list else 'nothing'}", facts)

    def facts(self, nodes: Iterable[Expr]) -> str:
        """Returns the values of the nodes in words, but for those that are written out."""
        return ", ".join(dict.fromkeys(fact for node in nodes for fact in self._facts(node)))

    def _facts(self, node: Expr) -> Iterator[str]:
        node = tree.written(node)
        if constants_of(node) is not None or is_pronoun(node, "this") or is_pronoun(node, "it"):
            return
        value = self.value(node)
        if isinstance(node, tree.Where) and not value:
            yield self.why_empty(node)
            return
        if self._names_a_zone(node):
            value = self._items(node)
        yield f"{code(node.span.text)} is {self.name(value)}"
        is_derived = isinstance(node, tree.Arithmetic | tree.Negative)
        if is_derived or is_call(node, Function.COUNT, Function.ANY) or value in (None, []):
            for part in parts_of(node)[: 2 if isinstance(node, tree.Arithmetic) else 1]:
                if part.type.base != "zone":
                    yield from self._facts(part)

    def _facts_of_is(self, test: tree.Is, holds: bool) -> str:
        parts = parts_of(test)
        if parts[0].type.base == "zone":  # it compares the places, not what they hold
            parts = [part for part in parts if not self._names_a_zone(part)]
        if test.relation != "of_kind" or holds:
            return self.facts(parts)
        card = self._kinds_of(self.value(test.left)) or self.facts([test.left])
        return "; ".join(filter(None, [card, self.facts([test.right])]))

    def _why_none_passes(self, search: tree.Where) -> str:
        items, test = self._items(search.items), search.test
        if not items:
            return self.why_empty(search.items)
        names = self.name(items)
        none = f"none of {names} passes" if len(items) > 1 else f"{names} does not pass"
        # A test like `it is food` needs no more said.
        is_plain = isinstance(test, tree.Is) and not any(map(parts_of, parts_of(test)))
        if is_plain and not self._state.face_down:
            return f"{none} {code(test.span.text)}"
        details = self._why_items_fail(search, test, _ITEMS_EXPLAINED)
        return f"{none} {code(test.span.text)}{details}"

    def _why_items_fail(self, search: tree.Where | tree.Each, test: Expr, most: int) -> str:
        reasons: list[str] = []
        for item in self._items(search.items):
            at_item = self.at(item, is_named=search.name is not None)
            if len(reasons) < most and at_item.value(test) is not True:
                reasons.append(f"for {self.name(item)}, {at_item.why_so(test)}")
        return ": " + "; ".join(reasons)

    def _names_a_zone(self, node: Expr) -> bool:
        """Whether the node is a zone's own name, such as `discards`, and so says its value."""
        zone = self.value(node) if isinstance(node, tree.MemberRef | tree.LocalRef) else None
        return isinstance(zone, Zone) and zone.name == node.span.text

    def _kinds_of(self, card: Any) -> str:
        """Returns a clause on the kinds that the card has now, or "" if it is no card."""
        if not isinstance(card, CardInstance):
            return ""
        if card in self._state.face_down:
            return f"{self.name(card)} is face down and shows only its type"
        kinds = [kind for kind in self.clone_state().query(KINDS, card) if kind != f"id:{card.id}"]
        return f"{self.name(card)} is {joined(map(self.name, kinds)) or 'of no kind'}"

    def _items(self, node: Expr) -> list[Any]:
        """Returns the value as a list, with each zone's cards in its place."""
        items = self.value(node)
        if not isinstance(items, list):
            items = [] if items is None else [items]
        if node.type.base != "zone":
            return items
        state = self.clone_state()
        return [card for zone in items for card in CONTENTS.read(state, self.scope, zone)]


def parts_of(node: tree.Node) -> list[Expr]:
    """Returns the values that are written directly inside a line or a value, from left to right."""
    parts: list[Expr] = []
    for child in [node.items] if isinstance(node, tree.Each) else node.children:
        if isinstance(child, Expr) and not (child.is_implicit or isinstance(child, tree.Each)):
            parts.append(child)
        elif not isinstance(child, tree.Line):
            parts += parts_of(child)
    return sorted(parts, key=lambda part: part.span.start)


def _with_facts(verdict: str, facts: str) -> str:
    return f"{verdict} ({facts})" if facts else verdict


def _copy_of(scope: Scope) -> Scope:
    twin = Scope(scope.this, scope.you, scope.event, scope.purpose)
    twin.it, twin.named, twin.target = scope.it, scope.named, scope.target
    twin.so_far, twin.aside, twin.locals = scope.so_far, scope.aside, scope.locals.copy()
    return twin
