"""What a crawl is doing now. It saves this beside the database, for `status` and for its own next run."""

import json
import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from crawler.state.control import crawl_folder

log = logging.getLogger("crawler")

_RATE_WINDOW = 30  # Seconds.
_HISTORY_POINTS = 200
_MAX_WARNINGS = 20
_WARNINGS_OF_A_KIND = 3


@dataclass
class Progress:
    site: str = ""
    stage: str = "pages"  # Then "fame", in which `done`, `waiting` and `rate` count articles.
    done: int = 0
    waiting: int = 0
    names: int = 0
    rate: float = 0  # A second, lately.
    page_rate: float = 0  # The last `rate` at which pages were read.
    current: str | None = None
    pauses: dict[str, str] = field(default_factory=dict)  # The reason for each, by its cause.
    quiet_until: float = 0  # The site has asked for no request before this time.
    slowed_rate: float = 0  # The pace at which to start again then.
    api_quiet_until: float = 0
    warnings: list[str] = field(default_factory=list)
    warning_kinds: dict[str, list[Any]] = field(default_factory=dict)  # Each one's count and first messages.
    missing_starts: dict[str, str | None] = field(default_factory=dict)  # If all are: the nearest titles.
    stopped: str | None = None  # Why the run ended early.
    seconds: float = 0  # Spent crawling, over all runs.
    history: list[tuple[float, int]] = field(default_factory=list)  # `seconds` and `names` now and then.

    @property
    def pause(self) -> str | None:
        return "; ".join(self.pauses.values()) or None

    @property
    def seconds_left(self) -> float | None:
        """For the work known so far. A crawl finds more as it goes."""
        return self.waiting / self.rate if self.rate and not self.pauses else None


Watcher = Callable[[Progress], None]


def read_progress(database: Path) -> Progress:
    try:
        return Progress(**json.loads(_file(database).read_bytes()))
    except (OSError, ValueError, TypeError):  # There is none, or a power cut or another release left it.
        return Progress()


class Tracker:
    """Keeps one run's progress, and logs what its operator should hear of."""

    def __init__(self, database: Path, site: str) -> None:
        last = read_progress(database)
        if last.site != site:
            last = Progress()
        self.progress = Progress(
            site,
            quiet_until=last.quiet_until,
            slowed_rate=last.slowed_rate,
            api_quiet_until=last.api_quiet_until,
            page_rate=last.page_rate,
            seconds=last.seconds,
            history=last.history,
        )
        self.database = database
        self._began = time.monotonic() - last.seconds
        self._recent: deque[tuple[float, int]] = deque()
        # Even a small write can stall while the database is syncing, and the event loop must not.
        self._saver = ThreadPoolExecutor(max_workers=1)
        self._last_save: Future[None] | None = None

    def begin(self, stage: str, done: int, waiting: int) -> None:
        self.progress.stage, self.progress.done, self.progress.waiting = stage, done, waiting
        self._recent = deque([(time.monotonic() - self._began, done)])

    def pause(self, cause: str, reason: str) -> None:
        if self.progress.pauses.get(cause) != reason:
            self.progress.pauses[cause] = reason
            log.info("Paused: %s", reason)
        self._save()

    def resume(self, cause: str) -> None:
        if self.progress.pauses.pop(cause, None) and not self.progress.pauses:
            log.info("Resumed")

    def warn(self, kind: str, message: str) -> None:
        if message not in self.progress.warnings:
            count, messages = self.progress.warning_kinds.get(kind, (0, []))
            self.progress.warning_kinds[kind] = [count + 1, [*messages, message][:_WARNINGS_OF_A_KIND]]
            self.progress.warnings = [*self.progress.warnings, message][-_MAX_WARNINGS:]
            log.warning("Warning: %s", message)

    def tick(self) -> None:
        self.progress.seconds = round(time.monotonic() - self._began, 2)
        if self._recent:
            self._measure_rate()
            self._extend_history()
        self._save()

    def close(self) -> None:
        self.tick()
        self._saver.shutdown()

    def _save(self) -> None:
        if self._last_save:
            self._last_save.cancel()  # If it has not begun, this one supersedes it.
        self._last_save = self._saver.submit(_replace, _file(self.database), json.dumps(vars(self.progress)))

    def _measure_rate(self) -> None:
        now, done = self.progress.seconds, self.progress.done
        self._recent.append((now, done))
        while now - self._recent[0][0] > _RATE_WINDOW:
            self._recent.popleft()
        then, done_then = self._recent[0]
        self.progress.rate = (done - done_then) / (now - then) if now > then else 0
        if self.progress.stage == "pages" and self.progress.rate:
            self.progress.page_rate = self.progress.rate

    def _extend_history(self) -> None:
        history = self.progress.history
        if history and history[-1][1] > self.progress.names == 0:  # The database was replaced.
            history.clear()
        if len(history) > 1 and history[-1][0] - history[-2][0] < self.progress.seconds / _HISTORY_POINTS:
            history.pop()  # The last point moves along until it is far enough from the one before.
        history.append((self.progress.seconds, self.progress.names))
        if len(history) > _HISTORY_POINTS:
            del history[1:-1:2]


def _replace(file: Path, text: str) -> None:
    draft = file.with_suffix(".new")
    with suppress(OSError):  # If the disk is full, the database's next write says so.
        draft.write_text(text, encoding="utf-8")
        draft.replace(file)


def _file(database: Path) -> Path:
    return crawl_folder(database) / "progress.json"
