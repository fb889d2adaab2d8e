"""Gives a card another id in all files of its pack: scripts, needs, translations and scenarios."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from fluxx_core.editing.fields import fields_in, kind_of
from fluxx_core.editing.fixing import with_fixes
from fluxx_core.editing.index import DeckIndex, index_for
from fluxx_core.editing.words import Token, tokens_of
from fluxx_core.errors import Diagnostic, Fix, FluxxError
from fluxx_core.language.card_names import is_name
from fluxx_core.packs.files import PathLike, pack_around, real
from fluxx_core.packs.loader import PackLoader
from fluxx_core.packs.source import decode
from fluxx_core.packs.validator import PackValidator
from fluxx_core.scenarios.loading import read_suite
from fluxx_core.wording import quoted

# A word of these kinds would hide an id of the same name, or be hidden by it.
_RIVALS = ("id", "tag", "type", "local", "test", "name", "number")


def renaming_edits(
    place: tuple[Path, int, int], new: str, unsaved: Mapping[Path, bytes], allow: Iterable[PathLike]
) -> dict[Path, list[Fix]]:
    """Returns the edits of each file that rename the id at a file's line and column.

    Raises `FluxxError` unless the pack is as sound afterward as it was.
    """
    file, line, column = place
    home, allowed = pack_around(file), list(allow)

    def load(files: Mapping[Path, bytes]) -> PackLoader:
        validator = PackValidator(allowed)
        validator.loader.files.unsaved = files
        read_suite(validator, [home or file])
        return validator.loader

    loader = load(unsaved)
    before = loader.reporter.diagnostics()
    if error := next((it for it in before if it.severity == "error"), None):
        raise FluxxError(f"an error could hide a use of the id, so mend this first: {error}")
    own = [it for it in loader.files.read_paths if it.suffix.lower() in (".yaml", ".yml")]
    own = [it for it in own if (pack_around(it) == home if home else it == file)]
    saved = {it: unsaved[real(it)] if real(it) in unsaved else it.read_bytes() for it in own}
    decks = list(map(DeckIndex, loader.compiled))
    tokens = {path: list(_tokens_in(path, saved, decks)) for path in saved}
    every = [token for each in tokens.values() for token in each]
    old = _id_at(tokens.get(file, []), line, column)
    if not any(it.name == old and it.field.path == ("id",) for it in every):
        raise FluxxError(f"{quoted(old)} is a card of another pack, so rename it there")
    if not is_name(new):
        raise FluxxError("an id has only the small letters a to z, digits and _")
    is_declared = any(new in deck.names.kinds for deck in decks)
    if is_declared or any(it.name == new and it.kind in _RIVALS for it in every):
        raise FluxxError(f"the name {quoted(new)} is taken")
    edits = {
        path: sorted({Fix(*it.span.extent, new, True) for it in each if _is_use_of(old, it)})
        for path, each in tokens.items()
    }
    renamed = {real(path): with_fixes(saved[path], fixes)[0] for path, fixes in edits.items()}
    if found := _first_new(before, load({**unsaved, **renamed}).reporter.diagnostics()):
        raise FluxxError(f"nothing was renamed, because it would lead to {found}")
    return {path: fixes for path, fixes in edits.items() if fixes}


def _tokens_in(path: Path, saved: Mapping[Path, bytes], decks: list[DeckIndex]) -> Iterator[Token]:
    source = decode(str(path), saved[path])[0]
    for field in fields_in(source, kind_of(path, {real(path): saved[path]})) or ():
        if deck := index_for(field, decks):
            yield from tokens_of(field, deck)


def _id_at(tokens: list[Token], line: int, column: int) -> str:
    for token in tokens:
        if token.kind == "id" and token.span.extent[:2] <= (line, column) <= token.span.extent[2:]:
            return token.name
    raise FluxxError("only a card's id can be renamed")


def _is_use_of(id: str, token: Token) -> bool:
    """Whether the word names this card. An include's `only` and `except` name another pack's."""
    return token.kind == "id" and token.name == id and token.field.path[:1] != ("include",)


def _first_new(before: list[Diagnostic], after: list[Diagnostic]) -> Diagnostic | None:
    """Returns the first diagnostic that was not there before, if any."""
    more = Counter((it.file, it.line, it.code) for it in after)
    more -= Counter((it.file, it.line, it.code) for it in before)
    return next((it for it in after if (it.file, it.line, it.code) in more), None)
