"""Events that can still be changed: first by each `before`, then by the players' reactions."""

from typing import Final

from fluxx_core.engine.actions.triggers import fire, start
from fluxx_core.engine.model.cards import CardInstance, Listener
from fluxx_core.engine.model.events import (
    ANY_TIME,
    CARD_MOVED,
    CARD_PLAYED,
    PLAY_DUE,
    ScriptEvent,
)
from fluxx_core.engine.model.state import Frame, State
from fluxx_core.engine.model.values import NO_ITEMS, CardSubstitution
from fluxx_core.engine.model.zones import Player
from fluxx_core.engine.rules.abilities import applies, in_order, is_in_force, you_for, you_in
from fluxx_core.engine.rules.order import turn_order
from fluxx_core.engine.rules.powers import is_usable, might_have_a_power, offer_of_powers
from fluxx_core.engine.rules.settings import is_playable, is_working
from fluxx_core.engine.rules.visibility import is_public
from fluxx_core.engine.runtime.readonly import passes_test
from fluxx_core.engine.runtime.script import Script

# The first stages of every such frame. Saves hold these words.
BEFORE: Final = "before"
REACTIONS: Final = "reactions"
HAPPEN: Final = "happen"


class Reaction:
    """A power, or a Surprise's first entry that applies, and the first event that it answers."""

    def __init__(self, listener: Listener, position: int) -> None:
        self.listener: Final = listener
        self.position: Final = position


class Interruptible(Frame):
    """A frame that runs each `before`, offers reactions, and then lets its event happen."""

    def __init__(self, events: list[ScriptEvent]) -> None:
        self.events = events  # a move has one for each card
        self.stage: str = BEFORE
        self.current = 0  # the event that a running script is about
        # These two are replaced, never edited.
        self.heard: list[Listener] = NO_ITEMS  # those that have run before the current event
        self.asked: list[Player] = NO_ITEMS  # those who have had their chance to react

    def step(self, state: State) -> None:
        if self.stage == BEFORE:
            if self._run_next_before(state):
                return
            self.stage = REACTIONS
        if self.stage == REACTIONS:
            if self.ask_next_player(state):
                return
            self.stage = HAPPEN
        self.happen(state)

    def happen(self, state: State) -> None:
        """Carries the event out, now that nothing can change it."""
        state.stack.pop()

    def is_pending(self, state: State, event: ScriptEvent) -> bool:
        """Returns whether the event is still going to happen."""
        return not event.cancelled

    def is_open(self) -> bool:
        """Returns whether cards can still change the event."""
        return self.stage == BEFORE or self.stage == REACTIONS

    def reactions(self, state: State, player: Player, held_only: bool) -> dict[str, Reaction]:
        """Returns what the player could answer with, by option."""
        found: dict[str, Reaction] = {}
        powers: dict[CardInstance, Reaction] = {}
        first = self.events[0]
        for listener in state.in_force[first.kind.reactions]:
            card = listener.card
            if card.id in found or not _may_answer(listener, first, player):
                continue
            if listener.ability.is_power:
                if not is_in_force(state, card):
                    continue
            elif held_only and not (
                state.place[card.index] is player.hand and is_playable(state, card)
            ):
                continue
            for position, event in enumerate(self.events):
                if not self.is_pending(state, event):
                    continue
                if listener.ability.is_power:
                    if is_usable(state, listener, player, event):
                        powers[card] = Reaction(listener, position)
                        break
                elif applies(state, listener, player, event):
                    found[card.id] = Reaction(listener, position)
                    break
        if powers:
            offer = offer_of_powers(state, player, list(powers))
            for number, option in enumerate(offer.options):
                found[option] = powers[offer.items[number]]
        return found

    def copy(self) -> Frame:
        return self.as_far_as_this(Interruptible(self.events.copy()))

    def as_far_as_this(self, twin: "Interruptible") -> Frame:
        """Returns the copy, brought to this frame's stage."""
        twin.stage = self.stage
        twin.current = self.current
        twin.heard = self.heard
        twin.asked = self.asked
        return twin

    def rename(self, renamed: CardSubstitution) -> None:
        """Substitutes the cards that it refers to, when hidden cards are sampled anew."""
        self.events = renamed(self.events)

    def _run_next_before(self, state: State) -> bool:
        hook = self.events[0].kind.before
        if not state.in_force[hook]:
            return False
        listeners = in_order(state, hook)
        while self.current < len(self.events):
            event = self.events[self.current]
            for listener in listeners if self.is_pending(state, event) else NO_ITEMS:
                you = you_in(state, listener, event.player)
                if listener not in self.heard and applies(state, listener, you, event):
                    self.heard = [*self.heard, listener]
                    start(state, fire(state, listener, you, event))
                    return True
            self.current += 1
            self.heard = NO_ITEMS
        self.current = 0
        return False

    def ask_next_player(self, state: State) -> bool:
        """Asks the next player who may react. Returns False if there is none."""
        first = self.events[0]
        if not state.in_force[first.kind.reactions]:
            return False
        for player in turn_order(state, first.player):
            may_react = state.deck.has_answers_to_own or not first.is_own_to(player)
            if may_react and player not in self.asked:
                found = self.reactions(state, player, True)
                if found or (state.config.always_ask and self._must_hide_the_lack(state, player)):
                    state.ask(player, "react", [*found, "pass"], _card_being_answered(state))
                    return True
        return False

    def _must_hide_the_lack(self, state: State, player: Player) -> bool:
        """Returns whether not asking would show that they have no answer to this."""
        first = self.events[0]
        if state.config.hide_hands and state.deck.has_answers_to_own:
            for event in self.events:
                if self.is_pending(state, event) and might_have_a_power(state, player, event):
                    return True
        if not state.piles[player.hand.index]:
            return False
        if state.config.hide_hands:
            return self._could_react(state, player)
        if first.kind is CARD_PLAYED:
            return self.is_pending(state, first) and not first.is_own_to(player)
        return any(self.reactions(state, other, False) for other in state.players)

    def _could_react(self, state: State, player: Player) -> bool:
        """Returns whether they might hold a fitting Surprise, for all a spectator knows."""
        for listener in state.in_force[self.events[0].kind.reactions]:
            card, ability = listener.card, listener.ability
            program = ability.program
            if ability.is_power or not _may_answer(listener, self.events[0], player):
                continue
            if not all(is_public(state, copy) for copy in state.deck.copies[card.id]):
                for event in self.events:
                    if self.is_pending(state, event) and (
                        program.reads_secrets or passes_test(state, card, ability, player, event)
                    ):
                        return True
        return False


def _may_answer(listener: Listener, event: ScriptEvent, player: Player) -> bool:
    """Returns whether a reaction or a power is one for this event and this player at all."""
    ability = listener.ability
    if ability.about != event.about:
        return False
    if ability.is_power:  # on their own turn, they have it at the turn's question
        return event.kind is not ANY_TIME or player is not event.player
    return ability.answers_own or not event.is_own_to(player)


def open_oldest_notice(state: State) -> None:
    """Offers the reactions to an event that has happened."""
    state.stack.append(Interruptible([state.notices[0]]))
    state.notices = state.notices[1:]


def may_be_interrupted(state: State, event: ScriptEvent) -> bool:
    """Returns whether a `before` or a reaction applies to the event."""
    for listener in state.in_force[event.kind.before]:
        you = you_in(state, listener, event.player)
        if is_working(state, listener) and applies(state, listener, you, event):
            return True
    for listener in state.in_force[event.kind.reactions]:
        holder = you_for(state, listener.card, event.player)
        if state.config.always_ask or listener.ability.is_power:
            return True
        if _may_answer(listener, event, holder) and applies(state, listener, holder, event):
            return True
    return False


def interrupted(state: State) -> Interruptible:
    """Returns the frame of the event that the running `before` or reaction is about."""
    for frame in reversed(state.stack):
        if isinstance(frame, Interruptible) and frame.is_open():
            return frame
    raise AssertionError("the checker lets only such scripts change an event")


def is_anything_being_answered(state: State) -> bool:
    """Returns whether an event other than `play_due` is open, which holds settling back."""
    for frame in state.stack:
        if isinstance(frame, Interruptible) and frame.is_open():
            if frame.events[0].kind is not PLAY_DUE:
                return True
    return False


def _card_being_answered(state: State) -> str | None:
    """Returns the id of the card whose play, power or move it is, if everyone can see it."""
    for frame in reversed(state.stack):
        card: CardInstance | None = None
        if isinstance(frame, Script):
            card = frame.scope.this
            if frame.ability.lasts:
                return card.id
        elif isinstance(frame, Interruptible) and frame.events[0].kind is not CARD_MOVED:
            card = frame.events[0].card
        if card is not None:
            return card.id if is_public(state, card) else None
    return None
