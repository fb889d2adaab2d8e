"""Checks of a whole deck: that it can be dealt and won, and that all it declares is used."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from heapq import nlargest

from fluxx_core.engine.flow.turn import HAND_SIZE
from fluxx_core.engine.model.cards import FIXED_TYPES
from fluxx_core.language.definition import CardDefinition, Problem, each_need, parse_need
from fluxx_core.language.facts import Usage
from fluxx_core.packs.model import CardEntry, Pack
from fluxx_core.packs.reporter import Reporter
from fluxx_core.packs.source import FileSpan
from fluxx_core.wording import did_you_mean, listed

_FEWEST_CARDS = 2 * HAND_SIZE + 1  # two hands and the first draw
_ABILITIES = ("effect", "when_drawn", "passive", "power", "when", "before")


def lint(
    whole: Pack,
    own: list[Pack],
    usage: Sequence[Usage],
    warnings: Sequence[Problem],
    report: Reporter,
    is_sound: bool,
) -> None:
    """Report what is wrong with the `whole` deck. `warnings` are those of the analysis.

    Unless the deck `is_sound`, a name may look unused only because its use has an error.
    """
    if not whole.cards:
        report.add("E007", whole.span, "this pack holds no cards", "add a card file, or an include")
        return
    linter = _Linter(whole, own, dict(zip(whole.cards.values(), usage, strict=False)), report)
    linter.check_the_whole()
    linter.check_needs()
    linter.check_tags()
    linter.check_slots()
    if is_sound:
        linter.check_unused(
            misspelt={warning.path[1] for warning in warnings if warning.code == "W423"}
        )
        linter.check_unused_declarations()


@dataclass
class _Linter:
    """The checks of one deck. `whole` has all its cards, and `own` are the author's packs."""

    whole: Pack
    own: list[Pack]
    usage: dict[CardEntry, Usage]
    report: Reporter

    def check_the_whole(self) -> None:
        """Warn if the deck has no goal, no Basic Rules, or too few cards to deal."""
        types: Counter[str] = Counter()
        for entry in self.usage:
            types[entry.card["type"]] += entry.card.get("copies", 1)
        size = types.total() - sum(types[type] for type in (*FIXED_TYPES, "blank"))
        if not types["goal"]:
            self._warn("W402", "the deck has no goal, so nobody can win by one", "add a goal")
        if size < _FEWEST_CARDS:
            message = f"the deck has too few cards to deal: {size}, not {_FEWEST_CARDS} or more"
            self._warn("W403", message, "add cards or `copies`, or include a pack")
        if not any(types[type] for type in FIXED_TYPES):
            message = "the deck has no Basic Rules, so nobody will draw or play"
            self._warn("W410", message, "include the card of type `basic` from `standard`")

    def check_needs(self) -> None:
        """Report each goal that needs more of a kind than can be on the tables."""
        on_tables: Counter[str] = Counter()
        granted, excused = set[str](), set[str]()
        for entry, usage in self.usage.items():
            card, names = entry.card, {kind.partition(":")[2] for kind in usage.kinds}
            if card["type"] in ("keeper", "creeper"):
                on_tables.update(dict.fromkeys(_names_of(card), card.get("copies", 1)))
            if usage.grants_kinds:
                granted |= names
            # Release 2 accepted a deck for this mere mention, so such a deck only gets a warning.
            if re.search(r"counts_as|\.kinds\b", str([card.get(key) for key in _ABILITIES])):
                excused |= names
        grants_any = any(usage.grants_any_kind for usage in self.usage.values())
        for entry, usage in self.usage.items():
            if not entry.node:  # of a deck that is built, from which cards may have been left out
                continue
            resolved = {kind.partition(":")[2] for kind in usage.kinds}
            for need, wanted in Counter(map(tuple, each_need(entry.card.get("needs", [])))).items():
                found = sum(on_tables[name] for name in need)
                if not resolved.issuperset(need) or granted.intersection(need) or found >= wanted:
                    continue
                if excused.isdisjoint(need):
                    self._report_lack("E401", entry, list(need), wanted, found)
                elif not grants_any:
                    self._report_lack("W421", entry, list(need), wanted, found)

    def check_tags(self) -> None:
        """Report each tag that is also a card's id."""
        for entry in self.usage:
            for number, tag in enumerate(entry.card.get("tags", ())):
                other = self.whole.cards.get(tag)
                if other and self._is_own(entry):
                    at = self._at(entry, "tags", number)
                elif other and self._is_own(other):
                    at = self._at(other, "id")
                else:
                    continue
                assert other
                if self._can_name(entry, other) or self._can_name(other, entry):
                    message = f"`{tag}` is both a card's id and a tag"
                    self.report.add("E111", at, message, "rename one of them")

    def check_slots(self) -> None:
        """Warn of a Rule that sets a setting without the slot that other such Rules use."""
        slots: dict[str, Counter[str]] = {}
        for entry, usage in self.usage.items():
            for setting in usage.sets if "slot" in entry.card else ():
                slots.setdefault(setting, Counter())[entry.card["slot"]] += 1
        for entry, usage in self.usage.items():
            rivals = [setting for setting in sorted(usage.sets) if setting in slots]
            if entry.card["type"] == "rule" and rivals and self._is_own(entry):
                usual = [slots[setting].most_common(1)[0][0] for setting in rivals]
                if entry.card.get("slot") not in usual:
                    message = f"this rule sets `{rivals[0]}` without the slot that its rivals use"
                    hint = f"write `slot: {usual[0]}`, so that it replaces them"
                    at = self._at(entry, "slot" if "slot" in entry.card else "passive")
                    self.report.add("W406", at, message, hint, entry.allowed)

    def check_unused(self, misspelt: set[str | int]) -> None:
        """Warn of Keepers and routines that nothing uses.

        A Keeper whose place is in `misspelt` is unused because of a slip in a tag.
        """
        kinds = {kind for usage in self.usage.values() for kind in usage.kinds}
        names = {kind.partition(":")[2] for kind in kinds if not kind.startswith("type:")}
        numbers = {number for usage in self.usage.values() for number in usage.numbers}
        routines = {routine for usage in self.usage.values() for routine in usage.routines}
        for number, entry in enumerate(self.usage):
            if not self._is_own(entry) or (number in misspelt and "W423" not in entry.allowed):
                continue
            card = entry.card
            is_used = names.intersection(_names_of(card)) or numbers.intersection(
                card.get("numbers", ())
            )
            if (
                card["type"] == "keeper"
                and not is_used
                and not any(key in card for key in _ABILITIES)
            ):
                message = f"no goal or other card uses the Keeper `{card['id']}`"
                hint = "write a goal that needs it, or add `allow: [W404]`"
                self.report.add("W404", self._at(entry, "id"), message, hint, entry.allowed)
        for pack in self.own:
            for name in pack.namespace["routines"]:
                if (pack.key, name) not in routines and pack.manifest:
                    at = pack.manifest.at(["routines"]).key(name)
                    self.report.add(
                        "W405", at, f"no card runs the routine `{name}`", None, pack.allowed
                    )

    def check_unused_declarations(self) -> None:
        """Warn of memory, events and translated questions that no card uses."""
        memory = {name for usage in self.usage.values() for name in usage.memory}
        events = {name for usage in self.usage.values() for name in usage.events}
        questions = {text for usage in self.usage.values() for text in usage.questions}
        for pack in self.own:
            for name, node in pack.declarations.items():
                if name not in memory:
                    message = f"no card uses `{name}`"
                    self.report.add("W405", node.key(name), message, None, pack.allowed)
            for number, name in enumerate(pack.namespace.get("events", ())):
                if name not in events and pack.manifest:
                    at = pack.manifest.at(["events", number])
                    self.report.add("W405", at, f"no card hears `{name}`", None, pack.allowed)
            for text, place in pack.translated_questions:
                if text not in questions:
                    hint = _question_meant(text, questions) if self.report.wants_hints else None
                    message = "this translates no question: no card asks or tells it in these words"
                    self.report.add("W409", place, message, hint, pack.allowed)

    def _report_lack(
        self, code: str, entry: CardEntry, need: list[str], wanted: int, found: int
    ) -> None:
        id = entry.card["id"]
        lack = f"has only {found}" if found else "has no such Keeper or Creeper"
        amount = f"{wanted} of " if wanted > 1 else ""
        message = f"the goal `{id}` needs {amount}{listed(need, 'or')}, but the deck {lack}"
        brought = next((pack.brought_by[id] for pack in self.own if id in pack.brought_by), None)
        written = [parse_need(each)[1] for each in entry.card["needs"]]
        at = brought or self._at(entry, "needs", written.index(need))
        hint = f"leave `{id}` out too, or add what it needs" if brought else None
        allowed = () if code == "E401" else (*entry.allowed, *self.whole.allowed)
        self.report.add(code, at, message, hint, allowed)

    def _warn(self, code: str, message: str, hint: str) -> None:
        self.report.add(code, self.whole.span, message, hint, self.whole.allowed)

    def _is_own(self, entry: CardEntry) -> bool:
        return any(pack.key == entry.card["namespace"] for pack in self.own)

    def _can_name(self, entry: CardEntry, other: CardEntry) -> bool:
        """Whether the other card is of this card's pack, or of one that it includes."""
        pack = next(pack for pack in self.whole.family() if pack.key == entry.card["namespace"])
        return any(each.key == other.card["namespace"] for each in pack.family())

    def _at(self, entry: CardEntry, *path: str | int) -> FileSpan:
        return entry.node.at(path).head if entry.node else self.whole.span


def _question_meant(text: str, questions: Collection[str]) -> str | None:
    """Returns a hint at the question that is most like the text, if one is close.

    Comparing whole sentences is slow, so only those that share the most words are compared.
    """
    words = set(text.split())
    alike = nlargest(5, questions, key=lambda it: (len(words.intersection(it.split())), it))
    return did_you_mean(next(iter(get_close_matches(text, alike, 1)), None))


def _names_of(card: CardDefinition) -> list[str]:
    return [card["id"], *{card["type"], card.get("subtype", card["type"])}, *card.get("tags", ())]
