"""Searches a query's alternatives pass by pass, the most promising first."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from heapq import heappop, heappush
from math import inf
from typing import Any, NamedTuple

from db.deadline import Deadline, TooSlowError
from db.weights import HEAVIEST
from solvers.answers.found import Found
from solvers.answers.groups import group_conditions
from solvers.answers.likeness import Judge, prospects
from solvers.answers.ranking import Ranking, Values
from solvers.language.query import Alternative, Measure
from solvers.plan.moves import State
from solvers.plan.passes import Pass, allowance, chance, distance, passes, patience
from solvers.plan.planner import Planner
from solvers.problem.constraints import Member
from solvers.problem.sources import Catalog
from solvers.problem.terms import Const, Env, Field, RowVariable, Variable, in_order
from solvers.search.bands import most_famous
from solvers.search.joins import Join
from solvers.search.operators import Budget, Report, TooLargeError, bound_by, compile_plan
from solvers.search.pushdown import Condition
from solvers.search.shortcuts import anticipate_joins, break_symmetry, once_for_each
from solvers.search.sieve import add_sieve
from solvers.search.tiers import FAR, NEAR, OWN, Tier, own_tier
from solvers.search.widening import wider_tiers

_WHENCE = {OWN: "", NEAR: "from a near set", FAR: "from further off"}
FAMOUS, WELL_KNOWN = 25_000, 100_000  # Names, counted from the most famous.
LARGE = 60_000  # Rows. Filing them takes half a second.
QUICK = 100_000  # Microseconds. Passes that cost less than this are run in order of chance alone.


class _Task(NamedTuple):
    alternative: Alternative
    tiers: Pass
    for_likeness: float  # The most that `like` adds to a score, apart from the tiers' bonuses.
    is_narrowed: bool = False


class _Planned(NamedTuple):
    planner: Planner
    plan: State
    ceilings: dict[RowVariable, float]


class Runner:
    def __init__(
        self,
        catalog: Catalog,
        deadline: Deadline,
        judge: Callable[[], Judge],
        limit: int,
        widen: bool,
        group: bool,
    ) -> None:
        judge = cache(judge)
        self._catalog = catalog
        self._budget = Budget(deadline, is_exhaustive=not limit)
        self._widen = widen
        self._closest = cache(lambda clue, count: judge().closest(clue, count))
        self.ranking = Ranking(limit, group, self._budget, judge, catalog)
        self.plan: list[str] = []
        self.left_out = False  # Whether some widening was not worth its cost.

    def search(self, alternatives: Sequence[Alternative]) -> None:
        self._run_all([task for alternative in alternatives for task in self._tasks(alternative)], self.plan)

    def fill_groups(self, leaders: Sequence[Found]) -> None:
        """Search again with no limit, among just the rows that these answers' workings show."""
        self.ranking.shortlist.lift_the_limit()
        tasks = []
        for alternative in {found.alternative.problem: found.alternative for found in leaders}.values():
            if conditions := group_conditions([each for each in leaders if each.alternative is alternative]):
                for tiers in passes(self._tiers(alternative)):
                    narrowed = {
                        member: tiers[member].where(each)
                        for member, each in conditions.items()
                        if member in tiers
                    }
                    tasks.append(_Task(alternative, {**tiers, **narrowed}, HEAVIEST))
        self._run_all(tasks, [])

    def _tiers(self, alternative: Alternative) -> dict[Member, list[Tier]]:
        return {
            part: [own_tier(part, self._catalog), *(wider_tiers(part, self._catalog) if self._widen else ())]
            for part in alternative.problem.members
            if part.shown
        }

    def _tasks(self, alternative: Alternative) -> Iterator[_Task]:
        tiers = self._tiers(alternative)
        for_any, bonuses = prospects(alternative, self._closest, self._catalog, self._widen)
        for member, each in bonuses.items():
            tiers[member] += [tier._replace(bonuses=each) for tier in tiers[member]]
        for chosen in passes(tiers):
            self._budget.deadline.check()
            yield _Task(alternative, chosen, for_any)

    def _run_all(self, tasks: Sequence[_Task], explanation: list[str]) -> None:
        """In order of cost for their chance. A pass is taken to be quick until it has been planned."""
        queue: list[tuple[float, int, _Task, _Planned | None]]
        queue = sorted((QUICK / chance(task.tiers), serial, task, None) for serial, task in enumerate(tasks))
        spent = 0.0
        while queue:
            priority, serial, task, planned = heappop(queue)
            is_optional = distance(task.tiers) and not self._budget.is_exhaustive
            affordable = (
                allowance(task.tiers, self.ranking.shortlist.best_score) - spent if is_optional else inf
            )
            if self._is_hopeless(task, planned.ceilings if planned else _ceilings(task)):
                continue
            if affordable <= 0:
                self.left_out = True
                continue
            if planned and planned.plan.cost > affordable:
                self.left_out = True
                if not task.is_narrowed:
                    widened = [member for member, tier in task.tiers.items() if tier.distance]
                    task = _narrowed(task, widened, most_famous(self._catalog, WELL_KNOWN))
                    heappush(queue, (priority, serial, task, None))
                continue
            if not planned:
                if planned := self._planned(task):
                    spent += planned.planner.effort if is_optional else 0
                    priority = max(priority, planned.plan.cost / chance(task.tiers))
                    heappush(queue, (priority, serial, task, planned))
                continue
            if not distance(task.tiers) and (trial := _trial(task, planned)):
                self._run_all([trial], explanation)
            spent += planned.plan.cost if is_optional else 0
            explanation += _heading(task.tiers, is_first=not explanation)
            explanation += (line for operator in planned.plan.operators for line in operator.explain())
            if affordable == inf:
                self._run(task, planned)
            elif not self._ran_in_time(task, planned, patience(affordable)):
                self.left_out = True
                spent += affordable

    def _ran_in_time(self, task: _Task, planned: _Planned, seconds: float) -> bool:
        try:
            with self._budget.deadline.shortened(seconds):
                self._run(task, planned)
        except (TooSlowError, TooLargeError):
            self._catalog.forget_shared()
            return False
        return True

    def _is_hopeless(self, task: _Task, ceilings: dict[RowVariable, float]) -> bool:
        return sum(ceilings.values()) <= self.ranking.weight_to_beat(*task[:3])

    def _planned(self, task: _Task) -> _Planned | None:
        """None if a closer look shows that the pass cannot reach the list."""
        ceilings = _ceilings(task)
        planner = Planner(task.alternative.problem, self._catalog, self._budget.deadline, task.tiers)
        if planner.lengths.are_impossible:
            return None
        for member in task.tiers if len(ceilings) > 1 else ():
            ceilings[member] = planner.candidates[member].ceiling()
            if self._is_hopeless(task, ceilings):
                return None
        return _Planned(planner, planner.plan(), ceilings)

    def _run(self, task: _Task, planned: _Planned) -> None:
        alternative, operators = task.alternative, list(planned.plan.operators)
        measures = (*alternative.likenesses, *alternative.order)
        shown = frozenset[Variable](alternative.parts or alternative.runs).union(
            *(each.given for each in measures)
        )
        if not measures and not distance(task.tiers):
            members = [part for part in alternative.parts if isinstance(part, Member) and part in task.tiers]
            break_symmetry(operators, members, alternative.problem)
        anticipate_joins(operators)
        add_sieve(operators, self._budget)
        self._budget.rows_held = self.ranking.rows_held
        likenesses, order = (
            [self._values(measure, planned.planner) for measure in each]
            for each in (alternative.likenesses, alternative.order)
        )
        operators.append(Report(self.ranking.collector(*task[:3], likenesses, order), bound_by(operators)))
        compile_plan(once_for_each(shown, operators), self._budget, planned.ceilings)()
        self.ranking.judge_meanings()

    def _values(self, measure: Measure, planner: Planner) -> Values:
        """Lists the values that the measure has for an answer."""
        terms = [term.evaluator() for term in measure.terms]
        may_be_none = [isinstance(term, Const) or _is_description(term) for term in measure.terms]
        found: list[tuple[Any, ...]] = []

        def note(env: Env) -> None:
            values = tuple([term(env) for term in terms])
            if all(allowed or value is not None for value, allowed in zip(values, may_be_none, strict=True)):
                found.append(values)

        operators = planner.nested(measure.problem).plan(measure.given, runs=1000).operators
        given = in_order(measure.given)
        report = Report(note, [*given, *bound_by(operators)])
        search = compile_plan([*operators, report], self._budget, given=given)

        def values(env: Env) -> list[tuple[Any, ...]]:
            found.clear()
            search(*[env[variable] for variable in given])
            return list(dict.fromkeys(found))

        return values


def _ceilings(task: _Task) -> dict[RowVariable, float]:
    ceilings: dict[RowVariable, float] = dict.fromkeys(task.alternative.parts, HEAVIEST)
    return ceilings | {member: tier.ceiling() for member, tier in task.tiers.items()}


def _trial(task: _Task, planned: _Planned) -> _Task | None:
    """If a pass would begin by filling a large hash table, the same pass among the most famous names.

    That gives good answers at once, in case time is short, and then the table need hold only heavy rows.
    """
    large = {member for member in task.tiers if planned.planner.candidates[member].size > LARGE}
    joins = (each for each in planned.plan.operators if isinstance(each, Join))
    if task.is_narrowed or not any(join.candidates.member in large for join in joins):
        return None
    return _narrowed(task, large, most_famous(planned.planner.catalog, FAMOUS))


def _narrowed(task: _Task, members: Collection[Member], condition: Condition) -> _Task:
    tiers = {
        member: tier.where(condition) if member in members else tier for member, tier in task.tiers.items()
    }
    return task._replace(tiers=tiers, is_narrowed=True)


def _is_description(term: object) -> bool:
    return isinstance(term, Field) and term.column == "description"


def _heading(tiers: Pass, is_first: bool) -> list[str]:
    notes = [
        f"{member} {note}"
        for member, tier in tiers.items()
        for note in (_WHENCE[tier.distance], "close to its clue" * bool(tier.bonuses))
        if note
    ]
    return [f"with {', '.join(notes)}:"] if notes else [] if is_first else ["or:"]
