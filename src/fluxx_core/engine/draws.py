"""Drawing, with its Creepers and its reshuffles."""

from dataclasses import dataclass

from fluxx_core.engine.cards import MOVES
from fluxx_core.engine.door import carry, shuffle
from fluxx_core.engine.listeners import hear
from fluxx_core.engine.moves import move
from fluxx_core.engine.places import DISCARDS, DRAW_PILE, Player, Zone
from fluxx_core.engine.records import Event
from fluxx_core.engine.script import Frame
from fluxx_core.engine.state import State


def draw(state: State, player: Player, count: int, zone: Zone) -> None:
    pile = state.piles[DRAW_PILE]
    if 0 < count <= len(pile) and MOVES not in state.hooks:
        cards = pile[0].alone if count == 1 else tuple(pile[:count])
        if not (state.book.has_creepers and any(card.is_creeper for card in cards)):
            state.idle = 0
            carry(state, cards, DRAW_PILE, zone, player, "draw")
            return
    if count > 0:
        state.push(Draw(player, count, zone))


@dataclass(eq=False, repr=False)
class Draw(Frame):
    player: Player
    count: int  # still to draw
    zone: Zone

    def step(self, state: State) -> None:
        if not state.piles[DRAW_PILE] and state.piles[DISCARDS]:
            _reshuffle(state, self.player)
        aims = []
        for card in state.piles[DRAW_PILE]:
            if not self.count:
                break
            aims.append((card, self.player.table if card.is_creeper else self.zone))
            self.count -= not card.is_creeper
        if not self.count or not aims:
            state.stack.pop()
        if aims:
            state.idle = 0
            move(state, aims, self.player, "draw")


def _reshuffle(state: State, player: Player) -> None:
    state.spend(len(state.piles[DISCARDS]))  # first, as running out must not leave half an edit
    cards = state.piles[DRAW_PILE] = state.piles[DISCARDS]
    state.piles[DISCARDS] = []
    for card in cards:
        state.place[card.index] = DRAW_PILE
    shuffle(state, DRAW_PILE)
    state.record("reshuffled", player)
    hear(state, Event("reshuffled", player))
