"""How many members the crawled lists give each set, and how many of them the latest crawl has added.

The writer keeps the counts, since counting millions of rows would make polling slow.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from db.store.connection import read_setting, write_setting
from db.store.members import WIKIPEDIA_SOURCE

_NOW = "crawl_set_sizes"
_BEFORE = "crawl_set_sizes_before"


@dataclass(frozen=True)
class Growth:
    size: int
    added: int


def read_growth(connection: sqlite3.Connection) -> dict[str, Growth]:
    """For each set that the lists feed, the fastest-growing first."""
    now, before = json.loads(read_setting(connection, _NOW) or "{}"), sizes_before(connection)
    growth = {name: Growth(size, size - before.get(name, 0)) for name, size in now.items() if size}
    return dict(sorted(growth.items(), key=lambda item: (-item[1].added, -item[1].size, item[0])))


def sizes_before(connection: sqlite3.Connection) -> dict[str, int]:
    return dict(json.loads(read_setting(connection, _BEFORE) or "{}"))


def begin_growth(connection: sqlite3.Connection, sizes: Mapping[str, int]) -> None:
    write_setting(connection, _BEFORE, json.dumps(sizes))


def add_to_sets(connection: sqlite3.Connection, changes: Mapping[str, int]) -> None:
    sizes = Counter(json.loads(read_setting(connection, _NOW) or "{}"))
    sizes.update(changes)
    write_setting(connection, _NOW, json.dumps(sizes))


def recount_sets(connection: sqlite3.Connection) -> dict[str, int]:
    query = "SELECT name, (SELECT count(*) FROM member WHERE set_id = id AND source_id = ?) FROM name_set"
    sizes = dict(connection.execute(query, [WIKIPEDIA_SOURCE]))
    write_setting(connection, _NOW, json.dumps(sizes))
    return sizes
