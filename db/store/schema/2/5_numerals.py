"""Recounting doubled letters"""

import sqlite3

from db.text.letters import doubles


def migrate(connection: sqlite3.Connection) -> None:
    """Format 1 took the II of Henry II for a doubled letter."""
    connection.create_function("doubles_of", 1, doubles, deterministic=True)
    connection.execute(
        """UPDATE name SET doubles = doubles_of(words)
           WHERE doubles GLOB '*[ix]*' AND doubles != doubles_of(words)"""
    )
