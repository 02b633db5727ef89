"""How well a text answers a clue.

Each word of the clue is answered by the text as a whole, by its words and by its description. The closeness
comes from the sum over the clue's words, of which the rarer count for more.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import log, tanh
from typing import NamedTuple

from db.lexicon.sources.closed_classes import FRAMING_WORDS, PREPOSITIONS
from db.text.letters import fold_words
from solvers.words.associations import Associations, Cue, combined

# The figures were chosen on the tuning half of tests.benchmarks.like.
HEAD, MODIFIER = 0.75, 0.5  # What a phrase has from its last word, and from the best of the others.
_EACH_FURTHER_WORD = 0.7
_IF_DEFINED, _IF_DESCRIBED = 0.8, 0.6  # A hot dog is no dog, and Peter Pan no pan.
SAID, IMPLIED = 0.85, 0.7  # A description that has the clue's word, or only an answer to it.
_ASIDE = 0.7  # Its words from the first preposition on.
_FRAMING = 0.3  # What a word such as "seen" says, against any other.
_NORM = 1.5  # Above 1, a long clue need not be answered in every word.
_SHARPNESS, _GAIN = 1.3, 1.25  # Faint links count for little, and a sure one gives about 0.8.
_RARE = 3000  # The keywords from this one on say as much as one another.
_MOST_WORDS, _MOST_DESCRIBING = 8, 16  # What a thing is gets said at once.

Fit = Sequence[float]  # To each word of a clue.


class Concept(NamedTuple):
    words: str  # folded
    description: str | None


class Clue:
    def __init__(self, concept: Concept, associations: Associations) -> None:
        self._associations = associations
        by_word = _cues(concept, associations)
        self.cues = list(by_word.values())
        # Keywords are numbered from the commonest, so by Zipf's law the logarithm is how much one says.
        shares = [
            log(1 + min(cues[0].keyword, _RARE)) * (_FRAMING if word in FRAMING_WORDS else 1)
            for word, cues in by_word.items()
        ]
        total = sum(share**_NORM for share in shares) ** (1 / _NORM)
        self.shares = [share / total for share in shares]
        self.names = {letters for cues in self.cues for cue in cues for letters in cue.names}
        self._no_fit = [0.0] * len(shares)
        self._fits: dict[str, Fit | None] = {}

    def closeness(self, concept: Concept) -> float:
        """From 0 (unrelated, or unknown) to 1."""
        words = concept.words.split()
        letters = "".join(words)
        is_defined = self._associations.keyword(letters)
        evidence = [whole] if (is_defined or letters in self.names) and (whole := self.fit(letters)) else []
        if len(words) > 1 and any(parts := list(map(self.fit, words))):
            trust = _IF_DEFINED if is_defined else _IF_DESCRIBED if concept.description else 1
            evidence.append(self._of_phrase(parts, trust))
        if concept.description:
            for share, described in zip((1, _ASIDE), _head_and_rest(concept.description), strict=True):
                evidence += [self.describing(word, share) for word in filter(self.fit, described)]
        return self.overall(map(combined, zip(*evidence, strict=True))) if evidence else 0

    def overall(self, fit: Iterable[float]) -> float:
        return tanh(
            _GAIN * sum([share * each**_SHARPNESS for share, each in zip(self.shares, fit, strict=True)])
        )

    def fit(self, letters: str) -> Fit | None:
        """Of a spelling by itself. None if it answers no word."""
        if letters not in self._fits:
            if keyword := self._associations.keyword(letters):
                share = self._associations.share(letters)
                fit = [share * max([cue.strength(keyword) for cue in cues]) for cues in self.cues]
            else:
                fit = [max([cue.names.get(letters, 0) for cue in cues]) for cues in self.cues]
            self._fits[letters] = fit if any(fit) else None
        return self._fits[letters]

    def describing(self, word: str, share: float = 1) -> Fit:
        keyword = self._associations.keyword(word)
        return [
            share * (SAID if any(cue.keyword == keyword for cue in cues) else IMPLIED * each**2)
            for cues, each in zip(self.cues, self.fit(word) or self._no_fit, strict=True)
        ]

    def _of_phrase(self, parts: list[Fit | None], trust: float) -> Fit:
        scale = trust * _EACH_FURTHER_WORD ** (len(parts) - 2)
        by_clue_word = zip(*[part or self._no_fit for part in parts], strict=True)
        return [scale * (1 - (1 - HEAD * last) * (1 - MODIFIER * max(rest))) for *rest, last in by_clue_word]


def _cues(clue: Concept, associations: Associations) -> dict[str, list[Cue]]:
    """For each word that says something: its own cue, and those of the phrases that it is part of."""

    def known(texts: Iterable[str]) -> list[str]:
        return [text for text in dict.fromkeys(texts) if associations.keyword(text.replace(" ", ""))]

    whole = known([clue.words])
    if clue.description:  # The clue is an entry, and Tom Hanks has nothing to do with hanks.
        words = whole or known(fold_words(clue.description).split())
    else:
        words = known(clue.words.split()) or whole
    phrases = {word: [word, *whole] for word in words[:_MOST_WORDS]}
    for one, other in pairwise(phrases):
        for phrase in known([f"{one} {other}", f"{other} {one}", f"{one} of {other}"]):
            phrases[one].append(phrase)
            phrases[other].append(phrase)
    # Typed clues are few, but a query may use thousands of entries as clues.
    thorough = not clue.description
    return {word: [associations.cue(each, thorough) for each in known(its)] for word, its in phrases.items()}


@lru_cache(2**14)
def _head_and_rest(description: str) -> tuple[list[str], list[str]]:
    words = fold_words(description).split()[:_MOST_DESCRIBING]
    end = next((at for at, word in enumerate(words) if word in PREPOSITIONS), len(words))
    return words[:end], words[end:]
