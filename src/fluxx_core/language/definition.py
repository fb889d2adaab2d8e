"""A deck's definition, which goes into the compiler, and the problems that come out.

The definition is plain JSON data that names no file, so a save can carry it.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NotRequired, TypedDict

MOST_NEEDS = 20  # cards that one goal needs
MOST_ERRORS = 500  # in one run, repeats included
MOST_HINTS = 100  # later mistakes get no suggestion that takes a search
NESTED_SCRIPT_KEYS = ("power", "when", "before", "reactions")  # with their scripts under `do`
SCRIPT_KEYS = ("condition", "when_drawn", "effect", "passive", "attaches_to", *NESTED_SCRIPT_KEYS)

PowerDefinition = TypedDict(
    "PowerDefinition",
    {
        "event": str,
        "for": str,
        "if": str,
        "target": str,
        "asking": str,
        "per_turn": int,
        "per_target": int,
        "do": str,
    },
    total=False,
)
TriggerDefinition = TypedDict(
    "TriggerDefinition",
    {"event": str, "for": str, "if": str, "per_turn": int, "per_step": int, "do": str},
    total=False,
)


class CardDefinition(TypedDict):
    """One card: the keys of its YAML, and the `namespace` of the pack that it is from."""

    namespace: str
    id: str
    type: str  # a built-in one
    subtype: NotRequired[str]  # the pack's own, if the card is of one; `type` is what that is like
    name: str
    text: NotRequired[str]
    emoji: NotRequired[str]
    tags: NotRequired[list[str]]
    copies: NotRequired[int]
    slot: NotRequired[str]
    numbers: NotRequired[dict[str, int]]
    works_in: NotRequired[list[str]]
    in_force: NotRequired[bool]
    needs: NotRequired[list[str]]
    condition: NotRequired[str]
    effect: NotRequired[str]
    when_drawn: NotRequired[str]
    passive: NotRequired[str]
    attaches_to: NotRequired[str]
    power: NotRequired[PowerDefinition]
    when: NotRequired[list[TriggerDefinition]]
    before: NotRequired[list[TriggerDefinition]]
    reactions: NotRequired[list[TriggerDefinition]]


class RoutineDefinition(TypedDict):
    """A script that cards can `run`: its parameters' names (`takes`) and its text (`do`)."""

    takes: NotRequired[list[str]]
    do: str


class MemoryDefinition(TypedDict):
    """A value or a pile that a pack declares under `memory`."""

    of: str  # what has one: "game", "player" or "card"
    holds: str  # a type such as "number" or "cards", or "pile"
    starts: NotRequired[str]
    seen_by: NotRequired[str]
    in_play: NotRequired[bool]


class TypeDefinition(TypedDict):
    """A card type that a pack declares under `types`."""

    like: str  # the built-in type whose rules it follows
    colour: NotRequired[str]


class Namespace(TypedDict):
    """What one pack adds to the names of those it includes, left-out cards too."""

    includes: list[str]
    ids: list[str]
    tags: list[str]
    numbers: list[str]
    routines: dict[str, RoutineDefinition]
    memory: NotRequired[dict[str, MemoryDefinition]]
    events: NotRequired[list[str]]
    tests: NotRequired[dict[str, str]]
    types: NotRequired[dict[str, TypeDefinition]]


class DeckDefinition(TypedDict):
    """A whole deck: one namespace for each pack, by key, and all the cards."""

    namespaces: dict[str, Namespace]
    cards: list[CardDefinition]


def parse_need(need: str) -> tuple[int, list[str]]:
    """How many cards an item of `needs` asks for, and what each may be: `2 helium or neon`."""
    if " " not in need:
        return 1, [need]
    counted = re.fullmatch("([1-9][0-9]?) +(.+)", need)
    count, names = (int(counted[1]), counted[2]) if counted else (1, need)
    return count, re.split(" +or +", names)


def each_need(needs: Iterable[str]) -> list[list[str]]:
    """For each card that a goal needs, the ids or tags of which it must be one."""
    return [names for count, names in map(parse_need, needs) for _ in range(count)]


# The way to a value in a definition: ("cards", 3, "when", 0, "if"), ("cards", 5, "needs", 1)
# or ("namespaces", "star", "routines", "plant", "do").
KeyPath = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Problem:
    """An error (a code with E) or a warning (W), from `start` to `end` in the text at `path`."""

    code: str
    message: str
    hint: str | None
    path: KeyPath
    start: int
    end: int
