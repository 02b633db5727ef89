"""What `like` adds to an answer's score, and the most that it can add, which lets the search skip rows."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import ceil, prod
from typing import Any, NamedTuple, Protocol

from db.weights import HEAVIEST
from solvers.language.query import Alternative, Measure
from solvers.problem.constraints import Member
from solvers.problem.sources import Catalog
from solvers.problem.terms import Const, Field
from solvers.search.tiers import Bonuses
from solvers.words.meaning import Concept

CLOSEST = 3000  # Names for each clue. Judging this many takes about as long as finding them.
SMALL_SET = 10_000  # Members. All of them can be judged in less time than a second pass would take.
_UNTOLD = 0.03  # The closeness that any pair is allowed, so that one useless clue does not silence the rest.
_FULLY_CREDIBLE = 500  # The weight of a fairly well-known entry of a near set.
MOST_WITH_BONUSES = 3  # Members. Each one doubles the passes.

Closest = Callable[[Concept, int], tuple[dict[int, float], float]]
Pair = tuple[Concept, Concept]  # A text and its clue.


class Judge(Protocol):
    def closenesses(self, pairs: Sequence[Pair]) -> list[float]: ...

    def careful(self, pairs: Sequence[Pair], as_definitions: bool) -> list[float]: ...

    def coherences(self, phrases: Sequence[str]) -> list[float]: ...

    def closest(self, clue: Concept, count: int) -> tuple[dict[int, float], float]: ...


class Prospects(NamedTuple):
    """No answer gains more than `for_any`, plus the mean of its parts' bonuses."""

    for_any: float
    bonuses: dict[Member, Bonuses]
    if_composed: Counter[Member]  # What more it may gain if the member is no stored name.


def likeness(closenesses: Sequence[float]) -> float:
    """Of an answer to several clues: a geometric mean, which is high only if every clue fits."""
    return float(prod(each + _UNTOLD for each in closenesses) ** (1 / len(closenesses)) - _UNTOLD)


def credit_for(weight: int) -> float:
    """The share of its likeness that a widened part leaves an answer. A foot is only like footwear."""
    return min(1.0, max(0, weight) / _FULLY_CREDIBLE)


def prospects(alternative: Alternative, closest: Closest, catalog: Catalog, widen: bool) -> Prospects:
    share = HEAVIEST / (len(alternative.likenesses) or 1)
    for_any, if_composed = 0.0, Counter[Member]()
    gains: dict[Member, Counter[int]] = defaultdict(Counter)
    for measure in alternative.likenesses:
        member, clue = _member_and_clue(measure)
        if (
            member not in alternative.problem.members
            or member is None
            or alternative.order
            or len({*gains, member}) > MOST_WITH_BONUSES
            or (not widen and sum(source.size for source in member.sources) < SMALL_SET)
        ):
            for_any += share
            continue
        close, rest = closest(clue, CLOSEST)
        for_any += share * rest
        if_composed[member] += ceil(share * (1 - rest))
        scale = share * len(alternative.parts)
        gains[member].update(
            {name_id: max(1, ceil((each - rest) * scale)) for name_id, each in close.items()}
        )
    return Prospects(
        for_any,
        {member: Bonuses(each, catalog.picked(each.items())) for member, each in gains.items() if each},
        if_composed,
    )


def pairs_of(measure: Measure, values: Iterable[tuple[Any, ...]]) -> list[Pair]:
    is_typed = isinstance(measure.terms[2], Const)
    return [
        (Concept(words, description), Concept(clue, None if is_typed else its_description or ""))
        for words, description, clue, its_description in values
    ]


def _member_and_clue(measure: Measure) -> tuple[Member | None, Concept]:
    """For `x like "clue"`, where x is the whole of a stored name."""
    match measure.terms:
        case Field(owner=Member() as member, column="words"), _, Const(value=words), _ if all(
            source.table == "name" for source in member.sources
        ):
            return member, Concept(words, None)
    return None, Concept("", None)
