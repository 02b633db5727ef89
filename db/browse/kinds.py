"""The members of `kind("…")`."""

import sqlite3

from db.text.letters import fold


def kinds_of(connection: sqlite3.Connection, text: str) -> dict[int, int]:
    """The name ids of all kinds and instances of a noun, in any of its senses, with their typicality."""
    rows = connection.execute(
        """WITH RECURSIVE below (synset, weight) AS (
               SELECT narrower, weight FROM reading JOIN kind USING (synset) WHERE letters = ?
               UNION
               SELECT narrower, weight FROM below JOIN kind USING (synset))
           SELECT name_id, CAST(max(typical * (1 + weight) / 2) AS INTEGER)
           FROM below JOIN sense USING (synset)
           GROUP BY name_id""",
        [fold(text)],
    )
    return dict(rows)
