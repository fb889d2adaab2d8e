"""Building a view by adding what one player may know. Nothing is ever taken out of the state."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from fluxx_core.engine import places
from fluxx_core.engine.cards import Piece
from fluxx_core.engine.places import IN_PLAY, SPECTATOR, Player
from fluxx_core.engine.script import Script
from fluxx_core.engine.settings import SETTINGS, setting, works
from fluxx_core.engine.state import FUEL, PHASES, State
from fluxx_core.engine.turn import plays_left
from fluxx_core.engine.values import UNLIMITED, Runaway
from fluxx_core.game.prompts import decision_view
from fluxx_core.game.records import AsideView, CardView, PlayerView, Turn, View
from fluxx_core.text import Language

_COUNTS = ("draw_count", "play_count", "hand_limit", "keeper_limit")


def view_of(state: State, viewer: Player | None, language: Language) -> View:
    eyes = _Eyes(state, viewer)
    piles = state.piles
    scripts = [frame.this for frame in state.stack if isinstance(frame, Script)]
    running = dict.fromkeys([*piles[places.RUNNING], *scripts])
    return View(
        viewer=viewer.name if viewer else None,
        turn=eyes.turn(),
        players=tuple(map(eyes.player, state.players)),
        reversed=eyes.setting("reversed"),
        goal_limit=_finite(eyes.setting("goal_limit")),
        numeral_bonus=eyes.setting("numeral_bonus"),
        basics=eyes.in_play(piles[places.BASICS]),
        rules=eyes.in_play(piles[places.RULES]),
        goals=eyes.in_play(piles[places.GOALS]),
        discards=_faces(piles[places.DISCARDS]),
        draw_pile=_faces(eyes.known(piles[places.DRAW_PILE])) if state.seen else (),
        draw_pile_size=len(piles[places.DRAW_PILE]),
        out_of_game=_faces(piles[places.OUT_OF_GAME]),
        running=_faces(card for card in running if state.lookers(card) == places.EVERYONE),
        aside=tuple(
            AsideView(zone.owner.name, eyes.fanned(zone), len(cards))
            for zone, cards in piles.items()
            if zone.name == "aside" and zone.owner and cards
        ),
        decision=decision_view(state, viewer, language),
        outcome=state.outcome,
    )


def turn_of(state: State) -> Turn:
    return _Eyes(state, None).turn()


class _Eyes:
    def __init__(self, state: State, viewer: Player | None) -> None:
        self.state = state.clone()  # working settings out fills caches and spends fuel
        self.state.fuel = FUEL
        self.bit = viewer.bit if viewer else SPECTATOR

    def setting(self, name: str, subject: Player | None = None) -> Any:
        return _or(SETTINGS[name].default, partial(setting, self.state, name, subject))

    def turn(self) -> Turn:
        state = self.state
        phase = PHASES[state.stage]
        return Turn(
            state.turn,
            state.active.name,
            phase,
            _finite(state.drawn),
            _finite(state.played),
            0 if phase == "end" else _or(0, partial(plays_left, state)),
            tuple(player.name for player in state.queue),
            tuple(player.name for player in state.skips),
        )

    def player(self, player: Player) -> PlayerView:
        piles = self.state.piles
        draws, plays, hand, keepers = (_finite(self.setting(name, player)) for name in _COUNTS)
        return PlayerView(
            player.name,
            self.fanned(player.hand),
            len(piles[player.hand]),
            self.in_play(piles[player.table]),
            draws,
            plays,
            hand,
            keepers,
            self.setting("can_win", player),
        )

    def known(self, cards: Iterable[Piece]) -> list[Piece]:
        return [card for card in cards if self.state.knowers(card) & self.bit]

    def fanned(self, zone: places.Zone) -> tuple[CardView, ...]:
        """Of another's hand, the cards known to be there, in an order that tells nothing."""
        cards = self.state.piles[zone]
        if zone.viewers & self.bit:
            return _faces(cards)
        return _faces(sorted(self.known(cards), key=lambda card: card.id))

    def in_play(self, cards: list[Piece]) -> tuple[CardView, ...]:
        return tuple([self._card_in_play(card, cards) for card in cards])

    def _card_in_play(self, card: Piece, neighbours: list[Piece]) -> CardView:
        state = self.state
        assert state.place[card.index].aspect & IN_PLAY
        host = neighbours.index(state.hosts[card]) if card in state.hosts else None
        if card in state.face_down:
            id = card.id if state.knowers(card) & self.bit else None
            return CardView(id, card.type, False, False, host)
        numbers = dict(card.design.numbers)
        numbers |= {name: number for (its, name), number in state.numbers.items() if its is card}
        is_working = "works" not in state.hooks or _or(True, partial(works, state, card))
        return CardView(card.id, card.type, True, is_working, host, tuple(sorted(numbers.items())))


def _faces(cards: Iterable[Piece]) -> tuple[CardView, ...]:
    return tuple([CardView(card.id, card.type) for card in cards])


def _finite(number: int) -> int | None:
    return None if number >= UNLIMITED else number


def _or(default: Any, work_out: Callable[[], Any]) -> Any:
    """A passive that runs away must not keep a client from drawing the table."""
    try:
        return work_out()
    except (Runaway, RecursionError):
        return default
