import shutil
from contextlib import closing
from functools import partial

import pytest

import listplay
from db.imports import Source, import_names
from db.store.connection import connect, transaction
from tests.db.store.rows import store_facts
from tests.solvers.brute_force import Entry, plain_entry

WORDS = {
    "red": "tan, ant, tea, eat, sea, seat, east, sent, tee, at, a, tent, at sea, net, sass, 10 ants, ease",
    "green": "ten, ate, see, teas, eats, sat, set, nest, cent, an, tease, ant, sea ant, teat, tees, say",
}
PEOPLE = {
    "Nat Tate": ("nat", "tate", "nt"),
    "Ann Tate Jr.": ("ann", "tate", "at"),
    "Tess van Ness": ("tess", "van ness", "tvn"),
    "Nan Sent": ("nan", "sent", "ns"),
    "Etta": ("etta", "etta", "e"),
    "Tate Nat": ("tate", "nat", "tn"),
}
FACTS = {
    "tan": {"code": ["AT", "T"], "state": ["Sea Ant"], "born": ["3"]},
    "tea": {"code": ["EAT"], "pal": ["Ate", "See"], "died": ["4", "-2"]},
    "at sea": {"state": ["Ten"], "pal": ["Tan"], "born": ["2"]},
    "sea ant": {"code": ["SA"], "pal": ["Tea"], "died": ["5"]},
    "ten": {"code": ["NET"], "state": ["Tea", "Tan"], "born": ["4"]},
    "ant": {"code": ["A"], "pal": ["Nat Tate"]},
    "Nat Tate": {"state": ["East"], "pal": ["Nan Sent"], "born": ["1", "3"], "died": ["3"]},
}


@pytest.fixture(scope="package")
def small_sets():
    """Short entries that are often anagrams, homophones or edits of each other."""
    names = {name: words.split(", ") for name, words in WORDS.items()} | {"person": list(PEOPLE)}
    return {set_name: {name: _entry(name) for name in each} for set_name, each in names.items()}


def _entry(name):
    entry = plain_entry(name, fame=sum(name.encode()) * 7 % 101)
    return Entry(entry.words, *PEOPLE[name], entry.fame) if name in PEOPLE else entry


@pytest.fixture(scope="package")
def small_path(small_sets, lexicon_path, tmp_path_factory):
    path = shutil.copyfile(lexicon_path, tmp_path_factory.mktemp("small") / "small.db")
    with closing(connect(path)) as connection:
        for set_name, entries in small_sets.items():
            import_names(
                connection,
                [(name, each.fame) for name, each in entries.items()],
                set_name,
                source=Source("small.txt"),
            )
        _replace_facts(connection)
    yield path
    path.unlink()


def _replace_facts(connection):
    ids = dict(connection.execute("SELECT name, name_id FROM members WHERE origin = 'import'"))
    [source_id] = connection.execute("SELECT max(id) FROM source").fetchone()
    rows = [
        (ids[name], key, value) for name in FACTS for key, values in FACTS[name].items() for value in values
    ]
    with transaction(connection):
        connection.execute("DELETE FROM fact")
        store_facts(connection, source_id, rows)


@pytest.fixture(scope="package")
def small(small_path):
    with listplay.open(small_path) as database:
        yield database


@pytest.fixture
def own(lexicon_copy):
    """Imports some sets, and returns a function that solves over the imports alone."""
    with listplay.open(lexicon_copy) as database, closing(connect(lexicon_copy)) as connection:

        def with_sets(**sets):
            for set_name, names in sets.items():
                rows = [name if isinstance(name, tuple) else (name, None) for name in names]
                import_names(connection, rows, set_name, source=Source("own.txt"))
            return partial(database.solve, origins=["import"])

        yield with_sets
