"""The stored names that best answer a clue, found from its best answers among single words.

The indexes give the names that are, end in or begin with such a word, with no need to read them. So their
closeness is an estimate, which errs high.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import cache
from heapq import nlargest

from db.store.names import on_any_shelf
from solvers.words.associations import ITSELF, Associations
from solvers.words.blend import Blend
from solvers.words.clues import HEAD, MODIFIER, Clue, Concept, Fit

_MARGIN = 1.2  # For what a name's other words and its description may add.
_FLOOR = 0.35  # Glosses are not read, and may give a word this closeness,
_BY_A_GLOSS = 0.55  # or this fit to one word of the clue.
_IN_A_SUM = 0.7  # What is left of a word's cosine among other words.
_MOST_DESCRIPTIONS, _MOST_JUDGED = 30_000, 300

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
    blend: Blend,
    count: int,
    judge: Callable[[list[Concept]], list[float]],
) -> tuple[dict[int, float], float]:
    clue, around = blend.clue, blend.around
    best = _best_keywords(clue, count // 2)
    spellings = associations.spellings([*best, *(cue.keyword for cues in clue.cues for cue in cues)])
    keywords = {each.letters: each.keyword for each in spellings}
    fits = {each.letters: fit for each in spellings if (fit := clue.fit_of_word(each))}
    nearest = around.nearest(count // 2) if around else {}
    for letters in nearest.keys() - keywords.keys():
        if fit := clue.fit_of_word(spelling := associations.spelling(letters)):
            fits[letters], keywords[letters] = fit, spelling.keyword
    cosines = {letters: around.cosine(letters) for letters in [*fits, *clue.names]} if around else {}
    cosines |= nearest

    @cache
    def by_lexicon(fit: Fit, share: float = 1) -> float:
        return clue.overall([share * each for each in fit])

    def estimates(by_letters: dict[str, Fit], share: float, cosine_share: float) -> Estimates:
        found = {letters: by_lexicon(fit, share) for letters, fit in by_letters.items()}
        if around:
            for letters in found.keys() | nearest.keys():
                cosine = cosine_share * cosines[letters]
                found[letters] = blend.of(found.get(letters, 0), cosine, cosine)
        return {letters: _MARGIN * each for letters, each in found.items()}

    whole = estimates(fits | {letters: clue.fit_of_name(letters) for letters in clue.names}, 1, 1)
    rest = max(_FLOOR, _least_of_best(whole.values(), count) / _MARGIN)
    unlisted = [clue.at_best_by_one_word(_BY_A_GLOSS)]
    if len(best) == count // 2:  # There may be more words like the worst of these.
        unlisted += [by_lexicon(fit) for letters, fit in fits.items() if keywords[letters] == best[-1]]
    far = min(nearest.values(), default=0)
    rest = max(rest, blend.of(max(unlisted), far, far) if around else max(unlisted))

    found: dict[int, float] = defaultdict(float)
    for column, share in ("last_letters", HEAD), ("first_letters", MODIFIER):
        for name_id, each in _named(connection, column, estimates(fits, share, _IN_A_SUM), rest / 2):
            found[name_id] += each
    describing = {letters: clue.describing(keywords[letters], fit) for letters, fit in fits.items()}
    for name_id, each in (
        *_named(connection, "letters", whole, rest),
        *_described(described, estimates(describing, 1, _IN_A_SUM), rest / 2),
    ):
        found[name_id] = max(found[name_id], each)
    if clue.may_define:  # Only its gloss shows whether a word is the one defined.
        likeliest = _concepts(connection, nlargest(_MOST_JUDGED, found, key=found.__getitem__))
        found.update(zip(likeliest, judge(list(likeliest.values())), strict=True))
    rest = min(1, max(rest, _least_of_best(found.values(), count) / _MARGIN))
    return {name_id: min(1, each) for name_id, each in found.items() if each > rest}, rest


def _concepts(connection: sqlite3.Connection, ids: list[int]) -> dict[int, Concept]:
    query = "SELECT id, words, description FROM name WHERE id IN (SELECT value FROM json_each(?))"
    return {name_id: Concept(*row) for name_id, *row in connection.execute(query, [json.dumps(ids)])}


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
