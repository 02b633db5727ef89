"""Finds the runs that nothing finite fixes, which would have endless values."""

from collections.abc import Collection, Iterable
from itertools import chain

from solvers.plan.moves import State, branching_moves, forced_move, guesses
from solvers.plan.selectivity import Selectivity
from solvers.problem.constraints import Constraint
from solvers.problem.lengths import Lengths
from solvers.problem.terms import Run, Variable


def unfixed_runs(
    runs: Iterable[Run], constraints: Collection[Constraint], known: Iterable[Variable]
) -> list[Run]:
    """Make moves in any order until none is left. No move spoils another, so the order does not matter."""
    selectivity = Selectivity(constraints, Lengths(constraints))
    state = State(frozenset(known), (), tuple(constraints))
    while True:
        forced = (forced_move(each, state.bound, selectivity) for each in state.constraints)
        branching = (
            move for each in state.constraints for move in branching_moves(each, state.bound, selectivity)
        )
        move = next(chain(filter(None, forced), branching, guesses(state)), None)
        if move is None:
            return [run for run in runs if run not in state.bound]
        state = state.after(move)
