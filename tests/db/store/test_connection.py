import sqlite3
from contextlib import closing

import pytest

from db.errors import ListplayError
from db.imports import Source, import_names
from db.store.connection import connect, transaction

VIEWS = {
    "pages": ["title", "url", "status", "depth", "fetched_at", "error"],
    "entries": ["name_id", "name", "article", "list", "section"],
    "names": ["name_id", "name", "letters", "first", "last", "fame", "description", "article", "offensive"],
    "members": ["set_name", "name_id", "name", "origin", "typicality"],
    "facts": ["name_id", "name", "key", "value", "origin", "source"],
}


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "odd #name?" / "list.db"
    path.parent.mkdir()
    with closing(connect(path)) as connection:
        import_names(connection, [("Ann Lee", 70)], "mine", source=Source("mine.txt"))
    return path


def one(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchone()[0]


def test_a_new_file_is_in_wal_mode_and_has_the_public_views(path):
    assert one(path, "PRAGMA journal_mode") == "wal"
    for view, columns in VIEWS.items():
        assert one(path, f"SELECT group_concat(name) FROM pragma_table_info('{view}')").split(",") == columns


def test_a_newer_file_is_refused_and_untouched(path):
    with closing(connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(ListplayError, match="newer listplay"):
        connect(path)
    assert path.read_bytes() == before


def test_an_old_sqlite_is_named_before_any_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(ListplayError, match=r"needs SQLite 3\.35 or later.* has 3\.34\.1"):
        connect(tmp_path / "new.db")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("kind", ["text", "byte", "sqlite"])
def test_a_file_that_is_not_ours_is_refused_and_untouched(tmp_path, kind):
    path = tmp_path / "theirs"
    if kind != "sqlite":
        path.write_text("Dear diary\n" * 100 if kind == "text" else "\n")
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


def test_a_file_whose_creation_was_killed_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "first.db", isolation_level=None)) as first:
        first.executescript("PRAGMA synchronous = OFF; BEGIN; PRAGMA user_version = 0")
        journal = (tmp_path / "first.db-journal").read_bytes()
        first.commit()
    (tmp_path / "first.db-journal").write_bytes(journal)
    with closing(connect(tmp_path / "first.db")) as connection:
        assert connection.execute("SELECT count(*) FROM names").fetchone() == (0,)
