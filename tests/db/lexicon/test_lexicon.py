"""What the lexicon holds."""

from collections import Counter
from contextlib import closing

import pytest

from db.browse.kinds import kinds_of
from db.lexicon.sources.familiar import familiar, read_list
from db.sets.definitions import definitions, with_wider_sets
from db.store.connection import connect
from db.text.letters import fold, fold_words


@pytest.fixture(scope="module")
def connection(lexicon_path):
    with closing(connect(lexicon_path)) as connection:
        yield connection


def ranked(connection, set_name):
    """A set's names, best first."""
    rows = connection.execute(
        """SELECT name.name FROM member JOIN name ON name.id = name_id
           WHERE set_id = (SELECT id FROM name_set WHERE name = ?)
           GROUP BY name_id ORDER BY 6 * fame + 4 * max(typical) DESC""",
        [set_name],
    )
    return [name for (name,) in rows]


def column(connection, field, name):
    return connection.execute(f"SELECT {field} FROM name WHERE identity = ?", [name]).fetchone()[0]


@pytest.mark.parametrize("set_name", definitions())
def test_each_set_is_filled_and_lies_within_its_wider_sets(connection, set_name):
    ids = "SELECT name_id FROM member WHERE set_id = (SELECT id FROM name_set WHERE name = ?)"
    assert len(connection.execute(f"{ids} LIMIT 7", [set_name]).fetchall()) == 7
    for wider in with_wider_sets(set_name) - {set_name}:
        assert not connection.execute(f"{ids} AND name_id NOT IN ({ids})", [set_name, wider]).fetchall()


@pytest.mark.parametrize("set_name", familiar())
def test_each_familiar_name_is_in_its_set(connection, set_name):
    names = familiar()[set_name]
    assert all(name == name.strip() and fold(name) for name in names)
    spellings = connection.execute(
        """SELECT words FROM name WHERE ifnull(alias_of, id) IN (
               SELECT name_id FROM member WHERE set_id = (SELECT id FROM name_set WHERE name = ?))""",
        [set_name],
    )
    assert not set(map(fold_words, names)) - {words for (words,) in spellings}


@pytest.mark.parametrize(
    ("set_name", "size"),
    [
        ("us_state", 50),
        ("state_code", 50),
        ("state_capital", 50),
        ("month", 12),
        ("element", 118),
        ("element_symbol", 118),
        ("president", 45),
    ],
)
def test_closed_sets_are_exact(connection, set_name, size):
    assert len(ranked(connection, set_name)) == size


@pytest.mark.parametrize(
    ("set_name", "better", "worse"),
    [
        ("body_part", "liver", "member"),
        ("body_part", "gum", "vent"),
        ("mammal", "aardvark", "entire"),
        ("occupation", "plumber", "man"),
        ("deity", "Hera", "Re"),
        ("writer", "Mark Twain", "Edna O'Brien"),
        ("word", "lagoon", "zestfulness"),
        ("phrase", "piece of cake", "work at"),
    ],
)
def test_what_comes_to_mind_first_ranks_first(connection, set_name, better, worse):
    names = ranked(connection, set_name)
    assert names.index(better) < names.index(worse)


def test_words_include_inflections_and_small_words_but_no_abbreviations(connection):
    words = set(ranked(connection, "word"))
    assert {"geese", "ran", "running", "happier", "whom", "of", "selfies"} <= words
    assert not {"km", "DNA", "xiv", "Paris", "hot dog"} & words


def test_a_common_word_lends_no_fame_to_its_namesake(connection):
    assert column(connection, "fame", "Nice") < column(connection, "fame", "nice") - 10
    assert column(connection, "fame", "Tho") < 60


@pytest.mark.parametrize(
    ("name", "first", "last", "about"),
    [
        ("Tennessee Williams", "Tennessee", "Williams", "playwright"),
        ("Miguel de Cervantes", "Miguel", "Cervantes", "Spanish writer"),
        ("Hart Crane", "Hart", "Crane", "poet"),
        ("Stephen Crane", "Stephen", "Crane", "writer"),
        ("Martin Luther King Jr.", "Martin", "King", "civil rights"),
        ("Salvador Dalí", "Salvador", "Dalí", "painter"),
        ("Muhammad Ali", "Muhammad", "Ali", "prizefighter"),
        ("George W. Bush", "George", "Bush", "43rd"),
    ],
)
def test_people_have_their_usual_names(connection, name, first, last, about):
    assert (column(connection, "first", name), column(connection, "last", name)) == (first, last)
    assert about in column(connection, "description", name)


def test_a_character_shows_its_book(connection):
    sources = connection.execute(
        """SELECT name_id, label
           FROM member JOIN name ON name.id = name_id JOIN source ON source.id = source_id
           WHERE set_id = (SELECT id FROM name_set WHERE name = 'title_character') AND letters = 'gulliver'"""
    ).fetchall()
    assert {label for _, label in sources} == {"WordNet", "Gulliver's Travels"}
    assert len({name_id for name_id, _ in sources}) == 1


def test_a_word_has_each_of_its_pronunciations(connection):
    rows = connection.execute("SELECT phones FROM pronunciation WHERE letters = 'lead'")
    assert {phones for (phones,) in rows} == {"L EH1 D", "L IY1 D"}


def test_a_listed_person_takes_nothing_from_a_namesake_in_history(connection):
    assert column(connection, "description", "Anne Hathaway") == "American actress"
    assert column(connection, "last", "Martin Van Buren") == "Van Buren"
    assert "Anne Hathaway" in ranked(connection, "actress")
    assert "George Segal" not in ranked(connection, "artist")


def test_nobody_is_both_a_woman_and_a_man(connection):
    women, men = set(ranked(connection, "woman")), set(ranked(connection, "man"))
    assert {"George Eliot", "Marie Curie", "Glenn Close", "Nefertiti"} <= women
    assert {"Joan Miró", "Dana Carvey", "Aristotle"} <= men
    assert not women & men


@pytest.mark.parametrize(
    ("set_name", "strangers"),
    [
        ("country", "TT, FRG, RUS, Union, Guam"),
        ("capital", "San Juan, Bonn"),
        ("us_city", "Big Apple, NYC"),
        ("title_character", "Paradise Lost, Animal Farm, Iliad, Mansfield Park"),
        ("mountain", "Adams, Wilson"),
        ("holiday", "October 31, July 4"),
        ("person", "Ford, Gillette, Montessori, Wellington"),
        ("disease", "effect"),
        ("tool", "gun"),
        ("male_name", "Mary"),
        ("female_name", "Robert"),
    ],
)
def test_a_set_holds_no_initials_fragments_or_other_things(connection, set_name, strangers):
    assert set(ranked(connection, set_name)).isdisjoint(strangers.split(", "))


@pytest.mark.parametrize(
    "set_name",
    [
        *("film", "book", "song", "tv_show", "musical", "play", "opera", "magazine", "newspaper"),
        "band",
        "game",
        "bible_book",
    ],
)
def test_few_titles_share_a_fame(connection, set_name):
    query = "SELECT fame FROM names WHERE name_id IN (SELECT name_id FROM members WHERE set_name = ?)"
    fames = Counter(connection.execute(query, [set_name]))
    assert max(fames.values()) < fames.total() / 5


@pytest.mark.parametrize(
    ("noun", "kinds"),
    [
        ("cheese", "feta, provolone, Monterey Jack"),
        ("dog", "pit bull, labradoodle"),
        ("dance", "salsa, macarena"),
        ("cocktail", "mojito, mint julep"),
        ("spice", "cumin, turmeric"),
    ],
)
def test_a_noun_has_its_everyday_kinds(connection, noun, kinds):
    assert set(kinds.split(", ")) <= kind_names(connection, noun)


def test_a_sense_belongs_to_its_own_namesake(connection):
    assert "Nike (mythology)" in kind_names(connection, "deity", "identity")
    assert "Nike" not in kind_names(connection, "deity", "identity")


def kind_names(connection, noun, field="name"):
    query = f"SELECT {field} FROM name WHERE id = ?"
    return {connection.execute(query, [name_id]).fetchone()[0] for name_id in kinds_of(connection, noun)}


def test_a_list_gives_other_names():
    assert read_list("Elm, Ulmus = Elm\n")["Ulmus"].usual == "Elm"


def test_a_list_describes_the_names_that_follow():
    listed = read_list('Owl\n[pie] Elm, "Ash, Oak"\nFir\n\nYew\n[tart] Box\n')
    assert {name: (its.standing.fame, its.description) for name, its in listed.items()} == {
        "Owl": (84, ""),
        "Elm": (84, "pie"),
        "Ash, Oak": (84, "pie"),
        "Fir": (84, "pie"),
        "Yew": (68, ""),
        "Box": (68, "tart"),
    }
