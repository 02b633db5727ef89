"""How close two texts are in meaning, by the lexicon and by the pack `meaning` if it is there.

The second text is the clue. Every result is from 0 (unrelated, or unknown) to 1.
"""

import sqlite3
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import combinations
from statistics import fmean
from typing import TYPE_CHECKING

from db.packs.meaning import RUNTIME, can_import, installed_model
from solvers.words.associations import Associations, combined
from solvers.words.blend import Blend
from solvers.words.closest import best_known_descriptions, closest
from solvers.words.clues import Clue, Concept

if TYPE_CHECKING:
    from solvers.words.embedding import Embedding

__all__ = ["Concept", "Meaning"]

_CACHED = 200  # Clues.
_COHERENT = 0.4  # The cosine of two words that surely go together.

Pairs = Sequence[tuple[Concept, Concept]]


class Meaning:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._associations = Associations(connection)
        self._embedding = _embedding(connection)
        self._described = cache(partial(best_known_descriptions, connection))
        self._clue = lru_cache(_CACHED)(partial(Clue, associations=self._associations))
        self._blend = lru_cache(_CACHED)(self._blend_for)

    def closenesses(self, pairs: Pairs) -> list[float]:
        """The quick judge, for any number of concepts, each with its clue."""
        if not self._embedding:
            return [self._clue(clue).closeness(concept) for concept, clue in pairs]
        cosines = zip(pairs, self._embedding.quick(pairs), strict=True)
        return [self._blend(clue).quick(concept, cosine) for (concept, clue), cosine in cosines]

    def careful(self, pairs: Pairs, as_definitions: bool = False) -> list[float]:
        """The best judge, for a few hundred. Without the pack it is the quick one."""
        if not self._embedding:
            return self.closenesses(pairs)
        cosines = zip(pairs, self._embedding.bare(pairs), self._embedding.described(pairs), strict=True)
        return [
            self._blend(clue).careful(concept, bare, described, as_definitions)
            for (concept, clue), bare, described in cosines
        ]

    def closest(self, clue: Concept, count: int) -> tuple[dict[int, float], float]:
        """About `count` name ids with their closeness, and a closeness that few other names exceed."""
        return closest(
            self._connection,
            self._associations,
            self._described(),
            self._blend(clue),
            count,
            lambda concepts: self.closenesses([(concept, clue) for concept in concepts]),
        )

    def coherences(self, phrases: Sequence[str]) -> list[float]:
        """How much the words of each phrase have to do with each other: the mean of each one's best link."""
        telling = [[*dict.fromkeys(filter(self._associations.keyword, each.split()))] for each in phrases]
        pairs = list({pair for words in telling for pair in combinations(sorted(words), 2)})
        cosines = self._embedding.between(pairs) if self._embedding else [0.0] * len(pairs)
        links = {
            frozenset(pair): combined([self._associations.link(*pair), min(1, max(0, cosine) / _COHERENT)])
            for pair, cosine in zip(pairs, cosines, strict=True)
        }
        return [
            fmean([max(links.get(frozenset([one, other]), 0) for other in words) for one in words] or [0])
            for words in telling
        ]

    def _blend_for(self, clue: Concept) -> Blend:
        around = self._embedding.around(clue.words) if self._embedding and clue.description is None else None
        return Blend(self._clue(clue), around, has_model=bool(self._embedding))


def _embedding(connection: sqlite3.Connection) -> "Embedding | None":
    if not (installed_model(connection) and can_import(*RUNTIME)):
        return None
    from solvers.words.embedding import embedding_in

    return embedding_in(connection)
