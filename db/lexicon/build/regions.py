"""Countries and the fifty states: their sets and facts, and which of them a WordNet place lies in."""

import re
from math import log10

from db import packages
from db.lexicon.build.inventory import CERTAIN, GEONAMES, OWN, PLAIN, WORDNET, Claim, Inventory
from db.lexicon.sources import borders
from db.lexicon.sources.familiar import familiar
from db.lexicon.sources.wordnet import Link, Synset, WordNet
from db.text.demonyms import OF_COUNTRIES, OF_US_STATES, USUAL_NAME

UNITED_STATES = "United States"


class Regions:
    def __init__(self, wordnet: WordNet) -> None:
        self.states = packages.us_states()
        self.countries = {
            each.code: each._replace(name=usual_name(each.name)) for each in packages.countries()
        }
        self._state_of = _named(wordnet.below(["American state"]), set(self.states.values()))
        names = set(familiar()["country"])
        self._country_of = _named(wordnet.below(["island", "archipelago"]), names)
        self._country_of |= _named(wordnet.below(["country 2", "England"]), names)
        regions = sorted(names.union(self.states.values()), key=lambda name: (-len(name), name))
        self._mention = re.compile(rf"\b({'|'.join(regions)})\b(?! River)")

    def around(self, place: Synset) -> tuple[list[str], list[str]]:
        """The states and the countries that a place lies in."""
        wholes = place.linked(Link.PART_OF)
        states = [self._state_of[whole] for whole in wholes if whole in self._state_of]
        countries = [self._country_of[whole] for whole in wholes if whole in self._country_of]
        # The Alps are in many countries, and one alp is not in them all.
        if len(wholes) == 1 and len((further := self.around(wholes[0]))[1]) == 1:
            countries += further[1]
            states += further[0] if len(further[0]) == 1 else []
        return states, [UNITED_STATES] if states else countries

    def mentioned(self, text: str) -> tuple[list[str], list[str]]:
        """The same from the first state or country that a text names."""
        names = self._mention.findall(text)[:1]
        is_state = names and names[0] in self.states.values()
        return (names, [UNITED_STATES]) if is_state else ([], list(map(usual_name, names)))

    def add_to(self, inventory: Inventory) -> None:
        neighbours = borders.of_states()
        for code, name in self.states.items():
            state = inventory.thing(name, "state")
            inventory.add_familiar("us_state", state, familiar()["us_state"][name].standing, GEONAMES)
            state.add_facts(GEONAMES, {"code": [code], "country": [UNITED_STATES]})
            state.add_facts(OWN, {"demonym": OF_US_STATES[name]})
            state.add_facts(OWN, {"borders": [self.states[other] for other in neighbours.get(code, ())]})
            inventory.thing(code, "symbol").add_facts(GEONAMES, {"state": [name]})
        self._add_countries(inventory)

    def _add_countries(self, inventory: Inventory) -> None:
        """The familiar list decides what a country is. The sources also hold territories and initials."""
        listed = familiar()["country"]
        records = {country.name: country for country in self.countries.values()}
        glosses = {name: synset.definition for synset, name in self._country_of.items()}
        neighbours = borders.of_countries()
        for name, listing in listed.items():
            country = inventory.thing(name, "country")
            inventory.add_familiar(
                "country", country, listing.standing, GEONAMES if name in records else WORDNET
            )
            if name != usual_name(name):
                country.become(inventory.thing(usual_name(name), "country"))
                continue
            country.describe(CERTAIN, glosses.get(name, "a country"))
            country.add_facts(OWN, {"demonym": OF_COUNTRIES.get(name, [])})
            if record := records.get(name):
                country.add_facts(GEONAMES, {"code": [record.code], "population": [str(record.population)]})
                around = (self.countries[other].name for other in neighbours[record.code])
                country.add_facts(GEONAMES, {"borders": [other for other in around if other in listed]})
            for demonym in OF_COUNTRIES.get(name, []):
                inventory.thing(demonym, "term").add_facts(OWN, {"country": [name]})
        for name, record in records.items():
            if name not in listed and record.population > 10_000:
                claim = Claim(name, 10 * log10(record.population), PLAIN, GEONAMES, "land")
                inventory.add("place", claim).describe(0, "a territory")


def usual_name(country: str) -> str:
    return USUAL_NAME.get(country, country)


def _named(synsets: set[Synset], names: set[str]) -> dict[Synset, str]:
    """The synsets that have one of these names, each with the usual one."""
    return {
        synset: usual_name(name)
        for synset in sorted(synsets, key=lambda synset: synset.id, reverse=True)
        if (name := next((lemma for lemma in synset.lemmas if lemma in names), None))
    }
