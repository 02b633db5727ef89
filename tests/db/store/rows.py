"""Single rows for the store's tests to build on."""

import json

from db.store.facts import store_selected_facts
from db.store.members import built_in_set_ids
from db.store.names import name_row, store_names


def add_source(connection, origin="import", label="test"):
    return connection.execute("INSERT INTO source (origin, label) VALUES (?, ?)", [origin, label]).lastrowid


def add_name(connection, name, *source_ids):
    store_names(connection, [name_row(name)])
    [name_id] = connection.execute("SELECT id FROM name WHERE identity = ?", [name]).fetchone()
    anything = built_in_set_ids(connection)["anything"]
    for source_id in source_ids:
        connection.execute("INSERT INTO member VALUES (?, ?, ?, 50)", [anything, name_id, source_id])
    return name_id


def add_entry(connection, name_id, facts=None):
    connection.execute(
        "INSERT OR IGNORE INTO page (id, title, url, status, depth) VALUES (1, 'List', '', 'done', 0)"
    )
    connection.execute(
        """INSERT INTO entry (page_id, position, name_id, shown, section, sets, facts)
           SELECT 1, count(*), ?, '', '', 'anything', ? FROM entry""",
        [name_id, facts and json.dumps(facts)],
    )


def store_facts(connection, source_id, facts):
    """Each fact is a name's id, a key and a value."""
    connection.execute("CREATE TEMP TABLE given (name_id, key, value)")
    connection.executemany("INSERT INTO given VALUES (?, ?, ?)", facts)
    store_selected_facts(connection, f"SELECT *, {source_id} FROM given")
    connection.execute("DROP TABLE given")


def scans(connection, query):
    """The stored tables that a statement reads whole."""
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    plan = [
        detail.replace(" TABLE", "").split()
        for *_, detail in connection.execute(f"EXPLAIN QUERY PLAN {query}")
    ]
    return {words[1] for words in plan if words[0] == "SCAN"} & tables
