import os
import random
import re
from contextlib import closing, suppress

import pytest

from db.store.connection import connect
from db.text.letters import fold_words
from solvers.language.edits import EDITS
from solvers.language.functions import functions
from solvers.plan.moves import State
from solvers.plan.planner import Planner
from solvers.problem.sources import Catalog
from solvers.search import anagrams, costs, operators, sieve
from tests.solvers.brute_force import BruteForce, TooSlowError
from tests.solvers.conftest import FACTS
from tests.solvers.random_queries import query_for_each_edit, random_query

pytestmark = pytest.mark.slow

SEEDS = range(int(os.environ.get("LISTPLAY_TEST_SEEDS", 8)))
QUERIES_FOR_EACH_SEED = 50


@pytest.fixture
def connection(small_path):
    with closing(connect(small_path)) as connection:
        yield connection


@pytest.fixture
def brute_force(small_sets, connection):
    return BruteForce(
        {name: list(entries.values()) for name, entries in small_sets.items()}, FACTS, connection
    )


def queries(seed):
    rng = random.Random(seed)
    if seed % 4 == 3:
        return query_for_each_edit(rng)
    return [random_query(rng) for _ in range(QUERIES_FOR_EACH_SEED)]


def solved(database, query, limit=0):
    result = database.solve(query, limit=limit, origins=["import"], timeout=600)
    return result, [sorted(fold_words(part.name) for part in answer.parts) for answer in result.answers]


def plan_at_random(rng):
    """Sets this small hide most moves from the real search, so also follow any that is not absurd."""

    def plan(planner, given=frozenset(), runs=1.0):
        state = planner._settle(State(given, planner.problem.members, planner.problem.constraints))
        while not state.finished:
            following = sorted(planner._following(state), key=lambda each: each.rows)
            state = rng.choice([each for each in following if each.rows < 3000] or following[:1])
        return state

    return plan


@pytest.mark.parametrize("seed", SEEDS)
def test_every_plan_gives_the_answers_of_the_brute_force(small, brute_force, monkeypatch, seed):
    answered = 0
    for query in queries(seed):
        try:
            expected = sorted(sorted(words for _, words in answer) for answer in brute_force.answers(query))
        except TooSlowError:
            continue
        answered += bool(expected)
        assert sorted(solved(small, query)[1]) == expected, query
        with monkeypatch.context() as patch:
            patch.setattr(Planner, "plan", plan_at_random(random.Random(query)))
            for _ in range(2):
                result, answers = solved(small, query)
                assert sorted(answers) == expected, "\n".join([query, *result.plan])
    assert answered > QUERIES_FOR_EACH_SEED / 5


@pytest.mark.parametrize("seed", SEEDS[::4])
def test_the_ways_with_large_sets_give_the_answers_of_the_brute_force(small, brute_force, monkeypatch, seed):
    """Bands, sieves and plans in several functions, none of which these small sets would call for."""
    for name, value in {"CHEAP": 0, "FEW": 0, "SIFT_A_NAME": -100}.items():
        monkeypatch.setattr(costs, name, value)
    monkeypatch.setattr(sieve, "FEW", 0)
    monkeypatch.setattr(operators, "MOST_LOOPS", 2)
    for query in queries(seed):
        with suppress(TooSlowError):
            expected = sorted(sorted(words for _, words in answer) for answer in brute_force.answers(query))
            assert sorted(solved(small, query)[1]) == expected, query


@pytest.mark.parametrize("seed", SEEDS[::8])
def test_widening_gives_the_answers_of_the_brute_force(small, brute_force, seed):
    """These sets may widen to any entry. `person` takes only some, which test_widening.py covers."""
    rng, widened = random.Random(seed), 0
    for _ in range(40):
        query = random_query(rng, ["a: <set>; b: <few>", "a: <few>; b: <set>"]).replace("person", "green")
        try:
            expected = sorted(
                sorted((pick[1], pick in brute_force.outsiders) for pick in answer)
                for answer in brute_force.answers(query, widen=True)
            )
        except TooSlowError:
            continue
        answers = small.solve(query, limit=0, origins=["import"], timeout=600, widen=True).answers
        found = [sorted((fold_words(part.name), part.widened) for part in each.parts) for each in answers]
        assert sorted(found) == expected, query
        widened += any(part.widened for each in answers for part in each.parts)
    assert widened > 3


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_a_limit_keeps_the_head_of_the_whole_list(small, seed):
    for query in queries(seed):
        _, whole = solved(small, query)
        for limit in (1, 4):
            result, head = solved(small, query, limit)
            assert head == whole[:limit], query
            assert result.stopped == ("limit" if len(whole) > limit else None), query


@pytest.mark.parametrize(
    "query",
    [
        "a, b: red; a ~ b",
        "red ~ green",
        "a, b: person; a ~ b",
        "reverse(red) = green",
        "red = swap(red, any, any)",
        "a, b: red(3); a = A + B; b = B + A",
    ],
)
def test_reading_only_names_that_share_an_alphagram_loses_no_anagram(small, brute_force, monkeypatch, query):
    monkeypatch.setattr(anagrams, "ANAGRAM_LIST_PAYS_FROM", 0)
    monkeypatch.setattr("tests.solvers.brute_force.PATIENCE", 1e7)
    result, answers = solved(small, query)
    assert "FROM anagram" in "".join(result.plan)
    assert sorted(answers) == sorted(
        sorted(words for _, words in each) for each in brute_force.answers(query)
    )


def test_the_random_queries_use_every_function(connection):
    used = {word for seed in range(8) for query in queries(seed) for word in re.findall(r"\w+", query)}
    assert used >= {
        *functions(Catalog(connection, ["import"], {})),
        *EDITS.keys() - {"ladder"},  # test_puzzles.py has its brute force.
        "middle",
        "syllable",
        "fact",
        "born",
        "sounds",
        "rhymes",
        "in",
        "not",
        "or",
    }
