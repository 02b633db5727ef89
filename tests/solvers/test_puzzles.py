import random
from itertools import product

import pytest

from listplay import ListplayError


def names(result):
    return [[part.name for part in answer.parts] for answer in result.answers]


def test_the_lexicon_alone_gives_the_three_answers(lexicon):
    assert names(lexicon.solve("double-letters"))[0] == ["Tennessee Williams"]
    assert names(lexicon.solve("body-parts"))[0] == ["Gulliver", "gum", "liver"]
    assert ["Miguel de Cervantes", "Stephen Crane"] in names(lexicon.solve("cross-out"))


def test_double_letters_strict_and_loose(own):
    loose = ["Boccaccio Boccaccino", "Blind Mississippi Morris", 'William M. "Boss" Tweed']
    five, overlapping = "Aaron Abbott Cheezzy", "Aaa Bbb Ccc"
    solve = own(person=[*loose, "Otto Hallowbrook Webb", five, overlapping])
    assert names(solve("double-letters")) == [["Otto Hallowbrook Webb"]]
    assert names(solve("double-letters", count=5)) == [[five]]
    assert {name for [name] in names(solve("double-letters", loose=True))} == {
        *loose,
        "Otto Hallowbrook Webb",
        five,
    }


def test_body_parts_tries_every_split_and_shows_every_book(own):
    solve = own(
        book=["Zorbalip's Voyage", "Flowers for Zorbalip"], body_part=["zom", "balip", "zombal", "ip"]
    )
    result = solve("body-parts")
    assert sorted(names(result)) == [["Zorbalip", "zom", "balip"], ["Zorbalip", "zombal", "ip"]]
    assert set(result.answers[0].parts[0].sources) == {"Zorbalip's Voyage", "Flowers for Zorbalip"}
    assert not solve("body-parts", letter="n").answers


def test_cross_out_shows_each_namesake_and_no_pair_twice(own):
    solve = own(writer=["Ann Daaabbbn", "Bo Dabn", "Cy Dabn", "Di Dbbbb"], poet=["Bo Dabn"])
    assert sorted(names(solve("cross-out", initial="D"))) == [
        ["Ann Daaabbbn", "Bo Dabn"],
        ["Ann Daaabbbn", "Cy Dabn"],
    ]


@pytest.mark.parametrize(
    ("puzzle", "settings", "message"),
    [
        ("cross-out", {"initial": '"; word'}, "one letter"),
        ("cross-out", {"count": 0}, "whole number"),
        ("body-parts", {"position": 9}, "no position 9"),
        ("body-parts", {"count": 2}, "setting of double-letters and cross-out"),
        ("ladder", {"end": "hot"}, "COLD has 4 letters and HOT has 3"),
        ("ladder", {"start": "?"}, "start must be a word"),
        ("word", {"loose": True}, "not of a query"),
        ("double-letter", {}, "Did you mean double-letters"),
    ],
)
def test_a_wrong_setting_is_explained(lexicon, puzzle, settings, message):
    with pytest.raises(ListplayError, match=message):
        lexicon.solve(puzzle, **settings)


def test_a_numeral_is_no_doubled_letter(own):
    solve = own(person=["Otto Hall Webb II", "Otto Hall Webb Hawaii", "Otto III Hall Webb Lee"])
    for loose in (False, True):
        assert sorted(names(solve("double-letters", loose=loose))) == [
            ["Otto Hall Webb Hawaii"],
            ["Otto III Hall Webb Lee"],
        ]


def shortest_ladders(words, start, end):
    ladders = [[start]]
    while ladders and not any(ladder[-1] == end for ladder in ladders):
        ladders = [
            [*ladder, word]
            for ladder in ladders
            for word in words
            if word not in ladder and sum(map(str.__ne__, word, ladder[-1])) == 1
        ]
    return [ladder for ladder in ladders if ladder[-1] == end]


def test_a_ladder_is_one_of_the_shortest_and_the_commonest_come_first(own):
    rng = random.Random(1)
    every = ["".join(letters) for letters in product("qxz", repeat=3)]
    fames = {word: rng.randrange(100) for word in rng.sample(every, 14)}
    solve = own(word=list(fames.items()))
    lengths = set()
    for start, end in (rng.sample(every, 2) for _ in range(25)):
        found = names(solve("ladder", start=start, end=end, limit=0))
        assert sorted(found) == sorted(shortest_ladders({*fames, end}, start, end))
        totals = [sum(fames[word] for word in ladder[1:-1]) for ladder in found]
        assert totals == sorted(totals, reverse=True)
        lengths.update(map(len, found))
    assert len(lengths) > 2


def test_the_ladder_is_a_query_too(lexicon):
    result = lexicon.solve("ladder", start="Cold", end="WARM")
    assert result.query == 'ladder("cold", "warm")'
    assert result.answers == lexicon.solve(result.query).answers
    assert result.answers[0].working == " → ".join(names(result)[0]).upper()
    assert [len(step.changed) for step in result.answers[0].steps] == [1] * 4


def test_grouping_and_widening_leave_a_ladder_as_it_is(lexicon):
    plain, loose = (lexicon.solve("ladder", limit=2, widen=on, group=on) for on in (False, True))
    assert names(loose) == names(plain) != []


def test_a_missing_ladder_is_said_to_be_missing(lexicon):
    result = lexicon.solve("ladder", start="cold", end="qqqq")
    assert (result.answers, result.complete) == ((), True)
    assert result.advice[0].startswith("No ladder leads from COLD to QQQQ")
