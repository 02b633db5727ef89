"""One closeness from the lexicon's and the sentence model's."""

from typing import TYPE_CHECKING

from solvers.words.clues import Clue, Concept

if TYPE_CHECKING:
    from solvers.words.embedding import Surroundings

# The figures were fitted on the tuning half of tests.benchmarks.like, and scaled so that a sure link is 0.8.
_LEXICON, _COSINE = 0.78, 0.5
# A clue of several words may be a definition. Then its word stands out, and must overcome better-known ones
# that answer a part of it. So this share goes only to the entries that are nearly the nearest of all.
_STANDING_OUT, _STEEPNESS = 0.3, 5
_DEFINING = 0.6  # The least cosine that a definition has with its word.


class Blend:
    def __init__(self, clue: Clue, around: "Surroundings | None", has_model: bool) -> None:
        self.clue = clue
        self.around = around  # Only a typed clue has them.
        self._has_model = has_model
        self._best = max(around.best, _DEFINING) if around and clue.may_define else None

    def closeness(self, concept: Concept, cosine: float, as_described: float) -> float:
        """The last is the cosine of the entry with its description, as the stored vectors are."""
        novelty = self.clue.novelty(concept.words)
        return self.of(self.clue.closeness(concept), novelty * cosine, novelty * as_described)

    def of(self, by_lexicon: float, cosine: float, as_described: float) -> float:
        if not self._has_model:
            return by_lexicon
        closeness = _LEXICON * by_lexicon + _COSINE * max(0, cosine)
        if self._best:
            nearness = min(1, max(0, as_described) / self._best)
            closeness += _STANDING_OUT * (nearness**_STEEPNESS - closeness)
        return min(1, closeness)
