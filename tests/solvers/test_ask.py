import pytest

import listplay

MEXICO = "Name a country. Rearrange its letters to name an animal and the plural of another."


def names(answer):
    return [part.name for part in answer.parts]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (MEXICO, {"Mexico", "ox", "mice"}),
        ("Name a famous person whose name has four different doubled letters.", {"Tennessee Williams"}),
        (
            "Take an 8-letter title character. Make its third letter an M, to get two parts of the body.",
            {"Gulliver", "gum", "liver"},
        ),
        (
            "Think of a writer whose surname begins with C. Strike out four letters, and the rest spell "
            "another writer whose surname also begins with C.",
            {"Miguel de Cervantes", "Stephen Crane"},
        ),
        ("anagram of listen", {"silent"}),
        ("ladder from cold to warm", {"cold", "warm"}),
        ("p?zz?e", {"puzzle"}),
    ],
)
def test_the_lexicon_alone_answers(lexicon, text, expected):
    answers = lexicon.ask(text, limit=3, timeout=120).answers
    assert any(expected <= set(names(each)) for answer in answers for each in (answer, *answer.others))


def test_each_answer_comes_from_running_its_reading(lexicon):
    result = lexicon.ask("Name a famous poet. Rearrange it to get a word.", limit=0, widen=False, timeout=120)
    assert {answer.reading for answer in result.answers} >= {0, 1}
    for index, reading in enumerate(result.readings):
        alone = {each.working for each in lexicon.solve(reading.query, limit=0, group=True).answers}
        assert {each.working for each in result.answers if each.reading == index} <= alone


@pytest.mark.parametrize("query", ["bird ~ fish", "double-letters"])
def test_a_query_is_run_as_it_is(lexicon, query):
    asked, solved = lexicon.ask(query, widen=False, group=False), lexicon.solve(query)
    assert asked.readings == (listplay.Reading(solved.query),)
    assert list(map(names, asked.answers)) == list(map(names, solved.answers)) != []


def test_a_mistake_in_a_query_is_explained(lexicon):
    result = lexicon.ask("reverse(animal ~ word")
    assert not result.answers
    assert "( is never closed" in " ".join(result.advice)


def test_too_little_understood_gives_a_query_to_start_from(lexicon):
    result = lexicon.ask("Name a 9-letter bird. Turn one stroke upside down, and squint hard at the ceiling.")
    assert (result.answers, result.complete, result.query) == ((), True, "bird(9)")
    assert "upside down" in result.readings[0].ignored[0]


@pytest.mark.parametrize(
    "text", ["blorft snerk", "something in a zxqv of wubble", "Hello there, my good friend."]
)
def test_nonsense_gets_no_guesses(lexicon, text):
    assert not lexicon.ask(text).answers


def test_a_long_text_is_refused(lexicon):
    with pytest.raises(listplay.ListplayError, match="5,000"):
        lexicon.ask("Name a bird. " * 400)
