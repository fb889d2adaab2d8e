"""The tracer, which records a replay so that it can be explained. A live game has none."""

from typing import Any, Final, Literal

from fluxx_core.engine.model.log import AppendOnlyList
from fluxx_core.engine.model.values import NO_ITEMS

# The kinds of trace entry: what is about to happen. The comments name the entry's subject.
INPUT: Final = "input"  # a player's name, and their answer or what the host did
TURN: Final = "turn"  # whose it will be
LINE: Final = "line"  # a script, at its next statement
PASSIVE_LINE: Final = "passive line"  # the same, for a script that is no effect
TRIGGER_CHECK: Final = (
    "hearing"  # an ability that is tested against an event, its `you`, and the event
)
TURNED_OFF: Final = "turned off"  # an ability that is skipped, since its card does not work
TRUNCATED: Final = "truncated"  # none; entries are dropped from here to the next input
SHORTFALL: Final = "shortfall"  # a `Shortfall` of the statement that is running

MOST_TRACE_ENTRIES: Final = 2_000  # from one input to the next


# Why a statement does nothing, or less than it says. The comments name its subject and detail.
Cause = Literal[
    "no_value",  # (an operand is nothing, or an empty list)
    "no_value_for",  # the card, as `it`, for which an operand is nothing
    "no_subjects",  # the passive's statement, since passives also run inside other statements
    "no_count",  # (an operand is no number above 0)
    "cannot_go",  # a card, and the zone that refuses it
    "never_moves",  # a basic or meta rule
    "safe",  # a card, and the player whom it is safe from
    "barred",  # players
    "no_such_zone",  # a card
    "owner_is_out",  # a card, and the eliminated player that it was to go to
    "holds_no_pile",  # a card, and the card that it was to lie on
    "creeper_in_hand",  # a Creeper that stays on the table
    "already_there",  # a card
    "both_empty",  # (the two zones that were to be swapped)
    "eliminated",  # a player
    "same_zone",  # (a draw from the hand that it draws into)
    "pile_runs_out",  # the zones that are drawn from, and how many cards they can give
    "never_played",  # a basic or meta rule
    "being_played",  # a card
    "not_playable",  # a card
    "face_down",  # a card
    "no_ability",  # a card, and the key that it lacks
    "power_cannot_begin",  # a card
    "nothing_to_pick",  # a player
    "no_choice",  # a player, and the items that they get without being asked
    "not_in_the_move",  # cards
    "cancelled_already",
    "remembers_nothing",  # a card
    "same_value",  # the value
    "value_refused",  # what has the member, and the value
    "partly_done",  # no cause: it says that the others concern only a part of the statement
]


class Shortfall:
    """A statement's own account of why it gave up on all or a part of its work."""

    def __init__(self, cause: Cause, subject: Any, detail: Any) -> None:
        self.cause: Final = cause
        self.subject: Final = subject
        self.detail: Final = detail


class TraceEntry:
    """One moment of a traced game."""

    def __init__(self, kind: str, subject: Any, events: int, state: Any) -> None:
        self.kind: Final = kind
        self.subject: Final = subject
        self.events: Final = events  # how many the log had
        self.state: Final = state  # a clone of the game; None for an input or a shortfall


class Tracer:
    """Collects trace entries of the wanted kinds.

    It is cloned with its game, so what is only tried out or is taken back leaves no entry.
    """

    def __init__(self, wanted: set[str], entries: AppendOnlyList) -> None:
        self.wanted: Final = wanted  # kinds of entry; all copies share it
        self.entries: Final = entries  # the `TraceEntry` objects so far
        self._entries_left = MOST_TRACE_ENTRIES
        self._turned_off: list[Any] = NO_ITEMS  # noted since the last input; shared

    def copy(self) -> "Tracer":
        twin = Tracer(self.wanted, self.entries.copy())
        twin._entries_left, twin._turned_off = self._entries_left, self._turned_off
        return twin

    def add_input(self, name: str, what: str, events: int) -> None:
        """Records an input, and renews the limit on entries. `events` is the log's length."""
        self._entries_left, self._turned_off = MOST_TRACE_ENTRIES, NO_ITEMS
        if INPUT in self.wanted:
            self.entries.items.append(TraceEntry(INPUT, (name, what), events, None))

    def add_shortfall(self, cause: Cause, subject: Any, detail: Any) -> None:
        if SHORTFALL in self.wanted:
            self.entries.items.append(
                TraceEntry(SHORTFALL, Shortfall(cause, subject, detail), 0, None)
            )

    def reserve(self, kind: str, subject: Any, events: int) -> bool:
        """Returns whether to record an entry, and if so counts it against the limit."""
        if kind not in self.wanted or self._entries_left < 0:
            return False
        if kind == TURNED_OFF:
            if subject in self._turned_off:
                return False
            self._turned_off = [*self._turned_off, subject]
        self._entries_left -= 1
        if self._entries_left < 0:
            self.entries.items.append(TraceEntry(TRUNCATED, None, events, None))
        return self._entries_left >= 0
