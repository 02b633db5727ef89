import sqlite3
from contextlib import closing

import pytest

import listplay
from db.imports import Source, import_names, remove_imported
from db.lexicon.speech import index
from db.store.connection import connect, transaction

QUERY = 'anything sounds "knight sole"'


@pytest.fixture
def connection(lexicon_copy):
    with closing(connect(lexicon_copy)) as connection:
        import_names(connection, [("Night Soul", 50)], "red", source=Source("own.txt"))
        yield connection


def solved(path):
    with listplay.open(path) as database:
        result = database.solve(QUERY)
    return [answer.parts[0].name for answer in result.answers], "FROM sound" in "".join(result.plan)


def test_an_imported_name_is_found_by_the_index(connection, lexicon_copy):
    assert solved(lexicon_copy) == (["Night Soul"], True)


def test_a_name_that_the_index_has_not_caught_up_with_is_found_without_it(connection, lexicon_copy):
    with closing(sqlite3.connect(lexicon_copy)) as other, other:
        other.execute("UPDATE name SET words = 'nite seoul', name = 'Nite Seoul' WHERE name = 'Night Soul'")
    assert solved(lexicon_copy) == (["Nite Seoul"], False)
    with transaction(connection):
        index.refresh(connection)
    assert solved(lexicon_copy) == (["Nite Seoul"], True)


def test_removing_an_import_drops_its_sounds(connection):
    sounds = "SELECT count(*) FROM sound WHERE name_id >= ?"
    name_id = connection.execute("SELECT id FROM name WHERE name = 'Night Soul'").fetchone()
    assert connection.execute(sounds, name_id).fetchone() == (1,)
    remove_imported(connection, "red")
    assert connection.execute(sounds, name_id).fetchone() == (0,)
