"""Splits a passive into one part for each setting, so that settings are worked out on demand."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from fluxx_core.engine.effects.members import Remembered
from fluxx_core.engine.rules.settings import NUMERALS, SETTINGS
from fluxx_core.language import tree
from fluxx_core.language.definition import Problem
from fluxx_core.language.facts import lines_in, locals_read, operands_of, reads_of
from fluxx_core.language.names import value_key
from fluxx_core.language.tree import Body, PassivePart, Statement

_NODES_WITH_PARTS = tree.Passive | tree.Delayed


def split(body: Body) -> tuple[PassivePart, ...]:
    """The parts of a passive that has no errors."""
    changes: dict[str, list[tree.Change | tree.ChangeNumerals]] = {}
    writers: dict[str, list[Statement]] = {}  # by local
    for node in lines_in(body):
        if isinstance(node, tree.ChangeNumerals):
            changes.setdefault(NUMERALS, []).append(node)
        elif isinstance(node, tree.Change):
            setting = value_key(node.name) if isinstance(node.member, Remembered) else node.name
            changes.setdefault(setting, []).append(node)
        elif isinstance(node, tree.Assign | tree.For):
            writers.setdefault(node.target.local.key, []).append(node)
    slices = {setting: _slice(body, set(lines), writers) for setting, lines in changes.items()}
    # A line must give the same for every part, and for `kinds` it sees cards as printed.
    for_kinds = {line.span for line in lines_in(slices.get("kinds", ()))}
    return tuple(
        PassivePart(
            setting,
            tuple(changes[setting]),
            part,
            sees_printed_kinds=bool(for_kinds)
            and any(it.span in for_kinds for it in lines_in(part)),
        )
        for setting, part in slices.items()
    )


def _slice(body: Body, wanted: set[Statement], writers: dict[str, list[Statement]]) -> Body:
    """The wanted lines, the blocks around them, and all lines that write a local which they use."""
    if wanted == set(body):
        return body
    while True:
        used: set[str] = set()
        kept = _pruned(body, wanted, used)
        needed = {line for local in used for line in writers.get(local, ())}
        if needed <= wanted:
            return kept
        wanted |= needed


def _pruned(body: Body, wanted: set[Statement], used: set[str]) -> Body:
    """The lines that are wanted or hold one that is. Adds their locals to `used`."""
    kept = []
    for line in body:
        copy = line
        if isinstance(line, tree.If):
            inner, otherwise = (_pruned(each, wanted, used) for each in (line.body, line.otherwise))
            copy = replace(line, body=inner, otherwise=otherwise)
        elif isinstance(line, tree.Else | tree.For):
            copy = replace(line, body=_pruned(line.body, wanted, used))
        if line in wanted or any(isinstance(child, tree.Line) for child in copy.children):
            kept.append(copy)
            used |= locals_read(operands_of(line))
            if isinstance(line, tree.Assign | tree.For):
                used.add(line.target.local.key)
    return tuple(kept)


def find_circles(cards: Iterable[tree.Card]) -> Iterator[Problem]:
    """An error for each line that makes settings depend on each other in a circle."""
    parts = [
        part
        for card in cards
        for node in card.nodes
        if isinstance(node, _NODES_WITH_PARTS)
        for part in node.parts
    ]
    # Every setting depends on `works`, and that on `kinds`.
    sources = {name: {"works"} for name in (*SETTINGS, *(part.setting for part in parts))}
    sources |= {"works": {"kinds"}, "kinds": set()}
    for part in parts:
        setting, reads = part.setting, reads_of(part.body)
        for source in sorted((reads.implied | (reads.named - {setting})) - sources[setting]):
            sources[setting].add(source)
            try:
                TopologicalSorter(sources).prepare()
            except CycleError as error:
                sources[setting].remove(source)
                circle = " needs ".join(f"`{name.split()[-1]}`" for name in reversed(error.args[1]))
                message = f"settings depend on each other in a circle: {circle}"
                hint = None
                if setting == source:
                    hint = "this line, or an `if` above it, uses a word that is worked out from it"
                yield Problem("E310", message, hint, *part.changes[0].span[:3])
