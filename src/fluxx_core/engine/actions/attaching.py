"""Attaching Creepers to Keepers."""

from typing import Any

from fluxx_core.engine.actions.picks import Pick
from fluxx_core.engine.model import topics
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.state import Frame, State
from fluxx_core.engine.model.values import CardSubstitution
from fluxx_core.engine.model.zones import Player
from fluxx_core.engine.rules.abilities import you_for
from fluxx_core.engine.rules.placement import can_attach, possible_hosts
from fluxx_core.engine.rules.visibility import who_may_look


def attach(state: State, creeper: CardInstance, host: CardInstance | None) -> None:
    """Attaches the Creeper, or with no host detaches it. An impossible pair is left alone."""
    if state.hosts.get(creeper) is host:
        return
    owner, audience = state.place[creeper.index].owner, who_may_look(state, creeper)
    if host is None:
        state.record("detached", owner, creeper.alone, audience)
    elif can_attach(state, creeper, host):
        state.record("attached", owner, [creeper, host], audience & who_may_look(state, host))
    else:
        return
    state.hosts = _hosts_without(state, creeper)
    if host is not None:
        state.hosts[creeper] = host
    state.changed(topics.TABLES | topics.ATTACHMENTS)


def detach_the_parted(state: State) -> None:
    """Detaches each Creeper that is no longer on the same table as its Keeper."""
    for creeper, host in state.hosts.items():
        if not can_attach(state, creeper, host):
            state.hosts = _hosts_without(state, creeper)
            state.changed(topics.ATTACHMENTS)


def _hosts_without(state: State, creeper: CardInstance) -> dict[CardInstance, CardInstance]:
    """Returns a new `state.hosts`, since clones share the old one."""
    return {other: host for other, host in state.hosts.items() if other is not creeper}


def start_attaching(state: State, creeper: CardInstance) -> None:
    """Asks the Creeper's owner to pick its host."""
    owner, hosts = you_for(state, creeper, state.turn.player), possible_hosts(state, creeper)
    state.stack.append(Attach(creeper))
    state.stack.append(Pick(owner, hosts, 1, creeper))


class Attach(Frame):
    """The frame that waits for a Creeper's host to be picked."""

    def __init__(self, creeper: CardInstance) -> None:
        self.creeper = creeper

    def picked(self, state: State, player: Player, taken: list[Any], pool: list[Any]) -> None:
        state.stack.pop()
        attach(state, self.creeper, taken[0])

    def is_effect(self) -> bool:
        """Returns False: joins and leaves need not wait for it."""
        return False

    def copy(self) -> Frame:
        return Attach(self.creeper)

    def rename(self, renamed: CardSubstitution) -> None:
        """Substitutes the Creeper, when hidden cards are sampled anew."""
        self.creeper = renamed(self.creeper)
