"""The things that the sources offer and the sets that they claim them for, gathered into rows."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from db.lexicon.build.things import Namesakes, Thing, settle
from db.lexicon.sources.familiar import FIRST, Standing
from db.sets.definitions import with_wider_sets
from db.sets.namesakes import NO_KIND

WORDNET, LEMMINFLECT, CENSUS, GEONAMES = "WordNet", "LemmInflect", "US Census", "GeoNames"
OWN = "listplay"
PLAIN = 75  # How typical a plain good member is.
CERTAIN = 100  # The fame of a description that no other sense's may replace.
_UNLISTED = 66  # The most typical that a member is if its set's familiar list passes it over.
_HARD_TO_MISS = 60  # Fame. A name this famous would be on that list if it were a good member.
_WELL_KNOWN = 66  # Fame.
_LOOSE_FIT = 55  # Slang fits no better, and nor does what a recipe takes `loosely`.
_RARE_SENSE, _RARE_LOOSE_SENSE = 24, 14  # Points of fame below the word's.

Rating = tuple[int, str]  # typicality and source


class Claim(NamedTuple):
    """One source's word that a name, in one of its senses, belongs to a set."""

    name: str
    fame: float  # of that sense
    fit: int  # how typical the name would be if the sense were middlingly famous and its only one
    source: str
    kind: str = NO_KIND  # of thing, which tells it from its namesakes
    passed_over: bool = False  # by the set's familiar list


class Inventory:
    def __init__(self) -> None:
        self.fame: dict[str, float] = {}  # By spelling: that of its best-known sense, of whatever thing.
        self._by_name: dict[str, Namesakes] = {}
        self._aliases: list[Thing] = []
        self._claims: dict[str, list[tuple[Thing, Claim]]] = defaultdict(list)
        self._listed: dict[str, list[tuple[Thing, Standing, str]]] = defaultdict(list)
        self._senses: list[tuple[int, Thing, Claim]] = []

    def thing(self, name: str, kind: str = NO_KIND) -> Thing:
        """The one of this kind that has the name, and new if need be."""
        if kind and kind != "person" and name.islower():
            kind = NO_KIND
        namesakes = self._by_name.get(name) or self._by_name.setdefault(name, {})
        return namesakes.get(kind) or namesakes.setdefault(kind, Thing(name, kind, name))

    def namesakes(self, name: str) -> list[Thing]:
        return list(self._by_name.get(name, {}).values())

    def add(self, set_name: str, claim: Claim) -> Thing:
        thing = self.thing(claim.name, claim.kind)
        self._claims[set_name].append((thing, claim))
        self.rate(thing, claim.fame)
        return thing

    def rate(self, thing: Thing, fame: float) -> None:
        if fame > thing.fame:
            thing.fame = fame
        if fame > self.fame.get(thing.name, -1):
            self.fame[thing.name] = fame

    def add_familiar(self, set_name: str, thing: Thing, standing: Standing, source: str) -> None:
        self._listed[set_name].append((thing, standing, source))
        self.fame.setdefault(thing.name, standing.fame)
        thing.standing = max(thing.standing, standing.fame)

    def listed(self, set_name: str, name: str) -> Thing:
        """The thing that a set's familiar list means by a name."""
        return next(thing for thing, _, _ in self._listed[set_name] if thing.name == name)

    def add_sense(self, synset_id: int, claim: Claim) -> None:
        """A noun's, for `kind`."""
        self._senses.append((synset_id, self.thing(claim.name, claim.kind), claim))

    def add_alias(self, name: str, usual: Thing, fame: float, sort_key: str | None = None) -> None:
        self.fame.setdefault(name, fame)
        self._aliases.append(Thing(name, usual.kind, name, fame, sort_key=sort_key, usual=usual))

    def settle(self) -> list[Thing]:
        """Once all is added: every thing and other spelling, each with its identity."""
        sets = defaultdict(list)
        for entries in self._claims, self._listed:
            for set_name, its_entries in entries.items():
                for entry in its_entries:
                    if entry[0].kind:
                        sets[entry[0]].append(set_name)
        settle(self._by_name, sets)
        return [thing for each in self._by_name.values() for thing in each.values()] + self._aliases

    def senses(self) -> Iterator[tuple[int, str, int]]:
        for synset_id, thing, claim in self._senses:
            yield synset_id, thing.itself.identity, _typical(thing.itself, claim)

    def members(self) -> Iterator[tuple[str, str, int, str]]:
        """Each set and member, with the typicality and source of its best claim."""
        best: dict[str, dict[str, Rating]] = defaultdict(dict)
        for set_name in self._claims | self._listed:
            rated = []
            for thing, claim in self._claims[set_name]:
                thing = thing.itself if thing.usual else thing
                if not (claim.passed_over and _is_far_fetched(thing, claim)):
                    rated.append((thing.identity, (_typical(thing, claim), claim.source)))
            for thing, standing, source in self._listed[set_name]:
                # A name far more famous than its standing is famous for something else.
                excess = 0 if standing == FIRST else max(0, thing.itself.final_fame - standing.fame - 6)
                rated.append((thing.itself.identity, (standing.typical - excess, source)))
            for wider in with_wider_sets(set_name):
                members = best[wider]
                for identity, rating in rated:
                    if identity not in members or rating[0] > members[identity][0]:
                        members[identity] = rating
        for set_name, members in best.items():
            for identity, (typical, source) in members.items():
                yield set_name, identity, typical, source


def _is_far_fetched(thing: Thing, claim: Claim) -> bool:
    """Whether a well-known word belongs by a sense that nobody thinks of: an effect is no disease."""
    rarity = _RARE_SENSE if claim.fit > _LOOSE_FIT else _RARE_LOOSE_SENSE
    return thing.fame >= _WELL_KNOWN and thing.fame - claim.fame >= rarity and thing.name.islower()


def _typical(thing: Thing, claim: Claim) -> int:
    """Famous members come to mind first, unless the name is famous for something else."""
    fame = thing.fame
    if claim.passed_over or not claim.name.islower():  # A familiar word's fame is its main sense's.
        fame = max(fame, thing.standing)
    typical = claim.fit + 0.4 * (claim.fame - 60) - 1.5 * max(0.0, fame - claim.fame - 7)
    if claim.passed_over:
        typical = min(typical, _UNLISTED - 2 * max(0.0, fame - _HARD_TO_MISS))
    return max(0, min(100, round(typical)))
