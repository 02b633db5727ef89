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
from itertools import pairwise
from pathlib import Path

import psutil

from tests.crawler.harness import START, Crawler, loopback_environment, wait_for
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


def watch(crawler, process):
    """The peak memory, and the time at which each new count of stored pages was first seen."""
    memory, stored = 0, {0: time.time()}
    watched = psutil.Process(process.pid)
    wait_for(lambda: crawler.wiki.log)
    while True:
        has_ended = process.poll() is not None
        memory = max(memory, megabytes(watched))
        ((pages,),) = crawler.query("SELECT count(*) - (SELECT count(*) FROM page WHERE waiting) FROM page")
        stored.setdefault(pages, time.time())
        if has_ended:
            return memory, stored
        time.sleep(0.1)


def time_of(count, stored):
    """When so many pages were stored. They come in batches, so this lies between two of them."""
    (before, began), (after, ended) = next(pair for pair in pairwise(stored.items()) if pair[1][0] >= count)
    return began + (ended - began) * (count - before) / (after - before)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lists", type=int, default=20_000)
    lists = parser.parse_args().lists

    with Wiki() as wiki, tempfile.TemporaryDirectory() as folder:
        fill(wiki, lists)
        crawler = Crawler(wiki, Path(folder, "crawl.db"))
        options = {"stderr": None, "env": loopback_environment()}
        with crawler.process(START, "--rate", "inf", "--no-fame", **options) as process:
            memory, stored = watch(crawler, process)
        ((entries,),) = crawler.query("SELECT count(*) FROM entry")
        # A few invented names happen to spell a word that the extractor takes for a label.
        if process.returncode or entries < 0.9999 * lists * ENTRIES_A_LIST:
            sys.exit(f"The crawl exited with {process.returncode} and stored {entries:,} entries.")
        names = crawler.status().names

    hubs = len(wiki.pages) - lists  # They come first, and are left out for being cheap.
    times = [time_of(hubs + lists * tenth / 10, stored) for tenth in range(11)]
    speeds = [lists / 10 / (ended - began) for began, ended in pairwise(times)]
    print(f"{lists:,} lists, {entries:,} entries, {names:,} names in {times[-1] - times[0]:.0f} s")
    print("pages a second, by tenths:", *(f"{speed:.0f}" for speed in speeds))
    print(f"last tenth: {speeds[-1] / speeds[0]:.0%} of the first (at least {LEAST_LATE_SPEED:.0%})")
    print(f"memory: {memory:.0f} MB (under {MOST_MEGABYTES})")
    sys.exit(speeds[-1] / speeds[0] < LEAST_LATE_SPEED or memory >= MOST_MEGABYTES)


if __name__ == "__main__":
    main()
