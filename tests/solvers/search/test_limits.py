"""Each query here would run for hours, or fill the memory, if its limit failed."""

import pytest

from solvers.search import operators

ENDLESS = [
    "a, b, c: word; value(a) + value(b) + value(c) = 0 - 1",
    f'"{"a" * 80}" matches /^(a|aa)+(a|aa)+\\1\\2b/',
    f'"{"a" * 60}" matches /^(a|aa)+(a|aa)+\\1\\2b/',
    f'"{"a" * 60}" matches /^(a){"a*" * 20}\\1[bc]/',
    f'drop("{"abcdefghij" * 6}", any 30) = "z" + A; A in word',
    '"abcdefghijklmnopqrst" ~ A; A matches /z/',
    "w: word; not w + word + word < word + word; order by len(w)",
]


@pytest.mark.slow
@pytest.mark.parametrize("query", ENDLESS)
def test_the_timeout_stops_everything(lexicon, query):
    result = lexicon.solve(query, timeout=0.5)
    assert (result.complete, result.stopped) == (False, "timeout")
    assert "--timeout" in result.advice[-1]
    assert lexicon.solve("month").complete


def test_a_search_cut_short_has_the_best_known_answers(lexicon):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(operators, "MOST_ROWS_HELD", 3000)
        cut = lexicon.solve("word(4)", limit=0)
    assert cut.stopped == "memory"
    assert cut.answers[:100] == lexicon.solve("word(4)", limit=100).answers


def test_answers_of_more_parts_fill_the_memory_sooner(lexicon, monkeypatch):
    monkeypatch.setattr(operators, "MOST_ROWS_HELD", 20_000)
    narrow, wide = (
        lexicon.solve(query, limit=0) for query in ("a, b: animal", "a, b, c, d, e, f: month; g, h: color")
    )
    assert narrow.stopped == wide.stopped == "memory"
    assert len(narrow.answers) > 2 * len(wide.answers) > 0


def test_a_table_too_large_for_memory_stops_the_search_and_says_so(lexicon, monkeypatch):
    monkeypatch.setattr(operators, "MOST_ROWS_HELD", 10)
    result = lexicon.solve("consonants(country) = vowels(animal)")
    assert result.stopped == "memory"
    assert "memory" in result.advice[-1]


@pytest.mark.parametrize("doubled", ["{0} + {0}", "reverse({0}) + reverse({0})", "insert({0}, 1, {0})"])
def test_runs_that_double_and_double_stay_small(lexicon, doubled):
    doubling = [
        f"{new} = {doubled.format(old)}"
        for old, new in zip("ABCDEFGHIJKLMNOPQRSTUVWXY", "BCDEFGHIJKLMNOPQRSTUVWXYZ", strict=True)
    ]
    result = lexicon.solve("; ".join(['A = "ab"', *doubling]))
    assert (result.complete, result.answers) == (True, ())


def test_nested_functions_of_sums_stay_small(lexicon):
    kept = '"y"'
    for _ in range(17):
        kept = f"keep(m + m + m + m, {kept})"
    answers = lexicon.solve(f"m: month; len({kept}) = 4").answers
    assert {each.parts[0].name for each in answers} == {"January", "February", "May", "July"}


def test_no_timeout_at_all_is_allowed(lexicon):
    assert lexicon.solve("month matches /y$/", timeout=float("inf")).answers
