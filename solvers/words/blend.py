"""One closeness from the lexicon's and the sentence model's."""

from typing import TYPE_CHECKING

from solvers.words.clues import Clue, Concept

if TYPE_CHECKING:
    from solvers.words.embedding import Surroundings

# The figures were fitted on the tuning half of tests.benchmarks.like, and scaled so that a sure link is 0.8.
_LEXICON, _COSINE = 0.78, 0.5
# For the parts of wordplay, the model's own reading counts for more. From the study puzzles' tuning half.
_CAREFUL_LEXICON, _BARE, _DESCRIBED = 0.45, 0.45, 0.35
# A clue of several words may be a definition. Then its word stands out, and must overcome better-known ones
# that answer a part of it. So this share goes only to the entries that are nearly the nearest of all.
_STANDING_OUT, _STEEPNESS = 0.35, 5
_DEFINING = 0.6  # The least cosine that a definition has with its word.


class Blend:
    def __init__(self, clue: Clue, around: "Surroundings | None", has_model: bool) -> None:
        self.clue = clue
        self.around = around  # Only a typed clue has them.
        self._has_model = has_model
        self._best = max(around.best, _DEFINING) if around and clue.may_define else None

    def quick(self, concept: Concept, cosine: float) -> float:
        return self.of(self.clue.closeness(concept), self.clue.novelty(concept.words) * cosine)

    def careful(self, concept: Concept, bare: float, described: float, is_defined: bool) -> float:
        """From the cosines of the entry's words alone, and of them with its description."""
        bare, described = (max(0, each) * self.clue.novelty(concept.words) for each in (bare, described))
        by_lexicon = self.clue.closeness(concept)
        if is_defined:
            return self._as_defined(_LEXICON * by_lexicon + _COSINE * (bare + described) / 2, described)
        return min(1, _CAREFUL_LEXICON * by_lexicon + _BARE * bare + _DESCRIBED * described)

    def of(self, by_lexicon: float, cosine: float) -> float:
        if not self._has_model:
            return by_lexicon
        return self._as_defined(_LEXICON * by_lexicon + _COSINE * max(0, cosine), cosine)

    def _as_defined(self, closeness: float, cosine: float) -> float:
        if self._best:
            closeness += _STANDING_OUT * (min(1, max(0, cosine) / self._best) ** _STEEPNESS - closeness)
        return min(1, closeness)
