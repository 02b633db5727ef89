"""What a page lists, as far as its title tells."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from crawler.titles import is_list
from db.sets.clues import ANYTHING, WORK_SETS, Sets, meaning_of
from db.sets.filing import title_filing
from db.text.facts import names_office
from db.text.nouns import Head, singular, title_heads, word_set

_WORD = re.compile(r"[^\W\d_]+")
_CHARACTERS = word_set("""
    antagonist character deity god goddess superhero supervillain villain
""")
_WORKS = word_set("""
    album anime ballet book cantata cartoon comic composition documentary drama encyclical episode essay film
    game hit hymn journal magazine manga monograph movie musical newspaper novel one opera operetta painting
    paper periodical play poem program programme publication recording sculpture serial series show single
    sitcom song soundtrack story symphony telenovela textbook title track work writing
""")
_REGIONS = word_set("""
    colony continent country dependency economy island kingdom nation province region republic state
    territory
""")
_SAYINGS = word_set("adage aphorism catchphrase cliché idiom motto phrase proverb saying slogan")
_ACTS = word_set("act artist musician")  # People or bands.
# A list of these has no names but those of the people in them.
_OF_PEOPLE = word_set("execution fatality lineup roster signing squad transfer")
# A title with any word of a group may head its column with any other.
_SYNONYMS = (
    word_set("film movie picture feature"),
    word_set("song single track hit one"),
    word_set("book essay monograph novel paper publication story textbook work writing"),
    word_set("show program programme series serial sitcom musical play production"),
    word_set("city town village municipality settlement place community locality capital borough metropolis"),
    word_set("destination city town"),
    word_set("constituency electorate riding seat ward"),
    word_set("country nation state territory dependency location"),
    word_set("company brand marque manufacturer corporation firm chain business maker retailer organization"),
    word_set("car automobile vehicle model nameplate"),
    word_set("university college school institution"),
    word_set("team club franchise"),
    word_set("champion winner winning"),
    word_set("mountain peak summit volcano"),
    word_set("building structure skyscraper tower"),
    word_set("airport aerodrome airfield airstrip heliport"),
    word_set("stadium venue arena ground"),
    word_set("site place property landmark monument"),
    word_set("artist performer act band group musician singer"),
    word_set("character creature monster"),
    word_set("ship vessel boat submarine shipwreck wreck"),
    word_set("road route highway street"),
    word_set("accident disaster incident event"),
    word_set("award accolade category honor honour prize"),
    word_set("broadcaster analyst announcer commentator host presenter reporter"),
)


class Kind(Enum):
    PEOPLE = auto()
    ENTRANTS = auto()  # Winners, members and the like: people more often than not.
    CHARACTERS = auto()
    WORKS = auto()
    SAYINGS = auto()  # Whole sentences.
    REGIONS = auto()
    THINGS = auto()


_NOUNS = {Kind.CHARACTERS: _CHARACTERS, Kind.WORKS: _WORKS, Kind.SAYINGS: _SAYINGS, Kind.REGIONS: _REGIONS}
PEOPLE = (Kind.PEOPLE, Kind.ENTRANTS)


@dataclass(frozen=True, slots=True)
class Subject:
    kind: Kind
    heads: frozenset[str]  # The nouns for what is listed: "film" in "List of films about dogs".
    synonyms: frozenset[str]
    words: frozenset[str]  # All the words of the phrase that names it.
    sets: Sets  # Those that the title feeds, apart from sets of people.
    people: bool  # People or entrants.
    in_office: bool  # Kings or mayors, whose years are seldom their lives.


def subject_of(title: str) -> Subject:
    phrases = [head.words for head in title_heads(title)]
    words = nouns_in(" ".join(word for phrase in phrases for word in phrase))
    heads = [noun for phrase in phrases for noun in nouns_in(phrase[-1])[-1:]]
    if heads == ["name"]:  # "List of animal names" lists animals.
        heads = words[-2:]
    kind = kind_of(heads[-1]) if heads and is_list(title) else Kind.THINGS
    sets = title_filing(title).others - ANYTHING
    if kind is Kind.THINGS and is_list(title) and not WORK_SETS.isdisjoint(sets):
        kind = Kind.WORKS  # The sets know phrases too: "animated features".
    if kind is Kind.THINGS and phrases and (as_written := kind_of(phrases[-1][-1])) in PEOPLE:
        kind = as_written if is_list(title) or title.istitle() else kind  # "Mexican Americans", "all-stars"
    if kind in PEOPLE and "fictional" in words:
        kind = Kind.CHARACTERS
    synonyms = frozenset[str]().union(*(group for group in _SYNONYMS if not group.isdisjoint(heads)))
    return Subject(
        kind,
        frozenset(heads),
        synonyms,
        frozenset(words),
        sets,
        kind in PEOPLE,
        names_office(" ".join(heads)),
    )


def nouns_in(text: str) -> list[str]:
    """The words of a text, in lower case and singular."""
    return [singular(word) for word in _WORD.findall(text.lower())]


@lru_cache(maxsize=4096)
def kind_of(noun: str) -> Kind:
    if noun in _ACTS or noun in _OF_PEOPLE:
        return Kind.ENTRANTS
    for kind, nouns in _NOUNS.items():
        if noun in nouns:
            return kind
    meaning = meaning_of(Head([noun], []))
    if meaning is None or "person" not in meaning.sets:
        return Kind.THINGS
    return Kind.ENTRANTS if meaning.doubtful else Kind.PEOPLE


def means_person(noun: str) -> bool:
    return kind_of(noun) is Kind.PEOPLE or noun in _ACTS
