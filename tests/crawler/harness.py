"""Running a crawl against a wiki on loopback, in this process or as the real command."""

import asyncio
import math
import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from dataclasses import replace

from crawler.fetch.pace import Timing
from crawler.run.job import crawl
from crawler.state.settings import Request
from crawler.state.status import read_status
from tests.conftest import ROOT
from tests.practice_wiki.api import Facts

CONTACT = "crawl-tests@listplay.invalid"
START = "Lists of poets"
QUICK = Timing(
    retry=0.02,
    longest_retry=0.1,
    shortest_pause=0.05,
    unstated_pause=0.1,
    longest_unstated_pause=0.4,
    recovery=0.05,
    api_gap=0,
    api_rest=0,
)

# Everything that a crawl stores, less row numbers and times.
_CONTENTS = {
    "pages": "SELECT title, url, status, depth, error FROM pages",
    "entries": """SELECT identity, entries.name, entries.article, list, section
                  FROM entries LEFT JOIN name ON id = name_id""",
    "names": """SELECT identity, name, first, last, fame, description, article,
                       (SELECT identity FROM name AS thing WHERE thing.id = name.alias_of)
                FROM name""",
    "facts": "SELECT identity, key, value FROM facts JOIN name ON id = name_id",
    "members": "SELECT set_name, identity, origin FROM members LEFT JOIN name ON id = name_id",
}


class Crawler:
    """One wiki and one database."""

    def __init__(self, wiki, database):
        self.wiki = wiki
        self.database = database

    async def run(self, *starts, timing=QUICK, **options):
        usual = Request(starts, site=self.wiki.origin, contact=CONTACT, rate=math.inf, fame=False)
        async with asyncio.timeout(120):
            await crawl(self.database, replace(usual, **options), timing=timing)
        return self.status()

    def arguments(self, *more):
        return ["crawl", "--site", self.wiki.origin, "--contact", CONTACT, "--db", self.database, *more]

    @contextmanager
    def process(self, *arguments, **options):
        command = [sys.executable, ROOT / "run.py", *self.arguments(*arguments)]
        with subprocess.Popen(command, **{"stderr": subprocess.PIPE, "text": True, **options}) as process:
            try:
                yield process
            finally:
                process.kill()

    def status(self):
        return read_status(self.database)

    def query(self, sql, *parameters):
        with closing(sqlite3.connect(self.database, isolation_level=None, timeout=60)) as connection:
            return connection.execute(sql, parameters).fetchall()

    def pages(self, column="status"):
        return dict(self.query(f"SELECT title, {column} FROM pages"))

    def names(self, column="fame"):
        return dict(self.query(f"SELECT name, {column} FROM names"))

    def contents(self):
        rows = {table: sorted(self.query(sql), key=repr) for table, sql in _CONTENTS.items()}
        return rows | {"count": self.status().names}


def loopback_environment():
    return {**os.environ, "no_proxy": "127.0.0.1"}


def poet(number):
    """A different plausible name for each number."""
    syllables = ["bar", "den", "fol", "gim", "hur", "lan", "mor", "nes", "tav", "wick"]
    return "Ann " + "".join(syllables[int(digit)] for digit in f"{number:03}").capitalize()


def add_poets(wiki, lists):
    """START, linking to so many lists of three poets each. Returns the lists' titles."""
    titles = [f"List of poets of {1900 + number}" for number in range(lists)]
    wiki.add_list(START, *titles)
    for number, title in enumerate(titles):
        wiki.add_list(title, *(f"[[{poet(3 * number + place)}]]" for place in range(3)))
    return titles


def add_tangle(wiki, lists, seed):
    """Lists that link to each other at random and share names, in all the ways that order could matter."""
    chance = random.Random(seed)
    kinds = ["poets", "actors", "ships"]
    titles = [f"List of {chance.choice(kinds)} of {1500 + number}" for number in range(lists)]
    old_titles = {f"List of old {title[8:]}": title for title in chance.sample(titles, lists // 4)}
    wiki.redirects |= old_titles
    linkable = [*titles, *old_titles, "List of lost poets"]
    forms = ["[[{0}]]", "[[{0}]]", "{0}", "[[?{0}]]", "[[{0} (poet)|{0}]]", "[[{0}|Mary Quill]]"]
    wiki.add_list(START, *chance.sample(linkable, 8))
    for title in titles:
        names = [chance.choice(forms).format(poet(chance.randrange(2 * lists))) for _ in range(12)]
        wiki.add_list(title, *names, *chance.sample(linkable, 3), old_markup=chance.random() < 0.3)
    for name in map(poet, chance.sample(range(2 * lists), lists // 2)):
        article = name.replace("Ann", "Ann B.") if chance.random() < 0.5 else name
        wiki.articles[article] = Facts(chance.randrange(10**5), chance.randrange(50), "English singer")
        if article != name:
            wiki.redirects[name] = article


def wait_for(condition):
    give_up = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < give_up, "waited in vain"
        time.sleep(0.01)
    return result


async def until(condition):
    return await asyncio.to_thread(wait_for, condition)
