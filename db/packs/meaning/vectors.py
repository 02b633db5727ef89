"""The model's vectors for the commonest entries, each read with its description.

They are stored by text, so they outlast the lexicon that they were made from. Any other entry's vector is
the sum of those of its words, which takes a hundredth of the time that the model does.
"""

import sqlite3
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import hypot, log
from typing import NamedTuple

import numpy as np

from db.lexicon.lazy_tables import MOST_REMEMBERED
from db.lexicon.sources.closed_classes import VAGUE_WORDS
from db.packs.meaning.encoder import DIMENSIONS, Encoder, Floats, of_one_length, unit
from db.text.letters import fold_words

_SCALE = 400  # To fit a byte. Hardly any number in a unit vector is beyond 0.3.
_BATCH, _SUMS_IN_A_BATCH = 32, 256
_WORDS_FIRST = 45  # Fame. Other entries are made of words, and a definition's answer may be a rare one.
_RARE = 5000  # The words from this one on say as much as one another.
_MOST_WORDS = 12
_IF_DESCRIBED = 0.6  # What an entry's own words say, against its description.

Entry = tuple[str, str | None]  # Its folded words, and its description.
Terms = list[tuple[int, float]]  # Of a sum: each vector's position and weight.


class Stored(NamedTuple):
    """Columns of the table `model`."""

    texts: str
    positions: bytes
    centre: bytes
    vectors: bytes


def text_of(words: str, description: str | None) -> str:
    """What the model reads for an entry."""
    return f"{words}: {description}" if description else words


class Vectors:
    def __init__(self, stored: Stored) -> None:
        self._texts = stored.texts.split("\n")
        self._positions = np.frombuffer(stored.positions, "<i4")
        self._position: dict[str, int] = dict(zip(self._texts, self._positions.tolist(), strict=True))
        self._centre = np.frombuffer(stored.centre, "<f4")
        self._vectors = np.frombuffer(stored.vectors, np.int8).reshape(-1, DIMENSIONS)
        self._term = lru_cache(MOST_REMEMBERED)(self._term_of_word)

    def __contains__(self, text: str) -> bool:
        return text in self._position

    def centred(self, encoded: Floats) -> Floats:
        """The model's vectors, less what all have in common, so that unrelated ones are at right angles."""
        return unit(encoded - self._centre)

    def of(self, entries: Sequence[Entry]) -> Floats:
        """A unit vector for each entry, or zeros if none of its words is known."""
        terms = [self._terms(*entry) for entry in entries]
        sums = np.zeros((len(entries), DIMENSIONS), np.float32)
        for some in of_one_length(terms, _SUMS_IN_A_BATCH):
            if terms[some[0]]:
                table = np.array([terms[at] for at in some], np.float32)
                vectors = self._vectors[table[..., 0].astype(int)].astype(np.float32)
                sums[some] = np.einsum("ij,ijk->ik", table[..., 1], vectors)
        return unit(sums)

    def cosines(self, vector: Floats) -> Floats:
        """Of a unit vector with each stored one."""
        return np.asarray(np.einsum("ij,j->i", self._vectors, vector / _SCALE), np.float32)

    def nearest(self, cosines: Floats, count: int) -> dict[str, float]:
        """By their letters, the entries and inflections that have the best of those cosines."""
        of_texts = cosines[self._positions]
        best = np.argpartition(-of_texts, min(count, len(of_texts) - 1))[:count]
        best = best[np.argsort(of_texts[best])]  # Of namesakes, the nearest is kept.
        return {
            self._texts[at].partition(":")[0].replace(" ", ""): cosine
            for at, cosine in zip(best.tolist(), of_texts[best].tolist(), strict=True)
        }

    def cosine_of(self, word: str, cosines: Floats) -> float:
        return float(cosines[self._position[word]]) if word in self._position else 0

    def _terms(self, words: str, description: str | None) -> Terms:
        if (position := self._position.get(text_of(words, description))) is not None:
            return [(position, 1)]
        if not description:
            return self._sum(words, 1)
        return self._sum(words, _IF_DESCRIBED) + self._sum(fold_words(description), 1)

    def _sum(self, words: str, length: float) -> Terms:
        terms = [*filter(None, map(self._term, words.split()[:_MOST_WORDS]))]
        scale = length / (hypot(*[weight for _, weight in terms]) or 1)
        return [(position, scale * weight) for position, weight in terms]

    def _term_of_word(self, word: str) -> tuple[int, float] | None:
        """The vectors stand commonest first, so by Zipf's law the logarithm is how much a word says."""
        if word in VAGUE_WORDS or (position := self._position.get(word)) is None:
            return None
        return position, log(2 + min(position, _RARE))


def make_vectors(
    connection: sqlite3.Connection, encoder: Encoder, count: int, heard: Callable[[float], None]
) -> Stored:
    keywords = dict(connection.execute("SELECT letters, keyword FROM keyword"))
    entries = _commonest(connection, keywords, count)
    texts = [text_of(words, description) for words, description, _ in entries]
    vectors = encoder.encode(texts, _BATCH, heard)
    centre = vectors.mean(axis=0)
    scaled = (unit(vectors - centre) * _SCALE).round().clip(-127, 127).astype(np.int8)

    # A bare spelling means its common word, or else the word that it is a form of, or else a proper name.
    backwards = list(enumerate(entries))[::-1]
    proper = {words: at for at, (words, _, is_common) in backwards if not is_common}
    common = {words: at for at, (words, _, is_common) in backwards if is_common}
    positions = {text: at for at, text in enumerate(texts)} | proper | _forms(keywords, common) | common
    return Stored(
        "\n".join(positions),
        np.array(list(positions.values()), "<i4").tobytes(),
        centre.astype("<f4").tobytes(),
        scaled.tobytes(),
    )


def _commonest(
    connection: sqlite3.Connection, keywords: dict[str, int], count: int
) -> list[tuple[str, str | None, bool]]:
    """The words, description and case of the lexicon's names, but for inflections that have no gloss."""
    rows = connection.execute(
        f"""SELECT words, nullif(replace(description, char(10), ' '), ''), name = lower(name) AS is_common
            FROM name WHERE lexicon_fame IS NOT NULL
            ORDER BY lexicon_fame + {_WORDS_FIRST} * (is_common AND words = letters) DESC, identity"""
    ).fetchall()
    defined = {keywords.get(words) for words, gloss, is_common in rows if gloss and is_common} - {None}
    return [row for row in rows if row[1] or keywords.get(row[0]) not in defined][:count]


def _forms(keywords: dict[str, int], positions: dict[str, int]) -> dict[str, int]:
    """The inflections of some words, each with its word's position."""
    by_keyword = {keywords[word]: at for word, at in positions.items() if word in keywords}
    return {form: by_keyword[keyword] for form, keyword in keywords.items() if keyword in by_keyword}
