"""Tables in SQLite: each is a save, and the inputs that came after it.

Writes that arrive together share a transaction, so that one slow disk flush serves many tables.
"""

import asyncio
import json
import logging
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

from fluxx_core import FluxxError
from fluxx_core.web import limits
from fluxx_core.web.database import open_for_writing
from fluxx_core.web.requests import ApiError
from fluxx_core.web.rows import (
    SqlStatement,
    TableRows,
    TableSummary,
    deletion_of,
    state_of,
    summaries_in,
    summary_of,
    table_of,
    whole_save,
)
from fluxx_core.web.tables import Table

T = TypeVar("T")
_Write = tuple[list[SqlStatement], asyncio.Future[None]]

# While several tables are writing. A table that is alone never waits.
_SECONDS_BETWEEN_COMMITS = 0.04

# The tables that a new one may replace, the least missed first.
_SPARE_TABLES = """
    SELECT table_id FROM visits WHERE status IN ('unopened', 'finished', 'bots-only') OR at <= ?
    ORDER BY CASE status
        WHEN 'unopened' THEN 0 WHEN 'finished' THEN 1 WHEN 'bots-only' THEN 2 ELSE 3
    END, at
"""
_log = logging.getLogger(__name__)


class Store:
    """The database of tables. While serving, it is used from a thread of its own."""

    def __init__(self, folder: Path) -> None:
        with ExitStack() as stack:
            self.database = stack.enter_context(open_for_writing(folder))
            self._thread = stack.enter_context(ThreadPoolExecutor(1, "store"))
            self._recover()
            self.close = stack.pop_all().close
        self._waiting: list[_Write] = []
        self._writer: asyncio.Task[None] | None = None
        self._is_ready = asyncio.Event()  # for another commit
        self._is_ready.set()

    def design_key(self) -> str:
        """Returns the designer's key, which a restart keeps. Call it before serving."""
        self.database.execute(
            "INSERT OR IGNORE INTO settings VALUES ('design_key', ?)", (secrets.token_urlsafe(32),)
        )
        [[key]] = self.database.execute("SELECT value FROM settings WHERE name = 'design_key'")
        return str(key)

    def delete(self, ids: Iterable[str]) -> None:
        """Deletes tables. Do not call it while serving."""
        try:
            self._commit([statement for id in ids for statement in deletion_of(id)])
        except sqlite3.Error as error:
            raise FluxxError(f"no table was deleted: {error}") from None

    async def read(self, id: str) -> Table | None:
        found = await self._on_its_thread(self._rows_of, id)
        return await asyncio.to_thread(table_of, id, found) if found else None

    async def summaries(self, ids: list[str]) -> list[TableSummary]:
        return await self._on_its_thread(summaries_in, self.database, ids)

    async def spare_tables(self) -> list[str] | None:
        """Returns the ids that may give way, in order; or None if there is room for another."""
        return await self._on_its_thread(self._spare_tables)

    async def add(self, table: Table, replacing: str | None = None) -> None:
        """Stores a new table. It counts as unopened until `record_visit` is written for it."""
        statements = deletion_of(replacing) if replacing else []
        statements += [
            (
                "INSERT INTO tables (id, state, save) VALUES (?, ?, ?)",
                (table.id, state_of(table), table.game.save()),
            ),
            (
                "INSERT INTO visits VALUES (?, ?, 'unopened', ?)",
                (table.id, int(time.time()), json.dumps(summary_of(table))),
            ),
        ]
        await self._on_its_thread(self._commit, statements)

    async def next_batch(self) -> None:
        """Waits until a write would begin at once.

        Changes that wait here are made in one go, which takes the processor much less time than
        one by one, and then share a commit.
        """
        await self._is_ready.wait()

    async def write(self, statements: list[SqlStatement]) -> None:
        """Runs the statements, and returns once they are on the disk."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        await done

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            next_commit = time.monotonic() + _SECONDS_BETWEEN_COMMITS
            self._is_ready.clear()
            try:
                await self._write_batch(batch)
                if len(batch) > 1:
                    await asyncio.sleep(next_commit - time.monotonic())
            finally:
                self._is_ready.set()
            await asyncio.sleep(0)  # so that the changes that have waited join the next batch

    async def _write_batch(self, batch: list[_Write]) -> None:
        is_stored = True
        try:
            await self._on_its_thread(self._commit, [it for some, _ in batch for it in some])
        except ApiError:
            is_stored = False
        for done in (done for _, done in batch if not done.cancelled()):
            if is_stored:
                done.set_result(None)
            else:
                done.set_exception(ApiError("not_stored", 503))

    async def _on_its_thread(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except sqlite3.Error as error:
            _log.error("the database failed: %s", error)
            raise ApiError("not_stored", 503) from error

    def _commit(self, statements: list[SqlStatement]) -> None:
        with self.database:
            self.database.execute("BEGIN")
            for statement in statements:
                self.database.execute(*statement)

    def _rows_of(self, id: str) -> TableRows | None:
        ask = self.database.execute
        row = ask("SELECT state, save, earlier_save FROM tables WHERE id = ?", (id,)).fetchone()
        inputs = ask("SELECT input FROM inputs WHERE table_id = ? ORDER BY number", (id,))
        return TableRows(row[0], row[1], row[2], [each for [each] in inputs]) if row else None

    def _spare_tables(self) -> list[str] | None:
        [[count]] = self.database.execute("SELECT count(*) FROM visits")
        if count < limits.TABLES:
            return None
        long_ago = time.time() - limits.IDLE_DAYS * 86_400
        return [id for [id] in self.database.execute(_SPARE_TABLES, (long_ago,))]

    def _recover(self) -> None:
        """Folds the inputs that a crash left into saves, and gives older tables a summary."""
        try:
            found = self.database.execute(
                "SELECT table_id, status FROM visits WHERE status IS NULL OR summary IS NULL "
                "OR table_id IN (SELECT table_id FROM inputs)"
            )
            recovered = [self._recovery_of(id, status) for id, status in found.fetchall()]
            self._commit([statement for some in recovered for statement in some])
        except sqlite3.Error as error:  # each table still opens from its save and its inputs
            _log.error("the database failed: %s", error)

    def _recovery_of(self, id: str, status: str | None) -> list[SqlStatement]:
        rows = self._rows_of(id)
        try:
            table = table_of(id, rows) if rows else None
        except ApiError:
            table = None
        if table is None or rows is None:
            return [("UPDATE visits SET status = NULL WHERE table_id = ?", (id,))]
        # Version 1 did not record visits, so a table where nobody joined or moved is unopened.
        is_untouched = (
            not table.game.history and sum(bool(it.token_hash) for it in table.seats) == 1
        )
        is_unopened = status is None and is_untouched and table.games <= 1
        status = "unopened" if is_unopened or status == "unopened" else table.status
        statements = whole_save(table) if rows.inputs else []
        update = "UPDATE visits SET status = ?, summary = ? WHERE table_id = ?"
        return [*statements, (update, (status, json.dumps(summary_of(table)), id))]
