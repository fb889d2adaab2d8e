"""Resolves the event that a card's entry or a delayed block names."""

from fluxx_core.engine.model.events import ANNOUNCED, EVENTS, WIN_CHECK, EventKind
from fluxx_core.language.card_names import is_name
from fluxx_core.language.check.scope import Scope
from fluxx_core.language.tree import ANY_EVENT, Span
from fluxx_core.wording import as_name, closest, did_you_mean, is_slip, listed, quoted

_SYNONYMS = {
    "turn_starts": "turn_begins turn_begin start_of_turn beginning_of_turn new_turn",
    "turn_ends": "end_of_turn turn_over turn_finishes",
    "game_starts": "game_begins start_of_game setup",
    "card_played": "play played on_play",
    "shuffled": "shuffle",
    "reshuffled": "reshuffle draw_pile_empty deck_empty",
    "game_ends": "game_over end_of_game win wins player_wins game_won",
    "any_time": "anytime always any",
    "die_rolled": "roll rolled dice_rolled",
    "player_eliminated": "eliminated elimination",
}
_MOVES = {  # events that people expect, by a word of their names
    "draw draws drawn": 'event.how is "draw"',
    "discard discards discarded": "event.destination is discards",
}


def check_event(scope: Scope, at: Span, timing: str, keyword: str | None = None) -> str:
    """The event's name, or `ANY_EVENT` after a mistake.

    `timing` is "when", "before" or "reactions". `keyword` opens the block, if it is in a script.
    """
    name, events = at.text, EVENTS | dict.fromkeys(sorted(scope.visible.events), ANNOUNCED)
    kind = events.get(name)
    if kind is None:
        code, hint = "E311" if is_name(name) else "E103", _hint(name, timing, events, keyword)
        scope.report(code, at, f"unknown event {quoted(name)}", hint)
    elif timing not in kind.hooks or (keyword and kind is WIN_CHECK):
        hint = _where_to_hear(kind, timing, keyword)
        scope.report("E311", at, f"`{keyword or timing}` cannot hear `{name}`", hint)
    else:
        return name
    return ANY_EVENT


def _where_to_hear(kind: EventKind, timing: str, keyword: str | None) -> str:
    """A hint for an event that cannot be heard so. It must suit the type of the card."""
    keys = [key for key in kind.hooks if key != "reactions"]
    if kind is WIN_CHECK and (keyword or timing == "reactions"):
        return "use `game_ends`"
    if not keys:
        return "give the card a `power` with this `event`"
    return f"write `{keys[0]}`" if keyword else f"put this entry under {listed(keys, 'or')}"


def _hint(name: str, timing: str, events: dict[str, EventKind], keyword: str | None) -> str:
    """A hint for the name of an unknown event."""
    meant = closest(name, events, _SYNONYMS)
    for words, test in _MOVES.items() if meant != "reshuffled" else ():
        if set(words.split()) & set(as_name(name).split("_")):
            if keyword:
                return f"write `{keyword} card_moved if {test}`"
            return f"write `event: card_moved` with `if: {test}`"
    if meant and timing not in events[meant].hooks:
        return f"for `{meant}`, {_where_to_hear(events[meant], timing, keyword)}"
    heard = [each for each, kind in events.items() if timing in kind.hooks]
    is_sure = meant in EVENTS and is_slip(name, meant, events)
    return did_you_mean(meant, is_sure) or f"the events are {listed(heard)}"
