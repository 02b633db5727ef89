"""What the random queries cannot show of sounds: which alphabet a capital has, and what is a guess."""

import math

import pytest

from db.deadline import Deadline
from solvers.answers.guesses import rests_on_a_guess
from solvers.language.query import read
from solvers.language.syntax import parse
from solvers.problem.sources import Catalog


def found(lexicon, query):
    return sorted(" ".join(part.name for part in answer.parts) for answer in lexicon.solve(query).answers)


@pytest.mark.parametrize(
    "clauses",
    [
        ['phones("cat") = A + B', "w sounds reverse(B) + A"],
        ['phones("cat") = A + B', "C = reverse(B)", "w sounds C + A"],
        ['A = phones("cat")', "w = reverse(A)"],
        ['phones("cat") = A + B', "B = C + D", "w sounds D + C + A"],
        ['A = drop("stacks", 1, -1)', "len(A) = 3", "phones(w) = A"],
        ['A = drop("stacks", 1, -1)', "len(A) = 4", 'phones(w) + "it" = A + "it"'],
        ['A = ? + sound("AE K")', 'A[1] = sound("T")', "w sounds A"],
        ['N = len(phones("at"))', 'w = drop(phones("track"), N)'],
        ['A = "tactic".syllable(1)', "w sounds A"],
    ],
)
def test_a_capital_has_its_alphabet_in_any_order_of_clauses(lexicon, clauses):
    for order in (clauses, clauses[::-1]):
        assert found(lexicon, "; ".join(["w: {tack, tac, cat, act, take}", *order]))[-1:] == ["tack"]


def test_a_capital_under_sounds_alone_is_a_spelling(lexicon):
    assert lexicon.solve('A sounds "night"; A[1] = "k"').answers[0].working.startswith("KNIGHT")


def test_a_members_syllables_come_from_one_pronunciation(lexicon):
    noun, verb = 'phones(w.syllable(1)) = sound("R EH K")', 'phones(w.syllable(2)) = sound("K AO R D")'
    assert found(lexicon, f"w: {{record}}; {noun}") == found(lexicon, f"w: {{record}}; {verb}") == ["record"]
    assert found(lexicon, f"w: {{record}}; {noun}; {verb}") == []


def test_stress_is_chosen_anew_at_each_call(lexicon):
    assert found(lexicon, "w: {record, table, balloon}; stress(w) = 1; stress(w) = 2") == ["record"]


def test_a_weak_syllable_rhymes_as_if_said_alone(lexicon):
    assert found(lexicon, '"pony".syllable(2) rhymes {tree, toe}') == ["tree"]


def test_only_spelled_texts_excuse_a_weak_vowel(lexicon):
    assert found(lexicon, '"lenin" sounds {lennon}') == ["lennon"]
    assert found(lexicon, 'sound("L EH N IH N") sounds {lennon}') == []


@pytest.mark.parametrize(
    "clause",
    [
        "syllables(w) = 1",
        "len(phones(w)) = 5",
        'w.syllable(1) rhymes "cap"',
        "not syllables(w) = 2",
        "syllables(w) = 1 or len(w) = 1",
    ],
)
def test_the_working_owns_up_to_a_guess(lexicon, clause):
    answers = lexicon.solve(f"w: {{scrap, skrap}}; {clause}").answers
    assert {each.parts[0].name: "said by rule" in each.working for each in answers} == {
        "scrap": False,
        "skrap": True,
    }


@pytest.mark.parametrize(("text", "is_guess"), [("big scrap", False), ("big skrap", True)])
def test_the_ranking_can_tell_a_guess(lexicon, text, is_guess):
    catalog = Catalog(lexicon._connection, ["lexicon"], {})
    [alternative] = read(parse(f'syllables("{text}") = 2'), catalog, Deadline(math.inf))
    assert rests_on_a_guess(alternative).evaluator()({}) is is_guess


def test_a_capital_that_is_only_shared_by_ear_is_a_run_of_phones(lexicon):
    query = "a: {perch}; b: {chirp, church, chip}; a sounds X + M + Y; b sounds Y + M + X"
    [answer] = lexicon.solve(query).answers
    assert answer.working == "PERCH sounds /P/ + /ER/ + /CH/; CHIRP sounds /CH/ + /ER/ + /P/"
