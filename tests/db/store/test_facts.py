import pytest

from db.store.facts import store_selected_facts
from tests.db.store.rows import add_entry, add_name, add_source, scans, store_facts


def facts(connection, condition="TRUE"):
    return sorted(connection.execute(f"SELECT name, key, value, origin FROM facts WHERE {condition}"))


@pytest.fixture
def film(connection):
    """Two imports and two entries, which say much the same."""
    film = add_name(connection, "Owl")
    for key in "Director", "director":
        store_facts(connection, add_source(connection), [(film, key, "Ann Lee")] * 2)
        add_entry(connection, film, {key: ["Ann Lee", "Zoë Hale"], "Year": ["1950"]})
    add_entry(connection, add_name(connection, "Wren"))
    return film


def test_the_view_shows_each_value_once_for_each_origin(connection, film):
    assert facts(connection) == [
        ("Owl", "Director", "Ann Lee", "import"),
        ("Owl", "Director", "Ann Lee", "wikipedia"),
        ("Owl", "Director", "Zoë Hale", "wikipedia"),
        ("Owl", "Year", "1950", "wikipedia"),
    ]


def test_keys_match_in_any_case_and_years_as_numbers(connection, film):
    assert len(facts(connection, "key = 'DIRECTOR'")) == 3
    assert len(facts(connection, "key = 'year' AND value = 1950")) == 1


def test_facts_go_with_their_source_or_their_entry(connection, film):
    pack = add_source(connection, "lexicon")
    store_selected_facts(connection, f"SELECT {film}, 'code', 'OW', {pack}")
    connection.execute("DELETE FROM source WHERE origin = 'import'")
    connection.execute("DELETE FROM entry")
    assert facts(connection) == [("Owl", "code", "OW", "lexicon")]
    assert connection.execute("SELECT count(*) FROM fact").fetchone() == (1,)


@pytest.mark.parametrize(
    "query",
    [
        "SELECT * FROM facts WHERE name_id = 1",
        "SELECT value FROM facts WHERE name_id IN (1, 2) AND key = 'born'",
        "SELECT name_id FROM fact WHERE key = 'state' AND value = 'Ohio'",
    ],
)
def test_look_ups_use_indexes(connection, query):
    assert not scans(connection, query)
    assert scans(connection, "SELECT * FROM facts")


def test_a_set_is_read_without_the_others_and_once_for_each_origin(connection):
    name_id = add_name(connection, "Owl", add_source(connection), add_source(connection))
    connection.execute("UPDATE member SET typical = 40 + source_id")
    query = "SELECT name_id, origin, typicality FROM members WHERE set_name = 'anything'"
    assert connection.execute(query).fetchall() == [(name_id, "import", 43)]
    assert not scans(connection, query)
