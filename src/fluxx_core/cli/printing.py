"""`fluxx print`: a deck as sheets to cut, as images, or for Tabletop Simulator."""

import argparse
import re
import sys
from collections.abc import Callable
from pathlib import Path

from fluxx_core.cli.arguments import add_allow, add_deck_positional, deck_from, whole_number
from fluxx_core.cli.diagnostics import print_diagnostics
from fluxx_core.cli.outputs import add_force, summary_stream
from fluxx_core.cli.print_formats import WRITERS
from fluxx_core.errors import FluxxError, printable
from fluxx_core.files import Output
from fluxx_core.packs import Deck
from fluxx_core.packs.deck import contents_of, ids_named
from fluxx_core.printing.print_deck import (
    PrintDeck,
    notes_on,
)
from fluxx_core.printing.sheets import PAPERS
from fluxx_core.text import Language

_MOST_BLEED = 6  # millimetres, as is the next
_MOST_OFFSET = 5
_DEFAULT_PATHS = {"html": "cards.html", "pdf": "cards.pdf", "png": "cards-png", "tts": "cards-tts"}


def configure(parser: argparse.ArgumentParser) -> None:
    add_deck_positional(parser)
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="PATH",
        help="the .html or .pdf file, or the folder of images, to write (default: cards.html)",
    )
    parser.add_argument(
        "--format",
        type=str.lower,
        choices=_DEFAULT_PATHS,
        help="png: an image of each card; tts: a Tabletop Simulator deck (default: as PATH ends)",
    )
    parser.add_argument(
        "--only",
        action="append",
        metavar="CARDS",
        help="print only these ids, tags or types, with commas",
    )
    parser.add_argument(
        "--own", action="store_true", help="leave out the cards of the packs that it includes"
    )
    parser.add_argument("--lang", default="en", help="the language of the cards (default: en)")
    parser.add_argument(
        "--blanks", type=whole_number(0, 900), default=0, metavar="N", help="add N blank cards"
    )
    parser.add_argument(
        "--paper",
        type=str.lower,
        choices=PAPERS,
        help="the paper size (default: a4; an HTML page without bleed fits both)",
    )
    parser.add_argument(
        "--backs",
        action=argparse.BooleanOptionalAction,
        help="print the backs too (default: yes, but not in HTML)",
    )
    parser.add_argument(
        "--bleed",
        type=_millimetres(0, _MOST_BLEED),
        default=0.0,
        metavar="MM",
        help="carry the colours this far past each cut; printing services ask for about 3",
    )
    parser.add_argument(
        "--back-offset",
        type=_millimetres(-_MOST_OFFSET, _MOST_OFFSET),
        nargs=2,
        metavar=("RIGHT", "DOWN"),
        help="move the backs by these millimetres, for a printer that shifts them",
    )
    parser.add_argument(
        "--images-url",
        metavar="URL",
        type=_web_address,
        help="for tts: the web folder where you will put the images",
    )
    add_force(parser)
    add_allow(parser)


def run(args: argparse.Namespace) -> int:
    format = _format_of(args)
    path = args.output or Path(_DEFAULT_PATHS[format])
    deck = deck_from(args)
    print_diagnostics(deck.warnings, sys.stderr)
    print_deck = PrintDeck(deck, _picked(deck, args), Language(deck, args.lang), args.blanks)
    written = WRITERS[format](print_deck, path, args)
    for note in notes_on(print_deck):
        print("note:", printable(note), file=sys.stderr)
    own = _own_ids(deck)
    if 0 < len(own) < len(deck.cards) / 2 and not (args.own or args.only):
        print("note: most of these cards are included; `--own` leaves them out", file=sys.stderr)
    print(printable(f"Wrote {path}: {written}"), file=summary_stream(Output(path)))
    return 0


def _picked(deck: Deck, args: argparse.Namespace) -> list[str]:
    """Returns the ids of the cards to print, in the deck's order."""
    ids = _own_ids(deck) if args.own else set(deck.cards)
    if args.only:
        words = ",".join(args.only).replace(",", " ").lower().split()
        ids &= {id for word in words for id in ids_named(deck.cards.values(), word)}
    if not ids and not args.blanks:
        raise FluxxError("no card is left to print: check `--only` and `--own`")
    return [id for id in deck.cards if id in ids]


def _own_ids(deck: Deck) -> set[str]:
    return {
        id
        for id, card in contents_of(deck).cards.items()
        if card["namespace"] in contents_of(deck).files.own_namespaces
    }


def _format_of(args: argparse.Namespace) -> str:
    suffix = args.output.suffix.lower() if args.output else ""
    named = {".html": "html", ".htm": "html", ".pdf": "pdf"}.get(suffix)
    format: str = args.format or named or "html"
    if named and named != format:
        raise FluxxError(f"`{args.output}` is no name for the format `{format}`")
    if not args.format and suffix in (".png", ".jpg", ".jpeg"):
        raise FluxxError(f"images go into a folder: `--format png -o {args.output.stem}`")
    unsuited = {
        "--paper": args.paper and format in ("png", "tts"),
        "--bleed": args.bleed and format == "tts",
        "--no-backs": args.backs is False and format == "tts",
        "--back-offset": args.back_offset and format in ("png", "tts"),
        "--images-url": args.images_url and format != "tts",
    }
    for flag in filter(unsuited.get, unsuited):
        raise FluxxError(f"`{flag}` does not go with the format `{format}`")
    if args.back_offset and not (args.backs or (args.backs is None and format == "pdf")):
        raise FluxxError("`--back-offset` needs `--backs`")
    return format


def _millimetres(least: int, most: int) -> Callable[[str], float]:
    def convert(text: str) -> float:
        number = re.fullmatch(r"([-+]?[0-9]?(?:[0-9]|[.,][0-9]{1,4})) ?(?:mm)?", text)
        if not number or not least <= (length := float(number[1].replace(",", "."))) <= most:
            raise argparse.ArgumentTypeError(f"`{text}` is not from {least} to {most} millimetres")
        return length

    return convert


def _web_address(text: str) -> str:
    if not re.fullmatch(r"https?://\S+", text):
        raise argparse.ArgumentTypeError(f"`{text}` is no address that starts with https://")
    return text
