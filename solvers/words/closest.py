"""The stored names that best answer a clue, found from its best answers among single words.

The indexes give the names that are, end in or begin with such a word, with no need to read them. So their
closeness is an estimate, which errs high.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from heapq import nlargest

from db.store.names import on_any_shelf
from solvers.words.associations import ITSELF, Associations
from solvers.words.clues import HEAD, MODIFIER, Clue

_MARGIN = 1.2  # For what a name's other words and its description may add.
_FLOOR = 0.35  # A word's gloss can give about this much, and glosses are not read.
_MOST_DESCRIPTIONS = 30_000  # Of the best-known names.


def closest(
    connection: sqlite3.Connection, associations: Associations, clue: Clue, count: int
) -> tuple[dict[int, float], float]:
    spellings = [letters for letters, *_ in associations.spellings(_best_keywords(clue, count // 2))]
    fits = {letters: fit for letters in [*spellings, *clue.names] if (fit := clue.fit(letters))}

    def estimates(share: float) -> dict[str, float]:
        return {
            letters: _MARGIN * clue.overall([share * each for each in fit]) for letters, fit in fits.items()
        }

    whole = estimates(1)
    rest = max(_FLOOR, _after(count, whole) / _MARGIN)
    if len(spellings) > count // 2:  # There may be more words like the worst of these.
        rest = max(rest, min(whole.get(letters, 1) for letters in spellings) / _MARGIN)
    found = Counter(dict(_named(connection, "last_letters", estimates(HEAD), rest / 2)))
    found.update(dict(_named(connection, "first_letters", estimates(MODIFIER), rest / 2)))
    describing = {word: _MARGIN * clue.overall(clue.describing(word)) for word in spellings}
    for name_id, estimate in [
        *_named(connection, "letters", whole, rest),
        *_described(connection, describing, rest),
    ]:
        found[name_id] = max(found[name_id], estimate)
    rest = min(1, max(rest, _after(count, found) / _MARGIN))
    return {name_id: min(1, estimate) for name_id, estimate in found.items() if estimate > rest}, rest


def _best_keywords(clue: Clue, count: int) -> list[int]:
    totals: dict[int, float] = {}
    for share, cues in zip(clue.shares, clue.cues, strict=True):
        best = {cue.keyword: ITSELF for cue in cues}
        for scale, strengths in (table for cue in cues for table in cue.tables):
            for keyword, strength in strengths.items():
                if scale * strength > best.get(keyword, 0):
                    best[keyword] = scale * strength
        for keyword, each in best.items():
            totals[keyword] = totals.get(keyword, 0) + share * each
    own = [cue.keyword for cues in clue.cues for cue in cues]
    return own + nlargest(count, totals, key=totals.__getitem__)


def _after(count: int, estimates: dict[str, float] | Counter[int]) -> float:
    return sorted(estimates.values())[-count] if len(estimates) > count else 0


def _named(
    connection: sqlite3.Connection, column: str, estimates: dict[str, float], least: float
) -> list[tuple[int, float]]:
    return connection.execute(
        f"""SELECT name.id, value FROM json_each(?)
            CROSS JOIN name ON name.{on_any_shelf(connection)} AND {column} = key""",
        [json.dumps({letters: estimate for letters, estimate in estimates.items() if estimate > least})],
    ).fetchall()


def _described(
    connection: sqlite3.Connection, estimates: dict[str, float], least: float
) -> Iterator[tuple[int, float]]:
    telling = {word for word, estimate in estimates.items() if estimate > least / 2}
    query = """SELECT id, lower(description) FROM name
               WHERE description IS NOT NULL AND (name <> lower(name)) = 1 ORDER BY fame DESC LIMIT ?"""
    for name_id, description in connection.execute(query, [_MOST_DESCRIPTIONS]):
        if said := telling.intersection(description.replace(",", "").split()):
            best, *others = sorted(map(estimates.__getitem__, said), reverse=True)
            yield name_id, best + (1 - best) * sum(others[:1])
