"""The best answers found so far, each in its best form, in the order of their rough scores."""

from collections.abc import Callable
from functools import cache
from heapq import nlargest
from itertools import chain
from math import inf
from typing import Any

from solvers.answers.found import Found
from solvers.problem.sources import Catalog
from solvers.problem.terms import ALIAS_OF, WORDS, Env, Row

RANKED_AGAIN = 200  # Groups.


class Shortlist:
    def __init__(self, limit: int, catalog: Catalog) -> None:
        self.shown = limit + 1 if limit else inf  # In groups. One more shows that the list was cut.
        self.size = 0
        self.best_score: float | None = None
        self.worst: Found | None = None  # Once the list is full, what an answer's rough score must beat.
        self.least_shown = -inf  # What its fine score must beat.
        self.exceeds_the_limit = False
        self._room = max(self.shown, RANKED_AGAIN)
        self._kept: dict[tuple[Any, ...], list[Found]] = {}  # By identity.
        self._trim_at = self.shown
        self._words_of = cache(catalog.words_of)

    def offer(self, found: Found, is_dull: Callable[[Env], bool]) -> None:
        if self.worst and found > self.worst:
            return
        identity = found.identity(self._usual_name)
        alike = self._kept.get(identity, [])
        earlier = next((each for each in alike if each.is_form_of(found, self._usual_name)), None)
        if earlier and not found.is_better_form_than(earlier):
            return  # Before the test for dullness, which costs more.
        if is_dull(found.env):
            found.mark_dull()
        if self.best_score is None or found.score > self.best_score:
            self.best_score = found.score
        if earlier and found.is_better_form_than(earlier):
            if found.is_tied_with(earlier):
                found.serial = earlier.serial
            alike[alike.index(earlier)] = found
        elif not earlier and not (self.worst and found > self.worst):
            self._kept[identity] = [*alike, found]
            self.size += 1
            if self.size >= self._trim_at:
                self._trim()

    def groups(self) -> list[list[Found]]:
        """The groups, and each one's answers, best first."""
        groups: dict[object, list[Found]] = {}
        for found in sorted(chain.from_iterable(self._kept.values())):
            if found.group in groups or len(groups) < self._room:
                groups.setdefault(found.group, []).append(found)
        return list(groups.values())

    def lift_the_limit(self) -> None:
        self._room = self._trim_at = inf
        self.worst, self.least_shown = None, -inf

    def _trim(self) -> None:
        groups = self.groups()
        self.exceeds_the_limit = len(groups) >= self.shown
        leaders = [group[0] for group in groups[:RANKED_AGAIN]]
        if len(leaders) >= self.shown and not leaders[0].order:
            self.least_shown = nlargest(int(self.shown), [each.least_fine_score for each in leaders])[-1]
        if len(groups) == self._room:
            self._kept, self.size, self.worst = {}, sum(map(len, groups)), groups[-1][0]
            for found in chain.from_iterable(groups):
                self._kept.setdefault(found.identity(self._usual_name), []).append(found)
        self._trim_at = self.size * 1.25 + 1

    def _usual_name(self, row: Row) -> str:
        return self._words_of(row[ALIAS_OF]) if row[ALIAS_OF] else str(row[WORDS])
