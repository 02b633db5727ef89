"""What a page lists, as far as its title tells."""

import re
from enum import Enum, auto
from typing import NamedTuple

from crawler.extract import vocabulary

_WORD = re.compile(r"[^\W\d_]+")
_FRAME = re.compile(r"^Lists? of (?:the )?|\([^()]*\)|: \S{1,3}(?:(?:–|-| to )\S{1,3})?$| by .*")
_PHRASE_END = re.compile(
    r" (?:of|in|on|at|to|for|from|with|without|who|whose|that|which|about|since|during|under|named|featuring"
    r"|considered|set|born|made|written|won)(?= |$)|(?<=[a-z]s) [a-z]+(?:ed|ing)(?= |$)"
)
_CONJUNCTION = re.compile(r",? (?:and|or) |, ")
_PERSON_ENDING = re.compile(r"..(?:ist|ian|man|grapher|maker|writer)$")
_IRREGULAR = {
    "alumni": "alumnus", "alumnae": "alumna", "children": "child", "genera": "genus", "heroes": "hero",
    "movies": "movie", "series": "series", "species": "species", "superheroes": "superhero", "wives": "wife",
    "volcanoes": "volcano", "men": "man", "cookies": "cookie", "pies": "pie",
}  # fmt: skip
_COLLECTIVE = frozenset({"people", "faculty", "staff", "personnel", "clergy", "series", "species", "fish"})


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
    phrase = _head_phrase(title)
    conjuncts = [nouns for part in _CONJUNCTION.split(phrase) if (nouns := _WORD.findall(part))]
    heads = [singular(words[-1].lower()) for words in conjuncts if _is_plural(words[-1])]
    if not heads and conjuncts:
        heads = [singular(conjuncts[-1][-1].lower())]
    if heads == ["name"]:  # "List of animal names" lists animals.
        heads = nouns_in(phrase)[-2:]
    kind = _kind(heads[-1]) if heads else Kind.THINGS
    if kind is Kind.THINGS and phrase.split()[-1:] and re.search(r"\b[A-Z]\w+ans$", phrase):
        kind = Kind.PEOPLE  # "List of Mexican Americans"
    if kind in (Kind.PEOPLE, Kind.ENTRANTS) and "fictional" in phrase:
        kind = Kind.CHARACTERS
    synonyms = frozenset[str]().union(
        *(group for group in vocabulary.SYNONYMS if not group.isdisjoint(heads))
    )
    people = kind in (Kind.PEOPLE, Kind.ENTRANTS)
    return Subject(kind, frozenset(heads), synonyms, frozenset(nouns_in(phrase)), people)


def nouns_in(text: str) -> list[str]:
    """The words of a text, in lower case and singular."""
    return [singular(word) for word in _WORD.findall(text.lower())]


def singular(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word.endswith("men") and word not in vocabulary.NOT_PERSONS:
        return word[:-2] + "an"
    if not word.endswith("s") or word.endswith(("ss", "us", "is")) or len(word) < 3:
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    takes_es = word.endswith(("sses", "shes", "xes", "ches", "ases")) and not word.endswith(
        ("eases", "bases")
    )
    return word[:-2] if takes_es else word[:-1]


def means_person(noun: str) -> bool:
    if noun in vocabulary.PERSONS:
        return True
    return noun not in vocabulary.NOT_PERSONS and _PERSON_ENDING.search(noun) is not None


def _head_phrase(title: str) -> str:
    """The phrase that names what is listed. Proper names hold prepositions too, so it may not come first."""
    phrases = [phrase.strip() for phrase in _PHRASE_END.split(_FRAME.sub("", title))]
    plurals = [(phrase, words[-1]) for phrase in phrases if (words := _WORD.findall(phrase))]
    plurals = [(phrase, last) for phrase, last in plurals if _is_plural(last)]
    common = (phrase for phrase, last in plurals if last.islower())
    return next(common, plurals[0][0] if plurals else phrases[0])


def _is_plural(word: str) -> bool:
    word = word.lower()
    return word in _COLLECTIVE or word.endswith("people") or singular(word) != word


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
