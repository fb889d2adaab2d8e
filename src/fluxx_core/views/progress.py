"""Each player's progress towards each goal, as records with labels."""

from typing import Any, Final, cast

from fluxx_core.engine.model.cards import CardInstance, Need
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.zones import SPECTATOR, Player
from fluxx_core.engine.rules.options import option_for
from fluxx_core.text import Message
from fluxx_core.views.cache import NEW_RECORD, ViewCache
from fluxx_core.views.fixed import Fixed
from fluxx_core.views.goal_check import (
    ClauseResult,
    Progress,
    contenders_for,
    goals_seen_by,
    progress_of,
)
from fluxx_core.views.reader import finite
from fluxx_core.views.records import BarReason, BarView, ClauseView, NeedView, ProgressView

_MOST_CLAUSES: Final = 20_000  # kept for a deck


def progress_views(
    state: State, viewer: Player | None, handles: dict[CardInstance, str], cache: ViewCache
) -> tuple[ProgressView, ...]:
    """Returns the progress records. `state` is the game as the viewer knows it."""
    bit, found = viewer.bit if viewer else SPECTATOR, []
    for goal in goals_seen_by(state, viewer, bit):
        handle, in_play = handles.get(goal), state.place[goal.index].is_in_play
        for player in contenders_for(state, goal):
            progress = progress_of(state, goal, player, bit)
            nearness = progress.nearness()
            fields = (
                goal.id,
                handle,
                in_play,
                player.name,
                _needs(progress, handles, cache),
                tuple([_clause(reading, cache) for reading in progress.readings]),
                _bars(progress, handles, cache),
                nearness and round(nearness, 4),
            )
            found.append(NEW_RECORD(ProgressView, fields))
    return tuple(found)


def _needs(
    progress: Progress, handles: dict[CardInstance, str], cache: ViewCache
) -> tuple[NeedView, ...]:
    goal = progress.goal
    needs = cache.missing_needs.get(goal.id)
    if needs is None:
        needs = tuple([_missing(need, cache) for need in goal.compiled.needs])
        cache.missing_needs[goal.id] = needs
    for place, card in enumerate(progress.serving):
        if card is not None:
            label = cache.label("progress.held", "card", card.id)
            met = NEW_RECORD(NeedView, (needs[place].need, card.id, handles.get(card), label))
            needs = (*needs[:place], met, *needs[place + 1 :])
    return needs


def _missing(need: Need, cache: ViewCache) -> NeedView:
    name = " or ".join(map(option_for, need))
    if len(need) > 1:
        label = _say(cache, "missing_one_of", **_kinds(need))
    elif need[0].startswith("id:"):
        label = _say(cache, "missing", card=name)
    else:
        label = _say(cache, "missing_kind", word=name)
    return NeedView(name, None, None, label)


def _bars(
    progress: Progress, handles: dict[CardInstance, str], cache: ViewCache
) -> tuple[BarView, ...]:
    if not (progress.bars or progress.barring):
        return ()
    bars = [
        BarView(cast(BarReason, bar), None, None, _say(cache, f"bar.{bar}"))
        for bar in progress.bars
    ]
    for card in progress.barring:
        label = cache.label("progress.bar.card", "card", card.id)
        bars.append(NEW_RECORD(BarView, ("card", card.id, handles.get(card), label)))
    return tuple(bars)


def _say(cache: ViewCache, key: str, **args: Any) -> Message:
    return Message(f"progress.{key}", Fixed(args), cache.language)


def _kinds(kinds: list[str]) -> dict[str, tuple[str, ...]]:
    """Returns the arguments from which a label makes its `{things}`."""
    cards = tuple(option_for(kind) for kind in kinds if kind.startswith("id:"))
    return {"cards": cards, "words": tuple(option_for(it) for it in kinds if it[:3] != "id:")}


def _clause(reading: ClauseResult, cache: ViewCache) -> ClauseView:
    key: object = (reading.clause, reading.met, reading.have, reading.want)
    view = cache.clauses.get(key)
    if view is None:
        if len(cache.clauses) >= _MOST_CLAUSES:
            cache.clauses.clear()
        view = cache.clauses[key] = _new_clause(reading, cache)
    return view


def _new_clause(reading: ClauseResult, cache: ViewCache) -> ClauseView:
    clause, have, want = reading.clause, reading.have, reading.want
    args: dict[str, Any] = {}
    if clause.counted == "value":
        args["name"] = clause.names[0]
    elif clause.counted == "kinds":
        args |= _kinds(clause.names)
    if have is not None and want is not None:
        args |= {"have": _display_number(have), "want": _display_number(want)}
        label = _say(cache, f"{clause.way}.{clause.counted}", **args)
        return ClauseView(reading.met, finite(have), finite(want), label)
    if clause.way in ("some", "none", "most", "more", "fewest", "fewer"):
        label = _say(cache, f"{clause.way}.{clause.counted}", **args)
    else:
        label = _say(cache, "hidden" if reading.met is None else "other")
    return ClauseView(reading.met, None, None, label)


def _display_number(number: int) -> int | str:
    return "∞" if finite(number) is None else number
