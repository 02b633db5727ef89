"""Rows of `name_set` and `member`: which sets exist, and what is left when members go."""

import sqlite3

from db.sets.definitions import definitions

ORIGINS = ("wikipedia", "lexicon", "import")
WIKIPEDIA_SOURCE = 1
ANYTHING = "anything"


def built_in_set_ids(connection: sqlite3.Connection) -> dict[str, int]:
    """The id of each built-in set, made if need be. One whose name a user's set has is left out."""
    known = {name.lower() for (name,) in connection.execute("SELECT name FROM name_set")}
    connection.executemany(
        "INSERT OR IGNORE INTO name_set (name, built_in) VALUES (?, TRUE)",
        [(name,) for name in definitions() if name not in known],
    )
    return dict(connection.execute("SELECT name, id FROM name_set WHERE built_in"))


def delete_unheld_names(connection: sqlite3.Connection) -> None:
    """Delete the names that no source holds any longer, and their other spellings."""
    connection.execute(
        """DELETE FROM name WHERE NOT EXISTS (
               SELECT 1 FROM member
               WHERE set_id = (SELECT id FROM name_set WHERE name = ?)
                 AND name_id = coalesce(name.alias_of, name.id))""",
        [ANYTHING],
    )
