"""How large each set is, which are thin, and what would fill them."""

import shlex
import sqlite3
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import starmap
from typing import NamedTuple

from db.errors import UsageError, did_you_mean
from db.sets.definitions import definitions
from db.store.members import ORIGINS
from db.weights import weight_sql

THIN = 300  # Members. A puzzle's answer is often missing from a smaller set.


class SetSize(NamedTuple):
    name: str
    size: int
    wikipedia: int
    lexicon: int
    imported: int
    about: str
    to_fill: str | None  # The command that would fill the set, if it is thin.


@dataclass(frozen=True, slots=True)
class Entry:
    """One member of a set. `letters`, `first` and `last` are as in the `names` view."""

    name: str
    letters: str
    first: str | None
    last: str | None
    fame: int
    description: str | None
    article: str | None
    origins: tuple[str, ...]


def is_thin(name: str, size: int) -> bool:
    """A user's own set, or a closed one such as the months, is thin only if it is empty."""
    definition = definitions().get(name)
    return size < (THIN if definition and not definition.complete else 1)


def how_to_fill(name: str) -> str:
    definition = definitions().get(name)
    if definition and definition.start_pages:
        return f"listplay crawl --set {name}"
    return f"listplay import FILE --set {shlex.quote(name)}"


def own_sets(connection: sqlite3.Connection) -> list[str]:
    return [name for (name,) in connection.execute("SELECT name FROM name_set WHERE NOT built_in")]


def set_sizes(connection: sqlite3.Connection) -> list[SetSize]:
    """The user's sets by name, then the built-in ones in their own order."""
    order = {name: index for index, name in enumerate(definitions())}
    sets = connection.execute("SELECT id, name, built_in FROM name_set").fetchall()
    sizes = []
    for set_id, name, built_in in sorted(
        sets, key=lambda row: (order.get(row[1], -1) if row[2] else -1, row[1])
    ):
        size, *by_origin = connection.execute(
            f"""SELECT count(*), {", ".join(f"ifnull(sum(has_{origin}), 0)" for origin in ORIGINS)}
                FROM (SELECT {", ".join(f"max(origin = '{origin}') AS has_{origin}" for origin in ORIGINS)}
                      FROM member CROSS JOIN source ON source.id = source_id
                      WHERE set_id = ? GROUP BY name_id)""",
            [set_id],
        ).fetchone()
        about = definitions()[name].about if built_in and name in order else "your own set"
        wikipedia, lexicon, imported = by_origin
        to_fill = how_to_fill(name) if is_thin(name, size) else None
        sizes.append(SetSize(name, size, wikipedia, lexicon, imported, about, to_fill))
    return sizes


def members_of(
    connection: sqlite3.Connection, name: str, origins: Collection[str] = ORIGINS, containing: str = ""
) -> Iterator[Entry]:
    """A set's members whose folded letters hold `containing`, the likeliest in a puzzle first."""
    rows = connection.execute(
        f"""SELECT name.name, letters, first, last, fame, description, article, group_concat(DISTINCT origin)
            FROM member
            CROSS JOIN name ON name.id = name_id
            CROSS JOIN source ON source.id = source_id
            WHERE set_id = ? AND instr(letters, ?) AND origin IN ({", ".join("?" * len(origins))})
            GROUP BY name_id
            ORDER BY {weight_sql("max(typical)")} DESC, name.name""",
        [_set_id(connection, name), containing, *origins],
    )
    return starmap(Entry, ((*row[:-1], tuple(sorted(row[-1].split(",")))) for row in rows))


def _set_id(connection: sqlite3.Connection, name: str) -> int:
    sets = {known.casefold(): set_id for known, set_id in connection.execute("SELECT name, id FROM name_set")}
    if name.casefold() not in sets:
        raise UsageError(
            f"There is no set called {name}.{did_you_mean(name, sets) or ' `listplay sets` lists them.'}"
        )
    return int(sets[name.casefold()])
