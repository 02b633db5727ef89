"""The one rule that guards stored entries: a new reading may not take much of them away unasked.

A page that no longer lists some of its names keeps its old entries until the run's pages are read. Only then
is it known which names have merely moved, as in a rename or a split, and how the other pages have fared.
The table `revision` holds all this meanwhile, so a kill loses none of it.
"""

import json
import sqlite3
from collections.abc import Collection, Iterable
from typing import NamedTuple

from crawler.outcomes import NO_ENTRIES, WOULD_LOSE, Change
from crawler.store.entries import shown_and_linked, store_entries

# One page may lose a third of its entries, or two of them.
_MUCH_OF_ONE, _FEW_ENTRIES = 1 / 3, 2
# It may not lose even a fifth if that is true of so many pages, and of all the pages together.
_MUCH_OF_MANY, _MANY_PAGES = 1 / 5, 5
_STORED_AT_ONCE = 200  # Pages.


class Loss(NamedTuple):
    page_id: int
    had: int
    lost: int  # Entries whose names have not moved to another page.


def expect_revisions(connection: sqlite3.Connection) -> None:
    """Note what the waiting pages hold. A loss is weighed against that, though most may prove unchanged."""
    connection.execute(
        """INSERT OR IGNORE INTO revision (page_id, had)
           SELECT id, count(*) FROM page CROSS JOIN entry ON page_id = id WHERE waiting GROUP BY id"""
    )


def without_losses(connection: sqlite3.Connection, changes: Iterable[Change]) -> list[Change]:
    """The changes that take nothing away. The others are held back for `settle_losses`."""
    is_revising = connection.execute("SELECT 1 FROM revision").fetchone()
    harmless = []
    for page_id, entries in dict(changes).items():
        old = connection.execute("SELECT shown, article FROM entry WHERE page_id = ?", [page_id]).fetchall()
        lost = []
        if old or is_revising:
            new = shown_and_linked(entries)
            lost, gained = _absent(old, new), _absent(new, old)
            connection.execute(
                "INSERT OR REPLACE INTO revision VALUES (?, ?, ?, ?, ?)",
                [page_id, len(old), json.dumps(lost), json.dumps(gained), entries if lost else None],
            )
        if not lost:
            harmless.append(Change(page_id, entries))
    return harmless


def settle_losses(connection: sqlite3.Connection, accept_all: bool) -> None:
    """Store the held readings that lose little. Once no page waits, the others' pages are failed."""
    held = {page_id for (page_id,) in connection.execute("SELECT page_id FROM revision WHERE held NOT NULL")}
    refused = [] if accept_all or not held else _too_great(connection, held)
    _store_held(connection, sorted(held.difference(loss.page_id for loss in refused)))
    if not connection.execute("SELECT 1 FROM page WHERE waiting").fetchone():
        for loss in refused:
            _refuse(connection, loss)
        connection.execute("DELETE FROM revision")


def _absent(
    entries: Collection[tuple[str, str | None]], others: Collection[tuple[str, str | None]]
) -> list[str]:
    """An entry is the same one if either its text or its link is."""
    known = {text for entry in others for text in entry if text}
    return [entry[0] for entry in entries if known.isdisjoint(entry)]


def _too_great(connection: sqlite3.Connection, held: set[int]) -> list[Loss]:
    """A name has not moved if its new page is itself refused, so this takes two rounds.

    The first counts the gains of no held page, and the second those of the pages that passed the first.
    """
    refused = held
    for _ in range(2):
        losses = _losses(connection, unsure=refused)
        heavy = {loss for loss in losses if loss.lost >= _MUCH_OF_MANY * loss.had}
        had, lost = sum(loss.had for loss in losses), sum(loss.lost for loss in losses)
        is_widespread = len(heavy) >= _MANY_PAGES and lost >= _MUCH_OF_MANY * had
        refused = held.intersection(
            loss.page_id
            for loss in heavy
            if is_widespread or loss.lost > max(_FEW_ENTRIES, _MUCH_OF_ONE * loss.had)
        )
    return [loss for loss in losses if loss.page_id in refused]


def _losses(connection: sqlite3.Connection, unsure: Iterable[int]) -> list[Loss]:
    """Of each page that has been read again. What the `unsure` pages have gained does not count."""
    rows = connection.execute(
        """WITH moved AS MATERIALIZED (
               SELECT value FROM revision, json_each(gained)
               WHERE page_id NOT IN (SELECT value FROM json_each(?)))
           SELECT page_id, had, (SELECT count(*) FROM json_each(lost) WHERE value NOT IN moved)
           FROM revision JOIN page ON id = page_id WHERE had AND (held NOT NULL OR NOT waiting)""",
        [json.dumps(list(unsure))],
    )
    return list(map(Loss._make, rows))


def _store_held(connection: sqlite3.Connection, page_ids: list[int]) -> None:
    for start in range(0, len(page_ids), _STORED_AT_ONCE):
        chosen = "WHERE page_id IN (SELECT value FROM json_each(?))"
        batch = [json.dumps(page_ids[start : start + _STORED_AT_ONCE])]
        changes = connection.execute(f"SELECT page_id, held FROM revision {chosen}", batch).fetchall()
        store_entries(connection, changes)
        connection.execute(f"UPDATE revision SET held = NULL {chosen}", batch)


def _refuse(connection: sqlite3.Connection, loss: Loss) -> None:
    """With no validators the page is read in full next time, and so is judged afresh."""
    status, target, entries = connection.execute(
        "SELECT status, redirect_to, held FROM page JOIN revision ON page_id = id WHERE id = ?",
        [loss.page_id],
    ).fetchone()
    if target:
        cause = f"it redirects to {target!r}"
    elif status in ("missing", "skipped"):
        cause = f"it is now {status}"
    else:
        cause = "it now lists nothing" if entries == NO_ENTRIES else "it no longer lists them"
    connection.execute(
        "UPDATE page SET status = 'failed', error = ?, last_modified = NULL, etag = NULL WHERE id = ?",
        [f"{WOULD_LOSE} {loss.lost:,} of its {loss.had:,} entries, as {cause}", loss.page_id],
    )
