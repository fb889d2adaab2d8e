"""An event that can still be changed: first by each `before`, then by the players' Surprises."""

from dataclasses import dataclass
from typing import Final

from fluxx_core.engine.cards import Listener
from fluxx_core.engine.listeners import applies, count_use, in_order, start
from fluxx_core.engine.places import Player
from fluxx_core.engine.records import Event
from fluxx_core.engine.script import Frame
from fluxx_core.engine.settings import turn_order, works
from fluxx_core.engine.state import State

OPEN_STAGES: Final = ("before", "reactions")


@dataclass(eq=False, repr=False)
class Happening(Frame):
    events: tuple[Event, ...]  # a move has one for each card
    stage: str = "before"
    current: int = 0  # the event that a running script is about
    heard: tuple[Listener, ...] = ()  # those that have run before the current event
    asked: tuple[Player, ...] = ()

    def step(self, state: State) -> None:
        if self.stage == "before":
            if self._run_next_before(state):
                return
            self.stage = "reactions"
        if self.stage == "reactions":
            if self._ask_next_player(state):
                return
            self.stage = "happen"
        self.happen(state)

    def happen(self, state: State) -> None:
        """Go on, now that nothing can change the event."""
        state.stack.pop()

    def is_pending(self, state: State, event: Event) -> bool:
        return not event.cancelled

    def change(self, position: int, event: Event) -> None:
        self.events = (*self.events[:position], event, *self.events[position + 1 :])

    def answer(self, state: State, option: str) -> None:
        from fluxx_core.engine.plays import react  # a reaction is a play, and a play a happening

        player = state.asked
        self.asked += (player,)
        if found := self._reactions(state, player).get(option):
            (card, ability), self.current = found
            count_use(state, card, ability, player)
            react(state, card, ability, player, self.events[self.current])

    def _run_next_before(self, state: State) -> bool:
        hook = f"before:{self.events[0].name}"
        if hook not in state.hooks:
            return False
        listeners = in_order(state, hook)
        while self.current < len(self.events):
            event = self.events[self.current]
            for listener in listeners if self.is_pending(state, event) else ():
                card, ability = listener
                you = state.place[card.index].owner or event.player
                if listener not in self.heard and applies(state, card, ability, you, event):
                    self.heard += (listener,)
                    count_use(state, card, ability, you)
                    start(state, card, ability, you, event)
                    return True
            self.current += 1
            self.heard = ()
        self.current = 0
        return False

    def _ask_next_player(self, state: State) -> bool:
        first = self.events[0]
        listeners = state.hooks.get(f"react:{first.name}")
        if not listeners:
            return False
        holders = [state.place[card.index].owner for card, _ in listeners]
        for player in turn_order(state, first.player)[1:]:
            if player in self.asked or not (state.always_ask or player in holders):
                continue
            options = self._reactions(state, player)
            if options or (state.always_ask and self._must_bluff(state, player)):
                state.ask(player, "react", [*options, "pass"], self._public_card(state))
                return True
        return False

    def _reactions(
        self, state: State, player: Player, held_only: bool = True
    ) -> dict[str, tuple[Listener, int]]:
        """By Surprise: its first reaction that applies, and the first event that it applies to."""
        found: dict[str, tuple[Listener, int]] = {}
        for listener in state.hooks.get(f"react:{self.events[0].name}", ()):
            card, ability = listener
            if card.id in found or (held_only and state.place[card.index] is not player.hand):
                continue
            for position, event in enumerate(self.events):
                if self.is_pending(state, event) and applies(state, card, ability, player, event):
                    found[card.id] = (listener, position)
                    break
        return found

    def _must_bluff(self, state: State, player: Player) -> bool:
        """Whether passing the player over would show that they hold no Surprise for this."""
        if not state.piles[player.hand]:
            return False
        if self.events[0].name == "card_played":
            return self.is_pending(state, self.events[0])
        others = (other for other in state.players if other is not self.events[0].player)
        return any(self._reactions(state, other, held_only=False) for other in others)

    def _public_card(self, state: State) -> str | None:
        """The card whose play, power or move is being answered."""
        for frame in reversed(state.stack):
            if isinstance(frame, Happening) and frame.events[0].name != "card_moved":
                card = frame.events[0].card
            else:
                card = getattr(frame, "this", None)
            if card:
                return card.id if state.lookers(card) < 0 else None
        return None


def may_be_answered(state: State, event: Event) -> bool:
    """Whether a `before` or a reaction applies to the event, so that it needs a frame."""
    for card, ability in state.hooks.get(f"before:{event.name}", ()):
        you = state.place[card.index].owner or event.player
        if works(state, card) and applies(state, card, ability, you, event):
            return True
    for card, ability in state.hooks.get(f"react:{event.name}", ()):
        holder = state.place[card.index].owner
        if state.always_ask or (
            holder and holder is not event.player and applies(state, card, ability, holder, event)
        ):
            return True
    return False


def open_happening(state: State) -> Happening:
    """The happening that the running `before` or reaction is about."""
    return next(
        frame
        for frame in reversed(state.stack)
        if isinstance(frame, Happening) and frame.stage in OPEN_STAGES
    )


def must_wait_to_settle(state: State) -> bool:
    """The game does not settle while a card, a move or a power is still being answered."""
    return any(
        isinstance(frame, Happening) and frame.stage in OPEN_STAGES and frame.events[0].card
        for frame in state.stack
    )
