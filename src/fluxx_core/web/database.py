"""Opening the SQLite database of tables: its folder, its lock and its migrations."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from fluxx_core import FluxxError, __version__

FILE = "tables.sqlite3"

# A database's version is how many of these it has had. Never edit one. Add one for each change,
# also of the save format, so that an older release refuses the database and not each table.
MIGRATIONS = (
    """
    CREATE TABLE tables (id TEXT PRIMARY KEY, state TEXT NOT NULL, save TEXT NOT NULL);
    CREATE TABLE inputs (
        table_id TEXT NOT NULL, number INTEGER NOT NULL, input TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE visits (table_id TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    """,
    "ALTER TABLE visits ADD COLUMN status TEXT",  # `Store` fills it in
    """
    ALTER TABLE visits ADD COLUMN summary TEXT;
    ALTER TABLE tables ADD COLUMN earlier_save TEXT;
    """,
)
_APPLICATION_ID = int.from_bytes(b"Flxx")  # marks an SQLite file as ours
_IGNORE_RULE = f"/{FILE}*"
_log = logging.getLogger(__name__)


class DatabaseInUse(FluxxError):
    """Another process is writing to the database."""


@contextmanager
def open_for_writing(folder: Path) -> Iterator[sqlite3.Connection]:
    """Opens the database, making or migrating it if need be. Only one process at a time can."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / FILE
    path.touch(mode=0o600)  # it holds every hand
    with _as_fluxx_error(path):
        database = sqlite3.connect(path, timeout=2, isolation_level=None, check_same_thread=False)
    # The lock is an empty database, since SQLite knows how to lock a file on every system.
    with closing(database), closing(_lock(path)):
        with _as_fluxx_error(path):
            _prepare(database)
        _hide_from_git(folder)
        yield database


@contextmanager
def open_for_reading(folder: Path) -> Iterator[sqlite3.Connection]:
    """Opens the database beside a running server."""
    path = folder / FILE
    with _as_fluxx_error(path), closing(sqlite3.connect(path, timeout=2)) as database:
        database.execute("PRAGMA query_only = ON")
        _version_of(database)
        yield database


def _lock(path: Path) -> sqlite3.Connection:
    with _as_fluxx_error(path):
        lock = sqlite3.connect(f"{path}-lock", timeout=2, check_same_thread=False)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error:
            lock.close()
            raise
    return lock


def _prepare(database: sqlite3.Connection) -> None:
    version = _version_of(database)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("PRAGMA fullfsync = ON")  # on macOS, fsync stops at the drive's cache
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        marks = f"PRAGMA user_version = {number}; PRAGMA application_id = {_APPLICATION_ID}"
        database.executescript(f"BEGIN; {script}; {marks}; COMMIT")
    if _release_of(database) != __version__:
        database.execute("INSERT OR REPLACE INTO settings VALUES ('release', ?)", (__version__,))


def _version_of(database: sqlite3.Connection) -> int:
    """Returns the database's version. Raises `DatabaseError` unless this release can open it."""
    [[version]] = database.execute("PRAGMA user_version")
    [[application]] = database.execute("PRAGMA application_id")
    [[things]] = database.execute("SELECT count(*) FROM sqlite_master")
    if things and application != _APPLICATION_ID:
        raise sqlite3.DatabaseError("it is another program's database")
    if version > len(MIGRATIONS):
        release = _release_of(database)
        writer = f"fluxx_core {release}" if release else "a later release"
        raise sqlite3.DatabaseError(
            f"{writer} wrote it in version {version}, newer than the {len(MIGRATIONS)} that "
            f"fluxx_core {__version__} reads; upgrade fluxx_core to open it"
        )
    return int(version)


def _release_of(database: sqlite3.Connection) -> str | None:
    """Returns the release that last opened it for writing, if that is recorded."""
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'settings'").fetchone():
        return None
    row = database.execute("SELECT value FROM settings WHERE name = 'release'").fetchone()
    return str(row[0]) if row else None


@contextmanager
def _as_fluxx_error(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        problem = f"cannot keep tables in `{path}`"
        if "locked" in str(error):
            cause = "another `fluxx serve` is using it; stop that, or name another `--data`"
            raise DatabaseInUse(f"{problem}: {cause}") from None
        raise FluxxError(f"{problem}: {error}") from None


def _hide_from_git(folder: Path) -> None:
    """Adds a .gitignore rule for the database only, as the folder may hold other files too."""
    path, rules = folder / ".gitignore", [_IGNORE_RULE]
    try:
        written = path.read_bytes() if path.exists() else b""
        if _IGNORE_RULE.encode() in written.splitlines():
            return
        if all(each.name.startswith(FILE) for each in folder.iterdir()):
            rules.append("/.gitignore")
        with path.open("ab") as file:
            if written and not written.endswith(b"\n"):
                file.write(b"\n")
            file.write("\n".join(["# `fluxx serve` keeps every hand here.", *rules, ""]).encode())
    except OSError as error:
        _log.warning("keep `%s` out of version control, as it holds every hand: %s", FILE, error)
