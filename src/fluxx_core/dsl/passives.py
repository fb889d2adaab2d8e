"""Cutting a passive into one part for each setting, so that settings are worked out on demand."""

from collections.abc import Iterable
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import Any, NamedTuple

from lark import Tree

from fluxx_core.dsl.blocks import local_written_by
from fluxx_core.dsl.definition import KeyPath, Problem
from fluxx_core.dsl.parser import Line
from fluxx_core.engine.cards import Constant
from fluxx_core.engine.expressions import Literal
from fluxx_core.engine.script import Statement
from fluxx_core.engine.settings import SETTINGS
from fluxx_core.engine.shortcuts import Numeral
from fluxx_core.engine.statements import Adjust


class Dependency(NamedTuple):
    """A line of a passive that works one setting out from another."""

    setting: str
    source: str
    path: KeyPath
    line: Line


def changed_path(line: Line) -> Any:
    """The name or member, if the line changes a setting."""
    if line.tree and line.kind in ("set", "add"):
        path: Any = line.tree.children[line.kind == "add"]
        if path.children[-1] in SETTINGS:
            return path
    return None


def changes_in(lines: list[Line]) -> dict[str, list[Line]]:
    changes: dict[str, list[Line]] = {}
    for line in (line for top in lines for line in top.walk()):
        if path := changed_path(line):
            changes.setdefault(str(path.children[-1]), []).append(line)
    return changes


def part_with(lines: list[Line], changes: list[Line]) -> list[Line]:
    """Those lines, with the blocks around them and the locals that they need."""
    wanted = set(changes)
    while True:
        part = _pruned(lines, wanted)
        names = {name for top in part for line in top.walk() for name in _names_in(line)}
        needed = {line for top in lines for line in top.walk() if local_written_by(line) in names}
        if needed <= wanted:
            return part
        wanted |= needed


def constant_of(code: list[Statement], change: Line) -> Constant | None:
    if len(code) != 1 or not isinstance(code[0], Adjust) or changed_path(change).data != "name":
        return None
    match code[0].value:
        case Literal(constant):
            return Constant(code[0].adds, constant, is_numeral=False)
        case Numeral(number):
            return Constant(code[0].adds, number, is_numeral=True)
    return None


def find_circles(dependencies: Iterable[Dependency]) -> list[Problem]:
    """Blame the line that closes a circle. Every setting depends on `works`."""
    sources = {name: {"works"} - {name} for name in SETTINGS}
    problems = []
    for setting, source, path, line in dependencies:
        if source not in sources[setting]:
            sources[setting].add(source)
            try:
                TopologicalSorter(sources).prepare()
            except CycleError as error:
                sources[setting].remove(source)
                circle = " needs ".join(f"`{name}`" for name in reversed(error.args[1]))
                message = f"settings depend on each other in a circle: {circle}"
                hint = "to raise a setting, `add` a plain number" if setting == source else None
                end = line.start + len(line.text)
                problems.append(Problem("E310", message, hint, path, line.start, end))
    return problems


def _pruned(lines: list[Line], wanted: set[Line]) -> list[Line]:
    kept = []
    for line in lines:
        body = _pruned(line.body, wanted)
        otherwise = _pruned([line.otherwise], wanted) if line.otherwise else []
        if body or otherwise or line in wanted:
            kept.append(replace(line, body=body, otherwise=otherwise[0] if otherwise else None))
    return kept


def _names_in(line: Line) -> set[str]:
    nodes: Iterable[Tree[Any]] = line.tree.find_data("name") if line.tree else ()
    return {str(node.children[0]) for node in nodes}
