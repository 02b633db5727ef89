"""The offline lexicon: words, names and sets from installed data packages, so solving needs no crawl."""

import sqlite3
from collections.abc import Callable

from db.lexicon.version import is_loaded

__all__ = ["ensure_loaded", "is_loaded"]


def ensure_loaded(connection: sqlite3.Connection, progress: Callable[[str], None]) -> None:
    """Load the lexicon, all or nothing, unless the database has this version already."""
    if not is_loaded(connection):
        from db.lexicon.load import load  # Every solve starts here, and few need the loader.

        load(connection, progress)
