"""What a puzzle's wording says: its things, the steps done to them, and what comes out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

T = TypeVar("T")


def nth(items: Sequence[T], number: int) -> list[T]:
    """The item at a position that counts from 1, or back from -1, if there is one."""
    return list(items[number - (number > 0) :][:1])


class Span(NamedTuple):
    """Letters by position, as the query language counts them. Both ends are 0 for those in the middle."""

    first: int
    last: int
    middle: int = 0

    @property
    def length(self) -> int:
        return self.middle or self.last - self.first + 1

    def __str__(self) -> str:
        if self.middle:
            return "middle" if self.middle == 1 else f"middle {self.middle}"
        if self.first == self.last:
            return str(self.first)
        return f"{'' if self.first == 1 else self.first}..{'' if self.last == -1 else self.last}"


@dataclass(frozen=True)
class Reference:
    """ "Her last name", "the second animal", "it". With nothing set, it is the text in hand."""

    noun: str = ""
    nth: int = 0  # Which of several things.
    original: bool = False
    pronoun: bool = False
    thing: Thing | None = None  # One that is first mentioned here.
    word: int = 0  # Which word of it, or which of several things.
    every: bool = False
    personal: bool = False  # "Last name", which is a word of each person, however many there are.
    compound: bool = False  # The words are the parts of one word.
    fact: str = ""


@dataclass(frozen=True)
class Selection:
    """Letters by position, by count or by name. With none of those, it is the whole of what it is `of`."""

    of: Reference = Reference()
    spans: tuple[Span, ...] = ()
    count: int = 0
    letters: tuple[str, ...] = ()
    every: bool = False
    adjacent: bool = False
    half: int = 0
    mentioned: bool = False  # They are those that a condition named.
    alternate: int = 0  # Every other letter, from this one on.
    reversed: bool = False
    rearranged: bool = False

    @property
    def is_whole(self) -> bool:
        return not (self.spans or self.count or self.letters or self.half or self.alternate)


@dataclass(frozen=True)
class Size:
    tokens: range
    of: Reference = Reference()
    letters: str = ""  # A number or a range, as in a query.
    words: int = 0
    lengths: tuple[int, ...] = ()
    syllables: int = 0
    joint: str = ""  # The middle word of three.
    total: bool = False


@dataclass(frozen=True)
class Requirement:
    """A clause with $x for its subject, or $a and $b for each pair of its subjects."""

    tokens: range
    templates: tuple[str, ...]  # Several are for as many subjects, respectively.
    of: Reference = Reference()
    part: Selection | None = None  # The letters that it is about, if not all.
    weak: bool = False
    mentions: Selection = Selection()  # The letters that it names, which "drop them" may refer to.

    @property
    def is_of_pairs(self) -> bool:
        return "$a" in self.templates[0]


@dataclass(frozen=True)
class Thing:
    tokens: range
    literal: str = ""
    sets: tuple[str, ...] = ()
    noun: str = ""  # Its head noun, where no set is just that.
    clue: tuple[str, ...] = ()
    mentions: frozenset[str] = frozenset()  # The words by which it may be referred to later.
    count: int = 1
    form: str = ""  # "word" or "phrase", if it is called one.
    view: str = ""  # "first" or "last", for a part of a person's name.
    nationality: str = ""
    famous: bool = False
    common: bool = False  # "A kind of song" is no song.
    plural: bool = False
    many: bool = False
    another: bool = False
    meaning: bool = False  # The clue is its meaning, and not just its subject.
    link: str = ""  # How it follows from `to`: a look-up, "sounds", "rhymes", "anagram", "like" or "itself".
    to: Reference = Reference()
    recalls: tuple[str, ...] = ()  # The nouns in it that may be earlier things': "where the bird lives".
    of_spelling: bool = False  # "The same vowel" is a remark on spelling, and no thing.
    pair: str = ""  # How those of its count follow from each other.
    conditions: tuple[Size | Requirement, ...] = ()
    also: Selection | None = None  # What it is instead, if that refers to something known.
    clue_tokens: tuple[int, ...] = ()
    nationality_tokens: tuple[int, ...] = ()

    @property
    def is_blank(self) -> bool:
        return not (
            self.literal
            or self.sets
            or self.noun
            or self.clue
            or self.form
            or self.link
            or self.also
            or self.another
        )


@dataclass(frozen=True)
class Place:
    """Where letters go. With nothing set, it is anywhere."""

    of: Reference = Reference()
    end: int = 0  # 1 for in front, -1 for behind.
    position: int = 0
    where: str = ""  # "around", "between", "inside", "middle" or "vacated".


@dataclass(frozen=True)
class Instruction:
    tokens: range
    do: str  # A function of write/steps.py, or else a template.
    what: tuple[Selection, ...] = (Selection(),)
    old: Reference | None = None  # A thing whose name is found inside the text.
    new: Selection = Selection()  # What is put in.
    place: Place = Place()
    distance: int = 0  # Along the alphabet, or along the text.
    times: int = 1
    again: bool = False  # The letters are those that were last added.
    keep: bool = False  # Only the letters selected go on.
    restart: bool = False  # It starts from the first text again.
    vague: bool = False  # Only its verb was understood.

    @property
    def brings_a_thing(self) -> bool:
        return any(of.thing for of in (self.place.of, *(each.of for each in self.what)))


@dataclass(frozen=True)
class Opening:
    tokens: range
    things: tuple[Thing, ...]
    restart: bool = False
    question: bool = False


@dataclass(frozen=True)
class Outcome:
    tokens: range
    things: tuple[Thing, ...]
    subject: tuple[Selection, ...] = ()
    relation: str = ""
    each: bool = False  # Each piece in hand gives one of its own.
    describes: bool = False  # Its verb is one like "is", which may only say more about the same thing.
    after_unread: bool = False


@dataclass(frozen=True)
class WholeQuery:
    tokens: range
    query: str


Record = Opening | Instruction | Outcome | Size | Requirement | WholeQuery
