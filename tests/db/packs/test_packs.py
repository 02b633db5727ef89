"""Adding and removing packs, on the real lexicon."""

import shutil
from contextlib import closing

import pytest

from db.imports import Source, import_names, remove_imported
from db.packs import add_packs, list_packs, remove_packs
from db.store.connection import connect
from tests.db.packs.mirror import PACKS, make_mirror


def state(connection):
    return [
        connection.execute(query).fetchall()
        for query in (
            "SELECT count(*), sum(fame), sum(length(description)), sum(length(last)) FROM name",
            "SELECT count(*), sum(typical) FROM member",
            "SELECT count(*) FROM fact",
            "SELECT * FROM source",
        )
    ]


def about(connection, letters):
    """Each name with these letters, its fame, its description and its sets."""
    rows = connection.execute(
        """SELECT name.name, fame, description, group_concat(name_set.name)
           FROM name JOIN member ON name_id = name.id JOIN name_set ON name_set.id = set_id
           WHERE letters = ? GROUP BY name.id""",
        [letters],
    )
    return [(name, fame, description, set(sets.split(","))) for name, fame, description, sets in rows]


@pytest.fixture(scope="module")
def loaded(lexicon_path, tmp_path_factory):
    """A database with an import and then all the packs, and its state before the packs."""
    folder = tmp_path_factory.mktemp("packs")
    path = shutil.copyfile(lexicon_path, folder / "packs.db")
    with pytest.MonkeyPatch.context() as patch:
        for key, value in make_mirror(folder).items():
            patch.setenv(key, value)
        with closing(connect(path)) as connection:
            import_names(
                connection, [("Zoltán Farkas", None), ("Otto Nyberg", None)], "poet", source=Source("a")
            )
            before = state(connection)
            assert add_packs(connection, PACKS, str(folder)) == list(PACKS)
        yield path, before
    path.unlink()


@pytest.fixture
def connection(loaded, tmp_path):
    path = shutil.copyfile(loaded[0], tmp_path / "copy.db")
    with closing(connect(path)) as connection:
        yield connection
    path.unlink()


def test_entries_become_members_of_the_lexicon_with_their_pack_as_the_source(connection):
    assert connection.execute(
        """SELECT DISTINCT origin, label FROM names JOIN member USING (name_id) JOIN source ON source_id = id
           WHERE name = 'cake pan'"""
    ).fetchall() == [("lexicon", "fill")]
    [(_, _, description, sets)] = about(connection, "glimmo")
    assert (description, sets) == ("Shampoo brand", {"brand", "anything"})
    assert about(connection, "xqzzyv") == []
    assert set(connection.execute("SELECT key, value FROM facts WHERE name = 'Edna Quillby'")) == {
        ("born", "1950"),
        ("nationality", "Irish"),
    }


def test_an_entry_joins_the_name_that_is_there_and_neither_lowers_nor_redescribes_it(connection):
    [(name, fame, _, sets)] = about(connection, "zoltanfarkas")
    assert (name, fame > 70, "poet" in sets) == ("Zoltán Farkas", True, True)
    assert about(connection, "ottonyberg")[0][1] == 40
    [(_, _, description, _)] = about(connection, "porkbarrel")
    assert description != "A rich source of votes"


def test_a_name_that_comes_later_takes_the_entry_over(connection):
    import_names(connection, [("Cake-Pan", None)], "mine", source=Source("b"))
    [(name, fame, _, sets)] = about(connection, "cakepan")
    assert (name, fame > 45, sets) == ("Cake-Pan", True, {"mine", "phrase", "anything"})
    remove_imported(connection, "mine")
    assert about(connection, "cakepan")[0][3] == {"phrase", "anything"}


def test_adding_twice_changes_nothing_and_downloads_nothing(connection):
    changes = connection.total_changes
    assert add_packs(connection, PACKS, "no such folder") == []
    assert connection.total_changes == changes


@pytest.mark.slow
def test_removing_restores_what_was_there(connection, loaded):
    assert remove_packs(connection, ["fill", "people"]) == ["fill", "people"]
    assert [pack.name for pack in list_packs(connection) if pack.installed] == ["notes"]
    assert (about(connection, "cakepan"), len(about(connection, "glimmo"))) == ([], 1)
    assert remove_packs(connection, PACKS) == ["notes"]
    assert state(connection) == loaded[1]
