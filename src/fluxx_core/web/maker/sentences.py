"""The sentences that cards are made of, as `sentences.yaml` lists them."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, NotRequired, TypedDict

import yaml

BLANK = re.compile(r"\{(\w+)\}")
STEPS = "{steps}"  # the blank for the sentences that stand under a sentence
NAME = "[a-z][a-z0-9_]*"  # what fills a blank whose list the deck gives
PRINTED = ("id", "type", "name", "emoji", "text", "tags", "copies")  # keys that no sentence says
# The keys that several sentences can share, each with what goes between their pieces.
JOINERS = {"passive": "\n", "condition": " and "}

Keys = dict[str, Any]  # some of a card's keys, with their values


class Filled(TypedDict):
    """A sentence with its blanks filled; or a piece of a card that no sentence says."""

    id: NotRequired[str]
    blanks: NotRequired[dict[str, str]]  # each with its piece of script
    steps: NotRequired[list["Filled"]]
    piece: NotRequired[Keys | str]  # some of the card's keys, or a step's script


class Form(TypedDict):
    """A card as the maker shows it."""

    printed: Keys
    sentences: list[Filled]


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence with blanks. Its `template` is some of a card's keys, or a step's script."""

    id: str
    template: Keys | str
    words: dict[str, str]  # by language
    group: dict[str, str]  # the heading that it is listed under, by language
    places: list[str]  # where it is offered: card types, "step", or a word that another `gives`
    gives: list[str]  # the places that the sentences under it stand in
    starts: dict[str, str]  # its blanks' first values
    is_weak: bool  # it is a condition that everyone meets as a game begins

    @property
    def blanks(self) -> list[str]:
        return BLANK.findall(self.words["en"])

    @property
    def has_steps(self) -> bool:
        return STEPS in str(self.template)

    @property
    def only_key(self) -> str | None:
        """The key that it fills, if a card has room for only one such sentence."""
        keys = self.template.items() if isinstance(self.template, dict) else ()
        single = (key for key, it in keys if key not in JOINERS and not isinstance(it, list))
        return next(single, None)


@cache
def sentences() -> dict[str, Sentence]:
    return {
        id: Sentence(
            id,
            each.get("keys") or each["script"],
            words={code: each[code] for code in ("en", "cs")},
            group={code: group[code] for code in ("en", "cs")},
            places=each.get("in", ["step"]),
            gives=each.get("gives", []),
            starts={name: str(value) for name, value in each.get("starts", {}).items()},
            is_weak=each.get("is_weak", False),
        )
        for group in _data()["groups"]
        for id, each in group["sentences"].items()
    }


def options_of(blank: str) -> dict[str, list[str]] | None:
    """Returns each piece of script that fits a blank, with its English, its Czech and any places.

    Returns None for a blank that takes an id or a tag, since the deck gives those.
    """
    options: Any = _data()["blanks"].get(blank.rstrip("0123456789"))
    return {str(it): [str(it)] * 2 for it in options} if isinstance(options, list) else options


def for_the_page(code: str) -> dict[str, Any]:
    """Returns the sentences and their blanks' lists in that language, or else in English."""
    code, column = ("cs", 1) if code == "cs" else ("en", 0)
    return {
        "sentences": [
            {
                "id": each.id,
                "script": str(each.template),
                "words": each.words[code],
                "group": each.group[code],
                "places": each.places,
                "gives": each.gives,
                "starts": each.starts,
                "hasSteps": each.has_steps,
                "onlyKey": each.only_key,
                "isWeak": each.is_weak,
            }
            for each in sentences().values()
        ],
        "blanks": {
            name: [
                {"script": script, "words": words[column], "places": words[2:]}
                for script, words in (options_of(name) or {}).items()
            ]
            for name in _data()["blanks"]
        },
    }


@cache
def _data() -> Any:
    return yaml.safe_load((files(__package__) / "sentences.yaml").read_text("utf-8"))
