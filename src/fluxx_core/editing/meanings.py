"""What a word means: from the language's reference, the schemas, and the pack's declarations."""

import re
from functools import cache

from fluxx_core._resources import LANGUAGE_PAGE
from fluxx_core.editing.index import DeckIndex
from fluxx_core.editing.words import Token
from fluxx_core.language import tree
from fluxx_core.language.check.coercion import a_type
from fluxx_core.language.words import FUNCTIONS, SPELLINGS, forms_of
from fluxx_core.wording import in_a_row, third_person

# The tables of the reference that explain each kind of word, by their first heading.
_TABLES = {
    "keyword": ("Statement",),
    "function": ("Function",),
    "event": ("Event", "Word"),
    "name": ("Name", "Setting", "Word"),
    "member": ("Of a player", "Of a card", "Setting", "Word"),
}
_LINK = re.compile(r"\[([^]]*)\]\([\w.#-]*\)")
_MOST_CARDS = 8  # that are named as having a tag


def meaning_of(token: Token, deck: DeckIndex) -> str:
    """Returns a word's type and meaning, or nothing if there is nothing to say."""
    node, name = token.node, token.name
    if token.kind == "key":
        return str(token.field.schema["properties"].get(name, {}).get("description", ""))
    type = node.type if isinstance(node, tree.Typed) else None
    type = node.local.type if isinstance(node, tree.Binding) else type
    lines = [f"`{name}` is {a_type(type)}."] if type and type is not tree.UNKNOWN else []
    lines.append(_explanation(token.kind, name, deck, token.owner))
    return "\n\n".join(filter(None, lines))


def _explanation(kind: str, name: str, deck: DeckIndex, owner: str = "") -> str:
    """Returns what a word of that kind means. `owner` is what stands before a member."""
    if kind == "id" and name in deck.card_index:
        card = deck.card(name)
        heading = f"{card['name']} ({card.get('subtype', card['type'])})"
        return "\n\n".join(filter(None, [heading, deck.read_back(deck.card_index[name])]))
    if kind == "tag":
        cards = [it["name"] for it in deck.definition["cards"] if name in it.get("tags", ())]
        return f"A tag of {in_a_row(cards, most=_MOST_CARDS) or 'no card'}."
    if kind == "routine" and name in deck.names.routines:
        takes = deck.names.routines[name][1].get("takes", [])
        arguments = f"({', '.join(takes).upper()})" if takes else ""
        return f"A routine: `run {name}{arguments}`."
    if kind == "test" and name in deck.names.tests:
        return f"A test: `{' '.join(deck.names.tests[name][1].split())}`."
    if kind == "keyword":
        name = next((it for it in SPELLINGS if third_person(it) == name), name)
    tables = _TABLES.get(kind, ())
    if kind == "member" and owner in ("turn", "event"):
        tables = (f"Of `{owner}`",)
    meaning = next(filter(None, (_reference().get((it, name)) for it in tables)), "")
    word = {"keyword": SPELLINGS.get(name), "function": FUNCTIONS.get(name)}.get(kind)
    if word and not re.search(rf"\b{name} [A-Z\[]", meaning):  # the row does not show its form
        return f"{forms_of(word)}\n\n{meaning}".strip()
    return meaning


@cache
def _reference() -> dict[tuple[str, str], str]:
    """Returns the meaning in each row of docs/language.md, by its table's heading and its word."""
    found, headings = {}, [""]
    for line in LANGUAGE_PAGE.read_text(encoding="utf-8").splitlines():
        cells = line.removeprefix("| ").removesuffix(" |").split(" | ")
        if line.startswith("| `"):
            row = dict(zip(headings, cells, strict=False))
            text = row.get("Meaning") or row.get("Is") or ""
            if "Default" in row:
                text = f"A setting of the {row['Of']}. Default: {row['Default'].rstrip('.')}."
            text = _LINK.sub(r"\1", text)
            if text.startswith("† "):
                text = f"{text[2:]} `set` and `add` can change it."
            found[headings[0], cells[0].strip("`")] = text
        elif line.startswith("| "):
            headings = cells
    return found
