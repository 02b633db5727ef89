import random
import tomllib
from functools import partial
from pathlib import Path

import pytest

from db.text.letters import fold
from solvers.ask.glossary import glossary_of
from solvers.ask.weights import weights
from solvers.english import read
from solvers.language.syntax import parse
from solvers.language.writing import printed

GROUPS = tomllib.loads(Path(__file__).with_name("wordings.toml").read_text(encoding="utf-8"))
WORDINGS = {text: query for group in GROUPS.values() for text, query in group.items()}
PLAIN = "Name a bird in 7 letters. Add the letters ER at the end, and you'll get a tool. What is it?"


@pytest.fixture
def readings(lexicon):
    """Each query that a text is read as, with what it ignores."""
    look_up = partial(glossary_of, lexicon._connection)
    return lambda text: [
        (printed(each.statements), each.ignored)
        for each in read(text, weights().costs, look_up, lambda: None)
    ]


@pytest.mark.parametrize("text", WORDINGS)
def test_a_wording_is_read_whole_as_its_query(lexicon, readings, text):
    assert readings(text)[0] == (WORDINGS[text], ())
    lexicon.check(WORDINGS[text])


@pytest.mark.parametrize(
    "pasted",
    [
        PLAIN.replace("7 letters", "seven letters"),
        PLAIN.replace("a bird in 7 letters", "a 7-letter bird"),
        PLAIN.replace("in 7 letters", "(7)"),
        PLAIN.replace("ER", "E-R"),
        PLAIN.replace("ER", "“er”").replace("'", "’"),
        PLAIN.replace(" ", "\r\n"),
        PLAIN.replace(". ", ".\n\n").replace(",", " —"),
        f"“{PLAIN}”",
        f"\ufeff  {PLAIN}\u00a0",
        f"This week's challenge comes from a listener in Elm Falls, Ohio. {PLAIN}",
        f"{PLAIN} Submit your answer by Thursday at 3 p.m. Eastern.",
        f"{PLAIN} For example, if it were a fish, you might take PIKE and add an R.",
        f"You all know how a charade works, with its two halves. Here's the puzzle: {PLAIN}",
    ],
)
def test_typing_pasting_and_credits_make_no_difference(readings, pasted):
    assert readings(pasted)[0] == ('bird(7) + "er" = tool', ())


@pytest.mark.parametrize(
    ("selection", "places"),
    [("first letter", "1"), ("last two letters", "-2..-1"), ("middle letter", "middle"), ("3rd letter", "3")],
)
@pytest.mark.parametrize(
    ("edit", "form"),
    [("Drop its {}", "drop(bird, {})"), ("Change its {} to an X", 'put(bird, {}, "x")')],
)
@pytest.mark.parametrize(
    ("outcome", "symbol"),
    [("to get", "="), ("and rearrange to get", "~"), ("and it will sound like", "sounds")],
)
def test_any_selection_goes_with_any_edit_and_relation(
    readings, selection, places, edit, form, outcome, symbol
):
    text = f"Name a bird. {edit.format(selection)} {outcome} a fish."
    assert readings(text)[0] == (f"{form.format(places)} {symbol} fish", ())


@pytest.mark.parametrize(
    "unread",
    [
        "Do not drop any letters",
        "Turn one stroke upside down",
        "Never mind the seven strokes",
        "Not one stroke slants",
    ],
)
def test_what_is_not_read_of_the_wordplay_is_listed_and_is_no_clue(readings, unread):
    query, ignored = readings(f"Name a tree. Reverse it to get a fish. {unread}.")[0]
    clues = " ".join(each.children[1].text for each in parse(query) if each.kind == "like").split()
    assert ignored
    assert not {"not", "never", "one", "seven", "letters"} & set(clues)


def test_an_ambiguity_gives_several_readings(readings):
    queries = [query for query, _ in readings("Name a famous poet. Reverse it to get a fish.")]
    assert queries[0] == "reverse(poet) = fish"
    assert "reverse(poet.last) = fish" in queries


def test_an_unread_step_between_two_sets_gives_looser_readings(readings):
    found = dict(readings("Name a bird. Tumble the whole caboodle downhill, and you'll get a tool."))
    assert found["bird ~ tool"] == found["drop(bird, any) = tool"] == ("Tumble the whole caboodle downhill",)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_garbled_text_gives_queries_that_parse_to_their_own_trees(readings, seed):
    chance = random.Random(seed)
    noise = ['"', "'", "(", "$x", "«0»", "\\", "/", "#", "0", "999", "(0,0)", "1st", "é", "😀", "\x00", "{"]
    for _ in range(40):
        texts = chance.sample(list(WORDINGS), 4)
        words = [word for text in texts for word in text.split()[chance.randrange(3) :]] or ["a"]
        for _ in range(chance.randrange(6)):
            words[chance.randrange(len(words))] = chance.choice(noise + words)
        text = " ".join(words[: chance.randrange(60)])
        for query, ignored in readings(text):
            assert printed(parse(query)) == query
            assert all(piece in text and fold(piece) for piece in ignored)


def test_a_long_example_is_left_out_and_listed(readings):
    example = "The word STARLING loses one letter after another, and stays a word right down to the letter I"
    text = f"{example}. Now name a bird in six letters. Reverse it to get a tool."
    query, ignored = readings(text)[0]
    assert query == "reverse(bird(6)) = tool"
    assert "stays a word" in " ".join(ignored)


def test_an_unread_step_is_guessed_from_its_verb(readings):
    text = "Name a bird in six letters. Remove whichever letter tickles you most, and you will get a tool."
    assert readings(text)[0][0] == "drop(bird(6), any) = tool"


def test_what_follows_a_remark_on_the_answers_is_not_lost(readings):
    query, ignored = readings("Name a bird. Reverse it to get a tool. There are two answers that end in T.")[
        0
    ]
    assert '"t"' in query or "end in T" in " ".join(ignored)


def test_what_two_things_hide_first_spans_them(readings):
    text = "Name a color and a fruit. Put them together. Hidden in this string is a bird."
    queries = [query for query, _ in readings(text)]
    assert queries[:2] == ["color = * + A; fruit = B + *; bird = A + B", "color + fruit = * + bird + *"]
