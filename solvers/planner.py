"""Chooses the order of a problem's steps, by a cheapest-first search over the possible moves."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import log10

from db.deadline import Deadline
from solvers.constraints import Constraint, Exists, Problem
from solvers.lengths import Lengths
from solvers.member_moves import MemberMoves
from solvers.moves import (
    Bound,
    Move,
    State,
    branching_moves,
    forced_move,
    guesses,
)
from solvers.odds import Odds
from solvers.pools import Pool, narrow_to_twins
from solvers.pushdown import conditions
from solvers.sources import Catalog
from solvers.steps import Test

STATES_EXPLORED = 150  # Beyond this, planning would cost more than it saves: finish greedily.


class Planner:
    def __init__(
        self, problem: Problem, catalog: Catalog, deadline: Deadline, outer: "Planner | None" = None
    ) -> None:
        self.problem = problem
        self.catalog = catalog
        self.deadline = deadline
        self.lengths: Lengths = Lengths(problem.constraints, outer.lengths if outer else None)
        self.pools = {
            member: Pool(member, conditions(member, problem.constraints, self.lengths), catalog)
            for member in problem.members
        }
        self.odds = Odds(problem.constraints, self.lengths)
        self._pushed_down = {each.covers for pool in self.pools.values() for each in pool.conditions}
        narrow_to_twins(self.pools, problem.constraints)
        self._member_moves = MemberMoves(self.odds, self._settle, self._branches, may_stream=outer is None)
        self._tests: dict[tuple[Exists, int], Move] = {}

    def plan(self, given: Bound = frozenset(), runs: float = 1.0) -> State:
        """The cheapest plan found for a search that runs so many times, with these variables given."""
        start = self._settle(State(given, self.problem.members, self.problem.constraints, rows=runs))
        order = count()
        queue = [(0.0, next(order), start)]
        fewest_rows: dict[tuple[Bound, int], float] = {}
        variables = given.union(self.problem.members, *(each.variables for each in self.problem.constraints))
        while queue and len(fewest_rows) < STATES_EXPLORED:
            _, _, state = heappop(queue)
            if state.finished:
                return state
            progress = (state.bound & variables, len(state.bound))
            if state.rows < fewest_rows.get(progress, float("inf")):
                fewest_rows[progress] = state.rows
                for following in self._following(state):
                    heappush(queue, (following.cost + following.rows, next(order), following))
        promising = [start, *(state for _, _, state in sorted(queue)[:3])]
        finished = [state for _, _, state in queue if state.finished]
        finished += map(self._finish_greedily, promising)
        return min(finished, key=lambda state: state.cost)

    def _finish_greedily(self, state: State) -> State:
        while not state.finished:
            state = min(self._following(state), key=lambda each: each.cost + each.rows * 20)
        return state

    def _following(self, state: State) -> Iterator[State]:
        self.deadline.check()
        moves = [*self._branches(state), *guesses(state)]
        for member in state.members:
            moves.extend(self._member_moves.of(self.pools[member], state))
        return (self._settle(state.after(move)) for move in moves)

    def _branches(self, state: State) -> Iterator[Move]:
        for constraint in state.constraints:
            yield from branching_moves(constraint, state.bound, self.odds)

    def _settle(self, state: State) -> State:
        """Make every forced move, those that discard the most for their cost first."""
        while moves := [move for each in state.constraints if (move := self._forced(each, state))]:
            for move in sorted(moves, key=lambda move: move.cost / (1.001 - move.yields)):
                if state.bound.isdisjoint(variable for step in move.steps for variable in step.binds):
                    state = state.after(move)
        return state

    def _forced(self, constraint: Constraint, state: State) -> Move | None:
        if not isinstance(constraint, Exists):
            move = forced_move(constraint, state.bound, self.odds)
            return move._replace(yields=1.0) if move and constraint in self._pushed_down else move
        if not constraint.variables <= state.bound:
            return None
        scale = round(log10(max(state.rows, 1)) / 2) * 2
        if (constraint, scale) not in self._tests:
            plans = [
                self.nested(each).plan(constraint.variables, 10.0**scale) for each in constraint.problems
            ]
            step = Test([plan.steps for plan in plans], constraint.wanted)
            cost = sum(plan.cost for plan in plans) / 10.0**scale
            self._tests[constraint, scale] = Move((step,), (constraint,), (), cost, 0.7)
        return self._tests[constraint, scale]

    def nested(self, problem: Problem) -> "Planner":
        return Planner(problem, self.catalog, self.deadline, outer=self)
