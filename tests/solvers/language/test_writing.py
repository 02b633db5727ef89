import tomllib

import pytest

from solvers.errors import QueryError
from solvers.language.syntax import parse
from solvers.language.writing import printed
from tests.conftest import ROOT

STUDY = tomllib.loads((ROOT / "tests/benchmarks/study_queries/tuning.toml").read_text(encoding="utf-8"))


def shape(tree):
    return tree.kind, tree.text.strip(), tuple(map(shape, tree.children))


def test_a_printed_query_parses_to_the_same_tree():
    compared = 0
    for query in (each for queries in STUDY.values() for each in queries):
        try:
            statements = parse(query)
        except QueryError:
            continue
        assert list(map(shape, parse(printed(statements)))) == list(map(shape, statements)), query
        compared += 1
    assert compared > 400


@pytest.mark.parametrize(
    "query", ["not (a = b or c = d)", "(a + b)[1] = (x|y)(3..)", "len(a) - len(b) > 2; order by len(a) desc"]
)
def test_brackets_are_printed_only_where_they_are_needed(query):
    assert printed(parse(query)) == query
