"""What the database knows about an entry, under one key of the view `facts`."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from db.store.names import on_any_shelf

LOOK_UPS_BEFORE_LOADING = 10_000  # By then the query is sweeping a set, and one pass is cheaper.


class Facts:
    def __init__(self, connection: sqlite3.Connection, key: str) -> None:
        self._connection = connection
        self._key = key
        self._known: dict[int, list[str]] = {}
        self._has_all = False
        self._entries_spelled = f"""SELECT ifnull(alias_of, id) FROM name
                                    WHERE {on_any_shelf(connection)} AND letters = ? ORDER BY fame DESC"""
        self.of_letters = lru_cache(maxsize=2**16)(self._of_letters)

    def of_entry(self, name_id: int) -> Sequence[str]:
        if self._has_all or name_id in self._known:
            return self._known.get(name_id, ())
        if len(self._known) > LOOK_UPS_BEFORE_LOADING:
            self._load_all()
        else:
            query = "SELECT value FROM facts WHERE name_id = ? AND key = ?"
            self._known[name_id] = [
                value for (value,) in self._connection.execute(query, [name_id, self._key])
            ]
        return self._known.get(name_id, ())

    def _of_letters(self, letters: str) -> Sequence[str]:
        """Of every entry that has these letters, the most famous first."""
        entries = self._connection.execute(self._entries_spelled, [letters]).fetchall()
        return list(dict.fromkeys(value for (name_id,) in entries for value in self.of_entry(name_id)))

    def _load_all(self) -> None:
        known, shared = defaultdict(list), dict[str, str]()
        query = "SELECT name_id, value FROM facts WHERE key = ?"
        for name_id, value in self._connection.execute(query, [self._key]):
            known[name_id].append(shared.setdefault(value, value))
        self._known, self._has_all = known, True
