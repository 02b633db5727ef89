"""What a noun phrase says of the set that a thing is in."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from db.browse.callings import set_called
from db.sets.clues import meaning_of
from db.sets.definitions import definitions, with_wider_sets
from db.text.nouns import Head, singular, singulars
from solvers.english.meaning import Words
from solvers.english.vocabulary import EMPTY, FAMOUS, PLACEHOLDERS, SMALL

_FORMS = {"word": "word", "phrase": "phrase", "expression": "phrase", "saying": "phrase", "idiom": "phrase"}
_GENERIC = {*map(singular, PLACEHOLDERS), "name", "title", "stuff", "solution", "entry", "english"}
_SORT_OF = re.compile(
    r"^(?:\w+ )??(?:kind|type|sort|variety|form|piece|article|item|style|example|species) of "
)


class Description(NamedTuple):
    sets: Words = ()
    kinds: Words = ()  # Nouns that say more than the sets do.
    clue: Words = ()
    form: str = ""  # `word` or `phrase`, if it was called one.
    famous: bool = False
    written: Words = ()  # All that was said of it, in order.
    is_union: bool = False  # It is in any of the sets and kinds.

    @property
    def wider_sets(self) -> frozenset[str]:
        return frozenset[str]().union(*(with_wider_sets(each) for each in self.sets if each in definitions()))

    @property
    def is_open(self) -> bool:
        return not (self.sets or self.kinds)

    @staticmethod
    def union(each: Sequence["Description"]) -> "Description":
        closed = each if not any(one.is_open for one in each) else ()
        return Description(
            tuple(name for one in closed if not one.kinds for name in one.sets),
            tuple(kind for one in closed for kind in one.kinds),
            tuple(word for one in each for word in one.clue),
            written=tuple(word for one in each for word in one.written),
            is_union=True,
        )

    def merged(self, other: "Description") -> "Description":
        """What both say of one thing."""
        if self.is_open and not other.is_open:
            return other.merged(self)
        more = [word for kind in other.kinds if kind not in self.kinds for word in kind.split()]
        clue = (*self.clue, *more, *other.clue)
        return self._replace(
            sets=self.sets or other.sets,
            clue=clue,
            form=self.form or other.form,
            famous=self.famous or other.famous,
            written=self.written + other.written,
        )


@lru_cache(1000)
def described(nouns: Words, own_sets: frozenset[str] = frozenset()) -> Description:
    written = tuple(
        word
        for word in nouns
        if word not in EMPTY and singular(word) not in {*_GENERIC, *_FORMS} - {"someone", "somebody"}
    )
    return _described(nouns, own_sets)._replace(written=written)


def _described(nouns: Words, own_sets: frozenset[str]) -> Description:
    """The longest ending of the phrase that names a set gives it, and the words before that are a clue."""
    famous = not FAMOUS.isdisjoint(nouns)
    written = [
        word for word in nouns if word not in EMPTY | {"'s", "the", "a", "an", "your", "or", "and", "but"}
    ]
    cut = written.index("of") if "of" in written else len(written)
    words = [*written[: cut - 1], *map(singular, written[cut - 1 : cut]), *written[cut:]]
    if found := _set_of(words, cut, own_sets):
        return found._replace(famous=famous)
    if sort_of := _SORT_OF.match(" ".join(words)):
        inner = described(tuple(written[sort_of[0].count(" ") :]), own_sets)
        return inner._replace(clue=(*words[: cut - 1], *inner.clue), famous=famous)
    head, before, after = words[cut - 1] if cut else "", tuple(words[: cut - 1]), tuple(words[cut + 1 :])
    if head in ("name", "title", "item") and (before or after):
        return described(before or after, own_sets)._replace(famous=famous)
    if not head or head in _GENERIC or head in _FORMS:
        return Description(
            (), (), tuple(each for each in before + after if each != "english"), _FORMS.get(head, ""), famous
        )
    if after and (found := _set_of(words[:cut], cut, own_sets)):
        return found._replace(clue=found.clue + after, famous=famous)
    meaning = meaning_of(Head(words[:cut], words[cut:]))
    sets = meaning.sets - {"anything"} if meaning and not meaning.doubtful else frozenset()
    narrowest = sets.difference(*(with_wider_sets(each) - {each} for each in sets))
    return Description(tuple(sorted(narrowest)), (" ".join(words[cut - 1 :]),), before, "", famous)


def _set_of(words: list[str], head_end: int, own_sets: frozenset[str]) -> Description | None:
    for start in range(head_end):
        phrase = " ".join(words[start:])
        names = [each.replace(" ", "_") for each in (phrase, *singulars(phrase))]
        own = [each for each in own_sets if singular(each.lower().replace(" ", "_")) in names]
        if name := next(iter(own), None) or set_named(phrase):
            return Description((name,), (), tuple(words[:start]))
    return None


@lru_cache(1000)
def set_named(phrase: str) -> str | None:
    if phrase in _GENERIC or phrase in _FORMS or not SMALL.isdisjoint(phrase.split()[-1:]):
        return None
    if (name := phrase.replace(" ", "_")) in definitions():
        return name
    return calling(phrase) or set_called(phrase, synonyms=lambda _word: ())


def calling(phrase: str) -> str | None:
    return next((name for name, pattern in _callings().items() if pattern.fullmatch(phrase)), None)


@cache
def _callings() -> dict[str, re.Pattern[str]]:
    table = tomllib.loads(Path(__file__).with_name("callings.toml").read_text(encoding="utf-8"))
    return {name: re.compile(pattern) for name, pattern in table.items()}
