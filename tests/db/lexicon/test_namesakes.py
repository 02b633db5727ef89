"""Two things are two names, and one thing is one name."""

from collections import defaultdict
from contextlib import closing

import pytest

from db.lexicon.sources.familiar import FIRST, familiar
from db.store.connection import connect

APART = "person river city deity character company car film book play band team planet"


@pytest.fixture(scope="module")
def connection(lexicon_path):
    with closing(connect(lexicon_path)) as connection:
        yield connection


@pytest.fixture(scope="module")
def sets(connection):
    """Of each thing, by its identity."""
    found = defaultdict(set)
    for identity, set_name in connection.execute(
        """SELECT identity, name_set.name
           FROM member CROSS JOIN name ON name.id = name_id CROSS JOIN name_set ON name_set.id = set_id"""
    ):
        found[identity].add(set_name)
    return dict(found)


@pytest.mark.parametrize(
    ("identity", "its_sets", "about"),
    [
        ("Ford", "car company", "make of car"),
        ("Amazon", "river", "river"),
        ("Amazon (company)", "company", "online service"),
        ("Nike", "company", "shoe brand"),
        ("Nike (mythology)", "deity", "goddess"),
        ("Mercury", "planet", "planet"),
        ("Mercury (car)", "car", "make of car"),
        ("Chicago", "city", "Illinois"),
        ("Chicago (band)", "band", "band"),
        ("Julius Caesar (play)", "play", "Shakespeare"),
        ("Bible", "book", "sacred writings"),
        ("Wrangler (car)", "car", "Jeep"),
        ("Henry Ford II", "person", "grandson"),
    ],
)
def test_each_namesake_has_its_own_sets_and_description(connection, sets, identity, its_sets, about):
    assert sets[identity].intersection(APART.split()) == set(its_sets.split())
    query = "SELECT description FROM name WHERE identity = ?"
    assert about in connection.execute(query, [identity]).fetchone()[0]


def test_an_unlisted_namesake_borrows_no_fame(connection):
    fames = dict(connection.execute("SELECT identity, fame FROM name WHERE name = 'Wisconsin'"))
    assert fames["Wisconsin (river)"] < fames["Wisconsin"] - 15


def test_no_row_holds_things_of_two_kinds(sets):
    apart = set(APART.split()) - {"company", "character"}  # A make is a company, and Hero may have lived.
    assert [identity for identity, its_sets in sets.items() if len(its_sets & apart) > 1] == []


@pytest.mark.parametrize("set_name", ["brand", "company", "film", "band"])
def test_a_name_that_comes_first_to_mind_is_famous_in_its_own_row(connection, sets, set_name):
    famous = connection.execute("SELECT identity, name FROM name WHERE fame >= 79 AND alias_of IS NULL")
    first = {name for name, listing in familiar()[set_name].items() if listing.standing == FIRST}
    assert first <= {name for identity, name in famous if set_name in sets[identity]}


@pytest.mark.parametrize(
    ("other", "usual", "set_name"),
    [
        ("Burma", "Myanmar", "country"),
        ("Holland", "Netherlands", "country"),
        ("America", "United States", "country"),
        ("St. Paul", "Saint Paul", "state_capital"),
        ("Kiev", "Kyiv", "capital"),
        ("Bombay", "Mumbai", "city"),
        ("sulphur", "sulfur", "element"),
        ("Beatles", "The Beatles", "band"),
        ("Martin Luther King", "Martin Luther King Jr.", "person"),
        ("Robert Downey", "Robert Downey Jr.", "actor"),
        ("Henry VIII of England", "Henry VIII", "person"),
    ],
)
def test_another_name_is_a_spelling_and_no_second_member(connection, sets, other, usual, set_name):
    things = connection.execute(
        """SELECT thing.identity
           FROM name CROSS JOIN name AS thing ON thing.id = ifnull(name.alias_of, name.id)
           WHERE name.name = ?""",
        [other],
    )
    assert [identity for (identity,) in things if set_name in sets[identity]] == [usual]


@pytest.mark.parametrize(("letters", "count"), [("cocacola", 1), ("rose", 3)])
def test_a_mark_makes_no_second_name_but_may_make_another_word(connection, letters, count):
    query = "SELECT count(DISTINCT name) FROM name WHERE letters = ?"
    assert connection.execute(query, [letters]).fetchone() == (count,)


def test_each_other_name_is_for_a_member_of_the_set(sets):
    for set_name, names in familiar().items():
        assert all(set_name in sets[listing.usual] for listing in names.values() if listing.usual)
