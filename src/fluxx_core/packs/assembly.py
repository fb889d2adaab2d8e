"""Builds a deck from packs: compiles and lints them, and reports each problem at its place."""

import os
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from fluxx_core.language.compiler import compile_deck
from fluxx_core.language.definition import DeckDefinition, KeyPath, Namespace, Problem
from fluxx_core.packs import limits
from fluxx_core.packs.card_files import add_cards, add_entry, stop_at_card_limit
from fluxx_core.packs.contents import DeckContents, DeckFiles
from fluxx_core.packs.files import manifest_in, real, span_of_path
from fluxx_core.packs.lints import lint
from fluxx_core.packs.loader import PackLoader
from fluxx_core.packs.model import CardEntry, CompiledPack, Pack
from fluxx_core.packs.nodes import YamlNode, YamlScalar
from fluxx_core.packs.pictures import refuse_pictures
from fluxx_core.packs.reporter import Reporter
from fluxx_core.packs.source import FileSpan, SourceFile
from fluxx_core.packs.yaml_reader import read_documents
from fluxx_core.wording import quoted

LOOSE_CARDS = "cards"  # the key, or its first word, of a namespace for cards that are in no pack
_UNKNOWN_NAME_CODES = ("E301", "E302", "E303")
_Value = TypeVar("_Value")


def build_deck(loader: PackLoader, paths: Sequence[Path]) -> DeckContents | None:
    """Returns one deck of packs' folders and loose card files, or None if they have errors."""
    errors = loader.reporter.errors
    packs = list(dict.fromkeys(loader.pack(path) for path in paths if manifest_in(path)))
    loose = list({real(path): path for path in paths if not manifest_in(path)}.values())
    if len(packs) == 1 and not loose:
        return _compile(packs[0], packs, loader, errors, paths)
    standard = loader.locate("standard", Path(), span_of_path("standard"))
    assert standard
    whole = _join_packs(loader, packs or [loader.pack(standard)], span_of_path(paths[0]))
    before = (len(whole.cards), loader.reporter.errors)
    for path in loose:
        add_cards(whole, *loader.files.documents(path), loader.reporter)
    if loose and before == (len(whole.cards), loader.reporter.errors):
        loader.reporter.add("E007", span_of_path(loose[0]), f"{quoted(loose[0])} holds no cards")
    return _compile(whole, [*packs, whole], loader, errors, paths)


def add_cards_from(
    deck: DeckContents, source: SourceFile, max_length: int | None, loader: PackLoader | None = None
) -> DeckContents:
    """Returns the deck with the cards of a YAML text added. Raises `PackError`."""
    loader, text = loader or PackLoader(), source.text
    longest = limits.FILE_BYTES if max_length is None else min(max_length, limits.FILE_BYTES)
    if len(text) > longest:
        message = f"the text is longer than the limit of {longest:,} characters"
        loader.reporter.stop(FileSpan(source), message)
    if max_length is None:
        max_length = max(limits.EXPANDED_CHARACTERS, limits.EXPANDED_TIMES * len(text))
    documents = read_documents(source, loader.reporter, loader.files.quota, max_length)
    larger = _extend(deck, source, documents, loader, errors=0)
    if larger is None:
        raise loader.reporter.failure()
    return larger


def add_cards_from_nodes(
    deck: DeckContents, nodes: list[YamlNode], loader: PackLoader
) -> DeckContents | None:
    """Returns the deck with the cards of some parsed YAML added, or None if they have errors."""
    return _extend(deck, nodes[0].source, nodes, loader, loader.reporter.errors)


def _extend(
    deck: DeckContents,
    source: SourceFile,
    documents: list[YamlNode] | None,
    loader: PackLoader,
    errors: int,
) -> DeckContents | None:
    """Returns the deck with the documents' cards added in a namespace of their own."""
    reporter, at = loader.reporter, FileSpan(source)
    namespaces = deck.definition["namespaces"]
    loader.keys.update(namespaces)
    base = [Pack(key, deck.id, deck.name, at, namespace=names) for key, names in namespaces.items()]
    base[-1].included = base[:-1]
    base[-1].cards = {id: CardEntry(card) for id, card in deck.cards.items()}
    base[-1].translations = dict(deck.translations)
    whole = _join_packs(loader, base[-1:], at)
    add_cards(whole, source, documents, reporter)
    if len(whole.cards) == len(deck.cards) and reporter.errors == errors:
        reporter.add("E007", at, "the text holds no cards")
    refuse_pictures(whole, reporter)
    larger = _compile(whole, [whole], loader, errors, deck.files.paths)
    if larger is None:
        return None
    files = replace(
        larger.files,
        nodes={**deck.files.nodes, **larger.files.nodes},
        pictures=deck.files.pictures,
        added_namespaces=(*deck.files.added_namespaces, whole.key),
    )
    return replace(larger, files=files).as_changed()


def leave_out(deck: DeckContents, ids: Collection[str]) -> DeckContents:
    """Returns the deck without those cards. As after an include's `except`, their names stay."""

    def kept(by_id: Mapping[str, _Value]) -> dict[str, _Value]:
        return {id: value for id, value in by_id.items() if id not in ids}

    cards, old = deck.definition["cards"], deck.files
    numbers = [number for number, card in enumerate(cards) if card["id"] not in ids]
    definition = deck.definition | {"cards": [cards[number] for number in numbers]}
    compiled = compile_deck(definition).compiled
    assert compiled  # every name that a script uses is still declared
    nodes = {path: node for path, node in old.nodes.items() if path[0] != "cards"}
    for new, number in enumerate(numbers):
        if node := old.nodes.get(("cards", number)):
            nodes["cards", new] = node
    pictures = replace(old.pictures, art=kept(old.pictures.art), backs=kept(old.pictures.backs))
    translations = {
        language: translation | {"cards": kept(translation["cards"])}
        for language, translation in deck.translations.items()
    }
    files = replace(old, nodes=nodes, pictures=pictures)
    return DeckContents(deck.id, deck.name, definition, translations, compiled, files).as_changed()


def _join_packs(loader: PackLoader, packs: list[Pack], at: FileSpan) -> Pack:
    """Returns a new pack that includes all the cards of these."""
    id, name = "+".join(pack.id for pack in packs), " + ".join(pack.name for pack in packs)
    whole = Pack(loader.new_key(LOOSE_CARDS), id, name, at)
    for pack in packs:
        ids = [
            id
            for id, entry in pack.cards.items()
            if add_entry(whole, entry, entry.node.at(["id"]) if entry.node else at, loader.reporter)
        ]
        whole.take(pack, ids)
    for language, translation in packs[0].translations.items() if len(packs) == 1 else ():
        whole.translate(language, {"name": translation.get("name", name)})
    return whole


def _compile(
    whole: Pack, own: list[Pack], loader: PackLoader, errors: int, paths: Sequence[Path]
) -> DeckContents | None:
    """Returns the deck of the pack `whole`, or None if the reporter now has more than `errors`.

    Warnings are given only for the `own` packs: the others are not this author's to mend.
    """
    reporter = loader.reporter
    family = {pack.key: pack for pack in whole.family()}
    if sum(entry.card.get("copies", 1) for entry in whole.cards.values()) > limits.CARDS:
        stop_at_card_limit(whole.span, reporter)
    entries = [*whole.cards.values(), *(entry for pack in own for entry in pack.rejects)]
    definition = DeckDefinition(
        namespaces={key: _deduplicated(pack.namespace) for key, pack in family.items()},
        cards=[entry.card for entry in entries],
    )
    compilation = compile_deck(definition)
    loader.compiled.append(CompiledPack(whole, entries, definition, compilation))

    def report_problem(problem: Problem) -> None:
        entry = entries[int(problem.path[1])] if problem.path[0] == "cards" else None
        pack = family[entry.card["namespace"] if entry else str(problem.path[1])]
        is_noise = pack.has_unknown_names and problem.code in _UNKNOWN_NAME_CODES
        if not is_noise and (problem.code.startswith("E") or pack in own):
            _report(problem, entry, pack, reporter)

    for problem in compilation.problems:
        report_problem(problem)
    if compilation.is_cut_short:
        reporter.give_up(whole.span)
    keys, is_sound = {pack.key for pack in own}, reporter.errors == errors
    warnings_found: list[Problem] = []
    if compilation.compiled and is_sound and loader.runs_analysis and not whole.is_damaged:
        from fluxx_core.analysis import find_warnings  # opening a save has no need of it

        warnings_found = find_warnings(compilation, keys)
    if not whole.is_damaged and len(compilation.usage) == len(entries):
        lint(whole, own, compilation.usage, warnings_found, reporter, is_sound)
    pictures = loader.pictures.of_deck(whole)
    if reporter.errors > errors or compilation.compiled is None or whole.is_damaged:
        return None
    for problem in warnings_found:  # only now, as one may follow from an error
        report_problem(problem)
    nodes: dict[KeyPath, YamlNode] = {
        ("cards", number): entry.node for number, entry in enumerate(entries) if entry.node
    }
    nodes |= {("namespaces", key): pack.manifest for key, pack in family.items() if pack.manifest}
    files = DeckFiles(
        paths=tuple(Path(os.path.abspath(path)) for path in paths),
        nodes=nodes,
        own_namespaces=frozenset(keys),
        pictures=pictures,
        warnings=tuple(found for found in reporter.diagnostics() if found.severity == "warning"),
    )
    return DeckContents(
        whole.id, whole.name, definition, whole.translations, compilation.compiled, files
    )


def _deduplicated(namespace: Namespace) -> Namespace:
    ids, tags, numbers = namespace["ids"], namespace["tags"], namespace["numbers"]
    return namespace | {
        "ids": sorted({*ids}),
        "tags": sorted({*tags}),
        "numbers": sorted({*numbers}),
    }


def _report(problem: Problem, entry: CardEntry | None, pack: Pack, reporter: Reporter) -> None:
    """Report one of the compiler's problems at its place in the card's or the pack's YAML."""
    root = entry.node if entry else pack.manifest
    node = root.at(problem.path[2:]) if root else None
    span, hint = node.head if node else pack.span, problem.hint
    if problem.path[2:3] == ("memory",) and not entry:
        name, node = str(problem.path[3]), None
        if memory := pack.declarations.get(name):
            span = memory.at(problem.path[3:]).head if problem.path[4:] else memory.key(name)
    if isinstance(node, YamlScalar):
        span = node.span(problem.start, problem.end)
        is_joined = node.style != "|" and "\n" in node.source.text[node.start : node.end].strip(
            "> \n"
        )
        if problem.code == "E201" and is_joined and problem.path[-1] in ("effect", "passive", "do"):
            hint = (
                "YAML has joined these lines into one; to keep them apart, write `|` after the key"
            )
    reporter.add(
        problem.code, span, problem.message, hint, entry.allowed if entry else pack.allowed
    )
