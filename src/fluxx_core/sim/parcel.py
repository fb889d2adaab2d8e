"""Plans that workers unpickle by hand, so that one who cannot is still there to say why."""

import pickle
from collections.abc import Callable, Sequence

from fluxx_core.errors import FluxxError, printable
from fluxx_core.sim.plans import Batch, Entrant, Plan
from fluxx_core.sim.playing import play_batch
from fluxx_core.sim.tally import Tally, describe

Dumps = Callable[[object], bytes]


class Parcel:
    def __init__(self, plans: Sequence[Plan], dumps: Dumps = pickle.dumps) -> None:
        bots = {id(bot): bot for plan in plans for bot in plan.bots}  # plans share most of them
        self._bots = {key: (bot.name, _pickled(bot, dumps)) for key, bot in bots.items()}
        self._plans = [(plan._replace(bots=()), [*map(id, plan.bots)]) for plan in plans]

    def open(self) -> list[Plan]:
        bots = {key: _unpickled(*bot) for key, bot in self._bots.items()}
        return [plan._replace(bots=tuple(bots[key] for key in keys)) for plan, keys in self._plans]

    def play(self, batch: Batch) -> Tally:
        return play_batch(self.open(), batch)


def _pickled(bot: Entrant, dumps: Dumps) -> bytes:
    try:
        return dumps(bot.maker)
    except Exception as error:
        problem = f"{bot.maker!r} cannot be sent to another process ({describe(error)})"
        hint = "define it at the top of a module, or pass workers=1"
        raise FluxxError(printable(f"{problem}; {hint}")) from None


def _unpickled(name: str, data: bytes) -> Entrant:
    try:
        return Entrant(name, pickle.loads(data))
    except Exception as error:
        problem = f"worker processes cannot load the bot `{name}` ({describe(error)})"
        hint = "define it at the top of a module that they can import, or pass workers=1"
        raise FluxxError(printable(f"{problem}; {hint}")) from None
