"""Writers leave nothing for a reader to write."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

import listplay
from db.lexicon.upkeep import changing_names
from db.store import anagrams, sizes
from db.store.connection import connect
from db.store.names import name_row, store_names
from tests.conftest import run_listplay
from tests.crawler.harness import Crawler
from tests.practice_wiki import HUB, Wiki, practice_wiki


@contextmanager
def another_writer(path):
    with closing(sqlite3.connect(path)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        yield


def test_reading_needs_no_lock_after_an_import(lexicon_copy, tmp_path):
    (books := tmp_path / "books.txt").write_text("Quillby's Travels\nBylliqu\n")
    run_listplay("import", books, "--set", "book", "--db", lexicon_copy).check_returncode()
    with another_writer(lexicon_copy), listplay.open(lexicon_copy) as database:
        assert database.solve("title_character ~ book", origins=["import"]).answers
        assert "Quillby" in {member.name for member in database.members("title_character")}
        assert "title_character" in run_listplay("sets", "--db", lexicon_copy).stdout


def test_a_solve_takes_no_lock_though_many_names_are_unchecked(lexicon_copy, monkeypatch):
    monkeypatch.setattr(anagrams, "FEW", 0)
    with closing(connect(lexicon_copy)) as connection:
        store_names(connection, [name_row("Quillby")])
        before = connection.execute("PRAGMA data_version").fetchone()
        with listplay.open(lexicon_copy) as database:
            assert database.solve('"listen" ~ anything').answers
        assert connection.execute("PRAGMA data_version").fetchone() == before


def test_a_crawl_commits_its_books_with_their_characters(lexicon_copy):
    books = "SELECT name_id FROM members WHERE set_name = 'book' AND origin = 'wikipedia'"
    read = "SELECT book_id FROM source WHERE origin = 'wikipedia' AND book_id"
    with practice_wiki() as wiki, closing(connect(lexicon_copy)) as connection:
        for stage in "--no-fame", "--fame":
            flags = "--contact", "me@example.org", "--rate", "inf", stage, "--db", lexicon_copy
            run_listplay("crawl", wiki.url(HUB), *flags, no_proxy="127.0.0.1").check_returncode()
            assert set(connection.execute(books)) == set(connection.execute(read)) != set()


def test_a_writer_ends_by_finding_the_anagrams(tmp_path, monkeypatch):
    monkeypatch.setattr(anagrams, "FEW", 0)
    with closing(connect(tmp_path / "small.db")) as connection:
        with changing_names(connection):
            store_names(connection, map(name_row, ["stop", "gum", "pots"]))
        known, _ = anagrams.anagram_ids(connection)
        assert set(connection.execute(known)) == {(1,), (3,)}


@pytest.mark.parametrize("step", [anagrams, sizes])
def test_a_write_that_is_cancelled_in_its_upkeep_does_not_land(tmp_path, monkeypatch, step):
    def cancel(_connection):
        raise KeyboardInterrupt

    monkeypatch.setattr(step, "refresh", cancel)
    with closing(connect(tmp_path / "small.db")) as connection:
        with pytest.raises(KeyboardInterrupt), changing_names(connection):
            store_names(connection, [name_row("stop")])
        assert not connection.execute("SELECT * FROM names").fetchall()


async def test_a_crawl_commits_its_anagrams_with_its_pages(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(anagrams, "FEW", 0)
    monkeypatch.setattr("crawler.run.job.keep_up", lambda connection: None)  # As if it were killed.
    with Wiki() as wiki:
        wiki.add_list("List of poets", "[[Ann Lee]]", "[[Tom Reed]]", "[[Nan Lee]]")
        await (crawler := Crawler(wiki, tmp_path / "crawl.db")).run("List of poets")
    assert len(crawler.query("SELECT * FROM anagram")) == 2
