import random
import tomllib
from pathlib import Path

import pytest

from db.sets.definitions import definitions
from solvers.phrasebook import read
from solvers.phrasebook.parse.grammar import Call, Choice, Note, rules
from solvers.phrasebook.parse.matcher import Matcher
from solvers.phrasebook.write.steps import Steps

GROUPS = tomllib.loads(Path(__file__).with_name("wordings.toml").read_text(encoding="utf-8"))
WORDINGS = {text: query for group in GROUPS.values() for text, query in group.items()}
PLAIN = "Name a bird in 7 letters. Add the letters ER at the end, and you'll get a tool. What is it?"


@pytest.mark.parametrize("text", WORDINGS)
def test_a_wording_is_read_as_its_query(lexicon, text):
    first, *others = read(text)
    assert (first.query, first.searchable) == (WORDINGS[text], True)
    for candidate in (first, *others[:1]):
        lexicon.check(candidate.query)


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
    ],
)
def test_typing_and_pasting_make_no_difference(pasted):
    assert read(pasted)[0][:2] == ('bird(7) + "er" = tool', ())


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("This week's challenge comes from a listener in Elm Falls, Ohio", ""),
        ("", "Submit your answer by Thursday at 3 p.m. Eastern"),
        ("", "For example, if it were a fish, you might take PIKE and add an R"),
        ("Here is a tricky one for the long winter evenings", ""),
    ],
)
def test_what_surrounds_a_puzzle_is_ignored_and_said_to_be(before, after):
    first = read(f"{before}. {PLAIN} {after}.")[0]
    assert (first.query, first.ignored) == ('bird(7) + "er" = tool', (before or after,))


def test_an_ambiguity_gives_several_readings():
    queries = [each.query for each in read("Name a famous poet. Reverse it to get a fish.")]
    assert queries[:2] == ["reverse(poet) = fish", "reverse(poet.last) = fish"]


def test_an_unread_step_between_two_sets_gives_looser_readings():
    candidates = read("Name a bird. Tumble the whole caboodle downhill, and you'll get a tool.")
    assert {"bird ~ tool", "drop(bird, any) = tool"} <= {each.query for each in candidates}
    assert all(each.ignored == ("Tumble the whole caboodle downhill",) for each in candidates)


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("Name a 9-letter bird. Turn one stroke upside down, and squint hard at the ceiling.", "bird(9)"),
        (
            "Think of a word starting with M. Its shape recalls a sleeping giraffe in a hammock.",
            'word[1] = "m"',
        ),
        ("", ""),
        ("?!", ""),
    ],
)
def test_too_little_understood_is_not_searched(text, query):
    assert [(each.query, each.searchable) for each in read(text)] == [(query, False)]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_garbled_text_is_read_without_error(seed):
    chance = random.Random(seed)
    noise = ['"', "'", "(", "$x", "«0»", "\\", "/", "#", "0", "999", "(0,0)", "1st", "é", "😀", "\x00", "{"]
    for _ in range(40):
        words = [
            word for text in chance.sample(list(WORDINGS), 4) for word in text.split()[chance.randrange(5) :]
        ]
        for _ in range(chance.randrange(6)):
            words[chance.randrange(len(words))] = chance.choice(noise + words)
        text = " ".join(words[: chance.randrange(60)])
        assert all(piece in text for candidate in read(text) for piece in candidate.ignored)


def elements(choice):
    for element in (each for alternative in choice.alternatives for each in alternative):
        yield from elements(element) if isinstance(element, Choice) else [element]


def test_the_grammar_names_only_what_exists():
    everything = [element for choice in rules().values() for element in elements(choice)]
    called = {each.rule.lstrip("?!") for each in everything if isinstance(each, Call)}
    noted = [feature for each in everything if isinstance(each, Note) for feature in each.features]
    assert called <= {*rules(), *Matcher([])._wildcards}
    assert {value for key, value in noted if key == "set"} <= set(definitions())
    assert {value for key, value in noted if key == "do"} <= set(vars(Steps))
