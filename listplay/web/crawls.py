"""Starts `listplay crawl` for the page. Its status and its stop are those of any other crawl."""

import asyncio
import os
import tempfile
from asyncio.subprocess import DEVNULL, Process
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from aiohttp import web

from crawler.state.addresses import site_of, start_page
from crawler.state.contact import CONTACT_FORMS, is_reachable
from crawler.state.control import is_running, stop_crawl
from crawler.state.settings import DEFAULT_SITE, Request, resolve
from crawler.state.status import read_status
from crawler.titles import url_of
from db.errors import ListplayError, UsageError
from db.processes import start_worker
from listplay.web.crawl_view import RUNNING_ALREADY
from listplay.web.parameters import Texts

FIELDS = {"start": Texts, "set": Texts, "all": bool, "contact": str, "depth": int, "retry_failed": bool}


class Crawls:
    def __init__(self, database: Path, site: str | None) -> None:
        self.site = (read_status(database, 0).site or DEFAULT_SITE) if site is None else site_of(site)
        self._database = database
        self._process: Process | None = None
        self._changing = asyncio.Lock()  # A crawl that is starting does not hold the crawl's own lock yet.

    async def start(self, fields: Mapping[str, Any]) -> None:
        """Return once the crawl is running, or is already over."""
        arguments = await asyncio.to_thread(self._arguments, fields)
        async with self._changing:
            if await self._is_running():
                raise web.HTTPConflict(text=RUNNING_ALREADY)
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

    def _arguments(self, fields: Mapping[str, Any]) -> list[str]:
        """Each checked value is joined to its flag, or follows `--`, so that none can become a flag."""
        request = Request(
            starts=tuple(self._address_of(start) for start in fields.get("start", ()) if start.strip()),
            sets=tuple(fields.get("set", ())),
            all=fields.get("all", False),
            site=self.site,
            contact=fields.get("contact", os.environ.get("LISTPLAY_CONTACT")),
            depth=fields.get("depth"),
            keep_limits=True,  # The form has no field for most of them, and changing one can drop the queue.
        )
        settings = resolve(request, self._database)
        is_new = "contact" in fields and settings.contact != read_status(self._database, 0).contact
        if is_new and not is_reachable(settings.contact):
            raise UsageError(f"The wiki could not reach you at {settings.contact!r}. Give {CONTACT_FORMS}.")
        return [
            f"--db={self._database}",
            f"--site={self.site}",
            f"--contact={settings.contact}",
            *["--retry-failed"] * fields.get("retry_failed", False),
            *([f"--depth={settings.scope.depth}"] if request.is_resume else settings.scope.arguments()),
        ]

    def _address_of(self, start: str) -> str:
        site, title = start_page(start)
        if site not in (None, self.site):
            raise UsageError(
                f"This page crawls only {self.site}, and that page is on {site}. "
                "Start `listplay serve` with that --site."
            )
        return url_of(self.site, title)
