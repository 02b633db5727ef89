"""Each way to an answer leaves offensive words out, until they are asked for."""

import re

import pytest

from tests.conftest import run_listplay

RUDE = re.compile(r"\bshits?\b", re.IGNORECASE)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("query", "options"),
    [
        ('word ~ "this"', {}),
        ('kind("feces")', {}),
        ('adverb ~ "this"', {"widen": True}),
        ('word = "shi" + ?', {"group": True}),
        ('reverse("tihs") in word', {}),
        ('reverse("tihs") = many(word(4))', {}),
        ('synonym("crap")', {}),
        ('A rhymes "grit"', {}),
        ('ladder("ship", "suit")', {}),
    ],
)
def test_an_answer_holds_one_only_if_asked(lexicon, query, options):
    def is_rude(**asked):
        return bool(RUDE.search(repr(lexicon.solve(query, limit=0, **options, **asked).answers)))

    assert is_rude(offensive=True)
    assert not is_rude()


@pytest.mark.parametrize(
    "query",
    ["{shit}", 'word = "shit"', '"shit" in word', 'ladder("shit", "shop")', 'plural("turd") = "turds"'],
)
def test_what_the_query_says_is_never_left_out(lexicon, query):
    assert lexicon.solve(query).answers


def test_an_offensive_word_is_still_a_word_under_not(lexicon):
    assert not lexicon.solve('not reverse("drut") in word').answers


def test_the_limit_counts_what_is_shown(lexicon):
    query = 'word(4) = "shi" + ?'
    every = [each.working for each in lexicon.solve(query, limit=0, offensive=True).answers]
    decent = [working for working in every if not RUDE.search(working)]
    assert every[:4] != decent[:4] == [each.working for each in lexicon.solve(query, limit=4).answers]


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        ("solve", 'word ~ "this"'),
        ("ask", "anagram of hits"),
        ("sets", "verb"),
        ("lookup", "shi", "--limit", 0),
    ],
)
def test_each_command_has_the_flag(lexicon_path, command):
    assert RUDE.search(run_listplay(*command, "--offensive", "--db", lexicon_path).stdout)
    shown = run_listplay(*command, "--db", lexicon_path).stdout
    assert shown
    assert not RUDE.search(shown)


def test_python_has_the_switch_for_listings(lexicon):
    for offensive in (False, True):
        for rows in (
            lexicon.members("verb", offensive=offensive),
            lexicon.lookup("turd", offensive=offensive),
        ):
            assert any(row.name in ("shit", "turds") for row in rows) == offensive
