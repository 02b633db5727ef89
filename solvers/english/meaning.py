"""What a wording means, before any "it" is resolved. The grammar builds these trees."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

Words: TypeAlias = tuple[str, ...]


@dataclass(frozen=True)
class Amount:
    low: int = 0
    high: int | None = None


@dataclass(frozen=True)
class Span:
    """Positions, from 1 or back from -1."""

    first: int
    last: int


@dataclass(frozen=True)
class Literal:
    text: str
    apart: bool = False  # "The letters ABC" need not stand together.


@dataclass(frozen=True)
class Thing:
    """A noun phrase. If it is definite, it may name an earlier thing."""

    nouns: Words = ()
    count: int = 1
    ordinal: int = 0
    definite: bool = False
    known: bool = False  # It must name an earlier thing, as "that item" does.
    another: bool = False
    bare: bool = False  # It has no article.
    each: bool = False
    plural: bool = False  # The puzzle uses its plural.
    many: bool = False  # A series of them.

    @property
    def head(self) -> str:
        return self.nouns[self.nouns.index("of") - 1 if "of" in self.nouns else -1] if self.nouns else ""


@dataclass(frozen=True)
class Pronoun:
    kind: str  # it, them, result or original
    each: bool = False


@dataclass(frozen=True)
class Part:
    """Some units of a text: those at `places`, or any `count` of them, or else all."""

    unit: str = "letter"  # Or vowel, consonant, sound, syllable, half, stretch, word, name or blank.
    places: tuple[Span, ...] = ()
    count: int = 0
    qualities: Words = ()  # consecutive, doubled, middle and so on
    letters: str = ""  # What they are, as in "the final S".
    of: Text | None = None
    each: bool = False  # Of each word or thing.
    but: bool = False  # All except these.


@dataclass(frozen=True)
class Related:
    """ "An anagram of", "the plural of" or "the capital of" a text."""

    relation: str
    of: Text | None = None
    count: int = 1


@dataclass(frozen=True)
class Both:
    texts: tuple[Text, ...] = ()


@dataclass(frozen=True)
class Either:
    texts: tuple[Text, ...] = ()


@dataclass(frozen=True)
class Such:
    text: Text
    conditions: tuple[Predicate, ...] = ()


@dataclass(frozen=True)
class Edited:
    text: Text
    edits: tuple[Edit, ...] = ()


Text: TypeAlias = Literal | Thing | Pronoun | Part | Related | Both | Either | Such | Edited


@dataclass(frozen=True)
class Where:
    side: str  # before, after, around, middle, between, inside, at or along
    of: Text | None = None
    place: int = 0  # For `at` a position, and for `along` a number of places.


@dataclass(frozen=True)
class Edit:
    verb: str
    target: Text | None = None
    source: Text | None = None  # What the target lies in.
    other: Text | None = None  # What takes the target's place.
    wheres: tuple[Where, ...] = ()
    by: int = 0  # Along the alphabet. 0 is any distance.
    times: int = 1
    instead: bool = False


@dataclass(frozen=True)
class Relates:
    """With no object, the subjects relate to each other."""

    relation: str
    object: Text | None = None
    aspect: Text | None = None  # What is compared, as in "has the same last name as".
    where: Where | None = None


@dataclass(frozen=True)
class Count:
    amount: Amount
    unit: str = "letter"
    qualities: Words = ()
    letters: str = ""
    of: Text | None = None
    each: bool = False
    total: bool = False


@dataclass(frozen=True)
class Lengths:
    lengths: tuple[int, ...] = ()


@dataclass(frozen=True)
class Fits:
    pattern: str  # With ? for a letter and * for a run, and spaces between words.


@dataclass(frozen=True)
class Clue:
    words: Words
    defines: bool = False


@dataclass(frozen=True)
class Not:
    predicate: Predicate


@dataclass(frozen=True)
class AllOf:
    predicates: tuple[Predicate, ...] = ()
    each: bool = False


@dataclass(frozen=True)
class AnyOf:
    predicates: tuple[Predicate, ...] = ()


@dataclass(frozen=True)
class After:
    """It holds once the edits are made."""

    predicate: Predicate
    edits: tuple[Edit, ...] = ()


@dataclass(frozen=True)
class Detail:
    """What follows a noun. If it makes no sense, the noun still stands."""

    predicate: Predicate
    tokens: range


@dataclass(frozen=True)
class Claim:
    """With no subject, it is about what was last described."""

    predicate: Predicate
    subject: Text | None = None
    each: bool = False


Predicate: TypeAlias = Relates | Count | Lengths | Fits | Clue | Not | AllOf | AnyOf | After | Detail | Claim


@dataclass(frozen=True)
class Name:
    text: Text
    unasked: bool = False  # It is only mentioned.


@dataclass(frozen=True)
class Aside:
    """A credit, an example or a closing question."""

    needs_a_puzzle: bool = False
    restarts: bool = False  # As "instead" does.


@dataclass(frozen=True)
class Ladder:
    start: Literal
    end: Literal


Statement: TypeAlias = Name | Edit | Claim | Aside | Ladder


def core(text: Text) -> Text:
    """Without its conditions and edits."""
    return core(text.text) if isinstance(text, Such | Edited) else text


def is_each(text: Text | None) -> bool:
    return is_each(text.text) if isinstance(text, Such) else getattr(text, "each", False)
