"""The interpreter: what an effect object is, and the frame that runs a card's script."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from fluxx_core.engine.cards import Ability, Piece
from fluxx_core.engine.places import EVERYONE, Player, Zone
from fluxx_core.engine.records import Event
from fluxx_core.engine.state import State
from fluxx_core.engine.values import Runaway

if TYPE_CHECKING:
    from fluxx_core.engine.picks import Pick


class Scope:
    """What the names in an expression stand for."""

    judges_goal: ClassVar[bool] = False  # no face-down card is seen, and `counts_as` counts
    is_passive: ClassVar[bool] = False  # players go by seat, as turn order is itself a setting

    it: Any = None
    target: Any = None
    aside: Zone | None = None
    locals: Mapping[str, Any] = MappingProxyType({})

    def __init__(self, this: Piece, you: Player, event: Event | None = None) -> None:
        self.this = this
        self.you = you
        self.event = event


class Expression:
    __slots__ = ()

    def value(self, state: State, scope: Scope) -> Any:
        raise NotImplementedError


class Frame:
    """Something under way. Its fields hold only immutable values, so a copy is independent."""

    is_effect: ClassVar[bool] = True  # joins and leaves wait for these

    def step(self, state: State) -> None:
        """Go on: push a frame, ask, or finish and pop. Asking twice over must do no harm."""
        raise NotImplementedError

    def answer(self, state: State, option: str) -> None:
        """Take the answer to the decision that `step` asked."""
        raise NotImplementedError

    def picked(self, state: State, pick: "Pick") -> None:
        """Take the result of the pick that this frame began."""
        raise NotImplementedError

    def copy(self) -> Self:
        return type(self)(**vars(self))


class Secret(NamedTuple):
    """An item of a local that was picked in secret, so that a sample can pick it anew."""

    local: str
    position: int  # 0 if the local is no list
    knowers: int
    pool: tuple[Any, ...]


@dataclass(eq=False, repr=False)
class Script(Frame, Scope):
    this: Piece
    ability: Ability
    you: Player
    event: Event | None = None
    target: Any = None
    next: int = 0  # the statement to run
    locals: dict[str, Any] = field(default_factory=dict)
    secrets: tuple[Secret, ...] = ()
    aside: Zone | None = None
    it: Any = None

    def step(self, state: State) -> None:
        if not self.run(state):
            state.stack.pop()

    def run(self, state: State) -> bool:
        """Run on. True if it stopped to let another frame have its go."""
        code = self.ability.code
        while self.next < len(code):
            statement = code[self.next]
            self.next += 1
            state.fuel -= statement.site.cost
            if state.fuel < 0:
                raise Runaway(self.this)
            if statement.run(state, self):
                return True
        return False

    def picked(self, state: State, pick: "Pick") -> None:
        self.ability.code[self.next - 1].picked(state, self, pick)

    def copy(self) -> Self:
        twin = super().copy()
        twin.locals = self.locals.copy()
        return twin

    def disclose(self, site: "Site", audience: int) -> None:
        """A statement has acted on its locals before an audience, who now know their secrets."""
        if self.secrets:
            marked = (
                secret._replace(knowers=secret.knowers | audience)
                if secret.local in site.locals
                else secret
                for secret in self.secrets
            )
            self.secrets = tuple(secret for secret in marked if secret.knowers != EVERYONE)


@dataclass(frozen=True, slots=True)
class Site:
    """A statement's place in its source, which a save names, and what the compiler saw there."""

    place: str
    cost: int = 1
    locals: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Statement:
    site: Site

    def run(self, state: State, script: Script) -> bool:
        """Do it. True if that may have changed the stack."""
        raise NotImplementedError

    def picked(self, state: State, script: Script, pick: "Pick") -> None:
        raise NotImplementedError
