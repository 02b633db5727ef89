"""Where a query's members come from. Each source is described in SQL, so that all are searched alike."""

import sqlite3
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from copy import copy
from functools import cache, cached_property, lru_cache
from itertools import tee
from typing import Any, NamedTuple, TypeVar, cast

from msgspec import json

from db.lexicon.speech import index as sounds
from db.sets.definitions import definitions
from db.store.members import ORIGINS
from db.store.names import NameRow, on_any_shelf, shelves
from db.text.letters import fold_words
from solvers.problem.terms import Row
from solvers.words.dictionary import Dictionary
from solvers.words.phrases import Phrases

LISTED_TYPICALITY = 60
LITERAL_FAME = 100
COUNTED = 150_000  # Counting further would be slow. A set this large is taken to hold most names.
SOUND = "sound"  # It is sought as an indexed column is, but lies in a table of its own.
KEY_SETS_KEPT = 4
STREAMS_KEPT = 6
NAMES_AT_A_TIME = 20_000
_NAME_LIKE_PRONUNCIATIONS = """(
    SELECT DISTINCT 0 AS id, NULL AS alias_of, NULL AS article, 0 AS fame, letters, letters AS words
    FROM pronunciation)"""

Value = TypeVar("Value")
Memory = dict[Hashable, object]  # What is slow to work out. The readings of one puzzle share it.


class Source(NamedTuple):
    label: str
    size: int
    members: str  # A query for name_id and typical, and for a stored set source_id.
    table: str = "name"  # Or something with its columns, but without its indexes.
    set_id: int | None = None
    credit: (
        Sequence[str] | None
    ) = ()  # What to cite, if it is no stored set. None for each name's own sources.
    pages: frozenset[str] = frozenset()  # For `list`, the titles that match.


class Catalog:
    """Makes the sources of one query. Its temporary tables go when the query's transaction rolls back."""

    def __init__(self, connection: sqlite3.Connection, origins: Collection[str], memory: Memory) -> None:
        self.connection = connection
        self._memory = memory
        self.origins = [origin for origin in ORIGINS if origin in origins]
        self.sets: dict[str, tuple[int, str]] = {
            name.casefold(): (set_id, name)
            for set_id, name in connection.execute("SELECT id, name FROM name_set")
        }
        self.shelves = shelves(connection)
        self.name_count = sum(map(len, self.shelves.values()))  # At most.
        self.on_any_shelf = on_any_shelf(connection)
        self.remembered = cache(lambda query: connection.execute(query).fetchall())
        self._streams, self._brief_streams = (
            lru_cache(most)(lambda query: tee(connection.execute(query), 1)[0])
            for most in (None, STREAMS_KEPT)
        )
        self.keys = lru_cache(KEY_SETS_KEPT)(self._read_keys)
        self.found_by = lru_cache(KEY_SETS_KEPT)(lambda _query: dict[str, list[Row]]())  # Rows, by key.
        self._made: dict[str, Source] = {}

    def recalled(self, key: Hashable, work_out: Callable[[], Value]) -> Value:
        """It must not depend on a temporary table."""
        if key not in self._memory:
            self._memory[key] = work_out()
        return cast(Value, self._memory[key])

    @property
    def dictionary(self) -> Dictionary:
        return self.recalled(Dictionary, lambda: Dictionary(self.connection))

    @cached_property
    def built_in(self) -> set[str]:
        names = self.connection.execute("SELECT name FROM name_set WHERE built_in")
        return {name for (name,) in names if name in definitions()}

    @cached_property
    def phrases(self) -> Phrases:
        return Phrases(self.connection)

    @cached_property
    def has_sounds(self) -> bool:
        return sounds.is_complete(self.connection)

    @property
    def from_origins(self) -> str:
        """The condition that a row of `member` comes from an origin that the user allows."""
        if len(self.origins) == len(ORIGINS):
            return ""
        origins = ", ".join(f"'{origin}'" for origin in self.origins)
        return f" AND (SELECT origin FROM source WHERE source.id = source_id) IN ({origins})"

    @property
    def id_ranges(self) -> list[str]:
        """Tests of an id that cover all names, few enough at a time for their columns to be held."""
        return [
            f"BETWEEN {start} AND {min(start + NAMES_AT_A_TIME, ids.stop) - 1}"
            for ids in self.shelves.values()
            for start in ids[::NAMES_AT_A_TIME]
        ]

    def columns(self, columns: Iterable[str], rows: str, *parameters: object) -> list[list[Any]]:
        """`SELECT columns FROM rows`, column by column. That is far quicker to fetch than many rows."""
        arrays = ", ".join(f"json_group_array({column})" for column in columns)
        return list(
            map(json.decode, self.connection.execute(f"SELECT {arrays} FROM {rows}", parameters).fetchone())
        )

    def words_of(self, name_id: int) -> str:
        return str(self.connection.execute("SELECT words FROM name WHERE id = ?", [name_id]).fetchone()[0])

    def shared(self, query: str) -> Iterator[Row]:
        """The query runs once, and each row is fetched when the first reader needs it."""
        return copy(self._streams(query))

    def briefly_shared(self, query: str) -> Iterator[Row]:
        """The same for many rows, which are kept only until other such queries push them out."""
        return copy(self._brief_streams(query))

    def forget_shared(self) -> None:
        """A query that was interrupted would seem to have ended."""
        self._streams.cache_clear()
        self._brief_streams.cache_clear()

    def holds_spelling(self, sources: Iterable[Source], words: str) -> bool:
        return any(
            self.connection.execute(
                f"""SELECT 1 FROM name WHERE {self.on_any_shelf} AND letters = ? AND words = ?
                    AND EXISTS (SELECT 1 FROM ({source.members}) WHERE name_id = ifnull(alias_of, id))""",
                [words.replace(" ", ""), words],
            ).fetchall()
            for source in sources
        )

    def search(self, column: str) -> str:
        """The condition that finds the names whose indexed column is the parameter `key`."""
        if column == SOUND:
            return "id IN (SELECT name_id FROM sound WHERE key = :key)"
        return f"{self.on_any_shelf} AND {column} = :key"

    def all_keys(self, column: str) -> set[str]:
        """Those of all names, which serve every member, pass and reading."""
        where = ("key", "sound") if column == SOUND else (column, f"name WHERE {self.on_any_shelf}")
        return self.recalled(where, lambda: self._read_keys(*where))

    def _read_keys(self, column: str, rows: str) -> set[str]:
        return set(*self.columns([column], rows))

    def merged(self, sources: Sequence[Source]) -> tuple[Source, ...]:
        """The same members, with the stored sets as one source, which is read in one go."""
        stored = [source for source in sources if source.set_id is not None]
        if len(stored) < 2:
            return tuple(sources)
        sets = f"IN ({', '.join(str(source.set_id) for source in stored)})"
        union = stored[0]._replace(
            label="|".join(source.label for source in stored),
            size=min(sum(source.size for source in stored), self.name_count),
            members=self._members_of(sets),
        )
        return union, *(source for source in sources if source.set_id is None)

    def _members_of(self, sets: str) -> str:
        # That is the primary key. SQLite would rather take `member_name`, and then look up `typical` too.
        member = "member INDEXED BY sqlite_autoindex_member_1"
        return f"SELECT name_id, typical, source_id FROM {member} WHERE set_id {sets}{self.from_origins}"

    def stored(self, name: str) -> Source:
        set_id, label = self.sets[name.casefold()]
        if label not in self._made:
            members = self._members_of(f"= {set_id}")
            self._made[label] = Source(label, self._size(set_id, members), members, set_id=set_id)
        return self._made[label]

    def _size(self, set_id: int, members: str) -> int:
        stored = self.connection.execute("SELECT size FROM set_size WHERE set_id = ?", [set_id]).fetchall()
        if stored and not self.from_origins:
            return int(stored[0][0])
        [size] = self.connection.execute(f"SELECT count(*) FROM ({members} LIMIT {COUNTED})").fetchone()
        return int(size if size < COUNTED else max(size, self.name_count - COUNTED))

    def lists(self, text: str) -> Source:
        """The entries of the crawled lists whose titles hold all these words."""
        label = f'list("{text}")'
        if label not in self._made:
            wanted = set(fold_words(text).split())
            pages = self.connection.execute(
                "SELECT id, title FROM page WHERE EXISTS (SELECT 1 FROM entry WHERE page_id = page.id)"
            )
            titles = {
                page_id: title
                for page_id, title in pages
                if "wikipedia" in self.origins and wanted.issubset(fold_words(title).split())
            }
            entries = (
                (name_id, LISTED_TYPICALITY)
                for page_id in titles
                for (name_id,) in self.connection.execute(
                    "SELECT name_id FROM entry WHERE page_id = ?", [page_id]
                )
            )
            self._pick(label, entries, pages=frozenset(titles.values()))
        return self._made[label]

    def kinds(self, text: str) -> Source:
        label = f'kind("{text}")'
        if label not in self._made:
            from db.browse.kinds import kinds_of  # Few queries need its English rules.

            held = f"SELECT 1 FROM member WHERE name_id = ?{self.from_origins}"
            kinds = (
                kind
                for kind in self.recalled(label, lambda: kinds_of(self.connection, text)).items()
                if not self.from_origins or self.connection.execute(held, kind[:1]).fetchone()
            )
            self._pick(label, kinds, credit=None)
        return self._made[label]

    def plurals(self, source: Source) -> Source:
        """The stored names that are plurals of its members, each as typical as its singular."""
        label = f"plural({source.label})"
        if label not in self._made:
            self._pick(label, self.recalled(label, lambda: self._plurals(source)), credit=None)
        return self._made[label]

    def _plurals(self, source: Source) -> list[tuple[int, int]]:
        singulars = self.connection.execute(
            f"""SELECT words, typical FROM ({source.members}) CROSS JOIN name ON id = name_id
                WHERE name = lower(name) ORDER BY typical"""
        )
        plurals_of = self.dictionary.plurals
        forms = {
            each.words.replace(" ", ""): typical for words, typical in singulars for each in plurals_of(words)
        }
        return self.connection.execute(
            f"""SELECT name.id, value FROM json_each(?)
                CROSS JOIN name ON name.{self.on_any_shelf} AND letters = key
                WHERE name = lower(name)
                  AND EXISTS (SELECT 1 FROM member WHERE name_id = name.id{self.from_origins})""",
            [json.encode(forms).decode()],
        ).fetchall()

    def literals(self, rows: Sequence[NameRow]) -> Source:
        label = "{" + ", ".join(row.name for row in rows) + "}"
        if label not in self._made:
            self.connection.execute(
                f"""CREATE TEMP TABLE IF NOT EXISTS literal (
                        id INTEGER PRIMARY KEY, alias_of, description, fame, {", ".join(NameRow._fields)})"""
            )
            [taken] = self.connection.execute("SELECT count(*) FROM literal").fetchone()
            ids = range(-taken - len(rows), -taken)  # Negative, so that none is a stored name's.
            self.connection.executemany(
                f"INSERT INTO literal VALUES (?, NULL, NULL, ?{', ?' * len(NameRow._fields)})",
                [(name_id, LITERAL_FAME, *row) for name_id, row in zip(ids, rows, strict=True)],
            )
            self._pick(label, ((name_id, 100) for name_id in ids), credit=["the query"], table="literal")
        return self._made[label]

    def pronounced(self) -> Source:
        """Every spelling in the pronouncing dictionary."""
        [size] = self.connection.execute("SELECT count(*) FROM pronunciation").fetchone()
        return Source("spelling", size, "SELECT 0 AS name_id, 0 AS typical", _NAME_LIKE_PRONUNCIATIONS)

    def picked(self, members: Iterable[tuple[int, int]]) -> Source:
        """Some names, each with a number in place of its typicality."""
        label = f"pick {len(self._made)}"
        self._pick(label, members)
        return self._made[label]

    def _pick(self, label: str, members: Iterable[tuple[int, int]], **details: Any) -> None:
        self.connection.execute(
            """CREATE TEMP TABLE IF NOT EXISTS picked (
                   pick INTEGER, name_id INTEGER, typical INTEGER, PRIMARY KEY (pick, name_id)
               ) WITHOUT ROWID"""
        )
        pick = len(self._made)
        size = self.connection.executemany(f"INSERT OR IGNORE INTO picked VALUES ({pick}, ?, ?)", members)
        query = f"SELECT name_id, typical FROM picked WHERE pick = {pick}"
        self._made[label] = Source(label, max(0, size.rowcount), query, **details)


def json_array(ids: Iterable[int]) -> str:
    """A parameter for json_each. In order, each page of the file is read once."""
    return json.encode(sorted(ids)).decode()
