"""A query as the planner sees it: members, and constraints that must all hold."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass

from solvers.errors import Place
from solvers.problem.censor import NO_CENSOR, Censor
from solvers.problem.sources import Source
from solvers.problem.terms import Apply, Bounds, Operation, RowVariable, Term, Variable

LENGTH = Operation("len", len, sql="length({0})", cost=0.1)
PLUS = Operation("+", operator.add, sql="({0} + {1})", cost=0.1)
MINUS = Operation("-", operator.sub, sql="({0} - {1})", cost=0.1)
DIFFERS = Operation("!=", operator.ne, cost=0.1)
COMPARISONS = {
    symbol: Operation(symbol, compute, sql=f"{{0}} {symbol} {{1}}", yields=0.5, cost=0.1)
    for symbol, compute in {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}.items()
}


class Member(RowVariable):
    """One entry of a set. The set of `x in animal` has a member too, which is not `shown`."""

    def __init__(
        self,
        sources: tuple[Source, ...],
        place: Place,
        name: str | None = None,
        *,
        shown: bool = True,
        widens: bool = True,
        censor: Censor = NO_CENSOR,
    ) -> None:
        group = "|".join(sorted(source.label for source in sources))
        super().__init__(name or group, place, group)
        self.sources = sources
        self.name = name
        self.shown = shown
        self.widens = shown and widens
        self.censor = censor
        self.word_lengths: Sequence[Bounds] = ()  # If the query gives them.


class Constraint:
    variables: frozenset[Variable]


class Equation(Constraint):
    symbol = "="

    def __init__(self, left: Term, right: Term) -> None:
        self.left = left
        self.right = right
        self.variables = left.variables | right.variables

    def both_ways(self) -> tuple[tuple[Term, Term], tuple[Term, Term]]:
        return (self.left, self.right), (self.right, self.left)

    def __str__(self) -> str:
        return f"{self.left} {self.symbol} {self.right}"


class SameText(Equation):
    """The same letters, or the same sound keys."""


class SameNumber(Equation):
    """The same number."""


class Anagram(Equation):
    """The same multiset of letters. That the spellings differ is a `Holds` of its own."""

    symbol = "~"


class Holds(Constraint):
    """The test is true."""

    def __init__(self, test: Apply) -> None:
        self.test = test
        self.variables = test.variables

    def __str__(self) -> str:
        return str(self.test)


class Choice(Constraint):
    """The variable takes each of the options in turn. Nothing else gives it a value."""

    def __init__(self, variable: Variable, options: Apply) -> None:
        self.variable = variable
        self.options = options
        self.variables = variable.variables | options.variables


class Exists(Constraint):
    """One of the problems can be solved (for `or`), or none can (for `not`), given `variables`."""

    def __init__(self, problems: list["Problem"], wanted: bool, variables: frozenset[Variable]) -> None:
        self.problems = problems
        self.wanted = wanted
        self.variables = variables


@dataclass(frozen=True, eq=False)
class Problem:
    members: tuple[Member, ...]
    constraints: tuple[Constraint, ...]
