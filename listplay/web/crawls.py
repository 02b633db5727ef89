"""Starts `listplay crawl` for the page. Its status and its stop are those of any other crawl."""

import asyncio
import os
import tempfile
from asyncio.subprocess import DEVNULL, Process
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from crawler.state.addresses import site_of, start_page
from crawler.state.control import is_running, stop_crawl
from crawler.state.settings import DEFAULT_SITE, Request, resolve
from crawler.state.status import read_status
from crawler.titles import url_of
from db.errors import ListplayError, UsageError
from db.processes import start_worker

_FIELDS = {"start": str, "set": str, "contact": str, "depth": int, "retry_failed": bool}
_KINDS = {str: "text", int: "a whole number", bool: "true or false"}


class Crawls:
    def __init__(self, database: Path, site: str | None) -> None:
        self.site = (read_status(database, 0).site or DEFAULT_SITE) if site is None else site_of(site)
        self._database = database
        self._process: Process | None = None
        self._changing = asyncio.Lock()  # A crawl that is starting does not hold the crawl's own lock yet.

    async def start(self, fields: object) -> None:
        """Return once the crawl is running, or is already over."""
        arguments = await asyncio.to_thread(self._arguments, fields)
        async with self._changing:
            if await self._is_running():
                raise web.HTTPConflict(text="A crawl is running already. Cancel it first.")
            with tempfile.TemporaryFile() as log:  # A pipe that nobody read would fill, and block the crawl.
                self._process = process = await start_worker(
                    "listplay", "crawl", *arguments, stdin=DEVNULL, stdout=DEVNULL, stderr=log
                )
                while process.returncode is None and not await self._is_running():  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
                if process.returncode:
                    log.seek(0)
                    raise ListplayError(f"The crawl ended at once. {log.read().decode().strip()}")

    async def cancel(self) -> None:
        async with self._changing:
            await asyncio.to_thread(stop_crawl, self._database)

    async def close(self) -> None:
        """Stop the crawl only if the page started it."""
        if self._process:
            with suppress(ProcessLookupError):
                self._process.terminate()
            await self._process.wait()

    async def _is_running(self) -> bool:
        return await asyncio.to_thread(is_running, self._database)

    def _arguments(self, fields: object) -> list[str]:
        """Each checked value is joined to its flag, or follows `--`, so that none can become a flag."""
        request = self._request(fields)
        settings = resolve(request, self._database)
        return [
            f"--db={self._database}",
            f"--site={self.site}",
            f"--contact={settings.contact}",
            f"--depth={settings.scope.depth}",
            *[f"--set={name}" for name in settings.scope.sets if request.sets],
            *["--retry-failed"] * request.retry_failed,
            "--",
            *request.starts,
        ]

    def _request(self, fields: object) -> Request:
        if not isinstance(fields, dict) or not fields.keys() <= _FIELDS.keys():
            raise UsageError(f"Send a JSON object with any of {', '.join(_FIELDS)}.")
        given = {name: value for name, value in fields.items() if value not in (None, "")}
        for name, value in given.items():
            if type(value) is not _FIELDS[name]:
                raise UsageError(f"{name} must be {_KINDS[_FIELDS[name]]}.")
        return Request(
            starts=(self._address_of(given["start"]),) if given.get("start", "").strip() else (),
            sets=(given["set"],) if "set" in given else (),
            site=self.site,
            contact=given.get("contact", os.environ.get("LISTPLAY_CONTACT")),
            depth=given.get("depth"),
            retry_failed=given.get("retry_failed", False),
        )

    def _address_of(self, start: str) -> str:
        site, title = start_page(start)
        if site not in (None, self.site):
            raise UsageError(
                f"This page crawls only {self.site}. For {site}, start `listplay serve` with that --site."
            )
        return url_of(self.site, title)
