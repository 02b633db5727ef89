"""What stands around a list's entries is left out and counted, and entries that look like it are whole."""

import pytest

from db.errors import ListplayError
from db.imports import Report
from db.imports.cells import delimiter_named
from db.imports.cleaning import bare_entries
from db.imports.listing import listed_names
from db.imports.word_lists import lines_of, with_semicolons

WORDS = "ACORN\nBANJO\nCELLO\n"


def as_names(text, delimiter=None, report=None):
    return [each.name for each in listed_names(text, ".txt", "thing", None, report or Report(), delimiter)]


def as_word_list(text, delimiter=None, report=None):
    report = report or Report()
    text = bare_entries(text, ".txt", "thing", None, delimiter, report)
    return [
        line.entry
        for line in lines_of(text if delimiter is None else with_semicolons(text, delimiter), report)
    ]


either_way = pytest.mark.parametrize("read", [as_names, as_word_list])


@either_way
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "text",
    [
        # Titles
        "League Lexicon (2031). 3 words, no meanings.\n\n" + WORDS,
        "League Word List\n" + WORDS,
        "Approved for play in 2031\n\n" + WORDS,
        "The League Dictionary, 4th edition\n" + WORDS,
        "LEAGUE WORDS\nCompiled by Ann Lee\n\n© 2031\n\n" + WORDS,
        "Things\n\n" + WORDS,
        "Mine\n====\n" + WORDS,
        "Nuts:\nACORN\n\nStrings:\nBANJO\nCELLO\n",
        # Comments
        "# nuts\nACORN\n  ## strings, mostly\n#\nBANJO\nCELLO\n# the end",
        '// a 12" list\n//ditto\n' + WORDS,
        "#Things that I like\n" + WORDS,
        "# licence\n" * 300 + WORDS,
        "ACORN  # a nut\nBANJO // 5 strings\nCELLO\t# 4 strings, and a spike\n",
        "ACORN #nut\nBANJO\nCELLO\n",
        "# word, score\nACORN;50 # a nut\n# OBOE;50\nBANJO;60\nCELLO;55\n",
        "== Mine ==\n# ACORN\n# BANJO\n# CELLO\n",
        # Definitions
        "ACORN the nut of an oak [n -S]\nBANJO a lute [n -JOS, -JOES]\nCELLO a large viol [n -S]\n",
        "ACORN an oak's nut\nBANJO A kind of lute\nCELLO\n",
        "acorn the nut of an oak [n]\nbanjo a lute [n]\ncello a large viol [n]\n",
        "ACORN <nut=n> [n]\nBANJO lute [n]\nCELLO viol [n]\n",
        "acorn (a nut)\nbanjo:a lute\ncello, a viol\n",
        "acorn (n.) nut\nbanjo (n.) lute\ncello (n.) viol\n",
        "League Word List: with meanings\n\nACORN\t(botany) a nut\nBANJO\ta lute; a shovel\nCELLO\tviol\n",
        "acorn - nut\nbanjo – a lute - of sorts\ncello—a viol\n",
        "Acorn: The fruit of an oak.\nBanjo: A lute.\nCello: A large viol.\n",
        "acorn     oak nut\nbanjo     lute\ncello     viol\n",
        "1. acorn = a nut\n2. banjo = a lute\n3. cello = a viol\n",
        # A terminal's codes
        "\x1b[1;38;5;208mACORN\x1b[m\nBAN\x1b[01;31m\x1b[KJO\x1b(B\x1b[0m\n\x1b[2J\x1b[?25hCELLO\n",
        "\x1b]0;a window\aACORN\n\x1b]8;;file:///b\x1b\\BANJO\x1b]8;;\x1b\\\nCELLO\n",
    ],
    ids=lambda text: text[:20],
)
def test_what_stands_around_the_entries_is_left_out(read, text, ending):
    assert [name.upper() for name in read(text.replace("\n", ending))] == WORDS.split()


@either_way
@pytest.mark.parametrize(
    "text",
    [
        "#MeToo\nC#\n#1 Dad\nF# minor\nLove Potion # 9\nRainy Day Women #12\n#MeToo movement\n",
        "#MeToo\n#TBT\n",
        "NASA space center\nFBI agent\nDNA test\n",
        "NASA space center\nacorn\nbanjo\n",
        "Alien: Covenant\nStar Wars: A New Hope\nCSI: Miami\n",
        "Ann Lee - Blue Moon\nBo Ray - Out of the Rain\n",
        "take a hike\nbreak a leg\ngo to town\n",
        "Roe v. Wade\nLee v. Ray\n",
        "The Lord of the Rings\n\nJaws\nAlien\n",
        "Schindler's List\n\nJaws\nAlien\n",
        "ice cream\n\nacorn\nbanjo\n",
        "words\n\nacorn\n\nbanjo\n",
        "word list\nacorn\nbanjo\n",
        "List of poets\nList of rivers\n",
        "ice  cream\ncake  pan\n",
    ],
)
def test_entries_that_look_like_more_are_whole(read, text):
    assert read(text) == [line for line in text.splitlines() if line]


def test_a_hashtag_is_kept_and_pointed_out():
    assert as_names("Brie\n#blue\n", report=(report := Report())) == ["Brie", "#blue"]
    assert report.notes == ['Line 2, "#blue", is no comment, as no space follows its "#".']


def test_a_phrase_after_an_identifier_is_no_definition():
    assert as_names("tt0001\tthe long wait\ntt0002\ta short stay\n") == ["the long wait", "a short stay"]


@either_way
def test_titles_and_comments_are_counted(read):
    read("League Word List\n\n# nuts\nACORN\n// strings\nBANJO\n", report=(report := Report()))
    assert +report.skipped == {"title": 1, "blank": 1, "comment": 2}
    assert report.notes == ['Line 1, "League Word List", was left out as a title.']


@pytest.mark.parametrize(("text", "notes"), [("Larder\n\nBrie\nFeta", 1), ("Brie\n# salty\nFeta\nEdam", 0)])
def test_a_first_line_that_may_be_a_title_is_pointed_out(text, notes):
    as_names(text, report=(report := Report()))
    assert sum("was read as a name" in note for note in report.notes) == notes


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("# name,age\nAnn,5\n", {"age": ["5"]}),
        ("# From May\nName\t# of wins\nAnn\t5\n", {"# of wins": ["5"]}),
        ("name,home\nAnn,Flat # B\n# Bo,Ely\n", {"home": ["Flat # B"]}),
        ('name,note\nAnn,"tall\n# and\n// kind"\n', {"note": ["tall", "# and", "// kind"]}),
        ("word\tdefinition\nAnn\ta given name\n", {"definition": ["a given name"]}),
    ],
)
def test_a_table_keeps_its_cells(text, facts):
    [ann] = listed_names(text, ".txt", "thing", None, Report())
    assert (ann.name, ann.fame) == ("Ann", None)
    assert ann.facts.items() >= facts.items()


@either_way
@pytest.mark.parametrize(
    "text", ["acorn an oak's nut\nbanjo a kind of lute\n", "ACORN nut of oaks\nBANJO lute with drum\n"]
)
def test_phrases_that_could_be_definitions_need_a_delimiter(read, text):
    with pytest.raises(ListplayError, match=r"Line 1.*--delimiter none.*--delimiter space"):
        read(text)
    assert [name.lower() for name in read(text, " ")] == ["acorn", "banjo"]
    assert read(text, "") == text.splitlines()


@either_way
@pytest.mark.parametrize(
    ("name", "text", "names"),
    [
        ("none", "Blink,18\nSum,41\n", ["Blink,18", "Sum,41"]),
        ("none", "Route 66\nApollo 11\n", ["Route 66", "Apollo 11"]),
        ("NONE", "# films\nalien: covenant\ntron: legacy\n", ["alien: covenant", "tron: legacy"]),
        ("~", "name~fame\nLee, Ann~50\nBo~60\n", ["Lee, Ann", "Bo"]),
        ("space", 'Ann   50\n"Bo Ray" 60\n', ["Ann", "Bo Ray"]),
        ("pipe", "Sum,41|50\nBlink,18\n", ["Sum,41", "Blink,18"]),
        ("\\t", "Sum,41\nBlink,18\t50\n", ["Sum,41", "Blink,18"]),
    ],
)
def test_a_given_delimiter_overrules_the_guess(read, name, text, names):
    assert read(text, delimiter_named(name)) == names
