"""Scores, groups and dull answers."""

import pytest

from solvers.answers import ranking
from solvers.answers.likeness import likeness
from solvers.answers.scoring import WEIGHTS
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


def test_a_score_is_the_mean_weight_less_its_faults(own):
    solve = own(red=[("zabcdefgh", 100)], green=[("hgfedcbaz", 50)])
    [lone], [pair] = solve("green").answers, solve("red ~ green").answers
    assert lone.score == pytest.approx(0.6 * 0.5 + 0.4 * 0.75)
    assert pair.score == pytest.approx(0.6 * 0.75 + 0.4 * 0.75 + WEIGHTS.unevenness * 0.6 * 0.25)


def test_only_meaning_adds_to_a_score():
    """The search's bounds rest on this."""
    assert WEIGHTS.weight == 1
    assert {name for name, each in WEIGHTS._asdict().items() if each > 0} <= {
        "weight",
        "likeness",
        "considered",
        "defining",
    }
    assert min(WEIGHTS.likeness, WEIGHTS.considered) >= 0


@pytest.mark.parametrize(
    ("worse", "better"),
    [(["zob", "boz"], ["zobtrunk", "knurtboz"]), (["zob quill", "quill boz"], ["zobtrunk", "knurtboz"])],
)
def test_of_equally_famous_anagrams_the_short_and_the_obvious_come_later(own, worse, better):
    found = names(own(red=[(name, 50) for name in worse + better])("a, b: red; a ~ b").answers)
    assert list(map(sorted, found)) == [sorted(better), sorted(worse)]


def test_the_careful_judge_reorders_only_the_best_and_scores_still_fall(lexicon, monkeypatch):
    monkeypatch.setattr(ranking, "RANKED_AGAIN", 5)
    query = 'month like "winter"'
    quick = names(lexicon.solve(query).answers)
    favourite = quick[4][0].lower()
    monkeypatch.setattr(
        Meaning, "careful", lambda _, pairs, _lone: [5.0 * (one.words == favourite) for one, _ in pairs]
    )
    answers = lexicon.solve(query).answers
    assert (names(answers)[0], names(answers)[5:]) == (quick[4], quick[5:])
    assert [each.score for each in answers] == sorted((each.score for each in answers), reverse=True)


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
