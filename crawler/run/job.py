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
from crawler.outcomes import Failures
from crawler.run.articles import FameStage
from crawler.run.pages import PageStage
from crawler.run.parser_pool import ParserPool
from crawler.run.starts import report_starts
from crawler.run.visit import Visitor
from crawler.state.addresses import is_wikimedia
from crawler.state.contact import is_recognised
from crawler.state.control import is_asked_to_stop, sole_crawl
from crawler.state.progress import Tracker, Watcher, log
from crawler.state.settings import Request, Settings, resolve
from crawler.state.status import FINISHED_SETTING
from crawler.store.crawls import go_back, prepare, recount_set_aside
from crawler.store.queue import failures, known_pages
from crawler.store.writer import Writer
from db.errors import ListplayError
from db.lexicon.upkeep import finish_crawl, keep_up
from db.store.connection import connect, transaction
from db.store.settings import write_setting
from db.wording import counted

_TICK = 0.25  # Seconds between reports of progress.
_USUAL_TIMING = Timing()


def run_crawl(path: Path, request: Request, watch: Watcher) -> Failures:
    """Crawl as a process's main job. SIGTERM and `stop_crawl` raise KeyboardInterrupt, as Ctrl-C does."""

    async def until_terminated() -> Failures:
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
) -> Failures:
    """Crawl until nothing is left, and return this crawl's pages that have failed.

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
        except BaseException as error:
            # If the file is busy or full, this is left to the next crawl.
            with suppress(sqlite3.OperationalError), transaction(connection, patience=0):
                keep_up(connection)
                recount_set_aside(connection, settings)
            if not isinstance(error, ExceptionGroup):
                raise
            cause = _first(error)
            tracker.progress.stopped = str(cause) if isinstance(cause, ListplayError) else repr(cause)
            raise cause from cause.__cause__
        finally:
            tracker.close()
    return job.result()


async def _stages(
    path: Path, request: Request, settings: Settings, timing: Timing, tracker: Tracker
) -> Failures:
    timing = allow_for_contact(settings, timing, tracker)
    async with (
        Writer(path, tracker) as writer,
        aclosing(Client(settings, Pace(settings.rate, timing, tracker), timing)) as client,
    ):
        assert isinstance(writer, Writer)
        set_aside = await writer.write(prepare, request, settings)
        if set_aside and set_aside.waiting:
            log.info(
                "Setting aside an unfinished crawl, with %s waiting. This brings its queue back: %s",
                counted(set_aside.waiting, "page"),
                set_aside.scope.command(path),
            )
        site = Site(settings, client, timing, tracker, await writer.read(known_pages, KNOWN_PAGES))
        fame = FameStage(writer, Api(site, timing, tracker), tracker)
        pages_done = asyncio.Event()
        async with aclosing(ParserPool(timing.parse)) as parsers, asyncio.TaskGroup() as group:
            await parsers.start()
            if request.fame and settings.scope.all:
                group.create_task(fame.run_until(pages_done))
            visitor = Visitor(site, Robots(site, timing.robots_lifetime), parsers)
            # Enough that every connection and every parser can be busy while a few pages wait to retry.
            workers = settings.concurrency + 2 * len(parsers) + 2
            await PageStage(writer, settings, visitor, tracker, request).run(workers)
            pages_done.set()
        await writer.write(recount_set_aside, settings)
        has_start = await report_starts(writer, settings.scope, tracker)
        if tracker.progress.missing_starts and set_aside:
            await writer.write(go_back, settings, set_aside)
            if set_aside.waiting:
                tracker.progress.stopped = f"The unfinished crawl keeps its queue. {tracker.progress.stopped}"
            return Failures(0, 0)
        tracker.tick()
        pages_left = tracker.progress.waiting
        if request.fame and has_start:
            await fame.run(refresh=request.refresh)
        await writer.write(finish_crawl)
        if pages_left:
            tracker.progress.stopped = "It reached its limit of pages."
        elif has_start or tracker.progress.missing_starts:
            await writer.write(write_setting, FINISHED_SETTING, "yes")
        return await writer.read(failures, everywhere=request.is_resume)


def allow_for_contact(settings: Settings, timing: Timing, tracker: Tracker) -> Timing:
    """The timing for this contact, with a warning if Wikimedia would not recognise it."""
    if is_recognised(settings.contact):
        return timing
    warning = (
        f"Wikimedia does not recognise the contact {settings.contact!r}, and without one its API allows "
        "10 requests a minute instead of 200. It reads User:Name, an address that starts with https://, "
        "and an e-mail address whose domain does not start with digits alone."
    )
    if not is_wikimedia(settings.site):
        log.warning("Warning: %s This site is not Wikimedia's, so the pace is as usual.", warning)
        return timing
    tracker.warn("contact", f"{warning} This crawl keeps to the lower pace.")
    return replace(
        timing, api_gap=timing.anonymous_api_gap, api_rest=max(timing.api_rest, timing.anonymous_api_gap)
    )


def _first(errors: ExceptionGroup[Exception]) -> Exception:
    error = errors.exceptions[0]
    return _first(error) if isinstance(error, ExceptionGroup) else error
