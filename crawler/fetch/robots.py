"""The site's robots.txt, read before the first page and again each day and after an outage."""

import asyncio
import math
import time

from protego import Protego

from crawler.fetch.client import ForbiddenError
from crawler.fetch.redirects import MAX_HOPS, next_hop
from crawler.fetch.replies import check_robots
from crawler.fetch.site import Site
from db.errors import ListplayError
from db.network import AGENT, FetchError, TransientError

_MAX_BYTES = 2**19  # RFC 9309 lets a crawler ignore the rest.


class Robots:
    def __init__(self, site: Site, lifetime: float) -> None:
        self._site = site
        self._lifetime = lifetime
        self._rules = Protego.parse("")
        self._expires = self._read_at = -math.inf
        self._may_be_hidden = False  # There seemed to be none, before any page had worked.
        self._lock = asyncio.Lock()

    async def allows(self, url: str) -> bool:
        async with self._lock:
            has_come_into_view = self._may_be_hidden and self._site.known_pages
            if time.time() >= self._expires or self._site.recovered_at > self._read_at or has_come_into_view:
                text = await self._site.outlast(self._download)
                self._rules = Protego.parse(text)
                self._may_be_hidden = not (text or self._site.known_pages)
                self._expires = time.time() + self._lifetime
                self._read_at = time.monotonic()
                self._site.client.pace.crawl_delay = self._rules.crawl_delay(AGENT) or 0
        return self._rules.can_fetch(url, AGENT)

    async def _download(self) -> str:
        """As RFC 9309 has it, a 4xx means no rules, and a server error means no crawling yet."""
        url = f"{self._site.origin}/robots.txt"
        try:
            for _ in range(MAX_HOPS):
                reply = await self._site.client.get(url)
                check_robots(reply, url)
                if (hop := next_hop(reply, url)) is None:
                    return (
                        reply.body[:_MAX_BYTES].decode("utf-8-sig", "replace") if reply.status == 200 else ""
                    )
                url = hop
        except ForbiddenError:
            pass
        except TransientError:
            raise
        except FetchError as error:
            raise ListplayError(f"Cannot read {url}: {error}. Check the site's address.") from error
        return ""
