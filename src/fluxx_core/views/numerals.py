"""Cards' names and texts with the numbers that passives such as Inflation give them."""

import re
from collections.abc import Iterable
from dataclasses import replace

from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.topics import VALUES
from fluxx_core.engine.rules.settings import NUMERAL_BONUS, NUMERALS, numeral
from fluxx_core.text import Language
from fluxx_core.views.cache import ViewCache
from fluxx_core.views.goal_check import as_known_to
from fluxx_core.views.reader import PositionReader, finite
from fluxx_core.views.records import Event, TextView
from fluxx_core.views.story import Sentence

# A whole number that stands alone, unlike those of "5.0", "1,000" and "3rd".
_NUMBER = re.compile(r"(?<!\w)(?<![0-9][.,])([0-9]{1,9})(?!\w|[.,][0-9])")
# Its noun, which may come after one more word. Any of them may be in stars, for emphasis.
_NOUN = r"^(\**(?: \**\w+\**)?? \**){}\b"
_NOUNS = ("noun.card", "noun.keeper", "noun.round")
_MOST_TEXTS = 10_000  # kept for a deck


def texts_of(state: State, cards: Iterable[CardInstance], cache: ViewCache) -> tuple[TextView, ...]:
    """Returns the texts of those cards that do not read as printed, by each one's first copy."""
    passives = [each for each in state.in_force[VALUES] if each.ability.about == NUMERALS]
    reader, firsts, found = PositionReader(state, 0), dict[str, CardInstance](), []
    for card in cards:
        if _numbers_on(card.id, cache):
            firsts.setdefault(card.id, card)
    known: dict[object, int] = {}

    def today_of(card: CardInstance, number: int) -> int:
        numerals = card.compiled.numerals
        if numerals is not None and number not in numerals:
            return number
        key = (card, number) if passives else number  # a bonus is the same for every card
        if key not in known:
            known[key] = int(reader.ask(NUMERALS, number, numeral, number, card))
        return known[key]

    for id in sorted(firsts):
        printed = cache.numbers[id]
        today = tuple([today_of(firsts[id], number) for number in printed])
        if today != printed:
            found.append(_text_with(id, today, cache))
    return tuple(found)


def numeral_changers(state: State) -> set[str]:
    """Returns the ids of the cards that change numerals now."""
    passives = [each for each in state.in_force[VALUES] if each.ability.about == NUMERALS]
    return {each.card.id for each in [*passives, *state.in_force[NUMERAL_BONUS.hook]]}


def with_todays_names(
    state: State, sentences: list[Sentence], events: list[Event], bit: int, cache: ViewCache
) -> list[Sentence]:
    """Renames the cards in the sentences since the last card that changes numerals came.

    `bit` is the viewer's.
    """
    if not numeral_changers(state):
        return sentences
    state = as_known_to(state, bit)
    changers = numeral_changers(state)
    arrivals = (
        event.number
        for event in events
        if event.kind in ("moved", "effect_began")
        and changers.intersection(event.args.get("cards") or [event.args.get("card")])
    )
    since, copies = max(arrivals, default=-1), state.deck.copies

    def renamed(sentence: Sentence) -> Sentence:
        texts = texts_of(state, [copies[id][0] for id in sentence.cards if id in copies], cache)
        names = {cache.language.name(each.card): each.name for each in texts}
        if not names:
            return sentence
        pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        return replace(sentence, text=re.sub(pattern, lambda it: names[it[0]], sentence.text))

    return [renamed(each) if each.numbers[0] > since else each for each in sentences]


def _numbers_on(id: str, cache: ViewCache) -> tuple[int, ...]:
    if id not in cache.numbers:
        words = f"{cache.language.name(id)}\n{cache.language.text(id)}"
        cache.numbers[id] = tuple(map(int, _NUMBER.findall(words)))
    return cache.numbers[id]


def _text_with(id: str, today: tuple[int, ...], cache: ViewCache) -> TextView:
    """Returns a card's name and text with `today` in place of its printed numbers."""
    found, language = cache.texts.get((id, today)), cache.language
    if found is None:
        changes = dict(zip(cache.numbers[id], today, strict=True))
        printed = language.name(id), language.text(id)
        found = TextView(id, *(_rewritten(each, changes, language) for each in printed))
        if len(cache.texts) < _MOST_TEXTS:
            cache.texts[id, today] = found
    return found


def _rewritten(text: str, today: dict[int, int], language: Language) -> str:
    parts = _NUMBER.split(text)
    for place in range(1, len(parts), 2):
        old = int(parts[place])
        if (new := today[old]) != old:
            parts[place] = "∞" if finite(new) is None else str(new)
            parts[place + 1] = _in_agreement(parts[place + 1], old, new, language)
    return "".join(parts)


def _in_agreement(rest: str, old: int, new: int, language: Language) -> str:
    """Returns the noun in the form for its number, so that "1 card" becomes "2 cards"."""
    for key in _NOUNS:
        was, now = (language.say(key, count=count) for count in (old, new))
        if found := re.match(_NOUN.format(re.escape(was)), rest):
            return found[1] + now + rest[found.end() :]
    return rest
