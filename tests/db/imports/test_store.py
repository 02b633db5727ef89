from contextlib import closing

import pytest

from db.errors import ListplayError, UsageError
from db.imports import ImportedName, Report, Source, import_names, remove_imported
from db.imports.files import read_file
from db.imports.listing import listed_names
from db.store.connection import connect


@pytest.fixture
def connection(tmp_path):
    with closing(connect(tmp_path / "names.db")) as connection:
        yield connection


def add(connection, set_name, *names, source="a.txt", replace=False):
    rows = [name if isinstance(name, tuple) else (name, None) for name in names]
    return import_names(connection, rows, set_name, source=Source(source), replace=replace)


def members(connection, set_name):
    query = "SELECT name FROM members WHERE set_name = ? AND origin = 'import' ORDER BY name"
    return [name for (name,) in connection.execute(query, [set_name])]


def fames(connection):
    return dict(connection.execute("SELECT name, fame FROM names"))


def test_a_person_joins_each_wider_set_with_a_given_name_and_surname(connection):
    add(connection, "Poet", ("Dick Van Dyke", 80))
    assert {name for (name,) in connection.execute("SELECT set_name FROM members")} == {
        "poet", "writer", "person", "anything"
    }  # fmt: skip
    assert connection.execute("SELECT first, last, fame FROM names").fetchall() == [("Dick", "Van Dyke", 80)]
    assert connection.execute("SELECT DISTINCT typical FROM member").fetchall() == [(75,)]


def test_a_set_of_the_users_own_is_made_once_whatever_its_case(connection):
    add(connection, "My cheeses", "Brie")
    add(connection, "my CHEESES", "Feta", source="b.txt")
    assert members(connection, "My cheeses") == members(connection, "anything") == ["Brie", "Feta"]


def test_a_built_in_set_never_takes_over_the_users(connection):
    connection.execute("INSERT INTO name_set (name, built_in) VALUES ('actor', FALSE)")
    add(connection, "actor", "Brie")
    assert (members(connection, "actor"), members(connection, "person")) == (["Brie"], [])


def test_spellings_that_look_the_same_are_one_name(connection):
    report = add(connection, "x", ("Zoë  Lee", 5), ("Zoe\u0308\xa0Lee\u200b", 9), "***")
    assert fames(connection) == {"Zoë Lee": 9}
    assert (report.taken, report.skipped) == (1, {"duplicate": 1, "without letters": 1})


@pytest.mark.parametrize("replace", [False, True])
def test_a_repeat_changes_nothing(connection, replace):
    add(connection, "actor", ("Ann Lee", 5), "Bo Ray")
    before = list(connection.iterdump())
    report = add(connection, "actor", ("Ann Lee", 5), "Bo Ray", replace=replace)
    assert list(connection.iterdump()) == before
    assert (report.taken, report.added, report.removed) == (2, 0, 0)


def test_a_fault_midway_changes_nothing(connection):
    add(connection, "x", "Ann")
    before = list(connection.iterdump())
    with pytest.raises(ListplayError, match="over 300 characters"):
        add(connection, "x", "Bo", "c" * 301, replace=True)
    with pytest.raises(ListplayError, match="no names"):
        add(connection, "x", "...", replace=True)
    assert list(connection.iterdump()) == before


def test_replacing_swaps_one_sets_imports_and_spares_the_others(connection):
    add(connection, "actor", "Ann", "Bo", "Cy")
    add(connection, "poet", "Bo")
    report = add(connection, "actor", "Cy", "Di", source="b.txt", replace=True)
    assert (report.added, report.removed) == (1, 2)
    assert members(connection, "actor") == ["Cy", "Di"]
    assert members(connection, "person") == sorted(fames(connection)) == ["Bo", "Cy", "Di"]


def test_the_latest_fame_holds_until_its_import_is_removed(connection):
    add(connection, "x", ("Ann", 10))
    add(connection, "y", ("Ann", 90))
    add(connection, "x", ("Ann", 10))
    assert fames(connection) == {"Ann": 90}
    remove_imported(connection, "y")
    assert fames(connection) == {"Ann": 10}
    add(connection, "x", ("Ann", 20))
    assert fames(connection) == {"Ann": 20}


def test_removing_restores_what_other_sources_said(lexicon_copy):
    def state():
        return [
            connection.execute(query).fetchall()
            for query in (
                "SELECT count(*), sum(fame) FROM name",
                "SELECT count(*) FROM member",
                "SELECT * FROM source",
            )
        ]

    with closing(connect(lexicon_copy)) as connection:
        before = state()
        add(connection, "animal", ("cat", 1), ("zzyzx", 2))
        assert connection.execute(
            "SELECT count(*) FROM names WHERE name = 'cat' AND fame = 1"
        ).fetchone() == (1,)
        assert remove_imported(connection, "animal").removed == 2
        assert state() == before


def test_removing_a_set_of_the_users_own_leaves_no_trace_of_it(connection):
    add(connection, "x", "Ann")
    remove_imported(connection, "X")
    assert fames(connection) == {}
    with pytest.raises(UsageError, match='no set "x"'):
        remove_imported(connection, "x")


@pytest.mark.parametrize("set_name", ["", " ", "a\x1bb", "a" * 101])
def test_a_set_needs_a_usable_name(connection, set_name):
    with pytest.raises(UsageError, match="set's name"):
        add(connection, set_name, "Ann")


def test_the_famous_names_import_whole(connection, shared):
    path = shared / "puzzles/famous-names.tsv"
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]
    report, file = Report(), read_file(path)
    names = listed_names(file.text, file.suffix, "person", None, report)
    import_names(connection, names, "person", source=file.source, report=report)
    assert not report.skipped
    assert fames(connection) == {name: int(fame) for name, fame in rows}


def test_a_corrected_file_corrects_its_facts_and_takes_them_away_with_it(connection):
    add(connection, "y", "Brie")
    for milk in "goat", "cow":
        add(connection, "x", ImportedName("Brie", facts={"Milk": [milk]}))
    assert connection.execute("SELECT value FROM facts").fetchall() == [("cow",)]
    remove_imported(connection, "x")
    assert connection.execute("SELECT value FROM facts").fetchall() == []


def test_the_plural_of_a_built_in_set_is_pointed_out(connection):
    assert "The built-in one is actor." in add(connection, "Actors", "Ann Lee").notes[0]
