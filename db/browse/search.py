"""How typed text finds names. Look-ups, a set's members and a list's entries all follow these rules."""

from collections.abc import Iterable
from enum import IntEnum
from itertools import takewhile

from db.errors import UsageError
from db.store.names import MAX_NAME_LENGTH
from db.text.letters import fold_words
from db.text.vocabulary import FORMS_OF_ADDRESS, OFFICES, PEERAGE, TITLE_WORDS

_TITLES = OFFICES.union(word.lower() for word in FORMS_OF_ADDRESS | PEERAGE | {"The"})
_HAS_WORD = "instr(' ' || words || ' ', ' {} ')"
_BEGINS_WORD = "instr(' ' || words, ' {}')"
_HAS_LETTERS = "instr(letters, '{}')"


class Fit(IntEnum):
    """How well a name fits the text, best first. Accents and punctuation count only in the first two."""

    AS_TYPED = 0
    ANY_CASE = 1
    SAME_LETTERS = 2
    SAME_WORDS = 3  # In any order, with or without initials.
    UNTITLED = 4  # The same letters, less the text's title: Elizabeth II for "Queen Elizabeth II".
    HOLDS_WORDS = 5
    BEGINS_WORDS = 6  # Each word of the text begins one of the name's.
    HOLDS_LETTERS = 7
    HOLDS_UNTITLED = 8  # All the words after the title, if there are several.
    UNSOUGHT = 9  # There is no text, so every name is listed.


def shown(offensive: bool, mark: str = "offensive") -> str:
    """SQL: whether a listing shows a row of `name`. An offensive one must be asked for, or typed in full."""
    return "TRUE" if offensive else f"(NOT ({mark}) OR fit <= {Fit.SAME_LETTERS})"


class Search:
    """SQL about the columns `name`, `words` and `letters`. Run it with `parameters`."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_NAME_LENGTH:
            raise UsageError(f"A name has at most {MAX_NAME_LENGTH} characters.")
        words = fold_words(text).split()  # Only letters and digits, so they are safe in SQL.
        self.letters = "".join(words)
        self.parameters = {"text": text.strip()}
        # A lone letter is an initial only beside two names: it counts in "Malcolm X".
        longer = [word for word in words if len(word) > 1]
        self._words = sorted(longer if len(longer) > 1 else words, key=len, reverse=True)
        self._untitled = _after_title(words)

    @property
    def fit(self) -> str:
        """A row's Fit, or null."""
        extra_letters = f"length(letters) - {sum(map(len, self._words))}"
        extra_words = f"length(words) - length(letters) + 1 - {len(self._words)}"
        return f"""CASE
            WHEN letters = '{self.letters}' THEN CASE
                WHEN name = :text THEN {Fit.AS_TYPED}
                WHEN name = :text COLLATE NOCASE THEN {Fit.ANY_CASE}
                ELSE {Fit.SAME_LETTERS} END
            WHEN {_each(_HAS_WORD, self._words)}
                THEN iif({extra_letters} = {extra_words}, {Fit.SAME_WORDS}, {Fit.HOLDS_WORDS})
            WHEN {_each(_BEGINS_WORD, self._words)} THEN {Fit.BEGINS_WORDS}
            WHEN {extra_letters} = 0 AND {_each(_HAS_LETTERS, self._words)}
                THEN {Fit.BEGINS_WORDS}  -- as "Rowling JK" does
            WHEN instr(letters, '{self.letters}') THEN {Fit.HOLDS_LETTERS}
            WHEN {bool(self._untitled)} AND letters = '{"".join(self._untitled)}' THEN {Fit.UNTITLED}
            WHEN {len(self._untitled) > 1} AND {_each(_HAS_WORD, self._untitled)}
                THEN {Fit.HOLDS_UNTITLED} END"""

    def things(self, only: str = "TRUE") -> str:
        """A query for the `name_id` and `fit` of each thing that fits, or has another spelling that does.

        `only` is a condition on `id`. The scan of every name reads just one index.
        """
        return f"""SELECT name_id, min(fit) AS fit FROM (
                       SELECT id AS name_id, {self.fit} AS fit FROM name WHERE +alias_of IS NULL AND id IN (
                           SELECT id FROM name INDEXED BY name_letters WHERE {self._held} AND {only})
                       UNION ALL
                       SELECT alias_of, {self.fit} AS fit FROM name INDEXED BY name_alias
                       WHERE alias_of IS NOT NULL AND {self._held} AND fit <= {Fit.HOLDS_WORDS})
                   WHERE fit IS NOT NULL GROUP BY name_id"""

    @property
    def _held(self) -> str:
        held = {_each(_HAS_LETTERS, words) for words in (self._words, self._untitled) if words}
        return f"({' OR '.join(sorted(held)) or 'TRUE'})"


def _each(condition: str, words: Iterable[str]) -> str:
    return " AND ".join(map(condition.format, words)) or "TRUE"


def _after_title(words: list[str]) -> list[str]:
    """The words after a title such as "Sir" or "Prime Minister", and none if there is no title."""
    leading = takewhile(TITLE_WORDS.__contains__, words[:-1])
    ends = [place for place, word in enumerate(leading, 1) if word in _TITLES]
    return words[ends[-1] :] if ends else []
