"""The packs that can be downloaded, and the filing of word lists, which an imported one shares.

catalogue   the packs that there are
fetching    a pack's file from an address or a mirror
word_list   its lines, and the fame that each score stands for
breaks      word breaks for entries that lack them
comments    what a comment says, and of whom
mentions    the things that one line tells of
membership  an entry's sets
fame        an entry's fame
merging     the lines of all the lists, gathered by the name that they mean
filing      all of that together: lines to names
store       names to rows
meaning/    the pack that is a sentence model
"""

import sqlite3
import zlib
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple

from db.errors import ListplayError
from db.lexicon import ensure_loaded, is_loaded
from db.lexicon.version import VERSION
from db.packs.catalogue import ModelPack, Pack, catalogue, packs_named
from db.packs.meaning import installed_model
from db.store.connection import transaction
from db.store.settings import read_setting, write_setting

__all__ = [
    "Pack",
    "PackStatus",
    "add_packs",
    "ensure_current",
    "installed_packs",
    "is_current",
    "list_packs",
    "remove_packs",
]

_FILED_AGAINST = "packs_lexicon"  # The setting that holds its version.

Progress = Callable[[str], None]


class PackStatus(NamedTuple):
    name: str
    installed: bool
    entries: int
    size: int  # Bytes to download.
    licence: str
    about: str
    credit: str


def installed_packs(connection: sqlite3.Connection) -> dict[str, str]:
    """Each one's SHA-256, by its name."""
    return _installed_lists(connection) | installed_model(connection)


def list_packs(connection: sqlite3.Connection) -> list[PackStatus]:
    installed = installed_packs(connection)
    return [
        PackStatus(name, name in installed, pack.entries, pack.size, pack.licence, pack.about, pack.credit)
        for name, pack in catalogue().items()
    ]


def is_current(connection: sqlite3.Connection) -> bool:
    """Whether this release's lexicon is loaded, and the packs are filed against it."""
    if not is_loaded(connection):
        return False
    installed = _installed_lists(connection)
    is_stale = installed and read_setting(connection, _FILED_AGAINST) != str(VERSION)
    return not (is_stale and installed.keys() <= catalogue().keys())  # Filing needs each one's scale.


def ensure_current(connection: sqlite3.Connection, progress: Progress) -> None:
    ensure_loaded(connection, progress)
    if not is_current(connection):
        progress("Filing the packs against the new lexicon, which takes about a minute and happens once")
        _refile(connection, {}, (), progress)


def add_packs(
    connection: sqlite3.Connection,
    names: Iterable[str],
    mirror: str | None = None,
    progress: Progress = lambda _message: None,
) -> list[str]:
    """Download and load packs. Return the names of those that were not there yet.

    The word lists go in together or not at all. They stay if the model then raises ModelUnavailableError.
    """
    from db.packs.fetching import fetch_pack

    installed = installed_packs(connection)
    packs = [pack for pack in packs_named(names) if installed.get(pack.name) != pack.sha256]
    lists = [pack for pack in packs if isinstance(pack, Pack)]
    for pack in lists:
        progress(f"{pack.name}: {pack.credit}. Licence: {pack.licence}.")
    if added := {pack.name: fetch_pack(pack, mirror, progress) for pack in lists}:
        _refile(connection, added, (), progress)
    for model in (pack for pack in packs if isinstance(pack, ModelPack)):
        from db.packs.meaning.install import install_model

        install_model(connection, model, progress)
    return [pack.name for pack in packs]


def remove_packs(
    connection: sqlite3.Connection, names: Iterable[str], progress: Progress = lambda _message: None
) -> list[str]:
    """Take out all that these packs brought. Return the names of those that were there."""
    installed = installed_packs(connection)
    removed = [pack.name for pack in packs_named(names) if pack.name in installed]
    if lists := _installed_lists(connection).keys() & removed:
        _refile(connection, {}, lists, progress)
    if installed_model(connection).keys() & removed:
        with transaction(connection):
            connection.execute("DELETE FROM model")
    return removed


def _installed_lists(connection: sqlite3.Connection) -> dict[str, str]:
    return dict(connection.execute("SELECT name, sha256 FROM pack"))


def _refile(
    connection: sqlite3.Connection, added: Mapping[str, bytes], removed: Collection[str], progress: Progress
) -> None:
    """Each word list is evidence for filing the others, so all are filed afresh."""
    from db.lexicon.upkeep import changing_names
    from db.packs.store import staged, store_staged
    from db.packs.word_list import listings_in
    from db.store import ratings

    before = _installed_lists(connection)
    stored = connection.execute("SELECT name, content FROM pack").fetchall()
    contents = {name: zlib.decompress(content) for name, content in stored if name not in removed} | {**added}
    packs = [pack for pack in packs_named(contents) if isinstance(pack, Pack)]
    listings = (listing for pack in packs for listing in listings_in(pack, contents[pack.name]))
    with staged(connection, listings, progress, imported=False):
        progress("Writing the names")
        with changing_names(connection, widely=True):
            if _installed_lists(connection) != before:
                raise ListplayError("Another command changed the packs meanwhile. Try again.")
            connection.executemany(
                "INSERT OR REPLACE INTO pack VALUES (?, ?, ?)",
                [
                    (pack.name, pack.sha256, zlib.compress(added[pack.name]))
                    for pack in packs
                    if pack.name in added
                ],
            )
            connection.executemany(
                "INSERT INTO source (origin, label, pack) VALUES ('lexicon', ?, TRUE)",
                [[name] for name in added if name not in before],
            )
            source_ids = dict(connection.execute("SELECT label, id FROM source WHERE pack"))
            ratings.withdraw(connection, source_ids.values())
            store_staged(connection, source_ids)
            write_setting(connection, _FILED_AGAINST, str(VERSION))
            for name in removed:
                connection.execute("DELETE FROM pack WHERE name = ?", [name])
                connection.execute("DELETE FROM source WHERE pack AND label = ?", [name])
