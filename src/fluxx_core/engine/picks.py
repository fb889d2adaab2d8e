"""Letting a player pick from a list, and the options that name its items."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from fluxx_core.engine.cards import Piece, Rulebook
from fluxx_core.engine.door import show
from fluxx_core.engine.places import DRAW_PILE, HANDS, IN_PLAY, PILES, Player
from fluxx_core.engine.records import RESERVED_OPTIONS
from fluxx_core.engine.script import Frame
from fluxx_core.engine.state import State


@dataclass(eq=False, repr=False)
class Pick(Frame):
    """One decision for each item. The frame below gets them all at the end."""

    is_effect: ClassVar[bool] = False

    player: Player
    pool: tuple[Any, ...]
    count: int
    reason: str = "choose"  # or the limit that is being met
    card: Piece | None = None  # the one that asks
    is_optional: bool = False
    taken: tuple[Any, ...] = ()

    def step(self, state: State) -> None:
        wanted = self.count - len(self.taken)
        if wanted > 0 and (left := self._left()):
            if not self.is_optional and wanted >= len(left):
                self.taken += tuple(left)
            else:
                options = options_for(state, self.player, left)
                if self.is_optional or len(options) > 1:
                    self._ask(state, [*options, "done"] if self.is_optional else [*options])
                    return
                self.taken += tuple(left[:wanted])
        state.stack.pop()
        state.stack[-1].picked(state, self)

    def answer(self, state: State, option: str) -> None:
        if option == "done":
            self.count = len(self.taken)
            return
        copies = state.book.copies.get(option, ())
        is_plain = len(copies) == 1 and isinstance(self.pool[0], Piece)
        self.taken += copies if is_plain else (self.options(state)[option],)

    def options(self, state: State) -> dict[str, Any]:
        return options_for(state, self.player, self._left())

    def _left(self) -> Sequence[Any]:
        left = list(self.pool)
        for item in self.taken:
            left.remove(item)
        return left

    def _ask(self, state: State, options: list[str]) -> None:
        card = self.card
        asker = card.id if card and state.knowers(card) & self.player.bit else None
        state.ask(self.player, "choose" if self.reason == "choose" else "limit", options, asker)


def pool_for(state: State, player: Player, items: Sequence[Any]) -> tuple[Any, ...]:
    """What a script offers, each item once. Cards set aside are shown; a hand is fanned blind."""
    pool = list(dict.fromkeys(items))
    state.spend(3 * len(pool))
    if pool and isinstance(pool[0], Piece):
        is_blind = is_from_the_pile = False
        for card in pool:
            zone = state.place[card.index]
            if not zone.viewers & player.bit:
                is_blind = is_blind or zone.aspect == HANDS
                is_from_the_pile = is_from_the_pile or zone is DRAW_PILE
                if zone.aspect == PILES and zone.owner:
                    show(state, card, player.bit)
        if is_from_the_pile:
            pool.sort(key=lambda card: card.index)  # it is shown, but not its order
        if is_blind:
            pool = state.shuffled(pool)
    return tuple(pool)


def options_for(state: State, player: Player, items: Sequence[Any]) -> dict[str, Any]:
    if not isinstance(items[0], Piece):
        return {option_for(item): item for item in items}
    options = {}
    for card in () if state.face_down else items:
        if card.id in options or not state.place[card.index].viewers & player.bit:
            break
        options[card.id] = card
    if len(options) == len(items):  # no copies, and nothing hidden
        return options
    options = {}
    copies: dict[str, dict[tuple[Any, ...], Piece]] = {}
    blind: dict[Player, int] = {}
    for card in items:
        zone = state.place[card.index]
        if zone.owner and card in state.face_down and zone.owner is not player:
            down = [other for other in state.piles[zone] if other in state.face_down]
            options[f"hidden:{zone.owner.name}:{down.index(card) + 1}"] = card
        elif zone.owner and not state.knowers(card) & player.bit:
            # Numbered on from the owner's face-down cards, which keep their numbers.
            down = [other for other in state.piles[zone.owner.table] if other in state.face_down]
            blind[zone.owner] = blind.get(zone.owner, len(down)) + 1
            options[f"hidden:{zone.owner.name}:{blind[zone.owner]}"] = card
        else:
            copies.setdefault(card.id, {}).setdefault(_looks(state, card), card)
    for id, distinct in copies.items():
        for number, looks in enumerate(sorted(distinct), 1):
            options[f"{id}@{number}" if len(distinct) > 1 else id] = distinct[looks]
    return options


def option_for(item: Any) -> str:
    """The option for anything but a card."""
    if isinstance(item, Player):
        return f"player:{item.name}"
    if isinstance(item, bool):
        return "yes" if item else "no"
    return str(item).rpartition(":")[2]


def is_shown(state: State, player: Player, card: Piece) -> bool:
    """Whether picking the card tells the player which it is."""
    return state.place[card.index] is DRAW_PILE or bool(state.knowers(card) & player.bit)


def every_option(book: Rulebook, names: Sequence[str]) -> tuple[str, ...]:
    options = {*RESERVED_OPTIONS, *book.words}
    for id, copies in book.copies.items():
        labels = [id, *(f"{id}@{card.copy}" for card in copies if len(copies) > 1)]
        options.update(labels)
        if "power" in copies[0].abilities:
            options.update(f"use:{label}" for label in labels)
    for name in names:
        options.add(f"player:{name}")
        options.update(f"hidden:{name}:{n + 1}" for n in range(len(book.loose)))
    return tuple(sorted(options))


def _looks(state: State, card: Piece) -> tuple[Any, ...]:
    """All that tells one copy of a card from another, in a form that sorts."""
    zone = state.place[card.index]
    where = (zone.owner.number if zone.owner else -1, zone.name)
    if not zone.aspect & IN_PLAY:
        return where
    host = state.hosts.get(card)
    return (
        *where,
        card in state.face_down,
        state.piles[zone].index(host) if host else -1,
        tuple(sorted(creeper.id for creeper, its in state.hosts.items() if its is card)),
        tuple(sorted((name, n) for (its, name), n in state.numbers.items() if its is card)),
        tuple(sorted((use[1], n) for use, n in state.turn_uses.items() if use[0] is card)),
    )
