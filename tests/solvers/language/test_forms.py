"""What the random queries cannot show: the forms on real sets, and beside a user's own names."""

from itertools import product

import pytest

from solvers.language.sequences import MOST_SPLITS
from solvers.words import facts


def names(result):
    return [[part.name for part in answer.parts] for answer in result.answers]


def workings(database, query):
    return sorted(answer.working for answer in database.solve(query, limit=0, origins=["import"]).answers)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('r: red; r.code = "at"', ["TAN → AT"]),
        ("r: red; g: green; r.state = g; len(g) = 6", ["TAN → SEA ANT"]),
        ('r: red; r.state.code = "sa"', ["TAN → SEA ANT → SA"]),
        ('p: person; p.fact("PAL").last = red', ["NAT TATE → NAN SENT → SENT"]),
        ("r: red; r.died < 0", ["TEA → 2 BC"]),
        ("p: person; p.died - p.born = 2", ["NAT TATE → 3; NAT TATE → 1"]),
        ('p: person; p.fact("Born") > 2', ["NAT TATE → 3"]),
        ('p: person; p.fact("died") - 2 = p.born', ["NAT TATE → 3; NAT TATE → 1"]),
        ('"at-sea".state', ["AT SEA → TEN"]),
        ('red.fact("no such key")', []),
    ],
)
@pytest.mark.parametrize("look_ups", [0, facts.LOOK_UPS_BEFORE_LOADING])
def test_a_fact_shows_in_the_working(small, monkeypatch, look_ups, query, expected):
    monkeypatch.setattr(facts, "LOOK_UPS_BEFORE_LOADING", look_ups)
    assert workings(small, query) == expected


def test_a_fact_adds_no_column_and_no_second_answer(small):
    assert names(small.solve('r: red; r = "tan"; len(r.code) > 0', origins=["import"])) == [["tan"]]


def test_many_spells_a_row_and_adds_no_column(lexicon):
    for row in ("many(state_code)", "many(state_code, 3)"):
        [answer] = lexicon.solve(f"{{Orlando}}[..-2] = {row}").answers
        assert (answer.working, len(answer.parts)) == ("ORLANDO → ORLAND = OR + LA + ND", 1)
    assert not lexicon.solve('"orland" = many(state_code, 2)').answers
    assert not lexicon.solve('"" = many(state_code)').answers


def test_many_is_quick_to_refuse_a_long_text(lexicon):
    for symbol in "=~":
        result = lexicon.solve(f'"{"ab" * 40}c" {symbol} many({{a, b, ab, ba, aba}})', timeout=20)
        assert (result.complete, result.answers) == (True, ())


def test_many_lists_its_splits_up_to_a_limit(lexicon):
    def splits(text):
        [answer] = lexicon.solve(f'"{text}" = many({{a, b, ab}})').answers
        listed = answer.working.split(" = ")[1:]
        assert [step.after for step in answer.steps] == listed[:MOST_SPLITS]
        return listed

    assert sorted(splits("ab" * 5)) == sorted(map(" + ".join, product(["AB", "A + B"], repeat=5)))
    assert splits("ab" * 500)[MOST_SPLITS:] == ["…"]


NEWER_FORMS = (
    "many shape middle minus unpaired ladder fact born sound said spelled silent stress sorted crossout"
)


@pytest.mark.parametrize("name", NEWER_FORMS.split())
def test_a_set_or_a_member_may_have_a_new_forms_name(own, name):
    solve = own(**{name: ["abc", "de"]}, red=["cba"])
    assert names(solve(name)) == [["abc"], ["de"]]
    assert names(solve(f"{name}(3) ~ red")) == [["abc", "cba"]]
    assert names(solve(f'{name}: red; {name}[middle] = "b"; len({name}) -1 = 2')) == [["cba"]]
    assert names(solve(f"{name}(3) = A + B; red = reverse(B) + A")) == [["abc", "cba"]]
    assert names(solve(f'r: red; r ~ {name} or r = "x"')) == [["cba", "abc"]]


def test_an_edit_that_changes_nothing_has_no_value_unless_it_is_asked_for(own):
    solve = own(red=["apple", "sees"], green=["app", "le"])
    assert not solve("swap(red, any, any) = green + green").answers
    assert not solve("move(red, 2, 3) = green + green").answers
    assert names(solve("w: red; w = swap(w, 1, -1)")) == [["sees"]]
    assert not solve('spoonerize("knight", "knee") sounds "night nee"').answers
