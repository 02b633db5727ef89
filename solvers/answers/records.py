"""Answers as users see them."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from solvers.answers.parts import Part, Role, parts
from solvers.answers.ranking import Found
from solvers.answers.steps import Step, tracer
from solvers.answers.working import writer
from solvers.problem.constraints import Member, Problem
from solvers.problem.sources import Catalog
from solvers.problem.terms import ID, Env, RowVariable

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
    makers = {
        key: (
            [_part_maker(part, first, members) for part in first.alternative.parts],
            writer(first.alternative),
            tracer(first.alternative),
        )
        for key, (first, *_) in passes.items()
    }

    def answer(found: Found, others: tuple[Answer, ...] = (), more: int = 0) -> Answer:
        env, (part_makers, working, steps) = found.env, makers[found.alternative.problem, found.widened]
        return Answer(
            tuple([part(env) for part in part_makers]), working(env), found.score, steps(env), others, more
        )

    return [
        answer(shown[0], tuple(map(answer, shown[1:])), len(group) - 1)
        if len(group) > 1
        else answer(group[0])
        for shown, group in zip(listed, groups, strict=True)
    ]


def _part_maker(
    part: RowVariable, found: Found, members: Mapping[Role, Mapping[int, Part]]
) -> Callable[[Env], Part]:
    if isinstance(part, Member):
        by_id = members[part, part in found.widened]
        return lambda env: by_id[env[part][ID]]
    name, fame = part.field("name").index, part.field("fame").index
    return lambda env: Part(env[part][name], part.group, env[part][fame], ("WordNet",))
