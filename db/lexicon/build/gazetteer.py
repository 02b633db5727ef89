"""The lists that come from outside WordNet: census names, and GeoNames' places."""

import re
from collections.abc import Iterator, Mapping
from math import log10

from db import packages
from db.lexicon.build.fame import UNSEEN, Usage, fame_of
from db.lexicon.build.inventory import CENSUS, GEONAMES, PLAIN, WORDNET, Claim, Inventory
from db.lexicon.build.senses import Senses
from db.text.letters import fold

LARGE_CITY = 100_000  # People. Outside the United States, smaller places are left to WordNet.
_PLAIN_NAME = re.compile(r"[^\d(),/]+")


def outside_lists(inventory: Inventory, senses: Senses, usage: Usage) -> dict[str, list[Claim]]:
    """Each list by the name that recipes give it. Places are described in the inventory on the way."""
    states = packages.us_states()
    countries = packages.countries()
    places = _Places(inventory, usage)
    regions = {country.code: country.name for country in countries}
    us_towns: list[Claim] = []
    cities: list[Claim] = []
    for town in packages.towns():
        if town.country_code == "US" and _PLAIN_NAME.fullmatch(town.name):
            where = states.get(town.region_code, "the United States")
            us_towns.append(places.claim(town.name, _town_fame(town.population) + 8, f"a city in {where}"))
        elif town.population >= LARGE_CITY and _PLAIN_NAME.fullmatch(town.name):
            where = regions[town.country_code]
            cities.append(places.claim(town.name, _town_fame(town.population) - 4, f"a city in {where}"))
    peopled = [country for country in countries if country.capital and country.population > 10_000]
    return {
        "male names": list(_census_names(packages.census_names("dist.male.first"), usage)),
        "female names": list(_census_names(packages.census_names("dist.female.first"), usage)),
        "surnames": [*_census_names(usage.surnames, usage), *_famous_surnames(senses)],
        "US towns": us_towns,
        "large cities": cities,
        "countries": [
            places.claim(name.removeprefix("The "), 10 * log10(population), "a country or territory")
            for name, _, _, population in peopled
        ],
        "capitals": [
            places.claim(capital, 9 * log10(population), f"the capital of {name}")
            for name, _, capital, population in peopled
        ],
        "state codes": [Claim(code, 70, PLAIN + 15, GEONAMES) for code in states],
    }


class _Places:
    def __init__(self, inventory: Inventory, usage: Usage) -> None:
        self._inventory = inventory
        self._usage = usage
        self._spellings = {fold(name): name for name in inventory.fame if name[0].isupper()}

    def claim(self, name: str, fame_by_size: float, description: str) -> Claim:
        """Size overrates a place that English seldom names, and word counts one that is named like a word."""
        if not name.isascii():  # WordNet has no accents, and Bogotá must not become a second city.
            name = self._spellings.get(fold(name), name)
        fame = min(fame_by_size, fame_of(self._usage.name_zipf(name)) + 8)
        if name not in self._inventory.descriptions or fame > self._inventory.fame.get(name, 0):
            self._inventory.describe(name, fame, description)
        return Claim(name, fame, PLAIN, GEONAMES)


def _town_fame(population: int) -> float:
    return 17 * log10(max(population, 1000)) - 42


def _census_names(percentages: Mapping[str, float], usage: Usage) -> Iterator[Claim]:
    for rank, (name, percentage) in enumerate(percentages.items(), start=1):
        if percentage:  # The rest are borne by fewer than one in 200,000.
            by_rank = 96 - 14 * log10(rank + 5)
            by_use = fame_of(usage.zipf.get(name, UNSEEN))
            spelled = re.sub(r"(?<=^Mc).", lambda match: match[0].upper(), name.capitalize())
            yield Claim(spelled, (by_rank + min(by_use, by_rank + 12)) / 2, PLAIN, CENSUS)


def _famous_surnames(senses: Senses) -> Iterator[Claim]:
    for person in senses.people.values():
        if person.surname:
            yield Claim(person.surname, person.fame - 10, PLAIN - 10, WORDNET)
