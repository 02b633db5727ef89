"""One page, from its title to its outcome, through any redirects."""

from crawler.fetch.client import FetchError, Reply
from crawler.fetch.redirects import MAX_HOPS, next_hop
from crawler.fetch.robots import Robots
from crawler.fetch.site import Site
from crawler.run.parser_pool import ParserPool
from crawler.store.outcomes import Outcome, Task, Validators
from crawler.titles import title_of, url_of
from db.errors import ListplayError

_FORBIDDEN = "robots.txt forbids it"


class Visitor:
    def __init__(self, site: Site, robots: Robots, parsers: ParserPool) -> None:
        self._site = site
        self._robots = robots
        self._parsers = parsers

    async def visit(self, task: Task) -> Outcome:
        """Only what must stop the whole crawl is raised."""
        try:
            return await self._follow(task)
        except ListplayError:
            raise
        except FetchError as error:
            reason = str(error)
        except Exception as error:
            reason = f"unexpected error: {error!r}"
        return Outcome(task.title, task.title, "failed", reason.encode(errors="replace").decode())

    async def _follow(self, task: Task) -> Outcome:
        title, url = task.title, url_of(self._site.origin, task.title)
        conditions = _conditions(task.validators)
        seen: set[str] = set()
        while url not in seen and len(seen) < MAX_HOPS:
            seen.add(url)
            if not await self._robots.allows(url):
                return Outcome(task.title, title, "skipped", _FORBIDDEN)
            reply = await self._site.get_page(url, conditions)
            if reply.status == 304 and conditions:
                return Outcome(task.title, task.title, "unchanged")
            conditions = {}
            if hop := next_hop(reply, url):
                title, url = title_of(hop, url) or title, hop
                continue
            if reply.status in (404, 410):
                return Outcome(task.title, title, "missing")
            _check_is_page(reply)
            parsed = await self._parsers.parse(reply.body, url, title)
            if parsed.redirect_to:
                title, url = parsed.redirect_to, url_of(self._site.origin, parsed.redirect_to)
                continue
            if parsed.title != title and not await self._robots.allows(
                url_of(self._site.origin, parsed.title)
            ):
                return Outcome(task.title, parsed.title, "skipped", _FORBIDDEN)
            return Outcome(task.title, parsed.title, "done", None, parsed.content, _validators(reply))
        raise FetchError("redirect loop" if url in seen else "too many redirects")


def _check_is_page(reply: Reply) -> None:
    if reply.status != 200:
        raise FetchError(f"HTTP {reply.status}")
    if "html" not in (kind := reply.headers.get("Content-Type", "text/html")).lower():
        raise FetchError(f"not a web page but {kind[:100]}")


def _validators(reply: Reply) -> Validators:
    values = (reply.headers.get(name) for name in ("Last-Modified", "ETag"))
    return Validators(*(value if value and value.isprintable() else None for value in values))


def _conditions(validators: Validators) -> dict[str, str]:
    headers = zip(("If-Modified-Since", "If-None-Match"), validators, strict=True)
    return {name: value for name, value in headers if value}
