"""What the pack `meaning` says of two texts: the cosine of their vectors.

The model knows what goes with what, and the lexicon what is a kind of what. Together they rank better than
either.
"""

import sqlite3
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import chain

import numpy as np

from db.packs.meaning.encoder import Encoder, Floats
from db.packs.meaning.vectors import Stored, Vectors, text_of
from solvers.words.clues import Concept

_CACHED = 50  # Typed clues.
_MOST_ENCODED = 10_000  # Texts whose vectors are kept.
_PAIRS_IN_A_BATCH = 2000

Pairs = Sequence[tuple[Concept, Concept]]

_loaded: dict[str, "Embedding"] = {}  # The latest, by its stamp. Loading takes longer than most queries.


def embedding_in(connection: sqlite3.Connection) -> "Embedding | None":
    for (stamp,) in connection.execute("SELECT stamp FROM model"):  # While this is open, the row stays.
        if embedding := _loaded.get(stamp):
            return embedding
        query = f"SELECT tokenizer, weights, {', '.join(Stored._fields)} FROM model"
        tokenizer, weights, *stored = connection.execute(query).fetchone()
        _loaded.clear()
        return _loaded.setdefault(stamp, Embedding(Encoder(tokenizer, weights), Vectors(Stored(*stored))))
    return None


class Embedding:
    def __init__(self, encoder: Encoder, vectors: Vectors) -> None:
        self._encoder = encoder
        self._vectors = vectors
        self._encoded: dict[str, Floats] = {}
        self.around = lru_cache(_CACHED)(self._around)

    def quick(self, pairs: Pairs) -> list[float]:
        """Only a typed clue is read by the model."""
        starts = range(0, len(pairs), _PAIRS_IN_A_BATCH)
        batches = (pairs[start : start + _PAIRS_IN_A_BATCH] for start in starts)
        return list(chain.from_iterable(_cosines(some, self._vectors.of, self._of_clues) for some in batches))

    def described(self, pairs: Pairs) -> list[float]:
        """The model reads each entry with its description, if that has no stored vector."""
        return _cosines(pairs, self._described, self._clues_described)

    def bare(self, pairs: Pairs) -> list[float]:
        """The model reads each entry's words alone, and so thinks of all their senses."""
        return _cosines(
            pairs, lambda some: self._encode([each.words for each in some]), self._clues_described
        )

    def between(self, words: Sequence[tuple[str, str]]) -> list[float]:
        return self.quick([(Concept(one, ""), Concept(other, "")) for one, other in words])

    def _around(self, clue: str) -> "Surroundings":
        return Surroundings(self._vectors, self._encode([clue])[0])

    def _of_clues(self, clues: Sequence[Concept]) -> Floats:
        return self._with_typed(self._vectors.of(clues), clues)

    def _clues_described(self, clues: Sequence[Concept]) -> Floats:
        return self._with_typed(self._described(clues), clues)

    def _with_typed(self, vectors: Floats, clues: Sequence[Concept]) -> Floats:
        typed = {at: clue.words for at, clue in enumerate(clues) if clue.description is None}
        return self._with_encoded(vectors, typed)

    def _described(self, concepts: Sequence[Concept]) -> Floats:
        texts = enumerate(text_of(*concept) for concept in concepts)
        new = {at: text for at, text in texts if text not in self._vectors}
        return self._with_encoded(self._vectors.of(concepts), new)

    def _with_encoded(self, vectors: Floats, texts: dict[int, str]) -> Floats:
        if texts:
            vectors[list(texts)] = self._encode(list(texts.values()))
        return vectors

    def _encode(self, texts: Sequence[str]) -> Floats:
        if len(self._encoded) > _MOST_ENCODED:
            self._encoded = {}
        known = self._encoded
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            known.update(zip(new, self._vectors.centred(self._encoder.encode(new)), strict=True))
        return np.array([known[text] for text in texts])


class Surroundings:
    """A typed clue's cosines with all the stored vectors."""

    def __init__(self, vectors: Vectors, clue: Floats) -> None:
        self._vectors = vectors
        self._cosines = vectors.cosines(clue)

    @cached_property
    def best(self) -> float:
        return float(self._cosines.max())

    def nearest(self, count: int) -> dict[str, float]:
        return self._vectors.nearest(self._cosines, count)

    def cosine(self, word: str) -> float:
        return self._vectors.cosine_of(word, self._cosines)


def _cosines(
    pairs: Pairs,
    of_concepts: Callable[[Sequence[Concept]], Floats],
    of_clues: Callable[[Sequence[Concept]], Floats],
) -> list[float]:
    if not pairs:
        return []
    concepts, clues = zip(*pairs, strict=True)
    cosines = np.einsum("ij,ij->i", _each_once(of_concepts, concepts), _each_once(of_clues, clues))
    return list(cosines.tolist())


def _each_once(vectors_of: Callable[[Sequence[Concept]], Floats], concepts: Sequence[Concept]) -> Floats:
    positions: dict[Concept, int] = {}
    order = [positions.setdefault(concept, len(positions)) for concept in concepts]
    return vectors_of(list(positions))[order]
