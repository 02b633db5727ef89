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
        ("word", {"loose": True}, "not of a query"),
        ("double-letter", {}, "Did you mean double-letters"),
    ],
)
def test_a_wrong_setting_is_explained(lexicon, puzzle, settings, message):
    with pytest.raises(ListplayError, match=message):
        lexicon.solve(puzzle, **settings)
