"""A crawl's settings: what the user asks for, completed from the last crawl and checked."""

import json
import re
import sqlite3
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from crawler.state.addresses import is_wikimedia, site_of, start_page
from crawler.state.contact import check_contact
from crawler.state.scope import Scope, fillable_sets, start_pages
from db.errors import UsageError
from db.sets.definitions import definitions
from db.store.connection import connect, exists
from db.store.settings import read_setting, write_setting
from db.wording import did_you_mean

DEFAULT_SITE = "https://en.wikipedia.org"
DEFAULT_CONCURRENCY = 4
DEFAULT_RATE = 5.0
MAX_CONCURRENCY = 64
MIN_RATE = 0.001
MAX_DEPTH = 1000
# Wikimedia's robot policy: fewer than 10 requests at once, and under 20 a second.
WIKIMEDIA_CONCURRENCY = 9
WIKIMEDIA_RATE = 20

_SETTING = "crawl"


@dataclass(frozen=True)
class Request:
    """What the user asks for. None means: as in the last crawl, or else the default."""

    starts: tuple[str, ...] = ()
    sets: tuple[str, ...] = ()
    site: str | None = None
    contact: str | None = None
    depth: int | None = None
    include: str | None = None
    exclude: str | None = None
    all_links: bool | None = None
    concurrency: int | None = None
    rate: float | None = None
    max_pages: int | None = None
    fame: bool = True
    refresh: bool = False
    retry_failed: bool = False
    all: bool = False  # Fill every set that has start pages.
    keep_limits: bool = False  # The start pages of an unfinished crawl bring back its depth and filters.
    accept_losses: bool = False

    @property
    def is_resume(self) -> bool:
        return not (self.starts or self.sets or self.all)


@dataclass(frozen=True)
class Settings:
    """What a database remembers for the next run."""

    site: str = DEFAULT_SITE
    contact: str = ""
    scope: Scope = Scope()  # noqa: RUF009  # It is frozen.
    concurrency: int = DEFAULT_CONCURRENCY
    rate: float = DEFAULT_RATE


class EarlierCrawl(NamedTuple):
    id: int
    scope: Scope
    waiting: int  # The pages of its queue that were set aside.


def resolve(request: Request, database: Path) -> Settings:
    """The settings that a crawl would run with, or a UsageError. It sends nothing and stores nothing."""
    stored, bound, unfinished = None, False, []
    if exists(database):
        with closing(connect(database)) as connection:
            stored = stored_settings(connection)
            # A mistyped site never answered, and may be corrected.
            bound = connection.execute("SELECT 1 FROM page WHERE status != 'queued'").fetchone() is not None
            if request.keep_limits and stored:
                unfinished = [crawl.scope for crawl in earlier_crawls(connection) if crawl.waiting]
                if connection.execute("SELECT 1 FROM page WHERE waiting").fetchone():
                    unfinished.insert(0, stored.scope)
    last = stored or Settings()
    site, titles = _site_and_titles(request)
    if site and bound and site != last.site:
        raise UsageError(f"This database holds a crawl of {last.site}. To crawl {site}, choose another --db.")
    settings = replace(
        last,
        scope=_scope(request, titles, last.scope, unfinished),
        **_given(
            site=site,
            contact=(request.contact or "").strip() or None,
            concurrency=request.concurrency,
            rate=request.rate,
        ),
    )
    check_contact(settings.contact, settings.site)
    _check_pace(settings)
    if request.max_pages is not None and request.max_pages < 0:
        raise UsageError("--max-pages cannot be negative.")
    return settings


def stored_settings(connection: sqlite3.Connection) -> Settings | None:
    if (text := read_setting(connection, _SETTING)) is None:
        return None
    fields = json.loads(text)
    return Settings(**fields | {"scope": Scope.from_fields(fields["scope"])})


def earlier_crawls(connection: sqlite3.Connection) -> list[EarlierCrawl]:
    """The latest first."""
    rows = connection.execute("SELECT id, scope, waiting FROM earlier_crawl ORDER BY left_at DESC")
    return [EarlierCrawl(crawl_id, Scope.from_json(scope), waiting) for crawl_id, scope, waiting in rows]


def store_settings(connection: sqlite3.Connection, settings: Settings) -> None:
    write_setting(connection, _SETTING, json.dumps(asdict(settings)))


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _site_and_titles(request: Request) -> tuple[str | None, list[str]]:
    pages = [start_page(start) for start in request.starts]
    sites = {site for site, _ in pages if site} | (
        {site_of(request.site)} if request.site is not None else set()
    )
    if len(sites) > 1:
        raise UsageError(f"A crawl stays on one site, but this names {' and '.join(sorted(sites))}.")
    return next(iter(sites), None), [title for _, title in pages]


def _scope(request: Request, titles: list[str], last: Scope, unfinished: list[Scope]) -> Scope:
    """New start pages begin from the default limits. With none, the last crawl's hold."""
    sets = tuple(dict.fromkeys(name.strip().lower() for name in request.sets))
    starts = tuple(dict.fromkeys(titles + [title for name in sets for title in _start_pages(name)]))
    if request.all:
        sets = fillable_sets()
        starts = tuple(dict.fromkeys([*starts, *(title for name in sets for title in start_pages(name))]))
    new = Scope(starts, sets, all=request.all)
    scope = replace(
        next(filter(new.is_same_crawl, unfinished), new) if starts else last,
        **_given(
            depth=request.depth, include=request.include, exclude=request.exclude, all_links=request.all_links
        ),
    )
    if not 0 <= scope.depth <= MAX_DEPTH:
        raise UsageError(f"The depth must be from 0 to {MAX_DEPTH}. Correct --depth.")
    for flag, pattern in (("--include", scope.include), ("--exclude", scope.exclude)):
        try:
            re.compile(pattern)
        except (re.error, OverflowError, RecursionError) as error:
            raise UsageError(f"{flag} is not a regular expression: {error}.") from error
    return scope


def _start_pages(name: str) -> list[str]:
    if name not in definitions():
        hint = did_you_mean(name, definitions())
        raise UsageError(f"There is no built-in set {name!r}.{hint} `listplay sets` shows them all.")
    if not (pages := start_pages(name)):
        raise UsageError(f"No start pages are known for {name}. Give a list's title in place of --set.")
    return pages


def _check_pace(settings: Settings) -> None:
    if not 1 <= settings.concurrency <= MAX_CONCURRENCY:
        raise UsageError(f"--concurrency must be from 1 to {MAX_CONCURRENCY}.")
    if not settings.rate >= MIN_RATE:  # Not a number fails this too.
        raise UsageError(f"--rate must be at least {MIN_RATE} requests a second, or inf for no limit.")
    if is_wikimedia(settings.site) and (
        settings.concurrency > WIKIMEDIA_CONCURRENCY or settings.rate >= WIKIMEDIA_RATE
    ):
        raise UsageError(
            f"Wikimedia's robot policy allows a --concurrency of at most {WIKIMEDIA_CONCURRENCY} "
            f"and a --rate under {WIKIMEDIA_RATE}."
        )
