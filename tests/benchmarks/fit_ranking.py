"""Fits the weights of solvers/answers/weights.toml to the tuning half of the study puzzles and definitions.

    python -m tests.benchmarks.fit_ranking DATABASE POOLS

DATABASE needs all the packs. Each query's best answers are gathered under today's weights, and kept in the
file POOLS, which is used as it is if it exists. The weights are those that make the right answers likeliest,
if an answer's chance grows exponentially with its score. The figures are cross-validated by puzzle.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np

import listplay
from db.text.letters import fold
from listplay.result_json import to_json
from solvers import engine
from solvers.answers import scoring
from solvers.answers.ranking import Ranking
from solvers.answers.records import present
from solvers.answers.scoring import Traits
from solvers.answers.shortlist import RANKED_AGAIN
from solvers.problem.censor import Censor
from solvers.problem.sources import Catalog
from tests.benchmarks.like import halves
from tests.benchmarks.study import Puzzle, scorer, study_puzzles

FOLDS, STEPS = 5, 1500
SHRINKING = 0.002  # Towards no weight at all, for traits that few puzzles show.
OF_MEANING = ("likeness", "considered", "defining")
UNFITTED = np.array([float(name in ("weight", "likeness")) for name in Traits._fields])
SIGNS = np.array([1 if name in ("weight", *OF_MEANING) else -1 for name in Traits._fields])


def pool(database, query, wanted):
    """The traits of the query's best answers, and whether each is right."""
    found, rank_again, is_right = [], Ranking.rank_again, scorer()

    def rank_and_note(ranking):
        rank_again(ranking)
        best = [group for group in ranking.best()[:RANKED_AGAIN] if not group[0].is_dull]
        answers = present(best, ranking._catalog, None)
        shown = to_json(engine.Result(query, tuple(answers), None, (), ()))["answers"]
        found.extend(
            (group[0].traits, is_right(each, wanted)) for group, each in zip(best, shown, strict=True)
        )

    with listplay.open(database) as opened, patch.object(Ranking, "rank_again", rank_and_note):
        try:
            opened.solve(query, limit=10 if " like " in query else 100, timeout=10, widen=True)
        except listplay.QueryError:
            return []
    return found


def useful_pools(database, puzzle):
    """The first that holds the answer. If that has a phrase, the same again as if no list held the phrase."""
    for query in puzzle.queries:
        listed = pool(database, query, puzzle.answer)
        if any(is_right for _, is_right in listed):
            break
    else:
        return []
    hidden = ", ".join(f"'{fold(each)}'" for each in puzzle.answer if " " in each and each.islower())
    if not hidden or "phrase" not in query:
        return [listed]
    with (
        patch.object(Censor, "sql", f"NOT offensive AND letters NOT IN ({hidden})"),
        patch.object(Catalog, "holds_spelling", lambda _, __, words: False),
    ):
        composed = pool(database, query, puzzle.answer)
    return [listed, composed] if any(is_right for _, is_right in composed) else [listed]


def definitions():
    """Few puzzles ask for just one word by its meaning."""
    lines = (line for _, _, half in halves("like_definitions.toml", tuning=True) for line in half)
    return [Puzzle("", [f'word like "{clue}"'], answers.split("/")[:1]) for answers, clue in lines]


def fit(pools):
    """By projected gradient descent. The result is scaled so that `weight` counts once."""
    traits, right = (np.concatenate(each) for each in zip(*pools, strict=True))
    owner = np.repeat(np.arange(len(pools)), [len(each) for each, _ in pools])
    weights, speed = 10 * UNFITTED, 0
    for _ in range(STEPS):
        odds = np.exp(traits @ weights)
        shares = [each / np.bincount(owner, each)[owner] for each in (odds * right, odds)]
        speed = 0.9 * speed + (shares[0] - shares[1]) @ traits / len(pools) - SHRINKING * weights / 10
        weights = SIGNS * np.maximum(0, SIGNS * (weights + 2 * speed))
    return weights / weights[0]


def place(pool, weights):
    traits, right = pool
    return 1 + int(np.argmax(right[np.argsort(-(traits @ weights), kind="stable")]))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("database", type=Path)
    parser.add_argument("pools", type=Path)
    options = parser.parse_args()
    if not options.pools.exists():
        with ProcessPoolExecutor() as workers:
            gather = partial(workers.map, partial(useful_pools, options.database))
            options.pools.write_text(
                json.dumps([list(gather(study_puzzles("tuning"))), list(gather(definitions()))])
            )
    puzzles, defined = (
        [[tuple(map(np.array, zip(*pool, strict=True))) for pool in pools] for pools in each if pools]
        for each in json.loads(options.pools.read_text())
    )
    held_out = [
        fit([pool for at, pools in enumerate(puzzles + defined) if at % FOLDS != part for pool in pools])
        for part in range(FOLDS)
    ]
    for title, by_fold in ("Fame and likeness alone", [UNFITTED] * FOLDS), ("Fitted", held_out):
        for kind, index in ("as they are", 0), ("with a phrase hidden", 1):
            places = [
                place(pools[index], by_fold[at % FOLDS]) for at, pools in enumerate(puzzles) if pools[index:]
            ]
            top_ten = sum(each <= 10 for each in places)
            print(f"{title}, {len(places)} puzzles {kind}: {places.count(1)} first, {top_ten} in the top ten")
    pools = [pool for pools in puzzles + defined for pool in pools]
    lines = [f"{name} = {weight + 0:.2f}\n" for name, weight in zip(Traits._fields, fit(pools), strict=True)]
    heading = "# Written by tests/benchmarks/fit_ranking.py. scoring.py says what each trait is.\n"
    Path(scoring.__file__).with_name("weights.toml").write_text(heading + "".join(lines), encoding="utf-8")
    print(*lines, sep="")


if __name__ == "__main__":
    main()
