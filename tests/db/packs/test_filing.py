"""Lines to names, against a few known names and word counts of our own."""

import random

import pytest

from db.packs.catalogue import word_lists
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


def known(identity, fame, *sets):
    name = identity.partition(" (")[0]
    return Known(identity, name, fold_words(name), fame, frozenset({*sets, "anything"}), described=False)


KNOWN = [known(word, 60, "word") for word in ZIPF if word not in ("i", "snood")]
KNOWN += [
    known("Zoë Quill", 45, "person"),
    known("Ardel", 35, "city", "place"),
    known("ice tray", 70, "phrase"),
    known("Orrin", 70, "river", "body_of_water", "place"),
    known("Orrin (company)", 30, "company"),
    known("Sir Quillby", 60, "character", "title_character"),
    known("The Owl Tree", 30, "film"),
    known("Mary, Texas", 30, "city", "place")._replace(name="Mary", words="mary"),
    known("Zorbo", 60, "car"),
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
    assert {identity: each.name for identity, each in names.items()} == {
        "Tide": "Tide",
        "Ardel (person)": "Ardel",
    }


@pytest.mark.parametrize(
    ("entry", "comment", "expected"),
    [
        ("Orrin", "Shoe brand", {"Orrin (company)": {"brand"}}),
        ("Orrin", "1950 film", {"Orrin (film)": {"film"}}),
        ("Orrin", "", {"Orrin": set()}),
        ("Ardel", "Island city", {"Ardel": set()}),
        ("Ice Tray", "1950 film", {"Ice Tray": {"film"}}),
        ("Owl Tree", "1950 film", {"The Owl Tree": set()}),
        ("Sir Quillby", "Deluded knight and poet", {"Sir Quillby": set()}),
        ("Glimmo", "Shampoo brand / 1950 film", {"Glimmo": {"brand"}, "Glimmo (film)": {"film"}}),
        ("Mary, Texas", "", {"Mary, Texas": set()}),
        ("Zoë Quill", "Sitcom character", {"Zoë Quill": set()}),
        ("Dalby", '"Orrin" director', {"Dalby": {"director", "person"}}),
        ("Glimmo", "White wine", {"Glimmo": {"drink"}}),
        ("Zorbos", "German luxury cars", {"Zorbos": set()}),
        ("Zorbos", "1986 film", {"Zorbos": {"film"}}),
        ("Brian Dalby", "Queen guitarist", {"Brian Dalby": {"musician", "person", "man"}}),
    ],
)
def test_an_entry_joins_a_thing_of_its_own_kind_or_is_a_new_one(entry, comment, expected):
    names = filed(written(entry, comment))
    assert {identity: each.sets.keys() - {"anything"} for identity, each in names.items()} == expected


def test_each_namesake_has_its_own_description_in_any_order():
    listings = [written("Glimmo", "Shampoo brand / 1950 film"), written("Glimmo", source="bare")]
    names = filed(*listings)
    assert names == filed(*reversed(listings))
    assert sorted(each.description for each in names.values()) == ["1950 film", "Shampoo brand"]


def test_a_surname_is_not_described_as_its_bearer():
    assert (
        filed(written("Marlow", "Edgar Marlow, actor"))["Marlow"].description == "As in Edgar Marlow, actor"
    )


def test_a_son_or_a_namesake_with_an_initial_is_another_person():
    entries = "Zoë Quill Jr.", "Zoë B. Quill"
    assert filed(*(written(entry, holds="person") for entry in entries)).keys() == set(entries)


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
    for pack in word_lists():
        fames = [fame for _, fame in rated([Line("a", score) for score in range(-1, 102)], pack.fame)]
        kept = [fame for fame in fames if fame is not None]
        assert fames == [None] * (pack.fame[0][0] + 1) + sorted(kept)
