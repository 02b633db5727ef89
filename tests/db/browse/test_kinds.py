from contextlib import closing

import pytest

import listplay
from db.browse.kinds import kinds_of
from db.imports import Source, import_names
from db.store.connection import connect


def kinds(connection, text):
    query = "SELECT name FROM name WHERE id = ?"
    found = kinds_of(connection, text).items()
    return {connection.execute(query, [one]).fetchone()[0]: typical for one, typical in found}


@pytest.mark.parametrize(
    ("text", "members", "others"),
    [
        ("Tools", "saw, hacksaw", "tool"),
        ("a river", "Nile", "Everest"),
        ("ballroom dances", "tango", "hula"),
        ("kitchen tool", "spatula", "hacksaw"),
        ("French cheese", "Camembert", "cheddar"),
        ("pizza chain", "Pizza Hut", "Burger King, bicycle chain"),
        ("shampoo", "Prell", "Crest"),
        ("dog breed", "poodle, beagle, collie, pug", "tabby"),
        ("the breeds of dogs", "poodle, beagle, collie, pug", "tabby"),
        ("type of French cheese", "Camembert", "cheddar"),
        ("brand of beer", "Guinness", "lager"),
        ("part of the body", "elbow", "corpse"),
        ("bird of prey", "hawk", "robin"),
        ("art form", "architectural style", "mosaic"),
    ],
)
def test_kinds(lexicon, text, members, others):
    found = kinds(lexicon._connection, text).keys()
    assert found >= set(members.split(", "))
    assert found.isdisjoint(others.split(", "))


@pytest.mark.parametrize("text", ["", "qzxv", "qzxv tool", "%", "the"])
def test_what_is_no_noun_has_no_kinds(lexicon, text):
    assert not kinds(lexicon._connection, text)


def test_us_is_no_pronoun_before_a_noun(lexicon):
    assert "Danube" not in kinds(lexicon._connection, "US river")


def test_the_kinds_of_a_rare_sense_are_less_typical(lexicon):
    found = kinds(lexicon._connection, "dog")
    assert found["poodle"] > found.get("perisher", 0)


def test_a_description_or_a_title_counts_by_its_head_noun(lexicon_copy):
    described = {
        "Vorlo": "Danish chain of noodle bars",
        "Arnuk": "Brand of noodle chain / River in Siberia",
        "Orla Venn": "Founder of a noodle chain",
        "Quillby": None,
        "Zembo": None,
    }
    with closing(connect(lexicon_copy)) as connection:
        import_names(connection, [(name, None) for name in described], "mine", source=Source("mine.txt"))
        for name, description in described.items():
            connection.execute("UPDATE name SET description = ? WHERE name = ?", [description, name])
        for name, title in (
            ("Quillby", "List of noodle chains in Peru"),
            ("Zembo", "List of noodle chain owners"),
        ):
            [(page,)] = connection.execute(
                "INSERT INTO page (title, url, status, depth) VALUES (?, '', 'done', 0) RETURNING id", [title]
            )
            connection.execute(
                """INSERT INTO entry (page_id, position, name_id, shown, section, sets)
                   SELECT ?, 1, id, name, '', '' FROM name WHERE name = ?""",
                [page, name],
            )
        found = kinds(connection, "noodle chains").keys()
    assert found & described.keys() == {"Vorlo", "Arnuk", "Quillby"}
    with listplay.open(lexicon_copy) as database:
        answers = database.solve('kind("chain")', origins=["import"]).answers
    assert {(each.parts[0].name, *each.parts[0].sources) for each in answers} == {
        (name, "mine.txt") for name in ("Vorlo", "Arnuk", "Quillby")
    }
