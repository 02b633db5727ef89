"""Cities, from GeoNames, WordNet and the familiar lists.

Many share a name with a person, a state or another city. So each notable one has a row of its own, with its
own fame and facts: Paris, Texas is no world capital, and Cicero, Illinois no orator.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import chain
from math import log10

from db import packages
from db.lexicon.build.fame import Usage, fame_of
from db.lexicon.build.inventory import CERTAIN, GEONAMES, OWN, PLAIN, WORDNET, Claim, Inventory
from db.lexicon.build.regions import UNITED_STATES, Regions
from db.lexicon.build.senses import Sense, Senses
from db.lexicon.build.vocabulary import add_sense
from db.lexicon.sources.familiar import Listing, Standing, familiar
from db.lexicon.sources.wordnet import Link, Synset
from db.sets.namesakes import NO_KIND
from db.store.members import ANYTHING
from db.text.letters import fold

SETS = "state_capital", "us_city", "capital", "city"
_LARGE = 100_000  # People. Outside the United States, smaller places are left to WordNet and the lists.
_LARGE_NAMESAKE, _LARGE_US_NAMESAKE = 1_000_000, 50_000
_HISTORY = 10  # The most fame that a city has beyond what its size gives it, unless it is listed.
_UNSIZED, _UNSIZED_US = 55, 35  # The most for one that GeoNames lacks: it is ancient, or else tiny.
_PLAIN_NAME = re.compile(r"[^\d(),/]+")


@dataclass(eq=False)
class _City:
    name: str
    state: str | None
    countries: list[str]  # The widest last: England, United Kingdom.
    source: str
    fame: float = 0
    population: int = 0
    gloss: str = ""
    capital_of: set[str] = field(default_factory=set)  # Its state, or countries.
    standings: dict[str, Standing] = field(default_factory=dict)  # In the familiar lists, by set.
    other_names: dict[str, float] = field(default_factory=dict)  # Each with its fame.
    senses: list[tuple[Synset, Sense]] = field(default_factory=list)

    @property
    def is_american(self) -> bool:
        return UNITED_STATES in self.countries

    @property
    def region(self) -> str:
        return self.state or next(iter(self.countries), "")

    @property
    def known_fame(self) -> float:
        return max([self.fame, *(standing.fame for standing in self.standings.values())])

    @property
    def is_notable(self) -> bool:
        large = _LARGE_US_NAMESAKE if self.is_american else _LARGE_NAMESAKE
        return bool(self.gloss or self.capital_of or self.standings) or self.population >= large


class Cities:
    def __init__(self, regions: Regions, senses: Senses, usage: Usage) -> None:
        self._regions, self._senses, self._usage = regions, senses, usage
        self._by_key: dict[str, list[_City]] = defaultdict(list)
        self._add_towns()
        for synset in senses.cities:
            for position, sense in enumerate(senses.of[synset]):
                self._add_sense(synset, sense, is_usual=not position)
        self._mark_capitals()
        for set_name in SETS:
            for name, listing in familiar()[set_name].items():
                self._mark_listed(set_name, name, listing)
        self._join_other_names()

    def add_to(self, inventory: Inventory) -> None:
        by_letters = defaultdict(list)
        for city in chain.from_iterable(self._by_key.values()):
            if city.is_american or city.is_notable or city.population >= _LARGE:
                by_letters[fold(city.name)].append(city)
        for namesakes in by_letters.values():
            namesakes.sort(key=lambda city: (-city.known_fame, -city.fame, -city.population))
            first_american = next((city for city in namesakes if city.is_american), None)
            for place, city in enumerate(namesakes):
                if not place or city is first_american or city.is_notable:
                    self._add_city(inventory, city, kind=f"city: {place}")
        for synset in self._senses.cities:  # What is left is not a city's name: "Big Apple", "NYC".
            for sense in self._senses.of[synset]:
                if sense.name not in inventory.fame:
                    inventory.add(ANYTHING, Claim(sense.name, sense.fame, PLAIN - sense.oddness, WORDNET))
                    add_sense(inventory, synset, sense._replace(kind=NO_KIND))

    def _add_towns(self) -> None:
        for town in packages.towns():
            if _PLAIN_NAME.fullmatch(town.name):
                is_american = town.country_code == "US"
                state = self._regions.states.get(town.region_code) if is_american else None
                country = self._regions.countries[town.country_code].name
                by_size = 17 * log10(max(town.population, 1000)) - (34 if is_american else 46)
                city = _City(town.name, state, [country], GEONAMES, by_size, town.population)
                self._by_key[_key(town.name)].append(city)

    def _add_sense(self, synset: Synset, sense: Sense, *, is_usual: bool) -> None:
        """WordNet knows which cities have a history, and their other names: Bombay, Firenze."""
        states, countries = self._regions.around(synset)
        if not states and countries in ([], [UNITED_STATES]):
            states, countries = self._regions.mentioned(synset.definition)
        city = self._find(sense.name, states, countries)
        if not city and is_usual and not states and (city := self._find_abroad(sense.name)):
            countries = []
        if city and not city.gloss:
            city.fame += min(max(sense.fame - city.fame, 0), _HISTORY)
            city.name = sense.name if fold(sense.name) == fold(city.name) else city.name
            city.countries = [*dict.fromkeys([*countries[:-1], *city.countries])]
        elif not city and not sense.abbreviated and (is_usual or not (states or " " in sense.name)):
            fame = min(sense.fame, _UNSIZED_US if states else _UNSIZED) - sense.oddness
            city = _City(sense.name, next(iter(states), None), countries, WORDNET, max(fame, 0))
            self._by_key[_key(sense.name)].append(city)
        if city:
            city.gloss = city.gloss or synset.definition
            city.senses.append((synset, sense))
            kinds = [kind.lemmas[0] for kind in synset.linked(Link.INSTANCE_OF)]
            if city.state and "state capital" in kinds:
                city.capital_of.add(city.state)

    def _mark_capitals(self) -> None:
        for country in self._regions.countries.values():
            if country.name in familiar()["country"]:
                city = self._find(country.capital, [], [country.name])
                if not city:
                    city = _City(country.capital, None, [country.name], GEONAMES)
                    self._by_key[_key(city.name)].append(city)
                city.name = country.capital
                city.capital_of.add(country.name)
                city.fame = max(city.fame, 9 * log10(max(country.population, 10_000)))

    def _mark_listed(self, set_name: str, name: str, listing: Listing) -> None:
        """A listed name means the best-known city that could be in the set, or else the one described."""
        standing, description, usual = listing
        namesakes = self._by_key[_key(usual or name)]
        role, _, region = description.replace(" in ", " of ").partition(" of ")
        if region:
            fitting = [city for city in namesakes if region in (city.state, *city.countries)]
        elif set_name.endswith("capital"):
            fitting = [city for city in namesakes if city.capital_of]
            fitting = [city for city in fitting if bool(city.state) == (set_name == "state_capital")]
        else:
            fitting = [city for city in namesakes if city.is_american == (set_name == "us_city")]
        city = max(fitting, key=lambda city: (city.known_fame, city.population), default=None)
        if not city:
            countries = [UNITED_STATES] if set_name == "us_city" else [region] if region else []
            namesakes.append(city := _City(name, None, countries, OWN, standing.fame))
        if usual:
            city.other_names[name] = standing.fame
            for other in self._by_key[_key(name)] if _key(name) != _key(usual) else ():
                if (
                    other.region == city.region and not other.population
                ):  # WordNet's entry, for the same city.
                    city.senses += other.senses
            return
        city.name, city.standings[set_name] = name, standing
        if role == "capital":
            city.capital_of.add(region)

    def _join_other_names(self) -> None:
        """Bombay is Mumbai. Of the names that WordNet gives one city, the usual one has the population."""
        named = defaultdict(list)
        for city in chain.from_iterable(self._by_key.values()):
            for synset in dict.fromkeys(synset for synset, _ in city.senses):
                named[synset].append(city)
        for cities in named.values():
            usual = max(cities, key=lambda city: (bool(city.capital_of), city.population, city.known_fame))
            for city in cities:
                if city is not usual and not city.population and city in self._by_key[_key(city.name)]:
                    self._by_key[_key(city.name)].remove(city)
                    other, fame = city.name, city.known_fame
                    if city.standings and not (usual.standings or usual.capital_of):  # Cologne, and not Köln.
                        usual.name, other, fame = city.name, usual.name, usual.fame
                    usual.other_names = {other: fame} | city.other_names | usual.other_names
                    usual.standings = city.standings | usual.standings
                    usual.gloss = usual.gloss or city.gloss

    def _find(self, name: str, states: list[str], countries: list[str]) -> _City | None:
        """The largest city of this name in one of these states, or else in one of these countries."""
        found = (
            city
            for city in self._by_key.get(_key(name), ())
            if (city.state in states if states else not set(countries).isdisjoint(city.countries))
        )
        return max(found, key=lambda city: city.population, default=None)

    def _find_abroad(self, name: str) -> _City | None:
        """The only large city of a name. WordNet has its borders of old: Belgrade is in Yugoslavia."""
        namesakes = self._by_key.get(_key(name), ())
        large = [city for city in namesakes if city.population >= _LARGE and not city.is_american]
        return large[0] if len(large) == 1 and not large[0].gloss else None

    def _add_city(self, inventory: Inventory, city: _City, kind: str) -> None:
        # Size overrates a place that English seldom names.
        fame = min(city.fame, fame_of(self._usage.name_zipf(city.name)) + 8)
        thing = inventory.thing(city.name, kind)
        thing.address = f"{city.name}, {city.region}" if city.region not in ("", city.name) else ""
        set_names = ["us_city" if city.is_american else "city"]
        if city.capital_of:
            set_names.append("state_capital" if city.state else "capital")
        for set_name in set_names:
            inventory.add(set_name, Claim(city.name, fame, PLAIN, city.source, kind, passed_over=True))
        for set_name, standing in city.standings.items():
            inventory.add_familiar(set_name, thing, standing, city.source)
        for name, its_fame in city.other_names.items():
            inventory.add_alias(name, thing, its_fame)
        for synset, sense in city.senses:
            add_sense(inventory, synset, sense._replace(name=city.name, kind=kind))
        role = f"the capital of {city.region}" if city.capital_of else f"a city in {city.region}"
        thing.describe(CERTAIN, city.gloss or (role if city.countries else "a city"))
        facts = {"state": [city.state or ""], "country": city.countries}
        thing.add_facts(city.source, facts | {"population": [str(city.population or "")]})
        for region in city.capital_of:
            seat_of = inventory.thing(region, "state" if city.state else "country")
            seat_of.add_facts(city.source, {"capital": [city.name]})


def _key(name: str) -> str:
    return fold(name.replace("Saint ", "St ") if name.startswith("Saint ") else name)
