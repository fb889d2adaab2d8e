"""The effect objects that steer a script: locals, branches, loops and changes."""

from typing import Any, Final

from fluxx_core.engine.actions.listeners import begin_lasting
from fluxx_core.engine.effects.members import Member
from fluxx_core.engine.model.cards import Block, CardInstance, LastingEffect
from fluxx_core.engine.model.fuel import SCRIPT_COST
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.values import DERIVED, NO_ITEMS, CapturedLocals, Secret, plus
from fluxx_core.engine.model.zones import EVERYONE, NOBODY
from fluxx_core.engine.rules.visibility import who_knows
from fluxx_core.engine.runtime.scope import FOR_AN_EFFECT, NO_ONE, ONLY_YOU, Expression, Scope
from fluxx_core.engine.runtime.script import Adjustment, Script, Site, Statement


class Assign(Statement):
    """Gives a local a value, and marks it as secret if it was worked out from a secret."""

    def __init__(self, site: Site, local: int, value: Expression) -> None:
        super().__init__(site)
        self.local: Final = local
        self.value: Final = value

    def run(self, state: State, script: Script) -> bool:
        value = _snapshot(self.value.value(state, script.scope))
        if (script.secrets or self.site.known_to) and script.scope.purpose == FOR_AN_EFFECT:
            _assign_in_secret(state, script, self.local, value, self.site)
        else:
            script.scope.locals[self.local] = value
        return False


class Jump(Statement):
    """Skips `distance` statements, unless it has a test that holds."""

    def __init__(self, site: Site, distance: int, unless: Expression | None = None) -> None:
        super().__init__(site)
        self.distance: Final = distance
        self.unless: Final = unless

    def run(self, state: State, script: Script) -> bool:
        if (script.secrets or self.site.known_to) and self.unless is not None:
            _mark_the_branches(state, script, self.distance, self.site)
        if self.unless is None or self.unless.value(state, script.scope) is not True:
            script.next += self.distance
            if self.distance < 0:
                state.check_the_log()
        return False


class NextItem(Statement):
    """The head of a `for`. Two hidden locals hold its list and how far it has got."""

    def __init__(self, site: Site, local: int, items: int, done: int, distance: int) -> None:
        super().__init__(site)
        self.local: Final = local
        self.items: Final = items
        self.done: Final = done
        self.distance: Final = distance  # to the end of the loop
        self.reading: Final = Site(site.place, locals=[items])

    def run(self, state: State, script: Script) -> bool:
        locals = script.scope.locals
        items: list[Any] = locals[self.items]
        done: int = locals[self.done]
        if script.secrets:
            _mark_the_branches(state, script, self.distance, self.reading)
        if 0 <= done < len(items):
            locals[self.done] = done + 1
            if script.secrets:
                _assign_in_secret(state, script, self.local, items[done], self.reading)
            else:
                locals[self.local] = items[done]
        else:
            script.next += self.distance
        return False


class Change(Statement):
    """`set` or `add` on a member."""

    def __init__(
        self, site: Site, subjects: Expression, member: Member, value: Expression, adds: bool
    ) -> None:
        super().__init__(site)
        self.subjects: Final = subjects
        self.member: Final = member
        self.value: Final = value
        self.adds: Final = adds

    def run(self, state: State, script: Script) -> bool:
        scope, depth = script.scope, len(state.stack)
        value = _snapshot(self.value.value(state, scope))
        subjects: list[Any] = _snapshot(self.subjects.value(state, scope))
        if not subjects:
            state.give_up("no_value")
        for subject in subjects:
            new = value
            if self.adds:
                old = self.member.stored(state, scope, subject)
                new = old + value if isinstance(old, list) else plus(old, value)
                state.fuel.spend(len(new) if isinstance(new, list) else 1, scope.this)
            if state.wants_shortfalls():
                self._write_and_trace(state, scope, subject, new)
            else:
                self.member.write(state, scope, subject, new)
        if not self.member.is_secret:
            script.disclose(self.site, EVERYONE)
        return len(state.stack) != depth

    def _write_and_trace(self, state: State, scope: Scope, subject: Any, new: Any) -> None:
        old, depth = _snapshot(self.member.stored(state, scope, subject)), len(state.stack)
        self.member.write(state, scope, subject, new)
        if len(state.stack) != depth or self.member.stored(state, scope, subject) != old:
            state.give_up("partly_done")
        elif new == old:
            state.give_up("same_value", old)
        else:
            state.give_up("value_refused", subject, new)


class SwapValues(Statement):
    """`swap` on two members."""

    def __init__(self, site: Site, subjects: list[Expression], members: list[Member]) -> None:
        super().__init__(site)
        self.subjects: Final = subjects  # each a list, of one item or none
        self.members: Final = members

    def run(self, state: State, script: Script) -> bool:
        scope, depth = script.scope, len(state.stack)
        left, right = self.members
        ones: list[Any] = self.subjects[0].value(state, scope)
        others: list[Any] = self.subjects[1].value(state, scope)
        if ones and others:
            one, other = ones[0], others[0]
            first, second = left.stored(state, scope, one), right.stored(state, scope, other)
            left.write(state, scope, one, second)
            right.write(state, scope, other, first)
            if state.wants_shortfalls():  # one side may have refused its value
                now = left.stored(state, scope, one), right.stored(state, scope, other)
                if now[0] != first or now[1] != second:
                    state.give_up("partly_done")
        else:
            state.give_up("no_value")
        return len(state.stack) != depth


class BeginBlock(Statement):
    """`until`, `when` or `before` in a script: starts a lasting effect."""

    def __init__(self, site: Site, sources: list[int], block: Block) -> None:
        super().__init__(site)
        self.block: Final = block
        self.sources: Final = sources  # of the locals that it takes over; -1 for `target`

    def run(self, state: State, script: Script) -> bool:
        scope, sources = script.scope, self.sources
        state.fuel.spend(SCRIPT_COST + len(state.lasting) // 4, scope.this)
        values = [scope.target if local < 0 else scope.locals[local] for local in sources]
        secrets = [
            Secret(sources.index(each.local), each.position, each.knowers, each.pool)
            for each in script.secrets
            if each.local in sources
        ]
        begin_lasting(
            state, LastingEffect(scope.this, self.block, scope.you), CapturedLocals(values, secrets)
        )
        state.record("effect_began", scope.you, scope.this.alone)
        return False


class Adjust(Statement):
    """`set` or `add` on a setting. The scope's `target` is whose setting is being worked out."""

    def __init__(
        self, site: Site, subjects: Expression | None, value: Expression, adds: bool
    ) -> None:
        super().__init__(site)
        self.subjects: Final = subjects  # None for yours, or the game's
        self.value: Final = value
        self.adds: Final = adds

    def run(self, state: State, script: Script) -> bool:
        scope = script.scope
        if self.subjects is None:
            times = 1 if scope.target is None or scope.target is scope.you else 0
        else:
            subjects: list[Any] = self.subjects.value(state, scope)
            if not subjects:
                state.give_up("no_subjects", self)
            times = subjects.count(scope.target)
        return self.adjust(state, script, times)

    def adjust(self, state: State, script: Script, times: int) -> bool:
        """Adds its adjustment to the script's, `times` times. Returns False, for `run`."""
        scope = script.scope
        if times:
            adjustment = Adjustment(self.adds, _snapshot(self.value.value(state, scope)))
            state.fuel.spend(times - 1 + len(script.adjustments), scope.this)
            found = [adjustment] if times == 1 else [adjustment] * times
            script.adjustments = script.adjustments + found if script.adjustments else found
        return False


class AdjustNumerals(Adjust):
    """`set` or `add` on numerals. The scope's `target` is a card and a number on it."""

    def __init__(
        self,
        site: Site,
        cards: Expression | None,
        numbers: Expression | None,
        value: Expression,
        adds: bool,
    ) -> None:
        super().__init__(site, cards, value, adds)
        self.numbers: Final = numbers

    def run(self, state: State, script: Script) -> bool:
        scope = script.scope
        card, number = scope.target
        if self.subjects is not None and state.wants_shortfalls():
            if not self.subjects.value(state, scope):
                state.give_up("no_subjects", self)
        is_meant = (self.numbers is None or number in self.numbers.value(state, scope)) and (
            self.subjects is None or card in self.subjects.value(state, scope)
        )
        return self.adjust(state, script, 1 if is_meant else 0)


def _snapshot(value: Any) -> Any:
    """Returns a value that is safe to keep: a list may be a zone's own, which changes."""
    return value.copy() if isinstance(value, list) else value


def assign(script: Script, local: int, value: Any) -> None:
    """Gives a local a value that everyone may know."""
    if script.secrets:
        script.secrets = [secret for secret in script.secrets if secret.local != local]
    script.scope.locals[local] = value


def _assign_in_secret(state: State, script: Script, local: int, value: Any, site: Site) -> None:
    """Gives a local a value that may depend on secrets.

    A pick that is copied is a secret there too. Any other use of one makes a derived secret.
    """
    knowers, copied = (
        _knowers_of(state, script, site),
        _picks_copied(script, local, value, site.locals),
    )
    script.secrets = [
        secret for secret in script.secrets if secret.local != local or secret.position == DERIVED
    ] + copied
    if knowers != EVERYONE and (not copied or site.known_to):
        script.mark_as_derived(local, knowers)
    script.scope.locals[local] = value


def _knowers_of(state: State, script: Script, site: Site) -> int:
    """Returns the audience that can work out the values of a statement."""
    if site.known_to == NO_ONE:
        return NOBODY
    knowers = script.scope.you.bit if site.known_to == ONLY_YOU else EVERYONE
    for secret in script.secrets:
        if secret.local in site.locals:
            knowers &= secret.knowers
    for local in site.locals if site.known_to else NO_ITEMS:
        held = script.scope.locals[local]
        for item in held if isinstance(held, list) else [held]:
            if isinstance(item, CardInstance):
                knowers &= who_knows(state, item)
    return knowers


def _picks_copied(script: Script, local: int, value: Any, sources: list[int]) -> list[Secret]:
    copied = []
    unclaimed: list[Any] = value.copy() if isinstance(value, list) else [value]
    passed = [it for it in script.secrets if it.local in sources and it.position != DERIVED]
    if len(passed) > 1:
        passed.sort(key=lambda it: (it.local == local, -it.position))
    for secret in passed:
        held = script.scope.locals[secret.local]
        item = held[secret.position] if isinstance(held, list) else held
        if item in unclaimed:
            position = len(unclaimed) - 1 - unclaimed[::-1].index(item)
            unclaimed[position] = None
            copied.append(Secret(local, position, secret.knowers, secret.pool))
    return copied


def _mark_the_branches(state: State, script: Script, distance: int, test: Site) -> None:
    """Marks as secret each local that either branch of a secret test sets for later lines."""
    knowers = _knowers_of(state, script, test)
    if knowers == EVERYONE or script.scope.purpose != FOR_AN_EFFECT:
        return
    statements, start = script.program.statements, script.next
    end = start + distance
    last = statements[end - 1]
    if distance and isinstance(last, Jump) and last.unless is None and last.distance > 0:
        end += last.distance  # over the `else`
    outside = statements[:start] + statements[end:]
    for statement in statements[start:end]:
        if isinstance(statement, Assign):
            if any(statement.local in other.site.locals for other in outside):
                script.mark_as_derived(statement.local, knowers)
