"""Writers keep up whatever is derived from the names, so that a reader never has to write."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from db.lexicon import characters
from db.lexicon.speech import index as sounds
from db.store import anagrams, beliefs, duplicates, ratings, sizes
from db.store.connection import transaction


@contextmanager
def changing_names(connection: sqlite3.Connection, *, widely: bool = False) -> Iterator[None]:
    """A transaction that changes names, members or fame, and lands together with all that follows.

    The lexicon and the packs change them `widely`: they are evidence on any crawled name.
    """
    with transaction(connection):
        newest, count = connection.execute("SELECT ifnull(max(id), 0), count(*) FROM name").fetchone()
        disputes = set() if widely else beliefs.disputes(connection)
        yield
        if widely:
            beliefs.weigh_all(connection)
            duplicates.sort_out(connection)
        else:
            beliefs.weigh(connection, {name_id for name_id, *_ in disputes ^ beliefs.disputes(connection)})
        keep_up(connection, 0 if widely else newest)
        [kept] = connection.execute("SELECT count(*) FROM name WHERE id <= ?", [newest]).fetchone()
        sounds.refresh(connection, tidily=kept < count)


def weigh_crawled(connection: sqlite3.Connection, name_ids: Iterable[int]) -> None:
    """Follow a change to these names' entries or articles, in the caller's transaction."""
    if {"book", "character"} & beliefs.weigh(connection, name_ids):  # Looking for a change reads every book.
        characters.refresh(connection)


def finish_crawl(connection: sqlite3.Connection) -> None:
    """What is too slow to do for each batch of pages."""
    beliefs.catch_up(connection)
    duplicates.sort_out(connection)
    keep_up(connection)
    sounds.refresh(connection, tidily=True)


def keep_up(connection: sqlite3.Connection, after_id: int = 0) -> None:
    """In the caller's transaction. The word lists have been joined to the names up to `after_id` already."""
    ratings.join(connection, after_id)
    beliefs.catch_up(connection)
    characters.refresh(connection)
    anagrams.refresh(connection)
    sizes.refresh(connection)
