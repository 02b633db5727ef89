"""A wiki on loopback that behaves as MediaWiki does, keeps a log, and misbehaves on request."""

import gzip
import json
import ssl
import subprocess
import sys
import threading
import time
from collections import defaultdict
from dataclasses import dataclass
from email.message import Message
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, unquote, urlsplit

from tests.practice_wiki import api, faults
from tests.practice_wiki.markup import ListPage, path_of, render_list, render_stub

ROBOTS = "/robots.txt"
API = "/w/api.php"


@dataclass
class Hit:
    """One request. `target` is a page's title, or else the path."""

    target: str
    query: dict
    headers: Message
    arrived: float
    status: int | None = None
    answered: float | None = None


class Wiki(ThreadingHTTPServer):
    """Serves while in a `with` block.

    A fault is a function that is handed the Handler and answers in its place. `faults[target]` holds those
    for the next requests, one each. `standing[target]`, or `standing["*"]`, holds one for every request.
    """

    request_queue_size = 128

    def __init__(self, port=0, delay=0):
        super().__init__(("127.0.0.1", port), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.delay = delay
        self.pages = {}  # A ListPage, or a whole page's HTML.
        self.redirects = {}
        self.articles = {}  # The API's Facts for a title, or None if it is missing.
        self.robots = "User-agent: *\nDisallow: /w/\nDisallow: /wiki/Special:\n"
        self.not_found = faults.no_such_page
        self.has_api = True
        self.unknown_properties = set()
        self.faults = defaultdict(list)
        self.standing = {}
        self.log = []
        self._edit_times = count(1_700_000_000)
        self._versions = defaultdict(lambda: formatdate(next(self._edit_times), usegmt=True))

    def secured(self, folder):
        """Serve HTTPS instead, under a certificate that openssl makes in the folder."""
        self.certificate, key = folder / "certificate.pem", folder / "key.pem"
        command = (
            "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=wiki -addext subjectAltName=IP:127.0.0.1"
        )
        subprocess.run(
            [*command.split(), "-out", self.certificate, "-keyout", key], check=True, capture_output=True
        )
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate, key)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.origin = self.origin.replace("http", "https")
        return self

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # Tests kill the crawl in mid-reply.
            super().handle_error(request, client_address)

    def add_list(self, title, *items, **options):
        """Add a page of bullets. A list's title stands for a link to it."""
        bullets = [f"[[{item}]]" if item.startswith(("List of ", "Lists of ")) else item for item in items]
        self.pages[title] = ListPage({"Entries": bullets}, **options)

    def url(self, title):
        return self.origin + path_of(title)

    def hits(self, target):
        return [hit for hit in self.log if hit.target == target]

    def html(self, title):
        """The page that a title shows, after at most one redirect; None if there is none."""
        target = self.redirects.get(title, title).partition("#")[0]
        if target in self.redirects:
            return self._stub(target)
        if (page := self.pages.get(target)) is None:
            return None if target == title else self._stub(title)
        return page if isinstance(page, str) else render_list(page, target, self.origin)

    def _stub(self, title):
        target = self.redirects[title].partition("#")[0]
        return render_stub(title, target, self.origin, to_redirect=target in self.redirects)

    def last_modified(self, html):
        return self._versions[hash(html)]


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        wiki, address = self.server, urlsplit(self.path)
        path = unquote(address.path)
        target = path.removeprefix("/wiki/").replace("_", " ")
        self.hit = Hit(target, dict(parse_qsl(address.query)), self.headers, time.time())
        wiki.log.append(self.hit)
        time.sleep(wiki.delay)
        fault = wiki.faults[target].pop(0) if wiki.faults.get(target) else None
        (fault or wiki.standing.get(target) or wiki.standing.get("*") or Handler.answer)(self)

    def answer(self):
        wiki, target = self.server, self.hit.target
        if target == ROBOTS:
            self.reply(200, wiki.robots, {"Content-Type": "text/plain"})
        elif target == API and wiki.has_api:
            self.reply_json(api.answer(wiki, self.hit.query))
        elif (html := wiki.html(target)) is None:
            wiki.not_found(self)
        elif (modified := wiki.last_modified(html)) == self.headers["If-Modified-Since"]:
            self.reply(304)
        elif "gzip" not in self.headers.get("Accept-Encoding", ""):
            self.reply(200, html, {"Last-Modified": modified})
        else:
            self.reply(
                200, gzip.compress(html.encode(), 1), {"Content-Encoding": "gzip", "Last-Modified": modified}
            )

    def reply_json(self, value, headers=None):
        self.reply(200, json.dumps(value), {"Content-Type": "application/json", **(headers or {})})

    def reply(self, status, body=b"", headers=None):
        body = body.encode() if isinstance(body, str) else body
        self.hit.status, self.hit.answered = status, time.time()
        self.send_response(status)
        usual = {"Content-Type": "text/html; charset=UTF-8", "Content-Length": len(body)}
        for name, value in (usual | (headers or {})).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
