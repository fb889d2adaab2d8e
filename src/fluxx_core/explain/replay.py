"""Plays a game over again with a tracer, so that the game itself need record nothing."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from fluxx_core.answers import rounds
from fluxx_core.engine import loop
from fluxx_core.engine.model.chance import key_from
from fluxx_core.engine.model.log import AppendOnlyList, LogEntry
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.tracer import TraceEntry, Tracer
from fluxx_core.engine.runtime.recursion import guarded
from fluxx_core.errors import FluxxError
from fluxx_core.game import Game, saves
from fluxx_core.game.game import DeckChange, game_at, start_of, state_of
from fluxx_core.language.compiler import compile_deck
from fluxx_core.packs import Deck
from fluxx_core.packs.contents import DeckContents
from fluxx_core.packs.deck import contents_of


class Replay(NamedTuple):
    """A game that was played over again with a tracer."""

    state: State  # where it stands now
    entries: list[TraceEntry]
    first_event: int  # the number in the log of the first event that was traced
    first_state: State  # where it was played from


def replay_of(game: Game, kinds: set[str], since: int = 0) -> Replay:
    """Returns the trace entries of those kinds, from input number `since` of the history on.

    If the history does not lead to this game, the trace begins later, or is empty.
    """
    deck = _without_shortcuts(contents_of(game.deck))
    history, saved = game.history, game.save()
    since = _start_of_its_answer(history, since)
    for twin in _possible_starts(game, deck, kinds if since == 0 else set()):
        tracer, done, first_state = state_of(twin).tracer, len(twin.history), state_of(twin).clone()
        assert tracer
        try:
            twin.replay(history[done:since])
            first_event = state_of(twin).log.length if since or done else 0
            tracer.wanted.update(kinds)
            twin.replay(history[max(done, since) :])
        except FluxxError:
            continue
        state = state_of(twin)
        if twin.save() == saved and state.tracer:
            entries, state.tracer = state.tracer.entries.latest(), None
            return Replay(state, entries, first_event, first_state)
    state = saves.read(saved, deck).state
    return Replay(state, [], state.log.length, state)


@lru_cache(maxsize=2)
def _without_shortcuts(contents: DeckContents) -> Deck:
    """Returns the deck compiled so that every line really runs, where a tracer can see it."""
    compiled = compile_deck(contents.definition, takes_shortcuts=False).compiled
    assert compiled
    return Deck(replace(contents, compiled=compiled))


def _start_of_its_answer(history: list[str], since: int) -> int:
    """Returns `since`, moved back to the start of a pick of several that it lies within."""
    for number in reversed(range(min(since, len(history)))):
        verb, _, size = history[number].partition(":")
        if verb == "together":
            return number if since <= number + int(size) else since
    return since


def _possible_starts(game: Game, deck: Deck, kinds: set[str]) -> Iterator[Game]:
    """Yields a new game for each way in which this one may have begun, the earliest first."""
    start, config = start_of(game), state_of(game).config
    if isinstance(start, DeckChange):
        start = start.after
    elif start is None or isinstance(start, State):
        yield from _dealt_again(game, deck, kinds)
    else:
        yield start.new_game(deck, config, Tracer({*kinds}, AppendOnlyList()))
        return
    if start:  # a save of another release may have been dealt another way
        history = start.inputs.latest()
        state = saves.read(saves.write(saves.Saved(deck, start, game.seed, history)), deck).state
        state.inputs.items.extend(history)
        state.tracer = Tracer({*kinds}, AppendOnlyList())
        yield game_at(deck, state, game.seed)


def _dealt_again(game: Game, deck: Deck, kinds: set[str]) -> Iterator[Game]:
    """Yields the game as its seed deals it, if that deal begins as the game's log does."""
    state, compiled = state_of(game), contents_of(deck).compiled
    log = state.log.latest(state.log.length)
    joined = {entry.player for entry in log if entry.kind == "joined"}
    founders = [player for player in state.roster if player not in joined]
    names, key = [player.name for player in founders], key_from(game.seed)
    if state.config.first in (None, *names):
        twin = loop.new_game(compiled, names, key, state.config, Tracer({*kinds}, AppendOnlyList()))
        if _kinds_and_players(twin.log.latest(twin.log.length)) == _kinds_and_players(
            log[: twin.log.length]
        ):
            guarded(rounds.begin_round, twin, [])
            yield game_at(deck, twin, game.seed)


def _kinds_and_players(entries: list[LogEntry]) -> list[tuple[str, str | None]]:
    return [(entry.kind, entry.player.name if entry.player else None) for entry in entries]
