"""`fluxx import`: a pack from a spreadsheet, or from a card list of another shape."""

import argparse
import sys
from pathlib import Path

from fluxx_core.cli.arguments import add_allow, folder_word, readable_folders
from fluxx_core.cli.diagnostics import print_diagnostics
from fluxx_core.errors import PackError, printable
from fluxx_core.language.definition import SCRIPT_KEYS
from fluxx_core.packs import Deck
from fluxx_core.packs.files import bundled_packs
from fluxx_core.sheets.contents import StoredPack, Values, cards_in, has_placeholder
from fluxx_core.sheets.importing import Options, import_list
from fluxx_core.sheets.model import TABLE_TYPES, Messages, SheetError
from fluxx_core.wording import counted, listed

# The script that a card of each type most likely needs.
_USUAL_KEYS = {"action": "effect", "surprise": "reactions", "rule": "passive", "meta": "passive"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a CSV, TSV, xlsx, ods, JSON or YAML list of cards"
    )
    parser.add_argument("folder", type=Path, metavar="DIR", help="the pack to make, or to update")
    includes = parser.add_mutually_exclusive_group()
    includes.add_argument(
        "--include",
        action="append",
        choices=bundled_packs(),
        metavar="PACK",
        help="shuffle a new pack in with this bundled one (can be repeated)",
    )
    includes.add_argument(
        "--alone", action="store_true", help="give a new pack only Basic Rules, however small it is"
    )
    parser.add_argument(
        "--prefer",
        choices=("sheet", "pack"),
        help="which wins where both have changed (default: stop and name the values)",
    )
    parser.add_argument(
        "--prune", action="store_true", help="delete the cards that the file no longer has"
    )
    parser.add_argument("--encoding", help="of a text file, such as cp1252 (default: Unicode)")
    parser.add_argument(
        "--separator",
        type=_separator,
        metavar="CHARACTER",
        help="what stands between cells, or `tab` (default: the file's)",
    )
    add_allow(parser)


def _separator(text: str) -> str:
    if text in ("tab", "\\t"):
        return "\t"
    if len(text) != 1 or text in '"\r\n':
        raise argparse.ArgumentTypeError(f"`{text}` is not one character that can part cells")
    return text


def run(args: argparse.Namespace) -> int:
    include = [] if args.alone else args.include
    options = Options(
        args.encoding, args.separator, include, args.prefer, args.prune, readable_folders(args)
    )
    messages = Messages()
    try:
        before, pack, deck = import_list(args.file, args.folder, options, messages)
    except PackError as error:
        print_diagnostics(error.diagnostics, sys.stderr)
        print("Nothing was imported: mend the pack first.", file=sys.stderr)
        return 1
    except SheetError as error:
        _print_messages("note", args.file, messages.notes)
        _print_messages("error", args.file, error.problems)
        print("Nothing was imported.", file=sys.stderr)
        return 1
    _print_messages("note", args.file, messages.notes)
    summary = _summary(before, pack.values(), deck, args.folder)
    for line in (*summary, *_next_steps(pack, deck, args.folder)):
        print(printable(line))
    return 0


def _print_messages(kind: str, file: Path, messages: list[str]) -> None:
    for message in messages:
        print(printable(f"{kind}: {file.name or file}: {message}"), file=sys.stderr)


def _summary(before: Values, after: Values, deck: Deck, folder: Path) -> list[str]:
    old, new = cards_in(before), cards_in(after)
    size = counted(len(new), "card")
    if len(deck.cards) > len(new):
        size += f" and {len(deck.cards) - len(new):,} included"
    if before == after:
        return [f"{folder} is up to date: it has {size}."]
    groups = {
        "Added": [id for id in new if old and id not in old],
        "Updated": [id for id in new if old.get(id, new[id]) != new[id]],
        "Deleted": [id for id in old if id not in new],
    }
    changes = [f"{verb} {listed(ids)}." for verb, ids in groups.items() if ids]
    return [f"Wrote {folder}: it has {size}.", *changes]


def _next_steps(pack: StoredPack, deck: Deck, folder: Path) -> list[str]:
    """Returns the lines that name the cards still without a script, and the commands to try."""
    lacking, flavoured = [], []
    for document in (it for it in pack.documents if it.address[0] == "cards"):
        card, place = document.data, document.node.place
        is_plain = not card.keys() & {*SCRIPT_KEYS}
        usual = _USUAL_KEYS.get(card["type"]) if is_plain else None
        key = "condition" if has_placeholder(card) else usual
        if key:
            lacking.append(f"  {place}: {card['id']} ({card['name']}) has no `{key}`")
        elif is_plain and card["type"] in TABLE_TYPES and "text" in card:
            flavoured.append(card["id"])
    lines = [f"Still without a script ({len(lacking):,}):", *lacking] if lacking else []
    if ids := listed(flavoured):
        lines.append(f"Without a script, which is fine if the text is only flavour: {ids}.")
    where = folder_word(folder)
    if deck.warnings:
        lines.append(f"`fluxx validate {where}` has {counted(len(deck.warnings), 'warning')}.")
    return [*lines, f"To see the cards: fluxx print {where}"]
