"""The timers that answer for bots and after time-outs, as pacing.py decides."""

import asyncio
import math
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Set
from typing import NamedTuple

from fluxx_core import Decision
from fluxx_core.web.bot_pool import TIMEOUT, BotPool
from fluxx_core.web.pacing import AutoAnswer, Situation, auto_answer_for
from fluxx_core.web.requests import ApiError
from fluxx_core.web.seats import Presence
from fluxx_core.web.tables import Table

ApplyEdit = Callable[[Callable[[Table], Table]], Awaitable[None]]

_RETRY_SECONDS = 5  # after an answer could not be stored


class _TimerKey(NamedTuple):
    """All that a timer depends on. When any of it changes, the timer starts again."""

    epoch: int
    decision: Decision
    situation: Situation
    bots_wait: bool
    people: int


class _Timer(NamedTuple):
    """The countdown of one decision, and the task that will answer it."""

    began: float
    auto_answer: AutoAnswer | None
    task: asyncio.Task[None] | None


class Timers:
    """The timers of one table's open decisions, and each player's clock."""

    def __init__(self, change: ApplyEdit, bot_pool: BotPool, pace: float) -> None:
        self._change, self._bot_pool, self._pace = change, bot_pool, pace
        self._timers: dict[_TimerKey, _Timer] = {}
        # One bot of a kind at a time, so that a table cannot fill the pool's queue.
        self._thinking = defaultdict[str, asyncio.Lock](asyncio.Lock)
        self._epoch = 0
        # These are by player.
        self._clocks: dict[str, float] = {}  # when the clock of their open question began
        self._last_clocks: dict[str, float] = {}  # and that of their last answer
        self._late: dict[str, int] = {}  # the turn in which their clock ran out

    def follow(self, table: Table, presence: Presence, decisive: Set[str]) -> None:
        """Starts and stops timers to suit the table."""
        if table.epoch != self._epoch:
            self._epoch, self._clocks, self._last_clocks, self._late = table.epoch, {}, {}, {}
        seated, now = {seat.name for seat in table.seats}, time.time()
        decisions = [it for it in table.open_decisions if it.player in seated]
        self._clocks = {
            it.player: self._clocks.get(it.player, now)
            for it in decisions
            if not table.is_bot(it.player)
        }
        wanted = [self._key(table, it, presence, decisive) for it in decisions]
        self._cancel(self._timers.keys() - wanted)
        for key in wanted:
            if key not in self._timers:
                self._timers[key] = self._start_timer(table, key)

    def stop(self) -> None:
        """Stops all timers and clocks, as when nobody is there."""
        self._cancel(set(self._timers))
        self._clocks, self._last_clocks = {}, {}

    def note_answer(self, player: str) -> None:
        """Records that a person has answered by themselves."""
        self._late.pop(player, None)
        self._last_clocks[player] = self._clocks.pop(player, time.time())

    def allows_undo(self, table: Table, player: str) -> bool:
        """Returns whether they gave their last answer themselves, and its clock has time left."""
        began = self._last_clocks.get(player, time.time())
        return time.time() - began < (table.settings.clock or math.inf)

    def note_undo(self, player: str) -> None:
        """Lets the clock of the question that comes back run on."""
        self._clocks[player] = self._last_clocks.get(player, time.time())

    def deadlines(self, table: Table, viewer: str | None) -> dict[str, list[int]]:
        """Returns each countdown's start and end in milliseconds, by player.

        Another player's countdown tells nothing of their hand.
        """
        found = {}
        for key, (began, auto_answer, _) in self._timers.items():
            player, situation = key.decision.player, key.situation
            is_a_reaction = key.decision.kind == "react"
            if situation.is_bot or (is_a_reaction and player != viewer):
                continue
            seconds: float = table.settings.clock
            if auto_answer and (is_a_reaction or situation.is_late):
                seconds = auto_answer.seconds
            if seconds:
                found[player] = [int(1000 * began), int(1000 * (began + seconds))]
        return found

    def _cancel(self, keys: Set[_TimerKey]) -> None:
        for key in keys:
            if task := self._timers.pop(key).task:
                task.cancel()

    def _key(
        self, table: Table, decision: Decision, presence: Presence, decisive: Set[str]
    ) -> _TimerKey:
        player, is_bot = decision.player, table.is_bot(decision.player)
        if decision.kind != "react":
            is_late = player in self._late and self._late[player] == table.game.turn.number
            return _TimerKey(table.epoch, decision, Situation(is_bot, is_late), table.bots_wait, 0)
        situation = Situation(
            is_bot, False, player in table.holds, player in decisive, presence.of(player)
        )
        return _TimerKey(table.epoch, decision, situation, table.bots_wait, table.people_playing)

    def _start_timer(self, table: Table, key: _TimerKey) -> _Timer:
        auto_answer = auto_answer_for(table, key.decision, self._pace, key.situation)
        began = time.time()
        if not key.situation.is_late and not (auto_answer and auto_answer.is_punctual):
            began = self._clocks.get(key.decision.player, began)
        if auto_answer is None:
            return _Timer(began, None, None)
        answering = self._answer(table, key.decision, auto_answer, began + auto_answer.seconds)
        return _Timer(began, auto_answer, asyncio.create_task(answering))

    async def _answer(
        self, table: Table, decision: Decision, auto_answer: AutoAnswer, due: float
    ) -> None:
        is_late = auto_answer.then == "clock"
        if is_late:  # it seldom runs out, so the answer is not prepared
            await asyncio.sleep(due - time.time())
            option = await self._choose(TIMEOUT, table, decision)
        else:
            option = await self._prepared_answer(table, decision, auto_answer)

        def edit(now: Table) -> Table:
            player = decision.player
            now = now.with_timeout_of(player) if is_late else now
            after = now.answered(player, table.epoch, decision.number, option)
            self._clocks.pop(player, None)
            self._last_clocks[player] = -math.inf
            if is_late and decision.kind != "react":
                self._late[player] = table.game.turn.number
            return after

        while not await self._submit(edit):
            await asyncio.sleep(_RETRY_SECONDS)

    async def _prepared_answer(
        self, table: Table, decision: Decision, auto_answer: AutoAnswer
    ) -> str:
        """Works the answer out during the wait, and returns it after that."""
        kinds = [table.settings.bot if auto_answer.then == "bot" else TIMEOUT]
        if auto_answer.is_punctual and kinds[0] not in (TIMEOUT, "random", "greedy"):
            kinds.append("greedy")  # which is quick enough
        tasks = [asyncio.create_task(self._choose(kind, table, decision)) for kind in kinds]
        try:
            await asyncio.sleep(auto_answer.seconds)
            if auto_answer.is_punctual:
                return next((task.result() for task in tasks if task.done()), "pass")
            return await tasks[0]
        finally:
            for task in tasks:
                task.cancel()

    async def _choose(self, kind: str, table: Table, decision: Decision) -> str:
        if len(decision.options) == 1:
            return decision.options[0]
        async with self._thinking[kind]:
            return await self._bot_pool.answer(
                kind, table.game, decision, bool(table.settings.cards)
            )

    async def _submit(self, edit: Callable[[Table], Table]) -> bool:
        """Makes the edit. Returns False if it could not be stored, and should be tried again."""
        try:
            await self._change(edit)
        except ApiError as error:
            return error.reason != "not_stored"
        return True
