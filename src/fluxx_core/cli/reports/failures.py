"""Telling of games that failed."""

from typing import Any

from rich.console import Console
from rich.text import Text

from fluxx_core.cli.colours import plain
from fluxx_core.errors import printable

Failure = dict[str, Any]


def failure_line(failure: Failure, version: str = "") -> str:
    game = f"Game {failure['game']} {version} with seed {failure['seed']}"
    return f"{' '.join(game.split())} failed: {failure['error']}"


def print_failures(lines: list[str], failures: list[Failure], console: Console) -> None:
    """With the first traceback."""
    for line in lines:
        console.print(plain(line, "red"))
    for line in next((it["traceback"] for it in failures if it["traceback"]), "").splitlines():
        console.print(Text(printable(line), "dim"), soft_wrap=True)
