"""`listplay status`"""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from crawler.state.status import Status, read_status
from db.wording import counted
from listplay.crawl_display import duration, unit_of
from listplay.options import database_option, format_option
from listplay.output import print_json, print_note, print_rows, terminal_text

_FAILURES_IN_TABLE = 20
_STARTS_IN_TABLE = 3
_ADVICE = {
    "none": "Nothing has been crawled into {database}. `listplay crawl --help` shows how to start.",
    "interrupted": "`listplay crawl` resumes it.",
}


@click.command(short_help="Show how the crawl is going.")
@database_option
@format_option
def command(database: Path, output_format: str) -> None:
    """Show the crawl's state, its pages, each set's growth, and its failures. This works during a crawl.

    \b
    Example:
      listplay status --format json
    """
    status = read_status(database, _FAILURES_IN_TABLE if output_format == "table" else None)
    if output_format == "json":
        print_json(asdict(status))
    elif output_format == "csv":
        print_rows(["item", "value"], _rows(status), output_format)
    else:
        rows = list(_rows(status))
        width = max(15, *(len(item) for item, _ in rows))
        for item, value in rows:
            print(item.ljust(width), f"{value:,}" if isinstance(value, int) else terminal_text(value))
        if (unshown := status.pages["failed"] - len(status.failures)) > 0:
            print(f"and {unshown:,} more failures, which --format json lists")
        if advice := _ADVICE.get(status.state):
            print_note(advice.format(database=database))


def _rows(status: Status) -> Iterator[tuple[str, str | int]]:
    yield "state", status.state
    if status.site:
        yield "site", status.site
        yield "start", _start(status)
        yield "depth", status.depth or 0
    for state, count in status.pages.items():
        yield f"pages {state}", count
    yield "names", status.names
    yield "names added", status.added
    unit = unit_of(status.stage)
    if status.waiting != status.pages["queued"]:
        yield "waiting", f"{status.waiting:,} {unit}s"
    occasional = {
        "rate": status.rate and f"{status.rate:.1f} {unit}s/s",
        "time left": status.seconds_left and f"about {duration(status.seconds_left)}",
        "stage": status.stage,
        "current": status.current,
        "paused": status.pause,
        "stopped": status.stopped,
    }
    yield from ((item, value) for item, value in occasional.items() if value)
    yield from ((f"set {name}", f"{each.size:,} ({each.added:+,})") for name, each in status.growth.items())
    for crawl in status.set_aside:
        yield "set aside", f"{counted(crawl.waiting, 'page')} waiting for `{crawl.command}`"
    for kind in status.warning_kinds:
        yield from (("warning", message) for message in kind.messages)
        if more := kind.count - len(kind.messages):
            yield "warning", f"and {more:,} more of that kind"
    yield from (("failure", f"{failure.title}: {failure.error}") for failure in status.failures)


def _start(status: Status) -> str:
    starts = ["every set's start pages", *status.own_starts] if status.all else status.starts
    more = len(starts) - _STARTS_IN_TABLE
    return "; ".join(starts[:_STARTS_IN_TABLE]) + (f"; {more} more" if more > 0 else "")
