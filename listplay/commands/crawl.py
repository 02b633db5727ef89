"""`listplay crawl`"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from crawler.outcomes import Failures
from crawler.state.control import stop_crawl
from crawler.state.scope import DEFAULT_DEPTH, HUB
from crawler.state.settings import DEFAULT_CONCURRENCY, DEFAULT_RATE, DEFAULT_SITE, Request, resolve
from crawler.state.status import Status, read_status
from db.errors import ListplayError
from db.wording import counted
from listplay.crawl_display import showing_progress
from listplay.options import contact_option, database_option
from listplay.output import print_note


@click.command(
    short_help="Crawl Wikipedia's lists, or resume the last crawl.",
    help=f"""Crawl lists from each START, a page's title or URL, and then look up the names' fame.

    --all fills every set, best lists first. With no START, --set or --all, resume the last crawl, or begin at
    "{HUB}". A crawl may be stopped or killed at any moment: the same command resumes it.

    \b
    Example:
      listplay crawl --all --contact YOUR_EMAIL
      listplay crawl --set actor --contact YOUR_EMAIL
      listplay crawl 'List of poets' --depth 1 --contact YOUR_EMAIL
    """,
)
@click.argument("starts", nargs=-1, metavar="[START]...")
@contact_option
@click.option("--site", metavar="URL", help=f"The wiki's origin.  [default: {DEFAULT_SITE}]")
@click.option("--all", is_flag=True, help="Fill every set that has start pages, best lists first.")
@click.option("--set", "sets", multiple=True, metavar="NAME", help="Fill this built-in set. Repeatable.")
@click.option(
    "--depth", type=int, metavar="N", help=f"Links to follow from START.  [default: {DEFAULT_DEPTH}]"
)
@click.option("--max-pages", type=int, metavar="N", help="Stop this run after so many pages.")
@click.option("--include", metavar="REGEX", help="Follow only the titles that match.")
@click.option("--exclude", metavar="REGEX", help="Follow no title that matches.")
@click.option(
    "--all-links/--body-links",
    default=None,
    help="Follow every page's navigation boxes and See also, or only START's.  [default: body-links]",
)
@click.option(
    "--concurrency", type=int, metavar="N", help=f"Requests at once.  [default: {DEFAULT_CONCURRENCY}]"
)
@click.option("--rate", type=float, metavar="N", help=f"Requests a second.  [default: {DEFAULT_RATE:g}]")
@click.option("--fame/--no-fame", default=True, help="Ask the wiki's API about each name.  [default: fame]")
@click.option("--refresh", is_flag=True, help="Read again the pages that have changed.")
@click.option("--retry-failed", is_flag=True, help="Try the failed pages again.")
@click.option("--accept-losses", is_flag=True, help="Believe the pages that have lost many of their entries.")
@click.option("--stop", is_flag=True, help="Stop the crawl that is running on this database.")
@database_option
def command(database: Path, stop: bool, **options: Any) -> None:
    if stop:
        click.echo("Stopped the crawl." if stop_crawl(database) else "No crawl is running.", err=True)
        return
    request = Request(**options)
    resolve(request, database)  # Refuse a wrong call before the slow imports.
    from crawler.run.job import run_crawl

    try:
        with showing_progress() as watch:
            failed = run_crawl(database, request, watch)
    except KeyboardInterrupt:
        click.echo("Run the same command again to resume.", err=True)
        raise
    status = read_status(database)
    has_no_start = status.missing_starts or not (status.state == "finished" or status.waiting)
    if not has_no_start:
        print_note(_summary(status))
    if faults := [*_faults(failed), *[str(status.stopped)] * bool(has_no_start)]:
        raise ListplayError("\n".join(faults))


def _faults(failed: Failures) -> Iterator[str]:
    if failed.unfetched:
        yield (
            f"{counted(failed.unfetched, 'page')} could not be fetched. "
            "`listplay status` shows why, and `listplay crawl --retry-failed` tries again."
        )
    if failed.kept:
        yield (
            f"Kept the old entries of {counted(failed.kept, 'page')}, which had lost many of them. "
            "`listplay status` shows each cause, and `listplay crawl --retry-failed` looks again. "
            "If the wiki is right, `listplay crawl --accept-losses` takes them out."
        )


def _summary(status: Status) -> str:
    others = "".join(
        f", {count:,} {state}" for state, count in status.pages.items() if count and state != "done"
    )
    totals = f"{counted(status.names, 'name')}; {counted(status.pages['done'], 'page')} done{others}."
    if status.added != status.names:
        totals += f" This crawl has added {counted(max(status.added, 0), 'name')}."
    if status.waiting:
        return f"Stopped: {totals} {status.stopped} `listplay crawl` goes on from here."
    return f"Finished: {totals}"
