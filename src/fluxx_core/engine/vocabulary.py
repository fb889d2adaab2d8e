"""The language's built-in names and members: each one's type, and how it is read or changed."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, Final, NamedTuple

from fluxx_core.engine import places
from fluxx_core.engine.attaching import attach, possible_hosts
from fluxx_core.engine.cards import Piece
from fluxx_core.engine.expressions import Reader, visible
from fluxx_core.engine.happening import open_happening
from fluxx_core.engine.places import (
    ATTACHMENTS,
    EVERYTHING,
    GOALS_IN_PLAY,
    HANDS,
    IN_PLAY,
    PILES,
    TABLES,
    TURN,
    WHOSE_TURN,
    Player,
    Zone,
)
from fluxx_core.engine.script import Scope, Script
from fluxx_core.engine.settings import SETTINGS, after, setting, turn_order, works
from fluxx_core.engine.state import PHASES, State
from fluxx_core.engine.turn import plays_left
from fluxx_core.engine.values import CARD, KIND, NUMBER, PLAYER, TRUTH, WORD, ZONE, Type
from fluxx_core.engine.winning import is_winning, meeting

Writer = Callable[[State, Script, Any, Any], None]


class Word(NamedTuple):
    type: Type
    read: Reader
    reads: int = 0  # aspects
    write: Writer | None = None
    setting: str | None = None  # the one that it is worked out from
    is_verdict: bool = False  # worked out from other cards' tests, so those cannot use it


class EventKind(NamedTuple):
    carries: tuple[str, ...]
    keys: tuple[str, ...]  # the card keys that can hear it
    redirects: tuple[str, ...] = ()


_IS_KEEPER: Final = attrgetter("is_keeper")
_ALL_TIMES: Final = ("before", "reactions", "when")
EVENTS: Final = {
    "game_starts": EventKind(("player",), ("when",)),
    "turn_starts": EventKind(("player",), ("when",)),
    "turn_ends": EventKind(("player",), ("when",)),
    "reshuffled": EventKind(("player",), ("when",)),
    "play_due": EventKind(("player",), ("before",)),
    "win_check": EventKind(("player",), ("before",)),
    "card_played": EventKind(("player", "card"), _ALL_TIMES, ("player",)),
    "power_used": EventKind(("player", "card"), _ALL_TIMES),
    "card_moved": EventKind(
        ("player", "card", "origin", "destination", "cards", "how"),
        _ALL_TIMES,
        ("card", "destination"),
    ),
}


def _players(state: State, scope: Scope, _: None) -> Sequence[Player]:
    return state.seats_from(scope.you) if scope.is_passive else turn_order(state, scope.you)


def _keepers(state: State, scope: Scope, player: Player | None) -> Sequence[Piece]:
    if player:
        cards = state.piles[player.table]
    else:
        cards = []
        for each in state.players:
            cards += state.piles[each.table]
    if state.book.has_creepers:
        cards = list(filter(_IS_KEEPER, cards))
    state.fuel -= len(cards) // 2
    return visible(state, scope, cards) if state.face_down else cards


def _creepers(state: State, scope: Scope, player: Player | None) -> Sequence[Piece]:
    owners = (player,) if player else state.players
    cards = [card for owner in owners for card in state.piles[owner.table] if card.is_creeper]
    state.fuel -= len(cards) // 2
    return visible(state, scope, cards)


def _attached(state: State, scope: Scope, card: Piece) -> Sequence[Piece]:
    return visible(state, scope, [creeper for creeper, host in state.hosts.items() if host is card])


def _host(state: State, scope: Scope, card: Piece) -> Piece | None:
    host = state.hosts.get(card)
    return None if scope.judges_goal and host in state.face_down else host


def _card_names(state: State, scope: Scope, _: None) -> Sequence[str]:
    state.spend(len(state.book.names) // 8, scope.this)
    return state.book.names


def _aside(state: State, scope: Scope, _: None) -> Zone:
    if scope.aside not in state.piles or scope.aside is None:
        scope.aside = scope.you.new_aside()
        state.piles[scope.aside] = []
    return scope.aside


def _is_met(state: State, scope: Scope, card: Piece) -> bool:
    return state.place[card.index] is places.GOALS and bool(meeting(state, card))


def _zone(zone: Zone) -> Word:
    return Word(ZONE, lambda state, scope, _: zone, zone.aspect)


def _setting(name: str) -> Word:
    def read(state: State, scope: Scope, subject: Any) -> Any:
        return works(state, subject) if name == "works" else setting(state, name, subject)

    return Word(SETTINGS[name].type, read, setting=name)


def _settings_of(subject: str) -> dict[str, Word]:
    return {name: _setting(name) for name, entry in SETTINGS.items() if entry.of == subject}


def number_of_a_card(name: str) -> Word:
    """A member for one of the `numbers` that a pack's cards have."""

    def read(state: State, scope: Scope, card: Piece) -> int:
        if card in state.face_down:
            return 0
        return state.numbers.get((card, name), card.design.numbers.get(name, 0))

    def write(state: State, script: Script, card: Piece, value: int) -> None:
        zone = state.place[card.index]
        in_play = zone.aspect & IN_PLAY or zone is places.RUNNING
        if in_play and card not in state.face_down and value != read(state, script, card):
            state.numbers[card, name] = value
            if value == card.design.numbers.get(name, 0):
                del state.numbers[card, name]
            state.touch(EVERYTHING)
            state.record("number_changed", script.you, card.alone, name, value)

    return Word(NUMBER, read, 0, write)  # a change touches everything


def _set_played(state: State, script: Script, _: None, count: int) -> None:
    if max(0, count) != state.played:
        state.played = max(0, count)
        state.stage = "play" if state.stage == "offer" else state.stage
        state.touch(TURN)


def _set_queue(state: State, script: Script, _: None, players: Sequence[Player]) -> None:
    if tuple(players) != state.queue:
        state.queue = tuple(players)
        state.touch(TURN)


def _set_skips(state: State, script: Script, _: None, players: Sequence[Player]) -> None:
    if tuple(players) != state.skips:
        state.skips = tuple(players)
        state.touch(TURN)


def _take_over(state: State, script: Script, _: None, player: Player | None) -> None:
    happening = open_happening(state)
    event = happening.events[0]
    if player and player is not event.player and event.card:
        script.event = event._replace(player=player)
        happening.change(0, script.event)
        happening.asked = state.players
        state.record("taken_over", player, event.card.alone)


def _substitute(state: State, script: Script, _: None, card: Piece | None) -> None:
    move = open_happening(state)
    event = move.events[move.current]
    if card and card not in event.cards:
        cards = tuple(card if other is event.card else other for other in event.cards)
        origin = state.place[card.index]
        move.change(move.current, event._replace(card=card, origin=origin, destination=event.aim))
        move.events = tuple(each._replace(cards=cards) for each in move.events)
        script.event = move.events[move.current]


def _redirect(state: State, script: Script, _: None, zone: Zone | None) -> None:
    move = open_happening(state)
    if zone and zone.name != "aside":  # this script's own aside is gone by the time of the move
        script.event = move.events[move.current]._replace(destination=zone)
        move.change(move.current, script.event)


def _of_event(type: Type, field: str, write: Writer | None = None) -> Word:
    return Word(type, lambda state, scope, _: getattr(scope.event, field), 0, write)


NAMES: Final = {
    "this": Word(CARD, lambda state, scope, _: scope.this),
    "players": Word(PLAYER.listed, _players),
    "opponents": Word(PLAYER.listed, lambda state, scope, _: _players(state, scope, None)[1:]),
    "keepers": Word(CARD.listed, _keepers, TABLES),
    "creepers": Word(CARD.listed, _creepers, TABLES),
    "card_names": Word(KIND.listed, _card_names),
    "rules": _zone(places.RULES),
    "goals": _zone(places.GOALS),
    "draw_pile": _zone(places.DRAW_PILE),
    "discards": _zone(places.DISCARDS),
    "out_of_game": _zone(places.OUT_OF_GAME),
    "aside": Word(ZONE, _aside, PILES),
    **_settings_of("game"),
}

MEMBERS: Final = {
    "player": {
        "hand": Word(ZONE, lambda state, scope, player: player.hand, HANDS),
        "table": Word(ZONE, lambda state, scope, player: player.table, TABLES),
        "keepers": Word(CARD.listed, _keepers, TABLES),
        "creepers": Word(CARD.listed, _creepers, TABLES),
        "next": Word(PLAYER, lambda state, _, who: after(state, who), setting="reversed"),
        "previous": Word(
            PLAYER, lambda state, _, who: turn_order(state, who)[-1], setting="reversed"
        ),
        "left": Word(PLAYER, lambda state, _, who: state.seats_from(who)[1]),
        "right": Word(PLAYER, lambda state, _, who: state.seats_from(who)[-1]),
        "winning": Word(TRUTH, lambda state, _, who: is_winning(state, who), is_verdict=True),
        **_settings_of("player"),
    },
    "card": {
        "owner": Word(PLAYER, lambda state, scope, card: state.place[card.index].owner),
        "slot": Word(WORD, lambda state, scope, card: card.slot),
        "face_up": Word(TRUTH, lambda state, scope, card: card not in state.face_down, TABLES),
        "attached": Word(CARD.listed, _attached, ATTACHMENTS),
        "host": Word(
            CARD, _host, ATTACHMENTS, lambda state, _, card, host: attach(state, card, host)
        ),
        "possible_hosts": Word(
            CARD.listed, lambda state, _, card: possible_hosts(state, card), is_verdict=True
        ),
        "met": Word(TRUTH, _is_met, TABLES | GOALS_IN_PLAY, is_verdict=True),
        **_settings_of("card"),
    },
    "zone": {"owner": Word(PLAYER, lambda state, scope, zone: zone.owner)},
    "turn": {
        "player": Word(PLAYER, lambda state, scope, _: state.active, WHOSE_TURN),
        "phase": Word(WORD, lambda state, scope, _: PHASES[state.stage], TURN),
        "drawn": Word(NUMBER, lambda state, scope, _: state.drawn, TURN),
        "played": Word(NUMBER, lambda state, scope, _: state.played, TURN, _set_played),
        "plays_left": Word(
            NUMBER, lambda state, scope, _: plays_left(state), TURN | HANDS, setting="play_count"
        ),
        "held": Word(NUMBER, lambda state, scope, _: state.held, TURN),
        "streak": Word(NUMBER, lambda state, scope, _: state.streak, WHOSE_TURN),
        "queue": Word(PLAYER.listed, lambda state, scope, _: state.queue, TURN, _set_queue),
        "skips": Word(PLAYER.listed, lambda state, scope, _: state.skips, TURN, _set_skips),
    },
    "event": {
        "player": _of_event(PLAYER, "player", _take_over),
        "card": _of_event(CARD, "card", _substitute),
        "origin": _of_event(ZONE, "origin"),
        "destination": _of_event(ZONE, "destination", _redirect),
        "cards": _of_event(CARD.listed, "cards"),
        "how": _of_event(WORD, "how"),
    },
}
