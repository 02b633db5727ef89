"""How large each set is, which are thin, and what would fill them."""

import shlex
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from db.browse.search import Fit, Search, shown
from db.errors import UsageError
from db.sets.definitions import definitions
from db.store.members import HAS_MANY_SENSES, OF_ANY_SENSE, ORIGINS
from db.store.sizes import SIZES
from db.text.letters import fold
from db.weights import weight_sql
from db.wording import did_you_mean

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
    return size < THIN and (not size or (name in definitions() and not definitions()[name].complete))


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
    sets = connection.execute(
        f"SELECT name, built_in, sizes.* FROM ({SIZES}) AS sizes JOIN name_set ON id = set_id"
    )
    sizes = []
    for name, built_in, _, size, wikipedia, lexicon, imported in sorted(
        sets, key=lambda row: (order.get(row[0], -1) if row[1] else -1, row[0])
    ):
        about = definitions()[name].about if built_in and name in order else "your own set"
        to_fill = how_to_fill(name) if is_thin(name, size) else None
        sizes.append(SetSize(name, size, wikipedia, lexicon, imported, about, to_fill))
    return sizes


def find_sets(connection: sqlite3.Connection, text: str) -> list[SetSize]:
    """The sets that the text means, a `kind` among them, and then those whose names or summaries hold it."""
    from db.browse.kinds import kinds_of
    from db.browse.meaning import in_query, sets_meaning

    sizes = {in_query(each.name): each for each in set_sizes(connection)}
    found = {}
    for term in sets_meaning(connection, text):
        if term in sizes:
            found[term] = sizes[term]
        elif term.startswith("kind("):
            noun = term.split('"')[1]
            size = len(kinds_of(connection, noun))
            found[term] = SetSize(term, size, 0, size, 0, f"Any kind of {noun}", None)
    found |= {term: each for term, each in sizes.items() if fold(text) in fold(f"{each.name} {each.about}")}
    return list(found.values())


def members_of(
    connection: sqlite3.Connection, name: str, origins: Collection[str] = ORIGINS, *, offensive: bool = False
) -> Iterator[Entry]:
    """A set's members, the likeliest in a puzzle first."""
    members = f"SELECT *, {Fit.UNSOUGHT} AS fit FROM member WHERE set_id = {_set_id(connection, name)}"
    return map(_entry, connection.execute(_best_first(name, members, origins, offensive)))


def search_members(
    connection: sqlite3.Connection,
    name: str,
    text: str,
    limit: int,
    offset: int = 0,
    *,
    offensive: bool = False,
) -> tuple[list[Entry], int]:
    """Some of the members that fit a text, the best fits first, and how many fit. A limit of 0 is none."""
    search, in_set = Search(text), f"set_id = {_set_id(connection, name)}"
    if search.letters:
        things = search.things(f"EXISTS (SELECT 1 FROM member WHERE {in_set} AND name_id = id)")
        members = f"SELECT * FROM ({things}) CROSS JOIN member USING (name_id) WHERE {in_set}"
        count = f"""SELECT count(DISTINCT name_id) FROM ({members})
                    CROSS JOIN name ON id = name_id WHERE {shown(offensive)}"""
    else:
        members = f"SELECT *, {Fit.UNSOUGHT} AS fit FROM member WHERE {in_set}"
        hidden = f"""SELECT count(*) FROM name
                     WHERE offensive AND EXISTS (SELECT 1 FROM member WHERE {in_set} AND name_id = id)"""
        count = f"SELECT size - ({0 if offensive else hidden}) FROM ({SIZES}) WHERE {in_set}"
    query = f"{_best_first(name, members, ORIGINS, offensive)} LIMIT {limit or -1} OFFSET {offset}"
    rows = list(map(_entry, connection.execute(query, search.parameters)))
    is_all = not offset and (not limit or len(rows) < limit)
    return rows, len(rows) if is_all else connection.execute(count, search.parameters).fetchone()[0]


def _best_first(set_name: str, members: str, origins: Collection[str], offensive: bool) -> str:
    allowed = ", ".join(f"'{origin}'" for origin in ORIGINS if origin in origins)
    may_mislead = "FALSE" if set_name.lower() in OF_ANY_SENSE else f"article IS NULL AND {HAS_MANY_SENSES}"
    return f"""SELECT n.name, letters, first, last, fame, iif({may_mislead}, NULL, description), article,
                      group_concat(DISTINCT origin)
               FROM ({members})
               CROSS JOIN name AS n ON n.id = name_id
               CROSS JOIN source ON source.id = source_id
               WHERE origin IN ({allowed}) AND {shown(offensive)}
               GROUP BY name_id
               ORDER BY fit, {weight_sql("max(typical)")} DESC, n.name, name_id"""


def _entry(row: Sequence[Any]) -> Entry:
    *fields, origins = row
    fields.append(tuple(sorted(origins.split(","))))
    return Entry(*fields)


def _set_id(connection: sqlite3.Connection, name: str) -> int:
    sets = {known.casefold(): set_id for known, set_id in connection.execute("SELECT name, id FROM name_set")}
    if name.casefold() in sets:
        return int(sets[name.casefold()])
    from db.browse.meaning import sets_meaning  # Its rules take a while to load.

    meant = " or ".join(sets_meaning(connection, name))
    hint = f" Did you mean {meant}?" if meant else did_you_mean(name, sets) or " `listplay sets` lists them."
    raise UsageError(f"There is no set called {name}.{hint}")
