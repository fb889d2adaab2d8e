"""Making sense of what a person types."""

import unicodedata
from collections.abc import Iterable, Mapping


def matches(typed: str, names: Mapping[str, Iterable[str]]) -> list[str]:
    """The keys with a name that is what was typed, or else starts with it, or else holds it."""
    wanted = _folded(typed)
    for fits in (str.__eq__, str.startswith, str.__contains__):
        found = [
            key for key, own in names.items() if any(fits(_folded(name), wanted) for name in own)
        ]
        if found and wanted:
            return found
    return []


def _folded(text: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", text.casefold()) if letter.isalnum()
    )
