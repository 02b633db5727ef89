"""Tables that fill as they are asked. Once a value is there, finding it runs no Python."""

import json
import sqlite3
from collections.abc import Callable
from functools import cache, cached_property
from itertools import count
from typing import Generic, TypeVar

LOOK_UPS_BEFORE_LOADING = 4_000
MOST_REMEMBERED = 2**17  # Words, in any one cache.

Value = TypeVar("Value")


class LazyTable(Generic[Value]):
    """A table of the lexicon, read a key at a time until a query is plainly sweeping it, and then at once."""

    def __init__(self, connection: sqlite3.Connection, query: str) -> None:
        """The query selects `letters` and a text or number for them, and has {} for a condition."""
        self._connection = connection
        self._for_one = query.format("letters = ?")
        self._for_all = f"""WITH pairs (letters, value) AS ({query.format("TRUE")})
                            SELECT json_group_array(letters), json_group_array(value) FROM pairs"""
        self._look_ups = count(1)
        self.get: Callable[[str], Value | None] = cache(self._ask)

    def _ask(self, letters: str) -> Value | None:
        if next(self._look_ups) <= LOOK_UPS_BEFORE_LOADING:
            row = self._connection.execute(self._for_one, [letters]).fetchone()
            return row[1] if row else None
        self.get = self._whole.get
        return self.get(letters)

    @cached_property
    def _whole(self) -> dict[str, Value]:
        """Kept, since a caller may still hold the slower `get`."""
        keys, values = map(json.loads, self._connection.execute(self._for_all).fetchone())
        return dict(zip(keys, values, strict=True))
