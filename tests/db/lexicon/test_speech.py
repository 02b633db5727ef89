"""Guessed sounds, and sounds laid beside their letters."""

import random
from contextlib import closing
from string import ascii_lowercase

import pytest

from db.lexicon.speech import phonetics
from db.lexicon.speech.alignment import align
from db.lexicon.speech.guesses import guess, learn
from db.lexicon.speech.phonetics import PRIMARY, phones
from db.lexicon.speech.pronouncer import Pronouncer
from db.store.connection import connect
from db.text.sounds import decode, encode, symbols


@pytest.fixture(scope="module")
def connection(lexicon_path):
    with closing(connect(lexicon_path)) as connection:
        yield connection


@pytest.fixture(scope="module")
def pronouncer(connection):
    return Pronouncer(connection)


def made_up_words(count):
    chance = random.Random(1)
    return ["".join(chance.choices(ascii_lowercase, k=chance.randint(1, 14))) for _ in range(count)]


def test_rules_give_back_their_examples_and_carry_over_to_other_words():
    examples = {"cat": "K AE1 T", "cot": "K AA1 T", "cell": "S EH1 L", "cent": "S EH1 N T", "tan": "T AE1 N"}
    rules = dict(learn((word, encode(said)) for word, said in examples.items()))
    assert {word: decode(guess(word, rules.get)) for word in examples} == examples
    assert decode(guess("can", rules.get)) == "K AE1 N"


@pytest.mark.parametrize(
    ("word", "said"),
    [("nepo", "N EH P OW"), ("blick", "B L IH K"), ("phrane", "F R EY N"), ("bcd", "B IY S IY D IY")],
)
def test_an_unknown_spelling_is_guessed(pronouncer, word, said):
    assert list(map(phones, pronouncer.sounds(word))) == [said]


@pytest.mark.parametrize(
    ("words", "is_guess"),
    [("ekar", True), ("big ekar", True), ("rake", False), ("jetpacks", False), ("b52", False)],
)
def test_a_guess_is_known_for_one(pronouncer, words, is_guess):
    assert pronouncer.is_guess(words) is is_guess


@pytest.mark.parametrize("words", ["b52", "big 7", "ab" * 500])
def test_digits_and_endless_words_have_no_sound(pronouncer, words):
    assert not pronouncer.sounds(words)
    assert not pronouncer.spoken(words)


def test_a_guess_is_one_sound_with_one_main_stress_or_its_letters_names(pronouncer):
    for word in filter(pronouncer.is_guess, made_up_words(300)):
        [sound] = pronouncer.sounds(word)
        assert sum(phone in PRIMARY for phone in sound) == 1 or [sound] == pronouncer.spelled(word)


@pytest.mark.parametrize(
    ("letters", "said"), [("nme", "EH N EH M IY"), ("a", "EY"), ("k9", "K EY N AY N"), ("i c", "AY S IY")]
)
def test_letters_are_read_by_their_names(pronouncer, letters, said):
    assert list(map(phones, pronouncer.spelled(letters))) == [said]


@pytest.mark.parametrize(
    "case",
    """knight:kgh cake:e lamb:b phone:e ball: back: thing: rain: laugh: island:s friend:i guess:u castle:te
       psalm:pl subpoenaed:boe who:w hymn:n blue:e nation: her: tv:""".split(),  # noqa: SIM905
)
def test_silent_letters(pronouncer, case):
    word, silent = case.split(":")
    assert silent in {each.silent for each in pronouncer.spoken(word)}


@pytest.mark.parametrize(
    "divided",
    [
        *(
            "lem-on",
            "ba-nan-a",
            "car-pet",
            "ant-eat-er",
            "ap-ple",
            "bal-loon",
            "ta-ble",
            "cas-tle",
            "is-land",
        ),
        *(
            "mis-sion",
            "na-tion",
            "rob-in",
            "dra-ma",
            "tax-i",
            "cur-ry",
            "dis-place-ment",
            "i-de-a",
            "strengths",
        ),
        *("an -aim", "shh"),
    ],
)
def test_syllables(pronouncer, divided):
    spoken = pronouncer.spoken(divided.replace("-", ""))[0]
    assert [letters for letters, _ in spoken.syllables] == divided.replace(" ", "").split("-")


def test_a_syllable_has_its_sound(pronouncer):
    [spoken] = pronouncer.spoken("lemon")
    assert [phones(sound) for _, sound in spoken.syllables] == ["L EH M", "AH N"]


@pytest.mark.parametrize(("words", "stresses"), [("banana", {2}), ("present", {1, 2}), ("guitar case", {2})])
def test_stress(pronouncer, words, stresses):
    assert {each.stress for each in pronouncer.spoken(words)} == stresses


@pytest.mark.parametrize(
    ("words", "start", "stop", "said"),
    [
        ("phone", 0, 1, "F"),
        ("phone", 1, 2, "F"),
        ("phone", 0, 3, "F OW"),
        ("phone", 4, 5, ""),
        ("phone", 1, 1, ""),
        ("ball", 3, 4, "L"),
        ("box top", 2, 4, "K S T"),
    ],
)
def test_some_letters_say_their_phones(pronouncer, words, start, stop, said):
    assert phones(pronouncer.spoken(words)[0].said(start, stop)) == said


def test_the_parts_of_any_text_join_to_the_whole(connection, pronouncer):
    names = [words for (words,) in connection.execute("SELECT words FROM name WHERE id % 199 = 0")]
    for words in [*names, *made_up_words(300), "w", "mr"]:
        ways = pronouncer.spoken(words)
        assert [each.sound for each in ways] == list(pronouncer.sounds(words))
        assert set(ways) == set(pronouncer.spoken(words))
        for spoken in ways:
            letters, sounds = zip(*spoken.syllables, strict=True)
            assert "".join(letters) == spoken.letters == words.replace(" ", "")
            assert "".join(sounds) == "".join(spoken.by_letter) == spoken.said(0, None) == spoken.sound
            assert len(spoken.by_letter) == len(spoken.letters)
            assert all(phonetics.syllables(sound) <= 1 for sound in sounds)
            stressed = (number for number, sound in enumerate(sounds, start=1) if PRIMARY & set(sound))
            assert spoken.stress == next(stressed, None)


def test_any_letters_align_with_any_sound():
    chance = random.Random(2)
    for word in made_up_words(200):
        sound = "".join(chance.choices(list(symbols().values()), k=chance.randint(1, 10)))
        groups, sounds = zip(*align(word, sound), strict=True)
        assert ("".join(groups), "".join(sounds)) == (word, sound)
        assert all(groups)


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("tern", "T ER N"),
        ("citron", "S IH T R AH N"),
        ("reiterates", "R IY IH T ER EY T S"),
        ("pigmented", "P IH G M AH N T IH D"),
        ("singing", "S IH NG IH NG"),
        ("bathed", "B EY DH D"),
        ("lens", "L EH N Z"),
    ],
)
def test_only_a_slip_is_mended_by_a_words_other_forms(pronouncer, word, said):
    assert set(map(phones, pronouncer.sounds(word))) == {said}


def test_only_a_guess_is_counted_as_work(lexicon):
    counted = []
    say = Pronouncer(lexicon._connection, counted.append).sounds
    assert say("table") and not counted
    assert say("blorfting") and counted
