"""Packs beside a crawl and a new lexicon. A tiny lexicon stands in for the real one."""

from contextlib import closing

import pytest

from db.lexicon import ensure_loaded
from db.packs import add_packs, ensure_current
from db.store.connection import connect
from db.text.letters import fold
from tests.conftest import run_listplay
from tests.db.lexicon.test_load import contents, tiny_lexicon
from tests.db.packs.mirror import PACKS, make_mirror
from tests.practice_wiki import HUB, practice_wiki


@pytest.fixture
def add(tmp_path, monkeypatch):
    monkeypatch.setattr("db.lexicon.load.build", tiny_lexicon())

    def add(connection, packs):
        monkeypatch.setenv("LISTPLAY_CATALOGUE", make_mirror(tmp_path, packs)["LISTPLAY_CATALOGUE"])
        add_packs(connection, packs, str(tmp_path))

    return add


def test_packs_outlast_a_new_lexicon(add, tmp_path, monkeypatch):
    with closing(connect(tmp_path / "a.db")) as connection:
        add(connection, {"notes": PACKS["notes"]})
        before = contents(connection), connection.execute("SELECT * FROM facts").fetchall()
        monkeypatch.setattr("db.lexicon.version.VERSION", 99)
        ensure_loaded(connection, (heard := []).append)
        assert heard
        assert (contents(connection), connection.execute("SELECT * FROM facts").fetchall()) == before
        assert connection.execute("SELECT 1 FROM names WHERE description = 'Shampoo brand'").fetchone()


def test_packs_that_an_earlier_release_filed_are_filed_again_once(add, tmp_path):
    with closing(connect(tmp_path / "a.db")) as connection:
        add(connection, {"notes": PACKS["notes"]})
        before = contents(connection)
        connection.execute("DELETE FROM setting WHERE key = 'packs_lexicon'")
        connection.execute(
            "UPDATE member SET typical = 1 WHERE source_id IN (SELECT id FROM source WHERE pack)"
        )
        assert contents(connection) != before
        ensure_current(connection, lambda _message: None)
        assert contents(connection) == before
        ensure_current(connection, pytest.fail)


def test_a_new_lexicon_describes_a_name_that_a_pack_had_described(add, tmp_path, monkeypatch):
    with closing(connect(tmp_path / "a.db")) as connection:
        add(connection, {"notes": PACKS["notes"]})
        monkeypatch.setattr("db.lexicon.load.build", tiny_lexicon(words=["pork barrel"]))
        monkeypatch.setattr("db.lexicon.version.VERSION", 99)
        ensure_loaded(connection, lambda message: None)
        query = "SELECT description FROM names WHERE name = 'pork barrel'"
        assert connection.execute(query).fetchall() == [("a word",)]


@pytest.mark.slow
def test_a_crawl_gives_the_same_names_before_the_packs_or_after(add, tmp_path):
    def crawl(path):
        flags = ["--contact", "User:Tests", "--rate", "inf", "--no-fame", "--db", path]
        run_listplay("crawl", wiki.url(HUB), *flags, no_proxy="127.0.0.1").check_returncode()

    def names(connection):
        return connection.execute("SELECT name, fame FROM names ORDER BY 1, 2").fetchall()

    paths = tmp_path / "first.db", tmp_path / "second.db"
    with practice_wiki() as wiki, closing(connect(paths[0])) as first, closing(connect(paths[1])) as second:
        crawl(paths[0])
        crawled = names(first)
        phrases = [name for name, _ in crawled if " " in name]
        people = {name for (name,) in first.execute("SELECT name FROM members WHERE set_name = 'person'")}
        listed = [name.upper() for name in phrases[1::2] if name in people]
        packs = {
            "fill": ("".join(f"{fold(name)};50\n" for name in phrases[::2]), PACKS["fill"][1]),
            "people": ("".join(f"{name}\t100\n" for name in listed), PACKS["people"][1]),
        }
        add(first, packs)
        add(second, packs)
        crawl(paths[1])
        assert names(first) == names(second) != crawled
        query = "SELECT letters FROM name WHERE alias_of IS NULL AND identity NOT LIKE '%(title character)'"
        letters = [its_letters for (its_letters,) in first.execute(query)]
        assert all(letters.count(fold(name)) == phrases.count(name) for name in phrases)
