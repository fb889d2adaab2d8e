"""The environment behind `rl.env`. Trained models depend on its numbering, so it never changes."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from fluxx_core.game import View
from fluxx_core.game.records import CardView, PlayerView
from fluxx_core.packs import Deck
from fluxx_core.rl.arguments import action_number
from fluxx_core.rl.environment import LARGEST, GameEnv

_DECISION_KINDS = ("turn", "choose", "limit", "react")


class FluxxV1(GameEnv):
    """Action `n` is the option `options[n]`."""

    metadata: ClassVar[dict[str, Any]] = GameEnv.metadata | {"name": "fluxx_v1"}

    def __init__(
        self, deck: Deck, players: SupportsIndex, max_decisions: Any, render_mode: str | None
    ) -> None:
        super().__init__(deck, players, max_decisions, render_mode)
        self.options = deck.options(self.possible_agents)
        self._actions = {option: action for action, option in enumerate(self.options)}
        self._encoder = _Encoder(deck)
        features = len(self._encoder.encode(self.game.view(self.possible_agents[0])))
        self._make_spaces(features, len(self.options))

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.game.view(agent)
        mask = np.zeros(len(self.options), np.int8)
        mask[
            [self._actions[option] for option in (view.decision.options if view.decision else ())]
        ] = 1
        return {"observation": self._encoder.encode(view), "action_mask": mask}

    def _option_for(self, action: Any) -> str:
        return self.options[action_number(action, len(self.options))]


class _Encoder:
    """Seats are counted from the viewer's own. Unlimited is `LARGEST`."""

    def __init__(self, deck: Deck) -> None:
        self._columns = {id: column for column, id in enumerate(deck.cards)}

    def encode(self, view: View) -> NDArray[np.float32]:
        seat = [player.name for player in view.players].index(view.viewer or "")
        players = view.players[seat:] + view.players[:seat]
        in_play = [*view.basics, *view.rules, *view.goals]
        tables = [card for player in players for card in player.table]
        decision, turn = view.decision, view.turn
        hosts = [p.table[card.host] for p in players for card in p.table if card.host is not None]
        groups: list[Sequence[CardView]] = [
            *(zone for player in players for zone in (player.hand, player.table)),
            in_play,
            view.discards,
            view.running,
            [card for aside in view.aside for card in aside.cards],
            view.out_of_game,
            hosts,
            [card for card in tables if not card.works],
        ]
        rows = [self._counts((card.id, 1) for card in group) for group in groups]
        rows.append(
            self._counts((card.id, n) for card in in_play + tables for _, n in card.numbers)
        )
        rows.append(self._counts([(decision.card, 1)] if decision else []))
        rows.append(self._counts((id, 1) for id in (decision.picked if decision else ())))
        figures = [figure for player in players for figure in _figures(view, player)]
        figures += [bool(decision and decision.kind == kind) for kind in _DECISION_KINDS]
        figures += [turn.drawn, turn.played, turn.plays_left, view.draw_pile_size]
        figures += [view.goal_limit, view.numeral_bonus, view.reversed]
        finite = [LARGEST if figure is None else figure for figure in figures]
        vector: NDArray[np.float32] = np.concatenate([*rows, finite], dtype=np.float32)
        return vector.clip(-LARGEST, LARGEST)

    def _counts(self, amounts: Iterable[tuple[str | None, int]]) -> NDArray[np.float32]:
        row = np.zeros(len(self._columns), np.float32)
        for id, amount in amounts:
            if id in self._columns:
                row[self._columns[id]] += amount
        return row


def _figures(view: View, player: PlayerView) -> list[int | None]:
    return [
        player.hand_size,
        sum(not card.face_up for card in player.table),
        player.draw_count,
        player.play_count,
        player.hand_limit,
        player.keeper_limit,
        player.can_win,
        view.turn.player == player.name,
        bool(view.decision and view.decision.player == player.name),
        view.turn.queue.count(player.name),
        view.turn.skips.count(player.name),
    ]
