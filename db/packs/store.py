"""Word lists in the database: the names that they are filed against, and the rows that come of it.

Rows first go to a temporary table, which takes no lock. A crawl then waits only for the copying.
"""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import chain
from typing import Any

from db import packages
from db.garbage import without_garbage_collection
from db.lexicon import ensure_loaded
from db.packs.filing import Filed, file_listings
from db.packs.merging import Known
from db.packs.word_list import Listing
from db.store import ratings
from db.store.connection import large_cache
from db.store.members import built_in_set_ids
from db.store.names import Certainty, NameRow, delete_unheld_names, name_row, store_selected

_CACHE_KIB = 100_000
_FIELDS = ", ".join(NameRow._fields)
_EXTRA = "fame, description, unspaced, sources, sets, facts"
_NO_ROW = (None,) * (len(NameRow._fields) - 1)


@contextmanager
def staged(
    connection: sqlite3.Connection,
    listings: Iterable[Listing],
    progress: Callable[[str], None],
    *,
    imported: bool,
) -> Iterator[None]:
    """File the listings into the table `filed`, for `store_staged`.

    An imported list is filed against the packs as well as the lexicon, and keeps the entries that they have.
    """
    connection.execute(f"CREATE TEMP TABLE filed ({_FIELDS}, {_EXTRA})")
    try:
        with without_garbage_collection():
            _stage(connection, listings, progress, imported)
        with large_cache(connection, _CACHE_KIB):
            yield
    finally:
        connection.execute("DROP TABLE temp.filed")


def store_staged(connection: sqlite3.Connection, source_ids: Mapping[str, int]) -> None:
    """Store what is staged, as from these sources, which are given by their labels."""
    sources = {"sources": json.dumps(source_ids)}
    built_in_set_ids(connection)
    store_selected(  # Another source's name keeps its own split into given name and surname.
        connection,
        f"""SELECT {_FIELDS}, fame FROM filed WHERE name IS NOT NULL AND NOT EXISTS (
                SELECT 1 FROM main.name JOIN member ON name_id = id WHERE identity = filed.identity)
            ORDER BY identity""",
        "pack_fame",
    )
    tables = """
        WITH own AS MATERIALIZED (SELECT key AS label, value AS source_id FROM json_each(:sources)),
             found AS (SELECT ifnull(alias_of, id) AS name_id, filed.*
                       FROM filed CROSS JOIN name USING (identity))"""
    first_source = "CROSS JOIN own ON label = json_extract(sources, '$[0]')"
    for statement in (
        f"""INTO rating SELECT name_id, source_id, fame, description, unspaced FROM found {first_source}
            ORDER BY 1""",
        f"""INTO fact (name_id, key, value, source_id) SELECT name_id, fact.key, item.value, source_id
            FROM found {first_source}
            CROSS JOIN json_each(facts) AS fact CROSS JOIN json_each(fact.value) AS item
            WHERE facts IS NOT NULL""",
        """INTO member SELECT name_set.id, name_id, source_id, fit.value
           FROM found CROSS JOIN json_each(sources) AS listed CROSS JOIN own ON label = listed.value
           CROSS JOIN json_each(sets) AS fit CROSS JOIN name_set ON name_set.name = fit.key AND built_in
           ORDER BY 2""",
    ):
        connection.execute(f"{tables} INSERT OR IGNORE {statement}", sources)
    delete_unheld_names(connection)
    ratings.join(connection)
    ratings.apply(connection)


def _stage(
    connection: sqlite3.Connection,
    listings: Iterable[Listing],
    progress: Callable[[str], None],
    imported: bool,
) -> None:
    rest = iter(listings)
    if not (first := next(rest, None)):
        return
    ensure_loaded(connection, progress)
    progress("Reading the entries")
    known = known_names(connection, with_packs=imported)
    filed = file_listings(chain([first], rest), known, packages.zipf_frequencies(), progress)
    places = ", ".join("?" * (len(NameRow._fields) + len(_EXTRA.split())))
    with connection:
        connection.execute("BEGIN")  # Deferred: it locks the temporary table alone.
        connection.executemany(
            f"INSERT INTO filed VALUES ({places})",
            map(_row, filed if imported else filter(Filed.is_news, filed)),
        )


def known_names(connection: sqlite3.Connection, *, with_packs: bool) -> Iterator[Known]:
    """The lexicon's names and aliases, with nothing that a crawl or an import adds."""
    sources = f"SELECT id FROM source WHERE origin = 'lexicon' AND book_id IS NULL AND pack <= {with_packs:d}"
    set_names = dict(connection.execute("SELECT CAST(id AS TEXT), name FROM name_set"))
    sets = cache(lambda ids: frozenset(set_names[each] for each in ids.split(",")))
    for identity, name, words, fame, set_ids, described, is_alias in connection.execute(
        f"""SELECT identity, name, words,
                   ifnull(lexicon_fame,
                          (SELECT fame FROM rating WHERE name_id = id AND source_id IN ({sources}))),
                   (SELECT group_concat(set_id) FROM member
                    WHERE name_id = ifnull(alias_of, id) AND source_id IN ({sources})),
                   description > '' AND NOT EXISTS (
                       SELECT 1 FROM rating WHERE name_id = id AND description = name.description),
                   alias_of IS NOT NULL
            FROM name WHERE lexicon_fame IS NOT NULL OR ({with_packs:d} AND pack_fame IS NOT NULL)"""
    ):
        if set_ids:
            yield Known(identity, name, words, fame or 0, sets(set_ids), bool(described), is_alias)


def _row(filed: Filed) -> tuple[object, ...]:
    certainty = Certainty.RULES if "person" in filed.sets else Certainty.WORDS
    row = filed.name and name_row(filed.name, None, certainty)
    return (
        filed.identity,
        *(row[1:] if row else _NO_ROW),
        filed.fame,
        filed.description,
        filed.unspaced,
        _json(filed.sources),
        _json(tuple(filed.sets.items()), dict),
        json.dumps(filed.facts) if filed.facts else None,
    )


@lru_cache(maxsize=10_000)
def _json(items: tuple[Any, ...], container: Callable[[Any], object] = list) -> str:
    """Most entries have the same few values."""
    return json.dumps(container(items))
