"""Storing the entries of a batch of pages, with their names, memberships and fame.

Adding an entry only ever adds to what is known of its name, so that is done for the whole batch in a few
statements. A name that lost an entry, or gained one after its article was read, is worked out afresh by
`settle`. An entry that a refreshed page still holds is neither.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec import msgpack

from crawler.outcomes import ENTRY_FIELDS, Change
from crawler.store.fame import MOST_LISTS, fame_by_lists
from crawler.store.names import TYPICAL, ListedNames, add_to_name_count
from db.store import anagrams
from db.store.members import WIKIPEDIA_SOURCE
from db.store.names import NameRow, store_selected

_FIELDS = ENTRY_FIELDS + NameRow._fields
_ROWS_A_STEP = 40
_HAS_ARTICLE = "(+name_id IN (SELECT name_id FROM article))"  # The plus keeps the planner off entry_name.

Claim = tuple[int, int, str, str | None]  # All that an entry says of its name.
_CLAIM = "name_id, page_id, sets, alias"
_ON_CHANGED_PAGE = "page_id IN (SELECT id FROM changed)"
# The connection's own tables, which hold one batch.
_SCRATCH = {
    "changed": "(id INTEGER PRIMARY KEY)",
    "staged": f"(page_id, {', '.join(_FIELDS)})",
    "touched": "(name_id INTEGER PRIMARY KEY, lists, linked, last_page_id)",
    "fed": "(sets TEXT, name_id, PRIMARY KEY (sets, name_id)) WITHOUT ROWID",
}


def store_entries(connection: sqlite3.Connection, changes: Sequence[Change]) -> None:
    names = ListedNames(connection)
    _stage(connection, changes)
    removed = _remove_entries(connection)
    _add_entries(connection)
    _count_lists(connection)
    _add_members(connection, names)
    aliases = connection.execute(
        f"SELECT DISTINCT name_id, alias, sets FROM entry WHERE {_ON_CHANGED_PAGE} AND alias IS NOT NULL"
    )
    names.add_aliases([(name_id, alias, "person" in sets.split()) for name_id, alias, sets in aliases])
    _update_fame(connection)
    added = f"SELECT {_CLAIM} FROM entry WHERE {_ON_CHANGED_PAGE}"
    lost = removed.difference(connection.execute(added)) if removed else set()
    gained = set(connection.execute(f"{added} AND {_HAS_ARTICLE}")) - removed
    names.settle({name_id for name_id, *_ in lost | gained})
    anagrams.refresh(connection)


def columns_of(entries: bytes, *names: str) -> list[Any]:
    """Each of a page's new entries, as a tuple of these fields."""
    fields = msgpack.decode(entries)
    return list(zip(*(fields[_FIELDS.index(name) :: len(_FIELDS)] for name in names), strict=True))


def _stage(connection: sqlite3.Connection, changes: Sequence[Change]) -> None:
    for table, columns in _SCRATCH.items():
        connection.execute(f"CREATE TEMP TABLE IF NOT EXISTS {table} {columns}")
        connection.execute(f"DELETE FROM {table}")
    contents = dict(changes)
    connection.execute("INSERT INTO changed SELECT value FROM json_each(?)", [json.dumps(list(contents))])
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


def _remove_entries(connection: sqlite3.Connection) -> set[Claim]:
    connection.execute(
        f"""UPDATE listed SET lists = lists - lost
            FROM (SELECT name_id AS id, count(DISTINCT page_id) AS lost FROM entry
                  WHERE {_ON_CHANGED_PAGE} GROUP BY 1)
            WHERE name_id = id"""
    )
    return set(connection.execute(f"DELETE FROM entry WHERE {_ON_CHANGED_PAGE} RETURNING {_CLAIM}"))


def _add_entries(connection: sqlite3.Connection) -> None:
    # In order, so that each page of the one index that is not shelved is visited once.
    names = f"""SELECT {", ".join(NameRow._fields)}, {fame_by_lists(1)} FROM staged
                WHERE identity NOT IN (SELECT title FROM merged) ORDER BY identity"""
    store_selected(connection, names, "wiki_fame")  # Most new names are on one list, and need no update.
    connection.execute(
        """INSERT INTO entry (page_id, position, name_id, shown, article, section, sets, alias, facts)
           SELECT page_id, position,
                  ifnull((SELECT name_id FROM merged WHERE title = staged.identity),
                         (SELECT id FROM name WHERE identity = staged.identity)),
                  shown, linked_to, section, sets, alias, facts
           FROM staged"""
    )


def _count_lists(connection: sqlite3.Connection) -> None:
    # Rows are staged page by page, which spares the sorting that count(DISTINCT page_id) would need.
    connection.execute(
        """INSERT INTO touched
           SELECT name_id, 1, staged.article IS NOT NULL, page_id
           FROM staged CROSS JOIN entry USING (page_id, position) ORDER BY staged.rowid
           ON CONFLICT DO UPDATE SET lists = lists + (last_page_id != excluded.last_page_id),
               linked = linked OR excluded.linked, last_page_id = excluded.last_page_id"""
    )
    (new,) = connection.execute(
        "SELECT count(*) FROM touched WHERE name_id NOT IN (SELECT name_id FROM listed)"
    ).fetchone()
    add_to_name_count(connection, new)
    connection.execute(
        """INSERT INTO listed SELECT name_id, lists FROM touched WHERE TRUE
           ON CONFLICT DO UPDATE SET lists = lists + excluded.lists"""
    )


def _add_members(connection: sqlite3.Connection, names: ListedNames) -> None:
    connection.execute(
        f"""INSERT OR IGNORE INTO fed SELECT sets, name_id FROM entry
            WHERE {_ON_CHANGED_PAGE} AND NOT {_HAS_ARTICLE}"""
    )
    feeders = defaultdict(list)
    for (sets,) in connection.execute("SELECT DISTINCT sets FROM fed"):
        for name in names.set_ids.keys() & sets.split():
            feeders[name].append(sets)
    for name, its_feeders in feeders.items():
        names.growth[name] += connection.execute(
            f"""INSERT OR IGNORE INTO member (set_id, name_id, source_id, typical)
                SELECT ?, name_id, {WIKIPEDIA_SOURCE}, {TYPICAL} FROM fed
                WHERE sets IN (SELECT value FROM json_each(?)) ORDER BY name_id""",
            [names.set_ids[name], json.dumps(its_feeders)],
        ).rowcount


def _update_fame(connection: sqlite3.Connection) -> None:
    """This also notes the article of a name that was first met unlinked."""
    connection.execute("CREATE TEMP TABLE IF NOT EXISTS fame_by_lists (lists INTEGER PRIMARY KEY, fame)")
    connection.execute(
        "INSERT OR IGNORE INTO fame_by_lists SELECT key + 1, value FROM json_each(?)",
        [json.dumps([fame_by_lists(lists + 1) for lists in range(MOST_LISTS)])],
    )
    connection.execute(
        f"""UPDATE name SET wiki_fame = by_lists.fame, article = iif(linked, identity, article)
            FROM touched CROSS JOIN listed USING (name_id)
            CROSS JOIN fame_by_lists AS by_lists ON by_lists.lists = min(listed.lists, {MOST_LISTS})
            WHERE id = name_id AND (wiki_fame IS NOT by_lists.fame OR (linked AND article IS NULL))
              AND NOT {_HAS_ARTICLE}"""
    )
    connection.execute(
        """UPDATE name SET wiki_fame = (SELECT fame FROM name AS thing WHERE thing.id = name.alias_of)
           WHERE alias_of IN (SELECT name_id FROM touched)"""
    )
