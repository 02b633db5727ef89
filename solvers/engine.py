"""Runs a query: reads it, plans it, searches best first, and presents what it found."""

import math
import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from db.deadline import SECOND, Deadline, OutOfEffortError, OutOfTimeError
from db.garbage import without_garbage_collection
from db.packs import ensure_current
from db.store.members import ORIGINS
from solvers.answers.advice import LEFT_OUT, Tip, advice
from solvers.answers.likeness import Judge
from solvers.answers.ranking import Ranking
from solvers.answers.records import Answer, present
from solvers.errors import QueryError
from solvers.language.query import Alternative, read
from solvers.language.syntax import Node, parse
from solvers.problem.sources import Catalog, Memory
from solvers.runner import Runner
from solvers.search.operators import Budget, TooLargeError

MOST_OTHERS = 20  # Listed for each group, if there is a limit.
OPTIONAL_SHARE = 0.5  # Of the timeout, as work. What may be left out should not be what runs out of time.
OWN = "listplay"

Stopped = Literal["limit", "timeout", "memory", "effort"]
_STOPS: dict[type[Exception], Stopped] = {
    OutOfTimeError: "timeout",
    TooLargeError: "memory",
    OutOfEffortError: "effort",
}


@dataclass(frozen=True)
class Reading:
    """A query that a puzzle's English was read as."""

    query: str
    ignored: tuple[str, ...] = ()  # The pieces of the wording that it makes no use of.
    author: str = OWN  # Or the name of the language model that wrote it.


@dataclass(frozen=True)
class Result:
    query: str
    answers: tuple[Answer, ...]
    stopped: Stopped | None
    tips: tuple[Tip, ...]
    plan: tuple[str, ...]
    readings: tuple[Reading, ...] | None = None  # Only of `ask`.
    sure: bool | None = None  # Only of `ask`. False if its answers are guesses.

    @property
    def complete(self) -> bool:
        return self.stopped is None

    @property
    def advice(self) -> tuple[str, ...]:
        return tuple(map(str, self.tips))


class Share(NamedTuple):
    """One of several searches has so much work, under their common deadline."""

    deadline: Deadline
    work: float


class Options(NamedTuple):
    limit: int
    timeout: float
    origins: Collection[str]
    judge: Callable[[], Judge]
    memory: Memory
    widen: bool = False
    group: bool = False
    offensive: bool = False
    share: Share | None = None


def solve(
    connection: sqlite3.Connection,
    query: str,
    options: Options,
    progress: Callable[[str], None],
) -> Result:
    with _snapshot(connection, query, progress) as statements, without_garbage_collection():
        catalog, judge = Catalog(connection, options.origins, options.memory), options.judge
        deadline, work = options.share or Share(Deadline(options.timeout), math.inf)
        budget = Budget(deadline, not options.limit, min(work, OPTIONAL_SHARE * options.timeout * SECOND))
        ranking = Ranking(options.limit, options.group, budget, judge, catalog)
        runner = Runner(catalog, budget, ranking, judge, options.widen)
        stopped: Stopped | None = None
        alternatives: list[Alternative] = []
        try:
            with deadline.enforced(connection, work):
                alternatives = read(statements, catalog, deadline, options.offensive)
                runner.search(alternatives)
        except tuple(_STOPS) as error:
            stopped = _STOPS[type(error)]
        ranking.rank_again()
        groups = ranking.best()
        if options.limit and len(groups) > options.limit:
            groups = groups[: options.limit]
            if options.group and not stopped:
                # The groups are settled, so a stop here only leaves some of them short.
                with suppress(*_STOPS), deadline.enforced(connection, work):
                    runner.fill_groups([group[0] for group in groups])
                filled = {group[0].group: group for group in ranking.best()}
                groups = [filled.get(group[0].group, group) for group in groups]
            stopped = stopped or "limit"
        answers = tuple(present(groups, catalog, MOST_OTHERS if options.limit else None))
        tips = tuple(advice(alternatives, catalog, bool(answers), stopped, options.widen))
        if runner.left_out and not stopped:
            tips += (LEFT_OUT,)
        return Result(query, answers, stopped, tips, tuple(runner.plan))


def check(connection: sqlite3.Connection, query: str, progress: Callable[[str], None]) -> None:
    """Raise the QueryError that `solve` would raise, if any, without searching."""
    with _snapshot(connection, query, progress) as statements:
        read(statements, Catalog(connection, ORIGINS, {}), Deadline(math.inf))


@contextmanager
def _snapshot(
    connection: sqlite3.Connection, query: str, progress: Callable[[str], None]
) -> Iterator[Sequence[Node]]:
    """The first load of the lexicon waits until the query has parsed, and is not timed as the search."""
    try:
        statements = parse(query, connection)
        ensure_current(connection, progress)
        connection.execute("BEGIN")  # One snapshot for the whole search, even during a crawl.
        try:
            yield statements
        finally:
            connection.rollback()
    except QueryError as error:
        error.query = query
        raise
