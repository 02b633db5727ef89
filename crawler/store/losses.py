"""The one rule that guards stored entries: a new reading may not take much of them away unasked.

A page that no longer lists some of its names keeps its old entries until the run's pages are read. Only then
is it known which names have merely moved, as in a rename or a split, and how the other pages have fared.
The table `revision` holds all this meanwhile, so a kill loses none of it.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from crawler.outcomes import NO_ENTRIES, WOULD_LOSE, Change
from crawler.store.entries import columns_of, store_entries

# One page may lose a third of its entries, or two of them.
_MUCH_OF_ONE, _FEW_ENTRIES = 1 / 3, 2
# It may not lose even a fifth if that is true of so many pages, and of all the pages together.
_MUCH_OF_MANY, _MANY_PAGES = 1 / 5, 5
_STORED_AT_ONCE = 200  # Pages.


_Entry = tuple[str, str | None, str | None]  # What it shows, its article, and its facts as JSON.


class Loss(NamedTuple):
    page_id: int
    had: int
    lost: int  # Entries whose names have not moved to another page.
    is_held: bool
    is_believed: bool


def expect_revisions(connection: sqlite3.Connection, accept_losses: bool) -> None:
    """Note what the waiting pages hold. A loss is weighed against that, though most may prove unchanged."""
    connection.execute(
        """INSERT INTO revision (page_id, had, is_believed)
           SELECT id, count(*), ? FROM page CROSS JOIN entry ON page_id = id WHERE waiting GROUP BY id
           ON CONFLICT DO UPDATE SET is_believed = is_believed OR excluded.is_believed""",
        [accept_losses],
    )


def without_losses(connection: sqlite3.Connection, changes: Iterable[Change]) -> list[Change]:
    """The changes that take nothing away. The others are held back for `settle_losses`."""
    is_revising = connection.execute("SELECT 1 FROM revision").fetchone()
    harmless = []
    for page_id, entries in dict(changes).items():
        query = "SELECT shown, article, facts FROM entry WHERE page_id = ?"
        old, lost = connection.execute(query, [page_id]).fetchall(), []
        if old or is_revising:
            new = columns_of(entries, "shown", "linked_to", "facts")
            lost, gained = _lost(old, new), {shown for shown, *_ in new} - {shown for shown, *_ in old}
            connection.execute(
                """INSERT INTO revision (page_id, had, lost, gained, held) VALUES (?, ?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET (had, lost, gained, held) =
                       (excluded.had, excluded.lost, excluded.gained, excluded.held)""",
                [page_id, len(old), json.dumps(lost), json.dumps([*gained]), entries if lost else None],
            )
        if not lost:
            harmless.append(Change(page_id, entries))
    return harmless


def settle_losses(connection: sqlite3.Connection) -> tuple[int, dict[str, str]]:
    """Store the held readings that lose little. Once no page waits, the others' pages are failed.

    Returns how many entries the first have lost, and the errors of the second by title.
    """
    # A name has not moved if its new page is itself refused. So the first round counts on no held page, and
    # the second only on those that passed the first.
    held = {page_id for (page_id,) in connection.execute("SELECT page_id FROM revision WHERE held NOT NULL")}
    accepted: list[Loss] = []
    refused: list[Loss] = []
    for _ in range(2 if held else 0):
        accepted, refused = _verdicts(_losses(connection, unsure=held - {loss.page_id for loss in accepted}))
    _store_held(connection, [loss.page_id for loss in accepted])
    errors = {}
    if not connection.execute("SELECT 1 FROM page WHERE waiting").fetchone():
        errors = dict(_refuse(connection, loss) for loss in refused)
        connection.execute("DELETE FROM revision")
    return sum(loss.lost for loss in accepted), errors


def _lost(old: Iterable[_Entry], new: Iterable[_Entry]) -> list[str]:
    """An entry is the same one if its text or its link is. It is lost too if its link or most facts are."""
    successors = defaultdict[str | None, set[tuple[bool, int]]](set)
    for shown, article, facts in new:
        for text in filter(None, (shown, article)):
            successors[text].add((bool(article), len(json.loads(facts or "{}"))))

    def is_kept(shown: str, article: str | None, facts: str | None) -> bool:
        return any(
            (is_linked or not article) and 2 * fact_count >= len(json.loads(facts or "{}"))
            for is_linked, fact_count in successors[shown] | successors[article]
        )

    return [entry[0] for entry in old if not is_kept(*entry)]


def _verdicts(losses: list[Loss]) -> tuple[list[Loss], list[Loss]]:
    """The held pages that may be stored, and those that may not."""
    heavy = {loss for loss in losses if loss.lost >= _MUCH_OF_MANY * loss.had and not loss.is_believed}
    had, lost = sum(loss.had for loss in losses), sum(loss.lost for loss in losses)
    if len(heavy) < _MANY_PAGES or lost < _MUCH_OF_MANY * had:
        heavy = {loss for loss in heavy if loss.lost > max(_FEW_ENTRIES, _MUCH_OF_ONE * loss.had)}
    held = [loss for loss in losses if loss.is_held]
    return [loss for loss in held if loss not in heavy], [loss for loss in held if loss in heavy]


def _losses(connection: sqlite3.Connection, unsure: set[int]) -> list[Loss]:
    """A name has moved if another page has gained it, or if its page now only leads to one that lists it."""
    rows = connection.execute(
        """WITH unsure AS MATERIALIZED (SELECT value FROM json_each(:unsure)),
                gains AS MATERIALIZED (
                    SELECT value FROM revision, json_each(gained) WHERE page_id NOT IN unsure)
           SELECT id, had, (
                      SELECT json_group_array(value) FROM json_each(lost) WHERE value NOT IN gains), (
                      SELECT json_group_array(shown) FROM page AS next JOIN entry ON entry.page_id = next.id
                      WHERE held = :nothing AND next.id NOT IN unsure AND next.title IN (
                          SELECT page.redirect_to UNION ALL SELECT key FROM json_each(links) WHERE value)),
                  held NOT NULL, is_believed AND status != 'failed'
           FROM revision JOIN page ON id = revision.page_id LEFT JOIN page_links USING (page_id)
           WHERE had AND NOT waiting""",
        {"unsure": json.dumps([*unsure]), "nothing": NO_ENTRIES},
    )
    return [
        Loss(page_id, had, sum(name not in onward for name in json.loads(lost)), *flags)
        for page_id, had, lost, listed, *flags in rows
        for onward in [set(json.loads(listed))]
    ]


def _store_held(connection: sqlite3.Connection, page_ids: list[int]) -> None:
    for start in range(0, len(page_ids), _STORED_AT_ONCE):
        chosen = "WHERE page_id IN (SELECT value FROM json_each(?))"
        batch = [json.dumps(page_ids[start : start + _STORED_AT_ONCE])]
        changes = connection.execute(f"SELECT page_id, held FROM revision {chosen}", batch).fetchall()
        store_entries(connection, changes)
        connection.execute(f"UPDATE revision SET held = NULL {chosen}", batch)


def _refuse(connection: sqlite3.Connection, loss: Loss) -> tuple[str, str]:
    """With no validators the page is read in full next time, and so is judged afresh."""
    title, status, target, entries = connection.execute(
        "SELECT title, status, redirect_to, held FROM page JOIN revision ON page_id = id WHERE id = ?",
        [loss.page_id],
    ).fetchone()
    if target:
        cause = f"it redirects to {target!r}"
    elif status in ("missing", "skipped"):
        cause = f"it is now {status}"
    elif entries == NO_ENTRIES:
        cause = "it now lists nothing; if it was split, a greater --depth may reach the parts"
    else:
        cause = "it no longer has them, or their links or facts"
    error = f"{WOULD_LOSE} {loss.lost:,} of its {loss.had:,} entries, as {cause}"
    connection.execute(
        "UPDATE page SET status = 'failed', error = ?, last_modified = NULL, etag = NULL WHERE id = ?",
        [error, loss.page_id],
    )
    return title, error
