"""How fast `listplay import` is, beside the least that SQLite can do with the same file.

    python -m tests.benchmarks.importing [--names 1000000]

The names are distinct, in random order, and each has a fame. They go into `actor`, so each is split into
given name and surname and joins three sets. The baseline stores name and fame under one unique index.
"""

import argparse
import random
import resource
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from db.packages import census_names
from tests.conftest import run_listplay


def write_names(path, count):
    given, surnames = list(census_names("dist.female.first")), list(census_names("dist.all.last"))
    randomly = random.Random(1)
    with path.open("w", encoding="utf-8") as file:
        for pair in randomly.sample(range(len(given) * len(surnames)), count):
            last, first = divmod(pair, len(given))
            file.write(f"{given[first].title()} {surnames[last].title()}\t{randomly.randint(0, 100)}\n")


def bare_insert(path, database):
    with closing(sqlite3.connect(database)) as connection, connection, path.open(encoding="utf-8") as file:
        connection.execute("CREATE TABLE name (name TEXT UNIQUE, fame INTEGER)")
        connection.executemany("INSERT INTO name VALUES (?, ?)", (line.split("\t") for line in file))


def listplay_import(*arguments):
    run_listplay("import", "--set", "actor", *arguments).check_returncode()


def seconds(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--names", type=int, default=1_000_000)
    largest = parser.parse_args().names
    for count in (largest // 10, largest):
        with tempfile.TemporaryDirectory() as folder:
            path, database = Path(folder, "names.tsv"), Path(folder, "listplay.db")
            write_names(path, count)
            baseline = seconds(bare_insert, path, Path(folder, "bare.db"))
            first = seconds(listplay_import, path, "--db", database)
            peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
            again = seconds(listplay_import, path, "--db", database)
            removal = seconds(listplay_import, "--remove", "--db", database)
        print(
            f"{count:>9,} names: {first:.1f} s ({first / baseline:.1f} times a bare insert), {peak:.0f} MB; "
            f"repeated {again:.1f} s; removed {removal:.1f} s"
        )


if __name__ == "__main__":
    main()
