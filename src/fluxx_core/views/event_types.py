"""The kinds of event and the arguments of each, for type checkers and for schema/output/event.json.

`events.py` makes the arguments, and a test checks that they fit these types.
"""

from typing import Generic, Literal, NotRequired, TypedDict, TypeVar

from fluxx_core.engine.model.events import How
from fluxx_core.engine.model.records import OutcomeKind
from fluxx_core.views.records import Event


class PlayerArgs(TypedDict):
    """The arguments of an event that names only the player whom it is about."""

    player: str


class TurnArgs(PlayerArgs):
    """The arguments of `turn_started`. `turn` is its number."""

    turn: int


class CardArgs(PlayerArgs):
    """The arguments of an event about one card. Its id is None if the viewer did not see it."""

    card: str | None


class _Route(TypedDict):
    origin: str
    origin_owner: str | None
    origin_card: NotRequired[str]  # for a pile that lies on a card
    destination: str
    destination_owner: str | None
    destination_card: NotRequired[str]


class PlayArgs(CardArgs, _Route):
    """The arguments of `played` and `reacted`: the card, and the zone that it came from."""


class DrawArgs(PlayerArgs, _Route):
    """The arguments of `drew`. `cards` has the ids of those that the viewer saw."""

    count: int
    cards: tuple[str, ...]


class MoveArgs(DrawArgs):
    """The arguments of `moved`: which cards went from where to where, and `how`."""

    how: How
    face_down: NotRequired[bool]


class AttachArgs(CardArgs):
    """The arguments of `attached`: the card, and the `host` that it now lies on."""

    host: str | None


class StopArgs(PlayerArgs):
    """The arguments of `stopped`: the name of the cancelled `event`."""

    event: str


class CancelArgs(CardArgs, StopArgs):
    """The arguments of `cancelled`: the name of the `event`, and the card that it was about."""


class UndoArgs(PlayerArgs):
    """The arguments of `undone`. The events from the number `since` on were taken back."""

    since: int


class Things(TypedDict):
    """A script's value as the viewer saw it: `count` cards, players or words."""

    count: int
    cards: tuple[str | None, ...]
    players: tuple[str, ...]
    words: tuple[str, ...]


class ChoiceArgs(PlayerArgs, Things):
    """The arguments of a pick, a roll or the like. `named` has the words that are cards' ids."""

    named: NotRequired[tuple[str, ...]]


class RevealArgs(ChoiceArgs):
    """The arguments of `revealed`: what was shown, and `to` whom. None is everyone."""

    to: tuple[str, ...] | None


class TellArgs(PlayerArgs):
    """The arguments of `told`: a card's own `text`, and the `values` of its blanks."""

    text: str
    values: dict[str, Things]


class ShuffleArgs(PlayerArgs):
    """The arguments of `shuffled`: the zone, with the player or the card that has it."""

    zone: str
    zone_owner: str | None
    zone_card: NotRequired[str]


class NumberArgs(CardArgs):
    """The arguments of `number_changed`: the `name` and new `value` of a card's number."""

    name: str
    value: int


class ValueArgs(PlayerArgs, Things):
    """The arguments of `value_changed`. It is a player's (`owner`), a card's or the game's."""

    name: str
    owner: str | None
    holder: str | None
    is_seen: bool


class EndArgs(TypedDict):
    """The arguments of `game_ended`: the game's outcome, its winners and the deciding cards."""

    outcome: OutcomeKind
    winner: str | None
    winners: tuple[str, ...]
    count: int
    cards: tuple[str, ...]


_PlayerKind = Literal[
    "turn_skipped", "turn_cut", "reshuffled", "joined", "left", "eliminated", "returned"
]
_CardKind = Literal[
    "power_used", "triggered", "taken_over", "detached", "copied", "effect_began", "effect_ended"
]
_ChoiceKind = Literal["chose", "rolled", "roll_changed", "announced", "seats_swapped"]

_Kind = TypeVar("_Kind", bound=str)
_Args = TypeVar("_Args")


class _EventOf(Event, Generic[_Kind, _Args]):
    """An event whose kind tells a type checker its arguments. No instance is ever made."""

    kind: _Kind  # type: ignore[assignment]
    args: _Args  # type: ignore[assignment]


# What `fluxx_core.Event` is to a type checker.
TypedEvent = (
    _EventOf[_PlayerKind, PlayerArgs]
    | _EventOf[_CardKind, CardArgs]
    | _EventOf[_ChoiceKind, ChoiceArgs]
    | _EventOf[Literal["turn_started"], TurnArgs]
    | _EventOf[Literal["played", "reacted"], PlayArgs]
    | _EventOf[Literal["drew"], DrawArgs]
    | _EventOf[Literal["moved"], MoveArgs]
    | _EventOf[Literal["attached"], AttachArgs]
    | _EventOf[Literal["stopped"], StopArgs]
    | _EventOf[Literal["cancelled"], CancelArgs]
    | _EventOf[Literal["undone"], UndoArgs]
    | _EventOf[Literal["revealed"], RevealArgs]
    | _EventOf[Literal["told"], TellArgs]
    | _EventOf[Literal["shuffled"], ShuffleArgs]
    | _EventOf[Literal["number_changed"], NumberArgs]
    | _EventOf[Literal["value_changed"], ValueArgs]
    | _EventOf[Literal["game_ended"], EndArgs]
)
