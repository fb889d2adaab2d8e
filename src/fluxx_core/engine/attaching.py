"""Creepers that attach to Keepers."""

from dataclasses import dataclass
from typing import ClassVar

from fluxx_core.engine.cards import ATTACH, Piece
from fluxx_core.engine.listeners import in_order
from fluxx_core.engine.picks import Pick
from fluxx_core.engine.places import ATTACHMENTS, EVERYONE, TABLES
from fluxx_core.engine.script import Frame, Scope
from fluxx_core.engine.state import State


def possible_hosts(state: State, creeper: Piece) -> list[Piece]:
    table = state.place[creeper.index]
    ability = creeper.abilities.get("attaches_to")
    state.reading |= TABLES | (ability.reads if ability else 0)
    if not (ability and ability.target and table.owner) or creeper in state.face_down:
        return []
    state.spend(ability.cost, creeper)
    suitable = ability.target.value(state, Scope(creeper, table.owner))
    return [card for card in dict.fromkeys(suitable) if _can_attach(state, creeper, card)]


def attach(state: State, creeper: Piece, host: Piece | None) -> None:
    """Attach, or with no host detach. A pair that cannot be attached is left alone."""
    if state.hosts.get(creeper) is host or (host and not _can_attach(state, creeper, host)):
        return
    owner = state.place[creeper.index].owner
    pair = (creeper, host) if host else (creeper,)
    audience = state.lookers(creeper) & (state.lookers(host) if host else EVERYONE)
    state.record("attached" if host else "detached", owner, pair, audience=audience)
    state.hosts.pop(creeper, None)
    if host:
        state.hosts[creeper] = host
    state.touch(TABLES | ATTACHMENTS)


def attach_a_creeper(state: State) -> bool:
    """Start on the first loose Creeper that has a Keeper to attach to, if any has."""
    if all(creeper in state.hosts for creeper, _ in state.hooks[ATTACH]):
        return False
    for creeper, _ in in_order(state, ATTACH):
        owner = state.place[creeper.index].owner
        if owner and creeper not in state.hosts and (hosts := possible_hosts(state, creeper)):
            state.push(Attach(creeper))
            state.push(Pick(owner, tuple(hosts), 1, card=creeper))
            return True
    return False


@dataclass(eq=False, repr=False)
class Attach(Frame):
    is_effect: ClassVar[bool] = False

    creeper: Piece

    def picked(self, state: State, pick: Pick) -> None:
        state.stack.pop()
        attach(state, self.creeper, pick.taken[0])


def _can_attach(state: State, creeper: Piece, host: Piece) -> bool:
    table = state.place[creeper.index]
    together = table.aspect == TABLES and state.place[host.index] is table
    return together and creeper.is_creeper and host.is_keeper
