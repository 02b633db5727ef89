"""Runs a query: reads it, plans it, searches best first, and presents what it found."""

import sqlite3
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from db.deadline import Deadline, OutOfTimeError
from db.readiness import make_ready
from db.store import anagrams
from solvers.answers.advice import advice
from solvers.answers.ranking import Judge, Ranking, Values
from solvers.answers.records import Answer, present
from solvers.errors import QueryError
from solvers.language.query import Measure, Reading, read
from solvers.language.syntax import Node, parse
from solvers.plan.planner import Planner
from solvers.problem.sources import Catalog
from solvers.problem.terms import Const, Env, Field, Variable
from solvers.search.steps import Budget, Once, Step, TooLargeError, compile_steps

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
    """The first load of the lexicon waits until the query has parsed, and is not timed as the search."""
    try:
        statements = parse(query)
        words = {node.text for statement in statements for node in statement.walk()}
        make_ready(connection, words, progress)
        if "~" in words:
            anagrams.refresh(connection)
        connection.execute("BEGIN")  # One snapshot for the whole search, even during a crawl.
        try:
            return _Search(connection, options).run(query, statements)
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
        readings: list[Reading] = []
        try:
            with self.deadline.enforced(self.connection):
                readings = read(statements, self.catalog, self.deadline)
                for reading in readings:
                    self._search(reading)
        except OutOfTimeError:
            stopped = "timeout"
        except TooLargeError:
            stopped = "limit"
        found = self.ranking.best()
        if self.limit and len(found) > self.limit:
            found, stopped = found[: self.limit], stopped or "limit"
        answers = tuple(present(found, self.catalog))
        tips = advice(readings, self.catalog, bool(answers), stopped)
        return Result(query, answers, stopped, tuple(tips), tuple(self.plan))

    def _search(self, reading: Reading) -> None:
        planner = Planner(reading.problem, self.catalog, self.deadline)
        steps = list(planner.plan().steps)
        if self.plan:
            self.plan.append("or:")
        self.plan += (line for step in steps for line in step.explain())
        measures = (*reading.likenesses, *reading.order)
        shown = frozenset[Variable](reading.parts or reading.runs).union(*(each.given for each in measures))
        steps.insert(_after_the_last_of(shown, steps), Once())
        likenesses, order = (
            [self._values(measure, planner) for measure in each]
            for each in (reading.likenesses, reading.order)
        )
        self.budget.rows_held = 0
        collect = self.ranking.collector(reading, likenesses, order)
        search = compile_steps(steps, collect, self.budget, reading.parts)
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

        steps = planner.nested(measure.problem).plan(measure.given, runs=1000).steps
        search = compile_steps(steps, note, self.budget)

        def values(env: Env) -> list[tuple[Any, ...]]:
            found.clear()
            search(env)
            return list(dict.fromkeys(found))

        return values


def _is_description(term: object) -> bool:
    return isinstance(term, Field) and term.column == "description"


def _after_the_last_of(variables: frozenset[Variable], steps: Sequence[Step]) -> int:
    return max(
        (index for index, step in enumerate(steps, 1) if variables.intersection(step.binds)), default=0
    )
