"""Which sets one thing can be in together. A river and a company that share a spelling are two names."""

from collections.abc import Container, Iterable
from functools import cache
from itertools import count

from db.sets.clues import Sets
from db.sets.definitions import with_wider_sets

NO_KIND = ""  # Of sets such as `word` and `surname`, which hold spellings and not things.

# Each kind, with its sets. The order settles ties between namesakes, since a work or a brand is more often
# named for a place or a person than the other way round.
KINDS = {
    "state": ["us_state"],
    "country": ["country"],
    "planet": ["planet"],
    "city": ["city"],
    "water": ["river", "body_of_water"],
    "landmark": ["landmark"],
    "mountain": ["mountain"],
    "land": ["continent", "island", "place"],
    "person": ["actress", "actor", "singer", "musician", "writer", "politician", "artist", "person"],
    "deity": ["deity"],
    "biblical figure": ["bible_name"],
    "day": ["month", "weekday", "holiday"],
    "sign": ["zodiac_sign"],
    "term": ["language", "demonym"],
    "symbol": ["element_symbol", "state_code"],
    "university": ["university"],
    "brand": ["company", "restaurant", "car", "brand", "toy", "food", "drink", "vehicle", "clothing"],
    "organism": ["animal", "plant"],
    "character": ["title_character"],
    "book": ["book", "bible_book"],
    **{name: [name] for name in ("play", "opera", "film", "musical", "tv_show", "song", "game")},
    **{name: [name] for name in ("band", "team", "magazine", "newspaper")},
}
# A thing of the first kind is its namesake of one of the others, if there is one: the island Cuba is the
# country, and the landmark Everest is the mountain.
SAME_AS = {"landmark": ["mountain", "land"], "land": ["country"], "biblical figure": ["person"]}
# What Wikipedia puts after a name, where that is not the name of its set.
_QUALIFIERS = {
    "us_state": "U.S. state",
    "deity": "mythology",
    "bible_name": "biblical figure",
    "zodiac_sign": "astrology",
    "title_character": "character",
    "bible_book": "book",
    "tv_show": "TV series",
}
_VAGUE = "person", "place", "landmark", "body_of_water"


@cache
def kind_of(set_name: str) -> str:
    wider = with_wider_sets(set_name)
    return next((kind for kind, sets in KINDS.items() if not wider.isdisjoint(sets)), NO_KIND)


@cache
def kinds_in(sets: Sets) -> frozenset[str]:
    """`place` holds places of every kind, and so tells nothing."""
    return frozenset(map(kind_of, sets - {"place"})) - {NO_KIND}


@cache
def has_kind(sets: Sets) -> bool:
    return "place" in sets or bool(kinds_in(sets))


@cache
def may_be_one(sets: Sets, others: Sets) -> bool:
    """Whether namesakes with these sets are things that could be one."""
    kinds, other_kinds = kinds_in(sets), kinds_in(others)
    if not (kinds and other_kinds):
        return "place" in sets & others
    return any(
        one == other or one in SAME_AS.get(other, ()) or other in SAME_AS.get(one, ())
        for one in kinds
        for other in other_kinds
    )


def qualified(name: str, sets: Iterable[str], taken: Container[str], called: str = "") -> str:
    """A free identity in Wikipedia's style, so that a crawl finds the row: "Amazon (company)".

    `called` is a noun for the thing, in case its sets give none.
    """
    wider = frozenset[str]().union(*map(with_wider_sets, sets))
    naming = [each for its_sets in KINDS.values() for each in its_sets if each in wider]
    exact = [each for each in naming if each not in _VAGUE]
    noun = next(iter(exact or filter(None, [called, *naming])), "name")
    noun = _QUALIFIERS.get(noun, noun.replace("_", " "))
    identities = (f"{name} ({noun}{f' {number}' * (number > 1)})" for number in count(1))
    return next(identity for identity in identities if identity not in taken)
