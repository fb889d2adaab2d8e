"""A whole game as plain data."""

from typing import Any, Final

from fluxx_core.engine import SharedList
from fluxx_core.engine.model.cache import Cache
from fluxx_core.engine.model.cards import CardInstance, LastingEffect, Listener
from fluxx_core.engine.model.chance import Chance
from fluxx_core.engine.model.config import GameConfig
from fluxx_core.engine.model.deck import CompiledDeck, MemoryKey
from fluxx_core.engine.model.events import ScriptEvent, Trigger
from fluxx_core.engine.model.fuel import BASE_BUDGET, MOST_EVENTS, Fuel, OutOfFuel
from fluxx_core.engine.model.log import AppendOnlyList, Log, LogEntry
from fluxx_core.engine.model.records import Decision, DecisionKind, Outcome
from fluxx_core.engine.model.topics import HOOK_TOPICS, Query
from fluxx_core.engine.model.tracer import SHORTFALL, Cause, TraceEntry, Tracer
from fluxx_core.engine.model.turn import TurnState
from fluxx_core.engine.model.values import NO_ENTRIES, NO_ITEMS, CapturedLocals, CardSubstitution
from fluxx_core.engine.model.zones import ASIDE, EVERYONE, OUT_OF_GAME, Player, Zone

Use = tuple[object, ...]  # a card, an ability's key, and for whom or on what


class Frame:
    """An item of the interpreter's stack: a script, a play, a move or a pick under way."""

    def step(self, state: "State") -> None:
        """Pushes a frame, asks, or finishes and pops. Asking twice over must do no harm."""
        raise NotImplementedError

    def copy(self) -> "Frame":
        raise NotImplementedError

    def picked(self, state: "State", player: Player, taken: list[Any], pool: list[Any]) -> None:
        """Takes the result of the pick that this frame began."""
        raise NotImplementedError

    def name_the_cause(self, event: ScriptEvent) -> bool:
        """Sets the `cause` and `by` of an event, if any. Returns False to leave it to the next."""
        return True

    def is_effect(self) -> bool:
        """Returns whether joins and leaves must wait for it."""
        return True

    def rename(self, renamed: CardSubstitution) -> None:
        """Replaces the cards that it refers to by those that a sample has put in their place."""


class State:
    """A whole game. Clones share the collections marked "shared", so those are never edited.

    `piles`, `place` and `in_force` are copied on write, so edit them only through `pile_to_edit`,
    `set_pile`, `set_place` and `set_in_force`. After a card has moved, read its pile anew.
    """

    def __init__(
        self,
        deck: CompiledDeck,
        config: GameConfig,
        roster: list[Player],
        piles: Any,
        place: Any,
        in_force: Any,
        turn: TurnState,
        chance: Chance,
        log: Log,
        inputs: AppendOnlyList,
        fuel: Fuel,
        cache: Cache,
    ) -> None:
        self.deck: Final = deck
        self.config = config
        self.turn: Final = turn
        self.chance = chance
        self.log = log
        self.inputs = inputs  # the history: answers, joins and the like
        self.fuel: Final = fuel
        self._cache: Final = cache

        self.roster = roster  # all who ever sat here, by number; shared
        self.players = roster  # by seat; shared
        self.seat_changes: list[Player | str] = NO_ITEMS  # leavers and newcomers' names; shared
        # Those who are out, each with the players who must have a turn before they return; shared
        self.eliminated: dict[Player, list[Player]] = NO_ENTRIES

        self.piles: SharedList[SharedList[CardInstance]] = piles  # by the zone's index
        self.place: SharedList[Zone] = place  # by the card's index
        self.in_force: SharedList[SharedList[Listener]] = in_force  # by hook, oldest first
        self._shares_lists = False  # whether a clone may hold those three lists too
        self._cloned_piles: list[Any] = NO_ITEMS  # as they were at the last clone
        self.asides: list[Zone] = NO_ITEMS  # those of running scripts, oldest first; shared
        # By card: a bit mask of who knows it, besides those who may look at it.
        self.seen: dict[CardInstance, int] = {}
        self.face_down: frozenset[CardInstance] = _NO_CARDS  # shared
        self.hosts: dict[CardInstance, CardInstance] = NO_ENTRIES  # by Creeper: its Keeper; shared
        self.remembered: dict[MemoryKey, Any] = {}  # the values that are secret or have changed
        self.newest_goal: CardInstance | None = None
        self.lasting: dict[LastingEffect, CapturedLocals] = NO_ENTRIES  # oldest first; shared

        self.stack: Final[list[Frame]] = []
        self.triggers: list[Trigger] = NO_ITEMS  # oldest first; shared
        # Events that have happened, and that players may still react to; shared
        self.notices: list[ScriptEvent] = NO_ITEMS
        # How often each limited ability was used this turn, and since the game last settled; shared
        self.turn_uses: dict[Use, int] = NO_ENTRIES
        self.step_uses: dict[Use, int] = NO_ENTRIES
        self.tried_since_change: list[Use | str] = NO_ITEMS  # what settling has attempted; shared

        self.is_asking = False
        self.asked = roster[0]
        self.question_kind = ""
        self.options: list[str] = NO_ITEMS  # shared
        self.asking_card: str | None = None
        self.decision: Decision | None = None  # the same, as callers get it
        self.decisions = 0  # answered so far
        self.round: Round | None = None  # while several players are asked; shared
        self.last_answer: LastAnswer | None = None  # if it can be taken back; shared
        self.outcome: Outcome | None = None
        self.tracer: Tracer | None = None

    def clone(self) -> "State":
        return self._clone_with(self.log.copy())

    def unlogged(self) -> "State":
        """Returns a clone that keeps no log."""
        return self._clone_with(_NO_LOG.copy())

    def hypothetical(self) -> "State":
        """Returns a clone that spends this game's fuel. End with `add_reads_of`."""
        return self._copy(self.fuel, _NO_LOG.copy(), False)

    def pile_to_edit(self, zone: Zone) -> list[CardInstance]:
        """Returns the zone's cards as a list that no clone shares."""
        pile: list[CardInstance] = self.piles[zone.index]
        cloned = self._cloned_piles
        if pile is NO_ITEMS or (zone.index < len(cloned) and cloned[zone.index] is pile):
            pile = pile.copy()
            self.set_pile(zone, pile)
        return pile

    def set_pile(self, zone: Zone, cards: list[CardInstance]) -> None:
        """Makes a new list the zone's cards."""
        self._piles_to_edit()[zone.index] = cards

    def set_place(self, cards: list[CardInstance], zone: Zone) -> None:
        self._own_lists()
        place: list[Zone] = self.place
        for card in cards:
            place[card.index] = zone

    def set_in_force(self, hook: int, listeners: list[Listener]) -> None:
        self._own_lists()
        in_force: list[Any] = self.in_force
        in_force[hook] = listeners

    def begin_step(self) -> None:
        """Renews the limits on what cards may do and log before the next decision."""
        self._own_lists()  # now, so that a rule can keep one of them in a local
        self.fuel.refill()
        self.log.step_start, self.log.step_size = self.log.length, 0

    def check_the_log(self) -> None:
        """Raises `OutOfFuel` if this step has logged too much. Called as a loop comes round."""
        size = self.log.step_size
        if size > MOST_EVENTS and self.config.rules_version > 1:
            if size > MOST_EVENTS * self.fuel.scale() + 2 * len(self.place):
                raise OutOfFuel

    def add_reads_of(self, hypothetical: "State") -> None:
        """Adds the topics that the clone has read to those of the query under way."""
        self._cache.reading |= hypothetical._cache.reading

    def query(self, query: Query, subject: object = None) -> Any:
        """Returns the query's result for the subject, from the cache if it is there."""
        return self._cache.result(query, self, subject)

    def cached_result(self, query: Query, subject: object) -> Any:
        """Returns the query's result if it is cached, or else None. This spends no fuel."""
        return self._cache.cached(query, subject)

    def copy_cached_results(self, twin: "State", query: Query) -> None:
        """Takes a query's results over from a clone that stands where this game does."""
        self._cache.copy_results(query, twin._cache)

    def will_read(self, topics: int) -> None:
        """Notes the topics that a read-only script is about to read, for the cache."""
        self._cache.reading |= topics

    def changed(self, topics: int) -> None:
        """Drops the cached results that read these topics. Every edit ends with this."""
        self._cache.changed |= topics
        self.tried_since_change = NO_ITEMS

    def rearranged(self, topics: int) -> None:
        """Like `changed`, for a shuffle or the like, after which nothing is tried again."""
        self._cache.changed |= topics

    def ask(
        self, player: Player, kind: DecisionKind, options: list[str], card: str | None = None
    ) -> None:
        """Stops the game at a question. `card` is the id of the card that asks."""
        self.is_asking = True
        self.asked = player
        self.question_kind = kind
        self.options = options
        self.asking_card = card

    def count_in_turn(self, use: Use) -> None:
        """Adds one to this turn's uses of a limited ability."""
        self.turn_uses = {**self.turn_uses, use: self.turn_uses.get(use, 0) + 1}

    def record(
        self, kind: str, player: Player | None, things: list[Any], audience: int = EVERYONE
    ) -> None:
        """Adds an entry to the log."""
        if self.log.is_kept:
            self.log.add(LogEntry(kind, player, things, audience))
        else:
            self.log.count(len(things))

    def trace(self, kind: str, subject: object) -> None:
        """Gives the tracer a clone of the game, if it wants an entry of this kind."""
        tracer = self.tracer
        if tracer is not None and tracer.reserve(kind, subject, self.log.length):
            now = self.clone()
            now.tracer = None
            tracer.entries.items.append(TraceEntry(kind, subject, self.log.length, now))

    def give_up(self, cause: Cause, subject: Any = None, detail: Any = None) -> None:
        """Tells the tracer, if any, why the running statement does less than it says."""
        if self.tracer is not None:
            self.tracer.add_shortfall(cause, subject, detail)

    def wants_shortfalls(self) -> bool:
        """Returns whether a tracer takes them, so that it is worth looking for any."""
        return self.tracer is not None and SHORTFALL in self.tracer.wanted

    def is_face_down(self, card: CardInstance) -> bool:
        return self.face_down is not _NO_CARDS and card in self.face_down

    def seat_of(self, player: Player) -> int:
        seat = 0
        while self.players[seat] is not player:
            seat += 1
        return seat

    def zones(self) -> list[Zone]:
        """Returns all the zones that exist now."""
        zones = self.deck.zones.shared.copy()
        for player in self.roster:
            if player in self.players:
                zones += player.zones
        return zones + self.asides

    def has_zone(self, zone: Zone) -> bool:
        """Returns whether it exists: an event may outlive the script whose `aside` it names."""
        return not zone.is_aside or zone in self.asides

    def enrol(self, name: str) -> Player:
        """Returns a new player with empty zones, and no seat yet."""
        player = Player(name, len(self.roster), self.deck.zones)
        self.roster = [*self.roster, player]
        for _ in player.zones:
            self._piles_to_edit().append([])
        return player

    def open_aside(self, owner: Player) -> Zone:
        """Returns a new zone for the cards that a running script sets aside."""
        zone = Zone(ASIDE, len(self.piles), owner)
        self._piles_to_edit().append([])
        self.asides = [*self.asides, zone]
        return zone

    def close_newest_aside(self) -> None:
        self.asides = self.asides[:-1]
        self._piles_to_edit().pop()

    def _piles_to_edit(self) -> list[Any]:
        self._own_lists()
        return self.piles

    def _own_lists(self) -> None:
        """Copies `piles`, `place` and `in_force`, if a clone may hold them too."""
        if self._shares_lists:
            self._shares_lists = False
            shared = self.place
            self.piles, self.place = _copy_of(self.piles), _copy_of(shared)
            self.in_force = _copy_of(self.in_force)
            if self.fuel.place is shared:
                self.fuel.place = self.place

    def _clone_with(self, log: Log) -> "State":
        twin = self._copy(Fuel(BASE_BUDGET, self.place), log, self.is_asking)
        twin.fuel.place = twin.place
        return twin

    def _copy(self, fuel: Fuel, log: Log, shares_lists: bool) -> "State":
        """Returns a clone. In the middle of a step it gets lists of its own: see `begin_step`."""
        twin = State(
            self.deck,
            self.config,
            self.roster,
            self.piles if shares_lists else self.piles.copy(),
            self.place if shares_lists else self.place.copy(),
            self.in_force if shares_lists else self.in_force.copy(),
            self.turn.copy(),
            self.chance.copy(),
            log,
            self.inputs.copy(),
            fuel,
            self._cache.copy(fuel),
        )
        if shares_lists:
            twin._shares_lists = self._shares_lists = True
        twin._cloned_piles = self._cloned_piles = self.piles if shares_lists else self.piles.copy()
        twin.players = self.players
        twin.seat_changes = self.seat_changes
        twin.eliminated = self.eliminated
        twin.lasting = self.lasting
        twin.asides = self.asides
        twin.face_down = self.face_down
        if self.seen:
            twin.seen = self.seen.copy()
        twin.hosts = self.hosts
        if self.remembered:
            twin.remembered = self.remembered.copy()
        twin.newest_goal = self.newest_goal
        for frame in self.stack:
            twin.stack.append(frame.copy())
        twin.triggers = self.triggers
        twin.notices = self.notices
        twin.turn_uses = self.turn_uses
        twin.step_uses = self.step_uses
        twin.tried_since_change = self.tried_since_change
        twin.is_asking = self.is_asking
        twin.asked = self.asked
        twin.question_kind = self.question_kind
        twin.options = self.options
        twin.asking_card = self.asking_card
        twin.decision = self.decision
        twin.decisions = self.decisions
        twin.round = self.round
        twin.last_answer = self.last_answer
        twin.outcome = self.outcome
        if self.tracer is not None:
            twin.tracer = self.tracer.copy()
        return twin


class RoundPart:
    """One player's pick or reaction in a round. Like its states, it never changes."""

    def __init__(self, asked: list[State], answers: list[str]) -> None:
        self.asked: Final = asked  # the game as it puts each of its questions so far
        self.answers: Final = answers
        self.player: Final = asked[0].asked
        self.is_open: Final = len(asked) > len(answers)


class Round:
    """Questions that are open at the same time, with the answers that are sealed so far."""

    def __init__(self, parts: list[RoundPart], base: int) -> None:
        self.parts: Final = parts  # in the order in which the game will ask
        self.base: Final = base  # the last decision's number before it
        self.last_number: Final = base + len(parts) * max([len(part.asked) for part in parts])
        # For each player who has still to answer: the game as it asks them, and which part that is.
        self.open: Final[list[State]] = []
        self.places: Final[list[int]] = []


class LastAnswer:
    """Who answered last, and the game before that."""

    def __init__(self, player: Player, before: State) -> None:
        before.last_answer = None
        self.player: Final = player
        self.before: Final = before


_NO_CARDS: Final[frozenset[CardInstance]] = frozenset()
_NO_LOG: Final = Log(AppendOnlyList(), is_kept=False)


def _copy_of(items: list[Any]) -> Any:
    return items.copy()


def empty_state(deck: CompiledDeck, names: list[str], key: bytes, config: GameConfig) -> State:
    """Returns a game with every card out of it."""
    players = [Player(name, number, deck.zones) for number, name in enumerate(names)]
    zones = len(deck.zones.shared) + len(players) * len(deck.zones.personal)
    piles: list[list[CardInstance]] = [[] for _ in range(zones)]
    for zone in deck.zones.on_cards:
        piles[zone.index] = NO_ITEMS  # until it is used, as few ever are
    piles[OUT_OF_GAME.index] = deck.instances.copy()
    place = [OUT_OF_GAME] * len(deck.instances)
    fuel = Fuel(BASE_BUDGET, place)
    return State(
        deck,
        config,
        players,
        piles,
        place,
        [NO_ITEMS] * len(HOOK_TOPICS),
        TurnState(players[0]),
        Chance(key, 0),
        Log(AppendOnlyList()),
        AppendOnlyList(),
        fuel,
        Cache(fuel, deck.takes_shortcuts),
    )
