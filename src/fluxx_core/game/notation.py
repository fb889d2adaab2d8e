"""How a save writes the game's values: by name, so that no change to the compiler alters them.

`card:ID:COPY`, `player:NUMBER`, `zone:NAME`, `zone:NAME:PLAYER`, `zone:aside:PLAYER:NUMBER` and
`text:WORD`. Numbers, truths, lists and nothing are JSON's own.
"""

from typing import Any

from fluxx_core.dsl.wording import quoted
from fluxx_core.engine.cards import Piece
from fluxx_core.engine.places import SHARED_ZONES, Player, Zone
from fluxx_core.engine.state import State
from fluxx_core.engine.values import UNLIMITED, Type
from fluxx_core.errors import SaveError

_CLASSES = {
    "card": Piece,
    "player": Player,
    "zone": Zone,
    "truth": bool,
    "number": int,
    "word": str,
    "kind": str,
}


class Writer:
    def __init__(self, state: State) -> None:
        asides = [zone for zone in state.piles if zone.name == "aside"]
        self._asides = {zone: number for number, zone in enumerate(asides, 1)}

    def write(self, value: Any) -> Any:
        if isinstance(value, Piece):
            return f"card:{value.id}:{value.copy}"
        if isinstance(value, Zone):
            owner = f":{value.owner.number}" if value.owner else ""
            number = f":{self._asides.get(value, 0)}" if value.name == "aside" else ""
            return f"zone:{value.name}{owner}{number}"
        if isinstance(value, Player):
            return f"player:{value.number}"
        if isinstance(value, tuple | list):
            return [self.write(item) for item in value]
        return f"text:{value}" if isinstance(value, str) else value


class Reader:
    def __init__(self, state: State) -> None:
        self.state = state
        self._known: dict[str, Any] = {f"zone:{zone.name}": zone for zone in SHARED_ZONES}
        self._known |= {f"card:{card.id}:{card.copy}": card for card in state.book.pieces}
        for player in state.roster:
            self._known[f"player:{player.number}"] = player
            for zone in (player.hand, player.table):
                self._known[f"zone:{zone.name}:{player.number}"] = zone

    def any(self, written: Any) -> Any:
        if isinstance(written, str):
            return self._known.get(written) or self._new(written)
        if isinstance(written, list):
            return tuple([self.any(item) for item in written])
        if written is None or (isinstance(written, int) and abs(written) <= UNLIMITED):
            return written
        raise SaveError(f"the save holds {quoted(written)}, which is no value of a game")

    def typed(self, written: Any, wanted: Type, optional: bool = False) -> Any:
        """A value of the position: of that type, and naming no player who has left."""
        value = self.any(written)
        if value is None and optional and wanted.nothing is None:
            return None
        if isinstance(value, tuple) == wanted.many and all(
            type(item) is _CLASSES.get(wanted.base) and self._is_present(item)
            for item in (value if wanted.many else [value])
        ):
            return value
        what = f"a list of {wanted.base}s" if wanted.many else f"a {wanted.base}"
        raise SaveError(f"the save holds {quoted(written)} where the game needs {what}")

    def _is_present(self, item: Any) -> bool:
        player = item.owner if isinstance(item, Zone) else item
        return not isinstance(player, Player) or player in self.state.players

    def _new(self, written: str) -> Any:
        if written.startswith("text:"):
            return written.removeprefix("text:")
        owner = written.removeprefix("zone:aside:").partition(":")[0]
        if written.startswith("zone:aside:") and f"player:{owner}" in self._known:
            self._known[written] = self._known[f"player:{owner}"].new_aside()
            return self._known[written]
        raise SaveError(f"the save names {quoted(written)}, which its game does not have")
