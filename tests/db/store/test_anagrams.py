import random
from contextlib import closing

from db.store import anagrams
from db.store.connection import connect
from db.store.names import name_row, store_names


def anagram_ids(connection):
    return " UNION ALL ".join(anagrams.anagram_ids(connection))


def test_none_is_missed_as_names_come_change_and_go(tmp_path, monkeypatch):
    monkeypatch.setattr(anagrams, "FEW", 0)
    rng = random.Random(1)
    narrowed = 0
    with closing(connect(tmp_path / "test.db")) as connection:
        for _ in range(400):
            word = "".join(rng.choices("abcdefg", k=3))
            match rng.choice(["add", "add", "respell", "delete", "refresh"]):
                case "add":
                    store_names(connection, [name_row(rng.choice([word, word.upper()]))])
                case "respell":
                    query = "UPDATE name SET letters = ?, alphagram = ? WHERE id = ?"
                    connection.execute(query, [word, "".join(sorted(word)), rng.randrange(50)])
                case "delete":
                    connection.execute("DELETE FROM name WHERE id = (SELECT max(id) FROM name)")
                case "refresh":
                    anagrams.refresh(connection)
            found = set(connection.execute(anagram_ids(connection)))
            assert found >= set(
                connection.execute("SELECT a.id FROM name a JOIN name b USING (alphagram) WHERE a.id != b.id")
            )
            narrowed += not found >= set(connection.execute("SELECT id FROM name"))
    assert narrowed > 200


def test_a_respelling_leaves_the_other_names_checked(connection, monkeypatch):
    monkeypatch.setattr(anagrams, "FEW", 0)
    store_names(connection, map(name_row, ["gum", "liver", "stop", "shin"]))
    anagrams.refresh(connection)
    connection.execute("UPDATE name SET alphagram = 'opst' WHERE id = 1")
    assert set(connection.execute(anagram_ids(connection))) == {(1,), (3,)}


def test_a_new_anagram_of_known_ones_lists_none_twice(connection, monkeypatch):
    monkeypatch.setattr(anagrams, "FEW", 0)
    store_names(connection, map(name_row, ["stop", "gum", "pots"]))
    anagrams.refresh(connection)
    store_names(connection, [name_row("tops")])
    assert sorted(connection.execute(anagram_ids(connection))) == [(1,), (3,), (4,)]
