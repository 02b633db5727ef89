"""Guessing from a book's title whom it is named for."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from db.lexicon.sources.closed_classes import FUNCTION_WORDS, PREPOSITIONS
from db.lexicon.sources.familiar import familiar
from db.text.letters import fold

# How typical of `title_character` each guess is. A known character starts at about 75.
LIKELY, POSSIBLE, DOUBTFUL = 65, 45, 15

_TOKEN = re.compile(r"(\w+(?:[-'’]\w+)*?)(['’][sS]\b|(?<=[sS])['’](?!\w)|(?![-'’]?\w))|[,;:!?()/–—]")
_BEFORE_PEOPLE = {"of", "for", "with", "about"}  # The other prepositions mostly lead to places.
_WORD_OUTSHINES = 8  # Points of fame. "Love" and "Summer" are first names, but seldom in a title.


class _Token(NamedTuple):
    text: str  # less any possessive ending
    letters: str  # none for a punctuation mark
    is_possessive: bool


@dataclass(frozen=True)
class TitleGuesser:
    """The mappings give fame by letters. Case is ignored, since people type titles in any."""

    ordinary_words: Mapping[str, int]
    first_names: Mapping[str, int]
    surnames: Mapping[str, int]

    def candidates(self, title: str) -> dict[str, int]:
        """The names that a title may hold, each with its typicality."""
        tokens = [_Token(text, fold(text), bool(ending)) for text, ending in _TOKEN.findall(title)]
        found = {title: typical} if (typical := self._as_whole_name(tokens)) else {}
        for name, typical in self._guesses(tokens):
            found[name] = max(typical, found.get(name, 0))
        if title in familiar()["book"]:  # Its characters are listed too, so there is no need to guess.
            known = found.keys() & familiar()["character"].keys()
            return {name: found[name] for name in found.keys() & known.union(*map(str.split, known))}
        return found

    def _guesses(self, tokens: list[_Token]) -> Iterator[tuple[str, int]]:
        end = _Token("", "", False)
        after_preposition = 0
        for token, following in pairwise([*tokens, end]):
            is_pair = _may_name(token) and _may_name(following) and not token.is_possessive
            pair = f"{token.text} {following.text}"
            if token.is_possessive and self._is_unusual(token):
                yield token.text, LIKELY
            if token.letters in self.first_names and _may_name(token):
                is_sure = self._is_first_name(token)
                if is_sure or token.is_possessive:
                    yield token.text, LIKELY if is_sure and token.is_possessive else POSSIBLE
                if is_pair and self._may_end_name(following):
                    yield pair, LIKELY if is_sure else DOUBTFUL
            if after_preposition and self._is_unusual(token):
                yield token.text, after_preposition
            if after_preposition and is_pair and self._is_unusual(following):
                yield pair, after_preposition
            if token.letters in PREPOSITIONS:
                after_preposition = POSSIBLE if token.letters in _BEFORE_PEOPLE else DOUBTFUL
            elif token.letters != "the":
                after_preposition = 0

    def _as_whole_name(self, tokens: list[_Token]) -> int:
        """Jane Eyre is likely a name, Madame Bovary may be one, and Paradise Lost is none."""
        if not 0 < len(tokens) <= 3 or any(token.is_possessive or not _may_name(token) for token in tokens):
            return 0
        if not self._may_end_name(tokens[-1]):
            return 0
        return LIKELY if self._is_first_name(tokens[0]) or all(map(self._is_unusual, tokens)) else POSSIBLE

    def _is_first_name(self, token: _Token) -> bool:
        return self._is_mostly(self.first_names, token)

    def _may_end_name(self, token: _Token) -> bool:
        return self._is_unusual(token) or self._is_first_name(token) or self._is_mostly(self.surnames, token)

    def _is_mostly(self, names: Mapping[str, int], token: _Token) -> bool:
        as_name = names.get(token.letters)
        return as_name is not None and as_name + _WORD_OUTSHINES >= self.ordinary_words.get(token.letters, 0)

    def _is_unusual(self, token: _Token) -> bool:
        if "-" in token.text:
            return any(self._is_unusual(_Token(part, fold(part), False)) for part in token.text.split("-"))
        return _may_name(token) and token.letters not in self.ordinary_words


def _may_name(token: _Token) -> bool:
    return len(token.letters) > 1 and token.letters.isalpha() and token.letters not in FUNCTION_WORDS
