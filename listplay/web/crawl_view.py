"""A crawl's status as the page draws it: the state in plain words, and what may be done next."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from crawler.state.status import SetAsideCrawl, Status
from db.wording import counted
from listplay.crawl_display import duration, unit_of

RUNNING_ALREADY = "A crawl is running already. Cancel it first."
_SETS_ASIDE = "A new crawl sets the unfinished one aside. You can go back to it."
_STARTS_SHOWN = 2
_PAGE_STATES = {"done": "read"}  # Above them, "Pages done" counts the missing and the failed too.
_AS_THEY_ARE = ("contact", "failures", "history", "missing_starts")


def crawl_view(status: Status, asked_to_stop: bool, own_write: str | None) -> dict[str, Any]:
    """`own_write` says when the server's own long write will be over, if it has one."""
    running, stopped = status.state == "running", status.state == "interrupted"
    scope = _scope(status.all, status.sets, status.own_starts)
    heading, activity = _state(status, asked_to_stop, own_write)
    pages = ", ".join(
        f"{count:,} {_PAGE_STATES.get(state, state)}" for state, count in status.pages.items() if count
    )
    fields = asdict(status)
    return {name: fields[name] for name in _AS_THEY_ARE} | {
        "running": running,
        "heading": heading,
        "activity": activity,
        "scope": scope and f"{scope}, to depth {status.depth}",
        # A missing start is told once, with its remedy.
        "reason": None if status.missing_starts else status.stopped,
        "warning_kinds": [] if status.missing_starts else fields["warning_kinds"],
        "share_done": 1 if heading == "Finished" else status.done / (status.done + status.waiting or 1),
        "figures": _figures(status),
        "growth": {name: each.added for name, each in status.growth.items() if each.added > 0},
        "pages": pages and f"Pages of all crawls: {pages}",
        "failed": status.pages["failed"],
        "set_aside": list(map(_set_aside, status.set_aside)),
        "unfinished": scope if running or stopped else None,  # What Carry on would go on with.
        "refusal": RUNNING_ALREADY if running else None,  # Why no crawl can start.
        "warning": _SETS_ASIDE if stopped else None,
    }


def _state(status: Status, asked_to_stop: bool, own_write: str | None) -> tuple[str, str]:
    """After a mistyped start, the status is that of the crawl before it, if there was one."""
    if status.state == "none":
        return "Not started", "A crawl shows here whether it starts on this page or on the command line."
    if status.missing_starts and {each.title for each in status.missing_starts} == {*status.starts}:
        return "No such page", ""
    if status.state == "interrupted":
        return "Stopped", "Nothing is lost: carry on whenever you like."
    if status.state == "finished":
        return "Finished", "Its names are ready to solve with."
    held_up = own_write and "database" in (status.pause or "")
    if asked_to_stop:
        return "Stopping", "It saves what it has read first" + (f", once {own_write}." if held_up else ".")
    if held_up:
        return "Paused", f"It goes on once {own_write}."
    if status.pause:
        return "Paused", f"{status.pause[0].upper()}{status.pause[1:]}."
    if status.stage == "fame":
        return "Running", "Looking up how well known each name is"
    return "Running", f"Reading {status.current}" if status.current else "Starting"


def _figures(status: Status) -> dict[str, str]:
    units = f"{unit_of(status.stage).title()}s"
    figures = {
        f"{units} done": f"{status.done:,} of {status.done + status.waiting:,}",
        "New names": f"{max(status.added, 0):,}",
        "Names on all lists": f"{status.names:,}",
    }
    if status.state == "running" and not status.pause:
        figures[f"{units} a second"] = f"{status.rate or 0:.1f}"
        figures["Time left"] = duration(status.seconds_left) if status.seconds_left else "–"
    return figures


def _set_aside(crawl: SetAsideCrawl) -> dict[str, Any]:
    scope = _scope(crawl.all, crawl.sets, crawl.starts)
    return {
        "text": f"Set aside, with {counted(crawl.waiting, 'page')} waiting: {scope}.",
        "fields": {"start": crawl.starts, "set": crawl.sets, "all": crawl.all, "depth": crawl.depth},
    }


def _scope(every_set: bool, sets: Sequence[str], starts: Sequence[str]) -> str:
    names = [*(["every set"] if every_set else sets), *starts]
    more = len(names) - _STARTS_SHOWN
    return "; ".join(names[:_STARTS_SHOWN]) + f" and {more:,} more" * (more > 0)
