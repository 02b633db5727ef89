"""What one word of a clue brings to mind: by the lexicon's associations, and by the names in the database."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from db.lexicon.codes import ID_BITS, ID_MASK, unpack
from db.store.names import Certainty, on_any_shelf
from solvers.words.tables import LazyTable

ITSELF = 0.4  # A puzzle seldom gives its answer away.
_BESIDE = 0.3  # A word that makes a phrase with the clue's: kitchen sink.
_LISTED = 0.7  # A name on a list whose title has the clue's word, or with that word as a fact.
_COMMONPLACE = 100  # The keywords up to this one stand beside everything, and in every title.
_LARGEST = 20_000  # Names. To be one of more says little, and reading them takes long.
_CACHED = 5000  # Cues.

Strengths = dict[int, int]  # By keyword, in percent.


class Cue(NamedTuple):
    """A word or phrase of a clue, and its answers."""

    keyword: int
    tables: list[tuple[float, Strengths]]  # Each with what its percentages are multiplied by.
    names: dict[str, float]  # The strengths of answers that have no keyword, by their letters.

    def strength(self, keyword: int) -> float:
        if keyword == self.keyword:
            return ITSELF
        return combined(
            [scale * strengths[keyword] for scale, strengths in self.tables if keyword in strengths]
        )


def combined(evidence: Sequence[float]) -> float:
    """The strongest piece, and a little more if another bears it out."""
    if len(evidence) < 2:
        return evidence[0] if evidence else 0
    *_, second, best = sorted(evidence)
    return best + (1 - best) * second / 2


class Associations:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._keywords = LazyTable(connection, "SELECT letters, keyword, share FROM keyword")
        self._row = lru_cache(_CACHED)(self._read_row)
        self.cue = lru_cache(_CACHED)(self._cue)

    def keyword(self, letters: str) -> int:
        """0 for a word that is vague or unknown."""
        found = self._keywords[letters]
        return int(found[0][1]) if found else 0

    def share(self, letters: str) -> float:
        """How far a known spelling means what its keyword does."""
        return float(self._keywords[letters][0][2] / 100)

    def spellings(self, keywords: Iterable[int]) -> list[tuple[str, int, float]]:
        """Each with its keyword and its share."""
        rows = self._connection.execute(
            "SELECT letters, keyword, share FROM keyword WHERE keyword IN (SELECT value FROM json_each(?))",
            [json.dumps(list(keywords))],
        ).fetchall()
        return [(letters, keyword, share / 100) for letters, keyword, share in rows]

    def _cue(self, words: str, thorough: bool) -> Cue:
        """Only a thorough cue draws on the names, which takes a hundred times as long."""
        keyword = self.keyword(words.replace(" ", ""))
        own, stand_ins = self._row(keyword)
        scales = {code & ID_MASK: (code >> ID_BITS) / 100 for code in stand_ins}
        tables = [(0.01, own), *((scale / 100, self._row(other)[0]) for other, scale in scales.items())]
        names: dict[str, float] = {}
        if thorough and keyword:
            by_keyword: Strengths = {}
            found = [*self._members({keyword: 1} | scales), *self._companions(keyword, words)]
            for strength, letters in sorted(found):
                if answer := self.keyword(letters):
                    by_keyword[answer] = round(100 * strength)
                else:
                    names[letters] = strength
            tables.append((0.01, by_keyword))
        return Cue(keyword, tables, names)

    def _members(self, scales: dict[int, float]) -> Iterator[tuple[float, str]]:
        """Of the sets that these keywords name."""
        for keyword in scales.keys() & self._sets:
            rows = self._few(
                "SELECT typical, letters FROM member CROSS JOIN name ON id = name_id WHERE set_id = ?",
                self._sets[keyword],
            )
            yield from ((scales[keyword] * typical / 100, letters) for typical, letters in rows)

    def _companions(self, keyword: int, words: str) -> Iterator[tuple[float, str]]:
        if keyword <= _COMMONPLACE:
            return
        spellings = [letters for letters, *_ in self.spellings([keyword])]
        for one, other in ("first", "last"), ("last", "first"):
            query = f"""SELECT {other}_letters FROM name
                        WHERE {self._shelves} AND {one}_letters = ? AND certainty = {Certainty.WORDS:d}
                          AND words = first_letters || ' ' || last_letters"""
            beside = self._connection.execute(query, [min(spellings, key=len)])
            yield from ((_BESIDE, word) for (word,) in beside if self.keyword(word) > _COMMONPLACE)
        pages = [page for letters in spellings for page in self._pages.get(letters, ())]
        listed = self._few(
            """SELECT letters FROM entry CROSS JOIN name ON id = name_id
               WHERE page_id IN (SELECT value FROM json_each(?))""",
            json.dumps(pages),
        )
        listed += self._few(
            """SELECT letters FROM fact CROSS JOIN name ON id = name_id
               WHERE key IN ('nationality', 'country', 'state') AND value = ?""",
            words.title(),
        )
        yield from ((_LISTED, letters) for (letters,) in listed)

    def _few(self, query: str, parameter: object) -> list[sqlite3.Row]:
        rows = self._connection.execute(f"{query} LIMIT {_LARGEST}", [parameter]).fetchall()
        return rows if len(rows) < _LARGEST else []

    @cached_property
    def _shelves(self) -> str:
        return on_any_shelf(self._connection)

    @cached_property
    def _sets(self) -> dict[int, int]:
        sets = self._connection.execute("SELECT id, lower(replace(name, '_', '')) FROM name_set").fetchall()
        return {self.keyword(letters): set_id for set_id, letters in sets}

    @cached_property
    def _pages(self) -> dict[str, list[int]]:
        """By the words of their titles."""
        pages = defaultdict(list)
        for page, title in self._connection.execute(
            "SELECT id, lower(title) FROM page WHERE status = 'done'"
        ):
            for word in title.split()[1:]:
                pages[word].append(page)
        return pages

    def _read_row(self, keyword: int) -> tuple[Strengths, tuple[int, ...]]:
        query = "SELECT answers, strengths, stand_ins FROM association WHERE keyword = ?"
        answers, strengths, stand_ins = self._connection.execute(query, [keyword]).fetchone() or (b"",) * 3
        return dict(zip(unpack(answers), strengths, strict=True)), unpack(stand_ins)
