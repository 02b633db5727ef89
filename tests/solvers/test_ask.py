from contextlib import closing

import pytest

import listplay
from db.imports import Source, import_names
from db.store.connection import connect
from tests.benchmarks.wordings import leads_of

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
    text = "Think of the name of a famous poet. Rearrange all of its letters, and you will get a word."
    result = lexicon.ask(text, limit=0, widen=False, timeout=120)
    assert {answer.reading for answer in result.answers} >= {0, 1}
    for index, reading in enumerate(result.readings):
        alone = {each.working for each in lexicon.solve(reading.query, limit=0, group=True).answers}
        assert {each.working for each in result.answers if each.reading == index} <= alone


@pytest.mark.parametrize("query", ["bird ~ fish", "double-letters"])
def test_a_query_is_run_as_it_is(lexicon, query):
    asked, solved = lexicon.ask(query, widen=False, group=False), lexicon.solve(query)
    assert asked.readings == (listplay.Reading(solved.query),)
    assert list(map(names, asked.answers)) == list(map(names, solved.answers)) != []


@pytest.mark.parametrize(
    "text",
    ["reverse(animal ~ word", "animl sounds food", "fruit rhymes colour", "word matches ^q", "cross-oot"],
)
def test_a_text_that_is_nearly_a_query_gets_the_querys_error(lexicon, text):
    with pytest.raises(listplay.QueryError) as as_a_query:
        lexicon.check(text)
    with pytest.raises(listplay.QueryError) as asked:
        lexicon.ask(text)
    assert asked.value.reason == as_a_query.value.reason


@pytest.mark.parametrize(
    "text", ["what rhymes with cat", "pony rhymes please", "Feline pet (3)", "fish + S = tool"]
)
def test_english_that_looks_a_little_like_a_query_is_read(lexicon, text):
    assert lexicon.ask(text, timeout=5).readings


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("Name a country that does not end in A.", 'c: country; c[-1] != "a"'),
        ("opposite of hot", 'antonym("hot")'),
        ("homophones of right", 'word sounds "right"'),
    ],
)
def test_a_list_that_was_read_whole_is_sure_and_not_padded(lexicon, text, query):
    asked = lexicon.ask(text, limit=0)
    assert asked.sure
    assert list(map(names, asked.answers)) == list(
        map(names, lexicon.solve(query, limit=0, group=True).answers)
    )


def test_an_answer_that_stands_out_is_sure_unless_some_wording_was_ignored(lexicon):
    text = "Name a month of the year. Reverse its letters, and you will name a vegetable. What are the two?"
    assert lexicon.ask(text).sure
    guessed = lexicon.ask(f"{text} My aunt adores trombones.")
    assert (set(names(guessed.answers[0])), guessed.sure) == ({"May", "yam"}, False)
    assert guessed.readings[0].ignored == ("My aunt adores trombones",)


@pytest.mark.slow
def test_one_of_many_answers_to_a_puzzle_is_a_guess(lexicon):
    result = lexicon.ask(
        "Think of a common word in five letters. Change one letter, and you will get another word."
    )
    assert result.answers
    assert not (result.sure or result.readings[0].ignored)


def test_the_reading_that_reproduces_an_example_comes_first(lexicon):
    text = "Name a bird. Add the letters AT, and you will get a tool. For example, {}."
    is_missed = [
        "misses_example" in leads_of(lexicon, text.format(each))[0].marks
        for each in ("PLE gives PLATE", "PLE gives PETAL")
    ]
    assert is_missed == [False, True]


def test_a_set_of_the_users_own_is_known_by_its_name(lexicon_copy):
    with closing(connect(lexicon_copy)) as connection:
        import_names(connection, [("Vorlak", None), ("Orla", None)], "zorble", source=Source("mine.txt"))
    with listplay.open(lexicon_copy) as database:
        assert list(map(names, database.ask("zorbles that end in k").answers)) == [["Vorlak"]]


def test_reading_counts_against_the_timeout(lexicon):
    result = lexicon.ask("Name a bird or a fish and reverse the last two letters. " * 80, timeout=1e-6)
    assert (result.stopped, result.answers, result.readings) == ("timeout", (), ())


def test_too_little_understood_gives_a_query_to_start_from(lexicon):
    result = lexicon.ask("Name a 9-letter bird. Turn one stroke upside down, and squint hard at the ceiling.")
    assert (result.answers, result.complete, result.query) == ((), True, "bird(9)")
    assert "upside down" in result.readings[0].ignored[0]


@pytest.mark.parametrize(
    "text", ["blorft snerk", "something in a zxqv of wubble", "Thank you, and good luck!"]
)
def test_nonsense_gets_no_guesses(lexicon, text):
    assert not lexicon.ask(text).answers


def test_a_long_text_is_refused(lexicon):
    with pytest.raises(listplay.ListplayError, match="5,000"):
        lexicon.ask("Name a bird. " * 400)
