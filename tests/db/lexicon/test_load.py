"""Loading the lexicon. A tiny one stands in for the real one, which takes a minute to work out."""

import sqlite3
from contextlib import closing

import pytest

from db import packages
from db.errors import ListplayError
from db.imports import ImportedName, Source, import_names
from db.lexicon import ensure_loaded, is_loaded
from db.lexicon import load as loader
from db.store.connection import connect, transaction
from db.store.names import Certainty, alias_identity, name_row
from db.store.settings import write_setting
from tests.conftest import run_listplay
from tests.practice_wiki import HUB, practice_wiki


def tiny_lexicon(words=("gum", "liver", "shin"), fame=70, midway=lambda: None):
    def build(progress):
        person = name_row("Yao Ming", None, Certainty.LIST_KEY, "Yao, Ming")
        alias = name_row("Big Yao")._replace(identity=alias_identity("Big Yao", "Yao Ming"))
        yield "new_name", [(*name_row(word), fame, "a word", None) for word in [*words, "Quillby's Gum"]]
        tom = name_row("Tom Williams")._replace(identity=alias_identity("Tom Williams", "Tennessee Williams"))
        yield "new_name", [(*tom, 5, None, "Tennessee Williams")] * ("Tennessee Williams" in words)
        yield "new_name", [(*person, 80, "an athlete", None), (*alias, 80, None, "Yao Ming")]
        midway()
        members = [("word", word) for word in words] + [("person", "Yao Ming"), ("book", "Quillby's Gum")]
        yield "new_member", [(one, name, 75, "Tiny") for own, name in members for one in (own, "anything")]
        yield "pronunciation", [(word, "G AH1 M", "x") for word in words]

    return build


@pytest.fixture
def load(monkeypatch):
    def load(connection, version=1, progress=lambda message: None, **contents):
        monkeypatch.setattr(loader, "build", tiny_lexicon(**contents))
        monkeypatch.setattr("db.lexicon.version.VERSION", version)
        ensure_loaded(connection, progress)

    return load


@pytest.fixture
def open_database(tmp_path):
    opened = []
    yield lambda name="test.db": opened.append(connect(tmp_path / name)) or opened[-1]
    for connection in opened:
        connection.close()


def contents(connection):
    """Everything that a query could see, without ids."""
    queries = [
        """SELECT name.identity, name.name, name.first, name.last, name.fame, name.description, thing.identity
           FROM name LEFT JOIN name AS thing ON thing.id = name.alias_of""",
        """SELECT name_set.name, identity, origin, label, typical
           FROM member JOIN name_set ON name_set.id = set_id
           LEFT JOIN name ON name.id = name_id LEFT JOIN source ON source.id = source_id""",
        "SELECT * FROM pronunciation",
    ]
    return [sorted(connection.execute(query), key=repr) for query in queries]


def add_own_names(connection):
    import_names(connection, [("Yao Ming", 90), ("Ann Lee", 30)], "athlete", source=Source("mine.txt"))
    linked = [ImportedName("gums", None, "gum"), ImportedName("liver", None, "liver")]
    import_names(connection, linked, "chewy", source=Source("page.html"))


def test_it_loads_once_and_shows_progress(load, open_database):
    connection, messages = open_database(), []
    load(connection, progress=messages.append)
    assert "happens once" in messages[0]
    assert connection.execute("SELECT 1 FROM members WHERE name = 'Quillby'").fetchone()
    messages.clear()
    load(connection, progress=messages.append)
    assert not messages


def interrupt(*_):
    raise KeyboardInterrupt


@pytest.mark.slow
@pytest.mark.parametrize("when", ["building", "writing"])
def test_an_interrupted_load_leaves_the_older_lexicon(load, open_database, monkeypatch, when):
    connection = open_database()
    load(connection)
    before = contents(connection)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loader, "write_setting", interrupt)
        load(connection, 2, words=["rib"], midway=interrupt if when == "building" else lambda: None)
    assert contents(connection) == before
    assert not is_loaded(connection)
    load(connection, 2, words=["rib"])
    assert is_loaded(connection)


def test_a_crawl_can_write_while_the_lexicon_is_worked_out(load, open_database):
    crawl = open_database()

    def write():
        crawl.execute("BEGIN IMMEDIATE")
        write_setting(crawl, "written", "yes")
        crawl.commit()

    connection = open_database()
    load(connection, midway=write)
    assert is_loaded(connection)
    assert connection.execute("SELECT value FROM setting WHERE key = 'written'").fetchone() == ("yes",)


def test_of_two_loads_at_once_the_first_to_finish_stands(load, open_database):
    slower, faster, alone = open_database(), open_database(), open_database("alone.db")
    load(slower, fame=10, midway=lambda: load(faster))
    load(alone)
    assert contents(slower) == contents(alone)


def test_the_order_of_loading_and_importing_makes_no_difference(load, open_database):
    early, late = open_database("early.db"), open_database("late.db")
    load(early)
    for connection in early, late:
        add_own_names(connection)
    load(late)
    assert contents(early) == contents(late)


@pytest.mark.slow
def test_the_order_of_loading_and_crawling_makes_no_difference(load, open_database, tmp_path):
    early, late = open_database("early.db"), open_database("late.db")
    words = ["gum", "Tennessee Williams", "Gulliver's Travels"]
    load(early, words=words)
    with practice_wiki() as wiki:
        for name in "early.db", "late.db":
            options = "--rate", "inf", "--contact", "me", "--db", tmp_path / name
            assert run_listplay("crawl", wiki.url(HUB), *options, no_proxy="127.0.0.1").returncode == 0
    load(late, words=words)
    assert contents(early) == contents(late)
    assert early.execute("SELECT 1 FROM name WHERE lexicon_fame AND wiki_fame").fetchone()


def test_a_newer_version_replaces_the_lexicon_and_keeps_the_rest(load, open_database):
    upgraded, fresh = open_database("upgraded.db"), open_database("fresh.db")
    load(upgraded)
    for connection in upgraded, fresh:
        add_own_names(connection)
        load(connection, 2, words=["gum", "rib"], fame=20)
    assert contents(upgraded) == contents(fresh)
    names = {name for (name,) in upgraded.execute("SELECT name FROM names")}
    assert {"rib", "Ann Lee", "liver"} <= names
    assert "shin" not in names


def test_a_name_keeps_its_id_through_a_reload_and_a_new_one_gets_an_unused_id(load, open_database):
    connection = open_database()
    load(connection)
    before = dict(connection.execute("SELECT identity, id FROM name"))
    load(connection, 2, words=["rib", "gum", "liver"])
    after = dict(connection.execute("SELECT identity, id FROM name"))
    assert {name for name, _ in before.items() ^ after.items()} == {"shin", "rib"}
    assert after["rib"] > max(before.values())


def test_a_reload_corrects_the_split_of_a_name_that_it_keeps(load, open_database):
    connection = open_database()
    load(connection)
    connection.execute("UPDATE name SET last = 'Ming', certainty = 3 WHERE name = 'Yao Ming'")
    load(connection, 2)
    assert connection.execute("SELECT last FROM names WHERE name = 'Yao Ming'").fetchall() == [("Yao",)]


def test_an_older_release_leaves_a_newer_lexicon_alone(load, open_database):
    connection = open_database()
    load(connection, 2)
    before = contents(connection)
    load(connection, 1, words=["rib"])
    assert contents(connection) == before


def test_a_users_set_keeps_a_name_that_a_built_in_takes_later(load, open_database):
    connection = open_database()
    with transaction(connection):
        connection.execute("INSERT INTO name_set (name, built_in) VALUES ('word', FALSE)")
    load(connection)
    assert not connection.execute("SELECT 1 FROM members WHERE set_name = 'word'").fetchone()


def test_a_missing_data_package_is_a_clear_error(open_database, monkeypatch):
    monkeypatch.setattr(packages, "find_spec", lambda name: None)
    connection = open_database()
    with pytest.raises(ListplayError, match="Install listplay again"):
        ensure_loaded(connection, lambda message: None)
    assert not is_loaded(connection)


def test_the_real_lexicon_passes_sqlites_checks(lexicon_path):
    with closing(sqlite3.connect(lexicon_path)) as connection:
        assert not connection.execute("PRAGMA foreign_key_check").fetchall()
        assert connection.execute("PRAGMA quick_check").fetchall() == [("ok",)]
