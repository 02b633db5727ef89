"""Writing the lexicon in one transaction, in place of any older one.

The rows first go to a temporary database, which takes no lock. A crawl then waits only for the copying.
"""

import gc
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice

from db.garbage import without_garbage_collection
from db.lexicon import version
from db.lexicon.build.tables import NAME_TABLES, PLAIN_TABLES, Row, build
from db.lexicon.upkeep import changing_names
from db.store import ratings
from db.store.connection import large_cache
from db.store.facts import store_selected_facts
from db.store.members import built_in_set_ids
from db.store.names import NameRow, release_lexicon_names, store_selected
from db.store.settings import write_setting

_CACHE_KIB = 200_000  # The indexes are filled out of order, and would spill from the usual cache.
_BATCH = 200
_SOURCES = "SELECT id FROM source WHERE origin = 'lexicon' AND book_id IS NULL AND NOT pack"


def load(connection: sqlite3.Connection, progress: Callable[[str], None]) -> None:
    progress("Loading the offline lexicon, which takes about a minute and happens once")
    with _stage(connection):
        with without_garbage_collection():
            for table, rows in build(progress):
                _put_on_stage(connection, table, rows)
        gc.collect()  # Synsets refer to each other, so only the collector frees them.
        progress("Writing the lexicon")
        with large_cache(connection, _CACHE_KIB), changing_names(connection, widely=True):
            if not version.is_loaded(connection):  # Another process may have loaded it meanwhile.
                _withdraw(connection)
                _copy_names(connection)
                _copy_members(connection)
                _copy_tables(connection)
                ratings.join(connection, to_lexicon=True)
                ratings.apply(connection)
                write_setting(connection, version.VERSION_SETTING, str(version.VERSION))


@contextmanager
def _stage(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("ATTACH '' AS stage")  # SQLite deletes the file, however the process ends.
    try:
        for table, columns in NAME_TABLES.items():
            connection.execute(f"CREATE TABLE stage.{table} ({', '.join(columns)})")
        for table in PLAIN_TABLES:
            connection.execute(f"CREATE TABLE stage.{table} AS SELECT * FROM main.{table} LIMIT 0")
        yield
    finally:
        connection.rollback()
        connection.execute("DETACH stage")


def _put_on_stage(connection: sqlite3.Connection, table: str, rows: Iterable[Row]) -> None:
    """Many rows go in each statement, since one for each takes twice as long."""
    waiting = iter(rows)
    connection.execute("BEGIN")  # Unlike `transaction`, this locks only the database that it writes to.
    while batch := list(islice(waiting, _BATCH)):
        places = ", ".join([f"({', '.join('?' * len(batch[0]))})"] * len(batch))
        connection.execute(f"INSERT INTO stage.{table} VALUES {places}", list(chain.from_iterable(batch)))
    connection.commit()


def _withdraw(connection: sqlite3.Connection) -> None:
    """Take out what an older lexicon put in. A name stays if the new one or any other source holds it."""
    connection.execute(f"DELETE FROM source WHERE id IN ({_SOURCES})")
    connection.execute("DELETE FROM sense")
    release_lexicon_names(connection, returning="SELECT identity FROM new_name")
    connection.execute(
        """UPDATE name
           SET lexicon_fame = NULL, description = (SELECT description FROM article WHERE name_id = name.id)
           WHERE lexicon_fame IS NOT NULL"""
    )


def _copy_names(connection: sqlite3.Connection) -> None:
    fields = ", ".join(NameRow._fields)
    extra = "lexicon_fame", "description"
    store_selected(connection, f"SELECT {fields}, {', '.join(extra)} FROM new_name WHERE TRUE", *extra)
    connection.execute(  # For the names that were there already. Weighing puts an article's description back.
        """UPDATE name
           SET lexicon_fame = new.lexicon_fame, description = ifnull(new.description, name.description)
           FROM new_name AS new WHERE name.identity = new.identity AND name.lexicon_fame IS NULL"""
    )
    connection.execute(
        """UPDATE name SET alias_of = thing.id
           FROM new_name JOIN name AS thing ON thing.identity = new_name.usual
           WHERE name.identity = new_name.identity"""
    )
    # A crawl gives each of a thing's spellings the thing's fame, and so must this if it comes second.
    connection.execute(
        """UPDATE name SET wiki_fame = thing.fame FROM name AS thing
           WHERE name.alias_of IS NOT NULL AND thing.id = name.alias_of
             AND thing.wiki_fame IS NOT NULL AND thing.lexicon_fame IS NOT NULL"""
    )


def _copy_members(connection: sqlite3.Connection) -> None:
    built_in_set_ids(connection)
    connection.execute("INSERT INTO source (origin, label) SELECT DISTINCT 'lexicon', label FROM new_member")
    connection.execute(
        f"""WITH own AS MATERIALIZED (SELECT id, label FROM source WHERE id IN ({_SOURCES}))
            INSERT INTO member (set_id, name_id, source_id, typical)
            SELECT name_set.id, name.id, own.id, typical
            FROM new_member
            CROSS JOIN name_set ON name_set.name = set_name AND built_in
            CROSS JOIN name USING (identity)
            CROSS JOIN own USING (label)
            ORDER BY 1, 2"""
    )
    store_selected_facts(
        connection,
        f"""WITH own AS MATERIALIZED (SELECT id, label FROM source WHERE id IN ({_SOURCES}))
            SELECT name.id, key, value, own.id
            FROM new_fact CROSS JOIN name USING (identity) CROSS JOIN own USING (label)""",
    )
    connection.execute(
        """INSERT OR IGNORE INTO sense
           SELECT synset, id, typical FROM new_sense CROSS JOIN name USING (identity)"""
    )


def _copy_tables(connection: sqlite3.Connection) -> None:
    for table in PLAIN_TABLES:
        connection.execute(f"DELETE FROM main.{table}")
        connection.execute(f"INSERT INTO main.{table} SELECT * FROM stage.{table}")
