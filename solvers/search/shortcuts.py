"""Changes to a finished plan that shorten its loops, and lose no answer."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from db.deadline import Deadline, OutOfTimeError
from solvers.problem.constraints import Holds, Member, Problem
from solvers.problem.symmetry import are_interchangeable
from solvers.problem.terms import ID, WEIGHT, Apply, Env, Field, Joined, Operation, Term, Variable
from solvers.search.joins import MOST_KEYS, Join, MemberOperator, Requirement, Scan
from solvers.search.operators import Bind, Check, Each, Operator
from solvers.search.pushdown import INDEXED_COLUMNS, NAME_PARTS

PAYS_FROM = 0.2  # The share of all names that the scan reads. A key costs about a fifth of what a row does.
MOST_KEPT = 0.25  # Of the scan's rows. A row costs several times as much by index as by scan.
MOST_INLINED = 8  # Variables. Each may double the size of a term.
_OUTWEIGHS = Operation("outweighs", lambda row, other: (row[WEIGHT], other[ID]) >= (other[WEIGHT], row[ID]))


def break_symmetry(operators: list[Operator], members: Sequence[Member], problem: Problem) -> None:
    """If a later one of these members can change places with the scanned one, let it be the lighter."""
    scan = next((each for each in operators if each.loops), None)
    if not isinstance(scan, Scan) or (first := scan.candidates.member) not in members:
        return
    if not first.fields.keys().isdisjoint(NAME_PARTS):
        return  # The ranking orders such members by those, and must see both ways round.
    for other in members[members.index(first) + 1 :]:
        if are_interchangeable(first, other, problem):
            scan.lighter = other
            chosen_at = next(index for index, each in enumerate(operators) if other in each.binds)
            operators.insert(chosen_at + 1, Check(Holds(Apply(_OUTWEIGHS, first, other))))
            return


def filter_splits(operators: Sequence[Operator]) -> None:
    """Drop at once the cuts of a text that the hash join just after them would not find."""
    for split, join in pairwise(operators):
        if isinstance(split, Each) and len(split.binds) == 2 and isinstance(join, Join):
            for term, values in join.requirements():
                if isinstance(term, Variable) and term in split.binds:
                    split.useful = split.binds.index(term), values


def reduce_by_semijoin(operators: Sequence[Operator], deadline: Deadline) -> None:
    """Scan only the rows that the later look-ups could match, found by working on one column's values alone.

    In `reverse(person) = person`, fetching a million rows takes far longer than reversing a million keys.
    """
    scan = next((each for each in operators if each.loops), None)
    if not isinstance(scan, Scan):
        return
    candidates, names = scan.candidates, scan.candidates.catalog.name_count
    values = {each.binds[0]: each.value for each in operators if isinstance(each, Bind)}
    requirements = [
        each._replace(term=_inlined(each.term, values))
        for operator in operators
        if isinstance(operator, MemberOperator)
        for each in operator.requirements()
    ]
    by_field = {
        field: own
        for column, field in candidates.member.fields.items()
        if column in INDEXED_COLUMNS
        and (own := [each for each in requirements if _leaves(each.term) == {field}])
    }

    def useful_values() -> tuple[str, list[str]] | None:
        best, fewest = None, MOST_KEPT * candidates.size
        for field, own in by_field.items():
            kept = list(candidates.keys(field.column))
            for requirement in own:
                kept = _meeting(requirement, field, kept, deadline)
            if len(kept) < fewest and (rows := candidates.catalog.count_with(field.column, kept)) < fewest:
                best, fewest = (field.column, kept), rows
        return best

    if by_field and candidates.size >= PAYS_FROM * names and names < MOST_KEYS:
        candidates.semijoin = useful_values


def _meeting(requirement: Requirement, field: Field, values: list[str], deadline: Deadline) -> list[str]:
    wanted, evaluate, index = requirement.values(), requirement.term.evaluator(), field.index
    row = [""] * (index + 1)
    env: Env = {field.owner: row}
    kept = []
    for value in values:
        row[index] = value
        if str(evaluate(env)) in wanted:
            kept.append(value)
        if deadline.passed:
            raise OutOfTimeError
    return kept


def _inlined(term: Term, values: Mapping[Variable, Term]) -> Term:
    match term:
        case Apply():
            return Apply(term.operation, *(_inlined(each, values) for each in term.arguments))
        case Joined():
            return Joined(tuple(_inlined(each, values) for each in term.pieces))
        case Variable() if term in values and len(values) <= MOST_INLINED:
            return _inlined(values[term], values)
    return term


def _leaves(term: Term) -> set[Term]:
    """The fields and variables that the term is made from."""
    if isinstance(term, Apply | Joined):
        return set().union(*map(_leaves, term.arguments if isinstance(term, Apply) else term.pieces))
    return {term} if term.variables else set()
