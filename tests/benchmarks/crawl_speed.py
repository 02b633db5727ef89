"""The crawl of the saved pages, against Scrapy.

Each crawler runs as a process on a new database, with no limit on its rate. Its start-up is the time of
the same command on the smallest page alone, and is subtracted. The two take turns, and the medians count.
"""

import argparse
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from crawler.titles import url_of
from tests.conftest import ROOT, SHARED
from tests.crawler.harness import CONTACT, loopback_environment
from tests.crawler.saved_pages import MARKUPS, saved_titles, serving

LEAST_TIMES_SCRAPY = 1.5


def listplay_command(origin, database, titles):
    limits = ["--depth", "0", "--rate", "inf", "--no-fame"]
    return ["listplay", "crawl", "--site", origin, "--contact", CONTACT, "--db", database, *limits, *titles]


def scrapy_command(origin, database, titles):
    return ["tests.benchmarks.scrapy_crawl", origin, database, *titles]


def timed_crawl(command, origin, titles):
    """Its seconds, and the entries that it stored."""
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "crawl.db")
        arguments = [sys.executable, "-m", *command(origin, database, titles)]
        began = time.perf_counter()
        finished = subprocess.run(
            arguments, cwd=ROOT, env=loopback_environment(), capture_output=True, text=True
        )
        seconds = time.perf_counter() - began
        if finished.returncode:
            sys.exit(finished.stderr)
        with closing(sqlite3.connect(database)) as connection:
            return seconds, connection.execute("SELECT count(*) FROM entries").fetchone()[0]


def download(url):
    with build_opener(ProxyHandler({})).open(url) as reply:
        return reply.read()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--markup", choices=MARKUPS, default="saved")
    arguments = parser.parse_args()
    if not (titles := saved_titles(SHARED)):
        sys.exit("This benchmark needs the saved pages in ../shared.")

    seconds = {"listplay": [], "Scrapy": []}
    stored = set()
    with serving(SHARED, arguments.markup) as origin:
        pages = {title: download(url_of(origin, title)) for title in titles}
        smallest = min(titles, key=lambda title: len(pages[title]))
        for _ in range(arguments.rounds):
            for name, command in (("listplay", listplay_command), ("Scrapy", scrapy_command)):
                start_up, _ = timed_crawl(command, origin, [smallest])
                whole, entries = timed_crawl(command, origin, titles)
                seconds[name].append(whole - start_up)
                stored.add(entries)
    if len(stored) != 1:
        sys.exit(f"The crawls disagree: they stored {sorted(stored)} entries.")

    print(f"{len(pages)} pages, {sum(map(len, pages.values())) / 1e6:.0f} MB, {stored.pop():,} entries")
    for name, times in seconds.items():
        rate = len(pages) / median(times)
        print(f"{name:<15}{median(times):5.2f} s ({min(times):.2f} to {max(times):.2f}){rate:6.0f} pages/s")
    ours, scrapy = map(median, seconds.values())
    print(f"pages a second: {scrapy / ours:.2f} times Scrapy's (at least {LEAST_TIMES_SCRAPY})")
    sys.exit(scrapy / ours < LEAST_TIMES_SCRAPY)


if __name__ == "__main__":
    main()
