"""Answers as users see them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, repeat
from operator import attrgetter, itemgetter

from solvers.answers.frozen import constructor
from solvers.answers.parts import Part, parts
from solvers.answers.ranking import Found
from solvers.answers.steps import Step, steps
from solvers.answers.working import Spelling, working
from solvers.problem.constraints import Member, Problem
from solvers.problem.sources import Catalog
from solvers.problem.terms import ID, RowVariable, applied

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
    end = None if most_others is None else 1 + most_others
    listed = [found for group in groups for found in group[:end]]
    passes: list[_Pass] = list(map(attrgetter("alternative.problem", "widened"), listed))
    by_pass = defaultdict[_Pass, list[Found]](list)
    for its_pass, found in zip(passes, listed, strict=True):
        by_pass[its_pass].append(found)
    waiting = {its_pass: _answers(each, catalog) for its_pass, each in by_pass.items()}
    answers = (next(waiting[its_pass]) for its_pass in passes)
    return [
        best
        if len(group) == 1
        else replace(best, others=tuple(islice(answers, len(group[1:end]))), more=len(group) - 1)
        for group, best in zip(groups, answers, strict=True)
    ]


def _answers(of_a_pass: Sequence[Found], catalog: Catalog) -> Iterator[Answer]:
    alternative, widened = of_a_pass[0].alternative, of_a_pass[0].widened
    envs = [found.env for found in of_a_pass]
    spelling = Spelling(alternative)
    explain = applied(lambda *both: both, working(alternative, spelling), steps(spelling)).evaluator()

    def column(part: RowVariable) -> list[Part]:
        rows = list(map(itemgetter(part), envs))
        if isinstance(part, Member):
            ids = list(map(itemgetter(ID), rows))
            return list(map(parts(part, part in widened, set(ids), catalog).__getitem__, ids))
        name, fame = part.field("name").index, part.field("fame").index
        return [Part(row[name], part.group, row[fame], ("WordNet",)) for row in rows]

    each_ones_parts = zip(*map(column, alternative.parts), strict=True) if alternative.parts else repeat(())
    for found, its_parts in zip(of_a_pass, each_ones_parts, strict=False):
        its_working, its_steps = explain(found.env)
        yield _new_answer(its_parts, its_working, found.score, its_steps, (), 0, None)
