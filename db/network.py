"""The one way to make a request, for crawls and downloads alike: under our name, through the user's proxy,
by the system's trust store, compressed, and read whole or not at all."""

import gzip
import io
import os
import ssl
import zlib
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from functools import cache
from importlib.metadata import version
from urllib.request import getproxies, proxy_bypass

import aiohttp
import truststore
from yarl import URL

from db.errors import ListplayError

AGENT = "listplay"
REDIRECTS = (301, 302, 303, 307, 308)
_MAX_HEADER = 2**16
_GZIP_OVERHEAD = 2**16  # Bytes by which compressing may lengthen a body.

Request = AbstractAsyncContextManager[aiohttp.ClientResponse]


class FetchError(Exception):
    """A request failed, and the message says why."""


class TransientError(FetchError):
    """Another try may succeed."""


class CertificateError(ListplayError):
    def __init__(self, host: str, cause: Exception) -> None:
        reason = getattr(cause, "verify_message", None) or cause
        super().__init__(
            f"The certificate of {host} cannot be trusted: {str(reason).rstrip('.')}. Check this computer's "
            "clock, and whether the network wants you to sign in. If it inspects traffic, add its "
            "certificate to the system's trust store. Nothing is lost, so then repeat the command."
        )


class Session:
    """Keeps connections, but no cookies. A request fails after `silence` seconds of it, or `total` in all."""

    def __init__(self, silence: float, total: float | None = None) -> None:
        self._software = f"{AGENT}/{version('listplay')}"
        self._proxy_for = cache(_proxy_for)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)),
            headers={"Accept-Encoding": "gzip"},
            auto_decompress=False,  # aiohttp would not notice a compressed stream that stops short.
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total, connect=silence, sock_read=silence),
            max_field_size=_MAX_HEADER,
            max_line_size=_MAX_HEADER,
        )

    async def aclose(self) -> None:
        await self._session.close()

    def get(self, url: URL, contact: str | None, headers: Mapping[str, str] | None = None) -> Request:
        agent = (
            f"{self._software} ({contact or 'fetching one file for its user'}) aiohttp/{aiohttp.__version__}"
        )
        headers = {"User-Agent": agent, **(headers or {})}
        return self._request("GET", url, headers, self._proxy_for(url.origin()))

    def post(self, url: URL, body: object, headers: Mapping[str, str], *, direct: bool) -> Request:
        """The body is sent as JSON. A `direct` request goes through no proxy."""
        proxy = None if direct else self._proxy_for(url.origin())
        return self._request("POST", url, {"User-Agent": self._software, **headers}, proxy, body)

    @asynccontextmanager
    async def _request(
        self, method: str, url: URL, headers: Mapping[str, str], proxy: URL | None, body: object = None
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        """Redirects are not followed, since the next address may not be one to give a contact or a key to."""
        try:
            async with self._session.request(
                method, url, headers=headers, json=body, proxy=proxy, allow_redirects=False
            ) as response:
                yield response
        except aiohttp.ClientConnectorCertificateError as error:
            raise CertificateError(error.host, error.certificate_error) from error
        except (aiohttp.ClientError, OSError) as error:
            raise TransientError(_reason(error)) from error


async def read_body(
    response: aiohttp.ClientResponse, most: int, heard: Callable[[float], None] = lambda _share: None
) -> bytes:
    """The body, or if it has more than `most` bytes, enough of it to show that."""
    content = io.BytesIO()
    async for chunk in response.content.iter_any():
        content.write(chunk)
        if content.tell() > most + _GZIP_OVERHEAD:
            return content.getvalue()
        heard(min(1, content.tell() / (response.content_length or most)))
    if not _is_compressed(response):
        return content.getvalue()
    content.seek(0)
    try:
        return gzip.GzipFile(fileobj=content).read(most + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise TransientError("the reply was cut off") from error


def marks_its_end(response: aiohttp.ClientResponse) -> bool:
    """Otherwise the body ends where the connection does, and a cut passes for the end."""
    is_chunked = "chunked" in response.headers.get("Transfer-Encoding", "").lower()
    return response.content_length is not None or is_chunked or _is_compressed(response)


def _is_compressed(response: aiohttp.ClientResponse) -> bool:
    return "gzip" in response.headers.get("Content-Encoding", "").lower()


def _reason(error: Exception) -> str:
    match error:
        case TimeoutError():
            return "timed out"
        case aiohttp.ClientHttpProxyError():  # Its own message would show the proxy's password.
            return f"the proxy answered HTTP {error.status}"
        case aiohttp.ClientConnectorDNSError():
            return f"cannot connect to {error.host}: its address cannot be found"
        case aiohttp.ClientSSLError():
            return f"cannot connect to {error.host}:{error.port} securely: {error.strerror}"
        case aiohttp.ClientConnectorError():
            cause = os.strerror(error.errno).lower() if error.errno else "none of its addresses answers"
            return f"cannot connect to {error.host}:{error.port}: {cause}"
        case aiohttp.ClientPayloadError():
            return "the reply was cut off"
        case aiohttp.ClientResponseError():
            return "the reply was not valid HTTP"
        case aiohttp.InvalidURL() | aiohttp.NonHttpUrlClientError():
            return "that is not a valid web address"
        case _:
            return "the connection was dropped"


def _proxy_for(site: URL) -> URL | None:
    """aiohttp's `trust_env` would look for each request, ignore `all_proxy` and send .netrc's passwords."""
    proxies = getproxies()
    proxy = proxies.get(site.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(site.authority):
        return None
    with suppress(ValueError):
        address = URL(proxy if "://" in proxy else f"http://{proxy}")
        if address.scheme in ("http", "https") and address.host and address.port:
            return address
    raise ListplayError(f"{site.scheme}_proxy or all_proxy must name an HTTP proxy, as http://HOST:PORT.")
