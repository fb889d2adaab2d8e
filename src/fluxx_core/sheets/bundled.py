"""The bundled packs, as a list sees them: the cards that its rows are, and what a pack includes."""

import json
import re
from collections.abc import Collection, Sequence
from functools import cache

from fluxx_core._resources import CARDDEFS
from fluxx_core.language.definition import SCRIPT_KEYS
from fluxx_core.packs.files import bundled_packs
from fluxx_core.packs.loader import PackLoader
from fluxx_core.packs.model import Pack
from fluxx_core.sheets.cards import ListedCard
from fluxx_core.sheets.contents import Data, data_of
from fluxx_core.sheets.vocabulary import loose_name, with_digits

Include = str | Data  # as in pack.yaml
Includes = dict[str, set[str]]  # the ids that a pack takes, by bundled pack

BEHAVIOUR_KEYS = (*SCRIPT_KEYS, "needs", "slot", "memory", "works_in", "allow")
_EDITIONS = ("creepers", "fluxx4", "classic", "star")  # the published decks beside `standard`
_FEWEST_OF_A_DECK = 40  # cards that a list must share with a bundled pack to count as that deck
# The slot and the script of each rule whose name says it all.
_COUNTING_RULES = {
    "draw": ("draw", "set draw_count to numeral({})"),
    "play": ("play", "set play_count to numeral({})"),
    "playallbut": ("play", "set play_count to turn.played + count(you.hand) - numeral({})"),
    "handlimit": ("hand_limit", "set hand_limit to numeral({})"),
    "keeperlimit": ("keeper_limit", "set keeper_limit to numeral({})"),
}


@cache
def bundled(name: str) -> Pack:
    """Returns the bundled pack of that name, loaded once."""
    return PackLoader().pack(CARDDEFS / name)


def bundled_includes(written: Sequence[Include]) -> Includes:
    """Returns the ids that the `include` of a pack.yaml takes from each bundled pack."""
    includes: Includes = {}
    for it in ({"pack": it} if isinstance(it, str) else it for it in written):
        if it["pack"] in bundled_packs():
            ids = set(it.get("only", bundled(it["pack"]).cards)).difference(it.get("except", ()))
            includes.setdefault(it["pack"], set()).update(ids)
    return includes


def rewritten(written: Sequence[Include], includes: Includes) -> list[Include]:
    """The `include` of a pack.yaml, changed only where its bundled packs differ from `includes`."""
    old, new = bundled_includes(written), dict[str, Include]()
    for name, ids in includes.items():
        taken = [id for id in bundled(name).cards if id in ids]
        left = [id for id in bundled(name).cards if id not in ids]
        shorter = {"only": taken} if len(taken) < len(left) else {"except": left}
        new[name] = {"pack": name, **shorter} if left else name
    names = [(it if isinstance(it, str) else it["pack"], it) for it in written]
    kept = [it if old.get(name) == includes.get(name) else new.get(name) for name, it in names]
    return [*filter(None, kept), *(it for name, it in new.items() if name not in old)]


@cache
def _ids_by_name(pack: str) -> dict[tuple[str, str], str]:
    """The ids of a pack's cards, by type and loose name."""
    cards = [(it.card["type"], it.card["name"], id) for id, it in bundled(pack).cards.items()]
    return {(type, loose_name(word)): id for type, name, id in cards for word in (id, name)}


def _find(key: tuple[str, str], packs: Sequence[str]) -> Data:
    """A bundled card's keys, and its pack under `from`."""
    for pack in packs:
        if entry := bundled(pack).cards.get(_ids_by_name(pack).get(key, "")):
            origin = {"from": entry.card["namespace"], "own_type": entry.card.get("subtype")}
            return data_of(entry.node) | origin
    return {}


def find_originals(cards: list[ListedCard], includes: Includes) -> None:
    """Sets `original` on each card that is a bundled one, or a rule such as `Draw 6`.

    Many decks have a Captain, so a Keeper is only taken from `standard`, from a pack that is
    included, or from the one that the list mostly is.
    """
    keys = {card: (card.values["type"], loose_name(card.values["name"])) for card in cards}
    packs = bundled_packs() if len(cards) >= _FEWEST_OF_A_DECK else ["standard"]
    shared = {name: len({*keys.values()} & _ids_by_name(name).keys()) for name in packs}
    best = max(packs, key=lambda it: (shared[it], it == "standard", -len(bundled(it).cards)))
    included = [name for name, ids in includes.items() if len(ids) > 1]
    packs = [*included, best if shared[best] >= _FEWEST_OF_A_DECK else "standard", "standard"]
    for card, (type, name) in keys.items():
        counted = re.fullmatch(rf"({'|'.join(_COUNTING_RULES)})(\d{{1,3}})(cards?)?", name)
        by_id = (type, loose_name(card.row.text("id")))
        original = _find((type, name), packs) or _find(by_id, included)
        if type == "basic":
            original = _basic_rules(with_digits(f"{card.values['name']} {card.values.get('text')}"))
        elif type == "rule" and counted and not original:
            slot, script = _COUNTING_RULES[counted[1]]
            original = {"slot": slot, "passive": script.format(int(counted[2]))}
        card.original = original or _find((type, name), () if type == "keeper" else _EDITIONS)
        if card.original.get("own_type") and not any(map(card.values.get, SCRIPT_KEYS)):
            card.values["type"] = card.original["own_type"]  # it comes with the script


def _basic_rules(words: str) -> Data:
    """The usual Basic Rules, unless the card says otherwise, as in `Draw 2, Play 1`."""
    usual, script = _find(("basic", "basicrules"), ["standard"]), ""
    for verb in ("draw", "play"):
        count = re.search(rf"\b{verb} (\d{{1,3}})\b", words)
        script += _COUNTING_RULES[verb][1].format(count[1] if count else 1) + "\n"
    return usual if script == usual["passive"] else {"passive": script}


def inherited_values(card: ListedCard, new_ids: dict[str, str], names: Collection[str]) -> Data:
    """What a card takes from its original, because its row does not say.

    `new_ids` has the cards whose ids differ from their originals', and `names` all that goals can
    need. A card with a script or needs of its own takes no other.
    """
    behaviour = json.dumps({key: it for key, it in card.original.items() if key in BEHAVIOUR_KEYS})
    taken = json.loads(re.sub(r"\w+", lambda word: new_ids.get(word[0], word[0]), behaviour))
    # An empty cell is an empty text, but no order to drop a script or a tag.
    taken |= {key: card.original.get(key) for key in ("text", "emoji") if key not in card.values}
    needs = sorted(taken.get("needs", ()))
    needed = set(re.findall(r"\b(?!or\b)[a-z]\w*", " ".join(needs)))
    has_other_needs = sorted(card.values.get("needs") or needs) != needs or needed - {*names}
    if has_other_needs or any(map(card.values.get, SCRIPT_KEYS)):
        taken = {"slot": taken.get("slot")}
    taken |= {key: card.original.get(key) for key in ("tags", "numbers")}
    taken = {key: it for key, it in taken.items() if it and not card.values.get(key)}
    if card.original.get("in_force") is False and card.values.get("in_force") is None:
        taken["in_force"] = False
    return taken
