"""Twenty queries between large sets, side by side with another checkout of listplay, as whole processes.

    python -m tests.benchmarks.open_queries DATABASE OTHER_CHECKOUT OTHER_DATABASE

Each runs with the default limit and timeout, and half of them with --widen.
"""

import argparse
import tomllib
from pathlib import Path
from statistics import geometric_mean

from tests.benchmarks.study import timed_solve
from tests.conftest import ROOT

LEAST_RATIO = 3


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in "database", "other_checkout", "other_database":
        parser.add_argument(name, type=lambda path: Path(path).resolve())
    options = parser.parse_args()
    queries = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    contenders = (options.other_checkout, options.other_database), (ROOT, options.database)
    ratios = []
    for kind, flags in ("strict", ()), ("widened", ("--widen",)):
        for query in queries[kind]:
            theirs, ours = (timed_solve(*each, query, *flags)[0] for each in contenders)
            ratios.append(theirs / ours)
            print(f"{theirs:5.1f} s {ours:5.1f} s {ratios[-1]:5.1f}  {query[:80]}", flush=True)
    print(f"geometric mean: {geometric_mean(ratios):.2f} times as fast (at least {LEAST_RATIO})")


if __name__ == "__main__":
    main()
