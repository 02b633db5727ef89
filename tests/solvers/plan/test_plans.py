"""The planner picks the method that suits the query, and SQLite serves it from the right index."""

import re
from contextlib import closing

import pytest

from db.store.connection import connect_read_only


@pytest.fixture
def plan_of(lexicon, lexicon_path):
    """The plan's operators, and what SQLite says of each statement in it."""

    def explain(query):
        text = "\n".join(lexicon.solve(query, limit=1).plan)
        statements = re.findall(r"SELECT \* FROM \(.*?ORDER BY weight DESC, id", text, re.S)
        with closing(connect_read_only(lexicon_path)) as connection:
            plans = [
                connection.execute(f"EXPLAIN QUERY PLAN {sql}", {"key": "a"}).fetchall() for sql in statements
            ]
        return text, "\n".join(row[-1] for plan in plans for row in plan)

    return explain


@pytest.mark.parametrize(
    ("query", "index"),
    [
        ("reverse(month) = word", "name_letters"),
        ('month + "s" ~ word', "name_alphagram"),
        ('anything.last = "crane"', "name_last"),
        ('anything.first = "stephen"', "name_first"),
        ('w: word; w[..3] = "qua"', "name_letters"),
        ("word = month + A", "name_letters"),
        ("len(doubles(word)) = 3", "name_doubles"),
        ("month", "name_alias"),
    ],
)
def test_an_index_serves_the_search(plan_of, query, index):
    _, by_sqlite = plan_of(query)
    assert f"USING INDEX {index}" in by_sqlite
    assert not re.search(r"SCAN (n|name|member)\b", by_sqlite)
    assert "member_name" not in by_sqlite


@pytest.mark.parametrize(
    ("query", "operator"),
    [
        ("word = reverse(us_state)", "scan us_state"),
        ("consonants(country) = consonants(language)", "hash join"),
        ("capital = noun + noun", "splits(capital)"),
        ("us_state ~ animal + animal", "take each"),
        ("animal rhymes food", "rhyme key"),
        ("a, b: word; a ~ b", "FROM anagram"),
        ("reverse(word) = noun", "FROM anagram"),
        ('vowels(bird + tool) = "ii"', "hash join"),
        ('month + "i" ~ person.last', "last_letters GLOB '*i*'"),
    ],
)
def test_the_method_suits_the_query(plan_of, query, operator):
    text, _ = plan_of(query)
    assert operator in text
    assert "for each" not in text


def test_a_length_passes_through_an_edit_to_the_other_sides_sql(plan_of):
    assert "length(letters) = 6" in plan_of("drop(vehicle(7), 4) ~ word")[0]


def test_a_length_passes_through_an_edit_at_any_position(plan_of):
    assert "length(letters) = 8" in plan_of("insert(vehicle(7), any, ?) = word")[0]


def test_a_look_up_keeps_to_its_own_index(plan_of):
    text, by_sqlite = plan_of('a: phrase; a.last[1] = "p"; reverse(month) = a')
    assert "look up a" in text
    assert "name_last" not in by_sqlite


def test_lengths_that_contradict_each_other_need_no_search(lexicon):
    result = lexicon.solve("insert(word(5), any, ?) = word(9)")
    assert (result.answers, result.plan, result.complete) == ((), (), True)
