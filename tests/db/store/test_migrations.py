import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from db.errors import ListplayError
from db.store.connection import connect
from db.store.migrations import MIGRATIONS, newest_version
from tests.conftest import ROOT, run_listplay

NEWEST = newest_version(MIGRATIONS)
SHOUT = '''"""Raising voices."""
def migrate(connection):
    connection.create_function("shout", 1, str.upper)
    connection.execute("UPDATE name SET loud = shout(name)")
'''
HANG = '''"""Waiting."""
import sys
def migrate(connection):
    connection.execute("CREATE TABLE spilled AS SELECT randomblob(5e6)")  # More than the cache holds.
    print("halfway", flush=True)
    sys.stdin.read()
'''


@pytest.fixture
def old(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "old.db")) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.executescript((ROOT / "tests/released/format_1.sql").read_text(encoding="utf-8"))
    return path


def next_release(tmp_path, steps):
    """Today's migrations, and one more."""
    folder = shutil.copytree(MIGRATIONS, tmp_path / "schema")
    (folder / str(NEWEST + 1)).mkdir()
    for name, script in steps.items():
        (folder / str(NEWEST + 1) / name).write_text(script)
    return folder


def rows(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return rows(path, "PRAGMA user_version"), list(connection.iterdump())


def test_sql_and_python_steps_run_in_order_and_show_progress(old, tmp_path):
    steps = {"1.sql": "-- Adding a column\nALTER TABLE name ADD COLUMN loud", "2.py": SHOUT}
    messages = []
    connect(old, next_release(tmp_path, steps), messages.append).close()
    assert rows(old, "PRAGMA user_version") == [(NEWEST + 1,)]
    assert rows(old, "SELECT loud FROM name WHERE name = 'Brie'") == [("BRIE",)]
    assert [message.rpartition(": ")[2] for message in messages[-2:]] == ["Adding a column", "Raising voices"]


def test_a_command_reports_a_migration_once_and_apart_from_its_results(old, tmp_path):
    first, second, new = (
        run_listplay("sql", "SELECT 1 AS n", "--format", "csv", "--db", path)
        for path in (old, old, tmp_path / "new.db")
    )
    assert f"Upgrading the database to format {NEWEST}, step 1 of" in first.stderr
    assert (first.stdout.split(), second.stderr, new.stderr) == (["n", "1"], "", "")


def test_a_migration_that_fails_changes_nothing(old, tmp_path):
    before = dump(old)
    with pytest.raises(ListplayError):
        connect(old, next_release(tmp_path, {"1.sql": "DELETE FROM name;\nDROP TABLE nowhere;\n"}))
    assert dump(old) == before


def test_a_killed_migration_changes_nothing_and_runs_again(old, tmp_path):
    before, names = dump(old), rows(old, "SELECT * FROM names")
    program = "import sys, pathlib, db.store.connection as c; c.connect(*map(pathlib.Path, sys.argv[1:]))"
    command = [sys.executable, "-c", program, old, next_release(tmp_path, {"1.py": HANG})]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"halfway"
        process.kill()
    assert old.with_name("old.db-wal").stat().st_size > 10**6
    assert dump(old) == before
    connect(old).close()
    assert rows(old, "SELECT * FROM names") == names
    assert rows(old, "PRAGMA user_version") == [(NEWEST,)]


def test_rows_that_outlived_their_name_in_format_1_are_dropped(old):
    with closing(sqlite3.connect(old)) as connection, connection:
        connection.execute("DELETE FROM name WHERE name IN ('Brie', 'Mark Twain', 'Meryl Streep')")
    assert rows(old, "PRAGMA foreign_key_check")
    connect(old).close()
    assert not rows(old, "PRAGMA foreign_key_check")


def test_a_users_own_view_and_table_survive(old):
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript(
            """CREATE VIEW mine AS SELECT name FROM name JOIN member ON id = name_id;
               CREATE TABLE old AS SELECT 'kept'"""
        )
    before = sorted(rows(old, "SELECT * FROM mine, old"))
    connect(old).close()
    assert before == sorted(rows(old, "SELECT * FROM mine, old")) != []


def test_a_numeral_stops_counting_as_a_doubled_letter(old):
    with closing(sqlite3.connect(old)) as connection, connection:
        connection.execute("UPDATE name SET words = 'otto viii of hawaii', doubles = 'tii' WHERE id = 1")
    with closing(connect(old)) as connection:
        assert connection.execute("SELECT doubles FROM name WHERE id = 1").fetchone() == ("ti",)


def test_the_namesakes_are_marked(old):
    with closing(sqlite3.connect(old)) as connection, connection:
        connection.execute(
            "UPDATE name SET letters = iif(id = 3, 'mug', 'gum'), alphagram = 'gmu' WHERE id <= 3"
        )
        connection.execute("INSERT OR IGNORE INTO twin VALUES (1), (2), (3)")
    connect(old).close()
    assert rows(old, "SELECT name_id FROM anagram WHERE has_namesake") == [(1,), (2,)]
