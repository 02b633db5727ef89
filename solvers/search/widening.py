"""Where else a member may come from, and how likely each entry there is to be one.

A likelihood is the percentage of its weight that an entry keeps. Each is low enough that a set's own member
beats a widened one of like fame. They were set by the kind of case, and tried on the benchmark's puzzles.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from db.sets.definitions import definitions, with_wider_sets
from db.store.members import ANYTHING
from solvers.problem.constraints import Member
from solvers.problem.sources import Catalog, Source
from solvers.search.pushdown import Condition
from solvers.search.tiers import FAR, NEAR, Tier

A_PLURAL = 80  # "Name something to wear" may mean shoes.
IN_A_NEAR_SET = 70  # A person may well be an actor.
FILED_BESIDE = 52  # Less so, one who is known as a politician.
BESIDE_A_CLOSED_SET = 35  # No country is missing, but a puzzle may call Greenland one.
# Chances: nearly half of past puzzles' misses had an entry in another set.
_NEAR_CHANCE, _FAR_CHANCE, _SLIM_CHANCE = 0.3, 0.2, 0.05
MOST_INFLECTED = 10_000  # Members.
SAMPLE = 100  # Members, whose capitals tell a set of names from a set of common nouns.


class Likelihoods(NamedTuple):
    """Of any other entry, by what is known of it. 0 leaves it out."""

    dictionary: int  # The lexicon has it in lower case.
    filed: int  # It is a name, and some other set holds it.
    capitalised: int  # It is a name, of nobody knows what.
    unknown: int  # A word list has it in lower case, as it has everything.


PEOPLE = Likelihoods(dictionary=0, filed=30, capitalised=55, unknown=45)
PLACES = Likelihoods(dictionary=10, filed=25, capitalised=55, unknown=45)
TITLES = Likelihoods(dictionary=22, filed=30, capitalised=60, unknown=55)  # And brands: Jaws, Tide.
NOUNS = Likelihoods(dictionary=20, filed=10, capitalised=35, unknown=55)

# These say what form an entry has, and not what it is.
_FORMS = frozenset({ANYTHING, "word", "phrase", "noun", "verb", "adjective", "adverb"})
_GENDERS = {"man": "woman", "woman": "man"}
_ENTRY = "ifnull(n.alias_of, n.id)"
_LOWER_CASE = "n.name = lower(n.name)"
# No puzzle means an obscure person or dictionary word as something else. That spares most of the names.
_KNOWN_ENOUGH = Condition(
    "(+fame >= iif(certainty > 0 OR lexicon_fame IS NOT NULL, 45, 25) OR import_fame IS NOT NULL)", 0.5
)
_SHAPES = {
    "word": Condition("instr(n.name, ' ') = 0", 0.12),
    "phrase": Condition("instr(words, ' ') > 0", 0.3),
}


def wider_tiers(member: Member, catalog: Catalog) -> list[Tier]:
    own = [source for source in member.sources if source.table == "name"]
    if not member.widens or not own or any(source.label == ANYTHING for source in own):
        return []
    built_in = {source.label for source in own if source.label in catalog.built_in}
    closed = {name for name in built_in if definitions()[name].complete}
    subjects = [source for source in own if source.label not in {*closed, *_SHAPES}]
    shapes = [_SHAPES[name] for name in sorted(built_in & _SHAPES.keys())]
    near = _near_sets(built_in - closed - _SHAPES.keys())
    beside_closed = {name for each in closed for name in definitions()[each].near} - _FORMS
    filed = _is_filed(built_in | near, catalog)
    nouns = [each for each in subjects if each.label not in _FORMS and _likelihoods(each, catalog) is NOUNS]
    tiers = []
    if plurals := tuple(catalog.plurals(each) for each in nouns if each.size <= MOST_INFLECTED):
        tiers.append(Tier(plurals, (), NEAR, str(A_PLURAL), A_PLURAL, _NEAR_CHANCE))
    if near:
        likelihood = f"iif({filed}, {FILED_BESIDE}, {IN_A_NEAR_SET})"
        tiers.append(Tier(_stored(near, catalog), (), NEAR, likelihood, IN_A_NEAR_SET, _NEAR_CHANCE))
    if shapes:  # A capitalised or hyphenated word is a word of a kind, and a title is a phrase.
        shaped = tuple(shapes) if len(shapes) == 1 else ()
        tiers.append(
            Tier(_stored([ANYTHING], catalog), shaped, NEAR, str(FILED_BESIDE), FILED_BESIDE, _FAR_CHANCE)
        )
    if beside_closed:
        tiers.append(
            Tier(
                _stored(beside_closed, catalog),
                (),
                FAR,
                str(BESIDE_A_CLOSED_SET),
                BESIDE_A_CLOSED_SET,
                _SLIM_CHANCE,
            )
        )
    if subjects:
        tiers.append(_any_plausible([_likelihoods(source, catalog) for source in subjects], filed, catalog))
    return list(_apart(tiers, own, _other_genders(own, catalog), catalog))


def _near_sets(names: set[str]) -> set[str]:
    """The wider sets and the siblings. A form is too wide to be near to anything but another form."""
    near = set[str]()
    for name in names:
        wider = {each for each in with_wider_sets(name) if not definitions()[each].umbrella}
        near |= (wider | set(definitions()[name].near)) - ({ANYTHING} if name in _FORMS else _FORMS)
    return near - names


def _is_filed(related: set[str], catalog: Catalog) -> str:
    """SQL: a built-in set holds the entry, and says that it is something else."""
    silent = _FORMS.union(_GENDERS, *map(with_wider_sets, related))
    ids = ", ".join(str(catalog.sets[name][0]) for name in sorted(catalog.built_in - silent))
    return f"EXISTS (SELECT 1 FROM member WHERE name_id = {_ENTRY} AND +set_id IN ({ids}))"


def _likelihoods(source: Source, catalog: Catalog) -> Likelihoods:
    within = with_wider_sets(source.label) if source.label in catalog.built_in else frozenset()
    if within & {"person", "given_name", "surname"}:
        return PEOPLE
    if "place" in within:
        return PLACES
    [(lower_case,)] = catalog.remembered(
        f"""SELECT ifnull(avg({_LOWER_CASE}), 0)
            FROM ({source.members} LIMIT {SAMPLE}) CROSS JOIN name AS n ON n.id = name_id"""
    )
    return NOUNS if lower_case > 0.5 else TITLES


def _any_plausible(each: Sequence[Likelihoods], filed: str, catalog: Catalog) -> Tier:
    best = Likelihoods(*map(max, zip(*each, strict=True)))
    # A word list's single words are dictionary words too, but for the few names that it does not capitalise.
    in_dictionary = "lexicon_fame IS NOT NULL" + " OR words = letters" * (not best.dictionary)
    likelihood = f"""nullif(iif({_LOWER_CASE}, iif({in_dictionary}, {best.dictionary}, {best.unknown}),
        iif({filed}, {best.filed}, {best.capitalised})), 0)"""
    return Tier(_stored([ANYTHING], catalog), (_KNOWN_ENOUGH,), FAR, likelihood, max(best), _FAR_CHANCE)


def _other_genders(own: Sequence[Source], catalog: Catalog) -> tuple[Source, ...]:
    """A man is no actress."""
    each = [
        {_GENDERS[name] for name in with_wider_sets(source.label) & _GENDERS.keys()}
        if source.label in catalog.built_in
        else set()
        for source in own
    ]
    return _stored(set.intersection(*each), catalog)


def _apart(
    tiers: Iterable[Tier], own: Sequence[Source], barred: Sequence[Source], catalog: Catalog
) -> Iterator[Tier]:
    """Each tier, less what a nearer one holds."""
    taken = [*own, *barred]
    for tier in tiers:
        outside = " AND ".join(
            f"NOT EXISTS (SELECT 1 FROM ({source.members}) WHERE name_id = {_ENTRY})"
            for source in catalog.merged(taken)
        )
        if tier.sources:
            yield tier.where(Condition(outside, 1.0))
        if not tier.conditions:
            taken += tier.sources


def _stored(names: Iterable[str], catalog: Catalog) -> tuple[Source, ...]:
    """A user's set may have taken a built-in one's name."""
    return catalog.merged([catalog.stored(name) for name in sorted(catalog.built_in.intersection(names))])
