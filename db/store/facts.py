"""Rows of `fact`: what the lexicon, packs and imports claim of a name. Lists use `entry.facts`."""

import sqlite3

_INSERT = "INSERT OR IGNORE INTO fact (name_id, key, value, source_id)"


def store_selected_facts(connection: sqlite3.Connection, query: str) -> None:
    """Add the rows of a SELECT of name_id, key, value and source_id, to stay until either id is deleted."""
    connection.execute(f"{_INSERT} {query}")
    _follow_merges(connection)


def copy_facts(connection: sqlite3.Connection, name_id: int, to: int) -> None:
    connection.execute(
        f"{_INSERT} SELECT ?, key, value, source_id FROM fact WHERE name_id = ?", [to, name_id]
    )


def _follow_merges(connection: sqlite3.Connection) -> None:
    """A merged name's facts are its target's too, whether they came before the merge or after."""
    connection.execute(
        f"""{_INSERT} SELECT merged.name_id, key, value, source_id
            FROM merged CROSS JOIN name ON identity = title CROSS JOIN fact ON fact.name_id = name.id"""
    )
