"""Storing the entries of a batch of pages, with their names and all that follows from them."""

import json
import sqlite3
from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec import msgpack

from crawler.outcomes import ENTRY_FIELDS, Change
from db.beliefs.fame import fame_by_lists
from db.lexicon.upkeep import weigh_crawled
from db.store import anagrams
from db.store.beliefs import put_off
from db.store.names import NameRow, store_selected

_FIELDS = ENTRY_FIELDS + NameRow._fields
_ROWS_A_STEP = 40


def store_entries(connection: sqlite3.Connection, changes: Sequence[Change]) -> None:
    contents = dict(changes)
    _stage(connection, contents)
    removed = connection.execute(
        "DELETE FROM entry WHERE page_id IN (SELECT value FROM json_each(?)) RETURNING name_id",
        [json.dumps([*contents])],
    ).fetchall()
    added = [name_id for (name_id,) in _add_entries(connection)]
    due = set(added) - put_off(connection, added)
    weigh_crawled(connection, due.union(name_id for (name_id,) in removed))
    anagrams.refresh(connection)


def columns_of(entries: bytes, *names: str) -> list[Any]:
    """Each of a page's new entries, as a tuple of these fields."""
    fields = msgpack.decode(entries)
    return list(zip(*(fields[_FIELDS.index(name) :: len(_FIELDS)] for name in names), strict=True))


def _stage(connection: sqlite3.Connection, contents: dict[int, bytes]) -> None:
    connection.execute(f"CREATE TEMP TABLE IF NOT EXISTS staged (page_id, {', '.join(_FIELDS)})")
    connection.execute("DELETE FROM staged")
    step = _ROWS_A_STEP * len(_FIELDS)
    for page_id, entries in contents.items():
        fields = msgpack.decode(entries)
        for start in range(0, len(fields), step):
            chunk = fields[start : start + step]
            connection.execute(_staging(len(chunk) // len(_FIELDS)), [page_id, *chunk])


@cache
def _staging(rows: int) -> str:
    """Each step of a statement gives up Python's global lock and must win it back, so it takes many rows."""
    row = f"({', '.join('?' * len(_FIELDS))})"
    return f"INSERT INTO staged SELECT ?, * FROM (VALUES {', '.join([row] * rows)})"


def _add_entries(connection: sqlite3.Connection) -> list[tuple[int]]:
    # In order, so that each page of the one index that is not shelved is visited once.
    names = f"""SELECT {", ".join(NameRow._fields)}, {fame_by_lists(1)} FROM staged
                WHERE identity NOT IN (SELECT title FROM merged) ORDER BY identity"""
    store_selected(connection, names, "wiki_fame")  # Most new names are on one list, and need no update.
    return connection.execute(
        """INSERT INTO entry (page_id, position, name_id, shown, article, section, sets, alias, facts)
           SELECT page_id, position,
                  ifnull((SELECT name_id FROM merged WHERE title = staged.identity),
                         (SELECT id FROM name WHERE identity = staged.identity)),
                  shown, linked_to, section, sets, alias, facts
           FROM staged RETURNING name_id"""
    ).fetchall()
