"""Where a report goes: the terminal, `--json` and `--html`."""

import argparse
import json
from collections.abc import Callable
from pathlib import Path

from rich.console import Console

from fluxx_core.cli.arguments import check_output
from fluxx_core.errors import FluxxError

_STDOUT = Path("-")


def add_outputs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--json",
        type=Path,
        nargs="?",
        const=_STDOUT,
        metavar="FILE",
        help="write JSON there, or print it",
    )
    parser.add_argument("--html", type=Path, metavar="FILE", help="write a page with charts")


def check_outputs(args: argparse.Namespace, *more: tuple[Path, str]) -> None:
    """`more` are other files that the command writes, each with its suffix."""
    taken = set()
    for path, suffix in ((args.json, ".json"), (args.html, ".html"), *more):
        if path and path != _STDOUT:
            check_output(path, suffix)
            if path.resolve() in taken and not path.is_char_device():
                raise FluxxError(f"`{path}` is named for two outputs; give each a file of its own")
            taken.add(path.resolve())


def deliver(
    args: argparse.Namespace,
    data: object,
    page: Callable[[], str],
    show: Callable[[Console], None],
) -> None:
    text = json.dumps(data, indent=2)
    # Files first: a reader that closes the pipe early must not cost the results.
    if args.html:
        args.html.write_text(page(), encoding="utf-8")
    if args.json == _STDOUT:
        print(text)
    else:
        if args.json:
            args.json.write_text(text + "\n", encoding="utf-8")
        show(Console(highlight=False))
