"""Each player's progress towards each goal, as records with labels."""

from collections.abc import Callable
from typing import Any, Final, cast

from fluxx_core.engine.model.cards import CardInstance, Need
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.zones import SPECTATOR, Player
from fluxx_core.engine.rules.options import option_for
from fluxx_core.text import Message
from fluxx_core.views.cache import ViewCache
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

Say = Callable[..., Message]

_MOST_CACHED: Final = 20_000  # for a deck


def progress_views(
    state: State, viewer: Player | None, handles: dict[CardInstance, str], cache: ViewCache
) -> tuple[ProgressView, ...]:
    """Returns the progress records. `state` is the game as the viewer knows it."""

    def say(key: str, **args: Any) -> Message:
        return Message(f"progress.{key}", Fixed(args), cache.language)

    bit, kept, found = viewer.bit if viewer else SPECTATOR, cache.progress, []
    if len(kept) > _MOST_CACHED:
        kept.clear()
    for goal in goals_seen_by(state, viewer, bit):
        in_play = state.place[goal.index].is_in_play
        for player in contenders_for(state, goal):
            progress = progress_of(state, goal, player, bit)
            gist = (in_play, progress.gist(handles))  # most are as they were a step ago
            if (view := kept.get(gist)) is None:
                view = kept[gist] = _view(in_play, progress, handles, say)
            found.append(view)
    return tuple(found)


def _view(
    in_play: bool, progress: Progress, handles: dict[CardInstance, str], say: Say
) -> ProgressView:
    goal = progress.goal
    needs = zip(goal.compiled.needs, progress.serving, strict=True)
    bars = [BarView(cast(BarReason, bar), None, None, say(f"bar.{bar}")) for bar in progress.bars]
    bars += [
        BarView("card", card.id, handles.get(card), say("bar.card", card=card.id))
        for card in progress.barring
    ]
    return ProgressView(
        goal.id,
        handles.get(goal),
        in_play,
        progress.player.name,
        tuple(_need(need, card, handles, say) for need, card in needs),
        tuple(_clause(reading, say) for reading in progress.readings),
        tuple(bars),
        round(progress.nearness(), 4),
    )


def _need(
    need: Need, card: CardInstance | None, handles: dict[CardInstance, str], say: Say
) -> NeedView:
    name = " or ".join(map(option_for, need))
    if card:
        return NeedView(name, card.id, handles.get(card), say("held", card=card.id))
    if len(need) > 1:
        return NeedView(name, None, None, say("missing_one_of", **_kinds(need)))
    is_a_card = need[0].startswith("id:")
    label = say("missing", card=name) if is_a_card else say("missing_kind", word=name)
    return NeedView(name, None, None, label)


def _kinds(kinds: list[str]) -> dict[str, tuple[str, ...]]:
    """Returns the arguments from which a label makes its `{things}`."""
    cards = tuple(option_for(kind) for kind in kinds if kind.startswith("id:"))
    return {"cards": cards, "words": tuple(option_for(it) for it in kinds if it[:3] != "id:")}


def _clause(reading: ClauseResult, say: Say) -> ClauseView:
    clause, have, want = reading.clause, reading.have, reading.want
    args: dict[str, Any] = {}
    if clause.counted == "value":
        args["name"] = clause.names[0]
    elif clause.counted == "kinds":
        args |= _kinds(clause.names)
    if have is not None and want is not None:
        args |= {"have": _display_number(have), "want": _display_number(want)}
        label = say(f"{clause.way}.{clause.counted}", **args)
        return ClauseView(reading.met, finite(have), finite(want), label)
    if clause.way in ("some", "none", "most", "more", "fewest", "fewer"):
        label = say(f"{clause.way}.{clause.counted}", **args)
    else:
        label = say("hidden" if reading.met is None else "other")
    return ClauseView(reading.met, None, None, label)


def _display_number(number: int) -> int | str:
    return "∞" if finite(number) is None else number
