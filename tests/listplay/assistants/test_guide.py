import re

import pytest

from db.sets.definitions import definitions
from listplay.assistants.guide import guide
from tests.listplay.assistants.reference import reference


def test_the_guide_has_the_manuals_tables_and_every_set():
    assert reference() in guide(), "Run: python -m tests.listplay.assistants.reference"
    assert "spoonerize(" in reference() and "`(food|brand)(6)`" in reference()
    assert set(definitions()) == set(guide().splitlines()[-1].split(", "))


@pytest.mark.slow
@pytest.mark.parametrize("query", re.findall(r"^  `(.*)`$", guide(), re.M))
def test_an_example_has_an_answer(lexicon, query):
    assert lexicon.solve(query, limit=1).answers
