from contextlib import closing

import pytest

from db.imports import Source, import_names
from db.store.connection import connect
from solvers.words.meaning import Concept, Meaning


@pytest.fixture(scope="module")
def connection(lexicon_path):
    with closing(connect(lexicon_path)) as connection:
        yield connection


def closest(judge, clue, concepts):
    scores = judge.closenesses([(concept, Concept(clue, None)) for concept in concepts])
    assert all(0 <= score <= 1 for score in scores)
    best, runner_up, *_ = sorted(scores, reverse=True)
    assert best > runner_up
    return concepts[scores.index(best)].words


def words(text):
    return [Concept(word, None) for word in text.split()]


@pytest.mark.parametrize(
    ("clue", "answer"),
    [
        ("body of water", "bay"),
        ("kitchen tool", "whisk"),
        ("something you wear", "jacket"),
        ("part of the body", "elbow"),
        ("animals", "geese"),
        ("begin", "commence"),
        ("hot", "cold"),
        ("piano", "keyboard"),
        ("kitchen", "sinks"),
        ("seen beach", "lifeguard"),
        ("insect", "ant"),
        ("explorer", "magellan"),
        ("farm", "tractor"),
        ("tractor", "farm"),
    ],
)
def test_the_answer_to_a_clue_is_closest(connection, clue, answer):
    rivals = words("theory pension orbit gravel sermon loyal mutter")
    assert closest(Meaning(connection), clue, [*rivals, Concept(answer, None)]) == answer


@pytest.mark.parametrize(
    ("clue", "answer", "rivals"),
    [
        ("wear summer", "sandals", "parka, lemonade, summer"),
        ("kitchen", "bread pan", "hells kitchen, pan out, flash in the pan, kitchen"),
        ("kitchen", "whisks", "whisked"),
        ("insect", "ant", "fly ball, insect"),
        ("car", "garage", "car, cars, cable car"),
        ("bird", "sparrow", "rail, chat"),
    ],
)
def test_a_partial_or_far_fetched_answer_is_less_close(connection, clue, answer, rivals):
    concepts = [Concept(each, None) for each in [answer, *rivals.split(", ")]]
    assert closest(Meaning(connection), clue, concepts) == answer


@pytest.mark.parametrize(("clue", "answer"), [("kitchen", "ladle"), ("football player wears", "helmet")])
def test_scores_compare_from_clue_to_clue(connection, clue, answer):
    pairs = [(concept, Concept(clue, None)) for concept in words(f"{answer} sermon")]
    high, low = Meaning(connection).closenesses(pairs)
    assert high > 0.7
    assert low < 0.1


def test_a_name_is_judged_by_its_sets_and_facts(lexicon_copy):
    with closing(connect(lexicon_copy)) as connection:
        import_names(connection, [("Vorlo", None), ("Orla Venn", None)], "cheese", source=Source("mine.txt"))
        import_names(connection, [("Arnuk", None)], "mine", source=Source("other.txt"))
        connection.execute("INSERT INTO fact SELECT id, 'state', 'Ohio', 1, 0 FROM name WHERE name = 'Arnuk'")
        assert closest(Meaning(connection), "cheeses", words("arnuk vorlo")) == "vorlo"
        assert closest(Meaning(connection), "ohio", words("arnuk vorlo")) == "arnuk"


@pytest.mark.slow
@pytest.mark.parametrize("text", ["kitchen", "wear summer", "general"])
def test_the_closest_names_bound_nearly_all_the_others(connection, text):
    meaning, clue = Meaning(connection), Concept(text, None)
    estimates, rest = meaning.closest(clue, 3000)
    rows = connection.execute("SELECT id, words, description FROM name WHERE id % 10 = 0").fetchall()
    scores = meaning.closenesses([(Concept(*row[1:]), clue) for row in rows])
    close = [
        (score, estimates.get(row[0], rest)) for row, score in zip(rows, scores, strict=True) if score > rest
    ]
    assert rest < 0.6
    assert len(close) > 20
    assert sum(score > estimate + 0.1 for score, estimate in close) < len(rows) / 3000


def test_an_unknown_name_is_judged_by_its_description(connection):
    names = [
        Concept("orla venn", "Irish poet (1901–1980)"),
        Concept("arnuk", "River in Siberia"),
        Concept("vorlo", None),
    ]
    assert closest(Meaning(connection), "writer", names) == "orla venn"
    assert closest(Meaning(connection), "body of water", names) == "arnuk"


def test_a_description_adds_to_a_word_of_the_same_spelling(connection):
    bare, described = Concept("gravel", None), Concept("gravel", "1999 film by Ann Lee")
    low, high = Meaning(connection).closenesses(
        [(concept, Concept("movie", None)) for concept in (bare, described)]
    )
    assert high > low + 0.2


def test_a_name_as_the_clue_stands_for_its_description(connection):
    clue = Concept("orla hammer", "Irish poet")
    poem, mallet = Meaning(connection).closenesses([(concept, clue) for concept in words("bard mallet")])
    assert poem > mallet


@pytest.mark.parametrize("text", ["", "the of", "qzxv", "7"])
def test_a_text_with_no_meaning_is_close_to_nothing(connection, text):
    empty, dog = Concept(text, None), Concept("poodle", None)
    assert max(Meaning(connection).closenesses([(empty, dog), (dog, empty)])) < 0.05


def test_no_name_is_closest_to_a_clue_with_no_meaning(connection):
    assert not Meaning(connection).closest(Concept("the qzxv", None), 10)[0]


def test_a_score_does_not_depend_on_the_other_pairs(connection):
    concepts = words("dog cat bone dog river")
    pairs = [(concept, clue) for concept in concepts for clue in concepts]
    alone = [score for pair in pairs for score in Meaning(connection).closenesses([pair])]
    assert Meaning(connection).closenesses(pairs) == alone


def ranked(database, clue):
    return [answer.parts[0].name for answer in database.solve(f'word like "{clue}"', limit=3).answers]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("clue", "word"), [("fear of spiders", "arachnophobia"), ("building where birds are kept", "aviary")]
)
def test_a_gloss_finds_its_word(lexicon, clue, word):
    assert word in ranked(lexicon, clue)


def test_a_gloss_of_the_whole_clue_stands_clear_of_its_parts_and_of_its_own_words(connection):
    concepts = [Concept("vorlo", "a young swan"), *words("goose youth swan")]
    whole, *parts, own = Meaning(connection).careful(
        [(each, Concept("young swan", None)) for each in concepts]
    )
    assert whole > max(parts) + 0.3
    assert own < 0.2


def test_words_that_go_together_are_coherent(connection):
    high, mixed, *low = Meaning(connection).coherences(
        ["garden hose", "garden hose sermon", "garden hiss", "of the", "dog dog", "qzxv dog", ""]
    )
    assert 1 >= high > mixed > 0.3
    assert max(low) < 0.2
