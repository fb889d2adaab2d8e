"""The events that random entries and lasting blocks hear."""

from typing import NamedTuple

from tests.random_packs.values import filled

OWN_EVENTS = ("time_up", "bell_rung")


class Event(NamedTuple):
    weight: float
    keys: tuple[str, ...]
    carries: tuple[str, ...] = ("player",)
    in_time: tuple[str, ...] = ()  # the rights of `before` and `reactions`
    tests: tuple[str, ...] = ("event.player is you", "event.player is not you")

    def rights(self, key="when"):
        carried = [f"event.{part}" for part in (*self.carries, "cause", "by")]
        return (*carried, *(self.in_time if key != "when" else ()))


_AFTERWARD = ("reactions", "when")
_ALWAYS = ("before", "reactions", "when")
EVENTS = {
    "game_starts": Event(0.3, _AFTERWARD),
    "turn_starts": Event(2, _AFTERWARD),
    "turn_ends": Event(2, _AFTERWARD),
    "reshuffled": Event(1.2, _ALWAYS, in_time=("cancelling",)),
    "shuffled": Event(0.7, _AFTERWARD, ("player", "zone"), tests=("event.zone is {zone}",)),
    "die_rolled": Event(
        1.5, _ALWAYS, ("player", "number"), ("redirecting number",), ("event.number > {digit}",)
    ),
    "player_eliminated": Event(0.7, _AFTERWARD),
    "game_ends": Event(
        1.5,
        ("before", "reactions"),
        ("player", "winners", "cards"),
        ("cancelling",),
        ("you is not in event.winners", "any(event.winners)"),
    ),
    "play_due": Event(1, ("before", "reactions")),
    "any_time": Event(1, ("reactions",)),
    "win_check": Event(1, ("before",)),
    "card_played": Event(
        3,
        _ALWAYS,
        ("player", "card"),
        ("cancelling", "redirecting player"),
        ("event.card is {type}", "event.card is {kind}", "event.player is not you"),
    ),
    "power_used": Event(1.5, _ALWAYS, ("player", "card"), ("cancelling",)),
    "card_moved": Event(
        4,
        _ALWAYS,
        ("player", "card", "origin", "destination", "cards", "how"),
        ("cancelling", "cancelling cards", "redirecting card", "redirecting destination"),
        (
            "event.card is this",
            "event.card is in you.keepers",
            "event.card is in keepers",
            "event.card is in creepers",
            "event.card is {kind}",
            "event.origin is {zone}",
            "event.destination is {zone}",
            "event.how is {how}",
        ),
    ),
}
EVENTS |= dict.fromkeys(OWN_EVENTS, Event(0.8, _AFTERWARD))


def event_for(scope, key, is_in_a_script=False):
    """The name and the row of one that this key hears."""
    names = [name for name, event in EVENTS.items() if key in event.keys]
    names = [name for name in names if not (is_in_a_script and name == "win_check")]
    [name] = scope.dice.choices(names, [EVENTS[each].weight for each in names])
    return name, EVENTS[name]


def condition_for(scope, event):
    test = scope.dice.choice(event.tests)
    return filled(scope, scope.dice.choice((test, test, test + " and {truth}", "{truth*}")))
