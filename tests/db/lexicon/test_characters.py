import random
from contextlib import closing

import pytest

from db.lexicon.characters import refresh
from db.lexicon.title_names import DOUBTFUL, LIKELY, POSSIBLE, TitleGuesser
from db.lexicon.version import VERSION_SETTING
from db.sets.definitions import with_wider_sets
from db.store.connection import connect
from db.store.members import built_in_set_ids
from db.store.names import delete_unheld_names, name_row, store_names
from db.store.settings import write_setting

WORDS = dict.fromkeys(
    ["travels", "flowers", "adventures", "web", "winter", "tale", "love", "story", "tom", "night", "time"], 80
) | {"tom": 50, "sawyer": 30}
FIRST_NAMES = {"jane": 70, "tom": 75, "love": 30, "in": 30, "zoe": 60}
SURNAMES = {"sawyer": 50, "web": 30}


@pytest.mark.parametrize(
    ("title", "guesses"),
    [
        ("Quillby's Travels", {"Quillby": LIKELY}),
        ("Quillby’s Travels", {"Quillby": LIKELY}),
        ("QUILLBY'S TRAVELS", {"QUILLBY": LIKELY}),
        ("Quibbs' Web", {"Quibbs": LIKELY}),
        ("O'Quill's Web", {"O'Quill": LIKELY}),
        ("The Winter's Tale", {}),
        ("Zoë's Web", {"Zoë": LIKELY}),
        ("Tom in Winter", {"Tom": POSSIBLE}),
        ("Tom: Winter Tale", {"Tom": POSSIBLE}),
        ("The Adventures of Tom Sawyer", {"Tom": POSSIBLE, "Tom Sawyer": LIKELY}),
        ("Flowers for Quillby", {"Quillby": POSSIBLE}),
        ("The Tale of Winter Quillby", {"Winter Quillby": POSSIBLE}),
        ("Winter in Zembla", {"Zembla": DOUBTFUL}),
        ("Flowers for the Winter", {}),
        ("The Tale of Night-Time", {}),
        ("The Winter of 1984", {}),
        ("Winter Tale", {}),
        ("Tom Web", {"Tom": POSSIBLE}),
        ("Iliad", {}),
        ("Jane Eyre", {"Jane": POSSIBLE, "Jane Eyre": LIKELY}),
        ("Quillby Web", {}),
        ("Winter Quillby", {"Winter Quillby": POSSIBLE}),
        ("A Love Story", {}),
    ],
)
def test_names_are_guessed_from_a_title(title, guesses):
    assert TitleGuesser(WORDS, FIRST_NAMES, SURNAMES).candidates(title) == guesses


@pytest.mark.parametrize("title", ["Jane Eyre", "Quillby"])
def test_a_title_that_is_all_name_is_likely(title):
    assert TitleGuesser(WORDS, FIRST_NAMES, SURNAMES).candidates(title)[title] == LIKELY


def add(connection, set_name, name, origin="import", fame=50):
    store_names(connection, [name_row(name)])
    column = "lexicon_fame" if origin == "lexicon" else "wiki_fame"
    connection.execute(f"UPDATE name SET {column} = ? WHERE identity = ?", [fame, name])
    source = connection.execute("INSERT INTO source (origin, label) VALUES (?, 'test')", [origin]).lastrowid
    set_ids = built_in_set_ids(connection)
    for wider in with_wider_sets(set_name):
        connection.execute(
            "INSERT INTO member SELECT ?, id, ?, 80 FROM name WHERE identity = ?",
            [set_ids[wider], source, name],
        )
    return source


def remove(connection, source):
    connection.execute("DELETE FROM member WHERE source_id = ?", [source])
    delete_unheld_names(connection)


def guesses(connection, name=None):
    rows = connection.execute(
        """SELECT name.name, label, origin, fame, identity, typical
           FROM member JOIN name ON name.id = name_id JOIN source ON source.id = source_id
           WHERE set_id = (SELECT id FROM name_set WHERE name = 'title_character') AND book_id"""
    )
    return sorted(row[1:4] if name else row for row in rows if name in (None, row[0]))


def open_small(path):
    connection = connect(path)
    write_setting(connection, VERSION_SETTING, "1")
    for set_name, fames in ("word", WORDS), ("given_name", FIRST_NAMES):
        for word, fame in fames.items():
            add(connection, set_name, word if set_name == "word" else word.title(), "lexicon", fame)
    return connection


@pytest.fixture
def small(tmp_path):
    with closing(open_small(tmp_path / "small.db")) as connection:
        yield connection


def test_a_character_has_every_book_and_follows_the_best_known(small):
    add(small, "book", "Quillby's Travels", "wikipedia", 80)
    add(small, "book", "Flowers for Quillby", "import", 30)
    refresh(small)
    assert guesses(small, "Quillby") == [
        ("Flowers for Quillby", "import", 75),
        ("Quillby's Travels", "wikipedia", 75),
    ]
    small.execute("UPDATE name SET wiki_fame = 90 WHERE name = 'Flowers for Quillby'")
    refresh(small)
    assert {fame for _, _, fame in guesses(small, "Quillby")} == {85}


def test_a_guess_leaves_a_person_of_that_name_alone(small):
    add(small, "person", "Tom Quillby", fame=20)
    add(small, "book", "The Tale of Tom Quillby", fame=90)
    refresh(small)
    assert guesses(small, "Tom Quillby") == [("The Tale of Tom Quillby", "import", 85)]
    people = small.execute("SELECT fame FROM members JOIN names USING (name_id) WHERE set_name = 'person'")
    assert people.fetchall() == [(20,)]


def test_a_book_is_not_its_own_title_character(small):
    add(small, "book", "Jane Quillby", fame=90)
    refresh(small)
    assert guesses(small, "Jane Quillby") == [("Jane Quillby", "import", 85)]


def test_a_known_character_and_its_guess_are_one_member(small):
    add(small, "book", "Quillby's Travels")
    refresh(small)
    add(small, "character", "Quillby", fame=66)
    refresh(small)
    assert small.execute("SELECT fame FROM names WHERE name = 'Quillby'").fetchall() == [(66,)]
    assert guesses(small, "Quillby") == [("Quillby's Travels", "import", 66)]


def test_a_removed_book_takes_its_guesses_along(small):
    before = small.execute("SELECT * FROM names").fetchall()
    source = add(small, "book", "Quillby's Travels")
    refresh(small)
    remove(small, source)
    refresh(small)
    assert small.execute("SELECT * FROM names").fetchall() == before
    assert not small.execute("SELECT * FROM source WHERE book_id").fetchall()


def test_a_new_lexicon_has_the_titles_read_again(small):
    add(small, "book", "The Miller's Tale")
    refresh(small)
    assert guesses(small, "Miller")
    add(small, "word", "miller", "lexicon")
    write_setting(small, VERSION_SETTING, "7")
    refresh(small)
    assert not guesses(small, "Miller")


@pytest.mark.parametrize("seed", range(8))
def test_refreshing_after_each_change_equals_refreshing_once(small, tmp_path, seed):
    chance = random.Random(seed)
    names = ["Quillby", "Jane", "Jane Eyre", "Zembla"]
    titles = [form.format(name) for name in names for form in ("{}", "{}'s Web", "Flowers for {}")]
    held = []
    with closing(open_small(tmp_path / "once.db")) as once:
        for _ in range(30):
            if held and chance.random() < 0.4:
                for connection, source in zip(
                    (small, once), held.pop(chance.randrange(len(held))), strict=True
                ):
                    remove(connection, source)
            else:
                set_name, choices = chance.choice([("book", titles), ("book", titles), ("character", names)])
                entry = set_name, chance.choice(choices), chance.choice(["import", "wikipedia"])
                fame = chance.randrange(100)
                held.append([add(connection, *entry, fame) for connection in (small, once)])
            refresh(small)
        refresh(once)
        assert guesses(small) == guesses(once)
        count = "SELECT count(*) FROM name"
        assert small.execute(count).fetchone() == once.execute(count).fetchone()
