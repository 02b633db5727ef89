"""Crawling the real pages saved in ../shared, through the server that comes with them."""

import subprocess
import sys
from contextlib import contextmanager

from tests.conftest import run_listplay
from tests.crawler.harness import CONTACT

MARKUPS = ("saved", "2026")


@contextmanager
def serving(shared, markup="saved", pages="pages"):
    """Yields the server's origin."""
    command = [
        sys.executable,
        shared / "wikipedia/serve",
        "--markup",
        markup,
        "--pages",
        shared / "wikipedia" / pages,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()


def saved_titles(shared):
    return sorted(
        path.name.removesuffix(".html.gz") for path in (shared / "wikipedia/pages").glob("*.html.gz")
    )


def crawl_saved_pages(shared, database, markup="saved", titles=None, depth=0):
    """Crawl `titles`, or else every saved page, into `database` with the real command."""
    with serving(shared, markup) as origin:
        finished = run_listplay(
            *("crawl", *(titles or saved_titles(shared)), "--site", origin, "--depth", depth),
            *("--contact", CONTACT, "--rate", "inf", "--no-fame", "--db", database),
            no_proxy="127.0.0.1",
        )
    assert finished.returncode == 0, finished.stderr
    return database
