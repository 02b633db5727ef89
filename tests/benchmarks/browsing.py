"""The speed of `listplay sets` and `listplay lookup` with a million people loaded, whole process.

python -m tests.benchmarks.browsing [--keep FOLDER]
"""

import argparse
import statistics
import tempfile

from tests.benchmarks.million import ROUNDS, timed
from tests.benchmarks.puzzle_data import database, recombined_names
from tests.conftest import ROOT

COMMANDS = (["sets"], ["lookup", "truman harry"], ["lookup", "john"], ["lookup", "an"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", metavar="FOLDER", help="keep the databases here, and reuse them")
    keep = parser.parse_args().keep
    with tempfile.TemporaryDirectory() as scratch:
        path = database(keep or scratch, "million", lambda: {"person": recombined_names(1_000_000)})
        for command in COMMANDS:
            seconds = statistics.median(
                timed(ROOT / "run.py", *command, "--db", path)[0] for _ in range(ROUNDS)
            )
            print(f"{' '.join(command)}: {seconds:.2f} s")


if __name__ == "__main__":
    main()
