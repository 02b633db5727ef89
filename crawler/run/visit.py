"""One page, from its title to its outcome, through any redirects."""

import asyncio

from crawler.fetch.client import Reply
from crawler.fetch.redirects import MAX_HOPS, next_hop
from crawler.fetch.replies import MISSING, has_wiki_markup
from crawler.fetch.robots import Robots
from crawler.fetch.site import Site
from crawler.outcomes import NOT_A_LIST, Outcome, Task, Validators
from crawler.run.parser_pool import ParserPool
from crawler.titles import title_of, url_of
from db.errors import ListplayError
from db.network import FetchError

_FORBIDDEN = "robots.txt forbids it"
_NO_SUCH_PAGE = "List of pages that listplay expects no wiki to have"


class _DisallowedError(FetchError):
    def __init__(self, title: str) -> None:
        self.title = title


class Visitor:
    def __init__(self, site: Site, robots: Robots, parsers: ParserPool) -> None:
        self._site = site
        self._robots = robots
        self._parsers = parsers
        self._has_own_404: bool | None = None  # Whether the wiki says "no such page" in its own markup.

    async def visit(self, task: Task) -> Outcome:
        """Only what must stop the whole crawl is raised."""
        try:
            return await self._follow(task)
        except ListplayError:
            raise
        except _DisallowedError as error:
            return Outcome(task.title, error.title, "skipped", _FORBIDDEN)
        except FetchError as error:
            reason = str(error)
        except Exception as error:
            reason = f"unexpected error: {error!r}"
        return Outcome(task.title, task.title, "failed", reason.encode(errors="replace").decode())

    async def finish(self) -> None:
        """Send no more requests, and wait for the pages that are on their way or with a parser."""
        self._site.client.stop_sending()
        while self._site.client.in_flight or self._parsers.pending:  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    async def _follow(self, task: Task) -> Outcome:
        title, url = task.title, url_of(self._site.origin, task.title)
        conditions = _conditions(task.validators)
        seen: set[str] = set()
        while url not in seen and len(seen) < MAX_HOPS:
            seen.add(url)
            reply = await self._fetch(title, url, conditions)
            if reply.status == 304 and conditions:
                return Outcome(task.title, task.title, "unchanged")
            conditions = {}
            if hop := next_hop(reply, url):
                title, url = title_of(hop, url) or title, hop
                continue
            if reply.status in MISSING:
                return await self._missing(task, title, reply)
            if reply.status != 200:
                raise FetchError(f"HTTP {reply.status}")
            page = await self._parsers.parse(reply.body, url, title, task)
            if page.redirect_to:
                title, url = page.redirect_to, url_of(self._site.origin, page.redirect_to)
                continue
            if page.title != title:
                await self._check_allowed(page.title, url_of(self._site.origin, page.title))
            if page.content is None:
                return Outcome(task.title, page.title, "skipped", NOT_A_LIST)
            return Outcome(task.title, page.title, "done", None, page.content, _validators(reply))
        raise FetchError("redirect loop" if url in seen else "too many redirects")

    async def _fetch(self, title: str, url: str, headers: dict[str, str]) -> Reply:
        async def attempt() -> Reply:
            await self._check_allowed(title, url)  # Each time, since an outage may have hidden the rules.
            return await self._site.try_page(url, headers)

        return await self._site.get_page(url, attempt)

    async def _check_allowed(self, title: str, url: str) -> None:
        if not await self._robots.allows(url):
            raise _DisallowedError(title)

    async def _missing(self, task: Task, title: str, reply: Reply) -> Outcome:
        """A bare 404 is the wiki's own only if that is how it answers for a title that cannot exist."""
        if has_wiki_markup(reply):
            self._has_own_404 = True
        elif reply.status == 404:
            url = url_of(self._site.origin, _NO_SUCH_PAGE)
            if self._has_own_404 is None and await self._robots.allows(url):
                self._has_own_404 = has_wiki_markup(await self._fetch(_NO_SUCH_PAGE, url, {}))
            if self._has_own_404:
                raise FetchError("HTTP 404, but not from the wiki")
        return Outcome(task.title, title, "missing")


def _validators(reply: Reply) -> Validators:
    values = (reply.headers.get(name) for name in ("Last-Modified", "ETag"))
    return Validators(*(value if value and value.isprintable() else None for value in values))


def _conditions(validators: Validators) -> dict[str, str]:
    headers = zip(("If-Modified-Since", "If-None-Match"), validators, strict=True)
    return {name: value for name, value in headers if value}
