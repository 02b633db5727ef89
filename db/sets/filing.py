"""What one part of a list holds, as told by the list's title, the headings above and the column's header."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from db.sets.clues import ANYTHING, Meaning, Sets, meaning_of, widest_set, with_matches
from db.sets.definitions import with_wider_sets
from db.text.nouns import MAX_TEXT, Head, prose_heads, singulars, title_heads

_AGENT_ENDING = re.compile(r"(?:[eo]r|ee)s$")
_FICTION = re.compile(r"^Fictional\b|^In fiction")


class Proof(IntEnum):
    """What a name must show to be taken for a person's."""

    NOTHING = 0  # Only that it is not plainly something else.
    FORM = 1  # The form of a personal name.
    GIVEN_NAME = 2
    NOTE = 3  # A note beside it that describes a person.
    IMPOSSIBLE = 4


class Filing(NamedTuple):
    """Where the names in one part of a list go."""

    proof: Proof
    people: Sets  # The sets of a name that passes.
    others: Sets  # The sets of one that does not.


@lru_cache(maxsize=4096)
def filing_of(list_title: str, headings: tuple[str, ...], column: str, judged: Filing | None) -> Filing:
    filing = judged or title_filing(list_title)
    for heading in headings:
        filing = _under_heading(filing, list_title, heading)
    return _under_heading(_in_column(filing, list_title, column), list_title, column) if column else filing


@lru_cache(maxsize=4096)
def title_filing(title: str) -> Filing:
    meanings = [meaning for _, meaning in _title_meanings(title)]
    named = ANYTHING.union(*(meaning.sets for meaning in meanings))
    sets = with_matches(named, "titles", title[:MAX_TEXT])
    people, others = split_people(sets)
    if not meanings and sets == ANYTHING:
        heads = title_heads(title)
        agents = heads and _AGENT_ENDING.search(heads[-1].words[-1])
        return Filing(Proof.GIVEN_NAME if agents else Proof.NOTE, with_wider_sets("person"), ANYTHING)
    if "band" in others and "person" in people:  # These "artists" do not paint.
        return Filing(Proof.GIVEN_NAME, (people - {"artist"}) | with_wider_sets("musician"), others)
    if "person" not in people or not others <= named:
        return things(others)
    if others != ANYTHING:
        return Filing(Proof.GIVEN_NAME, people, others)
    sure = meanings and all("person" in meaning.sets and not meaning.doubtful for meaning in meanings[-1:])
    return Filing(Proof.NOTHING if sure else Proof.FORM, people, ANYTHING)


def is_unknown(title: str) -> bool:
    """Whether no rule knows what a title lists."""
    return (
        not _title_meanings(title)
        and title_filing(title).others == ANYTHING
        and title_filing(title).proof > Proof.FORM
    )


def names_a_people(title: str) -> bool:
    """Whether a title lists only a capitalised word, as "List of Zulus" does, and "List of Volvos" too."""
    heads = title_heads(title)
    words = heads[-1].words if heads and not heads[-1].rest else []
    return 0 < len(words) < 3 and words[0][0].isupper() and words[-1].istitle()


@lru_cache(maxsize=256)
def _title_meanings(title: str) -> list[tuple[Head, Meaning]]:
    return [(head, meaning) for head in title_heads(title) if (meaning := meaning_of(head))]


def _meaning_on_page(head: Head, title: str) -> tuple[Meaning | None, bool]:
    """What a noun means on a page, and whether the title has it: "Language" under "programming languages"."""
    noun = head.words[-1].lower()
    for title_head, meaning in _title_meanings(title):
        if not set(singulars(noun)).isdisjoint(singulars(title_head.words[-1].lower())):
            return meaning, True
    return meaning_of(head), False


def _under_heading(filing: Filing, title: str, heading: str) -> Filing:
    """A heading narrows the subject, if all its parts agree: "Poets and novelists" are writers."""
    heads = prose_heads(heading)
    if not heads:
        return filing
    if filing.proof is Proof.IMPOSSIBLE:
        agreed = frozenset.intersection(*(_narrowed_things(filing.others, title, head) for head in heads))
        return filing if agreed == ANYTHING and len(heads) > 1 else things(agreed)
    if _FICTION.match(heading):
        return things(with_wider_sets("character"))
    people = frozenset.intersection(*(_narrowed_people(filing.people, head) for head in heads))
    named = [meaning.sets for head in heads if (meaning := meaning_of(head))]
    if any("band" in sets for sets in named):
        return Filing(Proof.GIVEN_NAME, people | with_wider_sets("musician"), with_wider_sets("band"))
    if "band" in filing.others:
        people -= {"artist"}
    return filing._replace(people=people)


def _narrowed_people(people: Sets, head: Head) -> Sets:
    meaning = meaning_of(head)
    if meaning and "person" in meaning.sets:
        return people | meaning.sets
    # Under "Science", a list of writers still holds writers.
    is_general = people == with_wider_sets("person")
    return with_matches(people, "sections", " ".join(head.words + head.rest)) if is_general else people


def _narrowed_things(sets: Sets, title: str, head: Head) -> Sets:
    meaning, in_title = _meaning_on_page(head, title)
    if meaning and in_title and "person" not in meaning.sets:  # "Albums", in a list of singles and albums
        others = ANYTHING.union(*(each.sets for _, each in _title_meanings(title))) - meaning.sets
        sets = sets - others if meaning.sets != ANYTHING or len(head.words) == 1 else sets
    elif meaning and not in_title:
        for name in meaning.sets:
            if name != "anything" and widest_set(name) in sets:
                sets |= with_wider_sets(name)
    return with_matches(sets, "sections", " ".join(head.words))


def _in_column(filing: Filing, title: str, column: str) -> Filing:
    """A column's header overrules the title: a list of champions may have a column of coaches."""
    found = [_meaning_on_page(head, title) for head in prose_heads(column.removesuffix(" name"))]
    meaning, in_title = next((each for each in found if each[0]), (None, False))
    if meaning is None or in_title:
        return filing
    if "person" not in meaning.sets:
        if filing.proof is not Proof.IMPOSSIBLE:
            return things(meaning.sets)
        kin = any(widest_set(name) in filing.others for name in meaning.sets - ANYTHING)
        if kin or meaning.sets == ANYTHING:
            return filing
        return things(with_matches(meaning.sets, "titles", title[:MAX_TEXT]))
    if filing.proof is Proof.IMPOSSIBLE:
        if meaning.doubtful and filing.others != ANYTHING:  # The "Winner" of a list of films is a film.
            return filing
        if "character" in filing.others and "actor" not in meaning.sets:
            return filing
        if "artist" in meaning.sets and "song" in filing.others:
            return Filing(Proof.GIVEN_NAME, with_wider_sets("musician"), with_wider_sets("band"))
        return Filing(Proof.GIVEN_NAME if meaning.doubtful else Proof.FORM, meaning.sets, ANYTHING)
    if meaning.doubtful or "band" in filing.others:
        return filing._replace(proof=min(filing.proof, Proof.GIVEN_NAME))
    return Filing(Proof.NOTHING, filing.people | meaning.sets, ANYTHING)


def things(sets: Sets) -> Filing:
    return Filing(Proof.IMPOSSIBLE, ANYTHING, sets)


def split_people(sets: Sets) -> tuple[Sets, Sets]:
    """The sets of people, and the rest."""
    people = frozenset(name for name in sets if widest_set(name) == "person")
    return people | ANYTHING, sets - people
