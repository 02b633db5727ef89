"""Searches a query's alternatives pass by pass, the most promising first, and shares out the effort.

A pass within the members' own sets runs to its end. One that widens them may be narrowed, cut short or left
out. So may one that ranks by meaning once the list is full, as meaning gives no sure bound to stop at.
"""

from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from math import inf

from db.deadline import SECOND, OutOfEffortError
from db.weights import HEAVIEST
from solvers.answers.found import Found
from solvers.answers.groups import group_conditions
from solvers.answers.likeness import Judge, prospects
from solvers.answers.ranking import Ranking
from solvers.language.query import Alternative
from solvers.passing import Family, Planned, Task, plan_pass, run_pass
from solvers.plan.passes import allowance, chance, composed_member, distance, passes
from solvers.problem.constraints import Member
from solvers.problem.sources import Catalog
from solvers.search.bands import most_famous
from solvers.search.composing import composed_tiers
from solvers.search.joins import Join
from solvers.search.operators import Budget, TooLargeError
from solvers.search.tiers import Tier, own_tier
from solvers.search.widening import wider_tiers

FAMOUS, WELL_KNOWN = 25_000, 100_000  # Names, counted from the most famous.
LARGE = 15_000  # Rows. A member with more is worth narrowing to those names.
SLOW = SECOND  # A pass that costs more is worth a trial.
QUICK = 0.1 * SECOND  # Passes that cost less than this are run in order of chance alone.
OVERRUN = 1.5  # Times its allowance, after which a pass is given up.

Waiting = tuple[Task, Planned | None]


class Runner:
    def __init__(
        self, catalog: Catalog, budget: Budget, ranking: Ranking, judge: Callable[[], Judge], widen: bool
    ) -> None:
        self._catalog = catalog
        self._budget = budget
        self._deadline = budget.deadline
        self._ranking = ranking
        self._widen = widen
        self._closest = lambda clue, count: catalog.recalled(clue, lambda: judge().closest(clue, count))
        self._spent = 0.0  # On passes that may be left out.
        self._covered: list[Family] = []  # By one pass for all their clues.
        self.plan: list[str] = []
        self.left_out = False  # Whether some pass was not worth its cost.

    def search(self, alternatives: Sequence[Alternative]) -> None:
        self._run_all([task for alternative in alternatives for task in self._tasks(alternative)])

    def fill_groups(self, leaders: Sequence[Found]) -> None:
        """Search again with no limit, among just the rows that these answers' workings show."""
        self._ranking.shortlist.lift_the_limit()
        tasks, self._covered, self._spent = [], [], 0.0
        for alternative in {found.alternative.problem: found.alternative for found in leaders}.values():
            if conditions := group_conditions([each for each in leaders if each.alternative is alternative]):
                for tiers in passes(self._tiers(alternative)):
                    narrowed = {
                        member: tiers[member].where(each)
                        for member, each in conditions.items()
                        if member in tiers
                    }
                    tasks.append(Task(alternative, {**tiers, **narrowed}, HEAVIEST, chance(tiers)))
        explained = len(self.plan)
        try:
            self._run_all(tasks)
        finally:
            del self.plan[explained:]

    def _tiers(self, alternative: Alternative) -> dict[Member, list[Tier]]:
        problem, catalog = alternative.problem, self._catalog
        tiers = {part: [own_tier(part, catalog)] for part in problem.members if part.shown}
        for part in tiers if self._widen else ():
            tiers[part] += *wider_tiers(part, catalog), *composed_tiers(part, problem, catalog)
        return tiers

    def _tasks(self, alternative: Alternative) -> Iterator[Task]:
        tiers = self._tiers(alternative)
        for_any, bonuses, if_composed = prospects(alternative, self._closest, self._catalog, self._widen)
        for member, each in bonuses.items():
            tiers[member] += [tier._replace(bonuses=each) for tier in tiers[member] if not tier.words]
        for chosen in passes(tiers):
            self._deadline.check()
            more = if_composed[composed] if (composed := composed_member(chosen)) else 0
            yield Task(alternative, chosen, for_any + more, chance(chosen, bonuses))

    def _run_all(self, tasks: Sequence[Task]) -> None:
        """In order of cost for their chance. A pass is taken to be quick until it has been planned."""
        queue: list[tuple[float, int, Task, Planned | None]]
        queue = sorted((QUICK / task.chance, serial, task, None) for serial, task in enumerate(tasks))
        while queue:
            priority, serial, task, planned = heappop(queue)
            ceilings = planned.ceilings if planned else task.ceilings
            if task.family in self._covered or task.is_hopeless(ceilings, self._ranking):
                continue
            began = self._deadline.work
            affordable = (self._end_of(task, began) - began) / OVERRUN
            for following, plan in self._advanced(task, planned, affordable):
                cost = plan.plan.cost if plan else 0
                heappush(queue, (max(priority, cost / task.chance), serial, following, plan))
            if affordable < inf:
                self._spent += self._deadline.work - began

    def _advanced(self, task: Task, planned: Planned | None, affordable: float) -> Iterator[Waiting]:
        """Take a pass one stage further. Gives what is left to do of it."""
        is_too_dear = planned and planned.plan.cost > affordable
        self.left_out |= affordable <= 0 or bool(is_too_dear)
        if affordable <= 0 or (is_too_dear and task.is_narrowed and distance(task.tiers)):
            return
        if not planned:
            if planned := self._planned(task):
                yield task, planned
        elif is_too_dear and not task.is_narrowed:
            yield self._among_the_well_known(task, planned), None
        elif trial := _trial(task, planned):
            if its_plan := self._planned(trial):
                self._run(trial, its_plan)
            yield task._replace(has_had_a_trial=True), planned
        elif (whole := self._for_all_clues(task, planned)) and self._run(*whole):
            self._covered.append(task.family)
        else:
            self._run(task, planned)

    def _end_of(self, task: Task, began: float) -> float:
        """The count of work at which the pass is given up, as the answers stand."""
        by_meaning = bool(task.alternative.likenesses) and not task.alternative.order
        is_optional = distance(task.tiers) or (by_meaning and self._ranking.shortlist.exceeds_the_limit)
        if self._budget.is_exhaustive or not is_optional:
            return inf
        worth = allowance(task.chance, self._ranking.shortlist.best_score, by_meaning) - self._spent
        return min(began + worth * OVERRUN, self._budget.most_optional_work)

    def _planned(self, task: Task) -> Planned | None:
        return plan_pass(task, self._catalog, self._budget, self._ranking)

    def _among_the_well_known(self, task: Task, planned: Planned) -> Task:
        sizes = {member: each.size for member, each in planned.planner.candidates.items()}
        wide = [each for each, tier in task.tiers.items() if tier.distance or sizes[each] > LARGE]
        return task.narrowed(wide, most_famous(self._catalog, WELL_KNOWN))

    def _for_all_clues(self, task: Task, planned: Planned) -> tuple[Task, Planned] | None:
        """While answers are few, a pass that its clues hardly shorten may as well do without them."""
        whole = task.without_bonuses
        if self._ranking.shortlist.exceeds_the_limit or whole.tiers == task.tiers:
            return None
        its_plan = self._planned(whole)
        return (
            (whole, its_plan) if its_plan and its_plan.plan.cost < 2 * (planned.plan.cost + QUICK) else None
        )

    def _run(self, task: Task, planned: Planned) -> bool:
        """Whether it ran to its end."""
        began = self._deadline.work
        self.plan += _heading(task, is_first=not self.plan)
        self.plan += (line for operator in planned.plan.operators for line in operator.explain())

        def review() -> None:
            self._deadline.tighten(self._end_of(task, began))

        try:
            with self._deadline.within(inf):
                review()
                run_pass(task, planned, self._budget, self._ranking, review)
        except (OutOfEffortError, TooLargeError) as error:
            if isinstance(error, TooLargeError) and self._end_of(task, began) == inf:
                raise
            self._catalog.forget_shared()
            self._deadline.check()  # It may be the whole search that has had its share.
            self.left_out = True
            return False
        finally:
            self._ranking.judge_meanings()
        return True


def _trial(task: Task, planned: Planned) -> Task | None:
    """If a pass would begin by filling a large hash table, the same pass among the most famous names.

    That gives good answers at once, in case time is short, and then the table need hold only heavy rows.
    """
    if task.is_narrowed or task.has_had_a_trial or distance(task.tiers) or planned.plan.cost < SLOW:
        return None
    large = {member for member in task.tiers if planned.planner.candidates[member].size > LARGE}
    if not any(each.candidates.member in large for each in planned.plan.operators if isinstance(each, Join)):
        return None
    return task.narrowed(large, most_famous(planned.planner.catalog, FAMOUS))


def _heading(task: Task, is_first: bool) -> list[str]:
    return [f"with {', '.join(task.notes)}:"] if task.notes else [] if is_first else ["or:"]
