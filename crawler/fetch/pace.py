"""When the next request may go. One pace holds for every worker."""

import asyncio
import math
import time
from dataclasses import dataclass

from crawler.state.progress import Tracker

_UNCAPPED_RATE = 50  # What to slow down from when there is no limit.
_DEEPEST_CUT = 8
_FULL_RECOVERY = 6  # Doublings, after which the usual rate holds again.


@dataclass(frozen=True)
class Timing:
    """Every wait of a crawl, in seconds."""

    silence: float = 20  # A connection on which nothing arrives for this long has timed out.
    request: float = 180
    parse: float = 120
    retry: float = 0.5  # The first wait after a failure. Later ones double.
    longest_retry: float = 30
    shortest_pause: float = 1
    unstated_pause: float = 5  # After a 429 or 503 with no Retry-After. It doubles while they last.
    longest_unstated_pause: float = 300
    recovery: float = 10  # After a pause, the pace doubles in this time.
    robots_lifetime: float = 24 * 3600
    api_gap: float = 0.35  # Wikimedia allows 200 API requests a minute,
    api_slow: float = 1  # and after one that took this long
    api_rest: float = 5  # asks for this rest.
    anonymous_api_gap: float = 6.1  # With a contact that it does not recognise, it allows 10.


class Pace:
    """Spaces requests evenly. Told to slow down, it stops, then starts at half speed and works back up.

    The pause is kept in the crawl's progress file, so a restart does not cut it short.
    """

    def __init__(self, rate: float, timing: Timing, tracker: Tracker) -> None:
        self.crawl_delay = 0.0  # From robots.txt.
        self._rate = rate
        self._timing = timing
        self._tracker = tracker
        self._progress = tracker.progress
        self._queue = asyncio.Lock()
        self._last_turn = -math.inf
        self._unstated_pause = timing.unstated_pause
        if self._progress.quiet_until > time.time():
            self._announce("the site asked the last run to wait")

    @property
    def rate(self) -> float:
        """Requests a second, at present."""
        doublings = max(0, time.time() - self._progress.quiet_until) / self._timing.recovery
        if doublings >= _FULL_RECOVERY:
            return self._rate
        return min(self._rate, self._progress.slowed_rate * math.pow(2, doublings))

    async def turn(self) -> None:
        async with self._queue:
            # A pause may begin or grow during the sleep, so look again.
            while (wait := self._wait()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(min(wait, 60))
            self._last_turn = time.monotonic()
            self._tracker.resume("pace")

    def slow_down(self, seconds: float | None, reason: str) -> None:
        now = time.time()
        is_new = now >= self._progress.quiet_until  # The requests in flight together count as one.
        if is_new:
            usual = min(self._rate, _UNCAPPED_RATE)
            self._progress.slowed_rate = max(min(self.rate, usual) / 2, usual / _DEEPEST_CUT)
        if seconds is None:
            seconds = self._unstated_pause if is_new else self._timing.unstated_pause
            if is_new:
                self._unstated_pause = min(2 * seconds, self._timing.longest_unstated_pause)
        until = now + max(seconds, self._timing.shortest_pause)
        if until > self._progress.quiet_until:
            self._progress.quiet_until = until
            self._announce(reason)

    def note_success(self) -> None:
        self._unstated_pause = self._timing.unstated_pause

    def _wait(self) -> float:
        gap = max(1 / self.rate, self.crawl_delay)
        return max(self._progress.quiet_until - time.time(), self._last_turn + gap - time.monotonic())

    def _announce(self, reason: str) -> None:
        until = self._progress.quiet_until
        clock = "%H:%M:%S" if until - time.time() < 12 * 3600 else "%Y-%m-%d %H:%M"
        self._tracker.pause("pace", f"{reason}; waiting until {time.strftime(clock, time.localtime(until))}")
