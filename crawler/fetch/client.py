"""One of a crawl's requests: sent in its turn, and under the operator's name."""

import asyncio
import re
import time
from collections.abc import Mapping
from contextlib import AsyncExitStack, nullcontext, suppress
from datetime import UTC
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import aiohttp
from yarl import URL

from crawler.fetch.pace import Pace, Timing
from crawler.state.contact import as_sent
from crawler.state.settings import Settings
from db.network import FetchError, Session, TransientError, read_body

MAX_BODY = 32 * 2**20  # Bytes, after decompression. The longest lists are a tenth of this.
_LONGEST_PAUSE = 365 * 24 * 3600


class ThrottledError(TransientError):
    """The site asked us to slow down."""

    def __init__(self, status: int) -> None:
        super().__init__(f"HTTP {status}")
        self.status = status


class ForbiddenError(TransientError):
    """HTTP 403, which may be about this page or about us."""


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes


class Client:
    def __init__(self, settings: Settings, pace: Pace, timing: Timing) -> None:
        self.pace = pace
        self.api_sent = 0.0  # When the API was last asked, on the monotonic clock.
        self.in_flight = 0
        self._is_stopping = False
        # aiohttp's own limit would count the wait for a connection towards the time-out.
        self._slots = asyncio.Semaphore(settings.concurrency)
        self._line = asyncio.Lock()  # Pages wait here, so that the API never waits behind more than one.
        self._contact = as_sent(settings.contact, settings.site)
        self._session = Session(timing.silence, timing.request)

    async def aclose(self) -> None:
        await self._session.aclose()

    def stop_sending(self) -> None:
        """A request that has not been sent yet now waits until it is cancelled."""
        self._is_stopping = True

    async def get(self, url: str, headers: Mapping[str, str] | None = None, *, to_api: bool = False) -> Reply:
        """Redirects are not followed. A status that says nothing about the page itself is raised."""
        async with AsyncExitStack() as held:
            async with nullcontext() if to_api else self._line:
                await held.enter_async_context(self._slots)
                await self.pace.turn()
            if self._is_stopping:
                await asyncio.Future()
            if to_api:
                self.api_sent = time.monotonic()
            self.in_flight += 1
            try:
                async with self._session.get(URL(url, encoded=True), self._contact, headers) as response:
                    self._check_status(response, to_api)
                    body = await read_body(response, MAX_BODY)
            finally:
                self.in_flight -= 1
        if len(body) > MAX_BODY:
            raise FetchError(f"too large: over {MAX_BODY // 2**20} MiB")
        return Reply(response.status, response.headers, body)

    def _check_status(self, response: aiohttp.ClientResponse, to_api: bool) -> None:
        status = response.status
        if status in (429, 503):
            seconds = retry_after(response.headers)
            if to_api:
                self.pace.api_pause.extend(seconds, f"the wiki's API answered HTTP {status}")
            else:
                self.pace.slow_down(seconds, f"the site answered HTTP {status}")
            raise ThrottledError(status)
        if status == 403:
            raise ForbiddenError("HTTP 403")
        if status in (407, 408) or status >= 500:
            raise TransientError(f"HTTP {status}")


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that a reply asks us to wait, whether it gives a number or a date."""
    text = headers.get("Retry-After", "").strip()
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text):
        return min(float(text), _LONGEST_PAUSE)
    if (until := _timestamp(text)) is None:
        return None
    # The date is by the site's clock, which ours may not match.
    return min(until - (_timestamp(headers.get("Date", "")) or time.time()), _LONGEST_PAUSE)


def _timestamp(http_date: str) -> float | None:
    with suppress(ValueError, OverflowError):
        moment = parsedate_to_datetime(http_date)
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    return None
