"""Answers as users see them."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain, groupby, islice, repeat
from operator import attrgetter, itemgetter
from typing import Any

from solvers.answers.frozen import constructor
from solvers.answers.parts import Part, parts
from solvers.answers.ranking import Found
from solvers.answers.steps import Step, steps
from solvers.answers.working import Spelling, working
from solvers.problem.constraints import Member, Problem
from solvers.problem.sources import Catalog
from solvers.problem.terms import ID, Env, Inline, RowVariable

MANY = 2_000  # Answers. For fewer, a thread does not repay its import.
SERIALIZED = 3  # Threads may share a connection.

_Pass = tuple[Problem, frozenset[Member]]  # With its widened members.


@dataclass(frozen=True, slots=True)
class Answer:
    parts: tuple[Part, ...]
    working: str
    score: float = 0.0  # From 0 to 1 for fame and typicality, plus up to 1 for likeness.
    steps: tuple[Step, ...] = ()
    others: tuple["Answer", ...] = ()  # The next best of its group.
    more: int = 0  # How many others the group has, listed or not.
    reading: int | None = None  # Its index among the readings of `ask`.


_new_answer = constructor(Answer)


def present(groups: Sequence[Sequence[Found]], catalog: Catalog, most_others: int | None) -> list[Answer]:
    """The best answer of each group, with some of the others."""
    leaders = _answers(list(map(itemgetter(0), groups)), catalog)
    end = None if most_others is None else 1 + most_others
    crowded = [(at, group[1:end], len(group) - 1) for at, group in enumerate(groups) if len(group) > 1]
    others = iter(_answers([found for _, listed, _ in crowded for found in listed], catalog))
    for at, listed, more in crowded:
        leaders[at] = replace(leaders[at], others=tuple(islice(others, len(listed))), more=more)
    return leaders


def _answers(listed: Sequence[Found], catalog: Catalog) -> list[Answer]:
    by_pass = defaultdict[_Pass, list[Found]](list)
    for its_pass, run in groupby(listed, attrgetter("alternative.problem", "widened")):
        by_pass[its_pass] += run
    if len(by_pass) == 1:
        return list(_of_a_pass(listed, catalog))
    waiting = {its_pass: _of_a_pass(each, catalog) for its_pass, each in by_pass.items()}
    return [next(waiting[found.alternative.problem, found.widened]) for found in listed]


def _of_a_pass(listed: Sequence[Found], catalog: Catalog) -> Iterator[Answer]:
    alternative, widened = listed[0].alternative, listed[0].widened
    envs = [found.env for found in listed]
    spelling = Spelling(alternative)
    explain = Inline("{}, {}", working(alternative, spelling), steps(spelling)).evaluator()
    ids = {part: [env[part][ID] for env in envs] for part in alternative.parts if isinstance(part, Member)}
    with _meanwhile(explain, envs) as explained:
        read = {member: parts(member, member in widened, set(ids[member]), catalog) for member in ids}

    def column(part: RowVariable) -> list[Part]:
        if isinstance(part, Member):
            return list(map(dict(read[part]).__getitem__, ids[part]))
        name, fame = part.field("name").index, part.field("fame").index
        return [Part(env[part][name], part.group, env[part][fame], ("WordNet",)) for env in envs]

    columns = list(map(column, alternative.parts))
    each_ones_parts = zip(*columns, strict=True) if columns else repeat(())
    for found, its_parts, (its_working, its_steps) in zip(listed, each_ones_parts, explained, strict=False):
        yield _new_answer(its_parts, its_working, found.score, its_steps, (), 0, None)


@contextmanager
def _meanwhile(work_out: Callable[[Env], Any], envs: Sequence[Env]) -> Iterator[Iterator[Any]]:
    """Many are worked out on a second core, while SQLite is busy with the block."""
    if len(envs) < MANY or sqlite3.threadsafety < SERIALIZED:  # fame(x) asks the database too.
        yield map(work_out, envs)
        return
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(1) as worker:
        yield chain.from_iterable(worker.map(list, [map(work_out, envs)]))
