"""How many members each set has, in all and by origin.

Counting a million takes a second. So a writer ends with `refresh`, which stores the counts, and triggers
forget a set's count when its members change. A reader counts only the sets that have changed since.
"""

import sqlite3

from db.store.members import ORIGINS

_COUNT = "SELECT count(DISTINCT name_id) FROM member WHERE set_id = name_set.id"
_BY_ORIGIN = (
    f"({_COUNT} AND +source_id IN (SELECT id FROM source WHERE origin = '{each}'))" for each in ORIGINS
)
_UNSTORED = f"""SELECT id AS set_id, ({_COUNT}), {", ".join(_BY_ORIGIN)}
                FROM name_set WHERE id NOT IN (SELECT set_id FROM set_size)"""
SIZES = f"SELECT * FROM set_size UNION ALL {_UNSTORED}"  # set_id, size, and a column for each origin.


def refresh(connection: sqlite3.Connection) -> None:
    """In the caller's transaction."""
    connection.execute(f"INSERT INTO set_size {_UNSTORED}")
