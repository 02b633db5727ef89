"""Writing the `page` table: the record of what was visited, and the queue of what is still to be.

A page's depth is its shortest way from a start page. When a shorter way turns up, the gain is passed on
through the stored links, so the pages reached never depend on the order in which replies arrive.
"""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from crawler.outcomes import NO_ENTRIES, NOT_A_LIST, WOULD_LOSE, Change, Content, Outcome
from crawler.state.scope import Scope
from crawler.state.settings import Request
from crawler.store.priority import place_in_queue
from crawler.titles import is_list, url_of

NOW = "strftime('%Y-%m-%dT%H:%M:%SZ')"
_UNREAD = "('missing', 'skipped', 'failed')"
_TITLED = "title IN (SELECT value FROM json_each(?))"


class Way(NamedTuple):
    """How the crawl came to a page."""

    hub: str | None = None
    list_title: str | None = None


class Frontier:
    """The pages that a scope reaches. With a `crawl_id` that is an earlier crawl's, and only adds pages."""

    def __init__(
        self, connection: sqlite3.Connection, site: str, scope: Scope, crawl_id: int | None = None
    ) -> None:
        self._connection = connection
        self._site = site
        self._scope = scope
        self._crawl_id = crawl_id

    def plan(self, last_crawl_id: int | None) -> int:
        """Queue what a new scope reaches, through the pages already read. Returns how many are dropped."""
        execute = self._connection.execute
        execute("UPDATE page SET in_scope = FALSE, crawl_id = ? WHERE in_scope", [last_crawl_id])
        self._pass_on(self._lower(dict.fromkeys(self._scope.starts, Way()), 0), 0)
        dropped = execute("DELETE FROM page WHERE status = 'queued' AND NOT in_scope").rowcount
        return dropped + execute("UPDATE page SET waiting = FALSE WHERE waiting AND NOT in_scope").rowcount

    def requeue(self, request: Request) -> None:
        """Queue finished pages again: those in scope, or on resuming those of every crawl so far."""
        is_under_way = self._connection.execute(
            "SELECT 1 FROM page WHERE waiting AND status IN ('done', 'redirect') AND extractor IS NOT 0"
        ).fetchone()  # Extractor 0 marks a start page that is asked for again.
        self._connection.execute(
            f"""UPDATE page SET waiting = TRUE
                WHERE (in_scope OR :everywhere) AND (
                    (:refresh AND error IS NOT :not_a_list) OR (:retry_failed AND status = 'failed')
                    OR (:accept_losses AND (error GLOB '{WOULD_LOSE} *' OR id IN (
                        SELECT page_id FROM revision WHERE held NOT NULL AND NOT is_believed))))""",
            {
                "everywhere": request.is_resume,
                "refresh": request.refresh and not is_under_way,  # The same command resumes a refresh too.
                "retry_failed": request.retry_failed,
                "accept_losses": request.accept_losses,
                "not_a_list": NOT_A_LIST,
            },
        )

    def ask_again(self, starts: Iterable[str]) -> None:
        """Queue the start pages that gave nothing, or were read only in part, to be fetched in full."""
        self._connection.execute(
            f"""UPDATE page SET waiting = TRUE, list_title = NULL,
                    extractor = iif(status IN ('done', 'redirect'), 0, extractor)
                WHERE {_TITLED} AND (status IN {_UNREAD} OR list_title IS NOT NULL OR EXISTS (
                    SELECT 1 FROM page AS target
                    WHERE target.title = page.redirect_to AND target.status IN {_UNREAD}))""",
            [json.dumps(list(starts))],
        )

    def try_again(self, failed: Iterable[str]) -> None:
        self._connection.execute(
            f"UPDATE page SET waiting = TRUE WHERE {_TITLED} AND status = 'failed'",
            [json.dumps(list(failed))],
        )

    def record(self, outcome: Outcome) -> list[Change]:
        """Mark a page as visited, and queue what it leads to."""
        page_id, status, depth, in_scope, waiting, hub = self._connection.execute(
            "SELECT id, status, depth, in_scope, waiting, hub FROM page WHERE title = ?", [outcome.asked]
        ).fetchone()
        if not waiting:  # A redirect brought it first.
            return []
        if outcome.status in ("failed", "unchanged"):
            self._mark_untouched(page_id, outcome.error)
            return []
        if outcome.found == outcome.asked:
            changes = self._mark(page_id, outcome)
        else:
            changes = self._mark_redirect(page_id, outcome)
            changes += self._mark_target(outcome, Way(hub, self._list_title(*outcome[:2])))
        if in_scope:
            self._pass_on([page_id], depth)
        elif status in ("failed", "queued"):
            self._of_earlier_crawl(page_id)._pass_on([page_id], depth)
        return changes

    def _of_earlier_crawl(self, page_id: int) -> "Frontier":
        crawl_id, scope = self._connection.execute(
            "SELECT id, scope FROM earlier_crawl WHERE id = (SELECT crawl_id FROM page WHERE id = ?)",
            [page_id],
        ).fetchone()
        return Frontier(self._connection, self._site, Scope.from_json(scope), crawl_id)

    def _list_title(self, redirect: str, target: str) -> str | None:
        """The list that an ordinary article stands for."""
        return (
            redirect if is_list(redirect) and not (is_list(target) or target in self._scope.starts) else None
        )

    def _mark_untouched(self, page_id: int, error: str | None) -> None:
        """Whatever the page gave before is kept."""
        self._connection.execute(
            f"""UPDATE page SET waiting = FALSE, fetched_at = {NOW}, error = :error, status = CASE
                    WHEN :error IS NOT NULL THEN 'failed'
                    WHEN redirect_to IS NOT NULL THEN 'redirect'
                    ELSE 'done' END
                WHERE id = :id""",
            {"id": page_id, "error": error},
        )

    def _mark_redirect(self, page_id: int, outcome: Outcome) -> list[Change]:
        self._update(page_id, outcome._replace(error=None), outcome.found)
        return self._replace(page_id, None)

    def _mark_target(self, outcome: Outcome, way: Way) -> list[Change]:
        """A redirect brings its target's page along, which spares a request."""
        title = outcome.found
        is_read_whole = title in self._scope.starts and is_list(outcome.asked) and not is_list(title)
        if self._scope.excludes(title) or is_read_whole:
            return []
        self._connection.execute(
            """INSERT OR IGNORE INTO page
                   (title, url, hub, list_title, status, depth, in_scope, waiting, crawl_id)
               SELECT ?, ?, ?, ?, 'queued', depth, FALSE, TRUE, crawl_id FROM page WHERE title = ?""",
            [title, url_of(self._site, title), *way, outcome.asked],
        )
        page_id, status, waiting, in_scope, own_depth = self._connection.execute(
            "SELECT id, status, waiting, in_scope, depth FROM page WHERE title = ?", [title]
        ).fetchone()
        if not waiting and (status == "done" or not outcome.content):
            return []
        changes = self._mark(page_id, outcome)
        self._connection.execute("UPDATE page SET list_title = ? WHERE id = ?", [way.list_title, page_id])
        if in_scope:
            self._pass_on([page_id], own_depth)
        return changes

    def _mark(self, page_id: int, outcome: Outcome) -> list[Change]:
        self._update(page_id, outcome, None)
        return self._replace(page_id, outcome.content)

    def _update(self, page_id: int, outcome: Outcome, redirect_to: str | None) -> None:
        self._connection.execute(
            f"""UPDATE page SET waiting = FALSE, fetched_at = {NOW},
                    status = ?, error = ?, redirect_to = ?, extractor = ?, last_modified = ?, etag = ?
                WHERE id = ?""",
            [
                "redirect" if redirect_to else outcome.status,
                outcome.error,
                redirect_to,
                outcome.content and outcome.content.extractor,
                *outcome.validators,
                page_id,
            ],
        )

    def _replace(self, page_id: int, content: Content | None) -> list[Change]:
        self._connection.execute("DELETE FROM page_links WHERE page_id = ?", [page_id])
        if content and content.links:
            self._connection.execute(
                "INSERT INTO page_links VALUES (?, ?)",
                [page_id, json.dumps(content.links, ensure_ascii=False)],
            )
        return [Change(page_id, content.entries if content else NO_ENTRIES)]

    def _pass_on(self, page_ids: list[int], depth: int) -> None:
        """Reach whatever these pages, all at `depth`, lead to, level by level."""
        while page_ids:
            linked: dict[str, Way] = {}
            while page_ids:  # A redirect's target is on the same level as the redirect.
                targets = {}
                for title, hub, target, links in self._connection.execute(
                    """SELECT title, hub, redirect_to, links FROM page LEFT JOIN page_links ON page_id = id
                       WHERE id IN (SELECT value FROM json_each(?))""",
                    [json.dumps(page_ids)],
                ):
                    if links:
                        linked |= dict.fromkeys(
                            self._scope.followed(title, json.loads(links), depth), Way(title)
                        )
                    elif target and not self._scope.excludes(target):
                        targets[target] = Way(hub, self._list_title(title, target))
                page_ids = self._lower(targets, depth)
            depth += 1
            page_ids = self._lower(linked, depth)

    def _lower(self, ways: Mapping[str, Way], depth: int) -> list[int]:
        """Bring pages to `depth` or less, queueing the new ones. Returns the visited ones that moved."""
        if not ways:
            return []
        pages = [
            (title, url_of(self._site, title), *way, *place_in_queue(title, depth, self._scope))
            for title, way in ways.items()
        ]
        fields = ", ".join(f"json_extract(value, '$[{place}]')" for place in range(len(pages[0])))
        moved = self._connection.execute(
            f"""INSERT INTO page (title, url, hub, list_title, subject, priority,
                                  status, depth, waiting, in_scope, crawl_id)
                SELECT {fields}, 'queued', :depth, TRUE, :crawl IS NULL, :crawl
                FROM json_each(:pages) WHERE TRUE
                ON CONFLICT (title) DO UPDATE SET depth = excluded.depth, in_scope = TRUE,
                    hub = ifnull(excluded.hub, hub), subject = excluded.subject, priority = excluded.priority
                WHERE excluded.in_scope AND (depth > excluded.depth OR NOT in_scope)
                RETURNING id, status""",
            {"depth": depth, "crawl": self._crawl_id, "pages": json.dumps(pages)},
        )
        return [page_id for page_id, status in moved if status != "queued"]
