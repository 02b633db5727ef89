"""Watching the stream of outcomes for what no single page shows."""

from collections.abc import Collection, Mapping
from itertools import islice

from crawler.fetch.site import FAILURE_STREAK
from crawler.outcomes import Outcome
from crawler.state.progress import Tracker, log
from crawler.state.scope import Scope, crawl_command
from db.wording import counted

_EMPTY_RUN = 5
_LOSSES_NAMED = 3  # `status` lists them all, as failures.
_HUB_LINKS = 5  # A page with this many lists in its body need not hold names.


class Monitor:
    def __init__(self, tracker: Tracker, scope: Scope) -> None:
        self._tracker = tracker
        self._scope = scope
        self._empty_run = 0
        self._found_names = False
        self._failure_streak: list[str] = []
        self._retried: set[str] = set()
        self._begun_in_streak: set[str] = set()

    def report(self, outcome: Outcome) -> None:
        if outcome.status == "failed":
            log.warning("Failed: %s: %s", outcome.asked, outcome.error)
        elif outcome.status == "skipped" and outcome.asked in self._scope.own_starts:
            self._tracker.warn("start", f"Cannot start at {outcome.asked!r}: {outcome.error}.")
        elif outcome.status == "unchanged":
            self._found_names = True
        elif content := outcome.content:
            if content.size:
                self._empty_run, self._found_names = 0, True
            elif outcome.found.startswith("List of ") and sum(content.links.values()) < _HUB_LINKS:
                self._empty_run += 1
                if self._empty_run == _EMPTY_RUN:
                    self._warn_of_empty_pages()

    def report_losses(self, taken_out: int, refusals: Mapping[str, str]) -> None:
        if taken_out:
            log.info("Dropped with the wiki's edits: %s", counted(taken_out, "listed name"))
        accept = crawl_command(self._tracker.database, "--accept-losses")
        for title, reason in islice(refusals.items(), _LOSSES_NAMED):
            self._tracker.warn("losses", f"{title!r} is kept as it was: {reason}. `{accept}` accepts that.")

    def conclude(self) -> None:
        if self._empty_run and not self._found_names:
            self._warn_of_empty_pages()

    def second_chances(self, outcome: Outcome, under_way: Collection[str]) -> list[str]:
        """The pages to try once more: those of a long streak of failures, and those under way at its end."""
        lost = []
        if outcome.status == "failed":
            if outcome.asked in self._begun_in_streak:
                lost = [outcome.asked]
            else:
                self._failure_streak.append(outcome.asked)
        elif outcome.status != "skipped":
            streak, self._failure_streak = self._failure_streak, []
            if len(streak) >= FAILURE_STREAK:
                lost, self._begun_in_streak = streak, set(under_way)
        titles = [title for title in lost if title not in self._retried]
        self._retried.update(titles)
        return titles

    def _warn_of_empty_pages(self) -> None:
        self._tracker.warn(
            "markup",
            "A run of list pages gave no names, so the wiki's markup may have changed. "
            "Upgrade listplay, then crawl with --refresh.",
        )
