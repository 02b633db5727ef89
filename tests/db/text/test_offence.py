"""The words here are as few and as mild as will show each rule."""

import pytest

from db.text.letters import fold_words
from db.text.offence import is_offensive


@pytest.mark.parametrize(
    "text",
    [
        *("piss", "pissed", "turds", "Piss Off", "dog turd"),
        *("holyshit", "Clusterfuck"),  # A root, inside a word.
        *("jerk off", "jerk-offs", "jerkoff"),
        *("dick move", "DICK MOVE", "Kraut"),  # A name, where nothing shows it to be one.
        *("gyp", "spotted dick and turds"),
    ],
)
def test_offensive(text):
    assert is_offensive(text, fold_words(text))


@pytest.mark.parametrize(
    "text",
    [
        *("Dick", "Dick Van Dyke", "Moby-Dick", "Coon Rapids", "Lee Dong-gook", "Yamashita", "Lesbos"),
        *("Scunthorpe", "Niger", "Sussex", "cock", "ass", "tit", "chink", "spade", "cracker", "bitch"),
        *("spices", "japes", "snigger", "mishit", "push it", "who're", "jerk", "jerk offenders"),
        *("spotted dick", "doo-wop", "spick-and-span", "cum laude", "homo sapiens", "fire retardant"),
    ],
)
def test_innocent(text):
    assert not is_offensive(text, fold_words(text))
