"""What the grammar builds by more than a constructor. None rejects a match."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from solvers.english.meaning import (
    AllOf,
    Amount,
    Clue,
    Count,
    Edit,
    Edited,
    Either,
    Literal,
    Not,
    Part,
    Predicate,
    Pronoun,
    Related,
    Relates,
    Span,
    Such,
    Text,
    Thing,
    Where,
    Words,
)

Conditions = tuple[Predicate, ...]


def exactly(number: int) -> Amount:
    return Amount(number, number)


def beyond(number: int, above: bool = False) -> Amount:
    return Amount(number + 1) if above else Amount(0, number - 1)


def or_beyond(number: int, above: bool = False, **counted: Any) -> Count:
    return count(Amount(number) if above else Amount(0, number), **counted)


def neighbours(low: int, high: int) -> Amount | None:
    return Amount(low, high) if high == low + 1 else None


def count(amount: Amount, qualities: Words = (), several: bool = False, **fields: Any) -> Count:
    return Count(amount, qualities=qualities, **fields)


def signed(number: int = 1, back: bool = False) -> int:
    return -number if back else number


def span(at: int, count: int = 1) -> Span | None:
    """As in "the first two", "the second two" and "the last two"."""
    if not (at and count):
        return None
    return Span((at - 1) * count + 1, at * count) if at > 0 else Span(at * count, (at + 1) * count - 1)


def part(places: tuple[Span, ...] = (), qualities: Words = (), several: bool = False, **fields: Any) -> Part:
    """ "The first letters" are one from each word or thing."""
    if (
        places[1:]
        and fields.get("unit") == "letter"
        and all(one.last + 1 == other.first != 0 for one, other in pairwise(places))
    ):
        places = (Span(places[0].first, places[-1].last),)
    made = Part(places=places, qualities=qualities, **fields)
    return (
        replace(made, each=True)
        if several and len(places) == 1 and places[0].first == places[0].last
        else made
    )


def edge(at: int, count: int = 1) -> Part | None:
    return Part(places=(place,)) if (place := span(at, count)) else None


def owned(text: Text, of: Text) -> Text | None:
    """A part of a text, unless it has an owner already."""
    match text:
        case Part(of=None) | Related(of=None):
            return replace(text, of=of)
        case Part(of=Part() as whole) if inner := owned(whole, of):
            return replace(text, of=inner)
        case Such() if inner := owned(text.text, of):
            return replace(text, text=inner)
    return None


def all_but(text: Text) -> Part | None:
    return replace(text, but=True) if isinstance(text, Part) else None


def spelled(letters: Words = (), together: bool = False) -> Literal:
    return Literal("".join(letters), apart=not together)


def any_of(letters: str) -> Either:
    return Either(tuple(map(Literal, letters)))


def such(text: Text, conditions: Conditions = ()) -> Such | None:
    if isinstance(text, Such):
        return Such(text.text, text.conditions + conditions)
    return Such(text, conditions) if conditions else None


def thing(nouns: Words = (), conditions: Conditions = (), **fields: Any) -> Text:
    return such(made := Thing(nouns, **fields), conditions) or made


def clue(words: Words | str, defines: bool = False) -> Clue:
    return Clue(tuple(words.split()) if isinstance(words, str) else words, defines)


def shares(aspect: Text, object: Text | None = None) -> Relates:
    """As in "has the same last name as"."""
    if isinstance(aspect, Related) and aspect.relation in ("anagram", "meaning"):
        return Relates("anagram" if aspect.relation == "anagram" else "synonym", object)
    return Relates("same", object, aspect)


def misplaced(relation: str, object: Text, wheres: tuple[Where, ...] = ()) -> AllOf:
    """It is there, but not in these places."""
    return AllOf(
        (Relates(relation, object), *(Not(Relates(relation, object, where=each)) for each in wheres))
    )


def origin(edits: tuple[Edit, ...] = ()) -> Relates:
    """As in "is made by reversing a tool"."""
    return Relates("same", Edited(Pronoun("nothing"), edits))
