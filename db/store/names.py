"""Rows of the `name` table: one for each thing, whichever sources know it.

Only this module creates, merges and deletes them. The schema deletes whatever hangs on a deleted name,
and never gives its id out again.
"""

import json
import sqlite3
from collections.abc import Iterable
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from db.store.facts import copy_facts
from db.store.members import WIKIPEDIA_SOURCE
from db.text.letters import alphagram, doubles, fold, fold_words
from db.text.offence import is_offensive
from db.text.people import split_name

MAX_NAME_LENGTH = 300  # Characters. An article's title has at most 255 bytes.
_SHELF_BITS = 18
SHELF = f"id >> {_SHELF_BITS}"  # The leading expression of each search index on `name`.
_UNHELD = "alias_of IS NULL AND NOT EXISTS (SELECT 1 FROM member WHERE name_id = id)"


class Certainty(IntEnum):
    """How a row's `first` and `last` were found. A surer split replaces a less sure one."""

    WORDS = 0  # Not known to be a person: the first and the last word.
    RULES = 1  # A person's name, split by rule.
    LIST_KEY = 2  # Split by the sort key of a list or the lexicon.
    ARTICLE_KEY = 3  # Split by the article's own sort key.

    @classmethod
    def of_listed(cls, person: bool, sort_key: str | None) -> "Certainty":
        return cls.WORDS if not person else cls.LIST_KEY if sort_key else cls.RULES


class NameRow(NamedTuple):
    identity: str
    name: str
    article: str | None
    words: str
    letters: str
    alphagram: str
    doubles: str
    first: str | None
    last: str | None
    first_letters: str | None
    last_letters: str | None
    certainty: int
    offensive: int


def name_row(
    name: str, article: str | None = None, certainty: int = Certainty.WORDS, sort_key: str | None = None
) -> NameRow | None:
    """A name with its search keys, or None if it has no letter or digit.

    A name with no article is taken for the thing whose article has just that title. So "Ann Lee" is one
    row whether a list links it or not, and "Ann Lee (singer)" is another.
    """
    words = fold_words(name)
    if not words:
        return None
    letters = words.replace(" ", "")
    first: str | None
    last: str | None
    if certainty == Certainty.WORDS:
        first, last = _outer_words(name)
    else:
        first, last = split_name(name, sort_key)
    return NameRow(
        article or name,
        name,
        article,
        words,
        letters,
        alphagram(letters),
        doubles(words),
        first,
        last,
        first and fold(first),
        last and fold(last),
        int(certainty),
        int(is_offensive(name, words)),
    )


def shelves(connection: sqlite3.Connection) -> dict[int, range]:
    """The ids that each shelf spans. A deleted name's id stays unused, so some are empty, and left out."""
    spans, last = {}, 0
    while first := connection.execute("SELECT min(id) FROM name WHERE id > ?", [last]).fetchone()[0]:
        shelf = first >> _SHELF_BITS
        query = "SELECT max(id) FROM name WHERE id < ?"
        [last] = connection.execute(query, [(shelf + 1) << _SHELF_BITS]).fetchone()
        spans[shelf] = range(first, last + 1)
    return spans or {0: range(0)}


def on_any_shelf(connection: sqlite3.Connection) -> str:
    """The condition that lets SQLite use the search indexes of `name`."""
    return f"{SHELF} IN ({', '.join(map(str, shelves(connection)))})"


def alias_identity(alias: str, identity: str) -> str:
    """The identity of a row that spells the thing `identity` another way. No name holds a tab."""
    return f"{identity}\t{alias}"


def store_names(connection: sqlite3.Connection, rows: Iterable[NameRow]) -> None:
    connection.executemany(_upsert(f"VALUES ({', '.join('?' * len(NameRow._fields))})"), rows)


def store_selected(connection: sqlite3.Connection, query: str, *extra: str) -> None:
    """Store the rows of a SELECT with a WHERE: NameRow's fields, then any columns to set on new names."""
    connection.execute(_upsert(query, *extra))


def store_aliases(connection: sqlite3.Connection, aliases: Iterable[tuple[NameRow, str]]) -> list[int]:
    """Store each row as another spelling of the thing with that identity, and return the rows' ids."""
    pairs = [(row._replace(identity=alias_identity(row.name, thing)), thing) for row, thing in aliases]
    store_names(connection, (row for row, _ in pairs))
    connection.executemany(
        """UPDATE name SET alias_of = (SELECT ifnull(alias_of, id) FROM name WHERE identity = ?)
           WHERE identity = ?""",
        ((thing, row.identity) for row, thing in pairs),
    )
    query = "SELECT id FROM name WHERE identity = ?"
    return [connection.execute(query, [row.identity]).fetchone()[0] for row, _ in pairs]


def merge_names(connection: sqlite3.Connection, name_id: int, into: int, source_id: int) -> None:
    """A source finds that two names are one thing. What it holds moves, and all facts are carried along.

    The old name stays for any other source that holds it, and goes when both are next weighed.
    """
    if name_id == into:
        return
    ids = {"old": name_id, "new": into, "source": source_id}
    connection.execute("INSERT OR IGNORE INTO unweighed VALUES (:old), (:new)", ids)
    copy_facts(connection, name_id, into)
    if source_id == WIKIPEDIA_SOURCE:  # Its other rows are derived from these.
        tables, held = ["entry", "merged"], "TRUE"
    else:
        tables, held = ["member", "overruled", "fact"], "source_id = :source"
    for table in tables:
        connection.execute(
            f"UPDATE OR REPLACE {table} SET name_id = :new WHERE name_id = :old AND {held}", ids
        )


def delete_unheld_names(connection: sqlite3.Connection, among: Iterable[int] | None = None) -> None:
    """Delete the names that are in no set any longer, with their aliases."""
    query = f"DELETE FROM name WHERE {_UNHELD}"
    if among is None:
        connection.execute(query)
    else:
        connection.execute(f"{query} AND id IN (SELECT value FROM json_each(?))", [json.dumps(list(among))])


def delete_aliases(connection: sqlite3.Connection, ids: Iterable[int]) -> None:
    connection.executemany("DELETE FROM name WHERE id = ? AND alias_of NOT NULL", zip(ids))


def release_lexicon_names(connection: sqlite3.Connection, returning: str) -> None:
    """Delete the names that are in no set, and the aliases that only the lexicon gave.

    Those whose identity the query `returning` gives keep their ids, and take the next spelling stored.
    """
    released = f"""({_UNHELD} OR (
        alias_of IS NOT NULL AND lexicon_fame IS NOT NULL AND imported_alias IS NULL
        AND NOT EXISTS (SELECT 1 FROM entry WHERE name_id = alias_of AND entry.alias = name.name)
        AND NOT EXISTS (SELECT 1 FROM merged WHERE name_id = alias_of AND merged.name = name.name)))"""
    connection.execute(f"DELETE FROM name WHERE {released} AND identity NOT IN ({returning})")
    connection.execute(f"UPDATE name SET certainty = {Certainty.WORDS - 1} WHERE {released}")


@cache
def _upsert(rows: str, *extra: str) -> str:
    """Of two spellings of one thing, the same one is kept whichever comes first."""
    spelling = [field for field in NameRow._fields if field not in ("identity", "article")]
    return f"""
        INSERT INTO name ({", ".join(NameRow._fields + extra)}) {rows}
        ON CONFLICT (identity) DO UPDATE SET {", ".join(f"{field} = excluded.{field}" for field in spelling)}
        WHERE (-excluded.certainty, excluded.name, ifnull(excluded.last, ''), ifnull(excluded.first, ''))
            < (-certainty, name, ifnull(last, ''), ifnull(first, ''))"""


def _outer_words(name: str) -> tuple[str, str]:
    words = name.replace("-", " ").split()
    if not name.isascii() or not (words[0][0].isalnum() and words[-1][-1].isalnum()):
        spaced = "".join(map(_space_for_break, name))
        words = [word for word in spaced.split() if fold(word)]
    return words[0], words[-1]


@lru_cache(maxsize=4096)
def _space_for_break(character: str) -> str:
    return " " if not character.isalnum() and " " in fold_words(f"a{character}a") else character
