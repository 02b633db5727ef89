"""Running the user's own SQL, so that it cannot change anything or run for ever."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from db.deadline import Deadline, OutOfTimeError
from db.errors import ListplayError, UsageError
from db.store.connection import connect_read_only

LONGEST_VALUE = 100_000_000  # Bytes.
MOST_MEMORY = 800_000_000
_READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE}
_DESCRIBING = {"table_info", "table_xinfo", "table_list", "index_list", "index_info", "index_xinfo"}
_REPORTING = {
    "user_version",
    "application_id",
    "journal_mode",
    "page_count",
    "integrity_check",
    "quick_check",
}
_REFUSALS = {sqlite3.SQLITE_AUTH, sqlite3.SQLITE_READONLY}


@contextmanager
def select(path: Path, query: str, seconds: float) -> Iterator[sqlite3.Cursor]:
    """A cursor over the query's rows, which may be read until the time is up."""
    with closing(connect_read_only(path)) as connection:
        connection.execute(f"PRAGMA hard_heap_limit = {MOST_MEMORY}")
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LONGEST_VALUE)
        connection.text_factory = lambda data: data.decode(errors="replace")
        connection.set_authorizer(
            _allow_reading
        )  # A read-only file could still ATTACH, or VACUUM INTO another.
        try:
            with Deadline(seconds).enforced(connection):
                cursor = connection.execute(query)
                if cursor.description is None:
                    raise UsageError("Give a query, such as: SELECT name FROM names LIMIT 5")
                yield cursor
        except OutOfTimeError:
            raise ListplayError(too_slow(seconds)) from None
        except MemoryError:
            raise ListplayError(f"The query needs more than {MOST_MEMORY // 10**6} MB of memory.") from None
        except sqlite3.Error as error:
            raise _explained(error) from None


def too_slow(seconds: float) -> str:
    return f"The query was stopped after {seconds:g} s, so its rows are incomplete. Raise --timeout."


def _allow_reading(action: int, first: str | None, second: str | None, *_where: str | None) -> int:
    if action == sqlite3.SQLITE_PRAGMA:
        pragma = (first or "").lower()
        allowed = pragma in _DESCRIBING or (pragma in _REPORTING and second is None)
    else:  # Table-valued functions such as json_each declare themselves as an update of the schema.
        allowed = action in _READING or (action == sqlite3.SQLITE_UPDATE and first == "sqlite_master")
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


def _explained(error: sqlite3.Error) -> ListplayError:
    code, message = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR), str(error).rstrip(".")
    if code in _REFUSALS or "authoriz" in message or message.startswith("cannot modify"):
        return UsageError("`listplay sql` is read-only. To add names, use `listplay import`.")
    if code not in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_TOOBIG):
        return ListplayError(f"The database failed: {message}.")
    views = " The views are names, members, entries and pages." if "no such table" in message else ""
    return UsageError(f"Bad SQL: {message}.{views}")
