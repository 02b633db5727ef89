"""Ways for the wiki to misbehave. Each answers one request: see `Wiki`."""

import gzip
import time
from email.utils import formatdate
from functools import cache


def status(code, **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return lambda request: request.reply(code, "No.", {"Content-Type": "text/plain", **named})


def throttle(seconds, code=429):
    return status(code, Retry_After=seconds)


def throttle_by_date(seconds, code=503):
    """Asks for at least `seconds`: the date is rounded up."""
    return lambda request: throttle(formatdate(time.time() + seconds + 1, usegmt=True), code)(request)


def moved(location):
    return status(301, Location=location)


def drop(request):
    request.close_connection = True


def stall(seconds):
    def fault(request):
        time.sleep(seconds)
        drop(request)

    return fault


def cut_short(request):
    """Fewer bytes than the header promises."""
    body = request.server.html(request.hit.target).encode()
    request.reply(200, body[: len(body) * 2 // 3], {"Content-Length": len(body)})
    drop(request)


def cut_silently(request):
    """A compressed stream that stops early, with a header to match."""
    body = gzip.compress(request.server.html(request.hit.target).encode(), 0)
    request.reply(200, body[: len(body) * 2 // 3], {"Content-Encoding": "gzip"})


def oversized(request):
    """Small on the wire, and 40 MiB once decompressed."""
    request.reply(200, _oversized_body(), {"Content-Encoding": "gzip"})


@cache
def _oversized_body():
    return gzip.compress(b"<html>" + b" " * 40 * 2**20 + b"</html>", 1)
