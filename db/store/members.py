"""Rows of `name_set` and `member`: which sets exist, and where members come from."""

import sqlite3

from db.sets.definitions import definitions

ORIGINS = ("wikipedia", "lexicon", "import")
WIKIPEDIA_SOURCE = 1
ANYTHING = "anything"
# A word's description is that of its commonest sense, and "gum" the body part is not for chewing. So only
# these sets show it, if the name `n` has many senses.
OF_ANY_SENSE = frozenset({"word", "phrase", "noun", ANYTHING})
HAS_MANY_SENSES = "n.name = lower(n.name) AND (SELECT count(*) FROM reading WHERE letters = n.letters) > 1"


def built_in_set_ids(connection: sqlite3.Connection) -> dict[str, int]:
    """The id of each built-in set, made if need be. One whose name a user's set has is left out."""
    known = {name.lower() for (name,) in connection.execute("SELECT name FROM name_set")}
    connection.executemany(
        "INSERT OR IGNORE INTO name_set (name, built_in) VALUES (?, TRUE)",
        [(name,) for name in definitions() if name not in known],
    )
    return dict(connection.execute("SELECT name, id FROM name_set WHERE built_in"))
