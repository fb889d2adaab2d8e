"""The wording of messages: quoting, lists, and suggestions for a misspelt word."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches

SPELT_NUMBERS = tuple("zero one two three four five six seven eight nine ten".split())  # noqa: SIM905

_MOST_CANDIDATES = 400  # known words that a misspelt one is compared with
_LONGEST_QUOTE = 60
_LONGEST_LIST = 12
_LONGEST_NAME = 200
_NO_SYNONYMS: Mapping[str, str] = {}


class Suggestion(str):
    """A hint with a replacement for what its message points at. That becomes a `Fix`."""

    replacement: str
    is_sure: bool


def replacing(replacement: str, hint: str, is_sure: bool = False) -> str:
    """Returns the hint with a replacement, which must be able to stand where the message points."""
    suggestion = Suggestion(hint)
    suggestion.replacement, suggestion.is_sure = replacement, is_sure
    return suggestion


def did_you_mean(replacement: str | None, is_sure: bool = False) -> str | None:
    """Returns a hint that offers the replacement, if there is one."""
    hint = f"did you mean `{replacement}`?"
    return replacing(replacement, hint, is_sure) if replacement else None


def suggest(
    word: str, known: Iterable[str], synonyms: Mapping[str, str] = _NO_SYNONYMS
) -> str | None:
    """Returns a hint that names the known word that was meant, if that is clear.

    It is never sure, since the word may be still to be declared, or misspelt where it is.
    """
    return did_you_mean(closest(word, known, synonyms))


def respell(
    word: str,
    built_in: Collection[str],
    synonyms: Mapping[str, str] = _NO_SYNONYMS,
    own: Iterable[str] = (),
) -> str | None:
    """As `suggest`, but sure of a slip for a built-in word. `own` are the pack's names."""
    known = [*built_in, *own]
    meant = closest(word, known, synonyms)
    return did_you_mean(meant, meant in built_in and is_slip(word, meant, known))


def is_slip(word: str, meant: str | None, known: Iterable[str]) -> bool:
    """Whether the word is `meant` but for capitals and spaces, or but for one letter.

    That letter may not be the first, and no other known word may be as close.
    """
    word = as_name(word)
    if meant is None or len(word) < 4 or word == meant or word[0] != meant[0]:
        return word == meant
    return {it for it in known if _edits(word, it) <= 1} == {meant}


def closest(
    word: str, known: Iterable[str], synonyms: Mapping[str, str] = _NO_SYNONYMS
) -> str | None:
    """Returns the known word that was meant, if that is clear.

    `synonyms` has, for a known word, the others that people write for it, between spaces.
    """
    word = as_name(word) or word.lower()[:_LONGEST_QUOTE]
    candidates = list(known)
    if len(candidates) > _MOST_CANDIDATES:  # a huge pack with many mistakes must stay quick
        alike = [it for it in candidates if it[:2] == word[:2] or it[-3:] == word[-3:]]
        candidates = alike[:_MOST_CANDIDATES]
    spelt = {it.lower(): it for it in candidates}
    if word in spelt:
        return spelt[word]
    meant = [it for it, others in synonyms.items() if word in others.split()]
    if meant:
        return next((it for it in meant if it in candidates), None)
    close = get_close_matches(word, spelt, n=5, cutoff=0.66)
    # `draw_6` is no slip for `draw_2`, but another card.
    digits = re.sub(r"\D", "", word)
    close = [it for it in close if not digits or re.sub(r"\D", "", it) in ("", digits)]
    slips = [it for it in close if _edits(word, it) <= (2 if len(word) > 5 else 1)]
    parts = [it for it in close if _is_part(it, word) or _word_stems(it) == _word_stems(word)]
    best = min(slips, key=lambda it: _edits(word, it)) if slips else next(iter(parts), None)
    return spelt[best] if best else None


def as_name(text: str) -> str:
    """Returns `Šálek čaje` as `salek_caje`, or nothing if a to z cannot spell its letters."""
    letters = unicodedata.normalize("NFKD", text[:_LONGEST_NAME].replace("&", " and ")).lower()
    plain = "".join(it for it in letters if not unicodedata.combining(it) and it not in "'\u2019")
    name = re.sub(r"[\W_]+", "_", plain).strip("_")
    return name if name.isascii() else ""


def _is_part(one: str, other: str) -> bool:
    """Whether the shorter starts the longer, or one of its words."""
    return f"_{one}" in f"_{other}" or f"_{other}" in f"_{one}"


def _word_stems(name: str) -> set[str]:
    return {word.removesuffix("s") for word in name.split("_")} - {"of", "the", "on"}


def _edits(one: str, other: str) -> int:
    """Returns how many letters must be added, dropped, changed or swapped with their neighbour."""
    from rapidfuzz.distance import OSA  # only a mistake needs it, so it does not slow the start

    return OSA.distance(one, other)


def quoted(text: object) -> str:
    """Returns an author's words for a message: in backticks, on one line, and not too long."""
    if isinstance(text, int) and text.bit_length() > 1_000:  # which Python may refuse to write out
        return "a huge number"
    words = " ".join(str(text)[: 4 * _LONGEST_QUOTE].split("\n")).strip(" ")
    return f"`{words if len(words) <= _LONGEST_QUOTE else words[:_LONGEST_QUOTE] + '...'}`"


def counted(number: int, noun: str) -> str:
    """Returns `1 card` or `2 cards`."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def third_person(verb: str) -> str:
    """Returns `draws` for `draw`."""
    if verb in ("may", "have"):
        return {"may": "may", "have": "has"}[verb]
    return verb + "es" if verb.endswith("o") else with_an_s(verb)


def with_an_s(word: str) -> str:
    """Returns a noun's regular plural, or a verb's third person: `mysteries`, `boxes`."""
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + "es" if word.endswith(("s", "sh", "ch", "x")) else word + "s"


def listed(words: Iterable[object], last: str = "and") -> str:
    """Returns the words, each quoted, as a list in a sentence. A long list is cut short."""
    return in_a_row(map(quoted, words), last, most=_LONGEST_LIST)


def in_a_row(words: Iterable[str], last: str = "and", most: int | None = None) -> str:
    """Returns "a, b and c". If there are more than `most`, it ends in, say, "and 5 more"."""
    items = list(words)
    if most is not None and len(items) > most:
        items[most - 1 :] = [f"{len(items) - most + 1} more"]
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
