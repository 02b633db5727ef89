"""Writers keep up whatever is derived from the names, so that a reader never has to write."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from db.lexicon import characters
from db.store import anagrams, ratings, sizes
from db.store.connection import transaction


@contextmanager
def changing_names(connection: sqlite3.Connection) -> Iterator[None]:
    """A transaction that changes names, members or fame."""
    with transaction(connection):
        [newest] = connection.execute("SELECT ifnull(max(id), 0) FROM name").fetchone()
        yield
        ratings.join(connection, newest)
        characters.refresh(connection)
    anagrams.refresh(connection)
    sizes.refresh(connection)


def catch_up(connection: sqlite3.Connection) -> None:
    """The same upkeep, once for a whole crawl. If the file is busy or full, it is left to the next one."""
    with suppress(sqlite3.OperationalError), transaction(connection, patience=0):
        ratings.join(connection)
        characters.refresh(connection)
    anagrams.refresh(connection)
    sizes.refresh(connection)
