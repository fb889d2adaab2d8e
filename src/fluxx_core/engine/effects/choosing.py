"""The effect objects that wait for a player's pick or for a die."""

from typing import Any, Final

from fluxx_core.engine.actions.dice import roll
from fluxx_core.engine.actions.picks import BY_CHOICE, Pick, pool_for
from fluxx_core.engine.effects.control import assign
from fluxx_core.engine.flow.powers import Power
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.values import NO_ITEMS, Secret, Type
from fluxx_core.engine.model.zones import NOBODY, Player
from fluxx_core.engine.rules.settings import PLAYABLE, is_playable, within_reach
from fluxx_core.engine.rules.visibility import is_public, is_shown_when_picked
from fluxx_core.engine.runtime.scope import FOR_AN_EFFECT, Expression, Scope
from fluxx_core.engine.runtime.script import Script, Site, Statement


class Wording:
    """The wording of a question: a card's own text or a pick's purpose, with its `{blanks}`."""

    def __init__(
        self, text: str, names: list[str], parts: list[Expression], purpose: str = ""
    ) -> None:
        self.purpose: Final = purpose
        self.text: Final = text
        self.names: Final = names
        self.parts: Final = parts

    def values(self, state: State) -> list[Any]:
        """Returns the value of each blank. Its pick must be on top of the stack."""
        asker = state.stack[-2]
        if isinstance(asker, Power):
            scope = Scope(asker.card, state.asked, asker.answers, FOR_AN_EFFECT)
        else:
            assert isinstance(asker, Script)
            scope = asker.scope
        scope.it = state.asked
        return [part.value(state, scope) for part in self.parts]


def wording_of(state: State) -> Wording | None:
    """Returns the wording of the open question, if its card words it or shows its purpose."""
    script = state.stack[-2] if len(state.stack) > 1 and isinstance(state.stack[-1], Pick) else None
    if isinstance(script, Script):
        statement = script.program.statements[script.next - 1]
        if isinstance(statement, Choose):
            return statement.wording
    if isinstance(script, Power):
        wording: Wording | None = script.power.program.wording
        return wording
    return None


class Choose(Statement):
    """`choose NAME from LIST`, by one player."""

    def __init__(
        self,
        site: Site,
        player: Expression,
        local: int,
        type: Type,
        items: Expression,
        count: Expression,
        is_optional: bool,
        is_secret: bool,
        wording: Wording | None,
        reads_secrets: bool,  # so that even the number of items may be one
        is_for_playing: bool,
        pickers: int = 0,  # for a pick by several: the local that holds who picked each item
    ) -> None:
        super().__init__(site)
        self.player: Final = player
        self.local: Final = local
        self.type: Final = type
        self.gives_a_list: Final = type.many
        self.nothing: Final = type.nothing
        self.items: Final = items
        self.count: Final = count
        self.is_optional: Final = is_optional
        self.is_secret: Final = is_secret
        self.wording: Final = wording
        self.reads_secrets: Final = reads_secrets
        self.is_for_playing: Final = is_for_playing
        self.pickers: Final = pickers

    def run(self, state: State, script: Script) -> bool:
        if self.ask(state, script, self.player.value(state, script.scope)):
            return True
        assign(script, self.local, self.nothing)
        return False

    def hides_count(self, state: State) -> bool:
        """Returns whether the number of items is a secret, so that the pick is always asked."""
        return state.config.hide_hands and (self.reads_secrets or self._wants_playable(state))

    def _wants_playable(self, state: State) -> bool:
        return self.is_for_playing and bool(state.in_force[PLAYABLE.hook])

    def ask(self, state: State, script: Script, player: Player | None) -> bool:
        """Puts the pick on the stack. Returns false if there is nothing to pick."""
        scope = script.scope
        count: int = self.count.value(state, scope)
        if player is None:
            state.give_up("no_value")
            return False
        items = within_reach(state, scope.you, self.items.value(state, scope))
        pool = pool_for(state, player, items)
        if self._wants_playable(state):  # of cards picked blind, the offer must tell nothing
            pool = [
                card
                for card in pool
                if not is_shown_when_picked(state, player, card) or is_playable(state, card)
            ]
        hides_count = self.hides_count(state)
        if count <= 0:
            state.give_up("no_count")
        elif not pool:
            state.give_up("nothing_to_pick", player)
        elif len(pool) <= count and not (self.is_optional or hides_count):
            state.give_up("no_choice", player, pool)
        count = min(count, len(pool) + 1 if hides_count else len(pool))
        if count <= 0:
            return False
        pick = Pick(player, pool, count, scope.this, BY_CHOICE, self.is_optional)
        pick.hides_count = hides_count
        pick.names_its_card = bool(script.ability.lasts)
        state.stack.append(pick)
        return True

    def picked(
        self, state: State, script: Script, player: Player, taken: list[Any], pool: list[Any]
    ) -> None:
        picked = taken if self.gives_a_list else taken[0] if taken else self.nothing
        assign(script, self.local, picked)
        if self.is_secret:
            self.keep_secret(state, script, player, taken, pool, 0)
        else:
            _log_pick(state, player, taken)

    def keep_secret(
        self,
        state: State,
        script: Script,
        player: Player,
        taken: list[Any],
        pool: list[Any],
        first: int,
    ) -> None:
        """Marks the items as known only to the picker. `first` is where they start in the local."""
        places = range(first, first + len(taken))
        script.secrets = script.secrets + [Secret(self.local, n, player.bit, pool) for n in places]
        if self.is_secret and not self.hides_count(state):
            cards: list[CardInstance] = taken if isinstance(pool[0], CardInstance) else NO_ITEMS
            is_shown = all(is_shown_when_picked(state, player, card) for card in cards)
            state.record("chose", player, taken, player.bit if is_shown else NOBODY)


class ChooseTogether(Choose):
    """One player's part in a pick by several."""

    def run(self, state: State, script: Script) -> bool:
        player = script.scope.it = self.player.value(state, script.scope)
        return self.ask(state, script, player)

    def picked(
        self, state: State, script: Script, player: Player, taken: list[Any], pool: list[Any]
    ) -> None:
        locals = script.scope.locals
        earlier: list[Any] = locals[self.local]
        locals[self.local] = earlier + taken
        locals[self.pickers] = locals[self.pickers] + [player] * len(taken)
        self.keep_secret(state, script, player, taken, pool, len(earlier))


class ShowPicks(Statement):
    """The step after a pick by several, which logs what each player took."""

    def __init__(self, site: Site, local: int, pickers: int) -> None:
        super().__init__(site)
        self.local: Final = local
        self.pickers: Final = pickers

    def run(self, state: State, script: Script) -> bool:
        script.secrets = [secret for secret in script.secrets if secret.local != self.local]
        for player in dict.fromkeys(script.scope.locals[self.pickers]):
            _log_pick(state, player, _picks_of(script.scope, player, self.local, self.pickers))
        return False


class PickedBy(Expression):
    """`PLAYERS.NAME`, for a local that several have picked."""

    def __init__(self, players: Expression, local: int, pickers: int) -> None:
        self.players: Final = players
        self.local: Final = local
        self.pickers: Final = pickers

    def value(self, state: State, scope: Scope) -> Any:
        players: list[Player] = self.players.value(state, scope)
        state.fuel.spend(len(players) * len(scope.locals[self.pickers]), scope.this)
        return [
            item for each in players for item in _picks_of(scope, each, self.local, self.pickers)
        ]


class RollDie(Statement):
    """`roll NAME`."""

    def __init__(self, site: Site, player: Expression, local: int, faces: Expression) -> None:
        super().__init__(site)
        self.player: Final = player
        self.local: Final = local
        self.faces: Final = faces

    def run(self, state: State, script: Script) -> bool:
        player: Player | None = self.player.value(state, script.scope)
        faces: list[Any] = self.faces.value(state, script.scope)
        if player is None or not faces:
            state.give_up("no_value")
            if not isinstance(self, RollTogether):
                assign(script, self.local, 0)
            return False
        roll(state, player, faces)
        return True

    def picked(
        self, state: State, script: Script, player: Player, taken: list[Any], pool: list[Any]
    ) -> None:
        assign(script, self.local, taken[0])


class RollTogether(RollDie):
    """One player's part in a roll by several."""

    def __init__(
        self, site: Site, player: Expression, local: int, faces: Expression, rollers: int
    ) -> None:
        super().__init__(site, player, local, faces)
        self.rollers: Final = rollers  # the local that holds who rolled each number

    def picked(
        self, state: State, script: Script, player: Player, taken: list[Any], pool: list[Any]
    ) -> None:
        locals = script.scope.locals
        locals[self.local] = locals[self.local] + taken
        locals[self.rollers] = locals[self.rollers] + [player] * len(taken)


def _log_pick(state: State, player: Player, taken: list[Any]) -> None:
    cards: list[CardInstance] = taken if taken and isinstance(taken[0], CardInstance) else NO_ITEMS
    if taken and all(is_public(state, card) for card in cards):
        state.record("chose", player, cards[0].alone if len(cards) == 1 else taken)


def _picks_of(scope: Scope, player: Player, local: int, pickers: int) -> list[Any]:
    pairs = zip(scope.locals[local], scope.locals[pickers], strict=False)
    return [item for item, picker in pairs if picker is player]
