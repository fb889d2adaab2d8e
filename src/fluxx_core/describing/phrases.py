"""English grammar: noun phrases, clauses, and what is called "that card" or "card A"."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import combinations
from string import ascii_uppercase
from typing import NamedTuple

from fluxx_core.wording import SPELT_NUMBERS, in_a_row, third_person, with_an_s

_TEENS = "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_SMALL = (*SPELT_NUMBERS, *_TEENS.split())
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
# A thing's mark stands for it until the whole text is known: its number, between these characters.
_START, _MENTION, _INTRODUCTION = "\x00", "\x01", "\x02"
_MARK = re.compile(f"{_START}([0-9]+)([{_MENTION}{_INTRODUCTION}])")
_FRESH_START = re.compile("\n|; otherwise")  # a new sentence, or another branch
_LONGEST_OWNER = 3  # words before an 's


class Phrase(NamedTuple):
    """A noun phrase."""

    text: str
    is_plural: bool = False  # as its verb sees it, so "you" is

    def __str__(self) -> str:
        return self.text

    def of(self, noun: str) -> str:
        """Such as "your hand" or "the hand of the player to your left"."""
        if self.text in ("you", "it"):
            return f"{'your' if self.text == 'you' else 'its'} {noun}"
        if len(self.text.split()) > _LONGEST_OWNER:
            return f"the {noun} of {self.text}"
        return f"{self.text}{_genitive(self)} {noun}"

    def does(self, predicate: str, is_negated: bool = False) -> str:
        """A clause with this subject. The predicate starts with its verb, as in "be face up"."""
        verb, _, rest = predicate.partition(" ")
        if verb == "be":
            verb = ("are" if self.is_plural else "is") + (" not" if is_negated else "")
        elif verb in ("can", "may"):
            verb = f"{verb} not".replace("can not", "cannot") if is_negated else verb
        elif is_negated:
            verb = f"{'do' if self.is_plural else 'does'} not {verb}"
        elif not self.is_plural:
            verb = third_person(verb.removesuffix(",")) + ("," if verb.endswith(",") else "")
        return f"{self.text} {verb} {rest}".rstrip()


YOU = Phrase("you", is_plural=True)


def _genitive(owner: Phrase) -> str:
    return "'" if owner.is_plural and owner.text.endswith("s") else "'s"


def a(noun: str) -> str:
    if noun.startswith("other "):
        return f"an{noun}"
    return f"an {noun}" if noun[:1].lower() in "aeiou" else f"a {noun}"


def plural(noun: str) -> str:
    return " or ".join(with_an_s(each) for each in noun.split(" or "))


def spelt(number: int) -> str:
    """A number in words, as a card writes one that no rule can change."""
    if number < 0:
        return f"minus {spelt(-number)}"
    if number < len(_SMALL):
        return _SMALL[number]
    if number >= 100:
        return f"a fixed {number:,}"
    tens, ones = divmod(number, 10)
    return _TENS[tens - 2] + (f"-{_SMALL[ones]}" if ones else "")


def plain(text: str) -> str:
    """An author's text on one line, with nothing that could pass for a mark."""
    return " ".join(re.sub(f"[{_START}-{_INTRODUCTION}]", " ", text).split())


class Mentions:
    """The things that one text mentions again. Two that could be confused get letters."""

    def __init__(self) -> None:
        self._nouns: list[Phrase] = []
        self._items: set[int] = set()

    def new(self, noun: str, is_plural: bool = False, is_an_item: bool = False) -> Phrase:
        """The phrase that mentions one more thing. An item of a search is gone once that ends."""
        self._items.update([len(self._nouns)] if is_an_item else [])
        self._nouns.append(Phrase(noun, is_plural))
        return Phrase(f"{_START}{len(self._nouns) - 1}{_MENTION}", is_plural)

    def noun_of(self, thing: Phrase) -> str | None:
        mark = _MARK.fullmatch(thing.text)
        return self._nouns[int(mark[1])].text if mark else None

    def _confusable(self, text: str) -> list[int]:
        """The things of which one is still spoken of when another with its noun turns up."""
        starts, ends = dict[int, int](), dict[int, int]()
        for mark in _MARK.finditer(text):
            is_introduced = mark[2] == _INTRODUCTION
            starts.setdefault(int(mark[1]), mark.start() if is_introduced else 0)
            if not is_introduced:
                ends[int(mark[1])] = mark.end()
        mentioned, found = [number for number in starts if number in ends], set[int]()
        for one, other in combinations(sorted(mentioned, key=starts.__getitem__), 2):
            if self._nouns[one] == self._nouns[other]:
                between = text[ends[one] : starts[other]]
                if not (between and (one in self._items or _FRESH_START.search(between))):
                    found.update((one, other))
        return [number for number in mentioned if number in found]

    def filled(self, sentences: Iterable[str]) -> str:
        """The sentences as one text, with words for all marks."""
        text, names, used = "\n".join(sentences), {}, Counter[str]()
        for number in self._confusable(text):
            noun, is_plural = self._nouns[number]
            rounds, letter = divmod(used[noun], len(ascii_uppercase))
            used[noun] += 1
            name = ascii_uppercase[letter] * (rounds + 1)
            names[number] = f"{plural(noun) if is_plural else noun} {name}"

        def words(mark: re.Match[str]) -> str:
            number = int(mark[1])
            noun, is_plural = self._nouns[number]
            if mark[2] == _INTRODUCTION:
                return f" ({names[number]})" if number in names else ""
            return names.get(number) or (f"those {plural(noun)}" if is_plural else f"that {noun}")

        return " ".join(line[:1].upper() + line[1:] for line in _MARK.sub(words, text).split("\n"))


def introduction(thing: Phrase) -> str:
    """What goes where a thing first turns up. It becomes its letter, if it needs one."""
    return thing.text.replace(_MENTION, _INTRODUCTION) if _MARK.fullmatch(thing.text) else ""


def with_subject(clause: str, thing: Phrase, subject: str, is_a_player: bool) -> str | None:
    """The clause with `subject` for the thing, if it starts with that. Later ones are pronouns."""
    rest = clause.removeprefix(thing.text)
    if rest == clause or not rest.startswith((" ", "'")):
        return None
    if rest.startswith("'"):
        is_relative = subject in ("who", "that")
        rest = rest.removeprefix("'").removeprefix("s")
        subject = "whose" if is_relative else f"{subject}'s"
    if len(set(_MARK.findall(rest))) == 1:  # with another thing near, a pronoun could be either
        their = "their" if is_a_player or thing.is_plural else "its"
        rest = re.sub(re.escape(thing.text) + "'s?", their, rest)
    return subject + rest


@dataclass(frozen=True, slots=True)
class Items:
    """A list as English can quantify it: "Keeper", "on", "your table", "that is face up"."""

    noun: str
    preposition: str = ""
    place: str = ""  # of all of them: "the other players' tables"
    place_of_one: str = ""  # "another player's table"
    whole: Phrase | None = None  # a shorter phrase for all of them, if there is one: "your hand"
    owner: Phrase | None = None  # the one player on whose table or in whose hand they are
    names: tuple[str, ...] = ()  # of the cards, if these are asked for by id
    clauses: tuple[Callable[[bool], str], ...] = ()  # each for a plural or a singular

    def narrowed(self, noun: str = "", names: tuple[str, ...] = ()) -> "Items":
        return replace(self, noun=noun or self.noun, names=names or self.names, whole=None)

    def after(self, is_plural: bool, is_source: bool = False, has_place: bool = True) -> str:
        """All that follows the noun."""
        preposition, place = self.preposition, self.place if is_plural else self.place_of_one
        if is_source and place != "play" and preposition != "attached to":
            preposition = "from among" if preposition == "among" else "from"
        where = f" {preposition} {place}" if place and has_place else ""
        return where + " and".join(f" {clause(is_plural)}" for clause in self.clauses)

    def head(self, is_plural: bool, last: str = "or") -> str:
        """The noun, or the cards' names."""
        if self.names:
            return in_a_row(self.names, last)
        return plural(self.noun) if is_plural else self.noun

    def one(self, adjective: str = "") -> str:
        """Such as "a random Keeper", without what follows the noun."""
        if self.names:
            return (
                f"{a(adjective)} one of {self.head(False, 'and')}"
                if adjective
                else self.head(False)
            )
        return a(f"{adjective} {self.noun}".lstrip())

    def all(self, is_source: bool = False) -> Phrase:
        if self.whole:
            return self.whole
        if self.names:
            return Phrase(
                self.head(True, "and") + self.after(False, is_source), len(self.names) > 1
            )
        return Phrase(f"the {plural(self.noun)}{self.after(True)}", is_plural=True)
