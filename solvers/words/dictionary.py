"""Dictionary look-ups: plurals, past tenses, synonyms and antonyms."""

import sqlite3
from collections.abc import Callable, Sequence
from typing import NamedTuple

from db.lexicon import codes
from db.lexicon.codes import Relation
from db.lexicon.lazy_tables import LazyTable
from db.lexicon.sources import spelling

_FEW = 5000  # After this many single reads, a query is plainly sweeping the lexicon: read the rest at once.


class Word(NamedTuple):
    name: str
    words: str  # folded
    fame: int
    closeness: float  # 1 for an exact look-up, less for a near neighbour or a rare sense


class Dictionary:
    """Each look-up takes folded words, matches by letters, and gives distinct spellings, closest first."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._codes = {
            each: LazyTable[str](
                connection, f"SELECT letters, hex(codes) FROM lookup WHERE relation = {each:d} AND {{}}"
            )
            for each in Relation
        }
        self._words = _WordsByCode(connection)

    def plurals(self, words: str) -> Sequence[Word]:
        return self._forms(Relation.PLURAL, words, spelling.split_at_head)

    def pasts(self, words: str) -> Sequence[Word]:
        """Past tenses and past participles."""
        return self._forms(Relation.PAST, words, spelling.split_at_verb)

    def synonyms(self, words: str) -> Sequence[Word]:
        return self._look_up(Relation.SYNONYM, words)

    def antonyms(self, words: str) -> Sequence[Word]:
        return self._look_up(Relation.ANTONYM, words)

    def _look_up(self, relation: Relation, words: str) -> list[Word]:
        packed = self._codes[relation].get(words.replace(" ", ""))
        return list(map(self._words.__getitem__, codes.unpack(bytes.fromhex(packed)))) if packed else []

    def _forms(
        self, relation: Relation, words: str, split: Callable[[str], tuple[str, str, str]]
    ) -> list[Word]:
        """A phrase that the lexicon lacks is put around the forms of its head word."""
        if (listed := self._look_up(relation, words)) or " " not in words:
            return listed
        before, head, after = split(words)
        phrases = ((f"{before}{form.words}{after}", form) for form in self._look_up(relation, head))
        return [Word(phrase, phrase, min(form.fame, 40), form.closeness) for phrase, form in phrases]


class _WordsByCode(dict[int, Word]):
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._headwords: list[tuple[str, str, int]] = []

    def __missing__(self, code: int) -> Word:
        if len(self) == _FEW:
            self._headwords = self._connection.execute(
                "SELECT name, words, fame FROM headword ORDER BY id"
            ).fetchall()
        if self._headwords:
            name, words, fame = self._headwords[code & codes.ID_MASK]
        else:
            name, words, fame = self._connection.execute(
                "SELECT name, words, fame FROM headword WHERE id = ?", [code & codes.ID_MASK]
            ).fetchone()
        word = self[code] = Word(name, words, fame, codes.closeness(code))
        return word
