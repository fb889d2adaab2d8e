"""Hints at what was probably meant, where a script's names or types are wrong."""

import re
from collections.abc import Callable, Mapping

from fluxx_core.engine.effects.members import Member
from fluxx_core.engine.effects.vocabulary import MEMBERS
from fluxx_core.engine.model.values import CARD, KIND, NUMBER, PLAYER, TRUTH, WORD, ZONE, Type
from fluxx_core.language import tree
from fluxx_core.language.check.scope import Scope
from fluxx_core.language.definition import MOST_HINTS
from fluxx_core.language.facts import constants_of
from fluxx_core.language.names import built_in_names
from fluxx_core.language.syntax.parser import Syntax
from fluxx_core.language.tree import Expr, Span
from fluxx_core.language.words import FUNCTIONS, VERBS
from fluxx_core.wording import as_name, closest, did_you_mean, is_slip, listed, replacing, respell

# What people write for a word of the language, where its spelling alone would point at another.
_NAME_SYNONYMS = {
    "you": "me my i your player_you current_player",
    "this": "self this_card",
    "players": "everybody all_players",
    "opponents": "others rivals enemies other_players",
    "discards": "discard discard_pile discarded trash graveyard",
    "draw_pile": "deck draw_deck library",
    "all_cards": "cards every_card",
    "draw_count": "draw draws",
    "play_count": "play plays",
    "unlimited": "infinity infinite",
    "true": "yes",
    "false": "no",
}
_MEMBER_SYNONYMS = {
    "hand": "cards",
    "table": "board tableau",
    "owner": "player holder",
    "partners": "partner team teammates allies",
    "previous": "prev",
    "destination": "to target",
    "origin": "from",
    "cause": "source reason culprit",
    "by": "actor attacker thief",
    "safe_from": "protected immune safe",
}
_FUNCTION_SYNONYMS = {name: function.synonyms for name, function in FUNCTIONS.items()}
HOMES = {  # the name under which the cards of a type are found in play
    "keeper": "keepers",
    "creeper": "creepers",
    "rule": "rules",
    "goal": "goals",
    "ungoal": "goals",
}
_LONGEST_QUOTE = 200  # characters of a value that a hint spells out


def for_unknown_name(scope: Scope, syntax: Syntax) -> str | None:
    name, rule, it = syntax.text, scope.line.rule, scope.it_type
    if name in scope.words_seen or name in scope.words_wanted:
        hint = f'did you mean the word `"{name}"`, in quotes?'
        return replacing(f'"{name}"', hint, is_sure=name in scope.words_wanted)
    if name in ("left", "right") and scope.line.text[: syntax.start].rstrip().endswith(("[", ",")):
        return f'did you mean the word `"{name}"`, or the player `you.{name}`?'
    if misplaced := _for_misplaced_memory(scope, name):
        return misplaced
    if name == "seats" and rule == "swap":
        return "the form is `swap you.seat with PLAYER.seat`"
    if name in MEMBERS["player"]:
        actor = scope.picker.actor.span.text if scope.picker else "you"
        return _offering("say whose, as in `{}`", f"{'it' if it == PLAYER else actor}.{name}")
    if name in scope.visible.numbers or name in MEMBERS["card"]:
        owner = "it" if it == CARD else "this"
        return _offering("say of which card, as in `{}`", f"{owner}.{name}")
    if name in ("a", "an", "the"):
        return "leave it out"
    if name in ("player", "opponent"):
        hint = f"did you mean `{{}}`? For all of them, write `{name}s`"
        return _offering(hint, f"(one of {name}s)")
    if name in ("rival", "someone", "anyone"):
        return did_you_mean("(one of opponents)")
    if name == "all" and rule in ("set", "reveal"):
        return did_you_mean("unlimited" if rule == "set" else "players")
    if name in ("all", "everything") and rule in ("discard", "play", "give"):
        return did_you_mean("hand")  # whose, is added when this is tried out
    if name in FUNCTIONS:
        return f"it is a function, as in `{name}(...)`"
    if name == "empty":
        return "to test that a list is empty, write `not any(LIST)`"
    if name == "card" and (it == CARD or scope.can.event):
        return did_you_mean("it" if it == CARD else "event.card")
    if name in ("card", "cards") and rule in VERBS and syntax in scope.line.statement.parts:
        return _offering("say how many, as in `{}`", "1 card" if name == "card" else "2 cards")
    return _cached_hint(scope, name, lambda: _for_misspelt_name(scope, name))


def for_unknown_member(
    scope: Scope, owner: str, subject: Expr | None, name: str, members: Mapping[str, Member]
) -> str | None:
    """`owner` is the subject as the message names it, and `members` are those that it has."""
    is_card = members is MEMBERS["card"]
    if subject and is_card and name in ("name", "id", "tag", "kind"):
        return f"test the card itself, as in `{subject.span.text} is keeper`"
    if subject and is_card and name.endswith("s") and name[:-1] in (*HOMES, "action"):
        return f"search the cards instead: `{subject.span.text} where it is {name[:-1]}`"
    if subject and subject.type.many and name in ("count", "size", "length"):
        return f"`count({subject.span.text})` gives a number"
    own = sorted(scope.visible.numbers) if is_card else []
    own += _remembered_names(scope, subject.type.base) if subject else []
    return (
        _for_misplaced_memory(scope, name)
        or _cached_hint(
            scope, f"{owner}.{name}", lambda: respell(name, members, _MEMBER_SYNONYMS, own)
        )
        or (f"it has {listed(members)}" if members else None)
    )


def for_unknown_function(scope: Scope, name: str) -> str:
    if name in ("roll", "die", "dice"):
        return "write `roll NAME` on a line of its own"
    hint = _cached_hint(scope, f"{name}()", lambda: respell(name, FUNCTIONS, _FUNCTION_SYNONYMS))
    return hint or f"the functions are {listed(FUNCTIONS)}"


def _cached_hint(scope: Scope, mistake: str, search: Callable[[], str | None]) -> str | None:
    """The hint of a slow search, which runs once for each mistake, and only for the first ones."""
    place, hints = (scope.path, scope.line.start, mistake), scope.deck.hints
    if place not in hints and len(hints) < MOST_HINTS:
        hints[place] = search()
    return hints.get(place)


def _offering(hint: str, replacement: str) -> str:
    """The hint, with the replacement in its `{}`."""
    return replacing(replacement, hint.replace("{}", replacement))


def _for_misspelt_name(scope: Scope, name: str) -> str | None:
    cards = scope.deck.card_names(scope.namespace)
    known = [*scope.variables, *built_in_names(), *scope.visible.kinds]
    known += [*_remembered_names(scope, "game"), *(item[0] for item in scope.named)]
    if id := cards.exactly(name):
        return did_you_mean(id, is_sure=True)
    meant = closest(name, known, _NAME_SYNONYMS) or cards.nearly(name)
    return did_you_mean(meant, meant in built_in_names() and is_slip(name, meant, known))


def _remembered_names(scope: Scope, of: str) -> list[str]:
    return [name for name in scope.deck.declarations.by_name if scope.remembered(name, of)]


def _for_misplaced_memory(scope: Scope, name: str) -> str | None:
    for of, form in (("game", name), ("player", f"you.{name}"), ("card", f"this.{name}")):
        if scope.remembered(name, of):
            return f"`memory` has it with `of: {of}`, so write it as in `{form}`"
    return None


def for_bad_word(scope: Scope, syntax: Syntax) -> str:
    """For a text in quotes that is no valid word."""
    word, before = syntax.text[1:-1], scope.line.text[: syntax.start]
    id = scope.deck.card_names(scope.namespace).exactly(word)
    if id and re.search(r"\b(it|card|this|target) is( not)? *$", before):
        return _offering("did you mean `{}`, without quotes?", id)
    plain, label = as_name(word), "locales/en.yaml can give it a finer label"
    is_a_word = re.match("[a-z].{0,63}$", plain)
    return _offering(f"did you mean `{{}}`? {label}", f'"{plain}"') if is_a_word else label


def for_type(scope: Scope, value: Expr, wanted: Type) -> str | None:
    """For a value that does not fit the wanted type."""
    found, text = value.type, value.span.text
    text = text if len(text) < _LONGEST_QUOTE else "(...)"
    whole = f"({text})" if isinstance(value, tree.Where) else text
    is_collection = found.many or found == ZONE
    if found.base == "kind" and (wanted == TRUTH or wanted.base == "card"):
        return _for_kind(scope, value, wanted, text)
    if wanted == TRUTH and found.base in ("number", "word") and not found.many:
        is_number = found == NUMBER and constants_of(value) is None
        return did_you_mean(f"{text} > 0") if is_number else "compare it with `is`"
    if wanted == TRUTH and text in ("you", "this", "it"):
        return "compare it with `is`"
    if wanted == TRUTH:
        return _offering("`{}` tests whether there is one", f"any({text})")
    if wanted == NUMBER and is_collection:
        function = "sum" if found.base == "number" else "count"
        return _offering("`{}` gives a number", f"{function}({text})")
    if found.base == "player" and wanted.base in ("zone", "card") and wanted.many >= found.many:
        return _offering(f"did you mean `{{}}` or `{whole}.table`?", f"{whole}.hand")
    if found.base == "card" and wanted.base == "kind":
        hint = "did you mean `{}`? That is its id, its tags and its type"
        return _offering(hint, f"{whole}.kinds")
    after = scope.line.text[value.span.end - scope.line.start :]
    if found == KIND and wanted == NUMBER and after.startswith(" from "):
        return did_you_mean(f"1 {text}")
    if found == NUMBER and wanted.base == "card":
        return f"say of which cards, as in `{text} of opponents.keepers`"
    owner, _, member = text.rpartition(".")
    is_one_table = wanted.many or not re.search(r"\b(players|opponents)\b", owner)
    if wanted.base == "zone" and member in ("keepers", "creepers") and owner and is_one_table:
        return None if scope.line.rule == "shuffle" else did_you_mean(f"{owner}.table")
    if is_collection and wanted in (CARD, PLAYER, ZONE, WORD, KIND):
        if scope.picker and wanted != ZONE:
            return _offering("did you mean `{}`? For each in turn, use `for`", f"one of {text}")
        return "take one with `choose` or `first(...)`, or each in turn with `for`"
    return None


def search_for(scope: Scope, kinds: Expr, text: str) -> str:
    """A piece of script that finds the cards of a kind, where such cards lie."""
    constants = constants_of(kinds)
    types = sorted(scope.deck.types_of(str(constants[0]))) if constants else []
    place = HOMES.get("keeper" if "keeper" in types or not types else types[0], "you.hand")
    if scope.picker and scope.line.rule in ("play", "reveal") and types != ["creeper"]:
        place = "you.hand"  # a card in play has been played, and everyone sees it
    elif scope.can.key == "condition" and place in ("keepers", "creepers"):
        place = f"you.{place}"  # or everyone would meet the goal at once
    if place.endswith(f"{text}s") and text in HOMES:
        return place
    if place == "you.hand" and constants and str(constants[0]).startswith("id:"):
        place = "all_cards"  # one card may lie anywhere
    elif place == "you.hand" and comes_to_the_actor(scope, kinds.span):
        place = f"{rivals(scope)}.hand"
    return f"{place} where {test_for(kinds, text)}"


def rivals(scope: Scope) -> str:
    """A piece of script for the players other than the one who acts."""
    actor = scope.picker.actor.span.text if scope.picker else "you"
    return "opponents" if actor == "you" else f"(players as other where other is not {actor})"


def comes_to_the_actor(scope: Scope, cards: Span) -> bool:
    """Whether the line brings these cards to who acts, so that they must be somebody else's."""
    line = scope.line
    before, after = line.text[: cards.start - line.start], line.text[cards.end - line.start :]
    is_to_you = re.fullmatch(r" +to you(\.hand|\.table)?", after) is not None
    is_in_exchange = line.rule == "swap" and before.endswith("with ")
    return line.rule == "take" or is_in_exchange or (is_to_you and before == "move ")


def lies_on_tables(scope: Scope, kinds: Expr) -> bool:
    """Whether it is a kind of Keeper or Creeper."""
    types = scope.deck.types_of(str((constants_of(kinds) or [""])[0]))
    return not types.isdisjoint(("keeper", "creeper"))


def for_having(kind: str) -> str:
    hint = f"did you mean `{{}}`? For any table, write `anyone has {kind}`"
    return _offering(hint, f"you have {kind}")


def test_for(kinds: Expr, text: str) -> str:
    """A piece of script that tests `it` for a kind, or for a list of them."""
    return f"it is in {text}" if kinds.type.many else f"it is {text}"


def _for_kind(scope: Scope, value: Expr, wanted: Type, text: str) -> str:
    if wanted == TRUTH and scope.it_type == CARD:
        return _offering("did you mean `{}`?", test_for(value, text))
    if wanted == TRUTH and constants_of(value) is None:
        return f"`any({text})` tests whether there is one"
    search = search_for(scope, value, text)
    if wanted == TRUTH and lies_on_tables(scope, value) and not value.type.many:
        return for_having(text)
    if wanted == TRUTH:
        return f"look for the card in a place, as in `any({search})`"
    if scope.picker and not search.startswith("all_cards"):
        hint = "did you mean `{}`? For all of them, leave out `one of`"
        return _offering(hint, f"one of {search}")
    return did_you_mean(search if wanted.many else f"first({search})") or ""


def for_comparison(scope: Scope, left: Expr, right: Expr, words: list[str]) -> str | None:
    """For an `is` whose sides do not go together. `words` are its `not` and `in`."""
    subject, text = left.span.text, right.span.text
    relation = "is not in" if "not" in words else "is in"
    if left.type == CARD and text in HOMES.values():
        return did_you_mean(text.removesuffix("s"))
    if text in words_of(scope, left):
        return did_you_mean(f'"{text}"')
    if left.type in (CARD, KIND) and isinstance(right, tree.Constant) and right.type == WORD:
        id = scope.deck.card_names(scope.namespace).exactly(text[1:-1])
        return _offering("did you mean `{}`, without quotes?", id) if id else None
    if left.type == KIND and right.type.base in ("card", "zone") and "in" not in words:
        return replacing(f"in {text}", f"did you mean `{relation}`?")
    if left.type == ZONE and right.type == NUMBER:
        return f"`count({subject})` gives a number"
    is_like = right.type.base == left.type.base or (left.type, right.type.one) == (CARD, KIND)
    if right.type.many and is_like and "in" not in words:
        return replacing(f"in {text}", f"did you mean `{relation}`?")
    return None


def words_of(scope: Scope, value: Expr) -> frozenset[str]:
    """The words that a value can be. Only a `slot` has no options of its own."""
    return (value.options or scope.deck.slots) if value.type == WORD else frozenset()
