"""Compiled cards. Nothing here changes once it is built, so all games of a deck share it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final, NamedTuple

from fluxx_core.engine.places import HANDS, IN_PLAY
from fluxx_core.engine.values import Type

if TYPE_CHECKING:
    from fluxx_core.engine.script import Expression, Statement

CARD_TYPES: Final = (
    *("basic", "meta", "keeper", "creeper", "goal", "ungoal", "rule", "action", "surprise"),
    "blank",
)
FIXED_TYPES: Final = ("basic", "meta")
_HOMES: Final = {
    "keeper": "table",
    "creeper": "table",
    "rule": "rules",
    "goal": "goals",
    "ungoal": "goals",
}

# Hooks are the keys under which a game finds the abilities in force. The others are a setting's
# name, and `before:`, `react:` or `when:` with an event's name.
POWER: Final = "power"
WATCH: Final = "watch"
ATTACH: Final = "attach"
PLAYS: Final = "card_played"  # whatever hears this event, at any time
MOVES: Final = "card_moved"  # likewise, but for those of DEPARTURES
DEPARTURES: Final = "departures"  # what can step in only when a card in play is to move


class Constant(NamedTuple):
    """A passive that always sets or adds the same, so that it need not be run."""

    adds: bool
    value: int
    is_numeral: bool


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Ability:
    """One scripted key of a card. A passive becomes one ability for each setting it changes."""

    key: str  # where it is written, such as "effect" or "when.0"
    hook: str = ""
    code: tuple["Statement", ...] = ()
    locals: Mapping[str, Type] = field(default_factory=dict)
    test: "Expression | None" = None
    target: "Expression | None" = None
    target_type: Type | None = None
    per_turn: int = 0
    per_step: int = 0
    per_target: int = 0
    reads: int = 0  # the aspects that its test, its target or a passive's code look at
    cost: int = 1  # of its test and target
    constant: Constant | None = None
    needs_departure: bool = False  # its test fails unless `event.card` is in play
    for_each_player: bool = False  # a passive whose result depends on who `you` is


class Listener(NamedTuple):
    card: "Piece"
    ability: Ability


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Design:
    """What all copies of a card have in common."""

    id: str
    type: str
    copies: int
    kinds: frozenset[str]  # "id:x", "tag:x" and "type:x"
    slot: str | None
    numbers: Mapping[str, int]
    needs: tuple[str, ...]
    abilities: tuple[Ability, ...]


class Piece:
    """One physical card. What games read most is copied here from its design."""

    def __init__(self, design: Design, index: int, copy: int) -> None:
        self.design: Final = design
        self.index: Final = index
        self.copy: Final = copy  # counted from 1
        self.id: Final = design.id
        self.type: Final = design.type
        self.kinds: Final = design.kinds
        self.slot: Final = design.slot
        self.is_keeper: Final = design.type == "keeper"
        self.is_creeper: Final = design.type == "creeper"
        self.home: Final = _HOMES.get(design.type)  # the name of the zone that it lands in
        self.alone: Final = (self,)
        self.abilities: Final = {ability.key: ability for ability in design.abilities}
        self.effect: Final = self.abilities.get("effect")
        self.condition: Final = self.abilities.get("condition")
        self.live_in: Final = HANDS if design.type == "surprise" else IN_PLAY
        self.hooks: Final = hooks_of(self)
        self.hears_itself: Final = any(hook in (MOVES, PLAYS) for hook, _ in self.hooks)
        self.just_lands: Final = bool(self.home) and not self.effect and not self.hears_itself

    def __repr__(self) -> str:
        return f"<{self.id}>"


def hooks_of(card: Piece) -> tuple[tuple[str, Listener], ...]:
    hooks = []
    for ability in card.design.abilities:
        event = DEPARTURES if ability.needs_departure else ability.hook.partition(":")[2]
        for hook in filter(
            None, (ability.hook, event if event in (MOVES, PLAYS, DEPARTURES) else "")
        ):
            hooks.append((hook, Listener(card, ability)))
    return tuple(hooks)


class Rulebook:
    """A whole deck, ready to play."""

    def __init__(self, designs: Sequence[Design], words: Iterable[str]) -> None:
        pieces: list[Piece] = []
        self.copies: Final[dict[str, tuple[Piece, ...]]] = {}
        for design in designs:
            if design.type != "blank":
                made = [Piece(design, len(pieces) + n, n + 1) for n in range(design.copies)]
                self.copies[design.id] = tuple(made)
                pieces += made
        self.pieces: Final = tuple(pieces)
        self.fixed: Final = tuple(c for type in FIXED_TYPES for c in pieces if c.type == type)
        self.loose: Final = tuple(card for card in pieces if card.type not in FIXED_TYPES)
        self.surprises: Final = tuple(c for c in pieces if c.type == "surprise" and c.copy == 1)
        self.has_creepers: Final = any(card.is_creeper for card in pieces)
        self.has_copies: Final = len(self.copies) < len(pieces)
        self.names: Final = tuple(f"id:{card.id}" for card in self.loose if card.copy == 1)
        self.words: Final = frozenset(words)  # all that scripts can offer but cards and players
        of_kind: dict[str, list[Piece]] = {need: [] for d in designs for need in d.needs}
        for card in pieces:
            for kind in card.kinds:
                if kind in of_kind:
                    of_kind[kind].append(card)
        self.only_one: Final = {
            kind: cards[0] for kind, cards in of_kind.items() if len(cards) == 1
        }
