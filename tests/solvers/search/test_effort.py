"""Effort is shared out by counted work, and a search says truly why it stopped."""

import time

import pytest

from db.deadline import Deadline, OutOfEffortError, OutOfTimeError
from listplay.results import summary
from solvers.ask import search
from solvers.plan import passes

OPEN = 'a, b: word; put(a, any, ?) = b; a like "kitchen"; b like "music"'
COUNTING = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"


@pytest.fixture
def slow_down(monkeypatch):
    """As a busy machine would, with the same work done."""
    spend = Deadline.spend

    def spend_slowly(deadline, work):
        time.sleep(0.002)
        spend(deadline, work)

    return lambda: monkeypatch.setattr(Deadline, "spend", spend_slowly)


@pytest.mark.slow
def test_a_busy_machine_gives_the_same_answers(lexicon, monkeypatch, slow_down):
    text = "Name a bird. Change one letter to get something found in a kitchen."
    idle = lexicon.solve(OPEN, widen=True, limit=10, timeout=600), lexicon.ask(text, timeout=60)
    slow_down()
    busy = lexicon.solve(OPEN, widen=True, limit=10, timeout=600), lexicon.ask(text, timeout=60)
    assert busy == idle
    assert all(result.answers for result in idle)


def test_meaning_cuts_a_search_short_only_once_the_list_is_full(lexicon, monkeypatch):
    monkeypatch.setattr(passes, "ALWAYS_ALLOWED", 0)
    monkeypatch.setattr(passes, "ALLOWED_IF_CERTAIN", 0)
    query = 'w: word; w = "zo" + ??'
    every = {answer.working for answer in lexicon.solve(query).answers}
    clued = lexicon.solve(f'{query}; w like "animal"')
    assert (clued.complete, {answer.working for answer in clued.answers}) == (True, every)
    assert len(lexicon.solve(OPEN, limit=7).answers) == 7


def test_a_share_of_work_ends_python_and_sqlite_alike(lexicon):
    connection, deadline = lexicon._connection, Deadline(600)
    with deadline.enforced(connection):
        with pytest.raises(OutOfEffortError), deadline.within(10):
            deadline.spend(11)
        with pytest.raises(OutOfEffortError), deadline.within(5000):
            connection.execute(COUNTING)
        deadline.spend(1e9)


def test_the_time_limit_outlasts_a_share(lexicon):
    connection, deadline = lexicon._connection, Deadline(0.01)
    with deadline.enforced(connection):
        with pytest.raises(OutOfTimeError), deadline.within(1e15):
            connection.execute(COUNTING)
        assert deadline.work > deadline.most_work


def test_a_reading_that_had_its_share_does_not_blame_time_or_memory(lexicon, monkeypatch):
    monkeypatch.setattr(search, "PLANNED", 1e-5)
    result = lexicon.ask("Name a word. Change one letter to get something in a kitchen.", timeout=600)
    assert result.stopped == "effort"
    assert not any(cause in summary(result, 50) for cause in ("memory", "timeout"))


def test_a_short_list_from_cut_readings_does_not_blame_memory(lexicon):
    result = lexicon.solve("month", limit=3)
    assert "memory" not in summary(result, limit=50)
