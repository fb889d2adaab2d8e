"""Playing a card, as a turn's play, inside an effect, or as a reaction."""

from dataclasses import dataclass

from fluxx_core.engine.cards import MOVES, PLAYS, Ability, Piece
from fluxx_core.engine.door import carry
from fluxx_core.engine.happening import Happening, may_be_answered, must_wait_to_settle
from fluxx_core.engine.listeners import hear
from fluxx_core.engine.moves import arrive, clear_away, make_room, send
from fluxx_core.engine.places import (
    BASICS,
    DISCARDS,
    GOALS,
    IN_PLAY,
    RULES,
    RUNNING,
    TABLES,
    Player,
    Zone,
)
from fluxx_core.engine.records import Event
from fluxx_core.engine.script import Script
from fluxx_core.engine.settle import settle
from fluxx_core.engine.state import State


def play(state: State, card: Piece, player: Player) -> None:
    origin = state.place[card.index]
    if origin is BASICS or origin is RUNNING:
        return
    state.idle = 0
    hooks = state.hooks
    if state.hosts and origin.aspect == TABLES:
        arrive(state, [(card, origin, RUNNING)], player, "played")
    elif card.just_lands and not state.stack and PLAYS not in hooks and MOVES not in hooks:
        # Nothing can step in or take note, and the turn settles next anyway.
        home = _home(card, player)
        carry(state, card.alone, origin, home, player, "landed")
        state.logged += 1  # the entry stands for two
        if not home.owner:
            make_room(state, card.alone, home, player)
        return
    else:
        carry(state, card.alone, origin, RUNNING, player, "played")
    event = Event(PLAYS, player, card)
    frame = Play(
        (event,), "before" if PLAYS in hooks and may_be_answered(state, event) else "happen"
    )
    state.push(frame)
    if frame.stage == "happen" and card.effect and not card.home:
        frame.stage = "spend"
        state.push(Script(card, card.effect, player))


def react(state: State, card: Piece, ability: Ability, player: Player, event: Event) -> None:
    state.idle = 0
    carry(state, card.alone, player.hand, RUNNING, player, "reacted")
    state.push(Play((Event(PLAYS, player, card),), reaction=ability, answers=event))


@dataclass(eq=False, repr=False)
class Play(Happening):
    reaction: Ability | None = None
    answers: Event | None = None

    def is_pending(self, state: State, event: Event) -> bool:
        card = event.card
        return not event.cancelled and card is not None and state.place[card.index] is RUNNING

    def happen(self, state: State) -> None:
        event = self.events[0]
        card, player = event.card, event.player
        assert card
        depth = len(state.stack)
        if self.stage == "happen":
            self.stage = "effect"
            if not self.is_pending(state, event):
                self.events = (event._replace(cancelled=True),)
                self.stage = "spend"
            elif card.home:
                send(state, card.alone, _home(card, player), player, "play")
        if self.stage == "effect" and len(state.stack) == depth:
            self.stage = "spend"
            ability = self.reaction or card.effect
            if ability and (not card.home or state.place[card.index].aspect & IN_PLAY):
                state.push(Script(card, ability, player, self.answers))
        if self.stage == "spend" and len(state.stack) == depth:
            self.stage = "spent"
            if state.place[card.index] is RUNNING:
                send(state, card.alone, DISCARDS, player, "play")
        if self.stage == "spent" and len(state.stack) == depth:
            self.stage = "settle"
            if state.place[card.index] is RUNNING:
                clear_away(state, card.alone, player)
            if "when:card_played" in state.hooks and not self.events[0].cancelled:
                hear(state, event)
        is_done = self.stage == "settle" and len(state.stack) == depth
        if is_done and (depth == 1 or must_wait_to_settle(state) or settle(state)):
            state.stack.pop()


def _home(card: Piece, player: Player) -> Zone:
    return player.table if card.home == "table" else RULES if card.home == "rules" else GOALS
