"""Asking the wiki's API about the listed names' articles, on which their fame rests."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from crawler.fetch.api import MAX_TITLES, Api, BusyApiError, NoApiError, fitting
from crawler.state.progress import Tracker
from crawler.store.articles import best_unasked, line_up, next_in_line, store_articles
from crawler.store.writer import Writer
from db.network import FetchError

_FAILED_BATCHES = 3  # In a row, after which the API is left until the next run.
_IDLE = 1  # Seconds to wait for more names.


class FameStage:
    def __init__(self, writer: Writer, api: Api, tracker: Tracker) -> None:
        self._writer = writer
        self._api = api
        self._tracker = tracker
        self._tries_left = _FAILED_BATCHES

    async def run(self, *, refresh: bool) -> None:
        """Ask about all that are left, most-listed first."""
        progress = self._tracker.progress
        total = await self._writer.read(line_up, refresh) if self._tries_left else 0
        if total:
            self._tracker.begin("fame", 0, total)
        position = 0
        while position < total and self._tries_left:
            titles = await self._writer.read(next_in_line, position, MAX_TITLES)
            progress.current = titles[0]
            position += await self._ask(titles)
            progress.done, progress.waiting = position, total - position

    async def run_until(self, pages_done: asyncio.Event) -> None:
        """While pages are still being read, ask about the names on each subject's best lists in turn."""
        covered: set[int] = set()
        titles: list[str] = []
        while self._tries_left and not pages_done.is_set():
            if titles := titles or await self._writer.read(best_unasked, MAX_TITLES, covered):
                del titles[: await self._ask(titles)]
            else:
                with suppress(TimeoutError):
                    await asyncio.wait_for(pages_done.wait(), _IDLE)
        if self._tries_left == 0 and self._api.has_answered:  # The last stage may fare better.
            self._tries_left = _FAILED_BATCHES

    async def _ask(self, titles: Sequence[str]) -> int:
        """Ask about as many of the first titles as one request holds, and return how many that is."""
        titles = fitting(titles)
        try:
            articles = await self._api.articles(titles)
        except NoApiError as error:
            self._tries_left = 0
            self._tracker.warn(
                "api", f"The wiki has no usable API ({error}), so fame comes from the lists alone."
            )
        except FetchError as error:
            self._tries_left = 0 if isinstance(error, BusyApiError) else self._tries_left - 1
            self._tracker.warn(
                "api", f"The wiki's API failed ({error}). The next crawl asks again for the missing fame."
            )
        else:
            self._tries_left = _FAILED_BATCHES
            self._tracker.progress.names = await self._writer.write(store_articles, articles)
        return len(titles)
