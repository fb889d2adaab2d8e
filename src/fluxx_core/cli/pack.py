"""`fluxx pack`: a pack as one zip file, to send to others."""

import argparse
import sys
from pathlib import Path

from fluxx_core.cli.arguments import add_allow, readable_folders
from fluxx_core.design.packing import is_unchanged_archive, pack_folder
from fluxx_core.errors import FluxxError, printable
from fluxx_core.files import Output
from fluxx_core.wording import counted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the pack's folder")
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="FILE",
        help="a .zip file (default: the pack's id with .zip)",
    )
    parser.add_argument("--force", action="store_true", help="write over any file of that name")
    add_allow(parser)


def run(args: argparse.Namespace) -> int:
    if args.output and args.output.suffix.lower() != ".zip":
        raise FluxxError(f"`{args.output}` must end in .zip")
    packed = pack_folder(args.folder, readable_folders(args))
    path = args.output or Path(f"{packed.deck.id}.zip")
    Output(path, is_unchanged_archive, args.force).write(packed.data)
    for name in packed.needs:
        note = f"note: whoever uses it must have the pack `{name}` installed"
        print(printable(note), file=sys.stderr)
    cards, files = counted(len(packed.deck.cards), "card"), counted(packed.files, "file")
    print(printable(f"Wrote {path}: {files}, for a deck of {cards}."))
    return 0
