"""Going from one crawl to the next in a database, so that no unfinished queue is lost."""

import json
import sqlite3
import time
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from crawler.state.growth import count_pages, count_pages_from
from crawler.state.scope import Scope
from crawler.state.settings import Request, Settings, earlier_crawls, store_settings, stored_settings
from crawler.state.status import FINISHED_SETTING
from crawler.store.frontier import Frontier
from crawler.store.losses import expect_revisions
from crawler.store.starts import start_statuses
from db.store.settings import read_setting, write_setting
from db.store.tallies import count_gains, count_gains_from, recount_members


class SetAside(NamedTuple):
    scope: Scope
    waiting: int
    done: int
    gains: Mapping[str, int]
    was_finished: bool


def prepare(connection: sqlite3.Connection, request: Request, settings: Settings) -> SetAside | None:
    """Remember the settings and bring the queue into line with them. Returns any crawl set aside."""
    last, scope = stored_settings(connection), settings.scope
    if last and last.site != settings.site:  # That site never answered.
        connection.execute("DELETE FROM page")
        connection.execute("DELETE FROM earlier_crawl")
        last = None
    set_aside = None if last and last.scope == scope else _change_scope(connection, last, settings)
    was_finished = bool(read_setting(connection, FINISHED_SETTING))
    is_new = was_finished or not (last and last.scope.is_same_crawl(scope))

    frontier = Frontier(connection, settings.site, scope)
    frontier.requeue(request)
    if {"done", "queued"}.isdisjoint(start_statuses(connection, scope).values()):
        frontier.ask_again(scope.starts)
    elif (
        not request.is_resume
    ):  # A set has many start pages, and each short run must get further than the last.
        frontier.ask_again(scope.starts if is_new else scope.own_starts)
    expect_revisions(connection, request.accept_losses)

    recount_members(connection)
    if is_new:
        count_gains_from(connection, {})
    done, _ = count_pages(connection)
    count_pages_from(connection, 0 if is_new else max(done, 0))  # A refresh queues earlier crawls' pages too.
    store_settings(connection, settings)
    write_setting(connection, FINISHED_SETTING, "")
    return set_aside


def go_back(connection: sqlite3.Connection, settings: Settings, to: SetAside) -> None:
    """Return to the crawl that was set aside for one with nowhere to start: a typo must lose nothing."""
    earlier = replace(settings, scope=to.scope)
    _change_scope(connection, settings, earlier)
    store_settings(connection, earlier)
    count_gains_from(connection, to.gains)
    count_pages_from(connection, to.done)
    write_setting(connection, FINISHED_SETTING, "yes" * to.was_finished)


def recount_set_aside(connection: sqlite3.Connection, settings: Settings) -> None:
    """This crawl may have read pages that others were waiting for. Each of those is planned, and undone."""
    for crawl in earlier_crawls(connection):
        if crawl.waiting:
            connection.execute("SAVEPOINT rehearsal")
            Frontier(connection, settings.site, crawl.scope).plan(None)
            _, waiting = count_pages(connection)
            connection.execute("ROLLBACK TO rehearsal")
            connection.execute("UPDATE earlier_crawl SET waiting = ? WHERE id = ?", [waiting, crawl.id])


def _change_scope(connection: sqlite3.Connection, last: Settings | None, new: Settings) -> SetAside | None:
    taken_up = [crawl.id for crawl in earlier_crawls(connection) if crawl.scope.is_same_crawl(new.scope)]
    connection.execute(
        "UPDATE earlier_crawl SET waiting = 0 WHERE id IN (SELECT value FROM json_each(?))",
        [json.dumps(taken_up)],
    )
    frontier = Frontier(connection, new.site, new.scope)
    if last is None:
        frontier.plan(None)
        return None
    (crawl_id,) = connection.execute(
        """INSERT INTO earlier_crawl (scope, waiting, left_at) VALUES (?, 0, ?)
           ON CONFLICT (scope) DO UPDATE SET left_at = excluded.left_at RETURNING id""",
        [last.scope.to_json(), time.time()],
    ).fetchone()
    done, waiting = count_pages(connection)
    dropped = frontier.plan(crawl_id)
    # Another crawl may share the whole queue for now, and still not reach all that the last one would have.
    unfinished = dropped if last.scope.is_same_crawl(new.scope) else waiting
    connection.execute("UPDATE earlier_crawl SET waiting = ? WHERE id = ?", [unfinished, crawl_id])
    was_finished = bool(read_setting(connection, FINISHED_SETTING))
    is_worth_keeping = unfinished or "done" in start_statuses(connection, last.scope).values()
    set_aside = SetAside(last.scope, unfinished, done, count_gains(connection), was_finished)
    return set_aside if is_worth_keeping else None
