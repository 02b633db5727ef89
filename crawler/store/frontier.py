"""The `page` table: the record of what was visited, and the queue of what is still to be.

A page's depth is its shortest way from a start page. When a shorter way turns up, the gain is passed on
through the stored links, so the pages reached never depend on the order in which replies arrive.
"""

import json
import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from crawler.state.scope import Scope
from crawler.store.outcomes import Content, Outcome, Task, Validators
from crawler.titles import url_of

NOW = "strftime('%Y-%m-%dT%H:%M:%SZ')"
_NOT_A_LIST = "it is not a list"


class Change(NamedTuple):
    """A page whose entries are to be replaced by those of `content`, if any."""

    page_id: int
    content: Content | None


class Frontier:
    def __init__(self, connection: sqlite3.Connection, site: str, scope: Scope) -> None:
        self._connection = connection
        self._site = site
        self._scope = scope

    def plan(self) -> None:
        """Queue what a new scope reaches, through the pages already read, and nothing else."""
        self._connection.execute("UPDATE page SET in_scope = FALSE WHERE in_scope")
        self._reach(self._scope.starts, 0)
        self._connection.execute("DELETE FROM page WHERE status = 'queued' AND NOT in_scope")
        self._connection.execute("UPDATE page SET waiting = FALSE WHERE waiting AND NOT in_scope")

    def requeue(self, *, refresh: bool, retry_failed: bool, everywhere: bool) -> None:
        """Queue finished pages again: those in scope, or those of every crawl so far."""
        is_under_way = self._connection.execute(
            "SELECT 1 FROM page WHERE waiting AND status IN ('done', 'redirect', 'missing')"
        ).fetchone()
        self._connection.execute(
            """UPDATE page SET waiting = TRUE
               WHERE (in_scope OR :everywhere)
                 AND ((:refresh AND error IS NOT :not_a_list) OR (:retry_failed AND status = 'failed'))
                  OR (status = 'skipped' AND title IN (SELECT value FROM json_each(:starts)))""",
            {
                "everywhere": everywhere,
                "refresh": refresh and not is_under_way,  # The same command resumes a refresh too.
                "retry_failed": retry_failed,
                "not_a_list": _NOT_A_LIST,
                "starts": json.dumps(self._scope.starts),
            },
        )

    def try_again(self, titles: Iterable[str]) -> None:
        self._connection.executemany(
            "UPDATE page SET waiting = TRUE WHERE title = ? AND status = 'failed'",
            [(title,) for title in titles],
        )

    def record(self, outcome: Outcome) -> list[Change]:
        """Mark a page as visited, and queue what it leads to."""
        page_id, depth, in_scope, waiting = self._connection.execute(
            "SELECT id, depth, in_scope, waiting FROM page WHERE title = ?", [outcome.asked]
        ).fetchone()
        if not waiting:  # A redirect brought it first.
            return []
        if outcome.status in ("failed", "unchanged"):
            self._mark_untouched(page_id, outcome)
            return []
        if outcome.found == outcome.asked:
            changes = self._mark(page_id, outcome)
        else:
            changes = self._mark(page_id, outcome._replace(error=None, content=None), outcome.found)
            changes += self._mark_target(outcome, depth)
        if in_scope:
            self._pass_on([page_id], depth)
        return changes

    def _mark_untouched(self, page_id: int, outcome: Outcome) -> None:
        """Whatever the page gave before is kept."""
        self._connection.execute(
            f"""UPDATE page SET waiting = FALSE, fetched_at = {NOW}, error = :error, status = CASE
                    WHEN :error IS NOT NULL THEN 'failed'
                    WHEN redirect_to IS NOT NULL THEN 'redirect'
                    ELSE 'done' END
                WHERE id = :id""",
            {"id": page_id, "error": outcome.error},
        )

    def _mark_target(self, outcome: Outcome, depth: int) -> list[Change]:
        """A redirect brings its target's page along, which spares a request."""
        if self._scope.excludes(outcome.found):
            return []
        if outcome.content and not self._scope.reads(outcome.asked, outcome.found):
            outcome = Outcome(outcome.asked, outcome.found, "skipped", _NOT_A_LIST)
        self._connection.execute(
            """INSERT OR IGNORE INTO page (title, url, status, depth, in_scope, waiting)
               VALUES (?, ?, 'queued', ?, FALSE, TRUE)""",
            [outcome.found, url_of(self._site, outcome.found), depth],
        )
        page_id, status, waiting, in_scope, own_depth = self._connection.execute(
            "SELECT id, status, waiting, in_scope, depth FROM page WHERE title = ?", [outcome.found]
        ).fetchone()
        if not waiting and (status == "done" or not outcome.content):
            return []
        changes = self._mark(page_id, outcome)
        if in_scope:
            self._pass_on([page_id], own_depth)
        return changes

    def _mark(self, page_id: int, outcome: Outcome, redirect_to: str | None = None) -> list[Change]:
        content = outcome.content
        self._connection.execute(
            f"""UPDATE page SET waiting = FALSE, fetched_at = {NOW},
                    status = ?, error = ?, redirect_to = ?, extractor = ?, last_modified = ?, etag = ?
                WHERE id = ?""",
            [
                "redirect" if redirect_to else outcome.status,
                outcome.error,
                redirect_to,
                content and content.extractor,
                *outcome.validators,
                page_id,
            ],
        )
        self._connection.execute("DELETE FROM page_links WHERE page_id = ?", [page_id])
        if content and content.links:
            self._connection.execute(
                "INSERT INTO page_links VALUES (?, ?)",
                [page_id, json.dumps(content.links, ensure_ascii=False)],
            )
        return [Change(page_id, content)]

    def _reach(self, titles: Iterable[str], depth: int) -> None:
        self._pass_on(self._lower(titles, depth), depth)

    def _pass_on(self, page_ids: list[int], depth: int) -> None:
        """Reach whatever these pages, all at `depth`, lead to, level by level."""
        while page_ids:
            linked: dict[str, None] = {}
            while page_ids:  # A redirect's target is on the same level as the redirect.
                targets = []
                for target, links in self._connection.execute(
                    """SELECT redirect_to, links FROM page LEFT JOIN page_links ON page_id = id
                       WHERE id IN (SELECT value FROM json_each(?))""",
                    [json.dumps(page_ids)],
                ):
                    if links:
                        linked |= dict.fromkeys(self._scope.followed(json.loads(links), depth))
                    elif target and not self._scope.excludes(target):
                        targets.append(target)
                page_ids = self._lower(targets, depth)
            depth += 1
            page_ids = self._lower(linked, depth)

    def _lower(self, titles: Iterable[str], depth: int) -> list[int]:
        """Bring pages to `depth` or less, queueing the new ones. Returns the visited ones that moved."""
        if not (pages := [(title, url_of(self._site, title)) for title in titles]):
            return []
        moved = self._connection.execute(
            """INSERT INTO page (title, url, status, depth, waiting)
               SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), 'queued', ?, TRUE
               FROM json_each(?) WHERE TRUE
               ON CONFLICT (title) DO UPDATE SET depth = excluded.depth, in_scope = TRUE
               WHERE depth > excluded.depth OR NOT in_scope
               RETURNING id, status""",
            [depth, json.dumps(pages)],
        )
        return [page_id for page_id, status in moved if status != "queued"]


def next_tasks(connection: sqlite3.Connection, count: int, extractor: int) -> list[Task]:
    """The head of the queue. A page that an older extractor read is fetched even if it has not changed."""
    rows = connection.execute(
        """SELECT title, ifnull(extractor = :extractor, TRUE), last_modified, etag
           FROM page WHERE waiting ORDER BY depth, id LIMIT :count""",
        {"extractor": extractor, "count": count},
    )
    return [Task(title, Validators(*known) if current else Validators()) for title, current, *known in rows]


def count_failures(connection: sqlite3.Connection, *, everywhere: bool) -> int:
    query = "SELECT count(*) FROM page WHERE status = 'failed' AND (in_scope OR ?)"
    return int(connection.execute(query, [everywhere]).fetchone()[0])


def known_pages(connection: sqlite3.Connection, count: int) -> list[str]:
    """The addresses of a few pages that were fetched without trouble."""
    query = "SELECT url FROM page WHERE status = 'done' AND NOT waiting LIMIT ?"
    return [url for (url,) in connection.execute(query, [count])]
