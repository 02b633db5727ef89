"""Keeps other web sites and other users away from the service, and turns failures into JSON."""

import os
import re
import secrets
from dataclasses import replace

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from crawler.state.status import Status
from db.errors import UsageError
from listplay.web.failures import EXPECTED, describe

NO_TOKEN = (
    "This needs the server's token. Open the address that `listplay serve` printed when it last started."
)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def own_pages_only(port: int) -> Middleware:
    """Any site that the user visits can send requests to loopback, or point its own name there."""
    hosts = {name + ("" if port == 80 else f":{port}") for name in ("127.0.0.1", "localhost")}

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "").lower()
        if host not in hosts:
            raise web.HTTPForbidden(text=f"Use the address http://127.0.0.1:{port}/.")
        # An image or a link sends no Origin. Such a link may lead to the page, but not to a route.
        embedded = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        foreign = request.headers.get("Origin", f"http://{host}") != f"http://{host}"
        if foreign or (embedded and request.path.startswith("/api/")):
            raise web.HTTPForbidden(text="Requests from other sites are refused.")
        return await handler(request)

    return check


class Owner:
    """Every user of the machine can reach loopback. Only the one who started the server has its token."""

    def __init__(self) -> None:
        self.token = os.environ.get("LISTPLAY_TOKEN") or secrets.token_urlsafe(16)
        if not re.fullmatch(r"[\w-]{16,}", self.token, re.ASCII):
            raise UsageError("LISTPLAY_TOKEN must be 16 or more letters, digits, hyphens or underscores.")

    def has_sent(self, request: web.Request) -> bool:
        sent = request.headers.get("Authorization", "")
        return sent.isascii() and secrets.compare_digest(sent, f"Bearer {self.token}")

    def insist(self, request: web.Request) -> None:
        if not self.has_sent(request):
            raise web.HTTPForbidden(text=NO_TOKEN)

    def disclose(self, request: web.Request, status: Status) -> Status:
        """The contact is for the owner alone, and so is the warning that quotes it."""
        if self.has_sent(request):
            return status
        quoting = [text for each in status.warning_kinds if each.kind == "contact" for text in each.messages]
        return replace(
            status,
            contact=None,
            warnings=[text for text in status.warnings if text not in quoting],
            warning_kinds=[each for each in status.warning_kinds if each.kind != "contact"],
        )

    @web.middleware
    async def alone_may_post(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.method == "POST":
            self.insist(request)
        return await handler(request)


@web.middleware
async def failures_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPError as error:
        kept = {name: error.headers[name] for name in ("Allow", "Retry-After") if name in error.headers}
        return web.json_response({"error": error.text}, status=error.status, headers=kept)
    except EXPECTED as error:
        status, body = describe(error)
        return web.json_response(body, status=status)


async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
