"""The speed of `listplay solve` with a million people loaded, whole process.

    python -m tests.benchmarks.million [--keep FOLDER] [--only race|heavy|puzzles]

Two queries race a plain script that reads the same names from a text file. Two others try time and memory.
Then each past puzzle's query runs once, with every set of people read as `person`.
"""

import argparse
import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from tests.benchmarks.puzzle_data import database, puzzles, recombined_names
from tests.conftest import ROOT

ROUNDS = 5
PACKAGES = ("db", "listplay", "solvers")
HEAVY = [("reverse(person) = person",), ("a, b, c, d, e, f, g, h: word(9)", "--limit", 0, "--timeout", 120)]
RACES = {"double-letters": "double-letters", "anagrams": "a, b: person; a ~ b"}


def timed(*arguments):
    start = time.perf_counter()
    output = subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True).stdout
    return time.perf_counter() - start, output


def solve(path, query, *flags):
    return timed(ROOT / "run.py", "solve", query, "--db", path, "--format", "json", *flags)


def compile_packages():
    """As pip does when it installs."""
    for package in PACKAGES:
        compileall.compile_dir(ROOT / package, quiet=1)


def heavy(path):
    for arguments in HEAVY:
        command = [sys.executable, ROOT / "run.py", "solve", *arguments, "--db", path, "--format", "json"]
        start = time.perf_counter()
        with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        print(*arguments, f"takes {time.perf_counter() - start:.2f} s and {usage.ru_maxrss / 1024:.0f} MB")


def race(path, text_file):
    script = Path(__file__).with_name("plain_scripts.py")
    for name, query in RACES.items():
        rounds = [(timed(script, name, text_file)[0], solve(path, query)[0]) for _ in range(ROUNDS)]
        theirs, ours = map(statistics.median, zip(*rounds, strict=True))
        print(f"{query}: script {theirs:.2f} s; listplay {ours:.2f} s, {theirs / ours:.2f} times as fast")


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
    print(f"The {len(times)} puzzles: median {statistics.median(times):.2f} s, slowest {max(times):.1f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--keep", metavar="FOLDER", help="keep the databases here, and reuse them")
    parser.add_argument("--only", choices=("race", "heavy", "puzzles"))
    options = parser.parse_args()
    compile_packages()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or scratch
        text_file = Path(folder, "million.txt")
        path = database(folder, "million", lambda: {"person": recombined_names(1_000_000)})
        if not text_file.exists():
            text_file.write_text(
                "".join(f"{name}\n" for name, _ in recombined_names(1_000_000)), encoding="utf-8"
            )
        for name, run in {
            "race": partial(race, text_file=text_file),
            "heavy": heavy,
            "puzzles": time_puzzles,
        }.items():
            if options.only in (None, name):
                run(path)


if __name__ == "__main__":
    main()
