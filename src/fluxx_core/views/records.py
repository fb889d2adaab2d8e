"""What a player may know, as immutable records. docs/embedding.md describes each field.

A full view adds what a screen needs, such as handles: ids that stay with a card from zone to zone
while the viewer sees it.
"""

from collections.abc import Hashable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, NamedTuple

from fluxx_core.arguments import shown
from fluxx_core.engine.model.records import DecisionKind, Outcome
from fluxx_core.engine.model.turn import Phase
from fluxx_core.errors import NotFound, printable
from fluxx_core.text import Language, Message
from fluxx_core.views.keys import key_of
from fluxx_core.wording import listed

EventKind = Literal[
    "turn_started", "turn_skipped", "turn_cut", "joined", "left", "eliminated", "returned",
    "drew", "moved", "played", "reacted", "shuffled", "reshuffled", "attached", "detached",
    "power_used", "triggered", "taken_over", "copied", "effect_began", "effect_ended",
    "cancelled", "stopped", "undone", "chose", "rolled", "roll_changed", "announced",
    "seats_swapped", "revealed", "told", "number_changed", "value_changed", "game_ended",
]  # fmt: skip
BarReason = Literal["card", "cannot_win", "eliminated", "leaving", "turned_off", "unknown"]
RefusalReason = Literal[
    "game_over", "eliminated", "not_your_turn", "question_first", "before_the_draw",
    "no_plays_left", "unplayable", "no_reaction", "face_down", "turned_off", "used_up",
    "condition", "no_target", "not_now",
]  # fmt: skip


class ValueView(NamedTuple):
    """A value that the game remembers, such as a player's coins."""

    name: str
    value: Any  # a number, a truth, a word, a name, an id or None, or a tuple of those
    label: Message


class CardView(NamedTuple):
    """A card, as far as the viewer knows it."""

    id: str | None  # None for a face-down card that the viewer does not know
    type: str
    face_up: bool = True
    works: bool = True  # False while it is turned off
    host: int | None = None  # the place, on the same table, of the Keeper that it is attached to
    numbers: tuple[tuple[str, int], ...] = ()
    values: tuple[ValueView, ...] = ()  # those that are not as they started
    kinds: tuple[str, ...] | None = None  # its types and tags, if a card has changed them
    counts_for: tuple[str, ...] | None = None  # if that is not just its owner
    playable: bool = True  # told only of the viewer's own hand
    handle: str | None = None  # in a full view


class PlayerView(NamedTuple):
    """A player's cards, counts and limits, as far as the viewer knows them."""

    name: str
    hand: tuple[CardView, ...]  # only the cards that the viewer knows
    hand_size: int
    table: tuple[CardView, ...]
    draw_count: int | None  # None is unlimited
    play_count: int | None
    hand_limit: int | None
    keeper_limit: int | None
    can_win: bool
    values: tuple[ValueView, ...] = ()
    eliminated: bool = False
    partners: tuple[str, ...] = ()


class PileView(NamedTuple):
    """A pile that a pack declares, with its size and the cards in it that the viewer knows."""

    name: str
    owner: str | None  # of the pile, or of the card that it lies on
    card: str | None  # the one that it lies on
    cards: tuple[CardView, ...]  # those that the viewer knows; of a pile in play, all
    size: int


class LastingView(NamedTuple):
    """An effect of a card that stays in force for a player until some event."""

    card: str
    player: str
    event: str  # the one that it waits for
    values: tuple[ValueView, ...] = ()  # its card's


class AsideView(NamedTuple):
    """The cards that a running effect has set aside."""

    owner: str
    cards: tuple[CardView, ...]
    size: int


class Turn(NamedTuple):
    """Whose turn it is, how far it has got, and the extra and missed turns to come."""

    number: int
    player: str
    phase: Phase
    drawn: int | None
    played: int | None
    plays_left: int
    queue: tuple[str, ...]  # who has an extra turn to come
    skips: tuple[str, ...]
    doubles: tuple[str, ...]  # whose next regular turn is followed by an extra one


class OptionView(NamedTuple):
    """One option of a decision, with its label and, for a card, where that lies."""

    option: str
    label: Message
    card: str | None = None
    zone: str | None = None
    owner: str | None = None
    position: int | None = None  # in that zone's list in this view
    handle: str | None = None  # in a full view


class DecisionView(NamedTuple):
    """An open question. Only the player being asked gets its options."""

    player: str
    kind: DecisionKind
    number: int
    card: str | None
    prompt: Message
    options: tuple[str, ...] = ()  # this and the rest are only for the player being asked
    default: str | None = None
    details: tuple[OptionView, ...] = ()
    picked: tuple[str | None, ...] = ()
    picks: tuple[int, int] = (1, 1)  # the fewest and the most options in a list that answers it
    is_formality: bool = False


class NeedView(NamedTuple):
    """One of a goal's `needs`, and the card that meets it."""

    need: str  # an id or a tag
    card: str | None  # the one that meets it; None if it is missing
    handle: str | None
    label: Message


class ClauseView(NamedTuple):
    """One of the tests that `and` joins in a goal's condition."""

    met: bool | None  # None if the viewer may not know
    have: int | None  # these two for a comparison of numbers
    want: int | None
    label: Message


class BarView(NamedTuple):
    """Something that keeps a player from winning."""

    reason: BarReason
    card: str | None
    handle: str | None
    label: Message


class ProgressView(NamedTuple):
    """How near one player is to one goal."""

    goal: str
    handle: str | None
    in_play: bool  # or else in the viewer's hand
    player: str
    needs: tuple[NeedView, ...]
    clauses: tuple[ClauseView, ...]
    bars: tuple[BarView, ...]
    nearness: float  # from 0 to 1


class TextView(NamedTuple):
    """A card's name and text with its numbers as the rules in play have changed them."""

    card: str
    name: str
    text: str


class RefusalView(NamedTuple):
    """Why a card or a power of the viewer's is not on offer."""

    option: str  # the card's id, or `use:` and the id for its power
    card: str
    handle: str | None
    reason: RefusalReason
    label: Message


class View(NamedTuple):
    """All that one player, or a spectator, may know of a game now. `Game.view` makes one.

    It is safe to send to that player, as `to_dict()`. A count of None is unlimited.
    """

    viewer: str | None
    turn: Turn
    players: tuple[PlayerView, ...]
    reversed: bool
    goal_limit: int | None
    numeral_bonus: int
    basics: tuple[CardView, ...]
    rules: tuple[CardView, ...]
    goals: tuple[CardView, ...]
    discards: tuple[CardView, ...]
    draw_pile: tuple[CardView, ...]  # only the cards that the viewer knows
    draw_pile_size: int
    out_of_game: tuple[CardView, ...]
    running: tuple[CardView, ...]  # being played, or with a script under way
    aside: tuple[AsideView, ...]
    decision: DecisionView | None
    outcome: Outcome | None
    values: tuple[ValueView, ...] = ()
    piles: tuple[PileView, ...] = ()
    lasting: tuple[LastingView, ...] = ()
    waiting_for: tuple[str, ...] = ()
    joining: tuple[str, ...] = ()
    leaving: tuple[str, ...] = ()
    can_undo: bool = False
    progress: tuple[ProgressView, ...] = ()  # this and the rest are only in a full view
    texts: tuple[TextView, ...] = ()
    why_not: tuple[RefusalView, ...] = ()

    def player(self, name: str | None = None) -> PlayerView:
        """Returns that player's part of the view, or else the viewer's own."""
        wanted = self.viewer if name is None or (isinstance(name, str) and not name) else name
        for player in self.players:
            if isinstance(wanted, str) and player.name == wanted:
                return player
        who = "a spectator" if wanted is None else shown(wanted)
        seated = listed(player.name for player in self.players)
        raise NotFound(printable(f"{who} has no seat: the players are {seated}"))

    def to_dict(self) -> dict[str, Any]:
        """Returns the view as plain JSON data."""
        return dict(_plain(self))

    @property
    def key(self) -> Hashable:
        """A value to hash, which is equal for two views exactly if they show the same position.

        The language, `can_undo`, `waiting_for` and what a full view adds make no difference.
        """
        return key_of(self)

    def __str__(self) -> str:
        from fluxx_core.views.summary import as_text

        return as_text(self)

    def _repr_html_(self) -> str:
        from fluxx_core.views.summary import as_html

        return as_html(self)


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened, as one viewer saw it. `number` counts from 0, like `since`.

    Which `args` it has depends on its `kind`: test that, and a type checker knows them.
    """

    number: int
    kind: EventKind
    args: Mapping[str, Any]
    _language: Language = field(compare=False, repr=False)

    @property
    def text(self) -> str:
        """The event as a sentence, in the language that was asked for."""
        key = f"event.{self.kind}"
        if self.kind == "drew":
            if self.args["origin"] != "draw_pile":
                key += "_from"
            if self.args["destination"] == "aside":
                key += "_aside"
        return self._language.say(key, **self.args)

    def to_dict(self) -> dict[str, Any]:
        """Returns the event as plain JSON data."""
        return {
            "number": self.number,
            "kind": self.kind,
            "args": _plain(self.args),
            "text": self.text,
        }

    def __str__(self) -> str:
        return self.text


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, (str, int)):  # as most are
        return value
    if isinstance(value, Message):
        return {"key": value.key, "args": _plain(value.args), "text": value.text}
    if isinstance(value, CardView):
        value = value._asdict() | {"numbers": dict(value.numbers)}
    if isinstance(value, Outcome):
        value = asdict(value) | {"winner": value.winner}
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
