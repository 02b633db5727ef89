"""The names that the sources offer and the sets that they claim them for, gathered into rows."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from db.members import ANYTHING
from db.sets import with_wider_sets

PLAIN = 75  # How typical a plain good member is.
MAX_DESCRIPTION = 120  # Characters.


class Claim(NamedTuple):
    """One source's word that a name, in one of its senses, belongs to a set."""

    name: str
    fame: float  # of that sense
    fit: int  # how typical the name would be if the sense were middlingly famous and its only one
    source: str


class Catalog:
    def __init__(self) -> None:
        self.fame: dict[str, float] = {}  # A name is as famous as its best-known sense.
        self.descriptions: dict[str, str] = {}
        self._described_fame: dict[str, float] = {}
        self._claims: dict[str, list[Claim]] = defaultdict(list)

    def add(self, set_name: str, claim: Claim) -> None:
        self._claims[set_name].append(claim)
        if claim.fame > self.fame.get(claim.name, -1):
            self.fame[claim.name] = claim.fame

    def describe(self, name: str, fame: float, description: str) -> None:
        """Offer the description of one sense. The best-known sense's is kept."""
        if fame > self._described_fame.get(name, -1):
            self._described_fame[name] = fame
            self.descriptions[name] = _shortened(description)

    def typical(self, claim: Claim) -> int:
        """Famous members come to mind first, unless the name is famous for something else."""
        outshone = max(0.0, self.fame[claim.name] - claim.fame - 7)
        return max(0, min(100, round(claim.fit + 0.4 * (claim.fame - 55) - 1.3 * outshone)))

    def members(self) -> Iterator[tuple[str, dict[str, tuple[int, str]]]]:
        """Each set, with each member's typicality and source by its best claim."""
        best: dict[str, dict[str, tuple[int, str]]] = defaultdict(dict)
        for set_name, claims in self._claims.items():
            rated = [(claim.name, (self.typical(claim), claim.source)) for claim in claims]
            for wider in {ANYTHING} if set_name == ANYTHING else with_wider_sets(set_name):
                members = best[wider]
                for name, rating in rated:
                    if name not in members or rating[0] > members[name][0]:
                        members[name] = rating
        yield from best.items()


def _shortened(description: str) -> str:
    clause = description.partition("; ")[0]
    return clause if len(clause) <= MAX_DESCRIPTION else clause[:MAX_DESCRIPTION].rpartition(" ")[0] + "…"
