"""Checks the picks in place of one line, such as `one of opponents`. Each becomes a `choose`."""

from dataclasses import dataclass, field
from functools import reduce
from string import ascii_uppercase

from fluxx_core.engine.model.values import CARD, KIND, NUMBER, TRUTH, UNLIMITED, Type
from fluxx_core.language import facts, tree
from fluxx_core.language.check import hints, resolve
from fluxx_core.language.check.actions import check_text, pickable
from fluxx_core.language.check.coercion import cards_of_kind, fit, named_cards
from fluxx_core.language.check.scope import Scope
from fluxx_core.language.syntax.parser import ABSENT, Syntax
from fluxx_core.language.tree import UNKNOWN, Expr, Span
from fluxx_core.wording import did_you_mean, quoted

_WANT_CARDS = ("discard", "give", "take", "pay", "play", "swap", "deal", "copy", "move")


@dataclass(slots=True)
class LinePicks:
    """The picks of one line, in the order in which they are made."""

    actor: Expr  # who picks
    asking: Syntax = ABSENT  # the line's question, until a part of the line has taken it
    found: list[tree.Choose] = field(default_factory=list)
    count: int = 0

    def take_all(self) -> list[tree.Choose]:
        found, self.found = self.found, []
        return found

    def take_the_question(self, scope: Scope) -> tree.Text | None:
        asking, self.asking = self.asking, ABSENT
        return check_text(scope, scope.span(asking), "asking") if asking else None

    def pick(self, scope: Scope, syntax: Syntax) -> Expr:
        up_to, amount, noun, *source = syntax.parts
        span, is_any = scope.span(syntax), resolve.is_word(scope, amount, "some")
        if is_any:
            count: Expr = tree.Constant(scope.span(amount), NUMBER, UNLIMITED)
        else:
            count = resolve.check_amount(scope, amount)
        items = self._items(scope, syntax, noun, source[0] if source else ABSENT)
        return self._choose(scope, span, count, items, is_optional=bool(up_to) or is_any)

    def from_the_hand(self, scope: Scope, count: Expr) -> Expr:
        if scope.line.rule == "take":
            return self._say_where(scope, count.span, count.span.text, _a_rivals_hand(scope))
        return self._choose(scope, count.span, count, self._own(scope, count.span, "hand"), False)

    def _own(self, scope: Scope, at: Span, zone: str) -> Expr:
        span = at._replace(text=f"{self.actor.span.text}.{zone}")
        return scope.expand(span, f"who.{zone}", who=self.actor)

    def _items(self, scope: Scope, whole: Syntax, noun: Syntax, source: Syntax) -> Expr:
        """The list that `2 food from discards`, `2 of discards` or `2 cards` picks from."""
        span, rule = scope.span(whole), scope.line.rule
        is_any_card = not noun or resolve.is_word(scope, noun, "card", "cards")
        amount = whole.text[: (noun or whole.parts[1]).end - whole.start]
        amount = amount.removesuffix(noun.text).strip() if noun else amount
        if source:
            items = scope.check(source)
            if items.type.base == "kind" and rule.partition("_")[0] in _WANT_CARDS:
                items = named_cards(scope, items, is_one=False) or items
            items = fit(scope, items, CARD.listed) if noun else items
        elif is_any_card and rule != "take":
            items = self._own(scope, span, "hand")
        elif is_any_card:
            return self._say_where(scope, span, amount, _a_rivals_hand(scope))
        elif number := resolve.players_number(scope, noun):
            hint = f"write `pay {whole.text}`, with `to PLAYER` if they go to someone"
            scope.report("E304", whole, f"`{number}` are a number, and no cards", hint)
            return scope.invalid(whole)
        else:
            items = self._own(scope, span, "table")
        if is_any_card:
            return items
        kinds = resolve.check_noun(scope, noun)
        if kinds.type.base != "kind":
            return scope.invalid(whole, fit(scope, kinds, KIND))
        if not source and not (rule == "pay" and hints.lies_on_tables(scope, kinds)):
            return self._say_where(scope, span, amount, self._likely_place(scope, span, kinds))
        return cards_of_kind(scope, span, items, kinds)

    def _likely_place(self, scope: Scope, span: Span, kinds: Expr) -> str:
        name = str((facts.constants_of(kinds) or [kinds.span.text])[0]).rpartition(":")[2]
        is_taken = hints.comes_to_the_actor(scope, span)
        who = hints.rivals(scope) if is_taken else self.actor.span.text
        search = hints.search_for(scope, kinds, name).replace("all_cards", "you.hand")
        if search.startswith(("keepers", "creepers")):
            return f"{who}.{search}"
        return search.replace("you.hand", f"{who}.hand")

    def _say_where(self, scope: Scope, span: Span, amount: str, likely: str) -> Expr:
        amount = "one" if amount in ("a", "an", "1") else amount
        message = f"say where {quoted(span.text)} is to be picked from"
        scope.report("E304", span, message, did_you_mean(f"{amount} of {likely}"))
        return tree.Invalid(span, UNKNOWN)

    def _choose(
        self, scope: Scope, span: Span, count: Expr, source: Expr, is_optional: bool
    ) -> Expr:
        items = pickable(scope, source)
        if items.type is UNKNOWN:
            return tree.Invalid(span, UNKNOWN, (count, items))
        if self.count == len(ascii_uppercase):
            scope.report("E204", span, f"a line may have at most {self.count} picks")
            return tree.Invalid(span, UNKNOWN, (count, items))
        letter, self.count = ascii_uppercase[self.count], self.count + 1
        is_one = facts.constants_of(count) == [1]
        picked = unnamed_local(
            scope, span, "pick", items.type.one if is_one else items.type, letter
        )
        line, place = scope.head
        self.found.append(
            tree.Choose(
                line,
                place + letter,
                self.actor,
                count,
                tree.Binding(span, picked.local),
                items,
                self.take_the_question(scope),
                takes_a_list=not is_one,
                is_optional=is_optional,
                is_secret=False,
            )
        )
        return tree.LocalRef(span, picked.type, picked.local, options=items.options)


def _a_rivals_hand(scope: Scope) -> str:
    return f"(one of {hints.rivals(scope)}).hand"


def unnamed_local(
    scope: Scope, span: Span, declared_by: str, type: Type, letter: str = ""
) -> tree.LocalRef:
    """The reading of a new local that stands for a part of the current line."""
    key = f"{scope.head[1]}{letter} ({declared_by})"
    return tree.LocalRef(span, type, tree.Local(key, key, type, span, declared_by, False))


def can_be_made(scope: Scope, pick: tree.Choose, in_full: bool = False) -> Expr:
    """The test that a pick has something to pick, or `in_full` all that it asks for."""
    if in_full and pick.takes_a_list:
        template, text = "count(items) >= least", f"count({{}}) >= {pick.count.span.text}"
    else:
        template, text = "any(items)", "any({})"
    span = pick.target.span._replace(text=text.replace("{}", pick.items.span.text, 1))
    return scope.expand(span, template, items=pick.items, least=pick.count)


def all_of(tests: list[Expr]) -> Expr:
    """The test that all of these hold."""

    def both(left: Expr, right: Expr) -> Expr:
        span = left.span._replace(text=f"{left.span.text} and {right.span.text}")
        return tree.Logic(span, TRUTH, left, "and", right, is_implicit=right.is_implicit)

    return reduce(both, tests)
