"""From a list's cards to the values that they give a pack."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from fluxx_core.language.card_names import is_name
from fluxx_core.language.names import NO_ID_OR_TAG
from fluxx_core.packs.files import bundled_packs
from fluxx_core.packs.model import Pack
from fluxx_core.sheets.bundled import Includes, bundled, find_originals, inherited_values, rewritten
from fluxx_core.sheets.cards import CardReader, ListedCard
from fluxx_core.sheets.contents import Address, Data, Values, has_placeholder, keys_of
from fluxx_core.sheets.ids import TargetPack, give_ids
from fluxx_core.sheets.model import (
    CARD_KEYS,
    DECLARATION_KEYS,
    PICTURE_KEYS,
    TABLE_TYPES,
    Place,
    Row,
)
from fluxx_core.sheets.needs import Needs, are_the_same_needs, is_counted_by_its_condition
from fluxx_core.sheets.vocabulary import slug, type_of
from fluxx_core.wording import quoted


@dataclass
class Draft:
    """The values that a list gives a pack, before they are merged with the pack's own.

    None stands for an empty cell; a key without a column has no value.
    """

    reader: CardReader
    target: TargetPack
    values: Values = field(default_factory=dict)
    places: dict[Address, Place] = field(default_factory=dict)
    # The values that no cell gives, and which never override the pack's own. Each has the bundled
    # pack that it comes from, if any.
    defaults: dict[Address, str] = field(default_factory=dict)

    def add_list(self, cards: list[ListedCard], includes: Includes) -> None:
        """Adds the cards of a list that a designer wrote."""
        find_originals(cards, includes)
        needs = self._assign_ids_and_needs(cards, self._labels_to_tags(cards))
        tabled = [card for card in reversed(cards) if card.row.type in TABLE_TYPES]
        new_ids = {card.original["id"]: card.id for card in tabled if "id" in card.original}
        for card in cards:
            self._put_card(card, inherited_values(card, new_ids, needs.ids))
            self._put_translations(card.row, ("cards", card.id))
            self._inherit_translations(card)
        basics = [it.row for it in cards if it.row.type == "basic" and not it.values.get("passive")]
        for row in basics[1:]:
            self.reader.log.refuse(row.place, f"{basics[0].place} has the Basic Rules already")

    def add_export(self, cards: list[ListedCard], rows: list[Row], written: list[Any]) -> None:
        """Adds an exported deck, which may have been edited. `written` is the pack's `include`."""
        log, pack = self.reader.log, self.target.contents.pack
        head, *others = [row for row in rows if row.type == "pack"]
        for row in others:
            log.refuse(row.place, f"{head.place} is the pack's row already")
        self._assign_ids_and_needs(cards, {})
        names = dict.fromkeys(self.reader.words(head, "include"), head)
        names |= {row.text("from"): row for row in rows if row.text("from")}
        for name in names.keys() - {*bundled_packs()}:
            log.refuse(names[name].place, f"no bundled pack is called {quoted(name)}")
        log.stop_if_refused()
        # The cards of the author's other packs stay there, if this pack includes those.
        is_nested = pack and any(it.key not in bundled_packs() for it in pack.included)
        parents = pack.included if pack and is_nested else [bundled(name) for name in names]
        family = [it for parent in parents for it in parent.family()] if is_nested else []
        includes: Includes = {name: set() for name in names}
        for card in cards:
            home = [bundled(card.row.text("from"))] if card.row.text("from") else []
            owners = [it for it in (parents if is_nested else home) if card.id in it.cards]
            if owners and card.id not in self.target.own and self._is_unchanged(card, owners[0]):
                includes.get(card.row.text("from"), set()).add(card.id)
                self._put_translations(card.row, ("cards", card.id), home or parents)
            else:
                self._put_card(card, {})
                self._put_translations(card.row, ("cards", card.id))
        if not is_nested:
            self._put(("pack", "include"), rewritten(written, includes), head.place_of("include"))
        self._put_pack(head, family)
        for row in rows:
            if row.type == "routine":
                self._put_routine(row, family)
            elif row.type in ("word", "question"):
                under = (f"{row.type}s", self.reader.text(row, "name") or "")
                self._put_translations(row, under, parents)

    def _labels_to_tags(self, cards: list[ListedCard]) -> dict[str, str]:
        """Turns labels into tags, which may be neither a card's id nor a word of the language."""
        taken = {*self.target.own, *self.target.included, *NO_ID_OR_TAG}
        taken |= {id for card in cards for id in (card.row.text("id"), card.original.get("id", ""))}
        tags: dict[str, str] = {}
        for card in (card for card in cards if card.values.get("tags")):
            labels = [label for label in card.values["tags"] if type_of(label) != card.row.type]
            for label in (label for label in labels if label not in tags):
                tags[label] = tag = slug(label)
                if tag in taken or not is_name(tag):
                    tags[label] = tag = f"tag_{tag}".strip("_")
                    self.reader.log.note(card.row.place, f"the tag {quoted(label)} is `{tag}`")
                if not label.isascii():
                    self.values["locales", "en", "words", tag] = label
            card.values["tags"] = list(dict.fromkeys(tags[label] for label in labels)) or None
        return tags

    def _assign_ids_and_needs(self, cards: list[ListedCard], labels: dict[str, str]) -> Needs:
        """Gives the cards their ids, and the goals their needs."""
        others = self.target.own | self.target.included
        every = [*others.values(), *(it for card in cards for it in (card.values, card.original))]
        tags = {tag: tag for card in every for tag in card.get("tags") or ()}
        give_ids(cards, self.target, tags, self.reader.log)
        needs = Needs(cards, others, labels | tags)
        for card in cards:
            needs.fill_in(card, self.reader)
        return needs

    def _put(self, address: Address, value: Any, place: Place) -> None:
        self.values[address], self.places[address] = (
            value if value is False else value or None,
            place,
        )

    def _put_card(self, card: ListedCard, inherited: Data) -> None:
        # Rows can give these without their columns, and so can take them back.
        earlier = self.target.imported.get(card.id, {})
        was_counted = is_counted_by_its_condition(earlier)
        implied = ("copies", "needs", "condition") if was_counted else ("copies", "needs")
        defaults = {key: None for key in implied if key not in card.values} | inherited
        values = card.values | defaults | {"id": card.id}
        values |= {"condition": None} if has_placeholder(values) else {}
        for known in (earlier, self.target.own.get(card.id, {})):  # another spelling is no change
            if are_the_same_needs(known.get("needs"), values.get("needs")):
                values["needs"] = known["needs"]
        for key in filter(values.__contains__, CARD_KEYS):
            self._put(("cards", card.id, key), values[key], card.row.place_of(key))
        for key in defaults:
            self.defaults["cards", card.id, key] = card.original.get("from", "")

    def _put_translations(self, row: Row, under: Address, parents: Sequence[Pack] = ()) -> None:
        """Adds a row's columns such as `name (cs)`, except for texts that `parents` give already.

        `under` says what is translated: a card, the pack's name, a word or a question.
        """
        for column in row.cells:
            key, _, language = column.rstrip(")").partition(" (")
            if language and (under[0] == "cards" or key == "name"):
                steps = (language, *under, key) if under[0] == "cards" else (language, *under)
                given = [_translation(parent, steps) for parent in reversed(parents)]
                text = self.reader.text(row, column)
                is_given = text == next(filter(None, given), None)
                self._put(("locales", *steps), None if is_given else text, row.place_of(column))

    def _inherit_translations(self, card: ListedCard) -> None:
        """A name or text that is still the bundled card's keeps its translations."""
        home = card.original.get("from")
        for language, translation in bundled(home).translations.items() if home else ():
            for key, text in translation["cards"].get(card.original["id"], {}).items():
                address = ("locales", language, "cards", card.id, key)
                is_same = self.values.get(("cards", card.id, key)) == card.original.get(key)
                if not self.values.get(address):
                    self.values[address], self.defaults[address] = text if is_same else None, ""

    def _is_unchanged(self, card: ListedCard, owner: Pack) -> bool:
        """Whether an exported row is still the included card that it was."""
        node = owner.cards[card.id].node
        theirs, keys = (
            keys_of(owner.cards[card.id].card, node),
            card.values.keys() - {*PICTURE_KEYS},
        )
        differs = any((theirs.get(key) or None) != (card.values[key] or None) for key in keys)
        if card.id in self.target.included and card.id not in self.target.replaceable:
            if differs and node:
                hint = f"change it at {node.place}, or import into a new folder"
                self.reader.log.refuse(card.row.place, f"`{card.id}` is an included card; {hint}")
        elif differs or any(map(card.values.get, PICTURE_KEYS)):
            self.reader.log.note(card.row.place, f"`{card.id}` differs, so is now the pack's own")
            return False
        return True

    def _put_pack(self, row: Row, family: list[Pack]) -> None:
        """Adds the pack's row, without what the `family` of included packs declares already."""
        reader = self.reader
        events = {name for pack in family for name in pack.namespace.get("events", ())}
        values: Data = {
            "name": reader.text(row, "name"),
            "text": reader.text(row, "text"),
            "events": [name for name in reader.words(row, "events") if name not in events],
            "allow": reader.words(row, "allow"),
        }
        for key in DECLARATION_KEYS:
            known = {
                name for pack in family for name in dict[str, Any](pack.namespace).get(key, ())
            }
            declared = reader.structure(row, key, "pack.json#") or {}
            values[key] = {name: entry for name, entry in declared.items() if name not in known}
        values = {key: value for key, value in values.items() if key in row.cells}
        for key, value in (values | reader.picture_digests(row)).items():
            self._put(("pack", "description" if key == "text" else key), value, row.place_of(key))
        self._put(("pack", "id"), row.text("id") or "my_pack", row.place_of("id"))
        self._put_translations(row, ("name",))

    def _put_routine(self, row: Row, family: list[Pack]) -> None:
        name, takes = row.text("id"), self.reader.words(row, "takes")
        routine = ({"takes": takes} if takes else {}) | {"do": self.reader.text(row, "effect")}
        if not is_name(name) or not routine["do"] or ("pack", "routines", name) in self.values:
            self.reader.log.refuse(row.place, "a routine needs an `id` of its own, and an `effect`")
        elif not any(pack.namespace["routines"].get(name) == routine for pack in family):
            self._put(("pack", "routines", name), routine, row.place_of("effect"))


def _translation(pack: Pack, steps: Address) -> object:
    found: Any = pack.translations
    for step in steps:
        found = found and found.get(step)
    return found
