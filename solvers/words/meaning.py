"""How close two texts are in meaning. The second is the clue."""

import sqlite3
from collections.abc import Sequence
from functools import cache, lru_cache, partial

from solvers.words.associations import Associations
from solvers.words.closest import best_known_descriptions, closest
from solvers.words.clues import Clue, Concept

__all__ = ["Concept", "Meaning"]

_CACHED = 200  # Clues.


class Meaning:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._associations = Associations(connection)
        self._described = cache(partial(best_known_descriptions, connection))
        self._clue = lru_cache(_CACHED)(partial(Clue, associations=self._associations))

    def closenesses(self, pairs: Sequence[tuple[Concept, Concept]]) -> list[float]:
        """For each concept and clue, a number from 0 (unrelated, or unknown) to 1."""
        return [self._clue(clue).closeness(concept) for concept, clue in pairs]

    def closest(self, clue: Concept, count: int) -> tuple[dict[int, float], float]:
        """About `count` name ids with their closeness, and a closeness that few other names exceed."""
        return closest(self._connection, self._associations, self._described(), self._clue(clue), count)
