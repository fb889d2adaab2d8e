"""A summary of a deck: its cards and zones as sets of bits, and what its scripts can change."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from math import inf
from operator import or_

from fluxx_core.analysis import zones
from fluxx_core.analysis.values import (
    FALSE,
    OTHERS,
    TRUE,
    YOU,
    Cause,
    Value,
    either,
    nothing,
    number,
    truth,
    unknown,
)
from fluxx_core.engine.effects.members import Member, Remembered
from fluxx_core.engine.effects.vocabulary import MEMBERS, NAMES
from fluxx_core.engine.model.cards import CARD_TYPES, FIXED_TYPES
from fluxx_core.engine.model.zones import ZoneKind
from fluxx_core.engine.runtime.scope import FOR_A_GOAL, FOR_KINDS
from fluxx_core.language import tree, words
from fluxx_core.language.facts import constants_of, lines_in

_NOUNS = {"basic": "Basic Rule", "meta": "meta rule", "blank": "blank card"}
_WITH_LINES = tree.Effect | tree.Passive | tree.Power | tree.Trigger | tree.Delayed


@dataclass(slots=True)
class Grants:
    """The cards to which passives can give other kinds, through `kinds` or through `counts_as`."""

    any_kind: int = 0  # those that may get any kind at all
    replaced: int = 0  # those on which the setting may be `set`
    by_kind: dict[str, int] = field(default_factory=dict)

    def cards(self, kind: str) -> int:
        """The cards that can be given that kind."""
        return self.by_kind.get(kind, 0) | self.any_kind


class DeckSummary:
    """What a deck's cards are, and what its scripts can change. All else stays as printed.

    A set of cards is an int with one bit for each copy. Sets of zones and of words are alike.
    """

    def __init__(self, cards: Sequence[tree.Card], piles: Iterable[ZoneKind]) -> None:
        self.printed: dict[str, int] = defaultdict(int)  # the cards of each kind
        self.types: dict[str, int] = defaultdict(int)
        self.having: dict[str, int] = defaultdict(int)  # the cards with an "effect" or a "power"
        self.subtypes: dict[str, int] = defaultdict(int)  # the pack's own types
        self.slots: dict[str, int] = defaultdict(int)
        self.numbers: dict[str, Value] = {}  # the range in which each is printed; 0 where it is not
        self.all = 0
        for card in cards:
            self._add_card(card)
        self.movable = self.all & ~self.of_types(FIXED_TYPES)
        self.tabled = self.of_types(("keeper", "creeper"))  # those that can lie on a table
        self.grants = {"kinds": Grants(), "counts_as": Grants()}
        self._words: dict[str, int] = {}  # the position of each word's or kind's bit
        self._texts: list[str] = []  # by position
        self._add_zones(piles)

        self.adjusted: set[str] = set()  # what passives change, as `PassivePart.setting`
        self.written: set[Member] = set()  # what other scripts change
        self.stored: dict[str, Value] = {}  # all that those can make each remembered value
        self.interrupted: set[str | None] = set()  # the events heard by a `before` or a reaction
        self.cancelled: set[str | None] = set()  # the events that a script cancels
        self.copied: set[str] = set()  # what scripts `copy`: "effect", "power" or both
        self.face_down = 0  # the cards that can lie so
        self.set_ups = 0  # the entries that hear `game_starts`
        self.draws_from_piles = self.rolls = False
        for node in (node for card in cards for node in card.nodes):
            if isinstance(node, _WITH_LINES):
                self._add_script(node)
        self.eliminates = NAMES["eliminated"] in self.written

    def _add_card(self, card: tree.Card) -> None:
        keys = card.definition
        copies = ((1 << keys.get("copies", 1)) - 1) << self.all.bit_length()
        self.all |= copies
        self.types[keys["type"]] |= copies
        for kind in card.kinds:
            self.printed[kind] |= copies
        for key in keys.keys() & {"effect", "power"}:
            self.having[key] |= copies
        if "subtype" in keys:
            self.subtypes[keys["subtype"]] |= copies
        if "slot" in keys:
            self.slots[keys["slot"]] |= copies
        for name, amount in keys.get("numbers", {}).items():
            self.numbers[name] = either(
                self.numbers.get(name, number(0, 0)), number(amount, amount)
            )

    def _add_zones(self, piles: Iterable[ZoneKind]) -> None:
        # By name, each zone's bit. For a player's zone, that is the bit for yours.
        self.zones = {**zones.SHARED, "hand": zones.YOUR_HAND, "table": zones.YOUR_TABLE}
        self.zones["aside"] = zones.ASIDE
        self.yours = zones.YOUR_HAND | zones.YOUR_TABLE  # the bits of your own zones
        self.single = sum(zones.SHARED.values())  # the bits that stand for just one zone
        self.piles_in_play = 0
        for position, pile in enumerate(piles):
            bit = self.zones[pile.name] = zones.FIRST_DECLARED << 2 * position
            if pile.of == "player":
                self.yours |= bit
            elif pile.of == "game":
                self.single |= bit
            if pile.is_in_play:
                self.piles_in_play |= 3 * bit if pile.of == "player" else bit
        self.single |= self.yours
        self.owned = 3 * self.yours | zones.ASIDE  # the zones that have an owner
        self._holds = {bits: self.of_types(why.allows) for bits, why in zones.RESTRICTIONS.items()}
        self._holds[zones.BASICS] = self.all & ~self.movable
        self._holds[~sum(self._holds)] = self.movable

    def _add_script(self, node: tree.Node) -> None:
        if isinstance(node, tree.Passive | tree.Delayed):
            self.adjusted.update(part.setting for part in node.parts)
        is_a_script = isinstance(node, tree.Delayed) and node.keyword != "until"
        if not (is_a_script or isinstance(node, tree.Effect | tree.Power | tree.Trigger)):
            return
        event = None
        if (isinstance(node, tree.Trigger | tree.Delayed) and node.timing != "when") or (
            isinstance(node, tree.Power) and node.event
        ):
            self.interrupted.add(event := node.event)
        if isinstance(node, tree.Trigger | tree.Power) and node.event == "game_starts":
            self.set_ups += 1
        for line in lines_in(node.children):
            match line:
                case tree.Action(verb=words.MOVE) if line.flag:
                    self.face_down = self.tabled
                case tree.Action(verb=words.DRAW) if line.value("pile"):
                    self.draws_from_piles = True
                case tree.Action(verb=words.COPY):
                    self.copied.add(line.flag)
                case tree.Action(verb=words.CANCEL):
                    self.cancelled.add(event)
                case tree.Roll():
                    self.rolls = True
                case tree.Change():
                    self._add_change(line.member, self._outcome_of(line))
                case tree.SwapValues():
                    for side in (line.left, line.right):
                        self._add_change(side.member, unknown(side.type))

    def _outcome_of(self, change: tree.Change) -> Value:
        constants = constants_of(change.value)
        if constants is None or change.member.type.many:
            return unknown(change.member.type)
        if change.adds:
            return number(0, inf) if int(constants[0]) >= 0 else number(-inf, 0)
        return self.constant(next(iter(constants), None))

    def _add_change(self, member: Member, outcome: Value) -> None:
        self.written.add(member)
        if isinstance(member, Remembered):
            name = member.memory.name
            self.stored[name] = either(self.stored.get(name, outcome), outcome)

    def redirects(self, *names: str) -> bool:
        """Whether a script sets any of these members of an event."""
        return any(MEMBERS["event"][name] in self.written for name in names)

    def constant(self, constant: object) -> Value:
        """The abstract value of a constant in a script."""
        if isinstance(constant, bool):
            return truth(TRUE if constant else FALSE)
        if isinstance(constant, int):
            return number(constant, constant)
        if isinstance(constant, str):
            return Value("kind" if ":" in constant else "word", 1, 1, self.mask([constant]))
        return nothing("nothing")

    def mask(self, texts: Iterable[str]) -> int:
        """The set of some words or kinds. Each gets its bit when it first turns up."""
        mask = 0
        for text in texts:
            if text not in self._words:
                self._words[text] = len(self._texts)
                self._texts.append(text)
            mask |= 1 << self._words[text]
        return mask

    def texts(self, mask: int, most: int) -> list[str]:
        """The words or kinds in a set. Empty if it is not known, or has more than `most`."""
        texts: list[str] = []
        while mask > 0 and mask.bit_count() <= most:
            texts.insert(0, self._texts[mask.bit_length() - 1])
            mask ^= 1 << (mask.bit_length() - 1)
        return texts

    def of_types(self, types: Iterable[str]) -> int:
        return sum(self.types[type] for type in types)

    def types_in(self, cards: int) -> list[str]:
        return [type for type in CARD_TYPES if self.types[type] & cards]

    def describe(self, cards: int) -> str:
        """The cards by their types, such as "a Keeper or a Creeper"."""
        nouns = [a_card(type) for type in self.types_in(cards)]
        return " or ".join(filter(None, [", ".join(nouns[:-1]), *nouns[-1:]]))

    def may_be(self, kinds: Iterable[str], purpose: int) -> int:
        """The cards for which `is in` these kinds can hold."""
        cards = 0
        for kind in kinds:
            cards |= self.printed[kind]
            if purpose != FOR_KINDS:
                cards |= self.grants["kinds"].cards(kind)
            if purpose == FOR_A_GOAL:
                cards |= self.grants["counts_as"].cards(kind)
        return cards

    def must_be(self, kinds: Iterable[str], are_face_up: bool = False) -> int:
        """The cards for which `is in` these kinds always holds."""
        cards = 0
        for kind in kinds:
            unsure = 0 if kind.startswith("id:") else self.grants["kinds"].replaced
            if kind.removeprefix("type:") not in CARD_TYPES and not are_face_up:
                unsure |= self.face_down
            cards |= self.printed[kind] & ~unsure
        return cards

    def holding(self, bits: int) -> int:
        """The cards that can lie in any of these zones."""
        return reduce(or_, (cards for these, cards in self._holds.items() if these & bits), 0)

    def open_to(self, cards: int) -> int:
        """The zones in which any of these cards can lie."""
        return sum(bits for bits, held in self._holds.items() if held & cards)

    def owners(self, bits: int) -> int:
        """The players whose zones these can be."""
        you = YOU if bits & (self.yours | zones.ASIDE) else 0
        return you | OTHERS if bits & (2 * self.yours | zones.ASIDE) else you


def noun_for(type: str) -> str:
    """A card type as messages name it, such as "Keeper" or "meta rule"."""
    return _NOUNS.get(type, type.title())


def a_card(type: str) -> str:
    return f"{'an' if type in ('action', 'ungoal') else 'a'} {noun_for(type)}"


def lack(text: str) -> Cause:
    """The cause that this deck has no such thing, though another may."""
    hint = "add such a card, or include a pack that has one; if it is for other decks, `allow` this"
    return Cause(text, hint, is_lack=True)


def lack_of(*kinds: str) -> Cause:
    """The cause that this deck has no card of those kinds."""
    parts = (kind.partition(":") for kind in kinds[:3])
    names = [noun_for(name) if sort == "type" else f"`{name}`" for sort, _, name in parts]
    return lack(f"this deck has no {' or '.join(names)}")
