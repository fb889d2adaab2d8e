"""Where the bundled packs and the schemas lie."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries both folders inside the package; an editable install reads the checkout's own.
_ROOT = _PACKAGE if (_PACKAGE / "carddefs").is_dir() else _PACKAGE.parents[1]

CARDDEFS = _ROOT / "carddefs"
SCHEMAS = _ROOT / "schema"
