"""Opening the database file: refusing what is not ours, and migrating what is older."""

import os
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from db.errors import ListplayError
from db.store.migrations import MIGRATIONS, migrate, newest_version

APPLICATION_ID = int.from_bytes(b"LPLY")
OLDEST_SQLITE = (3, 35)  # For RETURNING and MATERIALIZED.
_PAGE_SIZE = 4096
WAL_LIMIT = 64 * 2**20
LOCK_PATIENCE = 600  # Seconds. A large import is the longest that any writer holds the lock.


def default_path() -> Path:
    """LISTPLAY_DB, or else a file in the user's data folder."""
    if chosen := os.environ.get("LISTPLAY_DB"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("listplay", appauthor=False) / "listplay.db"


def _to_stderr(message: str) -> None:
    with suppress(AttributeError, OSError):  # It may be closed.
        sys.stderr.write(f"{message}\n")


def connect(
    path: Path, migrations: Path = MIGRATIONS, progress: Callable[[str], None] = _to_stderr
) -> sqlite3.Connection:
    """Open a database in today's format, creating or migrating it if need be.

    The connection commits each statement by itself; group them with `transaction`.
    """
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise ListplayError(
            f"listplay needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python has "
            f"{sqlite3.sqlite_version}. Upgrade the system's SQLite, or use a Python from uv or conda."
        )
    newest = newest_version(migrations)
    if path.is_dir():
        raise ListplayError(f"{path} is a folder. The database is a file, such as {path / 'listplay.db'}.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not _is_half_created(path):
            # Even opening another program's file for writing could checkpoint its log.
            with closing(sqlite3.connect(_uri(path, "ro"), uri=True)) as reader:
                _format_version(reader, path, newest)
        connection = sqlite3.connect(
            _uri(path, "rwc"), uri=True, isolation_level=None, timeout=1, check_same_thread=False
        )
        try:
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute(f"PRAGMA journal_size_limit = {WAL_LIMIT}")
            if _format_version(connection, path, newest) < newest:
                _execute_patiently(connection, "PRAGMA journal_mode = WAL")
                with transaction(connection):
                    # Read again under the lock: another process may have migrated meanwhile.
                    migrate(connection, migrations, _format_version(connection, path, newest), progress)
                    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute("PRAGMA foreign_keys = ON")  # Only now: a migration drops tables.
        except BaseException:
            connection.close()
            raise
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
            raise _not_ours(path) from error
        need = "" if os.access(path.parent, os.W_OK) else " Even reading needs a writable folder."
        raise ListplayError(f"Cannot open the database {path}: {error}.{need}") from error
    return connection


def connect_read_only(path: Path) -> sqlite3.Connection:
    """Open a database in today's format through a connection that cannot write to it."""
    with closing(connect(path)):
        return sqlite3.connect(_uri(path, "ro"), uri=True, isolation_level=None)


@contextmanager
def transaction(connection: sqlite3.Connection, patience: float = LOCK_PATIENCE) -> Iterator[None]:
    """Write all or nothing, after waiting for any other writer."""
    _execute_patiently(connection, "BEGIN IMMEDIATE", patience)
    try:
        yield
        connection.commit()
    except BaseException:
        connection.rollback()
        raise


@contextmanager
def large_cache(connection: sqlite3.Connection, kibibytes: int) -> Iterator[None]:
    [usual] = connection.execute("PRAGMA cache_size").fetchone()
    connection.execute(f"PRAGMA cache_size = -{kibibytes}")
    try:
        yield
    finally:
        connection.execute(f"PRAGMA cache_size = {usual}")


def read_setting(connection: sqlite3.Connection, key: str) -> str | None:
    row = connection.execute("SELECT value FROM setting WHERE key = ?", [key]).fetchone()
    return None if row is None else str(row[0])


def write_setting(connection: sqlite3.Connection, key: str, value: str) -> None:
    connection.execute("INSERT OR REPLACE INTO setting VALUES (?, ?)", [key, value])


def _is_half_created(path: Path) -> bool:
    """A kill during the switch to WAL leaves one empty page and a journal, which only a writer can undo."""
    return Path(f"{path.resolve()}-journal").exists() and path.stat().st_size <= _PAGE_SIZE


def _uri(path: Path, mode: str) -> str:
    return f"{path.resolve().as_uri()}?mode={mode}"


def _not_ours(path: Path) -> ListplayError:
    return ListplayError(f"{path} is not a listplay database. Choose another file with --db.")


def _format_version(connection: sqlite3.Connection, path: Path, newest: int) -> int:
    """The file's format version: 0 if it is empty."""
    application, version, tables = connection.execute(
        """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
           FROM pragma_application_id, pragma_user_version"""
    ).fetchone()
    if application != APPLICATION_ID and (application or version or tables):
        raise _not_ours(path)
    if version > newest:
        raise ListplayError(
            f"{path} was written by a newer listplay (format {version}; this one reads up to {newest}). "
            "Upgrade listplay, or choose another file with --db."
        )
    return int(version)


def _execute_patiently(
    connection: sqlite3.Connection, statement: str, patience: float = LOCK_PATIENCE
) -> None:
    """Wait for the lock here, not inside SQLite, where Ctrl-C would not be heard."""
    give_up = time.monotonic() + patience
    while True:
        try:
            connection.execute(statement)
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.02)
