"""The names that a pack's scripts can use: the built-in ones, its own, and those it includes."""

from dataclasses import dataclass, field

from fluxx_core.dsl.definition import Namespace, RoutineDefinition
from fluxx_core.engine.cards import CARD_TYPES
from fluxx_core.engine.records import RESERVED_OPTIONS
from fluxx_core.engine.settings import SETTINGS
from fluxx_core.engine.vocabulary import MEMBERS, NAMES

PLAYER_SETTINGS = tuple(name for name, setting in SETTINGS.items() if setting.of == "player")
BUILT_IN_NAMES = (
    *("you", "it", "target", "event", "turn", "true", "false", "unlimited"),
    *NAMES,
    *PLAYER_SETTINGS,
)
RESERVED_NAMES = frozenset({*BUILT_IN_NAMES, *CARD_TYPES, *RESERVED_OPTIONS, "in", "not"})
CARD_MEMBERS = frozenset(MEMBERS["card"])


@dataclass(slots=True)
class Visible:
    kinds: dict[str, str] = field(default_factory=dict)  # "milk" to "id:milk"
    numbers: set[str] = field(default_factory=set)
    routines: dict[str, tuple[str, RoutineDefinition]] = field(default_factory=dict)


def visible_from(name: str, namespaces: dict[str, Namespace]) -> Visible:
    """The nearest pack's meaning of a name wins."""
    visible = Visible()
    reached = [name]
    for key in reached:
        namespace = namespaces[key]
        reached += [other for other in namespace["includes"] if other not in reached]
        for id in namespace["ids"]:
            visible.kinds.setdefault(id, f"id:{id}")
        for tag in namespace["tags"]:
            visible.kinds.setdefault(tag, f"tag:{tag}")
        visible.numbers.update(namespace["numbers"])
        for routine, definition in namespace["routines"].items():
            visible.routines.setdefault(routine, (key, definition))
    for type in CARD_TYPES:
        visible.kinds.setdefault(type, f"type:{type}")
    return visible
