"""What a page lists, as far as its title tells."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from crawler.extract import vocabulary
from crawler.titles import is_list
from db.text.nouns import title_heads

_WORD = re.compile(r"[^\W\d_]+")
_NATIONALITY = re.compile(r"[A-Z]\w+(?:ans|anis|elis|landers|oners)|[A-Z]\w+ese")
_PERSON_ENDING = re.compile(r"..(?:ist|ian|man|grapher|maker|writer)$")
_IRREGULAR = {
    "alumni": "alumnus", "alumnae": "alumna", "children": "child", "genera": "genus", "heroes": "hero",
    "movies": "movie", "series": "series", "species": "species", "superheroes": "superhero", "wives": "wife",
    "volcanoes": "volcano", "men": "man", "cookies": "cookie", "pies": "pie",
    "buses": "bus", "rookies": "rookie", "tornadoes": "tornado",
}  # fmt: skip


class Kind(Enum):
    PEOPLE = auto()
    ENTRANTS = auto()  # Winners, members and the like: people more often than not.
    CHARACTERS = auto()
    WORKS = auto()
    REGIONS = auto()
    THINGS = auto()


class Subject(NamedTuple):
    kind: Kind
    heads: frozenset[str]  # The nouns for what is listed: "film" in "List of films about dogs".
    synonyms: frozenset[str]
    words: frozenset[str]  # All the words of the phrase that names it.
    people: bool  # People or entrants.


def subject_of(title: str) -> Subject:
    phrases = [head.words for head in title_heads(title)]
    words = nouns_in(" ".join(word for phrase in phrases for word in phrase))
    heads = [noun for phrase in phrases for noun in nouns_in(phrase[-1])[-1:]]
    if heads == ["name"]:  # "List of animal names" lists animals.
        heads = words[-2:]
    kind = _kind(heads[-1]) if heads and is_list(title) else Kind.THINGS
    if kind is Kind.THINGS and phrases and _NATIONALITY.fullmatch(phrases[-1][-1]):
        kind = Kind.PEOPLE  # "List of Mexican Americans"
    if kind in (Kind.PEOPLE, Kind.ENTRANTS) and "fictional" in words:
        kind = Kind.CHARACTERS
    synonyms = frozenset[str]().union(
        *(group for group in vocabulary.SYNONYMS if not group.isdisjoint(heads))
    )
    people = kind in (Kind.PEOPLE, Kind.ENTRANTS)
    return Subject(kind, frozenset(heads), synonyms, frozenset(words), people)


def nouns_in(text: str) -> list[str]:
    """The words of a text, in lower case and singular."""
    return [singular(word) for word in _WORD.findall(text.lower())]


@lru_cache(maxsize=4096)
def singular(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word.endswith("men") and word not in vocabulary.NOT_PERSONS:
        return word[:-2] + "an"
    if not word.endswith("s") or word.endswith(("ss", "us", "is")) or len(word) < 3:
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    takes_es = word.endswith(("sses", "shes", "xes", "ches", "iases", "puses", "suses"))
    return word[:-2] if takes_es else word[:-1]


def means_person(noun: str) -> bool:
    if noun in vocabulary.PERSONS:
        return True
    return noun not in vocabulary.NOT_PERSONS and _PERSON_ENDING.search(noun) is not None


def _kind(noun: str) -> Kind:
    for kind, nouns in (
        (Kind.ENTRANTS, vocabulary.ENTRANTS),
        (Kind.CHARACTERS, vocabulary.CHARACTERS),
        (Kind.WORKS, vocabulary.WORKS),
        (Kind.REGIONS, vocabulary.REGIONS),
    ):
        if noun in nouns:
            return kind
    return Kind.PEOPLE if means_person(noun) else Kind.THINGS
