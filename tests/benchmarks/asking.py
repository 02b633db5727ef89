"""How often `ask` is right on batches of wordings, within one process.

    python -m tests.benchmarks.asking DATABASE BATCH... [--reading] [--show]

With --reading, nothing is searched: a puzzle's reading is right if the known answer passes its wordplay.
"""

import argparse
import time
from pathlib import Path
from statistics import median

import listplay
from tests.benchmarks.wordings import BATCHES, Judge, batch, leads_of


def read(database, judge, wording):
    """Whether each reading is right, whether `ask` is sure, the seconds taken, and the first reading."""
    began = time.process_time()
    leads = leads_of(database, wording.text)
    seconds, queries = time.process_time() - began, [each.reading.query for each in leads]
    return [judge.holds(each, wording.answer) for each in queries], False, seconds, queries[:1]


def asked(database, judge, wording):
    """The same of each answer. No answer is right if the reference query has none."""
    began = time.process_time()
    try:
        result = database.ask(wording.text, limit=10, timeout=10)
    except listplay.QueryError as error:
        return [], False, time.process_time() - began, error.reason
    seconds = time.process_time() - began
    marks = judge.marks(wording, result)
    if not (marks or wording.answer) and result.readings and not result.readings[0].ignored:
        marks = [judge.asks_the_same(result.query, wording.query)]
    return marks, result.sure, seconds, result.query


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("database", type=Path)
    parser.add_argument("batches", nargs="+", help=f"{', '.join(BATCHES)}, or a file")
    parser.add_argument("--reading", action="store_true")
    parser.add_argument("--show", action="store_true", help="print each wording that was got wrong")
    options = parser.parse_args()
    with listplay.open(options.database) as database:
        judge, attempt = Judge(database), read if options.reading else asked
        for name in options.batches:
            wordings = [each for each in batch(name) if each.answer or not options.reading]
            outcomes = [attempt(database, judge, each) for each in wordings]
            for wording, (marks, sure, _, query) in zip(wordings, outcomes, strict=True):
                if options.show and marks[:1] != [True]:
                    print(f"{wording.text}\n  wanted {wording.query}\n  got {query}{' (sure)' * sure}")
            first = [sure for marks, sure, *_ in outcomes if marks[:1] == [True]]
            print(
                f"{name}: of {len(outcomes)}, {len(first)} first and "
                f"{sum(any(each[0]) for each in outcomes)} among those kept; "
                f"sure of {sum(each[1] for each in outcomes)}, and right on {sum(first)}; "
                f"median {median(each[2] for each in outcomes):.2f} s of CPU",
                flush=True,
            )


if __name__ == "__main__":
    main()
