"""Terms: what a query's expressions become once every choice in them has a variable of its own.

Given its variables' values, a term has one value, or None. Terms compare by identity.
"""

from collections.abc import Callable, Iterable
from itertools import count
from typing import Any, NamedTuple

from solvers.errors import Place
from solvers.problem.code import Code
from solvers.words.wordplay import ALPHABET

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

    def write(self, code: Code) -> str:
        raise NotImplementedError

    def evaluator(self) -> Evaluate:
        code = Code()
        env = code.parameter(Env)
        for variable in in_order(self.variables):
            code.define(variable, f"{env}[{code.constant(variable)}]")
        code.add(f"return {code.of(self)}")
        return code.function()


class Const(Term):
    def __init__(self, value: Any) -> None:
        self.value = value
        self.variables = frozenset()

    def write(self, code: Code) -> str:
        return code.constant(self.value)

    def __str__(self) -> str:
        return f'"{self.value}"' if isinstance(self.value, str) else str(self.value)


class Variable(Term):
    def __init__(self, label: str, place: Place = (0, 0)) -> None:
        self.label = label
        self.place = place
        self.serial = next(_serials)
        self.variables = frozenset([self])

    def write(self, code: Code) -> str:
        """No line above has given it a value, so the caller must."""
        return code.parameter(self)

    def __str__(self) -> str:
        return self.label


class Run(Variable):
    """An unknown that an equation fixes: a capital letter, a wildcard, or a piece of an edit."""

    def __init__(
        self, label: str, place: Place = (0, 0), length: Bounds = (0, LONGEST_RUN), alphabet: str = ALPHABET
    ) -> None:
        super().__init__(label, place)
        self.length = length
        self.alphabet = alphabet  # Letters, or phones.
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

    def write(self, code: Code) -> str:
        return code.let_if_any(f"{code.of(self.owner)}[{self.index}]")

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

    def write(self, code: Code) -> str:
        return code.let_if_any(code.call(self.operation.compute, *self.arguments))

    def __str__(self) -> str:
        name = self.operation.name
        if not name[0].isalpha():
            return f" {name} ".join(map(str, self.arguments))
        return f"{name}({', '.join(map(str, self.arguments))})"


def applied(function: Callable[..., Any], *arguments: Term) -> Apply:
    """For a term that the planner never sees."""
    return Apply(Operation("applied", function), *arguments)


class Joined(Term):
    """Two or more texts, one after the other. Build it with `join`."""

    def __init__(self, pieces: tuple[Term, ...]) -> None:
        self.pieces = pieces
        self.variables = variables_of(pieces)

    def write(self, code: Code) -> str:
        return code.let(code.joined(self.pieces))

    def __str__(self) -> str:
        return " + ".join(map(str, self.pieces))


def join(terms: Iterable[Term]) -> Term:
    pieces = tuple(piece for term in terms for piece in pieces_of(term) if not _is_empty(piece))
    if len(texts := [piece.value for piece in pieces if isinstance(piece, Const)]) == len(pieces):
        return Const("".join(texts))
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


def leaves_of(terms: Iterable[Term]) -> set[Term]:
    """The fields and variables that the terms are made from."""
    leaves = set[Term]()
    for term in terms:
        if isinstance(term, Apply | Joined):
            leaves |= leaves_of(term.arguments if isinstance(term, Apply) else term.pieces)
        elif term.variables:
            leaves.add(term)
    return leaves


def cost_of(term: Term) -> float:
    if isinstance(term, Apply):
        return term.operation.cost + sum(map(cost_of, term.arguments))
    return 0.1 + sum(map(cost_of, term.pieces)) if isinstance(term, Joined) else 0.05
