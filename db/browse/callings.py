"""What a whole built-in set is called: "boy's name" is `male_name`, but "board game" is only some games.

A phrase must say all that the set's name or summary does, and nothing that narrows it.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from db.browse.phrases import SORTS, bare, head_last
from db.sets.definitions import definitions, with_wider_sets
from db.text.nouns import prose_heads, singular, word_set

# The sets' names say these in one way, and people in many.
_SAID_AS = {
    "us": "united states of america|united states|american?|usa|u s(?: a)?",
    "male": "boys?|m[ae]ns?|masculine",
    "female": "girls?|wom[ae]ns?|feminine",
    "country": "national|nations?",
}
_IDLE = SORTS | word_set("common famous foreign human known name popular title well world")

Words = tuple[str, ...]  # Singular, with the head last.


class _Calling(NamedTuple):
    titles: set[frozenset[str]]  # Each names the whole set.
    nouns: set[Words]  # These may name a part, as "hotel chain" does of `brand`.


def set_called(text: str, synonyms: Callable[[str], Iterable[str]]) -> str | None:
    """The set whose title says the most of the phrase, if one fits."""
    known = frozenset[str]().union(*map(_true_of_all, definitions()), _IDLE)
    words = tuple(next(filter(known.__contains__, [word, *synonyms(word)]), word) for word in _words(text))
    said = {name: _words_said(words, name) for name in definitions()}
    best = max(said, key=said.__getitem__)
    return best if said[best] else None


def _words_said(words: Words, name: str) -> int:
    """How many of the phrase's words name the set. 0 if the others narrow it."""
    calling, implied = _calling(name), _true_of_all(name) | _IDLE
    if len(words) > 1 and words in calling.nouns and implied.issuperset(words[:-1]):
        return len(words)
    if not implied.issuperset(words):
        return 0
    return max((len(title) for title in calling.titles if title.issubset(words)), default=0)


@cache
def _true_of_all(name: str) -> frozenset[str]:
    """A state capital is also a city, and of the US."""
    return frozenset[str]().union(
        *(title for each in with_wider_sets(name) for title in _calling(each).titles)
    )


@cache
def _calling(name: str) -> _Calling:
    definition = definitions()[name]
    titles = [name.replace("_", " "), *_summaries(definition.about)]
    return _Calling({frozenset(_words(title)) for title in titles}, set(map(_words, definition.nouns)))


def _summaries(about: str) -> Iterator[str]:
    """Each of "Makes and models of car" is the set, but not each of "Board, card and video games"."""
    heads = prose_heads(about)
    return (" ".join(head.words + head.rest) for head in heads if len(heads) == 1 or head.rest[:1] == ["of"])


def _words(text: str) -> Words:
    words = bare(text)
    for usual, others in _SAID_AS.items():
        words = re.sub(rf"\b(?:{others})\b", usual, words)
    return tuple(map(singular, head_last(words)))
