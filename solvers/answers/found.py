"""An answer as the search finds it. It may be found in several forms, of which one is shown."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from db.weights import HEAVIEST
from solvers.answers.dullness import SHARE_LEFT
from solvers.answers.likeness import Pair
from solvers.answers.scoring import Traits, fine_score
from solvers.language.query import Alternative
from solvers.problem.constraints import Member
from solvers.problem.identity import may_be_one
from solvers.problem.terms import ARTICLE, ID, WEIGHT, Env, Row
from solvers.search.pushdown import NAME_PARTS

UsualName = Callable[[Row], str]  # The words of a row's usual spelling.


class Found(Struct, order=True):
    """Sorts best first. Of equals, the first found wins, so a longer list begins with a shorter one."""

    order: tuple[Any, ...]
    negated_score: float
    serial: int
    alternative: Alternative
    widened: frozenset[Member]
    env: Env
    group: object  # The working, if answers are grouped, and otherwise the serial.
    traits: Traits
    clues: Sequence[Sequence[Pair]] = ()  # For each `like`, the pairs that it may compare.
    credit: float = 1  # The share of its likeness that counts.
    is_dull: bool = False

    def mark_dull(self) -> None:
        self.is_dull = True
        self.negated_score *= SHARE_LEFT

    @property
    def fine_score(self) -> float:
        return fine_score(self.traits) * (SHARE_LEFT if self.is_dull else 1)

    @property
    def least_fine_score(self) -> float:
        """Whatever the careful judge may say."""
        return 0 if self.clues else self.fine_score

    @property
    def score(self) -> float:
        return -self.negated_score / HEAVIEST

    def identity(self, usual_name: UsualName) -> tuple[Any, ...]:
        """What the forms of one answer have in common: the same names for each set, in any order."""
        if not self.alternative.parts:
            return tuple(self.env[run] for run in self.alternative.runs)
        return tuple(sorted([(part.group, usual_name(self.env[part])) for part in self.alternative.parts]))

    def is_form_of(self, other: "Found", usual_name: UsualName) -> bool:
        """Of two with one identity. Only articles tell namesakes apart."""
        if not any(self.env[part][ARTICLE] for part in self.alternative.parts):
            return True
        return all(map(may_be_one, self._rows_in_order(usual_name), other._rows_in_order(usual_name)))

    def is_tied_with(self, other: "Found") -> bool:
        return self.negated_score == other.negated_score and self.order == other.order

    def is_better_form_than(self, other: "Found") -> bool:
        """A tie is broken in the same way whatever the plan."""
        return self._precedence() < other._precedence() if self.is_tied_with(other) else self < other

    def _rows_in_order(self, usual_name: UsualName) -> list[Row]:
        rows = [(part.group, self.env[part]) for part in self.alternative.parts]
        rows.sort(key=lambda each: (each[0], usual_name(each[1]), each[1][ARTICLE] or ""))
        return [row for _, row in rows]

    def _precedence(self) -> list[tuple[str, int, int]]:
        """By any part of a name that the query uses, so that all of HO → OH is one group. Then by weight."""
        return [
            (
                " ".join(row[part.fields[each].index] or "" for each in NAME_PARTS if each in part.fields),
                -row[WEIGHT],
                row[ID] or 0,
            )
            for part in self.alternative.parts
            for row in [self.env[part]]
        ]
