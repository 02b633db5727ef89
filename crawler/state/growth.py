"""What the latest crawl has done, apart from those before it: its pages, and the members that sets gained."""

import sqlite3
from dataclasses import dataclass

from db.store.settings import read_setting, write_setting
from db.store.tallies import count_gains, count_members

_PAGES_BEFORE = "crawl_pages_before"


@dataclass(frozen=True)
class Growth:
    size: int  # The members that the lists give a set.
    added: int  # Those of the latest crawl that it did not have from any source.


def read_growth(connection: sqlite3.Connection) -> dict[str, Growth]:
    """For each set that the lists feed, the fastest-growing first."""
    sizes, gains = count_members(connection), count_gains(connection)
    growth = {name: Growth(size, gains.get(name, 0)) for name, size in sizes.items() if size}
    return dict(sorted(growth.items(), key=lambda item: (-item[1].added, -item[1].size, item[0])))


def count_pages(connection: sqlite3.Connection) -> tuple[int, int]:
    """How many pages the latest crawl is done with, and how many wait."""
    total, waiting = connection.execute(
        "SELECT (SELECT count(*) FROM page), (SELECT count(*) FROM page WHERE waiting)"
    ).fetchone()
    return total - waiting - _pages_before(connection), waiting


def count_pages_from(connection: sqlite3.Connection, done: int) -> None:
    """Take it that the latest crawl has done so many, and that the rest are earlier crawls'."""
    counted, _ = count_pages(connection)
    write_setting(connection, _PAGES_BEFORE, str(_pages_before(connection) + counted - done))


def _pages_before(connection: sqlite3.Connection) -> int:
    return int(read_setting(connection, _PAGES_BEFORE) or 0)
