import shutil
import sqlite3
from contextlib import closing

import pytest

from db.errors import ListplayError
from db.imports import import_names
from db.store.connection import connect, transaction
from db.store.migrations import MIGRATIONS

VIEWS = {
    "pages": ["title", "url", "status", "depth", "fetched_at", "error"],
    "entries": ["name_id", "name", "article", "list", "section"],
    "names": ["name_id", "name", "letters", "first", "last", "fame", "description", "article"],
    "members": ["set_name", "name_id", "name", "origin"],
    "facts": ["name_id", "name", "key", "value", "origin"],
}


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "odd #name?" / "list.db"
    with closing(connect(path)) as connection:
        import_names(connection, [("Ann Lee", 70)], "mine", source="mine.txt")
    return path


def next_release(tmp_path, script):
    """Today's migrations, and one more."""
    folder = shutil.copytree(MIGRATIONS, tmp_path / "schema")
    version = max(int(each.name) for each in folder.iterdir()) + 1
    (folder / str(version)).mkdir()
    (folder / str(version) / "change.sql").write_text(script)
    return folder


def one(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchone()[0]


def test_a_new_file_is_in_wal_mode_and_has_the_public_views(path):
    assert one(path, "PRAGMA journal_mode") == "wal"
    for view, columns in VIEWS.items():
        assert one(path, f"SELECT group_concat(name) FROM pragma_table_info('{view}')").split(",") == columns


def test_an_older_file_is_migrated_whole(path, tmp_path):
    before = one(path, "PRAGMA user_version")
    connect(path, next_release(tmp_path, "ALTER TABLE name ADD COLUMN born TEXT;\n")).close()
    assert one(path, "PRAGMA user_version") == before + 1
    assert one(path, "SELECT name FROM name WHERE born IS NULL") == "Ann Lee"


def test_a_migration_that_fails_changes_nothing(path, tmp_path):
    with pytest.raises(ListplayError):
        connect(path, next_release(tmp_path, "DELETE FROM name;\nDROP TABLE nowhere;\n"))
    with closing(connect(path)) as connection:
        assert connection.execute("SELECT name FROM names").fetchall() == [("Ann Lee",)]


def test_a_newer_file_is_refused_and_untouched(path, tmp_path):
    connect(path, next_release(tmp_path, "CREATE TABLE later (x);\n")).close()
    before = path.read_bytes()
    with pytest.raises(ListplayError, match="newer listplay"):
        connect(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("kind", ["text", "sqlite"])
def test_a_file_that_is_not_ours_is_refused_and_untouched(tmp_path, kind):
    path = tmp_path / "theirs"
    if kind == "text":
        path.write_text("Dear diary\n" * 100)
    else:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("CREATE TABLE name (x)")
    before = path.read_bytes()
    with pytest.raises(ListplayError, match="not a listplay database"):
        connect(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_an_interrupted_transaction_is_rolled_back(path):
    with closing(connect(path)) as connection:
        with pytest.raises(KeyboardInterrupt), transaction(connection):
            connection.execute("DELETE FROM name")
            raise KeyboardInterrupt
        assert connection.execute("SELECT count(*) FROM name").fetchone() == (1,)


def test_a_folder_is_not_taken_for_a_database(tmp_path):
    with pytest.raises(ListplayError, match="is a folder"):
        connect(tmp_path)
