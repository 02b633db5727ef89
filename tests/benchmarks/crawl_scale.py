"""A crawl of a generated wiki: whether it slows down as the database grows, and how much memory it takes.

Nine entries in ten are new names, in no order, which is the hardest case for the indexes. The rest come
from a few thousand popular ones. Memory is the peak of the resident sizes of all the crawl's processes.
"""

import argparse
import math
import random
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tests.crawler.harness import START, Crawler, loopback_environment
from tests.practice_wiki import Wiki

ENTRIES_A_LIST = 100
LEAST_LATE_SPEED = 0.8
MOST_MEGABYTES = 400

SYLLABLES = [
    start + vowel + end for start in "bcdfghklmnprstvw" for vowel in "aeiou" for end in ("", "l", "n", "r")
]


def invented_name(chance):
    return " ".join("".join(chance.choices(SYLLABLES, k=length)).capitalize() for length in (2, 3))


def fill(wiki, lists):
    """A hub, its hubs of 200 lists each, and the lists, each of which links to three others."""
    chance = random.Random(0)
    popular = [invented_name(chance) for _ in range(5000)]
    kinds = ("poets", "actors", "singers", "politicians")
    titles = [f"List of {chance.choice(kinds)} from {invented_name(chance)}" for _ in range(lists)]
    hubs = [f"Lists of people, part {number}" for number in range(math.ceil(lists / 200))]
    wiki.add_list(START, *hubs)
    for number, hub in enumerate(hubs):
        wiki.add_list(hub, *titles[200 * number : 200 * (number + 1)])
    for title in titles:
        names = (
            chance.choice(popular) if chance.random() < 0.1 else invented_name(chance)
            for _ in range(ENTRIES_A_LIST)
        )
        items = [f"[[{name}]] (born {chance.randrange(1900, 2000)})" for name in names]
        wiki.add_list(title, *items, *chance.sample(titles, 3))
        wiki.pages[title] = wiki.html(title)  # Rendered now, so that serving takes little of the cores.


def megabytes(process):
    total = 0
    with suppress(psutil.Error):
        for member in (process, *process.children(recursive=True)):
            total += member.memory_info().rss
    return total / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lists", type=int, default=20_000)
    lists = parser.parse_args().lists

    with Wiki() as wiki, tempfile.TemporaryDirectory() as folder:
        fill(wiki, lists)
        crawler = Crawler(wiki, Path(folder, "crawl.db"))
        log = Path(f"{crawler.database}-wal")
        memory = log_size = 0
        options = {"stderr": None, "env": loopback_environment()}
        with crawler.process(START, "--rate", "inf", "--no-fame", **options) as process:
            watched = psutil.Process(process.pid)
            while process.poll() is None:
                memory = max(memory, megabytes(watched))
                with suppress(OSError):
                    log_size = max(log_size, log.stat().st_size)
                time.sleep(0.1)
        ended = time.time()
        ((entries,),) = crawler.query("SELECT count(*) FROM entry")
        # A few invented names happen to spell a word that the extractor takes for a label.
        if process.returncode or entries < 0.9999 * lists * ENTRIES_A_LIST:
            sys.exit(f"The crawl exited with {process.returncode} and stored {entries:,} entries.")
        names, size = crawler.status().names, crawler.database.stat().st_size

    # Hubs are left out, being cheap. The last tenth runs until the crawl has stored all and exited.
    asked = [hit.arrived for hit in wiki.log if hit.target.startswith("List of ")] + [ended]
    tenth = lists // 10
    speeds = [tenth / (asked[start + tenth] - asked[start]) for start in range(lists % 10, lists, tenth)]
    print(f"{lists:,} lists, {entries:,} entries, {names:,} names in {ended - asked[0]:.0f} s")
    print(f"database {size / 1e6:.0f} MB, its log at most {log_size / 1e6:.0f} MB")
    print("pages a second, by tenths:", *(f"{speed:.0f}" for speed in speeds))
    print(f"last tenth: {speeds[-1] / speeds[0]:.0%} of the first (at least {LEAST_LATE_SPEED:.0%})")
    print(f"memory: {memory:.0f} MB (under {MOST_MEGABYTES})")
    sys.exit(speeds[-1] / speeds[0] < LEAST_LATE_SPEED or memory >= MOST_MEGABYTES)


if __name__ == "__main__":
    main()
