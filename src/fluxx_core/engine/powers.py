"""Powers: what the active player may do besides playing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fluxx_core.engine.cards import POWER, Ability, Piece
from fluxx_core.engine.happening import Happening
from fluxx_core.engine.listeners import applies, count_use, hear
from fluxx_core.engine.picks import Pick, options_for, pool_for
from fluxx_core.engine.places import Player
from fluxx_core.engine.records import Event
from fluxx_core.engine.script import Scope, Script
from fluxx_core.engine.settings import works
from fluxx_core.engine.state import State


def usable_powers(state: State) -> dict[str, Piece]:
    """The cards whose power the active player can use now, by option."""
    player = state.active
    usable: dict[str, Piece] = {}
    copies = []
    for card, power in state.hooks.get(POWER, ()):
        if (
            (state.place[card.index].owner or player) is player
            and applies(state, card, power, player)
            and (not power.target or _targets(state, card, power, player))
            and ("works" not in state.hooks or works(state, card))
        ):
            if card.design.copies == 1:
                usable["use:" + card.id] = card
            else:
                copies.append(card)
    if copies:
        usable |= {f"use:{name}": card for name, card in options_for(state, player, copies).items()}
    return usable


def use_power(state: State, card: Piece) -> None:
    count_use(state, card, card.abilities[POWER], state.active)
    state.record("power_used", state.active, card.alone)
    state.push(Power((Event("power_used", state.active, card),)))


@dataclass(eq=False, repr=False)
class Power(Happening):
    def happen(self, state: State) -> None:
        event = self.events[0]
        card, player = event.card, event.player
        assert card
        power = card.abilities[POWER]
        if self.stage == "happen" and not event.cancelled:
            self.stage = "spent"
            if power.target:
                pool = pool_for(state, player, _targets(state, card, power, player))
                state.push(Pick(player, pool, 1, card=card))
            else:
                state.push(Script(card, power, player))
            return
        state.stack.pop()
        if not event.cancelled:
            hear(state, event)

    def picked(self, state: State, pick: Pick) -> None:
        card, player = self.events[0].card, self.events[0].player
        if card and pick.taken:
            power = card.abilities[POWER]
            if power.per_target:
                use = (card, "target", pick.taken[0])
                state.turn_uses[use] = state.turn_uses.get(use, 0) + 1
            state.push(Script(card, power, player, target=pick.taken[0]))


def _targets(state: State, card: Piece, power: Ability, player: Player) -> Sequence[Any]:
    assert power.target
    state.spend(power.cost, card)
    targets: Sequence[Any] = power.target.value(state, Scope(card, player))
    if not power.per_target:
        return targets
    uses = state.turn_uses
    return [each for each in targets if uses.get((card, "target", each), 0) < power.per_target]
