"""The names whose letters are some other name's too. Only they can be anagrams of stored names.

Finding them one by one would slow every write. So the table `anagram` may lag a little behind: a query adds
the unchecked names itself, and a writer calls `refresh`, which catches up if those are many.
"""

import sqlite3

from db.store.names import on_any_shelf

FEW = 20_000
_UNCHECKED = """SELECT alphagram FROM name WHERE id > (SELECT through FROM anagrams_known)
                UNION ALL SELECT alphagram FROM respelled CROSS JOIN name ON id = name_id"""


def anagram_ids(connection: sqlite3.Connection) -> tuple[str, str]:
    """Queries that together give the id of every name that has an anagram once, and perhaps some others.

    SQLite would copy their union before it searched it.
    """
    known = "SELECT name_id FROM anagram"
    lately = f"SELECT id FROM name WHERE {on_any_shelf(connection)} AND alphagram IN ({_UNCHECKED})"
    return known, f"{lately} AND +id NOT IN ({known})"


def refresh(connection: sqlite3.Connection) -> None:
    """In the caller's transaction."""
    if not connection.execute(f"{_UNCHECKED} LIMIT 1 OFFSET {FEW}").fetchall():
        return
    named = f"name WHERE {on_any_shelf(connection)} AND alphagram IN"
    connection.execute(
        f"""INSERT OR IGNORE INTO anagram (name_id) SELECT id
            FROM {named} (SELECT alphagram FROM {named} ({_UNCHECKED}) GROUP BY 1 HAVING count(*) > 1)"""
    )
    connection.execute("DELETE FROM respelled")
    connection.execute("UPDATE anagrams_known SET through = (SELECT max(id) FROM name)")
