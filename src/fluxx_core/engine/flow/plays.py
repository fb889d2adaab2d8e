"""Playing a card, as a turn's play, inside an effect, or as a reaction."""

from typing import Final

from fluxx_core.engine import mypyc_attr
from fluxx_core.engine.actions.interrupts import (
    HAPPEN,
    Interruptible,
    is_anything_being_answered,
    may_be_interrupted,
)
from fluxx_core.engine.actions.moves import Route, carry_out, clear_away, discard, make_room, send
from fluxx_core.engine.actions.transfers import AS_USUAL, play_home, transfer
from fluxx_core.engine.actions.triggers import count_use, emit, with_cause
from fluxx_core.engine.flow.settle import settle
from fluxx_core.engine.model.cards import Ability, CardInstance, Listener
from fluxx_core.engine.model.events import CARD_PLAYED, ScriptEvent
from fluxx_core.engine.model.fuel import MOVE_COST, PLAY_COST
from fluxx_core.engine.model.state import Frame, State
from fluxx_core.engine.model.topics import ANY_MOVE, ANY_PLAY, MOVE_FROM_PLAY
from fluxx_core.engine.model.values import CardSubstitution
from fluxx_core.engine.model.zones import BASICS, RUNNING, Player
from fluxx_core.engine.rules.placement import home_of
from fluxx_core.engine.runtime.script import start_script

# The later stages of a play. Saves hold these words.
EFFECT: Final = "effect"
SPEND: Final = "spend"  # the card is discarded, unless it has left the running zone
SPENT: Final = "spent"  # `card_played` is emitted
SETTLE: Final = "settle"


def play(state: State, card: CardInstance, player: Player) -> None:
    """Plays the card: at once if it only lands, or else by pushing a `Play`."""
    origin = state.place[card.index]
    if origin is BASICS or origin is RUNNING:
        state.give_up("never_played" if origin is BASICS else "being_played", card)
        return
    state.fuel.spend(PLAY_COST)
    state.turn.idle = 0
    if origin.is_hand and _only_lands(state, card):
        state.fuel.spend(MOVE_COST)
        home = home_of(card, player)
        play_home(state, card, origin, home, player)
        make_room(state, card, home, player)
        return
    if state.hosts and origin.is_table:
        carry_out(state, [Route(card, origin, RUNNING)], player, "played", AS_USUAL)
    else:
        transfer(state, card.alone, origin, RUNNING, player, "played")
    event = with_cause(state, ScriptEvent(CARD_PLAYED, player, card))
    frame = Play(event, card, None, None)
    if not (state.in_force[ANY_PLAY] and may_be_interrupted(state, event)):
        frame.stage = HAPPEN
    state.stack.append(frame)


def play_as_reaction(state: State, reaction: Listener, player: Player, to: ScriptEvent) -> None:
    """Plays a Surprise from the player's hand, for one of its `reactions`."""
    card, ability = reaction.card, reaction.ability
    count_use(state, card, ability, player)
    state.turn.idle = 0
    transfer(state, card.alone, player.hand, RUNNING, player, "reacted")
    state.stack.append(Play(ScriptEvent(CARD_PLAYED, player, card), card, ability, to))


@mypyc_attr(free_list_len=1)
class Play(Interruptible):
    """The frame of a played card: reactions, landing, its effect, the discard and settling."""

    def __init__(
        self,
        event: ScriptEvent,
        card: CardInstance,
        reaction: Ability | None,
        answers: ScriptEvent | None,
    ) -> None:
        super().__init__([event])
        self.card: Final = card
        self.reaction: Final = reaction  # the entry that it is played for
        self.answers = answers  # the event that it reacts to

    def is_pending(self, state: State, event: ScriptEvent) -> bool:
        return not event.cancelled and state.place[self.card.index] is RUNNING

    def happen(self, state: State) -> None:
        """Runs the stages in order, until one starts something that must finish first."""
        depth = len(state.stack)
        if self.stage == HAPPEN:
            self._land(state)
        if self.stage == EFFECT and len(state.stack) == depth:
            self._run_effect(state)
        if self.stage == SPEND and len(state.stack) == depth:
            self._discard_if_running(state)
        if self.stage == SPENT and len(state.stack) == depth:
            self._emit_played(state)
        if self.stage == SETTLE and len(state.stack) == depth:
            # With nothing below this frame, the turn settles next anyway.
            if depth == 1 or is_anything_being_answered(state) or settle(state):
                state.stack.pop()

    def name_the_cause(self, event: ScriptEvent) -> bool:
        if self.stage != SETTLE:
            event.cause, event.by = self.card, self.events[0].player
        return True

    def copy(self) -> Frame:
        return self.as_far_as_this(Play(self.events[0], self.card, self.reaction, self.answers))

    def rename(self, renamed: CardSubstitution) -> None:
        """Substitutes the cards that it refers to, when hidden cards are sampled anew."""
        self.answers = renamed(self.answers)

    def _land(self, state: State) -> None:
        event, card = self.events[0], self.card
        if not self.is_pending(state, event):
            self.events[0], self.stage = event.as_cancelled(), SPEND
            return
        self.stage = EFFECT
        if card.home is not None:
            send(state, card.alone, home_of(card, event.player), event.player, "play")

    def _run_effect(self, state: State) -> None:
        self.stage, card = SPEND, self.card
        ability = card.effect if self.reaction is None else self.reaction
        if ability is not None and (card.home is None or state.place[card.index].is_in_play):
            start_script(state, card, ability, self.events[0].player, self.answers)

    def _discard_if_running(self, state: State) -> None:
        self.stage = SPENT
        if state.place[self.card.index] is RUNNING:
            discard(state, self.card.alone, self.events[0].player, "play")

    def _emit_played(self, state: State) -> None:
        self.stage, event = SETTLE, self.events[0]
        if state.place[self.card.index] is RUNNING:
            clear_away(state, self.card.alone, event.player)
        if state.in_force[CARD_PLAYED.when] and not event.cancelled:
            emit(state, event)


def _only_lands(state: State, card: CardInstance) -> bool:
    """Returns whether a `Play` would come down to putting the card where it belongs."""
    in_force = state.in_force
    return (
        card.home is not None
        and card.effect is None
        and not (card.reacts_to_itself or card.has_copies or state.stack or state.face_down)
        and not (in_force[ANY_PLAY] or in_force[ANY_MOVE] or in_force[MOVE_FROM_PLAY])
        and not (state.seen and card in state.seen)
        and state.deck.takes_quick_paths
    )
