"""Fits the costs in solvers/ask/weights.toml, so that a right reading tends to come first.

    python -m tests.benchmarks.fit_reading DATABASE FOLDER BATCH...

A reading is right if the known answer passes its wordplay, which takes no search. FOLDER keeps those tests.
The costs also decide which readings are kept, so a second run may change them. Then run fit_asking.
"""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import numpy as np

import listplay
from db.text.letters import fold
from solvers.ask.readings import lead_of
from tests.benchmarks.fitting import (
    COSTS,
    LEAST_COST,
    MARKS,
    PRIORS,
    arguments,
    fitted,
    held_out,
    kept,
    write,
)
from tests.benchmarks.wordings import Judge, batch, leads_of

SPREAD, SPREAD_BY_SHARE = 0.05, 0.3  # How far a cost is expected to lie from its prior.

opened = cache(listplay.open)


def pool_of(path, folder, wording):
    """The marks of each different wordplay, and whether it is right."""
    database = opened(path)
    answer = wording.answer or kept(folder, wording.query, lambda: best_answer(database, wording.query))
    needs_wordplay = not wording.query or lead_of(wording.query, "").has_wordplay
    leads = leads_of(database, wording.text)
    leads = [*{each.wordplay: each for each in reversed(leads)}.values()][::-1]
    right = [
        each
        for each in leads
        if answer
        and each.has_wordplay >= needs_wordplay
        and kept(folder, (each.wordplay, answer), partial(Judge(database).holds, each.reading.query, answer))
    ]
    # To leave words out is seldom wrong, but it is no merit either.
    least = min(map(unread, right), default=0)
    leads = [each for each in leads if each not in right or unread(each) == least]
    counts = [Counter(each.marks) for each in leads]
    rows = [[counts[0][mark] - each[mark] for mark in MARKS] for each in counts]
    return np.array(rows, int), [each in right for each in leads]


def best_answer(database, query):
    return [part.name for each in database.solve(query, limit=1, timeout=3).answers for part in each.parts]


def unread(lead):
    return len(fold("".join(lead.reading.ignored)))


def spread_of(prior):
    return np.where([each in PRIORS["sets"] for each in MARKS], 1e-6, SPREAD + SPREAD_BY_SHARE * prior)


def main():
    options = arguments(__doc__)
    named = [(name, each) for name in options.batches for each in batch(name)]
    with ProcessPoolExecutor() as workers:
        found = workers.map(partial(pool_of, options.database, options.folder), [each for _, each in named])
        names, pools = zip(
            *[(name, each) for (name, _), each in zip(named, found, strict=True) if any(each[1])], strict=True
        )
    prior = np.array(list(COSTS.values()), float)
    fit = partial(fitted, prior=prior, spread=spread_of(prior), least=LEAST_COST, may_be_none=False)
    for title, costs in ("Priors", [prior] * len(pools)), ("Fitted, cross-validated", held_out(fit, pools)):
        first = Counter(
            name
            for name, (rows, right), its in zip(names, pools, costs, strict=True)
            if right[np.argmax(rows @ its)]
        )
        print(
            f"{title}:", "; ".join(f"{name} {first[name]} of {names.count(name)}" for name in options.batches)
        )
    write(costs=zip(MARKS, fit(pools), strict=True))


if __name__ == "__main__":
    main()
