"""Keeps the best answers found so far, and tells the search what is no longer worth finding."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple, Protocol

from db.deadline import OutOfTimeError
from db.weights import HEAVIEST
from solvers.language.query import Alternative
from solvers.problem.identity import may_be_one
from solvers.problem.sources import Catalog
from solvers.problem.terms import ALIAS_OF, ARTICLE, WEIGHT, WORDS, Env, Row
from solvers.search.operators import MOST_ROWS_HELD, Budget, TooLargeError
from solvers.words.meaning import Concept

MOST_ANSWERS = 250_000
PAIRS_IN_A_BATCH = 200  # The sentence model reads about this many in a second.
SECONDS_TO_PRESENT = 6e-5  # One answer. The search stops early enough to present all that it keeps.

Values = Callable[[Env], list[tuple[Any, ...]]]


class Judge(Protocol):
    def closenesses(self, pairs: Sequence[tuple[Concept, Concept]]) -> list[float]: ...


class Found(NamedTuple):
    """Sorts best first. Of equals, the first found wins, so a longer list begins with a shorter one."""

    order: tuple[Any, ...]
    negated_score: float
    serial: int
    alternative: Alternative
    env: Env

    @property
    def score(self) -> float:
        return -self.negated_score / HEAVIEST


class Ranking:
    def __init__(self, limit: int, budget: Budget, judge: Callable[[], Judge], catalog: Catalog) -> None:
        self._room = limit + 1 if limit else MOST_ANSWERS  # One more shows that the list was cut.
        self._budget = budget
        self._judge = cache(judge)
        self._usual_words = cache(catalog.words_of)
        self._kept: dict[tuple[Any, ...], list[Found]] = {}
        self._count = self._serial = 0
        self._worst: Found | None = None
        self._unjudged: list[tuple[Found, list[list[tuple[Any, ...]]]]] = []
        self._alternative: Alternative | None = None

    def collector(
        self, alternative: Alternative, likenesses: Sequence[Values], order: Sequence[Values]
    ) -> Callable[[Env], bool]:
        """The last operator of an alternative's plan."""
        self._alternative = alternative
        self._raise_the_bar()
        parts, directions = alternative.parts, [measure.descending for measure in alternative.order]

        def collect(env: Env) -> bool:
            self._serial += 1
            weight = sum([env[part][WEIGHT] for part in parts])
            if weight <= self._budget.weight_to_beat:
                return True
            keys = tuple(_sort_key(each(env), down) for each, down in zip(order, directions, strict=True))
            found = Found(keys, -weight / (len(parts) or 1), self._serial, alternative, env.copy())
            if likenesses:
                self._unjudged.append((found, [values(env) for values in likenesses]))
                if len(self._unjudged) >= PAIRS_IN_A_BATCH:
                    self._judge_meanings()
            else:
                self._keep(found)
            return True

        return collect

    def best(self) -> list[Found]:
        self._judge_meanings(last=True)
        return self._sorted()

    def _sorted(self) -> list[Found]:
        return sorted(found for namesakes in self._kept.values() for found in namesakes)[: self._room]

    def _judge_meanings(self, last: bool = False) -> None:
        waiting = self._unjudged
        if not waiting:
            return
        pairs = [
            (Concept(words, description), Concept(other_words, other_description))
            for _, clauses in waiting
            for values in clauses
            for words, description, other_words, other_description in values
        ]
        closenesses = iter(self._judge().closenesses(pairs))
        self._unjudged = []
        for found, clauses in waiting:
            best = [max([next(closenesses) for _ in values], default=0.0) for values in clauses]
            bonus = HEAVIEST * sum(best) / len(best)
            self._keep(found._replace(negated_score=found.negated_score - bonus), may_stop=False)
        if not last:
            self._stop_if_full()

    def _keep(self, found: Found, may_stop: bool = True) -> None:
        if self._worst and found > self._worst:
            return
        key, rows = self._identity(found)
        namesakes = self._kept.setdefault(key, [])
        for index, other in enumerate(namesakes):
            if all(map(may_be_one, rows, self._identity(other)[1])):
                namesakes[index] = min(other, found)
                return
        namesakes.append(found)
        self._count += 1
        if self._count >= 2 * self._room:
            self._trim()
        if may_stop and not self._count % 1000:
            self._stop_if_full()

    def _stop_if_full(self) -> None:
        if self._count >= MOST_ANSWERS or self._budget.rows_held + 2 * self._count > MOST_ROWS_HELD:
            raise TooLargeError
        if self._budget.deadline.remaining() < min(self._count, self._room) * SECONDS_TO_PRESENT:
            raise OutOfTimeError

    def _trim(self) -> None:
        best = self._sorted()
        self._kept, self._count, self._worst = {}, len(best), best[-1]
        for found in best:
            self._kept.setdefault(self._identity(found)[0], []).append(found)
        self._raise_the_bar()

    def _raise_the_bar(self) -> None:
        alternative = self._alternative
        if self._worst and alternative and alternative.parts and not alternative.order:
            score = -self._worst.negated_score - HEAVIEST * bool(alternative.likenesses)
            self._budget.weight_to_beat = round(score * len(alternative.parts), 6)
        else:
            self._budget.weight_to_beat = -1

    def _identity(self, found: Found) -> tuple[tuple[Any, ...], list[Row]]:
        """What answers that are shown once have in common: the same names for each set, in any order."""
        alternative, env = found.alternative, found.env
        if not alternative.parts:
            return tuple(env[run] for run in alternative.runs), []
        named = [(part.group, self._name_of(env[part]), env[part]) for part in alternative.parts]
        named.sort(key=lambda each: (each[0], each[1], each[2][ARTICLE] or ""))
        return tuple([item for each in named for item in each[:2]]), [row for _, _, row in named]

    def _name_of(self, row: Row) -> str:
        return self._usual_words(row[ALIAS_OF]) if row[ALIAS_OF] else str(row[WORDS])


def _sort_key(values: list[tuple[Any, ...]], descending: bool) -> tuple[Any, ...]:
    """An answer that has no value comes last. One that has several takes its best."""
    return min(((0, _reversed(value) if descending else value) for (value,) in values), default=(1,))


def _reversed(value: int | str) -> int | tuple[int, ...]:
    return -value if isinstance(value, int) else (*(-ord(letter) for letter in value), 0)
