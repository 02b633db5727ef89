"""Reading the `page` table: what to fetch next, and what has come of the crawl."""

import heapq
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import islice

from crawler.outcomes import WOULD_LOSE, Failures, Task, Validators
from crawler.store.priority import HEAD_START, LONG_TAIL


def next_tasks(connection: sqlite3.Connection, count: int, extractor: int) -> list[Task]:
    """The head of the queue. The subject that has had the fewest pages goes first."""
    subjects = [name for (name,) in connection.execute("SELECT DISTINCT subject FROM page WHERE waiting")]
    queues = [_turns(connection, subject, count, extractor) for subject in subjects]
    return [task for _, task in islice(heapq.merge(*queues, key=lambda turn: turn[0]), count)]


def _turns(
    connection: sqlite3.Connection, subject: str, count: int, extractor: int
) -> Iterator[tuple[int, Task]]:
    """One subject's queue. A page that an older extractor read is fetched even if it has not changed."""
    query = "SELECT count(*) FROM page WHERE NOT waiting AND subject = ?"
    (visited,) = connection.execute(query, [subject]).fetchone()
    rows = connection.execute(
        """SELECT priority, extractor IS :extractor, last_modified, etag, title, ifnull(hub, ''), list_title,
                  depth = 0 AND (list_title NOT NULL OR NOT EXISTS (SELECT 1 FROM entry WHERE page_id = id))
           FROM page WHERE waiting AND subject = :subject ORDER BY priority, id LIMIT :count""",
        {"extractor": extractor, "subject": subject, "count": count},
    )
    with closing(rows):
        for turn, (priority, is_current, modified, etag, title, *rest) in enumerate(rows, visited):
            validators = Validators(modified, etag) if is_current else Validators()
            yield turn + HEAD_START * (priority >= LONG_TAIL), Task(title, validators, *rest)


def failures(connection: sqlite3.Connection, *, everywhere: bool) -> Failures:
    query = f"""SELECT count(*) FILTER (WHERE error NOT GLOB '{WOULD_LOSE} *'), count(*)
                FROM page WHERE status = 'failed' AND (in_scope OR ?)"""
    unfetched, failed = connection.execute(query, [everywhere]).fetchone()
    return Failures(unfetched, failed - unfetched)


def known_pages(connection: sqlite3.Connection, count: int) -> list[str]:
    """The addresses of some pages that have been read. The last, a start page, is the likeliest to work."""
    query = """SELECT url FROM page WHERE extractor IS NOT NULL OR redirect_to IS NOT NULL
               ORDER BY status = 'failed', depth > 0, random() LIMIT ?"""
    return [url for (url,) in connection.execute(query, [count])][::-1]
