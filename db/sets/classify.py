"""Which sets a listed name belongs to."""

import re
from functools import lru_cache

from db.sets.clues import ANYTHING, Sets, calling_nouns, meaning_of, with_matches
from db.sets.definitions import definitions, with_wider_sets
from db.sets.filing import Filing, Proof, filing_of, is_unknown, names_a_people, split_people, title_filing
from db.text.facts import gender, words_of
from db.text.nouns import MAX_TEXT, prose_heads
from db.text.shapes import has_personal_form, names_thing, split_qualifier, starts_with_given_name, us_states

_BORN = re.compile(r"\((?:born|b\.|died|d\.) ")
_LIFE_SPAN = re.compile(r"\((?:c\. ?)?(\d{3,4}) ?[–-] ?(\d{3,4})\)")
_PLURAL = re.compile(r"[^aious]s$")  # As most teams are.
_OPENING_ASIDE = re.compile(r"^\([^()]*\)[\s,–—-]*")
# A real person can be these as well.
_ALSO_OF_PEOPLE = with_wider_sets("character") | {"deity", "bible_name"}


def sets_of_entry(
    list_title: str,
    headings: tuple[str, ...],
    column: str,
    name: str,
    article: str | None,
    note: str,
    italic: bool,
    judged: Filing | None = None,
) -> frozenset[str]:
    """The sets that one entry feeds, wider sets and `anything` included.

    `judged` is what the list holds, where its title does not say.
    """
    proof, people, others = filing_of(list_title, headings, column, judged)
    sets = others
    # A bullet in italics is a work, but a table's italics may mark an acting or a living officeholder.
    is_work = italic and not (column and proof is Proof.NOTHING)
    if proof is not Proof.IMPOSSIBLE and not is_work and _is_person(name, article, note, proof):
        sets = people | _callings_in(note) if note else people
    if "us_state" in sets and split_qualifier(name)[0] not in us_states():  # Their lists add territories.
        sets -= {"us_state"}
    if article and article[-1] == ")" and (qualified := sets_by_qualifier(split_qualifier(article)[1])):
        if "person" in qualified:
            qualified |= people
        if qualified != ANYTHING or not starts_with_given_name(name):  # "Lee Smith (rugby league)"
            sets = _corrected(sets, qualified)
    return _with_gender(sets, name, note)


def sets_of_thing(listed_sets: frozenset[str], description: str | None) -> frozenset[str]:
    """A thing's sets, from those that its entries feed and its article's short description."""
    listed_sets |= ANYTHING
    if not description:
        return listed_sets
    described = _described_sets(description[:MAX_TEXT])
    if described is None or (described == ANYTHING and _has_life_dates(description)):
        return listed_sets
    sets = _corrected(listed_sets, described)
    if "person" in sets and (stated := gender("", description)):  # It knows better than a given name.
        return _as_gender(sets - {"man", "woman", "actress"}, stated)
    return _as_gender(sets, None)


@lru_cache(maxsize=4096)
def sets_of_list(title: str) -> frozenset[str]:
    """The sets on whose subject a list or hub is, going by its title."""
    proof, people, others = title_filing(title)
    fed = others | people if proof <= Proof.FORM or others != ANYTHING else others
    if is_unknown(title) and names_a_people(title):
        fed |= people
    return fed.union(
        name
        for name, each in definitions().items()
        if title in each.start_pages or not fed.isdisjoint(each.drawn_from)
    )


def _with_gender(sets: Sets, name: str, description: str) -> Sets:
    if "person" not in sets:
        return sets
    return _as_gender(sets, None if "woman" in sets or "man" in sets else gender(name, description))


@lru_cache(maxsize=4096)
def _as_gender(sets: Sets, gender: str | None) -> Sets:
    sets = sets | {gender} if gender else sets
    return sets | {"actress"} if "woman" in sets and "actor" in sets else sets


def _is_person(name: str, article: str | None, note: str, proof: Proof) -> bool:
    if name[-1:] == ")":
        name = split_qualifier(name)[0]
    title = split_qualifier(article)[0] if article and article != name else name
    if title != name and names_thing(title):  # "Michigan" links to a team, and a member to her band.
        is_described = has_personal_form(name) and bool(note) and describes_person(note)
        return proof <= Proof.FORM and (starts_with_given_name(name) or is_described)
    if proof is Proof.NOTHING:
        return not names_thing(title)
    if proof is Proof.NOTE:
        return bool(note) and describes_person(note) and starts_with_given_name(title)
    if starts_with_given_name(title):
        return True
    if proof is Proof.FORM and not _PLURAL.search(title):
        return has_personal_form(title)
    return bool(note) and describes_person(note) and not names_thing(title)


def describes_person(note: str) -> bool:
    return (note[0] == "(" and _has_life_dates(note)) or bool(_callings_in(note))


def _has_life_dates(text: str) -> bool:
    span = _LIFE_SPAN.search(text)
    return 18 <= int(span[2]) - int(span[1]) <= 115 if span else _BORN.search(text) is not None


def _callings_in(note: str) -> Sets:
    """The sets that a note such as "actor and singer" puts a person in."""
    if calling_nouns().isdisjoint(words_of(note)):
        return frozenset()
    return _read_callings(_OPENING_ASIDE.sub("", note))  # Without their years, many notes are the same.


@lru_cache(maxsize=4096)
def _read_callings(note: str) -> Sets:
    # A capital marks a title, as in "star, Blade Runner", unless it opens the note.
    heads = [head for at, head in enumerate(prose_heads(note)) if not at or not head.words[-1].istitle()]
    meanings = filter(None, map(meaning_of, heads))
    return frozenset[str]().union(*(meaning.sets for meaning in meanings if "person" in meaning.sets))


@lru_cache(maxsize=4096)
def sets_by_qualifier(qualifier: str) -> Sets | None:
    """What "(band)" or "(footballer, born 1980)" says. A capital marks a work's name: "(Star Wars)"."""
    noun_phrase = qualifier.partition(",")[0]
    return _described_sets(noun_phrase) if noun_phrase.rpartition(" ")[2].islower() else None


@lru_cache(maxsize=4096)
def _described_sets(description: str) -> Sets | None:
    """None where the description does not say what its subject is."""
    meanings = [meaning_of(head) for head in prose_heads(description)]
    last = meanings[-1] if meanings else None
    born = _BORN.search(description) is not None
    if last and "person" not in last.sets and not born:  # A "wine and spirits company" is no drink.
        sets = last.sets
    else:
        sure = [each.sets for each in meanings if each and "person" in each.sets and not each.doubtful]
        if not (sure or born):
            return None
        sets = with_wider_sets("person").union(*sure)
    return with_matches(sets, "descriptions", description)


def _corrected(listed: Sets, described: Sets) -> Sets:
    """The article knows better than a list whether its subject is a person."""
    people, others = split_people(listed)
    return described | (people | (others & _ALSO_OF_PEOPLE) if "person" in described else others)
