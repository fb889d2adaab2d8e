"""Seeded random packs over the whole card language, valid by construction.

To read one: `python -m tests.random_packs.packs SEED`.
"""

import random
import sys
import tempfile
from pathlib import Path

import yaml

import fluxx_core as fluxx
from tests.pictures import svg
from tests.random_packs.events import EVENTS, OWN_EVENTS, condition_for, event_for
from tests.random_packs.forms import MEMORY, PILES, SETTINGS, Form, Scope
from tests.random_packs.scripts import given, passive, script, some_settings
from tests.random_packs.values import filled, value

IDS = ("milk", "moon", "toast", "cake", "key", "boat", "lamp", "drum", "rose", "bell", "kite")
TAGS = ("food", "shiny", "loud")
COUNTERS = ("fuse", "worth")
SLOTS = {"draw_count": "draw", "play_count": "play", "hand_limit": "hand_limit"}
SLOTS |= {"keeper_limit": "keeper_limit", "numeral_bonus": "numerals"}
STARTS = {"number": (-1, 2, 3), "truth": (True, False), "word": ("draw", "calm")}
PLACES = ("hand", "hand", "discards", ["play", "hand"], ["play", "hand", "discards"])

_IN_PLAY = {"passive": 0.25, "power": 0.25, "when": 0.25, "before": 0.15}
_RARELY = dict.fromkeys(("effect", *_IN_PLAY), 0.06)
# For each type: the fewest and most cards, and the chance of each key.
TYPES = {
    "keeper": (8, 11, {"tags": 0.6, "numbers": 0.4, "effect": 0.1, **_IN_PLAY}),
    "creeper": (1, 3, {"tags": 0.3, "numbers": 0.4, "attaches_to": 0.6, "effect": 0.1, **_IN_PLAY}),
    "goal": (4, 6, {"needs": 0.75, "condition": 0.3, **_RARELY}),
    "ungoal": (0, 1, {"needs": 0.5, "condition": 1, **_RARELY}),
    "rule": (7, 10, {"numbers": 0.2, "effect": 0.1, **_IN_PLAY, "passive": 0.65, "slot": 0.5}),
    "action": (6, 10, {"tags": 0.1, "numbers": 0.1, "effect": 1, "when_drawn": 0.04}),
    "hazard": (0, 1, {"when_drawn": 1}),
    "surprise": (1, 3, {"effect": 0.8, "reactions": 0.9}),
    "basic": (1, 1, {"power": 0.1, "when": 0.15, "before": 0.05}),
    "meta": (0, 1, {"numbers": 0.3, **_IN_PLAY, "when": 0.6, "in_force": 0.2}),
    "blank": (0, 1, {}),
}
ANY_TYPE = {"text": 0.1, "emoji": 0.05, "allow": 0.05, "copies": 0.12}
PICTURE = "die.svg"
BASIC_RULES = "set draw_count to {}\nset play_count to {}\n"


class Writer:
    """Writes one pack. Each key of a card has the method of its name."""

    def __init__(self, seed, suffix):
        self.dice = random.Random(f"pack {seed}")
        self.counts = {type: self.dice.randint(*TYPES[type][:2]) for type in TYPES}
        self.keepers = list(IDS[: self.counts["keeper"]])
        self.ids = {
            type: [f"{type}{number}" for number in range(count)]
            for type, count in self.counts.items()
        } | {"keeper": self.keepers}
        others = [*self.ids["creeper"], self.ids["rule"][0], self.ids["action"][0]]
        words = {"id": self.keepers + others, "keeper": self.keepers, "tag": TAGS}
        words["counter"] = COUNTERS
        # Each of these turns some quick path off, so some packs go without.
        self.works_elsewhere, has_blocks = self.chance(0.6), self.chance(0.85)
        values = self.dice.sample(list(MEMORY), self.dice.choice((0, 4, 7, 10)))
        piles = self.dice.sample(list(PILES), self.dice.choice((0, 1, 2, 3, 4)))
        self.memory = {name: self.declaration(name) for name in values + piles}
        self.on_cards = {name: self.dice.choice(self.keepers) for name in [*self.memory][::3]}
        # A passive reads only settings earlier than those it changes, so there is no circle.
        later = [name for name in SETTINGS if name not in ("kinds", "works")]
        later += ["numerals", "counters", *values[::2]]
        order = ["kinds", "works", *self.dice.sample(later, len(later))]
        # The Basic Rules work the counts out from numerals.
        counts = ("numeral_bonus", "numerals", "draw_count", "play_count")
        for place, name in zip(sorted(map(order.index, counts)), counts, strict=True):
            order[place] = name
        always = frozenset([*piles, *values[1::2], *["lasting"] * has_blocks])
        self.scope = Scope(self.dice, words, frozenset(), suffix, always, order)
        self.looking = (*order, "verdicts")
        self.acting = (*self.looking, "acting")

    def declaration(self, name):
        of, type = (MEMORY | PILES)[name]
        entry = {"of": of, "holds": "pile" if type == "zone" else type}
        if self.chance(0.6):
            entry["seen_by"] = self.dice.choice(("nobody", *["owner"] * 2 * (of != "game")))
        if type in STARTS and self.chance(0.6):
            entry["starts"] = self.dice.choice(STARTS[type])
        if type == "zone" and of != "card" and self.chance(0.4):
            entry["in_play"] = True
        return entry

    def memory_on(self, id):
        """What is declared on that card, or with None in pack.yaml, as briefly as it can be."""
        found = {}
        for name, entry in self.memory.items():
            if self.on_cards.get(name) == id:
                usual = ("of", "card" if id else "game")
                entry = {key: it for key, it in entry.items() if (key, it) != usual}
                is_brief = entry.keys() <= {"holds", "starts"} and entry["holds"] != "word"
                found[name] = entry.get("starts", entry["holds"]) if is_brief else entry
        return {"memory": found} if found else {}

    def routines(self):
        """Each can run those before it."""
        routines = {}
        for number in range(self.dice.randint(1, 4)):
            heard = self.dice.choice([(), (), (), ("event.player",), ("event.card", "cancelling")])
            scope = self.scope.fresh(*self.acting, *heard)
            for type in self.dice.sample(("card", "cards", "player", "number"), number % 3):
                scope.locals[scope.name_for(type)] = type
            name, takes = f"routine{number}", dict(scope.locals)
            routines[name] = ({"takes": list(takes)} if takes else {}) | {"do": script(scope)}
            values = ", ".join(f"{{{type}*}}" for type in takes.values())
            self.scope.routines.append(Form(3, f"run {name}({values})".removesuffix("()"), *heard))
        return routines

    def cards(self):
        cards = [self.card(type, id) for type, ids in self.ids.items() for id in ids]
        # Scripts can name only the tags and numbers that some card has.
        for card, tag in zip(cards, TAGS * 2, strict=False):
            card["tags"] = sorted({*card.get("tags", ()), tag})
        cards[0]["numbers"] = dict.fromkeys(COUNTERS, 2)
        return cards

    def card(self, type, id):
        card = {"id": id, "type": type, "name": id.title()}
        card |= self.memory_on(id)
        keys = ANY_TYPE | TYPES[type][2]
        if self.works_elsewhere and type in ("keeper", "rule", "action") and self.chance(0.12):
            keys |= {"works_in": 1} | dict.fromkeys(_IN_PLAY, 0.45)
        for key, chance in keys.items():
            if self.chance(chance):
                card[key] = getattr(self, key)(card)
        if type in ("goal", "ungoal") and "needs" not in card:
            card["condition"] = self.condition(card)
        if type == "basic":
            card["passive"] = BASIC_RULES.format(*self.dice.choices(("1", "2", "numeral(1)"), k=2))
        if "emoji" in card:
            card |= {"art": PICTURE, "back": PICTURE}
        return card

    def text(self, card):
        return f"Nobody knows what {card['name']} does."

    def emoji(self, card):
        return "🎲"

    def allow(self, card):
        return ["W301", "W404"]

    def copies(self, card):
        return self.dice.randint(2, 3)

    def tags(self, card):
        return self.dice.sample(TAGS, self.dice.randint(1, 2))

    def numbers(self, card):
        return {self.dice.choice(COUNTERS): self.dice.randint(-1, 4)}

    def works_in(self, card):
        return self.dice.choice(PLACES)

    def slot(self, card):
        usual = [slot for name, slot in SLOTS.items() if name in card.get("passive", "")]
        return self.dice.choice(usual or ["weather"])

    def needs(self, card):
        needs = self.dice.sample(self.keepers + self.ids["creeper"], self.dice.choice((1, 2, 2)))
        if self.chance(0.2):
            needs[0] += f" or {self.dice.choice(TAGS)}"
        elif self.chance(0.1):
            return [f"2 {self.dice.choice(TAGS)}"]
        return needs + self.dice.sample(TAGS, len(needs) == 1 or self.chance(0.2))

    def condition(self, card):
        # Half of all tests hold, so one by itself would end most games at once.
        hard = ("count(you.keepers) > 3", "count(you.keepers where it is {tag}) > 2")
        text = "{truth*}" if "needs" in card else self.dice.choice(hard) + " and {truth}"
        return filled(self.scope.fresh(*self.scope.order), text)

    def attaches_to(self, card):
        texts = ("you.keepers", "you.keepers where {truth*:card}", "keepers where it is {tag}")
        return filled(self.scope.fresh(*self.scope.order), self.dice.choice((*texts, "{pile*}")))

    def effect(self, card):
        return script(self.scope.fresh(*self.acting, "naming target"), 4)

    def when_drawn(self, card):
        return script(self.scope.fresh(*self.acting), 2)

    def in_force(self, card):
        return self.chance(0.5)

    def passive(self, card):
        settings = some_settings(self.scope)
        readable = self.scope.readable_for(settings)
        return passive(self.scope.fresh(*readable, "naming target"), settings)

    def power(self, card):
        if self.chance(0.2):
            entry = self.entry("reactions", is_a_power=True)
            return {key: it for key, it in entry.items() if key != "per_step"} | {"per_turn": 1}
        entry, looking, target = {}, self.scope.fresh(*self.looking), None
        if self.chance(0.3):
            entry["if"] = value(looking, "truth")
        if self.chance(0.5):
            lists = {"card": "{pile*}", "player": "{players*}", "kind": "{kinds*}"}
            lists |= {"number": "[1, 2, 3]", "word": "{words*}", "truth": "[true, false]"}
            [target] = self.dice.choices(list(lists), (10, 4, 1, 1, 1, 1))
            entry["target"] = filled(looking, lists[target])
            entry |= self.limit("per_target", 0.4)
            if self.chance(0.35):
                entry["asking"] = f"Which, {given(looking)}?"
        entry |= self.limit("per_turn", 0.85)
        return entry | {"do": script(self.scope.fresh(*self.acting, target=target))}

    def when(self, card):
        is_fixed = card["type"] in ("basic", "meta")  # no other card is there as the game starts
        entries = [self.entry("when", "game_starts")] if is_fixed and self.chance(0.5) else []
        for _ in range(self.dice.choice((1, 1, 2))):
            entries.append(self.watcher() if self.chance(0.3) else self.entry("when"))
        return entries

    def before(self, card):
        return [self.entry("before") for _ in range(self.dice.choice((1, 1, 2)))]

    def reactions(self, card):
        return [self.entry("reactions") for _ in range(self.dice.choice((1, 2)))]

    def watcher(self):
        entry = {"if": value(self.scope.fresh(*self.looking), "truth")}
        return entry | self.limits() | {"do": script(self.scope.fresh(*self.acting), 2)}

    def entry(self, key, name=None, is_a_power=False):
        name = name or event_for(self.scope, key)[0]
        event, entry = EVENTS[name], {"event": name}
        if self.chance(0.25):
            entry["for"] = self.dice.choice(("you", "you", "opponents", "players", "you.left"))
        if self.chance(0.85 if name == "card_moved" else 0.6):
            entry["if"] = condition_for(self.scope.fresh(*self.looking, *event.rights()), event)
        if name not in ("game_starts", "turn_starts", "turn_ends", *OWN_EVENTS) or self.chance(0.3):
            entry |= self.limits()
        rights = (*self.acting, *event.rights(key))
        if is_a_power and name == "any_time":  # it hears no event
            entry = {"event": name}
            rights = self.acting
        elif not is_a_power:
            rights += ("naming target",)
        return entry | {"do": script(self.scope.fresh(*rights), 2)}

    def limits(self):
        """Without one, an entry often sets itself off for ever."""
        limits = self.limit("per_turn", 0.6)
        return limits | self.limit("per_step", 0.2 if limits else 0.8)

    def limit(self, key, chance):
        return {key: self.dice.choice((1, 1, 2))} if self.chance(chance) else {}

    def chance(self, chance):
        return self.dice.random() < chance


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True

    def represent_str(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def random_data(seed, suffix=""):
    """What each file of the pack holds. A suffix changes only the names of the locals."""
    writer = Writer(seed, suffix)
    pack = {"id": f"random{seed}", "name": f"Random {seed}", "routines": writer.routines()}
    pack |= {"tests": {"tidy": "it has no creeper"}, "types": {"hazard": {"like": "action"}}}
    pack |= {"events": list(OWN_EVENTS)} | writer.memory_on(None)
    return {"pack.yaml": pack, "cards.yaml": writer.cards()}


def random_memory(seed):
    """All that the pack remembers, written in full."""
    return Writer(seed, "").memory


def random_pack(seed, suffix=""):
    """The text of each file of the pack."""
    return {
        name: yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)
        for name, data in random_data(seed, suffix).items()
    }


def random_deck(seed, suffix=""):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in random_pack(seed, suffix).items():
            Path(folder, name).write_text(text, encoding="utf-8")
        Path(folder, PICTURE).write_bytes(svg())
        return fluxx.load_deck(Path(folder))


if __name__ == "__main__":
    for name, text in random_pack(int(sys.argv[1])).items():
        print(f"# {name}\n{text}")
