"""Plain English that people write in a script, and what the language has for it."""

import re
from collections.abc import Iterator

from fluxx_core.engine.rules.settings import SETTINGS
from fluxx_core.language.words import SPELLINGS

# Words that do not name a player when they stand before "hand" or "table".
_NO_OWNER = "no|more|of|to|from|with|in|has|have|their|his|her|its|each|a|an|the|whole"
_VERB = "|".join(SPELLINGS)
_OWNER = rf"(?!(?:{_NO_OWNER}|{_VERB})\b)([a-z][\w.]*)"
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
    (r"^(.+) (?:skips?|miss(?:es)?|loses?) (?:a|one|their next|their) turn$", _SKIPS),
    (r"^(?:skip|miss|lose) (?:(?:a|one|your next|your) )?turn$", "add you to turn.skips"),
    (r"^skip (.+)$", _SKIPS),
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
    (r"^eliminate (.+)$", r"add \1 to eliminated"),
    (r"(?:each|every|all) (?:the )?(?:other players?|opponents?)|everyone else", "opponents"),
    (r"(?:the )?other players", "opponents"),
    (r"(?:each|every|all) (?:the )?players?", "players"),
    (r"(?:another|any other) player|(?:an|any|one) (?:opponent|rival)|a rival", "one of opponents"),
    (r"some(?:one|body) else", "one of opponents"),
    (r"(?:a|any|one) player", "one of players"),
    (r"(?:a|one|1) (?:random card|card at random)(?! from| of)", "random(you.hand)"),
    (rf"(?:a|one|1) (?:random card|card at random) (?:from|of) {_NAME}", r"random(\1)"),
    (r"(?:the )?top card of (?:the )?(?:deck|draw[ _]pile)", "first(draw_pile)"),
    (r"(?:the )?top card of (?:the )?(?:discards? pile|discards)", "first(discards)"),
    (r"any number of", "some of"),
    (r"(ha(?:s|ve)) at least (\w+)", r"\1 \2"),
    (r"you (?:do not|don['\u2019]?t) have (?:an? |any )?", "you have no "),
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
    (rf"their {_PART}", r"\1"),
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
    (r"(hand|keeper) (limit)|(draw|play) (count)(?! *\()", r"\1\3_\2\4"),
    (r"elif|elseif|elsif", "else if"),
    (rf"{_OWNER} {_PART}", r"\1.\2"),
)
_ONE = "(?:a|an|one|1|any)"
_RIVAL = (
    r"(?:another player|any other player|an? (?:opponent|rival|other player)|someone(?: else)?)"
)
_IN_PLAY = r"(?: (?:in play|from play|(?:on|from) (?:the|any) table|of your choice))*"
_YOURS = r" (?:(?:that )?you (?:have|own)|on your table|in front of you|of yours)"
_DECK = r"(?:the )?(?:deck|draw[ _]pile)"
_HAVE = "(?:you have )?"
_IN_HAND = " in (?:your )?hand"
_EACH_TURN = "(?:each|every|per|a|on (?:your|my)) turn"
_CANNOT = "(?:can ?not|can'?t|may not)"
_SORT = "(keeper|creeper|rule|goal)"
# Whole lines and longer phrases, which are rewritten before those above. A line may become two.
_IDIOMS = (
    (r"^(?:then|now|please) |\.$| of your choice| immediately| from the deck(?=$)", ""),
    (r" new(?= cards?\b)", ""),
    (r"(?<![\w.])(?:i|me|my(?=\.)|your(?=\.))\b", "you"),
    (r"^(?:steal|grab)(?= )", "take"),
    (r"^(?:trash|destroy|remove(?! .* from \w+\.)|throw away|get rid of)(?= )", "discard"),
    (r"^(?:trade|exchange|switch)(?= )", "swap"),
    (r"(?:the )?player (?:on|to) (?:your|my|the) (left|right)", r"you.\1"),
    (r"(?:the )?(left|right)(?:-hand)? (?:player|neighbou?r)", r"you.\1"),
    (r"^skip (?:the )?next (?:player(?:'?s turn)?|turn)$", "add you.next to turn.skips"),
    (r"^(?:(?:go|play) again|(?:an? )?extra turn)$", "add you to turn.queue"),
    (r"^(?:you )?win the game$", "win"),
    (r"^play (\w+) (?:more|extra) cards?.*$", r"until turn_ends\n  add \1 to play_count"),
    (r"^(?:choose|pick|make) (.+?) (?:to|who|and they) (?:must )?(?=\w+ )", r"\1 "),
    (r" must(?= )", ""),
    (r" *== *", " is "),
    (r"all (?:of )?(?:your |their )?cards$", "hand"),
    (r"(?<![\w.])lose(s?)(?= \w+ (?:keeper|creeper|card)s?$)", r"discard\1"),
    (r"(?<![\w.])(?:gain|get)(s?)(?= \w+ cards?$)", r"draw\1"),
    (r"^(?:gain|get)(?= \w+ keepers?$)", "take"),
    (
        r"^give (.+) to (?:each|every) (?:other )?(?:player|opponent)$",
        r"for rival in opponents\n  give \1 to rival",
    ),
    (r"^for (?:each|every) (player|opponent|keeper|creeper|rule|goal)$", r"for \1 in \1s"),
    (
        r"^(.+) pass(?:es)? (\w+ cards?) (?:to (?:the|their) )?(left|right)$",
        r"\1 gives \2 to it.\3",
    ),
    (r"^roll (?:a|the) (?:die|dice)$", "roll pips"),
    (r"^reverse .*(?:order|direction).*$", "set reversed to true"),
    (r"^(hand|keeper) limit(?: is| of)? (\w+)$", r"set \1_limit to \2"),
    (
        rf"^(?:you )?(draw|play) (\w+) (?:more|extra)(?: cards?)? {_EACH_TURN}$",
        r"add \2 to \1_count",
    ),
    (rf"^(?:\w+ )?(draw|play)s? (\w+)(?: cards?)? {_EACH_TURN}$", r"set \1_count to \2"),
    (rf"^(.+) {_CANNOT} be (?:stolen|taken|discarded).*$", r"add opponents to \1.safe_from"),
    (r"^(?:nobody|no one) (?:can|may) win$", "players cannot win"),
    (rf"^(.+) {_CANNOT} win$", r"set \1.can_win to false"),
    (r"^(?:reset|clear) (?:all )?(?:the )?rules$", "discard rules"),
    (r"^discard (?:the )?(?:current )?goal$", "discard goals"),
    (r"^swap (hand|table|seat)s(?: with (?:a|any) player)?$", r"swap \1s with a rival"),
    (r"^swap (hand|table|seat)s with (.+)$", r"swap you.\1 with (\2).\1"),
    (
        rf"^swap (?:{_ONE} )?keepers?(?: with {_RIVAL})?$",
        "swap one of you.keepers with one of opponents.keepers",
    ),
    (
        r"^(?:every\w+ )?(?:pass(?:es)?|rotates?) (?:\w+ )?hands? (?:to the )?(left|right)$",
        r"move players.hand to it.owner.\1.hand",
    ),
    (rf"^take {_ONE} (keeper|creeper)(?: from {_RIVAL})?$", r"take one of opponents.\1s"),
    (rf"^take {_ONE} (random )?card$", r"take a \1card from a rival"),
    (rf"(?<=from )({_RIVAL}|you\.\w+(?<!hand)(?<!table))(?:'s hand)?$", r"(\1).hand"),
    (rf"({_RIVAL})'s {_PART}", r"(\1).\2"),
    (
        rf"^(discard|give) (?:{_ONE} of your |{_ONE} (?=\w+{_YOURS})){_SORT}s?(?:{_YOURS})?",
        r"\1 one of you.\2s",
    ),
    (rf"^give {_ONE} (keeper|creeper)(?= to )", r"give one of you.\1s"),
    (rf"^discard {_ONE} (?!(?:keeper|creeper)$){_SORT}{_IN_PLAY}$", r"discard one of \1s"),
    (r"(?<=s) (?:in play|on the table)$| from play$", ""),
    (r"(?<![\w.])(?:an?|one) (?=random card|card at random)", "1 "),
    (r"(\w+) (?:random cards?|cards? at random) (?:from|of) (.+)$", r"random(\2, \1)"),
    (r"(\w+) (?:random cards?|cards? at random)", r"random(you.hand, \1)"),
    (rf"(?:the )?top (\w+) cards(?: (?:of|from) {_DECK})?", r"first(draw_pile, \1)"),
    (r"(random\(.+), 1\)", r"\1)"),
    (r"(?:the )?top card$", "first(draw_pile)"),
    (r"^(?:look at|peek at|see) (.+)$", r"reveal \1 to you"),
    (r"^(?:show|reveal) (.+?)(?: to every(?:one|body))?$", r"reveal \1"),
    (
        rf"^(?:put|place|move) (.+) (?:(?:on|at|to) the bottom of|under) {_DECK}$",
        r"move \1 under draw_pile",
    ),
    (rf"^(?:put|place|move) (.+) (?:back )?on top of {_DECK}$", r"move \1 to draw_pile"),
    (r"^(?:put|return) (.+?) (?:back )?(?:in|into|to) (.+)$", r"move \1 to \2"),
    (rf"^shuffle (.+?) (?:back )?into {_DECK}$", r"move \1 to draw_pile\nshuffle draw_pile"),
    (r"^draw (?:cards )?(?:until you have|up to a hand of) (\w+).*$", r"draw \1 - count(you.hand)"),
    (rf"^draw {_ONE}(?: card)? (?:for each|for every|per) (.+)$", r"draw count(\1)"),
    (r"^draw (\w+)(?: cards)? (?:for each|for every|per) (.+)$", r"draw \1 * count(\2)"),
    (rf"\((keeper|creeper)s?{_YOURS}\)", r"(you.\1s)"),
    (rf"\((\w+){_YOURS}\)", r"(you.table where it is \1)"),
    (r"\(cards? in (.+)\)", r"(\1)"),
    (rf"\((keeper|creeper|rule|goal|player|opponent)s?{_IN_PLAY}\)", r"(\1s)"),
    # Tests
    (r"more (.+) than (?:any|every)(?:one|body) else", r"most \1"),
    (rf"{_HAVE}(?:(?:an )?empty hand|no cards(?:{_IN_HAND})?)", "not any(you.hand)"),
    (r"your hand is empty", "not any(you.hand)"),
    (rf"{_HAVE}(?:the )?(most|fewest) (keepers|creepers)", r"you are \1(players, count(it.\2))"),
    (
        rf"{_HAVE}(?:the )?(most|fewest) cards(?:{_IN_HAND})?",
        r"you are \1(players, count(it.hand))",
    ),
    (rf"{_HAVE}(?:at least )?(\w+)(?: or more)? cards{_IN_HAND}", r"count(you.hand) >= \1"),
    (r"^have |^(?=(?:no|\d+) (?:or more )?\w+$)", "you have "),
    (r"(ha(?:s|ve)) (\w+) or more", r"\1 \2"),
    (
        r"(\w+) (ha(?:s|ve) \w+(?: and \w+)*),? (?:but|and) (?:not|no) (\w+)",
        r"\1 \2 and \1 has no \3",
    ),
)
_NEXT_STATEMENT = re.compile(
    rf"(?:[,;.]? and then|[,;.]? then|,? and|[,;.]) (?=(?:\w+ )?(?:{_VERB}|steal|skip|trash)s? )"
)
_THEN = rf"(?:,? then|[,:]|(?= (?:(?:you|they) )?(?:{_VERB}|steal|skip|trash)\b(?! pile)))"
_IF_FIRST = re.compile(rf"if (.+?){_THEN} (.+)")
_IF_LAST = re.compile(r"(?!else )(.+?),? if (.+)")
_SOMEONE = "(?:someone|anyone|(?:a|any|each|every) player(?:'s)?|each|every|a|the)"
# A moment that comes again and again, and the keys of the `when` entry for it.
_MOMENTS = (
    (r"^(?:when|whenever|each time|every time|at the) ", ""),
    (r"^(?:start|beginning) of (.+) turn$", r"\1 turn starts"),
    (r"^end of (.+) turn$", r"\1 turn ends"),
    (r"^an? (\w+) is played$", r"someone plays a \1"),
    (r"^(.+) turn (starts|ends)$", r"event: turn_\2, for: \1"),
    (r"^(.+) plays? an? (?:new )?(\w+)$", r"event: card_played, for: \1, if: event.card is \2"),
    (rf", for: {_SOMEONE}(?=,|$)|, if: event.card is card$", ""),
    (r"for: (?:i|my|your)\b", "for: you"),
    (rf"for: {_RIVAL}(?:'s)?", "for: opponents"),
)
# What people write in place of a keyword inside a line.
MISTAKEN_WORDS = {
    "from": "in of among",
    "to": "into onto on in",
    "with": "and for to",
    "be": "to as is",
    "in": "of from",
    "where": "if when whose",
    "is": "equals",
}


def phrases_at(text: str, at: int) -> Iterator[tuple[int, int, str]]:
    """Start, end and replacement of each known phrase that reaches the offset."""
    if sign := re.match("==?", text[at:]) if text[at - 1 : at] not in "<>!+-" else None:
        yield at, at + sign.end(), "is" if text[at - 1] == " " else " is "
    if removal := re.fullmatch(rf"remove (.+) from {_NAME}", text):
        yield 0, len(text), removal.expand(r"set \2 to \2 where it is not in \1")
    for phrase, replacement in _PHRASES:
        for match in re.compile(rf"(?<![\w.])(?:{phrase})(?:\b|$)").finditer(text, 0, at + 100):
            if match.start() <= at < match.end():
                yield *match.span(), match.expand(replacement)


def lines_for(text: str) -> list[str]:
    """The lines that a sentence becomes with all known phrases replaced. They may not parse."""
    text = text.lower().replace("\u2019", "'")
    first, last = _IF_FIRST.fullmatch(text), _IF_LAST.fullmatch(text)
    if found := first or last:
        test, body = found.group(1, 2) if first else found.group(2, 1)
        return [f"if {_with_phrases_replaced(test)}", *(f"  {line}" for line in lines_for(body))]
    return [
        line
        for part in _NEXT_STATEMENT.split(text)
        for line in _with_phrases_replaced(part).split("\n")
    ]


def entry_for(text: str) -> tuple[str, str] | None:
    """The keys and the one line of a `when` entry, for a sentence that starts with its moment."""
    text = text.lower().replace("\u2019", "'")
    for gap in re.finditer(f"{_THEN} ", text):
        keys, body = text[: gap.start()], text[gap.end() :]
        for phrase, replacement in _MOMENTS:
            keys = re.sub(phrase, replacement, keys)
        if re.fullmatch(r"event: \w+(, for: (you|opponents))?(, if: .*)?", keys):
            body = re.sub(r"^they(?= )", "event.player", body)
            lines = lines_for(re.sub(r" (?:extra|more)(?= card)", "", body))
            return (keys, lines[0]) if len(lines) == 1 else None
    return None


def _with_phrases_replaced(text: str) -> str:
    for phrase, replacement in _IDIOMS:
        text = re.sub(phrase, replacement, text)
    for phrase, replacement in (*_PHRASES, *_PHRASES):  # one phrase may complete another
        text = re.sub(rf"(?<![\w.])(?:{phrase})(?:\b|$)", replacement, text)
    text = re.sub(r"(?<![\w.])you has ", "you have ", text)
    return re.sub(r"\((you\.\w+)\)(?=\.)", r"\1", text)
