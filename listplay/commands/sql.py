"""`listplay sql`"""

import os
import sys
import threading
from contextlib import closing
from pathlib import Path

import click

from db.browse.sql import select, too_slow
from db.lexicon.version import loaded_version
from db.packs import ensure_current
from db.store.connection import connect
from listplay.options import database_option, format_option, text_or_standard_input, timeout_option
from listplay.output import print_note, print_rows

GRACE = 2  # Seconds.


@click.command(short_help="Query the database with read-only SQL.")
@click.argument("query", callback=text_or_standard_input)
@database_option
@format_option
@timeout_option
def command(query: str, database: Path, output_format: str, timeout: float) -> None:
    """Run one read-only QUERY on the views names, members, facts, entries and pages. With -, read it
    from standard input.

    \b
    Example:
      listplay sql "SELECT name, fame FROM names ORDER BY fame DESC LIMIT 10"
    """
    with closing(connect(database, create=False)) as connection:  # An upgrade is not timed as the query.
        if loaded_version(connection):
            ensure_current(connection, print_note)
    # SQLite checks the time between its steps, and one call of a function can be a very long step.
    watchdog = threading.Timer(min(timeout + GRACE, threading.TIMEOUT_MAX), _give_up, [timeout])
    watchdog.start()
    try:
        with select(database, query, timeout) as rows:
            print_rows([column[0] for column in rows.description], rows, output_format)
    finally:
        watchdog.cancel()


def _give_up(timeout: float) -> None:
    print(f"Error: {too_slow(timeout)}", file=sys.stderr, flush=True)
    os._exit(1)
