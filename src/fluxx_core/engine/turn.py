"""The turn, from the deal to the next player. It goes on whenever the stack is empty."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Final

from fluxx_core.engine.cards import POWER
from fluxx_core.engine.draws import Draw, draw
from fluxx_core.engine.happening import OPEN_STAGES, Happening, may_be_answered
from fluxx_core.engine.limits import enforce_limits, is_over_a_limit
from fluxx_core.engine.listeners import hear, run_trigger
from fluxx_core.engine.moves import clear_away, discard
from fluxx_core.engine.places import RUNNING, TURN, WHOSE_TURN, Player, Zone
from fluxx_core.engine.plays import Play, play
from fluxx_core.engine.powers import Power, usable_powers, use_power
from fluxx_core.engine.records import Event, GameOver, Outcome
from fluxx_core.engine.script import Frame
from fluxx_core.engine.settings import after, setting, turn_order
from fluxx_core.engine.settle import settle
from fluxx_core.engine.state import PHASES, State

HAND_SIZE: Final = 3
_TURN_COST: Final = 20
_ID: Final = attrgetter("id")


def take_turn(state: State) -> None:
    """Go on until a frame is pushed or a decision is asked."""
    if state.stage == "opening":
        _deal(state)
        return
    if state.stage == "dealt":
        state.idle = 1
        begin_turn(state, state.active)
    has_settled = False  # in step 3, after which one stage follows another unless a card stirs
    while not state.stack and state.decision is None:
        if not (has_settled and state.calm and not state.triggers):
            state.fuel -= 1
            if state.fuel < 0 or not settle(state):
                return
        stage = state.stage
        if stage == "play" or stage == "offer":
            has_settled = True
            _offer(state)
        elif stage == "start":
            _draw(state)
        elif stage == "limits":
            _close(state)
        elif stage == "cut":
            _meet_limits(state)
        else:
            pass_turn(state)


def answer_turn(state: State, option: str) -> None:
    state.stage = "play"
    if option == "done":
        _meet_limits(state)
        return
    for card in state.piles[state.active.hand]:
        if card.id == option:
            state.played += 1
            if state.relied_on & TURN:
                state.touch(TURN)
            play(state, card, state.active)
            return
    copies = state.book.copies.get(option.removeprefix("use:"), ())
    use_power(state, copies[0] if len(copies) == 1 else usable_powers(state)[option])


def plays_left(state: State) -> int:
    count = state.steady.get("play_count") or setting(state, "play_count", state.active)
    owed, held = count - state.played, len(state.piles[state.active.hand])
    return 0 if owed < 0 else owed if owed < held else held


def begin_turn(state: State, player: Player) -> None:
    state.spend(_TURN_COST)
    state.streak = state.streak + 1 if player is state.active else 1
    state.active = player
    state.turn += 1
    state.stage = "start"
    state.drawn = state.played = 0
    state.held = len(state.piles[player.hand])
    if state.turn_uses:
        state.turn_uses = {}
    state.touch(TURN | WHOSE_TURN)
    state.record("turn_started", player, (), state.turn)
    if "when:turn_starts" in state.hooks:
        hear(state, Event("turn_starts", player))


def pass_turn(state: State) -> None:
    state.idle += 1
    if state.idle > len(state.players):
        raise GameOver(Outcome("stalemate"))
    begin_turn(state, next_player(state))


def next_player(state: State) -> Player:
    """Extra turns come first. After them the round goes on from where it was."""
    while True:
        if state.queue:
            player, state.queue = state.queue[0], state.queue[1:]
        else:
            player = state.regular = after(state, state.regular)
        if player not in state.skips:
            return player
        at = state.skips.index(player)
        state.skips = state.skips[:at] + state.skips[at + 1 :]
        state.spend(_TURN_COST + len(state.skips) // 8)
        state.touch(TURN)
        state.record("turn_skipped", player)


def end_turn(state: State) -> None:
    """Stop every effect. What was played or used so far has still happened."""
    happened: list[Event] = []
    for frame in reversed(state.stack):
        if isinstance(frame, Sweep):
            happened += frame.events
        elif isinstance(frame, Play | Power) and frame.stage not in (*OPEN_STAGES, "settle"):
            happened += [event for event in frame.events if not event.cancelled]
    state.stack[:] = [Sweep(tuple(happened))]
    if state.turn and PHASES[state.stage] != "end":
        state.stage = "cut"
        state.touch(TURN)
        state.record("turn_cut", state.active)


@dataclass(eq=False, repr=False)
class Sweep(Frame):
    """Discards the running and set-aside cards of effects that were stopped."""

    events: tuple[Event, ...]
    stage: str = "spend"

    def step(self, state: State) -> None:
        asides: list[Zone] = [zone for zone in state.piles if zone.name == "aside"]
        cards = [card for zone in (*asides, RUNNING) for card in reversed(state.piles[zone])]
        if self.stage == "spend":
            self.stage = "spent"
            discard(state, cards, state.active, "play")
            return
        state.stack.pop()
        clear_away(state, cards, state.active)
        for zone in asides:
            del state.piles[zone]
        for event in self.events:
            hear(state, event)


def _deal(state: State) -> None:
    if state.triggers:
        run_trigger(state)
        return
    state.stage = "dealt"
    for player in reversed(turn_order(state, state.active)):
        state.push(Draw(player, HAND_SIZE, player.hand))


def _draw(state: State) -> None:
    player = state.active
    state.stage = "play"
    state.held = len(state.piles[player.hand])
    if state.relied_on & TURN:
        state.touch(TURN)
    state.drawn = state.steady.get("draw_count") or setting(state, "draw_count", player)
    if state.relied_on & TURN:
        state.touch(TURN)
    draw(state, player, state.drawn, player.hand)


def _offer(state: State) -> None:
    player = state.active
    hand = state.piles[player.hand]
    owes_a_play = hand and state.played < (
        state.steady.get("play_count") or setting(state, "play_count", player)
    )
    if owes_a_play and "before:play_due" in state.hooks and state.stage == "play":
        event = Event("play_due", player)
        if may_be_answered(state, event):
            state.stage = "offer"
            state.push(Happening((event,)))
            return
    powers = usable_powers(state) if POWER in state.hooks else ()
    if owes_a_play or powers:
        state.stage = "offer"
        options = [*map(_ID, hand), *powers] if owes_a_play else ["done", *powers]
        state.ask(player, "turn", [*{*options}] if state.book.has_copies else options)
    else:
        _meet_limits(state)


def _meet_limits(state: State) -> None:
    state.stage = "limits"
    if state.relied_on & TURN:
        state.touch(TURN)
    if is_over_a_limit(state, state.active):
        enforce_limits(state, (state.active,))


def _close(state: State) -> None:
    state.stage = "ended"
    if "when:turn_ends" in state.hooks:
        hear(state, Event("turn_ends", state.active))
    if not state.triggers:
        pass_turn(state)
