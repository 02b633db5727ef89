import pytest

from listplay import QueryError
from listplay.assistants.scrutiny import proves, vetted

WORDING = "Take the phrase SOLO ACT, or a bird. Rework it as S-T-O-P becomes something else."


@pytest.fixture
def answers(lexicon):
    def answers(query, offensive=False):
        result = lexicon.solve(query, limit=5)
        assert result.answers
        return vetted(result, WORDING, "llama", offensive).answers

    return answers


@pytest.mark.parametrize(
    "query",
    [
        "{tundra}",
        '"tundra"',
        'A = "tundra"',
        "x: {hard nut}; y: {tundra}",
        "{solo act}",
        "{tundra}(6) = word",
        'x: {tundra}; len(x) = 6; x[1] = "t"; x in word; x like "plain"; order by reverse(x)',
        "x: {tundra}; reverse(x)",
        "x: {tundra}; y: {hard nut}; not x ~ y; reverse(x) != y",
        "x: {tundra}; x ~ word or len(x) = 6",
        'x: {tundra}; reverse("stop") = word',
        'w: word; w = "tundra"',
        'word = "tun" + "dra"',
        "w: word; w in {tundra}",
        "word matches /^tundra$/",
        'p: writer; p.last = "twain"',
        '(planet|{tundra}) = "tundra"',
    ],
)
def test_a_query_that_only_states_its_answer_is_refused(answers, query):
    with pytest.raises(QueryError, match="checks no wordplay"):
        answers(query)


@pytest.mark.parametrize(
    ("query", "supplied"),
    [
        ("{Oslo, Qqq} ~ word", ["Oslo"]),
        ("x: {hard nut}; y: {tundra}; drop(x, 1) ~ y", ["hard nut", "tundra"]),
        ("x: {Zed Heron}; x.last = bird", ["Zed Heron"]),
        ("x: {Zzapp}; len(doubles(x)) = 2", ["Zzapp"]),
        ('x: {loa}; "solo act" = * + x + *', ["loa"]),
        ("x: {Nite} ; x sounds word and len(x) = 4", ["Nite"]),
        ("{stop} ~ {pots}", ["pots"]),
        ('w: word; w = "pots"; reverse(w) = word', []),
        ('reverse("deliver") = word', []),
        ('reverse({stop}) = "pots"', []),
        ('bird like "pink"', []),
        ("{Zzapp} matches /(.)\\1/", ["Zzapp"]),
    ],
)
def test_an_answer_that_rests_on_the_model_is_kept_as_a_guess(answers, query, supplied):
    best = answers(query)[0]
    assert [part.name for part in best.parts if part.supplied] == supplied
    assert all(part.supplied == (part.sources == ("llama",)) for part in best.parts)
    assert not proves(query, best, WORDING)


def test_only_the_stated_answers_of_a_query_are_dropped(answers):
    names = [each.parts[0].name for each in answers("(continent|{Atlantis})")]
    assert len(names) == 4 and "Atlantis" not in names


@pytest.mark.parametrize(
    "query",
    [
        'reverse("stop") = word',
        "{stop} ~ word",
        'w: word; bird(4) + "y" = w; w like "tundra"',
        'kind("cheese") sounds word',
    ],
)
def test_what_the_search_found_by_wordplay_is_proved(answers, query):
    assert proves(query, answers(query)[0], WORDING)


def test_the_model_brings_no_obscenity_unless_they_are_asked_for(answers):
    with pytest.raises(QueryError, match="obscenities"):
        answers("{shit} ~ word")
    assert answers("{shit} ~ word", offensive=True)
