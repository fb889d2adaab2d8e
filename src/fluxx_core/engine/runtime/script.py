"""A compiled ability, and the frame that runs its statements."""

from typing import Any, Final

from fluxx_core.engine import mypyc_attr
from fluxx_core.engine.model.cards import Ability, CardInstance
from fluxx_core.engine.model.events import ScriptEvent
from fluxx_core.engine.model.fuel import SCRIPT_COST, OutOfFuel
from fluxx_core.engine.model.state import Frame, State
from fluxx_core.engine.model.tracer import LINE, PASSIVE_LINE
from fluxx_core.engine.model.values import (
    DERIVED,
    NO_ITEMS,
    CapturedLocals,
    CardSubstitution,
    Secret,
    Type,
)
from fluxx_core.engine.model.zones import EVERYONE, Player
from fluxx_core.engine.runtime.scope import ANYONE, FOR_AN_EFFECT, Clause, Expression, Scope

DEEPEST_STACK: Final = 200


class Site:
    """A statement's place in its source, which a save names, and what the compiler saw there."""

    def __init__(
        self,
        place: str,
        cost: int = 1,
        locals: list[int] = NO_ITEMS,
        known_to: int = ANYONE,
        source: object = None,
        discloses: bool = False,
    ) -> None:
        self.place: Final = place
        self.cost: Final = cost
        self.locals: Final = locals  # those that it reads
        self.known_to: Final = known_to  # who can work out its values, if they know those
        self.discloses: Final = discloses  # once it acts, everyone knows the secrets in those
        self.source: Final = source  # its node in the typed tree, which the engine never reads


class Statement:
    """The base of the effect objects that do something."""

    def __init__(self, site: Site) -> None:
        self.site: Final = site

    def run(self, state: State, script: "Script") -> bool:
        """Carries it out. Returns True if that may have changed the stack."""
        raise NotImplementedError

    def picked(
        self, state: State, script: "Script", player: Player, taken: list[Any], pool: list[Any]
    ) -> None:
        """Takes the result of the pick or the roll that this statement began."""
        raise NotImplementedError


class Adjustment:
    """What one `set` or `add` of a passive does to a setting."""

    def __init__(self, adds: bool, amount: Any, is_numeral: bool = False) -> None:
        self.adds: Final = adds
        self.amount: Final = amount
        self.is_numeral: Final = is_numeral


class Program:
    """The effect objects of one ability. The compiler fills it in; after that it never changes."""

    def __init__(self, source: object = None) -> None:
        self.source: Final = source  # its node in the typed tree, which the engine never reads
        self.statements: list[Statement] = []
        self.locals: dict[str, Type] = {}  # in the order of their numbers
        self.end = 0  # the statement after the last line, at which `stop` goes on
        self.first_values: list[Any] = []  # of its locals
        self.test: Expression | None = None
        self.targets: Expression | None = None
        self.target_type: Type | None = None
        self.wording: Any = None  # of the question for its target
        self.cost = 1  # of its test and targets
        self.reads = 0  # the topics that its test, its targets or a passive's lines look at
        self.reads_secrets = False  # its test, its targets or a passive's lines
        self.has_a_secret_test = False
        self.reads_others_secrets = False  # its test or its targets, besides the cards of `you`
        self.clauses: list[Clause] = NO_ITEMS  # of a goal's condition
        self.constant: list[Adjustment] = NO_ITEMS  # all that a passive does, if it need not be run
        self.depends_on_you = False  # of a passive
        self.sees_printed_kinds = False  # a passive that shares lines with one on `kinds`
        self.is_relative = False  # a passive that reads what it changes, and so comes last


@mypyc_attr(free_list_len=1)
class Script(Frame):
    """The frame of a running script."""

    def __init__(self, ability: Ability, scope: Scope) -> None:
        program = ability.program
        if program.first_values:
            scope.locals = program.first_values.copy()
        self.ability: Final = ability
        self.program: Final = program
        self.scope: Final = scope
        self.next = 0  # the statement to run
        self.secrets: list[Secret] = NO_ITEMS  # replaced, never edited
        self.adjustments: list[Adjustment] = NO_ITEMS  # what a passive has found to do

    def start_with(self, kept: CapturedLocals) -> None:
        """Sets the first locals to those that a lasting effect has captured."""
        if kept.values:
            self.scope.locals[: len(kept.values)] = kept.values
            self.secrets = kept.secrets

    def step(self, state: State) -> None:
        if not self.run(state):
            state.stack.pop()

    def run(self, state: State) -> bool:
        """Runs statements. Returns True if it stopped to let another frame run."""
        statements, fuel = self.program.statements, state.fuel
        while self.next < len(statements):
            if state.tracer is not None:
                self._trace_line(state)
            statement = statements[self.next]
            self.next += 1
            fuel.left -= statement.site.cost
            if fuel.left < 0:
                fuel.extend_or_raise(self.scope.this)
            if self.secrets and statement.site.discloses:
                if self._run_and_disclose(state, statement):
                    return True
            elif statement.run(state, self):
                return True
        return False

    def _run_and_disclose(self, state: State, statement: Statement) -> bool:
        """Runs it. If that logs something or starts a frame, everyone has seen what it acted on."""
        logged, depth = state.log.step_size, len(state.stack)
        may_have_paused = statement.run(state, self)
        if state.log.step_size != logged or len(state.stack) != depth:
            self.disclose(statement.site, EVERYONE)
        return may_have_paused

    def picked(self, state: State, player: Player, taken: list[Any], pool: list[Any]) -> None:
        self.program.statements[self.next - 1].picked(state, self, player, taken, pool)

    def name_the_cause(self, event: ScriptEvent) -> bool:
        event.cause, event.by = self.scope.this, self.scope.you
        return True

    def mark_as_derived(self, local: int, knowers: int) -> None:
        """Notes that the local depends on a secret, until a statement discloses it."""
        others = []
        for secret in self.secrets:
            if secret.local == local and secret.position == DERIVED:
                knowers &= secret.knowers
            else:
                others.append(secret)
        self.secrets = [*others, Secret(local, DERIVED, knowers, NO_ITEMS)]

    def disclose(self, site: Site, audience: int) -> None:
        """Lets an audience know the secret locals on which a statement has acted."""
        if self.secrets:
            kept = []
            for secret in self.secrets:
                knowers = secret.knowers | (audience if secret.local in site.locals else 0)
                if knowers != EVERYONE:
                    kept.append(Secret(secret.local, secret.position, knowers, secret.pool))
            self.secrets = kept

    def copy(self) -> Frame:
        scope = self.scope
        twin = Script(self.ability, Scope(scope.this, scope.you, scope.event, scope.purpose))
        twin.scope.target = scope.target
        twin.scope.aside = scope.aside
        twin.scope.locals = scope.locals.copy()
        twin.next = self.next
        twin.secrets = self.secrets
        return twin

    def rename(self, renamed: CardSubstitution) -> None:
        """Substitutes the cards that it refers to, when hidden cards are sampled anew."""
        scope = self.scope
        scope.event = renamed(scope.event)
        scope.target = renamed(scope.target)
        scope.locals = renamed(scope.locals)
        self.secrets = [secret.renamed(renamed) for secret in self.secrets]

    def _trace_line(self, state: State) -> None:
        twin = self.copy()
        assert isinstance(twin, Script)
        twin.scope.so_far = self.scope.so_far
        state.trace(LINE if self.scope.purpose == FOR_AN_EFFECT else PASSIVE_LINE, twin)


def start_script(
    state: State, card: CardInstance, ability: Ability, you: Player, event: ScriptEvent | None
) -> Script:
    """Pushes a frame that will run the ability, and returns it."""
    if len(state.stack) >= DEEPEST_STACK:
        raise OutOfFuel
    state.fuel.spend(SCRIPT_COST, card)
    state.check_the_log()
    script = Script(ability, Scope(card, you, event, FOR_AN_EFFECT))
    state.stack.append(script)
    return script
