"""A table of the lexicon, read a key at a time until a query is plainly sweeping it, and then all at once."""

import sqlite3
from typing import Any

LOOK_UPS_BEFORE_LOADING = 10_000

Rows = tuple[tuple[Any, ...], ...]


class LazyTable(dict[str, Rows]):
    """Its rows by their letters. The query selects `letters` first, and has no WHERE."""

    def __init__(self, connection: sqlite3.Connection, query: str) -> None:
        self._connection = connection
        self._query = query
        self._has_all = False

    def __missing__(self, letters: str) -> Rows:
        if self._has_all:
            return ()
        if len(self) < LOOK_UPS_BEFORE_LOADING:
            rows = self._connection.execute(f"{self._query} WHERE letters = ?", [letters])
            self[letters] = tuple(rows)
        else:
            self.clear()
            for row in self._connection.execute(self._query):
                self[row[0]] = (*self.get(row[0], ()), row)
            self._has_all = True
        return self.get(letters, ())
