"""Ways for the wiki to misbehave. Each answers one request: see `Wiki`."""

import gzip
import time
from email.utils import formatdate
from functools import cache

from tests.practice_wiki.markup import render_page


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


def no_such_page(request):
    request.reply(404, render_page("Not found", '<div class="noarticletext"></div>', request.server.origin))


def sign_in_page(request, code=200):
    """What a hotel's network answers to everything."""
    form = f'<form action="/sign-in"><input type="hidden" name="next" value="{request.path}"></form>'
    request.reply(code, f"<!DOCTYPE html><html><h1>Guest Wi-Fi</h1><ul><li>Free Breakfast</ul>{form}</html>")


def redirect_to_sign_in(request):
    (sign_in_page if request.path == "/sign-in" else status(302, Location="/sign-in"))(request)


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


def unmeasured(body, content_type="text/html"):
    """With no length, so the body ends where the connection does."""

    def fault(request):
        request.wfile.write(f"HTTP/1.0 200 OK\r\nContent-Type: {content_type}\r\n\r\n{body}".encode())
        drop(request)

    return fault


def oversized(request):
    """Small on the wire, and 40 MiB once decompressed."""
    request.reply(200, _oversized_body(), {"Content-Encoding": "gzip"})


@cache
def _oversized_body():
    return gzip.compress(b"<html>" + b" " * 40 * 2**20 + b"</html>", 1)
