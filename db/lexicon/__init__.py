"""The offline lexicon: words, names and sets from installed data packages, so solving needs no crawl."""

import sqlite3
from collections.abc import Callable

from db.store.connection import read_setting

VERSION = 1  # Raise it with any change to what is loaded: each database then reloads.
VERSION_SETTING = "lexicon_version"


def is_loaded(connection: sqlite3.Connection) -> bool:
    return int(read_setting(connection, VERSION_SETTING) or 0) >= VERSION


def ensure_loaded(connection: sqlite3.Connection, progress: Callable[[str], None]) -> None:
    """Load the lexicon, all or nothing, unless the database has this version already."""
    if not is_loaded(connection):
        from db.lexicon.load import load  # Every solve starts here, and few need the loader.

        load(connection, progress)
