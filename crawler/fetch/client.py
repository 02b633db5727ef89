"""One HTTP exchange: sent in its turn, under the operator's name, and read whole or not at all."""

import asyncio
import re
import ssl
import time
from collections.abc import Mapping
from contextlib import AsyncExitStack, nullcontext, suppress
from datetime import UTC
from email.utils import parsedate_to_datetime
from importlib.metadata import version
from typing import NamedTuple
from urllib.request import getproxies, proxy_bypass

import aiohttp
import truststore
from yarl import URL

from crawler.fetch.pace import Pace, Timing
from crawler.state.contact import as_sent
from crawler.state.settings import Settings
from db.errors import ListplayError

AGENT = "listplay"
MAX_BODY = 32 * 2**20  # Bytes, after decompression. The longest lists are a tenth of this.
_MAX_HEADER = 2**16
_LONGEST_PAUSE = 365 * 24 * 3600


class FetchError(Exception):
    """A request failed, and the message says why."""


class TransientError(FetchError):
    """Another try may succeed."""


class ThrottledError(TransientError):
    """The site asked us to slow down."""

    def __init__(self, status: int) -> None:
        super().__init__(f"HTTP {status}")
        self.status = status


class ForbiddenError(TransientError):
    """HTTP 403, which may be about this page or about us."""


class CertificateError(ListplayError):
    def __init__(self, host: str, cause: Exception) -> None:
        reason = getattr(cause, "verify_message", None) or cause
        super().__init__(
            f"The certificate of {host} cannot be trusted: {str(reason).rstrip('.')}. Check this computer's "
            "clock, and whether the network wants you to sign in. If it inspects traffic, add its "
            "certificate to the system's trust store. The queue is kept, and the same command resumes."
        )


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes
    is_confirmed: bool = False  # It came again while the site was seen to work.


class Client:
    def __init__(self, settings: Settings, pace: Pace, timing: Timing) -> None:
        self.pace = pace
        self.api_sent = 0.0  # When the API was last asked, on the monotonic clock.
        # aiohttp's own limit would count the wait for a connection towards the time-out.
        self._slots = asyncio.Semaphore(settings.concurrency)
        self._line = asyncio.Lock()  # Pages wait here, so that the API never waits behind more than one.
        contact = as_sent(settings.contact, settings.site)
        agent = f"{AGENT}/{version('listplay')} ({contact}) aiohttp/{aiohttp.__version__}"
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)),
            headers={"User-Agent": agent, "Accept-Encoding": "gzip"},
            proxy=_proxy_for(URL(settings.site)),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(timing.request, connect=timing.silence, sock_read=timing.silence),
            max_field_size=_MAX_HEADER,
            max_line_size=_MAX_HEADER,
        )

    async def aclose(self) -> None:
        await self._session.close()

    async def get(self, url: str, headers: Mapping[str, str] | None = None, *, to_api: bool = False) -> Reply:
        """Redirects are not followed. A status that says nothing about the page itself is raised."""
        async with AsyncExitStack() as held:
            async with nullcontext() if to_api else self._line:
                await held.enter_async_context(self._slots)
                await self.pace.turn()
            if to_api:
                self.api_sent = time.monotonic()
            try:
                async with self._session.get(
                    URL(url, encoded=True), headers=headers, allow_redirects=False
                ) as response:
                    self._check_status(response)
                    return Reply(response.status, response.headers, await _body(response))
            except aiohttp.ClientConnectorCertificateError as error:
                raise CertificateError(error.host, error.certificate_error) from error
            except (aiohttp.ClientError, OSError) as error:
                raise TransientError(_reason(error)) from error

    def _check_status(self, response: aiohttp.ClientResponse) -> None:
        status = response.status
        if status in (429, 503):
            self.pace.slow_down(retry_after(response.headers), f"the site answered HTTP {status}")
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


async def _body(response: aiohttp.ClientResponse) -> bytes:
    chunks, size = [], 0
    async for chunk in response.content.iter_any():
        size += len(chunk)
        if size > MAX_BODY:
            raise FetchError(f"too large: over {MAX_BODY // 2**20} MiB")
        chunks.append(chunk)
    return b"".join(chunks)


def _reason(error: Exception) -> str:
    match error:
        case TimeoutError():
            return "timed out"
        case aiohttp.ClientHttpProxyError():  # Its own message would show the proxy's password.
            return f"the proxy answered HTTP {error.status}"
        case aiohttp.ClientConnectorError():
            return f"cannot connect to {error.host}:{error.port}: {error.os_error}"
        case aiohttp.ClientPayloadError():
            return "the reply was cut off"
        case aiohttp.ClientResponseError():
            return "the reply was not valid HTTP"
        case _:
            return "the connection was dropped"


def _proxy_for(site: URL) -> URL | None:
    """Looked up once: aiohttp's `trust_env` does so for each request, and sends passwords from .netrc."""
    proxies = getproxies()
    proxy = proxies.get(site.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(site.authority):
        return None
    with suppress(ValueError):
        address = URL(proxy if "://" in proxy else f"http://{proxy}")
        if address.scheme in ("http", "https") and address.host and address.port:
            return address
    raise ListplayError(f"{site.scheme}_proxy or all_proxy must name an HTTP proxy, as http://HOST:PORT.")
