"""The effect objects that act on the game."""

from typing import Any, Final

from fluxx_core.engine.actions.draws import Draw, draw
from fluxx_core.engine.actions.knowledge import show, show_to_everyone
from fluxx_core.engine.actions.moves import Route, add_route, clear_away, move, send
from fluxx_core.engine.actions.replacements import cancel
from fluxx_core.engine.actions.transfers import AS_USUAL, AT, shuffle, turn_up
from fluxx_core.engine.actions.triggers import announce
from fluxx_core.engine.effects.members import CONTENTS, OWN_ASIDE
from fluxx_core.engine.flow.game_end import end_the_game
from fluxx_core.engine.flow.plays import play
from fluxx_core.engine.flow.powers import copy_power
from fluxx_core.engine.flow.turn_end import end_turn_early
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.events import SHUFFLED
from fluxx_core.engine.model.log import Revealed, Shuffled
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.values import NO_ITEMS, distinct
from fluxx_core.engine.model.zones import DRAW_PILE, EVERYONE, NOBODY, Player, Zone
from fluxx_core.engine.rules.settings import is_playable, within_reach
from fluxx_core.engine.rules.victory import Ending, is_barred, with_partners
from fluxx_core.engine.rules.visibility import is_public
from fluxx_core.engine.runtime.scope import Expression, Scope
from fluxx_core.engine.runtime.script import Script, Site, Statement, start_script


class StatementWithSubject(Statement):
    """A verb that works the same whoever does it. Events and the log name that player."""

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self.subject = -1  # the local that holds the player, if that is not `you`

    def actor(self, scope: Scope) -> Player:
        if self.subject < 0:
            return scope.you
        player: Player = scope.locals[self.subject]
        return player


class DrawCards(Statement):
    """`draw NUMBER`."""

    def __init__(
        self,
        site: Site,
        player: Expression,
        count: Expression,
        aside: bool,
        pile: Expression | None,
    ) -> None:
        super().__init__(site)
        self.player: Final = player
        self.count: Final = count
        self.aside: Final = aside
        self.pile: Final = pile

    def run(self, state: State, script: Script) -> bool:
        scope = script.scope
        player: Player | None = self.player.value(state, scope)
        if player is None:
            state.give_up("no_value")
            return True
        scope.it = player
        zone: Zone = OWN_ASIDE.read(state, scope, None) if self.aside else player.hand
        count: int = self.count.value(state, scope)
        state.fuel.spend(max(0, min(count, len(state.place))), scope.this)
        pile: Zone | None = DRAW_PILE if self.pile is None else self.pile.value(state, scope)
        if pile is None:
            state.give_up("no_value")
        elif pile is zone:
            state.give_up("same_zone")
        else:
            if count <= 0:
                state.give_up("no_count")
            draw(state, player, count, zone, pile)
        return True


class FlipCards(Statement):
    """`flip NUMBER`: cards off the draw pile, shown to all and set aside, whatever they are."""

    def __init__(self, site: Site, player: Expression, count: Expression) -> None:
        super().__init__(site)
        self.player: Final = player
        self.count: Final = count

    def run(self, state: State, script: Script) -> bool:
        scope = script.scope
        player = scope.it = self.player.value(state, scope)
        count: int = 0 if player is None else self.count.value(state, scope)
        if count > 0:
            state.fuel.spend(min(count, len(state.place)), scope.this)
            aside: Zone = OWN_ASIDE.read(state, scope, None)
            state.stack.append(Draw(player, count, aside, DRAW_PILE, is_a_flip=True))
        else:
            state.give_up("no_value" if player is None else "no_count")
        return True


class PlayCard(Statement):
    """`play CARD`."""

    def __init__(self, site: Site, player: Expression, card: Expression) -> None:
        super().__init__(site)
        self.player: Final = player
        self.card: Final = card

    def run(self, state: State, script: Script) -> bool:
        player: Player | None = self.player.value(state, script.scope)
        card: CardInstance | None = self.card.value(state, script.scope)
        if player is None or card is None:
            state.give_up("no_value")
        elif not is_playable(state, card):
            state.give_up("not_playable", card)
        elif within_reach(state, script.scope.you, card.alone):
            play(state, card, player)
        return True


class Copy(Statement):
    """`copy effect of CARD` or `copy power of CARD`, in which the actor is `you`."""

    def __init__(self, site: Site, player: Expression, card: Expression, is_power: bool) -> None:
        super().__init__(site)
        self.player: Final = player
        self.card: Final = card
        self.is_power: Final = is_power

    def run(self, state: State, script: Script) -> bool:
        card: CardInstance | None = self.card.value(state, script.scope)
        you: Player | None = self.player.value(state, script.scope)
        if card is None or you is None:
            state.give_up("no_value")
            return False
        if card in state.face_down:
            state.give_up("face_down", card)
            return False
        if self.is_power:
            copy_power(state, card, you)
        elif card.effect is not None:
            show_to_everyone(state, card, you)
            state.record("copied", you, card.alone)
            start_script(state, card, card.effect, you, None)
        else:
            state.give_up("no_ability", card, "effect")
        return True


class MoveEach(StatementWithSubject):
    """A `move` whose zone is worked out for each card, as `it`."""

    def __init__(
        self, site: Site, cards: Expression, zone: Expression, manner: str, place: Expression | None
    ) -> None:
        super().__init__(site)
        self.cards: Final = cards
        self.zone: Final = zone
        self.manner: Final = manner
        self.place: Final = place  # in the pile

    def run(self, state: State, script: Script) -> bool:
        scope = script.scope
        cards = _cards_to_move(state, scope, self.cards)
        state.fuel.spend(self.site.cost * len(cards), scope.this)
        aims: list[Zone | None] = []
        for card in cards:
            scope.it = card
            aims.append(self.zone.value(state, scope))
        if cards and aims[-1] is None and not any(aims):
            state.give_up("no_value_for", cards[-1])
        scope.it = None
        first = aims[0] if aims else None
        if self.manner == AS_USUAL and first is not None and first.is_stacked:
            cards, aims = cards[::-1], aims[::-1]  # so that the first comes to lie on top
        routes: list[Route] = []
        for card, aim in dict(zip(cards, aims, strict=True)).items():
            add_route(state, routes, card, aim)
        manner = self.manner
        if self.place is not None:
            place: int = self.place.value(state, scope)
            manner = AT + str(max(1, min(place, len(state.place))))
        move(state, routes, self.actor(scope), "move", manner)
        return True


class MoveAll(StatementWithSubject):
    """A `discard`, or a plain `move` whose zone is the same for every card."""

    def __init__(self, site: Site, cards: Expression, zone: Expression, how: str = "move") -> None:
        super().__init__(site)
        self.cards: Final = cards
        self.zone: Final = zone
        self.how: Final = how

    def run(self, state: State, script: Script) -> bool:
        cards = _cards_to_move(state, script.scope, self.cards)
        if not cards:
            return False
        zone: Zone | None = self.zone.value(state, script.scope)
        if zone is None:
            state.give_up("no_value")
        else:
            cards = cards[0].alone if len(cards) == 1 else cards.copy()
            if zone.is_stacked and len(cards) > 1:
                cards.reverse()  # so that the first comes to lie on top
            send(state, cards, zone, self.actor(script.scope), self.how)
        return True


class Give(StatementWithSubject):
    """`give CARDS to PLAYER` or `take CARDS`: from a table to their table, else to their hand."""

    def __init__(self, site: Site, cards: Expression, player: Expression, is_taken: bool) -> None:
        super().__init__(site)
        self.cards: Final = cards
        self.player: Final = player
        self.is_taken: Final = is_taken

    def run(self, state: State, script: Script) -> bool:
        cards = _cards_to_move(state, script.scope, self.cards)
        player: Player | None = self.player.value(state, script.scope)
        if player is None:
            state.give_up("no_value")
            return False
        routes: list[Route] = []
        for card in distinct(cards):
            is_on_a_table = state.place[card.index].is_table
            add_route(state, routes, card, player.table if is_on_a_table else player.hand)
        move(state, routes, player if self.is_taken else self.actor(script.scope), "move")
        return True


def _cards_to_move(state: State, scope: Scope, operand: Expression) -> list[CardInstance]:
    cards: list[CardInstance] = operand.value(state, scope)
    if not cards:
        state.give_up("no_value")
    return within_reach(state, scope.you, cards)


class Swap(StatementWithSubject):
    """`swap` of two cards or two zones. Two cards swap only if each can lie in the other's zone."""

    def __init__(self, site: Site, left: Expression, right: Expression) -> None:
        super().__init__(site)
        self.left: Final = left
        self.right: Final = right

    def run(self, state: State, script: Script) -> bool:
        scope = script.scope
        left, right = self.left.value(state, scope), self.right.value(state, scope)
        routes: list[Route] = []
        if isinstance(left, CardInstance) and isinstance(right, CardInstance):
            if len(within_reach(state, scope.you, [left, right])) < 2:
                return False
            add_route(state, routes, left, state.place[right.index])
            add_route(state, routes, right, state.place[left.index])
            if len(routes) < 2:
                return False
        elif isinstance(left, Zone) and isinstance(right, Zone):
            for zone, aim in [(left, right), (right, left)]:
                held: list[CardInstance] = CONTENTS.read(state, scope, zone)
                cards: list[CardInstance] = within_reach(state, scope.you, held)
                if held and not cards:
                    return False
                for card in cards[::-1] if aim.is_stacked else cards:
                    add_route(state, routes, card, aim)
            if not routes:
                state.give_up("both_empty")
        else:
            state.give_up("no_value")
            return False
        routes = routes[: len(routes) // 2] if left is right else routes
        move(state, routes, self.actor(scope), "swap")
        return True


class Deal(StatementWithSubject):
    """`deal CARDS to ZONES`."""

    def __init__(self, site: Site, cards: Expression, zones: Expression) -> None:
        super().__init__(site)
        self.cards: Final = cards
        self.zones: Final = zones

    def run(self, state: State, script: Script) -> bool:
        cards = _cards_to_move(state, script.scope, self.cards)
        cards = state.chance.shuffled(distinct(cards))
        zones: list[Zone] = self.zones.value(state, script.scope)
        if not zones:
            state.give_up("no_value")
        routes: list[Route] = []
        for number, zone in enumerate(zones[: len(cards)]):
            for card in cards[number :: len(zones)]:
                add_route(state, routes, card, zone)
        move(state, routes, self.actor(script.scope), "deal")
        return True


class Shuffle(StatementWithSubject):
    """`shuffle ZONES`."""

    def __init__(self, site: Site, zones: Expression) -> None:
        super().__init__(site)
        self.zones: Final = zones

    def run(self, state: State, script: Script) -> bool:
        zones: list[Zone] = self.zones.value(state, script.scope)
        if not zones:
            state.give_up("no_value")
        for zone in zones:
            if state.has_zone(zone):
                state.fuel.spend(10 + len(state.piles[zone.index]), script.scope.this)
                shuffle(state, zone)
                state.log.add(Shuffled(self.actor(script.scope), NO_ITEMS, EVERYONE, zone))
                announce(state, SHUFFLED, self.actor(script.scope), zone)
        return False


class Reveal(StatementWithSubject):
    """`reveal THINGS`, to some players or to all."""

    def __init__(self, site: Site, things: Expression, players: Expression | None) -> None:
        super().__init__(site)
        self.things: Final = things
        self.players: Final = players

    def run(self, state: State, script: Script) -> bool:
        scope = script.scope
        things: list[Any] = self.things.value(state, scope)
        players: list[Player] | None = None
        audience = EVERYONE
        if self.players is not None:
            players, audience = distinct(self.players.value(state, scope)), NOBODY
            for player in players:
                audience |= player.bit
        if not things or audience == NOBODY:
            state.give_up("no_value")
            return False
        state.fuel.spend(4 * len(things), scope.this)
        if isinstance(things[0], CardInstance):
            if players is None and state.face_down:
                turn_up(state, things)
            for card in things:
                show(state, card, audience)
        script.disclose(self.site, audience)
        state.log.add(Revealed(self.actor(scope), things.copy(), audience, players))
        return False


class Cancel(StatementWithSubject):
    """`cancel`: stops the event that is under way, or some cards of a move."""

    def __init__(self, site: Site, cards: Expression | None) -> None:
        super().__init__(site)
        self.cards: Final = cards  # of a move, those that stay

    def run(self, state: State, script: Script) -> bool:
        cards = None if self.cards is None else self.cards.value(state, script.scope)
        if cards is not None and not cards:
            state.give_up("no_value")
        cancel(state, self.actor(script.scope), cards)
        return False


class Stop(Statement):
    """`stop`: skips the rest of the script."""

    def run(self, state: State, script: Script) -> bool:
        script.next = script.program.end
        return False


class EndTurn(Statement):
    """`end turn`."""

    def run(self, state: State, script: Script) -> bool:
        end_turn_early(state)
        return True


class EndGame(Statement):
    """`win` or `end game`."""

    def __init__(self, site: Site, winners: Expression | None) -> None:
        super().__init__(site)
        self.winners: Final = winners  # None if everyone loses

    def run(self, state: State, script: Script) -> bool:
        winners: list[Player] = NO_ITEMS
        if self.winners is not None:
            winners = with_partners(state, self.winners.value(state, script.scope))
            if not winners:
                state.give_up("no_value")
                return False
        card = script.scope.this
        cards = card.alone if is_public(state, card) else NO_ITEMS
        end_the_game(state, Ending(winners, cards), is_by_a_script=True)
        return True


class WinBy(Statement):
    """`win by CARDS`: those of the players win who are not barred from one of the cards."""

    def __init__(self, site: Site, players: Expression, cards: Expression) -> None:
        super().__init__(site)
        self.players: Final = players
        self.cards: Final = cards

    def run(self, state: State, script: Script) -> bool:
        players: list[Player] = self.players.value(state, script.scope)
        cards: list[CardInstance] = self.cards.value(state, script.scope)
        if not (players and cards):
            state.give_up("no_value")
            return False
        state.fuel.spend(len(players) * len(cards), script.scope.this)
        wins = [(who, by) for who in players for by in cards if not is_barred(state, who, by)]
        if not wins:
            state.give_up("barred", players)
            return False
        winners = with_partners(state, [who for who, _ in wins])
        shown = distinct([card for _, card in wins if is_public(state, card)])
        end_the_game(state, Ending(winners, shown), is_by_a_script=True)
        return True


class CloseAside(Statement):
    """The last statement of a script that sets cards aside."""

    def run(self, state: State, script: Script) -> bool:
        aside = script.scope.aside
        if aside is not None:
            if state.piles[aside.index]:
                clear_away(state, state.piles[aside.index], script.scope.you)
            state.close_newest_aside()
        return False
