"""Warnings about a card as a whole: it has no script, its text disagrees, or a tag is misspelt."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice

from fluxx_core.analysis.deck import noun_for
from fluxx_core.engine.effects.members import Remembered
from fluxx_core.engine.model.values import NUMBER
from fluxx_core.language import tree
from fluxx_core.language.compiler import Compilation
from fluxx_core.language.definition import Problem
from fluxx_core.wording import did_you_mean, listed

_WHERE_TO_WRITE = {
    "action": "an `effect`, such as `effect: draw 2`",
    "surprise": "`reactions`, an `effect`, or both",
    "rule": "a `passive`, a `power` or a `when`, such as `passive: add 1 to draw_count`",
    **dict.fromkeys(("meta", "keeper", "creeper"), "a `passive`, a `power` or a `when`"),
}
# An instruction in a card's text, such as "draw 2".
_AN_ORDER = re.compile(
    r"(?i)\b((draw|play)s? ([0-9]|(a|an|one|two|three) (extra )?card)"
    r"|(discard|steal|you may|once (a|per) turn)\b)"
)

# A number in a card's text: not 3.5, 1,000, 2nd, 10:30, 50% or #1. A year is too long.
_IN_A_TEXT = re.compile(r"(?<![\w#$])(?<![0-9][.,:/])(?P<number>[0-9]{1,2})(?![\w%]|[.,:/][0-9])")
_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WORD = re.compile(rf"\b(?:{'|'.join(_WORDS)})\b")
_VERB = r"(?ai)\b(?P<verb>draw|play|discard|limit)s? "
_SPELT_OUT = re.compile(rf"{_VERB}(?P<number>{'|'.join(_WORDS[2:])})\b")
_IN_A_NAME = re.compile(rf"{_VERB}(?P<number>[0-9]{{1,2}})\b")
_MOST_NUMBERS = 30  # that are read from one text

_SHORTEST_TAG, _LONGEST_TAG = 3, 20
_MOST_ALIKE = 8  # a series such as `row_a`, `row_b` is no misspelling


def check_cards(deck: Compilation, cards: Iterable[tree.Card]) -> Iterator[Problem]:
    """The warnings about those of the deck's cards."""
    named = {kind for usage in deck.usage for kind in usage.kinds}
    names = {f"id:{card.definition['id']}": card.definition["name"] for card in deck.cards}
    tags = _TagChecker(deck.cards, named)
    for card in cards:
        yield from tags.check(card)
        if problem := _check_for_a_script(card, named) or _check_text(card, names):
            yield problem


def _check_for_a_script(card: tree.Card, named: Collection[str]) -> Problem | None:
    """A warning if the card needs a script and has none, or has none that can work.

    `named` are the kinds that scripts mention: a card may be there only for them to see.
    """
    keys, path = card.definition, card.span.path
    id, type = keys["id"], keys["type"]
    if keys.get("works_in") == ["hand"] and type == "creeper":
        message = "this card's abilities never work: a Creeper is never in a hand"
        hint = "leave `works_in` out, so that they work on the table"
        return Problem("W420", message, hint, (*path, "works_in", 0), 0, len("hand"))
    if keys.get("condition", "").strip() == "false" and len(card.abilities) == 1:
        message = (
            f"the {noun_for(type)} `{id}` has no `condition` yet but `false`, so it is never met"
        )
        hint = "say what it takes, as in `needs: [2 ID, ID or ID]`, and delete this `condition`"
        return Problem("W420", message, hint, (*path, "condition"), 0, len("false"))
    if type not in _WHERE_TO_WRITE or any(map(_has_lines, card.abilities)):
        return None
    is_named = any(kind in named for kind in card.kinds if not kind.startswith("type:"))
    if type in ("rule", "meta") and (is_named or keys.get("numbers")):
        return None
    if type == "action" and f"id:{id}" in named:
        return None
    does = "can only cancel another Surprise" if type == "surprise" else "does nothing"
    if keys.get("slot"):
        does = "only replaces the Rule in its slot"
    if type in ("keeper", "creeper"):  # most are only there for goals, and their text for show
        if keys.get("numbers") or not _AN_ORDER.search(keys.get("text", "")):
            return None
        does = "does not do what its text says"
    message = f"the {noun_for(type)} `{id}` has no script yet, so it {does}"
    hint = f"when you are ready, give it {_WHERE_TO_WRITE[type]}"
    if keys.get("text"):
        hint = f"its `text` is only for the players; {hint}"
    return Problem("W420", message, hint, (*path, "id"), 0, len(id))


def _has_lines(ability: tree.Ability) -> bool:
    if isinstance(ability, tree.Passive):
        return bool(ability.parts)
    return any(isinstance(child, tree.Line) for child in ability.children)


def _check_text(card: tree.Card, names: Mapping[str, str]) -> Problem | None:
    """Look for a number that the card's text or name promises, and its scripts do not have."""
    text = card.definition.get("text", "")
    promised = [("text", match) for match in islice(_IN_A_TEXT.finditer(text), _MOST_NUMBERS)]
    orders = [("text", match) for match in _SPELT_OUT.finditer(text)]
    orders += [("name", match) for match in _IN_A_NAME.finditer(card.definition["name"])]
    if not card.abilities or not (promised or orders):
        return None
    nodes = card.nodes
    constants = [it for it in nodes if isinstance(it, tree.Constant) and it.type == NUMBER]
    written = {int(option) for constant in constants for option in constant.options or ()}
    explained = written | _implied_numbers(card, nodes, written, names)
    told = {int(match["number"]) for _, match in promised}
    told.update(_WORDS.index(word) for word in _WORD.findall(text.lower()))
    untold = sorted(written - told - {0})
    if untold:  # "one" and "Catch 22" are seldom promises, so the script must have their verb
        used = {it.verb.rule for it in nodes if isinstance(it, tree.Action)}
        used.update(it.name for it in nodes if isinstance(it, tree.MemberRef | tree.Change))
        promised += [it for it in orders if any(it[1]["verb"].lower() in word for word in used)]
    for key, match in promised:
        said = match["number"]
        number = int(said) if said.isdigit() else _WORDS.index(said.lower())
        # One card is what `choose`, `first` and `random` give with no number.
        if number not in explained and (number > 1 or untold):
            has = f"has {listed(untold)} instead" if untold else "has no such number"
            message = f"the {key} says {said}, but the card's script {has}"
            hint = f"players go by the {key} and the game by the script, so make them agree"
            return Problem("W422", message, hint, (*card.span.path, key), *match.span("number"))
    return None


def _implied_numbers(
    card: tree.Card, nodes: list[tree.Node], written: set[int], names: Mapping[str, str]
) -> set[int]:
    """The numbers that a card's text may well have, though its scripts do not."""
    numbers = {card.definition.get("copies", 0), len(card.needs), *Counter(card.needs).values()}
    numbers.discard(0)
    numbers.update(map(abs, card.definition.get("numbers", {}).values()))
    kinds = [kind for need in card.needs for kind in need]
    for node in nodes:
        match node:
            case tree.Power() | tree.Trigger():
                numbers.update(filter(None, node.limits))
            case tree.Compare():  # "5 or more" is `> 4`
                numbers.update(number + step for number in written for step in (-1, 1))
            case tree.Roll(faces=None):
                numbers.update(range(1, 7))
            case tree.Constant(value=str(kind)):
                kinds.append(kind)
            case tree.MemberRef(member=Remembered() as it) | tree.Change(member=Remembered() as it):
                if it.type == NUMBER and it.memory.first:
                    numbers.add(abs(it.memory.first))
    # The names of other cards, such as "Draw 2".
    return numbers.union(
        int(it) for kind in kinds for it in _IN_A_TEXT.findall(names.get(kind, ""))
    )


class _TagChecker:
    """Finds a tag that nothing uses, and that is one slip away from another."""

    def __init__(self, cards: Iterable[tree.Card], named: Collection[str]) -> None:
        self._named = named
        self._cards = Counter(tag for it in cards for tag in set(it.definition.get("tags", ())))
        # Two tags that are one slip apart share a key, so no two need be compared.
        self._established: dict[str, list[str]] = {}
        for tag, count in self._cards.items():
            for key in _keys_of(tag) if count > 1 or f"tag:{tag}" in named else ():
                self._established.setdefault(key, []).append(tag)

    def check(self, card: tree.Card) -> Iterator[Problem]:
        tags = card.definition.get("tags", [])
        for number, tag in enumerate(tags):
            if f"tag:{tag}" not in self._named and (meant := self._meant_by(tag, tags)):
                message = f"nothing uses the tag `{tag}`, and it looks like a slip for `{meant}`"
                at = (*card.span.path, "tags", number)
                yield Problem("W423", message, did_you_mean(meant), at, 0, len(tag))

    def _meant_by(self, tag: str, its_tags: list[str]) -> str | None:
        groups = (self._established.get(key, []) for key in _keys_of(tag))
        alike = [
            other
            for group in groups
            if len(group) <= _MOST_ALIKE
            for other in group
            if other not in its_tags and _is_a_typo(tag, other)
            if self._cards[other] > self._cards[tag] or f"tag:{other}" in self._named
        ]
        return max(alike, key=lambda other: self._cards[other], default=None)


def _keys_of(tag: str) -> list[str]:
    """The tag, and the tag without each of its letters."""
    if len(tag) > _LONGEST_TAG:
        return []
    return sorted({tag, *(tag[:place] + tag[place + 1 :] for place in range(len(tag)))})


def _is_a_typo(tag: str, other: str) -> bool:
    """Whether one letter is added, dropped, wrong or swapped. `tier2` and `team_b` are no slips."""
    if min(len(tag), len(other)) < _SHORTEST_TAG or tag[0] != other[0]:
        return False
    if any(re.search(r"[0-9]|_.$", each) for each in (tag, other)):
        return False
    if len(tag) != len(other):
        return True
    wrong = [place for place, letter in enumerate(tag) if letter != other[place]]
    if len(wrong) == 1:
        return len(tag) > _SHORTEST_TAG + 1  # `cat` and `car`, or `fish` and `fist`, are two words
    return len(wrong) == 2 and wrong[1] == wrong[0] + 1 and sorted(tag) == sorted(other)
