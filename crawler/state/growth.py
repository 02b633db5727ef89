"""How many members the crawled lists give each set, and how many of them the latest crawl has added."""

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass

from db.store.settings import read_setting, write_setting
from db.store.tallies import count_members

_BEFORE = "crawl_set_sizes_before"


@dataclass(frozen=True)
class Growth:
    size: int
    added: int


def read_growth(connection: sqlite3.Connection) -> dict[str, Growth]:
    """For each set that the lists feed, the fastest-growing first."""
    now, before = count_members(connection), sizes_before(connection)
    growth = {name: Growth(size, size - before.get(name, 0)) for name, size in now.items() if size}
    return dict(sorted(growth.items(), key=lambda item: (-item[1].added, -item[1].size, item[0])))


def sizes_before(connection: sqlite3.Connection) -> dict[str, int]:
    return dict(json.loads(read_setting(connection, _BEFORE) or "{}"))


def begin_growth(connection: sqlite3.Connection, sizes: Mapping[str, int]) -> None:
    write_setting(connection, _BEFORE, json.dumps(sizes))
