"""How many past Sunday puzzles one query each solves.

    python -m tests.benchmarks.puzzles [--keep FOLDER]

Engine: the published answers' entries are imported into their sets, and any place in the list counts.
Cold: the lexicon, with famous-names.tsv imported as `person`, and only the top ten count.
"""

import argparse
import tempfile
import time

import listplay
from tests.benchmarks.puzzle_data import answer_entries, database, famous_names, puzzles, rank


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--keep", metavar="FOLDER", help="keep the databases here, and reuse them")
    keep = parser.parse_args().keep
    with tempfile.TemporaryDirectory() as scratch:
        engine_path = database(keep or scratch, "engine", answer_entries)
        cold_path = database(keep or scratch, "cold", lambda: {"person": famous_names()})
        with listplay.open(engine_path) as engine, listplay.open(cold_path) as cold:
            print("puzzle      engine     cold  seconds")
            places = [report(puzzle, engine, cold) for puzzle in puzzles()]
    in_engine, when_cold, by_own_lists = zip(*places, strict=True)
    print(f"Engine: {sum(map(bool, in_engine))} of {len(places)} found")
    for top in (1, 10, 50):
        print(f"Cold: {sum(bool(place and place <= top) for place in when_cold)} in the top {top}")
    print(f"Of the top ten, {sum(by_own_lists)} have a part that only the lexicon's own lists hold")


def report(puzzle, engine, cold):
    start = time.perf_counter()
    in_engine = rank(puzzle, engine.solve(puzzle.query, limit=0).answers)
    middle = time.perf_counter()
    answers = cold.solve(puzzle.query_on_person).answers
    when_cold = rank(puzzle, answers)
    parts = answers[when_cold - 1].parts if when_cold and when_cold <= 10 else ()
    seconds = f"{middle - start:.1f} {time.perf_counter() - middle:.1f}"
    print(f"{puzzle.date} {in_engine or '-':>7} {when_cold or '-':>8}  {seconds}", flush=True)
    return in_engine, when_cold, any(part.sources == ("listplay",) for part in parts)


if __name__ == "__main__":
    main()
