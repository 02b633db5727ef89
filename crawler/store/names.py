"""What follows for a name from its entries and its article: its sets, its fame and its other spellings."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from crawler.state.growth import add_to_sets
from crawler.state.status import NAMES_SETTING, count_names
from crawler.store.fame import fame_by_article, fame_by_lists
from db.lexicon import characters
from db.sets.classify import sets_of_thing
from db.store.connection import write_setting
from db.store.facts import store_described_facts
from db.store.members import WIKIPEDIA_SOURCE, built_in_set_ids
from db.store.names import (
    Certainty,
    delete_unheld_aliases,
    delete_unheld_names,
    name_row,
    store_aliases,
    store_names,
)

TYPICAL = 60  # A list says that a name belongs, but not how readily it comes to mind.

Alias = tuple[int, str, bool]  # The thing, its other name, and whether that is a person's.


def add_to_name_count(connection: sqlite3.Connection, change: int) -> None:
    write_setting(connection, NAMES_SETTING, str(count_names(connection) + change))


class ListedNames:
    """For use within one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.growth: Counter[str] = Counter()  # Each set's change in size, which `settle` stores.
        self._connection = connection

    @cached_property
    def set_ids(self) -> dict[str, int]:
        return built_in_set_ids(self._connection)

    def settle(self, name_ids: Iterable[int]) -> None:
        """Work each name out afresh, so that the result does not depend on how it came about."""
        for name_id in sorted(name_ids):
            entries = self._connection.execute(
                "SELECT DISTINCT sets, alias FROM entry WHERE name_id = ?", [name_id]
            ).fetchall()
            self.withdraw(name_id)
            if entries:
                self._describe(name_id, [(frozenset(sets.split()), alias) for sets, alias in entries])
            else:
                self._forget(name_id)
        add_to_sets(self._connection, self.growth)
        if "book" in self.growth or "character" in self.growth:  # Looking for a change reads every book.
            characters.refresh(self._connection)
        self.growth.clear()

    def add_aliases(self, aliases: Iterable[Alias]) -> None:
        rows = []
        for name_id, alias, person in aliases:
            identity, letters = self._connection.execute(
                "SELECT identity, letters FROM name WHERE id = ?", [name_id]
            ).fetchone()
            row = name_row(alias, None, Certainty.RULES if person else Certainty.WORDS)
            if row and row.letters != letters:
                rows.append((row, identity))
        if rows:
            store_aliases(self._connection, rows)

    def withdraw(self, name_id: int) -> None:
        """Take out the name's crawled memberships and facts, and its aliases if no other source holds it."""
        crawled = f"WHERE name_id = ? AND source_id = {WIKIPEDIA_SOURCE}"
        left = self._connection.execute(
            f"DELETE FROM member {crawled} RETURNING (SELECT name FROM name_set WHERE id = set_id)", [name_id]
        )
        self.growth.subtract(name for (name,) in left)
        self._connection.execute(f"DELETE FROM fact {crawled}", [name_id])
        delete_unheld_aliases(self._connection, name_id)

    def _describe(self, name_id: int, entries: list[tuple[frozenset[str], str | None]]) -> None:
        (lists,) = self._connection.execute(
            """UPDATE listed SET lists = (SELECT count(DISTINCT page_id) FROM entry WHERE name_id = :id)
               WHERE name_id = :id RETURNING lists""",
            {"id": name_id},
        ).fetchone()
        name, title, asked, length, languages, description, sort_key = self._connection.execute(
            """SELECT name, name.article, asked_at, length, languages, article.description, sort_key
               FROM name LEFT JOIN article ON name_id = id WHERE id = ?""",
            [name_id],
        ).fetchone()
        sets = frozenset().union(*(sets for sets, _ in entries))
        if description:
            sets = sets_of_thing(sets, description)
        self.growth.update(self.set_ids.keys() & sets)
        self._connection.executemany(
            "INSERT INTO member (set_id, name_id, source_id, typical) VALUES (?, ?, ?, ?)",
            [(self.set_ids[one], name_id, WIKIPEDIA_SOURCE, TYPICAL) for one in sets if one in self.set_ids],
        )
        person = "person" in sets
        if person and description:
            store_described_facts(self._connection, name_id, description)
        if person and asked:
            row = name_row(name, title, Certainty.ARTICLE_KEY if sort_key else Certainty.RULES, sort_key)
            store_names(self._connection, filter(None, [row]))
        merged = self._connection.execute("SELECT name FROM merged WHERE name_id = ?", [name_id])
        self.add_aliases(
            [(name_id, other, person) for (other,) in merged]
            + [(name_id, alias, "person" in its_sets) for its_sets, alias in entries if alias]
        )
        fame = fame_by_article(lists, length, languages) if asked else fame_by_lists(lists)
        self._set_fame(name_id, fame, description)

    def _forget(self, name_id: int) -> None:
        """No list holds the name any longer. Its row stays if the lexicon or an import does."""
        for table in ("article", "merged"):
            self._connection.execute(f"DELETE FROM {table} WHERE name_id = ?", [name_id])
        gone = self._connection.execute("DELETE FROM listed WHERE name_id = ?", [name_id]).rowcount
        add_to_name_count(self._connection, -gone)
        self._set_fame(name_id, None, None)
        delete_unheld_names(self._connection, [name_id])

    def _set_fame(self, name_id: int, fame: int | None, description: str | None) -> None:
        self._connection.execute(
            "UPDATE name SET wiki_fame = ?, description = ifnull(?, description) WHERE id = ?",
            [fame, description, name_id],
        )
        self._connection.execute(
            "UPDATE name SET wiki_fame = (SELECT fame FROM name WHERE id = :id) WHERE alias_of = :id",
            {"id": name_id},
        )
