"""Keeps the best answers found so far, and tells the search what is no longer worth finding."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain
from math import inf, prod
from typing import Any, NamedTuple

from msgspec import Struct

from db.deadline import OutOfTimeError
from db.weights import HEAVIEST
from solvers.answers.dullness import SHARE_LEFT, Dullness
from solvers.answers.likeness import Judge, credit_for, is_typed, likeness
from solvers.answers.working import Spelling, working
from solvers.language.query import Alternative
from solvers.plan.passes import Pass, distance
from solvers.problem.constraints import Member
from solvers.problem.identity import may_be_one
from solvers.problem.sources import Catalog
from solvers.problem.terms import ALIAS_OF, ARTICLE, ID, WEIGHT, WORDS, Env, Row
from solvers.search.operators import Budget
from solvers.search.pushdown import NAME_PARTS
from solvers.words.meaning import Concept

PAIRS_IN_A_BATCH = 200  # The sentence model reads about this many in a second.
SECONDS_TO_PRESENT = 3e-5  # One part. The search stops early enough to present all that it keeps.

Values = Callable[[Env], list[tuple[Any, ...]]]


class Found(Struct, order=True):
    """Sorts best first. Of equals, the first found wins, so a longer list begins with a shorter one."""

    order: tuple[Any, ...]
    negated_score: float
    serial: int
    alternative: Alternative
    widened: frozenset[Member]
    env: Env
    group: object  # The working, if answers are grouped, and otherwise the serial.

    @property
    def score(self) -> float:
        return -self.negated_score / HEAVIEST


class _Unjudged(NamedTuple):
    found: Found
    is_dull: Callable[[Env], bool]
    credit: float
    clauses: list[list[tuple[Any, ...]]]  # For each `like`, the texts and descriptions that it may compare.


class Ranking:
    def __init__(
        self, limit: int, grouped: bool, budget: Budget, judge: Callable[[], Judge], catalog: Catalog
    ) -> None:
        self._room = limit + 1 if limit else inf  # In groups. One more shows that the list was cut.
        self._grouped = grouped
        self._budget = budget
        self._judge = judge
        self._catalog = catalog
        self._usual_words = cache(catalog.words_of)
        self._dullness = Dullness(catalog)
        self._kept: dict[int, list[Found]] = {}
        self._count = self._counted = self._serial = 0
        self._trim_at = self._room
        self._worst: Found | None = None
        self._unjudged: list[_Unjudged] = []
        self._raise_the_bar: Callable[[], None] = lambda: None
        self._best = inf  # Negated, as in Found.
        self.rows_held = 0.0  # What the answers will take, once they are presented.

    @property
    def best_score(self) -> float | None:
        return None if self._best == inf else -self._best / HEAVIEST

    def weight_to_beat(self, alternative: Alternative, tiers: Pass, for_likeness: float) -> float:
        """For the parts of an answer together, if `like` may add this much to its score."""
        worst = self._worst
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

        def raise_the_bar() -> None:
            budget.weight_to_beat = self.weight_to_beat(alternative, tiers, for_likeness)

        def collect(env: Env) -> None:
            self._serial += 1
            weight = 0
            for part in parts:
                weight += env[part][WEIGHT]
            if weight <= budget.weight_to_beat:
                return
            # A namesake adds nothing to the answer that the set itself gives.
            if widened and any(is_own(member, env[member][WORDS]) for member in widened):
                return
            score = weight / (len(parts) or 1)
            if likenesses:
                bonus = {member: by_id[env[member][ID]] for member, by_id in bonuses}
                score = (weight - sum(bonus.values())) / (len(parts) or 1)
                credit = prod([credit_for(env[member][WEIGHT] - bonus.get(member, 0)) for member in widened])
                at_best = score + credit * (for_likeness + sum(bonus.values()) / (len(parts) or 1))
                if self._worst and not order and at_best <= -self._worst.negated_score:
                    return
            keys: tuple[Any, ...] = ()
            if order:  # Or else the longest bird would be any long phrase.
                keys = (
                    how_far,
                    *(_sort_key(each(env), down) for each, down in zip(order, directions, strict=True)),
                )
            group = write(env) if self._grouped else self._serial
            found = Found(keys, -score, self._serial, alternative, widened, env, group)
            if likenesses:
                self._unjudged.append(
                    _Unjudged(found, is_dull, credit, [values(env) for values in likenesses])
                )
                if len(self._unjudged) >= PAIRS_IN_A_BATCH:
                    self.judge_meanings()
                    self._stop_if_full(found, write(env))
            else:
                self._keep(found, is_dull)
                if not self._serial % 500:
                    self._stop_if_full(found, write(env))

        self._raise_the_bar = raise_the_bar
        raise_the_bar()
        return collect

    def best(self) -> list[list[Found]]:
        """The groups, and each one's answers, best first."""
        self.judge_meanings()
        return self._groups()

    def lift_the_limit(self) -> None:
        self._room = self._trim_at = inf
        self._worst = None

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
            self._keep(found, is_dull)

    def _groups(self) -> list[list[Found]]:
        ranked = sorted(chain.from_iterable(self._kept.values()))
        if not self._grouped and len(ranked) <= self._room:
            return [[found] for found in ranked]
        groups: dict[object, list[Found]] = {}
        for found in ranked:
            if found.group in groups:
                groups[found.group].append(found)
            elif len(groups) < self._room:
                groups[found.group] = [found]
        return list(groups.values())

    def _keep(self, found: Found, is_dull: Callable[[Env], bool]) -> None:
        if self._worst and found > self._worst:
            return
        key = self._fingerprint(found)
        namesakes = self._kept.get(key, [])
        same = (
            next((at for at, each in enumerate(namesakes) if self._are_one(each, found)), None)
            if namesakes
            else None
        )
        if same is not None and not _is_better_form(found, namesakes[same]):
            return  # Before the test for dullness, which costs more.
        if is_dull(found.env):
            found.negated_score *= SHARE_LEFT
        if found.negated_score < self._best:
            self._best = found.negated_score
        if same is not None:
            if _is_better_form(found, earlier := namesakes[same]):
                if _are_tied(found, earlier):
                    found.serial = earlier.serial
                namesakes[same] = found
            return
        if self._worst and found > self._worst:
            return
        self._kept[key] = namesakes
        namesakes.append(found)
        self._count += 1
        if self._count >= self._trim_at:
            self._trim()

    def _stop_if_full(self, sample: Found, working: str) -> None:
        """Take the answers kept since the last time to be like this one."""
        parts = len(sample.alternative.parts)
        # In rows' worth of memory, once presented: a part with its sources takes about 1 KB.
        each = 1.5 + 2.5 * parts + len(sample.env) / 8 + len(working) / 10
        more, self._counted = (self._count - self._counted) * each, self._count
        self.rows_held += more
        self._budget.hold(more)
        if self._budget.deadline.remaining() < min(self._count, self._room) * SECONDS_TO_PRESENT * max(
            2, parts
        ):
            raise OutOfTimeError

    def _trim(self) -> None:
        groups = self._groups()
        if len(groups) == self._room:
            kept = [found for group in groups for found in group]
            self._kept, self._count, self._worst = {}, len(kept), groups[-1][0]
            for found in kept:
                self._kept.setdefault(self._fingerprint(found), []).append(found)
            self._raise_the_bar()
        self._trim_at = self._count * 1.25 + 1

    def _fingerprint(self, found: Found) -> int:
        """A hash of the identity that needs no sorting."""
        parts, env, total = found.alternative.parts, found.env, 0
        for part in parts:
            row = env[part]
            total += hash(part.group) ^ hash(self._name_of(row) if row[ALIAS_OF] else row[WORDS])
        return total if parts else hash(self._identity(found))

    def _identity(self, found: Found) -> tuple[Any, ...]:
        """What answers that are shown once have in common: the same names for each set, in any order."""
        alternative, env = found.alternative, found.env
        if not alternative.parts:
            return tuple(env[run] for run in alternative.runs)
        return tuple(sorted([(part.group, self._name_of(env[part])) for part in alternative.parts]))

    def _are_one(self, one: Found, other: Found) -> bool:
        """Only articles tell namesakes apart."""
        if self._identity(one) != self._identity(other):
            return False
        if not any(one.env[part][ARTICLE] for part in one.alternative.parts):
            return True
        return all(map(may_be_one, self._rows_in_order(one), self._rows_in_order(other)))

    def _rows_in_order(self, found: Found) -> list[Row]:
        rows = [(part.group, found.env[part]) for part in found.alternative.parts]
        rows.sort(key=lambda each: (each[0], self._name_of(each[1]), each[1][ARTICLE] or ""))
        return [row for _, row in rows]

    def _name_of(self, row: Row) -> str:
        return self._usual_words(row[ALIAS_OF]) if row[ALIAS_OF] else str(row[WORDS])


def _is_better_form(later: Found, earlier: Found) -> bool:
    """Of two forms of one answer. A tie is broken in the same way whatever the plan."""
    return _precedence(later) < _precedence(earlier) if _are_tied(later, earlier) else later < earlier


def _are_tied(one: Found, other: Found) -> bool:
    return one.negated_score == other.negated_score and one.order == other.order


def _precedence(found: Found) -> list[tuple[str, int, int]]:
    """By any part of a name that the query uses, so that all of HO → OH is one group. Then heavier first."""
    return [
        (
            " ".join(row[part.fields[column].index] or "" for column in NAME_PARTS if column in part.fields),
            -row[WEIGHT],
            row[ID] or 0,
        )
        for part in found.alternative.parts
        for row in [found.env[part]]
    ]


def _sort_key(values: list[tuple[Any, ...]], descending: bool) -> tuple[Any, ...]:
    """An answer that has no value comes last. One that has several takes its best."""
    return min(((0, _reversed(value) if descending else value) for (value,) in values), default=(1,))


def _reversed(value: int | str) -> int | tuple[int, ...]:
    return -value if isinstance(value, int) else (*(-ord(letter) for letter in value), 0)
