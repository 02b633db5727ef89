"""One run of a crawl: its pages, then its names' fame. It may be killed at any moment."""

import asyncio
import signal
import sqlite3
from contextlib import aclosing, closing, suppress
from dataclasses import replace
from pathlib import Path

from crawler.fetch.api import Api
from crawler.fetch.client import Client
from crawler.fetch.pace import Pace, Timing
from crawler.fetch.robots import Robots
from crawler.fetch.site import KNOWN_PAGES, Site
from crawler.run.articles import ask_about_articles
from crawler.run.pages import PageStage
from crawler.run.parser_pool import ParserPool
from crawler.run.visit import Visitor
from crawler.state.control import is_asked_to_stop, sole_crawl
from crawler.state.progress import Tracker, Watcher, log
from crawler.state.scope import Scope
from crawler.state.settings import Request, Settings, resolve, store_settings, stored_settings
from crawler.state.status import FINISHED_SETTING, count_pages
from crawler.store.frontier import Frontier, count_failures, known_pages
from crawler.store.writer import Writer
from db.errors import ListplayError
from db.store import anagrams, ratings, sizes
from db.store.connection import connect, write_setting

_TICK = 0.25  # Seconds between reports of progress.
_USUAL_TIMING = Timing()


def run_crawl(path: Path, request: Request, watch: Watcher) -> int:
    """Crawl as a process's main job. SIGTERM and `stop_crawl` raise KeyboardInterrupt, as Ctrl-C does."""

    async def until_terminated() -> int:
        job = asyncio.create_task(crawl(path, request, watch))
        with suppress(NotImplementedError):  # On Windows.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, job.cancel)
        return await job

    try:
        return asyncio.run(until_terminated())
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None


async def crawl(
    path: Path, request: Request, watch: Watcher = lambda progress: None, timing: Timing = _USUAL_TIMING
) -> int:
    """Crawl until nothing is left, and return how many of this crawl's pages have failed.

    `watch` hears of the progress a few times a second.
    """
    resolve(request, path)  # A wrong call leaves no file behind.
    with closing(connect(path)) as connection, sole_crawl(path):
        settings = resolve(request, path)
        tracker = Tracker(path, settings.site)
        try:
            async with asyncio.TaskGroup() as group:
                job = group.create_task(_stages(path, request, settings, timing, tracker))
                while not job.done():
                    tracker.tick()
                    watch(tracker.progress)
                    if is_asked_to_stop(path):
                        raise asyncio.CancelledError
                    await asyncio.wait([job], timeout=_TICK)
        except ExceptionGroup as errors:
            error = _first(errors)
            tracker.progress.stopped = str(error) if isinstance(error, ListplayError) else repr(error)
            raise error from error.__cause__
        finally:
            tracker.close()
            ratings.refresh(connection)
            anagrams.refresh(connection)
            sizes.refresh(connection)
    return job.result()


async def _stages(path: Path, request: Request, settings: Settings, timing: Timing, tracker: Tracker) -> int:
    async with (
        Writer(path, tracker) as writer,
        aclosing(Client(settings, Pace(settings.rate, timing, tracker), timing)) as client,
    ):
        assert isinstance(writer, Writer)
        set_aside = await writer.write(prepare, request, settings)
        if set_aside:
            log.info("Setting aside the crawl from %r. Its own command resumes it.", set_aside.starts[0])
        site = Site(settings.site, client, timing, tracker, await writer.read(known_pages, KNOWN_PAGES))
        async with aclosing(ParserPool(timing.parse)) as parsers:
            await parsers.start()
            visitor = Visitor(site, Robots(site, timing.robots_lifetime), parsers)
            # Enough that every connection and every parser can be busy while a few pages wait to retry.
            workers = settings.concurrency + 2 * len(parsers) + 2
            await PageStage(writer, settings, visitor, tracker, request.max_pages).run(workers)
        returned = await writer.write(_return_to, set_aside, settings)
        if returned:
            tracker.progress.stopped = "No start page exists, so the unfinished crawl keeps its queue."
            return 0
        tracker.tick()
        pages_left = tracker.progress.waiting
        if request.fame:
            await ask_about_articles(writer, Api(site, timing, tracker), tracker, refresh=request.refresh)
        if pages_left:
            tracker.progress.stopped = "It reached --max-pages."
        else:
            await writer.write(write_setting, FINISHED_SETTING, "yes")
        return await writer.read(count_failures, everywhere=request.is_resume)


def prepare(connection: sqlite3.Connection, request: Request, settings: Settings) -> Scope | None:
    """Remember the settings, and bring the queue into line with them.

    If that sets aside an unfinished crawl from other start pages, its scope is returned.
    """
    last = stored_settings(connection)
    _, waiting = count_pages(connection)
    frontier = Frontier(connection, settings.site, settings.scope)
    if last and last.site != settings.site:  # That site never answered.
        connection.execute("DELETE FROM page")
    if last is None or (last.site, last.scope) != (settings.site, settings.scope):
        frontier.plan()
    frontier.requeue(
        refresh=request.refresh,
        retry_failed=request.retry_failed,
        everywhere=request.is_resume,
    )
    store_settings(connection, settings)
    write_setting(connection, FINISHED_SETTING, "")
    moved = last and last.site == settings.site and last.scope.starts != settings.scope.starts
    return last.scope if last and moved and waiting else None


def _return_to(connection: sqlite3.Connection, scope: Scope | None, settings: Settings) -> bool:
    """Go back to the earlier crawl if the new one had nowhere to start: a typo must lose nothing."""
    started = connection.execute("SELECT 1 FROM page WHERE in_scope AND status != 'missing'").fetchone()
    if scope is None or started:
        return False
    Frontier(connection, settings.site, scope).plan()
    store_settings(connection, replace(settings, scope=scope))
    return True


def _first(errors: ExceptionGroup[Exception]) -> Exception:
    error = errors.exceptions[0]
    return _first(error) if isinstance(error, ExceptionGroup) else error
