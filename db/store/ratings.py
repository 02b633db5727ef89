"""Rows of `rating`: the fame and the description that word lists give a name.

Word lists are filed against the lexicon alone. `join` then moves each of their names onto any crawled or
imported name for the same thing, so the result is the same whichever came first.
"""

import json
import sqlite3
from collections.abc import Collection

from db.sets.clues import Sets
from db.sets.namesakes import has_kind, may_be_one
from db.store.members import ANYTHING
from db.store.names import delete_unheld_names, merge_names, on_any_shelf

UNRATED = 40  # The fame of a name that nothing rates.

# Whether some source that is not a word list holds the name.
_OTHERWISE_HELD = """(
    {0}.lexicon_fame IS NOT NULL OR {0}.wiki_fame IS NOT NULL OR EXISTS (
        SELECT 1 FROM member WHERE name_id = {0}.id
        AND source_id IN (SELECT id FROM source WHERE origin = 'import')
        AND source_id NOT IN (SELECT source_id FROM rating WHERE name_id = {0}.id)))"""
_FAME = f"""(
    SELECT iif(lexicon_fame IS NULL AND wiki_fame IS NULL AND {_OTHERWISE_HELD.format("name")},
               max({UNRATED}, max(rating.fame)), max(rating.fame))
    FROM rating WHERE name_id = name.id)"""
_IN_LIST = "IN (SELECT value FROM json_each(?))"


def withdraw(connection: sqlite3.Connection, source_ids: Collection[int]) -> None:
    """Take out all that these sources hold. Follow with `apply`."""
    ids = [json.dumps(list(source_ids))]
    connection.execute(
        f"""UPDATE name SET description = NULL FROM rating
            WHERE name_id = id AND rating.description = name.description AND source_id {_IN_LIST}""",
        ids,
    )
    for table in "rating", "member", "overruled", "fact":
        connection.execute(f"DELETE FROM {table} WHERE source_id {_IN_LIST}", ids)


def apply(connection: sqlite3.Connection, among: Collection[int] | None = None) -> None:
    """Give names their ratings. A rating never lowers a fame, nor replaces a description."""
    chosen, ids = ("TRUE", []) if among is None else (f"id {_IN_LIST}", [json.dumps(list(among))])
    connection.execute(
        f"UPDATE name SET pack_fame = {_FAME} WHERE {chosen} AND pack_fame IS NOT {_FAME}", ids
    )
    connection.execute(
        f"""UPDATE name SET description = rating.description FROM rating
            WHERE {chosen} AND name_id = id
              AND rating.description IS NOT NULL AND name.description IS NULL""",
        ids,
    )


def join(connection: sqlite3.Connection, after_id: int = 0, *, to_lexicon: bool = False) -> None:
    """Move the names that word lists alone hold onto others' spellings of them, among those after an id.

    Filing has told them from the lexicon's names already, so only a new lexicon's are joined to.
    """
    if not connection.execute("SELECT 1 FROM rating").fetchone():
        return
    pairs = connection.execute(
        f"""SELECT listed.id, ifnull(other.alias_of, other.id), unspaced, listed.words
            FROM name AS other CROSS JOIN name AS listed CROSS JOIN rating
            WHERE other.id > ? AND {_OTHERWISE_HELD.format("other")}
              AND (other.alias_of IS NOT NULL OR NOT instr(other.identity, char(9))) -- Not a title's guess
              AND {on_any_shelf(connection).replace("id", "listed.id")} AND listed.letters = other.letters
              AND listed.id != other.id AND listed.alias_of IS NULL AND rating.name_id = listed.id
              AND (unspaced OR listed.words = other.words) AND NOT {_OTHERWISE_HELD.format("listed")}
              AND (other.lexicon_fame IS NULL OR ({to_lexicon:d} AND listed.identity = listed.name))
            ORDER BY other.words != listed.words, other.fame DESC, other.identity""",
        [after_id],
    ).fetchall()
    moved: dict[int, int] = {}
    for name_id, into, unspaced, words in pairs:
        if name_id not in moved and _may_be_one(
            _sets(connection, name_id), _sets(connection, into), sure=not unspaced or " " not in words
        ):
            moved[name_id] = into
            for (source_id,) in connection.execute(
                "SELECT DISTINCT source_id FROM member WHERE name_id = ?", [name_id]
            ).fetchall():
                merge_names(connection, name_id, into, source_id)
            connection.execute("UPDATE OR IGNORE rating SET name_id = ? WHERE name_id = ?", [into, name_id])
    delete_unheld_names(connection, moved)
    apply(connection, moved.values())


def _may_be_one(listed: Sets, other: Sets, *, sure: bool) -> bool:
    """A word is not a name, nor a film a city. Sets that rest on guessed breaks prove nothing."""
    if not listed or not sure:
        return True
    if has_kind(listed) and has_kind(other) and "word" not in listed | other:
        return may_be_one(listed, other)
    return ("word" in listed) == ("word" in other) and ("person" in listed or "person" not in other)


def _sets(connection: sqlite3.Connection, name_id: int) -> Sets:
    query = "SELECT name FROM member JOIN name_set ON id = set_id WHERE name_id = ?"
    return frozenset(name for (name,) in connection.execute(query, [name_id])) - {ANYTHING}
