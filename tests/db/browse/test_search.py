"""Look-ups and member search, which share their rules."""

import random
from contextlib import closing

import pytest

from db.browse.census import search_members, set_sizes
from db.browse.lookup import look_up
from db.errors import UsageError
from db.imports import Source, import_names, remove_imported
from db.store.connection import connect
from db.text.letters import fold

FAMES = {
    "Ida B. Holm": 30,
    "Ida Holmgren": 90,
    "Ida Maria Holm": 80,
    "Holm": 10,
    "Zoë Lévy": 40,
    "Zoe Levy Jr.": 95,
    "J. K. Marlow": 50,
    "Edgar X": 20,
    "Edgar Dalby": 70,
    "Tom O'Hale": 60,
}


@pytest.fixture
def connection(tmp_path):
    with closing(connect(tmp_path / "names.db")) as connection:
        import_names(connection, list(FAMES.items()), "friends", source=Source("friends.txt"))
        yield connection


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("holm ida", ["Ida B. Holm", "Ida Maria Holm", "Ida Holmgren"]),
        ("Holm, Ida Q.", ["Ida B. Holm", "Ida Maria Holm", "Ida Holmgren"]),
        ("holm", ["Holm", "Ida Maria Holm", "Ida B. Holm", "Ida Holmgren"]),
        ("ZOE LEVY", ["Zoë Lévy", "Zoe Levy Jr."]),
        ("lévy zoé", ["Zoë Lévy", "Zoe Levy Jr."]),
        ("marlow jk", ["J. K. Marlow"]),
        ("edgar x", ["Edgar X"]),
        ("o’hale tom", ["Tom O'Hale"]),
        ("gardal", ["Edgar Dalby"]),
        ("Queen Holm", ["Holm"]),
        ("the Prime Minister Edgar X", ["Edgar X"]),
        ("Dr. Zoe Levy", ["Zoë Lévy", "Zoe Levy Jr."]),
        ("first holm", []),
        ("ida dalby", []),
        ("x'); DROP TABLE name; --", []),
    ],
)
def test_a_text_finds_its_names_the_closest_first(connection, text, expected):
    for names, total in (look_up(connection, text, 0), search_members(connection, "friends", text, 0)):
        assert ([each.name for each in names], total) == (expected, len(expected))


def test_any_run_of_a_members_letters_finds_it(connection):
    rng = random.Random(1)
    for name in rng.choices(list(FAMES), k=100):
        start = rng.randrange(len(name) - 2)
        text = name[start : rng.randrange(start + 2, len(name) + 1)]
        found = {each.name for each in search_members(connection, "friends", text, 0)[0]}
        assert found >= {other for other in FAMES if fold(text) in fold(other)}, text


@pytest.mark.parametrize("text", ["", "ida"])
def test_members_come_in_parts_with_their_total(connection, text):
    whole, total = search_members(connection, "friends", text, 0)
    parts = [search_members(connection, "friends", text, 2, offset) for offset in range(0, total, 2)]
    assert [row for rows, _ in parts for row in rows] == whole
    assert {count for _, count in parts} == {len(whole)}


@pytest.mark.parametrize("text", ["", "?!", "a" * 301])
def test_a_text_that_can_be_no_name_is_refused(connection, text):
    with pytest.raises(UsageError):
        look_up(connection, text, 1)


def test_sizes_follow_any_change_of_members_and_reading_stores_nothing(connection):
    def size():
        changes = connection.total_changes
        sizes = {each.name: (each.size, each.imported) for each in set_sizes(connection)}
        assert connection.total_changes == changes
        return sizes.get("friends")

    assert size() == (10, 10)
    import_names(connection, [("Holm", None), ("Ann Lee", None)], "friends", source=Source("more.txt"))
    assert size() == (11, 11)
    connection.execute(
        "DELETE FROM name WHERE name = 'Holm'"
    )  # As a crawl does, which counts only at its end.
    assert size() == (10, 10)
    remove_imported(connection, "friends")
    assert size() is None


def test_a_set_does_not_describe_its_member_by_another_sense(lexicon):
    birds, words = (
        {each.name: each.description for each in lexicon.members(name)} for name in ("bird", "word")
    )
    assert birds["duck"] is None
    assert birds["flamingo"]
    assert words["duck"]
