import random
from contextlib import closing

import pytest

from db.store.connection import connect
from solvers.words.dictionary import Dictionary


@pytest.fixture(scope="module")
def connection(lexicon_path):
    with closing(connect(lexicon_path)) as connection:
        yield connection


@pytest.fixture
def dictionary(connection):
    return Dictionary(connection)


def closenesses(found):
    return {word.words: word.closeness for word in found}


def exact(found):
    return {word.words for word in found if word.closeness == 1}


@pytest.mark.parametrize(
    ("word", "plural"),
    [
        ("ox", "oxen"),
        ("mouse", "mice"),
        ("mongoose", "mongooses"),
        ("sheep", "sheep"),
        ("leaf", "leaves"),
        ("lady", "ladies"),
        ("human", "humans"),
        ("person", "people"),
        ("german", "germans"),
        ("sea turtle", "sea turtles"),
        ("mother in law", "mothers in law"),
        ("purple goose", "purple geese"),
        ("still life", "still lifes"),
        ("attorney general", "attorneys general"),
        ("major general", "major generals"),
        ("heir apparent", "heirs apparent"),
        ("court martial", "courts martial"),
        ("nobel laureate", "nobel laureates"),
        ("caiman", "caimans"),
        ("congresswoman", "congresswomen"),
        ("go between", "go betweens"),
        ("forget me not", "forget me nots"),
        ("hanger on", "hangers on"),
        ("marine corps", "marine corps"),
        ("red herring", "red herrings"),
    ],
)
def test_the_usual_plural_comes_first(dictionary, word, plural):
    assert dictionary.plurals(word)[0].words == plural


@pytest.mark.parametrize(
    "word", ["goldfish", "swordfish", "corps", "chassis", "chinese", "quail", "hovercraft"]
)
def test_some_nouns_are_their_own_plural(dictionary, word):
    assert word in exact(dictionary.plurals(word))


@pytest.mark.parametrize(
    "word", ["run", "broadcast", "put", "cut", "hit", "witchcraft", "rice", "double bass"]
)
def test_others_are_not(dictionary, word):
    assert word not in closenesses(dictionary.plurals(word))


def test_a_plural_is_not_another_nouns(dictionary):
    assert "corpses" not in closenesses(dictionary.plurals("corps"))


@pytest.mark.parametrize("word", ["pants", "news", "is", "qzxv", ""])
def test_some_texts_have_no_plural(dictionary, word):
    assert not dictionary.plurals(word)


@pytest.mark.parametrize(
    ("word", "pasts"),
    [
        ("go", {"went", "gone"}),
        ("be", {"was", "were", "been"}),
        ("put", {"put"}),
        ("run", {"ran", "run"}),
        ("broadcast", {"broadcast", "broadcasted"}),
        ("force feed", {"force fed"}),
        ("test drive", {"test drove", "test driven"}),
        ("ice skate", {"ice skated"}),
        ("water ski", {"water skied"}),
        ("let fly", {"let fly"}),
        ("overfeed", {"overfed"}),
        ("wiretap", {"wiretapped"}),
        ("moonlight", {"moonlighted"}),
        ("torpedo", {"torpedoed"}),
        ("stop", {"stopped"}),
        ("panic", {"panicked"}),
        ("text", {"texted"}),
        ("give up", {"gave up", "given up"}),
        ("eat crumpets", {"ate crumpets", "eaten crumpets"}),
    ],
)
def test_pasts_include_participles(dictionary, word, pasts):
    assert closenesses(dictionary.pasts(word)).keys() == pasts


def test_near_neighbours_rank_below_true_synonyms(dictionary):
    found = closenesses(dictionary.synonyms("car"))
    assert found["automobile"] > found["sedan"] > 0
    assert "car" not in found
    assert list(found.values()) == sorted(found.values(), reverse=True)


def test_look_ups_keep_the_inflection(dictionary):
    assert "chuckled" in closenesses(dictionary.synonyms("laughed"))
    assert "lost" in closenesses(dictionary.antonyms("won"))


@pytest.mark.parametrize(
    ("word", "opposite"), [("hot", "cold"), ("buy", "sell"), ("under", "over"), ("enter", "leave")]
)
def test_opposites(dictionary, word, opposite):
    assert opposite in exact(dictionary.antonyms(word))


@pytest.mark.slow
@pytest.mark.parametrize("relation", ["synonyms", "antonyms"])
def test_relations_are_symmetric(connection, dictionary, relation):
    look_up = getattr(dictionary, relation)
    words = [words for (words,) in connection.execute("SELECT words FROM headword WHERE fame > 50")]
    pairs = [(word, other) for word in random.Random(1).sample(words, 150) for other in look_up(word)]
    assert len(pairs) > 200
    for word, other in pairs:
        back = {found.words.replace(" ", ""): found.closeness for found in look_up(other.words)}
        assert back[word.replace(" ", "")] == other.closeness


@pytest.mark.parametrize(
    ("word", "others"),
    [
        ("five", "one two three team"),
        ("third", "second fourth"),
        ("red", "blue green"),
        ("black", "white gray"),
        ("daily", "weekly annual"),
        ("north", "northeast"),
    ],
)
def test_members_of_a_series_are_no_synonyms(dictionary, word, others):
    assert closenesses(dictionary.synonyms(word)).keys().isdisjoint(others.split())


def test_shades_of_one_quality_are_synonyms(dictionary):
    assert "enormous" in closenesses(dictionary.synonyms("huge"))
    assert "crimson" in closenesses(dictionary.synonyms("red"))


def test_a_series_is_not_the_opposite_of_another(dictionary):
    assert "second" not in closenesses(dictionary.antonyms("five"))
