"""A table of the lexicon, read a key at a time until a query is plainly sweeping it, and then all at once."""

import sqlite3
from collections.abc import Callable
from typing import Generic, TypeVar

LOOK_UPS_BEFORE_LOADING = 4_000

Value = TypeVar("Value")


class LazyTable(Generic[Value]):
    """The query selects `letters` and one value for them, and has {} for a condition."""

    def __init__(self, connection: sqlite3.Connection, query: str) -> None:
        self._connection = connection
        self._for_one, self._for_all = query.format("letters = ?"), query.format("TRUE")
        self._asked: dict[str, Value | None] = {}
        self.get: Callable[[str], Value | None] = self._ask

    def _ask(self, letters: str) -> Value | None:
        if letters not in self._asked:
            if len(self._asked) >= LOOK_UPS_BEFORE_LOADING:
                self.get = dict(self._connection.execute(self._for_all)).get
                return self.get(letters)
            row = self._connection.execute(self._for_one, [letters]).fetchone()
            self._asked[letters] = row and row[1]
        return self._asked[letters]
