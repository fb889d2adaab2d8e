"""`fluxx describe`: what each card's scripts do, in words, beside the card's own text."""

import argparse
import shutil
import textwrap

from fluxx_core.cli.arguments import add_allow, deck_from
from fluxx_core.errors import printable
from fluxx_core.packs import Deck

_WIDEST = 100


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "deck", nargs=1, metavar="DECK", help="a pack's name, folder or zip, or a card file"
    )
    parser.add_argument("cards", nargs="*", metavar="CARD", help="an id (default: every card)")
    add_allow(parser)


def run(args: argparse.Namespace) -> int:
    deck = deck_from(args)
    print("\n\n".join([_entry(deck, id) for id in args.cards or deck.cards]))
    return 0


def _entry(deck: Deck, id: str) -> str:
    does, card = deck.describe(id), deck.cards[id]
    lines = [printable(f"{card.name} ({id}, {card.subtype or card.type})")]
    width = min(_WIDEST, max(shutil.get_terminal_size().columns, 40))
    for label, text in (("says", " ".join(card.text.split())), ("does", does)):
        lines += textwrap.wrap(
            printable(text), width, initial_indent=f"  {label}: ", subsequent_indent=" " * 8
        )
    return "\n".join(lines)
