"""Scores what the search finds, and tells it what is no longer worth finding."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import cache
from math import inf, prod
from typing import Any, NamedTuple

from msgspec.structs import replace

from db.deadline import OutOfTimeError
from solvers.answers.dullness import Dullness
from solvers.answers.found import Found
from solvers.answers.judging import Judging
from solvers.answers.likeness import Judge, credit_for, pairs_of
from solvers.answers.scoring import traits_of
from solvers.answers.shortlist import RANKED_AGAIN, Shortlist
from solvers.answers.working import Spelling, working
from solvers.language.query import Alternative
from solvers.plan.passes import Pass, composed_member, distance
from solvers.problem.sources import Catalog
from solvers.problem.terms import ID, WEIGHT, WORDS, Env
from solvers.search.operators import Budget

ANSWERS_IN_A_BATCH = 200
WORK_OF_AN_ANSWER = 25  # That is heavy enough to be scored.
SECONDS_TO_PRESENT = 5e-5  # One part. The search stops early enough to present all that it keeps.

Values = Callable[[Env], list[tuple[Any, ...]]]


class _Unjudged(NamedTuple):
    found: Found
    is_dull: Callable[[Env], bool]
    phrase: str | None  # If it has a composed one.


class Ranking:
    def __init__(
        self, limit: int, grouped: bool, budget: Budget, judge: Callable[[], Judge], catalog: Catalog
    ) -> None:
        self.shortlist = Shortlist(limit, catalog)
        self.rows_held = 0.0  # What the answers will take, once they are presented.
        self._grouped = grouped
        self._budget = budget
        self._judging = Judging(judge, budget.deadline)
        self._catalog = catalog
        self._dullness = Dullness(catalog)
        self._counted = self._serial = 0
        self._unjudged = deque[_Unjudged]()
        self._shares: dict[object, float] = {}  # Of each group's rough score, that its fine one is.
        self._others_share = 1.0

    def weight_to_beat(self, alternative: Alternative, tiers: Pass, for_likeness: float) -> float:
        """For the parts of an answer together, if `like` may add this much to its score."""
        worst, count = self.shortlist.worst, len(alternative.parts)
        if not count:
            return -inf
        if alternative.order:
            return inf if worst and distance(tiers) > worst.order[0] else -inf
        rough = -worst.negated_score - for_likeness if worst else -inf
        return round(count * max(rough, -inf if alternative.likenesses else self.shortlist.least_shown), 6)

    def collector(
        self,
        alternative: Alternative,
        tiers: Pass,
        for_likeness: float,
        likenesses: Sequence[Values],
        order: Sequence[Values],
        review: Callable[[], None],
    ) -> Callable[[Env], None]:
        """The last operator of a pass. It calls `review` now and then, as the answers may be enough."""
        parts, budget, shortlist = alternative.parts, self._budget, self.shortlist
        count = len(parts) or 1
        directions = [measure.descending for measure in alternative.order]
        widened = frozenset(member for member, tier in tiers.items() if tier.distance)
        widened_at = list(map(parts.index, widened))
        bonuses = [
            (parts.index(each), each, tier.bonuses.by_id) for each, tier in tiers.items() if tier.bonuses
        ]
        is_own = cache(lambda member, words: self._catalog.holds_spelling(member.sources, words))
        is_dull = self._dullness.test(alternative, widened)
        write = working(alternative, Spelling(alternative)).evaluator()
        how_far, composed = distance(tiers), composed_member(tiers)
        traits = traits_of(alternative, widened, is_composed=bool(composed))

        def collect(env: Env) -> None:
            self._serial += 1
            weights, worst, size = [env[part][WEIGHT] for part in parts], shortlist.worst, shortlist.size
            if (weight := sum(weights)) <= budget.weight_to_beat:
                return
            for index, member, by_id in bonuses:
                weights[index] -= by_id[env[member][ID]]
            credit = prod([credit_for(weights[index]) for index in widened_at])
            bare = sum(weights) / count
            at_best = bare + credit * (for_likeness + weight / count - bare)
            if worst and not order and at_best <= -worst.negated_score:
                return
            budget.deadline.work += WORK_OF_AN_ANSWER
            # The set itself gives the answer with this spelling.
            if widened and any(is_own(member, env[member][WORDS]) for member in widened):
                return
            keys: tuple[Any, ...] = ()
            if order:  # Or else the longest bird would be any long phrase.
                keys = (
                    how_far,
                    *(_sort_key(each(env), down) for each, down in zip(order, directions, strict=True)),
                )
            group = write(env) if self._grouped else self._serial
            found = Found(
                keys, -bare, self._serial, alternative, widened, env, group, traits(env, weights), (), credit
            )
            if likenesses or composed:
                found.clues = list(map(pairs_of, alternative.likenesses, [each(env) for each in likenesses]))
                self._unjudged.append(_Unjudged(found, is_dull, env[composed][WORDS] if composed else None))
                if len(self._unjudged) > min(ANSWERS_IN_A_BATCH, size):
                    self.judge_meanings()
                    self._stop_if_full(found, write(env))
                    review()
            else:
                shortlist.offer(found, is_dull)
                if not self._serial % 500:
                    self._stop_if_full(found, write(env))
            if shortlist.size != size or shortlist.worst is not worst:
                budget.weight_to_beat = self.weight_to_beat(alternative, tiers, for_likeness)

        budget.weight_to_beat = self.weight_to_beat(alternative, tiers, for_likeness)
        return collect

    def rank_again(self) -> None:
        """Once the search is over. The other groups follow, so a longer list begins with a shorter one."""
        self.judge_meanings()
        leaders = [group[0] for group in self.shortlist.groups()[: RANKED_AGAIN + 1]]
        best = [found for found in leaders[:RANKED_AGAIN] if found.score and not found.order]
        self._judging.reconsider(best)
        self._shares = {found.group: found.fine_score / -found.negated_score for found in best}
        if best and (others := leaders[len(best) :]) and others[0].score:
            self._others_share = min(1, min(found.fine_score for found in best) / -others[0].negated_score)

    def best(self) -> list[list[Found]]:
        """With the scores that are shown. A group gains or loses as its best answer does."""
        self.judge_meanings()
        groups = [
            [replace(found, negated_score=round(found.negated_score * share, 6)) for found in group]
            for group in self.shortlist.groups()
            for share in [self._shares.get(group[0].group, self._others_share)]
        ]
        return sorted(groups, key=lambda group: (group[0].order, group[0].negated_score))

    def judge_meanings(self) -> None:
        """Those that wait are all of one pass."""
        if waiting := self._unjudged:
            self._judging.judge(
                [each.found for each in waiting], [each.phrase for each in waiting if each.phrase]
            )
            while waiting:  # One by one, so that a stop in between loses none.
                self.shortlist.offer(waiting[0].found, waiting[0].is_dull)
                waiting.popleft()

    def _stop_if_full(self, sample: Found, working: str) -> None:
        """Take the answers kept since the last time to be like this one."""
        parts = len(sample.alternative.parts)
        # In rows' worth of memory, once presented: a part with its sources takes about 1 KB.
        each = 2.5 + 2.5 * parts + len(sample.clues) + len(sample.env) / 8 + len(working) / 10
        size = self.shortlist.size
        more, self._counted = (size - self._counted) * each, size
        self.rows_held += more
        self._budget.hold(more)
        if self._budget.deadline.remaining() < min(size, self.shortlist.shown) * SECONDS_TO_PRESENT * max(
            2, parts
        ):
            raise OutOfTimeError


def _sort_key(values: list[tuple[Any, ...]], descending: bool) -> tuple[Any, ...]:
    """An answer that has no value comes last. One that has several takes its best."""
    return min(((0, _reversed(value) if descending else value) for (value,) in values), default=(1,))


def _reversed(value: int | str) -> int | tuple[int, ...]:
    return -value if isinstance(value, int) else (*(-ord(letter) for letter in value), 0)
