"""Fits how answers are ranked and searches chosen, in solvers/ask/weights.toml. Run fit_reading first.

    python -m tests.benchmarks.fit_asking DATABASE FOLDER BATCH...

Each wording is asked under today's weights, and FOLDER keeps its searches.
The weights are those that make the right answers likeliest, given asking_priors.toml. If no answer was right,
that is the outcome to be made likely. The figures are cross-validated by wording.
"""

import math
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from unittest.mock import patch

import numpy as np

import listplay
from db.deadline import Deadline
from solvers.ask import SURE, search, weights
from solvers.ask.rank import Traits, identity, traits_of
from solvers.engine import Share
from tests.benchmarks.fitting import LEAST_COST, MARKS, PRIORS, arguments, fitted, held_out, kept, write
from tests.benchmarks.wordings import Judge, batch, leads_of, options_of

# How far a weight is expected to lie from its prior: a cost by a share of what fit_reading gave it. The costs
# also decide which readings are kept, which this fit cannot see, so they stay close.
SPREAD_OF_COSTS, SPREAD_OF_TRAITS = 0.1, 3
EXPLORED = 1 / 150  # The fit must see searches that were not worth their work.
TRAITS = [each for each in Traits._fields if each != "behind"]

opened = cache(listplay.open)


def gathered(path, folder, wording):
    """Each answer's features, identity and mark. Each search's outlook, and whether it found the answer."""
    database = opened(path)
    judge, outlooks, searches, results = Judge(database), {}, [], {}
    leads = leads_of(database, wording.text)

    def looking(each, *known, real=search.outlook):
        outlooks[each.lead.reading.query, each.widen] = real(each, *known)
        return real(each, *known)

    def solve(query, options):
        def searched():
            own = Deadline(20)
            return database._solve(query, options._replace(share=Share(own, options.share.work))), own.work

        result, work = kept(folder, (query, options.widen, round(options.share.work, -5)), searched)
        options.share.deadline.work += work
        marks = kept(folder, (wording, result), lambda: judge.marks(wording, result))
        results[result] = marks
        is_new = any(marks) and not any(found for _, found in searches)
        searches.append((outlooks[query, options.widen], is_new))
        return result

    options = options_of(database)
    with patch.multiple(search, outlook=looking, _WORTH=EXPLORED):
        found = search.searched(leads, wording.text, options, Deadline(math.inf), solve) if leads else {}
    answers = []
    for lead, result in found.items():
        more = Counter(leads[0].marks)
        more.subtract(lead.marks)
        each_traits = traits_of(lead, result, leads[0].cost, wording.text)
        for answer, traits, mark in zip(result.answers, each_traits, results[result], strict=True):
            features = [more[each] for each in MARKS] + [getattr(traits, each) for each in TRAITS]
            answers.append((features, identity(answer), mark, lead.is_whole))
    is_list = len(found) == 1 and leads[0].is_list and leads[0].is_whole and answers  # It is not ranked.
    return [] if is_list else answers, searches


def outcome(answers, by_feature):
    """The place of the right answer, and whether the first is sure."""
    best = {}
    for features, key, mark, is_whole in answers:
        best[key] = max(best.get(key, (0,)), (math.exp(by_feature @ features), mark, is_whole))
    order = sorted(best.values(), reverse=True)
    is_sure = order[0][2] and order[0][0] >= SURE * (1 + sum(each[0] for each in order))
    return next((place for place, each in enumerate(order, 1) if each[1]), math.inf), is_sure


def main():
    options = arguments(__doc__)
    named = [(name, each) for name in options.batches for each in batch(name)]
    with ProcessPoolExecutor() as workers:
        gather = partial(gathered, options.database, options.folder)
        found = list(workers.map(gather, [each for _, each in named]))
    answers = [(name, each) for (name, _), (each, _) in zip(named, found, strict=True) if each]
    pools = [(np.array([row[0] for row in each]), [row[2] for row in each]) for _, each in answers]
    prior = np.array(
        [*map(weights.weights().costs.get, MARKS), *(PRIORS["answer"][each] for each in TRAITS)], float
    )
    by_kind = partial(np.repeat, repeats=[len(MARKS), len(TRAITS)])
    fit = partial(
        fitted,
        prior=prior,
        spread=by_kind([SPREAD_OF_COSTS, 0]) * prior + by_kind([0, SPREAD_OF_TRAITS]),
        least=by_kind([LEAST_COST, -math.inf]),
    )
    for title, by_pool in ("Priors", [prior] * len(pools)), ("Fitted", held_out(fit, pools)):
        for name in options.batches:
            each = [
                outcome(rows, its)
                for (batch_name, rows), its in zip(answers, by_pool, strict=True)
                if batch_name == name
            ]
            print(
                f"{title}, {len(each)} ranked of {name}: {sum(place == 1 for place, _ in each)} first, "
                f"{sum(place <= 10 for place, _ in each)} in the top ten; "
                f"sure of {sum(sure for _, sure in each)}, "
                f"and right on {sum(sure and place == 1 for place, sure in each)}"
            )
    searches = [(np.array([outlook]), [is_new]) for _, each in found for outlook, is_new in each]
    hope = np.array([PRIORS["hope"][each] for each in search.Outlook._fields], float)
    by_feature = fit(pools)
    write(
        costs=zip(MARKS, by_feature[: len(MARKS)], strict=True),
        answer=[("behind", -1), *zip(TRAITS, by_feature[len(MARKS) :], strict=True)],
        hope=zip(
            search.Outlook._fields,
            fitted(searches, hope, np.full(len(hope), SPREAD_OF_TRAITS), -math.inf),
            strict=True,
        ),
    )


if __name__ == "__main__":
    main()
