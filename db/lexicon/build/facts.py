"""The facts that glosses and small tables give. Those of people, regions and cities come with them."""

import re

from db.lexicon.build.inventory import OWN, WORDNET, Inventory
from db.lexicon.build.regions import Regions
from db.lexicon.build.senses import Senses
from db.lexicon.sources.elements import ELEMENTS
from db.lexicon.sources.familiar import familiar

_MAKERS = {"book": "author", "play": "author", "opera": "composer"}  # By set, the key for "a novel by X".
_INHABITANT = re.compile(r"an? (?:\w+ or )?(?:native|inhabitant|resident) of (?:the city of )?([A-Z][\w ]+)")


def add_facts(inventory: Inventory, senses: Senses, regions: Regions) -> None:
    for number, (symbol, names) in enumerate(ELEMENTS.items(), start=1):
        inventory.add_facts(symbol, OWN, {"element": names[:1]})
        inventory.describe(symbol, 0, f"the symbol of {names[0]}")
        for name in names:
            inventory.add_facts(name, OWN, {"symbol": [symbol], "atomic number": [str(number)]})
    for set_name, key in _MAKERS.items():
        for name, (_, description) in familiar()[set_name].items():
            inventory.add_facts(name, OWN, {key: [description.partition(" by ")[2]]})
    for synset, its_senses in senses.of.items():
        if synset.is_place and synset not in senses.cities:
            states, countries = regions.around(synset)
            for name, *_ in its_senses:
                # A row is about its best-known sense: Mississippi is not in Minnesota.
                if inventory.descriptions[name] == synset.definition and name not in inventory.facts:
                    inventory.add_facts(name, WORDNET, {"state": states, "country": countries})
    for synset, its_senses in senses.of.items():
        if synset.file == "noun.person" and its_senses and (place := _INHABITANT.match(synset.definition)):
            known = {key for key, _ in inventory.facts.get(place[1], ())}
            if "country" in known and "demonym" not in known:
                inventory.add_facts(place[1], WORDNET, {"demonym": [its_senses[0].name]})
