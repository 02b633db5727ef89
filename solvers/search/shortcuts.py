"""Changes to a finished plan that shorten its scan, and lose no answer."""

from collections.abc import Sequence

from db.deadline import OutOfTimeError
from solvers.problem.constraints import Holds, Member, Problem
from solvers.problem.symmetry import are_interchangeable
from solvers.problem.terms import ID, WEIGHT, Apply, Env, Field, Joined, Operation, Term
from solvers.search.joins import MOST_KEYS, Probe, Scan
from solvers.search.operators import Budget, Check, Operator
from solvers.search.pushdown import INDEXED_COLUMNS

PAYS_FROM = 0.2  # The share of all names that the scan reads. A key costs about a fifth of what a row does.
MOST_KEPT = 0.05  # Of the scan's rows. Each key that is kept costs a look-up by index.
_OUTWEIGHS = Operation("outweighs", lambda row, other: (row[WEIGHT], other[ID]) >= (other[WEIGHT], row[ID]))


def break_symmetry(operators: list[Operator], members: Sequence[Member], problem: Problem) -> None:
    """If a later one of these members can change places with the scanned one, let it be the lighter."""
    scan = next((each for each in operators if each.loops), None)
    if not isinstance(scan, Scan) or (first := scan.candidates.member) not in members:
        return
    for other in members[members.index(first) + 1 :]:
        if are_interchangeable(first, other, problem):
            scan.lighter = other
            chosen_at = next(index for index, each in enumerate(operators) if other in each.binds)
            operators.insert(chosen_at + 1, Check(Holds(Apply(_OUTWEIGHS, first, other))))
            return


def reduce_by_semijoin(operators: Sequence[Operator], budget: Budget) -> None:
    """Scan only the rows that the next look-up could match, found by working on the keys alone.

    In `reverse(person) = person`, fetching a million rows takes far longer than reversing a million keys.
    """
    scan, probe, *_ = [*(each for each in operators if each.loops), None, None]
    if not isinstance(scan, Scan) or not isinstance(probe, Probe):
        return
    candidates, [field, *others] = scan.candidates, [*_leaves(probe.key), None]
    names = candidates.catalog.name_count
    if not isinstance(field, Field) or field.owner is not candidates.member or any(others):
        return
    if field.column not in INDEXED_COLUMNS or candidates.size < PAYS_FROM * names or names > MOST_KEYS:
        return

    def matching() -> list[str] | None:
        wanted, key_of = probe.candidates.keys(probe.column), probe.key.evaluator()
        row = [""] * (field.index + 1)
        env: Env = {field.owner: row}
        found, index, deadline = [], field.index, budget.deadline
        for value in candidates.keys(field.column):
            row[index] = value
            if key_of(env) in wanted:
                found.append(value)
            if deadline.passed:
                raise OutOfTimeError
        return found if len(found) < MOST_KEPT * candidates.size else None

    candidates.semijoin = field.column, matching


def _leaves(term: Term) -> set[Term]:
    """The fields and variables that the term is made from."""
    if isinstance(term, Apply | Joined):
        return set().union(*map(_leaves, term.arguments if isinstance(term, Apply) else term.pieces))
    return {term} if term.variables else set()
