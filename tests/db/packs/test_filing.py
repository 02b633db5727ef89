"""Lines to names, against a few known names and word counts of our own."""

import random

import pytest

from db.packs.catalogue import catalogue
from db.packs.filing import file_listings
from db.packs.merging import Known
from db.packs.word_list import Line, Listing, rated, read_line
from db.text.letters import fold, fold_words

ZIPF = {
    "cake": 4.5,
    "pan": 5,
    "tide": 4.1,
    "card": 5,
    "credit": 5,
    "of": 7,
    "need": 6,
    "in": 7,
    "snood": 1.5,
}
ZIPF |= {"i": 7, "see": 6, "don't": 6, "cards": 4.6, "pans": 3.5}


def known(name, fame, *sets):
    return Known(name, name, fold_words(name), fame, frozenset({*sets, "anything"}), described=False)


KNOWN = [known(word, 60, "word") for word in ZIPF if word not in ("i", "snood")]
KNOWN += [
    known("Zoë Quill", 45, "person"),
    known("Ardel", 35, "city", "place"),
    known("ice tray", 70, "phrase"),
]


def filed(*listings):
    return {each.identity: each for each in file_listings(listings, KNOWN, ZIPF, lambda message: None)}


def written(text, comment="", fame=40, source="notes", holds=None):
    return Listing(source, text, fame, comment, holds=holds)


def unspaced(text, fame=50):
    return Listing("fill", text, fame, unspaced=True)


def test_unspaced_entries_get_their_breaks_spelling_and_sets():
    texts = "cakepan", "cakepans", "idontsee", "donnastrickland", "uncarded", "glimmox", "tideless"
    names = filed(written("I don't know"), *map(unspaced, texts))
    sets = {name: each.sets.keys() - {"anything"} for name, each in names.items()}
    assert sets["cake pan"] == sets["cake pans"] == sets["I don't see"] == {"phrase"}
    assert sets["Donna Strickland"] == {"person", "woman"}
    assert (sets["tideless"], sets["glimmox"]) == ({"word"}, set())


def test_breaks_never_change_the_letters():
    randomly = random.Random(1)
    pieces = [*map(fold, ZIPF), *"sxq", "12", "3rd", "ann", "lee", "van", "e" * 40]
    texts = {"".join(randomly.choices(pieces, k=randomly.randint(1, 5))) for _ in range(500)}
    assert sorted(map(fold, filed(*map(unspaced, texts)))) == sorted(texts)


def test_spellings_of_one_thing_are_one_name_in_any_order():
    listings = [written("Zoe Quill", holds="person", fame=60), unspaced("zoequill"), written("Ice-Tray")]
    names = filed(*listings)
    assert names == filed(*reversed(listings))
    assert {name: each.name for name, each in names.items()} == {"Zoë Quill": None, "ice tray": None}
    assert (names["Zoë Quill"].fame > 65, names["ice tray"].fame) == (True, None)


def test_a_brand_is_not_the_word_and_a_person_lends_no_fame_to_a_city():
    names = filed(written("Tide", "Detergent brand"), written("Ardel", holds="person", fame=70))
    assert (names["Tide"].name, names["Ardel"].fame) == ("Tide", None)


@pytest.mark.parametrize(
    ("entry", "comment", "name", "expected"),
    [
        ("Glimmo", "Shampoo brand", "Glimmo", {"brand"}),
        ("Zorbex", "Allergy drug", "Zorbex", {"brand"}),
        ("Marlow", "Edgar Marlow, actor", "Edgar Marlow", {"actor", "person", "man"}),
        ("Marlow", "Edgar Marlow, actor", "Marlow", {"surname"}),
        ("Marlow", "Comedian Edgar Marlow", "Edgar Marlow", {"comedian", "person", "man"}),
        ("Marlow", "Tyre brand / Edgar Marlow, poet", "Marlow", {"brand", "surname"}),
        ("Dalby", 'Ann Dalby, "Game of Owls" star', "Ann Dalby", {"actor", "actress", "person", "woman"}),
        ("Dalby", 'Ann Dalby, "Owl Light" author', "Owl Light", {"book"}),
        ("Owlers", '"The Owlers", 1950 film', "The Owlers", {"film"}),
        ("Pipkin", "Cartoon bird", "Pipkin", set()),
        ("Ardelians", "Ardel residents", "Ardelians", set()),
        ("Ardelian", "Of a Danish city", "Ardelian", set()),
        ("Ardelia", "Former European country", "Ardelia", {"place"}),
        ("snood", "Irish singer", "snood", {"word"}),
    ],
)
def test_a_comment_files_what_it_describes(entry, comment, name, expected):
    assert filed(written(entry, comment))[name].sets.keys() - {"anything"} == expected


@pytest.mark.parametrize(
    ("comment", "description"),
    [("Hair net [common]", "Hair net"), ("???", None), ("Weird plural", None), ("Green paint", None)],
)
def test_a_comment_is_a_description_unless_it_is_a_verdict(comment, description):
    assert filed(written("snood", comment))["snood"].description == description


def test_fame_follows_the_lists_and_the_words():
    names = filed(
        *map(unspaced, ["creditcard", "cakepan", "cakepans", "inneedof"]),
        written("credit card"),
        written("snood pan", fame=35),
        written("grallock", fame=35),
    )
    best_first = ["credit card", "cake pan", "cake pans", "in need of", "snood pan", "grallock"]
    assert sorted(names, key=lambda name: -names[name].fame) == best_first


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("acorn;50;a nut; small", Line("acorn", 50, "a nut; small")),
        ("Ann Lee\t0", Line("Ann Lee", 0)),
        ("Steins;Gate", Line("Steins;Gate")),
    ],
)
def test_a_line_is_an_entry_a_score_and_a_comment(text, line):
    assert read_line(text) == line


def test_each_packs_scale_rises_and_leaves_out_junk():
    for pack in catalogue().values():
        fames = [fame for _, fame in rated([Line("a", score) for score in range(-1, 102)], pack.fame)]
        kept = [fame for fame in fames if fame is not None]
        assert fames == [None] * (pack.fame[0][0] + 1) + sorted(kept)
