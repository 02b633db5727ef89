"""Cities, from GeoNames, WordNet and the familiar lists.

Many share a name with a person, a state or another city. So each notable one has a row of its own, with its
own fame and facts: Paris, Texas is no world capital, and Cicero, Illinois no orator.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import chain
from math import log10

from db import packages
from db.lexicon.build.fame import Usage, fame_of
from db.lexicon.build.inventory import CERTAIN, GEONAMES, OWN, PLAIN, WORDNET, Claim, Inventory
from db.lexicon.build.regions import UNITED_STATES, Regions
from db.lexicon.build.senses import Sense, Senses
from db.lexicon.sources.familiar import Standing, familiar
from db.lexicon.sources.wordnet import Link, Synset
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
            for name, (standing, description) in familiar()[set_name].items():
                self._mark_listed(set_name, name, standing, description)

    def add_to(self, inventory: Inventory) -> None:
        """This comes last, so that the inventory tells what else each name is known as."""
        by_letters = defaultdict(list)
        for city in chain.from_iterable(self._by_key.values()):
            if city.is_american or city.is_notable or city.population >= _LARGE:
                by_letters[fold(city.name)].append(city)
        for namesakes in by_letters.values():
            namesakes.sort(key=lambda city: (-city.known_fame, -city.fame, -city.population))
            first_american = next((city for city in namesakes if city.is_american), None)
            for city in namesakes:
                if city in (namesakes[0], first_american) or city.is_notable:
                    self._add_city(inventory, city)
        for synset in self._senses.cities:  # What is left is not a city's name: "Big Apple", "NYC".
            for name, fame, oddness, _ in self._senses.of[synset]:
                if name not in inventory.fame:
                    inventory.add(ANYTHING, Claim(name, fame, PLAIN - oddness, WORDNET))
                    inventory.describe(name, fame, synset.definition)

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

    def _mark_listed(self, set_name: str, name: str, standing: Standing, description: str) -> None:
        """A listed name means the best-known city that could be in the set, or else the one described."""
        namesakes = self._by_key[_key(name)]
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
        elif city.standings and fold(city.name) != fold(name):  # Both St. Paul and Saint Paul are listed.
            namesakes.append(city := replace(city, standings={}))
        city.name, city.standings[set_name] = name, standing
        if role == "capital":
            city.capital_of.add(region)

    def _find(self, name: str, states: list[str], countries: list[str]) -> _City | None:
        """The largest city of this name in one of these states, or else in one of these countries."""
        found = (
            city
            for city in self._by_key.get(_key(name), ())
            if (city.state in states if states else not set(countries).isdisjoint(city.countries))
        )
        return max(found, key=lambda city: city.population, default=None)

    def _add_city(self, inventory: Inventory, city: _City) -> None:
        # Size overrates a place that English seldom names.
        fame = min(city.fame, fame_of(self._usage.name_zipf(city.name)) + 8)
        identity = city.name
        if inventory.is_taken(city.name, max(fame, city.known_fame * bool(city.standings))):
            qualified = f"{city.name}, {city.region}"  # As Wikipedia has it, so that a crawl finds this row.
            is_free = city.countries and qualified not in inventory.fame  # "New York, New York" is a song.
            identity = inventory.namesake(city.name, qualified if is_free else f"{city.name} (city)")
        set_names = ["us_city" if city.is_american else "city"]
        if city.capital_of:
            set_names.append("state_capital" if city.state else "capital")
        for set_name in set_names:
            inventory.add(set_name, Claim(identity, fame, PLAIN, city.source, passed_over=True))
        for set_name, standing in city.standings.items():
            inventory.add_familiar(set_name, identity, standing, city.source)
        role = f"the capital of {city.region}" if city.capital_of else f"a city in {city.region}"
        description = city.gloss or (role if city.countries else "a city")
        inventory.describe(identity, CERTAIN, description)
        facts = {"state": [city.state or ""], "country": city.countries}
        inventory.add_facts(identity, city.source, facts | {"population": [str(city.population or "")]})
        for region in city.capital_of:
            for name in [region] if city.state else self._regions.identities(region):
                inventory.add_facts(name, city.source, {"capital": [city.name]})


def _key(name: str) -> str:
    return fold(name.replace("Saint ", "St ") if name.startswith("Saint ") else name)
