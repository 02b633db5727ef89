"""How well a text answers a clue.

Each word of the clue is answered by the text as a whole, by its words and by its description. The closeness
comes from the sum over the clue's words, of which the rarer count for more, and from their product, which is
high only if all are answered. A description that says the whole clue and little else adds to it.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import count, pairwise, repeat
from math import log, prod, tanh
from operator import add, mul
from typing import NamedTuple

from db.lexicon.lazy_tables import MOST_REMEMBERED
from db.lexicon.sources.closed_classes import FRAMING_WORDS, PREPOSITIONS
from db.text.letters import fold_words
from solvers.words.associations import Associations, Cue, Spelling, combined

# The figures were set by eye, and adjusted on the tuning half of tests.benchmarks.like.
HEAD, MODIFIER = 0.75, 0.5  # What a phrase has from its last word, and from the best of the others.
_EACH_FURTHER_WORD = 0.7
_IF_DEFINED, _IF_DESCRIBED = 0.9, 0.6  # A hot dog is no dog, and Peter Pan no pan.
_SAID, _IMPLIED = 0.85, 0.7  # A description that has the clue's word, or only an answer to it.
_ASIDE = 0.7  # Its words from the first preposition on.
_ITS_OWN_ANSWER, _REPEATED = 0.3, 0.6  # A word of the clue itself, and a phrase that holds one.
_FRAMING = 0.3  # What a word such as "seen" says, against any other.
_NORM = 1.2  # Above 1, a long clue need not be answered in every word.
_SHARPNESS, _GAIN = 1.3, 1.25  # Faint links count for little, and a sure one gives about 0.8.
_BY_PRODUCT, _UNANSWERED = 0.55, 0.1  # The product's share, and what it allows for any word.
_UNDEFINED, _DEFINED = 0.92, 0.4  # What is left without such a description, and the most that one adds.
_RARE = 3000  # The keywords from this one on say as much as one another.
_FEW = 100  # After judging this many words, it pays to gather a clue's answers in a set.
_MOST_WORDS, _MOST_DESCRIBING = 8, 16  # What a thing is gets said at once.

Fit = tuple[float, ...]  # To each word of a clue.


class Concept(NamedTuple):
    words: str  # folded
    description: str | None  # For a clue, None if the user typed it.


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
        self._fractions = [share / sum(shares) for share in shares]
        self.may_define = concept.description is None and len(shares) > 1
        self.names = {letters for cues in self.cues for cue in cues for letters in cue.names}
        self._keywords = [{cue.keyword for cue in cues} for cues in self.cues]
        self._own = set[int]().union(*self._keywords)
        self._no_fit = (0.0,) * len(shares)
        self._fit = lru_cache(MOST_REMEMBERED)(self._fit_of_letters)
        self._words_met = count()

    def closeness(self, concept: Concept) -> float:
        """From 0 (unrelated, or unknown) to 1."""
        words, description = concept
        described = fold_words(description).split()[:_MOST_DESCRIBING] if description else []
        said = list(self._of_description(described))
        closeness = self._answering(words, said, bool(description))
        if not self.may_define:
            return closeness
        defining = said and self.novelty(words) * self._defining(described, said)
        return min(1, _UNDEFINED * closeness + _DEFINED * (defining or 0))

    def novelty(self, words: str) -> float:
        """Less than 1 for a word of the clue itself, and for a phrase that holds one."""
        if self._associations.keyword(words.replace(" ", "")) in self._own:
            return _ITS_OWN_ANSWER
        is_new = " " not in words or self._own.isdisjoint(map(self._associations.keyword, words.split()))
        return 1 if is_new else _REPEATED

    def at_best_by_one_word(self, fit: float) -> float:
        best = max(self.shares, default=0)
        return self.overall([fit * (at == self.shares.index(best)) for at in range(len(self.shares))])

    def overall(self, fit: Iterable[float]) -> float:
        fit = tuple(fit)
        by_sum = tanh(_GAIN * sum(map(mul, self.shares, map(pow, fit, repeat(_SHARPNESS)))))
        by_product: float = prod(map(pow, map(add, fit, repeat(_UNANSWERED)), self._fractions)) - _UNANSWERED
        return by_sum and by_sum + _BY_PRODUCT * (by_product - by_sum)

    def _fit_of_word(self, spelling: Spelling) -> Fit | None:
        """None if it answers no word of the clue."""
        _, keyword, share = spelling
        fit = tuple([max([cue.strength(keyword) for cue in cues]) * share / 100 for cues in self.cues])
        return fit if any(fit) else None

    def fit_of_name(self, letters: str) -> Fit:
        return tuple([max([cue.names.get(letters, 0) for cue in cues]) for cues in self.cues])

    def describing(self, keyword: int, fit: Fit, share: float = 1) -> Fit:
        """What a word of a description gives to the thing described."""
        return tuple(
            share * (_SAID if keyword in own else _IMPLIED * each**2)
            for own, each in zip(self._keywords, fit, strict=True)
        )

    def _defining(self, described: list[str], said: list[Fit]) -> float:
        """How much of the clue a description says, and how little else."""
        of_clue = sum(map(mul, self._fractions, map(max, self._no_fit, *said))) / _SAID
        of_description = (
            sum(map(max, said)) / _SAID / (sum(map(bool, map(self._associations.keyword, described))) or 1)
        )
        return float(of_clue * min(1, of_description) ** 0.5)

    def _answering(self, words: str, said: list[Fit], is_described: bool) -> float:
        letters = words.replace(" ", "")
        # The words of phrases recur, so their fits are kept. Whole phrases do not.
        whole = self._fit(words) if letters == words else self._fit_of_letters(letters)
        evidence = [whole, *said] if whole else said
        if whole and self._associations.keyword(letters) in self._own:
            return _ITS_OWN_ANSWER * self.overall(whole)
        if letters == words or not any(parts := list(map(self._fit, words.split()))):
            return self.overall(map(combined, zip(*evidence, strict=True))) if evidence else 0
        trust = _IF_DEFINED if self._associations.keyword(letters) else _IF_DESCRIBED if is_described else 1
        fit = map(combined, zip(*evidence, self._of_phrase(parts, trust), strict=True))
        keywords = list(map(self._associations.keyword, words.split()))
        return self.overall(
            map(mul, fit, [1 if own.isdisjoint(keywords) else _REPEATED for own in self._keywords])
        )

    def _fit_of_letters(self, letters: str) -> Fit | None:
        if keyword := self._associations.keyword(letters):
            if next(self._words_met) > _FEW and keyword not in self._answers:
                return None
            return self._fit_of_word(self._associations.spelling(letters))
        return self.fit_of_name(letters) if letters in self.names else None

    @cached_property
    def _answers(self) -> set[int]:
        each_cue = (each.keywords for cues in self.cues for cue in cues for each in cue.answers)
        return self._own.union(*each_cue)

    def _of_description(self, words: list[str]) -> Iterator[Fit]:
        if any(fits := list(map(self._fit, words))):
            share = 1.0
            for word, fit in zip(words, fits, strict=True):
                if fit:
                    yield self.describing(self._associations.keyword(word), fit, share)
                elif word in PREPOSITIONS:
                    share = _ASIDE

    def _of_phrase(self, parts: list[Fit | None], trust: float) -> Fit:
        scale = trust * _EACH_FURTHER_WORD ** (len(parts) - 2)
        by_clue_word = zip(*[part or self._no_fit for part in parts], strict=True)
        return tuple(
            scale * (1 - (1 - HEAD * last) * (1 - MODIFIER * max(rest))) for *rest, last in by_clue_word
        )


def _cues(clue: Concept, associations: Associations) -> dict[str, list[Cue]]:
    """For each word that says something: its own cue, and those of the phrases that it is part of."""
    keyword = associations.keyword
    letters = clue.words.replace(" ", "")
    if not clue.description:
        words = list(filter(keyword, clue.words.split()))
    else:  # The clue is an entry, and Tom Hanks has nothing to do with hanks.
        words = [] if keyword(letters) else list(filter(keyword, fold_words(clue.description).split()))
    phrases = {word: [word, letters] for word in words[:_MOST_WORDS] or filter(keyword, [letters])}
    for one, other in pairwise(phrases):
        for word in one, other:
            phrases[word] += one + other, other + one, f"{one}of{other}"
    # Typed clues are few, but a query may use thousands of entries as clues.
    thorough = clue.description is None
    return {
        word: [associations.cue(each, thorough) for each in dict.fromkeys(map(keyword, its)) if each]
        for word, its in phrases.items()
    }
