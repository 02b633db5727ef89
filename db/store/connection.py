"""Opening the database file: refusing what is not ours, and migrating what is older."""

import os
import shutil
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from db.errors import ListplayError
from db.store.migrations import MIGRATIONS, migrate, newest_version

APPLICATION_ID = int.from_bytes(b"LPLY")
OLDEST_SQLITE = (3, 35)  # For RETURNING and MATERIALIZED.
_SMALLEST_PAGE, _PAGE_SIZE = 512, 4096
WAL_LIMIT = 64 * 2**20
LOCK_PATIENCE = 600  # Seconds. A large import is the longest that any writer holds the lock.


def default_path() -> Path:
    """LISTPLAY_DB, or else a file in the user's data folder."""
    chosen = os.environ.get("LISTPLAY_DB")
    return Path(chosen).expanduser() if chosen else _data_folder() / "listplay.db"


def _data_folder() -> Path:
    return user_data_path("listplay", appauthor=False)


def _to_stderr(message: str) -> None:
    with suppress(AttributeError, OSError):  # It may be closed.
        sys.stderr.write(f"{message}\n")


def exists(path: Path) -> bool:
    """To SQLite, an empty file is a database that is yet to be made."""
    return path.is_file() and path.stat().st_size > 0


def connect(
    path: Path,
    migrations: Path = MIGRATIONS,
    progress: Callable[[str], None] = _to_stderr,
    *,
    create: bool = True,
) -> sqlite3.Connection:
    """Open a database in today's format, creating or migrating it if need be.

    The connection commits each statement by itself; group them with `transaction`.
    """
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise ListplayError(
            f"listplay needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python has "
            f"{sqlite3.sqlite_version}. Upgrade the system's SQLite, or use a Python from uv or conda."
        )
    try:
        if exists(path):
            _check_ours(path, newest_version(migrations))
            _match_permissions(path)
        else:
            _check_place(path, create)
        connection = sqlite3.connect(_uri(path, "rwc"), uri=True, isolation_level=None, timeout=1)
        try:
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute(f"PRAGMA journal_size_limit = {WAL_LIMIT}")
            _bring_up_to_date(connection, path, migrations, progress)
            connection.execute("PRAGMA foreign_keys = ON")  # Only now: a migration drops tables.
            if migrations == MIGRATIONS:
                _finish_migration(connection, progress)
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
    """Open an existing database in today's format through a connection that cannot write to it."""
    with closing(connect(path, create=False)):
        return sqlite3.connect(_uri(path, "ro"), uri=True, isolation_level=None)


@contextmanager
def transaction(connection: sqlite3.Connection, patience: float = LOCK_PATIENCE) -> Iterator[None]:
    """Write all or nothing, after waiting for any other writer."""
    try:
        _execute_patiently(connection, "BEGIN IMMEDIATE", patience)
        yield
        connection.commit()
    except BaseException as error:
        connection.rollback()
        if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_READONLY:
            raise _unwritable(connection) from error
        raise


@contextmanager
def large_cache(connection: sqlite3.Connection, kibibytes: int) -> Iterator[None]:
    [usual] = connection.execute("PRAGMA cache_size").fetchone()
    connection.execute(f"PRAGMA cache_size = -{kibibytes}")
    try:
        yield
    finally:
        connection.execute(f"PRAGMA cache_size = {usual}")


def _check_place(path: Path, create: bool) -> None:
    """A mistyped path must leave nothing behind, so only our own data folder is ever made."""
    if path.is_dir():
        raise ListplayError(f"{path} is a folder. The database is a file, such as {path / 'listplay.db'}.")
    if path.exists() and not path.is_file():
        raise _not_ours(path)
    if not create:
        fault = "it is an empty file" if path.exists() else "there is no such file"
        raise ListplayError(f"Cannot open the database {path}: {fault}. Check --db or LISTPLAY_DB.")
    if path.parent == _data_folder():
        path.parent.mkdir(parents=True, exist_ok=True)
    elif not path.parent.is_dir():
        raise ListplayError(f"Cannot create the database {path}: there is no such folder as {path.parent}.")


def _check_ours(path: Path, newest: int) -> None:
    size = path.stat().st_size
    if size < _SMALLEST_PAGE:  # SQLite would take a single byte for an empty database, and overwrite it.
        raise _not_ours(path)
    # A kill during the switch to WAL leaves one empty page and a journal, which only a writer can undo.
    if size > _PAGE_SIZE or not Path(f"{path.resolve()}-journal").exists():
        # Even opening another program's file for writing could checkpoint its log.
        with closing(sqlite3.connect(_uri(path, "ro"), uri=True)) as reader:
            _format_version(reader, path, newest)


def _companions(path: Path) -> list[Path]:
    return [Path(f"{path.resolve()}-{ending}") for ending in ("wal", "shm")]


def _is_read_only(file: Path) -> bool:
    return file.exists() and not os.access(file, os.W_OK)


def _match_permissions(path: Path) -> None:
    """Reading a read-only database leaves read-only files beside it, which would keep it so for ever."""
    for companion in filter(_is_read_only, _companions(path)):
        with suppress(OSError):  # It is another user's.
            shutil.copymode(path, companion)


def _unwritable(connection: sqlite3.Connection) -> ListplayError:
    path = Path(connection.execute("PRAGMA database_list").fetchone()[2])
    files = " and ".join(map(str, filter(_is_read_only, [path, *_companions(path)]))) or path
    return ListplayError(f"Cannot write to the database. Check the owner and the permissions of {files}.")


def _bring_up_to_date(
    connection: sqlite3.Connection, path: Path, migrations: Path, progress: Callable[[str], None]
) -> None:
    newest = newest_version(migrations)
    if _format_version(connection, path, newest) == newest:
        return
    _execute_patiently(connection, "PRAGMA journal_mode = WAL")
    with transaction(connection):
        version = _format_version(connection, path, newest)  # Another process may have migrated meanwhile.
        migrate(connection, migrations, version, progress)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    if not version:
        progress(f"Created a new database, {path}.")


def _finish_migration(connection: sqlite3.Connection, progress: Callable[[str], None]) -> None:
    """Beliefs are derived by today's rules, so only once the file is in today's format."""
    if connection.execute("SELECT 1 FROM unweighed").fetchone():
        from db.store import beliefs, duplicates, ratings, sizes  # Their rules take a while to load.

        progress("Weighing the evidence on each crawled name")
        with transaction(connection):
            beliefs.weigh_all(connection)
            duplicates.sort_out(connection)
            ratings.join(connection)
            beliefs.weigh(connection)
            sizes.refresh(connection)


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
