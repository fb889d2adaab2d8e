"""Playing a batch of games, and counting how they went."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from traceback import format_exc

from fluxx_core.bots import decide, make_bot
from fluxx_core.engine import loop
from fluxx_core.engine.model.chance import key_from
from fluxx_core.engine.model.config import GameConfig
from fluxx_core.engine.model.fuel import OutOfFuel
from fluxx_core.engine.model.log import Transfer
from fluxx_core.engine.model.records import Outcome
from fluxx_core.engine.model.state import State
from fluxx_core.engine.rules.settings import BLOCKS
from fluxx_core.engine.rules.victory import cards_barring, is_a_goal_in_play, players_meeting
from fluxx_core.engine.runtime.recursion import guarded
from fluxx_core.game import Game
from fluxx_core.game.game import game_at, state_of
from fluxx_core.packs import Deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.sim.plans import Batch, Plan, derived_seed
from fluxx_core.sim.tally import Counts, Tally, describe_error, record_of

_DECISIONS_PER_TURN = 100  # so that a turn that never ends is capped too


class CardStatistics:
    """Who played, held and used each card in one game, and which cards blocked a win."""

    def __init__(self) -> None:
        self.plays: list[tuple[str, str]] = []  # card and player
        self._held: set[tuple[str, str]] = set()
        self._uses: list[str] = []
        self._blockers: set[str] = set()

    def watch(self, game: Game) -> None:
        """Notes the cards that block a win now, since that leaves nothing in the log."""
        state = state_of(game)
        if state.deck.has_creepers or state.in_force[BLOCKS.hook]:
            self._blockers.update(guarded(_blockers, state.clone()))

    def read_log(self, game: Game) -> None:
        log = state_of(game).log
        for entry in log.latest(log.length):
            if isinstance(entry, Transfer):
                zone = entry.destination
                if entry.player and entry.kind in ("played", "reacted"):
                    self.plays.append((entry.things[0].id, entry.player.name))
                elif zone.owner and (zone.is_hand or zone.is_table):
                    self._held.update((card.id, zone.owner.name) for card in entry.things)
            elif entry.kind in ("triggered", "power_used"):
                self._uses.append(entry.things[0].id)

    def count(self, counts: Counts, winners: Collection[str]) -> None:
        """Adds this game's figures to `counts`."""
        for (id, player), times in Counter(self.plays).items():
            counts["plays", id] += times
            counts["players", id] += 1
            counts["players who won", id] += player in winners
        for id, player in self._held:
            counts["holders", id] += 1
            counts["holders who won", id] += player in winners
        counts.update(("uses", id) for id in self._uses)
        counts.update(("blocked", id) for id in self._blockers)


def play_batch(plans: Sequence[Plan], batch: Batch) -> Tally:
    """Plays the games of a batch, and returns their tally."""
    plan, tally = plans[batch.plan], Tally(batch.plan)
    for number in batch.games:
        game, statistics = None, CardStatistics() if plan.counts_cards else None
        try:
            game = _new_game(plan, number)
            _play(plan, number, game, statistics)
            _add_to_tally(tally, plan, number, game, statistics)
        except Exception as error:  # one game's failure must not lose the rest
            tally.fail(
                plan, number, describe_error(error), game.history if game else [], format_exc()
            )
    return tally


def _new_game(plan: Plan, number: int) -> Game:
    deck = _without(plan.deck, plan.left_out) if plan.left_out else plan.deck
    seed, absent = plan.seed_of(number), plan.absent_from(number)
    if not absent:
        return Game(deck, plan.players, seed=seed)
    # They start out of the game, since compiling a deck without them takes as long as four games.
    compiled, config = contents_of(deck).compiled, GameConfig(hide_hands=True)
    cards = [card for id in absent for card in compiled.copies[id]]
    state = loop.new_game(compiled, plan.players, key_from(seed), config, left_out=cards)
    return game_at(deck, state, seed)


def _play(plan: Plan, number: int, game: Game, statistics: CardStatistics | None) -> None:
    bots = {}
    for player, (_, maker) in plan.seating(number).items():
        seed = derived_seed(plan.seed, number, player)
        bots[player] = make_bot(maker, seed) if isinstance(maker, str) else maker(seed)
    decisions_left = plan.max_turns * _DECISIONS_PER_TURN
    while (decision := game.decision) and state_of(game).turn.number <= plan.max_turns:
        if decision.is_formality:
            game.choose(decision.default)
            continue
        if not decisions_left:
            break
        decisions_left -= 1
        if statistics:
            statistics.watch(game)
        game.choose(decide(bots[decision.player], game))
    if statistics:
        statistics.read_log(game)


def _add_to_tally(
    tally: Tally, plan: Plan, number: int, game: Game, statistics: CardStatistics | None
) -> None:
    counts, outcome = Counts(), game.outcome or Outcome("capped")
    turns = min(game.turn.number, plan.max_turns)
    counts["outcome", outcome.kind] += 1
    counts["turns", turns] += 1
    if game.outcome:
        counts["turns to the end", turns] += 1
    for player, bot in plan.seating(number).items():
        counts["bot", bot.name] += 1
        counts["bot wins", bot.name] += player in outcome.winners
        counts["seat wins", player] += player in outcome.winners
    if outcome.winners:
        counts.update(("wins with", id) for id in set(outcome.cards))
        counts["wins without", "goal"] += not outcome.cards
    if statistics:
        statistics.count(counts, outcome.winners)
        if plan.keeps_records:
            record = record_of(plan, number, outcome, turns, statistics.plays, game.history)
            tally.records.append(record)
    tally.count(plan, number, counts)


@lru_cache(maxsize=4)  # a card's games come one after another
def _without(deck: Deck, id: str) -> Deck:
    return deck.without(id)


def _blockers(copy: State) -> list[str]:
    """Returns the cards that bar a player who meets a goal. It spends the state's fuel."""
    in_play = (card for zone in copy.zones() if zone.is_in_play for card in copy.piles[zone.index])
    goals = [card for card in in_play if card.type == "goal" and is_a_goal_in_play(copy, card)]
    copy.fuel.refill()
    try:
        return [
            card.id
            for goal in goals
            for player in players_meeting(copy, goal)
            for card in cards_barring(copy, player, goal)
        ]
    except OutOfFuel:  # the game will end as a loop at its own next check
        return []
