"""Rows of the `name` table: one for each thing, whichever sources know it."""

import sqlite3
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from db.text.letters import alphagram, doubles, fold, fold_words
from db.text.people import split_name

MAX_NAME_LENGTH = 300  # Characters. An article's title has at most 255 bytes.
SHELF = "id >> 18"  # The leading expression of each search index on `name`.


class Certainty(IntEnum):
    """How a row's `first` and `last` were found. A surer reading replaces a less sure one."""

    WORDS = 0  # Not known to be a person: the first and the last word.
    RULES = 1  # A person's name, split by rule.
    LIST_KEY = 2  # Split by the sort key of a list or the lexicon.
    ARTICLE_KEY = 3  # Split by the article's own sort key.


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
    )


def shelves(connection: sqlite3.Connection) -> range:
    [last] = connection.execute(f"SELECT {SHELF} FROM (SELECT ifnull(max(id), 0) AS id FROM name)").fetchone()
    return range(last + 1)


def on_any_shelf(connection: sqlite3.Connection) -> str:
    """The condition that lets SQLite use the search indexes of `name`."""
    return f"{SHELF} IN ({', '.join(map(str, shelves(connection)))})"


def alias_identity(alias: str, identity: str) -> str:
    """The identity of a row that spells the thing `identity` another way. No name holds a tab."""
    return f"{identity}\t{alias}"


def upsert_sql(rows: str) -> str:
    """The statement that stores `rows`: a VALUES list, or a SELECT with a WHERE, of NameRow's fields.

    Of two readings of one thing, the same one is kept whichever comes first.
    """
    spelling = [field for field in NameRow._fields if field not in ("identity", "article")]
    return f"""
        INSERT INTO name ({", ".join(NameRow._fields)}) {rows}
        ON CONFLICT (identity) DO UPDATE SET {", ".join(f"{field} = excluded.{field}" for field in spelling)}
        WHERE (-excluded.certainty, excluded.name, ifnull(excluded.last, ''), ifnull(excluded.first, ''))
            < (-certainty, name, ifnull(last, ''), ifnull(first, ''))"""


def store_names(connection: sqlite3.Connection, rows: Iterable[NameRow]) -> None:
    connection.executemany(upsert_sql(f"VALUES ({', '.join('?' * len(NameRow._fields))})"), rows)


def _outer_words(name: str) -> tuple[str, str]:
    words = name.replace("-", " ").split()
    if not name.isascii() or not (words[0][0].isalnum() and words[-1][-1].isalnum()):
        spaced = "".join(" " if _breaks_words(character) else character for character in name)
        words = [word for word in spaced.split() if fold(word)]
    return words[0], words[-1]


def _breaks_words(character: str) -> bool:
    return not character.isalnum() and " " in fold_words(f"a{character}a")
