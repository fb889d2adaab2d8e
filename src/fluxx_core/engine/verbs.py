"""The effect objects that act on the game."""

from fluxx_core.engine.cards import Piece
from fluxx_core.engine.door import show, shuffle, turn_up
from fluxx_core.engine.draws import draw
from fluxx_core.engine.expressions import immutable
from fluxx_core.engine.happening import open_happening
from fluxx_core.engine.moves import clear_away, landing_place, move, send
from fluxx_core.engine.places import EVERYONE, Zone
from fluxx_core.engine.plays import play
from fluxx_core.engine.records import GameOver, Outcome
from fluxx_core.engine.script import Expression, Script, Statement
from fluxx_core.engine.state import State
from fluxx_core.engine.turn import end_turn


@immutable
class DrawCards(Statement):
    player: Expression
    count: Expression
    aside: Expression | None

    def run(self, state: State, script: Script) -> bool:
        if player := self.player.value(state, script):
            zone = self.aside.value(state, script) if self.aside else player.hand
            count = self.count.value(state, script)
            state.spend(max(0, min(count, len(state.place))), script.this)
            draw(state, player, count, zone)
        return True


@immutable
class PlayCard(Statement):
    player: Expression
    card: Expression

    def run(self, state: State, script: Script) -> bool:
        player, card = self.player.value(state, script), self.card.value(state, script)
        if player and card:
            script.disclose(self.site, EVERYONE)
            play(state, card, player)
        return True


@immutable
class MoveCards(Statement):
    cards: Expression
    zone: Expression  # worked out for each card, as `it`
    manner: str = ""

    def run(self, state: State, script: Script) -> bool:
        cards = tuple(self.cards.value(state, script))
        state.spend(self.site.cost * len(cards), script.this)
        aims: list[tuple[Piece, Zone | None]] = []
        for script.it in cards:
            aims.append((script.it, self.zone.value(state, script)))
        script.it = None
        if not self.manner and aims and aims[0][1] and aims[0][1].stacked:
            aims.reverse()  # so that the first comes to lie on top
        script.disclose(self.site, EVERYONE)
        move(state, aims, script.you, "move", self.manner)
        return True


@immutable
class Send(Statement):
    """A `discard`, or a plain `move` whose zone is the same for every card."""

    cards: Expression
    zone: Expression
    how: str = "move"

    def run(self, state: State, script: Script) -> bool:
        cards = tuple(self.cards.value(state, script))  # a zone's own list would empty as they go
        if cards and (zone := self.zone.value(state, script)):
            script.disclose(self.site, EVERYONE)
            send(state, cards[::-1] if zone.stacked else cards, zone, script.you, self.how)
        return bool(cards)


@immutable
class Swap(Statement):
    """Two cards, or two zones. Cards change places only if each can lie in the other's."""

    left: Expression
    right: Expression

    def run(self, state: State, script: Script) -> bool:
        left, right = self.left.value(state, script), self.right.value(state, script)
        if left is None or right is None:
            return False
        if isinstance(left, Piece):
            aims = [(left, state.place[right.index]), (right, state.place[left.index])]
            if not all(landing_place(state, card, aim) for card, aim in aims):
                return False
        else:
            aims = [
                (card, aim)
                for zone, aim in ((left, right), (right, left))
                for card in state.piles.get(zone, [])[:: -1 if aim.stacked else 1]
            ]
        script.disclose(self.site, EVERYONE)
        move(state, aims, script.you, "swap")
        return True


@immutable
class Deal(Statement):
    cards: Expression
    zones: Expression

    def run(self, state: State, script: Script) -> bool:
        cards = state.shuffled(list(dict.fromkeys(self.cards.value(state, script))))
        zones = self.zones.value(state, script)[: len(cards)]
        aims = [(card, zone) for n, zone in enumerate(zones) for card in cards[n :: len(zones)]]
        move(state, aims, script.you, "deal")
        return True


@immutable
class Shuffle(Statement):
    zones: Expression

    def run(self, state: State, script: Script) -> bool:
        for zone in self.zones.value(state, script):
            if zone in state.piles:
                state.spend(10 + len(state.piles[zone]), script.this)
                shuffle(state, zone)
                state.record("shuffled", script.you, (), zone)
        return False


@immutable
class Reveal(Statement):
    things: Expression
    players: Expression | None

    def run(self, state: State, script: Script) -> bool:
        things = tuple(self.things.value(state, script))
        players = tuple(dict.fromkeys(self.players.value(state, script))) if self.players else None
        if not things or players == ():
            return False
        audience = sum(player.bit for player in players) if players else EVERYONE
        state.spend(4 * len(things), script.this)
        for card in things if isinstance(things[0], Piece) else ():
            if card in state.face_down and not players:
                turn_up(state, card)
            show(state, card, audience)
        script.disclose(self.site, audience)
        state.record("revealed", script.you, things, players, audience=audience)
        return False


@immutable
class Cancel(Statement):
    cards: Expression | None  # of a move, those that stay

    def run(self, state: State, script: Script) -> bool:
        happening = open_happening(state)
        cards = self.cards.value(state, script) if self.cards else None
        for position, event in enumerate(happening.events):
            is_meant = position == happening.current if cards is None else event.card in cards
            if is_meant and event.card and not event.cancelled:
                happening.change(position, event._replace(cancelled=True))
                audience = state.lookers(event.card)
                state.record("cancelled", script.you, event.card.alone, event.name, None, audience)
        return False


@immutable
class EndTurn(Statement):
    def run(self, state: State, script: Script) -> bool:
        end_turn(state)
        return True


@immutable
class Win(Statement):
    player: Expression

    def run(self, state: State, script: Script) -> bool:
        if player := self.player.value(state, script):
            is_public = state.lookers(script.this) == EVERYONE
            raise GameOver(Outcome("won", player.name, (script.this.id,) if is_public else ()))
        return False


@immutable
class CloseAside(Statement):
    """The last statement of a script that sets cards aside."""

    def run(self, state: State, script: Script) -> bool:
        if script.aside and script.aside in state.piles:
            if state.piles[script.aside]:
                clear_away(state, state.piles[script.aside], script.you)
            del state.piles[script.aside]
        return False
