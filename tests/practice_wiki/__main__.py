"""Serve the practice wiki until Ctrl-C."""

import argparse
import threading
from contextlib import suppress

from tests.practice_wiki import practice_wiki

parser = argparse.ArgumentParser(prog="python -m tests.practice_wiki", description=__doc__)
parser.add_argument("--port", type=int, default=0, help="default: any free port")
parser.add_argument("--delay", type=float, default=0, metavar="SECONDS", help="wait before each reply")
arguments = parser.parse_args()

try:
    wiki = practice_wiki(arguments.port, arguments.delay)
except (OSError, OverflowError) as error:
    parser.error(f"cannot listen on port {arguments.port}: {error}")

with wiki, suppress(KeyboardInterrupt):
    print(
        f"""{wiki.origin}

The practice wiki is at that address until Ctrl-C. In another terminal, try:

  listplay crawl --all --site {wiki.origin} --rate 50 --contact User:Practice --db practice.db
  listplay status --db practice.db
  listplay solve --from wikipedia --db practice.db
""",
        flush=True,
    )
    threading.Event().wait()
