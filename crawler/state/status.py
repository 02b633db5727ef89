"""The state of a database's crawl, whichever process runs it."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from crawler.state.control import is_running
from crawler.state.growth import Growth, count_pages, read_growth
from crawler.state.progress import read_progress
from crawler.state.settings import earlier_crawls, stored_settings
from db.store.connection import connect_read_only, exists
from db.store.members import ANYTHING
from db.store.settings import read_setting
from db.store.tallies import count_names

PAGE_STATES = ("queued", "done", "redirect", "missing", "failed", "skipped")

FINISHED_SETTING = "crawl_finished"


@dataclass(frozen=True)
class Failure:
    title: str
    url: str
    error: str


@dataclass(frozen=True)
class WarningKind:
    kind: str
    count: int
    messages: list[str]  # The first few.


@dataclass(frozen=True)
class MissingStart:
    title: str
    nearest: str | None


@dataclass(frozen=True)
class SetAsideCrawl:
    """An unfinished crawl. Asking for it again brings its queue back."""

    starts: tuple[str, ...]  # Without those of its sets.
    sets: tuple[str, ...]
    all: bool
    depth: int
    waiting: int
    command: str


@dataclass
class Status:
    """Plain values throughout, so `dataclasses.asdict` gives its JSON."""

    state: Literal["none", "running", "interrupted", "finished"] = "none"
    site: str | None = None
    contact: str | None = None
    starts: tuple[str, ...] = ()
    sets: tuple[str, ...] = ()
    depth: int | None = None
    pages: dict[str, int] = field(default_factory=lambda: dict.fromkeys(PAGE_STATES, 0))
    names: int = 0  # Distinct names on the crawled lists.
    stage: str | None = None  # While running: "pages", then "fame".
    done: int = 0  # This and the next three count the latest crawl's pages, or articles in the fame stage.
    waiting: int = 0
    rate: float | None = None
    seconds_left: float | None = None
    current: str | None = None
    pause: str | None = None
    stopped: str | None = None  # Why the last run ended early, if it lived to say.
    warnings: list[str] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    history: list[tuple[float, int]] = field(default_factory=list)  # Seconds of crawling, and names by then.
    all: bool = False
    own_starts: tuple[str, ...] = ()  # `starts` without those of the sets.
    added: int = 0  # Of `names`, those that were unknown before the latest crawl.
    growth: dict[str, Growth] = field(default_factory=dict)
    warning_kinds: list[WarningKind] = field(default_factory=list)
    missing_starts: list[MissingStart] = field(default_factory=list)  # Only if no start page exists.
    set_aside: list[SetAsideCrawl] = field(default_factory=list)  # The latest first.


def read_status(database: Path, max_failures: int | None = 100) -> Status:
    # In this order, a crawl that ends meanwhile is never taken for an interrupted one.
    running = is_running(database)
    status = Status()
    if exists(database):
        with closing(connect_read_only(database)) as connection:
            connection.execute("BEGIN")
            status = _stored_status(connection, database, max_failures)
    if status.state == "none" and not running:
        return status
    progress = read_progress(database)
    status.warnings, status.history = progress.warnings, progress.history
    status.warning_kinds = [WarningKind(kind, *folded) for kind, folded in progress.warning_kinds.items()]
    status.rate = round(progress.rate if running else progress.page_rate, 2)
    if not running:
        status.stopped = progress.stopped
        status.missing_starts = [MissingStart(*pair) for pair in progress.missing_starts.items()]
        return status
    status.state, status.stage = "running", progress.stage
    status.current, status.pause = progress.current, progress.pause
    status.seconds_left = progress.seconds_left and round(progress.seconds_left)
    if progress.stage == "fame":
        status.done, status.waiting = progress.done, progress.waiting
    return status


def _stored_status(connection: sqlite3.Connection, database: Path, max_failures: int | None) -> Status:
    if (settings := stored_settings(connection)) is None:
        return Status()
    status = Status(
        "finished" if read_setting(connection, FINISHED_SETTING) else "interrupted",
        settings.site,
        settings.contact,
        settings.scope.starts,
        settings.scope.sets,
        settings.scope.depth,
        names=count_names(connection),
        all=settings.scope.all,
        own_starts=settings.scope.own_starts,
        growth=read_growth(connection),
        set_aside=[
            SetAsideCrawl(
                scope.own_starts, scope.own_sets, scope.all, scope.depth, waiting, scope.command(database)
            )
            for _, scope, waiting in earlier_crawls(connection)
            if waiting
        ],
    )
    status.added = status.growth.pop(ANYTHING, Growth(0, 0)).added
    status.done, status.waiting = count_pages(connection)
    status.pages.update(connection.execute("SELECT status, count(*) FROM page GROUP BY status"))
    failures = connection.execute(
        "SELECT title, url, error FROM page WHERE status = 'failed' ORDER BY id LIMIT ?",
        [-1 if max_failures is None else max_failures],
    )
    status.failures = [Failure(*row) for row in failures]
    return status
