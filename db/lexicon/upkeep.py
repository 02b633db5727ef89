"""Writers keep up whatever is derived from the names, so that a reader never has to write."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from db.lexicon import characters
from db.store import anagrams, ratings, sizes
from db.store.connection import transaction


@contextmanager
def changing_names(connection: sqlite3.Connection) -> Iterator[None]:
    """A transaction that changes names, members or fame, and lands together with all that follows."""
    with transaction(connection):
        [newest] = connection.execute("SELECT ifnull(max(id), 0) FROM name").fetchone()
        yield
        keep_up(connection, newest)


def keep_up(connection: sqlite3.Connection, after_id: int = 0) -> None:
    """In the caller's transaction. The word lists have been joined to the names up to `after_id` already."""
    ratings.join(connection, after_id)
    characters.refresh(connection)
    anagrams.refresh(connection)
    sizes.refresh(connection)
