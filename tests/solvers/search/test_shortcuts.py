"""A shortened scan gives the answers of the whole one."""

import pytest

from solvers import passing, runner
from solvers.plan import member_moves
from solvers.search import costs, shortcuts, sieve


def traced(database, query, limit):
    """The result, and the SQL statements that were run for it."""
    statements = []
    database._connection.set_trace_callback(statements.append)
    try:
        return database.solve(query, limit=limit), statements
    finally:
        database._connection.set_trace_callback(None)


def scored(result):
    return sorted((answer.score, answer.working) for answer in result.answers)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("query", "is_symmetric"),
    [
        ("a, b: animal; a ~ b", True),
        ("a, b: person; a.last = b.last", False),
        ("a, b: mammal(3); len(a) = len(b)", True),
        ("a, b: mammal(3); a < b", False),
        ('a, b: animal; a ~ b; a[1] = "b"', False),
        ("a: mammal(3,3); b: mammal(2,4); len(a) = len(b)", False),
        ("a: bird; b: mammal; a ~ b", False),
        ("a, b: mammal; a rhymes b", True),
        ("a, b: animal; a sounds b", True),
        ("a, b: mammal; a rhymes b; syllables(a) = 1", False),
    ],
)
def test_only_members_that_can_change_places_are_searched_in_one_order(
    lexicon, monkeypatch, query, is_symmetric
):
    verdicts, judge = [], shortcuts.are_interchangeable
    monkeypatch.setattr(
        shortcuts, "are_interchangeable", lambda *each: verdicts.append(judge(*each)) or verdicts[-1]
    )
    whole, head = lexicon.solve(query, limit=0), lexicon.solve(query, limit=3)
    assert any(verdicts) == is_symmetric
    assert head.answers == whole.answers[:3]
    monkeypatch.setattr(passing, "break_symmetry", lambda *_: None)
    assert scored(whole) == scored(lexicon.solve(query, limit=0))


def fetches_sifted_rows(statement):
    return "AS weight" in statement and "WHERE id IN (SELECT value FROM json_each(" in statement


@pytest.mark.slow
@pytest.mark.parametrize(
    "query",
    [
        "a, b: noun; shift(a, 1) = b",
        "a: noun; reverse(a[2..]) = tree",
        "a: phrase; c: us_state; a.word(1) rhymes c.word(1); a.word(2) rhymes c.word(2)",
        "p: person; not value(p.first) > 20; plural(p.last) = word",
        "p: person; shift(reverse(p.last), 4) = word; not shift(p.first, 1) = tree",
        "p: person; reverse(shift(p.word(any), 4)) = word",
        "(bird|place) sounds letter_name + letter_name + letter_name",
    ],
)
@pytest.mark.parametrize("most_names", [0, 2], ids=["among all names", "among the members"])
def test_a_sieve_loses_no_answer(lexicon, monkeypatch, query, most_names):
    with monkeypatch.context() as patch:
        patch.setattr(passing, "add_sieve", lambda *_: None)
        expected = lexicon.solve(query, limit=0)
    monkeypatch.setattr(costs, "MOST_NAMES", most_names)
    monkeypatch.setattr(costs, "CHEAP", 0)
    monkeypatch.setattr(costs, "FEW", 0)
    monkeypatch.setattr(sieve, "FEW", 0)
    monkeypatch.setattr(costs, "SIFT_A_NAME", -100)
    monkeypatch.setattr(member_moves, "BEFORE_ANY_ANSWER", 1000)
    sifted, statements = traced(lexicon, query, limit=0)
    assert any(map(fetches_sifted_rows, statements))
    assert scored(sifted) == scored(expected) != []


@pytest.mark.slow
def test_a_sieve_that_lets_most_rows_through_is_dropped(lexicon, monkeypatch):
    query = "n: noun; value(n) > 30"
    found, statements = traced(lexicon, query, limit=0)
    assert any("json_group_array(id), json_group_array(letters)" in each for each in statements)
    assert not any(map(fetches_sifted_rows, statements))
    monkeypatch.setattr(passing, "add_sieve", lambda *_: None)
    assert found.answers == lexicon.solve(query, limit=0).answers


def test_a_plan_with_more_loops_than_python_nests_finds_its_answers(lexicon):
    result = lexicon.solve("m: month" + '; m[any] = "y"' * 22)
    assert sum(line.startswith("for ") for line in result.plan) > 20
    assert {each.parts[0].name for each in result.answers} == {"January", "February", "May", "July"}


def test_a_trial_among_the_famous_changes_no_score(lexicon, monkeypatch):
    query = "consonants(bird) = consonants(tool)"
    expected = lexicon.solve(query, limit=20)
    monkeypatch.setattr(runner, "LARGE", 0)
    monkeypatch.setattr(runner, "SLOW", 0)
    tried = lexicon.solve(query, limit=20)
    assert len(tried.plan) > len(expected.plan)
    assert [each.score for each in tried.answers] == [each.score for each in expected.answers]
