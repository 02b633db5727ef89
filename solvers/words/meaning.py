"""How close two texts are in meaning, from WordNet and from short descriptions.

The second text is the clue, and becomes a weight for each keyword: its own words count most, and whatever
they bring to mind counts a little. The first scores by the profile of its best sense (see
db.lexicon.build.profiles), and by whatever its description adds.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from functools import lru_cache
from itertools import pairwise, repeat
from math import exp, hypot, log
from operator import mul
from typing import NamedTuple

from db.lexicon.codes import FULL_STRENGTH, unpack
from db.text.letters import fold_words

_SENSES = 6  # Of each spelling, commonest first.
_CLUE_SENSES = 4
_TELLING_WORDS = 8  # Of each text. What a thing is gets said at once.
_ASSOCIATED = 0.25  # What a clue word brings to mind, against the word itself.
_DESCRIBED = 0.7  # A word of a concept's description, against the concept itself.
_CACHED = 50_000  # Spellings.

Weights = dict[int, float]


class Concept(NamedTuple):
    words: str  # folded
    description: str | None


class _Sense(NamedTuple):
    weight: float
    keywords: tuple[int, ...]
    strengths: bytes

    def fit(self, weights: Weights) -> float:
        if weights.keys().isdisjoint(self.keywords):
            return 0
        return self.weight * sum(map(mul, map(weights.get, self.keywords, repeat(0.0)), self.strengths))


class Meaning:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._senses = lru_cache(_CACHED)(self._read_senses)
        self._keyword = lru_cache(_CACHED)(self._read_keyword)

    def closenesses(self, pairs: Sequence[tuple[Concept, Concept]]) -> list[float]:
        """For each concept and clue, a number from 0 (unrelated, or unknown) to 1."""
        by_clue: dict[Concept, dict[Concept, float]] = defaultdict(dict)
        for concept, clue in pairs:
            by_clue[clue][concept] = 0
        # An unfinished query holds the read lock, which each look-up would otherwise take and release.
        with closing(self._connection.execute("SELECT 1 FROM keyword")):
            for clue, scores in by_clue.items():
                weights = self._weights(clue)
                for concept in scores:
                    scores[concept] = self._closeness(concept, weights)
        return [by_clue[clue][concept] for concept, clue in pairs]

    def closest(self, clue: Concept, count: int) -> tuple[dict[int, float], float]:
        """Some names with their closeness, and a closeness that no other exceeds. Here, only the bound."""
        return {}, 1.0

    def _closeness(self, concept: Concept, weights: Weights) -> float:
        senses = self._senses(concept.words.replace(" ", ""))
        fits = [max(sense.fit(weights) for sense in senses)] if senses else []
        for word in self._further_words(concept, senses):
            fits += (_DESCRIBED * sense.fit(weights) for sense in self._senses(word)[:1])
        # Each piece of evidence counts half as much as the one before, so long descriptions gain little.
        evidence = sum(fit / 2**place for place, fit in enumerate(sorted(fits, reverse=True)))
        return 1 - exp(-1.5 * evidence)

    def _further_words(self, concept: Concept, senses: list[_Sense]) -> list[str]:
        """The words that say more of a concept than its senses do. A description from WordNet has none."""
        described = self._telling(fold_words(concept.description)) if concept.description else []
        if not senses:
            return described or self._telling(concept.words)
        for sense in senses:
            described = [word for word in described if self._keyword(word) not in sense.keywords]
        return described

    def _weights(self, clue: Concept) -> Weights:
        words = self._telling(clue.words)
        whole = clue.words.replace(" ", "")
        if clue.description:  # The clue is a name, and Tom Hanks has nothing to do with hanks.
            words = self._further_words(clue, self._senses(whole))
        # "Part of the body" holds the phrase "body part".
        phrases = [phrase for one, other in pairwise(words) for phrase in (one + other, other + one)]
        # Keywords are numbered from the commonest, so by Zipf's law the logarithm is how much one says.
        shares = {
            letters: log(1 + keyword)
            for letters in [*words, *phrases, whole]
            if (keyword := self._keyword(letters))
        }
        total = sum(shares.values()) * FULL_STRENGTH
        weights: Weights = {}
        for letters, share in shares.items():
            more = self._associations(letters, share / total)
            weights = more | weights | {key: weights[key] + more[key] for key in weights.keys() & more}
        return weights

    def _associations(self, letters: str, share: float) -> Weights:
        """A clue word's own keyword, and those of its senses. The commonest sense has the last word."""
        found: Weights = {}
        for weight, keywords, strengths in reversed(self._senses(letters)[:_CLUE_SENSES]):
            values = list(map(mul, map(log, keywords), map(mul, strengths, strengths)))
            scale = share * _ASSOCIATED * weight / (hypot(*values) or 1)
            found.update(zip(keywords, map(scale.__mul__, values), strict=True))
        own = self._keyword(letters)
        found[own] = found.get(own, 0) + share
        return found

    def _telling(self, words: str) -> list[str]:
        return list(filter(self._keyword, words.split()))[:_TELLING_WORDS]

    def _read_keyword(self, letters: str) -> int:
        """0 for a word that is vague or unknown."""
        row = self._connection.execute("SELECT keyword FROM keyword WHERE letters = ?", [letters]).fetchone()
        return int(row[0]) if row else 0

    def _read_senses(self, letters: str) -> list[_Sense]:
        rows = self._connection.execute(
            """SELECT weight, keywords, strengths FROM reading JOIN profile USING (synset)
               WHERE letters = ? ORDER BY weight DESC LIMIT ?""",
            (letters, _SENSES),
        )
        return [_Sense(weight, unpack(keywords), strengths) for weight, keywords, strengths in rows]
