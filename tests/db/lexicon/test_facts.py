"""The lexicon's facts, and the namesakes that they must not pass between."""

from contextlib import closing

import pytest

from db.store.beliefs import weigh
from db.store.connection import connect, transaction

MEMBER = """name JOIN member ON member.name_id = name.id
            AND set_id = (SELECT id FROM name_set WHERE name = :set)"""


@pytest.fixture(scope="module")
def connection(lexicon_path):
    with closing(connect(lexicon_path)) as connection:
        yield connection


def facts(connection, set_name, key):
    """For each name in a set, its values."""
    rows = connection.execute(
        f"SELECT name.name, value FROM {MEMBER} LEFT JOIN fact ON fact.name_id = name.id AND key = :key",
        {"set": set_name, "key": key},
    )
    found = {}
    for name, value in rows:
        found.setdefault(name, set()).update(filter(None, [value]))
    return found


def fame(connection, set_name, name):
    query = f"SELECT max(fame) FROM {MEMBER} WHERE name.name = :name"
    return connection.execute(query, {"set": set_name, "name": name}).fetchone()[0]


@pytest.mark.parametrize(
    ("set_name", "name", "key", "values"),
    [
        ("us_city", "Portland", "state", "Oregon, Maine"),
        ("us_city", "Dallas", "state", "Texas"),
        ("state_capital", "Columbus", "state", "Ohio"),
        ("capital", "Paris", "country", "France"),
        ("capital", "Paris", "state", ""),
        ("capital", "Paris", "demonym", "Parisian"),
        ("us_state", "Georgia", "capital", "Atlanta"),
        ("country", "Georgia", "capital", "Tbilisi"),
        ("us_state", "Washington", "code", "WA"),
        ("us_state", "Mississippi", "state", ""),
        ("us_state", "Indiana", "demonym", "Hoosier, Indianan"),
        ("state_code", "OH", "state", "Ohio"),
        ("country", "Netherlands", "capital", "Amsterdam"),
        ("country", "Peru", "demonym", "Peruvian"),
        ("country", "United States", "borders", "Canada, Mexico"),
        ("country", "Georgia", "borders", "Armenia, Azerbaijan, Russia, Turkey"),
        ("country", "Japan", "borders", ""),
        ("us_state", "Georgia", "borders", "Alabama, Florida, North Carolina, South Carolina, Tennessee"),
        ("us_state", "Hawaii", "borders", ""),
        ("demonym", "Dane", "country", "Denmark"),
        ("river", "Thames", "country", "England, United Kingdom"),
        ("element", "tin", "symbol", "Sn"),
        ("writer", "Mark Twain", "born", "1835"),
        ("writer", "Mark Twain", "nationality", "American"),
        ("person", "Aristotle", "died", "-322"),
        ("singer", "Celine Dion", "nationality", "Canadian"),
        ("person", "Elizabeth II", "nationality", "British"),
        ("person", "Albert Einstein", "nationality", "German, American"),
        ("person", "Arnold Schwarzenegger", "nationality", "Austrian, American"),
        ("person", "Louis XV", "nationality", "French"),
        ("athlete", "Tom Brady", "nationality", "American"),
        ("car", "Ford", "born", ""),
        ("company", "Amazon", "country", ""),
        ("play", "Julius Caesar", "died", ""),
        ("film", "Misery", "author", ""),
        ("capital", "Tallinn", "country", "Estonia"),
        ("us_city", "Holland", "demonym", ""),
        ("actress", "Anne Hathaway", "died", ""),
        ("book", "Emma", "author", "Jane Austen"),
    ],
)
def test_a_member_has_its_own_facts(connection, set_name, name, key, values):
    assert facts(connection, set_name, key)[name] == set(filter(None, values.split(", ")))


@pytest.mark.parametrize(
    ("set_name", "key"),
    [
        ("us_state", "capital"),
        ("us_state", "code"),
        ("us_state", "demonym"),
        ("state_capital", "state"),
        ("capital", "country"),
        ("element", "symbol"),
        ("president", "nationality"),
    ],
)
def test_every_member_of_a_small_set_has_its_facts(connection, set_name, key):
    assert [name for name, values in facts(connection, set_name, key).items() if not values] == []


@pytest.mark.parametrize(("set_name", "bordered"), [("us_state", 48), ("country", 150)])
def test_a_border_has_two_sides(connection, set_name, bordered):
    borders = facts(connection, set_name, "borders")
    pairs = {(name, other) for name, others in borders.items() for other in others}
    assert pairs == {(other, name) for name, other in pairs}
    assert sum(map(bool, borders.values())) >= bordered


def test_weighing_keeps_each_value_of_a_fact(lexicon_copy):
    query = "SELECT name_id, key, value FROM facts WHERE key IN ('borders', 'demonym') OR value = 'Utah'"
    with closing(connect(lexicon_copy)) as connection:
        before = set(connection.execute(query))
        with transaction(connection):
            weigh(connection, {name_id for name_id, _, _ in before})
        assert set(connection.execute(query)) == before


def test_capitals_and_their_states_agree(connection):
    capitals = facts(connection, "us_state", "capital")
    for city, [state] in facts(connection, "state_capital", "state").items():
        assert city in capitals[state]


@pytest.mark.parametrize(
    ("name", "set_name"), [("Cicero", "person"), ("Homer", "poet"), ("Paris", "capital")]
)
def test_a_town_has_none_of_its_namesakes_fame(connection, name, set_name):
    assert fame(connection, "us_city", name) < fame(connection, set_name, name) - 15


def test_nearly_all_well_known_people_have_a_nationality(connection):
    [share] = connection.execute(
        f"""SELECT avg(name.id IN (SELECT name_id FROM fact WHERE key = 'nationality'))
            FROM {MEMBER} WHERE fame >= 70""",
        {"set": "person"},
    ).fetchone()
    assert share > 0.98
