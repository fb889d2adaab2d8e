"""Parsing a goal's needs in an imported card list, such as `Milk + 2 Cookies`, into ids."""

import re
from collections import Counter
from typing import Any

from fluxx_core.language.card_names import CardNames, is_name
from fluxx_core.language.definition import each_need
from fluxx_core.sheets.bundled import bundled
from fluxx_core.sheets.cards import CardReader, ListedCard
from fluxx_core.sheets.contents import Data
from fluxx_core.sheets.model import GOALS, TABLE_TYPES
from fluxx_core.sheets.vocabulary import folded, loose_name, with_digits
from fluxx_core.wording import did_you_mean, quoted

# A test that stands for a count in a goal's needs, as it is written and as release 2 wrote it.
_COUNT_TEST = re.compile(r"you have \d+ (\w+)|count\(you\.table where it is (\w+)\) >= \d+")
_SEPARATOR = re.compile(r"([,;+&|\u3001\u30fb\uff0b\uff0c]|\s(?:and|a|und|et|y)\s)", re.IGNORECASE)
# The words and marks round a list of cards, as in `You win with ... on the table.`
_FILLER = re.compile(
    r"^(?:you )?(?:win (?:with|if you have)|needs?|requires?|have)\b:? *|[][{}]|'(?=\d)|(?<=\d)'"
    r"|(?: (?:on (?:the|your) table|in play|in front of you))?[.!]?\Z",
    re.IGNORECASE,
)
# `2 Clovers` or `2x Clover`; and `Clover x2`, `Clover (2)` or `clover: 2`.
_COUNT = re.compile(
    r"^(?:any )?([1-9]\d?) ?[x\u00d7*]? |(?: \(?x| ?\(?[\u00d7*]| ?\(|:) ?([1-9]\d?)[x\u00d7]?\)?$"
)
# Words that name no card are a rule if they have one of these, and else a misspelt name.
_CONDITION = re.compile(
    r"\d|/|\b(no|not|nobody|or|any|all|only|if|with|without|more|most|least|fewest|hand|cards"
    r"|keepers|creepers)\b|\b(\S+ +){4}"
)
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"))  # each ending, and its singular
_MOST_PARTS, _MOST_PARTS_OF_A_NAME = 40, 4
_LONGEST_TEXT = 5_000  # more than a goal can need


def is_counted_by_its_condition(goal: Data) -> bool:
    """Whether the goal's `condition` only says how many it wants of its `needs`."""
    tests = map(_COUNT_TEST.fullmatch, str(goal.get("condition")).split(" and "))
    return all(it and (it[1] or it[2]) in (goal.get("needs") or ()) for it in tests)


def are_the_same_needs(one: Any, other: Any) -> bool:
    """Whether both list the same cards, as `[gull, gull]` and `[2 gull]` do."""
    if not (isinstance(one, list) and isinstance(other, list)):
        return False
    return sorted(each_need(map(str, one))) == sorted(each_need(map(str, other)))


def _counted(ids: list[str]) -> list[str]:
    return [id if count == 1 else f"{count} {id}" for id, count in Counter(ids).items()]


class Needs:
    """An index of the cards and tags that goals can need. The first with a name gets it."""

    def __init__(
        self, cards: list[ListedCard], others: dict[str, Data], tags: dict[str, str]
    ) -> None:
        """`tags` has each tag under the words that stand for it."""
        own = [card for card in cards if card.row.type in TABLE_TYPES]
        self._cards = {card.id: card.values for card in own}
        for id in (id for id, card in others.items() if card["type"] in TABLE_TYPES):
            self._cards.setdefault(id, others[id])
        self._names = {id: card["name"] for id, card in self._cards.items()}
        pairs = [*((name, id) for id, name in self._names.items()), *tags.items()]
        pairs += [(word, word) for word in (*self._cards, *TABLE_TYPES)]
        pairs += [(card.row.text("id"), card.id) for card in own if card.row.text("id")]
        self.ids = {id for _, id in pairs}  # all ids, tags and types that a goal can need
        self._by_folded_name = {folded(word): id for word, id in reversed(pairs)}
        self._by_loose_name = {loose_name(word): id for word, id in reversed(pairs)}
        self._name_counts = Counter(folded(card.values["name"]) for card in own)

    def fill_in(self, card: ListedCard, reader: CardReader) -> None:
        """Sets a goal's `needs` from that column, or from a text that only names cards."""
        row, values, is_export = card.row, card.values, reader.is_export
        written, place = reader.text(row, "needs") or "", row.place_of("needs")
        values |= {"needs": None} if "needs" in row.cells else {}
        may_be_in_text = row.type in GOALS and not (is_export or values.get("condition"))
        ids, unknown = self._find(written or (may_be_in_text and values.get("text")) or "")
        # `5 Keepers` leaves open who wins a tie, which a text or the bundled goal may say.
        is_vague = {*ids} & {*TABLE_TYPES} and (not written or "condition" in card.original)
        rest = [_COUNT.sub("", with_digits(part)) for part in unknown]
        words = reader.words(row, "needs") if is_export else []
        if words and all(is_name(name) for names in each_need(words) for name in names):
            values["needs"] = [self._id_of(word) or word for word in words]
        elif ids and not unknown and not is_vague:
            values |= self._as_values(ids, values.get("condition"))
        elif written and not is_export and (is_vague or any(map(_CONDITION.search, rest))):
            values["text"] = "\n".join(filter(None, [values.get("text"), written]))
            reader.log.note(place, f"{quoted(written)} is no list of cards, so it is `text`")
        elif written:
            for part in unknown:
                reader.log.refuse(place, self._why_unknown(part))

    def _as_values(self, ids: list[str], condition: str | None) -> Data:
        """Returns the goal's keys. More copies than the deck has are asked for by a condition.

        No pack loads if its `needs` outnumber its cards.
        """
        counts = Counter(id for id in ids if id in self._cards)
        short = {id: n for id, n in counts.items() if n > (self._cards[id].get("copies") or 1)}
        if condition or not short:
            return {"needs": _counted(ids)}
        tests = " and ".join(f"you have {count} {id}" for id, count in short.items())
        others = _counted([id for id in ids if id not in short])
        return {"needs": [*short, *others], "condition": tests}

    def _why_unknown(self, part: str) -> str:
        if self._name_counts[folded(part)] > 1:
            return f"several cards are called {quoted(part)}; name one by its id, or use a tag"
        hint = did_you_mean(self._names.get(CardNames(self._names).nearly(part) or ""))
        if bundled("standard").card_names().exactly(part):
            hint = "`standard` has one, and a new pack can take its cards with `--include standard`"
        return f"no Keeper or Creeper is called {quoted(part)}; {hint or 'add it to the list'}"

    def _find(self, text: str) -> tuple[list[str], list[str]]:
        """The ids in a text, and its parts that name no card."""
        text = text[:_LONGEST_TEXT].replace("\n", ", ")
        return min(map(self._split, (text, _FILLER.sub("", text))), key=lambda it: len(it[1]))

    def _split(self, text: str) -> tuple[list[str], list[str]]:
        """Returns ids and unknown parts. The longest name wins, so `Salt & Pepper` can be one."""
        pieces, ids, unknown, start = _SEPARATOR.split(text, _MOST_PARTS), [], list[str](), 0
        while start < len(pieces):
            for end in range(min(len(pieces), start + 2 * _MOST_PARTS_OF_A_NAME - 1), start, -2):
                if pieces[end - 1].strip() and (found := self._ids_in("".join(pieces[start:end]))):
                    ids += found
                    start = end + 1
                    break
            else:
                unknown += filter(None, [pieces[start].strip()])
                start += 2
        if len(unknown) == 1 and len(ids) < 2:  # with more, the `or` might join whole groups
            either = [self._id_of(part) or "" for part in re.split("(?i) or ", unknown[0])]
            if len(either) > 1 and all(either):
                return [*ids, " or ".join(either)], []
        return ids, unknown

    def _ids_in(self, text: str) -> list[str]:
        """Returns the id that a text names, as often as it says: twice for `2 Clovers`."""
        names, count = [text], 1
        if not self._id_of(text) and (found := _COUNT.search(with_digits(text))):
            name, count = found.string.replace(found[0], "", 1), int(found[1] or found[2])
            names = [name, *(re.sub(f"{end}$", new, name) for end, new in _PLURALS)]
        return [id for id in map(self._id_of, names) if id][:1] * count

    def _id_of(self, text: str) -> str | None:
        text = text.strip().removeprefix("and ")
        if text in self.ids or self._name_counts[folded(text)] > 1:
            return text if text in self.ids else None
        return self._by_folded_name.get(folded(text)) or self._by_loose_name.get(loose_name(text))
