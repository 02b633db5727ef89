"""A shortened scan gives the answers of the whole one."""

import pytest

from solvers import runner
from solvers.search import shortcuts


def scored(result):
    return sorted((answer.score, answer.working) for answer in result.answers)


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
    monkeypatch.setattr(runner, "break_symmetry", lambda *_: None)
    assert scored(whole) == scored(lexicon.solve(query, limit=0))


@pytest.mark.parametrize("query", ["a, b: noun; reverse(a) = b", "a: noun; reverse(a[2..]) = tree"])
def test_a_semijoin_loses_no_answer(lexicon, monkeypatch, query):
    statements = []
    monkeypatch.setattr(shortcuts, "PAYS_FROM", 0)
    monkeypatch.setattr(shortcuts, "MOST_KEPT", 1)
    lexicon._connection.set_trace_callback(statements.append)
    reduced = lexicon.solve(query, limit=0)
    lexicon._connection.set_trace_callback(None)
    assert any("letters IN (SELECT value FROM json_each" in each for each in statements)
    monkeypatch.setattr(shortcuts, "PAYS_FROM", 2)
    assert scored(reduced) == scored(lexicon.solve(query, limit=0))


def test_a_trial_among_the_famous_changes_no_score(lexicon, monkeypatch):
    query = "consonants(bird) = consonants(tool)"
    expected = lexicon.solve(query, limit=20)
    monkeypatch.setattr(runner, "LARGE", 0)
    tried = lexicon.solve(query, limit=20)
    assert len(tried.plan) > len(expected.plan)
    assert [each.score for each in tried.answers] == [each.score for each in expected.answers]
