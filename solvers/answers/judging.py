"""Judges what answers mean: all of them quickly, in batches, and then the best of them with care."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain

from db.deadline import Deadline
from solvers.answers.found import Found
from solvers.answers.likeness import Judge, Pair, likeness
from solvers.answers.scoring import rough_score

_MOST_REMEMBERED = 50_000  # Pairs.
_QUICK, _WITH_A_NEW_CLUE, _CAREFUL, _COHERENCE = 50, 250, 1000, 150  # The work of one pair or phrase.


class Judging:
    def __init__(self, judge: Callable[[], Judge], deadline: Deadline) -> None:
        self._judge = judge
        self._deadline = deadline
        self._known: dict[Pair, float] = {}

    def judge(self, batch: Sequence[Found], phrases: Sequence[str]) -> None:
        """With each answer's composed phrase, if they have one."""
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        if new := [pair for pair in _pairs(batch) if pair not in self._known]:
            self._known.update(zip(new, self._judge().closenesses(new), strict=True))
            self._deadline.work += _QUICK * len(new) + _WITH_A_NEW_CLUE * len({clue for _, clue in new})
        coherences = self._judge().coherences(phrases) if phrases else [1.0] * len(batch)
        self._deadline.work += _COHERENCE * len(phrases)
        for found, coherence in zip(batch, coherences, strict=True):
            found.traits = found.traits._replace(incoherence=1 - coherence, likeness=_fit(found, self._known))
            found.negated_score = -rough_score(found.traits)

    def reconsider(self, best: Sequence[Found]) -> None:
        if pairs := _pairs(best):
            is_lone = len(best[0].alternative.parts) == 1
            closenesses = dict(zip(pairs, self._judge().careful(pairs, is_lone), strict=True))
            self._deadline.work += _CAREFUL * len(pairs)
            for found in best:
                fit = _fit(found, closenesses)
                found.traits = found.traits._replace(considered=fit, defining=fit * is_lone)


def _pairs(answers: Iterable[Found]) -> list[Pair]:
    return list(dict.fromkeys(chain.from_iterable(pairs for found in answers for pairs in found.clues)))


def _fit(found: Found, closenesses: dict[Pair, float]) -> float:
    best = [max(map(closenesses.__getitem__, pairs), default=0.0) for pairs in found.clues]
    return found.credit * likeness(best) if best else 0
