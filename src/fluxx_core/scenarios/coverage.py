"""Coverage: which cards and script lines the tests reach."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from fluxx_core.engine.model.cards import FIXED_TYPES
from fluxx_core.game import Game
from fluxx_core.language.compiler import compile_deck
from fluxx_core.language.definition import KeyPath
from fluxx_core.packs import Deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.packs.nodes import YamlNode, YamlScalar
from fluxx_core.packs.source import FilePlace

_IN_PLAY = ("table", "rules", "goals")


class Gap(NamedTuple):
    """A card or a script line that nothing reached."""

    place: FilePlace
    what: str  # the card's id, or the line's text


class Coverage:
    """Records what games reach. Play with the deck that `watch` returns, then `note` the game.

    Cards and lines are known by their place in the files, so a pack's tests also count for the
    packs that it includes.
    """

    def __init__(self) -> None:
        self._reached: set[FilePlace] = set()
        # By a deck's `id()`: the deck, its traced copy, and the text of its own lines.
        self._watched: dict[int, tuple[Deck, Deck, dict[FilePlace, str]]] = {}

    def watch(self, deck: Deck) -> Deck:
        """Returns the deck compiled anew, so that its scripts record each line that they reach."""
        if id(deck) not in self._watched:
            places: dict[tuple[KeyPath, int], FilePlace] = {}
            compilation = compile_deck(
                contents_of(deck).definition,
                lambda path, offset: self._reached.add(places[path, offset]),
            )
            assert compilation.compiled
            lines: dict[FilePlace, str] = {}
            for path, offset, *_ in compilation.traceable_spans:
                node = contents_of(deck).files.nodes[path[:2]].at(path[2:])
                assert isinstance(node, YamlScalar)
                places[path, offset] = node.span(offset, offset).place
                if _namespace_of(deck, path) in contents_of(deck).files.own_namespaces:
                    lines[places[path, offset]] = node.text[offset:].partition("\n")[0].strip()
            traced = Deck(replace(contents_of(deck), compiled=compilation.compiled))
            self._watched[id(deck)] = deck, traced, lines
        return self._watched[id(deck)][1]

    def note(self, game: Game, *, only_met_goals: bool = False) -> None:
        """Record the cards that the game reached: those that were played or have lain in play.

        With `only_met_goals`, a goal must have ended the game: many only stand by in scenarios.
        """
        view = game.view()
        lying = [*view.rules, *view.goals, *(card for each in view.players for card in each.table)]
        ids = {card.id for card in lying}
        cards = contents_of(game.deck).cards
        act_when_drawn = {id for id in cards if "when_drawn" in cards[id]}
        for event in game.events():
            if event.kind in ("played", "reacted"):
                ids.add(event.args["card"])
            elif event.kind in ("moved", "drew"):
                is_in_play = (
                    event.args["origin"] in _IN_PLAY or event.args["destination"] in _IN_PLAY
                )
                ids.update(id for id in event.args["cards"] if is_in_play or id in act_when_drawn)
        if only_met_goals:
            ids -= {id for id, card in game.deck.cards.items() if card.type in ("goal", "ungoal")}
            ids.update(game.outcome.cards if game.outcome else ())
        self._reached.update(node.place for id, node in _card_nodes(game.deck) if id in ids)

    def gaps(self, deck: Deck) -> tuple[list[Gap], list[Gap]]:
        """Returns the deck's own cards, and its own script lines, that nothing reached."""
        self.watch(deck)
        own = {
            card["id"]
            for card in contents_of(deck).definition["cards"]
            if card["namespace"] in contents_of(deck).files.own_namespaces
        }
        cards = [
            Gap(node.place, id)
            for id, node in _card_nodes(deck)
            if id in own and deck.cards[id].type not in (*FIXED_TYPES, "blank")
        ]
        lines = sorted(map(Gap._make, self._watched[id(deck)][2].items()))
        return self._unreached(cards), self._unreached(lines)

    def _unreached(self, gaps: list[Gap]) -> list[Gap]:
        return [gap for gap in gaps if gap.place not in self._reached]


def _card_nodes(deck: Deck) -> Iterator[tuple[str, YamlNode]]:
    return (
        (id, contents_of(deck).files.nodes["cards", number]) for number, id in enumerate(deck.cards)
    )


def _namespace_of(deck: Deck, path: KeyPath) -> str:
    return (
        contents_of(deck).definition["cards"][int(path[1])]["namespace"]
        if path[0] == "cards"
        else str(path[1])
    )
