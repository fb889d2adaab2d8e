"""Guesses which key was meant by one that the schema does not know."""

import re
from difflib import SequenceMatcher

from fluxx_core.packs.nodes import YamlList, YamlMap, YamlNode, YamlScalar
from fluxx_core.packs.schemas import Schema
from fluxx_core.wording import closest

# For each key, what people write instead. Where a word has two meanings, the first that fits wins.
_SYNONYMS = {
    "text": "description desc flavor flavour flavor_text flavour_text rules_text instructions",
    "description": "text desc summary about",
    "name": "title label description",
    "type": "kind card_type category",
    "art": "image picture icon img illustration artwork photo",
    "back": "card_back cardback back_image backside reverse",
    "emoji": "icon symbol picture image",
    "tags": "category categories keywords traits labels",
    "copies": "count quantity qty amount number",
    "needs": "requires require required requirement requirements keepers cards",
    "condition": "requires require requirement requirements if test win_condition",
    "effect": "do action actions script on_play",
    "power": "ability",
    "when": "trigger triggers after on events",
    "include": "requires extends base import imports depends packs",
    "except": "exclude excludes without",
    "event": "on when trigger",
    "if": "condition requires when only_if",
    "do": "effect action script then run",
    "colour": "color",
    "like": "base extends as lands",
    "in_force": "enabled active default",
    "when_drawn": "on_draw drawn",
    "takes": "args arguments params parameters",
    "given": "setup",
    "expect": "assert check then",
    "draw": "deck draw_pile",
    "discard": "discard_pile",
    "tables": "keepers",
    "memory": "numbers values piles zones variables counters state",
    "starts": "start initial default",
    "holds": "type",
    "seen_by": "secret hidden visible",
}
_PICTURE_FILE = re.compile(r"\.(png|jpe?g|svg)$", re.IGNORECASE)
_TYPO_SIMILARITY = 0.85  # a key this much alike is meant even if its value is wrong too


def meant_key(written: str, value: YamlNode, mapping: YamlMap, schema: Schema) -> str | None:
    """Returns the known key that is closest to the written one and suits its value, if any."""
    known = schema.get("properties", {})
    fitting = [key for key in known if suits(key, mapping, schema) and _fits(key, value, schema)]
    if meant := closest(written, fitting, _SYNONYMS):
        return meant
    meant = closest(written, known, _SYNONYMS)
    is_slip = meant and SequenceMatcher(None, written.lower(), meant).ratio() >= _TYPO_SIMILARITY
    return meant if is_slip else None


def has_form(value: YamlNode, schema: Schema) -> bool:
    """Whether the value is of the sort that the schema takes, whatever else is wrong with it."""
    types = schema.get("type", "")
    if isinstance(value, YamlScalar) and value.is_empty:
        return True
    if types == "array":
        items = value.items[:1] if isinstance(value, YamlList) else [value]
        return all(has_form(item, schema["items"]) for item in items)
    if isinstance(value, YamlScalar):
        return "string" in types or (types == "integer" and value.text.strip("+- ").isdigit())
    return ("object" if isinstance(value, YamlMap) else "array") in types


def suits(key: str, mapping: YamlNode, schema: Schema) -> bool:
    """Whether the mapping may have the key. That depends only on a card's type."""
    type = mapping.at(["type"])
    card_type = type.text.lower() if isinstance(type, YamlScalar) else ""
    only_on = schema.get("dependentSchemas", {}).get(key)
    if only_on and "else" in only_on:
        only_on = only_on["else"] if mapping.at(["works_in"]) is mapping else None
    is_type = only_on and card_type in schema["properties"]["type"]["enum"]
    return not is_type or card_type in only_on["properties"]["type"]["enum"]


def _fits(key: str, value: YamlNode, schema: Schema) -> bool:
    """Whether the key could hold this value."""
    if key in ("art", "back"):
        return isinstance(value, YamlScalar) and bool(_PICTURE_FILE.search(value.text))
    is_script = isinstance(value, YamlScalar) and re.search(r"[(<>]|\w\.\w| is ", value.text)
    return not (is_script and key in ("needs", "event")) and has_form(
        value, schema["properties"][key]
    )
