"""Plain English that people write in a script, and what the language has for it."""

import re
from collections.abc import Iterator

from fluxx_core.engine.rules.settings import SETTINGS

# Words that do not name a player when they stand before "hand" or "table".
_NO_OWNER = "draw move discard play shuffle reveal deal swap their his her its each a an the whole"
_OWNER = rf"(?!(?:{_NO_OWNER.replace(' ', '|')}|to|from|with|in)\b)([a-z][\w.]*)"
_PART = "(hand|table|keepers|creepers)"
_NAME = r"([a-z][\w.]*)"
_SETTINGS = "|".join(SETTINGS)
_SKIPS = r"add \1 to turn.skips"
# A phrase, and what replaces it.
_PHRASES = (
    (r"until (?:the start of )?your next turn", "until turn_starts for you"),
    (r"until (?:the )?end of (?:the |this |your )?turn", "until turn_ends"),
    (r"until (?:the|this|your) turn ends", "until turn_ends"),
    (r"(?:at|on) (?:the start of )?your next turn", "when turn_starts for you"),
    (r"at (?:the )?end of (?:the |this |your )?turn", "when turn_ends"),
    (r"^(?:everyone|everybody|players|all players) loses?$|^lose$", "end game"),
    (rf"^{_NAME} (?:(?:is|are) (?:eliminated|out)|loses?)$", r"add \1 to eliminated"),
    (rf"^{_NAME} (?:skips?|miss(?:es)?|loses?) (?:a|one|their next|their) turn$", _SKIPS),
    (r"^(?:skip|miss|lose) (?:a|one|your next|your) turn$", "add you to turn.skips"),
    (rf"^skip {_NAME}$", _SKIPS),
    (r"^(?:you )?(?:take|get|have) (?:an extra|another) turn$", "add you to turn.queue"),
    (rf"^(?:you )?(?:gain|get|earn) (\w+) {_NAME}$", r"add \1 to you.\2"),
    (rf"^(?:you )?lose (\w+) {_NAME}$", r"add -\1 to you.\2"),
    (rf"^{_NAME} (?:gains?|gets?|earns?) (\w+) {_NAME}$", r"add \2 to \1.\3"),
    (rf"^{_NAME} loses? (\w+) {_NAME}$", r"add -\2 to \1.\3"),
    (r"^(?:subtract|deduct) ([\w.]+) from(?= )", r"add -\1 to"),
    (rf"^(?:increase|raise) {_NAME} by (\w+)$", r"add \2 to \1"),
    (rf"^(?:decrease|lower|reduce) {_NAME} by (\w+)$", r"add -\2 to \1"),
    (rf"^{_NAME} *\+= *(.+)$", r"add \2 to \1"),
    (rf"^{_NAME} *-= *([\w.]+)$", r"add -\2 to \1"),
    (r"^let (\w+) *= *(.+)$", r"let \1 be \2"),
    (rf"^(?:set )?({_SETTINGS}|\w+\.[\w.]+) *= *(.+)$", r"set \1 to \2"),
    (r"^set (\w+) *= *(.+)$", r"set \1 to \2"),
    (r"^(\w+) *= *(.+)$", r"let \1 be \2"),
    (rf"{_NAME} *(?:!=|<>) *(?=\w)", r"\1 is not "),
    (rf"^eliminate {_NAME}$", r"add \1 to eliminated"),
    (r"(?:each|every|all) (?:the )?(?:other players?|opponents?)|everyone else", "opponents"),
    (r"(?:the )?other players", "opponents"),
    (r"(?:each|every|all) (?:the )?players?", "players"),
    (r"(?:another|any other) player|(?:an|any|one) (?:opponent|rival)|a rival", "one of opponents"),
    (r"(?:a|any|one) player", "one of players"),
    (r"(?:a|one|1) (?:random card|card at random)(?! from| of)", "random(you.hand)"),
    (rf"(?:a|one|1) (?:random card|card at random) (?:from|of) {_NAME}", r"random(\1)"),
    (r"(?:the )?top card of (?:the )?(?:deck|draw[ _]pile)", "first(draw_pile)"),
    (r"(?:the )?top card of (?:the )?(?:discards? pile|discards)", "first(discards)"),
    (r"any number of", "some of"),
    (r"(ha(?:s|ve)) at least (\w+)", r"\1 \2"),
    (rf"{_NAME} (?:do(?:es)? not|do(?:es)?n['\u2019]?t) have (?:an? |any )?", r"\1 has no "),
    (r"no one", "nobody"),
    (r"^(\w+) can(?= )", r"\1 may"),
    (r"(?:the )?discards? pile", "discards"),
    (r"(?:the )?(?:draw pile|deck)", "draw_pile"),
    (rf"(?:all )?(?:of )?(?:your|my|you) {_PART}", r"you.\1"),
    (rf"(?:the )?(next|previous) player['\u2019]?s? {_PART}", r"you.\1.\2"),
    (r"(?:the )?(next|previous) player", r"you.\1"),
    (rf"(?:all |your |the )?(opponent|player)s['\u2019]? {_PART}", r"\1s.\2"),
    (rf"everyone['\u2019]s {_PART}", r"players.\1"),
    (rf"([a-z][\w.]*)['\u2019]s {_PART}", r"\1.\2"),
    (r"(this|it) card", r"\1"),
    (r"(end) (?:your|the|my) (turn)", r"\1 \2"),
    (r"(?:all of the|all of|all the|all|the|every) ([a-z][\w.]*)", r"\1"),
    (r"(is|not) an? ([a-z]\w*)", r"\1 \2"),
    (r"(for) (?:each|every)", r"\1"),
    (r"isn['\u2019]?t", "is not"),
    (r"(is (?:not )?)(?:in )?(\w+(?:, \w+)+),? or (\w+)", r"\1in [\2, \3]"),
    (r"(is (?:not )?)(?:in )?(\w+(?:, \w+)+)(?= *$)", r"\1in [\2]"),
    (r"(it is \w+ (?:or|and)) (is \w+)", r"\1 it \2"),
    (r"new (rule)", r"\1"),
    (r"elif|elseif|elsif", "else if"),
    (
        rf"{_OWNER} {_PART}",
        r"\1.\2",
    ),
)
# What people write in place of a keyword inside a line.
KEYWORDS = {
    "from": "in of among",
    "to": "into onto on in",
    "with": "and for to",
    "be": "to as is",
    "in": "of from",
    "where": "if when whose",
    "is": "equals",
}


def rewordings(text: str, at: int) -> Iterator[tuple[int, int, str]]:
    """Start, end and replacement of each known phrase that reaches the offset."""
    if sign := re.match("==?", text[at:]) if text[at - 1 : at] not in "<>!+-" else None:
        yield at, at + sign.end(), "is" if text[at - 1] == " " else " is "
    if removal := re.fullmatch(rf"remove (.+) from {_NAME}", text):
        yield 0, len(text), removal.expand(r"set \2 to \2 where it is not in \1")
    for phrase, replacement in _PHRASES:
        for match in re.compile(rf"(?<![\w.])(?:{phrase})(?:\b|$)").finditer(text, 0, at + 100):
            if match.start() <= at < match.end():
                yield *match.span(), match.expand(replacement)
