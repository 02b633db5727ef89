"""How many study puzzles are solved by queries that were written once, from the wording alone.

    python -m tests.benchmarks.study DATABASE [--half set_aside|tuning] [--checkout FOLDER]

Each puzzle has up to three queries, and takes its best place under any of them. They run as whole processes,
with --widen --limit 10 --timeout 10. The set-aside half is given only as totals.
"""

import argparse
import json
import runpy
import statistics
import subprocess
import sys
import time
import tomllib
from pathlib import Path
from typing import NamedTuple

from tests.conftest import ROOT, SHARED

HALVES = ("set_aside", "tuning")


class Puzzle(NamedTuple):
    date: str
    queries: list[str]
    answer: list[str]


class Outcome(NamedTuple):
    place: int | None
    ran_out: bool
    seconds: float


def study_puzzles(half):
    queries = tomllib.loads((Path(__file__).with_name("study_queries") / f"{half}.toml").read_text("utf-8"))
    published = map(json.loads, (SHARED / "puzzles" / "worded.jsonl").read_text("utf-8").splitlines())
    return [
        Puzzle(each["id"], queries[each["id"]], each["answer"]) for each in published if each["id"] in queries
    ]


def scorer():
    """Whether an answer, as JSON, shows the published one."""
    return runpy.run_path(str(SHARED / "puzzles" / "score"))["is_right"]


def timed_solve(checkout, database, query, *flags):
    """The seconds of a whole process, and its result. A query with a mistake has no answers."""
    began = time.perf_counter()
    call = [sys.executable, "run.py", "solve", "-", "--db", database, "--format", "json", *flags]
    done = subprocess.run(call, input=query, cwd=checkout, capture_output=True, encoding="utf-8")
    if done.returncode != 2:
        done.check_returncode()
    return time.perf_counter() - began, json.loads(done.stdout or '{"answers": [], "stopped": null}')


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("database", type=lambda path: Path(path).resolve())
    parser.add_argument("--half", choices=HALVES, default=HALVES[0])
    parser.add_argument("--checkout", default=ROOT, help="run this copy of listplay")
    options, is_right = parser.parse_args(), scorer()

    def outcome(query, wanted):
        flags = ("--widen", "--limit", "10", "--timeout", "10")
        seconds, result = timed_solve(options.checkout, options.database, query, *flags)
        right = (place for place, each in enumerate(result["answers"], 1) if is_right(each, wanted))
        return Outcome(next(right, None), result["stopped"] == "timeout", seconds)

    tries = []
    for puzzle in study_puzzles(options.half):
        tries.append([outcome(query, puzzle.answer) for query in puzzle.queries])
        if options.half == "tuning":
            print(
                puzzle.date,
                *(f"{each.place or '-':>3} {each.seconds:4.1f} s" for each in tries[-1]),
                flush=True,
            )
    for title, each_puzzles in ("The first query", [each[:1] for each in tries]), ("Any query", tries):
        places = [min((one.place for one in each if one.place), default=None) for each in each_puzzles]
        print(
            f"{title}: of {len(places)} puzzles, {places.count(1)} first, "
            f"{sum(map(bool, places))} in the top ten; "
            f"{sum(any(one.ran_out for one in each) for each in each_puzzles)} ran out of time; "
            f"median {statistics.median(one.seconds for each in each_puzzles for one in each):.2f} s"
        )


if __name__ == "__main__":
    main()
