"""The names that the sources offer and the sets that they claim them for, gathered into rows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from db.lexicon.sources.familiar import FIRST, Standing
from db.sets.definitions import with_wider_sets

WORDNET, LEMMINFLECT, CENSUS, GEONAMES = "WordNet", "LemmInflect", "US Census", "GeoNames"
OWN = "listplay"
PLAIN = 75  # How typical a plain good member is.
CERTAIN = 100  # The fame of a description that no namesake's may replace.
MAX_DESCRIPTION = 120  # Characters.
_UNLISTED = 66  # The most typical that a member is if its set's familiar list passes it over.
_HARD_TO_MISS = 60  # Fame. A name this famous would be on that list if it were a good member.
_AS_FAMOUS = 3  # Points.

Rating = tuple[int, str]  # typicality and source


class Claim(NamedTuple):
    """One source's word that a name, in one of its senses, belongs to a set."""

    name: str
    fame: float  # of that sense
    fit: int  # how typical the name would be if the sense were middlingly famous and its only one
    source: str
    passed_over: bool = False  # by the set's familiar list


class Inventory:
    """Names are keyed by identity, which is the spelling itself but for a `namesake`."""

    def __init__(self) -> None:
        self.fame: dict[str, float] = {}  # By the sources: a name is as famous as its best-known sense.
        self.descriptions: dict[str, str] = {}
        self.spellings: dict[str, str] = {}  # Of the namesakes.
        self.facts: dict[str, dict[tuple[str, str], str]] = {}  # Each key and value, with its source.
        self._described_fame: dict[str, float] = {}
        self._least_fame: dict[str, float] = {}
        self._claims: dict[str, list[Claim]] = defaultdict(list)
        self._listed: dict[str, list[tuple[str, Standing, str]]] = defaultdict(list)

    def add(self, set_name: str, claim: Claim) -> None:
        self._claims[set_name].append(claim)
        if claim.fame > self.fame.get(claim.name, -1):
            self.fame[claim.name] = claim.fame

    def add_familiar(self, set_name: str, name: str, standing: Standing, source: str) -> None:
        self._listed[set_name].append((name, standing, source))
        self.fame.setdefault(name, standing.fame)
        self._least_fame[name] = max(standing.fame, self._least_fame.get(name, 0))

    def add_facts(self, name: str, source: str, facts: Mapping[str, Iterable[str]]) -> None:
        """Empty values are left out. Even with none, the name is then taken by this one thing."""
        known = self.facts.setdefault(name, {})
        known |= {(key, value): source for key, values in facts.items() for value in values if value}

    def is_taken(self, name: str, fame: float) -> bool:
        """Whether a thing this famous needs a row of its own, apart from what else is so spelled."""
        return name in self.facts or (name in self.fame and self.final_fame(name) > fame + _AS_FAMOUS)

    def namesake(self, name: str, identity: str) -> str:
        """Declare another thing of this spelling, and return its identity."""
        self.spellings[identity] = name
        return identity

    def describe(self, name: str, fame: float, description: str) -> None:
        """Offer the description of one sense. The best-known sense's is kept."""
        if fame > self._described_fame.get(name, -1):
            self._described_fame[name] = fame
            self.descriptions[name] = description

    def description(self, name: str) -> str | None:
        clause = self.descriptions.get(name, "").partition("; ")[0]
        if len(clause) > MAX_DESCRIPTION:
            return clause[:MAX_DESCRIPTION].rpartition(" ")[0] + "…"
        return clause or None

    def final_fame(self, name: str) -> int:
        """A familiar name that is rare in print rises nearly to its standing, and keeps its order there."""
        fame = self.fame[name]
        shortfall = max(0.0, self._least_fame.get(name, 0) - fame)
        return round(fame + max(0.8 * shortfall, shortfall - 5))

    def typical(self, claim: Claim) -> int:
        """Famous members come to mind first, unless the name is famous for something else."""
        fame = self.fame[claim.name]
        if claim.passed_over or not claim.name.islower():  # A familiar word's fame is its main sense's.
            fame = max(fame, self._least_fame.get(claim.name, 0))
        typical = claim.fit + 0.4 * (claim.fame - 60) - 1.5 * max(0.0, fame - claim.fame - 7)
        if claim.passed_over:
            typical = min(typical, _UNLISTED - 2 * max(0.0, fame - _HARD_TO_MISS))
        return max(0, min(100, round(typical)))

    def members(self) -> Iterator[tuple[str, str, int, str]]:
        """Each set and member, with the typicality and source of its best claim."""
        best: dict[str, dict[str, Rating]] = defaultdict(dict)
        for set_name in self._claims | self._listed:
            rated = [(claim.name, (self.typical(claim), claim.source)) for claim in self._claims[set_name]]
            for name, standing, source in self._listed[set_name]:
                # A name far more famous than its standing is famous for something else.
                excess = 0 if standing == FIRST else max(0, self.final_fame(name) - standing.fame - 6)
                rated.append((name, (standing.typical - excess, source)))
            for wider in with_wider_sets(set_name):
                members = best[wider]
                for name, rating in rated:
                    if name not in members or rating[0] > members[name][0]:
                        members[name] = rating
        for set_name, members in best.items():
            for name, (typical, source) in members.items():
                yield set_name, name, typical, source
