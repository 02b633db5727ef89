"""Terms: what a query's expressions become once every choice in them has a variable of its own.

Given its variables' values, a term has one value, or None. Terms compare by identity.
"""

from collections.abc import Callable, Iterable
from itertools import count
from operator import itemgetter
from typing import Any, NamedTuple

from solvers.errors import Place

Env = dict["Variable", Any]
Evaluate = Callable[[Env], Any]
Arrange = Callable[[str], Iterable[str]]
Bounds = tuple[int, int]  # The least and the most, both included.
Row = tuple[Any, ...]  # A row variable's value: one item for each of its `fields`.

UNBOUNDED = 10**9
LONGEST_RUN = 1000  # Letters. Without a limit, `B = A + A; C = B + B; …` would exhaust memory.
COMMON_COLUMNS = ("id", "weight", "words", "article", "alias_of")  # Every row starts with these.
ID, WEIGHT, WORDS, ARTICLE, ALIAS_OF = range(len(COMMON_COLUMNS))

_serials = count()


class Term:
    variables: frozenset["Variable"]

    def evaluator(self) -> Evaluate:
        raise NotImplementedError


class Const(Term):
    def __init__(self, value: Any) -> None:
        self.value = value
        self.variables = frozenset()

    def evaluator(self) -> Evaluate:
        value = self.value
        return lambda _env: value

    def __str__(self) -> str:
        return f'"{self.value}"' if isinstance(self.value, str) else str(self.value)


class Variable(Term):
    def __init__(self, label: str, place: Place = (0, 0)) -> None:
        self.label = label
        self.place = place
        self.serial = next(_serials)
        self.variables = frozenset([self])

    def evaluator(self) -> Evaluate:
        return itemgetter(self)

    def __str__(self) -> str:
        return self.label


class Run(Variable):
    """An unknown that an equation fixes: a capital letter, a wildcard, or a piece of an edit."""

    def __init__(self, label: str, place: Place = (0, 0), length: Bounds = (0, LONGEST_RUN)) -> None:
        super().__init__(label, place)
        self.length = length
        self.guessable = False  # Short enough to try every spelling.
        self.orders: int | None = None  # How many orders of its letters are worth trying, if not all.
        self.arrangements: Arrange | None = None  # Those orders that it may have, if not all.


class RowVariable(Variable):
    """A member or a looked-up word. Its values are rows of just the fields that the query asks for."""

    def __init__(self, label: str, place: Place, group: str) -> None:
        super().__init__(label, place)
        self.group = group  # Those of one group are interchangeable.
        self.fields: dict[str, Field] = {}
        for column in COMMON_COLUMNS:
            self.field(column)

    def field(self, column: str) -> "Field":
        if column not in self.fields:
            self.fields[column] = Field(self, column, len(self.fields))
        return self.fields[column]


class Field(Term):
    def __init__(self, owner: RowVariable, column: str, index: int) -> None:
        self.owner = owner
        self.column = column
        self.index = index
        self.variables = owner.variables

    def evaluator(self) -> Evaluate:
        owner, index = self.owner, self.index
        return lambda env: env[owner][index]

    def __str__(self) -> str:
        return str(self.owner) if self.column == "letters" else f"{self.owner}.{self.column}"


class Operation(NamedTuple):
    """A Python function, and what the planner may assume about it."""

    name: str
    compute: Callable[..., Any]
    sql: str | None = None  # Gives the same value wherever `compute` gives one.
    inverse: Callable[..., Any] | None = None  # In the first argument.
    growth: Bounds | None = None  # The result's length less the first argument's.
    length: Bounds = (0, UNBOUNDED)
    information: float = 0  # For a text without `growth`: see selectivity.py.
    selects: bool = False  # The result's letters are some of the first argument's, in any order.
    start: bool = False  # The result is the start of the first argument.
    yields: float = 1.0  # Roughly: values for each call, or the share of calls that pass.
    cost: float = 0.5  # Roughly, in microseconds.


class Apply(Term):
    def __init__(self, operation: Operation, *arguments: Term) -> None:
        self.operation = operation
        self.arguments = arguments
        self.variables = variables_of(arguments)

    def evaluator(self) -> Evaluate:
        """Calls the function unless an argument has no value. The common shapes avoid building lists."""
        compute = self.operation.compute
        first, *others = (argument.evaluator() for argument in self.arguments)
        if not others:
            return lambda env: None if (x := first(env)) is None else compute(x)
        if all(isinstance(argument, Const) for argument in self.arguments[1:]):
            constants = [other({}) for other in others]
            return lambda env: None if (x := first(env)) is None else compute(x, *constants)
        if len(others) == 1:
            [second] = others
            return lambda env: (
                None if (x := first(env)) is None or (y := second(env)) is None else compute(x, y)
            )
        each = [first, *others]
        return lambda env: None if None in (values := [one(env) for one in each]) else compute(*values)

    def __str__(self) -> str:
        name = self.operation.name
        if not name[0].isalpha():
            return f" {name} ".join(map(str, self.arguments))
        return f"{name}({', '.join(map(str, self.arguments))})"


class Joined(Term):
    """Two or more texts, one after the other. Build it with `join`."""

    def __init__(self, pieces: tuple[Term, ...]) -> None:
        self.pieces = pieces
        self.variables = variables_of(pieces)

    def evaluator(self) -> Evaluate:
        each = [piece.evaluator() for piece in self.pieces]
        if len(each) == 2:
            head, tail = each
            return lambda env: None if (x := head(env)) is None or (y := tail(env)) is None else x + y
        return lambda env: None if None in (values := [one(env) for one in each]) else "".join(values)

    def __str__(self) -> str:
        return " + ".join(map(str, self.pieces))


def join(terms: Iterable[Term]) -> Term:
    pieces = tuple(piece for term in terms for piece in pieces_of(term) if not _is_empty(piece))
    if all(isinstance(piece, Const) for piece in pieces):
        return Const("".join(piece.evaluator()({}) for piece in pieces))
    return pieces[0] if len(pieces) == 1 else Joined(pieces)


def _is_empty(term: Term) -> bool:
    return isinstance(term, Const) and term.value == ""


def pieces_of(term: Term) -> tuple[Term, ...]:
    return term.pieces if isinstance(term, Joined) else (term,)


def in_order(variables: Iterable[Variable]) -> tuple[Variable, ...]:
    """Sets iterate by address, and a query's plan should be the same each time."""
    return tuple(sorted(variables, key=lambda variable: variable.serial))


def variables_of(terms: Iterable[Term]) -> frozenset[Variable]:
    return frozenset[Variable]().union(*(term.variables for term in terms))
