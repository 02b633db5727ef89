"""Chooses the order of a problem's operators, by a cheapest-first search over the possible moves."""

from collections.abc import Iterator
from heapq import heappop, heappush, nsmallest
from itertools import count
from math import log10

from db.deadline import Deadline
from solvers.plan.member_moves import MemberMoves
from solvers.plan.moves import (
    Bound,
    Move,
    State,
    branching_moves,
    forced_move,
    guesses,
    timely_guesses,
)
from solvers.plan.passes import Pass
from solvers.plan.selectivity import Selectivity
from solvers.problem.constraints import Constraint, Exists, Member, Problem
from solvers.problem.lengths import Lengths
from solvers.problem.sources import Catalog
from solvers.search.anagrams import narrowed_to_anagrams
from solvers.search.candidates import Candidates
from solvers.search.operators import Test
from solvers.search.pushdown import conditions
from solvers.search.selection import Selection
from solvers.search.tiers import Tier, own_tier

# Planning has its own cost, in microseconds. It stops once it could no longer save much.
EFFORT_FOR_A_CONSTRAINT = 30  # Estimated: `_settle` tries each open constraint a few times.
EFFORT_TO_START = 1_000  # For each member: narrowing it.
MOST_EFFORT = 100_000  # A search may plan dozens of passes.
COST_TO_FINISH_A_ROW = 20  # A guess at what is still to come: about two look-ups by index.
SHARE_PASSING_A_TEST = 0.7  # A guess: `not` usually rules out a minority.


class NoPlanError(Exception):
    """A member that is never listed has nothing to be looked up by."""


class Planner:
    def __init__(
        self,
        problem: Problem,
        catalog: Catalog,
        deadline: Deadline,
        tiers: Pass | None = None,
        outer: "Planner | None" = None,
    ) -> None:
        """A member that has no tier here comes from its own sets."""
        self.problem = problem
        self.catalog = catalog
        self.deadline = deadline
        self.lengths: Lengths = Lengths(problem.constraints, outer.lengths if outer else None)
        selections = [self._selection(member, (tiers or {}).get(member)) for member in problem.members]
        self.candidates = {
            each.member: Candidates(each, self.lengths)
            for each in narrowed_to_anagrams(selections, problem.constraints)
        }
        self.selectivity = Selectivity(problem.constraints, self.lengths)
        self._pushed_down = {found.covers for each in selections for found in each.conditions}
        self._member_moves = MemberMoves(
            self.selectivity, self._settle, self._branches, may_stream=outer is None
        )
        deadline.spend(EFFORT_TO_START * len(problem.members))
        self._tests: dict[tuple[Exists, int], Move] = {}

    def plan(self, given: Bound = frozenset(), runs: float = 1.0) -> State:
        """The cheapest plan found for a search that runs so many times, with these variables given."""
        start = self._settle(State(given, self.problem.members, self.problem.constraints, rows=runs))
        best = self._finish_greedily(start)
        order = count()
        queue = [(0.0, next(order), start)]
        fewest_rows: dict[tuple[Bound, int], float] = {}
        variables = given.union(self.problem.members, *(each.variables for each in self.problem.constraints))
        began = self.deadline.work
        while (
            queue and queue[0][0] < best.cost and self.deadline.work - began < min(best.cost / 4, MOST_EFFORT)
        ):
            _, _, state = heappop(queue)
            progress = (state.bound & variables, len(state.bound))
            if state.rows < fewest_rows.get(progress, float("inf")):
                fewest_rows[progress] = state.rows
                for following in self._following(state):
                    if not following.finished:
                        heappush(queue, (following.cost + following.rows, next(order), following))
                    elif following.cost < best.cost:
                        best = following
        promising = [state for bound, _, state in nsmallest(3, queue) if bound < best.cost]
        return min([best, *map(self._finish_greedily, promising)], key=lambda state: state.cost)

    def _selection(self, member: Member, tier: Tier | None) -> Selection:
        tier = tier or own_tier(member, self.catalog)
        implied = conditions(member, self.problem.constraints, self.lengths)
        return Selection(member, tier._replace(conditions=(*implied, *tier.conditions)), self.catalog)

    def _finish_greedily(self, state: State) -> State:
        while not state.finished:
            if not (following := list(self._following(state))):
                raise NoPlanError
            state = min(following, key=lambda each: each.cost + each.rows * COST_TO_FINISH_A_ROW)
        return state

    def _following(self, state: State) -> Iterator[State]:
        moves = [*self._branches(state), *timely_guesses(state)]
        for member in state.members:
            moves.extend(self._member_moves.of(self.candidates[member], state))
        return (self._settle(state.after(move)) for move in moves or guesses(state))

    def _branches(self, state: State) -> Iterator[Move]:
        for constraint in state.constraints:
            yield from branching_moves(constraint, state.bound, self.selectivity)

    def _settle(self, state: State) -> State:
        """Make every forced move, those that discard the most for their cost first."""
        self.deadline.spend(EFFORT_FOR_A_CONSTRAINT * len(state.constraints))
        while moves := [move for each in state.constraints if (move := self._forced(each, state))]:
            for move in sorted(moves, key=lambda move: move.cost / (1.001 - move.yields)):
                if state.bound.isdisjoint(
                    variable for operator in move.operators for variable in operator.binds
                ):
                    state = state.after(move)
        return state

    def _forced(self, constraint: Constraint, state: State) -> Move | None:
        if not isinstance(constraint, Exists):
            move = forced_move(constraint, state.bound, self.selectivity)
            return move._replace(yields=1.0) if move and constraint in self._pushed_down else move
        if not constraint.variables <= state.bound:
            return None
        scale = round(log10(max(state.rows, 1)) / 2) * 2
        if (constraint, scale) not in self._tests:
            plans = [
                self.nested(each).plan(constraint.variables, 10.0**scale) for each in constraint.problems
            ]
            operator = Test([plan.operators for plan in plans], constraint.wanted)
            cost = sum(plan.cost for plan in plans) / 10.0**scale
            self._tests[constraint, scale] = Move((operator,), (constraint,), (), cost, SHARE_PASSING_A_TEST)
        return self._tests[constraint, scale]

    def nested(self, problem: Problem) -> "Planner":
        return Planner(problem, self.catalog, self.deadline, outer=self)
