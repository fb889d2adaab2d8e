"""Handles: names by which one viewer can follow the cards that they see, and no others.

A card is named after the log entry at which the viewer's unbroken sight of it began. So nothing
need be saved, and a clone or a loaded game gives the same names.
"""

from typing import Final

from fluxx_core.engine.model.cards import FIXED_TYPES, CardInstance
from fluxx_core.engine.model.log import LogEntry, Shuffled, Transfer, Undone
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.zones import Zone
from fluxx_core.engine.rules.visibility import who_knows, who_may_look

_FIRST_BATCH: Final = 256  # entries; most trails are shorter
_NEVER_ASKED: Final[tuple[int, dict[CardInstance, str]]] = (0, {})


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


def handles_for(state: State, zones: list[Zone], bit: int) -> dict[CardInstance, str]:
    """Returns the handles of the cards there that the viewer may look at, or sees face down."""
    log = state.log
    bookmark, earlier = log.handle_cache.get(bit, _NEVER_ASKED)
    entries = log.latest(min(_FIRST_BATCH, log.length - bookmark))
    unmoved = _unmoved(earlier, entries) if len(entries) == log.length - bookmark else {}
    lasting: dict[CardInstance, str] = {}  # those that a later look can take over
    fleeting: dict[CardInstance, str] = {}
    trails: dict[CardInstance, _Trail] = {}
    goes_by_zone = state.deck.has_plain_sight and not state.face_down
    for zone in zones:
        if not zone.viewers & bit and (goes_by_zone or not (zone.owner or zone.holder)):
            continue
        for position, card in enumerate(state.piles[zone.index]):
            if zone.viewers & bit or who_may_look(state, card) & bit:
                is_known = bool(who_knows(state, card) & bit)
                handle = unmoved.get(card)
                if handle is not None and is_known and not state.is_face_down(card):
                    lasting[card] = handle
                elif card.type in FIXED_TYPES:
                    lasting[card] = _copy_handle(card)
                else:
                    trails[card] = _Trail(zone, position, is_known)
    _follow(state, bit, entries, trails, lasting, fleeting)
    for card, trail in trails.items():
        if trail.is_known and card not in state.face_down:
            lasting[card] = _copy_handle(card)
        else:
            fleeting[card] = trail.place()
    log.handle_cache = log.handle_cache | {bit: (log.length, lasting)}
    return lasting | fleeting if fleeting else lasting


def _unmoved(handles: dict[CardInstance, str], entries: list[LogEntry]) -> dict[CardInstance, str]:
    """Returns the handles of the cards that those entries have surely left where they were."""
    unmoved = handles.copy()
    for entry in entries:
        if isinstance(entry, Transfer):
            for card in entry.things:
                unmoved.pop(card, None)
        elif isinstance(entry, (Shuffled, Undone)):
            return {}
    return unmoved


def _follow(
    state: State,
    bit: int,
    entries: list[LogEntry],  # the latest; more are read if need be
    trails: dict[CardInstance, _Trail],
    lasting: dict[CardInstance, str],
    fleeting: dict[CardInstance, str],
) -> None:
    """Reads the log backward, and gives a handle to each card whose trail ends in it."""
    length = state.log.length
    bookmark, earlier = state.log.handle_cache.get(bit, _NEVER_ASKED)
    number = length - 1
    while trails and number >= 0:
        if number == bookmark - 1:  # from here on, the trail is the one that was followed then
            for card in list(trails):
                if card in earlier and trails[card].is_plain() and not state.is_face_down(card):
                    lasting[card] = earlier[card]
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
                        (lasting if trail.is_plain() else fleeting)[card] = handle
                        del trails[card]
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
