"""What each event can be: its card, its zones, its player, and the phase in which it comes."""

from math import inf

from fluxx_core.analysis import zones
from fluxx_core.analysis.context import Context, Knowledge, fresh
from fluxx_core.analysis.deck import DeckSummary, lack
from fluxx_core.analysis.values import ANY, OTHERS, YOU, Cause, Value, number, unknown
from fluxx_core.engine.effects.vocabulary import MEMBERS
from fluxx_core.engine.model.events import HOWS

# By event: its `turn.phase`, and when it comes in a warning's words.
_PHASES = {
    "game_starts": ("start", "before the first turn"),
    "turn_starts": ("start", "before the draw"),
    "play_due": ("main", "between the draw and the limits"),
    "turn_ends": ("end", "after the limits"),
}
_NOT_YOUR_OWN = Cause(
    "unless it says otherwise, a Surprise only answers what other players do",
    "to answer what you do yourself too, add `for: everyone` to the entry",
)
_EVERYONE_IS_YOU = Cause(
    "on a card that nobody owns, `you` is whoever the event is about",
    "to know who played the card, keep that player in its `memory`",
)
_TURN_IS_NEW = Cause(
    "as a turn starts, nothing has been drawn or played in it yet",
    "to look back on a turn, hear `turn_ends`",
)
_ROUTES = {  # for a `how` of `card_moved`: its origins, its destinations, and the rule behind them
    "draw": (
        zones.DRAW_PILE,
        zones.HANDS | zones.TABLES | zones.ASIDE,
        Cause("a draw goes from a pile to a hand, or for a Creeper to the table"),
    ),
    "limit": (
        zones.HANDS | zones.TABLES,
        zones.DISCARDS,
        Cause("a limit moves cards from a hand or a table to the discards"),
    ),
    "play": (
        ANY,
        zones.IN_PLAY | zones.DISCARDS,
        Cause("a card that is played or replaced goes into play or to the discards"),
    ),
}


def why_never_heard(deck: DeckSummary, event: str, is_there_at_the_start: bool) -> Cause | None:
    """Why a card of this deck can never hear the event, or None if it can."""
    if event == "game_starts" and not is_there_at_the_start:
        hint = "give the entry to a card of type `meta`; for when this card is played, use `effect`"
        return Cause("as the game starts, only Basic and meta rules are in play to hear it", hint)
    if event == "die_rolled" and not deck.rolls:
        return lack("no card of this deck rolls a die")
    if event == "player_eliminated" and not deck.eliminates:
        return lack("no card of this deck eliminates anyone")
    if event == "power_used" and not deck.having["power"]:
        return lack("no card of this deck has a power")
    return None


def enter(
    context: Context, known: Knowledge, event: str, is_unowned: bool, answers_own: bool
) -> Knowledge:
    """Set up the context for a trigger's `if`, which is tested as the event happens."""
    deck, timing = context.deck, context.timing
    members = {"player": Value("player", 1, 1, YOU | OTHERS)}
    is_for_others = timing == "reactions" and not answers_own
    # Another player's card can have you make a move, which you may then answer.
    if is_for_others and event in ("card_played", "power_used"):
        members["player"] = Value("player", 1, 1, OTHERS, _NOT_YOUR_OWN)
    elif is_for_others and event == "game_ends":
        members["winners"] = Value(
            "player", can=OTHERS, why=Cause("a winner is not asked to react")
        )
    elif is_unowned and timing != "reactions":
        members["player"] = Value("player", 1, 1, YOU, _EVERYONE_IS_YOU)
    card = Value("card", 1, 1, deck.movable, zones.OUT_OF_REACH, layout=known.layout)
    if event == "power_used":
        cause = Cause("only a card that has a `power` can be used")
        members["card"] = Value("card", 1, 1, deck.having["power"], cause)
    elif event == "card_played":
        cause = Cause("Basic and meta rules are never played")
        members["card"] = card._replace(why=cause, lies=ANY if timing == "when" else zones.RUNNING)
    elif event == "card_moved":
        # Until the move is made, a script may have put any card into the event.
        is_open = timing != "when" and deck.redirects("card", "destination")
        members["card"] = card._replace(can=ANY) if is_open else card
        members["how"] = Value("word", 1, 1, deck.mask(HOWS))
        members["origin"] = members["destination"] = Value("zone", 1, 1)
    context.event = {name: fresh(value) for name, value in members.items()}
    if timing == "reactions":  # they are offered later, when other cards may have acted
        return known
    if event in _PHASES:
        phase, when = _PHASES[event]
        hint = "leave the test of the phase out, or hear another event"
        cause = Cause(f'`{event}` comes {when}, in the phase "{phase}"', hint)
        phases = [phase, "end"] if event == "play_due" and deck.eliminates else [phase]
        context.phase = Value("word", 1, 1, deck.mask(phases), cause)
        context.active = {known.moment: context.event["player"]}
    if event == "turn_starts":
        turn = dict.fromkeys(("played", "drawn"), number(0, 0, _TURN_IS_NEW))
        turn["number"] = number(1, inf, Cause("turns are counted from 1"))
        for name, value in turn.items():
            recipe = MEMBERS["turn"][name], False, 0, known.moment
            known = known.knowing(context.made(value, known, *recipe))
    return known


def read(context: Context, name: str, known: Knowledge) -> Value:
    """The value of a member of `event`."""
    if name in context.event_changes or name not in context.event:
        moment = known.moment if context.event_changes else 0
        return context.made(unknown(MEMBERS["event"][name].type), known, "event", name, moment)
    value = known.about(context.event[name])
    if "how" not in context.event or name == "player":
        return value
    narrowed = _narrowed_by_the_move(context, name, value, known)
    return value if narrowed.is_void else narrowed


def _narrowed_by_the_move(context: Context, name: str, value: Value, known: Knowledge) -> Value:
    """One member of `card_moved`, as far as what is known of the others limits it."""
    deck, is_over = context.deck, context.timing == "when"
    card, how, origin, destination = (
        known.about(context.event[each]) for each in ("card", "how", "origin", "destination")
    )
    is_redirected = deck.redirects("card", "destination")
    can_lie_there = is_over or not is_redirected
    if name == "card":
        for zone in (origin, destination) if can_lie_there else (origin,):
            value = value.narrowed(zones.restriction_of(zone.can), deck.holding(zone.can))
        lies = destination.can if is_over else origin.can
        return value._replace(lies=lies, layout=context.event["card"].layout)
    if name == "origin" or (name == "destination" and can_lie_there):
        cause = Cause(f"{deck.describe(card.can)} cannot lie there")
        value = value.narrowed(cause, deck.open_to(card.can))
    for word, (origins, destinations, cause) in () if is_redirected else _ROUTES.items():
        if word == "draw" and deck.draws_from_piles:  # even from a table, with its Creepers
            origins, destinations = ANY, destinations | zones.DISCARDS
        bit = deck.mask([word])
        if name == "how" and not (origins & origin.can and destinations & destination.can):
            value = value.narrowed(cause, ~bit)
        elif name != "how" and how.can == bit:
            value = value.narrowed(cause, origins if name == "origin" else destinations)
    return value
