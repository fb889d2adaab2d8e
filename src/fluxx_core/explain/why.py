"""The entry point: what happened and why, and then why things stand as they do."""

from collections.abc import Iterable, Iterator

from fluxx_core.arguments import as_int, require_card, shown
from fluxx_core.engine.model import tracer
from fluxx_core.engine.model.cards import THROUGHOUT
from fluxx_core.engine.model.fuel import OutOfFuel
from fluxx_core.engine.model.records import GameOver
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.zones import EVERYONE
from fluxx_core.engine.rules.abilities import is_in_force
from fluxx_core.engine.rules.victory import is_a_goal_in_play
from fluxx_core.engine.runtime.recursion import guarded
from fluxx_core.errors import FluxxError
from fluxx_core.explain.abilities import explain_ability, explain_card, explain_missing_script
from fluxx_core.explain.goals import explain_goal
from fluxx_core.explain.reasons import Reason, ReasonWriter
from fluxx_core.explain.replay import Replay, replay_of
from fluxx_core.explain.trace import explain_entry
from fluxx_core.game import Game
from fluxx_core.game.game import games_up_to
from fluxx_core.text import Language
from fluxx_core.views.events import events_of

NOW = Reason("now", "As things stand:")  # the heading between the two parts
_DECK_CHANGE = Reason("input", "The game goes on with changed cards.")
_TRACED = {tracer.INPUT, tracer.LINE, tracer.TRIGGER_CHECK, tracer.TURNED_OFF}
_CALLS_PER_LEVEL = 3  # an explanation nests more calls than the value that it is of


def why(
    game: Game, since: int | None = None, *, card: str | None = None, every_line: bool = False
) -> list[Reason]:
    """What the cards did and did not do, from that place in `game.history` on.

    By default that is the last input. With `card`, all that concerns that one card. With
    `every_line`, also the lines and abilities that did what they say.
    """
    if not isinstance(game, Game):
        raise FluxxError(f"`why` explains a `Game`, not {shown(game)}")
    first = max(0, len(game.history) - 1) if since is None else as_int(since)
    if first is None or first < 0:
        raise FluxxError(f"`since` counts inputs, so it is 0 or more, not {shown(since)}")
    if card is not None:
        require_card(card, game.deck.cards)

    def wanted(reasons: Iterable[Reason], state: State) -> list[Reason]:
        found = guarded(lambda _: list(reasons), state, times=_CALLS_PER_LEVEL)
        if card is not None:
            return [each for each in found if each.card == card or each.kind == "cut"]
        return found if every_line else [each for each in found if each.kind != "ran"]

    story: list[Reason] = []
    for part in games_up_to(game):  # each is explained by the cards that it was played with
        if part is game or len(part.history) > first:
            replay, writer = replay_of(part, _TRACED, first), ReasonWriter(part.deck)
            story += [_DECK_CHANGE] if story else []
            story += wanted(_story(writer, replay, Language(part.deck), card), replay.state)
    now = wanted(_as_things_stand(writer, replay.state, card), replay.state)
    return [*story, NOW, *dict.fromkeys(now)]


def _story(
    writer: ReasonWriter, replay: Replay, language: Language, card: str | None
) -> Iterator[Reason]:
    """Yields the game's events, with the reasons from the trace between them."""
    events = events_of(replay.state, EVERYONE, replay.first_event, language)[::-1]
    recent: set[Reason] = set()  # the engine may put one question to a card several times
    for entry in [*replay.entries, None]:
        while events and (entry is None or events[-1].number < entry.events):
            event = events.pop()
            recent.clear()
            ids = (event.args.get("card"), *event.args.get("cards", ()))
            if event.args.get("origin") != "running":
                yield Reason("event", event.text, card if card in ids else None)
            if event.kind == "played":
                yield from explain_missing_script(
                    writer, replay.state.deck.copies[event.args["card"]][0]
                )
        for reason in _cut_if_endless(explain_entry(writer, entry)) if entry else ():
            if reason.kind in ("ran", "input") or reason not in recent:
                recent.add(reason)
                yield reason


def _as_things_stand(writer: ReasonWriter, state: State, only: str | None) -> Iterator[Reason]:
    """Yields the reasons about the present: cards (or `only` that id), lasting effects, goals."""
    goals = [card for card in state.deck.instances if is_a_goal_in_play(state, card)]
    for card in state.deck.copies.get(only, ()) if only else state.deck.instances:
        if only or state.place[card.index].is_in_play or is_in_force(state, card):
            yield from _cut_if_endless(explain_card(writer, state, card))
    for listener in (each for lasting in state.lasting for each in lasting.listeners):
        if listener.ability.lasts == THROUGHOUT or only:
            yield from _cut_if_endless(explain_ability(writer, state, listener))
    for goal in goals:
        yield from _cut_if_endless(explain_goal(writer, state, goal))
    if not goals:
        yield Reason("goal", "No goal is in play.")


def _cut_if_endless(reasons: Iterator[Reason]) -> Iterator[Reason]:
    try:
        yield from reasons
    except (OutOfFuel, GameOver):
        yield Reason("cut", "Something here takes too long to work out, as in a `loop`.")
