"""A time limit that both Python loops and SQLite obey."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

STEPS_BETWEEN_CHECKS = 20_000  # Of SQLite's virtual machine: a fraction of a millisecond.


class OutOfTimeError(Exception):
    """The time limit has passed."""


class TooSlowError(Exception):
    """An optional piece of work has had its share of the time."""


class Deadline:
    """Hot loops read `passed`, which a timer sets: that is cheaper than reading the clock."""

    def __init__(self, seconds: float) -> None:
        self.passed = False
        self._end = time.monotonic() + seconds

    def remaining(self) -> float:
        return min(max(0.0, self._end - time.monotonic()), threading.TIMEOUT_MAX / 2)

    def check(self) -> None:
        if self.passed:
            raise OutOfTimeError

    @contextmanager
    def enforced(self, connection: sqlite3.Connection) -> Iterator[None]:
        """Run the timer, and stop the connection's statements when it ends or on Ctrl-C."""
        timer = threading.Timer(self.remaining(), setattr, [self, "passed", True])
        timer.start()
        connection.set_progress_handler(lambda: self.passed, STEPS_BETWEEN_CHECKS)
        try:
            yield
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
            # SQLite swallows what its handler raises, and only Ctrl-C raises there.
            raise (OutOfTimeError if self.passed else KeyboardInterrupt) from None
        finally:
            timer.cancel()
            connection.set_progress_handler(None, 0)

    @contextmanager
    def shortened(self, seconds: float) -> Iterator[None]:
        """Within `enforced`, give up on just this block after so long, by raising TooSlowError."""
        timer = threading.Timer(min(seconds, self.remaining()), setattr, [self, "passed", True])
        timer.start()
        try:
            yield
        except (OutOfTimeError, sqlite3.OperationalError) as error:
            was_stopped = (
                getattr(error, "sqlite_errorcode", sqlite3.SQLITE_INTERRUPT) == sqlite3.SQLITE_INTERRUPT
            )
            if was_stopped and self.passed and self.remaining():
                raise TooSlowError from None
            raise
        finally:
            timer.cancel()
            timer.join()
            self.passed = False  # First, so that the other timer's word is never lost.
            if not self.remaining():
                self.passed = True
