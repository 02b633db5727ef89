from dataclasses import replace

import pytest

from listplay import Reading
from listplay.hints import Outline, hint

WORDING = "Name a bird. Put a D in front, and drop the last letter, to get something at a barber's."


def hint_for(lexicon, query, author="llama", sure=False):
    result = lexicon.solve(query, limit=1)
    answers = tuple(replace(each, reading=1) for each in result.answers)
    readings = (Reading("word"), Reading(query, author=author))
    return hint(replace(result, answers=answers, readings=readings, sure=sure), WORDING)


def test_a_hint_outlines_the_best_answer_under_its_own_reading(lexicon):
    query = 'w: {"sea-lion"}; reverse("pots") = word'
    given = hint_for(lexicon, query, author="listplay", sure=True)
    assert (given.reading, given.found, given.sure) == (Reading(query), True, True)
    assert given.parts == (Outline("w", 7, "S"), Outline("word", 4, "S"))


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("{heron, # or heron\n egret} ~ word", "{…} ~ word"),
        ('b: bird; b = "heron"; "d" + b like "barber heron"', 'b: bird; b = "…"; "d" + b like "…"'),
        ("bird matches /^heron$/  # heron", "bird matches /…/"),
        ('# heron\nkind("heron")(5) like "a barber\'s"', 'kind("…")(5) like "a barber\'s"'),
        ("heron, bird: bird; heron.last[1] = bird[1]", "x1, bird: bird; x1.last[1] = bird[1]"),
        ('bird(5) = "heron*"', 'bird(5) = "…"'),
    ],
)
def test_a_models_query_gives_nothing_away(lexicon, query, shown):
    given = hint_for(lexicon, query)
    assert given.found and given.reading.query == shown
    assert "heron" not in repr(given).lower()


def test_with_no_answer_there_is_only_the_reading_and_the_advice(lexicon):
    result = replace(lexicon.solve('bird = "qq"'), readings=(Reading('bird = "qq"'),), sure=True)
    given = hint(result, WORDING)
    assert (given.reading.query, given.found, given.sure, given.parts) == ('bird = "qq"', False, False, ())
    assert given.advice == result.advice != ()
