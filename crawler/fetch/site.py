"""Trying again, and telling a bad page from a site that is down, is hidden by a proxy or has shut us out.

A failure counts against a page only if the site is seen to work just afterwards: another request
succeeds or, failing that, a probe does, which asks again for a page that is known to work. While the
probes fail, the crawl is paused, so an outage of any length fails nothing.
"""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from typing import TypeVar

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential

from crawler.fetch.client import Client, ForbiddenError, Reply, ThrottledError
from crawler.fetch.pace import Timing
from crawler.fetch.replies import (
    DoubtfulError,
    ForeignPageError,
    check_page,
    check_robots,
)
from crawler.state.progress import Tracker
from crawler.state.settings import Settings
from crawler.titles import url_of
from db.errors import ListplayError
from db.network import FetchError, TransientError

T = TypeVar("T")

ATTEMPTS = 4
THROTTLED_ATTEMPTS = 8  # Being told to wait says less about the page.
DOUBTFUL_ATTEMPTS = 2
KNOWN_PAGES = 20
FAILURE_STREAK = 20
_REFUSALS = 5  # So many different pages refused in a row are a block, whatever a probe finds.


class BlockedError(ListplayError):
    def __init__(self, origin: str) -> None:
        super().__init__(
            f"{origin} refuses this crawler (HTTP 403), as it often does cloud hosts and VPNs, so try "
            "another network. Check that --contact is your own e-mail address or web page. "
            "The queue is kept, and the same command resumes."
        )


class Site:
    def __init__(
        self, settings: Settings, client: Client, timing: Timing, tracker: Tracker, known_pages: Iterable[str]
    ) -> None:
        self.origin = settings.site
        self.client = client
        self.known_pages = deque(known_pages, maxlen=KNOWN_PAGES)  # A probe asks for the last.
        self.recovered_at = 0.0  # When the latest outage ended, on the monotonic clock.
        self._timing = timing
        self._tracker = tracker
        self._refused: set[str] = set()
        self._probing = asyncio.Lock()
        self._worked_at = 0.0  # When the latest request that succeeded was begun.
        self._lost_pages = 0
        self._starts = deque(url_of(self.origin, title) for title in settings.scope.starts)

    async def get_page(self, url: str, attempt: Callable[[], Awaitable[Reply]]) -> Reply:
        """The reply that `attempt` gets through `try_page`, once it can be believed."""
        try:
            reply = await self.insist(url, attempt)
        except DoubtfulError as error:
            reply = error.reply
        except TransientError:
            self._note_lost_page()
            raise
        self._lost_pages = 0
        return reply

    async def try_page(self, url: str, headers: Mapping[str, str]) -> Reply:
        reply = await self.client.get(url, headers)
        check_page(reply, url)
        if reply.status in (200, 304):
            self._note_known_page(url)
        return reply

    async def insist(self, url: str, attempt: Callable[[], Awaitable[T]]) -> T:
        """The result of a request, tried until it has failed often enough on a working site."""
        retrying = AsyncRetrying(
            retry=retry_if_exception_type(TransientError),
            stop=_is_hopeless,
            wait=lambda state: 0 if isinstance(_error(state), DoubtfulError) else self._backoff(state),
            reraise=True,
        )
        return await retrying(self._fair_try, url, attempt)

    async def outlast(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """The result of a request that the crawl cannot go on without. It pauses until there is one."""

        def pause(state: RetryCallState) -> None:
            if not isinstance(error := _error(state), ThrottledError):  # That has a pause of its own.
                self._tracker.pause("outage", f"the site is not answering ({error}); still trying")

        async def call() -> T:
            return await attempt()

        retrying = AsyncRetrying(
            retry=retry_if_exception_type(TransientError), wait=self._backoff, before_sleep=pause
        )
        result: T = await retrying(call)
        self._tracker.resume("outage")
        if retrying.statistics["attempt_number"] > 1:
            self.recovered_at = time.monotonic()
        return result

    def _note_known_page(self, url: str) -> None:
        if url in self.known_pages:
            self.known_pages.remove(url)
        self.known_pages.append(url)

    def _note_lost_page(self) -> None:
        """A cache can serve the known pages while the site behind it is down, so a streak slows the crawl."""
        self._lost_pages += 1
        streaks, remainder = divmod(self._lost_pages, FAILURE_STREAK)
        if not remainder:
            seconds = min(
                self._timing.unstated_pause * 4 ** min(streaks - 1, 9), self._timing.longest_unstated_pause
            )
            self.client.pace.slow_down(seconds, f"{self._lost_pages} pages in a row have failed")

    def _backoff(self, state: RetryCallState) -> float:
        if isinstance(_error(state), ThrottledError):
            return 0  # The pace holds every worker back.
        return wait_exponential(self._timing.retry, max=self._timing.longest_retry)(state)

    async def _fair_try(self, url: str, attempt: Callable[[], Awaitable[T]]) -> T:
        """One try that an outage did not spoil."""
        while True:
            async with self._probing:  # Held throughout an outage.
                began = time.monotonic()
            try:
                result = await attempt()
            except TransientError as error:
                if await self._is_own_failure(url, error, began):
                    raise
            else:
                self._worked_at = max(self._worked_at, began)
                self._refused.clear()
                if isinstance(result, Reply):  # The API's answers say nothing of the pages' limit.
                    self.client.pace.pause.note_success()
                return result

    async def _is_own_failure(self, url: str, error: TransientError, began: float) -> bool:
        failed_at = time.monotonic()
        refused = isinstance(error, ForbiddenError)
        if refused:
            self._refused.add(url)
        if not isinstance(error, DoubtfulError):  # Those may be many, and waiting would not change them.
            await asyncio.sleep(self._timing.retry)
        async with self._probing:
            if refused and (len(self._refused) >= _REFUSALS or not self._other_known_pages(url)):
                raise BlockedError(self.origin)
            if self._worked_at < failed_at:
                await self.outlast(lambda: self._probe(url, error))
        return self.recovered_at < began

    async def _probe(self, failed_url: str, failure: TransientError) -> None:
        began = time.monotonic()
        others = self._other_known_pages(failed_url)
        try:
            if others:
                await self._probe_page(others[-1])
            elif isinstance(failure, ForeignPageError) or (
                isinstance(failure, DoubtfulError) and self.known_pages
            ):  # Whatever hides the pages may let robots.txt through.
                await self._probe_page(failed_url)
            else:
                url = f"{self.origin}/robots.txt"
                check_robots(reply := await self.client.get(url), url)
                if isinstance(failure, DoubtfulError) and reply.status == failure.reply.status:
                    await self._probe_starts(failure)
        except ForbiddenError:
            if others:
                raise BlockedError(self.origin) from None
        except TransientError:
            self.known_pages.rotate()  # That page may have gone bad.
            raise
        except FetchError:
            pass  # The reply is of no use, but the site sent it.
        self._worked_at = began
        self.client.pace.pause.note_success()

    async def _probe_page(self, url: str) -> None:
        check_page(await self.client.get(url), url)

    async def _probe_starts(self, failure: DoubtfulError) -> None:
        """robots.txt got the same reply as the page. A wiki would have something else to say somewhere."""
        for _ in range(min(len(self._starts), KNOWN_PAGES)):
            with suppress(DoubtfulError):
                return await self._probe_page(self._starts[0])
            self._starts.rotate(-1)
        raise failure

    def _other_known_pages(self, url: str) -> list[str]:
        return [known for known in self.known_pages if known != url]


def _error(state: RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None


def _is_hopeless(state: RetryCallState) -> bool:
    match _error(state):
        case ThrottledError():
            return state.attempt_number >= THROTTLED_ATTEMPTS
        case DoubtfulError():
            return state.attempt_number >= DOUBTFUL_ATTEMPTS
        case _:
            return state.attempt_number >= ATTEMPTS
