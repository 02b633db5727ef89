"""lark's own parser is the reference."""

import random
import re

import pytest
from lark import Tree, UnexpectedInput

from solvers.language import tables
from tests.solvers.random_queries import random_query

PIECES = [
    *"()[]{},;:.|+-=~?*/\"'#\n 7Aé",
    "..",
    "any",
    "middle",
    "middle 2",
    " not ",
    " or ",
    " in ",
    "order by ",
]
OTHERS = ["", " ;\n", "{a (b), 'c',\n -d,\n}", "x[..middle]; x[middle..-1] # note", "order by len(w) desc, w"]


def as_branch(tree):
    if not isinstance(tree, Tree):
        return tree
    place = None if tree.meta.empty else (tree.meta.start_pos, tree.meta.end_pos)
    return tables.Branch(tree.data, list(map(as_branch, tree.children)), place)


def reference(query):
    try:
        return as_branch(tables.lark_parser().parse(query))
    except UnexpectedInput:
        return None


def test_a_query_or_a_garbled_one_is_read_as_lark_reads_it():
    rng, verdicts = random.Random(1), []
    for query in [*OTHERS * 20, *(random_query(rng) for _ in range(400))]:
        for _ in range(4):
            verdicts.append(expected := reference(query))
            assert tables.tree_of(query) == expected, query
            pieces = re.findall(r"\w+|\W", query)
            at = rng.randint(0, len(pieces))
            pieces[at : at + rng.randint(0, 2)] = rng.choices(PIECES, k=rng.randint(0, 2))
            query = "".join(pieces)
    assert 0.2 < verdicts.count(None) / len(verdicts) < 0.8


@pytest.mark.parametrize("content", [b"", b"\xff\x00", tables.marshal.dumps((b"another grammar", ()))])
def test_tables_that_are_damaged_or_out_of_date_are_made_again(monkeypatch, tmp_path, content):
    monkeypatch.setattr(tables, "cache_from_source", lambda _source: tmp_path / "tables.pyc")
    (kept := tmp_path / "tables.lalr").write_bytes(content)
    made = tables._tables.__wrapped__()
    assert kept.read_bytes() != content
    monkeypatch.setattr(tables, "lark_parser", None)
    assert tables._tables.__wrapped__() == made
