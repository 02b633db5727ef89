"""What a user has added to the file. A migration keeps it, or else stops before it changes anything."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from db.errors import ListplayError


class Item(NamedTuple):
    kind: str  # "table", "view", "index", "trigger" or "column".
    name: str  # A column's starts with its table's, and a dot.
    table: str
    sql: str = ""


Schema = dict[str, Item]  # By name in lower case, as SQLite compares them.


def schema_of(connection: sqlite3.Connection) -> Schema:
    rows = connection.execute(
        """SELECT type, name, lower(tbl_name), sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_*'
           UNION ALL
           SELECT 'column', owner.name || '.' || field.name, lower(owner.name), ''
           FROM (SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage) AS owner,
                pragma_table_xinfo(owner.name) AS field"""
    )
    return {item.name.lower(): item for item in map(Item._make, rows)}


@contextmanager
def kept_through(connection: sqlite3.Connection, ours: Sequence[Schema]) -> Iterator[None]:
    """Guard a migration, in which our own schema is each of `ours` in turn."""
    theirs = {name: item for name, item in schema_of(connection).items() if name not in ours[0]}
    attached = [item for item in theirs.values() if item.table in ours[0]]
    replaced = {name for name in ours[0] if not all(name in schema for schema in ours)}
    if advice := [
        *(
            f"This release needs the name of your {item.kind} {item.name}. Give yours another."
            for name, item in theirs.items()
            if any(name in schema for schema in ours) and (item.kind != "column" or item in attached)
        ),
        *(
            f"Your column {item.name} would be lost. Move its data to a table of your own, and drop it."
            for item in attached
            if item.kind == "column" and item.table in replaced
        ),
    ]:
        raise _stopped(advice)
    # Taken off meanwhile, so that no trigger of the user's acts on the migration's own changes.
    lifted = [item for item in attached if item.kind != "column"]
    for item in lifted:
        connection.execute(f"""DROP {item.kind} "{item.name.replace('"', '""')}" """)
    yield
    for item in lifted:
        try:
            connection.execute(item.sql)
        except sqlite3.Error as error:
            raise _stopped([f"Your {item.kind} {item.name} would not fit ({error}). Drop it."]) from error


def _stopped(advice: list[str]) -> ListplayError:
    opening = "The database cannot be upgraded yet, and is unchanged. Put this right with any SQLite client:"
    return ListplayError("\n".join([opening, *advice]))
