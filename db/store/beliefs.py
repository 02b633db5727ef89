"""Deriving what is believed of names from all that is claimed of them. Nothing else writes these rows:

- the crawl's rows of `member`, and `belief`, `listed` and `overruled`
- a crawled name's fame, description and other spellings
- the marks on overruled facts and on stray entries

Each name is worked out afresh, so the result does not depend on how its evidence came about.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from db.beliefs.fame import fame_by_article, fame_by_lists
from db.beliefs.sameness import core_words
from db.beliefs.verdict import Verdict
from db.beliefs.witnesses import SET, Voice
from db.store.evidence import KEYS, Evidence, Mention, closed_sets, read_evidence, rows_of
from db.store.members import WIKIPEDIA_SOURCE, built_in_set_ids
from db.store.names import (
    Certainty,
    delete_aliases,
    delete_unheld_names,
    name_row,
    store_aliases,
    store_names,
)
from db.store.tallies import add_to_counts
from db.text.letters import fold

_AT_ONCE, _MUCH_LISTED_AT_ONCE = 4000, 200  # Names.
_ROWS_A_STATEMENT = 100  # Each statement journals the pages that it changes.
_MANY_LISTS = 8
_OF_CRAWL = f"source_id = {WIKIPEDIA_SOURCE}"
_IN_SET = "SELECT name_id FROM member WHERE set_id = (SELECT id FROM name_set WHERE name = '{}' AND built_in)"
_IMPORTS = "SELECT id FROM source WHERE origin = 'import'"
_ADDED = "source_id IN (SELECT id FROM source WHERE origin = 'import' OR pack)"
_HELD_TWICE = f"""EXISTS (
    SELECT 1 FROM member
    WHERE name_id = claim.name_id AND source_id != claim.source_id AND source_id NOT IN ({_IMPORTS}))"""
_THINGS_FAME = "(SELECT fame FROM name AS thing WHERE id = name.alias_of AND wiki_fame NOT NULL)"

Row = tuple[Any, ...]


class _Judged(NamedTuple):
    name: Evidence
    verdict: Verdict
    mentions: list[Mention]  # Less the strays.


def weigh_all(connection: sqlite3.Connection) -> None:
    crawled = connection.execute("SELECT name_id FROM listed").fetchall()
    weigh(connection, {row[0] for row in (*crawled, *disputes(connection))})


def put_off(connection: sqlite3.Connection, gainers: Iterable[int]) -> set[int]:
    """Of names that have each gained an entry, those that can wait until they gain more or the crawl stops.

    Weighing reads all of a name's entries, so doing it for each new one would take quadratic time.
    """
    rows = connection.execute(
        f"""INSERT INTO behind SELECT name_id, count(*) FROM json_each(?) CROSS JOIN listed ON name_id = value
            WHERE lists >= {_MANY_LISTS} GROUP BY name_id
            ON CONFLICT DO UPDATE SET entries = entries + excluded.entries
            RETURNING name_id, entries < (SELECT lists FROM listed WHERE listed.name_id = behind.name_id)""",
        [json.dumps(list(gainers))],
    )
    return {name_id for name_id, can_wait in rows if can_wait}


def catch_up(connection: sqlite3.Connection) -> None:
    """A few at a time, as each has many entries."""
    behind = [name_id for (name_id,) in connection.execute("SELECT name_id FROM behind")]
    for start in range(0, len(behind) or 1, _MUCH_LISTED_AT_ONCE):
        weigh(connection, behind[start : start + _MUCH_LISTED_AT_ONCE])


def disputes(connection: sqlite3.Connection) -> set[Row]:
    """The claims by which a source other than the crawl may be outweighed, or may outweigh another.

    Each starts with its name's id. A name must be weighed again if one of its claims comes or goes.
    """
    return set(
        connection.execute(
            f"""SELECT name_id, '', '', 0 FROM ({_IN_SET.format("man")} INTERSECT {_IN_SET.format("woman")})
                UNION ALL SELECT name_id, '', set_id, source_id FROM overruled
                UNION ALL SELECT name_id, key, value, source_id FROM fact AS claim
                    WHERE key IN {KEYS} AND (is_overruled OR ({_ADDED} AND {_HELD_TWICE}))
                UNION ALL SELECT name_id, '', set_id, source_id FROM member AS claim
                    WHERE set_id IN (SELECT id FROM name_set WHERE name IN (SELECT value FROM json_each(?)))
                      AND +source_id IN ({_IMPORTS}) AND {_HELD_TWICE}""",
            [json.dumps(["man", "woman", *closed_sets(connection)])],
        )
    )


def weigh(connection: sqlite3.Connection, name_ids: Iterable[int] = ()) -> set[str]:
    """These names and any merged ones, in the caller's transaction. Returns their sets, old and new."""
    merged = connection.execute("DELETE FROM unweighed RETURNING name_id").fetchall()
    touched = set[str]()
    if not (waiting := sorted({*name_ids, *(name_id for (name_id,) in merged)})):
        return touched
    set_ids, closed = built_in_set_ids(connection), closed_sets(connection)
    for start in range(0, len(waiting), _AT_ONCE):
        names = read_evidence(connection, waiting[start : start + _AT_ONCE]).values()
        batch = _Batch(connection, [_Judged(name, *name.judge(closed)) for name in names], set_ids)
        members, gains = batch.store_members()
        add_to_counts(connection, batch.store_lists(), members, gains)
        touched.update(members)
        batch.store_facts()
        batch.store_doubts()
        batch.store_articles()
        batch.store_spellings()
        delete_unheld_names(connection, [name.name_id for name in names if not name.mentions])
    return touched


class _Batch:
    def __init__(
        self, connection: sqlite3.Connection, names: Sequence[_Judged], set_ids: dict[str, int]
    ) -> None:
        self._connection = connection
        self._names = names
        self._crawled = [each for each in names if each.name.mentions]
        self._ids = json.dumps([each.name.name_id for each in names])
        self._set_ids = set_ids

    def store_members(self) -> tuple[Counter[str], Counter[str]]:
        """Returns each set's change in the crawl's members, and in those that no other source gives it."""
        wanted = {
            (self._set_ids[set_name], name.name_id, WIKIPEDIA_SOURCE, typical)
            for name, verdict, _ in self._crawled
            for set_name, typical in verdict.sets.items()
            if set_name in self._set_ids
        }
        gone, new = self._make("member", "set_id, name_id, source_id, typical", wanted, _OF_CRAWL)
        held = set(self._read("set_id, name_id", f"member WHERE NOT {_OF_CRAWL}"))
        names = {set_id: name for name, set_id in self._set_ids.items()}
        members, gains = Counter({names[row[0]]: 0 for row in wanted}), Counter[str]()
        for rows, change in (new, 1), (gone, -1):
            for set_id, name_id, *_ in rows:
                members[names[set_id]] += change
                gains[names[set_id]] += change * ((set_id, name_id) not in held)
        return members, gains

    def store_lists(self) -> int:
        """Returns the change in the number of crawled names."""
        wanted = {(name.name_id, _lists(name.mentions)) for name, *_ in self._crawled}
        gone, new = self._make("listed", "name_id, lists", wanted)
        unlisted = [[name.name_id] for name, *_ in self._names if not name.mentions]
        for table in "article", "merged":
            self._connection.executemany(f"DELETE FROM {table} WHERE name_id = ?", unlisted)
        self._connection.execute(
            "DELETE FROM behind WHERE name_id IN (SELECT value FROM json_each(?))", [self._ids]
        )
        return len(new) - len(gone)

    def store_facts(self) -> None:
        wanted = {
            (name.name_id, *claim, page_id)
            for name, verdict, _ in self._crawled
            for claim, page_id in verdict.facts.items()
        }
        self._make("belief", "name_id, key, value, page_id", wanted)

    def store_doubts(self) -> None:
        sets, facts = set[Row](), set[Row]()
        for name, verdict, mentions in self._names:
            for source_id, (key, value) in verdict.overruled:
                if key == SET:
                    sets.add((self._set_ids[value], name.name_id, source_id))
                else:
                    facts.add((name.name_id, key, value, source_id))
            heard = {(each.witness, each.position) for each in mentions}
            for mention in name.mentions:
                if mention.is_stray == ((mention.witness, mention.position) in heard):
                    self._connection.execute(
                        "UPDATE entry SET is_stray = NOT is_stray WHERE page_id = ? AND position = ?",
                        [mention.witness.source, mention.position],
                    )
        marked = set(self._read("name_id, lower(key), value, source_id", "fact WHERE is_overruled"))
        self._connection.executemany(
            """UPDATE fact SET is_overruled = NOT is_overruled
               WHERE (name_id, key, value, source_id) = (?, ?, ?, ?)""",
            marked ^ facts,
        )
        row = "WHERE (set_id, name_id, source_id) = (?, ?, ?)"
        restored = set(self._read("set_id, name_id, source_id", "overruled")) - sets
        for rows, old, new in (restored, "overruled", "member"), (sets, "member", "overruled"):
            self._connection.executemany(f"INSERT OR IGNORE INTO {new} SELECT * FROM {old} {row}", rows)
            self._connection.executemany(f"DELETE FROM {old} {row}", rows)

    def store_articles(self) -> None:
        """Each name's fame, and what its article gives it: a title, a description and a sort key."""
        stored = {row[0]: row[1:] for row in self._read("id, wiki_fame, article, description", "name")}
        changed, rows = [], []
        for name, verdict, mentions in self._names:
            _, title, description = old = stored[name.name_id]
            lists = max(1, _lists(mentions))
            fame = fame_by_lists(lists) if name.mentions else None
            if not title and any(each.article == name.identity for each in name.mentions):
                title = name.identity
            title = title or min((each.article for each in mentions if each.article), default=None)
            if (
                name.article
                and name.mentions
                and all(each.voice is not Voice.ARTICLE for each in verdict.strays)
            ):
                fame = fame_by_article(lists, name.article.length, name.article.languages)
                description = name.article.description or description
                sort_key = name.article.sort_key
                certainty = Certainty.ARTICLE_KEY if sort_key else Certainty.RULES
                if "person" in verdict.sets and (row := name_row(name.name, title, certainty, sort_key)):
                    rows.append(row._replace(identity=name.identity))
            if (fame, title, description) != old:
                changed.append((fame, title, description, name.name_id))
        self._connection.executemany(
            "UPDATE name SET (wiki_fame, article, description) = (?, ?, ?) WHERE id = ?", changed
        )
        store_names(self._connection, rows)

    def store_spellings(self) -> None:
        merged = list(self._read("name_id, name", "merged"))
        listed = [(name.name_id, each.alias) for name, _, its in self._crawled for each in its if each.alias]
        names = {each.name.name_id: each for each in self._names}
        wanted = {
            (name_id, alias)
            for name_id, alias in merged + listed
            if _is_another_spelling(alias, names[name_id].name.name)
        }
        of_these = "alias_of IN (SELECT value FROM json_each(?))"
        aliases = self._connection.execute(
            f"""SELECT alias_of, name, id, coalesce(lexicon_fame, pack_fame, imported_alias) IS NULL
                FROM name WHERE {of_these}""",
            [self._ids],
        ).fetchall()
        unwanted = [each[2] for each in aliases if each[3] and each[:2] not in wanted]
        delete_aliases(self._connection, unwanted)
        rows = (
            (name_row(alias, None, Certainty.of_listed("person" in verdict.sets, None)), name.identity)
            for name_id, alias in sorted(wanted.difference(each[:2] for each in aliases))
            for name, verdict, _ in [names[name_id]]
        )
        store_aliases(self._connection, [(row, thing) for row, thing in rows if row])
        self._connection.execute(
            f"""UPDATE name SET wiki_fame = {_THINGS_FAME}
                WHERE {of_these} AND wiki_fame IS NOT {_THINGS_FAME}""",
            [self._ids],
        )

    def _read(self, columns: str, table: str) -> Iterable[Row]:
        return rows_of(self._connection, self._ids, columns, table)

    def _make(
        self, table: str, columns: str, wanted: set[Row], only: str = "TRUE"
    ) -> tuple[set[Row], set[Row]]:
        """Make these the batch's rows of a table. Returns those that have gone, and those that are new."""
        stored = set(self._read(columns, f"{table} WHERE {only}"))
        gone, new = stored - wanted, wanted - stored
        places = ", ".join("?" * len(columns.split()))
        self._connection.executemany(f"DELETE FROM {table} WHERE ({columns}) = ({places})", gone)
        ordered = sorted(new)
        for start in range(0, len(ordered), _ROWS_A_STATEMENT):
            rows = ordered[start : start + _ROWS_A_STATEMENT]
            self._connection.execute(
                f"INSERT INTO {table} ({columns}) VALUES {', '.join([f'({places})'] * len(rows))}",
                [value for row in rows for value in row],
            )
        return gone, new


def _lists(mentions: Iterable[Mention]) -> int:
    return len({each.witness.source for each in mentions})


def _is_another_spelling(alias: str, name: str) -> bool:
    """ "Bahamas, The" is none."""
    return fold(alias) != fold(name) and core_words(alias) != core_words(name)
