"""Keeping `title_character` up to date with the books.

Known characters are in that set because `character` lies within it. This module adds the names guessed
from titles, each with its book as its source.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterable

from db.lexicon.title_names import TitleGuesser
from db.lexicon.version import loaded_version
from db.store.members import ANYTHING, built_in_set_ids
from db.store.names import delete_unheld_names, name_row, store_names
from db.store.settings import read_setting, write_setting

_FINGERPRINT = "title_characters_fingerprint"
_FAMES = "title_characters_fames"
_READ_WITH = "title_characters_lexicon"  # The lexicon decides what an ordinary word is.
# A guess has a row of its own, so that it is never mixed with a book or a person of the same spelling.
_GUESSED = "\t(title character)"
_LESS_FAMOUS = 5  # Than its book.

_MEMBERS = """
    member JOIN name ON name.id = member.name_id JOIN source ON source.id = member.source_id
    WHERE member.set_id = (SELECT id FROM name_set WHERE name = ? AND built_in)"""

Book = tuple[int, str, str]  # id, title, origin


def refresh(connection: sqlite3.Connection) -> None:
    """Follow any change to the books, in the transaction that made it. Loading the lexicon comes first."""
    if not loaded_version(connection):
        return
    names, fames = _fingerprints(connection)
    same_names = read_setting(connection, _FINGERPRINT) == names
    if same_names and read_setting(connection, _FAMES) == fames:
        return
    set_ids = built_in_set_ids(connection)
    if "title_character" in set_ids:
        if not same_names:  # A crawl's many requests for fame are spared this.
            _update(connection, set_ids["title_character"], set_ids[ANYTHING])
        _follow_fame(connection, set_ids["title_character"])
    write_setting(connection, _FINGERPRINT, names)
    write_setting(connection, _FAMES, fames)


def _fingerprints(connection: sqlite3.Connection) -> tuple[str, str]:
    """Of the books and characters, with namesakes in order of fame, and of their fames."""
    names, fames = hashlib.sha256(str(loaded_version(connection)).encode()), hashlib.sha256()
    for set_name in "book", "character":
        members, its_fames = connection.execute(
            f"""SELECT CAST(group_concat(id || name || origin) AS BLOB), CAST(group_concat(fame) AS BLOB)
                FROM (SELECT name.id, name, origin, fame FROM {_MEMBERS} ORDER BY name, fame)""",
            [set_name],
        ).fetchone()
        names.update(members or b"none")
        fames.update(its_fames or b"none")
    return names.hexdigest(), fames.hexdigest()


def _update(connection: sqlite3.Connection, set_id: int, anything_id: int) -> None:
    """Read only the titles that are new, or whose guesses no longer stand."""
    books: set[Book] = set(connection.execute(f"SELECT name.id, name, origin FROM {_MEMBERS}", ["book"]))
    known = _known_names(connection)
    lexicon = str(loaded_version(connection))
    stale = _misplaced(connection, known)
    same_lexicon = read_setting(connection, _READ_WITH) == lexicon
    for source_id, book_id, title, origin in connection.execute(
        "SELECT id, book_id, label, origin FROM source WHERE book_id IS NOT NULL"
    ):
        if same_lexicon and source_id not in stale and (book_id, title, origin) in books:
            books.remove((book_id, title, origin))
        else:
            stale.add(source_id)
    released = _withdraw(connection, stale, set_id, anything_id)
    if books:
        _add(connection, sorted(books), known, set_id, anything_id)
    delete_unheld_names(connection, released)
    write_setting(connection, _READ_WITH, lexicon)


def _known_names(connection: sqlite3.Connection) -> dict[str, int]:
    """The rows that guesses share, by name: the best-known character's."""
    query = f"SELECT name, name.id FROM {_MEMBERS} ORDER BY fame, identity"
    return dict(connection.execute(query, ["character"]))


def _misplaced(connection: sqlite3.Connection, known: dict[str, int]) -> set[int]:
    """The sources with a guess in the wrong row, since a character of that name came or went."""
    guesses = connection.execute(
        f"SELECT source.id, name, iif(identity = name || ?, NULL, name.id) FROM {_MEMBERS} AND book_id",
        [_GUESSED, "title_character"],
    )
    return {source_id for source_id, name, shared_row in guesses if known.get(name) != shared_row}


def _withdraw(
    connection: sqlite3.Connection, source_ids: Iterable[int], set_id: int, anything_id: int
) -> set[int]:
    """Delete these sources and their members, and return the names that they held."""
    listed = json.dumps(list(source_ids))
    held = connection.execute(
        """DELETE FROM member WHERE set_id = ? AND source_id IN (SELECT value FROM json_each(?))
           RETURNING name_id, source_id""",
        [set_id, listed],
    ).fetchall()
    connection.executemany(
        "DELETE FROM member WHERE set_id = ? AND name_id = ? AND source_id = ?",
        ((anything_id, *member) for member in held),
    )
    connection.execute("DELETE FROM source WHERE id IN (SELECT value FROM json_each(?))", [listed])
    return {name_id for name_id, _ in held}


def _add(
    connection: sqlite3.Connection, books: list[Book], known: dict[str, int], set_id: int, anything_id: int
) -> None:
    guesser = TitleGuesser(*(_lexicon_fames(connection, name) for name in ("word", "given_name", "surname")))
    guesses: list[tuple[str, int | None, int]] = []
    for book in books:
        source = connection.execute("INSERT INTO source (book_id, label, origin) VALUES (?, ?, ?)", book)
        guesses += (
            (name, source.lastrowid, typical) for name, typical in guesser.candidates(book[1]).items()
        )
    ids = known | _own_rows(connection, {name for name, _, _ in guesses} - known.keys())
    members = sorted((ids[name], source_id, typical) for name, source_id, typical in guesses)
    insert = "INSERT INTO member (set_id, name_id, source_id, typical) VALUES (?, ?, ?, ?)"
    connection.executemany(insert, ((set_id, *member) for member in members))
    connection.executemany(insert, ((anything_id, name, source, 0) for name, source, _ in members))


def _lexicon_fames(connection: sqlite3.Connection, set_name: str) -> dict[str, int]:
    query = f"""SELECT letters, lexicon_fame FROM {_MEMBERS} AND origin = 'lexicon' AND NOT pack
                ORDER BY lexicon_fame"""
    return dict(connection.execute(query, [set_name]))


def _own_rows(connection: sqlite3.Connection, names: set[str]) -> dict[str, int]:
    rows = [row._replace(identity=row.name + _GUESSED) for row in map(name_row, sorted(names)) if row]
    store_names(connection, rows)
    query = "SELECT name, id FROM name WHERE identity = ?"
    return dict(connection.execute(query, [row.identity]).fetchone() for row in rows)


def _follow_fame(connection: sqlite3.Connection, set_id: int) -> None:
    connection.execute(
        """UPDATE name SET lexicon_fame = guess.fame
           FROM (SELECT name_id, max(0, max(book.fame) - ?) AS fame
                 FROM member JOIN source ON source.id = source_id JOIN name AS book ON book.id = book_id
                 WHERE set_id = ? GROUP BY name_id) AS guess
           WHERE name.id = guess.name_id AND identity = name || ? AND lexicon_fame IS NOT guess.fame""",
        [_LESS_FAMOUS, set_id, _GUESSED],
    )
