"""When the next request may go. One pace holds for every worker."""

import asyncio
import math
import time
from dataclasses import dataclass
from typing import Literal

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


class Pause:
    """A time for which the site wants no requests of some kind.

    It is kept in the crawl's progress file, as `field`, so a restart does not cut it short.
    """

    def __init__(
        self, field: Literal["quiet_until", "api_quiet_until"], timing: Timing, tracker: Tracker
    ) -> None:
        self._field = field
        self._timing = timing
        self._tracker = tracker
        self._unstated = timing.unstated_pause
        self._reason = "the site asked the last run to wait"

    @property
    def left(self) -> float:
        """Seconds. Once it is over, this is negative."""
        return float(getattr(self._tracker.progress, self._field)) - time.time()

    @property
    def notice(self) -> str:
        clock = "%H:%M:%S" if self.left < 12 * 3600 else "%Y-%m-%d %H:%M"
        return (
            f"{self._reason}; waiting until {time.strftime(clock, time.localtime(time.time() + self.left))}"
        )

    def extend(self, seconds: float | None, reason: str) -> bool:
        """Whether that has made it longer."""
        is_new = self.left <= 0  # The requests in flight together count as one.
        if seconds is None:
            seconds = self._unstated if is_new else self._timing.unstated_pause
            if is_new:
                self._unstated = min(2 * seconds, self._timing.longest_unstated_pause)
        seconds = max(seconds, self._timing.shortest_pause)
        if is_longer := seconds > self.left:
            setattr(self._tracker.progress, self._field, time.time() + seconds)
            self._reason = reason
        return is_longer

    def note_success(self) -> None:
        self._unstated = self._timing.unstated_pause


class Pace:
    """Spaces requests evenly. Told to slow down, it stops, then starts at half speed and works back up."""

    def __init__(self, rate: float, timing: Timing, tracker: Tracker) -> None:
        self.crawl_delay = 0.0  # From robots.txt.
        self.pause = Pause("quiet_until", timing, tracker)
        self.api_pause = Pause("api_quiet_until", timing, tracker)  # Wikimedia limits its API separately.
        self._rate = rate
        self._timing = timing
        self._tracker = tracker
        self._progress = tracker.progress
        self._queue = asyncio.Lock()
        self._last_turn = -math.inf
        if self.pause.left > 0:
            tracker.pause("pace", self.pause.notice)

    @property
    def rate(self) -> float:
        """Requests a second, at present."""
        doublings = max(0, -self.pause.left) / self._timing.recovery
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
        if self.pause.left <= 0:
            usual = min(self._rate, _UNCAPPED_RATE)
            self._progress.slowed_rate = max(min(self.rate, usual) / 2, usual / _DEEPEST_CUT)
        if self.pause.extend(seconds, reason):
            self._tracker.pause("pace", self.pause.notice)

    def _wait(self) -> float:
        gap = max(1 / self.rate, self.crawl_delay)
        return max(self.pause.left, self._last_turn + gap - time.monotonic())
