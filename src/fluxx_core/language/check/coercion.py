"""Fits a value to the type that its place asks for, with a node for each coercion."""

from fluxx_core.engine.model.values import CARD, KIND, Type
from fluxx_core.language import tree
from fluxx_core.language.check import hints
from fluxx_core.language.check.scope import Scope
from fluxx_core.language.facts import constants_of, is_pronoun
from fluxx_core.language.tree import EMPTY, NOTHING, UNKNOWN, AsList, CardsIn, Expr, Invalid, Span
from fluxx_core.wording import quoted

_NOUNS = {
    "truth": ("a yes-or-no test", "a list of tests"),
    "kind": ("a kind of card", "a list of kinds of card"),
    "nothing": ("nothing", "an empty list"),
}
_IN_PLAY = {  # where the cards of a type lie while they are in play
    **dict.fromkeys(("keeper", "creeper"), "players.table"),
    **dict.fromkeys(("goal", "ungoal"), "goals"),
    "rule": "rules",
}


def a_type(type: Type) -> str:
    """The type as a message names it, such as "a list of cards"."""
    one, several = _NOUNS.get(type.base, (f"a {type.base}", f"a list of {type.base}s"))
    return several if type.many else one


def as_cards(value: Expr) -> Expr:
    """The cards of a zone. Any other value stays as it is."""
    if value.type.base != "zone":
        return value
    return CardsIn(value.span, CARD.listed, value, is_implicit=True)


def as_list(value: Expr) -> Expr:
    """One value as a list of one. A list stays as it is."""
    if value.type.many or value.type is UNKNOWN:
        return value
    return AsList(value.span, value.type.listed, value, options=value.options, is_implicit=True)


def as_items(value: Expr) -> Expr:
    """Any value as a list, with a zone standing for its cards."""
    return as_list(as_cards(value))


def fit(scope: Scope, value: Expr, wanted: Type) -> Expr:
    """The value, coerced to the wanted type. If it cannot be, that is reported."""
    if UNKNOWN in (value.type, wanted):
        return Invalid(value.span, wanted, (value,), is_implicit=True)
    if value.type == NOTHING and wanted.nothing is None:
        return value
    fitted = value
    if (value.type.base, wanted.base) == ("kind", "card") and wanted.many >= value.type.many:
        fitted = named_cards(scope, value, is_one=not wanted.many) or value
    if wanted.many:
        fitted = as_items(fitted) if wanted.base == "card" else as_list(fitted)
    if fitted.type == wanted or (wanted.many and fitted.type == EMPTY):
        return fitted
    mismatch(scope, value, a_type(wanted), hints.for_type(scope, value, wanted))
    return Invalid(value.span, wanted, (value,), is_implicit=True)


def named_cards(scope: Scope, ids: Expr, is_one: bool, among: Expr | None = None) -> Expr | None:
    """The cards in play that an id stands for where a card is wanted, or else those `among` some.

    None for a tag or a type, which could mean one card or all, and for a card never in play.
    """
    constants = [str(kind) for kind in constants_of(ids) or ()]
    if not all(kind.startswith("id:") for kind in constants):
        return None
    if among is None:
        types = {type for kind in constants for type in scope.deck.types_of(kind)}
        if not types <= _IN_PLAY.keys():
            return None
        zones = sorted({_IN_PLAY[type] for type in types or _IN_PLAY})
        among = scope.expand(ids.span, zones[0] if len(zones) == 1 else f"[{', '.join(zones)}]")
    cards = cards_of_kind(scope, ids.span, among, ids)
    return (
        scope.expand(ids.span, "first(cards)", cards=cards)
        if is_one and not ids.type.many
        else cards
    )


def cards_of_kind(scope: Scope, span: Span, cards: Expr, kinds: Expr) -> Expr:
    """Those of the cards that are of one of the kinds, or that are among other cards."""
    relation = "is" if kinds.type in (KIND, CARD) else "is in"
    if constants_of(kinds) is not None or not any(map(_may_be_it, tree.walk([kinds]))):
        return scope.expand(span, f"cards where it {relation} kinds", cards=cards, kinds=kinds)
    if any(isinstance(it, tree.Where | tree.Each) and it.name for it in tree.walk([kinds])):
        scope.report("E306", kinds.span, "this cannot have `as` here", "name it with `let` first")
    return scope.expand(
        span, f"cards as card where card {relation} kinds", cards=cards, kinds=kinds
    )


def _may_be_it(node: tree.Node) -> bool:
    is_a_subject = isinstance(node, tree.LocalRef) and node.local.declared_by == "subject"
    return is_a_subject or is_pronoun(node, "it")


def mismatch(scope: Scope, value: Expr, wanted: str, hint: str | None = None) -> None:
    """Report that the value is not what is `wanted`."""
    message = f"{quoted(value.span.text)} is {a_type(value.type)}, but this needs {wanted}"
    scope.report("E304", value.span, message, hint)
