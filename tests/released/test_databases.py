"""A database written by any release opens whole, and its crawl resumes."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.conftest import run_listplay
from tests.practice_wiki import practice_wiki

VIEWS = {
    "names": "name_id, name, letters, first, last, fame, description, article",
    "members": "set_name, name_id, name, origin",
    "entries": "name_id, name, article, list, section",
    "pages": "title, url, status, depth, fetched_at, error",
}


@pytest.fixture
def wiki():
    with practice_wiki() as wiki:
        yield wiki


@pytest.fixture(params=sorted(path.name for path in Path(__file__).parent.glob("format_*.sql")))
def old(request, wiki, tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "old.db")) as connection:
        script = Path(__file__).with_name(request.param).read_text(encoding="utf-8")
        connection.executescript(script.replace("http://wiki.invalid", wiki.origin))
    return path


def rows(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return set(connection.execute(query))


def views(path):
    return {view: rows(path, f"SELECT {columns} FROM {view}") for view, columns in VIEWS.items()}


def members(path, name):
    return {row[0] for row in rows(path, f"SELECT name FROM members WHERE set_name = '{name}'")}


@pytest.mark.slow
def test_it_opens_with_every_row(old):
    before = views(old)
    run_listplay("sql", "SELECT 1", "--db", old).check_returncode()
    assert all(before.values())
    assert views(old) == before
    assert rows(old, "PRAGMA integrity_check") == {("ok",)}
    assert not rows(old, "PRAGMA foreign_key_check")


@pytest.mark.slow
def test_its_crawl_resumes_without_fetching_a_page_again(old, wiki):
    done = {title for (title,) in rows(old, "SELECT title FROM pages WHERE status = 'done'")}
    before = views(old)
    assert json.loads(run_listplay("status", "--format", "json", "--db", old).stdout)["state"] != "finished"
    run_listplay("crawl", "--site", wiki.origin, "--db", old, no_proxy="127.0.0.1").check_returncode()
    assert not rows(old, "SELECT 1 FROM pages WHERE status = 'queued'")
    assert done.isdisjoint(hit.target for hit in wiki.log)
    assert views(old)["entries"] > before["entries"]
    assert {"Isolde Corvandel", "Mark Twain"} <= members(old, "writer")


@pytest.mark.slow
def test_its_crawl_gains_facts_through_a_refresh(old, wiki):
    flags = ["--refresh", "--no-fame", "--rate", "inf", "--site", wiki.origin, "--db", old]
    run_listplay("crawl", *flags, no_proxy="127.0.0.1").check_returncode()
    assert ("Meryl Streep", "1949") in rows(old, "SELECT name, value FROM facts WHERE key = 'born'")


@pytest.mark.slow
def test_its_import_can_be_taken_out_again(old):
    assert rows(old, "SELECT fame FROM names WHERE name = 'Meryl Streep'") == {(99,)}
    run_listplay("import", "--remove", "--set", "actor", "--db", old).check_returncode()
    assert "Edgar Marlow" not in members(old, "person")
    assert "Meryl Streep" in members(old, "actor")
    assert rows(old, "SELECT fame < 99 FROM names WHERE name = 'Meryl Streep'") == {(1,)}


@pytest.mark.slow
def test_its_imported_file_is_still_that_file(old, tmp_path):
    sources = (
        "SELECT id, label FROM source WHERE imported_into = (SELECT id FROM name_set WHERE name = 'actor')"
    )
    [(_, label)] = before = rows(old, sources)
    (tmp_path / label).write_text("Edgar Marlow\n")
    run_listplay("import", tmp_path / label, "--set", "actor", "--db", old).check_returncode()
    assert rows(old, sources) == before


@pytest.mark.parametrize("old", ["format_2.sql", "format_3.sql", "format_4.sql"], indirect=True)
def test_it_opens_with_every_fact(old):
    before = rows(old, "SELECT name_id, name, key, value, origin FROM facts")
    run_listplay("sql", "SELECT 1", "--db", old).check_returncode()
    assert {origin for *_, origin in before} == {"wikipedia", "import"}
    assert rows(old, "SELECT name_id, name, key, value, origin FROM facts") == before


@pytest.mark.parametrize("old", ["format_1.sql"], indirect=True)
@pytest.mark.slow
def test_its_own_sets_keep_their_names_and_members_beside_a_new_lexicon(old):
    """`holiday` was no built-in set in format 1."""
    found = run_listplay("solve", 'holiday = set("my cheeses")', "--format", "json", "--db", old)
    names = {answer["parts"][0]["name"] for answer in json.loads(found.stdout)["answers"]}
    assert names == members(old, "holiday") == {"Brie", "Gouda", "Red Leicester"}


@pytest.mark.parametrize("old", ["format_4.sql"], indirect=True)
def test_what_a_stray_row_made_false_is_corrected_with_no_crawl(old):
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript(
            """INSERT INTO page (id, title, url, status, depth)
               VALUES (900, 'List of people from Peru', '', 'done', 1);
               INSERT INTO entry (page_id, position, name_id, shown, section, sets, facts)
               SELECT 900, 0, id, name, '', 'anything person woman', '{"nationality": ["Peruvian"]}'
               FROM name WHERE name = 'Oscar Wilde';
               INSERT INTO member SELECT name_set.id, name.id, 1, 60 FROM name_set, name
               WHERE name_set.name = 'woman' AND name.name = 'Oscar Wilde'"""
        )
    nationalities = "SELECT value FROM facts WHERE name = 'Oscar Wilde' AND key = 'nationality'"
    entries = views(old)["entries"]
    assert rows(old, nationalities) == {("Irish",), ("Peruvian",)}
    run_listplay("sql", "SELECT 1", "--db", old).check_returncode()
    assert rows(old, nationalities) == {("Irish",)}
    assert "Oscar Wilde" in members(old, "man") - members(old, "woman")
    assert views(old)["entries"] == entries
