"""`fluxx serve`: a table in the browser."""

import argparse
import math
import pickle
import shlex
import shutil
import subprocess
import sys
from contextlib import suppress
from datetime import datetime
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from rich.cells import cell_len, set_cell_size

from fluxx_core.cli.arguments import add_deck, deck_sources, shell_word, whole_number
from fluxx_core.cli.bots import bot_from
from fluxx_core.errors import FluxxError, MissingExtra, printable
from fluxx_core.packs import Deck
from fluxx_core.packs.archives import is_archive
from fluxx_core.packs.deck import contents_of
from fluxx_core.packs.files import MANIFESTS
from fluxx_core.wording import counted

_LIBRARIES = ("msgspec", "segno", "starlette", "uvicorn", "websockets")  # of the extra `web`


def configure(parser: argparse.ArgumentParser) -> None:
    add_deck(parser)
    parser.add_argument(
        "--design",
        action="store_true",
        help="follow the deck's files as you save them, and give you a designer's tools",
    )
    parser.add_argument(
        "--bots",
        default="",
        help="more bots to offer, with commas: module:Class or mcts:BUDGET, or LABEL= and either",
    )
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address to listen on; 0.0.0.0 lets your network in (default: this machine only)",
    )
    parser.add_argument(
        "--port", type=whole_number(0, 65_535), default=8000, help="0 is any (default: 8000)"
    )
    parser.add_argument(
        "--url", type=_url, help="the address that visitors use, if it is a proxy's or has a name"
    )
    parser.add_argument(
        "--data",
        type=Path,
        default=Path(".fluxx-tables"),
        metavar="DIR",
        help="where the tables are kept (default: .fluxx-tables)",
    )
    parser.add_argument(
        "--pace",
        type=_seconds,
        default=1.2,
        metavar="SECONDS",
        help="how long a bot pauses (default: 1.2)",
    )
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--list-tables", action="store_true", help="list the stored tables, and do not serve"
    )
    instead.add_argument(
        "--delete-tables",
        nargs="+",
        metavar="TABLE",
        help="delete stored tables by link, or all of a status such as finished, and do not serve",
    )


def run(args: argparse.Namespace) -> int:
    if not all(map(find_spec, _LIBRARIES)):
        raise MissingExtra.named("web", "the browser table")
    from fluxx_core.web.catalogue import DeckCatalogue
    from fluxx_core.web.inventory import delete_tables
    from fluxx_core.web.server import ServerConfig, serve

    if args.list_tables:
        _list_tables(args.data)
        return 0
    if args.delete_tables:
        print(f"Deleted {counted(delete_tables(args.data, args.delete_tables), 'table')}.")
        return 0
    catalogue = DeckCatalogue(*deck_sources(args)) if args.deck else DeckCatalogue()
    files_of = _files_of if args.deck else None
    address, bots = (args.host, args.port, args.url), _pickled_bots(args.bots)
    config = ServerConfig(
        *address, args.data, args.pace, args.design, files_of, bots, _opening_command()
    )
    serve(catalogue, config, partial(_announce, args.data))
    return 0


def _list_tables(folder: Path) -> None:
    from fluxx_core.web.inventory import list_tables

    tables = list_tables(folder)
    rows = [("Link", "Status", "Last used", "Deck", "Players")] if tables else []
    for it in tables:
        used = f"{datetime.fromtimestamp(it.used):%Y-%m-%d %H:%M}"
        rows.append((f"/t/{it.id}", it.status, used, it.deck, ", ".join(it.players)))
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for line in cells:
        print("  ".join(map(set_cell_size, line, widths)).rstrip())
    print(printable(f"{counted(len(tables), 'table')} in {folder}"))


def _pickled_bots(items: str) -> dict[str, bytes]:
    """Returns each bot's maker by label, pickled for the process in which it will run."""
    found: dict[str, bytes] = {}
    for label, maker in map(bot_from, items.split(",") if items else ()):
        if label in found:
            raise FluxxError(f"two bots are called `{label}`; give one a label, as in `LABEL=BOT`")
        try:
            found[label] = pickle.dumps(maker)
        except Exception as error:
            rule = "make it a class or a function at the top of its module"
            raise FluxxError(f"the bot `{label}` cannot be pickled ({error}); {rule}") from None
    return found


def _files_of(deck: Deck) -> set[Path]:
    """Returns what the deck was read from: its packs' folders, its files and their archives."""
    files = contents_of(deck).files
    names = {node.place.file for node in files.nodes.values()}
    pictures = [*files.pictures.art.values(), *files.pictures.backs.values(), files.pictures.back]
    paths = {*files.paths, *map(Path, names), *(each.path for each in pictures if each)}
    paths |= {Path(name).parent for name in names if Path(name).name.lower() in MANIFESTS}
    return {next(filter(is_archive, path.parents), path) for path in paths}


def _opening_command() -> str:
    """Returns the command as it was typed, but letting the network in."""
    program, *words = sys.argv
    if Path(program).stem != "fluxx":
        start = f"{shell_word(sys.executable)} -m fluxx_core"
    else:
        start = "fluxx" if shutil.which("fluxx") == program else shell_word(program)
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return f"{start} {join([*words, '--host', '0.0.0.0'])}"


def _announce(folder: Path, addresses: tuple[str, str | None, str | None, str | None]) -> None:
    address, for_others, design_key, opening_command = addresses
    print(printable(f"The table is at {address}/"))
    if for_others and for_others != address:
        print(printable(f"On your network, it is at {for_others}/"))
    if for_others and sys.stdout.isatty():
        import segno

        with suppress(UnicodeEncodeError):
            segno.make_qr(f"{for_others}/").terminal(sys.stdout, compact=True, border=2)
    if opening_command:
        print(printable(f"To let phones on your network in, run this instead: {opening_command}"))
    if design_key:
        print(printable(f"Your design tools, not to be shared: {address}/#design={design_key}"))
    print(printable(f"Ctrl-C stops it. Tables are kept in {folder.resolve()}"), flush=True)


def _url(text: str) -> str:
    try:
        parts = urlsplit(text)
        is_plain = parts.hostname and parts.port != 0 and "@" not in parts.netloc
    except ValueError:
        is_plain = False
    if not (is_plain and parts.scheme in ("http", "https") and parts.path in ("", "/")):
        raise argparse.ArgumentTypeError(f"`{text}` is not like https://cards.example.org")
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= 60:
        raise argparse.ArgumentTypeError(f"`{text}` is not a number from 0 to 60")
    return seconds
