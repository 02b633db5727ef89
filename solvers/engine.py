"""Runs a query: reads it, plans it, searches best first, and presents what it found."""

import math
import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from db.deadline import Deadline, OutOfTimeError
from db.lexicon import ensure_loaded
from db.store.members import ORIGINS
from solvers.answers.advice import advice
from solvers.answers.ranking import Judge, Ranking, Values
from solvers.answers.records import Answer, present
from solvers.errors import QueryError
from solvers.language.query import Alternative, Measure, read
from solvers.language.syntax import Node, parse
from solvers.plan.planner import Planner
from solvers.problem.sources import Catalog
from solvers.problem.terms import Const, Env, Field, Variable
from solvers.search.operators import Budget, Once, Operator, TooLargeError, compile_plan

Stopped = Literal["limit", "timeout"]


@dataclass(frozen=True)
class Result:
    query: str
    answers: tuple[Answer, ...]
    stopped: Stopped | None
    advice: tuple[str, ...]
    plan: tuple[str, ...]

    @property
    def complete(self) -> bool:
        return self.stopped is None


class Options(NamedTuple):
    limit: int
    timeout: float
    origins: Collection[str]
    judge: Callable[[], Judge]


def solve(
    connection: sqlite3.Connection,
    query: str,
    options: Options,
    progress: Callable[[str], None],
) -> Result:
    with _snapshot(connection, query, progress) as statements:
        return _Search(connection, options).run(query, statements)


def check(connection: sqlite3.Connection, query: str, progress: Callable[[str], None]) -> None:
    """Raise the QueryError that `solve` would raise, if any, without searching."""
    with _snapshot(connection, query, progress) as statements:
        read(statements, Catalog(connection, ORIGINS), Deadline(math.inf))


@contextmanager
def _snapshot(
    connection: sqlite3.Connection, query: str, progress: Callable[[str], None]
) -> Iterator[Sequence[Node]]:
    """The first load of the lexicon waits until the query has parsed, and is not timed as the search."""
    try:
        statements = parse(query, connection)
        ensure_loaded(connection, progress)
        connection.execute("BEGIN")  # One snapshot for the whole search, even during a crawl.
        try:
            yield statements
        finally:
            connection.rollback()
    except QueryError as error:
        error.query = query
        raise


class _Search:
    def __init__(self, connection: sqlite3.Connection, options: Options) -> None:
        self.connection = connection
        self.limit = options.limit
        self.catalog = Catalog(connection, options.origins)
        self.deadline = Deadline(options.timeout)
        self.budget = Budget(self.deadline)
        self.ranking = Ranking(options.limit, self.budget, options.judge, self.catalog)
        self.plan: list[str] = []

    def run(self, query: str, statements: Sequence[Node]) -> Result:
        stopped: Stopped | None = None
        alternatives: list[Alternative] = []
        try:
            with self.deadline.enforced(self.connection):
                alternatives = read(statements, self.catalog, self.deadline)
                for alternative in alternatives:
                    self._search(alternative)
        except OutOfTimeError:
            stopped = "timeout"
        except TooLargeError:
            stopped = "limit"
        found = self.ranking.best()
        if self.limit and len(found) > self.limit:
            found, stopped = found[: self.limit], stopped or "limit"
        answers = tuple(present(found, self.catalog))
        tips = advice(alternatives, self.catalog, bool(answers), stopped)
        return Result(query, answers, stopped, tuple(tips), tuple(self.plan))

    def _search(self, alternative: Alternative) -> None:
        planner = Planner(alternative.problem, self.catalog, self.deadline)
        operators = list(planner.plan().operators)
        if self.plan:
            self.plan.append("or:")
        self.plan += (line for operator in operators for line in operator.explain())
        measures = (*alternative.likenesses, *alternative.order)
        shown = frozenset[Variable](alternative.parts or alternative.runs).union(
            *(each.given for each in measures)
        )
        operators.insert(_after_the_last_of(shown, operators), Once())
        likenesses, order = (
            [self._values(measure, planner) for measure in each]
            for each in (alternative.likenesses, alternative.order)
        )
        self.budget.rows_held = 0
        collect = self.ranking.collector(alternative, likenesses, order)
        search = compile_plan(operators, collect, self.budget, alternative.parts)
        search({})

    def _values(self, measure: Measure, planner: Planner) -> Values:
        """Lists the values that the measure has for an answer."""
        terms = [term.evaluator() for term in measure.terms]
        may_be_none = [isinstance(term, Const) or _is_description(term) for term in measure.terms]
        found: list[tuple[Any, ...]] = []

        def note(env: Env) -> None:
            values = tuple([term(env) for term in terms])
            if all(allowed or value is not None for value, allowed in zip(values, may_be_none, strict=True)):
                found.append(values)

        operators = planner.nested(measure.problem).plan(measure.given, runs=1000).operators
        search = compile_plan(operators, note, self.budget)

        def values(env: Env) -> list[tuple[Any, ...]]:
            found.clear()
            search(env)
            return list(dict.fromkeys(found))

        return values


def _is_description(term: object) -> bool:
    return isinstance(term, Field) and term.column == "description"


def _after_the_last_of(variables: frozenset[Variable], operators: Sequence[Operator]) -> int:
    return max(
        (index for index, operator in enumerate(operators, 1) if variables.intersection(operator.binds)),
        default=0,
    )
