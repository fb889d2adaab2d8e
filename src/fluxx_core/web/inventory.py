"""Listing and deleting stored tables, for the server's owner."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import get_args

from fluxx_core import FluxxError
from fluxx_core.web.database import FILE, DatabaseInUse, open_for_reading
from fluxx_core.web.rows import TableSummary, summaries_in
from fluxx_core.web.store import Store
from fluxx_core.web.tables import Status

STATUSES = (*get_args(Status), "damaged")


def list_tables(folder: Path) -> list[TableSummary]:
    """Returns the stored tables, the least recently used first. A server may be running."""
    try:
        with closing(_existing_store(folder)) as store:
            return summaries_in(store.database)
    except DatabaseInUse:
        with open_for_reading(folder) as database:
            return summaries_in(database)


def delete_tables(folder: Path, names: Sequence[str]) -> int:
    """Deletes all tables that are named, or none, and returns how many.

    A name is a table's id, its link, or a status.
    """
    with closing(_existing_store(folder)) as store:
        tables, chosen = summaries_in(store.database), set[str]()
        for name in names:
            id = name.partition("#")[0].rstrip("/").rpartition("/")[2]
            found = {each.id for each in tables if each.id == id or each.status == name}
            if not found and name not in STATUSES:
                raise FluxxError(
                    f"`{name}` is no table's link, and no status ({', '.join(STATUSES)}); "
                    "nothing was deleted"
                )
            chosen |= found
        store.delete(chosen)
        return len(chosen)


def _existing_store(folder: Path) -> Store:
    if not (folder / FILE).is_file():
        raise FluxxError(f"no tables are kept in `{folder}`; name their folder with `--data`")
    return Store(folder)
