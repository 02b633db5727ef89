"""The crawl's one connection, which shares the file with other readers and writers."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import aiosqlite

from crawler.state.progress import Tracker
from db.errors import ListplayError
from db.store.connection import WAL_LIMIT, connect, transaction

P = ParamSpec("P")
T = TypeVar("T")

_CACHE_KIB = 64_000
_STAGING_CACHE_KIB = 16_000
_CHECKPOINT_PAGES = 8000  # Seldom, since each commit rewrites many of the same index pages.
LONGEST_WAL = 3 * WAL_LIMIT


class Writer(aiosqlite.Connection):
    """Runs a whole transaction as one call on the connection's thread.

    Cancelling an `await` does not cancel its SQL, so a transaction of many awaits could be left half done.
    aiosqlite's public API sends each statement to that thread apart, which takes ten times as long as a short
    statement does, and the fame stage runs a dozen for each name. Hence its private `_execute`.
    """

    def __init__(self, path: Path, tracker: Tracker) -> None:
        super().__init__(lambda: connect_writer(path), iter_chunk_size=64)
        self._wal = Path(f"{path.resolve()}-wal")
        self._tracker = tracker
        self.lock_held = 0.0  # Seconds, in the last transaction.
        self.commit_cost = 0.0  # Seconds of computing that its commit took.

    async def read(
        self, job: Callable[Concatenate[sqlite3.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        result: T = await self._execute(job, self._conn, *args, **kwargs)  # type: ignore[no-untyped-call]
        return result

    async def write(
        self, job: Callable[Concatenate[sqlite3.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `job` in a transaction, after waiting for however long another writer takes."""
        while True:
            try:
                await self._bound_log()
                result = await self.read(
                    self._atomically, lambda connection: job(connection, *args, **kwargs)
                )
            except sqlite3.OperationalError as error:
                code = error.sqlite_errorcode & 0xFF
                if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                    raise ListplayError(
                        f"Cannot write to the database: {error}. If the disk is full, free some space. "
                        "Nothing stored is lost, and the same command resumes."
                    ) from error
                if code != sqlite3.SQLITE_BUSY:
                    raise
                self._tracker.pause("database", "another program is writing to the database")
                await asyncio.sleep(0.05)
            else:
                self._tracker.resume("database")
                return result

    def _atomically(self, connection: sqlite3.Connection, job: Callable[[sqlite3.Connection], T]) -> T:
        with transaction(connection, patience=0):  # A thread that waits cannot be interrupted.
            began = time.monotonic()
            result = job(connection)
            committing = time.thread_time()
        self.commit_cost = time.thread_time() - committing
        self.lock_held = time.monotonic() - began
        return result

    async def _bound_log(self) -> None:
        """SQLite cannot reuse its log while any reader is in it, so past a limit, wait for the readers."""
        while self._wal.exists() and self._wal.stat().st_size > LONGEST_WAL:
            ((blocked, _, _),) = await self.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            if blocked:
                self._tracker.pause(
                    "database", "another program is holding the database open in a transaction"
                )
                await asyncio.sleep(0.2)


def connect_writer(path: Path) -> sqlite3.Connection:
    connection = connect(path)
    connection.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
    connection.execute(f"PRAGMA wal_autocheckpoint = {_CHECKPOINT_PAGES}")
    # Not temp_store = MEMORY: a statement's own journal copies each page that it changes, without limit.
    connection.execute(f"PRAGMA temp.cache_size = -{_STAGING_CACHE_KIB}")
    return connection
