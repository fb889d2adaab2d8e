"""Tables as rows of the database, and the statements that keep those up to date."""

import json
import logging
import sqlite3
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from fluxx_core import FluxxError, Game
from fluxx_core.web import limits
from fluxx_core.web.requests import ApiError
from fluxx_core.web.seats import Seat
from fluxx_core.web.tables import Table, TableSettings

SqlStatement = tuple[str, tuple[Any, ...]]

# The keys of a table's stored JSON never change, whatever the code calls these things.
_STORED_SETTINGS = "plan"
_STATE = ("games", "epoch", "bots_wait", "stopped", "holds", "timeouts", "scenario")

_INPUTS_BETWEEN_SAVES = 100
_EVENTS_BETWEEN_SAVES = 1_000  # a save is also when the game's size is checked
# A loaded game cannot take back an answer from before its save, so the save before is kept too.
_SAVE = """
    UPDATE tables SET
        earlier_save = CASE WHEN NOT ?2 THEN NULL WHEN save = ?1 THEN earlier_save ELSE save END,
        save = ?1
    WHERE id = ?3
"""
_log = logging.getLogger(__name__)


class TableRows(NamedTuple):
    """What is stored of a table."""

    state: str
    save: str
    earlier_save: str | None
    inputs: list[str]  # those after the save


@dataclass(frozen=True, slots=True)
class TableSummary:
    """How a table stands, for a list of tables."""

    id: str
    status: str
    used: int  # in seconds since 1970
    deck: str = ""
    players: tuple[str, ...] = ()
    turn: str | None = None  # whose it is
    winners: tuple[str, ...] = ()


def changes_between(old: Table, new: Table) -> tuple[Table, list[SqlStatement]]:
    """Returns the new table, stopped if it has passed a limit, and what to write for it.

    A game that has only gone on costs a row for each input.
    """
    statements: list[SqlStatement] = []
    if new.game is not old.game:
        known_events = old.events if new.epoch == old.epoch else 0
        new = new.with_events_counted(new.events)
        history, known = new.game.history, len(old.game.history)
        is_due = (
            known // _INPUTS_BETWEEN_SAVES != len(history) // _INPUTS_BETWEEN_SAVES
            or known_events // _EVENTS_BETWEEN_SAVES != new.events // _EVENTS_BETWEEN_SAVES
            or len(history) >= limits.INPUTS
        )
        if (
            new.epoch != old.epoch
            or is_due
            or not new.is_running
            or history[-1].startswith("undo:")  # which a loaded game could not replay
        ):
            save = new.game.save()
            new = new.within_limits(save)
            statements += [*whole_save(new, save), record_visit(new)]
        else:
            rows = enumerate(history[known:], known)
            statements += [("INSERT INTO inputs VALUES (?, ?, ?)", (new.id, *row)) for row in rows]
    if any(getattr(old, name) != getattr(new, name) for name in ("seats", *_STATE)):
        state = ("UPDATE tables SET state = ? WHERE id = ?", (state_of(new), new.id))
        statements += [state, record_visit(new)]
    return new, statements


def whole_save(table: Table, save: str | None = None) -> list[SqlStatement]:
    """Returns the statements that replace a table's save and its later inputs by a new save."""
    game = table.game
    can_undo = table.is_running and any(game.view(name).can_undo for name in game.players)
    return [
        (_SAVE, (save or game.save(), can_undo, table.id)),
        ("DELETE FROM inputs WHERE table_id = ?", (table.id,)),
    ]


def record_visit(table: Table) -> SqlStatement:
    """Returns the statement that records the table's status, and that it is in use now."""
    values = (int(time.time()), table.status, json.dumps(summary_of(table)), table.id)
    return "UPDATE visits SET at = ?, status = ?, summary = ? WHERE table_id = ?", values


def summary_of(table: Table) -> dict[str, Any]:
    """Returns the fields of a `TableSummary` that only the game knows."""
    outcome = table.game.outcome
    return {
        "turn": table.game.turn.player if table.is_running else None,
        "winners": outcome.winners if outcome and table.games else (),
    }


def summaries_in(database: sqlite3.Connection, ids: list[str] | None = None) -> list[TableSummary]:
    """Returns the summaries of those tables, or of all, the least recently used first."""
    cursor = database.cursor()
    cursor.row_factory = sqlite3.Row
    query = "SELECT visits.*, state FROM tables JOIN visits ON id = table_id"
    if ids is not None:
        query += f" WHERE id IN ({', '.join('?' * len(ids))})"
    return [_summary(dict(it)) for it in cursor.execute(f"{query} ORDER BY at, id", ids or ())]


def _summary(row: dict[str, Any]) -> TableSummary:
    try:
        data = json.loads(row["state"])
        return TableSummary(
            *(row["table_id"], row["status"] or "damaged", row["at"]),
            deck=data[_STORED_SETTINGS]["deck"],
            players=tuple(seat["name"] for seat in data["seats"]),
            **json.loads(row.get("summary") or "{}"),  # an older server may be running
        )
    except (ValueError, TypeError, LookupError):
        return TableSummary(row["table_id"], "damaged", row["at"])


def deletion_of(id: str) -> list[SqlStatement]:
    return [
        ("DELETE FROM tables WHERE id = ?", (id,)),
        ("DELETE FROM inputs WHERE table_id = ?", (id,)),
        ("DELETE FROM visits WHERE table_id = ?", (id,)),
    ]


def state_of(table: Table) -> str:
    """Returns the JSON that is stored of a table beside its game."""
    plain = {name: getattr(table, name) for name in _STATE}
    seats = [
        {
            "name": seat.name,
            "lock": seat.token_hash,
            "is_bot": seat.is_bot,
            "is_playing": seat.is_playing,
            "colour": seat.colour,
            "other_locks": seat.other_hashes,
            "link": seat.link_hash,
            "own_name": seat.own_name,
        }
        for seat in table.seats
    ]
    return json.dumps({_STORED_SETTINGS: asdict(table.settings), "seats": seats, **plain})


def table_of(id: str, rows: TableRows) -> Table:
    """Opens a table that any release stored. Raises `ApiError` if it is damaged."""
    try:
        data = json.loads(rows.state)
        settings = TableSettings(**data.pop(_STORED_SETTINGS))
        seats = tuple(_seat_of(seat, place) for place, seat in enumerate(data.pop("seats")))
        data["holds"] = tuple(data.get("holds", ()))
        data["timeouts"] = tuple(map(tuple, data.get("timeouts", ())))
        data["scenario"] = tuple(data.get("scenario") or ()) or None
        table = Table(id, settings, seats, _game_of(rows), **data)
        return table.with_events_counted().within_limits(rows.save)
    except (FluxxError, ValueError, TypeError, LookupError) as error:
        _log.error("a table cannot be opened, and is left as it is: %s", ascii(str(error)))
        raise ApiError("damaged", 500) from error


def _seat_of(stored: dict[str, Any], place: int) -> Seat:
    return Seat(
        *(stored["name"], stored["lock"], stored["is_bot"], stored["is_playing"]),
        colour=stored.get("colour", place),
        other_hashes=tuple(stored.get("other_locks", ())),
        link_hash=stored.get("link"),
        own_name=stored.get("own_name"),
    )


def _game_of(rows: TableRows) -> Game:
    """Returns the game, with its last answer replayed if that can then be taken back."""
    game = Game.load(rows.save)
    game.replay(rows.inputs)
    if rows.earlier_save and not rows.inputs:
        with suppress(FluxxError):
            replayed = Game.load(rows.earlier_save)
            replayed.replay(game.history[len(replayed.history) :])
            if replayed.save() == game.save():
                return replayed
    return game
