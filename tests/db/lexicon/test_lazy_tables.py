import sqlite3
from contextlib import closing

from db.lexicon import lazy_tables


def test_a_table_gives_the_same_before_and_after_it_is_loaded(monkeypatch):
    monkeypatch.setattr(lazy_tables, "LOOK_UPS_BEFORE_LOADING", 3)
    rows, statements = {"a": "é", "b": 2, "c": '"', "d": 4}, []
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("CREATE TABLE known (letters, value)")
        connection.executemany("INSERT INTO known VALUES (?, ?)", rows.items())
        connection.set_trace_callback(statements.append)
        table = lazy_tables.LazyTable(connection, "SELECT letters, value FROM known WHERE {}")
        assert [table.get(key) for key in "azabcdyab"] == [rows.get(key) for key in "azabcdyab"]
    assert len(statements) == 4


def test_a_table_is_loaded_once_for_a_caller_that_keeps_its_look_up(monkeypatch):
    monkeypatch.setattr(lazy_tables, "LOOK_UPS_BEFORE_LOADING", 1)
    statements = []
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("CREATE TABLE known AS SELECT 'c' AS letters, 3 AS value")
        connection.set_trace_callback(statements.append)
        get = lazy_tables.LazyTable(connection, "SELECT letters, value FROM known WHERE {}").get
        assert list(map(get, "abcd")) == [None, None, 3, None]
    assert len(statements) == 2
