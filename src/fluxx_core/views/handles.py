"""Handles: names by which one viewer can follow the cards that they see, and no others.

A card is named after the log entry at which the viewer's unbroken sight of it began. So nothing
need be saved, and a clone or a loaded game gives the same names.
"""

from typing import Any, Final

from fluxx_core.engine.model.cards import FIXED_TYPES, CardInstance
from fluxx_core.engine.model.log import Shuffled, Transfer, Undone
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.zones import Zone
from fluxx_core.engine.rules.visibility import who_knows, who_may_look
from fluxx_core.views.cache import NEW_RECORD

_FIRST_BATCH: Final = 256  # entries; most trails are shorter


class _Trail:
    """One card, followed back in time."""

    def __init__(self, zone: Zone, position: int, is_known: bool) -> None:
        self.zone = zone
        self.is_known: Final = is_known
        self.is_mixed = False  # its zone was shuffled while it lay there
        # Few of these become a handle, so they are kept as numbers.
        self._home: Final = zone
        self._position: Final = position
        self._oldest_move = -1  # so far
        self._position_in_it = 0

    def is_plain(self) -> bool:
        """Returns whether the viewer knows the card, and no shuffle has broken the trail."""
        return self.is_known and not self.is_mixed

    def place(self) -> str:
        """Returns a handle made from where the card lies now."""
        return f"at:{self._home.index}.{self._position}"

    def end_at(
        self, card: CardInstance, move: Transfer, number: int, position: int, bit: int
    ) -> str:
        """Returns the handle, or "" if the trail goes on before this move."""
        if not move.audience & bit:
            if not self.is_mixed:
                return _move_handle(number, position)
            has_moved = self._oldest_move >= 0
            return (
                _move_handle(self._oldest_move, self._position_in_it) if has_moved else self.place()
            )
        if not self.is_known:  # the entry names the card, so it must not name this one
            return self.place()
        origin = move.origin
        was_in_sight = bool(origin.viewers & bit) or (origin.is_hand and card.is_shown_in_hand)
        if not was_in_sight or move.kind == "deal":
            return _move_handle(number, position)
        self.zone, self.is_mixed = origin, False
        self._oldest_move, self._position_in_it = number, position
        return ""


def handles_for(state: State, bit: int) -> dict[CardInstance, str]:
    """Returns the handle of each card that the viewer may look at, or sees lying face down."""
    handles: dict[CardInstance, str] = {}
    trails: dict[CardInstance, _Trail] = {}
    goes_by_zone = state.deck.has_plain_sight and not state.face_down
    for zone in state.zones():
        if goes_by_zone and not zone.viewers & bit:
            continue
        for position, card in enumerate(state.piles[zone.index]):
            if card.type in FIXED_TYPES:
                handles[card] = _copy_handle(card)
            elif zone.viewers & bit or who_may_look(state, card) & bit:
                is_known = bool(who_knows(state, card) & bit)
                trails[card] = _Trail(zone, position, is_known)
    lasting: dict[CardInstance, str] = {}  # those that a later look can take over
    _follow(state, bit, trails, handles, lasting)
    for card, trail in trails.items():
        is_named = trail.is_known and card not in state.face_down
        handles[card] = _copy_handle(card) if is_named else trail.place()
        if is_named:
            lasting[card] = handles[card]
    state.log.handle_cache = state.log.handle_cache | {bit: (state.log.length, lasting)}
    return handles


def with_handle(record: Any, handle: str | None) -> Any:
    """Returns a card's or an option's record with its last field, the handle, filled in."""
    fields = list(record)
    fields[-1] = handle
    return NEW_RECORD(type(record), fields)


def _follow(
    state: State,
    bit: int,
    trails: dict[CardInstance, _Trail],
    handles: dict[CardInstance, str],
    lasting: dict[CardInstance, str],
) -> None:
    """Reads the log backward, and gives a handle to each card whose trail ends in it."""
    length = state.log.length
    bookmark, earlier = state.log.handle_cache.get(bit, (0, lasting))
    entries, number = state.log.latest(min(_FIRST_BATCH, length - bookmark)), length - 1
    while trails and number >= 0:
        if number == bookmark - 1:  # from here on, the trail is the one that was followed then
            for card, handle in earlier.items():
                old = trails.get(card)
                if old is not None and old.is_plain() and not state.is_face_down(card):
                    handles[card] = lasting[card] = handle
                    del trails[card]
            if not trails:
                return
        if number < length - len(entries):
            entries = state.log.latest(4 * (length - number))
        entry = entries[number - length]
        if isinstance(entry, Transfer):
            for position, card in enumerate(entry.things):
                trail = trails.get(card)
                if trail is not None:
                    if handle := trail.end_at(card, entry, number, position, bit):
                        handles[card] = handle
                        del trails[card]
                        if trail.is_plain():
                            lasting[card] = handle
        elif isinstance(entry, Shuffled):
            for each in trails.values():
                each.is_mixed = each.is_mixed or each.zone is entry.zone
        elif isinstance(entry, Undone):
            number = min(number, entry.since)
        number -= 1


def _move_handle(number: int, position: int) -> str:
    return f"{number}.{position}"


def _copy_handle(card: CardInstance) -> str:
    return f"{card.id}@{card.copy}"
