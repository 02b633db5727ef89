"""The table `sound`, which finds names by how they are said, and `word_sound`, which saves guessing again.

The first only narrows: a search checks each name that it gives. So a row may outlive its name for a while.
"""

import sqlite3
from itertools import filterfalse

from db.lexicon.speech.phonetics import sound_key
from db.lexicon.speech.pronouncer import Pronouncer
from db.lexicon.version import VERSION, loaded_version
from db.store.settings import read_setting, write_setting

_LEXICON, _THROUGH = "sounds_lexicon", "sounds_through"  # Settings: whose pronouncer, and up to which id.
_AT_ONCE = 50_000  # Names. The pronouncer remembers all their words.
_MISSING = """SELECT id, words FROM name WHERE id > ?
              UNION ALL SELECT id, words FROM reworded CROSS JOIN name ON id = name_id"""


def is_complete(connection: sqlite3.Connection) -> bool:
    """It is not while a crawl runs."""
    through = _through(connection)
    return bool(through) and not connection.execute(f"{_MISSING} LIMIT 1", [through]).fetchall()


def refresh(connection: sqlite3.Connection, *, tidily: bool = False) -> None:
    """In the caller's transaction. `tidily` also reads every row, to drop those of deleted names."""
    if loaded_version(connection) != VERSION:
        return
    if not (through := _through(connection)):
        connection.execute("DELETE FROM sound")
        connection.execute("DELETE FROM word_sound")
    if tidily:
        connection.execute("DELETE FROM sound WHERE name_id NOT IN (SELECT id FROM name)")
    pronouncer, missing = Pronouncer(connection), connection.execute(_MISSING, [through])
    while names := missing.fetchmany(_AT_ONCE):
        each_word = {word for _, words in names for word in words.split()}
        unlisted = sorted(filterfalse(pronouncer.is_listed, each_word))
        said = [(word, " ".join(sounds)) for word in unlisted if (sounds := pronouncer.of_word(word))]
        connection.executemany("INSERT OR IGNORE INTO word_sound VALUES (?, ?)", said)
        rows = [(sound_key(sound), name_id) for name_id, words in names for sound in pronouncer.sounds(words)]
        connection.executemany("INSERT OR IGNORE INTO sound VALUES (?, ?)", sorted(rows))
    connection.execute("DELETE FROM reworded")
    write_setting(connection, _LEXICON, str(VERSION))
    write_setting(connection, _THROUGH, str(connection.execute("SELECT max(id) FROM name").fetchone()[0]))


def _through(connection: sqlite3.Connection) -> int:
    is_current = read_setting(connection, _LEXICON) == str(VERSION)
    return int(read_setting(connection, _THROUGH) or 0) if is_current else 0
