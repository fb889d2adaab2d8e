"""The names that a pack's scripts can use: the built-in ones, its own, and those it includes."""

from dataclasses import dataclass, field

from fluxx_core.engine.effects.vocabulary import NAMES
from fluxx_core.engine.model.cards import CARD_TYPES
from fluxx_core.engine.model.deck import Memory
from fluxx_core.engine.model.values import NUMBER
from fluxx_core.engine.rules.settings import SETTINGS
from fluxx_core.language.definition import Namespace, RoutineDefinition, TypeDefinition

PLAYER_SETTINGS = tuple(name for name, setting in SETTINGS.items() if setting.of == "player")
# The pronouns and constants, which the checker resolves itself.
SCRIPT_NAMES = (
    "you",
    "this",
    "it",
    "target",
    "event",
    "turn",
    "true",
    "false",
    "unlimited",
    "nothing",
    "everyone",
)

# Reserved words: `NO_X` is what a pack may not call an X. These lists are closed: a pack's names
# outrank every newer word of the language, so that no new word can stop it or a save from loading.
NO_LOCAL = frozenset(
    """you this it target event turn true false unlimited players opponents keepers creepers
    card_names rules goals draw_pile discards out_of_game aside numeral_bonus goal_limit reversed
    draw_count play_count hand_limit keeper_limit can_win""".split()  # noqa: SIM905
)
NO_ID_OR_TAG = NO_LOCAL.union(
    """basic meta keeper creeper goal ungoal rule action surprise blank
    pass done no yes in not""".split()  # noqa: SIM905
)
NO_NUMBER = frozenset(
    "owner slot face_up attached host possible_hosts met works blocks counts_as".split()  # noqa: SIM905
)
NO_PILE = frozenset("hand table aside basics running".split())  # noqa: SIM905
NO_PLAYER_MEMORY = frozenset(
    """hand table keepers creepers next previous left right winning
    draw_count play_count hand_limit keeper_limit can_win""".split()  # noqa: SIM905
)
NO_EVENT = frozenset(
    """game_starts turn_starts turn_ends reshuffled shuffled player_eliminated game_ends die_rolled
    play_due win_check card_played power_used card_moved""".split()  # noqa: SIM905
)


def built_in_names() -> tuple[str, ...]:
    return (*SCRIPT_NAMES, *NAMES, *PLAYER_SETTINGS)


def value_key(name: str) -> str:
    """The key of a remembered value among the settings, one of which may have the same name."""
    return f"value {name}"


def card_number(name: str) -> Memory:
    """The remembered value behind one of the `numbers` that are printed on cards."""
    return Memory(name, "card", NUMBER, 0, is_printed=True)


@dataclass(slots=True)
class VisibleNames:
    """The names that one pack declares or includes."""

    kinds: dict[str, str] = field(default_factory=dict)  # "milk" to "id:milk"
    numbers: set[str] = field(default_factory=set)
    memory: set[str] = field(default_factory=set)
    events: set[str] = field(default_factory=set)
    # Each with the key of the namespace that declares it.
    routines: dict[str, tuple[str, RoutineDefinition]] = field(default_factory=dict)
    tests: dict[str, tuple[str, str]] = field(default_factory=dict)
    types: dict[str, TypeDefinition] = field(default_factory=dict)


def visible_from(name: str, namespaces: dict[str, Namespace]) -> VisibleNames:
    """The names that a pack can use. Where two packs have one, the nearer pack wins."""
    visible = VisibleNames()
    reached = [name]
    for key in reached:
        namespace = namespaces[key]
        reached += [other for other in namespace["includes"] if other not in reached]
        for id in namespace["ids"]:
            visible.kinds.setdefault(id, f"id:{id}")
        for tag in namespace["tags"]:
            visible.kinds.setdefault(tag, f"tag:{tag}")
        visible.numbers.update(namespace["numbers"])
        visible.memory.update(namespace.get("memory", ()))
        visible.events.update(namespace.get("events", ()))
        for routine, definition in namespace["routines"].items():
            visible.routines.setdefault(routine, (key, definition))
        for test, text in namespace.get("tests", {}).items():
            visible.tests.setdefault(test, (key, text))
        visible.types = namespace.get("types", {}) | visible.types
    for type in (*visible.types, *CARD_TYPES):
        visible.kinds.setdefault(type, f"type:{type}")
    return visible
