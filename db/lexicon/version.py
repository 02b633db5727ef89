"""Which lexicon a database holds."""

import sqlite3

from db.store.settings import read_setting

VERSION = 3  # Raise it with any change to what is loaded: each database then reloads.
VERSION_SETTING = "lexicon_version"


def loaded_version(connection: sqlite3.Connection) -> int:
    return int(read_setting(connection, VERSION_SETTING) or 0)


def is_loaded(connection: sqlite3.Connection) -> bool:
    return loaded_version(connection) >= VERSION
