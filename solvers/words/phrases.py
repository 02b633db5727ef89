"""Phrases of common words: how natural one is, and which of them some letters spell."""

import sqlite3
from functools import cache, cached_property, lru_cache
from math import log

from db.store.names import on_any_shelf

# Nearly any two letters are some code or symbol, and a name must be well known to stand in a phrase.
COMMON_WORD = """words = letters AND (length(letters) > 1 OR letters IN ('a', 'i'))
      AND +fame >= iif(length(letters) < 3, 78, iif(n.name = lower(n.name), 50, 62))"""
_OFTEN = 100  # Names. A word that begins or ends so many is as much at home there as any.
_EACH_WORD = 50  # In points of fame: what it costs to cut a text once more.
_LONGEST = 40  # Letters, of a text that may be a phrase.


class Phrases:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._shelves = on_any_shelf(connection)
        self._habit = cache(self._read_habit)
        self.spaced = lru_cache(2**16)(self._spaced)

    def naturalness(self, words: str) -> int:
        """From 0 to 100, by how often the stored names begin and end as it does. Few end in "the"."""
        first, *inner, last = words.split()
        habits = [self._habit("first_letters", word) for word in (first, *inner)]
        return round(100 * min(*habits, self._habit("last_letters", last)) / len(habits))

    def _read_habit(self, column: str, word: str) -> float:
        names = f"SELECT 1 FROM name WHERE {self._shelves} AND {column} = ? LIMIT {_OFTEN}"
        [count] = self._connection.execute(f"SELECT count(*) FROM ({names})", [word]).fetchone()
        return log(max(count, 1), _OFTEN)

    def _spaced(self, letters: str) -> str:
        """As the best-known name with these letters has them, or else as the fewest and commonest words."""
        query = f"SELECT words FROM name WHERE {self._shelves} AND letters = ? ORDER BY fame DESC LIMIT 1"
        if stored := self._connection.execute(query, [letters]).fetchone():
            return str(stored[0])
        best = {0: (0, "")}
        for end in range(1, min(len(letters), _LONGEST) + 1):
            if ways := [
                (cost + self._costs[word], f"{words} {word}")
                for start, (cost, words) in best.items()
                if (word := letters[start:end]) in self._costs
            ]:
                best[end] = min(ways)
        return best.get(len(letters), (0, letters))[1].strip()

    @cached_property
    def _costs(self) -> dict[str, int]:
        query = f"""SELECT letters, {_EACH_WORD} + 100 - max(fame) FROM name AS n
                    WHERE fame >= 50 AND {COMMON_WORD} GROUP BY letters"""
        return dict(self._connection.execute(query))
