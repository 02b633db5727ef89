import random
import re
import sqlite3

import pytest

from db.store.beliefs import weigh
from db.store.members import WIKIPEDIA_SOURCE
from db.store.names import (
    delete_unheld_names,
    merge_names,
    name_row,
    on_any_shelf,
    release_lexicon_names,
    shelves,
    store_aliases,
    store_names,
)
from tests.conftest import ROOT
from tests.db.store.rows import add_entry, add_name, add_source, scans, store_facts


def column(connection, query):
    return sorted(value for (value,) in connection.execute(query))


def tables_with_names(connection):
    query = """SELECT own.name FROM sqlite_master AS own, pragma_table_info(own.name) AS field
               WHERE own.type = 'table' AND field.name = 'name_id'"""
    return column(connection, query)


def test_no_row_outlives_its_name(connection):
    """Each table is tried alone, a new one included, with 1 in every column."""
    add_entry(connection, add_name(connection, "Ann Lee", WIKIPEDIA_SOURCE))
    tables = set(tables_with_names(connection)) - {"sound"}  # Writers tidy that: see test_sound_index.py.
    assert {"member", "entry", "fact", "sense"} < set(tables)
    for table in tables:
        connection.execute("DELETE FROM name")
        connection.execute("UPDATE retired_id SET highest = 0")
        assert add_name(connection, "Ann Lee") == 1
        ones = ", ".join("1" for _ in connection.execute(f"PRAGMA table_info({table})"))
        connection.execute(f"INSERT INTO {table} VALUES ({ones})")
        connection.execute("DELETE FROM name")
        assert not column(connection, f"SELECT name_id FROM {table}"), table
        with pytest.raises(sqlite3.IntegrityError, match="FOREIGN KEY"):
            connection.execute(f"INSERT INTO {table} VALUES ({ones})")


def test_nor_do_aliases_and_a_books_guesses(connection):
    book = add_name(connection, "Emma")
    store_aliases(connection, [(name_row("Miss Woodhouse"), "Emma")])
    connection.execute("INSERT INTO source (origin, label, book_id) VALUES ('import', 'Emma', ?)", [book])
    delete_unheld_names(connection)
    assert not column(connection, "SELECT name FROM name")
    assert not column(connection, f"SELECT label FROM source WHERE book_id = {book}")


def test_an_id_is_never_given_out_again_and_none_is_wasted(connection):
    chance, given = random.Random(1), {}
    for turn in range(200):
        names = [f"Name {chance.randrange(turn + 1)}" for _ in range(3)]
        before = dict(connection.execute("SELECT id, name FROM name"))
        store_names(connection, map(name_row, names))
        new = dict(connection.execute("SELECT id, name FROM name").fetchall() - before.items())
        assert not new.keys() & given
        given |= new
        connection.execute("DELETE FROM name WHERE id > ?", [max(given) - chance.randrange(4)])
    assert sorted(given) == list(range(1, len(given) + 1))


def test_empty_shelves_are_left_out(connection):
    assert on_any_shelf(connection).endswith("IN (0)")
    store_names(connection, map(name_row, ["Brie", "Edam"]))
    connection.execute("UPDATE retired_id SET highest = 3 << 18")
    store_names(connection, [name_row("Feta")])
    assert shelves(connection) == {0: range(1, 3), 3: range(3 * 2**18 + 1, 3 * 2**18 + 2)}


def test_deleting_a_name_scans_no_table(connection):
    assert not scans(connection, "DELETE FROM name WHERE id = 1")


def test_only_unheld_names_are_deleted(connection):
    held, unheld = add_name(connection, "Brie", add_source(connection)), add_name(connection, "Edam")
    add_name(connection, "Feta")
    store_aliases(connection, [(name_row("Brie de Meaux"), "Brie"), (name_row("Edammer"), "Edam")])
    delete_unheld_names(connection, [held, unheld])
    assert column(connection, "SELECT name FROM name") == ["Brie", "Brie de Meaux", "Feta"]
    delete_unheld_names(connection)
    assert column(connection, "SELECT name FROM name") == ["Brie", "Brie de Meaux"]


def test_the_lexicon_takes_back_only_the_aliases_that_are_its_alone(connection):
    add_entry(connection, add_name(connection, "Ann Lee", WIKIPEDIA_SOURCE))
    store_aliases(connection, [(name_row(alias), "Ann Lee") for alias in ("Imported", "Listed", "Own")])
    connection.execute("UPDATE name SET lexicon_fame = 50, imported_alias = nullif(name = 'Imported', FALSE)")
    connection.execute("UPDATE entry SET alias = 'Listed'")
    release_lexicon_names(connection, returning="")
    assert column(connection, "SELECT name FROM name") == ["Ann Lee", "Imported", "Listed"]


def test_a_merge_moves_a_sources_members_and_facts(connection):
    pack = add_source(connection, "lexicon")
    old, new = add_name(connection, "cakepan", pack), add_name(connection, "cake pan", pack)
    store_facts(connection, pack, [(old, "use", "baking"), (new, "use", "baking"), (old, "shape", "round")])
    merge_names(connection, old, new, pack)
    delete_unheld_names(connection, [old])
    assert column(connection, "SELECT name FROM name") == ["cake pan"]
    assert column(connection, f"SELECT value FROM facts WHERE name_id = {new}") == ["baking", "round"]


def test_a_crawls_merge_carries_facts_and_leaves_an_import_its_name(connection):
    mine = add_source(connection)
    old, new = add_name(connection, "Nan Lee", mine, WIKIPEDIA_SOURCE), add_name(connection, "Ann Lee")
    add_entry(connection, old, {"Year": ["1950"]})
    store_facts(connection, mine, [(old, "state", "Ohio")])
    merge_names(connection, old, new, WIKIPEDIA_SOURCE)
    connection.execute("INSERT INTO merged VALUES ('Nan Lee', 'Nan Lee', ?)", [new])
    store_facts(connection, mine, [(old, "died", "2000")])
    weigh(connection)
    assert column(connection, f"SELECT value FROM facts WHERE name_id = {new}") == ["1950", "2000", "Ohio"]
    assert column(connection, f"SELECT origin FROM members WHERE name_id = {old}") == ["import"]


@pytest.mark.parametrize(
    ("fames", "fame"),
    [
        ((None, None, None, None), 40),
        ((None, None, None, 0), 0),
        ((None, 70, 50, 60), 70),
        ((9, 70, 50, 80), 9),
    ],
)
def test_fame_is_the_imported_one_or_else_the_highest(connection, fames, fame):
    add_name(connection, "Brie")
    connection.execute(
        "UPDATE name SET import_fame = ?, lexicon_fame = ?, wiki_fame = ?, pack_fame = ?", fames
    )
    assert column(connection, "SELECT fame FROM names") == [fame]


def test_one_module_creates_and_deletes_names():
    writes = re.compile(r"(INTO|DELETE FROM) (main\.)?name\b")
    files = [file for top in ("crawler", "db", "listplay", "solvers") for file in (ROOT / top).rglob("*.py")]
    assert [file for file in files if writes.search(file.read_text("utf-8"))] == [ROOT / "db/store/names.py"]
