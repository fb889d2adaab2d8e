"""Drawing cards, replacing Creepers and reshuffling the discards."""

from typing import Final

from fluxx_core.engine import mypyc_attr
from fluxx_core.engine.actions.interrupts import Interruptible, may_be_interrupted
from fluxx_core.engine.actions.knowledge import show_to_everyone
from fluxx_core.engine.actions.moves import Route, add_route, move
from fluxx_core.engine.actions.transfers import reshuffle, shuffle, transfer
from fluxx_core.engine.actions.triggers import announce, emit, with_cause
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.events import RESHUFFLED, SHUFFLED, ScriptEvent
from fluxx_core.engine.model.fuel import MOVE_COST
from fluxx_core.engine.model.state import Frame, State
from fluxx_core.engine.model.topics import ANY_MOVE
from fluxx_core.engine.model.turn import BEFORE_THE_FIRST_TURN
from fluxx_core.engine.model.values import NO_ITEMS
from fluxx_core.engine.model.zones import DISCARDS, DRAW_PILE, Player, Zone
from fluxx_core.engine.rules.settings import within_reach


def draw(state: State, player: Player, count: int, zone: Zone, pile: Zone = DRAW_PILE) -> None:
    """Draws `count` cards into `zone`, at once or by pushing a `Draw`."""
    if count <= 0:
        return
    if state.eliminated and player in state.eliminated:
        state.give_up("eliminated", player)
        return
    if state.tracer is not None:
        _trace_a_short_pile(state, count, pile)
    if pile is DRAW_PILE and (cards := _plain_draw(state, count)):
        state.turn.idle = 0
        state.fuel.spend(MOVE_COST * count)
        transfer(state, cards, DRAW_PILE, zone, player, "draw")
    else:
        state.stack.append(Draw(player, count, zone, pile))


@mypyc_attr(free_list_len=1)
class Draw(Frame):
    """The frame of a draw that has cards still to come."""

    def __init__(
        self,
        player: Player,
        count: int,
        zone: Zone,
        pile: Zone = DRAW_PILE,
        is_a_flip: bool = False,
    ) -> None:
        self.is_a_flip: Final = is_a_flip  # the cards are shown, and none of them acts
        self.player: Final = player
        self.count = count  # still to draw
        self.zone: Final = zone
        self.pile: Final = pile

    def step(self, state: State) -> None:
        player, pile = self.player, self.pile
        if pile is DRAW_PILE and _is_time_to_reshuffle(state):
            event = with_cause(state, ScriptEvent(RESHUFFLED, player))
            if may_be_interrupted(state, event):
                state.stack.append(Reshuffle([event]))
                return
            _reshuffle(state, player)
        routes, is_cut_short = self._flipped(state) if self.is_a_flip else self._next_routes(state)
        if not self.count or not routes or not (pile is DRAW_PILE or is_cut_short):
            state.stack.pop()
        if routes:
            state.turn.idle = 0
            move(state, routes, player, "move" if self.is_a_flip else "draw")

    def _flipped(self, state: State) -> tuple[list[Route], bool]:
        routes: list[Route] = []
        for card in state.piles[DRAW_PILE.index][: self.count]:
            show_to_everyone(state, card, self.player)
            add_route(state, routes, card, self.zone)
            self.count -= 1
        return routes, False

    def _next_routes(self, state: State) -> tuple[list[Route], bool]:
        """Returns the next cards' routes, and whether they stop early, at one with `when_drawn`."""
        player, pile = self.player, self.pile
        routes: list[Route] = []
        cards: list[CardInstance] = state.piles[pile.index] if state.has_zone(pile) else NO_ITEMS
        is_passed_over = False
        for card in cards if pile is DRAW_PILE else within_reach(state, player, cards):
            if not self.count:
                break
            if card.when_drawn is not None and state.turn.stage == BEFORE_THE_FIRST_TURN:
                is_passed_over = True
                continue
            before = len(routes)
            add_route(state, routes, card, player.table if card.is_creeper else self.zone)
            if not card.is_creeper:
                self.count -= 1
            if card.when_drawn is not None and len(routes) > before:
                return routes, True
        if is_passed_over:
            shuffle(state, pile)  # or the first turn would draw all that the deal has passed over
        return routes, False

    def name_the_cause(self, event: ScriptEvent) -> bool:
        return False

    def copy(self) -> Frame:
        return Draw(self.player, self.count, self.zone, self.pile, self.is_a_flip)


class Reshuffle(Interruptible):
    """The frame of a reshuffle that cards may cancel, which ends the draw below it."""

    def happen(self, state: State) -> None:
        state.stack.pop()
        event = self.events[0]
        if _is_time_to_reshuffle(state):
            if event.cancelled:
                state.stack.pop()
            else:
                _reshuffle(state, event.player)

    def copy(self) -> Frame:
        return self.as_far_as_this(Reshuffle(self.events.copy()))


def _trace_a_short_pile(state: State, count: int, pile: Zone) -> None:
    zones = [pile, DISCARDS] if pile is DRAW_PILE else [pile]
    cards = [card for zone in zones if state.has_zone(zone) for card in state.piles[zone.index]]
    found = len([card for card in cards if not card.is_creeper])
    if found < count:
        state.give_up("pile_runs_out", zones, found)
        if cards:
            state.give_up("partly_done")


def _is_time_to_reshuffle(state: State) -> bool:
    return not state.piles[DRAW_PILE.index] and bool(state.piles[DISCARDS.index])


def _reshuffle(state: State, player: Player) -> None:
    state.fuel.spend(len(state.piles[DISCARDS.index]))
    reshuffle(state)
    state.record("reshuffled", player, NO_ITEMS)
    if state.in_force[RESHUFFLED.when]:
        emit(state, with_cause(state, ScriptEvent(RESHUFFLED, player)))
    announce(state, SHUFFLED, player, DRAW_PILE)


def _plain_draw(state: State, count: int) -> list[CardInstance]:
    """Returns the cards to draw, if a `Draw` would come down to one transfer of them."""
    pile = state.piles[DRAW_PILE.index]
    if count > len(pile) or state.in_force[ANY_MOVE] or not state.deck.takes_quick_paths:
        return NO_ITEMS
    cards = pile[0].alone if count == 1 else pile[:count]
    if state.deck.has_cards_that_act_when_drawn:
        for card in cards:
            if card.acts_when_drawn:
                return NO_ITEMS
    return cards
