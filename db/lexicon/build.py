"""Building the whole lexicon in memory, ready to be written."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from db import sounds
from db.letters import fold
from db.lexicon import packages
from db.lexicon.catalog import PLAIN, Catalog, Claim
from db.lexicon.fame import Usage
from db.lexicon.gazetteer import outside_lists
from db.lexicon.inflections import Inflector
from db.lexicon.people import Person
from db.lexicon.profiles import Profiles
from db.lexicon.readings import readings
from db.lexicon.recipes import Pantry, recipes
from db.lexicon.relations import Relations
from db.lexicon.senses import Senses
from db.lexicon.vocabulary import WORDNET, add_vocabulary
from db.lexicon.wordnet import Link, WordNet
from db.names import Certainty, NameRow, alias_identity, name_row

Row = tuple[object, ...]


@dataclass(frozen=True)
class Lexicon:
    names: list[tuple[NameRow, int, str | None]]  # with fame and description
    aliases: dict[str, str]  # from an alias's identity to its person's
    members: dict[str, dict[str, tuple[int, str]]]  # by set and identity: typicality and source
    senses: list[tuple[int, str, int]]  # synset, identity, typicality
    tables: dict[str, list[Row]]  # the tables that refer to no name


def build(progress: Callable[[str], None]) -> Lexicon:
    progress("Reading the dictionaries")
    wordnet = WordNet()
    zipf = packages.zipf_frequencies()
    inflector = Inflector(zipf)
    given_names = packages.census_names("dist.female.first")
    for name, percentage in packages.census_names("dist.male.first").items():
        given_names[name] = given_names.get(name, 0) + percentage
    usage = Usage(wordnet, zipf, inflector, given_names, packages.census_names("dist.all.last"))

    progress("Filling the sets")
    senses = Senses(wordnet, usage)
    catalog = Catalog()
    inflections = add_vocabulary(catalog, senses, inflector, usage)
    lists = outside_lists(catalog, senses, usage)
    lists["people"] = [Claim(person.name, person.fame, PLAIN, WORDNET) for person in senses.people.values()]
    pantry = Pantry(wordnet, senses, usage, inflections, lists)
    for set_name, recipe in recipes().items():
        for claim in pantry.claims(recipe):
            catalog.add(set_name, claim)

    progress("Linking the words")
    relations = Relations(wordnet, senses, inflections, catalog.fame)
    profiles = Profiles(senses, inflections, catalog.fame)
    tables: dict[str, list[Row]] = {
        "keyword": list(profiles.keywords.items()),
        "profile": list(profiles.rows()),
        "lookup": list(relations.rows()),
        "headword": list(relations.headwords),
        "pronunciation": sorted(set(_pronunciations())),
        "reading": list(readings(senses, inflections)),
        "kind": sorted(
            (synset.id, kind.id)
            for synset in wordnet.synsets
            if synset.part == "n"
            for kind in set(synset.linked(Link.NARROWER, Link.INSTANCE))
        ),
    }
    people = {person.name: person for person in senses.people.values()}
    aliases = list(_aliases(people, catalog))
    return Lexicon(
        [*_names(catalog, people), *((row, fame, None) for row, fame, _ in aliases)],
        {row.identity: name for row, _, name in aliases},
        dict(catalog.members()),
        [
            (synset.id, name, catalog.typical(Claim(name, fame, PLAIN - oddness, WORDNET)))
            for synset, its_senses in senses.of.items()
            if synset.part == "n"
            for name, fame, oddness, _ in its_senses
        ],
        tables,
    )


def _names(catalog: Catalog, people: dict[str, Person]) -> Iterator[tuple[NameRow, int, str | None]]:
    for name in sorted(catalog.fame, key=str.lower):  # In nearly the order of the indexes, they fill faster.
        if person := people.get(name):
            row = name_row(name, None, Certainty.LIST_KEY, person.sort_key)
        else:
            row = name_row(name)
        if row:
            yield row, round(catalog.fame[name]), catalog.descriptions.get(name) or None


def _aliases(people: dict[str, Person], catalog: Catalog) -> Iterator[tuple[NameRow, int, str]]:
    for name, person in people.items():
        for alias, sort_key in person.aliases.items():
            if row := name_row(alias, None, Certainty.LIST_KEY, sort_key):
                yield row._replace(identity=alias_identity(alias, name)), round(catalog.fame[name]), name


def _pronunciations() -> Iterator[tuple[str, str, str]]:
    for spelling, phones in packages.pronunciations():
        if letters := fold(spelling):
            yield letters, phones, sounds.encode(phones)
