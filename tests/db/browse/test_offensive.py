"""Listings leave offensive names out, and count what they show."""

from contextlib import closing

import pytest

from db.browse.census import members_of, search_members
from db.browse.lists import entries_of
from db.browse.lookup import look_up
from db.imports import Source, import_names
from db.store.connection import connect
from db.store.names import name_row, store_aliases
from tests.db.store.rows import add_entry

FAMES = {"turd": 90, "dog turd": 80, "Saturday": 70, "sturdy": 60}


@pytest.fixture
def connection(tmp_path):
    with closing(connect(tmp_path / "names.db")) as connection:
        import_names(connection, list(FAMES.items()), "mine", source=Source("mine.txt"))
        for (name_id,) in connection.execute("SELECT id FROM name").fetchall():
            add_entry(connection, name_id)
        connection.execute("UPDATE entry SET shown = (SELECT name FROM name WHERE id = name_id)")
        yield connection


def names(rows):
    return [row.name for row in rows]


@pytest.mark.parametrize(
    ("text", "offensive", "expected"),
    [
        ("", False, {"Saturday", "sturdy"}),
        ("urd", False, {"Saturday", "sturdy"}),
        ("TURD", False, {"turd", "Saturday", "sturdy"}),
        ("", True, set(FAMES)),
        ("urd", True, set(FAMES)),
    ],
)
def test_only_a_name_typed_in_full_or_asked_for_is_listed(connection, text, offensive, expected):
    assert set(names(entries_of(connection, "List", text, offensive=offensive))) == expected
    searches = [lambda limit: search_members(connection, "mine", text, limit, offensive=offensive)]
    if text:
        searches.append(lambda limit: look_up(connection, text, limit, offensive=offensive))
    for search in searches:
        assert set(names(search(0)[0])) == expected
        rows, total = search(1)
        assert (len(rows), total) == (1, len(expected))


def test_a_whole_set(connection):
    assert names(members_of(connection, "mine")) == ["Saturday", "sturdy"]
    assert names(members_of(connection, "mine", offensive=True)) == list(FAMES)


def test_an_offensive_spelling_of_an_innocent_thing_is_left_out(connection):
    store_aliases(connection, [(name_row("Shitty Day"), "Saturday")])
    connection.execute("UPDATE entry SET shown = 'Shitty Day' WHERE shown = 'Saturday'")
    assert look_up(connection, "Saturday", 1)[0][0].spellings == ()
    assert look_up(connection, "Saturday", 1, offensive=True)[0][0].spellings == ("Shitty Day",)
    assert names(entries_of(connection, "List")) == ["sturdy"]
