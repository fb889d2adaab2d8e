"""The abstract `Value` of each built-in name and member. One not named here can be anything."""

from math import inf

from fluxx_core.analysis import events, zones
from fluxx_core.analysis.context import Context, Knowledge, fresh
from fluxx_core.analysis.deck import lack, lack_of
from fluxx_core.analysis.values import (
    FALSE,
    OTHERS,
    TRUE,
    YOU,
    Cause,
    Value,
    either,
    missing,
    nothing,
    number,
    truth,
    unknown,
)
from fluxx_core.engine.effects.members import (
    CONTENTS,
    HasNumber,
    Member,
    Remembered,
    SettingValue,
    Tabled,
)
from fluxx_core.engine.effects.vocabulary import MEMBERS
from fluxx_core.engine.model.deck import Memory
from fluxx_core.engine.model.values import ZONE
from fluxx_core.engine.runtime.scope import FOR_A_GOAL
from fluxx_core.language.names import value_key

_ANYONE = Value("player", 1, 1, YOU | OTHERS)
_OPPONENTS = Cause("`opponents` is everyone but you", "to count yourself in, write `players`")
_NEEDED_BY_THE_GOAL = Cause("the deck has only one, and the goal `needs` it on your own table")
_NOTHING_IS_DEALT = Cause(
    "as the game starts, every card is still in the draw pile",
    "look there, as in `draw_pile where it is ID`; to put a card into play, write `play ID`",
)
_ONLY = {
    type: Cause(f"`{type}s` are only the {type.title()}s on the tables", allows=(type,))
    for type in ("keeper", "creeper")
}
_ONLY_ON = {  # the members that only one type of card has
    "slot": ("rule", "Rule has a `slot`"),
    "needs": ("goal", "Goal has `needs`"),
    "met": ("goal", "Goal can be met"),
    "attached": ("keeper", "Keeper has Creepers attached"),
    "host": ("creeper", "Creeper attaches to a host"),
    "possible_hosts": ("creeper", "Creeper attaches to a host"),
}


def of_the_game(context: Context, name: str, member: Member, known: Knowledge) -> Value:
    """The value of a built-in name, or of a member of `turn` or `event`."""
    if member is MEMBERS["event"].get(name):
        return events.read(context, name, known)
    if member is MEMBERS["turn"]["player"] and known.moment in context.active:
        return known.about(context.active[known.moment])
    value = _read(context, name, member, _ANYONE, known)
    return _with_symbol(context, member, False, 0, value, known)


def of(
    context: Context, name: str, member: Member, subject: Value, is_list: bool, known: Knowledge
) -> Value:
    """The value of a member of one subject, or of each subject in a list."""
    if not subject.most:
        return fresh(missing(member.type.listed if is_list else member.type, subject.why))
    value = _read(context, name, member, subject, known)
    if is_list:
        is_cards = member is CONTENTS or isinstance(member, Tabled)
        is_apart = member.type == ZONE or (is_cards and not _sees_other_tables(context))
        value = value.sized(value.least * subject.least, value.most and value.most * subject.most)
        value = value._replace(is_distinct=subject.is_distinct and is_apart, needed=())
    elif not subject.least:
        value = either(value, missing(member.type, value.why))
    return _with_symbol(context, member, is_list, subject.symbol, value, known)


def _with_symbol(
    context: Context, member: Member, is_list: bool, subject: int, value: Value, known: Knowledge
) -> Value:
    if member.type == ZONE:  # a holder's zone stays the same
        return context.made(value, known, member, subject)
    key = member.memory.name if isinstance(member, Remembered) else member
    # Of a list, a missing number is no item, but of one subject it is 0.
    return context.made(value, known, key, is_list and not member.type.many, subject, known.moment)


def _sees_other_tables(context: Context) -> bool:
    """Whether this is a goal's condition, in a deck that lets cards count for other players."""
    return context.purpose == FOR_A_GOAL and "counts_for" in context.deck.adjusted


def _read(context: Context, name: str, member: Member, subject: Value, known: Knowledge) -> Value:
    """The member of one subject that is there. For a name, the subject is any player."""
    deck = context.deck
    if isinstance(member, HasNumber):
        return unknown(member.type)
    is_of_cards = isinstance(member, Tabled) or (
        member is CONTENTS and not subject.can & zones.DRAW_PILE
    )
    if is_of_cards and known.layout == context.first_layout:
        return nothing("card", _NOTHING_IS_DEALT)
    if member is CONTENTS:
        if cards := deck.holding(subject.can):
            needed = context.needs if subject.can == zones.YOUR_TABLE else ()
            cause = zones.restriction_of(subject.can)
            return _as_contents(
                context, Value("card", can=cards, why=cause), subject.can, needed, known
            )
        return nothing("card", lack("no card of this deck can lie there"))
    if member.type == ZONE:
        bit = deck.zones[name]
        return Value("zone", 1, 1, zones.of_players(bit, subject.can) if bit & deck.yours else bit)
    if isinstance(member, Tabled):
        return _tabled(context, name.removesuffix("s"), subject, known)
    if isinstance(member, Remembered):
        return _remembered(context, member.memory)
    if isinstance(member, SettingValue):
        return number(0, inf) if member.setting.is_count else unknown(member.type)
    if name == "owner":
        return _owner(context, subject, known)
    if member is MEMBERS["card"].get(name):
        return _of_a_card(context, name, member, subject.can)
    match name:
        case "players":
            return Value("player", can=YOU | OTHERS, is_distinct=True)
        case "opponents":
            return Value("player", can=OTHERS, why=_OPPONENTS, is_distinct=True)
        case "eliminated" if not deck.eliminates:
            return nothing("player", lack("no card of this deck eliminates anyone"))
        case "all_cards":
            return Value("card", is_distinct=True)
        case "next" | "previous" | "left" | "right" if subject.can == YOU and not deck.eliminates:
            return Value("player", 1, 1, OTHERS, Cause("your neighbour is always another player"))
        case "next" | "previous" | "left" | "right" | "player":
            return _ANYONE
        case "seat" if member is MEMBERS["player"]["seat"]:
            return number(1, inf)
        case "phase":
            return context.phase or Value("word", 1, 1, deck.mask(sorted(member.words or ())))
        case "number" | "drawn" | "played" | "plays_left" | "held" | "streak":
            return number(0, inf)
    return unknown(member.type)


def _tabled(context: Context, type: str, player: Value, known: Knowledge) -> Value:
    """The Keepers or the Creepers of a player."""
    deck, kind = context.deck, f"type:{type}"
    cards = deck.tabled & (deck.printed[kind] | deck.grants["kinds"].cards(kind))
    if not cards:
        return nothing("card", lack_of(kind))
    needed: tuple[str, ...] = ()
    if context.needs and (player is _ANYONE or player.can == YOU):
        unsure = deck.tabled & ~deck.must_be([kind])
        needed = tuple(it for it in context.needs if not deck.may_be([it], FOR_A_GOAL) & unsure)
    tables = zones.of_players(zones.YOUR_TABLE, player.can)
    return _as_contents(context, Value("card", can=cards, why=_ONLY[type]), tables, needed, known)


def _as_contents(
    context: Context, cards: Value, where: int, needed: tuple[str, ...], known: Knowledge
) -> Value:
    """The cards as the contents of some zones."""
    if where & zones.TABLES and _sees_other_tables(context):
        where |= zones.TABLES
    cards = cards._replace(least=len(needed), is_distinct=True, needed=needed)
    cards = cards._replace(lies=where, layout=known.layout)
    if where & zones.YOUR_TABLE or _sees_other_tables(context):
        return cards
    return cards.narrowed(_NEEDED_BY_THE_GOAL, ~context.pinned)


def _owner(context: Context, subject: Value, known: Knowledge) -> Value:
    deck, where = context.deck, subject.can
    if subject.sort != "zone":
        where = known.zones_of(subject) & deck.open_to(subject.can)
    owners, phrase = deck.owners(where), zones.PHRASES.get(where)
    if not owners:
        text = f"a card that is {phrase or 'in no hand and on no table'} has no owner"
        hint = (
            "whoever plays or moves a card is `you` in its effect, and `event.player` in an entry"
        )
        return nothing("player", Cause(text, hint))
    cause = None if owners == YOU | OTHERS else Cause(f"the card is {phrase or 'somewhere else'}")
    return Value("player", 0 if where & ~deck.owned else 1, 1, owners, cause)


def _remembered(context: Context, memory: Memory) -> Value:
    """All that a value under `memory`, or one of the cards' `numbers`, can be."""
    deck, name, sort = context.deck, memory.name, memory.type.base
    if value_key(name) in deck.adjusted:
        return unknown(memory.type)
    first = (
        deck.numbers.get(name, number(0, 0)) if memory.is_printed else deck.constant(memory.first)
    )
    if memory.of == "card" and deck.face_down:
        first = either(first, missing(memory.type))
    if name in deck.stored:
        return either(first, deck.stored[name])._replace(sort=sort)
    text = f"no card of this deck changes `{name}`"
    if memory.is_printed:
        text += f", and it is printed as {first.low} to {first.high}"
    cause = Cause(text, "change it somewhere, with `set` or `add`", is_lack=True)
    return first._replace(sort=sort, why=cause)


def _of_a_card(context: Context, name: str, member: Member, cards: int) -> Value:
    """The value of a built-in member of a card that is one of `cards`, a set of bits."""
    deck = context.deck
    is_attachment = name in ("attached", "host", "possible_hosts")
    if is_attachment and not (deck.types["creeper"] and deck.types["keeper"]):
        return nothing("card", lack_of("type:creeper" if deck.types["keeper"] else "type:keeper"))
    if name in _ONLY_ON:
        type, text = _ONLY_ON[name]
        if not cards & (having := deck.printed[f"type:{type}"]):
            text = f"only a {text}, and this card is {deck.describe(cards)}"
            return missing(member.type, Cause(text, is_lack=not having))
    if is_attachment:
        others = deck.types["creeper" if name == "attached" else "keeper"]
        cause = Cause("only a Creeper attaches, and to a Keeper")
        return Value("card", 0, inf if member.type.many else 1, others, cause)
    match name:
        case "type":
            own = [type for type, its in deck.subtypes.items() if its & cards]
            types = deck.mask(f"type:{type}" for type in (*deck.types_in(cards), *own))
            return Value("kind", 1, 1, types)
        case "slot":
            if slots := deck.mask(slot for slot, rules in deck.slots.items() if rules & cards):
                return Value("word", 0, 1, slots)
            return nothing("word", lack("no such Rule of this deck has a `slot`"))
        case "has_power" if not cards & deck.having["power"]:
            return truth(FALSE, lack("no such card of this deck has a `power`"))
        case "face_up" if not cards & deck.face_down:
            return truth(TRUE, lack("nothing in this deck lays such a card face down"))
    return unknown(member.type)
