"""One crawl at a time on a database, and how another process stops it.

The files are in a folder beside the database, since they must work while another writer holds its lock.
The system releases the crawl's lock however its process ends, so there is never a stale one to remove.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from db.errors import ListplayError

_GLANCE = 0.03  # Seconds. A lock held for longer is a crawl's, not that of another `is_running`.


def crawl_folder(database: Path) -> Path:
    return Path(f"{database.resolve()}-crawl")


@contextmanager
def sole_crawl(database: Path) -> Iterator[None]:
    crawl_folder(database).mkdir(parents=True, exist_ok=True)
    try:
        held = _lock(database).acquire(timeout=1, poll_interval=0.01)
    except Timeout:
        raise ListplayError(
            f"Another crawl is running on {database}. "
            "Watch it with `listplay status`, or stop it with `listplay crawl --stop`."
        ) from None
    with held:
        _stop_file(database).unlink(missing_ok=True)
        yield


def is_running(database: Path) -> bool:
    if not crawl_folder(database).is_dir():
        return False
    try:
        with _lock(database).acquire(timeout=_GLANCE, poll_interval=0.005):
            return False
    except Timeout:
        return True


def stop_crawl(database: Path, patience: float = 30) -> bool:
    """Stop the running crawl as Ctrl-C would, and wait for it. False if none was running."""
    give_up = time.monotonic() + patience
    was_running = False
    while is_running(database):
        if time.monotonic() > give_up:
            raise ListplayError(f"The crawl has not stopped after {patience:g} seconds. It is safe to kill.")
        was_running = True
        _stop_file(database).touch()
        time.sleep(0.05)
    return was_running


def is_asked_to_stop(database: Path) -> bool:
    return _stop_file(database).exists()


def _lock(database: Path) -> FileLock:
    return FileLock(crawl_folder(database) / "lock")


def _stop_file(database: Path) -> Path:
    return crawl_folder(database) / "stop"
