"""Fluxx for OpenSpiel. Importing this module registers the game `fluxx`.

Actions and observation tensors are those of `fluxx_v2.Encoder`. The first few nodes are chance
nodes that pick the game's seed, so a history of actions always leads to the same state.
"""

from collections.abc import Callable
from typing import Any

from fluxx_core.engine.model.config import FEWEST_PLAYERS, MOST_PLAYERS
from fluxx_core.errors import FluxxError, IllegalChoice, MissingExtra
from fluxx_core.game import Game, View

try:
    import numpy as np
    import pyspiel

    from fluxx_core.rl.fluxx_v2.actions import seats_in
    from fluxx_core.rl.fluxx_v2.encoder import Encoder
except ImportError:
    raise MissingExtra.named("openspiel", "`fluxx_core.rl.openspiel`") from None

_MOST_DECISIONS = 2_000  # after which a game ends in a draw
_SEED_BYTES = 8  # each is picked at a chance node
_BYTES = [(byte, 1 / 256) for byte in range(256)]
_DEFAULTS: dict[str, Any] = {"deck": "standard", "players": 2}
_GAME_TYPE = pyspiel.GameType(
    short_name="fluxx",
    long_name="Fluxx",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MOST_PLAYERS,
    min_num_players=FEWEST_PLAYERS,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


class FluxxGame(pyspiel.Game):  # type: ignore[misc]  # OpenSpiel ships no types
    """A deck and a number of players, as an OpenSpiel game."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = _DEFAULTS | (params or {})
        self.encoder = Encoder(params["deck"], params["players"])
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoder.actions),
            max_chance_outcomes=len(_BYTES),
            num_players=self.encoder.players,
            min_utility=-1.0,
            max_utility=1.0,
            max_game_length=_MOST_DECISIONS,
        )
        super().__init__(_GAME_TYPE, info, params)

    def new_initial_state(self) -> "FluxxState":
        return FluxxState(self)

    def max_chance_nodes_in_history(self) -> int:
        return _SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        is_one_players = not iig_obs_type or (
            iig_obs_type.public_info
            and iig_obs_type.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        )
        if params or not is_one_players:
            raise FluxxError("the only observations are a player's own, with no parameters")
        return _Observer(self.encoder, bool(iig_obs_type and iig_obs_type.perfect_recall))


class FluxxState(pyspiel.State):  # type: ignore[misc]
    """A position. `game` is the true `Game`, with every secret, or None until it is dealt."""

    def __init__(self, game: FluxxGame) -> None:
        super().__init__(game)
        self.game: Game | None = None
        self._names = [f"player_{seat}" for seat in range(game.encoder.players)]
        self._seed = b""
        # By seat. A sample has no events of its own, so its player's are carried over.
        self._earlier_events = [""] * len(self._names)
        self._own_answers = [""] * len(self._names)

    def current_player(self) -> Any:
        if self.game is None:
            return pyspiel.PlayerId.CHANCE
        decision = self.game.decision
        if decision is None or decision.number > _MOST_DECISIONS:
            return pyspiel.PlayerId.TERMINAL
        return self._names.index(decision.player)

    def is_terminal(self) -> bool:
        return bool(self.current_player() == pyspiel.PlayerId.TERMINAL)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(_BYTES)

    def returns(self) -> list[float]:
        outcome = self.game and self.game.outcome
        if not outcome or outcome.kind not in ("won", "lost"):
            return [0.0] * len(self._names)
        return [1.0 if name in outcome.winners else -1.0 for name in self._names]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "FluxxState":
        """Returns a state that the player, who must be the one to act, cannot tell from this."""
        twin: FluxxState = self.clone()
        twin._forget_all_but(player, repr(sampler()))
        return twin

    def view(self, player: int) -> View | None:
        return self.game.view(self._names[player]) if self.game else None

    def recalled_by(self, player: int) -> str:
        """Returns the events that the player has seen, and their own answers."""
        return self._events_of(player) + self._own_answers[player]

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._options())

    def _apply_action(self, action: int) -> None:
        if self.game is None:
            self._seed += bytes([action])
            if len(self._seed) == _SEED_BYTES:
                self.game = Game(self.get_game().encoder.deck, self._names, seed=self._seed.hex())
            return
        decision, option = self.game.decision, self._options().get(action)
        if decision is None or option is None:
            raise IllegalChoice(f"the action {action} is not among the legal ones")
        self._own_answers[self.current_player()] += f"{decision.number}: {option}\n"
        self.game.choose(option)

    def _action_to_string(self, player: int, action: int) -> str:
        is_chance = player == pyspiel.PlayerId.CHANCE
        return f"seed:{action}" if is_chance else str(self.get_game().encoder.actions[action])

    def _options(self) -> dict[int, str]:
        """Returns the option for each legal action."""
        decision = self.game and self.game.decision
        if not self.game or not decision:
            return {}
        actions = self.get_game().encoder.parts[1]
        if all(option in actions.plain for option in decision.options):  # so no view is needed
            return {actions.plain[option]: option for option in decision.options}
        view = self.game.view(decision.player)
        assert view.decision
        numbers = actions.offered(view.decision, seats_in(view))
        return dict(zip(numbers, view.decision.options, strict=True))

    def _events_of(self, player: int) -> str:
        events = self.game.events(self._names[player]) if self.game else []
        return self._earlier_events[player] + "".join(f"{it.kind} {it.args}\n" for it in events)

    def _forget_all_but(self, player: int, seed: str) -> None:
        if self.game is None:
            raise FluxxError("no cards are dealt yet, so there is nothing to resample")
        events, answers = self._events_of(player), self._own_answers[player]
        self.game, self._seed = self.game.sample(self._names[player], seed), b""
        self._earlier_events, self._own_answers = [""] * len(self._names), [""] * len(self._names)
        self._earlier_events[player], self._own_answers[player] = events, answers

    def __str__(self) -> str:
        views = map(self.view, range(len(self._names)))
        return "\n".join(map(str, views)) if self.game else f"Dealing: {self._seed.hex()}"


class _Observer:
    """What one player sees now or, with `has_recall`, all that they have seen and done."""

    def __init__(self, encoder: Encoder, has_recall: bool) -> None:
        self._encoder, self._has_recall = encoder, has_recall
        self.tensor = None if has_recall else np.zeros(len(encoder.features), np.float32)
        self.dict = {} if has_recall else {"observation": self.tensor}

    def set_from(self, state: FluxxState, player: int) -> None:
        if self.tensor is not None:
            view = state.view(player)
            self.tensor[:] = self._encoder.observe(view)["observation"] if view else 0

    def string_from(self, state: FluxxState, player: int) -> str:
        view = state.view(player)
        now = repr(view.key) if view else f"player_{player} waits for the deal"
        return state.recalled_by(player) + now if self._has_recall else now


pyspiel.register_game(_GAME_TYPE, FluxxGame)
