"""How many names the crawled lists hold, in all and in each set.

Writers keep these counts, since counting millions of rows would make polling slow.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Mapping

from db.store.members import WIKIPEDIA_SOURCE
from db.store.settings import read_setting, write_setting

_NAMES = "crawl_names"
_SETS = "crawl_set_sizes"


def count_names(connection: sqlite3.Connection) -> int:
    return int(read_setting(connection, _NAMES) or 0)


def count_members(connection: sqlite3.Connection) -> dict[str, int]:
    return dict(json.loads(read_setting(connection, _SETS) or "{}"))


def add_to_counts(connection: sqlite3.Connection, names: int, members: Mapping[str, int]) -> None:
    sizes = Counter(count_members(connection))
    sizes.update(members)
    write_setting(connection, _SETS, json.dumps(sizes))
    write_setting(connection, _NAMES, str(count_names(connection) + names))


def recount_members(connection: sqlite3.Connection) -> dict[str, int]:
    query = "SELECT name, (SELECT count(*) FROM member WHERE set_id = id AND source_id = ?) FROM name_set"
    sizes = dict(connection.execute(query, [WIKIPEDIA_SOURCE]))
    write_setting(connection, _SETS, json.dumps(sizes))
    return sizes
