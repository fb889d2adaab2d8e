"""Turning keys and arguments into sentences, in the library's languages and those of a deck.

Start at `Language.say`. The templates are in `locales/`, and `variants.py` picks among a key's
wordings.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from fluxx_core.errors import FluxxError, NotFound, printable
from fluxx_core.language.syntax.parser import BLANK
from fluxx_core.packs import Deck
from fluxx_core.packs.deck import contents_of, deck_from_json
from fluxx_core.text.emphasis import runs_of
from fluxx_core.text.variants import variants_of
from fluxx_core.wording import listed, quoted

_LOCALES = Path(__file__).with_name("locales")
_FEW = range(2, 5)  # the counts that take a locale's `few` form, if it has one
_MOST_NAMES = 4  # of the cards of one move; more are told as a count
_MOST_CACHED = 4_096  # sentences; a table's viewers are told the same ones again and again
_STOPS = (".", "!", "?", "…")
_BLANK_AND_STOP = re.compile(BLANK.pattern + r"(\.(?!\S)|)")
_BEFORE_A_MARK = re.compile(r"\{(\w+)\}[.!:](?= |$)")


class Language:
    """A deck in one language. What is not translated stays in English, or as the pack wrote it."""

    def __init__(self, deck: Deck, code: str = "en") -> None:
        if not isinstance(deck, Deck):
            raise FluxxError(f"a language needs a deck from `load_deck`, not {quoted(deck)}")
        self.code = _text(code).lower().replace("_", "-")
        codes = (self.code.partition("-")[0], self.code)
        if not any(each in _built_in_languages() or each in deck.languages for each in codes):
            known = listed(sorted({*_built_in_languages(), *deck.languages}))
            raise FluxxError(
                f"there is no text in the language {quoted(code)}; there is in {known}"
            )
        self._contents = contents_of(deck)  # not the deck, whose caches hold this
        self._definitions = self._contents.cards
        self._locale = codes[0] if codes[0] in _built_in_languages() else "en"
        found = (contents_of(deck).translations.get(each) for each in (*codes[::-1], "en"))
        self._translations = [translation for translation in found if translation]
        self._sentence_cache: dict[object, str] = {}

    @property
    def deck_name(self) -> str:
        """The deck's name in this language."""
        return next(
            (each["name"] for each in self._translations if "name" in each), self._contents.name
        )

    def name(self, card_id: str) -> str:
        """Returns a card's name in this language."""
        card = self._definitions.get(_text(card_id))
        return self._of_card(card_id, "name") or (card["name"] if card else self.word(card_id))

    def text(self, card_id: str) -> str:
        """Returns a card's text in this language. With none, its read-back in English."""
        if _text(card_id) not in self._definitions:
            return ""
        return self._of_card(card_id, "text") or self._contents.text_of(card_id)

    def word(self, word: str) -> str:
        """Returns the translation of a word that a script offers, a tag, or a card type."""
        word = _text(word)
        translated = (each["words"][word] for each in self._translations if word in each["words"])
        found: str = next(translated, _templates(self._locale).get(f"word.{word}", ""))
        return found or word.replace("_", " ")

    def say(self, key: str, **args: Any) -> str:
        """Returns the sentence for a prompt's, label's or event's key."""
        memo: object = (key, *args.items())
        try:
            return self._sentence_cache[memo]
        except KeyError:
            if len(self._sentence_cache) >= _MOST_CACHED:
                self._sentence_cache.clear()
        except TypeError:  # an argument is a list or a mapping
            memo = None
        try:
            sentence = self._sentence(_text(key), args)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            message = f"there is no sentence {quoted(key)} with these arguments ({error!r})"
            raise NotFound(printable(message)) from error
        if memo:
            self._sentence_cache[memo] = sentence
        return sentence

    def listed(self, items: Sequence[str]) -> str:
        """Returns the items joined with commas, and this language's "and" before the last."""
        last = f" {_templates(self._locale)['and']} "
        return last.join(filter(None, [", ".join(items[:-1]), *items[-1:]]))

    def __reduce__(self) -> tuple[Any, ...]:
        return _language_from_json, (self._contents.json, self.code)

    def _sentence(self, key: str, args: Mapping[str, Any]) -> str:
        templates = _templates(self._locale)
        keys = (f"{key}.{variant}" for variant in variants_of(args))
        template = next((templates[each] for each in keys if each in templates), None)
        if "purpose" in args:  # a question of the library's own
            name = f"purpose.{args['purpose']}"
            if "receiver" in args:
                name += "_of"
            question = self._filled(templates[name], args)
            asking = key.replace("choose", "asking")
            if args["card"] is None:
                asking += ".plain"
            return self._filled(templates[asking], args, question=question)
        if key == "event.moved" and args["count"] > _MOST_NAMES:
            args = {**args, "cards": ()}
        return self._filled(template or templates[key], args)

    def _filled(self, template: Any, args: Mapping[str, Any], **ready: str) -> str:
        """Returns the template with its blanks filled. `ready` are texts to use as they are."""
        count = args.get("count", 0)
        if isinstance(template, dict):
            form = "one" if count == 1 else "few" if count in _FEW else "many"
            template = template.get(form, template["many"])
        words = {**args, **ready}
        for name in ("card", "host"):
            if name in args:
                words[name] = self.name(args[name]) if args[name] else self.say("a_card")
        for name in ("word", "name"):
            if name in args:
                words[name] = self.word(args[name])
        if "holder" in args:
            of = (words["name"], args["owner"], args["holder"])
            words |= {"what": words["name"], "whose": self._whose("value_of", *of)}
            words |= {"name": self._whose("value", *of), "holder": of[2] and self.name(of[2])}
        for name, way in (("origin", "from"), ("destination", "to"), ("zone", "of")):
            if f"{{{name}}}" in template:
                owner = args.get(f"{name}_owner")
                is_own = "{player}" in template and owner == args["player"]
                words[name] = self._place(way, args[name], owner, args.get(f"{name}_card"), is_own)
        if "{things}" in template:
            words["things"] = self._things(args)
        for name in ("objects", "subjects"):
            if f"{{{name}}}" in template:
                words[name] = self._cards(name, args)
        if template.startswith("{subjects}"):
            words["subjects"] = words["subjects"][:1].upper() + words["subjects"][1:]
        for name in ("question", "text"):
            if name in args:
                words[name] = self._question(args[name], args["values"])
        if "winners" in args:
            words["winners"] = self.listed(args["winners"])
        words["to"] = self.listed(args.get("to") or ()) or _templates(self._locale)["everyone"]
        # A name that ends in a mark of its own takes no other.
        template = _BEFORE_A_MARK.sub(
            lambda end: end[0][:-1] if str(words[end[1]]).endswith(_STOPS) else end[0], template
        )
        return str(template.format_map(words))

    def _cards(self, case: str, args: Mapping[str, Any]) -> str:
        """Returns the cards' names as a sentence's `subjects` or `objects`."""
        if args.get("words") or args.get("players"):
            return self._things(args)
        ids = args.get("cards", [args["card"]] if "card" in args else [])
        names = [self.name(id) for id in ids if id]
        conjunction = f" {self.say('and')} "
        unnamed = args.get("count", len(ids)) - len(names)
        if len(names) > 1 and any(", " in name or conjunction in name for name in names):
            names = [self.say("quoted", title=name) for name in names]  # or they run together
        if not names:
            return self.say(f"{case}.unnamed", count=unnamed) if unnamed else self.say("nothing")
        more = [self.say(f"{case}.more", count=unnamed)] if unnamed > 0 else []
        return self.say(f"{case}.named", count=len(names), names=self.listed(names + more))

    def _things(self, args: Mapping[str, Any]) -> str:
        """Returns the cards, words and players of the arguments as one list in words."""
        things = [self.name(id) if id else self.say("a_card") for id in args.get("cards", ())]
        things += [self._card_text(text) for text in args.get("texts", ())]
        things += [
            self.name(word) if word in args.get("named", ()) else self.word(word)
            for word in args.get("words", ())
        ]
        count = args.get("count", 0)
        unnamed = self.say("cards", count=count) if count else self.say("nothing")
        return self.listed([*things, *args.get("players", ())]) or unnamed

    def _card_text(self, written: str) -> str:
        """Returns a text that is shown without its card, translated and without its marks."""
        ids = (id for id, card in self._definitions.items() if card.get("text") == written)
        return "".join(run.text for run in runs_of(next(map(self.text, ids), written)))

    def _place(self, way: str, zone: str, owner: str | None, card: str | None, is_own: bool) -> str:
        """Returns the phrase for a zone. `way` is "from", "to" or "of"."""
        if is_own and f"{way}_own.{zone}" in _templates(self._locale):
            return self.say(f"{way}_own.{zone}")
        if f"{way}.{zone}" in _templates(self._locale):
            return self.say(f"{way}.{zone}", owner=owner)
        return self._whose(f"{way}_pile", self.word(zone), owner, card)

    def _whose(self, key: str, what: str, owner: str | None, card: str | None) -> str:
        """Returns the phrase for a pile or a value of a card, a player or the game."""
        of = "card" if card else "player" if owner else "game"
        template = _templates(self._locale)[f"{key}.{of}"]
        return str(template.format(what=what, owner=owner, card=card and self.name(card)))

    def _question(self, text: str, values: Mapping[str, Any]) -> str:
        """Returns a pack's own text with its blanks filled. It is never run as a template."""
        translated = (each.get("questions", {}).get(text) for each in self._translations)

        def filled(blank: re.Match[str]) -> str:
            if blank[1].strip() not in values:
                return blank[0]
            things = self._things(values[blank[1].strip()])
            return things if things.endswith(_STOPS) else things + blank[2]

        return _BLANK_AND_STOP.sub(filled, next(filter(None, translated), text))

    def _of_card(self, card_id: str, key: str) -> str:
        texts = (each["cards"].get(card_id, {}).get(key) for each in self._translations)
        return next(filter(None, texts), "")


@dataclass(frozen=True, slots=True)
class Message:
    """A prompt or a label: a key with arguments, and `text` in the language that was asked for."""

    key: str
    args: Mapping[str, Any]
    _language: Language = field(compare=False, repr=False)
    _text: str = field(default="", init=False, compare=False, repr=False)

    @property
    def text(self) -> str:
        """The message as a sentence or a label."""
        if not self._text:  # many views share one label
            object.__setattr__(self, "_text", self._language.say(self.key, **self.args))
        return self._text

    def __str__(self) -> str:
        return self.text


def _text(value: object) -> str:
    """Returns the value if it is a string, or else raises."""
    if not isinstance(value, str):
        raise FluxxError(
            printable(f"an id, a word, a key or a language is a text, not {quoted(value)}")
        )
    return value


@cache
def _built_in_languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _LOCALES.glob("*.yaml")))


@cache
def _templates(code: str) -> dict[str, Any]:
    text = (_LOCALES / f"{code}.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def _language_from_json(deck: str, code: str) -> Language:
    return Language(deck_from_json(deck), code)
