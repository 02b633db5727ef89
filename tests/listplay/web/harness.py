"""The real `listplay serve` in a process of its own, and a plain client for it."""

import json
import re
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from threading import Event
from typing import NamedTuple
from urllib.parse import urlencode

import pytest

from tests.conftest import ROOT

PATIENCE = 120  # Seconds. Only a failing test waits this long.
CONTACT = "tests@listplay.test"
ENDLESS_QUERY = r"a, b, c: word; a + b + c matches /(.)\1{20}/"


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Server:
    def __init__(self, process, database, log):
        self.process, self.database, self.log = process, database, log
        address = re.search(r"(http://127\.0\.0\.1:(\d+))/\?token=(\S+)", process.stdout.readline())
        assert address, log.read_text()
        self.printed, self.origin, self.port, self.token = address[0], address[1], int(address[2]), address[3]
        self.as_owner = {"Authorization": f"Bearer {self.token}"}

    def owners(self, path):
        """A view's address, with the token."""
        return f"{self.origin}{path}?token={self.token}"

    def send(self, method, path, body=None, headers=None):
        """Send a request, and return its connection with the reply unread."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request(method, path, body, headers or {})
        return connection

    def request(self, *arguments, **options):
        with closing(self.send(*arguments, **options)) as connection, connection.getresponse() as response:
            return Reply(response.status, dict(response.headers), response.read())

    def get(self, route, **parameters):
        return self.request("GET", address(route, **parameters))

    def post(self, route, **fields):
        headers = self.as_owner | {"Content-Type": "application/json"}
        return self.request("POST", f"/api/{route}", json.dumps(fields), headers)

    def upload(self, body, **parameters):
        return self.request("POST", address("import", **parameters), body, self.as_owner)

    def wait_for_crawl(self):
        wait_until(lambda: self.get("status").json["state"] != "running")
        return self.request("GET", address("status"), headers=self.as_owner).json

    def children(self):
        if not Path("/proc/self/stat").exists():
            pytest.skip("Listing processes needs /proc")
        pids = (int(path.name) for path in Path("/proc").glob("[0-9]*"))
        return [pid for pid in pids if parent_of(pid) == self.process.pid]


@contextmanager
def serving(database, site, folder, *flags):
    log = folder / "serve.log"
    command = [sys.executable, ROOT / "run.py", "serve", "--port", "0", "--site", site, "--db", database]
    with (
        log.open("w") as errors,
        subprocess.Popen(
            [*command, *flags],
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            cwd=folder,
        ) as process,
    ):
        try:
            yield Server(process, database, log)
        finally:
            process.terminate()
    assert "Traceback" not in log.read_text()


def address(route, **parameters):
    return f"/api/{route}?{urlencode(parameters, doseq=True)}"


def parent_of(pid):
    """None once the process has ended."""
    try:
        state, parent, *_ = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    except OSError:
        return None
    return None if state == b"Z" else int(parent)


def wait_until(condition):
    give_up = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < give_up, "The condition never held."
        time.sleep(0.05)
    return value


@contextmanager
def holding(wiki, title):
    """The wiki keeps this page's reply back until the block ends, so a crawl cannot finish inside it."""
    released = Event()

    def hold(request):
        released.wait(PATIENCE)
        request.answer()

    wiki.standing[title] = hold
    try:
        yield
    finally:
        released.set()
