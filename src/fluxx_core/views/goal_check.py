"""How near a player is to a goal, as far as one viewer may know.

These functions spend the state's fuel, so give them a state from `as_known_to`.
"""

from typing import Final

from fluxx_core.engine.model import topics
from fluxx_core.engine.model.cards import CardInstance, Listener
from fluxx_core.engine.model.fuel import OutOfFuel
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.topics import VALUES
from fluxx_core.engine.model.values import NO_ITEMS, plus
from fluxx_core.engine.model.zones import GOALS, Player
from fluxx_core.engine.rules.settings import (
    BARRED,
    BLOCKS,
    CAN_RETURN,
    CAN_WIN,
    COUNTS_AS,
    EARLY_POWERS,
    IGNORES,
    NUMERALS,
    PLAYABLE,
    as_goals_see,
    counts_as_one_of,
    works,
)
from fluxx_core.engine.rules.victory import cards_barring, cards_serving, may_win_by
from fluxx_core.engine.rules.visibility import who_knows, who_may_look
from fluxx_core.engine.runtime.scope import ANYONE, AT_LEAST, FOR_A_GOAL, ONLY_YOU, Clause, Scope

# A view shows the other settings as they are, whatever they come from.
_UNSHOWN_SETTING_HOOKS: Final = [
    each.hook for each in (BLOCKS, COUNTS_AS, BARRED, IGNORES, CAN_RETURN, EARLY_POWERS, PLAYABLE)
]
_PROGRESS_SETTINGS: Final = [BLOCKS, CAN_WIN, COUNTS_AS, BARRED, IGNORES]


def as_known_to(state: State, bit: int) -> State:
    """Returns a clone without the passives whose effect would tell that viewer a secret."""
    twin = state.clone()
    for hook in [*_UNSHOWN_SETTING_HOOKS, VALUES]:
        passives = state.in_force[hook]
        known = [
            each
            for each in passives
            if (hook == VALUES and each.ability.about != NUMERALS) or _is_known_to(state, each, bit)
        ]
        if len(known) < len(passives):
            twin.set_in_force(hook, known)
            twin.rearranged(topics.EVERYTHING)
    return twin


def keep_results(state: State, known: State) -> None:
    """Caches what progress has asked of a clone from `as_known_to`, unless that lacks a passive."""
    if known.in_force is state.in_force:
        for setting in _PROGRESS_SETTINGS:
            state.copy_cached_results(known, setting)


def _is_known_to(state: State, passive: Listener, bit: int) -> bool:
    program = passive.ability.program
    if program.reads_secrets:
        return False
    if passive.lasting is not None:
        return all(secret.knowers & bit for secret in state.lasting[passive.lasting].secrets)
    return bool(who_knows(state, passive.card) & bit)


# The share of their nearness that a player keeps.
_IF_BARRED: Final = 0.5
_IF_UNMET: Final = 0.75  # for each clause that is no matter of collecting
_IF_UNKNOWN: Final = 0.9


class ClauseResult:
    """The result of one clause of a condition. All is None if the viewer may not know."""

    def __init__(self, clause: Clause) -> None:
        self.clause: Final = clause
        self.met: bool | None = None
        self.have: int | None = None
        self.want: int | None = None

    def share(self) -> float:
        """Returns how much of the clause is met, from 0 to 1."""
        have, want = self.have, self.want
        if self.met:
            return 1.0
        if self.clause.way != AT_LEAST or have is None or want is None or have <= 0:
            return 0.0
        return min(have / want, 0.99)


class Progress:
    """What one player has and lacks for one goal."""

    def __init__(self, goal: CardInstance, player: Player) -> None:
        self.goal: Final = goal
        self.player: Final = player
        self.serving: list[CardInstance | None] = [None for _ in goal.compiled.needs]  # by need
        self.readings: list[ClauseResult] = NO_ITEMS
        self.barring: list[CardInstance] = NO_ITEMS  # Creepers, as a rule
        # Other bars: "eliminated", "leaving", "cannot_win", "turned_off", or "unknown" after a loop
        self.bars: list[str] = NO_ITEMS

    def nearness(self) -> float:
        """Returns the share collected, less for each obstacle. It is 1 only if all is met."""
        if "eliminated" in self.bars:
            return 0.0
        parts, collected = len(self.serving), 0.0
        for card in self.serving:
            collected += 0.0 if card is None else 1.0
        kept = _IF_BARRED if self.bars or self.barring else 1.0
        is_collected = parts > 0 or any(_is_collected(each) for each in self.readings)
        for reading in self.readings:
            if _is_collected(reading) or not is_collected:
                parts, collected = parts + 1, collected + reading.share()
            elif not reading.met:
                kept *= _IF_UNKNOWN if reading.met is None else _IF_UNMET
        return kept * collected / parts if parts else kept


def goals_seen_by(state: State, viewer: Player | None, bit: int) -> list[CardInstance]:
    """Returns the goals that the viewer sees in play, and then those in their hand."""
    zones = [GOALS]
    if state.deck.zones.has_piles_in_play:
        zones = [zone for zone in state.zones() if zone.is_in_play]
    if viewer is not None:
        zones.append(viewer.hand)
    return [
        card
        for zone in zones
        for card in state.piles[zone.index]
        if card.home is GOALS.kind and who_may_look(state, card) & bit
    ]


def contenders_for(state: State, goal: CardInstance) -> list[Player]:
    """Returns who could win by the goal. One in a player's own pile is theirs alone."""
    zone = state.place[goal.index]
    return [zone.owner] if zone.is_in_play and zone.owner is not None else state.players


def progress_of(state: State, goal: CardInstance, player: Player, bit: int) -> Progress:
    """Returns the player's progress, for the viewer with that `bit`. It never raises."""
    progress = Progress(goal, player)
    state.fuel.refill()
    try:
        progress.bars = _bars(state, goal, player)
        kinds = goal.compiled.needed_kinds
        if any(counts_as_one_of(state, card, kinds) for card in as_goals_see(state, player)):
            progress.serving = cards_serving(state, player, goal.compiled.needs)
        if goal.type != "ungoal":
            progress.barring = cards_barring(state, player, goal)
    except OutOfFuel:
        progress.bars = [*progress.bars, "unknown"]
    if goal.condition is not None:
        program = goal.condition.program
        state.fuel.refill()
        progress.readings = [_read(state, goal, player, each, bit) for each in program.clauses]
    return progress


def _is_collected(reading: ClauseResult) -> bool:
    """Returns whether the clause is one that is met by collecting more of something."""
    return reading.clause.way == AT_LEAST or reading.clause.way == "some"


def _bars(state: State, goal: CardInstance, player: Player) -> list[str]:
    bars = ["eliminated"] if player in state.eliminated else []
    if goal.type != "ungoal":
        if player in state.seat_changes:
            bars.append("leaving")
        if not may_win_by(state, player, goal):
            bars.append("cannot_win")
    if state.place[goal.index].is_in_play and not works(state, goal):
        bars.append("turned_off")
    return bars


def _read(
    state: State, goal: CardInstance, player: Player, clause: Clause, bit: int
) -> ClauseResult:
    if clause.known_to == ANYONE or (clause.known_to == ONLY_YOU and player.bit == bit):
        return reading_of(state, goal, player, clause)
    return ClauseResult(clause)


def reading_of(state: State, goal: CardInstance, player: Player, clause: Clause) -> ClauseResult:
    """Returns the result of a clause, whether or not it is secret."""
    reading, scope = ClauseResult(clause), Scope(goal, player, None, FOR_A_GOAL)
    try:
        state.fuel.spend(clause.cost, goal)
        reading.met = clause.test.value(state, scope) is True
        if clause.have is not None and clause.want is not None:
            reading.have = clause.have.value(state, scope)
            reading.want = plus(clause.want.value(state, scope), clause.margin)
    except OutOfFuel:
        return ClauseResult(clause)
    return reading
