"""What a wheel carries ready-made: the parser's tables, and the trees of the bundled packs' lines.

tools/prepare_parser.py writes the file during the build. Without it all works, but starts slowly.
"""

import pickle
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import lark

FOLDER = Path(__file__).parent  # a pickle is code, so it must lie among the package's own
_SOURCES = ("grammar.lark", "parser.py", "errors.py", "english.py", "../words.py")


class Prepared(NamedTuple):
    """Pickles, each of which is opened only if it is needed."""

    parser: bytes  # as `Lark.save` writes it; empty if nothing was prepared
    lines: dict[tuple[str, str], bytes]  # by text and rule


def prepared_path() -> Path:
    """The file. Its name changes with all that decides a tree, so no stale one is found."""
    digest = sha256(lark.__version__.encode())
    for name in _SOURCES:
        digest.update((FOLDER / name).read_bytes())
    return FOLDER / f"prepared-{digest.hexdigest()[:16]}.pickle"


@cache
def prepared() -> Prepared:
    try:
        return Prepared(*pickle.loads(prepared_path().read_bytes()))
    except FileNotFoundError:
        return Prepared(b"", {})
