"""Looking a name up: is it known, and as what?"""

import sqlite3
from dataclasses import dataclass

from db.browse.search import Search, shown
from db.errors import UsageError
from db.sets.definitions import definitions, with_wider_sets
from db.store.members import ANYTHING, WIKIPEDIA_SOURCE

USUAL_LIMIT = 20

FactSources = dict[str, dict[str, tuple[str, ...]]]  # By key, and then by value.


@dataclass(frozen=True, slots=True)
class Name:
    """All that is known of one thing."""

    name: str
    fame: int
    description: str | None
    article: str | None
    sets: tuple[str, ...]  # The narrowest first.
    facts: dict[str, tuple[str, ...]]
    spellings: tuple[str, ...]  # The others.
    lists: tuple[str, ...]
    sources: tuple[str, ...]  # The lexicon's data sets, packs and imported files.
    fact_sources: FactSources


def look_up(
    connection: sqlite3.Connection, text: str, limit: int, offset: int = 0, *, offensive: bool = False
) -> tuple[list[Name], int]:
    """The best fits, the better known first among equals, and how many fit in all. A limit of 0 is none."""
    search = Search(text)
    if not search.letters:
        raise UsageError("Give a name or a word to look up.")
    rows = connection.execute(
        f"""SELECT id, name, fame, description, article, count(*) OVER ()
            FROM ({search.things()}) CROSS JOIN name ON id = name_id WHERE {shown(offensive)}
            ORDER BY fit, fame DESC, name, id LIMIT :limit OFFSET :offset""",
        search.parameters | {"limit": limit or -1, "offset": offset},
    ).fetchall()
    return [_described(connection, offensive, *row[:-1]) for row in rows], rows[0][-1] if rows else 0


def _described(
    connection: sqlite3.Connection,
    offensive: bool,
    name_id: int,
    name: str,
    fame: int,
    description: str | None,
    article: str | None,
) -> Name:
    def column(query: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(value for (value,) in connection.execute(query, [name_id])))

    sets = column(
        "SELECT name FROM member JOIN name_set ON id = set_id WHERE name_id = ? ORDER BY typical DESC, name"
    )
    facts = _facts(connection, name_id)
    return Name(
        name,
        fame,
        description,
        article,
        sets=tuple(sorted(sets, key=_breadth)),
        facts={key: tuple(values) for key, values in facts.items()},
        spellings=column(
            f"SELECT name FROM name WHERE alias_of = ? AND offensive <= {offensive:d} ORDER BY name"
        ),
        lists=column("SELECT title FROM entry JOIN page ON id = page_id WHERE name_id = ? ORDER BY title"),
        sources=column(
            f"""SELECT label FROM member JOIN source ON id = source_id
                WHERE name_id = ? AND id != {WIKIPEDIA_SOURCE} ORDER BY label"""
        ),
        fact_sources=facts,
    )


def _breadth(set_name: str) -> int:
    if set_name not in definitions():
        return -len(definitions())  # The user's own set says most.
    return 0 if set_name == ANYTHING else -len(with_wider_sets(set_name))


def _facts(connection: sqlite3.Connection, name_id: int) -> FactSources:
    """Keys that differ only in case are one."""
    keys: dict[str, str] = {}
    facts: FactSources = {}
    for key, value, source in connection.execute(
        "SELECT key, value, source FROM facts WHERE name_id = ? ORDER BY key, value, source", [name_id]
    ):
        values = facts.setdefault(keys.setdefault(key.casefold(), key), {})
        values[value] = (*values.get(value, ()), source)
    return facts
