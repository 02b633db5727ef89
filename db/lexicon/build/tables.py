"""Working out the lexicon's rows. They are yielded table by table, so that few are in memory at once."""

from collections.abc import Callable, Iterable, Iterator

from db import packages
from db.lexicon.build.cities import Cities
from db.lexicon.build.facts import add_facts
from db.lexicon.build.fame import Usage
from db.lexicon.build.inventory import Inventory
from db.lexicon.build.lists import outside_lists
from db.lexicon.build.people import add_people
from db.lexicon.build.recipes import SetBuilder
from db.lexicon.build.regions import Regions
from db.lexicon.build.senses import Senses
from db.lexicon.build.standings import listed_fames
from db.lexicon.build.things import Thing
from db.lexicon.build.vocabulary import Inflections, add_vocabulary
from db.lexicon.build.words.associations import Associations
from db.lexicon.build.words.meanings import readings
from db.lexicon.build.words.pronunciations import pronunciations
from db.lexicon.build.words.relations import Relations
from db.lexicon.sources.inflections import Inflector
from db.lexicon.sources.missing_kinds import add_missing_kinds
from db.lexicon.sources.wordnet import NOUN, Link, WordNet
from db.lexicon.speech.guesses import learn
from db.store.names import Certainty, NameRow, alias_identity, name_row
from db.text.letters import fold_words

Row = tuple[object, ...]

# These tables refer to names by identity, since ids are given only when the lexicon is written.
NAME_TABLES = {
    "new_name": [*NameRow._fields, "lexicon_fame", "description", "usual"],
    "new_member": ["set_name", "identity", "typical", "label"],
    "new_fact": ["identity", "key", "value", "label"],
    "new_sense": ["synset", "identity", "typical"],
}
PLAIN_TABLES = [
    "pronunciation", "sound_rule", "kind", "reading", "keyword", "association", "lookup", "headword",
]  # fmt: skip


def build(progress: Callable[[str], None]) -> Iterator[tuple[str, Iterable[Row]]]:
    """Each table's name and rows. Read the rows before asking for the next table."""
    progress("Reading the dictionaries")
    zipf = packages.zipf_frequencies()
    inflector = Inflector(zipf)
    yield from _speech(inflector)
    wordnet = WordNet()
    add_missing_kinds(wordnet)
    yield "kind", _kinds(wordnet)
    usage = Usage(wordnet, zipf, inflector)

    progress("Filling the sets")
    senses = Senses(wordnet, usage)
    inventory = Inventory()
    inflections = add_vocabulary(inventory, senses, inflector, usage)
    fames = listed_fames(usage)
    add_people(inventory, senses.people, fames)
    SetBuilder(wordnet, senses, usage, inflections, outside_lists(senses, usage), fames).fill(inventory)
    regions = Regions(wordnet)
    regions.add_to(inventory)
    Cities(regions, senses, usage).add_to(inventory)
    add_facts(inventory, senses, regions)
    things = inventory.settle()
    yield "new_name", _names(things)
    yield "new_member", inventory.members()
    yield "new_fact", _facts(things)
    yield "new_sense", inventory.senses()

    progress("Linking the words")
    yield from _meanings(senses, inflections, inventory)
    yield from Relations(wordnet, senses, inflections, inventory).tables()


def _speech(inflector: Inflector) -> Iterator[tuple[str, Iterable[Row]]]:
    rows = list(pronunciations(inflector))
    yield "pronunciation", rows
    yield "sound_rule", learn({letters: sound for letters, _, sound in reversed(rows)}.items())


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


def _names(things: list[Thing]) -> Iterator[Row]:
    spelled = set()
    # Things before their other spellings, and in order since indexes fill faster so.
    for thing in sorted(things, key=lambda each: (bool(each.usual), each.identity.lower(), each.identity)):
        usual = thing.itself
        certainty = Certainty.of_listed(usual.kind == "person", thing.sort_key)
        row = name_row(thing.name, None, certainty, thing.sort_key)
        if not row:
            continue
        if thing is usual:
            yield *row._replace(identity=thing.identity), thing.final_fame, thing.description, None
        elif row.words != fold_words(usual.name) and (usual, row.words) not in spelled:
            spelled.add((usual, row.words))
            fame = min(thing.final_fame, usual.final_fame)
            yield (
                *row._replace(identity=alias_identity(thing.name, usual.identity)),
                fame,
                None,
                usual.identity,
            )


def _facts(things: list[Thing]) -> Iterator[Row]:
    for thing in things:
        for (key, value), source in () if thing.usual else thing.facts.items():
            yield thing.identity, key, value, source
