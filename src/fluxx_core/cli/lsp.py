"""`fluxx lsp`: the language server that an editor starts."""

import argparse
import signal
from importlib.util import find_spec

from fluxx_core.cli.arguments import add_allow, readable_folders
from fluxx_core.errors import MissingExtra


def configure(parser: argparse.ArgumentParser) -> None:
    add_allow(parser)


def run(args: argparse.Namespace) -> int:
    if not find_spec("pygls"):
        raise MissingExtra.named("editor", "the language server")
    from fluxx_core.editing.requests import serve

    # Nothing needs saving, and a tidy end would wait for the thread that reads the next message.
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, signal.SIG_DFL)
    serve(readable_folders(args))
    return 0
