"""Tells the reader what the database knows of a text's words."""

import sqlite3
from collections.abc import Collection

from msgspec import json

from db.browse.census import own_sets
from db.store.names import on_any_shelf
from db.text.nouns import singulars
from solvers.english.vocabulary import Glossary


def glossary_of(connection: sqlite3.Connection, words: Collection[str]) -> Glossary:
    rows = connection.execute(
        f"""SELECT value, max(EXISTS (
                SELECT 1 FROM member JOIN name_set ON name_set.id = set_id
                WHERE name_id = name.id AND name_set.name = 'noun'))
            FROM json_each(?) CROSS JOIN name ON name.{on_any_shelf(connection)} AND letters = value
            GROUP BY value""",
        [json.encode([*{each for word in words for each in singulars(word)}]).decode()],
    )
    is_noun = dict(rows)
    return Glossary(
        frozenset(own_sets(connection)),
        frozenset(word for word in words if any(map(is_noun.get, singulars(word)))),
        frozenset(word for word in words if is_noun.keys().isdisjoint(singulars(word))),
    )
