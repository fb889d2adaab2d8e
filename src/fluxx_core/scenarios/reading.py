"""Reads one scenario from its YAML, and checks its names and its position against the deck."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from fluxx_core.engine.model.cards import FIXED_TYPES
from fluxx_core.language.card_names import CardNames
from fluxx_core.packs.deck import Deck, contents_of
from fluxx_core.packs.nodes import YamlNode
from fluxx_core.packs.reporter import Reporter
from fluxx_core.packs.source import FileSpan
from fluxx_core.scenarios.memory import MemoryReader, NameCheck, entries_of, shape_of
from fluxx_core.scenarios.positions import Given
from fluxx_core.scenarios.scenario import (
    GIVE,
    OPTIONAL,
    SEAT_CHANGES,
    Answer,
    Expectation,
    Scenario,
)
from fluxx_core.wording import did_you_mean, listed, quoted, suggest

_HAND_TYPES = ("keeper", "goal", "ungoal", "rule", "action", "surprise")
_TYPES_IN = {  # the card types that each zone can hold
    "hands": _HAND_TYPES,
    "tables": ("keeper", "creeper"),
    "rules": ("rule", *FIXED_TYPES),
    "goals": ("goal", "ungoal"),
    "draw": (*_HAND_TYPES, "creeper"),
    "discard": (*_HAND_TYPES, "creeper"),
    "out_of_game": (*_HAND_TYPES, "creeper"),
    "played": (*_HAND_TYPES, "creeper"),
}
_PER_PLAYER = ("hands", "tables", "hand_sizes", "table_sizes", "played", "lasting")


def read_scenario(
    data: dict[str, Any], node: YamlNode, deck: Deck, reporter: Reporter
) -> Scenario | None:
    """Returns the scenario, or None if it has errors. `data` already fits schema/scenario.json."""
    errors = reporter.errors
    given = read_given(data.get("given", {}), node.at(["given"]), deck, reporter)
    checker = _ScenarioChecker(deck, given.players, reporter)
    steps: list[Answer | Expectation] = []
    for number, step in enumerate(data["steps"]):
        at = node.at(["steps", number])
        [(key, value)] = step.items()
        if key == "expect":
            checker.check_names(value, at.at([key]))
            places = {name: at.at([key]).key(name).place for name in value}
            steps.append(Expectation(at.place, value, places))
        else:
            if value.removeprefix(OPTIONAL) == SEAT_CHANGES[0]:
                checker.players = [*checker.players, key]
            checker.check_player(key, at.key(key), "expect")
            checker.check_input(value, at.at([key]))
            steps.append(Answer(at.place, key, value))
    if reporter.errors > errors:
        return None
    return Scenario(node.place, data["name"], deck, given, tuple(steps))


def read_given(data: dict[str, Any], node: YamlNode, deck: Deck, reporter: Reporter) -> Given:
    """Returns the position, and reports its errors. `data` already fits the schema of a `given`."""
    errors = reporter.errors
    checker = _ScenarioChecker(deck, Given(**data).players, reporter)
    checker.check_names(data, node)
    if reporter.errors == errors:
        switched = Given(**data).switched(deck)
        _ScenarioChecker(switched, checker.players, reporter).check_position(data, node)
    return Given(**data)


class _ScenarioChecker:
    """Reports what a scenario names but its deck or its players lack, and impossible positions."""

    def __init__(self, deck: Deck, players: list[str], reporter: Reporter) -> None:
        self.deck = deck
        self.compiled = contents_of(deck).compiled
        self.players = players
        self.reporter = reporter

    def check_player(self, name: str, at: FileSpan, *also: str) -> None:
        if name not in (*self.players, *also):
            hint = (
                suggest(name, [*self.players, *also]) or f"the players are {listed(self.players)}"
            )
            self.reporter.add("E109", at, f"this scenario has no player {quoted(name)}", hint)

    def check_card(self, id: str, at: FileSpan) -> None:
        if id not in self.deck.cards:
            message = f"the deck `{self.deck.id}` has no card {quoted(id)}"
            if id != id.strip(" "):
                message += " with a space beside it"
            self.reporter.add("E109", at, message, did_you_mean(_card_names(self.deck).nearly(id)))

    def check_input(self, option: str, at: FileSpan) -> None:
        option = option.removeprefix(OPTIONAL)
        if option.startswith(GIVE):
            self._check_card_in_game(option.removeprefix(GIVE), at)
        known = [f"event:{name}" for name in self.deck.events]
        if option.startswith("event:") and option not in known:
            hint = suggest(option, known) or "a pack.yaml declares them, under `events`"
            self.reporter.add("E109", at, f"the deck has no {quoted(option)}", hint)

    def check_names(self, data: dict[str, Any], node: YamlNode) -> None:
        """Check the names in a `given` or an `expect`, and convert its `memory` in place."""
        if "memory" in data:
            checks: dict[str, NameCheck] = {
                "player": self.check_player,
                "card": self._check_card_in_game,
            }
            reader = MemoryReader(contents_of(self.deck), checks, self.reporter)
            data["memory"] = reader.read(data["memory"], node.at(["memory"]))
        for key in ("eliminated", "winners", "seats"):
            for number, name in enumerate(data.get(key, ())):
                self.check_player(name, node.at([key, number]))
        for id in data.get("meta", ()):
            if id not in (metas := self.deck.meta):
                message = f"the deck `{self.deck.id}` has no meta rule {quoted(id)}"
                self.reporter.add("E109", node.at(["meta"]).key(id), message, suggest(id, metas))
        for key in _PER_PLAYER:
            for name in data.get(key, ()):
                self.check_player(name, node.at([key]).key(name))
        if "first" in data:
            self.check_player(data["first"], node.at(["first"]))
        for key in ("turn", "asked", "winner"):
            if key in data:
                self.check_player(data[key], node.at([key]), "none")
        named = [(id, at) for _, id, at in _cards_in(data, node)]
        for creeper, hosts in _hosts_in(data).items():
            attached = node.at(["attached"])
            named += [(creeper, attached.key(creeper))]
            named += [(host, attached.at([creeper])) for host in hosts]
        named += [(id, node.at(["face_down", n])) for n, id in enumerate(data.get("face_down", ()))]
        for name, ids in data.get("lasting", {}).items():
            named += [(id, node.at(["lasting", name, n])) for n, id in enumerate(ids)]
        for id, at in named:
            self.check_card(id, at)

    def _check_card_in_game(self, id: str, at: FileSpan) -> None:
        self.check_card(id, at)
        if id in self.deck.cards and self.deck.cards[id].type == "blank":
            self.reporter.add("E113", at, f"`{id}` is a blank, so it is not in the game")

    def _check_hosts(
        self, creeper: str, hosts: list[str], data: dict[str, Any], at: FileSpan
    ) -> None:
        tables = [ids for ids in data.get("tables", {}).values() if creeper in ids]
        waiting = hosts.copy()
        for ids in (table for table in tables for _ in range(table.count(creeper))):
            if host := next((id for id in waiting if id in ids), None):
                waiting.remove(host)
        for host in dict.fromkeys(hosts):
            types = (self.deck.cards[creeper].type, self.deck.cards[host].type)
            if types != ("creeper", "keeper") or not any(host in ids for ids in tables):
                message = f"`{creeper}` and `{host}` are not a Creeper and a Keeper on one table"
                self.reporter.add("E113", at, message)
            elif host in waiting:
                self.reporter.add("E113", at, f"no copy of `{creeper}` is left for `{host}`")

    def check_position(self, data: dict[str, Any], node: YamlNode) -> None:
        """Check that the cards of a `given` can lie where it says."""
        used: Counter[str] = Counter()
        for key, id, at in [*_cards_in(data, node), *self._cards_in_piles(data, node)]:
            card = self.deck.cards[id]
            used[id] += 1
            if card.type not in _TYPES_IN.get(key, _TYPES_IN["draw"]):
                self.reporter.add(
                    "E113", at, f"`{id}` is of type `{card.type}`, so it cannot be in `{key}`"
                )
            elif used[id] > card.copies:
                self.reporter.add(
                    "E113", at, f"`{id}` is used more often than the deck has it ({card.copies})"
                )
        for creeper, hosts in _hosts_in(data).items():
            self._check_hosts(creeper, hosts, data, node.at(["attached"]).key(creeper))
        tabled = Counter(id for ids in data.get("tables", {}).values() for id in ids)
        for number, id in enumerate(data.get("face_down", ())):
            tabled[id] -= 1
            if tabled[id] < 0:
                message = f"`{id}` is on no table, so it cannot lie face down"
                self.reporter.add("E113", node.at(["face_down", number]), message)
        if data.get("under_way") and data.get("set_up"):
            message = "the game cannot start both with `set_up` and in a turn that is `under_way`"
            self.reporter.add("E113", node.key("under_way"), message)
        self._check_holders(data, node)

    def _check_holders(self, data: dict[str, Any], node: YamlNode) -> None:
        """Check that no eliminated player has cards, and that only working cards remember."""
        out = data.get("eliminated", ())
        owners = {
            name for key in ("hands", "tables") for name, ids in data.get(key, {}).items() if ids
        }
        working = self._working_cards(data, node)
        for name, holder, value in entries_of(self.compiled, data.get("memory", {})):
            shape = shape_of(self.compiled, name)
            assert shape
            if shape.of == "player" and shape.is_pile and value:
                owners.add(holder)
            elif shape.of == "card" and holder not in working:
                message = f"`{holder}` is not face up in play, so it remembers nothing"
                self.reporter.add("E113", node.at(["memory", name]).key(holder or ""), message)
        for number, name in enumerate(out):
            if name in owners:
                message = f"{quoted(name)} is eliminated, and so has no cards"
                self.reporter.add("E113", node.at(["eliminated", number]), message)

    def _working_cards(self, data: dict[str, Any], node: YamlNode) -> set[str]:
        """Returns the ids of the cards that lie face up in a zone where they work."""
        places = dict.fromkeys(("tables", "rules", "goals", "played"), "play")
        places |= {
            f"memory.{kind.name}": "play"
            for kind in self.compiled.zones.declared
            if kind.is_in_play
        }
        places |= {"hands": "hand", "discard": "discards"}
        working = Counter(card.id for card in self.compiled.fixed)
        for key, id, _ in [*_cards_in(data, node), *self._cards_in_piles(data, node)]:
            if id in self.compiled.copies and places.get(key) in (
                "play",
                *self.compiled.copies[id][0].compiled.works_in,
            ):
                working[id] += 1
        return set(working - Counter(data.get("face_down", ())))

    def _cards_in_piles(
        self, data: dict[str, Any], node: YamlNode
    ) -> Iterator[tuple[str, str, FileSpan]]:
        for name, holder, ids in entries_of(self.compiled, data.get("memory", {})):
            at = node.at(["memory", name, *filter(None, [holder])])
            for number, id in enumerate(ids if name not in self.compiled.memories else ()):
                yield f"memory.{name}", id, at.at([number])


@lru_cache(maxsize=1)
def _card_names(deck: Deck) -> CardNames:
    return CardNames({card.id: card.name for card in deck.cards.values()})


def _hosts_in(data: dict[str, Any]) -> dict[str, list[str]]:
    return {id: [it] if isinstance(it, str) else it for id, it in data.get("attached", {}).items()}


def _cards_in(data: dict[str, Any], node: YamlNode) -> Iterator[tuple[str, str, FileSpan]]:
    """Yields the zone's key, the id and the span of each card that is listed in a zone."""
    for key in _TYPES_IN:
        found = data.get(key, [])
        lists = (
            {(key, name): ids for name, ids in found.items()}
            if isinstance(found, dict)
            else {(key,): found}
        )
        for path, ids in lists.items():
            for number, id in enumerate(ids):
                yield key, id, node.at([*path, number])
