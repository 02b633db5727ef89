"""Scores what the search finds, and tells it what is no longer worth finding."""

from collections.abc import Callable, Sequence
from functools import cache
from math import inf, prod
from typing import Any, NamedTuple

from db.deadline import OutOfTimeError
from db.weights import HEAVIEST
from solvers.answers.dullness import Dullness
from solvers.answers.found import Found
from solvers.answers.likeness import Judge, credit_for, is_typed, likeness
from solvers.answers.shortlist import Shortlist
from solvers.answers.working import Spelling, working
from solvers.language.query import Alternative
from solvers.plan.passes import Pass, distance
from solvers.problem.sources import Catalog
from solvers.problem.terms import ID, WEIGHT, WORDS, Env
from solvers.search.operators import Budget
from solvers.words.meaning import Concept

PAIRS_IN_A_BATCH = 200  # The sentence model reads about this many in a second.
SECONDS_TO_PRESENT = 5e-5  # One part. The search stops early enough to present all that it keeps.

Values = Callable[[Env], list[tuple[Any, ...]]]


class _Unjudged(NamedTuple):
    found: Found
    is_dull: Callable[[Env], bool]
    credit: float
    clauses: list[list[tuple[Any, ...]]]  # For each `like`, the texts and descriptions that it may compare.


class Ranking:
    def __init__(
        self, limit: int, grouped: bool, budget: Budget, judge: Callable[[], Judge], catalog: Catalog
    ) -> None:
        self.shortlist = Shortlist(limit, catalog)
        self.rows_held = 0.0  # What the answers will take, once they are presented.
        self._grouped = grouped
        self._budget = budget
        self._judge = judge
        self._catalog = catalog
        self._dullness = Dullness(catalog)
        self._counted = self._serial = 0
        self._unjudged: list[_Unjudged] = []

    def weight_to_beat(self, alternative: Alternative, tiers: Pass, for_likeness: float) -> float:
        """For the parts of an answer together, if `like` may add this much to its score."""
        worst = self.shortlist.worst
        if not worst or not alternative.parts:
            return -inf
        if alternative.order:
            return inf if distance(tiers) > worst.order[0] else -inf
        return round((-worst.negated_score - for_likeness) * len(alternative.parts), 6)

    def collector(
        self,
        alternative: Alternative,
        tiers: Pass,
        for_likeness: float,
        likenesses: Sequence[Values],
        order: Sequence[Values],
    ) -> Callable[[Env], None]:
        """The last operator of a pass."""
        parts, budget = alternative.parts, self._budget
        directions = [measure.descending for measure in alternative.order]
        widened = frozenset(member for member, tier in tiers.items() if tier.distance)
        bonuses = [(member, tier.bonuses.by_id) for member, tier in tiers.items() if tier.bonuses]
        is_own = cache(lambda member, words: self._catalog.holds_spelling(member.sources, words))
        is_dull = self._dullness.test(alternative, widened)
        write = working(alternative, Spelling(alternative)).evaluator()
        how_far = distance(tiers)

        def collect(env: Env) -> None:
            self._serial += 1
            weight, worst = sum([env[part][WEIGHT] for part in parts]), self.shortlist.worst
            if weight <= budget.weight_to_beat:
                return
            # The set itself gives the answer with this spelling.
            if widened and any(is_own(member, env[member][WORDS]) for member in widened):
                return
            score = weight / (len(parts) or 1)
            if likenesses:
                bonus = {member: by_id[env[member][ID]] for member, by_id in bonuses}
                score = (weight - sum(bonus.values())) / (len(parts) or 1)
                credit = prod([credit_for(env[member][WEIGHT] - bonus.get(member, 0)) for member in widened])
                at_best = score + credit * (for_likeness + sum(bonus.values()) / (len(parts) or 1))
                if worst and not order and at_best <= -worst.negated_score:
                    return
            keys: tuple[Any, ...] = ()
            if order:  # Or else the longest bird would be any long phrase.
                keys = (
                    how_far,
                    *(_sort_key(each(env), down) for each, down in zip(order, directions, strict=True)),
                )
            group = write(env) if self._grouped else self._serial
            found = Found(keys, -score, self._serial, alternative, widened, env, group)
            if not likenesses:
                self.shortlist.offer(found, is_dull)
                if not self._serial % 500:
                    self._stop_if_full(found, write(env))
            else:
                self._unjudged.append(_Unjudged(found, is_dull, credit, [each(env) for each in likenesses]))
                if len(self._unjudged) >= PAIRS_IN_A_BATCH:
                    self.judge_meanings()
                    self._stop_if_full(found, write(env))
            if self.shortlist.worst is not worst:
                budget.weight_to_beat = self.weight_to_beat(alternative, tiers, for_likeness)

        budget.weight_to_beat = self.weight_to_beat(alternative, tiers, for_likeness)
        return collect

    def best(self) -> list[list[Found]]:
        self.judge_meanings()
        return self.shortlist.groups()

    def judge_meanings(self) -> None:
        waiting = self._unjudged
        if not waiting:
            return
        pairs = [
            (Concept(words, description), Concept(clue, None if is_typed(measure) else its_description or ""))
            for each in waiting
            for measure, values in zip(each.found.alternative.likenesses, each.clauses, strict=True)
            for words, description, clue, its_description in values
        ]
        closenesses = iter(self._judge().closenesses(pairs))
        self._unjudged = []
        for found, is_dull, credit, clauses in waiting:
            best = [max([next(closenesses) for _ in values], default=0.0) for values in clauses]
            found.negated_score -= HEAVIEST * credit * likeness(best)
            self.shortlist.offer(found, is_dull)

    def _stop_if_full(self, sample: Found, working: str) -> None:
        """Take the answers kept since the last time to be like this one."""
        parts = len(sample.alternative.parts)
        # In rows' worth of memory, once presented: a part with its sources takes about 1 KB.
        each = 1.5 + 2.5 * parts + len(sample.env) / 8 + len(working) / 10
        size = self.shortlist.size
        more, self._counted = (size - self._counted) * each, size
        self.rows_held += more
        self._budget.hold(more)
        if self._budget.deadline.remaining() < min(size, self.shortlist.room) * SECONDS_TO_PRESENT * max(
            2, parts
        ):
            raise OutOfTimeError


def _sort_key(values: list[tuple[Any, ...]], descending: bool) -> tuple[Any, ...]:
    """An answer that has no value comes last. One that has several takes its best."""
    return min(((0, _reversed(value) if descending else value) for (value,) in values), default=(1,))


def _reversed(value: int | str) -> int | tuple[int, ...]:
    return -value if isinstance(value, int) else (*(-ord(letter) for letter in value), 0)
