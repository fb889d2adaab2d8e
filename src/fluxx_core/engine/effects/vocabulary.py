"""The language's built-in names and members, one row for each."""

from typing import Any, Final

from fluxx_core.engine.actions.attaching import attach
from fluxx_core.engine.actions.replacements import change_the_roll, redirect, substitute, take_over
from fluxx_core.engine.effects.members import (
    CREEPERS,
    KEEPERS,
    OWN_ASIDE,
    OWN_HAND,
    OWN_TABLE,
    Derived,
    Member,
    Players,
    PlaysLeft,
    SetByCard,
    SettingValue,
    SharedZone,
    visible,
)
from fluxx_core.engine.flow.elimination import set_eliminated
from fluxx_core.engine.flow.seating import take_seat
from fluxx_core.engine.model import topics, zones
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.events import HOWS, ScriptEvent
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.turn import AT_THE_OFFER, BEFORE_A_PLAY, PHASES
from fluxx_core.engine.model.values import (
    CARD,
    KIND,
    NUMBER,
    PLAYER,
    TEXT,
    TEXT_PREFIX,
    TRUTH,
    WORD,
    ZONE,
)
from fluxx_core.engine.model.zones import Player
from fluxx_core.engine.rules.order import last_before, neighbour, next_after
from fluxx_core.engine.rules.placement import possible_hosts
from fluxx_core.engine.rules.settings import REVERSED, SETTINGS
from fluxx_core.engine.rules.victory import QUALIFIES, VERDICT_READS, is_met, is_winning
from fluxx_core.engine.runtime.scope import FOR_A_GOAL, Scope


def _owner(state: State, scope: Scope, card: CardInstance) -> Player | None:
    return state.place[card.index].owner


def _slot(state: State, scope: Scope, card: CardInstance) -> str | None:
    return card.slot


def _attached(state: State, scope: Scope, card: CardInstance) -> list[CardInstance]:
    return visible(state, scope, [creeper for creeper, host in state.hosts.items() if host is card])


def _host(state: State, scope: Scope, card: CardInstance) -> CardInstance | None:
    host = state.hosts.get(card)
    return None if scope.purpose == FOR_A_GOAL and host in state.face_down else host


def _has_power(state: State, scope: Scope, card: CardInstance) -> bool:
    return "power" in card.abilities and card not in state.face_down


def _type(state: State, scope: Scope, card: CardInstance) -> str:
    own = "" if card in state.face_down else card.compiled.subtype
    return "type:" + (own or card.type)


def _tags(state: State, scope: Scope, card: CardInstance) -> list[str]:
    kinds = [] if card in state.face_down else card.compiled.printed_kinds
    return [kind for kind in kinds if kind.startswith("tag:")]


def _text(state: State, scope: Scope, card: CardInstance) -> str | None:
    return None if card in state.face_down else TEXT_PREFIX + card.compiled.text


def _set_played(state: State, scope: Scope, _: Any, count: int) -> None:
    turn = state.turn
    if max(0, count) != turn.played:
        turn.played = max(0, count)
        if turn.stage == AT_THE_OFFER:
            turn.stage = BEFORE_A_PLAY
        state.changed(topics.TURN)


def _set_queue(state: State, scope: Scope, _: Any, players: list[Player]) -> None:
    if players != state.turn.queue:
        state.turn.queue = players
        state.changed(topics.TURN)


def _set_skips(state: State, scope: Scope, _: Any, players: list[Player]) -> None:
    if players != state.turn.skips:
        state.turn.skips = players
        state.changed(topics.TURN)


def _set_doubles(state: State, scope: Scope, _: Any, players: list[Player]) -> None:
    if players != state.turn.doubles:
        state.turn.doubles = players
        state.changed(topics.TURN)


def _set_regular(state: State, scope: Scope, _: Any, player: Player | None) -> None:
    if player is not None and player is not state.turn.regular:
        state.turn.regular = player
        state.changed(topics.TURN)


def _event(scope: Scope) -> ScriptEvent:
    assert scope.event is not None
    return scope.event


def _settings_of(subject: str) -> dict[str, Member]:
    return {name: SettingValue(each) for name, each in SETTINGS.items() if each.of == subject}


# The names that stand alone in a script.
NAMES: Final[dict[str, Member]] = {
    "players": Players(with_you=True),
    "opponents": Players(with_you=False),
    "keepers": KEEPERS,
    "creepers": CREEPERS,
    "card_names": Derived(KIND.listed, lambda state, scope, _: state.deck.card_names),
    "all_cards": Derived(CARD.listed, lambda state, scope, _: state.deck.instances, topics.PLACES),
    "eliminated": Derived(
        PLAYER.listed,
        lambda state, scope, _: list(state.eliminated),
        write=lambda state, scope, _, players: set_eliminated(state, players),
    ),
    "rules": SharedZone(zones.RULES),
    "goals": SharedZone(zones.GOALS),
    "draw_pile": SharedZone(zones.DRAW_PILE),
    "discards": SharedZone(zones.DISCARDS),
    "out_of_game": SharedZone(zones.OUT_OF_GAME),
    "aside": OWN_ASIDE,
    **_settings_of("game"),
}

_OF_A_PLAYER: Final[dict[str, Member]] = {
    "hand": OWN_HAND,
    "table": OWN_TABLE,
    "keepers": KEEPERS,
    "creepers": CREEPERS,
    "next": Derived(PLAYER, lambda state, _, who: next_after(state, who), needs=REVERSED),
    "previous": Derived(PLAYER, lambda state, _, who: last_before(state, who), needs=REVERSED),
    "left": Derived(PLAYER, lambda state, _, who: neighbour(state, who, 1)),
    "right": Derived(PLAYER, lambda state, _, who: neighbour(state, who, -1)),
    "seat": Derived(
        NUMBER,
        lambda state, _, who: state.seat_of(who) + 1,
        write=lambda state, _, who, seat: take_seat(state, who, seat - 1),
    ),
    "winning": Derived(TRUTH, lambda state, _, who: is_winning(state, who), is_verdict=True),
    "qualifies": Derived(TRUTH, lambda state, _, who: state.query(QUALIFIES, who), is_verdict=True),
    **_settings_of("player"),
}

_OF_A_CARD: Final[dict[str, Member]] = {
    "owner": Derived(PLAYER, _owner, topics.TABLES),
    "type": Derived(KIND, _type, topics.TABLES),
    "tags": Derived(KIND.listed, _tags, topics.TABLES),
    "text": Derived(TEXT, _text),
    "slot": Derived(WORD, _slot),
    "needs": Derived(KIND.listed, lambda state, _, card: card.compiled.needed_kinds),
    "has_power": Derived(TRUTH, _has_power, topics.TABLES),
    "face_up": Derived(TRUTH, lambda state, _, card: card not in state.face_down, topics.TABLES),
    "attached": Derived(CARD.listed, _attached, topics.ATTACHMENTS),
    "host": Derived(
        CARD, _host, topics.ATTACHMENTS, lambda state, _, card, host: attach(state, card, host)
    ),
    "possible_hosts": Derived(
        CARD.listed,
        lambda state, _, card: possible_hosts(state, card),
        topics.TABLES,
        is_verdict=True,
    ),
    "met": Derived(
        TRUTH, lambda state, _, card: is_met(state, card), VERDICT_READS, is_verdict=True
    ),
    **{
        name: SetByCard(SETTINGS[name])
        for name in ("draw_count", "play_count", "hand_limit", "keeper_limit")
    },
    **_settings_of("card"),
}

_OF_THE_TURN: Final[dict[str, Member]] = {
    "player": Derived(PLAYER, lambda state, scope, _: state.turn.player, topics.WHOSE_TURN),
    "number": Derived(NUMBER, lambda state, scope, _: state.turn.number, topics.WHOSE_TURN),
    "phase": Derived(
        WORD,
        lambda state, scope, _: PHASES[state.turn.stage],
        topics.PHASE,
        words=frozenset(PHASES.values()),
    ),
    "drawn": Derived(NUMBER, lambda state, scope, _: state.turn.drawn, topics.TURN),
    "played": Derived(NUMBER, lambda state, scope, _: state.turn.played, topics.TURN, _set_played),
    "plays_left": PlaysLeft(),
    "held": Derived(NUMBER, lambda state, scope, _: state.turn.held, topics.TURN),
    "streak": Derived(NUMBER, lambda state, scope, _: state.turn.streak, topics.WHOSE_TURN),
    "queue": Derived(
        PLAYER.listed, lambda state, scope, _: state.turn.queue, topics.TURN, _set_queue
    ),
    "skips": Derived(
        PLAYER.listed, lambda state, scope, _: state.turn.skips, topics.TURN, _set_skips
    ),
    "doubles": Derived(
        PLAYER.listed, lambda state, scope, _: state.turn.doubles, topics.TURN, _set_doubles
    ),
    "regular": Derived(
        PLAYER, lambda state, scope, _: state.turn.regular, topics.TURN, _set_regular
    ),
    "seat": Derived(
        NUMBER, lambda state, scope, _: state.seat_of(state.turn.seat_holder) + 1, topics.WHOSE_TURN
    ),
}

_OF_THE_EVENT: Final[dict[str, Member]] = {
    "player": Derived(
        PLAYER,
        lambda state, scope, _: _event(scope).player,
        write=lambda state, scope, _, player: take_over(state, scope, player),
    ),
    "card": Derived(
        CARD,
        lambda state, scope, _: _event(scope).card,
        write=lambda state, scope, _, card: substitute(state, scope, card),
    ),
    "origin": Derived(ZONE, lambda state, scope, _: _event(scope).origin),
    "destination": Derived(
        ZONE,
        lambda state, scope, _: _event(scope).destination,
        write=lambda state, scope, _, zone: redirect(state, scope, zone),
    ),
    "cards": Derived(CARD.listed, lambda state, scope, _: _event(scope).cards),
    "how": Derived(WORD, lambda state, scope, _: _event(scope).how, words=frozenset(HOWS)),
    "zone": Derived(ZONE, lambda state, scope, _: _event(scope).origin),
    "cause": Derived(CARD, lambda state, scope, _: _event(scope).cause),
    "by": Derived(PLAYER, lambda state, scope, _: _event(scope).by),
    "winners": Derived(PLAYER.listed, lambda state, scope, _: _event(scope).winners),
    "number": Derived(
        NUMBER,
        lambda state, scope, _: _event(scope).number,
        write=lambda state, scope, _, number: change_the_roll(state, scope, number),
    ),
}

# What can follow a dot, by what stands before it.
MEMBERS: Final[dict[str, dict[str, Member]]] = {
    "player": _OF_A_PLAYER,
    "card": _OF_A_CARD,
    "zone": {"owner": Derived(PLAYER, lambda state, scope, zone: zone.owner)},
    "turn": _OF_THE_TURN,
    "event": _OF_THE_EVENT,
}
