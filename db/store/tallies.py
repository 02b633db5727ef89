"""How many names the crawled lists hold, in all and in each set, and how many the latest crawl has added.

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
_GAINS = "crawl_set_gains"


def count_names(connection: sqlite3.Connection) -> int:
    return int(read_setting(connection, _NAMES) or 0)


def count_members(connection: sqlite3.Connection) -> Counter[str]:
    return Counter(json.loads(read_setting(connection, _SETS) or "{}"))


def count_gains(connection: sqlite3.Connection) -> Counter[str]:
    """The members of each set that no source had given it before."""
    return Counter(json.loads(read_setting(connection, _GAINS) or "{}"))


def count_gains_from(connection: sqlite3.Connection, gains: Mapping[str, int]) -> None:
    write_setting(connection, _GAINS, json.dumps(gains))


def add_to_counts(
    connection: sqlite3.Connection, names: int, members: Mapping[str, int], gains: Mapping[str, int]
) -> None:
    for key, counts, more in (_SETS, count_members, members), (_GAINS, count_gains, gains):
        (total := counts(connection)).update(more)
        write_setting(connection, key, json.dumps(total))
    write_setting(connection, _NAMES, str(count_names(connection) + names))


def recount_members(connection: sqlite3.Connection) -> None:
    query = "SELECT name, (SELECT count(*) FROM member WHERE set_id = id AND source_id = ?) FROM name_set"
    write_setting(connection, _SETS, json.dumps(dict(connection.execute(query, [WIKIPEDIA_SOURCE]))))
