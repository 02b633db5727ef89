"""Changes to a finished plan that shorten its loops, and lose no answer."""

from collections.abc import Sequence

from solvers.problem.code import Code
from solvers.problem.constraints import Member, Problem
from solvers.problem.symmetry import are_interchangeable
from solvers.problem.terms import ID, WEIGHT, Variable, variables_of
from solvers.search.joins import Join, Scan
from solvers.search.operators import Context, Each, Operator, Split, Test
from solvers.search.pushdown import NAME_PARTS


class _Outweighs(Operator):
    """Goes on unless the second member's row comes before the first's, heaviest first."""

    def __init__(self, *members: Member) -> None:
        self.terms = members

    def write(self, code: Code, context: Context) -> None:
        one, other = map(code.of, self.terms)
        lead = code.let(f"{one}[{WEIGHT}] - {other}[{WEIGHT}]")
        code.require(f"{lead} > 0 if {lead} else {one}[{ID}] <= {other}[{ID}]")


def break_symmetry(operators: list[Operator], members: Sequence[Member], problem: Problem) -> None:
    """If a later one of these members can change places with the scanned one, let it be the lighter."""
    scan = next((each for each in operators if each.loops), None)
    if not isinstance(scan, Scan) or (first := scan.candidates.member) not in members:
        return
    if not first.fields.keys().isdisjoint(NAME_PARTS):
        return  # The ranking orders such members by those, and must see both ways round.
    for other in members[members.index(first) + 1 :]:
        if are_interchangeable(first, other, problem):
            operators[operators.index(scan)] = Scan(scan.candidates, lighter=other)
            operators.insert(_after(other.variables, operators), _Outweighs(first, other))
            return


def anticipate_joins(operators: list[Operator]) -> None:
    """Give up before a loop, if a key is known by then that a later hash join would not find."""
    for join in [each for each in operators if isinstance(each, Join)]:
        for foretest in join.foretests:
            between = range(_after(variables_of(foretest.terms), operators), operators.index(join))
            if loop := next((at for at in between if isinstance(operators[at], Each | Split)), None):
                operators.insert(loop, foretest)


def once_for_each(shown: frozenset[Variable], operators: Sequence[Operator]) -> Sequence[Operator]:
    """When the answer's parts are all chosen, one way through the remaining loops is enough."""
    rest = _after(shown, operators)
    if any(operator.loops for operator in operators[rest:]):
        return [*operators[:rest], Test([operators[rest:]], wanted=True)]
    return operators


def _after(variables: frozenset[Variable], operators: Sequence[Operator]) -> int:
    """The first place at which all of them have values."""
    return max(
        (index for index, operator in enumerate(operators, 1) if variables.intersection(operator.binds)),
        default=0,
    )
