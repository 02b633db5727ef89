import random

import pytest

from db.text.letters import doubles, fold, fold_words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Maître d’", "maitre d"),
        ("Straße", "strasse"),
        ("Björk", "bjork"),
        ("Bjo\u0308rk", "bjork"),
        ("Łódź", "lodz"),
        ("50 Cent", "50 cent"),
        ("Jean–Luc\u00a0Godard", "jean luc godard"),
        ("  J.R.R.  Tolkien™ ", "jrr tolkien"),
        ("?!", ""),
    ],
)
def test_folding(text, words):
    assert (fold_words(text), fold(text)) == (words, words.replace(" ", ""))


def test_any_text_folds_to_plain_words_that_fold_to_themselves():
    rng = random.Random(1)
    for _ in range(500):
        words = fold_words("".join(chr(rng.randrange(rng.choice([128, 0x500, 0x1F700]))) for _ in range(8)))
        assert set(words) <= set("abcdefghijklmnopqrstuvwxyz0123456789 ")
        assert fold_words(words) == words


def test_doubles_neither_overlap_nor_span_words():
    assert doubles("aaa abb b 11") == "ab"


def test_a_numeral_is_not_doubled():
    assert [doubles(words) for words in ("otto iii", "john xxiii of hawaii", "jamie foxx")] == ["t", "i", "x"]
