"""Where each effect object was written. The compiler notes it for warnings and explanations."""

from dataclasses import dataclass, field
from typing import Any

from fluxx_core.dsl.definition import KeyPath
from fluxx_core.dsl.syntax.parser import Line, span_of
from fluxx_core.engine.model.values import Type
from fluxx_core.engine.runtime.scope import Expression
from fluxx_core.engine.runtime.script import Program, Statement


@dataclass(slots=True, eq=False)
class Origin:
    """A part of a line, or with no `node` all of it. A routine has one for each place it is run."""

    path: KeyPath
    line: Line
    node: Any

    @property
    def span(self) -> tuple[int, int]:
        """In the text at `path`."""
        start, end = (0, len(self.line.text)) if self.node is None else span_of(self.node)
        return self.line.start + start, self.line.start + end

    @property
    def text(self) -> str:
        start, end = self.span
        return self.line.text[start - self.line.start : end - self.line.start]

    def part(self, node: Any) -> "Origin":
        return Origin(self.path, self.line, node)


@dataclass(slots=True, eq=False)
class Phrase(Origin):
    """A value as it is written."""

    expression: Expression
    type: Type
    may_use_it: bool  # it is worked out for each item
    parts: list["Phrase"] = field(default_factory=list)

    @property
    def form(self) -> str:
        """Its rule in the grammar, or the function that it calls."""
        return str(self.node.children[0] if self.node.data == "call" else self.node.data)


@dataclass(slots=True, eq=False)
class Passage(Origin):
    """A line of a script, or the whole value of a key such as `if`."""

    node: None = None
    phrases: list[Phrase] = field(default_factory=list)
    first: Statement | None = None


class Origins:
    """Only without shortcuts has each value that is written an effect object of its own."""

    def __init__(self) -> None:
        self.phrases: dict[Expression, Phrase] = {}
        self.passages: dict[Statement | Expression | Program, Passage] = {}
        # The lines that begin with each statement, innermost first: `else` and `run` have none.
        self.beginnings: dict[Statement, list[Passage]] = {}
        self._open: list[list[Phrase]] = [[]]  # the parts so far, of all that is being checked

    def begin(self) -> None:
        """A phrase or a passage."""
        self._open.append([])

    def end_phrase(self, phrase: Phrase) -> None:
        phrase.parts = self._open.pop()
        self.phrases[phrase.expression] = phrase
        self._open[-1].append(phrase)

    def end_passage(self, passage: Passage, code: list[Statement]) -> None:
        """The statements of the lines inside it are already theirs."""
        own = [statement for statement in code if statement not in self.passages]
        passage.phrases, passage.first = self._open.pop(), own[0] if own else None
        self.passages.update(dict.fromkeys(own, passage))
        if code:
            self.beginnings.setdefault(code[0], []).append(passage)
