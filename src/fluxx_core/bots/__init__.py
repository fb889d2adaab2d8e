"""Computer players. A bot gets its player's view and a way to sample, so it cannot cheat.

Start at `builtin.py` for the three bots. They try answers out in `trials.py` and `tree_search.py`,
and score positions in `evaluation.py`.
"""

from collections.abc import Callable
from functools import partial

from fluxx_core.arguments import BotSeed, is_name, shown, shown_all
from fluxx_core.bots.builtin import BuiltInBot, GreedyBot, MctsBot, RandomBot, careful_answer
from fluxx_core.bots.evaluation import Evaluator
from fluxx_core.bots.protocol import Bot, Sampler
from fluxx_core.bots.trials import trial_copy
from fluxx_core.engine.runtime.recursion import guarded
from fluxx_core.errors import FluxxError, printable
from fluxx_core.game import Decision, Game
from fluxx_core.game.game import state_of

__all__ = [
    "Bot",
    "GreedyBot",
    "MctsBot",
    "RandomBot",
    "Sampler",
    "decide",
    "evaluate",
    "make_bot",
    "timeout_answer",
]

_BY_NAME: dict[str, Callable[[BotSeed], Bot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "mcts": MctsBot,
}


def make_bot(name: str, seed: BotSeed = None) -> Bot:
    """Returns a built-in bot: `random`, `greedy`, `mcts`, or `mcts:400` for another budget."""
    if not isinstance(name, str):
        raise FluxxError(printable(f"a bot's name is text, such as `greedy`, not {name!r}"))
    kind, _, budget = name.partition(":")
    if name in _BY_NAME:
        return _BY_NAME[name](seed)
    if kind == "mcts" and budget.isascii() and budget.isdigit() and len(budget) < 10:
        return MctsBot(seed, int(budget))
    message = f"there is no bot `{name}`; there are `random`, `greedy`, `mcts` and `mcts:BUDGET`"
    raise FluxxError(printable(message))


def decide(bot: Bot, game: Game, player: str | None = None) -> str:
    """Returns the bot's answer for that player, or the first who is asked, without taking it."""
    decision = _decision_of(game, player)
    sample = partial(_sample, game, decision.player)
    if isinstance(bot, BuiltInBot) and getattr(bot.choose, "__func__", None) is BuiltInBot.choose:
        return bot.choose_among(decision.options, sample)
    return bot.choose(game.view(decision.player), sample)


def timeout_answer(game: Game, player: str | None = None) -> str:
    """An answer for that player, or the first who is asked, when their time is up.

    It is `pass`, `done` or `no` unless that clearly costs them, and otherwise what looks best for
    all that they know. The same position gives the same answer.
    """
    return careful_answer(game, _decision_of(game, player))


def evaluate(game: Game, player: str) -> float:
    """Returns that player's chance of winning, from 0 to 1, as the bot `mcts` estimates it.

    It is 1 once they have won, and 0 once they have lost. The game is left as it is.
    """
    if not isinstance(game, Game):
        raise FluxxError(f"`evaluate` takes a game, not {shown(game)}")
    state = trial_copy(state_of(game))
    me = next((each for each in reversed(state.roster) if is_name(player, each.name)), None)
    if me is None:
        players = shown_all(game.players)
        raise FluxxError(f"{shown(player)} is not in this game: the players are {players}")
    return guarded(Evaluator(me, is_wary=True).evaluate, state)


def _decision_of(game: Game, player: str | None) -> Decision:
    if game.decision is None:
        raise FluxxError("the game is over, so there is nothing to decide")
    if player is None:
        return game.decision
    for decision in game.decisions:
        if isinstance(player, str) and player == decision.player:
            return decision
    raise FluxxError(printable(f"the game is not waiting for {player!r}"))


def _sample(game: Game, player: str, seed: int | None = None) -> Game:
    return game.sample(player, seed)
