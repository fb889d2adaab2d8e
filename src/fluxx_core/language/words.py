"""The statements and functions of the language, each declared once.

The checker, the lowering, the warnings and the derived questions all work from these declarations.
Built-in names and members are declared in `engine/effects/vocabulary.py`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from fluxx_core.engine.actions.transfers import AS_USUAL, FACE_DOWN, UNDER
from fluxx_core.engine.effects import verbs
from fluxx_core.engine.effects.names import Literal
from fluxx_core.engine.effects.telling import Tell
from fluxx_core.engine.model.values import CARD, NUMBER, PLAYER, ZONE, Type
from fluxx_core.engine.model.zones import DISCARDS
from fluxx_core.engine.runtime.script import Statement


class Spelling(NamedTuple):
    """How a statement is written, as error messages show it."""

    keyword: str
    forms: tuple[str, ...]
    synonyms: str  # what people write in place of the keyword, between spaces
    is_new: bool  # newer than release 1, so a stored pack may have a local of this name


class Construct(Enum):
    """The statements that open a block or give something a value, by their rule in the grammar.

    Each has a node of its own in the tree. All other statements are verbs.
    """

    IF = "if"
    ELSE_IF = "else_if"
    ELSE = "else"
    FOR = "for"
    REPEAT = "repeat"
    REPEAT_UNTIL = "repeat_until"
    UNTIL = "until"
    WHEN = "when"
    BEFORE = "before"
    LET = "let"
    SET = "set"
    ADD = "add"
    CHOOSE = "choose"
    ROLL = "roll"
    RUN = "run"
    MAY = "may"
    PAY = "pay"


_CONSTRUCT_SPELLINGS = (
    Spelling("if", ("if TEST",), "", False),
    Spelling("else", ("else", "else if TEST"), "otherwise", False),
    Spelling("for", ("for NAME in LIST",), "", False),
    Spelling("repeat", ("repeat NUMBER times", "repeat until TEST"), "", False),
    Spelling("until", ("until EVENT", "until EVENT for PLAYER"), "", True),
    Spelling("when", ("when EVENT", "when EVENT for PLAYER if TEST"), "", True),
    Spelling("before", ("before EVENT", "before EVENT for PLAYER if TEST"), "", True),
    Spelling("let", ("let NAME be VALUE",), "", False),
    Spelling("set", ("set NAME to VALUE",), "", False),
    Spelling("add", ("add VALUE to NAME",), "", False),
    Spelling("choose", ("choose NAME from LIST",), "pick select", False),
    Spelling("secretly", ("secretly choose NAME from LIST",), "", False),
    Spelling("roll", ("roll NAME", "roll NAME from 1 to 20"), "", True),
    Spelling("run", ("run ROUTINE(VALUES)",), "call", False),
    Spelling("may", ("you may VERB ...", "PLAYERS may"), "", True),
    Spelling("pay", ("pay CARDS", "pay NUMBER NAME"), "spend sacrifice", True),
)


class Role(Enum):
    """What an operand is to its verb. A derived question looks at the roles in this order."""

    ACTOR = auto()  # the player before the verb, if the verb itself needs one
    DESTINATION = auto()  # where the objects go
    AUDIENCE = auto()  # who is shown the objects
    OBJECT = auto()  # what is acted on
    SOURCE = auto()  # where cards are taken from
    AMOUNT = auto()  # how many; with less than 1 the verb does nothing
    POSITION = auto()  # a place in a pile
    TEXT = auto()  # a sentence with {blanks}
    FLAG = auto()  # a fixed word, such as `aside`


class Operand(NamedTuple):
    """One operand of a verb.

    A purpose is the key, as `purpose.NAME` in the locales, of the question that a `choose` without
    `asking` gets.
    """

    name: str
    type: Type | None  # None if any type will do
    role: Role
    purpose: str  # of a pick that becomes this operand: `discard loot`
    owners_purpose: str  # of a pick of the player whose cards these are: `discard rival.hand`
    it: str = ""  # the earlier operand for whose items `it` stands in this one
    repeats: bool = False  # given a list, the verb runs once for each item


@dataclass(frozen=True, eq=False, kw_only=True)
class Verb:
    """A statement that acts on the game."""

    rule: str  # in the grammar
    spelling: Spelling
    wording: str  # what it does in plain English, as an order, with {operands}
    operands: tuple[Operand, ...]  # in the order of the rule's parts
    # Makes the effect object from a `Site` and the operands: an `Expression`, or None if it is left
    # out; a `Wording` for a text; a string for a flag.
    effect: Callable[..., Statement]
    moves_cards: bool  # by itself, even within one zone
    may_pause: bool  # players may be asked, or other scripts may run, before the next line
    discloses: bool  # once it has acted, everyone knows the secret picks in its operands


DRAW = Verb(
    rule="draw",
    spelling=Spelling("draw", ("draw NUMBER",), "", False),
    wording="draw {count}{pile}{aside}",
    operands=(
        Operand("player", PLAYER, Role.ACTOR, "draws", "", repeats=True),
        Operand("count", NUMBER, Role.AMOUNT, "how_many_drawn", "", it="player"),
        Operand("pile", ZONE, Role.SOURCE, "", "", it="player"),
        Operand("aside", None, Role.FLAG, "", ""),
    ),
    effect=lambda site, who, count, pile, aside: verbs.DrawCards(
        site, who, count, bool(aside), pile
    ),
    moves_cards=True,
    may_pause=True,
    discloses=True,
)
FLIP = replace(
    DRAW,
    rule="flip",
    spelling=Spelling("flip", ("flip NUMBER",), "", True),
    wording="turn up {count} from the draw pile to set aside",
    operands=DRAW.operands[:2],
    effect=verbs.FlipCards,
)
PLAY = Verb(
    rule="play",
    spelling=Spelling("play", ("play CARD",), "", False),
    wording="play {card}",
    operands=(
        Operand("player", PLAYER, Role.ACTOR, "plays", ""),
        Operand("card", CARD, Role.OBJECT, "play", "play_from", repeats=True),
    ),
    effect=verbs.PlayCard,
    moves_cards=True,
    may_pause=True,
    discloses=True,
)
COPY = Verb(
    rule="copy",
    spelling=Spelling("copy", ("copy effect of CARD", "copy power of CARD"), "", True),
    wording="copy the {key} of {card}",
    operands=(
        Operand("player", PLAYER, Role.ACTOR, "affected", ""),
        Operand("key", None, Role.FLAG, "", ""),
        Operand("card", CARD, Role.OBJECT, "copy", ""),
    ),
    effect=lambda site, who, key, card: verbs.Copy(site, who, card, key == "power"),
    moves_cards=False,
    may_pause=True,
    discloses=True,
)
_MOVED = (
    Operand("cards", CARD.listed, Role.OBJECT, "to_pile", "loses"),
    Operand("zone", ZONE, Role.DESTINATION, "", "receives", it="cards"),
)
MOVE = Verb(
    rule="move",
    spelling=Spelling("move", ("move CARDS to ZONE",), "put send place", False),
    wording="move {cards} to {zone}{face_down}",
    operands=(*_MOVED, Operand("face_down", None, Role.FLAG, "", "")),
    effect=lambda site, cards, zone, face_down: verbs.MoveEach(
        site, cards, zone, FACE_DOWN if face_down else AS_USUAL, None
    ),
    moves_cards=True,
    may_pause=True,
    discloses=True,
)
MOVE_AT = replace(
    MOVE,
    rule="move_at",
    wording="move {cards} into {zone}, to place {position} from the top",
    operands=(*_MOVED, Operand("position", NUMBER, Role.POSITION, "", "")),
    effect=lambda site, cards, zone, at: verbs.MoveEach(site, cards, zone, AS_USUAL, at),
)
MOVE_UNDER = replace(
    MOVE,
    rule="move_under",
    wording="put {cards} at the bottom of {zone}",
    operands=_MOVED,
    effect=lambda site, cards, zone: verbs.MoveEach(site, cards, zone, UNDER, None),
)
GIVE = Verb(
    rule="give",
    spelling=Spelling("give", ("give CARDS to PLAYER",), "pass hand", True),
    wording="give {cards} to {receiver}",
    operands=(
        Operand("cards", CARD.listed, Role.OBJECT, "to_hand", "loses"),
        Operand("receiver", PLAYER, Role.DESTINATION, "receives", ""),
    ),
    effect=lambda site, cards, receiver: verbs.Give(site, cards, receiver, is_taken=False),
    moves_cards=True,
    may_pause=True,
    discloses=True,
)
TAKE = replace(
    GIVE,
    rule="take",
    spelling=Spelling("take", ("take CARDS",), "steal grab", True),
    wording="take {cards}",
    operands=(
        Operand("receiver", PLAYER, Role.ACTOR, "receives", ""),
        Operand("cards", CARD.listed, Role.OBJECT, "to_hand", "loses"),
    ),
    effect=lambda site, receiver, cards: verbs.Give(site, cards, receiver, is_taken=True),
)
DISCARD = Verb(
    rule="discard",
    spelling=Spelling("discard", ("discard CARDS",), "destroy trash remove drop", False),
    wording="discard {cards}",
    operands=(Operand("cards", CARD.listed, Role.OBJECT, "discard", "discards"),),
    effect=lambda site, cards: verbs.MoveAll(site, cards, Literal(DISCARDS)),
    moves_cards=True,
    may_pause=True,
    discloses=True,
)
SWAP = Verb(
    rule="swap",
    spelling=Spelling("swap", ("swap THIS with THAT",), "exchange trade switch", False),
    wording="swap {left} with {right}",
    operands=(
        Operand("left", CARD, Role.OBJECT, "swap", "swap_with"),  # or both are zones
        Operand("right", CARD, Role.OBJECT, "swap", "swap_with"),
    ),
    effect=verbs.Swap,
    moves_cards=True,
    may_pause=True,
    discloses=True,
)
DEAL = Verb(
    rule="deal",
    spelling=Spelling("deal", ("deal CARDS to ZONES",), "", False),
    wording="deal {cards}, shuffled, round {zones}",
    operands=(
        Operand("cards", CARD.listed, Role.OBJECT, "deal", "loses"),
        Operand("zones", ZONE.listed, Role.DESTINATION, "", "receives"),
    ),
    effect=verbs.Deal,
    moves_cards=True,
    may_pause=True,
    discloses=True,
)
SHUFFLE = Verb(
    rule="shuffle",
    spelling=Spelling("shuffle", ("shuffle ZONE",), "", False),
    wording="shuffle {zones}",
    operands=(Operand("zones", ZONE.listed, Role.OBJECT, "", "shuffles"),),
    effect=verbs.Shuffle,
    moves_cards=True,
    may_pause=False,
    discloses=True,
)
REVEAL = Verb(
    rule="reveal",
    spelling=Spelling("reveal", ("reveal CARDS",), "show", False),
    wording="show {things} to {audience}",
    operands=(
        Operand("things", None, Role.OBJECT, "reveal", "shows"),
        Operand("audience", PLAYER.listed, Role.AUDIENCE, "sees", ""),
    ),
    effect=verbs.Reveal,
    moves_cards=False,
    may_pause=False,
    discloses=False,  # only to its audience, which its effect object sees to
)
TELL = Verb(
    rule="tell",
    spelling=Spelling("tell", ('tell "TEXT"',), "", True),
    wording="tell the table {text}",
    operands=(Operand("text", None, Role.TEXT, "", ""),),
    effect=Tell,
    moves_cards=False,
    may_pause=False,
    discloses=True,
)
CANCEL = Verb(
    rule="cancel",
    spelling=Spelling("cancel", ("cancel",), "", False),
    wording="keep {cards} from moving",
    operands=(Operand("cards", CARD.listed, Role.OBJECT, "protect", ""),),
    effect=verbs.Cancel,
    moves_cards=False,
    may_pause=False,
    discloses=False,
)
STOP = Verb(
    rule="stop",
    spelling=Spelling("stop", ("stop",), "return exit", True),
    wording="stop here",
    operands=(),
    effect=verbs.Stop,
    moves_cards=False,
    may_pause=False,
    discloses=False,
)
END_TURN = Verb(
    rule="end_turn",
    spelling=Spelling("end", ("end turn", "end game"), "", False),
    wording="end the turn",
    operands=(),
    effect=verbs.EndTurn,
    moves_cards=True,
    may_pause=True,
    discloses=False,
)
END_GAME = replace(
    END_TURN,
    rule="end_game",
    wording="end the game, and everyone loses",
    effect=lambda site: verbs.EndGame(site, None),
)
WIN = Verb(
    rule="win",
    spelling=Spelling("win", ("win", "win by CARDS"), "", False),
    wording="win, whatever would bar that",
    operands=(Operand("players", PLAYER.listed, Role.ACTOR, "wins", ""),),
    effect=verbs.EndGame,
    moves_cards=False,
    may_pause=True,
    discloses=True,
)
WIN_BY = replace(
    WIN,
    rule="win_by",
    wording="win by {cards}, unless barred from winning",
    operands=(*WIN.operands, Operand("cards", CARD.listed, Role.OBJECT, "win_by", "")),
    effect=verbs.WinBy,
)

# Collected, so that a verb cannot be declared and then left off a list.
VERBS = {verb.rule: verb for verb in list(globals().values()) if isinstance(verb, Verb)}
SPELLINGS = {
    spelling.keyword: spelling
    for spelling in (*_CONSTRUCT_SPELLINGS, *(verb.spelling for verb in VERBS.values()))
}


class Function(Enum):
    """A function: its forms, the fewest and the most values that it takes, and its synonyms."""

    COUNT = ("count(LIST)",), 1, 1, "len length size number amount number_of"
    ANY = ("any(LIST)",), 1, 1, "some exists has"
    SUM = ("sum(NUMBERS)",), 1, 99, "total"
    MIN = ("min(NUMBERS)",), 1, 99, "minimum"
    MAX = ("max(NUMBERS)",), 1, 99, "maximum"
    FIRST = ("first(LIST)", "first(LIST, NUMBER)"), 1, 2, "top"
    LAST = ("last(LIST)", "last(LIST, NUMBER)"), 1, 2, "bottom"
    RANDOM = ("random(LIST)", "random(LIST, NUMBER)"), 1, 2, ""
    NUMERAL = ("numeral(NUMBER)",), 1, 1, ""
    REMAINDER = ("remainder(NUMBER, NUMBER)",), 2, 2, "mod modulo"
    SUPPOSING = ("supposing(CARDS, ZONE, VALUE)",), 3, 3, ""
    ALL = ("all(LIST where TEST)",), 1, 1, "every each"
    MOST = ("most(LIST, NUMBER)",), 2, 2, "highest largest richest"
    FEWEST = ("fewest(LIST, NUMBER)",), 2, 2, "least lowest smallest poorest"

    def __init__(self, forms: tuple[str, ...], least: int, most: int, synonyms: str) -> None:
        self.forms, self.least, self.most, self.synonyms = forms, least, most, synonyms


FUNCTIONS = {function.name.lower(): function for function in Function}


def forms_of(word: Spelling | Function) -> str:
    """The forms of a statement or a function, as a message quotes them."""
    return " or ".join(f"`{form}`" for form in word.forms)
