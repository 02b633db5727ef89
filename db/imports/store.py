"""Making imported names members of a set, and taking them out again.

Names are first staged in temporary tables, so a faulty file changes nothing, and a running crawl waits
only for the final copy.
"""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from db.errors import ListplayError, UsageError
from db.imports.records import ImportedName, Report, Source
from db.imports.spelling import tidy
from db.imports.word_lists import listings_of
from db.lexicon.upkeep import changing_names
from db.sets.definitions import definitions, with_wider_sets
from db.store import ratings
from db.store.connection import large_cache
from db.store.facts import store_selected_facts
from db.store.members import ANYTHING, built_in_set_ids
from db.store.names import (
    MAX_NAME_LENGTH,
    Certainty,
    NameRow,
    delete_unheld_names,
    name_row,
    store_aliases,
    store_selected,
)

TYPICAL = 75  # The user chose these names, but did not rank them.
MAX_SET_NAME = 100

_LINES_OF_A_NOTICE = 2
_CACHE_KIB = 48_000
_FIELDS = ", ".join(NameRow._fields)
_SOURCES = "SELECT id FROM source WHERE imported_into = :set"
_IMPORTED = f"""SELECT name_id FROM member
                WHERE set_id = (SELECT id FROM name_set WHERE name = '{ANYTHING}')
                  AND source_id IN ({_SOURCES})"""
_BY_FORM = "word", "phrase"  # A word list's entries go in whichever of these they are.

Ids = dict[str, int]  # Of the set and the source.
Alias = tuple[NameRow, str]  # Another spelling, and the identity of the thing that it spells.


def import_names(
    connection: sqlite3.Connection,
    names: Iterable[ImportedName | tuple[str, int | None]],
    set_name: str,
    *,
    source: Source,
    replace: bool = False,
    report: Report | None = None,
) -> Report:
    """Add names to a set, or with `replace` put them in place of its earlier imports."""
    report = report or Report()
    set_name = _checked_set_name(set_name)
    aliases: list[Alias] = []
    with large_cache(connection, _CACHE_KIB), _workspace(connection):
        people = _is_built_in(connection, set_name) and "person" in with_wider_sets(set_name.lower())
        rows = _rows(names, people, aliases, report)
        with connection:
            connection.execute("BEGIN")  # Deferred: it locks the temporary tables alone.
            staged = connection.executemany(
                f"INSERT INTO staged VALUES ({'?, ' * len(NameRow._fields)} ?, ?)", rows
            ).rowcount
        if not staged:
            raise ListplayError(f"Found no names in {source.label}, so nothing was changed.")
        with changing_names(connection):
            _store_staged_names(connection, aliases)
            ids = _destination(connection, set_name, source, report)
            _enrol(connection, ids, replace, report)
            _refuse_if_doubtful(source, report)
    if staged > report.taken:
        report.skipped["duplicate"] = staged - report.taken
    return report


def import_word_list(
    connection: sqlite3.Connection,
    text: str,
    set_name: str,
    *,
    source: Source,
    replace: bool = False,
    report: Report,
    progress: Callable[[str], None] = lambda _message: None,
) -> Report:
    """File a word list as a pack is filed, and add its entries to a set as well."""
    from db.packs.store import staged, store_staged

    set_name = _checked_set_name(set_name)
    by_form = set_name.lower() in _BY_FORM
    holds = set_name.lower() if _is_built_in(connection, set_name) and not by_form else None
    if not (listings := listings_of(text, source.label, holds, report)):
        raise ListplayError(f"Found no entries to keep in {source.label}, so nothing was changed.")
    with staged(connection, listings, progress, imported=True), changing_names(connection):
        ids = _destination(connection, set_name, source, report)
        before = {name_id for (name_id,) in connection.execute(_IMPORTED, ids)}
        if replace:
            _withdraw(connection, ids["set"], keeping=ids["source"])
        store_staged(connection, {source.label: ids["source"]})
        taken = "SELECT name_id FROM rating WHERE source_id = :source"
        if not by_form:
            connection.execute(
                f"INSERT OR IGNORE INTO member SELECT :set, name_id, :source, {TYPICAL} FROM ({taken})", ids
            )
        after = {name_id for (name_id,) in connection.execute(_IMPORTED, ids)}
        report.taken = _count(connection, taken, ids)
        report.added, report.removed = min(report.taken, len(after - before)), len(before - after)
        _refuse_if_doubtful(source, report)
    return report


def remove_imported(connection: sqlite3.Connection, set_name: str) -> Report:
    """Take out all that was imported into a set. A set of the user's own goes with it."""
    set_name = _checked_set_name(set_name)
    with changing_names(connection):
        found = connection.execute("SELECT id, name FROM name_set WHERE name = ?", [set_name]).fetchone()
        if not found:
            if set_name.lower() in definitions():
                return Report(set_name)
            raise UsageError(f'There is no set "{set_name}". `listplay sets` lists them.')
        set_id, set_name = found
        ids = {"set": set_id}
        removed = _count(connection, f"SELECT DISTINCT name_id FROM ({_IMPORTED})", ids)
        if removed:
            _withdraw(connection, set_id, keeping=None)
            delete_unheld_names(connection)
            connection.execute("DELETE FROM name_set WHERE id = :set AND NOT built_in", ids)
    return Report(set_name, removed=removed)


def _refuse_if_doubtful(source: Source, report: Report) -> None:
    """The user has not seen a download, so it must not take much away on a server's word alone."""
    if source.may_be_cut and report.removed > report.added:
        doubt = "may have been cut off, as the server did not say how long it is"
    elif source.is_download and report.taken <= _LINES_OF_A_NOTICE < report.removed / 2:
        doubt = "may be only a notice, such as one to sign in"
    else:
        return
    raise ListplayError(
        f"{source.label} has fewer names than it would replace, and {doubt}. "
        "Nothing was changed. If it is right, save it and import the file."
    )


def _checked_set_name(name: str) -> str:
    name = tidy(name)
    if not 0 < len(name) <= MAX_SET_NAME or not name.isprintable():
        raise UsageError(f"A set's name must be 1 to {MAX_SET_NAME} printable characters.")
    return name


def _is_built_in(connection: sqlite3.Connection, set_name: str) -> bool:
    is_own = connection.execute(
        "SELECT 1 FROM name_set WHERE name = ? AND NOT built_in", [set_name]
    ).fetchall()
    return not is_own and set_name.lower() in definitions()


@contextmanager
def _workspace(connection: sqlite3.Connection) -> Iterator[None]:
    """The staging tables, and a cache that holds the index pages being written."""
    connection.execute(f"CREATE TEMP TABLE staged ({_FIELDS}, fame, facts)")
    connection.execute("CREATE TEMP TABLE taken (name_id INTEGER PRIMARY KEY, fame)")
    try:
        yield
    finally:
        connection.execute("DROP TABLE temp.staged")
        connection.execute("DROP TABLE temp.taken")


def _rows(
    names: Iterable[ImportedName | tuple[str, int | None]], people: bool, aliases: list[Alias], report: Report
) -> Iterator[tuple[object, ...]]:
    for given in names:
        name, fame, article, alias, sort_key, person, facts = (
            given if len(given) > 2 else ImportedName(*given)
        )
        if len(name) > MAX_NAME_LENGTH:
            raise ListplayError(f'The name "{name[:40]}…" is over {MAX_NAME_LENGTH} characters.')
        certainty = Certainty.of_listed(people or person, sort_key)
        row = name_row(tidy(name), article, certainty, sort_key)
        if row is None:
            report.skipped["without letters"] += 1
            continue
        if alias and (other := name_row(alias, None, min(certainty, Certainty.RULES))):
            aliases.append((other, row.identity))
        yield *row, fame, json.dumps(facts) if facts else None


def _store_staged_names(connection: sqlite3.Connection, aliases: list[Alias]) -> None:
    # In order of identity, most of the indexes are written nearly in sequence.
    store_selected(connection, f"SELECT {_FIELDS} FROM staged WHERE TRUE ORDER BY identity")
    connection.execute(
        """UPDATE name SET article = identity
           WHERE article IS NULL AND identity IN (SELECT article FROM staged WHERE article IS NOT NULL)"""
    )
    connection.execute(
        """INSERT INTO taken
           SELECT ifnull(alias_of, id), max(spelled.fame)
           FROM (SELECT identity, max(fame) AS fame FROM staged GROUP BY identity) AS spelled
           JOIN name USING (identity)
           GROUP BY 1"""
    )
    connection.executemany(
        "UPDATE name SET imported_alias = TRUE WHERE id = ?", zip(store_aliases(connection, aliases))
    )


def _destination(connection: sqlite3.Connection, set_name: str, source: Source, report: Report) -> Ids:
    """The set and the source, made if need be."""
    built_in = built_in_set_ids(connection)
    made = connection.execute("INSERT OR IGNORE INTO name_set (name, built_in) VALUES (?, FALSE)", [set_name])
    if made.rowcount and (singular := set_name.lower().removesuffix("s")) in built_in:
        report.notes.append(f'"{set_name}" is a new set of your own. The built-in one is {singular}.')
    set_id, report.set_name = connection.execute(
        "SELECT id, name FROM name_set WHERE name = ?", [set_name]
    ).fetchone()
    return {"set": set_id, "source": _source_id(connection, set_id, source)}


def _enrol(connection: sqlite3.Connection, ids: Ids, replace: bool, report: Report) -> None:
    """Make the names in `taken` members of a set and of each wider one."""
    built_in = built_in_set_ids(connection)
    wider = with_wider_sets(report.set_name) if report.set_name in built_in else {ANYTHING}
    report.taken, report.with_fame = connection.execute("SELECT count(*), count(fame) FROM taken").fetchone()
    report.added = _count(connection, f"SELECT name_id FROM taken EXCEPT {_IMPORTED}", ids)
    if replace:
        report.removed = _count(connection, f"{_IMPORTED} EXCEPT SELECT name_id FROM taken", ids)
        _withdraw(connection, ids["set"], keeping=ids["source"])
    for holder in {ids["set"], *(built_in[name] for name in wider & built_in.keys())}:
        connection.execute(
            """INSERT OR IGNORE INTO member (set_id, name_id, source_id, typical)
               SELECT ?, name_id, ?, ? FROM taken""",
            [holder, ids["source"], TYPICAL],
        )
    _record_facts(connection, ids, report)
    _record_fame(connection, ids["source"])
    if report.removed:
        delete_unheld_names(connection)


def _record_facts(connection: sqlite3.Connection, ids: Ids, report: Report) -> None:
    """A corrected file corrects the facts that it gave before."""
    connection.execute(
        "DELETE FROM fact WHERE source_id = :source AND name_id IN (SELECT name_id FROM taken)", ids
    )
    store_selected_facts(
        connection,
        f"""SELECT ifnull(alias_of, name.id), fact.key, item.value, {ids["source"]}
            FROM staged CROSS JOIN name USING (identity)
            CROSS JOIN json_each(facts) AS fact CROSS JOIN json_each(fact.value) AS item
            WHERE facts IS NOT NULL ORDER BY 1""",
    )
    report.facts = _count(
        connection, "SELECT 1 FROM fact JOIN taken USING (name_id) WHERE source_id = :source", ids
    )


def _source_id(connection: sqlite3.Connection, set_id: int, source: Source) -> int:
    """A file that was stored with no place is taken to be the next of its name."""
    key = {"set": set_id, "label": source.label, "place": source.place}
    found = connection.execute(
        """UPDATE source SET place = :place
           WHERE imported_into = :set AND label = :label AND ifnull(place, :place) = :place RETURNING id""",
        key,
    ).fetchall()
    new = """INSERT INTO source (origin, label, place, imported_into)
             VALUES ('import', :label, :place, :set) RETURNING id"""
    [(source_id,)] = found or connection.execute(new, key)
    return int(source_id)


def _record_fame(connection: sqlite3.Connection, source_id: int) -> None:
    """Apply each fame that this source has not given before, so that a repeat overrules nothing."""
    connection.execute(
        """DELETE FROM taken WHERE fame IS NULL
           OR fame = (SELECT fame FROM imported_fame WHERE name_id = taken.name_id AND source_id = ?)""",
        [source_id],
    )
    connection.execute("INSERT OR REPLACE INTO imported_fame SELECT name_id, ?, fame FROM taken", [source_id])
    connection.execute(
        """UPDATE name SET import_fame = (SELECT fame FROM taken WHERE name_id = name.id)
           WHERE id IN (SELECT name_id FROM taken)"""
    )


def _withdraw(connection: sqlite3.Connection, set_id: int, keeping: int | None) -> None:
    """Take out all that imports gave to a set, and their sources but one."""
    ids = {"set": set_id, "keeping": keeping}
    connection.execute(
        f"""UPDATE name SET import_fame = (
                SELECT fame FROM imported_fame WHERE name_id = name.id AND source_id NOT IN ({_SOURCES})
                ORDER BY source_id DESC)
            WHERE id IN (SELECT name_id FROM imported_fame WHERE source_id IN ({_SOURCES}))""",
        ids,
    )
    connection.execute("DELETE FROM imported_fame WHERE source_id = :keeping", ids)
    rated = connection.execute("SELECT 1 FROM rating").fetchone()
    ratings.withdraw(connection, [source_id for (source_id,) in connection.execute(_SOURCES, ids)])
    if rated:
        ratings.apply(connection)
    connection.execute("DELETE FROM source WHERE imported_into = :set AND id IS NOT :keeping", ids)


def _count(connection: sqlite3.Connection, query: str, parameters: dict[str, int]) -> int:
    return int(connection.execute(f"SELECT count(*) FROM ({query})", parameters).fetchone()[0])
