"""A table of the lexicon, read a key at a time until a query is plainly sweeping it, and then all at once."""

import sqlite3
from typing import Generic, TypeVar

LOOK_UPS_BEFORE_LOADING = 10_000

Value = TypeVar("Value")


class LazyTable(dict[str, Value], Generic[Value]):
    """The query selects `letters` and one value for them, and has {} for a condition."""

    def __init__(self, connection: sqlite3.Connection, query: str, default: Value) -> None:
        self._connection = connection
        self._for_one, self._for_all = query.format("letters = ?"), query.format("TRUE")
        self._default = default
        self._has_all = False

    def __missing__(self, letters: str) -> Value:
        if self._has_all:
            return self._default
        if len(self) < LOOK_UPS_BEFORE_LOADING:
            row = self._connection.execute(self._for_one, [letters]).fetchone()
            self[letters] = row[1] if row else self._default
        else:
            self.update(self._connection.execute(self._for_all))
            self._has_all = True
        return self.get(letters, self._default)
