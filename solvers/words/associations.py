"""What one word of a clue brings to mind: by the lexicon's associations, and by the names in the database."""

import json
import sqlite3
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from db.lexicon.codes import ID_BITS, ID_MASK, as_array, unpack
from db.lexicon.lazy_tables import LazyTable
from db.text.letters import fold

ITSELF = 0.4  # The strength of a clue's own word. A puzzle seldom gives its answer away.
_LISTED = 70  # Percent. A name on a list whose title has the clue's word, or with that word as a fact.
_LARGEST = 10_000  # Names. To be one of more says little, and reading them takes long.
_CACHED = 5000  # Cues, and rows of `association`.

_OF_PLACE = "key IN ('nationality', 'country', 'state') AND NOT is_overruled"
_GIVEN = "IN (SELECT value FROM json_each(?))"
_MEMBERS = f"SELECT name_id, typical AS strength FROM member WHERE set_id {_GIVEN}"
_ENTRIES = f"SELECT name_id, {_LISTED} AS strength FROM entry WHERE page_id {_GIVEN}"
_NATIVES = f"SELECT name_id, {_LISTED} AS strength FROM fact WHERE {_OF_PLACE} AND value {_GIVEN}"


class Answers(NamedTuple):
    """Bisected where they lie, as a clue may have thousands and be asked about one."""

    keywords: Sequence[int]  # sorted
    strengths: Sequence[int]  # in percent
    scale: float = 0.01

    def strength(self, keyword: int) -> float:
        at = bisect_right(self.keywords, keyword) - 1
        return self.scale * self.strengths[at] if at >= 0 and self.keywords[at] == keyword else 0


class Spelling(NamedTuple):
    letters: str
    keyword: int
    share: int  # In percent: how far it means what its keyword does.


class Cue(NamedTuple):
    """A word or phrase of a clue, and its answers."""

    keyword: int
    answers: list[Answers]  # Its own, and those of its stand-ins.
    names: dict[str, float]  # The strengths of answers that have no keyword, by their letters.

    def strength(self, keyword: int) -> float:
        if keyword == self.keyword:
            return ITSELF
        return combined([strength for each in self.answers if (strength := each.strength(keyword))])


def combined(evidence: Sequence[float]) -> float:
    """The strongest piece, and a little more if another bears it out."""
    if len(evidence) < 2:
        return evidence[0] if evidence else 0
    *_, second, best = sorted(evidence)
    return best + (1 - best) * second / 2


class Associations:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._spellings = LazyTable[int](
            connection, "SELECT letters, keyword << 8 | share FROM keyword WHERE {}"
        )
        self._row = lru_cache(_CACHED)(self._read_row)
        self.cue = lru_cache(_CACHED)(self._cue)

    def keyword(self, letters: str) -> int:
        """0 for a word that is vague or unknown."""
        return (self._spellings.get(letters) or 0) >> 8

    def spelling(self, letters: str) -> Spelling:
        """Of a word that has a keyword."""
        return Spelling(letters, *divmod((self._spellings.get(letters) or 0), 1 << 8))

    def spellings(self, keywords: Iterable[int], letters: Iterable[str]) -> list[Spelling]:
        """All those of some keywords, and those that have these letters."""
        query = f"SELECT letters, keyword, share FROM keyword WHERE keyword {_GIVEN} OR letters {_GIVEN}"
        rows = self._connection.execute(query, [json.dumps(list(keywords)), json.dumps(list(letters))])
        return list(map(Spelling._make, rows))

    def link(self, one: str, other: str) -> float:
        """How strongly either of two words that have keywords brings the other to mind."""
        first, second = self.keyword(one), self.keyword(other)
        return max(self.cue(first, False).strength(second), self.cue(second, False).strength(first))

    def _cue(self, keyword: int, thorough: bool) -> Cue:
        """Only a thorough cue draws on sets, lists and facts, which may take a hundred times as long."""
        own, stand_ins = self._row(keyword)
        scales = {code & ID_MASK: (code >> ID_BITS) / 100 for code in stand_ins}
        answers = [own, *(Answers(*self._row(each)[0][:2], scale / 100) for each, scale in scales.items())]
        named = sorted(self._named(keyword, scales | {keyword: 1})) if thorough else []
        known = dict(sorted((answer, round(strength)) for strength, _, answer in named if answer))
        answers += [Answers(list(known), list(known.values()))] if known else []
        return Cue(
            keyword, answers, {letters: strength / 100 for strength, letters, answer in named if not answer}
        )

    def _named(self, keyword: int, scales: dict[int, float]) -> Iterator[tuple[float, str, int]]:
        """The names in the groups that a keyword calls up: each one's strength, letters and keyword."""
        for each in scales.keys() & self._groups.keys():
            for query, groups in self._groups[each].items():
                parameter = json.dumps(groups)
                if each != keyword and query != _MEMBERS:
                    continue  # A set may be called by a synonym, but titles have too many words for that.
                if not self._connection.execute(f"{query} LIMIT 1 OFFSET {_LARGEST}", [parameter]).fetchall():
                    yield from self._connection.execute(
                        f"""SELECT ? * strength, letters, ifnull(keyword, 0) FROM ({query})
                            CROSS JOIN name ON id = name_id LEFT JOIN keyword USING (letters)""",
                        [scales[each], parameter],
                    )

    @cached_property
    def _groups(self) -> dict[int, dict[str, list[object]]]:
        """By keyword, the sets, lists and places that it names, under the query for their names."""
        run = self._connection.execute
        titles = run("SELECT id, title FROM page WHERE status = 'done'").fetchall()
        places = run(f"SELECT DISTINCT value FROM fact WHERE {_OF_PLACE}").fetchall()
        labelled = [
            *((name, _MEMBERS, set_id) for set_id, name in run("SELECT id, name FROM name_set")),
            *((word, _ENTRIES, page) for page, title in titles for word in title.split()[2:]),  # "List of"
            *((place, _NATIVES, place) for (place,) in places),
        ]
        groups: dict[int, dict[str, list[object]]] = defaultdict(lambda: defaultdict(list))
        for label, query, group in labelled:
            if keyword := self.keyword(fold(label)):
                groups[keyword][query].append(group)
        return groups

    def _read_row(self, keyword: int) -> tuple[Answers, tuple[int, ...]]:
        query = "SELECT answers, strengths, stand_ins FROM association WHERE keyword = ?"
        answers, strengths, stand_ins = self._connection.execute(query, [keyword]).fetchone() or (b"",) * 3
        return Answers(as_array(answers), strengths), unpack(stand_ins)
