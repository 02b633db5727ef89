"""The page stage: workers visit the head of the queue, and one writer stores their outcomes in batches."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from crawler.extract import VERSION
from crawler.outcomes import Outcome, Task
from crawler.run.monitor import Monitor
from crawler.run.visit import Visitor
from crawler.state.growth import count_pages
from crawler.state.progress import Tracker
from crawler.state.settings import Request, Settings
from crawler.store.entries import store_entries
from crawler.store.frontier import Frontier
from crawler.store.losses import settle_losses, without_losses
from crawler.store.queue import next_tasks
from crawler.store.writer import Writer
from db.store.tallies import count_names

FULL_BATCH = 60_000  # Entries. Workers wait while the writer is this far behind.
_LARGEST_BATCH = 120_000  # One is stored while the next gathers, and both are in memory.
_PAGE_WEIGHT = 50  # What a page itself counts for, in entries.
_REST_PER_COMMIT = 15  # So committing takes a small share of the time, however large the indexes grow.
_SHORTEST_REST, _LONGEST_REST = 0.3, 4  # Seconds.
_FAREWELL = 5  # Seconds.


class Snapshot(NamedTuple):
    done: int
    waiting: int
    names: int
    tasks: list[Task]


def store_outcomes(
    connection: sqlite3.Connection,
    settings: Settings,
    outcomes: Sequence[Outcome],
    to_retry: Sequence[str] = (),
) -> None:
    """Each page's entries, its new links and its mark go into the caller's transaction together."""
    frontier = Frontier(connection, settings.site, settings.scope)
    changes = [change for outcome in outcomes for change in frontier.record(outcome)]
    store_entries(connection, without_losses(connection, changes))
    frontier.try_again(to_retry)


class PageStage:
    def __init__(
        self,
        writer: Writer,
        settings: Settings,
        visitor: Visitor,
        tracker: Tracker,
        request: Request,
    ) -> None:
        self._writer = writer
        self._settings = settings
        self._visitor = visitor
        self._tracker = tracker
        self._allowance = float("inf") if request.max_pages is None else request.max_pages
        self._ready: deque[Task] = deque()
        self._taken: set[str] = set()  # From being handed to a worker until being stored.
        self._outcomes: list[Outcome] = []
        self._backlog = 0
        self._changed = asyncio.Condition()
        self._monitor = Monitor(tracker, settings.scope)
        self._to_retry: list[str] = []

    async def run(self, workers: int) -> None:
        await self._refill(0)
        self._tracker.begin("pages", self._tracker.progress.done, self._tracker.progress.waiting)
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self._work()) for _ in range(workers)]
            try:
                await self._write()
            except asyncio.CancelledError:
                await self._wind_down()
                raise
            for task in tasks:
                task.cancel()
        self._monitor.report_losses(*await self._writer.write(settle_losses))
        await self._refill(0)
        self._monitor.conclude()

    async def _wind_down(self) -> None:
        """Store the pages that the site has already sent, unless that takes more than a moment."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_FAREWELL):
                await self._visitor.finish()
        with suppress(TimeoutError):
            async with asyncio.timeout(_FAREWELL):
                await self._store()
                await self._refill(0)

    def _has_work(self) -> bool:
        return bool(self._ready) and self._allowance > 0

    def _is_batch_full(self) -> bool:
        """A commit rewrites most of the index of identities, so batches grow as that index does."""
        return self._backlog >= min(max(FULL_BATCH, self._tracker.progress.names // 6), _LARGEST_BATCH)

    async def _work(self) -> None:
        while True:
            async with self._changed:
                await self._changed.wait_for(lambda: self._has_work() and not self._is_batch_full())
                task = self._ready.popleft()
                self._taken.add(task.title)
                self._allowance -= 1
            self._tracker.progress.current = task.title
            outcome = await self._visitor.visit(task)
            async with self._changed:
                self._monitor.report(outcome)
                self._to_retry += self._monitor.second_chances(outcome, self._taken)
                self._outcomes.append(outcome)
                self._backlog += _PAGE_WEIGHT + (outcome.content.size if outcome.content else 0)
                self._changed.notify_all()

    async def _write(self) -> None:
        while self._taken or self._has_work():
            async with self._changed:
                await self._changed.wait_for(lambda: self._outcomes)
                self._backlog = 0
                self._changed.notify_all()
            await self._refill(await self._store())
            if self._taken or self._has_work():
                await self._rest()

    async def _store(self) -> int:
        """Returns how many pages it stored. They stay listed until then, in case this is cancelled."""
        outcomes, to_retry = self._outcomes[:], self._to_retry[:]
        await self._writer.write(store_outcomes, self._settings, outcomes, to_retry)
        del self._outcomes[: len(outcomes)], self._to_retry[: len(to_retry)]
        self._taken.difference_update(outcome.asked for outcome in outcomes)
        return len(outcomes)

    async def _rest(self) -> None:
        """Let other writers in, and the next batch grow: the dearer a commit, the more it should hold."""
        await asyncio.sleep(self._writer.lock_held / 10)
        rest = min(max(_SHORTEST_REST, _REST_PER_COMMIT * self._writer.commit_cost), _LONGEST_REST)
        with suppress(TimeoutError):
            async with asyncio.timeout(rest), self._changed:
                await self._changed.wait_for(self._is_write_due)

    def _is_write_due(self) -> bool:
        """As the queue runs low, write while the workers still have something to do."""
        return self._is_batch_full() or min(len(self._ready), self._allowance) <= len(self._outcomes)

    async def _refill(self, last_batch: int) -> None:
        snapshot = await self._writer.read(_snapshot, len(self._taken) + 200 + 4 * last_batch)
        progress = self._tracker.progress
        progress.done, progress.waiting, progress.names, tasks = snapshot
        async with self._changed:
            self._ready = deque(task for task in tasks if task.title not in self._taken)
            self._changed.notify_all()


def _snapshot(connection: sqlite3.Connection, tasks: int) -> Snapshot:
    return Snapshot(*count_pages(connection), count_names(connection), next_tasks(connection, tasks, VERSION))
