"""The cache of records that all views of a deck in one language share."""

import weakref
from collections.abc import Callable
from typing import Any, Final, cast

from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.deck import Memory
from fluxx_core.engine.rules.memory import first_value
from fluxx_core.packs import Deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.text import Language, Message
from fluxx_core.views.fixed import Fixed
from fluxx_core.views.records import CardView, ClauseView, NeedView, TextView, ValueView
from fluxx_core.views.values import Knows, plain_value, things_in

# Makes a named tuple from all its fields, much more quickly than the class does.
NEW_RECORD: Final[Any] = tuple.__new__
_MOST_LANGUAGES: Final = 32  # a client may think up any number of regions
_MOST_LABELS: Final = 50_000  # and a card any number of numbers
_MOST_MARKED: Final = 50_000  # records with a handle


def with_handle(record: Any, handle: str | None) -> Any:
    """Returns a card's or an option's record with its last field, the handle, filled in."""
    return NEW_RECORD(type(record), (*record[:-1], handle))


class ViewCache:
    """The records and labels of one deck and language. None of them belongs to a game."""

    def __init__(self, deck: Deck, language: Language) -> None:
        self.language = language
        compiled = contents_of(deck).compiled
        # Each card's plain record, by its index.
        self.faces = [CardView(card.id, card.type) for card in compiled.instances]
        memories = compiled.memories.values()
        self.printed = [memory for memory in memories if memory.is_printed]
        self.faces_in_play = [
            CardView(card.id, card.type, numbers=self.numbers_on(card, first_value))
            for card in compiled.instances
        ]
        # Those two with a handle, by the card's index and the handle.
        self._marked: list[dict[str, CardView]] = [{} for _ in self.faces]
        self._marked_in_play: list[dict[str, CardView]] = [{} for _ in self.faces]
        self.memories = {
            of: [memory for memory in memories if memory.of == of and not memory.is_printed]
            for of in ("game", "player", "card")
        }
        self.numbers: dict[str, tuple[int, ...]] = {}  # by card: those in its name and text
        self.texts: dict[tuple[str, tuple[int, ...]], TextView] = {}  # by card and today's numbers
        self.missing_needs: dict[str, tuple[NeedView, ...]] = {}  # by goal
        self.clauses: dict[object, ClauseView] = {}  # by the clause and its result
        self._values: dict[tuple[str, type, object], ValueView] = {}
        self._labels: dict[tuple[str, str], Message] = {}
        self._prompts: dict[str, Message] = {}
        self.card_labels = {id: self.label("label.card", "card", id) for id in deck.cards}

    def numbers_on(
        self, card: CardInstance, value_of: Callable[[CardInstance, Memory], int]
    ) -> tuple[tuple[str, int], ...]:
        numbers = [(memory.name, value_of(card, memory)) for memory in self.printed]
        return tuple([each for each in numbers if each[1] or each[0] in card.compiled.numbers])

    def marked(self, card: CardInstance, view: CardView, handle: str | None) -> CardView:
        """Returns a card's record with a handle. A plain one is shared, as most lie unchanged."""
        is_plain = view is self.faces[card.index]
        if handle is None or not (is_plain or view is self.faces_in_play[card.index]):
            return cast(CardView, with_handle(view, handle))
        kept = (self._marked if is_plain else self._marked_in_play)[card.index]
        found = kept.get(handle)
        if found is None:
            if len(kept) > _MOST_MARKED // len(self.faces):
                kept.clear()
            found = kept[handle] = with_handle(view, handle)
        return found

    def value(self, name: str, value: Any, knows: Knows) -> ValueView:
        """Returns a value's record. That of a number, truth or word is shared by all viewers."""
        key = (name, type(value), value) if isinstance(value, (int, str)) else None
        view = self._values.get(key) if key else None
        if view is None:
            args = Fixed({"name": name} | things_in(value, knows))
            view = ValueView(
                name, plain_value(value, knows), Message("label.value", args, self.language)
            )
            if key and len(self._values) < _MOST_LABELS:
                self._values[key] = view
        return view

    def prompt(self, key: str, args: dict[str, Any]) -> Message:
        """Returns a prompt or a label. One without arguments is shared."""
        if args:
            return Message(key, args, self.language)
        if key not in self._prompts:
            self._prompts[key] = Message(key, Fixed(), self.language)
        return self._prompts[key]

    def label(self, key: str, name: str, value: str) -> Message:
        """Returns a label whose only argument is `name`."""
        label = self._labels.get((key, value))
        if label is None:
            label = Message(key, Fixed({name: value}), self.language)
            if len(self._labels) < _MOST_LABELS:
                self._labels[key, value] = label
        return label


# By the deck's `id()`, then by language. A cache must not refer to its deck, or neither is freed.
_caches: Final[dict[int, dict[str, ViewCache]]] = {}


def view_cache_of(deck: Deck, code: Any) -> ViewCache:
    """Returns the deck's cache for that language, which lives as long as the deck."""
    caches = _caches.get(id(deck))
    if caches is None:
        caches = _caches[id(deck)] = {}
        weakref.finalize(deck, _caches.pop, id(deck), None)
    is_plain = type(code) is str
    cache = caches.get(code) if is_plain else None
    if cache is None:
        cache = ViewCache(deck, Language(deck, code))
        if is_plain and len(caches) < _MOST_LANGUAGES:
            caches[code] = cache
    return cache
