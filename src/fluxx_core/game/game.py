"""The class `Game`, which checks what callers pass and hands it to the engine."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from operator import attrgetter
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    NamedTuple,
    Protocol,
    SupportsIndex,
    TypedDict,
    cast,
    overload,
)

from fluxx_core.answers import rounds
from fluxx_core.answers import undo as undoing
from fluxx_core.answers.history import Input, parse_input
from fluxx_core.answers.taking import take_answer
from fluxx_core.arguments import (
    Seed,
    as_int,
    checked_config,
    checked_names,
    checked_seed,
    is_iterable,
    is_name,
    require_card,
    shown,
    shown_all,
    whole_number,
)
from fluxx_core.engine import loop
from fluxx_core.engine.flow.seating import request_changes
from fluxx_core.engine.model.chance import key_from
from fluxx_core.engine.model.config import IF_ONLY_OWN_CARDS_WERE_SHOWN, GameConfig
from fluxx_core.engine.model.records import Decision, Outcome
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.tracer import Tracer
from fluxx_core.engine.model.zones import SPECTATOR, Player
from fluxx_core.engine.runtime.recursion import guarded
from fluxx_core.errors import FluxxError, IllegalChoice, printable
from fluxx_core.game.giving import give_along, route_to_hand
from fluxx_core.packs import Deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.sampling.determinization import determinize
from fluxx_core.sampling.playouts import played_on, played_out
from fluxx_core.views.builder import full_view_of, turn_of, view_of
from fluxx_core.views.cache import view_cache_of
from fluxx_core.views.events import events_of
from fluxx_core.views.numerals import with_todays_names
from fluxx_core.views.records import Event, Turn, View
from fluxx_core.views.story import Sentence, story_of

if TYPE_CHECKING:
    from fluxx_core.views.event_types import TypedEvent

Undo = bool | Literal["own_cards"]


class GameSetup(TypedDict):
    """What `game.setup` tells, and `Game(deck, players, **setup)` takes."""

    first: str | None
    at_once: bool
    hide_hands: bool
    undo: Undo


class StartPosition(Protocol):
    """A position that a game began with in place of a deal, such as a scenario's."""

    def new_game(self, deck: Deck, config: GameConfig, tracer: Tracer) -> "Game":
        """Returns another game that begins there."""


class DeckChange(NamedTuple):
    """Where a game went on with other cards. No history can say that, so both sides are kept."""

    before: "Game"
    after: State


# How a game began. None is a deal, and a state is the save that it was loaded from.
Start = StartPosition | DeckChange | State | None


class Game:
    """One game, standing at a decision or over.

    Answer `decision` with `choose` until there is an `outcome`. A game is for the host alone: only
    its views and events are safe to send to players.

    The same deck, `seed` and answers give the same game; by default the seed is secret. `first`
    takes the first turn. With `at_once`, several players may be asked at the same time. With
    `hide_hands`, a player is asked even for a formality, so that no pause shows what they hold.
    `undo` lets a player take back an answer from which nobody has learned a secret. `meta`
    switches meta rules on or off, as `Deck.with_meta` does.
    """

    __slots__ = ("_deck", "_seed", "_start", "_state")

    def __init__(
        self,
        deck: Deck,
        players: Iterable[str],
        *,
        seed: Seed | None = None,
        first: str | None = None,
        at_once: bool = False,
        hide_hands: bool = True,
        undo: Undo = False,
        meta: Mapping[str, bool] | None = None,
    ) -> None:
        if not isinstance(deck, Deck):
            raise FluxxError(f"a game needs a deck from `load_deck`, not {shown(deck)}")
        names = checked_names(players)
        if first is not None and not (isinstance(first, str) and first in names):
            raise FluxxError(f"{shown(first)} cannot start: the players are {shown_all(names)}")
        self._deck = deck = deck if meta is None else deck.with_meta(meta)
        self._seed = checked_seed(seed)
        self._start: Start = None
        config = checked_config(hide_hands, at_once, undo, first)
        self._state = loop.new_game(contents_of(deck).compiled, names, key_from(self._seed), config)
        if config.at_once:
            guarded(rounds.begin_round, self._state, [])

    @classmethod
    def from_position(
        cls,
        deck: Deck,
        given: Mapping[str, Any],
        *,
        at_once: bool = False,
        hide_hands: bool = True,
        undo: Undo = False,
    ) -> "Game":
        """Returns a game that starts with the cards where `given` says, in place of a deal.

        It takes the keys of a scenario's `given`, as in `{"hands": {"ann": ["gull"]}}`. Cards that
        it does not name are out of the game. Raises `PackError`, which names each wrong key.
        """
        from fluxx_core.scenarios.running import from_position

        if not isinstance(deck, Deck):
            raise FluxxError(f"a game needs a deck from `load_deck`, not {shown(deck)}")
        if not isinstance(given, Mapping):
            raise FluxxError(f"`given` is a mapping with keys such as `hands`, not {shown(given)}")
        return from_position(deck, given, at_once, hide_hands, undo)

    @property
    def deck(self) -> Deck:
        """The deck that it is played with."""
        return self._deck

    @property
    def seed(self) -> Seed:
        """The seed that it began with. Whoever knows it can work out every hidden card."""
        return self._seed

    @property
    def setup(self) -> GameSetup:
        """The keyword arguments that it was made with, but for the seed."""
        made = self._state.config
        undo: Undo = "own_cards" if made.undo == IF_ONLY_OWN_CARDS_WERE_SHOWN else bool(made.undo)
        return GameSetup(
            first=made.first, at_once=made.at_once, hide_hands=made.hide_hands, undo=undo
        )

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return tuple([player.name for player in self._state.players])

    @property
    def turn(self) -> Turn:
        """Whose turn it is and how far it has got, as in a view."""
        turn: Turn = guarded(turn_of, self._state)
        return turn

    if TYPE_CHECKING:

        @property
        def decision(self) -> Decision | None: ...

    else:  # it is read at every decision, and this way takes no Python call
        decision = property(
            attrgetter("_state.decision"), doc="The open question, or None at the end."
        )

    @property
    def decisions(self) -> tuple[Decision, ...]:
        """The open decisions, at most one for each player. Only `at_once` gives several."""
        return tuple(
            [each.decision for each in rounds.open_questions(self._state) if each.decision]
        )

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it runs."""
        return self._state.outcome

    @property
    def winner(self) -> str | None:
        """The first of the winners, or None."""
        return self._state.outcome.winner if self._state.outcome else None

    @property
    def history(self) -> list[str]:
        """The inputs so far: options, and others such as `join:NAME`. `replay` takes them."""
        return self._state.inputs.latest()

    def choose(
        self, option: str | Sequence[str], *, player: str | None = None, number: int | None = None
    ) -> None:
        """Answers the first decision, or the one with that `player` and `number`.

        A list of options is a whole pick. Raises `IllegalChoice`, and changes nothing, if the
        answer does not fit.
        """
        if player is not None or number is not None or not loop.choose(self._state, option):
            self._require_running()
            guarded(take_answer, self._state, option, player, number)

    def undo(self, player: str) -> None:
        """Takes that player's answer back, if their view says `can_undo`. Old numbers go stale."""
        self._require_running()
        who = self._player(player, self._state.players)
        if not undoing.can_undo(self._state, who):
            why = "the last input was not their answer, or someone has learned a secret by it"
            why = why if self._state.config.undo else "the game was made without `undo`"
            raise IllegalChoice(f"{shown(player)} can take nothing back: {why}", "cannot_undo")
        self._state = guarded(undoing.undone, self._state)
        self._state.inputs.items.append(str(Input("undo", player=who.name)))

    def join(self, name: str) -> None:
        """Seats a newcomer, as soon as no effect is running."""
        self._require_running()
        state = self._state
        staying = [player.name for player in state.players if player not in state.seat_changes]
        checked_names(
            [*staying, *(each for each in state.seat_changes if isinstance(each, str)), name]
        )
        self._change_seats([*state.seat_changes, name], Input("join", player=name))

    def leave(self, name: str) -> None:
        """Takes a player out as soon as no effect is running. Until then they answer by default."""
        self._require_running()
        changes = self._state.seat_changes
        if isinstance(name, str) and name in changes:
            changes = [change for change in changes if change != name]
        elif (player := self._player(name, self._state.players)) not in changes:
            changes = [*changes, player]
        self._change_seats(changes, Input("leave", player=name))

    def announce(self, event: str, player: str | None = None) -> None:
        """Tells the cards of one of `deck.events`, about that player or else the active one."""
        self._require_running()
        state, known = self._state, self._deck.events
        name = next((each for each in known if is_name(event, each)), None)
        if name is None:
            there_are = f"its events are {shown_all(known)}" if known else "it declares none"
            raise FluxxError(f"the deck has no event {shown(event)}: {there_are}")
        who = state.turn.player if player is None else self._player(player, state.players)
        with self._between_answers(Input("event", name, who.name)):
            loop.raise_event(state, name, who)

    def replay(self, history: Iterable[str]) -> None:
        """Takes another game's `history`. With the same arguments, this becomes that game."""
        if not is_iterable(history):
            raise FluxxError(f"a history is a list of inputs, not {shown(history)}")
        twin = self.clone()
        inputs = map(parse_input, history)
        for each in inputs:
            if each.verb == "together":
                twin._replay_as_one(each, list(islice(inputs, each.number)))
            else:
                twin._replay(each)
        self._state = twin._state

    def view(self, player: str | None = None, *, language: str = "en", full: bool = False) -> View:
        """Returns what that player, or a spectator, may know now.

        A `full` view also has progress, today's texts, reasons and handles, which take longer.
        """
        if not isinstance(full, bool):
            raise FluxxError(f"`full` is True or False, not {shown(full)}")
        state, viewer, cache = (
            self._state,
            self._viewer(player),
            view_cache_of(self._deck, language),
        )
        build = full_view_of if full else view_of
        view: View = guarded(build, state, viewer, cache)
        return view

    def events(
        self, player: str | None = None, since: int = 0, *, language: str = "en"
    ) -> "list[TypedEvent]":
        """Returns what happened, as that player saw it, without the first `since` events."""
        return cast("list[TypedEvent]", self._events(player, since, language))

    def story(
        self, player: str | None = None, since: int = 0, *, language: str = "en"
    ) -> list[Sentence]:
        """Returns the `events`, merged into sentences as a person at the table would tell them."""
        events = self._events(player, since, language)
        viewer, cache = self._viewer(player), view_cache_of(self._deck, language)
        sentences, bit = story_of(events, cache.language), viewer.bit if viewer else SPECTATOR
        story: list[Sentence] = guarded(
            with_todays_names, self._state, sentences, events, bit, cache
        )
        return story

    def clone(self) -> "Game":
        """Returns an independent copy."""
        return self._of(self._deck, self._state.clone(), self._seed, self._start)

    def sample(self, player: str, seed: Seed | None = None) -> "Game":
        """Returns a copy with all that the asked player does not know dealt anew."""
        self._require_running()
        questions = rounds.open_questions(self._state)
        state = next((each for each in questions if is_name(player, each.asked.name)), None)
        if state is None:
            asked = " or ".join(shown(each.asked.name) for each in questions)
            raise FluxxError(
                f"only the player being asked, {asked}, can sample, not {shown(player)}"
            )
        seed = checked_seed(seed)
        # Marked, so that a sample with the game's own seed does not repeat its shuffles.
        sample = guarded(determinize, state, state.asked, b"s" + key_from(seed))
        return self._of(self._deck, sample, seed)

    @overload
    def playout(self, seed: Seed | None = None) -> Outcome: ...

    @overload
    def playout(self, seed: Seed | None = None, *, depth: SupportsIndex) -> "Game": ...

    def playout(
        self, seed: Seed | None = None, *, depth: SupportsIndex | None = None
    ) -> "Outcome | Game":
        """Plays a copy of this game with options picked at random, and returns its `Outcome`.

        With a `depth`, it stops after that many decisions at most, and returns the copy itself,
        which has no events or history. The copy has the true hidden cards; for a player's guess,
        play out a `sample`.
        """
        key = b"p" + key_from(checked_seed(seed))
        if depth is None:
            end: State = guarded(played_out, self._state, key)
            return end.outcome or Outcome("capped")
        state = guarded(played_on, self._state, key, whole_number("depth", depth, 0))
        return self._of(self._deck, state, self._seed)

    def save(self) -> str:
        """Returns JSON text that `Game.load` opens anywhere. It holds every secret."""
        from fluxx_core.game import saves  # on first use, for a quick start

        return saves.write(saves.Saved(self._deck, self._state, self._seed, self.history))

    @classmethod
    def load(cls, text: str | bytes) -> "Game":
        """Opens a save. Raises `SaveError` if it is damaged or of a newer format."""
        from fluxx_core.game import saves

        deck, state, seed, history = saves.read(text)
        state.inputs.items.extend(history)
        return cls._of(deck, state, seed, state.clone())

    def __copy__(self) -> "Game":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).load, (self.save(),)

    def __repr__(self) -> str:
        decision, outcome = self.decision, self.outcome
        now = f"waiting for {decision.player} ({decision.kind})" if decision else ""
        if outcome:
            now = f"won by {' and '.join(outcome.winners)}" if outcome.winner else outcome.kind
        players = ", ".join(self.players)
        turn = self._state.turn.number
        return printable(f"<Game of {self._deck.id} for {players}: turn {turn}, {now}>")

    @classmethod
    def _of(cls, deck: Deck, state: State, seed: Seed, start: Start = None) -> "Game":
        game = cls.__new__(cls)
        game._start = start
        game._deck, game._state, game._seed = deck, state, seed
        return game

    def _events(self, player: str | None, since: int, language: str) -> list[Event]:
        first = as_int(since)
        if first is None or first < 0:
            raise FluxxError(f"`since` counts events, so it is 0 or more, not {shown(since)}")
        viewer = self._viewer(player)
        viewer_bit = viewer.bit if viewer else SPECTATOR
        return events_of(
            self._state, viewer_bit, first, view_cache_of(self._deck, language).language
        )

    def _replay(self, input: Input) -> None:
        match input.verb:
            case "answer":
                self.choose(input.text, number=input.number)
            case "event":
                self.announce(input.text, input.player)
            case "give":
                self._give(input.text, input.player)
            case "join":
                self.join(input.player)
            case "leave":
                self.leave(input.player)
            case "undo":
                self.undo(input.player)
            case "together":
                raise IllegalChoice("the answers of one pick cannot hold another")

    def _replay_as_one(self, heading: Input, inputs: list[Input]) -> None:
        """Takes the answers of one pick, so that `undo` takes them back together."""
        self._state.inputs.items.append(str(heading))
        first = None
        for each in inputs:
            self._replay(each)
            first = first or self._state.last_answer
        self._state.last_answer = first

    def _give(self, card: str, player: str) -> None:
        self._require_running()
        taker = self._player(player, self._state.players)
        require_card(card, self._deck.cards)
        route = route_to_hand(self._state, card, taker)
        with self._between_answers(Input("give", card, taker.name)):
            give_along(self._state, route, taker)

    def _change_seats(self, changes: list[Player | str], input: Input) -> None:
        with self._between_answers(input):
            request_changes(self._state, changes)
            loop.resume(self._state)

    @contextmanager
    def _between_answers(self, input: Input) -> Iterator[None]:
        """Records an input that is no answer, and asks again after it."""
        state = self._state
        before, round, last = state.decision, state.round, rounds.last_number(state)
        state.inputs.items.append(str(input))
        if state.tracer:
            what = f"{input.verb}:{input.text}" if input.text else f"seat:{input.verb}"
            state.tracer.add_input(input.player, what, state.log.length)
        state.round = state.last_answer = None
        yield
        after = state.decision
        keeps_its_question = input.verb != "give" and (
            guarded(rounds.would_reopen, self._state, round) if round else after == before
        )
        # Or else an answer to an old decision must be stale.
        number = state.decisions if keeps_its_question else max(state.decisions, last)
        guarded(rounds.ask_anew, self._state, round, number)

    def _viewer(self, name: str | None) -> Player | None:
        """Returns the player whose view it is, or None for a spectator or a waiting newcomer."""
        state = self._state
        if name is None or (isinstance(name, str) and name in state.seat_changes):
            return None
        return self._player(name, state.roster)

    def _player(self, name: str, among: list[Player]) -> Player:
        for player in reversed(among):
            if is_name(name, player.name):
                return player
        raise FluxxError(
            f"{shown(name)} is not in this game: the players are {shown_all(self.players)}"
        )

    def _require_running(self) -> None:
        if outcome := self._state.outcome:
            message = f"the game is over ({outcome.kind}), so it takes no more input"
            raise IllegalChoice(message, "game_over")


# For the library's other parts. These are no public names.


def state_of(game: Game) -> State:
    """Returns the engine's own state of the game, with every secret."""
    return game._state


def start_of(game: Game) -> Start:
    """Returns what the game began with, if it was not dealt."""
    return game._start


def games_up_to(game: Game) -> list[Game]:
    """Returns the game as it stood before each change of its deck, and last the game itself."""
    games = [game]
    while isinstance(start := games[-1]._start, DeckChange):
        games.append(start.before)
    return games[::-1]


def give(game: Game, card: str, player: str) -> None:
    """Puts a card into a hand, as an input of the history. Changes nothing if it raises."""
    game._give(card, player)


def game_at(deck: Deck, state: State, seed: Seed, start: Start = None) -> Game:
    """Returns a `Game` that stands at that state."""
    return Game._of(deck, state, seed, start)
