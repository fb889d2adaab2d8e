"""The release's version, and where its bundled packs and schemas lie."""

from pathlib import Path

__version__ = "2.0.0"

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries these inside the package; an editable install reads the checkout's own.
_ROOT = _PACKAGE if (_PACKAGE / "carddefs").is_dir() else _PACKAGE.parents[1]

CARDDEFS = _ROOT / "carddefs"
SCHEMAS = _ROOT / "schema"
DIAGNOSTICS_PAGE = _ROOT / "docs" / "diagnostics.md"  # `--explain` prints from it
LANGUAGE_PAGE = _ROOT / "docs" / "language.md"  # an editor shows its rows
