"""An id for each card: the one that its row gives, the one that it had, or one from its name."""

import itertools
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from fluxx_core.language.card_names import is_name
from fluxx_core.language.definition import SCRIPT_KEYS
from fluxx_core.language.names import NO_ID_OR_TAG
from fluxx_core.sheets.cards import ListedCard
from fluxx_core.sheets.contents import Data, StoredPack
from fluxx_core.sheets.model import TABLE_TYPES, Messages
from fluxx_core.sheets.vocabulary import folded, loose_name, slug
from fluxx_core.wording import quoted


@dataclass
class TargetPack:
    """The pack that a list goes into. Each mapping has cards by id."""

    contents: StoredPack
    own: dict[str, Data]  # written in the pack's own files
    imported: dict[str, Data]  # as the lists last had them
    from_this_list: Collection[str]  # the ids that a file of this name brought before
    included: dict[str, Data]  # from the packs that it includes
    replaceable: Collection[str]  # the included cards that come straight from a bundled pack

    def script_of(self, id: str) -> str:
        """Returns the file and line of an own card if it has a script, and else an empty text."""
        has_script = any(map(self.own.get(id, {}).get, SCRIPT_KEYS))
        return self.contents.location(id) if has_script else ""


def give_ids(
    cards: list[ListedCard], target: TargetPack, tags: Collection[str], log: Messages
) -> None:
    """Sets each card's `id`. One that is made from a name avoids the `tags` and other cards."""
    _take_written_ids(cards, target, log)
    _take_earlier_ids(cards, target, log)
    taken = {*target.own, *target.imported, *tags, *(card.id for card in cards)}
    for card in cards:
        id = card.original.get("id")
        is_free = id not in taken and (id in target.replaceable or id not in target.included)
        if id and is_free and not card.id:
            card.id = id
            taken.add(id)
    taken.update(target.included)
    spellings: dict[tuple[str, str], Iterator[str]] = {}  # each goes on where it left off
    # Goals name Keepers, so those get the plain ids.
    others = [card for card in cards if not card.id]
    for card in sorted(others, key=lambda card: card.row.type not in TABLE_TYPES):
        name, type = card.values["name"], card.values["type"]
        wanted = _valid_id(slug(name).removeprefix("the_"))
        ids = spellings.setdefault((wanted, type), _candidate_ids(wanted, type))
        card.id = next(id for id in ids if id not in taken)
        taken.add(card.id)
        if card.id != wanted:
            log.note(card.row.place, f"`{wanted}` is taken, so {quoted(name)} is `{card.id}`")


def _valid_id(name: str) -> str:
    if name in NO_ID_OR_TAG:
        return f"the_{name}"
    return name if is_name(name) else f"card_{name}".strip("_")


def _candidate_ids(id: str, type: str) -> Iterator[str]:
    yield from (id, f"{id}_{type}")
    yield from (f"{id}_{type}_{number}" for number in itertools.count(2))


def _name_key(card: Data) -> object:
    return card.get("type"), folded(card.get("name"))


def _take_written_ids(cards: list[ListedCard], target: TargetPack, log: Messages) -> None:
    first: dict[str, ListedCard] = {}
    names = {_name_key(card): id for id, card in target.own.items()}
    for card in cards:
        written, place = card.row.text("id"), card.row.place_of("id")
        if re.fullmatch(r"#?[\d.,]*", written):  # sorting the rows would renumber them
            continue
        card.id = _valid_id(written if is_name(written) else slug(written))
        if card.id != written.lower():
            log.note(place, f"{quoted(written)} cannot be an id, so took `{card.id}`")
        if first.setdefault(card.id, card) is not card:
            log.refuse(place, f"{first[card.id].row.place} has the id `{card.id}` already")
        is_renamed = _name_key(target.own.get(card.id, card.values)) != _name_key(card.values)
        old = is_renamed and names.get(_name_key(card.values))
        if old and (script := target.script_of(card.id)):
            log.refuse(place, f"this card was `{old}`, and would get the script at {script}")


def _take_earlier_ids(cards: list[ListedCard], target: TargetPack, log: Messages) -> None:
    """Finds the cards that the rows became before, by ever weaker likeness."""
    imported, claimed = target.imported.items(), {card.id for card in cards}
    known = sorted([*imported, *target.own.items()], key=lambda it: it[0] not in target.own)
    ours = [(id, it) for id, it in imported if id in target.from_this_list and id in target.own]
    # A text tells a renamed card only if no other card has had it.
    before = Counter(folded(it.get("text")) for _, it in imported)
    after = Counter(folded(card.values.get("text")) for card in cards)
    unique = {text for text in after if text and before[text] == after[text] == 1}
    unique -= {folded(card.values.get("text")) for card in cards if "id" in card.original}

    def by_text(card: Data) -> object:
        return folded(card.get("text")) in unique and (card.get("type"), folded(card["text"]))

    likenesses: list[tuple[str, list[tuple[str, Data]], Callable[[Data], object]]] = [
        ("", known, lambda it: (_name_key(it), folded(it.get("text")))),
        ("", known, _name_key),
        ("", ours, lambda it: (it.get("type"), loose_name(str(it.get("name"))))),
        ("type", ours, lambda it: folded(it.get("name"))),  # with the key that has changed
        ("name", ours, by_text),
    ]
    for changed, earlier, likeness in likenesses:
        alike: dict[object, list[str]] = {}
        for id, values in earlier:
            alike.setdefault(likeness(values), []).append(id)
        for card in cards:
            if not card.id and (mark := likeness(card.values)):
                card.id = next((id for id in alike.get(mark, ()) if id not in claimed), "")
                claimed.add(card.id)
                if card.id and changed:
                    _tell_of_change(card, changed, target.script_of(card.id), log)


def _tell_of_change(card: ListedCard, key: str, script: str, log: Messages) -> None:
    """Notes a card's new name or type, or refuses it if its script may be another card's.

    An Action is what its text says, but another Keeper may well have the same text.
    """
    what, place = f"{quoted(card.values[key])} for the new {key} of `{card.id}`", card.row.place
    if not script:
        log.note(place, f"took {what}")
    elif key == "name" and card.row.type not in TABLE_TYPES:
        log.note(place, f"took {what}, which keeps its script at {script}")
    else:
        hint = f"if it is that card, change its `{key}` there too; if not, delete that card"
        log.refuse(place, f"cannot just take {what}, which has a script at {script}; {hint}")
