"""One pass of a search: its plan, and running that."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from db.weights import HEAVIEST
from solvers.answers.ranking import Ranking, Values
from solvers.language.query import Alternative, Measure
from solvers.plan.moves import State
from solvers.plan.passes import Pass, composed_member, distance
from solvers.plan.planner import NoPlanError, Planner
from solvers.problem.constraints import Member, Problem
from solvers.problem.sources import Catalog
from solvers.problem.terms import Const, Env, Field, RowVariable, Variable, in_order
from solvers.search.composing import Composition
from solvers.search.operators import Budget, Report, bound_by, compile_plan
from solvers.search.pushdown import Condition
from solvers.search.shortcuts import anticipate_joins, break_symmetry, once_for_each
from solvers.search.sieve import add_sieve
from solvers.search.tiers import FAR, NEAR, OWN, Tier

ROWS_OF_A_JUDGE = 600_000  # The memory of the sentence model, and of what the judge remembers.
_WHENCE = {OWN: "", NEAR: "from a near set", FAR: "from further off"}

Ceilings = dict[RowVariable, float]
Family = tuple[Problem, Pass]


class Task(NamedTuple):
    alternative: Alternative
    tiers: Pass
    for_likeness: float  # The most that `like` adds to a score, apart from the tiers' bonuses.
    chance: float
    is_narrowed: bool = False
    has_had_a_trial: bool = False

    @property
    def ceilings(self) -> Ceilings:
        ceilings: Ceilings = dict.fromkeys(self.alternative.parts, HEAVIEST)
        return ceilings | {member: tier.ceiling() for member, tier in self.tiers.items()}

    @property
    def notes(self) -> list[str]:
        return [f"{member} {note}" for member, tier in self.tiers.items() for note in _notes(tier) if note]

    @property
    def without_bonuses(self) -> "Task":
        """One pass for all that differ from this only in which members are close to their clues."""
        tiers = {member: tier._replace(bonuses=None) for member, tier in self.tiers.items()}
        return self._replace(tiers=tiers, for_likeness=HEAVIEST)

    @property
    def family(self) -> Family:
        return self.alternative.problem, self.without_bonuses.tiers

    def is_hopeless(self, ceilings: Ceilings, ranking: Ranking) -> bool:
        return sum(ceilings.values()) <= ranking.weight_to_beat(
            self.alternative, self.tiers, self.for_likeness
        )

    def narrowed(self, members: Collection[Member], condition: Condition) -> "Task":
        tiers = {
            each: tier.where(condition) if each in members else tier for each, tier in self.tiers.items()
        }
        return self._replace(tiers=tiers, is_narrowed=True)


class Planned(NamedTuple):
    planner: Planner
    plan: State
    ceilings: Ceilings


def plan_pass(task: Task, catalog: Catalog, budget: Budget, ranking: Ranking) -> Planned | None:
    """None if a closer look shows that the pass cannot reach the list."""
    problem, tiers, ceilings = task.alternative.problem, task.tiers, task.ceilings
    if composed := composed_member(tiers):
        composition = Composition(composed, tiers[composed].words, problem, catalog)
        problem, tiers = composition.problem, {**tiers, **composition.tiers}
    planner = Planner(problem, catalog, budget.deadline, tiers)
    if planner.lengths.are_impossible:
        return None
    for member in task.tiers if len(ceilings) > 1 else ():
        if member is not composed:
            ceilings[member] = planner.candidates[member].ceiling()
        if task.is_hopeless(ceilings, ranking):
            return None
    try:
        return Planned(planner, planner.plan(), ceilings)
    except NoPlanError:
        return None


def run_pass(
    task: Task, planned: Planned, budget: Budget, ranking: Ranking, review: Callable[[], None]
) -> None:
    alternative, operators = task.alternative, list(planned.plan.operators)
    measures = (*alternative.likenesses, *alternative.order)
    shown = frozenset[Variable](alternative.parts or alternative.runs).union(
        *(each.given for each in measures)
    )
    if not measures and not distance(task.tiers):
        members = [part for part in alternative.parts if isinstance(part, Member) and part in task.tiers]
        break_symmetry(operators, members, alternative.problem)
    anticipate_joins(operators)
    is_judged = bool(alternative.likenesses or composed_member(task.tiers))
    add_sieve(operators, budget)
    budget.rows_held = ranking.rows_held + ROWS_OF_A_JUDGE * is_judged
    likenesses, order = (
        [_values(measure, planned.planner, budget) for measure in each]
        for each in (alternative.likenesses, alternative.order)
    )
    collect = ranking.collector(alternative, task.tiers, task.for_likeness, likenesses, order, review)
    operators.append(Report(collect, bound_by(operators)))
    compile_plan(once_for_each(shown, operators), budget, planned.ceilings)()


def _values(measure: Measure, planner: Planner, budget: Budget) -> Values:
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
    search = compile_plan([*operators, Report(note, [*given, *bound_by(operators)])], budget, given=given)

    def values(env: Env) -> list[tuple[Any, ...]]:
        found.clear()
        search(*[env[variable] for variable in given])
        return list(dict.fromkeys(found))

    return values


def _is_description(term: object) -> bool:
    return isinstance(term, Field) and term.column == "description"


def _notes(tier: Tier) -> tuple[str, str]:
    whence = f"composed of {tier.words} words" if tier.words else _WHENCE[tier.distance]
    return whence, "close to its clue" * bool(tier.bonuses)
