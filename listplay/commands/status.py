"""`listplay status`"""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from crawler.state.status import Status, read_status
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
    """Show the crawl's state, its pages and names, and its failures. This works during a crawl.

    \b
    Example:
      listplay status --format json
    """
    status = read_status(database, _FAILURES_IN_TABLE if output_format == "table" else None)
    if output_format == "json":
        print_json(asdict(status))
    elif output_format == "csv":
        print_rows(["item", "value"], _facts(status), output_format)
    else:
        for item, value in _facts(status):
            print(f"{item:<15}", f"{value:,}" if isinstance(value, int) else terminal_text(value))
        if (unshown := status.pages["failed"] - len(status.failures)) > 0:
            print(f"and {unshown:,} more failures, which --format json lists")
        if advice := _ADVICE.get(status.state):
            print_note(advice.format(database=database))


def _facts(status: Status) -> Iterator[tuple[str, str | int]]:
    yield "state", status.state
    if status.site:
        more = len(status.starts) - _STARTS_IN_TABLE
        yield "site", status.site
        yield "start", "; ".join(status.starts[:_STARTS_IN_TABLE]) + (f"; {more} more" if more > 0 else "")
        yield "depth", status.depth or 0
    for state, count in status.pages.items():
        yield f"pages {state}", count
    yield "names", status.names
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
    yield from (("warning", warning) for warning in status.warnings)
    yield from (("failure", f"{failure.title}: {failure.error}") for failure in status.failures)
