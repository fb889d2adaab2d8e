"""A game's past, as the positions that a scenario might start from and the inputs between them."""

from collections.abc import Iterator
from dataclasses import replace

from fluxx_core.engine.model import tracer
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.tracer import TraceEntry
from fluxx_core.engine.model.turn import PHASES
from fluxx_core.engine.model.zones import Player
from fluxx_core.explain.replay import replay_of
from fluxx_core.game.game import DeckChange, Game, game_at, games_up_to, start_of, state_of
from fluxx_core.packs.deck import contents_of
from fluxx_core.scenarios.positions import Given
from fluxx_core.scenarios.truth import memory_of, truth_of

Moment = Given | TraceEntry  # a position, or else a turn's start or an input

# Positions to try a scenario from: this many before the last change of cards, and as many after it.
MOST_STARTS = 50


def past_of(game: Game) -> list[Moment]:
    """Returns the game's moments. It goes back past each change of cards that removed nothing."""
    past: list[Moment] = []
    for part in games_up_to(game):
        if isinstance(start := start_of(part), DeckChange):
            past = _carried_over(past, start.before, game_at(part.deck, start.after, part.seed))
        elif isinstance(start, Given):
            past.append(start)
        past += _moments_of(part)
    cards = contents_of(game.deck).cards
    meta = {id: card["in_force"] for id, card in cards.items() if "in_force" in card}
    return [replace(each, meta=meta) if isinstance(each, Given) else each for each in past]


def _moments_of(game: Game) -> Iterator[Moment]:
    """Yields the moments since the game began, was loaded or had its cards changed."""
    _, entries, _, first = replay_of(game, {tracer.INPUT, tracer.TURN})
    is_in_mid_turn = not (entries and entries[0].kind == tracer.TURN)
    if is_in_mid_turn and first.is_asking and not (first.stack or first.lasting):
        turn = first.turn
        counts = {key: getattr(turn, key) for key in ("number", "drawn", "played", "held")}
        under_way = counts | {"phase": PHASES[turn.stage]}
        yield replace(_position(game, first, turn.player), under_way=under_way)
    for entry in entries:
        if entry.kind == tracer.TURN and not entry.state.lasting:
            yield _position(game, entry.state, entry.subject)
        yield entry


def _carried_over(past: list[Moment], before: Game, after: Game) -> list[Moment]:
    """Returns the latest moments, with the new cards in the draw pile where they came to lie."""
    if not _parts_of(before) <= _parts_of(after):
        return []
    starts = [place for place, each in enumerate(past) if isinstance(each, Given)][-MOST_STARTS:]
    old, new = truth_of(before)["draw"], truth_of(after)["draw"]
    carried: list[Moment] = []
    for moment in past[starts[0] :] if starts else ():
        if not isinstance(moment, Given) or old == new:
            carried.append(moment)
            continue
        drawn = len(moment.draw) - len(old)
        if drawn >= 0 and moment.draw[drawn:] == old:  # or else the pile was shuffled since
            carried.append(replace(moment, draw=moment.draw[:drawn] + new))
    return carried


def _parts_of(game: Game) -> set[object]:
    """Returns what a position can name: the deck's cards, values and piles."""
    deck = state_of(game).deck
    return {
        *((card.id, card.copy, card.type) for card in deck.instances),
        *((each.name, each.of, each.type) for each in deck.memories.values()),
        *((kind.name, kind.of) for kind in deck.zones.declared),
    }


def _position(game: Game, state: State, first: Player) -> Given:
    """Returns the state as a scenario's starting position, with `first` to take the turn."""
    truth = truth_of(game_at(game.deck, state, game.seed))
    zones = ("hands", "tables", "rules", "goals", "draw", "discard", "out_of_game")
    return Given(
        players=truth["seats"],
        first=None if first is state.players[0] else first.name,
        **{key: truth[key] for key in (*zones, "attached", "face_down", "eliminated")},
        memory=memory_of(state),
        chance=f"{state.chance.key.hex()}/{state.chance.counter}",
    )
