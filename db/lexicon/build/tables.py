"""Working out the lexicon's rows. They are yielded table by table, so that few are in memory at once."""

from collections.abc import Callable, Iterable, Iterator

from db import packages
from db.lexicon.build.cities import Cities
from db.lexicon.build.facts import add_facts
from db.lexicon.build.fame import Usage
from db.lexicon.build.inventory import PLAIN, WORDNET, Claim, Inventory
from db.lexicon.build.lists import outside_lists
from db.lexicon.build.people import add_people, listed_people
from db.lexicon.build.recipes import SetBuilder
from db.lexicon.build.regions import Regions
from db.lexicon.build.senses import Senses
from db.lexicon.build.vocabulary import Inflections, add_vocabulary
from db.lexicon.build.words.associations import Associations
from db.lexicon.build.words.meanings import readings
from db.lexicon.build.words.pronunciations import pronunciations
from db.lexicon.build.words.relations import Relations
from db.lexicon.sources.inflections import Inflector
from db.lexicon.sources.wordnet import NOUN, Link, WordNet
from db.store.names import Certainty, NameRow, alias_identity, name_row

Row = tuple[object, ...]

_FORMAL_NAME = 20  # Points of fame lost by a fuller name than the usual one.

# These tables refer to names by identity, since ids are given only when the lexicon is written.
NAME_TABLES = {
    "new_name": [*NameRow._fields, "lexicon_fame", "description", "person"],
    "new_member": ["set_name", "identity", "typical", "label"],
    "new_fact": ["identity", "key", "value", "label"],
    "new_sense": ["synset", "identity", "typical"],
}
PLAIN_TABLES = ["pronunciation", "kind", "reading", "keyword", "association", "lookup", "headword"]


def build(progress: Callable[[str], None]) -> Iterator[tuple[str, Iterable[Row]]]:
    """Each table's name and rows. Read the rows before asking for the next table."""
    progress("Reading the dictionaries")
    yield "pronunciation", pronunciations()
    wordnet = WordNet()
    yield "kind", _kinds(wordnet)
    zipf = packages.zipf_frequencies()
    inflector = Inflector(zipf)
    usage = Usage(wordnet, zipf, inflector)

    progress("Filling the sets")
    senses = Senses(wordnet, usage)
    inventory = Inventory()
    inflections = add_vocabulary(inventory, senses, inflector, usage)
    add_people(inventory, senses.people)
    SetBuilder(wordnet, senses, usage, inflections, outside_lists(senses, usage)).fill(inventory)
    regions = Regions(wordnet)
    regions.add_to(inventory)
    Cities(regions, senses, usage).add_to(inventory)
    add_facts(inventory, senses, regions)
    yield "new_name", _names(inventory, senses)
    yield "new_member", inventory.members()
    yield "new_fact", _facts(inventory)
    yield "new_sense", _noun_senses(inventory, senses)

    progress("Linking the words")
    yield from _meanings(senses, inflections, inventory)
    yield from Relations(wordnet, senses, inflections, inventory).tables()


def _meanings(
    senses: Senses, inflections: Inflections, inventory: Inventory
) -> Iterator[tuple[str, Iterable[Row]]]:
    meant = readings(senses, inflections)
    yield (
        "reading",
        ((letters, meant[letters][synset], synset) for letters in meant for synset in meant[letters]),
    )
    yield from Associations(senses, inflections, meant, inventory.fame).tables()


def _kinds(wordnet: WordNet) -> Iterator[Row]:
    for synset in wordnet.synsets:
        if synset.part == NOUN:
            yield from {(synset.id, kind.id) for kind in synset.linked(Link.NARROWER, Link.INSTANCE)}


def _names(inventory: Inventory, senses: Senses) -> Iterator[Row]:
    people = {person.name: person for person in sorted(senses.people.values(), key=lambda one: one.fame)}
    sort_keys = dict.fromkeys(listed_people()) | {name: person.sort_key for name, person in people.items()}
    for identity in sorted(inventory.fame, key=lambda each: (each.lower(), each)):  # Indexes fill faster so.
        certainty = Certainty.of_listed(identity in sort_keys, sort_keys.get(identity))
        if row := name_row(
            inventory.spellings.get(identity, identity), None, certainty, sort_keys.get(identity)
        ):
            yield identity, *row[1:], inventory.final_fame(identity), inventory.description(identity), None
    for name, person in people.items():
        for alias, sort_key in person.aliases.items():
            is_formal = alias.count(" ") > name.count(" ")
            fame = max(0, inventory.final_fame(name) - _FORMAL_NAME * is_formal)
            if row := name_row(alias, None, Certainty.LIST_KEY, sort_key):
                yield *row._replace(identity=alias_identity(alias, name)), fame, None, name


def _facts(inventory: Inventory) -> Iterator[Row]:
    for identity, facts in inventory.facts.items():
        for (key, value), source in facts.items():
            yield identity, key, value, source


def _noun_senses(inventory: Inventory, senses: Senses) -> Iterator[Row]:
    for synset, its_senses in senses.of.items():
        for name, fame, oddness, _ in its_senses if synset.part == NOUN else ():
            yield synset.id, name, inventory.typical(Claim(name, fame, PLAIN - oddness, WORDNET))
