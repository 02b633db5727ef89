import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from crawler.state.growth import read_growth
from crawler.state.scope import Scope
from crawler.state.settings import earlier_crawls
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
    if not connection.execute("SELECT 1 FROM name").fetchone():  # It is only the rehearsal.
        return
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


def test_a_command_reports_a_migration_once_and_apart_from_its_results(old):
    first, second = (run_listplay("sql", "SELECT 1 AS n", "--format", "csv", "--db", old) for _ in range(2))
    assert f"Upgrading the database to format {NEWEST}, step 1 of" in first.stderr
    assert (first.stdout.split(), second.stderr) == (["n", "1"], "")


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
    assert rows(old, "SELECT * FROM names") == [(*row, False) for row in names]  # None is offensive.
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


def alter(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_a_users_indexes_and_triggers_survive_and_do_not_fire_meanwhile(old):
    alter(
        old,
        """CREATE TABLE log (id);
           CREATE INDEX "by ""fame""\" ON NAME (fame);
           CREATE TRIGGER logged AFTER UPDATE ON name BEGIN INSERT INTO log VALUES (new.id); END;
           CREATE TRIGGER paged AFTER UPDATE ON page BEGIN INSERT INTO log VALUES (0); END;
           ALTER TABLE page ADD COLUMN mine DEFAULT 'kept'""",
    )
    query = "SELECT sql FROM sqlite_master WHERE name IN ('by \"fame\"', 'logged', 'paged') ORDER BY 1"
    before = rows(old, query)
    with closing(connect(old)) as connection:
        connection.execute("UPDATE name SET description = 'x' WHERE id = 2")
    assert (rows(old, query), len(before)) == (before, 3)
    assert rows(old, "SELECT DISTINCT mine, log.id FROM page, log") == [("kept", 2)]


@pytest.mark.parametrize(
    ("script", "advice"),
    [
        ("ALTER TABLE name ADD COLUMN my_note", "column name.my_note would be lost"),
        ("ALTER TABLE member ADD COLUMN my_note", "column member.my_note would be lost"),
        ("ALTER TABLE page ADD COLUMN Hub", "name of your column page.Hub. Give yours another"),
        ("CREATE TABLE Fact (value)", "name of your table Fact. Give yours another.$"),
        ("CREATE VIEW format_1 AS SELECT 1", "name of your view format_1"),
        ("CREATE TABLE mine (x); CREATE INDEX name_famous ON mine (x)", "name of your index name_famous"),
        ("CREATE INDEX mine ON twin (name_id)", "index mine would not fit"),
    ],
)
def test_what_cannot_be_kept_stops_the_migration_and_is_named(old, script, advice):
    alter(old, script)
    before = dump(old)
    with pytest.raises(ListplayError, match=advice):
        connect(old)
    assert dump(old) == before


@pytest.mark.parametrize("version", range(2, 5))
def test_a_users_column_of_name_survives_from_format_2_on(tmp_path, version):
    script = (ROOT / f"tests/released/format_{version}.sql").read_text(encoding="utf-8")
    alter(
        path := tmp_path / "old.db", f"{script}; ALTER TABLE name ADD COLUMN mine; UPDATE name SET mine = id"
    )
    connect(path).close()
    assert rows(path, "SELECT DISTINCT mine = id FROM name") == [(1,)]


def test_the_readings_are_kept_and_pass_a_quick_check(old):
    alter(old, "INSERT INTO reading (letters, synset, weight) VALUES ('gum', 7, 0.5)")
    connect(old).close()
    assert rows(old, "SELECT letters, synset, weight FROM reading") == [("gum", 7, 0.5)]
    assert rows(old, "PRAGMA quick_check") == [("ok",)]


def test_the_anagrams_that_an_interrupted_writer_left_out_are_found(old):
    alter(old, "UPDATE name SET alphagram = 'gmu' WHERE id <= 2; UPDATE twins_known SET through = -30000")
    connect(old).close()
    assert rows(old, "SELECT name_id FROM anagram") == [(1,), (2,)]
    assert rows(old, "SELECT through FROM anagrams_known") == rows(old, "SELECT max(id) FROM name")


def test_a_numeral_stops_counting_as_a_doubled_letter(old):
    with closing(sqlite3.connect(old)) as connection, connection:
        connection.execute("UPDATE name SET words = 'otto viii of hawaii', doubles = 'tii' WHERE id = 1")
    with closing(connect(old)) as connection:
        assert connection.execute("SELECT doubles FROM name WHERE id = 1").fetchone() == ("ti",)


def test_the_offensive_names_are_marked(old):
    alter(old, "UPDATE name SET name = 'dog turd', words = 'dog turd' WHERE id = 1")
    connect(old).close()
    assert rows(old, "SELECT name_id FROM names WHERE offensive") == [(1,)]


def test_what_format_1_did_not_record_of_its_crawls_is_filled_in(old):
    alter(old, "UPDATE page SET in_scope = FALSE WHERE depth = 1")
    with closing(connect(old)) as connection:
        assert [crawl.scope for crawl in earlier_crawls(connection)] == [Scope(starts=())]
        sizes = {name: each.size for name, each in read_growth(connection).items()}
    assert rows(old, "SELECT DISTINCT crawl_id FROM page WHERE NOT in_scope") == [(0,)]
    query = "SELECT set_name, count(*) FROM members WHERE origin = 'wikipedia' GROUP BY 1"
    assert sizes == dict(rows(old, query)) != {}


def test_the_growth_of_an_earlier_formats_last_crawl_is_kept(old):
    alter(old, """INSERT INTO setting VALUES ('crawl_set_sizes_before', '{"anything": 1}')""")
    with closing(connect(old)) as connection:
        growth = read_growth(connection)
    assert {name: each.size - each.added for name, each in growth.items()} == (
        dict.fromkeys(growth, 0) | {"anything": 1}
    )
