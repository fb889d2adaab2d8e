"""A list that only grows, so that a copy can share its past at no cost."""

from typing import Any, Final

# Freeing a chain of pages takes room on the C stack for each, and Python 3.13 hardly limits that.
_LONGEST_CHAIN: Final = 64


class Page:
    """The first items of a list that its journal may still be adding to."""

    def __init__(self, items: list[Any], length: int, older: "Page | None") -> None:
        self.items: Final = items
        self.length: Final = length
        self.older: Final = older
        self.chain: Final[int] = 1 if older is None else older.chain + 1


class Journal:
    def __init__(self, past: Page | None = None) -> None:
        self._past = past
        self.items: Final[list[Any]] = []  # its own, which are only ever appended to

    def copy(self) -> "Journal":
        if self._past is not None and self._past.chain >= _LONGEST_CHAIN:
            self._past = _shortened(self._past)
        return Journal(self._all() if self.items else self._past)

    def latest(self, most: int | None = None) -> list[Any]:
        """That many of the newest items, or all, oldest first."""
        parts: list[list[Any]] = []
        page: Page | None = self._all()
        found = 0
        while page is not None and (most is None or found < most):
            start = 0 if most is None else max(0, page.length - (most - found))
            parts.append(page.items[start : page.length])
            found += page.length - start
            page = page.older
        items: list[Any] = []
        while parts:
            items.extend(parts.pop())
        return items

    def _all(self) -> Page:
        return Page(self.items, len(self.items), self._past)


def _shortened(newest: Page) -> Page:
    """With half of its pages as one. Older ones join if they are no larger, so few are copied."""
    older: Page | None = newest
    count = 0
    while older is not None and (older.chain > _LONGEST_CHAIN // 2 or older.length <= count):
        count += older.length
        older = older.older
    return Page(Journal(newest).latest(count), count, older)
