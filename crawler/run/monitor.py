"""Watching the stream of outcomes for what no single page shows."""

from crawler.fetch.site import FAILURE_STREAK
from crawler.state.progress import Tracker, log
from crawler.state.scope import Scope
from crawler.store.outcomes import Outcome

_EMPTY_RUN = 5
_HUB_LINKS = 5  # A page with this many lists in its body need not hold names.


class Monitor:
    def __init__(self, tracker: Tracker, scope: Scope) -> None:
        self._tracker = tracker
        self._scope = scope
        self._empty_run = 0
        self._found_names = False
        self._failure_streak: list[str] = []
        self._retried: set[str] = set()

    def report(self, outcome: Outcome) -> None:
        if outcome.status == "failed":
            log.warning("Failed: %s: %s", outcome.asked, outcome.error)
        elif outcome.status in ("missing", "skipped") and outcome.asked in self._scope.starts:
            reason = outcome.error or "the wiki has no such page"
            self._tracker.warn(f"Cannot start at {outcome.asked!r}: {reason}.")
        elif content := outcome.content:
            if content.size:
                self._empty_run, self._found_names = 0, True
            elif outcome.found.startswith("List of ") and sum(content.links.values()) < _HUB_LINKS:
                self._empty_run += 1
                if self._empty_run == _EMPTY_RUN:
                    self._warn_of_empty_pages()

    def conclude(self) -> None:
        if self._empty_run and not self._found_names:
            self._warn_of_empty_pages()

    def second_chances(self, outcome: Outcome) -> list[str]:
        """The pages to try once more: those of a long streak of failures that this outcome ends."""
        if outcome.status == "failed":
            self._failure_streak.append(outcome.asked)
        if outcome.status in ("failed", "skipped"):
            return []
        streak, self._failure_streak = self._failure_streak, []
        if len(streak) < FAILURE_STREAK:
            return []
        titles = [title for title in streak if title not in self._retried]
        self._retried.update(titles)
        return titles

    def _warn_of_empty_pages(self) -> None:
        self._tracker.warn(
            "A run of list pages gave no names. The wiki's markup may have changed: "
            "upgrade listplay, then crawl with --refresh."
        )
