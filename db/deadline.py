"""A time limit that both Python loops and SQLite obey, and a count of the work that they do.

Only the time limit reads the clock. Effort is shared out by the count, so that a busy machine gives the same
answers as an idle one. Work is in microseconds, roughly, of an ordinary core.
"""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

SECOND = 1_000_000  # Of work.
_STEPS, _WORK_OF_STEPS = 20_000, 500  # Of SQLite's virtual machine, between checks.


class OutOfTimeError(Exception):
    """The time limit has passed."""


class OutOfEffortError(Exception):
    """A piece of work has had its share."""


class Deadline:
    """Hot loops add to `work`, and call `check` once it exceeds `most_work`, which a timer lowers."""

    def __init__(self, seconds: float) -> None:
        self.work = 0.0
        self.most_work = inf
        self._passed = False
        self._end = time.monotonic() + seconds

    def remaining(self) -> float:
        return min(max(0.0, self._end - time.monotonic()), threading.TIMEOUT_MAX / 2)

    def count(self, work: float) -> None:
        self.work += work

    def spend(self, work: float) -> None:
        self.count(work)
        self.check()

    def check(self) -> None:
        if self._passed:
            raise OutOfTimeError
        if self.work > self.most_work:
            raise OutOfEffortError

    def tighten(self, most_work: float) -> None:
        """Until the end of the innermost `within`."""
        self._allow(min(self.most_work, most_work))

    @contextmanager
    def enforced(self, connection: sqlite3.Connection, work: float = inf) -> Iterator[None]:
        """Run the timer, and stop the connection's statements when it ends or on Ctrl-C."""
        timer = threading.Timer(self.remaining(), self._pass)
        timer.start()
        connection.set_progress_handler(self._count_steps, _STEPS)
        try:
            with self.within(work):
                yield
        finally:
            timer.cancel()
            connection.set_progress_handler(None, 0)

    @contextmanager
    def within(self, work: float) -> Iterator[None]:
        """Give up on this block after so much more work, by raising OutOfEffortError."""
        outer = self.most_work
        self.tighten(self.work + work)
        try:
            yield
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
            self.check()
            # SQLite swallows what its handler raises, and only Ctrl-C raises there.
            raise KeyboardInterrupt from None
        finally:
            self._allow(outer)

    def _count_steps(self) -> bool:
        self.work += _WORK_OF_STEPS
        return self.work > self.most_work

    def _pass(self) -> None:
        self._passed = True
        self.most_work = -inf

    def _allow(self, most_work: float) -> None:
        self.most_work = most_work
        if self._passed:  # Only now, so that the timer's word is never lost.
            self.most_work = -inf
