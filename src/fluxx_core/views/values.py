"""A script's values as plain data, for one viewer."""

from collections.abc import Callable
from typing import Any

from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.values import TEXT_PREFIX
from fluxx_core.engine.model.zones import Player, Zone
from fluxx_core.engine.rules.options import option_for

Knows = Callable[[CardInstance], bool]  # whether the viewer knows which card it is


def plain_value(value: Any, knows: Knows) -> Any:
    """Returns the value as ids, names, numbers and truths. An unknown card is None."""
    if isinstance(value, list):
        return tuple(plain_value(item, knows) for item in value)
    if isinstance(value, CardInstance):
        return value.id if knows(value) else None
    if isinstance(value, Player):
        return value.name
    return option_for(value) if isinstance(value, str) else value


def things_in(value: Any, knows: Knows) -> dict[str, Any]:
    """Returns the arguments from which a sentence makes its `{things}`."""
    items = value if isinstance(value, list) else [] if value is None else [value]
    if items and str(items[0]).startswith(TEXT_PREFIX):
        texts = tuple(item.removeprefix(TEXT_PREFIX) for item in items)
        return {"count": len(items), "cards": (), "players": (), "words": (), "texts": texts}
    cards = [
        item for item in items if isinstance(item, CardInstance) or str(item).startswith("id:")
    ]
    words = [] if cards else [item for item in items if isinstance(item, str | int)]
    return {
        "count": len(items),
        "cards": plain_value(cards, knows),
        "players": tuple(item.name for item in items if isinstance(item, Player)),
        "words": tuple(map(option_for, words)),
    }


def place_of(name: str, zone: Zone) -> dict[str, Any]:
    """Returns the arguments from which a sentence names a zone."""
    args = {name: zone.name, f"{name}_owner": zone.owner and zone.owner.name}
    return args | {f"{name}_card": zone.holder.id} if zone.holder else args
