"""Trying again, and telling a bad page from a site that is down or has shut us out.

A failure counts against a page only if the site is seen to work just afterwards: another request
succeeds or, failing that, a probe does, which asks again for a page that is known to work. While the
probes fail, the crawl is paused, so an outage of any length fails nothing.
"""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import TypeVar

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential

from crawler.fetch.client import Client, FetchError, ForbiddenError, Reply, ThrottledError, TransientError
from crawler.fetch.pace import Timing
from crawler.state.progress import Tracker
from db.errors import ListplayError

T = TypeVar("T")

ATTEMPTS = 4
THROTTLED_ATTEMPTS = 8  # Being told to wait says less about the page.
KNOWN_PAGES = 5
FAILURE_STREAK = 20
_REFUSALS = 5  # So many different pages refused in a row are a block, whatever a probe finds.


class BlockedError(ListplayError):
    def __init__(self, origin: str) -> None:
        super().__init__(
            f"{origin} refuses this crawler (HTTP 403). Check that --contact is your own e-mail address or "
            "web page, and try another network: cloud hosts and VPNs are often blocked. "
            "The queue is kept, and the same command resumes."
        )


class Site:
    def __init__(
        self, origin: str, client: Client, timing: Timing, tracker: Tracker, known_pages: Iterable[str]
    ) -> None:
        self.origin = origin
        self.client = client
        self._timing = timing
        self._tracker = tracker
        self._known_pages = deque(known_pages, maxlen=KNOWN_PAGES)
        self._refused: set[str] = set()
        self._probing = asyncio.Lock()
        self._worked_at = 0.0  # When the latest request that succeeded was begun.
        self._recovered_at = 0.0
        self._lost_pages = 0

    async def get_page(self, url: str, headers: Mapping[str, str]) -> Reply:
        try:
            reply = await self.insist(url, lambda: self._whole_page(url, headers))
        except TransientError:
            self._note_lost_page()
            raise
        self._lost_pages = 0
        if reply.status in (200, 304) and url not in self._known_pages:
            self._known_pages.append(url)
        return reply

    async def insist(self, url: str, attempt: Callable[[], Awaitable[T]]) -> T:
        """The result of a request, tried until it has failed often enough on a working site."""
        retrying = AsyncRetrying(
            retry=retry_if_exception_type(TransientError),
            stop=_is_hopeless,
            wait=self._backoff,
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
            self._recovered_at = time.monotonic()
        return result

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
                self.client.pace.note_success()
                return result

    async def _is_own_failure(self, url: str, error: TransientError, began: float) -> bool:
        failed_at = time.monotonic()
        refused = isinstance(error, ForbiddenError)
        if refused:
            self._refused.add(url)
        await asyncio.sleep(self._timing.retry)
        async with self._probing:
            if refused and (len(self._refused) >= _REFUSALS or not self._other_known_pages(url)):
                raise BlockedError(self.origin)
            if self._worked_at < failed_at:
                await self.outlast(lambda: self._probe(url))
        return self._recovered_at < began

    async def _probe(self, failed_url: str) -> None:
        began = time.monotonic()
        self._known_pages.rotate()  # One of them may have gone bad.
        known_pages = self._other_known_pages(failed_url)
        try:
            await self._whole_page(known_pages[-1] if known_pages else f"{self.origin}/robots.txt", {})
        except ForbiddenError:
            if known_pages:
                raise BlockedError(self.origin) from None
        except TransientError:
            raise
        except FetchError:
            pass  # The reply is of no use, but the site sent it.
        self._worked_at = began
        self.client.pace.note_success()

    def _other_known_pages(self, url: str) -> list[str]:
        return [known for known in self._known_pages if known != url]

    async def _whole_page(self, url: str, headers: Mapping[str, str]) -> Reply:
        reply = await self.client.get(url, headers)
        if reply.status == 200 and "/wiki/" in url and _is_cut_off(reply.body):
            raise TransientError("the reply was cut off")
        return reply


def _is_cut_off(html: bytes) -> bool:
    """A compressed stream that stops short can arrive with no error."""
    opening = html[:1024].lstrip().lower()
    if opening and b"<html" not in opening and not opening.startswith(b"<!"):
        return False  # A fragment has no end to look for.
    return html.rfind(b"</html>") < 0 and html.rfind(b"</HTML>") < 0


def _error(state: RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None


def _is_hopeless(state: RetryCallState) -> bool:
    throttled = isinstance(_error(state), ThrottledError)
    return state.attempt_number >= (THROTTLED_ATTEMPTS if throttled else ATTEMPTS)
