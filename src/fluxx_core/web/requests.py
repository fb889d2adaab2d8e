"""Reading and checking the JSON that a browser sends, and the error for refusing it."""

import hashlib
import json
import re
from typing import Any, TypeVar

T = TypeVar("T", str, int, bool)

_SECRET = re.compile("[0-9a-f]{64}")
_SURROGATE = re.compile("[\ud800-\udfff]")


class ApiError(Exception):
    """A refused request. The page words it by its `reason`, in the visitor's language."""

    def __init__(self, reason: str, status: int = 400, **details: Any) -> None:
        super().__init__(reason)
        self.reason, self.status, self.details = reason, status, details

    def to_dict(self) -> dict[str, Any]:
        return {"type": "refused", "reason": self.reason, **self.details}


class JsonFields:
    """One JSON object, whose fields are checked as they are read."""

    def __init__(self, text: str | bytes) -> None:
        try:
            self._data = json.loads(text)
        except (ValueError, RecursionError):
            self._data = None
        if not isinstance(self._data, dict):
            raise ApiError("malformed", field="")

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        """Returns a field of exactly that type, or its default. Raises `ApiError` otherwise."""
        value = self._data.get(name, default)
        if type(value) is not kind or not _is_encodable(value):
            raise ApiError("malformed", field=name)
        return value

    def has(self, name: str) -> bool:
        return name in self._data

    def number(self, name: str, least: int, most: int, default: int | None = None) -> int:
        value = self.get(name, int, default)
        if not least <= value <= most:
            raise ApiError("out_of_range", field=name, least=least, most=most)
        return value

    def texts(self, name: str) -> list[str]:
        """Returns a field that is a list of texts."""
        return self.items(name, str)

    def items(self, name: str, *kinds: type) -> list[Any]:
        """Returns a field that is a list of values of those types."""
        values = self._data.get(name)
        if type(values) is not list or not all(
            type(it) in kinds and _is_encodable(it) for it in values
        ):
            raise ApiError("malformed", field=name)
        return values

    def token_hash(self, name: str = "secret") -> str:
        """Returns the hash of a secret token, which is all that the server keeps."""
        secret = self.get(name, str)
        if not _SECRET.fullmatch(secret):
            raise ApiError("malformed", field=name)
        return hashlib.sha256(secret.encode()).hexdigest()


def _is_encodable(value: object) -> bool:
    """Returns False for a text with a lone surrogate, which JSON can spell and UTF-8 cannot."""
    return not (isinstance(value, str) and _SURROGATE.search(value))
