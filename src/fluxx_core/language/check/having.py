"""Checks `has` and `have`, which are short for a search of a player's table."""

from fluxx_core.engine.effects.members import HasNumber
from fluxx_core.engine.model.values import CARD, PLAYER, TRUTH
from fluxx_core.language import tree
from fluxx_core.language.check import hints, resolve
from fluxx_core.language.check.coercion import as_cards, cards_of_kind, mismatch
from fluxx_core.language.check.scope import Scope
from fluxx_core.language.facts import constants_of
from fluxx_core.language.syntax.parser import ABSENT, Syntax
from fluxx_core.language.tree import UNKNOWN, Expr, Span
from fluxx_core.wording import did_you_mean

# What stands for a search of the players, and the function that is applied to that search.
_QUANTIFIERS = {
    **dict.fromkeys(("anyone", "anybody", "someone", "somebody"), "any"),
    "nobody": "not any",
    **dict.fromkeys(("everyone", "everybody"), "all"),
}


def check_has(scope: Scope, syntax: Syntax) -> Expr:
    """The node of `you have gull`, `rival has 2 food`, `nobody has gull` or `it has weight`."""
    subject, first, second = syntax.parts
    amount, noun = (first, second) if second else (ABSENT, first)
    span = scope.span(syntax)
    if resolve.is_word(scope, subject, *_QUANTIFIERS):
        return _quantified(scope, span, _QUANTIFIERS[subject.text], amount, noun)
    owner = scope.check(subject)
    if owner.type == PLAYER:
        return _has(scope, span, owner, amount, noun)
    if owner.type == CARD and not amount and noun.text in scope.visible.numbers:
        return tree.MemberRef(span, TRUTH, owner, noun.text, HasNumber(noun.text))
    if owner.type == PLAYER.listed:
        meant = f"any({subject.text} where it has {syntax.text[first.start - syntax.start :]})"
        message = f"`{subject.text}` is several players: say whether any of them or all"
        scope.report("E304", syntax, message, did_you_mean(meant))
    elif owner.type is not UNKNOWN:
        hint = f"a card has only `numbers`; test its kind with `{subject.text} is {noun.text}`"
        mismatch(scope, owner, "a player", hint if owner.type == CARD else None)
    return tree.Invalid(span, TRUTH, (owner,))


def continued(scope: Scope, earlier: list[Syntax], part: Syntax) -> Syntax:
    """The `crab` of `you have gull and crab` as a whole test. Any other part stays as it is.

    `earlier` are the parts before it that the same word joins.
    """
    tests = [each for each in (*earlier, part) if not _is_a_kind(scope, each)]
    if not tests or tests[-1] is part or tests[-1].rule != "has":
        return part
    subject, _, second = tests[-1].parts
    if second or subject.text == "nobody":  # `no gull or crab` could mean two things
        return part
    return part._replace(rule="has", parts=(subject, part, ABSENT))


def _is_a_kind(scope: Scope, syntax: Syntax) -> bool:
    is_a_name = syntax.rule == "name" and syntax.text not in scope.variables
    return is_a_name and syntax.text in scope.visible.kinds


def _quantified(scope: Scope, span: Span, function: str, amount: Syntax, noun: Syntax) -> Expr:
    if function != "all" and not amount and not resolve.players_number(scope, noun):
        cards = _cards(scope, span, scope.expand(span._replace(text="players"), "players"), noun)
        return scope.expand(span, f"{function}(cards)", cards=cards)
    outer = scope.named
    scope.named += (("", PLAYER, None),)
    player = tree.NamedItem(span._replace(text="player"), PLAYER, len(outer))
    test = _has(scope, span, player, amount, noun)
    scope.named = outer
    return scope.expand(span, f"{function}(players as player where test)", test=test)


def _has(scope: Scope, span: Span, player: Expr, amount: Syntax, noun: Syntax) -> Expr:
    is_none = resolve.is_word(scope, amount, "no", "zero") or amount.text == "0"
    is_some = is_none or not amount or resolve.is_word(scope, amount, "a", "an", "any", "some")
    least = None if is_some else resolve.check_amount(scope, amount)
    if number := resolve.players_number(scope, noun):
        held = scope.expand(
            span._replace(text=f"{player.span.text}.{number}"), f"who.{number}", who=player
        )
        if least:
            return scope.expand(span, "held >= least", held=held, least=least)
        return scope.expand(span, "held <= 0" if is_none else "held > 0", held=held)
    if noun.rule == "list" and len(noun.parts) > 1 and not amount:
        message = "say how many of these are wanted, or join them with `and`"
        scope.report("E304", noun, message, did_you_mean(f"{len(noun.parts)} of {noun.text}"))
    if resolve.is_word(scope, noun, "card", "cards"):
        hand = f"{player.span.text}.hand"
        meant = f"count({hand}) >= {amount.text}" if least else f"any({hand})"
        message = "`has` looks at the table, so say which cards are meant"
        scope.report("E304", span, message, did_you_mean(f"not {meant}" if is_none else meant))
        return tree.Invalid(span, TRUTH, (player,))
    cards = _cards(scope, span, player, noun)
    if least:
        return scope.expand(span, "count(cards) >= least", cards=cards, least=least)
    return scope.expand(span, "not any(cards)" if is_none else "any(cards)", cards=cards)


def _cards(scope: Scope, span: Span, players: Expr, noun: Syntax) -> Expr:
    """The cards on those players' tables that the noun names."""
    kinds = as_cards(resolve.check_noun(scope, noun))
    if kinds.type.base not in ("kind", "card"):
        if kinds.type is not UNKNOWN:
            mismatch(scope, kinds, "an id, a tag or a card", hints.for_type(scope, kinds, CARD))
        return tree.Invalid(span, UNKNOWN, (players, kinds))
    type = str((constants_of(kinds) or [""])[0]).removeprefix("type:")
    member = f"{type}s" if type in ("keeper", "creeper") and not kinds.type.many else "table"
    at = span._replace(text=f"{players.span.text}.{member}")
    cards = scope.expand(at, f"who.{member}", who=players)
    return cards_of_kind(scope, span, cards, kinds) if member == "table" else cards
