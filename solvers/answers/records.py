"""Answers as users see them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from solvers.answers.found import Found
from solvers.answers.parts import Part, parts
from solvers.answers.steps import Step, steps
from solvers.answers.working import Spelling, working
from solvers.problem.constraints import Member, Problem
from solvers.problem.sources import Catalog
from solvers.problem.terms import ID, Row, RowVariable
from solvers.search.composing import COMPOSED_ID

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


def present(groups: Sequence[Sequence[Found]], catalog: Catalog, most_others: int | None) -> list[Answer]:
    """The best answer of each group, with some of the others."""
    end = None if most_others is None else 1 + most_others
    by_pass = defaultdict[_Pass, list[Found]](list)
    for found in (found for group in groups for found in group[:end]):
        by_pass[found.alternative.problem, found.widened].append(found)
    presenters = {its_pass: _presenter(listed, catalog) for its_pass, listed in by_pass.items()}

    def answer(found: Found, others: Sequence[Found] = (), more: int = 0) -> Answer:
        its_parts, its_working, its_steps = presenters[found.alternative.problem, found.widened](found)
        return Answer(its_parts, its_working, found.score, its_steps, tuple(map(answer, others)), more)

    return [answer(group[0], group[1:end], len(group) - 1) for group in groups]


def _presenter(
    listed: Sequence[Found], catalog: Catalog
) -> Callable[[Found], tuple[tuple[Part, ...], str, tuple[Step, ...]]]:
    """For the answers of one pass, whose members are read together."""
    alternative, widened = listed[0].alternative, listed[0].widened
    spelling = Spelling(alternative)
    write, trace = working(alternative, spelling).evaluator(), steps(spelling).evaluator()
    members = {
        member: parts(member, member in widened, {found.env[member][ID] for found in listed}, catalog)
        for member in alternative.parts
        if isinstance(member, Member)
    }

    def part(variable: RowVariable, row: Row) -> Part:
        if isinstance(variable, Member) and row[ID] != COMPOSED_ID:
            return members[variable][row[ID]]
        name, fame = (row[variable.field(column).index] for column in ("name", "fame"))
        if isinstance(variable, Member):
            return Part(name, "phrase", fame, (), variable.name, widened=True, composed=True)
        return Part(name, variable.group, fame, ("WordNet",))

    return lambda found: (
        tuple(part(each, found.env[each]) for each in alternative.parts),
        write(found.env),
        trace(found.env),
    )
