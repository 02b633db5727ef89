"""Phrases that no list holds."""

import random
from contextlib import closing
from itertools import product

import pytest

from db.store.connection import connect
from solvers.words.phrases import Phrases
from tests.solvers.brute_force import BruteForce, plain_entry

COMMON = ["tea", "sea", "ant", "net", "ten", "set", "teas", "at", "a"]
RED = ["teaset", "tenant", "seatea", "nettan", "tnaaes", "attest", "senate", "seeaunt", "ateen", "teasat"]
LISTED = ["tea set", "sea ant"]
SHAPES = ["phrase(*,*)", "phrase(3,3)", "phrase(1..2,*)", "phrase(*,*,*)"]
CLAUSES = [
    "p = r",
    "p ~ r",
    "reverse(r) = p",
    "reverse(p) = r",
    "drop(p, 2) = r",
    "drop(r, any) = p",
    "put(r, any, ?) = p",
    "put(p, 1, ?) = r",
    "p.last + p.first = r; wordcount(p) = 2",
    "p.word(1) = r[..3]; p.word(-1) = r[-3..]; wordcount(p) = 2",
    "p sounds r",
    "p = r + ?; not p.first = p.last",
]


def phrases(result):
    return [part.name + "?" * part.composed for answer in result.answers for part in answer.parts[:1]]


@pytest.mark.parametrize("seed", range(2))
def test_splitting_gives_the_answers_of_listing_every_phrase(own, lexicon_copy, monkeypatch, seed):
    monkeypatch.setattr("tests.solvers.brute_force.PATIENCE", 1e8)
    solve = own(word=[(word, 90) for word in COMMON], red=[(word, 10) for word in RED], phrase=LISTED)
    every_phrase = [" ".join(words) for count in (2, 3) for words in product(COMMON, repeat=count)]
    sets = {"phrase": every_phrase, "red": RED}
    rng, answered = random.Random(seed), 0
    with closing(connect(lexicon_copy)) as connection:
        entries = {name: [plain_entry(each, fame=50) for each in names] for name, names in sets.items()}
        brute_force = BruteForce(entries, {}, connection)
        for clause in CLAUSES:
            shape = rng.choice(SHAPES[:3] if "?" in clause else SHAPES)
            query = f"p: {shape}; r: red; {clause}"
            expected = {frozenset(words for _, words in answer) for answer in brute_force.answers(query)}
            answers = solve(query, widen=True, limit=0).answers
            found = {
                frozenset(part.name for part in each.parts)
                for each in answers
                if not each.parts[1].widened and (each.parts[0].composed or not each.parts[0].widened)
            }
            assert found == expected, query
            answered += bool(expected)
    assert answered >= len(CLAUSES) / 2


def test_it_is_marked_and_needs_widening(lexicon):
    query = 'reverse("fehcgnikiv") = phrase(6,4)'
    assert not lexicon.solve(query).answers
    [part] = lexicon.solve(query, widen=True).answers[0].parts
    assert (part.name.lower(), part.set, part.widened, part.composed) == ("viking chef", "phrase", True, True)


def test_a_listed_phrase_comes_before_a_composed_one_and_is_not_repeated(own):
    solve = own(word=[(word, 90) for word in COMMON], phrase=[("set tea", 40)])
    assert phrases(solve('p: phrase(3,3); p ~ "teaste"; p.first != "eat"; p.last != "eat"', widen=True)) == [
        "set tea",
        "tea set?",
    ]


def test_pairs_are_never_listed(lexicon):
    result = lexicon.solve('p: phrase(3,3); p[1] = "z"', widen=True, limit=0)
    assert result.complete
    assert not any(part.composed for answer in result.answers for part in answer.parts)


def test_the_clue_chooses_among_the_splits(lexicon):
    def first(clue):
        result = lexicon.solve(f'p: phrase(4,4); p ~ "abehmort"; p like "{clue}"', widen=True, limit=1)
        return set(result.answers[0].parts[0].name.lower().split())

    assert "bear" in first("wild animal")
    assert "bath" in first("washing")


def test_an_obscenity_is_not_composed(own):
    solve = own(word=[("shit", 90), ("spoon", 90)])
    query = 'reverse("noopstihs") = phrase'
    assert phrases(solve(query, widen=True)) == []
    assert phrases(solve(query, widen=True, offensive=True)) == ["shit spoon?"]


def test_a_natural_phrase_ends_as_phrases_do(lexicon):
    naturalness = Phrases(lexicon._connection).naturalness
    assert naturalness("the garden") > naturalness("garden the")


@pytest.mark.parametrize(
    ("letters", "spaced"),
    [("icecream", "ice cream"), ("gardenhoserack", "garden hose rack"), ("qqxqq", "qqxqq"), ("", "")],
)
def test_an_edits_result_gets_word_breaks(lexicon, letters, spaced):
    assert Phrases(lexicon._connection).spaced(letters) == spaced


@pytest.mark.parametrize("text", ["reverse(x)", "reverse(x) + reverse(x)", "reverse(x)[1..]"])
def test_like_takes_any_text(lexicon, text):
    """The texts are SALAD SPOON and RIVER TROUT, backwards."""
    for clue, expected in ("kitchen", "noopsdalas"), ("fishing", "tuortrevir"):
        result = lexicon.solve(f'x: {{noopsdalas, tuortrevir}}; {text} like "{clue}"')
        assert result.answers[0].parts[0].name == expected
