"""What the grammar builds by more than a constructor. None rejects a match."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from db.text.nouns import singular
from solvers.english.meaning import (
    AllOf,
    Amount,
    Claim,
    Clue,
    Count,
    Edit,
    Edited,
    Either,
    Lengths,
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
from solvers.english.vocabulary import FAMOUS

Conditions = tuple[Predicate, ...]
_SEXES = ("boy", "girl", "man", "woman")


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


def alike(count: int, length: int) -> Lengths | None:
    """As in "a phrase of two four-letter words"."""
    return Lengths((length,) * count) if 1 < count < 10 else None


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


def named(text: Text, conditions: Conditions = ()) -> Text:
    """The name of a thing stands for it. But "a boy's name" is of no boy in particular."""
    match text:
        case Such():
            return Such(named(text.text), conditions + text.conditions)
        case Thing(nouns, definite=False) if (
            nouns and singular(nouns[-1]) in _SEXES and FAMOUS.isdisjoint(nouns)
        ):
            text = replace(text, nouns=(*nouns[:-1], singular(nouns[-1]), "'s", "name"))
    return such(text, conditions) or text


def clue(words: Words | str, defines: bool = False) -> Clue:
    return Clue(tuple(words.split()) if isinstance(words, str) else words, defines)


def shares(aspect: Text, object: Text | None = None, size: Predicate | None = None) -> Predicate:
    """As in "has the same five-letter last name as"."""
    if size:
        return AllOf((shares(aspect, object), Claim(size, aspect, each=True)), each=True)
    if isinstance(aspect, Related) and aspect.relation in ("anagram", "meaning"):
        return Relates("anagram" if aspect.relation == "anagram" else "synonym", object)
    return Relates("same", object, aspect)


def denied(subject: Text, predicate: Predicate) -> Claim:
    """As in "neither word has an S"."""
    return Claim(Not(predicate), subject, each=True)


def misplaced(relation: str, object: Text, wheres: tuple[Where, ...] = ()) -> AllOf:
    """It is there, but not in these places."""
    return AllOf(
        (Relates(relation, object), *(Not(Relates(relation, object, where=each)) for each in wheres))
    )


def origin(edits: tuple[Edit, ...] = ()) -> Relates:
    """As in "is made by reversing a tool"."""
    return Relates("same", Edited(Pronoun("nothing"), edits))
