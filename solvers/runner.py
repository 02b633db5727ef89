"""Searches a query's alternatives pass by pass, the most promising first."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from db.deadline import Deadline
from db.weights import HEAVIEST
from solvers.answers.groups import group_conditions
from solvers.answers.likeness import Judge, prospects
from solvers.answers.ranking import Found, Ranking, Values
from solvers.language.query import Alternative, Measure
from solvers.plan.passes import Pass, passes
from solvers.plan.planner import Planner
from solvers.problem.constraints import Member
from solvers.problem.sources import Catalog
from solvers.problem.terms import Const, Env, Field, RowVariable, Variable
from solvers.search.operators import Budget, Once, Operator, compile_plan
from solvers.search.tiers import FAR, NEAR, OWN, Tier, own_tier
from solvers.search.widening import wider_tiers

_WHENCE = {OWN: "", NEAR: "from a near set", FAR: "from further off"}


class _Task(NamedTuple):
    alternative: Alternative
    tiers: Pass
    for_likeness: float  # The most that `like` adds to a score, apart from the tiers' bonuses.

    @property
    def ceilings(self) -> dict[RowVariable, float]:
        tiers: Mapping[Any, Tier] = self.tiers
        return {part: tiers[part].ceiling() if part in tiers else HEAVIEST for part in self.alternative.parts}

    @property
    def best_score(self) -> float:
        return sum(self.ceilings.values()) / (len(self.alternative.parts) or 1) + self.for_likeness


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
        self._budget = Budget(deadline)
        self._widen = widen
        self._closest = cache(lambda clue, count: judge().closest(clue, count))
        self.ranking = Ranking(limit, group, self._budget, judge, catalog)
        self.plan: list[str] = []

    def search(self, alternatives: Sequence[Alternative]) -> None:
        tasks = [task for alternative in alternatives for task in self._tasks(alternative)]
        for task in sorted(tasks, key=lambda task: -task.best_score):
            self._run(task, self.plan)

    def fill_groups(self, leaders: Sequence[Found]) -> None:
        """Search again with no limit, among just the rows that these answers' workings show."""
        self.ranking.lift_the_limit()
        for alternative in {found.alternative.problem: found.alternative for found in leaders}.values():
            if conditions := group_conditions([each for each in leaders if each.alternative is alternative]):
                for tiers in passes(self._tiers(alternative)):
                    narrowed = {member: tiers[member].where(each) for member, each in conditions.items()}
                    self._run(_Task(alternative, {**tiers, **narrowed}, HEAVIEST), [])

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

    def _run(self, task: _Task, explanation: list[str]) -> None:
        alternative, ceilings, to_beat = task.alternative, task.ceilings, self.ranking.weight_to_beat(*task)
        if sum(ceilings.values()) <= to_beat:
            return
        planner = Planner(alternative.problem, self._catalog, self._budget.deadline, task.tiers)
        if any(tier.distance or tier.bonuses for tier in task.tiers.values()) or explanation:
            for member in task.tiers:  # Closer ceilings cost a little, which a lone strict pass is spared.
                ceilings[member] = planner.candidates[member].ceiling()
                if sum(ceilings.values()) <= to_beat:
                    return
        operators = list(planner.plan().operators)
        explanation += _heading(task.tiers, is_first=not explanation)
        explanation += (line for operator in operators for line in operator.explain())
        measures = (*alternative.likenesses, *alternative.order)
        shown = frozenset[Variable](alternative.parts or alternative.runs).union(
            *(each.given for each in measures)
        )
        operators.insert(_after_the_last_of(shown, operators), Once())
        self._budget.rows_held = self.ranking.rows_held
        likenesses, order = (
            [self._values(measure, planner) for measure in each]
            for each in (alternative.likenesses, alternative.order)
        )
        collect = self.ranking.collector(*task, likenesses, order)
        compile_plan(operators, collect, self._budget, ceilings)({})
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
        search = compile_plan(operators, note, self._budget)

        def values(env: Env) -> list[tuple[Any, ...]]:
            found.clear()
            search(env)
            return list(dict.fromkeys(found))

        return values


def _is_description(term: object) -> bool:
    return isinstance(term, Field) and term.column == "description"


def _after_the_last_of(variables: frozenset[Variable], operators: Sequence[Operator]) -> int:
    return max(
        (index for index, operator in enumerate(operators, 1) if variables.intersection(operator.binds)),
        default=0,
    )


def _heading(tiers: Pass, is_first: bool) -> list[str]:
    notes = [
        f"{member} {note}"
        for member, tier in tiers.items()
        for note in (_WHENCE[tier.distance], "close to its clue" * bool(tier.bonuses))
        if note
    ]
    return [f"with {', '.join(notes)}:"] if notes else [] if is_first else ["or:"]
