"""Twins are names whose letters are some other name's too. Only they can be anagrams of stored names.

Finding them as each name is written would slow every crawl. So the table `twin` covers the ids up to a
mark, a query adds the few newer ones itself, and `refresh` catches up when those are no longer few.
"""

import json
import sqlite3
from contextlib import suppress
from itertools import compress, islice
from operator import eq

from db.store.connection import transaction
from db.store.names import SHELF, on_any_shelf, shelves

FEW = 20_000
_MARK = "(SELECT through FROM twins_known)"


def twin_ids(connection: sqlite3.Connection) -> str:
    """A query for the id of every twin, and perhaps of some other names."""
    return f"""SELECT name_id FROM twin UNION ALL
               SELECT id FROM name WHERE {on_any_shelf(connection)}
               AND alphagram IN (SELECT alphagram FROM name WHERE id > {_MARK})"""


def refresh(connection: sqlite3.Connection) -> None:
    """This only saves time, so it is left for later if the file is busy, read-only or full."""
    if _is_behind(connection):
        with suppress(sqlite3.OperationalError), transaction(connection, patience=0):
            _find_all(connection)


def _is_behind(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute(f"SELECT (SELECT max(id) FROM name) - {_MARK} > {FEW}").fetchone()[0])


def _find_all(connection: sqlite3.Connection) -> None:
    keys: list[str] = []
    for shelf in shelves(connection):  # Each comes sorted, and Python merges them faster than SQLite.
        query = f"SELECT ifnull(group_concat(alphagram, ' '), '') FROM name WHERE {SHELF} = ?"
        keys += connection.execute(query, [shelf]).fetchone()[0].split()
    keys.sort()
    repeated = list(compress(keys, map(eq, keys, islice(keys, 1, None))))
    connection.execute("DELETE FROM twin")
    connection.execute(
        f"""INSERT INTO twin SELECT id FROM name
            WHERE {on_any_shelf(connection)} AND alphagram IN (SELECT value FROM json_each(?))""",
        [json.dumps(repeated)],
    )
    connection.execute("UPDATE twins_known SET through = (SELECT max(id) FROM name)")
