"""The routes, and the server's life."""

import asyncio
import json
import logging
import os
import socket
from collections.abc import AsyncIterator, Mapping
from contextlib import closing
from dataclasses import asdict
from functools import partial
from pathlib import Path

from aiohttp import web
from aiohttp.http import HttpProcessingError

from crawler.state.status import read_status
from db.errors import ListplayError, UsageError
from db.lexicon import is_loaded
from db.store.connection import connect
from listplay.output import print_note
from listplay.web.crawls import Crawls
from listplay.web.guard import add_headers, failures_as_json, own_pages_only
from listplay.web.parameters import read_parameters
from listplay.web.workers import Lexicon, Workers
from solvers.puzzles import PUZZLES

STATIC = Path(__file__).with_name("static")
LONGEST_ADDRESS = 256 * 1024  # Bytes. The longest query fits, even with every character escaped.
LONGEST_BODY = 16 * 1024

_SOLVE = {
    "q": str,
    "limit": int,
    "timeout": float,
    "from": list,
    "widen": bool,
    "group": bool,
    "explain": bool,
    "format": str,
} | {name: type(usual) for puzzle in PUZZLES.values() for name, usual in puzzle.defaults.items()}
_SEARCH = {"q": str, "limit": int, "offset": int}
_BROWSING: Mapping[str, Mapping[str, type]] = {
    "vocabulary": {},
    "sets": {"q": str},
    "names": _SEARCH,
    "members": _SEARCH | {"set": str},
    "lists": _SEARCH,
    "entries": _SEARCH | {"list": str},
}


class Service:
    def __init__(self, database: Path, site: str | None) -> None:
        self._crawls = Crawls(database, site)
        with closing(connect(database, progress=print_note)) as connection:
            self._was_loaded = is_loaded(connection)
        self._database = database
        self._lexicon = Lexicon(database)
        # Apart, so that slow queries never hold up the rest of the page.
        self._solving, self._browsing = Workers(database, self._lexicon), Workers(database, self._lexicon)

    def application(self, port: int) -> web.Application:
        app = web.Application(
            middlewares=[failures_as_json, own_pages_only(port)], client_max_size=LONGEST_BODY
        )
        app.on_response_prepare.append(add_headers)
        app.cleanup_ctx.append(self._lifetime)
        app.add_routes(
            [
                *(web.get(path, _page) for path in ("/", "/crawl", "/sets")),
                web.static("/static", STATIC),
                web.get("/api/solve", self._solve),
                *(web.get(f"/api/{job}", partial(self._browse, job)) for job in _BROWSING),
                web.get("/api/server", self._about),
                web.get("/api/status", self._status),
                web.post("/api/crawl", self._crawl),
                web.post("/api/crawl/cancel", self._cancel),
            ]
        )
        return app

    async def _lifetime(self, _app: web.Application) -> AsyncIterator[None]:
        if not self._was_loaded:
            self._lexicon.begin()
        yield
        await self._crawls.close()

    async def _solve(self, request: web.Request) -> web.Response:
        asked = read_parameters(request.query.items(), _SOLVE)
        response = await self._solving.reply("solve", asked)
        if response.status == 200 and asked.get("format") == "csv":
            response.content_type = "text/csv"
            response.headers["Content-Disposition"] = 'attachment; filename="answers.csv"'
        return response

    async def _browse(self, job: str, request: web.Request) -> web.Response:
        return await self._browsing.reply(job, read_parameters(request.query.items(), _BROWSING[job]))

    async def _about(self, _request: web.Request) -> web.Response:
        return web.json_response({"site": self._crawls.site, "loading": self._lexicon.progress})

    async def _status(self, request: web.Request) -> web.Response:
        asked = read_parameters(request.query.items(), {"failures": int})
        return await self._crawl_status(asked.get("failures"))

    async def _crawl(self, request: web.Request) -> web.Response:
        if request.content_type != "application/json":
            raise web.HTTPUnsupportedMediaType(text="Send the Content-Type application/json.")
        try:
            fields = json.loads(await request.read())
        except (ValueError, RecursionError, web.RequestPayloadError):
            raise UsageError("The request's body is not JSON.") from None
        await self._crawls.start(fields)
        return await self._crawl_status()

    async def _cancel(self, _request: web.Request) -> web.Response:
        await self._crawls.cancel()
        return await self._crawl_status()

    async def _crawl_status(self, max_failures: int | None = None) -> web.Response:
        return web.json_response(asdict(await asyncio.to_thread(read_status, self._database, max_failures)))


def serve(database: Path, port: int, site: str | None) -> None:
    """Serve until Ctrl-C or SIGTERM, and print the address once it answers."""
    service = Service(database, site)
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise ListplayError(f"Cannot listen on port {port}: {reason}. Choose another --port.") from error
    port = listener.getsockname()[1]
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    web.run_app(
        service.application(port),
        sock=listener,
        print=lambda _banner: print(f"listplay is at http://127.0.0.1:{port}/ until Ctrl-C.", flush=True),
        handler_cancellation=True,  # This is what stops a query when its client leaves.
        shutdown_timeout=0.2,
        max_line_size=LONGEST_ADDRESS,
    )


async def _page(_request: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html")


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A malformed request gets its 400, and needs no traceback in the terminal."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
