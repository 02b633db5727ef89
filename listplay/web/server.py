"""The routes, and the server's life."""

import asyncio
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
from aiohttp.typedefs import Handler

from crawler.state.control import is_asked_to_stop
from crawler.state.status import Status, read_status
from db.errors import ListplayError, UsageError
from db.packs import is_current
from db.packs.catalogue import packs_named
from db.store.connection import connect
from listplay.assistants.model import Model
from listplay.output import print_note
from listplay.web import uploads
from listplay.web.crawl_view import crawl_view
from listplay.web.crawls import FIELDS, Crawls
from listplay.web.guard import NO_TOKEN, Owner, add_headers, failures_as_json, own_pages_only
from listplay.web.jobs import Asked
from listplay.web.parameters import Count, Kinds, Texts, read_fields, read_parameters
from listplay.web.workers import LongJob, Workers
from solvers.puzzles import SETTINGS

STATIC = Path(__file__).with_name("static")
_PAGE = STATIC / "index.html"
LONGEST_ADDRESS = 256 * 1024  # Bytes. The longest query fits, even with every character escaped.
LONGEST_BODY = 16 * 1024  # But for a list to import.
_FAILURES_ON_PAGE = 100

_SWITCHES = dict.fromkeys(("explain", "widen", "group", "offensive"), bool)
_OPTIONS = {"q": str, "limit": Count, "timeout": float, "from": Texts, **_SWITCHES}
_SOLVING: Mapping[str, Kinds] = {
    "solve": _OPTIONS | SETTINGS | {"format": str},
    "ask": _OPTIONS | {"format": str, "model": bool},
}
_ON_PAGE = (
    _OPTIONS | SETTINGS | {"reading": str, "model": bool, "more": Count, "wider": bool, "longer": float}
)
_SEARCH = {"q": str, "limit": Count, "offset": Count}
_NAME_SEARCH = _SEARCH | {"offensive": bool}
_BROWSING: Mapping[str, Kinds] = {
    "vocabulary": {},
    "sets": {"q": str},
    "names": _NAME_SEARCH,
    "packs": {},
    "members": _NAME_SEARCH | {"set": str},
    "lists": _SEARCH,
    "entries": _NAME_SEARCH | {"list": str},
}


class Service:
    def __init__(self, database: Path, site: str | None, mirror: str | None, model: Model | None) -> None:
        self.owner = Owner()
        with closing(connect(database, progress=print_note)) as connection:
            self._was_loaded = is_current(connection)
        self._database, self._mirror, self._model = database, mirror, model
        self._crawls = Crawls(database, site)
        self._uploads = uploads.Uploads(database)
        self._lexicon = LongJob("load_lexicon", database)
        self._packs = LongJob("change_packs", database, lexicon=self._lexicon)
        # Apart, so that slow queries never hold up the rest of the page.
        self._solving, self._browsing = Workers(database, self._lexicon), Workers(database, self._lexicon)

    def application(self, port: int) -> web.Application:
        app = web.Application(
            middlewares=[failures_as_json, own_pages_only(port), self.owner.alone_may_post, _page_when_lost],
            client_max_size=LONGEST_BODY,
        )
        app.on_response_prepare.append(add_headers)
        app.cleanup_ctx.append(self._lifetime)
        app.add_routes(
            [
                *(web.get(path, _page) for path in ("/", "/names", "/sets", "/import", "/packs", "/crawl")),
                web.static("/static", STATIC),
                *(web.get(f"/api/{job}", partial(self._solve, job)) for job in _SOLVING),
                *(web.get(f"/api/{job}", partial(self._browse, job)) for job in _BROWSING),
                web.get("/api/server", self._about),
                web.get("/api/status", self._status),
                web.get("/api/page/search", self._page_search),
                web.get("/api/page/state", self._page_state),
                web.post("/api/import", self._import),
                web.post("/api/crawl", self._crawl),
                web.post("/api/crawl/cancel", self._cancel),
                web.post("/api/packs", self._change_packs),
                web.post("/api/packs/cancel", self._cancel_packs),
            ]
        )
        return app

    async def _lifetime(self, _app: web.Application) -> AsyncIterator[None]:
        if not self._was_loaded:
            self._lexicon.begin({})
        yield
        await self._crawls.close()

    async def _solve(self, job: str, request: web.Request) -> web.Response:
        asked = read_parameters(request.query.items(), _SOLVING[job])
        response = await self._solving.reply(job, self._with_model(request, asked))
        if response.status == 200 and asked.get("format") == "csv":
            response.content_type = "text/csv"
            response.headers["Content-Disposition"] = 'attachment; filename="answers.csv"'
        return response

    async def _page_search(self, request: web.Request) -> web.Response:
        """A link that has been shared may have gained parameters of other people's."""
        asked = read_parameters((pair for pair in request.query.items() if pair[0] in _ON_PAGE), _ON_PAGE)
        return await self._solving.reply("page_search", self._with_model(request, asked))

    def _with_model(self, request: web.Request, asked: Asked) -> Asked:
        """A request says only whether to ask the model. The owner pays for that, so it needs the token."""
        if not asked.pop("model", False):
            return asked
        if not self._model:
            raise UsageError("This server has no model. Start `listplay serve` with --model.")
        self.owner.insist(request)
        return asked | {"model": self._model.keywords()}

    async def _browse(self, job: str, request: web.Request) -> web.Response:
        return await self._browsing.reply(job, read_parameters(request.query.items(), _BROWSING[job]))

    async def _about(self, _request: web.Request) -> web.Response:
        return web.json_response(self._state())

    def _state(self) -> dict[str, object]:
        packs = {"progress": self._packs.progress, "error": self._packs.error}
        return {"site": self._crawls.site, "loading": self._lexicon.progress, "packs": packs}

    async def _page_state(self, request: web.Request) -> web.Response:
        status = await self._read_status(request, _FAILURES_ON_PAGE)
        own = {
            "wiki": status.site or self._crawls.site,  # Where the database's names came from.
            "model": self._model and self._model.name,
            "crawl": crawl_view(status, is_asked_to_stop(self._database), self._own_write()),
            "locked": None if self.owner.has_sent(request) else NO_TOKEN,
        }
        return web.json_response(self._state() | own)

    def _own_write(self) -> str | None:
        """The long write of this server's that a crawl may have to wait for."""
        if self._lexicon.progress:
            return "the lexicon is loaded"
        return "the packs are changed" if self._packs.progress else None

    async def _import(self, request: web.Request) -> web.Response:
        asked = read_parameters(request.query.items(), uploads.PARAMETERS)
        async with self._uploads.saved(request, asked.pop("name", uploads.UNNAMED)) as file:
            return await self._browsing.reply("import_list", asked | {"file": str(file)})

    async def _change_packs(self, request: web.Request) -> web.Response:
        fields = await read_fields(request, {"add": Texts, "remove": Texts})
        asked = {
            action: [pack.name for pack in packs_named(names)] for action, names in fields.items() if names
        }
        if len(asked) != 1:
            raise UsageError("Name the packs in either add or remove.")
        if self._packs.progress:
            raise web.HTTPConflict(text="The packs are being changed already.")
        self._packs.begin(asked | {"mirror": self._mirror})
        return await self._about(request)

    async def _cancel_packs(self, request: web.Request) -> web.Response:
        await self._packs.cancel()
        return await self._about(request)

    async def _status(self, request: web.Request) -> web.Response:
        asked = read_parameters(request.query.items(), {"failures": Count})
        return await self._crawl_status(request, asked.get("failures"))

    async def _crawl(self, request: web.Request) -> web.Response:
        await self._crawls.start(await read_fields(request, FIELDS))
        return await self._crawl_status(request)

    async def _cancel(self, request: web.Request) -> web.Response:
        await self._crawls.cancel()
        return await self._crawl_status(request)

    async def _crawl_status(self, request: web.Request, max_failures: int | None = None) -> web.Response:
        return web.json_response(asdict(await self._read_status(request, max_failures)))

    async def _read_status(self, request: web.Request, max_failures: int | None) -> Status:
        status = await asyncio.to_thread(read_status, self._database, max_failures)
        return self.owner.disclose(request, status)


def serve(database: Path, port: int, site: str | None, mirror: str | None, model: Model | None) -> None:
    """Serve until Ctrl-C or SIGTERM, and print the address once it answers."""
    service = Service(database, site, mirror, model)
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise ListplayError(f"Cannot listen on port {port}: {reason}. Choose another --port.") from error
    port = listener.getsockname()[1]
    address = f"http://127.0.0.1:{port}/?token={service.owner.token}"
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    web.run_app(
        service.application(port),
        sock=listener,
        print=lambda _banner: print(f"listplay is at {address} until Ctrl-C.", flush=True),
        handler_cancellation=True,  # This is what stops a query when its client leaves.
        shutdown_timeout=0.2,
        max_line_size=LONGEST_ADDRESS,
    )


async def _page(_request: web.Request) -> web.FileResponse:
    return web.FileResponse(_PAGE)


@web.middleware
async def _page_when_lost(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A program gets its 404 as JSON. Anyone else gets the page, which says so and leads home."""
    try:
        return await handler(request)
    except web.HTTPNotFound:
        if request.path.startswith("/api/") and "text/html" not in request.headers.get("Accept", ""):
            raise
        return web.Response(body=_PAGE.read_bytes(), status=404, content_type="text/html")


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A malformed request gets its 400, and needs no traceback in the terminal."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
