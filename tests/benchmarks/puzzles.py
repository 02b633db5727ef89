"""How many past Sunday puzzles one query each solves, and how quickly, whole process.

    python -m tests.benchmarks.puzzles [--keep FOLDER] [--only widened|strict|cold|engine]

widened  the lexicon, all packs and a crawl of ../shared/wikipedia/people, with --widen; the top ten count
strict   the same without the flag
cold     the lexicon, with famous-names.tsv imported as `person`, which stands for every set of people
engine   the published answers' entries are imported into their sets, and any place in the list counts
"""

import argparse
import json
import statistics
import tempfile
from types import SimpleNamespace

from tests.benchmarks.million import compile_packages, solve
from tests.benchmarks.puzzle_data import answer_entries, database, famous_names, full_database, puzzles, rank

TRIALS = {
    "widened": (full_database, ["--widen"]),
    "strict": (full_database, []),
    "cold": (lambda folder: database(folder, "cold", lambda: {"person": famous_names()}), []),
    "engine": (lambda folder: database(folder, "engine", answer_entries), ["--limit", 0]),
}


def trial(name, folder):
    make, flags = TRIALS[name]
    path, places, times = make(folder), [], []
    for puzzle in puzzles():
        seconds, output = solve(path, puzzle.query_on_person if name == "cold" else puzzle.query, *flags)
        result = json.loads(output, object_hook=lambda fields: SimpleNamespace(**fields))
        places.append(rank(puzzle, result.answers))
        times.append(seconds)
        print(f"{puzzle.date} {places[-1] or '-':>6} {seconds:5.1f} s", flush=True)
    first, top_ten = (sum(bool(place and place <= top) for place in places) for top in (1, 10))
    return (
        f"{name}: of {len(places)}, {first} first, {top_ten} in the top ten, {sum(map(bool, places))} found; "
        f"median {statistics.median(times):.2f} s, slowest {max(times):.1f} s"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--keep", metavar="FOLDER", help="keep the databases here, and reuse them")
    parser.add_argument("--only", choices=TRIALS, action="append")
    options = parser.parse_args()
    compile_packages()
    with tempfile.TemporaryDirectory() as scratch:
        print(*[trial(name, options.keep or scratch) for name in options.only or TRIALS], sep="\n")


if __name__ == "__main__":
    main()
