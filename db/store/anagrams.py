"""The names whose letters are some other name's too. Only they can be anagrams or namesakes of stored names.

Finding them as each name is written would slow every crawl. So the table `anagram` may lag behind, a query
adds the unchecked names itself, and a writer ends with `refresh`, which catches up if those are many.
"""

import json
import sqlite3
from contextlib import suppress
from itertools import compress, islice
from operator import eq

from db.store.connection import transaction
from db.store.names import SHELF, on_any_shelf, shelves

FEW = 20_000
_UNCHECKED = """SELECT alphagram FROM name WHERE id > (SELECT through FROM anagrams_known)
                UNION ALL SELECT alphagram FROM respelled CROSS JOIN name ON id = name_id"""


def anagram_ids(connection: sqlite3.Connection) -> tuple[str, str]:
    """Queries that together give the id of every name that has an anagram once, and perhaps some others.

    SQLite would copy their union before it searched it.
    """
    known = "SELECT name_id FROM anagram"
    return known, f"{_lately_matched(connection)} AND +id NOT IN ({known})"


def namesake_ids(connection: sqlite3.Connection) -> str:
    """A query for the id of every name that has the same letters as another, and perhaps of some others."""
    return f"SELECT name_id FROM anagram WHERE has_namesake UNION ALL {_lately_matched(connection)}"


def _lately_matched(connection: sqlite3.Connection) -> str:
    return f"SELECT id FROM name WHERE {on_any_shelf(connection)} AND alphagram IN ({_UNCHECKED})"


def refresh(connection: sqlite3.Connection) -> None:
    """This only saves time, so it is left to the next writer if the file is busy or full."""
    if connection.execute(f"{_UNCHECKED} LIMIT 1 OFFSET {FEW}").fetchall():
        with suppress(sqlite3.OperationalError), transaction(connection, patience=0):
            _find_all(connection)


def _find_all(connection: sqlite3.Connection) -> None:
    keys: list[str] = []
    for shelf in shelves(connection):  # Each comes sorted, and Python merges them faster than SQLite.
        query = f"SELECT ifnull(group_concat(alphagram, ' '), '') FROM name WHERE {SHELF} = ?"
        keys += connection.execute(query, [shelf]).fetchone()[0].split()
    keys.sort()
    repeated = list(compress(keys, map(eq, keys, islice(keys, 1, None))))
    connection.execute("DELETE FROM anagram")
    connection.execute("DELETE FROM respelled")
    connection.execute(
        f"""INSERT INTO anagram SELECT id, count(*) OVER (PARTITION BY letters) > 1 FROM name
            WHERE {on_any_shelf(connection)} AND alphagram IN (SELECT value FROM json_each(?))""",
        [json.dumps(repeated)],
    )
    connection.execute("UPDATE anagrams_known SET through = (SELECT max(id) FROM name)")
