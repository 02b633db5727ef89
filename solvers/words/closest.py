"""The stored names that best answer a clue, found from its best answers among words and vectors.

The indexes give the names that are, end in or begin with such a word, with no need to read them. So their
closeness is an estimate, which errs high.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import cache
from heapq import nlargest
from itertools import filterfalse
from typing import NamedTuple

from db.store.names import on_any_shelf
from solvers.words.associations import ITSELF, Associations, Cue
from solvers.words.blend import Blend
from solvers.words.clues import HEAD, MODIFIER, Concept, Fit

_FAINT = 0.1  # Many a puzzle's answer is little closer to its clue than this.
_MARGIN = 1.2  # For what a name's other words and its description may add.
_FLOOR = 0.35  # Few glosses are read, and the others may give a word this closeness,
_BY_A_GLOSS = 0.55  # or this fit to one word of the clue.
_HINTED = 0.25  # A name that answers one word of the clue often hints at the others, in its gloss.
_IN_A_SUM = 0.7  # What is left of a word's cosine among the other words of a description.
_MOST_DESCRIPTIONS, _MOST_JUDGED = 10_000, 200

Estimates = dict[str, float]  # By letters.
Descriptions = list[str]  # Each after its name's id. They are read as one text, which is much quicker.


class _Lead(NamedTuple):
    """A word or name that answers the clue."""

    keyword: int
    fit: Fit
    cosine: float


def best_known_descriptions(connection: sqlite3.Connection) -> Descriptions:
    """Of proper names. A common word's is a gloss, which its associations hold already."""
    [text] = connection.execute(
        """SELECT ifnull(group_concat(id || ' ' || replace(description, char(10), ' '), char(10)), '') FROM (
               SELECT id, description FROM name WHERE description IS NOT NULL AND (name <> lower(name)) = 1
               ORDER BY fame DESC LIMIT ?)""",
        [_MOST_DESCRIPTIONS],
    ).fetchone()
    return str(text).lower().replace(",", "").split("\n")


def closest(
    connection: sqlite3.Connection,
    associations: Associations,
    described: Descriptions,
    blend: Blend,
    count: int,
    judge: Callable[[list[Concept]], list[float]],
) -> tuple[dict[int, float], float]:
    clue = blend.clue
    leads, unlisted = _leads(associations, blend, count // 2)
    overall = cache(clue.overall)

    def estimate(fit: Fit, cosine: float) -> float:
        return _MARGIN * blend.of(overall(fit), cosine)

    whole = {letters: estimate(_hinting(fit), cosine) for letters, (_, fit, cosine) in leads.items()}
    least = max(_FAINT, _least_of_best(whole.values(), count) / _MARGIN)
    words = {letters: lead for letters, lead in leads.items() if lead.keyword}

    found: dict[int, float] = defaultdict(float)
    for column, share in ("last_letters", HEAD), ("first_letters", MODIFIER):
        as_part = {letters: share * whole[letters] for letters in words}
        for name_id, each in _named(connection, column, as_part, max(least, _FLOOR) / 2):
            found[name_id] += each
    describing = {
        letters: estimate(clue.describing(keyword, fit), _IN_A_SUM * cosine)
        for letters, (keyword, fit, cosine) in words.items()
    }
    for name_id, each in (
        *_named(connection, "letters", whole, least),
        *_described(described, describing, max(least, _FLOOR) / 2),
    ):
        found[name_id] = max(found[name_id], each)
    if clue.may_define:  # Only its gloss shows whether a word is the one defined.
        likeliest = _concepts(connection, nlargest(_MOST_JUDGED, found, key=found.__getitem__))
        found.update(zip(likeliest, judge(list(likeliest.values())), strict=True))
    least = min(1, max(least, _least_of_best(found.values(), count) / _MARGIN))
    close = {name_id: min(1, each) for name_id, each in found.items() if each > least}
    return close, min(1, max(_FLOOR, unlisted, least))


def _leads(associations: Associations, blend: Blend, count: int) -> tuple[dict[str, _Lead], float]:
    """By their letters, the lexicon's best and the model's. Also the closeness that any other may have."""
    clue, around = blend.clue, blend.around
    strengths = list(map(_strengths, clue.cues))
    totals: dict[int, float] = defaultdict(float)
    for share, of_word in zip(clue.shares, strengths, strict=True):
        for keyword, strength in of_word.items():
            totals[keyword] += share * strength
    best = nlargest(count, totals, key=totals.__getitem__)
    nearest = around.nearest(count) if around else {}
    far = min(nearest.values(), default=0)

    def fit(keyword: int, share: int = 100) -> Fit:
        return tuple([of_word.get(keyword, 0) * share / 100 for of_word in strengths])

    def cosine(letters: str) -> float:
        """One that has no stored vector is taken to be fairly near."""
        return nearest.get(letters) or around.cosine(letters) or far if around else 0

    leads = {
        letters: _Lead(0, clue.fit_of_name(letters), cosine(letters)) for letters in [*nearest, *clue.names]
    }
    own = (cue.keyword for cues in clue.cues for cue in cues)
    for letters, keyword, share in associations.spellings([*best, *own], nearest):
        leads[letters] = _Lead(keyword, fit(keyword, share), cosine(letters))
    worst = clue.overall(_hinting(fit(best[-1]))) if len(best) == count else 0  # There may be more like it.
    return leads, blend.of(max(worst, clue.at_best_by_one_word(_BY_A_GLOSS)), far)


def _hinting(fit: Fit) -> Fit:
    return tuple([max(each, _HINTED) for each in fit]) if any(fit) else fit


def _strengths(cues: list[Cue]) -> dict[int, float]:
    """Of each keyword that answers one word of the clue, by its strongest link."""
    best = {cue.keyword: ITSELF for cue in cues}
    for keywords, strengths, scale in (each for cue in cues for each in cue.answers):
        for keyword, strength in zip(keywords, strengths, strict=True):
            if scale * strength > best.get(keyword, 0):
                best[keyword] = scale * strength
    return best


def _concepts(connection: sqlite3.Connection, ids: list[int]) -> dict[int, Concept]:
    query = "SELECT id, words, description FROM name WHERE id IN (SELECT value FROM json_each(?))"
    return {name_id: Concept(*row) for name_id, *row in connection.execute(query, [json.dumps(ids)])}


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
    for words in filterfalse(telling.isdisjoint, map(str.split, described)):
        if said := telling.intersection(words[1:]):
            best, *others = sorted(map(estimates.__getitem__, said), reverse=True)
            yield int(words[0]), best + (1 - best) * sum(others[:1])
