"""Scores, groups and dull answers."""

import pytest

from solvers.answers.likeness import likeness
from solvers.problem.identity import may_be_one
from solvers.words.meaning import Meaning

MIRRORED = "a, b: person; reverse(a.last) = b.last"
PEOPLE = [
    ("Al Zo", 90),
    ("Bo Oz", 85),
    ("Cy Zo", 80),
    ("Di Zo", 5),
    ("Ed Mot", 70),
    ("Fi Tom", 60),
    ("Gil Rab", 50),
    ("Hal Bar", 40),
]


def names(answers):
    return [[part.name for part in answer.parts] for answer in answers]


def test_a_score_is_the_mean_weight_as_a_share_of_the_heaviest(own):
    [answer] = own(red=[("zab", 100)], green=[("baz", 50)])("red ~ green").answers
    assert answer.score == pytest.approx(0.6 * 0.75 + 0.4 * 0.75)


def test_fitting_every_clue_beats_fitting_one():
    assert likeness([0.4, 0.4]) > 2 * likeness([0.9, 0.0]) > 2 * likeness([0.5, 0.0])
    assert likeness([0.3]) == pytest.approx(0.3)


def test_the_names_closest_to_a_clue_are_searched_first_and_the_order_is_exact(lexicon, monkeypatch):
    query = 'a, b: noun(4); reverse(a) = b; a like "animal"; b like "movement"'
    hastened = lexicon.solve(query, limit=5).answers
    monkeypatch.setattr(Meaning, "closest", lambda *_: ({}, 1.0))
    assert [each.score for each in hastened] == pytest.approx(
        [each.score for each in lexicon.solve(query, limit=5).answers]
    )


def test_groups_hold_every_answer_once(own):
    solve = own(person=PEOPLE)
    grouped = [each for answer in solve(MIRRORED, group=True).answers for each in (answer, *answer.others)]
    assert sorted(names(grouped)) == sorted(names(solve(MIRRORED).answers))


def test_the_limit_counts_groups_and_a_group_keeps_its_obscure_answers(own):
    result = own(person=PEOPLE)(MIRRORED, group=True, limit=2)
    assert [(answer.working, answer.more) for answer in result.answers] == [("OZ → ZO", 2), ("MOT → TOM", 0)]
    assert names(result.answers[0].others) == [["Bo Oz", "Cy Zo"], ["Bo Oz", "Di Zo"]]
    assert result.stopped == "limit"


def test_a_large_group_is_counted_in_full_and_listed_in_part(own):
    solve = own(person=[("Bo Oz", 99), *(f"Al{letter} Zo" for letter in "abcdefghijklmnopqrstuvwxyz")])
    [answer] = solve(MIRRORED, group=True).answers
    assert (len(answer.others), answer.more) == (20, 25)
    assert len(solve(MIRRORED, group=True, limit=0).answers[0].others) == 25


@pytest.mark.parametrize(
    ("query", "dull", "good"),
    [
        ("a, b: person; a ~ b", ["Zork IV", "Zork VI"], ["Ann Zorbel", "Nan Belzor"]),
        ("a, b: person; a ~ b", ["Ezra Quin", "Quin Ezra"], ["Ann Zorbel", "Nan Belzor"]),
        ("a, b: person; reverse(a.last) = b.last", ["Zed Q", "Zia Q"], ["Al Zo", "Bo Oz"]),
        ("a, b: red; put(a, any, ?) = b", ["gray", "grey"], ["zob", "zab"]),
        ("a, b: red; put(a, any, ?) = b", ["occupier", "occupies"], ["zob", "zab"]),
        ("a, b: red; put(a, any, ?) = b", ["Marc Zob", "Mark Zob"], ["Ann Zob", "Ann Zab"]),
        ("a, b: red; put(a, any, ?) = b", ["Zob Carl", "Zob Karl"], ["Zab Earl", "Zab Jarl"]),
        ("a, b: red; a ~ b", ["Zork IX", "Zork XI"], ["Zob Ax", "Zob Xa"]),
        ("a, b: red; drop(a, -1) = b", ["Zork III", "Zork II"], ["Iggy Iggy I", "Iggy Iggy"]),
        ("a, b: red; drop(a, 1) = b", ["II Zob", "I Zob"], ["Z Zab Quin", "Zab Quin"]),
        ("a, b: red; a ~ b", ["zob centre", "zob center"], ["zob", "boz"]),
        ("a, b: red; consonants(a) = consonants(b)", ["sea horse", "seahorse"], ["zob", "zab"]),
    ],
)
def test_a_dull_answer_goes_last_however_famous(own, query, dull, good):
    entries = [*((name, 99) for name in dull), *((name, 10) for name in good)]
    found = names(own(**{query.split(";")[0].split()[-1]: entries})(query).answers)
    assert [sorted(each) for each in found] == [sorted(good), sorted(dull)]


def test_a_repeated_part_is_not_dull(lexicon):
    assert lexicon.solve('"cancan" = word + word').answers[0].working == "CANCAN = CAN + CAN"


@pytest.mark.parametrize(
    ("query", "is_dull"),
    [
        ('a, b: word; a = "knights"; drop(a, -1) = b', True),
        ('a, b: word; a = "great"; a + "er" = b', True),
        ('a, b: word; a = "moth"; a + "er" = b', False),
        ('a, b: word; a = "princes"; a + "s" = b', False),
        ('a: bird; b: band; a = "eagle"; a + "s" = b', False),
        ('a: country; a = "new zealand"; a = * + {Zealand}', True),
        ('a: country; a = "poland"; a = * + word(4)', False),
        ('a: band; a = "the beach boys"; put(a, 1, "y") + "t" ~ anything + "y"', True),
        ('bird = fruit = "kiwi"', False),
    ],
)
def test_what_is_dull(lexicon, query, is_dull):
    assert (lexicon.solve(query).answers[0].score < 0.1) == is_dull


def test_a_name_is_one_with_or_without_its_accents():
    noel, accented, other = (
        (1, 0, "noel coward", each, None) for each in ("Noel Coward", "Noël Coward", "Noel Coward (poet)")
    )
    assert may_be_one(noel, accented)
    assert not may_be_one(noel, other)
