"""The events that cards can listen for."""

from typing import Final, Literal

from fluxx_core.engine import mypyc_attr
from fluxx_core.engine.model.cards import Ability, CardInstance
from fluxx_core.engine.model.topics import ANY_MOVE, ANY_PLAY, NO_HOOK, NOTHING, new_hook, new_topic
from fluxx_core.engine.model.values import NO_ITEMS, NOTHING_CAPTURED, CapturedLocals
from fluxx_core.engine.model.zones import Player, Zone

How = Literal["move", "swap", "deal", "draw", "limit", "play"]
HOWS: Final = ("move", "swap", "deal", "draw", "limit", "play")  # why a card moves
EVENTS: Final[dict[str, "EventKind"]] = {}


class EventKind:
    """A kind of event: its name, its members, and a hook for each key that can hear it."""

    def __init__(
        self,
        name: str,
        listening_keys: str,  # the card keys that can listen for it, separated by spaces
        carries: str = "player",  # the members that scripts can read, likewise
        redirects: str = "",  # those of its members that a script may set
        wider_hook: int = NO_HOOK,  # also indexes its listeners, as `ANY_MOVE` does
        can_be_cancelled: bool = False,
        is_listed: bool = True,  # in `EVENTS`
        topic: int = NOTHING,  # of its listeners, if a query looks at them
    ) -> None:
        hooks = {key: new_hook(topic) for key in listening_keys.split()}
        self.name: Final = name
        self.hooks: Final = hooks
        self.before: Final = hooks.get("before", NO_HOOK)
        self.reactions: Final = hooks.get("reactions", NO_HOOK)
        self.when: Final = hooks.get("when", NO_HOOK)
        self.carries: Final = [*carries.split(), "cause", "by"]
        self.redirects: Final = redirects.split()
        self.wider_hook: Final = wider_hook
        self.can_be_cancelled: Final = can_be_cancelled
        if is_listed:
            EVENTS[name] = self


_AFTERWARD: Final = "reactions when"
_AT_EVERY_STAGE: Final = "before reactions when"

GAME_STARTS: Final = EventKind("game_starts", _AFTERWARD)
TURN_STARTS: Final = EventKind("turn_starts", _AFTERWARD)
TURN_ENDS: Final = EventKind("turn_ends", _AFTERWARD)
RESHUFFLED: Final = EventKind("reshuffled", _AT_EVERY_STAGE, can_be_cancelled=True)
SHUFFLED: Final = EventKind("shuffled", _AFTERWARD, "player zone")
PLAYER_ELIMINATED: Final = EventKind("player_eliminated", _AFTERWARD)
GAME_ENDS: Final = EventKind(
    "game_ends", "before reactions", "player winners cards", can_be_cancelled=True
)
DIE_ROLLED: Final = EventKind("die_rolled", _AT_EVERY_STAGE, "player number", "number")
ANNOUNCED: Final = EventKind("announced", _AFTERWARD, is_listed=False)  # any of a pack's own
PLAY_DUE: Final = EventKind("play_due", "before reactions")
ANY_TIME: Final = EventKind("any_time", "reactions")
WIN_CHECK: Final = EventKind("win_check", "before", topic=new_topic())
CARD_PLAYED: Final = EventKind(
    "card_played", _AT_EVERY_STAGE, "player card", "player", ANY_PLAY, can_be_cancelled=True
)
POWER_USED: Final = EventKind("power_used", _AT_EVERY_STAGE, "player card", can_be_cancelled=True)
CARD_MOVED: Final = EventKind(
    "card_moved",
    _AT_EVERY_STAGE,
    "player card origin destination cards how",
    "card destination",
    ANY_MOVE,
    can_be_cancelled=True,
)


def event_called(name: str) -> EventKind:
    """Returns the kind of that name. Any name that is not built in is a pack's own."""
    return EVENTS.get(name, ANNOUNCED)


@mypyc_attr(free_list_len=1)
class ScriptEvent:
    """What a script knows as `event`. Clones share it, so only a new `copy` is ever edited."""

    def __init__(self, kind: EventKind, player: Player, card: CardInstance | None = None) -> None:
        self.kind: Final = kind
        self.player = player
        self.card = card
        self.origin: Zone | None = None  # or the zone that was shuffled
        self.destination: Zone | None = None
        self.aim: Zone | None = None  # the destination before anything redirected it
        self.cards: list[CardInstance] = NO_ITEMS
        self.taken: list[CardInstance] = NO_ITEMS  # in the place of other cards of this move
        self.how: str | None = None  # one of `HOWS`
        self.cancelled = False
        self.number = 0  # of a die roll
        self.winners: list[Player] = NO_ITEMS
        self.about = ""  # which of a pack's own events it is
        self.cause: CardInstance | None = None  # the card that brought it about, if all can see it
        self.by: Player | None = None  # the player for whom that card acted

    def copy(self) -> "ScriptEvent":
        twin = ScriptEvent(self.kind, self.player, self.card)
        twin.origin = self.origin
        twin.destination = self.destination
        twin.aim = self.aim
        twin.cards = self.cards
        twin.taken = self.taken
        twin.how = self.how
        twin.cancelled = self.cancelled
        twin.number = self.number
        twin.winners = self.winners
        twin.about = self.about
        twin.cause = self.cause
        twin.by = self.by
        return twin

    def as_cancelled(self) -> "ScriptEvent":
        twin = self.copy()
        twin.cancelled = True
        return twin

    def is_own_to(self, player: Player) -> bool:
        """Returns whether it is their own play, move, power or win.

        A move that a script has another player make is still the move of the script's player.
        """
        if self.by is not None and self.how in ("move", "swap", "deal"):
            return player is self.by
        return player in self.winners if self.card is None else player is self.player


class Trigger:
    """An ability that is due, with its `you` and the event that fired it."""

    def __init__(
        self,
        card: CardInstance,
        ability: Ability,
        you: Player,
        event: ScriptEvent | None,
        kept: CapturedLocals = NOTHING_CAPTURED,
    ) -> None:
        self.card: Final = card
        self.ability: Final = ability
        self.you: Final = you
        self.event: Final = event
        self.kept: Final = kept  # the locals of its lasting effect, if it has one
