"""Writing the lexicon in one transaction, in place of any older one."""

import gc
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from db.connection import transaction, write_setting
from db.lexicon import VERSION, VERSION_SETTING, is_loaded
from db.lexicon.build import Lexicon, build
from db.members import built_in_set_ids, delete_unheld_names
from db.names import Certainty, NameRow, store_names

_CACHE_KIB = 200_000  # The indexes are filled out of order, and would spill from the usual cache.


def load(connection: sqlite3.Connection, progress: Callable[[str], None]) -> None:
    progress("Loading the offline lexicon, which takes about 20 seconds and happens once")
    with _without_garbage_collection():
        lexicon = build(progress)
        progress("Writing the lexicon")
        with _large_cache(connection), transaction(connection):
            if not is_loaded(connection):  # Another process may have loaded it meanwhile.
                write(connection, lexicon)
                write_setting(connection, VERSION_SETTING, str(VERSION))
        del lexicon


def write(connection: sqlite3.Connection, lexicon: Lexicon) -> None:
    """Replace the lexicon's rows. Names keep their ids, and go only if no source holds them any more."""
    is_reload = _withdraw(connection)
    ids = _write_names(connection, lexicon)
    _write_members(connection, lexicon, ids)
    connection.execute("DELETE FROM sense")
    connection.executemany(
        "INSERT OR IGNORE INTO sense VALUES (?, ?, ?)",
        [(synset, ids[identity], typical) for synset, identity, typical in lexicon.senses],
    )
    for table, rows in lexicon.tables.items():
        connection.execute(f"DELETE FROM {table}")
        connection.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
    if is_reload:
        delete_unheld_names(connection)


def _withdraw(connection: sqlite3.Connection) -> bool:
    """Take out what an older lexicon put in, and tell whether there was one."""
    sources = "SELECT id FROM source WHERE origin = 'lexicon' AND book_id IS NULL"
    if not connection.execute(sources).fetchone():
        return False
    connection.execute(f"DELETE FROM member WHERE source_id IN ({sources})")
    connection.execute(f"DELETE FROM source WHERE id IN ({sources})")
    connection.execute("DELETE FROM name WHERE alias_of IS NOT NULL AND lexicon_fame IS NOT NULL")
    connection.execute(
        """UPDATE name SET lexicon_fame = NULL, description = iif(article IS NULL, NULL, description)
           WHERE lexicon_fame IS NOT NULL"""
    )
    return True


def _write_names(connection: sqlite3.Connection, lexicon: Lexicon) -> dict[str, int]:
    """Store the names, and return their ids by identity."""
    connection.executemany(
        f"""INSERT INTO name ({", ".join(NameRow._fields)}, lexicon_fame, description)
            VALUES ({"?, " * len(NameRow._fields)} ?, ?)
            ON CONFLICT (identity) DO UPDATE
            SET lexicon_fame = excluded.lexicon_fame, description = ifnull(description, excluded.description)""",
        ((*row, fame, description) for row, fame, description in lexicon.names),
    )
    # A person who was there already may have been split less surely.
    store_names(connection, (row for row, _, _ in lexicon.names if row.certainty > Certainty.WORDS))
    ids = dict(connection.execute("SELECT identity, id FROM name WHERE lexicon_fame IS NOT NULL"))
    connection.executemany(
        "UPDATE name SET alias_of = ? WHERE id = ?",
        [(ids[person], ids[alias]) for alias, person in lexicon.aliases.items()],
    )
    return ids


def _write_members(connection: sqlite3.Connection, lexicon: Lexicon, ids: dict[str, int]) -> None:
    labels = {source for members in lexicon.members.values() for _, source in members.values()}
    sources = {
        label: connection.execute(
            "INSERT INTO source (origin, label) VALUES ('lexicon', ?)", [label]
        ).lastrowid
        for label in sorted(labels)
    }
    for set_name, set_id in built_in_set_ids(connection).items():
        members = lexicon.members.get(set_name, {})
        connection.executemany(
            "INSERT INTO member (set_id, name_id, source_id, typical) VALUES (?, ?, ?, ?)",
            sorted(
                (set_id, ids[name], sources[source], typical) for name, (typical, source) in members.items()
            ),
        )


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """The collector would walk millions of live objects again and again, and double the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def _large_cache(connection: sqlite3.Connection) -> Iterator[None]:
    (usual,) = connection.execute("PRAGMA cache_size").fetchone()
    connection.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
    try:
        yield
    finally:
        connection.execute(f"PRAGMA cache_size = {usual}")
