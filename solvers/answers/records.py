"""Answers as users see them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import repeat

from solvers.answers.parts import Part, Role, parts
from solvers.answers.ranking import Found
from solvers.answers.steps import Step, tracer
from solvers.answers.working import writer
from solvers.problem.constraints import Member, Problem
from solvers.problem.sources import Catalog
from solvers.problem.terms import ID, RowVariable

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
    listed = [group if most_others is None else group[: 1 + most_others] for group in groups]
    passes = defaultdict[_Pass, list[Found]](list)
    for group in listed:
        for found in group:
            passes[found.alternative.problem, found.widened].append(found)
    chosen = defaultdict[Role, set[int]](set)
    for each in passes.values():
        for part in each[0].alternative.parts:
            if isinstance(part, Member):
                chosen[part, part in each[0].widened].update([found.env[part][ID] for found in each])
    members = parts(chosen, catalog)
    answers: dict[int, Answer] = {}
    for each in passes.values():
        answers.update(zip([found.serial for found in each], _answers(each, members), strict=True))
    return [
        answers[group[0].serial]
        if len(group) == 1
        else replace(
            answers[group[0].serial],
            others=tuple(answers[each.serial] for each in shown[1:]),
            more=len(group) - 1,
        )
        for shown, group in zip(listed, groups, strict=True)
    ]


def _answers(of_a_pass: Sequence[Found], members: Mapping[Role, Mapping[int, Part]]) -> Iterator[Answer]:
    alternative, widened = of_a_pass[0].alternative, of_a_pass[0].widened
    envs = [found.env for found in of_a_pass]

    def column(part: RowVariable) -> list[Part]:
        if isinstance(part, Member):
            by_id = members[part, part in widened]
            return [by_id[env[part][ID]] for env in envs]
        name, fame = part.field("name").index, part.field("fame").index
        return [Part(env[part][name], part.group, env[part][fame], ("WordNet",)) for env in envs]

    each_ones_parts = zip(*map(column, alternative.parts), strict=True) if alternative.parts else repeat(())
    scores = [found.score for found in of_a_pass]
    return map(
        Answer, each_ones_parts, map(writer(alternative), envs), scores, map(tracer(alternative), envs)
    )
