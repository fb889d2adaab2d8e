"""Arguments that several commands take, and phrases that their messages share."""

import argparse
import os
import re
import shlex
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from fluxx_core.errors import printable
from fluxx_core.packs import Deck, archives, load_deck
from fluxx_core.packs.files import SPREADSHEETS, bundled_packs, namesake_of, pack_around, pack_names


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    """Returns an argparse type whose error says what is allowed."""
    allowed = f"from {least} up" if most is None else f"from {least} to {most}"

    def convert(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            pass
        else:
            if number >= least and (most is None or number <= most):
                return number
        raise argparse.ArgumentTypeError(f"`{text}` is not a whole number {allowed}")

    return convert


def add_allow(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--allow",
        action="append",
        default=[],
        metavar="DIR",
        help="another folder that packs may include from (can be repeated)",
    )


def add_deck_positional(parser: argparse.ArgumentParser) -> None:
    """Adds the deck as positional arguments; `add_deck` adds it as `--deck`."""
    parser.add_argument(
        "deck", nargs="+", metavar="DECK", help="a pack's name, folder or zip, or a card file"
    )


def add_deck(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--deck",
        action="append",
        help="a pack's name, folder or zip, or a card file; repeat to mix (default: standard)",
    )
    add_allow(parser)


def add_meta(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--meta",
        action="append",
        default=[],
        type=_meta_switch,
        metavar="ID[=off]",
        help="switch one of the deck's meta rules on, or off (can be repeated)",
    )


def _meta_switch(text: str) -> tuple[str, bool]:
    id, _, state = text.partition("=")
    if state not in ("", "on", "off"):
        raise argparse.ArgumentTypeError(f"write `{id}` or `{id}=off`")
    return id, state != "off"


def readable_folders(args: argparse.Namespace) -> list[Path]:
    """Returns the folders that packs may include from: the current one, and those of `--allow`."""
    return [Path.cwd(), *map(Path, args.allow)]


def deck_from(args: argparse.Namespace) -> Deck:
    sources, allow = deck_sources(args)
    return load_deck(*sources, allow=allow).with_meta(dict(getattr(args, "meta", ())))


def deck_sources(args: argparse.Namespace) -> tuple[list[str | Path], list[Path]]:
    """Returns the sources of the deck for `load_deck`, and the folders that may be read.

    On a command line, a bare word that is no pack's name is a path, and a file stands for its
    pack.
    """
    sources: list[str | Path] = [
        word if word in pack_names() else Path(word) for word in args.deck or ["standard"]
    ]
    for word in filter(namesake_of, args.deck or ()):
        folder = os.path.join(os.curdir, word)
        kind = "bundled" if word in bundled_packs() else "installed"
        print(f"note: `{word}` is the {kind} pack; for yours, write `{folder}`", file=sys.stderr)
    note_spreadsheets(path for path in sources if isinstance(path, Path))
    around = [
        pack_around(path) for path in sources if isinstance(path, Path) and archives.exists(path)
    ]
    return sources, [*readable_folders(args), *filter(None, around)]


def note_spreadsheets(paths: Iterable[Path]) -> None:
    """Prints a note for each spreadsheet among the paths, since a pack does not read those.

    It is no warning, so that `--strict` passes a pack that keeps the list it was imported from.
    """
    for path in dict.fromkeys(paths):
        if path.suffix.lower() in SPREADSHEETS and os.path.isfile(path):
            pack = pack_around(path)
            command = f"fluxx import {shell_word(str(path))} {shell_word(str(pack or 'DIR'))}"
            note = (
                f"note: a pack does not read `{path}`; to bring in its cards or changes: {command}"
            )
            print(printable(note), file=sys.stderr)


def shell_word(path: str) -> str:
    """Returns the path quoted for the user's shell, so that it is never taken for a flag."""
    path = os.path.join(os.curdir, path) if path.startswith("-") else path
    if sys.platform != "win32":
        return shlex.quote(path)
    # cmd.exe and PowerShell both know double quotes, which no file's name holds there.
    return path if re.fullmatch(r"[\w.:/\\-]+", path) else f'"{path}"'


def folder_word(folder: Path) -> str:
    """Returns a folder as a shell word that cannot be taken for a bundled pack's name."""
    return shell_word(os.path.join(os.curdir, folder) if len(folder.parts) == 1 else str(folder))
