"""Reading facts from the articles' descriptions."""

import sqlite3

from db.store.facts import store_described_facts


def migrate(connection: sqlite3.Connection) -> None:
    people = connection.execute(
        """SELECT name_id, description FROM article WHERE description IS NOT NULL AND EXISTS (
               SELECT 1 FROM member WHERE member.name_id = article.name_id AND source_id = 1
               AND set_id = (SELECT id FROM name_set WHERE name = 'person' AND built_in))"""
    )
    for name_id, description in people:
        store_described_facts(connection, name_id, description)
