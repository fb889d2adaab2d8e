"""Lists and zones as `Items`, which English can count, narrow down and pick from."""

from copy import copy
from dataclasses import replace

from fluxx_core.describing.context import Context
from fluxx_core.describing.phrases import (
    Items,
    Phrase,
    introduction,
    plural,
    with_subject,
)
from fluxx_core.engine.effects.members import OWN_TABLE, Tabled
from fluxx_core.engine.effects.vocabulary import MEMBERS, NAMES
from fluxx_core.engine.model.values import Type
from fluxx_core.language import facts, tree
from fluxx_core.language.tree import Expr

_VALUE_NOUNS = {"truth": "answer", "kind": "kind of card", "zone": "place", "nothing": "thing"}
# By a list of players: how all of their zones are called, and one of them.
_OWNERS = {"players": ("all", "any"), "opponents": ("the other players'", "another player's")}
_ZONE_NOUNS = {"rules": "rule", "goals": "goal"}


def noun_for(type: Type) -> str:
    return _VALUE_NOUNS.get(type.base, type.base)


def zone_phrase(context: Context, node: tree.MemberRef, is_one: bool = False) -> Phrase:
    """The zones of several players or cards: "all tables", or for one of them "any table"."""
    assert node.subject
    name = "table" if isinstance(node.member, Tabled) else context.deck.word(node.name)
    owners = context.resolved(node.subject)
    if not owners.type.many:
        return Phrase(context.phrase(owners).of(name))
    is_unclear = _could_include_the_actor(context, owners)
    for key, (all, one) in () if is_unclear else _OWNERS.items():
        if isinstance(owners, tree.MemberRef) and owners.member is NAMES[key]:
            return Phrase(f"{one} {name}") if is_one else Phrase(f"{all} {plural(name)}", True)
    whose = items_of(context, owners).all() if is_unclear else context.phrase(owners)
    return Phrase(f"the {name} of {'any' if is_one else 'each'} of {whose}", not is_one)


def _could_include_the_actor(context: Context, players: Expr) -> bool:
    """Whether it is `opponents` while another player acts, so that "other" would mislead."""
    return getattr(players, "member", None) is NAMES["opponents"] and context.actor != context.you


def items_of(context: Context, node: Expr) -> Items:
    """A list, or a zone's cards, as something that can be counted or picked from."""
    node = context.resolved(node)
    if isinstance(node, tree.Where):
        return _narrowed(context, node)
    if isinstance(node, tree.MemberRef):
        if isinstance(node.member, Tabled) or node.member.type.base == "zone":
            return _contents(context, node)
        if _could_include_the_actor(context, node):
            whole = Phrase(context.you.of("opponents"), is_plural=True)
            return Items("player", "among", whole.text, whole.text, whole)
        if node.member in (NAMES["players"], NAMES["opponents"]):
            noun = "player" if node.name == "players" else "other player"
            return Items(noun, whole=context.phrase(node))
        if node.member is MEMBERS["card"]["attached"] and node.subject:
            hosts = context.phrase(node.subject).text
            return Items("Creeper", "attached to", hosts, hosts)
        if node.member is NAMES["all_cards"] or node.member is NAMES["card_names"]:
            noun = "card" if node.name == "all_cards" else "card name"
            return Items(noun, "in", "the game", "the game", context.phrase(node))
    whole = context.phrase(node)
    noun = "card" if node.type.base == "zone" else noun_for(node.type)
    if isinstance(node, tree.LocalRef) and node.type.base != "zone":
        noun = context.mentions.noun_of(whole) or noun
    is_a_place = node.type.base == "zone" and not isinstance(node, tree.ListOf)
    return Items(noun, "in" if is_a_place else "among", whole.text, whole.text, whole)


def _contents(context: Context, node: tree.MemberRef) -> Items:
    is_tabled = isinstance(node.member, Tabled)
    noun = node.name.removesuffix("s").title() if is_tabled else "card"
    preposition = "on" if is_tabled or node.member is OWN_TABLE else "in"
    if node.subject is None:
        if is_tabled:
            return Items(noun, "on", "all tables", "any table")
        if node.name in _ZONE_NOUNS and node.member is NAMES[node.name]:
            return Items(context.deck.type_noun(_ZONE_NOUNS[node.name]), "in", "play", "play")
        place = context.phrase(node)
        is_cards = place.text.startswith("the cards")
        return Items(noun, "among" if is_cards else "in", place.text, place.text, place)
    place, one = zone_phrase(context, node), zone_phrase(context, node, is_one=True)
    items = Items(noun, preposition, place.text, one.text)
    if node.subject.type.many or node.subject.type.base != "player":
        return items
    owner = context.phrase(node.subject)
    whole = place if node.name == "hand" else None
    if is_tabled:
        whole = Phrase(owner.of(plural(noun)), is_plural=True)
    return replace(
        items, whole=whole, owner=owner if node.name in ("hand", "table") or is_tabled else None
    )


def _narrowed(context: Context, search: tree.Where) -> Items:
    """The list of a `where`. A test of the kind goes into the noun, and the rest follow it."""
    items = items_of(context, search.items).narrowed()
    for test in facts.joined_by("and", search.test):
        if refined := _of_a_kind(context, items, test, search):
            items = refined
        else:
            at_this_point = copy(context)  # the clause is worded once its number is known

            def clause(
                is_plural: bool,
                test: Expr = test,
                context: Context = at_this_point,
                noun: str = items.noun,
            ) -> str:
                return _relative_clause(context, search, test, noun, is_plural)

            items = replace(items, clauses=(*items.clauses, clause))
    return items


def _of_a_kind(context: Context, items: Items, test: Expr, search: tree.Where) -> Items | None:
    """The items with a better noun, if the test only asks for their kind."""
    if not (isinstance(test, tree.Is) and test.relation == "of_kind") or test.is_negated:
        return None
    is_the_item = facts.is_pronoun(test.left, "it") and search.name is None
    kinds = [
        str(each).split(":") for each in facts.constants_of(context.resolved(test.right)) or ()
    ]
    sorts, names = {sort for sort, _ in kinds}, [name for _, name in kinds]
    if not is_the_item or len(sorts) != 1 or items.names:
        return None
    if sorts == {"tag"}:
        return (
            items.narrowed(f"{context.deck.word(names[0])} {items.noun}")
            if len(names) == 1
            else None
        )
    if sorts == {"type"}:
        nouns = " or ".join(map(context.deck.type_noun, names))
        return items.narrowed(nouns) if items.noun == "card" else None
    cards = [context.deck.cards.get(name) for name in names]
    if all(
        it and it.get("copies", 1) == 1 and items.noun in ("card", it["type"].title())
        for it in cards
    ):
        return items.narrowed(names=tuple(map(context.deck.name, names)))
    return None


def _relative_clause(
    context: Context, search: tree.Where, test: Expr, noun: str, is_plural: bool
) -> str:
    is_a_player = search.type.base == "player"
    item = context.mentions.new(noun.removeprefix("other "), is_plural)
    with context.with_item(item, search.name):
        text = context.clause(test)
        if (
            not isinstance(test, tree.Logic)
            and text.count(item.text) - text.count(item.text + "'") <= 1
        ):
            relative = with_subject(text, item, "who" if is_a_player else "that", is_a_player)
            if relative and item.text not in relative:
                return relative
    item = context.mentions.new(noun.removeprefix("other "), is_an_item=True)
    with context.with_item(item, search.name):
        text = context.clause(test)
    text = f"({text})" if isinstance(test, tree.Logic) else text
    return f"for {'whom' if is_a_player else 'which'}{introduction(item)} {text}"


def each_of(context: Context, node: Expr, mark: str = "") -> str:
    """The words that follow "each", such as "Keeper on your table" or "of those cards"."""
    items = items_of(context, node)
    if items.preposition == "among" and not (items.clauses or items.names) and items.whole:
        return f"of {items.whole}{mark}"
    head = f"of {items.head(True, 'and')}" if items.names else items.noun
    return f"{head}{mark}{items.after(False)}"


def for_each(context: Context, search: tree.Each) -> tuple[Phrase, str]:
    """The item of a search, and the words for it that follow "each"."""
    noun = items_of(context, search.items).noun.removeprefix("other ")
    item = context.mentions.new(noun, is_an_item=True)
    return item, each_of(context, search.items, introduction(item))
