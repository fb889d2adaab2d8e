"""A compiled deck, and the declarations of the values that its games remember."""

from typing import Any, Final

from fluxx_core.engine.model.cards import FIXED_TYPES, CardInstance, CompiledCard
from fluxx_core.engine.model.values import Type, distinct
from fluxx_core.engine.model.zones import ZoneKind, ZoneTable


class Memory:
    """The declaration of a remembered value, such as coins or a counter on a card."""

    def __init__(
        self,
        name: str,
        of: str,  # what holds one: "game", "player" or "card"
        type: Type,
        first: Any,  # its initial value
        seen_by: str = "everyone",  # or "owner", or "nobody"
        is_printed: bool = False,  # one of the cards' `numbers`
    ) -> None:
        self.name: Final = name
        self.of: Final = of
        self.type: Final = type
        self.first: Final = first
        self.seen_by: Final = seen_by
        self.is_secret: Final = seen_by != "everyone"
        self.is_printed: Final = is_printed
        self.guesses: Final[list[Any]] = []  # the words or numbers that scripts are seen to give it


# A game files each value under its holder (None for the game itself) and its name.
MemoryKey = tuple[object, str]


class CompiledDeck:
    """A whole deck, ready to play: its cards, zones and values, and facts about them."""

    def __init__(
        self,
        cards: list[CompiledCard],
        zones: list[ZoneKind],
        memories: list[Memory],
        unused: frozenset[str],  # of those zones and memories, the names that no script mentions
        events: list[str],  # the pack's own
        words: frozenset[str],
        deepest_call: int,
        takes_shortcuts: bool,
    ) -> None:
        instances: list[CardInstance] = []
        copies: dict[str, list[CardInstance]] = {}
        for compiled in cards:
            if compiled.type != "blank":
                made = [
                    CardInstance(compiled, len(instances) + n, n + 1)
                    for n in range(compiled.copies)
                ]
                copies[compiled.id] = made
                instances += made
        loose = [card for card in instances if card.type not in FIXED_TYPES]
        _find_needed_cards(cards, instances)

        self.instances: Final = instances
        self.copies: Final = copies  # by id
        self.fixed: Final = [
            card for type in FIXED_TYPES for card in instances if card.type == type
        ]
        self.loose: Final = loose  # all cards but the basic and meta rules
        self.goals: Final = [card for card in loose if card.type == "goal"]
        single = [card for card in instances if "power" in card.abilities and not card.has_copies]
        # By option; only cards that have no copies.
        self.powers: Final = {card.compiled.power_option: card for card in single}
        self.has_creepers: Final = any(card.is_creeper for card in instances)
        self.has_cards_that_act_when_drawn: Final = any(card.acts_when_drawn for card in instances)
        self.has_answers_to_own: Final = any(
            ability.answers_own for compiled in cards for ability in compiled.abilities.values()
        )
        self.has_surprises: Final = any(card.is_surprise for card in instances)
        self.has_copies: Final = len(copies) < len(instances)
        self.card_names: Final = [f"id:{card.id}" for card in loose if card.copy == 1]
        self.zones: Final = ZoneTable(zones, instances)
        self.memories: Final = {memory.name: memory for memory in memories}
        self.unused: Final = unused
        self.events: Final = events
        self.has_blocks: Final = any(compiled.blocks for compiled in cards)
        # Whether a zone alone says who may look at its face-up cards.
        self.has_plain_sight: Final = not any(
            card.is_shown_in_hand for card in instances
        ) and not any(kind.of == "card" and kind.is_private for kind in zones)
        self.words: Final = words  # all that scripts can offer but cards and players
        self.deepest_call: Final = deepest_call  # how far the interpreter's own calls can nest
        self.takes_shortcuts: Final = takes_shortcuts  # tests turn them off, and the cache too
        self.takes_quick_paths: Final = takes_shortcuts and all(
            compiled.works_in == ["play"] for compiled in cards
        )


def _find_needed_cards(cards: list[CompiledCard], instances: list[CardInstance]) -> None:
    of_kind: dict[str, list[CardInstance]] = {
        kind: [] for compiled in cards for kind in compiled.needed_kinds
    }
    for card in instances:
        for kind in card.kinds:
            if kind in of_kind:
                of_kind[kind].append(card)
    for compiled in cards:
        for need in compiled.needs:
            fitting = of_kind[need[0]]
            if len(need) > 1:
                fitting = distinct([card for kind in need for card in of_kind[kind]])
            compiled.fitting.append(fitting)
            if len(fitting) == 1:
                compiled.needed_cards.append(fitting[0])
