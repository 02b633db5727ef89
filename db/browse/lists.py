"""The crawled lists, and what each holds."""

import sqlite3
from collections.abc import Iterator
from itertools import starmap
from typing import NamedTuple

from db.text.letters import fold


class CrawledList(NamedTuple):
    title: str
    url: str
    entries: int


class Listed(NamedTuple):
    name: str
    section: str
    fame: int
    description: str | None
    article: str | None


def crawled_lists(connection: sqlite3.Connection, search: str = "") -> Iterator[CrawledList]:
    rows = connection.execute(
        """SELECT title, url, (SELECT count(*) FROM entry WHERE page_id = page.id)
           FROM page WHERE status = 'done' ORDER BY title"""
    )
    return (row for row in starmap(CrawledList, rows) if fold(search) in fold(row.title))


def entries_of(connection: sqlite3.Connection, title: str, search: str = "") -> Iterator[Listed]:
    rows = connection.execute(
        """SELECT entries.name, section, fame, description, names.article
           FROM entries JOIN names USING (name_id) WHERE list = ? ORDER BY fame DESC, entries.name""",
        [title],
    )
    return (row for row in starmap(Listed, rows) if fold(search) in fold(row.name))
