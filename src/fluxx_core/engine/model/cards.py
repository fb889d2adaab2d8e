"""Compiled cards. Nothing here changes once it is built, so all games of a deck share it."""

from typing import TYPE_CHECKING, Final

from fluxx_core.engine.model.records import POWER_PREFIX
from fluxx_core.engine.model.topics import ANY_MOVE, ANY_PLAY, HOOK_TOPICS, NO_HOOK
from fluxx_core.engine.model.values import Type
from fluxx_core.engine.model.zones import GOALS, RULES, TABLE, Player, ZoneKind

if TYPE_CHECKING:  # a game holds cards, whose programs run on a game
    from fluxx_core.engine.runtime.script import Program

CARD_TYPES: Final = (
    "basic",
    "meta",
    "keeper",
    "creeper",
    "goal",
    "ungoal",
    "rule",
    "action",
    "surprise",
    "blank",
)
FIXED_TYPES: Final = ("basic", "meta")  # in play from the start, and never moved
_HOMES: Final = {
    "keeper": TABLE,
    "creeper": TABLE,
    "rule": RULES.kind,
    "goal": GOALS.kind,
    "ungoal": GOALS.kind,
}

Need = list[str]  # the kinds of which a goal wants one card

# How long an ability is in force.
WITH_ITS_CARD: Final = 0
THROUGHOUT: Final = 1  # of a lasting effect
ONCE: Final = 2  # it runs, and its lasting effect is over
AS_THE_END: Final = 3  # it only ends its lasting effect


class Ability:
    """One scripted key of a card. A passive becomes one ability for each setting it changes."""

    def __init__(
        self,
        key: str,  # where it is written, such as "effect" or "when.0"
        program: "Program",
        hook: int = NO_HOOK,  # the number under which a game indexes it while it is in force
        wider_hook: int = NO_HOOK,  # a second one that covers a group, such as `ANY_MOVE`
        per_turn: int = 0,  # the most uses; here and in the next two, 0 is no limit
        per_step: int = 0,
        per_target: int = 0,
        about: str = "",  # the value that a passive changes, or the pack's event that it hears
        lasts: int = WITH_ITS_CARD,
        answers_own: bool = False,  # it can react to its own player's events too
    ) -> None:
        self.key: Final = key
        self.program: Final = program
        self.hook: Final = hook
        self.wider_hook: Final = wider_hook
        self.hooks: Final = [each for each in (hook, wider_hook) if each != NO_HOOK]
        self.per_turn: Final = per_turn
        self.per_step: Final = per_step
        self.per_target: Final = per_target
        self.about: Final = about
        self.lasts: Final = lasts
        self.answers_own: Final = answers_own
        self.is_power: Final = key == "power"


class Block:
    """A compiled `until`, `when` or `before` block: abilities that outlive their script."""

    def __init__(
        self,
        key: str,
        event: str,
        locals: dict[str, Type],
        pairs: dict[int, int],
        abilities: list[Ability],
    ) -> None:
        self.key: Final = key
        self.event: Final = event  # the one that it waits for
        self.locals: Final = locals  # taken over from the script; they are its abilities' first
        self.pairs: Final = pairs  # of locals, both ways: a pick by several, and who took each item
        self.abilities: Final = abilities
        self.topics: Final = _topics_of(abilities)


class CompiledCard:
    """A card's compiled definition, which all its copies share."""

    def __init__(
        self,
        id: str,
        type: str,
        copies: int,
        kinds: frozenset[str],  # "id:x", "tag:x" and "type:x"
        slot: str | None,  # a new rule replaces those with the same slot
        numbers: dict[str, int],
        needs: list[Need],
        abilities: list[Ability],
        blocks: list[Block],
        works_in: list[str],  # "play", "hand" or "discards"
        numerals: frozenset[int] | None,  # what its scripts pass to `numeral`; None for any number
        text: str = "",
        subtype: str = "",  # a type of the pack's own, which is like `type`
    ) -> None:
        abilities = abilities + [ability for block in blocks for ability in block.abilities]
        self.id: Final = id
        self.type: Final = type
        self.copies: Final = copies
        self.kinds: Final = kinds
        self.slot: Final = slot
        self.numbers: Final = numbers
        self.needs: Final = needs
        self.needed_kinds: Final = [kind for need in needs for kind in need]
        self.abilities: Final = {ability.key: ability for ability in abilities}
        self.blocks: Final = {block.key: block for block in blocks}
        self.works_in: Final = works_in
        self.numerals: Final = numerals
        self.text: Final = text
        self.subtype: Final = subtype
        self.printed_kinds: Final = sorted(kinds)
        self.power_option: Final = POWER_PREFIX + id
        # The deck finds the cards that fit each need, and those that are the only one to.
        self.fitting: Final[list[list[CardInstance]]] = []
        self.needed_cards: Final[list[CardInstance]] = []


class CardInstance:
    """One physical card. What games read most is copied here from its `CompiledCard`."""

    def __init__(self, compiled: CompiledCard, index: int, copy: int) -> None:
        self.compiled: Final = compiled
        self.index: Final = index  # among all the cards of the deck
        self.copy: Final = copy  # counted from 1
        self.id: Final = compiled.id
        self.type: Final = compiled.type
        self.kinds: Final = compiled.kinds
        self.slot: Final = compiled.slot
        self.has_copies: Final = compiled.copies > 1
        self.is_keeper: Final = compiled.type == "keeper"
        self.is_creeper: Final = compiled.type == "creeper"
        self.is_surprise: Final = compiled.type == "surprise"
        self.when_drawn: Final[Ability | None] = compiled.abilities.get("when_drawn")
        self.acts_when_drawn: Final = self.is_creeper or self.when_drawn is not None
        self.home: Final[ZoneKind | None] = _HOMES.get(compiled.type)  # where it lands when played
        self.works_in_play: Final = "play" in compiled.works_in and not self.is_surprise
        self.is_shown_in_hand: Final = "hand" in compiled.works_in
        self.works_in_hand: Final = self.is_shown_in_hand or self.is_surprise
        self.works_in_discards: Final = "discards" in compiled.works_in
        self.abilities: Final = compiled.abilities
        self.effect: Final[Ability | None] = compiled.abilities.get("effect")
        self.condition: Final[Ability | None] = compiled.abilities.get("condition")
        hooked = [each for each in compiled.abilities.values() if each.hooks and not each.lasts]
        self.topics: Final = _topics_of(hooked)
        self.reacts_to_itself: Final = any(  # it listens for moves or plays, so perhaps for its own
            each.wider_hook in (ANY_MOVE, ANY_PLAY) for each in hooked
        )
        self.listeners: Final[list[Listener]] = []
        # `[self]`, which spares a new list for each move and log entry.
        self.alone: Final[list[CardInstance]] = []
        self.alone.append(self)
        self.listeners.extend([Listener(self, ability) for ability in hooked])

    def __repr__(self) -> str:
        return f"<{self.id}>"


class Listener:
    """An ability on one physical card, or of one lasting effect."""

    def __init__(
        self, card: CardInstance, ability: Ability, lasting: "LastingEffect | None" = None
    ) -> None:
        self.card: Final = card
        self.ability: Final = ability
        self.lasting: Final = lasting


class LastingEffect:
    """A block that a script has started. It goes on wherever its card is."""

    def __init__(self, card: CardInstance, block: Block, you: Player) -> None:
        self.card: Final = card
        self.block: Final = block
        self.you: Final = you
        self.listeners: Final[list[Listener]] = []
        self.listeners.extend([Listener(card, ability, self) for ability in block.abilities])


def _topics_of(abilities: list[Ability]) -> int:
    """Returns the cache topics that change when these abilities come into force or leave it."""
    changed = 0
    for ability in abilities:
        changed |= HOOK_TOPICS[ability.hook]
    return changed
