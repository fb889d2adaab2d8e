"""Playing a card, as a turn's play, inside an effect, or as a reaction."""

from dataclasses import dataclass

from fluxx_core.engine.cards import MOVES, PLAYS, Ability, Piece
from fluxx_core.engine.door import carry
from fluxx_core.engine.happening import Happening, must_wait_to_settle
from fluxx_core.engine.listeners import hear
from fluxx_core.engine.moves import HOME_OF, arrive, clear_away, discard, make_room, move
from fluxx_core.engine.places import BASICS, GOALS, IN_PLAY, RULES, RUNNING, Player, Zone
from fluxx_core.engine.records import Event
from fluxx_core.engine.script import Script
from fluxx_core.engine.settle import settle
from fluxx_core.engine.state import State


def play(state: State, card: Piece, player: Player) -> None:
    origin = state.place[card.index]
    if origin is BASICS or origin is RUNNING:
        return
    state.idle = 0
    if card in state.hosts or card in state.hosts.values():
        arrive(state, [(card, origin, RUNNING)], player, "played")
    else:
        carry(state, card.alone, origin, RUNNING, player, "played")
    home = _home(card, player)
    hooks = state.hooks
    if not home or card.effect or card.hooks or state.stack or MOVES in hooks or PLAYS in hooks:
        state.push(Play((Event(PLAYS, player, card),)))
    else:  # nothing can step in, and the turn settles next anyway
        carry(state, card.alone, RUNNING, home, player, "play")
        make_room(state, card, home, player)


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
            elif home := _home(card, player):
                move(state, [(card, home)], player, "play")
        if self.stage == "effect" and len(state.stack) == depth:
            self.stage = "spend"
            ability = self.reaction or card.effect
            if ability and (card.type not in HOME_OF or state.place[card.index].aspect & IN_PLAY):
                state.push(Script(card, ability, player, self.answers))
        if self.stage == "spend" and len(state.stack) == depth:
            self.stage = "spent"
            if state.place[card.index] is RUNNING:
                discard(state, card.alone, player, "play")
        if self.stage == "spent" and len(state.stack) == depth:
            self.stage = "settle"
            if state.place[card.index] is RUNNING:
                clear_away(state, card.alone, player)
            if "when:card_played" in state.hooks and not self.events[0].cancelled:
                hear(state, event)
        if self.stage == "settle" and len(state.stack) == depth:
            if depth == 1 or must_wait_to_settle(state) or settle(state):
                state.stack.pop()


def _home(card: Piece, player: Player) -> Zone | None:
    home = HOME_OF.get(card.type)
    if home is None:
        return None
    return player.table if home == "table" else RULES if home == "rules" else GOALS
