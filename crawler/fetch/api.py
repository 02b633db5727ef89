"""Asking the wiki's Action API about articles, within that API's own limits."""

import asyncio
import json
import re
import time
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import quote, unquote, urlencode

from crawler.fetch.client import Reply, ThrottledError, retry_after
from crawler.fetch.pace import Timing
from crawler.fetch.replies import DoubtfulError, has_wiki_markup
from crawler.fetch.site import THROTTLED_ATTEMPTS, Site
from crawler.outcomes import Article
from crawler.state.progress import Tracker, log
from db.network import FetchError, TransientError

MAX_TITLES = 50
_MAX_TITLES_BYTES = 7000  # Servers refuse an address of about 8,000.
_MAX_PARTS = 200  # Of one continued answer.
_PROPERTIES = ("info", "pageprops", "description", "langlinkscount")

Json = dict[str, Any]


class NoApiError(FetchError):
    """The wiki has no API that we may use, so other titles would fare no better."""


class BusyApiError(FetchError):
    """It wants to be left alone."""


def fitting(titles: Sequence[str]) -> Sequence[str]:
    """As many of the first titles as one request can hold."""
    count = min(len(titles), MAX_TITLES)
    while len(quote("|".join(titles[:count]), safe="")) > _MAX_TITLES_BYTES:
        count -= 1
    return titles[:count]


class Api:
    """One request at a time."""

    def __init__(self, site: Site, timing: Timing, tracker: Tracker) -> None:
        self.has_answered = False
        self._site = site
        self._timing = timing
        self._tracker = tracker
        self._url = f"{site.origin}/w/api.php"
        self._properties = list(_PROPERTIES)
        self._next_turn = 0.0
        self._pause = site.client.pace.api_pause

    async def articles(self, titles: Sequence[str]) -> dict[str, Article]:
        query = {
            "action": "query",
            "format": "json",
            "formatversion": "2",
            "maxlag": "5",
            "redirects": "1",
            "prop": "|".join(self._properties),
            "ppprop": "defaultsort|disambiguation",
            "titles": "|".join(titles),
        }
        parts = [await self._ask(query)]
        try:
            while "continue" in parts[-1]:
                if len(parts) == _MAX_PARTS:
                    raise FetchError("its answer never ends")
                parts.append(await self._ask(query | parts[-1]["continue"]))
            self._drop_unknown_properties(parts[0])
            return read_articles(titles, parts, counts_languages="langlinkscount" in self._properties)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise FetchError(f"its answer has an unknown form: {error!r}") from error

    async def _ask(self, query: Mapping[str, str]) -> Json:
        url = f"{self._url}?{urlencode(query, quote_via=quote)}"
        try:
            for _ in range(THROTTLED_ATTEMPTS):
                if (answer := await self._site.insist(self._url, lambda: self._attempt(url))) is not None:
                    self.has_answered = True
                    self._pause.note_success()
                    return answer
        except ThrottledError:
            pass
        except DoubtfulError as error:
            is_passing = self.has_answered or error.reply.status in (400, 414)
            raise (FetchError if is_passing else NoApiError)(f"HTTP {error.reply.status}") from None
        raise BusyApiError(f"it has said to wait {THROTTLED_ATTEMPTS} times in a row")

    async def _wait_for_turn(self) -> None:
        if self._pause.left > 0:
            if self._tracker.progress.stage == "fame":
                self._tracker.pause("api", self._pause.notice)
            else:
                log.info("The pages go on, but %s", self._pause.notice)
        await asyncio.sleep(max(self._pause.left, self._next_turn - time.monotonic()))
        self._tracker.resume("api")

    async def _attempt(self, url: str) -> Json | None:
        """None if the API says to wait. Unlike a 503, that cannot be the start of an outage."""
        await self._wait_for_turn()
        client = self._site.client
        try:
            reply = await client.get(url, to_api=True)
        except ThrottledError as error:
            if error.status == 429:
                return None
            raise
        finally:
            now, timing = time.monotonic(), self._timing
            was_slow = now - client.api_sent > timing.api_slow
            self._next_turn = now + timing.api_rest if was_slow else client.api_sent + timing.api_gap
        if reply.status == 404 and has_wiki_markup(reply) and not self.has_answered:
            raise NoApiError("HTTP 404")
        answer = _json(reply)
        if "error" not in answer:
            return answer
        error_code = str(
            answer["error"].get("code") if isinstance(answer["error"], dict) else answer["error"]
        )
        if error_code in ("maxlag", "ratelimited"):
            self._pause.extend(retry_after(reply.headers), f"the wiki's API is busy ({error_code})")
            return None
        raise (NoApiError if "denied" in error_code else TransientError)(f"it answered {error_code[:100]!r}")

    def _drop_unknown_properties(self, answer: Json) -> None:
        """A wiki that lacks one only warns, and every article would seem to have no other language."""
        warnings = json.dumps(answer.get("warnings", ""))
        named = " ".join(re.findall(r"Unrecognized values? for parameter \W+prop\W+([\w, ]+)", warnings))
        if unknown := [name for name in self._properties if name in re.findall(r"\w+", named)]:
            self._properties = [name for name in self._properties if name not in unknown]
            self._tracker.warn("api", f"The wiki's API lacks {' and '.join(unknown)}, so fame rests on less.")


def read_articles(
    titles: Sequence[str], parts: Sequence[Json], *, counts_languages: bool
) -> dict[str, Article]:
    """What each title leads to, from the parts of one answer. A later part omits what is finished."""
    normal: dict[str, str] = {}
    redirects: dict[str, Json] = {}
    pages: dict[str, Json] = {}
    for query in (part["query"] for part in parts):
        for step in query.get("normalized", ()):
            normal[unquote(step["from"]) if step.get("fromencoded") else step["from"]] = step["to"]
        redirects |= {step["from"]: step for step in query.get("redirects", ())}
        for page in query.get("pages", ()):
            known = pages.get(page["title"], {})
            properties = known.get("pageprops", {}) | page.get("pageprops", {})
            pages[page["title"]] = known | page | {"pageprops": properties}
    return {
        title: _article(*_destination(normal.get(title, title), redirects), pages, counts_languages)
        for title in titles
    }


def _destination(title: str, redirects: Mapping[str, Json]) -> tuple[str, bool]:
    seen, to_fragment = set(), False
    while title in redirects and title not in seen:
        seen.add(title)
        to_fragment |= "tofragment" in redirects[title]
        title = redirects[title]["to"]
    return title, to_fragment


def _article(title: str, to_fragment: bool, pages: Mapping[str, Json], counts_languages: bool) -> Article:
    page = pages.get(title, {})
    if (
        "length" not in page
        or page.get("ns")
        or page.get("redirect")
        or "disambiguation" in page["pageprops"]
    ):
        return Article(title, to_fragment)
    return Article(
        title,
        to_fragment,
        int(page["length"]),
        max(0, int(page.get("langlinkscount", 0))) if counts_languages else None,  # Zero is left out.
        str(page.get("description", "")) or None,
        str(page["pageprops"].get("defaultsort", "")) or None,
    )


def _json(reply: Reply) -> Json:
    if reply.status != 200:
        raise DoubtfulError(reply)
    if not reply.body.lstrip().startswith(b"{") and "json" not in reply.headers.get("Content-Type", ""):
        raise TransientError("its answer is not JSON")
    try:
        return dict(json.loads(reply.body))
    except (ValueError, TypeError):
        raise TransientError("the reply was cut off") from None
