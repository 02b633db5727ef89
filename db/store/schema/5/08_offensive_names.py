"""Marking slurs and obscenities"""

import sqlite3

from db.text.offence import is_offensive


def migrate(connection: sqlite3.Connection) -> None:
    connection.create_function("is_offensive", 2, is_offensive, deterministic=True)
    connection.execute(
        "UPDATE name SET offensive = NOT offensive WHERE offensive != is_offensive(name, words)"
    )
