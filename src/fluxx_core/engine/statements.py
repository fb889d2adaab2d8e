"""The effect objects that steer a script: locals, branches, loops, picks and changes."""

from typing import Any

from fluxx_core.engine.expressions import Reader, immutable
from fluxx_core.engine.picks import Pick, is_shown, pool_for
from fluxx_core.engine.places import EVERYONE
from fluxx_core.engine.script import Expression, Script, Secret, Statement
from fluxx_core.engine.settings import Passive
from fluxx_core.engine.state import State
from fluxx_core.engine.values import Type, plus
from fluxx_core.engine.vocabulary import Writer


@immutable
class Assign(Statement):
    local: str
    value: Expression
    is_list: bool

    def run(self, state: State, script: Script) -> bool:
        value = self.value.value(state, script)
        _assign(script, self.local, tuple(value) if self.is_list else value, self.site.locals)
        return False


@immutable
class Jump(Statement):
    """Skips `distance` statements, unless it has a test that holds."""

    distance: int
    unless: Expression | None = None

    def run(self, state: State, script: Script) -> bool:
        if self.unless is None or not self.unless.value(state, script):
            script.next += self.distance
        return False


@immutable
class NextItem(Statement):
    local: str
    items: str  # the locals that hold the loop's list and how far it has got
    done: str
    distance: int  # to the end of the loop

    def run(self, state: State, script: Script) -> bool:
        items, done = script.locals.get(self.items, ()), script.locals.get(self.done, 0)
        if 0 <= done < len(items):
            script.locals[self.done] = done + 1
            _assign(script, self.local, items[done], frozenset({self.items}))
        else:
            script.next += self.distance
        return False


@immutable
class Choose(Statement):
    player: Expression
    local: str
    type: Type
    items: Expression
    count: Expression
    is_optional: bool
    is_secret: bool

    def run(self, state: State, script: Script) -> bool:
        player, count = self.player.value(state, script), self.count.value(state, script)
        pool = pool_for(state, player, self.items.value(state, script)) if player else ()
        if not pool or count < 1:
            _assign(script, self.local, self.type.nothing)
            return False
        count = min(count, len(pool))
        state.push(Pick(player, pool, count, card=script.this, is_optional=self.is_optional))
        return True

    def picked(self, state: State, script: Script, pick: Pick) -> None:
        player, items = pick.player, pick.taken
        _assign(script, self.local, items if self.type.many else items[0])
        cards = items if self.type.base == "card" else ()
        if self.is_secret:
            script.secrets += tuple(
                Secret(self.local, position, player.bit, pick.pool)
                for position in range(len(items))
            )
            if all(is_shown(state, player, card) for card in cards):
                state.record("chose", player, items, audience=player.bit)
        elif items:
            for card in cards:
                if state.lookers(card) != EVERYONE:
                    return
            state.record("chose", player, items[0].alone if len(cards) == 1 else items)


@immutable
class Change(Statement):
    """`set` or `add` on a member."""

    subjects: Expression
    read: Reader
    write: Writer
    value: Expression
    adds: bool

    def run(self, state: State, script: Script) -> bool:
        value = self.value.value(state, script)
        for subject in tuple(self.subjects.value(state, script)):
            new = value
            if self.adds:
                old = self.read(state, script, subject)
                new = plus(old, value) if isinstance(old, int) else (*old, *value)
                state.spend(1 if isinstance(new, int) else len(new), script.this)
            self.write(state, script, subject, new)
        return False


@immutable
class Adjust(Statement):
    """`set` or `add` on a setting. The passive's `target` is whose setting is being worked out."""

    subjects: Expression | None  # None for yours, or the game's
    value: Expression
    adds: bool

    def run(self, state: State, script: Script) -> bool:
        assert isinstance(script, Passive)
        subjects = self.subjects.value(state, script) if self.subjects else (script.you, None)
        if times := subjects.count(script.target):
            value = self.value.value(state, script)
            change = (self.adds, tuple(value) if isinstance(value, list) else value)
            state.spend(times + len(script.changes), script.this)
            script.changes += (change,) * times
        return False


def _assign(script: Script, local: str, value: Any, sources: frozenset[str] = frozenset()) -> None:
    """A secret that is copied to another local is a secret there too."""
    if script.secrets:
        copied = []
        unclaimed = list(value) if isinstance(value, tuple) else [value]
        for secret in sorted(script.secrets, key=lambda it: (it.local == local, -it.position)):
            held = script.locals[secret.local]
            item = held[secret.position] if isinstance(held, tuple) else held
            if secret.local in sources and item in unclaimed:
                position = len(unclaimed) - 1 - unclaimed[::-1].index(item)
                unclaimed[position] = None
                copied.append(secret._replace(local=local, position=position))
        script.secrets = (*(s for s in script.secrets if s.local != local), *copied)
    script.locals[local] = value
