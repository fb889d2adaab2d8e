"""The `fluxx` and `fluxx-validate` commands: their arguments, and what they show on a terminal.

Start at `_COMMANDS` below. Each command is a module of this package with `configure(parser)` and
`run(args) -> int`, and only the one that is asked for is imported. play/ is the terminal game. Exit
status: 0 if all is well, 1 on findings or failures, 2 on wrong usage.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import fluxx_core
from fluxx_core.cli.signals import interruptible, status_after
from fluxx_core.errors import FluxxError, PackError, SaveError, printable

_COMMANDS = {
    "new": "start a pack of your own",
    "import": "make a pack from a spreadsheet, or update one",
    "export": "write a deck as a spreadsheet",
    "validate": "check packs, cards, scenarios and translations for mistakes",
    "lsp": "help an editor with cards, as its language server",
    "describe": "say in plain English what each card does, beside its own text",
    "test": "run scenarios and random playtests",
    "pack": "make one zip file of a pack, to send to others",
    "play": "play a game in the terminal",
    "serve": "play in a browser, with friends or bots",
    "simulate": "let bots play many games, and report on the deck's balance",
    "compare": "say what changes between two versions of a deck, or without each card",
    "print": "make print-and-play sheets, or images of the cards",
}
# A submodule named `print` would hide the built-in function from this very file.
_MODULES = {"print": "printing", "import": "importing", "export": "exporting"}
# A `FluxxError` that is also one of these is a failure. Any other is wrong usage.
_FAILURES = (OSError, ImportError, RuntimeError, SaveError)


class _ArgumentParser(argparse.ArgumentParser):
    """An argument parser whose errors spell out control characters."""

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


class _PrintVersion(argparse.Action):
    """`--version`. It loads the engine to tell the build, which `--help` need not wait for."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        build = "compiled" if fluxx_core.compiled else "plain Python"
        print(f"fluxx_core {fluxx_core.__version__} ({build})")
        parser.exit()


def main(argv: Sequence[str] | None = None) -> int:
    """Runs `fluxx`, and returns its exit status."""
    return _run_interruptibly(None, argv)


def validate_main(argv: Sequence[str] | None = None) -> int:
    """Runs `fluxx-validate`, and returns its exit status."""
    return _run_interruptibly("validate", argv)


def _run_interruptibly(command: str | None, argv: Sequence[str] | None) -> int:
    """Runs a command so that nothing a user can do ends in a traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    with interruptible(ends_the_process=argv is None):
        try:
            return _run_and_flush(command, list(sys.argv[1:] if argv is None else argv))
        except KeyboardInterrupt as interrupt:
            with suppress(OSError):  # the terminal may be gone
                print(file=sys.stderr)
            _drop_unwritable_output()
            return status_after(interrupt)


def _run_and_flush(command: str | None, words: list[str]) -> int:
    try:
        status = _run(command, words)
        print(end="", flush=True)
        return status
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            place = f"{error.filename}: " if error.filename else ""
            _print_error(place + (error.strerror or str(error)))
        _drop_unwritable_output()
        return 1


def _run(command: str | None, words: list[str]) -> int:
    try:
        if command:
            return _run_command(command, f"fluxx-{command}", words)
        command = _top_level_parser().parse_args(words[:1] or ["--help"]).command
        return _run_command(command, f"fluxx {command}", words[1:])
    except SystemExit as stop:  # argparse leaves this way, after --help or wrong usage
        return int(stop.code or 0)
    except PackError as error:
        from fluxx_core.cli.diagnostics import print_diagnostics  # slow, and seldom needed

        print_diagnostics(error.diagnostics, sys.stderr)
        return 1
    except FluxxError as error:
        _print_error(str(error))
        return 1 if isinstance(error, _FAILURES) else 2


def _run_command(command: str, program: str, words: list[str]) -> int:
    module = import_module(f"{__name__}.{_MODULES.get(command, command)}")
    summary = _COMMANDS[command]
    parser = _ArgumentParser(prog=program, description=f"{summary[0].upper()}{summary[1:]}.")
    module.configure(parser)
    status: int = module.run(parser.parse_intermixed_args(words))
    return status


def _top_level_parser() -> argparse.ArgumentParser:
    parser = _ArgumentParser(
        prog="fluxx",
        description="Write, check, play and print decks for the card game Fluxx.",
        epilog="`fluxx COMMAND --help` says more about a command.",
    )
    parser.add_argument(
        "--version", action=_PrintVersion, nargs=0, help="show the version and the build, and exit"
    )
    commands = parser.add_subparsers(
        title="commands", dest="command", metavar="COMMAND", required=True
    )
    for name, summary in _COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser


def _print_error(message: str) -> None:
    print("error:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def _drop_unwritable_output() -> None:
    """Discards output that cannot be written, or Python would report that again as it exits."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
