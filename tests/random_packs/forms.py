"""Filling in templates of the card language, so that each part has the type that its place needs.

| Hole | Gives |
|---|---|
| `{player}` | A value of that type, in brackets if it has an operator. |
| `{player*}` | The same without the brackets. |
| `{player@}` | A bare path, such as `you.next`: what can act, or be changed. |
| `{truth:card}` | A value in which `it` is a card. |
| `{truth:one_card}` | A value that can use `one_card`, which `as` has named. |
| `{=player}` | A name for a local, which the lines after this one can use. |
| `{$player}` | A local of that type. |
| `{$}` | The local that this template named last. |
"""

import random
import re
from dataclasses import dataclass, field, replace

HOLE = re.compile(r"\{([=$]?)([a-z_]*)([*@]?)(?::([a-z_]+))?\}")
SETTINGS = {
    "draw_count": ("player", "number"),
    "play_count": ("player", "number"),
    "hand_limit": ("player", "number"),
    "keeper_limit": ("player", "number"),
    "can_win": ("player", "truth"),
    "partners": ("player", "players"),
    "can_return": ("player", "truth"),
    "early_powers": ("player", "truth"),
    "limit_leeway": ("player", "number"),
    "goal_limit": ("game", "number"),
    "reversed": ("game", "truth"),
    "numeral_bonus": ("game", "number"),
    "works": ("card", "truth"),
    "blocks": ("card", "truth"),
    "counts_as": ("card", "kinds"),
    "counts_for": ("card", "players"),
    "kinds": ("card", "kinds"),
    "playable": ("card", "truth"),
    "tie_break": ("player", "number"),
    "barred": ("card", "players"),
    "ignores": ("card", "kinds"),
    "safe_from": ("card", "players"),
}
HOLDERS = ("game", "player", "card")
HELD = ("number", "truth", "word", "player", "card", "kind")
HELD += ("numbers", "words", "players", "cards", "kinds")
# All that a pack may remember. Each declares a few, and has the right to those.
MEMORY = {f"{of}_{type}": (of, type) for of in HOLDERS for type in HELD}
PILES = {f"{of}_{name}": (of, "zone") for of in HOLDERS for name in ("pile", "stash")}
# The right that a template needs if it has this word. A part of `event` is a right by itself.
NEEDS = {
    **{name: name for name in (*SETTINGS, *MEMORY, *PILES)},
    **dict.fromkeys(("winning", "qualifies", "met", "possible_hosts", "supposing"), "verdicts"),
    **dict.fromkeys(("random", "aside"), "acting"),
    **dict.fromkeys(("next", "previous"), "reversed"),
    "numeral": "numerals",
    "plays_left": "play_count",
}
PLAIN_NAMES = ("pick", "loot", "rival", "size", "found", "rest", "gift", "mark")
# A local may be called like a member, a card's setting, a function or a type.
CARD_SETTINGS = tuple(name for name, (of, _) in SETTINGS.items() if of == "card")
ODD_NAMES = (*CARD_SETTINGS, "hand", "random", "owner", "count", "next", "keeper")
ODD_NAMES += ("seat", "most", "left")


class Form:
    """One row of a table: a template, and how often to take it."""

    def __init__(self, weight, text, *needs):
        self.weight, self.text = weight, text
        holes = HOLE.findall(text)
        shape = HOLE.sub("x", text)
        words = re.findall(r"event\.\w+|\w+", shape)
        self.needs = {*needs, *(NEEDS[word] for word in words if word in NEEDS)}
        if not text.startswith("before "):  # which brings its own event
            self.needs |= {word for word in words if word.startswith("event.")}
        self.needs |= {"counters" for _, type, *_ in holes if type == "counter"}
        self.locals = {type for mark, type, *_ in holes if mark == "$" and type}
        self.holes = [type for mark, type, *_ in holes if not mark]
        self.is_path = bool(re.fullmatch(r"[a-z_]+(\.[a-z_]+)*", shape))
        while (flat := re.sub(r"\([^()]*\)|\[[^][]*\]", "", shape)) != shape:
            shape = flat
        self.has_operator = " " in shape or shape.startswith("-")


def path_to(name, holder):
    """A template for a setting, a value or a pile, given one for who has it."""
    return f"{holder}.{name}" if holder else name


def forms(*rows):
    return [Form(*row) for row in rows]


@dataclass
class Scope:
    """What one script may use."""

    dice: random.Random
    words: dict  # the pack's own names, by the hole that they fill
    rights: frozenset
    suffix: str = ""  # of every local's name
    always: frozenset = frozenset()  # the rights of every script of the pack
    order: list = field(default_factory=list)  # what passives change; each reads only earlier ones
    routines: list = field(default_factory=list)  # forms that run them
    locals: dict = field(default_factory=dict)
    target: str | None = None
    it: str | None = None
    named: dict = field(default_factory=dict)  # by `as`

    def within(self, it):
        if it and it.startswith("one_"):
            return replace(self, named=self.named | {it: it.removeprefix("one_")})
        return replace(self, it=it) if it else self

    def fresh(self, *rights, target=None):
        """For another script of the same pack."""
        return replace(self, rights=self.always.union(rights), locals={}, target=target)

    def later(self, *rights):
        """For a part of a lasting block, which keeps the locals and the target."""
        return replace(self, rights=self.always.union(rights), locals=dict(self.locals))

    def looking(self):
        return replace(self, rights=self.rights - {"acting"})

    def readable_for(self, changed):
        return self.order[: min(map(self.order.index, changed))]

    def chance(self, chance):
        return self.dice.random() < chance

    def allowed(self, rows):
        rights, types = self.rights, set(self.locals.values())
        return [row for row in rows if row.needs <= rights and row.locals <= types]

    def pick(self, rows):
        return self.dice.choices(rows, [row.weight for row in rows])[0]

    def locals_of(self, type):
        return [name for name, its in self.locals.items() if its == type]

    def hides(self, name):
        return name + self.suffix in self.locals

    def name_for(self, type):
        """A local keeps one type, so an old name is taken again only for that."""
        names = list(PLAIN_NAMES)
        if self.dice.random() < 0.3:
            names = [*ODD_NAMES, *self.words["id"][:2], self.words["tag"][0]]
            names += ["target"] * ("naming target" in self.rights)
        elif "acting" not in self.rights and self.dice.random() < 0.4:
            names = CARD_SETTINGS  # in a passive, `set works to ...` could mean either
        names = [name + self.suffix for name in names]
        names = [name for name in names if self.locals.get(name, type) == type]
        return self.dice.choice(names or [f"extra{len(self.locals)}"])
