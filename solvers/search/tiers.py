"""A tier is some of a member's candidates, with a ceiling on their weights.

A search takes one tier of each member at a time, the most promising first, and skips those that can no
longer reach the list. So the entries outside a set cost nothing while its own give enough good answers.
"""

from collections.abc import Mapping
from typing import NamedTuple

from db.weights import HEAVIEST, weight_sql
from solvers.problem.constraints import Member
from solvers.problem.sources import Catalog, Source
from solvers.search.pushdown import Condition

OWN, NEAR, FAR = range(3)  # Distances from a member's set.


class Bonuses(NamedTuple):
    """What is added to the weights of the names closest to a member's clues, so that they come first."""

    by_id: Mapping[int, int]
    stored: Source  # The same, with each bonus as its `typical`.


class Tier(NamedTuple):
    sources: tuple[Source, ...]
    conditions: tuple[Condition, ...] = ()
    distance: int = OWN
    likelihood: str = ""  # SQL: the percentage of its weight that a name `n` keeps, or NULL to leave it out.
    likeliest: int = 100
    chance: float = 1.0  # That it holds the entry which a puzzle means, against the own tier's.
    bonuses: Bonuses | None = None  # If set, the tier holds only the names that have one.
    words: int = 0  # If set, it holds no stored name, but phrases composed of so many common words.
    is_never_listed: bool = False  # Its rows are only looked up, by the letters or sounds at hand.

    def ceiling(self, weight: int = HEAVIEST) -> int:
        """The most that a row weighs here, if it would weigh this at most in a set of its own."""
        return weight * self.likeliest // 100 + (max(self.bonuses.by_id.values()) if self.bonuses else 0)

    def weight_sql(self, typicality: str) -> str:
        sql = weight_sql(typicality)
        if self.likelihood:
            sql = f"({sql}) * {self.likelihood} / 100"
        if self.bonuses:
            sql += f" + (SELECT typical FROM ({self.bonuses.stored.members}) WHERE name_id = n.id)"
        return sql

    def where(self, condition: Condition) -> "Tier":
        return self._replace(conditions=(*self.conditions, condition))


def own_tier(member: Member, catalog: Catalog) -> Tier:
    return Tier(catalog.merged(member.sources))
