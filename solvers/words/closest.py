"""The stored names that best answer a clue, found from its best answers among single words.

The indexes give the names that are, end in or begin with such a word, with no need to read them. So their
closeness is an estimate, which errs high.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache
from heapq import nlargest

from db.store.names import on_any_shelf
from solvers.words.associations import ITSELF, Associations
from solvers.words.clues import HEAD, MODIFIER, Clue, Fit

_MARGIN = 1.2  # For what a name's other words and its description may add.
_FLOOR = 0.35  # Glosses are not read, and may give a word this closeness,
_BY_A_GLOSS = 0.55  # or this fit to one word of the clue.
_MOST_DESCRIPTIONS = 30_000

Estimates = dict[str, float]  # By letters.
Descriptions = list[tuple[int, str]]  # With their names' ids.


def best_known_descriptions(connection: sqlite3.Connection) -> Descriptions:
    """Of proper names. A common word's is a gloss, which its associations hold already."""
    query = """SELECT id, replace(lower(description), ',', '') FROM name
               WHERE description IS NOT NULL AND (name <> lower(name)) = 1 ORDER BY fame DESC LIMIT ?"""
    return connection.execute(query, [_MOST_DESCRIPTIONS]).fetchall()


def closest(
    connection: sqlite3.Connection,
    associations: Associations,
    described: Descriptions,
    clue: Clue,
    count: int,
) -> tuple[dict[int, float], float]:
    best = _best_keywords(clue, count // 2)
    spellings = associations.spellings([*best, *(cue.keyword for cues in clue.cues for cue in cues)])
    fits = {each.letters: fit for each in spellings if (fit := clue.fit_of_word(each))}

    @cache
    def estimate(fit: Fit, share: float = 1) -> float:
        return _MARGIN * clue.overall([share * each for each in fit])

    whole = {letters: estimate(fit) for letters, fit in fits.items()}
    whole |= {letters: estimate(clue.fit_of_name(letters)) for letters in clue.names}
    by_a_gloss = clue.at_best_by_one_word(_BY_A_GLOSS)
    rest = max(_FLOOR, by_a_gloss, _least_of_best(whole.values(), count) / _MARGIN)
    if len(best) == count // 2:  # There may be more words like the worst of these.
        worst = (
            whole[each.letters] for each in spellings if each.keyword == best[-1] and each.letters in whole
        )
        rest = max(rest, max(worst, default=0) / _MARGIN)

    found: dict[int, float] = defaultdict(float)
    for column, share in ("last_letters", HEAD), ("first_letters", MODIFIER):
        as_part = {letters: estimate(fit, share) for letters, fit in fits.items()}
        for name_id, each in _named(connection, column, as_part, rest / 2):
            found[name_id] += each
    describing = {
        each.letters: estimate(clue.describing(each.keyword, fits[each.letters]))
        for each in spellings
        if each.letters in fits
    }
    for name_id, each in (
        *_named(connection, "letters", whole, rest),
        *_described(described, describing, rest / 2),
    ):
        found[name_id] = max(found[name_id], each)
    rest = min(1, max(rest, _least_of_best(found.values(), count) / _MARGIN))
    return {name_id: min(1, each) for name_id, each in found.items() if each > rest}, rest


def _best_keywords(clue: Clue, count: int) -> list[int]:
    totals: dict[int, float] = {}
    for share, cues in zip(clue.shares, clue.cues, strict=True):
        best = {cue.keyword: ITSELF for cue in cues}
        for keywords, strengths, scale in (each for cue in cues for each in cue.answers):
            for keyword, strength in zip(keywords, strengths, strict=True):
                if scale * strength > best.get(keyword, 0):
                    best[keyword] = scale * strength
        for keyword, each in best.items():
            totals[keyword] = totals.get(keyword, 0) + share * each
    return nlargest(count, totals, key=totals.__getitem__)


def _least_of_best(estimates: Collection[float], count: int) -> float:
    return sorted(estimates)[-count] if len(estimates) > count else 0


def _named(
    connection: sqlite3.Connection, column: str, estimates: Estimates, least: float
) -> list[tuple[int, float]]:
    return connection.execute(
        f"""SELECT name.id, value FROM json_each(?)
            CROSS JOIN name ON name.{on_any_shelf(connection)} AND {column} = key""",
        [json.dumps({letters: round(each, 3) for letters, each in estimates.items() if each > least})],
    ).fetchall()


def _described(described: Descriptions, estimates: Estimates, least: float) -> Iterator[tuple[int, float]]:
    telling = {word for word, estimate in estimates.items() if estimate > least}
    for name_id, description in described:
        if said := telling.intersection(description.split()):
            best, *others = sorted(map(estimates.__getitem__, said), reverse=True)
            yield name_id, best + (1 - best) * sum(others[:1])
