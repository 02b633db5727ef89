"""Chooses the order of a problem's steps, by a cheapest-first search over the possible moves."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from math import log10, prod

from db.deadline import Deadline
from db.letters import alphagram
from solvers.constraints import Anagram, Constraint, Equation, Exists, Member, Problem, SameText
from solvers.joins import Join, Probe, Scan, Take
from solvers.lengths import Lengths
from solvers.moves import (
    STEP_COST,
    Bound,
    Move,
    State,
    branching_moves,
    chance,
    chance_of_length,
    cost_of,
    forced_move,
    guesses,
)
from solvers.pools import Pool, narrow_to_twins
from solvers.pushdown import INDEXED_COLUMNS, conditions
from solvers.sources import Catalog
from solvers.steps import MOST_ROWS_HELD, Test
from solvers.terms import Apply, Field, Operation, Term, in_order, pieces_of

STATES_EXPLORED = 150  # Beyond this, planning would cost more than it saves: finish greedily.
TABLES_CONSIDERED = 12
FILE_A_ROW = 1.0
ALPHAGRAM = Operation("alphagram", alphagram, cost=0.7)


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
        self._pushed_down = {each.covers for pool in self.pools.values() for each in pool.conditions}
        narrow_to_twins(self.pools, problem.constraints)
        self._is_outermost = outer is None
        self._tests: dict[tuple[Exists, int], Move] = {}
        self._tables: dict[tuple[Member, tuple[Constraint, ...]], list[State]] = {}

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
            moves.extend(self._member_moves(self.pools[member], state))
        return (self._settle(state.after(move)) for move in moves)

    def _branches(self, state: State) -> Iterator[Move]:
        for constraint in state.constraints:
            yield from branching_moves(constraint, state.bound, self.lengths)

    def _settle(self, state: State) -> State:
        """Make every forced move, those that discard the most for their cost first."""
        while moves := [move for each in state.constraints if (move := self._forced(each, state))]:
            for move in sorted(moves, key=lambda move: move.cost / (1.001 - move.yields)):
                if state.bound.isdisjoint(variable for step in move.steps for variable in step.binds):
                    state = state.after(move)
        return state

    def _forced(self, constraint: Constraint, state: State) -> Move | None:
        if not isinstance(constraint, Exists):
            move = forced_move(constraint, state.bound, self.lengths)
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

    def _member_moves(self, pool: Pool, state: State) -> Iterator[Move]:
        yield from self._probes(pool, state)
        streams = self._is_outermost and not any(step.loops for step in state.steps)
        if streams:
            yield Move((Scan(pool),), (), yields=pool.size, setup=pool.cost)
        own = _constraints_on(pool.member, state)
        for local in self._local_plans(pool, own):
            yield from self._joins(pool, own, local, state, keyless=not streams)

    def _probes(self, pool: Pool, state: State) -> Iterator[Move]:
        if not pool.indexed:
            return
        for equation, own, other in _links(state.constraints, pool.member.variables, state.bound):
            if not isinstance(own, Field) or own.column not in INDEXED_COLUMNS:
                continue
            if isinstance(equation, SameText):
                step = Probe(pool, own.column, other)
            elif own.column == "letters":
                step = Probe(pool, "alphagram", Apply(ALPHAGRAM, other))
            else:
                continue
            setup = min(state.rows * pool.probe_cost, 1.5 * pool.cost)
            found = pool.size * chance(equation, self.lengths)
            yield Move((step,), (equation,), (), cost_of(step.key) + 2 * STEP_COST, found, setup)

    def _local_plans(self, pool: Pool, own: tuple[Constraint, ...]) -> list[State]:
        """Ways to work on a member's rows with nothing else known, the simplest first."""
        if (pool.member, own) not in self._tables:
            plans = [self._settle(State(pool.member.variables, (), own, rows=pool.size, cost=pool.cost))]
            for plan in plans:
                if len(plans) < TABLES_CONSIDERED:
                    plans.extend(self._settle(plan.after(move)) for move in self._branches(plan))
            self._tables[pool.member, own] = plans
        return self._tables[pool.member, own]

    def _joins(
        self, pool: Pool, own: tuple[Constraint, ...], local: State, state: State, keyless: bool
    ) -> Iterator[Move]:
        shared = in_order(local.bound & state.bound)
        links = list(_links(local.constraints, local.bound, state.bound))
        keys: list[tuple[Term, Term]] = [(variable, variable) for variable in shared]
        for equation, mine, other in links:
            any_order = isinstance(equation, Anagram)
            keys.append((Apply(ALPHAGRAM, mine), Apply(ALPHAGRAM, other)) if any_order else (mine, other))
        keyed = {equation for equation, _, _ in links}
        leaves = tuple(constraint for constraint in local.constraints if constraint not in keyed)
        needed = frozenset().union(*(each.variables for each in (*state.constraints, *leaves)))
        carried = in_order((local.bound & needed) - state.bound - {pool.member})
        setup = local.cost + local.rows * (FILE_A_ROW + sum(cost_of(mine) for mine, _ in keys))
        setup *= 1 if local.rows < MOST_ROWS_HELD else 1000
        if keys or (keyless and not any(step.loops for step in local.steps)):
            matching = prod(chance_of_length(self.lengths.usual(variable)) for variable in shared)
            matching *= prod(chance(equation, self.lengths) for equation in keyed)
            cost = 2 * STEP_COST + sum(cost_of(other) for _, other in keys)
            found = local.rows * max(matching, chance_of_length(12))
            yield Move((Join(pool, local.steps, carried, keys),), own, leaves, cost, found, setup)
        if not keys:
            for piece, at_hand in _takeable(state, local.bound):
                step = Take(pool, local.steps, carried, [(piece, at_hand)])
                length = min(self.lengths.usual(at_hand) + 2, 24)
                cost = 5 + min(local.rows * 0.06, 2.0**length * 0.15)
                fitting = local.rows * min(0.5, 2.0**length / 2e6)
                yield Move((step,), own, leaves, cost, fitting, setup + 2 * local.rows)


def _links(
    constraints: Iterable[Constraint], near: Bound, far: Bound
) -> Iterator[tuple[Equation, Term, Term]]:
    """The equations with one side known from `near` variables, and the other from `far` ones."""
    for constraint in constraints:
        if isinstance(constraint, Equation):
            for own, other in constraint.both_ways():
                if own.variables and own.variables <= near and other.variables <= far:
                    yield constraint, own, other
                    break


def _takeable(state: State, near: Bound) -> Iterator[tuple[Term, Term]]:
    """Each piece known from `near` variables that must be spelled from a known text, with that text."""
    for constraint in state.constraints:
        if isinstance(constraint, Anagram):
            for own, other in constraint.both_ways():
                if other.variables <= state.bound:
                    yield from [(each, other) for each in pieces_of(own) if each.variables <= near][:1]


def _constraints_on(member: Member, state: State) -> tuple[Constraint, ...]:
    """Those that reach the member through unknowns, and involve no other member still to be chosen."""
    others = set(state.members) - {member}
    candidates = [each for each in state.constraints if others.isdisjoint(each.variables)]
    reached: Bound = member.variables
    while True:
        own = tuple(each for each in candidates if not reached.isdisjoint(each.variables))
        wider = reached.union(*(each.variables for each in own)) - state.bound
        if wider == reached:
            return own
        reached = wider
