"""A reason, which is one line of an explanation, and finding its place in the pack's files."""

import os
from dataclasses import asdict, dataclass
from typing import Literal

from fluxx_core._resources import CARDDEFS
from fluxx_core.engine.model.cards import Ability, CardInstance
from fluxx_core.engine.model.topics import VALUES
from fluxx_core.engine.rules.settings import SETTINGS
from fluxx_core.errors import printable
from fluxx_core.explain.naming import Namer
from fluxx_core.language import tree
from fluxx_core.language.compiler import program_node, statement_node
from fluxx_core.packs import Deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.packs.nodes import YamlScalar
from fluxx_core.packs.source import FilePlace

ReasonKind = Literal[
    "event", "input", "heard", "not_heard", "false", "nothing", "ran", "now", "idle", "goal", "cut"
]
SETTING_OF_HOOK = {setting.hook: setting for setting in SETTINGS.values()}


@dataclass(frozen=True, slots=True)
class Reason:
    """One line of an explanation from `why`: its `text`, and the card and script line behind it.

    A game that was opened from a save has no `file` and `line`.
    """

    kind: ReasonKind
    text: str
    card: str | None = None
    file: str | None = None
    line: int | None = None

    def to_dict(self) -> dict[str, object]:
        """Returns the reason as plain JSON data."""
        return asdict(self)

    def __str__(self) -> str:
        """The text after its place. A bundled pack's file is named from that pack's folder on."""
        file = self.file and self.file.removeprefix(f"{CARDDEFS}{os.sep}")
        return printable(f"{file}:{self.line}: {self.text}" if file else self.text)


def indented(reason: Reason) -> str:
    """Returns the reason as a line of a list, in which the story stands out."""
    return {"event": "", "now": "", "input": "> "}.get(reason.kind, "    ") + str(reason)


class ReasonWriter:
    """Makes the reasons about one deck's cards, each with its file and line if those are known."""

    def __init__(self, deck: Deck) -> None:
        self.name = Namer(deck)
        self._nodes = contents_of(deck).files.nodes
        self._numbers = {id: number for number, id in enumerate(deck.cards)}

    def at_key(self, kind: ReasonKind, card: CardInstance, text: str, *path: str | int) -> Reason:
        """Returns a reason at one of the card's keys, or with no path at its start."""
        node = self._nodes.get(("cards", self._numbers[card.id]))
        place = None
        if node and path and isinstance(path[-1], str):
            place = node.at(path[:-1]).key(path[-1]).place
        elif node:
            place = node.at(path).place
        return self._reason(kind, card, text, place)

    def at_node(self, kind: ReasonKind, card: CardInstance, text: str, node: tree.Node) -> Reason:
        """Returns a reason at a line or a value of a script."""
        path, start = node.span.path, node.span.start
        root = self._nodes.get(path[:2])
        if root is None:  # a Surprise's built-in reaction is written nowhere
            return self.at_key(kind, card, text)
        written = root.at(path[2:])
        span = written.span(start, start) if isinstance(written, YamlScalar) else written
        return self._reason(kind, card, text, span.place)

    def at_ability(
        self, kind: ReasonKind, card: CardInstance, text: str, ability: Ability
    ) -> Reason:
        """Returns a reason at the ability's test if it has one, and otherwise where it begins."""
        node = program_node(ability.program)
        if isinstance(node, tree.Delayed):
            is_passive = is_a_passive(ability)
            first_line = statement_node(ability.program.statements[0]) if is_passive else None
            return self.at_node(kind, card, text, first_line or node)
        if isinstance(node, tree.Condition | tree.Power | tree.Trigger) and node.test:
            return self.at_node(kind, card, text, node.test)
        return self.at_key(kind, card, text, *node.span.path[2:])

    def _reason(
        self, kind: ReasonKind, card: CardInstance, text: str, place: FilePlace | None
    ) -> Reason:
        where = (place.file, place.line) if place else ()
        return Reason(kind, f"{self.name(card)}: {text}.", card.id, *where)


def is_a_passive(ability: Ability) -> bool:
    """Whether the ability changes a setting or a remembered value."""
    return ability.hook == VALUES or ability.hook in SETTING_OF_HOOK
