"""What must be in the database before its sets are read."""

import sqlite3
from collections.abc import Callable, Iterable

from db.lexicon import ensure_loaded

_WITH_TITLE_CHARACTERS = frozenset({"title_character", "anything"})


def make_ready(
    connection: sqlite3.Connection, set_names: Iterable[str], progress: Callable[[str], None]
) -> None:
    """Load the lexicon, and bring the title characters up to date if they are about to be read."""
    ensure_loaded(connection, progress)
    if not _WITH_TITLE_CHARACTERS.isdisjoint(name.casefold() for name in set_names):
        from db.lexicon.characters import refresh

        refresh(connection)
