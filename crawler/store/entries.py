"""Storing the entries of a batch of pages, with their names, memberships and fame.

Adding an entry only ever adds to what is known of its name, so that is done for the whole batch in a few
statements. A name that lost an entry, or gained one after its article was read, is worked out afresh by
`settle`. An entry that a refreshed page still holds is neither.
"""

import json
import pickle
import sqlite3
from collections.abc import Sequence
from itertools import chain, islice

from crawler.outcomes import StagedEntry
from crawler.store.fame import MOST_LISTS, fame_by_lists
from crawler.store.frontier import Change
from crawler.store.names import TYPICAL, ListedNames, add_to_name_count
from db.store.members import WIKIPEDIA_SOURCE
from db.store.names import NameRow, store_selected

_FIELDS = StagedEntry._fields + NameRow._fields
_ROWS_A_STEP = 40
_HAS_ARTICLE = "(+name_id IN (SELECT name_id FROM article))"  # The plus keeps the planner off entry_name.

Claim = tuple[int, int, str, str | None]  # All that an entry says of its name.
_CLAIM = "name_id, page_id, sets, alias"


def store_entries(connection: sqlite3.Connection, changes: Sequence[Change]) -> None:
    names = ListedNames(connection)
    removed = _remove_entries(connection, changes)
    _stage(connection, changes)
    _add_entries(connection)
    _count_lists(connection)
    _add_members(connection, names)
    aliases = connection.execute(
        """SELECT DISTINCT name_id, alias, sets FROM entry
           WHERE page_id IN (SELECT page_id FROM staged) AND alias IS NOT NULL"""
    )
    names.add_aliases([(name_id, alias, "person" in sets.split()) for name_id, alias, sets in aliases])
    _update_fame(connection)
    added = f"SELECT {_CLAIM} FROM entry WHERE page_id IN (SELECT page_id FROM staged)"
    lost = removed.difference(connection.execute(added)) if removed else set()
    gained = set(connection.execute(f"{added} AND {_HAS_ARTICLE}")) - removed
    names.settle({name_id for name_id, *_ in lost | gained})


def _remove_entries(connection: sqlite3.Connection, changes: Sequence[Change]) -> set[Claim]:
    pages = "page_id IN (SELECT value FROM json_each(?))"
    page_ids = [json.dumps([change.page_id for change in changes])]
    connection.execute(
        f"""UPDATE listed SET lists = lists - lost
            FROM (SELECT name_id AS id, count(DISTINCT page_id) AS lost FROM entry WHERE {pages} GROUP BY 1)
            WHERE name_id = id""",
        page_ids,
    )
    return set(connection.execute(f"DELETE FROM entry WHERE {pages} RETURNING {_CLAIM}", page_ids))


def _stage(connection: sqlite3.Connection, changes: Sequence[Change]) -> None:
    connection.execute(f"CREATE TEMP TABLE IF NOT EXISTS staged (page_id, position, {', '.join(_FIELDS)})")
    connection.execute("DELETE FROM staged")
    rows = (
        (page_id, position, *row)
        for page_id, content in dict(changes).items()
        if content
        for position, row in enumerate(pickle.loads(content.entries))
    )
    # Each step of a statement gives up Python's global lock and must win it back, so a step takes many rows.
    values = f"({', '.join('?' * (2 + len(_FIELDS)))})"
    while chunk := list(islice(rows, _ROWS_A_STEP)):
        statement = f"INSERT INTO staged VALUES {', '.join([values] * len(chunk))}"
        connection.execute(statement, list(chain.from_iterable(chunk)))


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
    connection.execute("CREATE TEMP TABLE IF NOT EXISTS touched (name_id INTEGER PRIMARY KEY, lists, linked)")
    connection.execute("DELETE FROM touched")
    connection.execute(
        """INSERT INTO touched
           SELECT name_id, count(DISTINCT page_id), count(staged.article)
           FROM staged CROSS JOIN entry USING (page_id, position) GROUP BY name_id"""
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
        "CREATE TEMP TABLE IF NOT EXISTS fed (sets TEXT, name_id, PRIMARY KEY (sets, name_id)) WITHOUT ROWID"
    )
    connection.execute("DELETE FROM fed")
    connection.execute(
        f"""INSERT OR IGNORE INTO fed SELECT sets, name_id FROM entry
            WHERE page_id IN (SELECT page_id FROM staged) AND NOT {_HAS_ARTICLE}"""
    )
    for (sets,) in connection.execute("SELECT DISTINCT sets FROM fed").fetchall():
        for name in names.set_ids.keys() & sets.split():
            names.growth[name] += connection.execute(
                f"""INSERT OR IGNORE INTO member (set_id, name_id, source_id, typical)
                    SELECT ?, name_id, {WIKIPEDIA_SOURCE}, {TYPICAL} FROM fed WHERE sets = ?""",
                [names.set_ids[name], sets],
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
