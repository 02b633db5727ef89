"""The facts that glosses and small tables give. Those of people, regions and cities come with them."""

import re

from db.lexicon.build.inventory import CERTAIN, OWN, WORDNET, Inventory
from db.lexicon.build.regions import Regions
from db.lexicon.build.senses import Senses
from db.lexicon.sources.elements import ELEMENTS
from db.lexicon.sources.familiar import familiar

_MAKERS = {"book": "author", "play": "author", "opera": "composer"}  # By set, the key for "a novel by X".
_LOCATED = "land", "landmark", "water"  # Kinds of thing.
_INHABITANT = re.compile(r"an? (?:\w+ or )?(?:native|inhabitant|resident) of (?:the city of )?([A-Z][\w ]+)")


def add_facts(inventory: Inventory, senses: Senses, regions: Regions) -> None:
    for number, (symbol, (usual, *others)) in enumerate(ELEMENTS.items(), start=1):
        inventory.thing(symbol, "symbol").add_facts(OWN, {"element": [usual]})
        inventory.thing(symbol, "symbol").describe(CERTAIN, f"the symbol of {usual}")
        inventory.thing(usual).add_facts(OWN, {"symbol": [symbol], "atomic number": [str(number)]})
        for other in others:
            inventory.thing(other).become(inventory.thing(usual))
    for set_name, key in _MAKERS.items():
        for name, listing in familiar()[set_name].items():
            if maker := listing.description.partition(" by ")[2]:
                inventory.listed(set_name, name).add_facts(OWN, {key: [maker]})
    for synset, its_senses in senses.of.items():
        if synset.is_place and synset not in senses.cities:
            states, countries = regions.around(synset)
            for sense in its_senses:
                # A row is about its best-known sense: there are two rivers Avon.
                thing = inventory.thing(sense.name, sense.kind)
                if thing.gloss == synset.definition and thing.kind in _LOCATED:
                    thing.add_facts(WORDNET, {"state": states, "country": countries})
    for synset, its_senses in senses.of.items():
        if synset.file == "noun.person" and its_senses and (place := _INHABITANT.match(synset.definition)):
            located = [each for each in inventory.namesakes(place[1]) if each.kind]
            home = max(located, key=lambda each: max(each.standing, each.fame), default=None)
            if home and {key for key, _ in home.facts} & {"country", "demonym"} == {"country"}:
                home.add_facts(WORDNET, {"demonym": [its_senses[0].name]})
