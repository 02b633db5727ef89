"""The speed of `listplay solve` with a million people loaded, whole process.

    python -m tests.benchmarks.million [--keep FOLDER]

Two queries race a plain script that reads the same names from a text file. Then each past puzzle's query
runs once, with every set of people read as `person`.
"""

import argparse
import compileall
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.puzzle_data import database, puzzles, recombined_names
from tests.conftest import ROOT

ROUNDS = 5
PACKAGES = ("db", "listplay", "solvers")
RACES = {"double-letters": "double-letters", "anagrams": "a, b: person; a ~ b"}


def timed(*arguments):
    start = time.perf_counter()
    output = subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True).stdout
    return time.perf_counter() - start, output


def solve(path, query, *flags):
    return timed(ROOT / "run.py", "solve", query, "--db", path, "--format", "json", *flags)


def race(path, text_file):
    script = Path(__file__).with_name("plain_scripts.py")
    for name, query in RACES.items():
        rounds = [
            (timed(script, name, text_file)[0], solve(path, query)[0], solve(path, query, "--limit", 0)[0])
            for _ in range(ROUNDS)
        ]
        theirs, ours, unlimited = map(statistics.median, zip(*rounds, strict=True))
        print(
            f"{query}: script {theirs:.2f} s; listplay {ours:.2f} s, {theirs / ours:.1f} times as fast; "
            f"with --limit 0, {unlimited:.2f} s, {theirs / unlimited:.1f} times"
        )


def time_puzzles(path):
    times = []
    for puzzle in puzzles():
        seconds, output = solve(path, puzzle.query_on_person)
        timed_out = json.loads(output)["stopped"] == "timeout"
        times.append(seconds)
        if seconds > 2:
            print(
                f"{puzzle.date} {seconds:5.1f} s{' (timeout)' * timed_out}  {puzzle.query_on_person}",
                flush=True,
            )
    quick = sum(seconds <= 5 for seconds in times)
    print(f"Median {statistics.median(times):.2f} s; {quick} of {len(times)} within 5 s")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--keep", metavar="FOLDER", help="keep the databases here, and reuse them")
    keep = parser.parse_args().keep
    with tempfile.TemporaryDirectory() as scratch:
        names = recombined_names(1_000_000)
        text_file = Path(keep or scratch, "million.txt")
        text_file.write_text("".join(f"{name}\n" for name, _ in names), encoding="utf-8")
        path = database(keep or scratch, "million", lambda: {"person": names})
        for package in PACKAGES:  # As pip does when it installs.
            compileall.compile_dir(ROOT / package, quiet=1)
        race(path, text_file)
        time_puzzles(path)
    print(f"Largest process: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
